people:
  - id: weaver
    name: Weaver of Trembling Filaments
    role: Leader of the Hand
    description: >-
      Years over the retort have left very little of him. He rustles when he moves, his eyes are red
      from lid to lid, and his belts of vials seem to be holding him down. He speaks gently, in
      finished sentences.
    skills: {acuity: d12, alchemy: d12, archery: d12, fetches_and_fetishes: d10, flute: d8,
             horsemanship: d8, impersonation: d10, poetry: d10, prophecy: d4, prowess: d10}
    place: papered-house
    enemy: true
    station: other
    temptation: {disloyal: 1, serves: [the Hand]}
    notes: >-
      Alchemist, poet and organizer. He is at the Papered House, or in the hall if that is where the
      party comes. His poultice and his poison are among his items, and he uses both in battle.
      **House rule:** he knows where the lacquer comes from, though not how it is made.

  - id: hand
    name: Hand of the Trembling Filament
    plural: Hands
    stock: true
    description: Bandaged in black from crown to heel, and smelling faintly of a snuffed wick.
    skills: {acuity: d6, alchemy: d6, archery: d8, fetches_and_fetishes: d6, impersonation: d8,
             prowess: d8}
    conditional:
      - {skill: prowess, die: d10, when: climbing}
    enemy: true
    station: other
    temptation: {disloyal: 1, serves: [the Hand]}
    tags: [hand]
    counted_in: [hands-left]
    notes: >-
      By day they are anybody. Any of them gives up the meeting places and the leader under
      Interrogation. **House rule:** there are 2d6+4, counting the two drinkers, and they run at
      half strength.

  - id: gray-drinker
    name: Gray-haired Drinker
    true_name: Gray-haired Hand
    role: Regular at the inn
    description: >-
      A cooper, by his apron. He makes one cup last an hour, and turns it a quarter turn on the
      table before each remark, most of which begin, "In my day."
    skills: {acuity: d6, alchemy: d6, archery: d8, fetches_and_fetishes: d6, impersonation: d8,
             prowess: d8}
    cover: {acuity: d6, prowess: d6}
    place: caravansary
    traits: [secret_enemy]
    station: other
    temptation: {disloyal: 1, serves: [the Hand]}
    tags: [hand, drinker]
    counted_in: [hands-left]
    notes: >-
      A Hand, with Prowess d10 when climbing. He speaks for one faction. **House rule:** his would
      burn only what belongs to the monks, and thinks the caravan a disgrace.

  - id: young-drinker
    name: Young Drinker
    true_name: Young Hand
    role: Regular at the inn
    description: >-
      A roofer, by his knees. He drinks fast, jiggles one foot, and laughs a moment before the older
      man has finished speaking. He always pays for both.
    skills: {acuity: d6, alchemy: d6, archery: d8, fetches_and_fetishes: d6, impersonation: d8,
             prowess: d8}
    cover: {archery: d6, prowess: d6}
    place: caravansary
    traits: [secret_enemy]
    station: other
    temptation: {disloyal: 1, serves: [the Hand]}
    tags: [hand, drinker]
    counted_in: [hands-left]
    notes: >-
      A Hand, with Prowess d10 when climbing. He speaks for one faction. **House rule:** his laid
      the fibers in the caravan, and wants the inn next.
