scenes:
  - id: the-key
    title: The Brother with the Key
    place: regime-manor
    invites: Speak to the brother with the key
    text: >-
      A monk has been left in the porch to see to your wants. He has a list of what the Inner
      Orchard is able to offer against the Hand, and reads it out as if it were a list of his own
      faults.
    retold:
      - when: {flag: hand-rooted-out}
        text: >-
          The monk in the porch has crossed out most of his list. He congratulates you on the Hand,
          in a prepared form of words, and asks whether you have fixed a day for leaving.
      - when: {counter: sentiment, at_most: 2}
        text: >-
          The monk has moved his stool from the porch to the gate, and from the gate to the far side
          of the road. He still has the list. He is sitting on it.
    notes: >-
      The help is honest: the monks do want the Hand gone. All of it stops at Sentiment 2 or less,
      even what has been promised. **House rule:** what it consists of.
    choices:
      - id: file
        label: Ask what they have learned so far
        repeat: never
        obstacles: &withdrawn
          - when: {counter: sentiment, at_most: 2}
            why: The Inner Orchard regrets that it can no longer be associated with you.
        then:
          - first:
              - when: {flag: hand-rooted-out}
                say: >-
                  It is one page. The brothers had got as far as suspecting the old man's house, and
                  he would be obliged if you did not quote it.
              - when: {knows: meeting-place}
                say: >-
                  The brothers suspect the old man's house; one who went there came back deaf. He
                  sees from your faces that you are some way past this, and puts the page back in
                  his sleeve.
              - say: >-
                  Hands have been overheard to speak of the old man's house; a brother who went
                  there came back deaf. Two men at the inn never seem to work. The watchers in the
                  crags see everything, but nobody has found time to ask them.
          - reveal: old-mans-house
      - id: physic
        label: Draw a Healing dose from their infirmary
        repeat: never
        obstacles: *withdrawn
        then:
          - give: {dose: healing}
      - id: escort
        label: Ask for spears, for when you find the Hand
        when: {none: [{flag: monks-escort}, {flag: hall-taken}]}
        obstacles: *withdrawn
        then:
          - say: A few brothers will be ready. He asks that the report mention them, briefly.
          - set: monks-escort
      - id: guard
        label: Have them guard the Headman
        when: {seen: headman, alive: headman, none: [{flag: headman-minded}, {flag: weaver-gone}]}
        obstacles: *withdrawn
        then:
          - say: Two monks will stand at his door. He is said to have gone gray at the honor.
          - set: headman-minded
    until: {any: [{flag: monks-hostile}, {flag: monks-overthrown}, {flag: manor-burned}]}

  - id: housekeeping
    title: Housekeeping
    place: regime-manor
    invites: See to the baggage and the beds
    text: >-
      Your bags are in the great hall, in the only patch of floor without dust. The house has thirty
      rooms, two doors, and a roof of old dry shingle. It is a good place to think about who knows
      your business.
    retold:
      - when: {flag: sleeping-out}
        text: >-
          The bolsters are where you left them, and look well rested. It is strange to be dry. The
          house has thirty rooms, two doors and a roof of old shingle, and you find that you have
          counted the doors again.
      - when: {knows: night-danger}
        text: >-
          Your bags are in the great hall. You have been looking at the roof, which is old dry
          shingle, and at the crags, which look down on it from three sides. It was thoughtful of
          the monks to choose this house.
    notes: >-
      **House rule:** the baggage shows whether the Threadplayer's tune has worked. A false plan
      drives every agent out of the retinue, the Champion included. A party that sleeps elsewhere
      escapes the fire, and meets night attacks in the open.
    choices:
      - id: baggage
        label: Check the baggage
        when: {none: [{found: informer-baggage}]}
        then:
          - first:
              - {when: {flag: baggage-searched}, clue: informer-baggage}
              - say: Everything is as badly packed as you left it.
      - &bait
        id: bait
        label: Give out a false plan, and see who acts on it
        watches: 2
        obstacles:
          - {when: {counter: followers, at_most: 0}, why: You have no followers to test.}
        then:
          - first:
              - when: {any: [{along: agents-of-the-monks}, {along: agents-of-the-hand}]}
                do:
                  - clue: informer-baited
                  - {when: {along: wandering-mercenary}, clue: mercenary-shown}
                  - change: {who: agents-of-the-monks, leaves: true}
                  - change: {who: agents-of-the-hand, leaves: true}
              - do:
                  - first:
                      - when: {flag: bait-refused, days: 7}
                        say: >-
                          Your people ask whether this is another of the false ones, and whether
                          they should bring lunch. Nobody else comes.
                      - when: {flag: bait-refused, days: 3}
                        say: >-
                          You let it be known that you will be at the old lime kiln. You are, for
                          hours. If anyone with you is carrying tales, they did not carry this one.
                      - when: {flag: bait-refused}
                        say: >-
                          A different bridge, and a different ditch. You are almost sure that it is
                          the same duck.
                      - say: >-
                          You lie in a ditch by a bridge for hours. Nobody comes but a duck. It
                          seems that nobody now riding with you has been talking.
                  - {when: {none: [{flag: bait-refused}]}, set: bait-refused}
      - id: leave
        label: Sleep somewhere else from now on
        when: {none: [{flag: sleeping-out}]}
        repeat: freely
        then:
          - say: >-
              You leave a lamp burning and bolsters in the beds, and find a wet place in the woods.
          - set: sleeping-out
      - id: return
        label: Move back in
        when: {flag: sleeping-out}
        repeat: freely
        then:
          - say: The bolsters have had a quiet time.
          - clear: sleeping-out
    until: {flag: manor-burned}

  - id: taking-stock
    title: Somebody Told Them
    when: {flag: manor-burned, counter: followers, at_least: 1}
    invites: Consider who knew your plans
    text: >-
      What is left of the baggage smells of smoke. The archers knew which night to come, and which
      room to aim for, and your people have begun to sit a little apart from one another.
    retold:
      - when: {knows: loose-tongues}
        text: >-
          What is left of the baggage smells of smoke. You knew already that someone had been
          carrying tales, and now you have seen what they were for. Your people have begun to sit a
          little apart from one another.
    notes: "**House rule:** a false plan drives every agent out of the retinue."
    choices: [*bait]
    until: {flag: monks-overthrown}

  - id: lights-above
    title: Lights in the Rocks
    pressing: true
    place: regime-manor
    summoned: true
    invites: Look up at the rocks
    text: >-
      Everyone is awake, and nobody has lit anything. They are still getting into position up there,
      passing something from brazier to brazier. You have about as long as it takes to saddle a
      horse.
    notes: >-
      **Ruling:** the party may slip away unharmed, or fall on 3d8 monks with surprise. The manor
      burns either way. In a battle, a Champion in the retinue turns on them.
    choices:
      - id: slip
        label: Slip away in the dark
        repeat: never
        then:
          - say: >-
              From the far side of the valley it is rather beautiful. The arrows go up from three
              sides and meet over the room where you were sleeping.
          - &burns
            do:
              - set: manor-burned
              - set: fire-over
              - describe:
                  place: regime-manor
                  text: >-
                    Six chimneys stand in a field of ash, which bristles with arrowheads. The key is
                    still in the lock, and the lock is on the ground.
          - travel: snail-woods
      - id: strike
        label: Climb up behind them
        expects: 11
        repeat: never
        warning: This is a battle, with surprise on your side and numbers on theirs.
        then:
          - *burns
          - &turns {when: {along: wandering-mercenary}, set: champion-fought}
          - battle: {id: crags-battle, surprise: party}
    until: {flag: fire-over}

  - id: the-fire
    title: A Bright Night
    pressing: true
    place: regime-manor
    summoned: true
    invites: Get out of bed
    text: >-
      You wake because it is morning, and then it is not morning. Fire is coming down on the roof
      from three sides, in long arcs, with a sound like hail. The stairs have already gone. Outside,
      the yard is lit like a stage, and anyone who stops in it grows arrows. Beyond the yard it is
      dark.
    retold:
      - when: {knows: night-danger}
        text: >-
          You were told, and here you are. Fire is coming down on the roof from three sides, with a
          sound like hail, and the stairs have already gone. The yard is lit like a stage, and
          anyone who stops in it grows arrows. Beyond the yard it is dark.
    notes: >-
      Each person who runs draws **d4-1** shots, and each who stands still draws **d20**, all at
      Archery d4. **Ruling:** they are against Acuity, armor counts, and staying indoors is standing
      still. At Acuity d8, running kills 1 in 4 and standing 4 in 5. Have doses given to the dying
      before time moves on.
    choices:
      - id: run
        label: Run for the dark
        picks_any: Does anyone stand still, or stay inside?
        repeat: never
        warning: Everyone will be shot at. Anyone who stands still will very likely die.
        then:
          - attack:
              who: others
              by: The arrows at those who run
              die: d4
              times: d4-1
              against: acuity
              armor: true
          - attack:
              who: chosen
              by: The arrows at those who stand
              die: d4
              times: d20
              against: acuity
              armor: true
          - clue: night-ashes
          - *burns
          - when: {along: wandering-mercenary}
            do:
              - say: >-
                  At the gate the swordsman drops back a step, and slaps something wet on his own
                  neck.
              - *turns
              - battle: {id: gate-battle}
    until: {flag: fire-over}

events:
  - id: omen
    title: An omen of the fire
    interrupts: true
    notes: >-
      The monks know that their secret is out, and will burn the manor tonight. **House rule:** the
      party gets one warning, from the Seer or the Headman if either is a friend. Read it and move
      on; do not explain it.
    when: &coming
      flag: monks-know
      none: [{flag: fire-come}, {flag: abbot-bargain}, {flag: monks-overthrown}, {place: monastery}]
    then:
      - first:
          - when:
              seen: vitriolaged-seer
              alive: vitriolaged-seer
              none: [{counter: sentiment, at_most: 1}]
            do:
              - first:
                  - when: {along: vitriolaged-seer}
                    say: The Seer stops dead, so that someone walks into her, and asks for your arm.
                  - say: The blind Seer has come looking for you, with leaves in her hair.
              - clue: night-seer
          - {when: {flag: headman-talked, alive: headman}, clue: night-headman}
          - clue: night-buckets

  - id: manor-fire
    title: The monks burn the manor
    interrupts: true
    notes: >-
      The party's sharpest rolls Acuity against d8 in secret, unless a Second Skin at the Crags or
      the manor gives the alarm. A scene follows either way. If they are out of town or sleeping
      elsewhere, the empty house burns, and a smaller raid comes the next night.
    when: {counter: watch, at_least: 2, all: [*coming]}
    then:
      - set: fire-come
      - set: monks-hostile
      - change: {who: abbot, enemy: true}
      - describe:
          place: monastery
          loses: shrine
          text: >-
            The lowest walkway has been drawn up, and there is an arrowhead between every two bamboo
            bars. Nobody offers you tea.
      - first:
          - when: {any: [{flag: sleeping-out}, {none: [{place: town}]}]}
            do:
              - say: >-
                  In the night the sky over the manor turns orange. Streams of sparks are falling on
                  it from the crags, and go on falling long after there can be anyone left to kill.
              - clue: night-ashes
              - *burns
              - set: monks-hunting
          - when:
              any: [{active: second-skin, at: crags}, {active: second-skin, at: regime-manor}]
            do: [{clue: night-skin}, {begin: lights-above}]
          - check:
              skill: acuity
              against: d8
              who: best
              sentry: true
              seen: gm
              win: [{clue: night-sentry}, {begin: lights-above}]
              match: [{begin: the-fire}]
              lose: [{begin: the-fire}]

  - id: monks-raid
    title: The monks find the party's camp
    interrupts: true
    notes: >-
      They found no bones in the manor. **House rule:** 2d4 monks come by night, once, and roll for
      surprise. A Champion in the retinue turns now.
    when:
      flag: monks-hunting
      days: 1
      counter: watch
      at_least: 2
      none: [{flag: monks-overthrown}, {flag: abbot-bargain}]
    then:
      - say: Some of the trees around your camp have three points.
      - *turns
      - battle: {id: hunt-battle, ambush: enemy}

battles:
  - id: crags-battle
    name: The fight above the manor
    notes: 3d8 monks, less any that the monastery no longer has. Their dead stay off the assault.
    map: manor-map
    foes:
      - {person: monk, count: d8, at: crag-west}
      - {person: monk, count: d8, at: crag-north}
      - {person: monk, count: d8, at: crag-east}
      - &champion
        person: wandering-mercenary
        at: gate
        when: {along: wandering-mercenary}
        betrays: true
    won:
      - say: A brazier has been kicked over the edge, and the manor burns after all.
      - &shown
        when: {flag: champion-fought}
        do: [{clue: mercenary-shown}, {change: {who: wandering-mercenary, place: monastery}}]
    lost: &scattered
      - first:
          - when: &fallen
              all: [{counter: censors-able, at_most: 0}, {counter: censors-lost, at_least: 1}]
            say: The monks go over the ground with a lantern, and collect the scroll cases.
          - say: Those who can, get away into the woods. Nobody follows far; there is no hurry.
      - *shown
      - {when: {any: [{solo: false}, {none: [*fallen]}]}, travel: snail-woods}

  - id: gate-battle
    name: The fight at the gate
    notes: >-
      The Champion takes his cataplasm and strikes by surprise, at Prowess d12+2. **House rule:** d4
      monks close the gate.
    map: manor-map
    foes:
      - {person: monk, count: d4, at: gate, bows: none}
      - *champion
    won:
      - say: >-
          The gate is yours. Behind you the roof goes in, and for a moment you can count each other.
      - *shown
    lost: *scattered

  - id: hunt-battle
    name: The monks' raid
    map: camp-map
    foes:
      - {person: monk, count: 2d4, at: trees}
      - {<<: *champion, at: path}
    won:
      - say: >-
          The trees are only trees again. Nobody lies back down, but the monks do not try it twice.
      - *shown
    lost: *scattered
