# On offer in any adventure that brings no heroes of its own.
people:
  - id: hero-brannoch
    name: Brannoch Tull
    role: Caravan guard
    description: Twenty years of walking beside other people’s wagons. He counts exits before he sits down.
    hero: true
    stats: {might: 3, finesse: 1, intellect: -1, perception: 1, charisma: -1}
    skills: {polearms: 4, athletics: 1, intimidation: 1, brawling: 0, running: 0, medicine: 0, perceiving: 0}
    health: 30
    stamina: 20
    languages: [Lowland]
    purse: {silver: 6, copper: 12}
    items:
      - Billhook
      - Dagger
      - Boiled leather
      - Quilted coat
      - Rucksack
      - Waterskin
      - Rope
      - Healing salve
      - {ware: Modest ration, quantity: 4}
  - id: hero-isaude
    name: Isaude Marrable
    role: Disbarred advocate
    description: She won a case that she was paid to lose, and has been traveling for her health ever since.
    hero: true
    stats: {might: -2, finesse: 1, intellect: 1, perception: 0, charisma: 3}
    skills: {elucidation: 2, charm: 2, appeal: 1, insight: 1, negotiation: 0, swords: 1, deception: -2, encouragement: 0, adulation: 0}
    health: 25
    stamina: 20
    languages: [Lowland, Fellspeech]
    purse: {gold: 1, silver: 8}
    items:
      - Arming sword
      - Quilted coat
      - Satchel
      - Notebook
      - Fine outfit
      - Bracing tonic
      - {ware: Modest ration, quantity: 2}
  - id: hero-odo
    name: Odo Quillfeather
    role: Wandering copyist
    description: He has copied four hundred books and believes about a third of them. The jackdaw came with the last one.
    hero: true
    stats: {might: -1, finesse: 0, intellect: 3, perception: 2, charisma: -1}
    skills: {research: 3, archery: 2, medicine: 1, insight: 1, searching: 0, inspiration: 1, knives: 0, dodging: 0}
    health: 22
    stamina: 20
    languages: [Lowland, Old Imperial]
    purse: {silver: 9}
    animal: {name: Erratum, kind: jackdaw, trait: Keen nose, bond: -1}
    items:
      - Hunting bow
      - Hunting knife
      - Hide jerkin
      - Hip quiver
      - {ware: Arrow, quantity: 12}
      - Rucksack
      - Bundle of books
      - Lantern
      - Notebook
      - {ware: Healing salve, quantity: 2}
  - id: hero-wren
    name: Wren Askew
    role: Journeyman tinker
    description: She can mend anything, and will tell you whose fault it was that it broke.
    hero: true
    stats: {might: 1, finesse: 2, intellect: 0, perception: 0, charisma: 0}
    skills: {smithing: 3, leatherwork: 2, hafted: 2, woodwork: 1, brewing: 0, foraging: 0, negotiation: 0}
    health: 26
    stamina: 24
    languages: [Fellspeech, Lowland]
    purse: {gold: 1, silver: 2, copper: 5}
    items:
      - Mace
      - Hatchet
      - Boiled leather
      - Bandolier
      - Rucksack
      - Tinderbox
      - {ware: Iron ingot, quantity: 2}
      - {ware: Leather, quantity: 2}
      - {ware: Salt, quantity: 2}
