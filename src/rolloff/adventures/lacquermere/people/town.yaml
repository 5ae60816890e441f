people:
  - id: headman
    name: Headman
    aliases: [Lacquermere's Headman]
    role: Overseer of the snail harvest
    description: >-
      A thick, gray man with a tally stick, who has got this town up before dawn for thirty years.
      He answers questions about snails fully. He stands with his back to the crags, wherever that
      puts the sun.
    skills: {archery: d6, flute: d6, gambling: d6, horsemanship: d6, poetry: d6, prowess: d6}
    place: lacquerwell
    in_plain_sight: true
    station: other
    notes: >-
      He knows that the monks are hiding something. He also remembers the sound from the holes in
      the crags, so he keeps quiet and keeps the harvest moving. He will help against the Hand, at
      the risk of his life.

  - id: teahouse-proprietor
    name: Teahouse Proprietor
    aliases: [Proprietor, Loan Shark]
    role: Host and moneylender
    excuse: His large men would like to see you try (house rule).
    description: >-
      Small, clean and sympathetic. He remembers how you take your tea, and the names of your
      children, and what day it is. He hates to see anyone go short.
    skills: {acuity: d8, gambling: d10, prowess: d6}
    place: teahouse
    in_plain_sight: true
    station: other
    notes: >-
      The loan shark. Several late payers have vanished over the years. **House rule:** his dice.

  - id: hanger-on
    name: Hanger-on
    plural: Hangers-on
    stock: true
    description: Drinks the house's tea for free, and knows where the ground is soft.
    skills: {prowess: d6}
    station: other
    tags: [hanger-on]
    counted_in: [hangers-on-left]
    notes: "The loan shark keeps 3d6. **House rule:** their dice."

  - id: sepsizer
    name: Sepsizer
    aliases: [Bog Beast]
    role: The thing under the bog
    description: >-
      A black shell, a hundred pale legs, and long spines that run out through the mud farther than
      you can shout. Its eyes are clear and blue. It has never seen a person before, only felt them
      walking.
    skills: {prophecy: d8}
    place: stump-cave
    in_plain_sight: true
    enemy: true
    station: other
    traits: [erupts, refuses_writs]
    notes: >-
      It boils the bog to guard the herbs that it lives on, and is helpless in its own lair. **House
      rule:** its Prophecy, without which nobody could talk to it.

  - id: night-militiaman
    name: Night Militiaman
    plural: Night Militia
    stock: true
    description: Somebody who sold you breakfast, with soot on his face and a pole in his hands.
    enemy: true
    station: other
    notes: "**House rule:** at Sentiment 0 or less, 2d6 of them come by night with d4 Hands."

  - id: mule-driver
    name: Mule Driver
    role: Guest at the inn
    description: >-
      A raw-boned woman with a bandaged ear. Her brother was hired to guide the foreign caravan as
      far as the coast. She has come to collect his mules, and there are no mules.
    tags: [visitor]
    place: caravansary
    in_plain_sight: true
    notes: "**House rule:** one side of the quarrel at the inn."

  - id: oil-merchant
    name: Oil Merchant
    role: Guest at the inn
    description: >-
      A stout man who sells lamp oil, in the one town where that is taken as a threat. He has not
      made a sale or slept properly in nine days.
    tags: [visitor]
    place: caravansary
    in_plain_sight: true
    notes: "**House rule:** the other side of the quarrel at the inn."

  - id: muleteers-cousin
    name: Mule Driver's Cousin
    role: Guest at the inn
    description: >-
      Sixteen, large, and brought along to carry things. He has been told to keep his temper, and is
      holding it in both fists.
    tags: [visitor, child]
    place: caravansary
    in_plain_sight: true
    notes: "**House rule:** a bystander to the quarrel at the inn, who will not stay one."

  - id: merchants-porter
    name: Oil Merchant's Porter
    role: Guest at the inn
    description: >-
      A silent man with a dent in each shoulder from the yoke. He is owed two months' pay, and so
      takes a close interest in his master's health.
    tags: [visitor]
    place: caravansary
    in_plain_sight: true
    notes: "**House rule:** a bystander to the quarrel at the inn, who will not stay one."
