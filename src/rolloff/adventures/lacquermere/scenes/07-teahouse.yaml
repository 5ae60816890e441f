scenes:
  - id: the-cups
    title: The Cups on the Wall
    place: teahouse
    invites: Take tea with the proprietor
    text: >-
      The proprietor brings the tea himself. He is so glad that someone has come about the fires. If
      the Censors should find themselves short while they are here, he hopes that they will think of
      him as family. About the cups that face the wall he can only say that people move away. The
      large men have drifted between you and the view.
    retold:
      - when: {flag: teahouse-blood}
        text: >-
          The floor has been scrubbed, and there are fewer large men than there were. The proprietor
          brings the tea himself. He bears no grudge. He has only added it to what you owe.
    notes: |
      Stopping him with nobody killed is worth **d4+1** Sentiment. With deaths it is **+2**, and the
      townsfolk burn the house. He has **3d6** hangers-on.

      **House rule:** the ways of doing it, and the purse in his strongbox. A wager is against his
      Gambling, d10, and the law against d8. Each takes two watches with the climb.
    choices:
      - id: wager
        label: Stake a purse against his whole book of debts
        watches: 2
        obstacles:
          - {when: {has: purse, at_most: 0}, why: You have nothing to stake.}
        check:
          skill: gambling
          rival: teahouse-proprietor
          win:
            - say: >-
                He looks at the dice for some time. He has always told people that a debt is sacred,
                and all his large men have heard him. He takes down the cups himself.
            - &strongbox {give: {item: teahouse-purse}}
            - &settled
              do:
                - when: {none: [{captive: teahouse-proprietor}]}
                  change: {who: teahouse-proprietor, flees: true}
                - cause: lender-stopped-flat
                - first:
                    - when: {flag: teahouse-blood}
                      do:
                        - cause: lender-stopped-bloody
                        - say: >-
                            The townsfolk come up the hill in a line, in their good clothes. Blood
                            has been shed in a place of refreshment, and there is a right way to
                            deal with that. They burn it with the tea still in it.
                        - set: teahouse-burned
                        - describe:
                            place: teahouse
                            text: >-
                              A black square on a hilltop, smelling wonderfully of tea. The last two
                              guests have carried a table out under the trees.
                    - do:
                        - cause: lender-stopped-bloodless
                        - describe:
                            place: teahouse
                            text: >-
                              The pegs are bare and the large men have gone. Somebody's aunt has
                              taken the place over, and it turns out that the tea is rather good.
          match:
            - say: The dice agree with each other. He suggests tomorrow.
          lose:
            - say: He is so sorry. He asks whether you would like to borrow it back.
            - take: purse
      - id: law
        label: Recite the law on usury, before his men
        watches: 2
        check:
          skill: poetry
          against: d8
          win:
            - say: >-
                The old poem has forty verses, and the last nine are about accomplices. By the
                thirty-fifth he is alone. He leaves the strongbox, and takes only a hat.
            - *strongbox
            - *settled
          match:
            - say: He knows it too, and joins in on the exceptions.
          lose:
            - say: You drop a line, and with it the entire principle of compound interest.
      - id: buy
        label: Buy up the debts, for two purses
        watches: 2
        obstacles:
          - {when: {has: purse, at_most: 1}, why: That takes two purses.}
        then:
          - take: purse
          - take: purse
          - say: He has been thinking of retiring to the coast. He wraps each cup separately.
          - *settled
      - id: drug
        label: Put a Suppressing dose in the staff's kettle
        when: {has: suppressing}
        watches: 2
        check:
          skill: impersonation
          rival: teahouse-proprietor
          rival_skill: acuity
          win: &asleep
            - say: They go down one after another, like a forest. They wake on a cart, far away.
            - *strongbox
            - *settled
          match: *asleep
          lose:
            - say: He sniffs, smiles, and waters a fern with it. The fern lies down.
        then:
          - take: suppressing
      - id: force
        label: Arrest them all
        expects: 7
        repeat: freely
        warning: This is a battle, on foot, against a good many large men.
        then:
          - battle: {id: teahouse-battle}
    until: {flag: teahouse-settled}

  - id: the-guests
    title: The Two Who Pay Cash
    place: teahouse
    when: {any: [{alive: spiral-smoke}, {alive: scarred-gambler}]}
    invites: Join the guests at the best table
    text: >-
      Two guests have the best table, and a clear space all around it. A woman hung with little
      boxes is cleaning a pipe. A man with a ruined face is playing dice against his other hand.
      Neither owes anybody anything, and both have been following your career.
    retold:
      - when: {along: spiral-smoke, all: [{along: scarred-gambler}],
               none: [{flag: teahouse-burned}]}
        text: >-
          Your two recruits have gone straight to their old table, and the old space has cleared
          around it. She cleans a pipe; he throws dice against his other hand. They heard a good
          deal, sitting here, and nobody has asked them for it.
      - when: {any: [{along: spiral-smoke}, {along: scarred-gambler},
               {none: [{alive: spiral-smoke}]}, {none: [{alive: scarred-gambler}]}],
               none: [{flag: teahouse-burned}]}
        text: >-
          The best table used to seat two, the woman with the boxes and the man with the dice, and
          they paid cash. Things have moved on since. But everything in the district got said at
          that table sooner or later, and it has not been forgotten.
      - when: {any: [{along: spiral-smoke}, {along: scarred-gambler},
               {none: [{alive: spiral-smoke}]}, {none: [{alive: scarred-gambler}]}]}
        text: >-
          The best table has been carried out of the ashes and set under a tree. Everything in the
          district got said at it sooner or later, and the two who paid cash forgot none of it.
      - when: {flag: teahouse-burned}
        text: >-
          The best table is now the only one, and stands under a tree. A woman hung with little
          boxes is lighting her pipe from the ruins. A man with a ruined face is collecting on a bet
          about you, from his other hand.
    notes: >-
      **House rule:** she knows where the Weaver lives, and he knows the two drinkers. Told what the
      monks keep, he joins without a Writ. Anyone may gamble with him, against his d12.
    choices:
      - id: customers
        label: Ask her who buys the makings of fire
        when: {alive: spiral-smoke, none: [{found: master-customer}, {knows: hands-master}]}
        obstacles: &turned
          - when: {counter: sentiment, at_most: 1}
            why: It has become bad for business to be seen with you.
        then:
          - clue: master-customer
      - id: gossip
        label: Ask him what he hears about the Hand
        when: {alive: scarred-gambler, none: [{knows: the-drinkers}]}
        obstacles: *turned
        then:
          - clue: drinkers-gossip
      - id: odds
        label: Tell him what the monks keep
        when:
          alive: scarred-gambler
          knows: behind-the-wall
          none: [{along: scarred-gambler}, {flag: monks-overthrown}]
        obstacles: *turned
        repeat: never
        then:
          - say: >-
              He asks how many monks there are, and how many of you. "That's terrible," he says,
              warmly, and reaches for his sword.
          - join: scarred-gambler

  - id: cedar-boxes
    title: Little Cedar Boxes
    place: teahouse
    when: {alive: spiral-smoke, none: [{along: spiral-smoke}]}
    invites: Ask what is in the little boxes
    text: >-
      She lays them out in a row, unlidded. This one is for being happy, this one for being asleep,
      and this one for seeing what is really there. Each is a purse. There is a fourth, which she
      shows you and puts away; you are not ready to afford it.
    retold:
      - when: {has: purse, at_most: 0}
        text: >-
          She gets as far as the first lid, listens to the way you walk, and shuts it again.
          Happiness, sleep and seeing what is really there are a purse apiece. Looking is free, and
          you have had that.
    notes: &wares >-
      **Ruling:** the wares and their price. An Entheogen awakens Prophecy in someone who has none.
    choices:
      - &euphoria
        id: euphoria
        label: Buy Euphoria, for a purse
        repeat: freely
        obstacles: &price
          - {when: {has: purse, at_most: 0}, why: That takes a purse.}
          - {when: {counter: sentiment, at_most: 1}, why: She finds that she is out of everything.}
        then: [{take: purse}, {give: {dose: euphoria}}]
      - &suppressing
        id: suppressing
        label: Buy a Suppressing dose, for a purse
        repeat: freely
        obstacles: *price
        then: [{take: purse}, {give: {dose: suppressing}}]
      - &entheogen
        id: entheogen
        label: Buy an Entheogen, for a purse
        repeat: freely
        obstacles: *price
        then: [{take: purse}, {give: {dose: entheogen}}]
    until: {none: [{alive: spiral-smoke}]}

  - id: boxes-on-the-road
    title: The Shop Comes Too
    when: {along: spiral-smoke}
    invites: See what the Courtesan has for sale
    text: >-
      At every halt the Courtesan unhooks a few boxes and sets them on a stone. The Writ, she points
      out, says that she must follow you. It says nothing about a discount.
    notes: *wares
    opening:
      - set: cases-opened
    choices:
      - *euphoria
      - *suppressing
      - *entheogen
      - id: nail
        label: Ask her to be ready for a fight
        when: {none: [{has: poisoned-blade}]}
        then:
          - say: She takes a tiny cap off her left little finger, and asks you all to stand clear.
          - give: {item: dressed-nail, to: spiral-smoke}
    until: {flag: cases-opened, none: [{along: spiral-smoke}]}

battles:
  - id: teahouse-battle
    name: The fight at the teahouse
    notes: >-
      The hill is closed to horses. **Ruling:** the Cattle Raider's pony manages it. The two guests
      keep out of it. If everyone is captured or runs, nobody has died.
    map: teahouse-map
    looks: d6
    foes:
      - {person: teahouse-proprietor, at: proprietor, leader: true, stance: hold}
      - {person: hanger-on, all_of: hangers-on-left, at: yard}
    bloody:
      - set: teahouse-blood
    won:
      - say: >-
          It turns out that none of the large men was being paid enough. You take the cups down from
          their pegs, and turn the others to face the room.
      - *strongbox
      - *settled
    lost:
      - first:
          - when: {all: [{counter: censors-able, at_most: 0}, {counter: censors-lost, at_least: 1}]}
            say: The proprietor finds some new cups, writes on them, and turns them to the wall.
          - say: >-
              You go down the hill a good deal faster than you came up. A bill follows, for
              breakage.
      - travel: streets

events:
  - id: lender-gone
    title: The loan shark is out of business
    notes: The party has got rid of him in some way of its own. This pays the Sentiment for it.
    when:
      any: [{captive: teahouse-proprietor}, {none: [{alive: teahouse-proprietor}]}]
      none: [{flag: teahouse-settled}]
    then:
      - {when: {none: [{alive: teahouse-proprietor}]}, set: teahouse-blood}
      - *settled
