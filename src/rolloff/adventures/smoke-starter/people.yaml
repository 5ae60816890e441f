people:
  - id: anwick
    name: Mother Anwick
    role: Innkeeper and bonesetter
    description: Broad, floury and unsurprised. She takes your pulse while she takes your order.
    place: sedgeby
    in_plain_sight: true
    modifier: 1
    languages: [Lowland]
    trusted: true
    teaches: [Healing salve, Hot stew, Hailing horn]
    mind: {disposition: 4, patience: 3, resistance: 0, susceptible: Charm}
    notes: >-
      She wants everyone fed and nobody hanged. She has guessed where last winter’s grain came from,
      and served it. Calls everyone “my duck.” While she is Friendly she nurses the party in town,
      and shows anyone how the eel boats’ horns are made.

  - id: garrow
    name: Hollis Garrow
    role: Reeve of Sedgeby
    description: A big man’s coat with a thin man in it. He straightens things on his desk while he talks.
    place: sedgeby
    modifier: 1
    languages: [Lowland]
    notes: >-
      He sold the bell, fed the town, and said that the dragon took it. That lie is why the Company
      suspects malice, and he has not slept since. He has no idea that it caused the fires. He wants
      to confess to someone who will understand. Speaks like minutes: “It was felt that.”
    mind:
      disposition: 2
      patience: 2
      resistance: 2
      susceptible: Appeal
      passions:
        - subject: The children who lived through last winter
          cue: Ask about the chalk marks on the wall
          reply: “Sixty-one. I counted them in November and I counted them in April. Sixty-one both times.”
        - subject: Getting the farmers’ claims paid
          cue: Ask for his help in getting the farmers paid
          reply: “They could be paid? If it were shown that she never took anything?” He stops straightening the pens.
      provocations:
        - subject: Being called a thief
          cue: Put it to him that whoever took the bell had a key
          reply: “Search my house. Bring a chair, if you want to sit. I sold those first.”
        - subject: Audits and magistrates
          cue: Mention that there may have to be an audit
          reply: “Then it is felt that any further questions should be put in writing.”
      small_talk:
        - Ask how long he has been reeve
        - Remark on the price of reed this year
      won:
        - say: >-
            He shuts the door. “Eleven wagons of barley. That is what she fetched. We lowered her at
            night, in blankets, and in the morning somebody said *dragon*, and I let them.” He gives
            you the receipt, the bronze bearings that he could not bring himself to sell, and the
            town’s emergency fund, which fits in one hand. “Whatever you need on the night, ask.”
        - reveal: receipt
        - give: {ware: Bell bronze, quantity: 2}
        - pay: 60
        - prestige: company
        - points: 2
      lost:
        - say: “The office is now closed,” says the reeve, and stays sitting in it. “It opens tomorrow.”

  - id: hesper
    name: Hesper Dunnock
    role: Bellfounder, retired
    description: Seventy, scorched and loud. She keeps her hands in her apron pockets.
    place: foundry
    in_plain_sight: true
    modifier: 2
    health: 15
    languages: [Fellspeech, Lowland]
    teaches: [Town bell, Dagger, Mace]
    notes: >-
      Her hands shake and she is too deaf to tune a bell, so she tells people that the trade is dead.
      She wants one more pour, and someone to leave the tools to. Shouts everything, including
      secrets. She can teach the casting, but only Research can recover Maud’s note.
    mind:
      disposition: 2
      patience: 2
      resistance: 1
      susceptible: Encouragement
      passions:
        - subject: Her grandmother, who cast Great Maud
          cue: Ask who cast Great Maud
          reply: “POURED HER IN A THUNDERSTORM, EIGHT MONTHS GONE WITH MY FATHER. NOT ONE BUBBLE.”
        - subject: Passing on the trade
          cue: Ask who is to have the tools after her
          reply: She looks you over like a doubtful ingot. “SHOW ME YOUR THUMBS. HM. I’VE SEEN WORSE.”
      provocations:
        - subject: Her shaking hands
          cue: Ask kindly whether her hands are up to the work
          reply: “THEY’RE STEADY ENOUGH TO OPEN THAT GATE FOR YOU.”
        - subject: Buying a bell from the city
          cue: Ask what a city foundry would charge for a bell
          reply: “GO ON, THEN. HANG A SAUCEPAN. IT’LL BE HERE BY SPRING.”
      small_talk:
        - Ask whether the hen is a good layer
        - Ask why the foundry stands so far out of town
      won:
        - say: >-
            Hesper lifts the hen out of the crucible. “FOUR OF BRONZE, ONE OF CLAY, TWO OF DRY WOOD.
            I’LL SHOW YOU HOW. BUT YOU’LL HAVE TO FIND THE NOTE YOURSELVES. I HAVEN’T HEARD IT IN
            TEN YEARS.”
        - guidance: Town bell
        - unlock: clapper
        - points: 2
      lost:
        - say: “CAN’T HEAR YOU,” says Hesper, who could. “TRY TOMORROW.”

  - id: pim
    name: Pim
    role: Bell ringer, aged eleven
    description: All elbows, with a rope-hauler’s shoulders. She still comes to work every evening.
    place: belfry
    in_plain_sight: true
    modifier: 0
    health: 10
    languages: [Lowland]
    mind: {disposition: 4, patience: 3, resistance: 0, susceptible: Inspiration}
    notes: >-
      She wants her job back, and is the only person in town who never believed that the dragon took
      the bell. Begins most sentences with “Actually.” Use her to nudge a stuck table, and as a
      friend with whom to talk over a question.

  - id: dowager
    name: The Dowager
    role: Dragon
    description: >-
      Ninety feet of tarnished copper, arranged with great dignity. Her eyes are like pearls. She
      addresses a spot slightly to the left of whoever is speaking.
    place: hall
    modifier: 11
    health: 80
    items: [Dragonfire, Talons, {ware: Old scales, slot: worn}]
    harvest: Dragon
    languages: [Old Imperial, Lowland]
    notes: >-
      She sees light and dark, and nothing else. She believes that she has been burning gorse, and is
      horrified to learn otherwise, though it comes out as a remark about careless building. She
      wants to know what she did to offend Maud. Says “one” for “I.” It takes three steps to win her:
      both Passions, or one and a won roll. Each further try costs a day on the mountain.
    mind:
      disposition: 1
      patience: 2
      resistance: 4
      susceptible: Adulation
      passions:
        - subject: Maud, who used to call to her
          cue: Bring her news of Maud
          reply: “Ninety years, every evening, and then not a word. One went over all that one had said.” The smoke wavers. “She was *taken*? She was not tired of one?”
        - subject: The valley as she remembers it
          cue: Ask how the valley looked when she first came
          reply: “There was a field of flax, by the second bend. Such a blue. Is it still there? One has been too busy to look.”
      provocations:
        - subject: Pity, or the word “blind”
          cue: Say how sorry you are, and ask if she is quite well
          reply: “One sees *perfectly*,” she tells a stalagmite, and the cave grows a good deal warmer.
        - subject: The charge that she stole the bell
          cue: Offer to say no more about it if she returns the bell
          reply: “One has had emperors to dinner, in both senses, and has never been asked to turn out one’s pockets.”
      small_talk:
        - Ask whether the eels have been good this year
        - Mention that she appears on the town’s cheese
      won:
        - say: >-
            The great head comes down until it rests on the floor. “It is possible,” she says, “that
            the nights have been getting darker. One must eat, and so one must fly. But if someone
            were to make a noise, at the tower, any noise that was meant for one, then one might
            happen to go that way.”
        - unlock: clapper
        - prestige: company
        - points: 3
      lost:
        - say: “One is at home again tomorrow,” says the Dowager, and sighs. It is not a safe sigh to stand near.
        - harm: {dice: 1d6, damage: fire, source: a dragon’s sigh}

  - id: toll-taker
    name: Toll-taker
    description: A farmer with a flour sack for a mask and no eyebrows.
    stock: true
    modifier: -1
    health: 8
    items: [{ware: Club, name: Charred fence rail}]
    notes: At 0 Health they sit down and hold their heads. Nobody here wants to kill or die.
  - id: slinger
    name: Slinger
    description: Somebody’s grandmother, well up a willow, with an apron full of stones.
    stock: true
    modifier: 0
    health: 4
    items: [Sling]
  - id: reed-cutter
    name: Reed cutter
    description: Wrapped in wet felt, and wishing to be elsewhere.
    stock: true
    modifier: 0
    health: 10
    items: [Quarterstaff, Wet felt wraps]
  - id: boar
    name: Singed boar
    description: Bald down one side, and looking for whoever did it.
    stock: true
    modifier: 2
    health: 14
    items: [Tusks]
    harvest: Boar

fights:
  - id: toll-bridge
    name: The toll at Pennywhistle Bridge
    chokepoint: the crown of the bridge
    foes: [{who: toll-taker, count: 3}, {who: slinger, hidden: true, seen_if: {flag: saw-the-slinger}}]
    notes: |
      Open by setting all three on the best-armored hero. Their rolls are added together, so even
      poor fighters hurt, and the player learns to choose between rolling armor and letting it
      absorb. Then point out the remedies: a fighting retreat reaches the crown of the bridge, where
      they come one at a time, and friends on the same foe add their rolls too.

      If nobody wears better than a d4, have them come one to a hero instead.

      The slinger shoots once a round until someone spots her. She gives up when the three are down.
    won:
      - say: >-
          The sacks come off. They are the Farrows, the Tapps and old Mrs. Lumley: your three
          claimants. “It said *pending inspection*,” says Tam Farrow bitterly. You explain that you are
          the inspection. After a silence he offers you the whole takings of the toll, which is two
          lumps of melted kettle and an iron club that he found in the river. “Get us paid, and we’ll
          carry anything you like, anywhere.”
      - set: crossed
      - set: farmers
      - treasure: clapper
      - give: {ware: Bell bronze, quantity: 2}
      - prestige: company
      - points: 2
    lost:
      - say: >-
          They go through your papers, and there is an awful pause. These are your three claimants,
          and they have just beaten up their assessors. They wheel you to the inn on your own cart
          and run away, leaving an iron club that they found in the river, with a note tied to it:
          SORRY.
      - set: crossed
      - treasure: clapper
      - travel: sedgeby
      - points: 1
      - confide: Let a day or two pass in Mother Anwick’s care. The lost time is the price.
      - {when: {solo: true}, wait_until: 5}
      - when: {solo: true}
        say: >-
          You come round under a quilt, smelling of goose grease, with a day and a night gone. “Lie
          still, my ducks,” says somebody. “Mending takes days, and the moon won’t wait, but that’s
          no reason to bleed on the stairs.”
  - id: thicket
    name: The boar in the thicket
    foes: [{who: boar}]
    notes: It charges whoever is nearest. Harvest the carcass on Craft within eight hours.
    won: [{say: The boar runs out of grievances. There is good hide on the unsinged side.}]
    lost:
      - say: The reed cutters find you at dusk, and carry you to Mother Anwick on a gate.
      - travel: sedgeby
  - id: dragon-fight
    name: The Dowager, roused
    foes: [{who: dowager}]
    sweeps: true
    notes: |
      She cannot aim, so she burns everything. Each round, once the party has acted, have her attack
      everyone who still stands against her, one at a time. She never follows anyone who flees.

      Her scales halve cuts and thrusts, but not blunt blows. Wet felt wraps halve her fire. The
      party’s hope is to close in and roll together. Four heroes in felt should win. Two good
      fighters need the reed cutters too, and two poor ones have no chance. Tell them so.
    won:
      - set: slain
      - begin: the-quiet
    lost:
      - say: The fire stops. Something huge picks its way past you, feeling for the edge with one foot.
      - {when: {flag: night}, end: true}
      - when: {none: [{flag: night}]}
        do:
          - say: A goatherd brings what is left of the assessment down to Mother Anwick.
          - travel: sedgeby
          - wait_until: 5  # Losing is no shortcut down the mountain.
  - id: the-muster
    name: The reed cutters turn out
    foes: [{who: reed-cutter, count: 2, allied: true}]
    notes: They join the last fight if the reeve has been won over. You play them.
