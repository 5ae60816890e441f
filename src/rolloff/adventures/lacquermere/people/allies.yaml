people:
  - id: garden-maiden
    name: Garden Maiden
    aliases: [Grove Maiden]
    role: Keeper of the pear trees
    description: >-
      A young woman in pink, with a flute through her red sash, who knows each pear by sight. The
      calluses on her hands did not come from pruning.
    skills: {acuity: d8, alchemy: d8, archery: d8, fetches_and_fetishes: d6, flute: d8,
             horsemanship: d8, poetry: d6, prowess: d6}
    place: garden
    in_plain_sight: true
    tags: [ally]
    notes: |
      Once served with a Writ she would sooner come along than wait to be sent for. Like most who
      are drafted, she dreads missing a summons.

  - id: woad-hermit
    name: Woad Hermit
    role: Outcast of the bog's edge
    description: >-
      An old man in a knotted brown rag, with a blue circle painted around each eye. He says what he
      sees, straight away, to whoever it concerns. The town has asked him to do it from here.
    skills: {acuity: d6, alchemy: d8, archery: d6, fetches_and_fetishes: d8, prophecy: d8}
    place: bogs-edge
    in_plain_sight: true
    tags: [ally]
    notes: >-
      He is shunned for being right. He saw the Abbot go down the Dry Chasm with friends, and carry
      them out one at a time.

  - id: ghost-whisperer
    name: Ghost Whisperer
    role: Comforter of spirits
    description: >-
      Something happened to her once, and not all of her came back from it. She is pale, calm and
      attentive, and leaves gaps in the conversation for others whom you cannot hear.
    skills: {acuity: d6, flute: d6, impersonation: d6, poetry: d12, prophecy: d6}
    gifts: >-
      Makes Fetches and Fetishes with her Poetry. A spirit bound to one affects her only 1 time in
      4.
    place: house-on-the-hill
    in_plain_sight: true
    traits: [crafts_with_poetry, spirit_ward]
    tags: [ally]
    notes: >-
      Spirits, human or otherwise, grow quiet for her and take her side. **Ruling:** her d12 is for
      making fetishes; she detects them at d4. She is worth bringing to the Old Man's House and the
      Blind Alleys.

  - id: spiral-smoke
    name: Courtesan of the Spiral Smoke
    aliases: [Dealer]
    role: Dealer in rare drugs
    description: >-
      She clicks as she moves, from all the little cedar cases strung about her. Her face is
      scarred, her nails are green, and she has priced you before you sit down. The first pipe is
      very reasonable.
    skills: {acuity: d8, alchemy: d10, archery: d6, fetches_and_fetishes: d6, flute: d8,
             gambling: d8, horsemanship: d6, impersonation: d8, poetry: d6}
    gifts: Sells a dose of Euphoria, Suppressing or Entheogen for one purse.
    place: teahouse
    tags: [ally]
    in_plain_sight: true
    notes: >-
      The loan shark leaves her strictly alone. Nine of her nails carry a narcotic. The smallest on
      the left hand kills, and she never uses it by accident. **Ruling:** that nail is blade poison;
      the price of her wares is ours too.

  - id: scarred-gambler
    name: Scarred Gambler
    role: Swordsman and player of long odds
    description: >-
      His face has been cut and dealt several times. He sits with his robe undone and his sword in
      easy reach, and from across the room you could not tell whether he is winning. He finds most
      things funny, quietly.
    skills: {acuity: d8, archery: d6, flute: d6, gambling: d12, horsemanship: d6, poetry: d6,
             prowess: d10}
    place: teahouse
    tags: [ally]
    in_plain_sight: true
    notes: >-
      He drew his sword here once, and the loan shark has been polite ever since. Dry but never
      cruel, he would take on the Hand for the sport of it, or the monks if he knew what they keep.

  - id: elixirbulb-seeker
    name: Elixirbulb Seeker
    aliases: [Elixirbulb Seer, Elixerbulb Seeker]
    role: Herbalist on a long errand
    description: >-
      A lean, courteous man with burrs in his beard, who looks past you at the undergrowth while he
      talks. There is a plant that holds one swallow of perfect understanding. He expects to find it
      this week, as he has for years.
    skills: {acuity: d10, alchemy: d10, archery: d6, flute: d6, gambling: d6, horsemanship: d6,
             impersonation: d6, poetry: d6, prophecy: d4, prowess: d6}
    place: seekers-camp
    in_plain_sight: true
    tags: [ally]
    notes: >-
      He turns up the first time that anyone gathers reagents. What he wants is in the Green Bower.

  - id: vitriolaged-seer
    name: Vitriolaged Seer
    role: Blind prophet
    description: >-
      Some people who disliked her prophecies threw acid in her eyes, supposing that was where she
      kept them. She steps around your saddlebag without being told. These days she takes her time
      deciding who deserves an answer.
    skills: {acuity: d8, alchemy: d8, fetches_and_fetishes: d6, flute: d6, impersonation: d8,
             poetry: d8, prophecy: d8}
    gifts: Though blind, she senses the shape of everything near her, as if by a Revealing dose.
    place: counting-house
    in_plain_sight: true
    traits: [senses_hidden]
    tags: [ally]
    notes: >-
      Sometimes found taking cuttings in the Garden. While she is with the party, no fetish stays
      hidden from it. **Ruling:** she can shoot.

  - id: silk-dyer
    name: Silk Dyer
    true_name: Silk Saturator
    role: Weaver and finisher of cloth
    description: >-
      A broad, unhurried woman, stained to the elbows, who buys her snails by the basket and does
      not haggle. She asks how you treated the last town you were in, and listens to the whole
      answer.
    skills: {acuity: d6, alchemy: d8, impersonation: d8, poetry: d6}
    traits: [refuses_writs]
    place: weaving-shed
    in_plain_sight: true
    tags: [ally]
    notes: |
      In secret she steeps silk in a snail preparation that makes it armor, and ships it to a
      distant rebellion. She dislikes the Hand and distrusts the monks. No Writ will move her until
      the Censors have proved more honorable than either.

      Her silk looks like clothing, all but certainly stops one blow, and then falls apart.
      **Ruling:** it cancels the first defeat 19 times in 20, before other armor. She makes a suit a
      day.

  - id: lacquerbinder
    name: Lacquerbinder
    role: Finisher of charms
    description: >-
      A soft-spoken craftsman with a brush behind each ear and a look of having just heard wonderful
      news. His work is flawless. Now and then he tilts his head, smiles, and says, "Not yet."
    skills: {alchemy: d8, fetches_and_fetishes: d8, poetry: d6}
    gifts: Can lacquer one alchemical dose into a Fetch or Fetish, which then carries its effect.
    place: lacquerwell
    traits: [infuses]
    tags: [ally]
    in_plain_sight: true
    notes: |
      By day at the Lacquerwell, otherwise at the Lavender Cottage. The lacquer soaks through into
      the spirit world and takes other things with it, as he learned when a dirty brush put Euphoria
      into a Whisperer's chimes. He now lives for that voice, and his reason is going.

      It is urging him to steep a dead burglar in Ardor and Life-Containing tinctures and lodge a
      Banshee in the body.

  - id: threadplayer
    name: Threadplayer
    role: Flutist at the inn
    description: >-
      She chats a little before she plays: where you grew up, who put you to bed. Then the tune
      starts, and it has the creak of that very door in it. Her audiences seldom applaud, being
      asleep.
    skills: {fetches_and_fetishes: d6, flute: d12, gambling: d6, impersonation: d6, poetry: d6}
    gifts: >-
      After a short talk, can play someone to sleep: Flute against Acuity. It fails on the
      suspicious and the hurried.
    place: caravansary
    in_plain_sight: true
    temptation: {disloyal: 1, serves: [the monks]}
    traits: [lulls]
    tags: [ally, visitor]
    notes: >-
      She belongs to the monks, who now and then have her lull a guest they have doubts about. Her
      art cannot be taught. **Ruling:** she is Disloyal; the roll for her tune is ours too. **House
      rule:** she can lull a drinker for the party, who can then be searched.

  - id: flusoother
    name: Flusoother
    role: Visiting healer
    description: >-
      A comfortable person with a covered basket, welcome in every sickroom, including those where
      nobody is sick. She says very little. You find that you have been talking for some time.
    skills: {acuity: d8, alchemy: d8, fetches_and_fetishes: d6, flute: d6, impersonation: d10,
             prophecy: d4}
    gifts: >-
      In conversation she uses her Impersonation to tell which statements are lies, though not what
      the truth is.
    place: flusoothers-house
    in_plain_sight: true
    temptation: {disloyal: 4, serves: [the Hand, the monks]}
    traits: [hears_lies]
    tags: [ally]
    notes: |
      She is found wherever someone is ill, and her medicines are honest. One time in four she is an
      agent, of the Hand or the monks with even odds, and she reads the Censors as easily as anyone.

      **Ruling:** she rolls against the speaker's Impersonation, and tests statements, never
      loyalty. **House rule:** hearing out a drinker (d8) or the mercenary (d12) exposes him.

  - id: cattle-raider
    name: Cattle Raider
    role: Horseman from the west
    description: >-
      He wears a cattle baron's brand where he cannot cover it. His black pony has a way of being
      behind you. He had a gang once, and still glances at the door when riders come in; then he
      goes back to counting other people's oxen.
    skills: {acuity: d8, archery: d8, gambling: d10, horsemanship: d10, poetry: d6, prowess: d10}
    gifts: Rides silently, even at a canter. Likes to be paid in livestock.
    place: caravansary
    in_plain_sight: true
    temptation: {corrupt: 0}
    traits: [needs_livestock, rides_anywhere]
    tags: [ally, visitor]
    notes: |
      He fought in border wars for a share of the herds, was abandoned as a decoy, and was caught.
      His men got him out, and were scattered by mounted shrine maidens before they reached the
      frontier.

      He is Corrupt unless he is given animals of his own now and then. **Ruling:** every 14 days.
      Being foreign does not make him Disloyal, and he can fight mounted on the teahouse hill.
