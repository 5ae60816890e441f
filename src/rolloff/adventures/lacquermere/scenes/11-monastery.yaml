scenes:
  - id: the-watchers
    title: A Face in the Rock
    place: crags
    invites: Speak to the face in the rock
    text: >-
      The nearest watcher is at about the height of your stirrup. He has not been spoken to for some
      time, and has to try his voice once or twice. The hole next to his is empty, and a warm draft
      is coming out of it that smells of lye.
    retold:
      - when: {flag: secret-public}
        text: >-
          The holes are empty, all along the cliff. Each has a shine around the rim, where a pair of
          shoulders used to go. A warm draft is coming out of the nearest, and it smells of lye.
      - when: {flag: monks-hostile}
        text: >-
          The nearest watcher sees you, and goes backward into the rock like a snail. You can hear
          the news being passed inward. From the hole next to his comes a warm draft that smells of
          lye.
      - when: {counter: sentiment, at_most: 2}
        text: >-
          The nearest watcher has shut his eyes, which is as far away as he can get. The hole next
          to his is empty, and a warm draft is coming out of it that smells of lye.
    notes: >-
      **House rule:** all of this. The watchers talk while the monks are helping, at Sentiment 3 or
      more. The crawl is Prowess against d8, and gives proof of the whole secret; on a loss the
      crawler is pulled out by the heels, which counts as disrespect.
    choices:
      - id: town
        label: Ask what he has seen in the town
        when: {none: [{knows: meeting-place}]}
        obstacles: &withdrawn
          - when: {any: [{counter: sentiment, at_most: 2}, {flag: monks-hostile}]}
            why: The watchers have been told not to speak to you.
        then:
          - clue: alleys-watched
      - id: rock
        label: Ask what he hears in the rock
        when: {none: [{knows: being-watched}]}
        obstacles: *withdrawn
        then:
          - first:
              - {when: {flag: scryer-broke}, clue: watched-screams}
              - say: Dripping, he says, and rakes. He is told that it is a gravel garden.
      - id: crawl
        label: Squeeze into the empty hole
        when:
          any:
            - solo: false
            - knows: lacquer-source
            - knows: being-watched
            - knows: behind-the-wall
          none: [{proves: behind-the-wall}]
        watches: 1
        check:
          skill: prowess
          against: d8
          win:
            - say: >-
                {who} goes in with both arms ahead, breathing out to get through the narrow parts.
                After a very long time there is a grating, and light.
            - clue: sanctum-spied
          match:
            - say: >-
                {who} sticks fast for an hour, in the dark, and understands the old punishment
                completely.
          lose:
            - first:
                - when: {counter: day, at_least: 13}
                  say: The monks have hung a little bell in the tunnel. {who} finds it with an ear.
                - when: {counter: day, at_least: 8, all: [{counter: watch, at_most: 0}]}
                  say: >-
                    {who} takes the wrong fork, and comes out head first in the monks' breakfast.
                - when: {counter: day, at_least: 8}
                  say: >-
                    Two hands close on the ankles of {who}, who is drawn out like a cork and set
                    upright without a word.
                - when: {counter: watch, at_least: 2}
                  say: >-
                    In the pitch dark {who} takes hold of a knob of rock, and it says a short
                    prayer.
                - when: {counter: watch, at_most: 0}
                  say: >-
                    {who} is doing well until the watch changes, and a fasting monk backs in from a
                    side passage.
                - say: Forty feet in, {who} meets a watcher coming the other way.
            - &caught
              do:
                - cause: disrespect
                - set: monks-suspect
                - change: {who: abbot, gains: wary}
    until: {flag: monks-overthrown}

  - id: tea
    title: Tea with the Abbot
    place: monastery
    when: {alive: abbot}
    invites: Ask to see the Abbot
    text: >-
      The tea room is the only one with a window. The Abbot apologizes for the town, for the weather
      and for having needed you. On the wall behind him, every harbor on the pirate coast has a pin
      in it, and beside each pin is a figure in a column of costs.
    retold:
      - when: {flag: abbot-bargain}
        text: >-
          The Abbot has brought out the better cups. He talks about the weather, and you agree with
          it. One more harbor on the chart has had its figure crossed out and marked *paid*.
      - when: {knows: behind-the-wall}
        text: >-
          The tea room is the only one with a window, and now you know why. The Abbot pours. The
          tray is lacquered, and so is the table, and the floor is very slightly warm.
      - when: {flag: hand-rooted-out}
        text: >-
          The Abbot thanks you for the Hand, and it costs him something. He supposes that you will
          be wanted elsewhere. Behind him, every harbor on the pirate coast has a pin in it, and a
          price.
      - when: {counter: watch, at_least: 2}
        text: >-
          The Abbot is up; you have the impression that he always is. He apologizes for the hour, as
          though he had chosen it, and for having needed you. The lamp shows a chart of the pirate
          coast, with a pin in every harbor and a cost beside each pin.
    notes: >-
      He is courteous, tired and sincere about the pirates. **House rule:** once a scrying has
      succeeded he lets slip something private. An accusation tells him what the party knows, and if
      that includes the parasites, the fire comes that night.
    opening:
      - reveal: abbot
    choices:
      - id: talk
        label: Drink his tea, and let him talk
        when: {none: [{found: watched-slip}]}
        watches: 1
        then:
          - say: >-
              He tells you what the pirates do with their captives, and what a fleet would cost. He
              has the figure to the last nail. He says that the monastery has been fortunate in its
              snails.
          - {when: {flag: scried-well}, clue: watched-slip}
      - id: worship
        label: Worship in the outer temple
        repeat: never
        watches: 1
        obstacles:
          - when: {counter: sentiment, at_most: 2}
            why: The outer temple is closed for as long as you are in the district.
        then:
          - say: The chanting is very fine, and very loud, and never pauses all at once.
          - cause: resolve-temple
      - id: accuse
        label: Tell him what you know about the lacquer
        when: {any: [{knows: snail-harvest}, {knows: lacquer-source}, {knows: behind-the-wall}]}
        warning: You are his guests, and he has a great many spears.
        then:
          - first:
              - when: {knows: behind-the-wall}
                do:
                  - say: >-
                      He does not deny it. He asks whether you are comfortable at the manor, and
                      whether you all sleep on the same floor.
                  - set: monks-know
              - say: >-
                  He says that every craft has its mystery, and that the snails keep the people in
                  good habits. He does not refill your cup.
          - set: monks-suspect
          - change: {who: abbot, gains: wary}
    until: {any: [{flag: monks-hostile}, {flag: monks-overthrown}, {none: [{alive: abbot}]}]}

  - id: uninvited
    title: Uninvited
    place: monastery
    invites: Look for a way past the tea room
    text: >-
      Past the tea room the walkways go on up the cliff, each plank tuned to a different complaint.
      Brothers come and go by them all day, and one at a time by the path to the well. None of them
      looks like a man who could keep a secret from a good alchemist.
    retold:
      - when: {flag: promenades-won}
        text: >-
          The walkways are splintered, and nobody has come out to tune them. The brothers who are
          left keep to the rock. But they must still drink, and there is still only one path to the
          well.
      - when: {flag: monks-hostile}
        text: >-
          There is no more tea, and there are bowmen on the walkways. Brothers still go down to the
          well, though, one at a time and at a trot. Every plank above you is waiting to tell on
          someone.
    notes: >-
      **House rule:** each of these is against d8, and a loss counts as disrespect. The walkways
      lead to the source of the lacquer and the soul doors. A captured monk can be put to
      Interrogation, which gives everything and brings the fire.
    choices:
      - id: creep
        label: Creep up the walkways
        when: {none: [{found: casks-walkway}, {flag: assault-begun}]}
        watches: 1
        obstacles:
          - {when: {counter: watch, at_most: 1}, why: That must wait for night.}
        check:
          skill: prowess
          against: d8
          win:
            - clue: casks-walkway
            - say: >-
                They come out by two carved doors, and {who} is wondering about the latch when this
                happens.
            - clue: doors-finch
          match:
            - say: >-
                The ninth plank begins to speak, and {who} spends the night getting off it quietly.
          lose:
            - first:
                - when: {counter: day, at_least: 12}
                  say: >-
                    {who} steps over the ninth plank with great care. They have moved it to tenth.
                - say: The ninth plank brays like a donkey. Lamps come on, all the way up.
            - *caught
      - id: pose
        label: Walk in with a borrowed face
        when: {active: transfigured, none: [{proves: behind-the-wall}]}
        watches: 1
        check:
          skill: impersonation
          against: d8
          win:
            - say: A brother holds the inner doors for {who}, and another hands over a rake.
            - clue: sanctum-spied
          match:
            - say: The porter sends {who} to wash the pots. There are a great many.
          lose:
            - say: It goes well until {who} meets the owner of the face.
            - *caught
      - id: seize
        label: Seize a monk on the path
        when: {none: [{captive: monk}]}
        watches: 1
        check:
          skill: prowess
          against: d8
          win:
            - say: His bucket rolls a long way down the hill by itself.
            - meet: {stock: monk, captive: true}
          match:
            - say: Just as you are ready, he is joined by a friend.
          lose:
            - first:
                - when: {counter: watch, at_least: 2}
                  say: >-
                    In the dark {who} seizes the bucket. The monk lets it go, and runs for the bell.
                - when: {counter: watch, at_most: 0}
                  say: He empties the bucket over {who}, puts it on top, and beats it for help.
                - say: He has been practicing for this all his life, and has a fine carrying voice.
            - *caught
      - id: drug
        label: Leave a Suppressing dose in the well dipper
        when: {has: suppressing, none: [{captive: monk}]}
        watches: 1
        then:
          - take: suppressing
          - say: You have only to be there with a blanket.
          - meet: {stock: monk, captive: true}
    until: {flag: monks-overthrown}

  - id: terms
    title: Terms
    place: monastery
    when: {proves: behind-the-wall, alive: abbot}
    invites: Send your proof in to the Abbot
    text: >-
      The Abbot comes out to the first landing alone, and looks at what you have brought. "Eleven
      friends," he says, "and then a god. If I stop now, it was for nothing. In two more years I
      shall have the ships. Tell me what you would do."
    retold:
      - when: {flag: abbot-bargain}
        text: >-
          The Abbot comes out to the first landing alone. "I thought that we had finished," he says.
          He does not sound surprised. He has been paying for things long enough to know that they
          do not stay bought.
      - when: {flag: assault-begun}
        text: >-
          The Abbot comes out under a white rag, stepping over what has not been cleared away.
          "Eleven friends, a god, and now these," he says. "Every day it becomes more expensive to
          stop. Tell me what you would do."
      - when: {flag: manor-burned}
        text: >-
          The Abbot comes out to the first landing alone. He is glad that you were not burned, and
          you believe him, and he would do it again. "Eleven friends," he says, "and then a god. In
          two more years I shall have the ships. Tell me what you would do."
    notes: >-
      **House rule:** each offer is Poetry against d10, and can be made once. If he stands down, the
      monks are overthrown and the godbeast is freed without a fight. A bargain calls off the fire.
      Any other result leaves him knowing that the secret is out.
    opening:
      - reveal: abbot
    choices:
      - id: demand
        label: Call on him to end it
        obstacles:
          - when: {solo: true, counter: watch, at_least: 2}
            why: He will decide nothing so large in the dark. Come by day.
        repeat: never
        watches: 1
        warning: &knows If he is not moved, he cannot let you leave the district.
        check:
          skill: poetry
          against: d10
          win:
            - say: >-
                You give him the old poem about the man who fed his children to the watchdog. He has
                taught it himself. After a time he sends for a small music box, and leads you down
                through the cliff.
            - set: abbot-stood-down
            - change: {who: abbot, enemy: false}
            - clear: abbot-bargain
            - set: monks-overthrown
            - travel: inner-sanctum
            - say: >-
                The Abbot winds the box. While it plays, the brothers draw the shadows out with
                tongs, one by one, and drop them in the brazier. It takes a long time, and he counts
                them.
            - describe:
                place: inner-sanctum
                text: A steel floor, a row of rakes against the wall, and a music box, run down.
            - cachet: bounty-monastery
            - when: {alive: godbeast}
              do: [{set: godbeast-freed}, {begin: the-guest}]
          match: &unmoved
            - say: >-
                "That was well put," he says. "I wish that I had heard it at the beginning."
            - clear: abbot-bargain
            - set: monks-know
            - change: {who: abbot, gains: wary}
          lose: *unmoved
      - id: bargain
        label: Offer him your silence
        when: {none: [{flag: secret-public}]}
        repeat: never
        watches: 1
        warning: *knows
        check:
          skill: poetry
          against: d10
          win:
            - say: >-
                It is agreed that the lacquer is made from snails. He has a contribution toward your
                expenses brought out, and cannot look at you while you count it.
            - give: {item: abbots-silver}
            - change: {who: abbot, enemy: false}
            - set: abbot-bargain
          match: *unmoved
          lose: *unmoved
    until: {any: [{flag: monks-overthrown}, {none: [{alive: abbot}]}]}
