scenes:
  - id: the-shrine
    title: Two Cups in the Step
    place: outlying-shrine
    when: {none: [{flag: shrine-burned}]}
    invites: Climb to the bell
    text: >-
      The bell rope has been left where a traveler can reach it. Your followers have gone quiet, and
      some have taken off their hats. They have been a good while among people who do not want them.
    retold:
      - when: {counter: followers, at_most: 0}
        text: >-
          The bell rope has been left where a traveler can reach it. There is nobody here but
          yourselves and the pines. It is some time since you knelt to anything without having to
          take notes.
    notes: Worship gives +3 Resolve, once. Anyone under a Proscription can also be blessed here.
    choices:
      - id: worship
        label: Ring the bell, and worship together
        repeat: never
        watches: 1
        then:
          - say: The note goes out over the valley and does not come back. Everyone's knees are wet.
          - cause: resolve-temple
    until: {flag: shrine-burned}

  - id: the-hermit
    title: Blue Spectacles
    place: bogs-edge
    when: {alive: woad-hermit}
    invites: Hail the old man at the hut
    text: >-
      The old man looks at each of you in turn, and tells you what you are afraid of. He does it as
      one might mention a loose bootlace. Then he waits, with no great hope, to see whether you will
      be the first visitors to ask a second question.
    retold:
      - when: {along: woad-hermit}
        text: >-
          The Hermit looks over his hut, and tells it that it has let itself go. He has had your
          company for some time now, and has run out of things to tell you about yourselves. You
          might ask him about something else.
      - when: {flag: bog-ended}
        text: >-
          People have been coming for the hats. The old man tells each of them what they really felt
          about the deceased. He turns his blue circles on you, and says that you think the bog was
          the worst thing out here.
    notes: >-
      Ask each player what he said to them. **House rule:** he gives a safe way to the Sepsizer, and
      the Dry Chasm.
    opening:
      - reveal: lowland-bog
    choices:
      - id: guide
        label: Ask him to lead you to whatever is in the bog
        when: {none: [{knows: bog-lair}]}
        watches: 2
        obstacles: &turned
          - when: {counter: sentiment, at_most: 1}
            why: He tells you exactly why the town hates you, and goes indoors.
        then:
          - clue: stumps-guided
          - travel: stump-cave
      - id: ask
        label: Ask what he said that got him sent here
        when: {none: [{found: chasm-hermit}]}
        obstacles: *turned
        then:
          - clue: chasm-hermit
          - say: He said so at a festival, is the trouble, during the blessing of the casks.
    until: {any: [{found: chasm-hermit, knows: bog-lair}, {none: [{alive: woad-hermit}]}]}

  - id: the-mud
    title: Where the Frogs Stop
    place: lowland-bog
    invites: Wade out among the reeds
    text: >-
      A patch of mud ahead of you has begun to tick. It swells, shines, and goes up higher than the
      trees; what comes down is boiling. Then another patch begins, somewhat nearer. Whatever is
      doing this is somewhere else, and can feel you walk.
    retold:
      - when: {any: [{flag: bog-ended}, {none: [{alive: sepsizer}]}]}
        text: >-
          The round ponds have skinned over with duckweed. You still find yourself listening to the
          mud, and stepping where the roots are.
    notes: |
      Finding the lair is Acuity against **d8**. Reaching cover when the mud boils is Prowess
      against **d6**.

      **Ruling:** each search brings one eruption, under d4 of the party, and a tie escapes. A loser
      dies in a day without Healing. **House rule:** a guide avoids it all, and Scarab Sand taken
      beforehand keeps the burns clean.
    choices:
      - id: search
        label: Search for its lair
        watches: 2
        warning: The mud will erupt under some of you. Its burns kill in a day without Healing.
        check:
          skill: acuity
          against: d8
          win:
            - clue: stumps-found
          match: &reeds
            - say: >-
                One stand of reeds is very like another, and you come upon your own tracks, cooked.
          lose: *reeds
        then:
          - attack:
              who: party
              count: d4
              by: The boiling mud
              die: d6
              against: prowess
              leaves: Festering burns
      - id: guide
        label: Follow someone who knows the ground
        when: {any: [{along: bogcreeper}, {along: woad-hermit}]}
        watches: 2
        then:
          - clue: stumps-guided
          - travel: stump-cave
      - id: cross
        label: Spread out and rush the middle of the bog
        repeat: freely
        warning: This is played on the map. The mud erupts under one of you every round.
        then:
          - battle: {id: bog-battle}
    until: {knows: bog-lair}

  - id: the-shell
    title: Two Blue Eyes
    place: stump-cave
    invites: Go up to the shell
    text: >-
      Its larder is stacked along the wall: feverwort, woundwort, all the medicine in Lacquermere,
      in neat wet bales. Behind the shell, a draft of dry air comes out of a crack.
    retold:
      - when: {none: [{alive: sepsizer}]}
        text: >-
          The eyes have gone the color of skimmed milk. Pickers have been for the bales already,
          walking around by the wall. Behind the shell, a draft of dry air still comes out of a
          crack.
      - when: {flag: bog-ended}
        text: >-
          It is eating a reed, slowly, from one end. It moves a few feet aside to let you by. Behind
          the shell, a draft of dry air comes out of a crack.
      - when: {flag: sepsizer-heard}
        text: >-
          The blue eyes go from one of you to the next, trying to tell you apart. It has put itself
          between you and the bales of medicine, and seems ashamed of that. It is waiting to hear
          what you want.
    notes: |
      It kills to keep the herbs that it eats, and could live, feebly, on other food. **Ruling:**
      killing it takes no roll.

      To talk, a seer and the creature must each win Prophecy against **d4**. Either ending makes
      the bog safe, for +4 Sentiment and a floor of 1 unless you have switched that. **Ruling:**
      only its death earns the 2 Cachet.
    opening:
      - when: {alive: sepsizer}
        say: >-
          It has stopped pulling. There is a gap under the rim, and you have all the time you need.
      - {when: {none: [{knows: bog-lair}]}, clue: stumps-found}
    choices:
      - id: kill
        label: Kill it
        when: {alive: sepsizer, none: [{flag: bog-ended}]}
        picks: Who does it?
        then:
          - say: >-
              It watches {who} the whole time, with interest. All over the bog, one after another,
              the round ponds go cold.
          - kill: {who: sepsizer, by: a blade under the shell}
          - &slain
            do:
              - &safe
                do:
                  - cause: bog-safe-both
                  - cause: bog-safe-floor
                  - cause: bog-safe-gain
                  - describe:
                      place: lowland-bog
                      gains: reagents
                      text: >-
                        The mud is cold, and stays where it is. Pickers are wading among the herbs
                        with their sleeves rolled, and the frogs go on without a break.
              - cachet: bounty-bog
              - set: sepsizer-slain
              - describe:
                  place: stump-cave
                  text: >-
                    Under the five stumps is a cave of old leaves, cooling. A black dome as large as
                    a hayrick lies in the middle, with a great many small white feet folded under
                    it.
      - id: speak
        label: Reach for its mind
        when: {alive: sepsizer, none: [{flag: bog-ended}, {flag: sepsizer-heard}]}
        repeat: freely
        warning: This is Prophecy. A loss is madness, for good.
        check:
          skill: prophecy
          against: d4
          win:
            - check:
                skill: prophecy
                against: d4
                who: sepsizer
                safe: true
                seen: gm
                win:
                  - say: >-
                      It is like putting your head into warm mud and finding someone there. It had
                      thought that you were a kind of blight. It is astonished that the things that
                      take its food have insides, and wish to keep them.
                  - clue: chasm-creature
                  - set: sepsizer-heard
                match: &deaf
                  - say: >-
                      You get through, and there is nobody at the door. It is trying, too. Another
                      day.
                lose: *deaf
          match:
            - say: >-
                {who} gets as far as the warmth, and comes back with a taste of leaves.
          lose:
            - say: >-
                {who} goes out along every one of the spines at once, and is not all found.
      - id: pact
        label: Ask it to leave the herbs, and live on reeds
        when: {flag: sepsizer-heard, alive: sepsizer, none: [{flag: bog-ended}]}
        then:
          - say: >-
              It will be hungry, and never again be very large. It thinks about that for an hour.
              Then it pushes one bale of feverwort toward you with nine or ten feet.
          - change: {who: sepsizer, enemy: false}
          - *safe
      - id: passage
        label: Follow the dry draft
        when: {none: [{knows: dry-place}]}
        then:
          - clue: chasm-passage
    until: {flag: bog-ended, knows: dry-place}

  - id: the-flames
    title: Sandals in a Row
    place: dry-chasm
    invites: Go down to the flames
    text: >-
      The flames lean toward you, against the draft. One pair of sandals has a clean patch beside
      it, where another pair was taken away again. If anything is still listening here, it is being
      very polite about it.
    retold:
      - when: {knows: behind-the-wall}
        text: >-
          So this is where they came in. The flames lean toward you, against the draft, like people
          who have been asked a favor once and did well out of it. You keep your sandals on.
    notes: >-
      Either roll is easy, which is d4 by our **Ruling**; Prophecy carries its usual risk. **House
      rule:** this and the hunters' pit together are enough to work out the secret.
    choices:
      - id: sense
        label: Feel for what has been here
        watches: 1
        check:
          skill: fetches_and_fetishes
          against: d4
          win: &tainted
            - clue: chasm-sensed
            - say: >-
                Whatever they were, men would not have lasted them long. If something bigger has
                gone missing from these woods, hunters would know.
            - reveal: hunters-camp
          match: &nothing
            - say: You feel only that you would like to leave.
          lose: *nothing
      - id: look
        label: Look into the flames
        watches: 1
        warning: This is Prophecy. A loss is madness, for good.
        check:
          skill: prophecy
          against: d4
          win: *tainted
          match:
            - say: The flames hold perfectly still until {who} has finished looking.
          lose:
            - say: >-
                {who} begins counting the corners of the flames, and does not come to the end.
    until: {found: chasm-sensed}

  - id: the-pit
    title: Mostly Hare
    place: hunters-camp
    invites: Sit down at the hunters' pot
    text: >-
      It used to be mostly venison, the hunters say. The deer have been stupid and few ever since
      the woods lost their father. They say it the way one mentions a bad winter, and then they all
      look at the eldest, who looks at the pot.
    retold:
      - when: {flag: godbeast-gone}
        text: >-
          There is venison in the pot. The hunters have been walking very softly since the woods got
          their father back, and seem happier for it. The eldest says that there is something he
          could show you, now that it is over.
      - when: {knows: behind-the-wall}
        text: >-
          It used to be mostly venison, the hunters say, before the woods lost their father. You say
          nothing, and the eldest watches you say it. He puts down the ladle.
    notes: >-
      **House rule:** the pit where the godbeast was caught. Alone it is a suspicion; with the Dry
      Chasm it is the whole secret.
    choices:
      - id: ask
        label: Ask what became of the father of the woods
        watches: 1
        then:
          - clue: hunters-pit
    until: {found: hunters-pit}

  - id: the-pebbles
    title: Mostly Pebbles
    place: seekers-camp
    when: {alive: elixirbulb-seeker}
    invites: Look at the Seeker's map
    text: >-
      The Seeker moves his pot so that you can see the map. There is one bare patch left, up to the
      northwest. He has been saving it. A single swallow of the elixirbulb, he says, would let
      anyone look at anything, and come back sane.
    retold:
      - when: {flag: bulb-given}
        text: >-
          The Seeker has tipped the pebbles back in the stream, and is using the map to light the
          fire. He seems to have a great deal of time for questions.
      - when: {seen: green-bower}
        text: >-
          There is a pebble on every part of the map but one, and on that he has put a leaf. He
          keeps straightening it. He would be glad to talk about something else, such as trade.
    notes: >-
      **Ruling:** the search takes a day and Acuity against d12. **House rule:** he also knows where
      the Weaver lives.
    choices:
      - id: customers
        label: Ask who buys the makings of fire
        when: {none: [{knows: hands-master}]}
        obstacles:
          - {when: {counter: sentiment, at_most: 1}, why: He is too busy to look up.}
        then:
          - clue: master-herbs
      - id: seek
        label: Spend a day in the bare patch
        when: {none: [{seen: green-bower}]}
        watches: 3
        check:
          skill: acuity
          against: d12
          win:
            - reveal: green-bower
            - begin: the-cup
          match: &pebble
            - say: It is a very nice part of the forest. He puts down another pebble.
          lose: *pebble
    until: {seen: green-bower, knows: hands-master}

  - id: the-cup
    title: One Swallow
    place: green-bower
    invites: Go up to the green cup
    text: >-
      There is enough for one. It will keep, if it is carried level. The man who has spent his life
      looking for it would never ask.
    retold:
      - when: {none: [{alive: elixirbulb-seeker}]}
        text: >-
          There is enough for one. It will keep, if it is carried level. The man who spent his life
          looking for it came within a morning's walk.
    notes: >-
      The drinker makes one Prophecy with a d20 and no risk of madness, which is the best chance
      anyone has of seeing into the sanctum. **Ruling:** it works even at Prophecy 0, and awakens
      that skill at d4. **House rule:** given it, the Seeker joins the party.
    choices:
      - id: take
        label: Take it for the Citadel's work
        then:
          - give: {item: elixirbulb}
          - set: bulb-picked
      - id: give
        label: Let the Seeker have it
        when: {alive: elixirbulb-seeker}
        then:
          - say: >-
              He drinks, and stands for a while. "Oh," he says. "Well, that's all right, then." He
              will not say what. He finds that he has the rest of his life free, and asks if you
              need anyone.
          - join: elixirbulb-seeker
          - set: bulb-given
          - set: bulb-picked
    until: {flag: bulb-picked}

battles:
  - id: bog-battle
    name: Crossing the bog
    notes: >-
      **House rule:** the mud erupts under one of the party each round, until someone stands beside
      the lair. The Sepsizer cannot fight. Capture it to be able to talk to it.
    map: bog-map
    morale: none
    foes:
      - {person: sepsizer, at: lair, bows: none}
    won:
      - clue: stumps-found
      - {when: {none: [{alive: sepsizer}]}, do: [*slain]}
      - begin: the-shell
    lost:
      - say: Behind you, by ones and twos, the frogs start up again.
      - travel: bogs-edge

events:
  - id: beast-dead
    title: The bog beast is dead
    notes: The party has killed it in some way of its own. This pays the Sentiment and the Cachet.
    when: {none: [{alive: sepsizer}, {flag: sepsizer-slain}]}
    then: [*slain]

  - id: seeker-met
    title: The gatherers meet the Elixirbulb Seeker
    notes: Anyone who goes looking for reagents runs into him. This puts his camp on the map.
    when:
      counter: gatherings
      at_least: 1
      alive: elixirbulb-seeker
      none: [{seen: seekers-camp}]
    then:
      - say: >-
          Reaching for the last sprig you need, you find another hand already on it. Its owner begs
          you to take it; he is after something much rarer. You must come by his camp and see the
          map.
      - reveal: elixirbulb-seeker
      - reveal: seekers-camp
