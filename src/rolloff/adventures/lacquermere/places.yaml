places:
  - id: streets
    name: The Streets
    aliases: [Lacquermere]
    at: [600, 545]
    known: true
    text: >-
      It is not raining, but you are wet by the second corner. The trees have closed over
      Lacquermere and they drip all day. Under the red tiles, every house has a round door and no
      lamp; people here cook with a bucket at their elbow. Snails have written all over the walls. A
      monk in black and green grounds his three-pointed spear and bows to you exactly as low as he
      must. Behind him, a striped kitten is the only one who stares openly.
    tags: [town, reagents]
    notes: |
      - The monks on patrol are correct and joyless. They never asked for the Citadel, and the
        party's presence shames them.
      - Most people are snail-pickers. Roll on the townspeople for anyone else.
      - Letters go in the brown post cabinets at the crossings.

  - id: garden
    name: The Garden
    aliases: [Central Grove]
    at: [600, 430]
    known: true
    text: >-
      The town stands back from a square of pear trees, kept out by a fence that a child could step
      over. No child has. The fruit is ripe and nobody has touched it; even the wasps seem to be
      waiting for permission. Someone has trimmed the wick in every one of the green lanterns. After
      dark, whoever walks here has the complexion of the drowned.
    tags: [town, reagents]
    notes: >-
      The town gathers here for anything that has to be said to everyone. The Garden Maiden's voulge
      is in the shed.

  - id: lacquerwell
    name: The Lacquerwell
    at: [420, 480]
    known: true
    text: >-
      You smell it first, like low tide in a cupboard. This is where the pickers tip their baskets
      into the vats, and the treaders climb in after, keeping time with a song. The meat goes off to
      be baked in loaves. The lacquer waits in smooth stone basins, so still that your reflection
      seems to have arrived before you. A board with a brush tied to it offers to do scabbards while
      you wait.
    tags: [town, reagents]
    notes: >-
      **The snails are a sham.** They feed the town, but all the lacquer comes from inside the
      monastery. The pickers do not know.

  - id: caravansary
    name: The Caravansary
    aliases: [Caravansary Inn]
    at: [610, 690]
    known: true
    text: >-
      The inn is seven stories tall and about two beds wide, wound around a stone stair that will
      plainly outlast it. Carts come in along a road of pale planks. Since the explosion, the
      drivers park far apart and sleep underneath somebody else's. In the common room there is a
      small stage, a smell of wet wool, and talk in five accents, all of which drop a little as you
      come in.
    tags: [town, reagents]
    notes: >-
      The Threadplayer and the Cattle Raider lodge here for the long term. Everyone else is passing
      through: roll on the visitors whenever you want a new face. **House rule:** the wandering
      mercenary starts here, where he cannot be missed.

  - id: regime-manor
    name: Regime Manor
    at: [800, 330]
    known: true
    text: >-
      The monks have lodged you in the house of an official of the old regime. They do not say where
      he went. There are pale oblongs on the walls, and hooks, and a larder that still smells
      faintly of quince. Your boots print the floor of one fine room after another. "Ask for
      whatever you need," says the brother with the key. "We would rather have managed alone." The
      crags keep the wind off on three sides.
    tags: [town]
    notes: >-
      The crags on three sides are within bowshot of the roof. **House rule:** a party that is
      anywhere in town at nightfall sleeps here, unless it has chosen not to.

  - id: monastery
    name: The Monastery
    aliases: [Monastery of the Inner Orchard]
    at: [590, 150]
    known: true
    text: >-
      The Inner Orchard shows the world one wall. The rest is inside the cliff. Black roofs stand
      out from the rock in tiers, with a thread of gold along each edge, and every window is barred
      with bamboo cut to a point. The plank walk dips and cries out under you, so that the porter
      has had a long time to arrange his face. There is not a fruit tree in sight.
    tags: [shrine]
    notes: >-
      Guests get as far as the Abbot's tea room. Behind it are the Promenades, the Gathering Hall
      and the Inner Sanctum, whose defenders are already rolled, among the counters. **Ruling:**
      while the monks are at peace with the party, their blessing lifts a Proscription.

  - id: promenades
    name: The Promenades
    aliases: [Outlying Promenades]
    within: monastery
    text: >-
      Galleries run back and forth across the cliff, each in bowshot of the one above. Every plank
      has its own note. A bell is going somewhere overhead, calling the brothers to the rails. At
      the very top stand two tall doors.
    notes: Stage 1 of the assault. The soul doors are at the top.

  - id: gathering-hall
    name: The Gathering Hall
    within: monastery
    text: >-
      Prayer mats lie in rows under a ceiling too high for the lamps. The brothers have drawn back
      to the far pillars and strung their bows. Someone draws a bolt. Out of a side cell come men in
      soiled robes, laughing or explaining something, with lit braziers chained around their necks.
      The incense has nearly burned through. They seem very glad to see you.
    notes: Stage 2 of the assault. The side cells hold the brothers whom scrying has broken.

  - id: inner-sanctum
    name: The Inner Sanctum
    aliases: [Demigod Flesh Hive]
    within: monastery
    text: >-
      The air stings like lye. On a steel floor lies something that you take for a snowbank until it
      breathes: twenty legs, white fur, blue hide, and all through the hide black corners, working.
      From each one runs a bright, familiar trickle. Masked brothers sweep it toward the casks,
      stepping over other brothers who have corners of their own. One enormous eye finds you. The
      mouth opens, and what lies in it is not a tongue.
    tags: [underground]
    notes: >-
      Stage 3 of the assault, and the source of the lacquer. Massed umbraliths are a blank to
      Prophecy, so scrying here is against d20.

  - id: crags
    name: The Crags
    at: [400, 230]
    known: true
    text: >-
      The cliffs above the town are pocked with holes, each about as wide as a pair of shoulders.
      The monks used to put prisoners in them, where the sound would carry, until the Citadel wrote
      to ask them not to. You are thinking that it is good to see them empty when one of the holes
      blinks. There is a fasting monk in it, facing the town. There is one in the next hole, too.
    notes: >-
      The watchers have Acuity d8 while in the rock. They reach their holes by tunnels from within
      the monastery. **House rule:** a Second Skin laid here gives warning of the fire at the manor.

  - id: house-on-the-hill
    name: House on the Hill
    at: [250, 350]
    text: >-
      Every shutter has been taken off and stacked neatly by the gate. The wind goes in at one side
      of the house and comes out at the other a little later than it should. There is no lamp and no
      hearth. Indoors, a dozen cushions are set in a circle, and several have the look of being sat
      on.
    tags: [town]
    notes: Home of the **Ghost Whisperer**.

  - id: weaving-shed
    name: Weaving Shed
    at: [950, 250]
    text: >-
      A long shed leans on a cliff of silkrock, whose grain you can lift with a fingernail. Lengths
      of cloth are steeping in covered troughs, some in festival colors and a good many in black.
      The ones on the line hardly stir in the breeze. The loom stopped while you were still some way
      down the path, and the door has been opened just the width of a face.
    tags: [town]
    notes: |
      The **Silk Saturator** works here, and passes for a dyer. The troughs hold a preparation of
      snails that nobody else in town knows of. The bright silk is for a far-off rebellion's
      speakers and the black for its rangers.

  - id: counting-house
    name: Counting House
    at: [745, 450]
    text: >-
      Nobody has counted anything here for years. Vines have shouldered the doors off, and beans
      climb the wires of the great abacus. Inside, the walls that matter are all hedge: a passage, a
      parlor, a bedroom, each clipped to the height of one small woman. The newest room has
      clippings on the floor, and seems to have been made for you.
    tags: [town, reagents]
    notes: Home, larder and dispensary of the **Vitriolaged Seer**. It adjoins the Garden.

  - id: flusoothers-house
    name: Flusoother's House
    at: [470, 600]
    text: >-
      You pass it twice. It is the house between two other houses, with a slate by the door on which
      the neighbors chalk who is coughing. The slate is full. Inside are a kettle, a shelf of
      plainly labeled jars, and two chairs. The one for guests is much the more comfortable, and it
      faces the light.
    tags: [town, reagents]
    notes: >-
      The Flusoother sleeps here, and is otherwise at some sickbed. The jars are just what they
      claim to be.

  - id: lavender-cottage
    name: Lavender Cottage
    at: [280, 540]
    text: >-
      Lavender grows up to the sills, far more than one household could use. Under the eaves hangs a
      set of chimes, beautifully lacquered, murmuring though the air is still. A strip of paper has
      been pasted from the door to the doorpost. It asks, in a courteous and very old form of words,
      that you not be the one to tear it.
    tags: [town, reagents]
    notes: The Lacquerbinder's home. The chimes hold the Whisperer that has him in thrall.

  - id: caravan-wreck
    name: Caravan Wreck
    at: [660, 835]
    known: true
    text: >-
      The plank road stops, and starts again forty paces on. In between, the ground is glazed. A
      wheel hangs high in a cedar, and turns when the wind blows. Everything that flew was coated as
      it went, so the ditch is full of perfect things: a sandal, a ladle, half an ox, all shining,
      none of them ever going to rot. Somebody has left a bowl of millet for the foreigners.
    notes: >-
      The Hand hid slow-smoldering fibers in the carts, and the lacquer went up as the caravan left
      town.

  - id: blind-alleys
    name: Blind Alleys
    at: [760, 575]
    text: >-
      Behind the coopers' yards the town loses its thread. Three lanes set off confidently between
      windowless walls, and each comes to nothing: a woodpile, a dry cistern, a sharp turn into the
      dark. No doors open on them. In two, the moss is worn down the middle and snails crowd the
      walls. In the third the snails are all shells.
    tags: [town]
    notes: >-
      Hidden passages lead from here to the Hall of Hands, so that members never gather in the open
      and can scatter if raided. **House rule:** there are three.

  - id: hall-of-hands
    name: Hall of Hands
    within: blind-alleys
    text: >-
      The steps end in a cellar wider than any house above it. Hundreds of threads hang from the
      beams, each with a slip of paper at the end, each slip naming a building. Some have been
      burned short. They shiver whenever a cart goes by overhead. Black wrappings are drying on a
      rail, and around the walls, filled to the brim and dusted, stand more fire buckets than you
      have ever seen.
    tags: [underground]
    notes: Where the Hand really meets. It has a way out to each of the three alleys.

  - id: papered-house
    name: Papered House
    at: [480, 345]
    text: >-
      A narrow house, with paper pasted over every crack, layer on layer, all of it gone the color
      of tea. Nothing grows within a yard of the walls. The street door stands open on a bare foyer,
      where a second, handsomer door is sealed with a written strip. That door has a thick gray line
      of dust along its sill. The mat, however, is nearly worn through.
    tags: [town]
    notes: The Weaver's home. **Ruling:** it is in town, and passes for a bookbinder's.

  - id: old-mans-house
    name: Old Man's House
    at: [960, 500]
    text: >-
      The oldest man in Lacquermere lived in this hollow until he had outlasted everyone who might
      inherit it. Now the doors and windows are boarded over. Chimes hang in the trees all around,
      and under their tinkling something is talking, low and clotted, about your teeth. A child's
      ball lies ten steps inside the gate. It has been there long enough to grow moss.
    notes: >-
      **A decoy.** Hands always call their meeting place "the old man's house", for the benefit of
      anyone listening.
