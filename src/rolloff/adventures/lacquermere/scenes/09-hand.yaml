scenes:
  - id: the-glaze
    title: Under the Glaze
    place: caravan-wreck
    invites: Look closely at the glaze
    text: >-
      The blast has kept its own evidence. A hand's breadth down in the glaze, as clear as a fly in
      amber, lies a length of gray thread that did not get its turn to burn.
    retold:
      - when: {flag: weaver-gone}
        text: >-
          A hand's breadth down in the glaze lies a length of gray thread that did not get its turn
          to burn. It will be here long after the man who spun it, and is a better likeness than
          most.
    notes: "**House rule:** Alchemy against d6 traces the fiber to the Weaver's house."
    choices:
      - id: study
        label: Chip it out and study it
        watches: 1
        check:
          skill: alchemy
          against: d6
          win:
            - clue: master-fiber
          match: &herbs
            - say: >-
                It smolders for an hour without smoke, and you learn nothing else. Whoever made it
                needed rare things. A dealer or an herbalist might know who buys them.
          lose: *herbs
      - id: ox
        label: Take the half ox
        repeat: never
        then:
          - say: It is in perfect condition, as far as it goes.
          - give: {item: dead-weight}
    until: {knows: hands-master}

  - id: the-hollow
    title: Boarded Up
    place: old-mans-house
    invites: Go in at the gate
    text: >-
      The boards are good ones, and newer than the house. If this is where the Hand meets, it has
      some way in that leaves the nettles standing. The voices have moved on from your teeth to your
      eyes.
    retold:
      - when: {flag: hall-taken}
        text: >-
          The boards are good ones, and newer than the house. You have seen where the Hand met, and
          it was not here. Nobody has told the voices, which have moved on from your teeth to your
          eyes.
      - when: {knows: meeting-place}
        text: >-
          You have been told of a better address for the Hand, but someone has gone to a great deal
          of trouble over this one. The boards are newer than the house. The voices have moved on
          from your teeth to your eyes.
    notes: >-
      The voices are only Whisperers. Forcing a shutter breaks a Thunder Reed, a d6 attack within 5
      feet, and alerts the Hand. **House rule:** all three choices expose the decoy and point to the
      Blind Alleys.
    opening:
      - spring: {fetish: hollow-chimes, who: party}
    choices:
      - id: watch
        label: Watch the house for a night
        watches: 1
        obstacles:
          - {when: {counter: watch, at_most: 1}, why: That must wait for night.}
        then:
          - clue: house-watched
      - id: voices
        label: Have the Ghost Whisperer talk to the voices
        when: {along: ghost-whisperer}
        then:
          - say: She tells them that they have done very well, and the noise stops at once.
          - clue: house-voices
          - disarm: hollow-chimes
      - id: force
        label: Pry off a shutter
        picks: Who does the prying?
        warning: People who hang spirits in the trees may have done something about the shutters.
        then:
          - spring: {fetish: hollow-reeds}
          - clue: house-entered
    until: {knows: old-house}

  - id: three-lanes
    title: Three Lanes
    place: blind-alleys
    invites: Look over the three lanes
    text: >-
      The woodpile is only a woodpile, to look at, and the cistern a cistern. The third lane at
      least seems to go somewhere. Nothing at all can be heard from it, not even dripping.
    retold:
      - when: {knows: meeting-place, all: [{knows: third-alley}], active: alley-chimes}
        text: >-
          You know what is under the woodpile, and what is hanging past the turn of the third lane.
          It is a quiet spot. Now and then, through your boot soles, you can feel someone raise an
          objection.
      - when: {knows: meeting-place}
        text: >-
          The woodpile is very well done; there is even a wren in it. Somewhere under your feet is
          the Hand. There is also the third lane, from which nothing at all can be heard, not even
          dripping.
      - when: {found: lane-shells}
        text: >-
          You have been over these lanes once already, and the woodpile is still a woodpile. But the
          moss is worn by somebody's feet, in two lanes out of three. In the third the dead snails
          all face the same way.
    notes: |
      The woodpile and the cistern are safe ways down. **The third lane is for a Hand who is being
      followed:** a Banshee past the corner makes a d8 attack on the whole party.

      **House rule:** finding a way down is Acuity against d8, or free with the hum, the Seer or a
      Revealing dose. Once the chimes are disarmed, the third lane gives surprise on the hall.
    opening:
      - {when: {along: ghost-whisperer}, clue: lane-pitied}
      - {when: {seen: alley-chimes}, clue: lane-sensed}
    choices:
      - id: search
        label: Go over the ground
        when: {none: [{knows: meeting-place}]}
        watches: 1
        check:
          skill: acuity
          against: d8
          hidden: true
          win:
            - clue: alleys-searched
          match:
            - say: Something here is too tidy, and you go away still unable to say what.
          lose:
            - first:
                - when: {counter: watch, at_least: 2}
                  say: >-
                    You go over the ground on your hands and knees, and learn a great deal about
                    moss.
                - say: You move a good deal of firewood, and put it back.
        then:
          - clue: lane-shells
      - id: sound
        label: Sound the walls for hidden spaces
        when:
          any: [{along: hums}, {active: revealing}, {has: revealing}]
          none: [{knows: meeting-place}]
        then:
          - {when: {none: [{along: hums}, {active: revealing}]}, take: revealing}
          - clue: alleys-sounded
          - {when: {active: alley-chimes, none: [{along: hums}]}, clue: lane-sensed}
      - id: feel
        label: Feel for spirits
        when: {none: [{knows: third-alley}, {seen: alley-chimes}]}
        check:
          skill: fetches_and_fetishes
          against: d10
          hidden: true
          win:
            - clue: lane-sensed
          match: &unsure
            - say: The hair on your arms is standing up, but it will not say why.
          lose: *unsure
      - id: corner
        label: Go around the corner of the third lane
        warning: Something in that lane has killed every snail in it. It could kill all of you.
        then:
          - {when: {none: [{active: alley-chimes}]}, set: back-way}
          - spring: {fetish: alley-chimes, who: party}
          - clue: alleys-searched
      - id: descend
        label: Go down
        when: {knows: meeting-place}
        repeat: freely
        then:
          - begin: the-meeting
    until: &disbanded {any: [{flag: hall-taken}, {flag: hand-rooted-out}]}

  - id: the-meeting
    title: Any Other Business
    place: hall-of-hands
    invites: Creep down to the last step
    text: >-
      You are on the last dark step. Beyond the threads, on benches, sit the Hands, wrapped to the
      eyes, with their sabers across their knees. One is objecting to something on a point of order.
      Near the lamp, someone has left a jar of the stuff that did for the caravan.
    retold:
      - when: {flag: hand-truce}
        text: >-
          You are on the last dark step. The Hands are on their benches, debating whether a truce
          can be binding if it was never moved and seconded. Their sabers are stacked by the wall.
          They are not expecting anything of you but your word.
      - when: {flag: eulogy-given, days: 3}
        text: >-
          You are on the last dark step. The Hands have not burned anything for days, and have
          fallen back on procedure. They still bring their sabers. The jar is still by the lamp,
          because a motion to move it was tied.
      - when: {flag: eulogy-given}
        text: >-
          You are on the last dark step. One of the Hands is reading your eulogy into the minutes,
          beside an empty chair. They have put away their tinder, but not their sabers, and the jar
          is still by the lamp.
      - when: {flag: weaver-gone}
        text: >-
          You are on the last dark step. Beyond the threads the Hands sit wrapped to the eyes,
          facing an empty chair. Several are speaking at once. Nobody has thought to move the jar
          away from the lamp.
      - when: {flag: weaver-hiding}
        text: >-
          You are on the last dark step. Nobody is raising points of order now. The Hands have
          turned their benches to face the stairs, and behind them a very thin man is getting his
          breath back.
    notes: >-
      Every Hand left is here, with the Weaver if he is at large. **House rule:** unless the Hand
      has been alerted, the party may roll for surprise, and has it outright by the third lane or
      with a Suppressing dose. Remind the players that they can declare captures, and borrow monks
      at the manor.
    choices:
      - id: attack
        label: Fall on them
        expects: 14
        repeat: freely
        warning: This is a battle with the whole Hand, in a cellar, and they throw fire.
        then:
          - &no-truce
            when: {flag: hand-truce}
            do: [{clear: hand-truce}, {change: {who: weaver, enemy: true}}]
          - first:
              - when: {flag: hand-foresees}
                battle: {id: hall-battle, initiative: enemy}
              - {when: {flag: hand-alerted}, battle: {id: hall-battle}}
              - {when: {flag: back-way}, battle: {id: hall-battle, surprise: party}}
              - battle: {id: hall-battle, ambush: party}
      - id: fumes
        label: Pour a Suppressing dose on the lamp, and then fall on them
        expects: 11
        when: {has: suppressing}
        repeat: freely
        warning: It will only make them slow. This is still a battle with the whole Hand.
        then:
          - take: suppressing
          - say: The point of order trails off into a yawn, which is seconded.
          - *no-truce
          - first:
              - when: {flag: hand-foresees}
                battle: {id: hall-battle, surprise: party, initiative: enemy}
              - battle: {id: hall-battle, surprise: party}
      - id: withdraw
        label: Go quietly back up
        repeat: freely
        then:
          - travel: blind-alleys
    until: *disbanded
