people:
  - id: independent-courtesan
    name: Independent Courtesan
    role: Practitioner of the otherworldly arts
    description: >-
      She belongs to no house and travels with eleven boxes. Her dances are addressed to a part of
      the room where nobody is sitting, and the candles there lean in to watch.
    skills: {acuity: d8, alchemy: d6, fetches_and_fetishes: d10, flute: d8, horsemanship: d6,
             impersonation: d10, poetry: d8, prophecy: d4}
    tags: [visitor]

  - id: agitator
    name: Agitator
    role: Samesoulist
    description: >-
      He holds that there is only one soul, and that everybody is taking turns with it. It follows
      that you have already agreed with him, and that your dinner is his.
    skills: {impersonation: d8, poetry: d6}
    tags: [visitor]

  - id: prophet
    name: Prophet
    role: Haruspicist
    description: >-
      Her sleeves are tied back and her small knife is very clean. She reads the future in entrails,
      and has been barred from the kitchen for upsetting the cook about next winter.
    skills: {acuity: d6, alchemy: d6, fetches_and_fetishes: d6, flute: d6, impersonation: d6,
             poetry: d6, prophecy: d6}
    tags: [visitor]

  - id: desert-tribesman
    name: Exiled Desert Tribesman
    role: Rider far from home
    description: >-
      He stands in the yard and watches water fall off the trees onto the ground, where nobody
      collects it. He may not say the name of his people until they send for him.
    skills: {acuity: d8, archery: d8, fetches_and_fetishes: d6, flute: d6, horsemanship: d10,
             poetry: d8, prowess: d8}
    tags: [visitor]
    temptation: {disloyal: 1}
    notes: A foreigner, and so Disloyal under a Writ.

  - id: caravaneer
    name: Caravaneer
    role: Master of six carts
    description: >-
      She can do a little of everything, having at some time buried whoever used to do it. She was
      to have left with the foreigners, but a mule went lame. The mule now eats first.
    skills: {acuity: d6, archery: d6, flute: d6, gambling: d6, horsemanship: d6, impersonation: d6,
             prowess: d6}
    tags: [visitor]

  - id: deserter
    name: Deserter
    role: Late of the Poison River Library Guards
    description: >-
      There is a darker patch on his coat where the badge was. He still cannot raise his voice, and
      flinches when anyone folds a page. He had heard that people here were friendly.
    skills: {alchemy: d6, archery: d10, fetches_and_fetishes: d10, flute: d6, impersonation: d6,
             prophecy: d4}
    tags: [visitor]
    temptation: {disloyal: 1}
    notes: A foreigner, and so Disloyal under a Writ.

  - id: manbuyer
    name: Manbuyer
    role: Slave trader, between markets
    description: >-
      A pleasant, well-shod man whose saddlebags clink. When you speak he watches your teeth. He has
      no business in Lacquermere, and the benches on either side of him stay empty.
    skills: {acuity: d8, alchemy: d6, archery: d6, gambling: d8, horsemanship: d6, prowess: d8}
    tags: [visitor]
    notes: He is only passing through. The monks do not deal in slaves.

  - id: mendicant
    name: Mendicant of the Silver Caverns
    role: Blind beggar monk
    description: >-
      He left his sight underground, and speaks of it as a fair price. From the ring of a coin in
      his bowl he can tell the mint, the year, and how much you minded.
    skills: {acuity: d10, archery: 0, fetches_and_fetishes: d8, flute: d8, poetry: d8, prophecy: d6}
    gifts: Blind, and misses nothing.
    tags: [visitor]
    notes: "**Ruling:** he cannot shoot."

  - id: imperial-ethnologist
    name: Imperial Ethnologist
    role: Scholar from abroad
    description: >-
      She wears local dress, perfectly, in the fashion of sixty years ago. Whatever you do, she asks
      if it is customary. You are going to be chapter nine.
    skills: {horsemanship: d8, impersonation: d8, poetry: d8}
    tags: [visitor]
    temptation: {disloyal: 1}
    notes: A foreigner, and so Disloyal under a Writ.

  - id: florist
    name: Wandering Florist
    true_name: Salt Smuggler
    role: Seller of potted flowers
    description: >-
      A cheerful, weathered man with a good horse and two panniers of chrysanthemums. He talks to
      them on the road, and apologizes for how they look after the journey.
    skills: {acuity: d8, gambling: d8, horsemanship: d10, impersonation: d8, prowess: d6}
    cover: {acuity: d6, gambling: d6, horsemanship: d8, prowess: d6}
    tags: [visitor]
    notes: Under an inch of soil the pots are full of untaxed salt. The flowers keep dying.

  - id: medicine-man
    name: Medicine Man
    true_name: Charlatan
    aliases: [Shrine Maiden Initiator]
    role: Traveler among the hill shrines
    description: >-
      Antlers, bells and a beautiful speaking voice. He offers the protection of spirits older than
      the mountains, and leaves the size of the offering entirely to you.
    skills: {alchemy: d6, fetches_and_fetishes: d6, flute: d6, gambling: d8, impersonation: d10,
             prowess: d6}
    cover: {alchemy: d6, fetches_and_fetishes: d6, flute: d6, prowess: d6}
    tags: [visitor]
    notes: He sells sham rites to remote shrines.

  - id: drifter
    name: Drifter
    aliases: [Wandering John]
    role: Man of no address
    description: >-
      He won his horse at dice and expects to lose it the same way. He came to Lacquermere because
      the road sloped in this direction.
    skills: {gambling: d6, horsemanship: d6}
    tags: [visitor]

  - id: paper-seller
    name: Paper Seller
    true_name: Undercover Pamphleteer
    role: Stationer on the road
    description: >-
      A brisk young woman under an oilcloth pack taller than she is. She has kept it dry through
      three provinces, and regards the trees of Lacquermere as a personal enemy.
    skills: {acuity: d6, impersonation: d8, poetry: d8}
    cover: {acuity: d6, poetry: d6}
    tags: [visitor]
    notes: Every tenth sheet is printed, and calls for a republic of tenant farmers.

  - id: unemployed-bodyguard
    name: Unemployed Bodyguard
    role: Swordswoman between masters
    description: >-
      Her last employer died in bed at ninety, and she still goes over what she might have done
      differently. She has taken the seat facing the door and, absently, tasted your soup.
    skills: {acuity: d8, archery: d6, flute: d8, gambling: d8, horsemanship: d6, impersonation: d6,
             poetry: d8, prowess: d10}
    tags: [visitor]

  - id: lettucemonger
    name: Lettucemonger
    role: Seller of lettuces
    description: >-
      He brought four hundred lettuces to the snail capital of the south coast, and left them in the
      yard overnight. He is sitting quietly for now.
    tags: [visitor]

  - id: lost-diplomat
    name: Lost Diplomat
    role: Envoy to somewhere else
    description: >-
      He carries sealed greetings to a court that nobody here has heard of. His sash is mildewed and
      his manners are intact. He fears that the war he was sent to prevent may be over.
    skills: {acuity: d6, alchemy: d6, archery: d6, fetches_and_fetishes: d6, flute: d6,
             gambling: d6, horsemanship: d8, impersonation: d10, poetry: d8}
    tags: [visitor]
    temptation: {disloyal: 1}
    notes: A foreigner, and so Disloyal under a Writ.

  - id: coifshearer
    name: Coifshearer
    role: Traveling barber
    description: >-
      She agrees warmly with whoever is in the chair. Afterward she sweeps up every hair and burns
      it in front of you, so that there can be no misunderstanding.
    skills: {impersonation: d6}
    tags: [visitor]

  - id: penitent-pirate
    name: Penitent Pirate
    role: Pilgrim from the coast
    description: >-
      He is walking inland with an anchor stone around his neck, and means to stop when he no longer
      hears the sea. He will tell you what he did. He tells it rather well.
    skills: {acuity: d6, archery: d6, gambling: d6, impersonation: d6, prowess: d6}
    tags: [visitor]
    temptation: {together: 4}
    notes: One time in four the penitence is an act, and he is both Corrupt and Disloyal.

  - id: exiled-noblewoman
    name: Exiled Noblewoman
    true_name: Ceramic Revenant
    aliases: [Noblewoman Exiled from Tower of Sea Glass]
    role: Lady of the Tower of Sea Glass
    description: >-
      Gloved, veiled and very upright, she has lost everything but her bearing. She thanks the
      potboy as though conferring a province. Her voice is lovely, and she never mentions home.
    skills: {acuity: d12, alchemy: d8, fetches_and_fetishes: d12, flute: d12, horsemanship: 0,
             impersonation: d10, poetry: d10, prophecy: d10}
    cover: {acuity: d8, alchemy: d6, fetches_and_fetishes: d6, flute: d10, horsemanship: 0,
            impersonation: d6, poetry: d10, prophecy: d6}
    tags: [visitor]
    temptation: {disloyal: 1}
    traits: [entity, safe_prophecy]
    notes: |
      An entity: a hollow figure of the thinnest porcelain, hard and freezing to the touch. She is
      Disloyal under a Writ, and may lie about her visions. No horse will carry her, and she can
      sound a flute's notes without one.

      A lost Prophecy does not madden her, but closes that subject to her for a while. **Ruling:**
      seven days.

  - id: comb-peddler
    name: Comb Peddler
    true_name: Master Thief
    role: Seller of small necessities
    description: >-
      A neat little man with a tray of combs, pins and buttons, and a cold in the head. He has
      noticed that your cuff is coming loose, and has just the thing.
    skills: {acuity: d10, alchemy: d8, archery: d8, fetches_and_fetishes: d12, gambling: d10,
             horsemanship: d8, impersonation: d10, prowess: d10}
    cover: {acuity: d8, gambling: d6, horsemanship: d6, prowess: d6}
    tags: [visitor]
    temptation: {corrupt: 1}
    notes: Always Corrupt. No lock or ward in town would delay him long.
