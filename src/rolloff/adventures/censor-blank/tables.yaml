tables:
  - id: townsfolk
    name: Local People
    use: townsfolk
    die: d4
    rows:
      - {person: commoner}
      - {person: fisher}
      - {person: carter}
      - {person: smith}

  - id: concentrations
    name: Regional Concentrations
    use: concentrations
    die: d6
    rows:
      - {person: hunter, count: 3d6, place: hunters-camp}
      - {person: miner, count: 3d6, place: mine}
      - {person: lumberjack, count: 3d6, place: lodge}
      - {person: troubadour, count: 3d6, place: pavilion}
      - {person: filibuster, count: 3d6, place: fort}
      - {person: caravan-guard, count: 3d6, place: guarded-caravan}
