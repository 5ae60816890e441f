people:
  - id: special-advisor
    name: Special Advisor
    plural: Special Advisors
    stock: true
    description: >-
      A nun of the Lowland Path, poet and oracle, with an inkstone on her saddle. Within a week of
      her coming, children are skipping rope to the Citadel's point of view.
    skills: {acuity: d8, archery: d8, horsemanship: d8, poetry: d12, prophecy: d6, prowess: d6}
    gifts: >-
      Once a week, her poems or her lawspeaking raise Sentiment by 1 if she wins Poetry against d6.
    station: other
    temptation: {corrupt: 0, disloyal: 0}
    traits: [lawspeaker, steadfast]
    notes: >-
      **Ruling:** the weekly limit, which she shares with the Censors, and its die.

  - id: unraveller
    name: The Unraveller
    role: Templar of the Nomad Team
    description: >-
      A mild, gray rider with seven knots in his belt and seven teeth on a cord, none of them from
      the same kind of animal. The beak on the end of his lance is breathing.
    skills: {acuity: d10, alchemy: d6, archery: d12, fetches_and_fetishes: d8, horsemanship: d12,
             poetry: d8, prophecy: d4, prowess: d12}
    armor: 1/4
    station: other
    temptation: {corrupt: 0, disloyal: 0}
    traits: [steadfast]
    tags: [nomad]
    notes: >-
      He boarded a storm hag's cloud from a summit and severed the lightning by which she kept her
      monsters alive. A hag's madness later made him kill his seven sons. He has slain one horror
      for each, and does not count on surviving another. **Ruling:** his lance is an ordinary weapon
      in play.

  - id: burier-of-reagents
    name: The Burier of Reagents
    role: Templar of the Nomad Team
    description: >-
      He creaks like a ship in his cedar armor, and sniffs every cup before anyone drinks. His bow
      is asleep around his shoulders. The furrow that follows him is made by his sword.
    skills: {acuity: d12, alchemy: d10, archery: d12, fetches_and_fetishes: d8, flute: d8,
             horsemanship: d8, poetry: d6, prowess: d12}
    armor: 1/2
    gifts: His own greatbow can be shot only on foot.
    station: other
    temptation: {corrupt: 0, disloyal: 0}
    traits: [steadfast, shoots_on_foot]
    tags: [nomad]
    notes: |
      He cleansed a swamp that supplied the poisoners of a whole country, and wears the last of its
      sepsiswood. **Ruling:** with an ordinary bow he has Horse Archery d8. The sword's weight has
      no effect in play.

  - id: medusa-seducer
    name: The Medusa Seducer
    role: Templar of the Nomad Team
    description: >-
      A graceful man who shaves without a mirror and listens with his eyes shut. He has an
      understanding with someone in the Gardens of Hanging. He will wait for you at the top of the
      cellar steps.
    skills: {acuity: d10, alchemy: d8, archery: d10, fetches_and_fetishes: d12, flute: d8,
             horsemanship: d10, impersonation: d10, poetry: d10, prophecy: d6, prowess: d12}
    gifts: Sworn never to go underground. His dirk, the Chisel, turns entities to stone.
    station: other
    temptation: {corrupt: 0, disloyal: 0}
    traits: [steadfast, petrifies, stays_above_ground]
    tags: [nomad]
    notes: |
      So long as he stays above ground, the entity he loves harms no man. They meet every few years,
      and the Realm of White and Gold has not objected. An onyx scalesphinx that hoped to replace
      her is dead.

      **Ruling:** he will not enter the Hall of Hands, the Stump Cave, the Dry Chasm or the Inner
      Sanctum.

  - id: deboner
    name: The One who Debones Kings
    aliases: [Deboner]
    role: Templar of the Nomad Team
    description: >-
      Short, frostbitten and friendly, in a sealskin cap. He hums on entering any room, one low
      note, and afterward glances at a particular floorboard. There is a country in the north whose
      government he chose.
    skills: {acuity: d12, alchemy: d8, archery: d10, fetches_and_fetishes: d10, flute: d8,
             gambling: d10, horsemanship: d10, impersonation: d10, poetry: d10, prophecy: d6,
             prowess: d10}
    gifts: By humming, he learns the plan of a building and finds hidden spaces next to him.
    station: other
    temptation: {corrupt: 0, disloyal: 0}
    traits: [steadfast, hums]
    tags: [nomad]
    notes: |
      He toppled a king of the iceberg steppes with an army of whalers and sealers, and enthroned a
      Permanent One. On the way he was held in the Prison of the Thousand-Mount Nexus, learned the
      hum from a sage there, and left by a fifth-story drop, on top of the warden.

      **Ruling:** the hum reveals adjacent spaces only. It finds the passages in the Blind Alleys
      and the Weaver's false panel.
