people:
  - id: snail-picker
    name: Snail-picker
    plural: Snail-pickers
    stock: true
    description: Wet to the knees, and crunches slightly when walking.
    aliases: [Townsman of Lacquermere]
    notes: The usual inhabitant of Lacquermere.

  - id: mushroomknower
    name: Mushroomknower
    plural: Mushroomknowers
    stock: true
    description: Has eaten a little of everything, and been several people as a result.
    skills: {alchemy: d6, impersonation: d6}

  - id: moondrinker
    name: Moondrinker
    plural: Moondrinkers
    stock: true
    description: Leaves a bowl on the roof all night, and wakes knowing who will call.
    skills: {prophecy: d4}

  - id: wheelwright
    name: Wheelwright
    plural: Wheelwrights
    stock: true
    description: Can tell whose cart is coming, and what it owes, by the squeak.
    skills: {prowess: d6}

  - id: bogcreeper
    name: Bogcreeper
    plural: Bogcreepers
    stock: true
    description: Tests every floor with one toe before trusting it.
    skills: {acuity: d6, archery: d6}
    tags: [bogcreeper]
    notes: >-
      **House rule:** in the retinue, can guide the party through the Lowland Bog.

  - id: crier
    name: Crier
    plural: Criers
    stock: true
    description: Gives the news in the voices of those concerned.
    skills: {impersonation: d6, poetry: d6}

  - id: midwife
    name: Midwife
    plural: Midwives
    stock: true
    description: Has held half the town upside down, and is not impressed by it.
    skills: {alchemy: d6}

  - id: escrowman
    name: Escrowman
    plural: Escrowmen
    stock: true
    description: Sleeps on other people's money, lightly, with a club.
    skills: {acuity: d6, poetry: d6, prowess: d6}

  - id: groom
    name: Groom
    plural: Grooms
    stock: true
    description: Knows one tune for each horse, and none for people.
    skills: {flute: d6, horsemanship: d6}

  - id: framer
    name: Framer
    plural: Framers
    stock: true
    description: Has built the same house three times, thanks to the fires.
    skills: {prowess: d6}

  - id: millet-wine-drinkard
    name: Millet Wine Drinkard
    plural: Millet Wine Drinkards
    stock: true
    description: Weeps at funerals a week or so before they happen.
    skills: {gambling: d8, poetry: d8, prophecy: d6}

  - id: grove-piper
    name: Grove Piper
    plural: Grove Pipers
    stock: true
    description: Is paid to play to the trees, and takes their silence as criticism.
    skills: {flute: d8}

  - id: kennelkeeper
    name: Kennelkeeper
    plural: Kennelkeepers
    stock: true
    description: Can bark as any dog in town, and starts arguments among them.
    skills: {impersonation: d6}

  - id: keenman
    name: Keenman
    plural: Keenmen
    stock: true
    description: Wails for the dead until they take the hint.
    skills: {fetches_and_fetishes: d6}

  - id: rivery-fishwife
    name: Rivery Fishwife
    plural: Rivery Fishwives
    stock: true
    description: Will go double or nothing on any eel in the tub.
    skills: {flute: d6, gambling: d6}

  - id: aged-lawsage
    name: Aged Lawsage
    plural: Aged Lawsages
    stock: true
    description: Has the whole law by heart, and must begin from the first verse.
    skills: {poetry: d8}
    notes: "**House rule:** would know the wandering mercenary by his voice."

  - id: militia-marshal
    name: Militia Marshal
    plural: Militia Marshals
    stock: true
    description: Owns the town's helmet, and a voice that suggests an army.
    skills: {archery: d6, impersonation: d6, prowess: d6}

  - id: branchcat-shepherd
    name: Branchcat Shepherd
    plural: Branchcat Shepherds
    stock: true
    description: Walks everywhere looking up, followed by a rustling.
    skills: {acuity: d6, flute: d6}

  - id: acorn-grinder
    name: Acorn Grinder
    plural: Acorn Grinders
    stock: true
    description: Can hear a weevil through the shell, and a whisper through a wall.
    skills: {acuity: d6}

  - id: sprogfinder
    name: Sprogfinder
    plural: Sprogfinders
    stock: true
    description: Brings back lost children, usually the right ones.
    skills: {acuity: d8}

  - id: frogboiler
    name: Frogboiler
    plural: Frogboilers
    stock: true
    description: Notices small changes in the temperature of a room.
    skills: {acuity: d6}
