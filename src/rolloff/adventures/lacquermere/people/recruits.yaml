people:
  - id: hunter
    name: Hunter
    plural: Hunters
    stock: true
    description: Stands downwind of you out of habit.
    skills: {acuity: d6, archery: d6}

  - id: miner
    name: Miner
    plural: Miners
    stock: true
    description: Squints at the sky as at a roof that nobody has propped.
    skills: {gambling: d6, prowess: d6}

  - id: lumberjack
    name: Lumberjack
    plural: Lumberjacks
    stock: true
    description: Looks at anything tall and knows which way it would fall.
    skills: {prowess: d8}

  - id: troubadour
    name: Troubadour
    plural: Troubadours
    stock: true
    description: Has died four hundred times, twice to applause.
    skills: {flute: d6, impersonation: d6}

  - id: filibuster
    name: Filibuster
    plural: Filibusters
    stock: true
    description: Has a bow, a blanket and a plan for the province.
    skills: {archery: d6, prowess: d6}
    aliases: [Sympathetic Rebel]

  - id: caravan-guard
    name: Caravan Guard
    plural: Caravan Guards
    stock: true
    description: Can sleep in the saddle with one eye on the ditch.
    skills: {horsemanship: d6, prowess: d6}
