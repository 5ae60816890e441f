people:
  - id: abbot
    name: Abbot
    aliases: [Abbott]
    role: Master of the Inner Orchard
    excuse: He governs here in the Citadel's name, and has a letter to say so (house rule).
    description: >-
      A tall, worn man with an archer's shoulders, who keeps a chart of the pirate coast where
      another would hang a scripture. He pours your tea himself. He asks after the war as one asks
      after a rival's child.
    skills: {acuity: d10, alchemy: d8, archery: d12, fetches_and_fetishes: d20, flute: d8,
             impersonation: d8, poetry: d10, prophecy: d8, prowess: d12}
    place: monastery
    station: other
    temptation: {disloyal: 1, serves: [the monks]}
    notes: |
      Long before the Poison War he wanted the pirates destroyed, and the scattered monasteries
      could not do it. He went to the Dry Chasm for a blessing and came back with a source of
      income. When it had killed his friends, he gambled his sanity on Prophecy to find a host that
      would last. Only the crusade, still unlaunched, could make it all forgivable.

      Sooner than let the umbraliths keep him from it, he will leave his Substrate Disruptor playing
      in the doorway and quit the province. If he falls, his monks try to give him the Coin of the
      Junction. **House rule:** no Writ makes him Loyal, and once he has doubts about the party he
      cannot be lulled.

  - id: wandering-mercenary
    name: Wandering Mercenary
    true_name: Monastic Champion
    role: Sword for hire
    description: >-
      More scar than face, and an easy grin in the middle of it. He is splitting thrown plums in the
      yard for his own amusement. He does not chat with peasants, and he doubts that you could
      afford him.
    skills: {acuity: d10, alchemy: d6, archery: d10, fetches_and_fetishes: d8, flute: d8,
             gambling: d8, horsemanship: d10, impersonation: d12, poetry: d8, prowess: d10}
    cover: {acuity: d8, archery: d10, gambling: d8, horsemanship: d10, prowess: d10}
    armor: 1/4
    place: caravansary
    traits: [secret_enemy]
    in_plain_sight: true
    station: other
    temptation: {disloyal: 1, serves: [the monks]}
    notes: |
      The Abbot's best pupil. He never volunteers; he just keeps turning up, being excellent, until
      someone thinks of a Writ. He snubs the locals because they knew him as a novice, and the scars
      do not disguise his voice.

      In the retinue he reports to the monks every night. He means to take his Battle Psychosis
      Cataplasm (Prowess d12+2) and strike by surprise. **Ruling:** he does so as stage 3 opens, or
      at the manor fire.

  - id: monk
    name: Monk of the Inner Orchard
    plural: Monks of the Inner Orchard
    stock: true
    description: A black robe edged in green, a three-bladed spear, and no small talk.
    skills: {acuity: d6, alchemy: d6, archery: d6, horsemanship: d6, prowess: d8}
    conditional:
      - {skill: acuity, die: d8, when: in the rock}
    station: other
    temptation: {serves: [the monks]}
    tags: [monk]
    counted_in: [promenade-monks, gathering-monks, sanctum-monks]
    notes: >-
      Any of them gives up the secret of the lacquer under Interrogation. **Ruling:** one who is
      killed or taken anywhere is one fewer in the assault.

  - id: crag-watcher
    name: Crag Watcher
    plural: Crag Watchers
    stock: true
    description: A monk who has fasted until he fits the hole.
    skills: {acuity: d8, alchemy: d6, archery: d6, horsemanship: d6, prowess: d8}
    station: other
    temptation: {serves: [the monks]}
    tags: [monk]
    counted_in: [promenade-monks, gathering-monks, sanctum-monks]
    notes: >-
      **House rule:** a monk's dice, with Acuity d8.

  - id: aligned-townsman
    name: Aligned Townsman
    plural: Aligned Townsmen
    stock: true
    description: Holds a borrowed spear, and is more afraid of what is behind him.
    enemy: true
    station: other
    counted_in: [promenade-townsmen]
    notes: In stage 1, 3d4 of them stand with the monks.

  - id: brazier-madman
    name: Brazier Madman
    plural: Brazier Madmen
    stock: true
    description: Smoke pours from his chest, and he knows what you had for breakfast.
    skills: {acuity: d6, alchemy: d6, archery: d6, horsemanship: d6, prowess: d8}
    enemy: true
    station: other
    counted_in: [gathering-madmen]
    notes: >-
      A brother whose mind broke while scrying on the party. **House rule:** he has a monk's dice
      and no bow, and makes for the largest crowd.

  - id: shadow-host
    name: Shadow-host
    plural: Shadow-hosts
    aliases: [Umbralith-bearing Bretheren]
    stock: true
    description: A monk on his side, shining wet, with something angular propping his jaws apart.
    skills: {prophecy: d8}
    conditions:
      - {name: Helpless, effect: helpless}
    enemy: true
    station: other
    counted_in: [sanctum-hosts]
    notes: |
      Brothers who gave their own bodies before there was a godbeast, and are slowly dying of it.
      Some would bleed out if the parasite were pulled. Each day one of them enters the Realm of
      White and Gold and spies on the Censors through the very channels that the Citadel uses.

      **House rule:** their Prophecy. **Ruling:** none dies of it during the adventure.

  - id: novice-host
    name: Novice Shadow-host
    stock: true
    skills: {prophecy: d4}
    enemy: true
    station: other
    notes: "**House rule:** does the daily scrying if you have switched its die to d4."

  - id: elder-host
    name: Elder Shadow-host
    stock: true
    skills: {prophecy: d12}
    enemy: true
    station: other
    notes: "**House rule:** does the daily scrying if you have switched its die to d12."

  - id: umbralith
    name: Umbralith
    plural: Umbraliths
    aliases: [Pyrocoli furiosis, Alkaliphilic Umbralith]
    stock: true
    description: >-
      A piece of darkness folded to sharp edges, which unfolds into a length of hooked gut.
    skills: {acuity: d8, alchemy: d12, archery: d8, flute: d8, prophecy: d8}
    gifts: Its Archery is a spurt of burning lacquer, and its Flute a thin piping.
    enemy: true
    station: other
    traits: [entity, parasite]
    notes: >-
      It lives in a wound, sweats lacquer, and leaps for a new host when it must. **Ruling:**
      Prowess is the usual d4.

  - id: godbeast
    name: Godbeast
    aliases: [Forest Father, Forest Demigod]
    role: Demigod of the forest
    description: >-
      Twenty legs, fifty fangs, and a white coat that once brushed the treetops. Everything in these
      woods used to know where it was at all times. Even now, lying down, it makes you want to keep
      very still.
    skills: {acuity: d12, fetches_and_fetishes: d20, poetry: d12, prophecy: d20, prowess: d20}
    gifts: Its Poetry is spoken only.
    place: inner-sanctum
    in_plain_sight: true
    station: other
    traits: [entity, safe_prophecy, refuses_writs]
    temptation: {corrupt: 0, disloyal: 0}
    notes: >-
      Blind to umbraliths as all Prophecy is, it walked onto a lacquered pit, and the monks threw
      infected brothers in after it. One parasite has taken the place of its tongue, so it says only
      what they allow.
