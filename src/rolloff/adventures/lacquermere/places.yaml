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
    notes: |
      Scenes here: **Verses on Every Door**, **A Rest in the Shade** and **A Busy Crossroads**.

      - The monks on patrol are correct and joyless. They never asked for the Citadel, and the
        party's presence shames them.
      - Three allies can be noticed passing: the **Ghost Whisperer** (House on the Hill), the **Silk
        Saturator**, known as a dyer (Weaving Shed), and the **Flusoother** (her own house).
        Introduce them when the party lingers.
      - Most people are snail-pickers. Roll on the townspeople for anyone else.
      - Letters go in the brown post cabinets at the crossings.
      - Many are sick, because nobody dares gather herbs in the bog. Treating them in public, at the
        cost of a dose, gives +1 Sentiment (**Ruling:** once) and gets them talking.
      - At Sentiment 3 or less the people camp in the woods and the streets are empty.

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
    notes: |
      The **Garden Maiden** is always here, and her voulge is in the shed. The **Vitriolaged Seer**
      sometimes comes over from the Counting House to take cuttings.

  - id: lacquerwell
    name: The Lacquerwell
    at: [420, 480]
    known: true
    text: >-
      You hear it first: a slow, wet crunching, kept in time by a song. Pickers come down from the
      woods and tip their baskets into the vats, and the treaders climb in after. The meat goes off
      to be baked in loaves. The lacquer waits in smooth stone basins, so still that your reflection
      seems to have arrived before you. A woman holds out a brush. Would the Censors care to have
      their scabbards done?
    notes: |
      The **Headman** runs the harvest from here, and the **Lacquerbinder** works here by day.

      Anything lacquered glows dimly, and blazes in firelight. **Ruling:** that is a clue and no
      more. In bulk the lacquer explodes; one cask will breach the monastery doors.

      **The snails are a sham.** They feed the town, but all the lacquer comes from inside the
      monastery.

      - **House rule:** Alchemy against d4 shows that snail seep is only slime. So does setting the
        harvest beside the export tallies, or asking the Saturator.
      - **House rule:** a night's watch sees monks fill the basins from casks, which can be followed
        home.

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
    notes: |
      Scenes here: **A Quarrel at the Inn** and **Two Drinkers**.

      - The **Threadplayer** and the **Cattle Raider** lodge here for the long term. Everyone else
        is passing through: roll on the visitors whenever you want a new face.
      - **House rule:** the wandering mercenary starts here, where he cannot be missed.
      - If the inn burns, the stair and the yard remain, and the guests sleep among the carts.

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
    notes: |
      The monks are stiff with lost face, and say so, but they do help against the Hand until
      Sentiment falls to 2.

      **The fire.** On the night after the monks discover that the party knows about the lacquer,
      they climb into the surrounding crags and pour fire arrows onto the roof. Hidden bowmen wait
      for whoever comes out.

      - A sentry rolls Acuity against d8 to spot their hooded braziers. **Ruling:** on a win the
        party may slip away unharmed, or fall on 3d8 monks with surprise.
      - Running for the dark draws **d4-1** shots. Standing still draws **d20**. Each is Archery d4.
      - **Ruling:** the shots are per person, against Acuity. Staying indoors is standing still. An
        empty manor merely burns.
      - **Ruling:** if the Champion is with the party, he may take his drug and strike now.
      - **House rule:** give one omen first, such as a warning from the Headman or the Seer. A
        Second Skin on the crags also gives the alarm. A party that sleeps elsewhere gets a smaller
        raid.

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
    notes: |
      Guests get tea at the gate and, if they press, the **Abbot**. Nobody is shown farther in. The
      walkways creak under all but the lightest tread. **House rule:** sneaking is Prowess against
      d8.

      Open disrespect to the monks costs 2 Sentiment. A monk who loses an Interrogation (Alchemy
      against his Acuity) gives up the secret of the lacquer. **House rule:** that is disrespect,
      and brings on the fire at the manor.

      **An assault** has three stages: the Promenades, the Gathering Hall and the Inner Sanctum.
      Their defenders are already rolled, among the counters. Success is worth 6 Cachet.

      - **Ruling:** subtract any monks killed earlier. Each stage has fresh initiative, with one
        pause for healing before it.
      - **House rule:** the stages open at 90, 45 and 20 feet. The party may withdraw between them,
        and the dead stay dead.
      - **House rule:** burning the place from outside does little to the stone, and kills the
        godbeast.

  - id: promenades
    name: Promenades
    aliases: [Outlying Promenades]
    within: monastery
    text: >-
      Galleries run back and forth across the cliff, each in bowshot of the one above. They end at
      two tall doors carved with a crowded city: soldiers, burglars, a great many squirrels, all
      hard at work. A finch drops out of the air and perches on the latch. There is no finch. Low on
      the left-hand door, in a tiny wooden street, there is a very good carving of one.
    notes: |
      **Stage 1.** **3d8** monks with polearms and bows, and **3d4** aligned townsmen.

      **The doors** take the soul of anyone who touches them without leave, and add it to the
      carving. There is no easy way back, though wrecking a figure sets its soul free. **Ruling:**
      there is no save, and monks are exempt. Always show the finch.

      - Fetches and Fetishes against d8 props the right weight of dead flesh against them, and they
        take nobody until it is moved. **Ruling:** a loss wastes the carcass, and a win does not
        open them.
      - They must still be breached, by alchemy or by setting off lacquer. **Ruling:** one Explosive
        or Dissolving dose, or one cask.
      - **House rule:** a captive monk will explain them.

  - id: gathering-hall
    name: Gathering Hall
    within: monastery
    text: >-
      Prayer mats lie in rows under a ceiling too high for the lamps. The brothers have drawn back
      to the far pillars and strung their bows. Someone draws a bolt. Out of a side cell come men in
      soiled robes, laughing or explaining something, with lit braziers chained around their necks.
      The incense has nearly burned through. They seem very glad to see you.
    notes: |
      **Stage 2.** **3d4** monks shoot from the back. They loose **d4** brazier madmen, and one more
      for each scrying on the party that failed.

      Roll d4 for each brazier. Everyone in range rolls Alacrity to get clear.

      1. **Transfiguration**, 10 feet, against d8. What the mist touches becomes the dead meat of a
         fish. Death is immediate or very slow.
      2. **Arsonizing**, 10 feet, against d8. A ring of burning jelly.
      3. **Suppressing**, 15 feet, against d10. Sparks of herb that drag the mind down into sleep.
      4. **Life-Containing**, 10 feet, against d8. A steam that hunts warmth, draws out the self,
         thinks briefly and blows away.

      **Ruling:** a brazier bursts on contact, or a round after its wearer falls, and spares neither
      side. A tie escapes. Results 1, 2 and 4 Cut Down; 3 puts to sleep. Alacrity is Acuity unless
      you have switched it.

  - id: inner-sanctum
    name: Inner Sanctum
    aliases: [Demigod Flesh Hive]
    within: monastery
    text: >-
      The air stings like lye. On a steel floor lies something that you take for a snowbank until it
      breathes: twenty legs, white fur, blue hide, and all through the hide black corners, working.
      From each one runs a bright, familiar trickle. Masked brothers sweep it toward the casks,
      stepping over other brothers who have corners of their own. One enormous eye finds you. The
      mouth opens, and what lies in it is not a tongue.
    notes: |
      The source of the lacquer. Massed umbraliths are a blank to Prophecy: scrying here is against
      **d20**.

      **Stage 3.** **d20+d8** monks charge with bladed spades. **2d4** shadow-hosts lie about the
      floor, and **2d4** umbraliths are in the godbeast. **Ruling:** nobody has a bow; the hosts are
      helpless and carry one umbralith each; the Abbot is here; a Champion still in the party turns
      on it in the first round.

      The umbraliths join in if the monks are clearly losing, and turn their lacquer to fire as the
      party nears the godbeast. One attacked at close quarters bursts. As they die:

      - **A quarter:** they thrash and pipe. **Ruling:** Flute d8 against Acuity, or lose a move.
      - **Half:** they spit burning lacquer, at Archery d8. **Ruling:** also once half the monks are
        down.
      - **Three quarters:** they explode when an enemy comes near. **Ruling:** any burst is a d8
        attack on the adjacent squares.
      - **The last one** flies at the thickest knot of enemies to explode there.

      **Ruling:** count the umbraliths in the hosts and the godbeast together; the effects add up.
      One that wins a melee enters the loser.

      A missed shot at an umbralith in the godbeast attacks the godbeast, against d12, and a hit
      kills it. **Ruling:** roll Archery afresh, after a tie as well. **House rule:** bursts spare
      the host, and while the Abbot's Disruptor plays, the parasites can be drawn out safely.

  - id: crags
    name: The Crags
    at: [400, 230]
    known: true
    text: >-
      The cliffs above the town are pocked with holes, each about as wide as a pair of shoulders.
      The monks used to put prisoners in them, where the sound would carry, until the Citadel wrote
      to ask them not to. You are thinking that it is good to see them empty when one of the holes
      blinks. There is a fasting monk in it, facing the town. There is one in the next hole, too.
    notes: |
      The watchers have Acuity d8 while in the rock. They reach their holes by tunnels from within.

      - **House rule:** at Sentiment 3 or more, a watcher will say that men walk into the Blind
        Alleys and do not walk out.
      - **House rule:** Prowess against d8 squeezes through an empty hole and along the tunnels to a
        view of the Inner Sanctum.
      - **House rule:** after a failed scrying, the watchers have heard a brother screaming.

  - id: house-on-the-hill
    name: House on the Hill
    at: [250, 350]
    text: >-
      Every shutter has been taken off and stacked neatly by the gate. The wind goes in at one side
      of the house and comes out at the other a little later than it should. There is no lamp and no
      hearth. Indoors, a dozen cushions are set in a circle, and the woman who lives here asks you
      not to take that one, or that one.
    notes: Home of the **Ghost Whisperer**.

  - id: weaving-shed
    name: Weaving Shed
    at: [950, 250]
    text: >-
      A long shed leans on a cliff of silkrock, whose grain you can lift with a fingernail. Lengths
      of cloth are steeping in covered troughs, some in festival colors and a good many in black.
      The ones on the line hardly stir in the breeze. The loom stopped while you were still some way
      down the path, and the door has been opened just the width of a face.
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
      parlor, a bedroom, each clipped to the height of one small woman. Somewhere ahead a pair of
      shears is going. By the sound of it, she is making a room for you.
    notes: Home, larder and dispensary of the **Vitriolaged Seer**. It adjoins the Garden.

  - id: flusoothers-house
    name: Flusoother's House
    at: [470, 600]
    text: >-
      You pass it twice. It is the house between two other houses, with a slate by the door on which
      the neighbors chalk who is coughing. The slate is full. Inside are a kettle, a shelf of
      plainly labeled jars, and two chairs. The one for guests is much the more comfortable, and it
      faces the light.
    notes: |
      The **Flusoother** sleeps here, and is otherwise at some sickbed. The jars are just what they
      claim to be. Her patients' burns and fevers all lead back to the Lowland Bog.

  - id: lavender-cottage
    name: Lavender Cottage
    at: [280, 540]
    text: >-
      Lavender grows up to the sills, far more than one household could use. Under the eaves hangs a
      set of chimes, beautifully lacquered, murmuring though the air is still. A strip of paper has
      been pasted from the door to the doorpost. It asks, in a courteous and very old form of words,
      that you not be the one to tear it.
    notes: |
      The **Lacquerbinder's** home. The chimes are a Hanging Nocturne whose Whisperer is laced with
      Euphoria, and has him in thrall.

      - The paper is a Proscription that Curses whoever breaks it, then turns their flesh to
        gelatin. Under a Curse, you choose the victim's results on any table. A blessing at the
        shrine or the monastery lifts it.
      - The last burglar is in the closet, clear as aspic, with the bones showing.
      - **Ruling:** on day 10 the Lacquerbinder tries to call a Banshee into that body, unless he
        has been drafted or talked out of it. Roll his Fetches and Fetishes against d10. It comes
        either way, with a d8 attack on everyone in earshot; on a loss it comes for him.

  - id: caravan-wreck
    name: Caravan Wreck
    at: [660, 835]
    known: true
    text: >-
      The plank road stops, and starts again forty paces on. In between, the ground is glazed. A
      wheel hangs high in a cedar, and turns when the wind blows. Everything that flew was coated as
      it went, so the ditch is full of perfect things: a sandal, a ladle, half an ox, all shining,
      none of them ever going to rot. Somebody has left a bowl of millet for the foreigners.
    notes: |
      The Hand hid slow-smoldering fibers in the carts, and the lacquer went up as the caravan left
      town.

      **House rule:** anyone who searches finds an unburned strand sealed in the glaze. Alchemy
      against d6 shows it to be a master's work, cured in fumes that would stain a house. Asking
      after such a house leads to the Papered House. The Courtesan of the Spiral Smoke and the
      Elixirbulb Seeker both know who buys the ingredients.

  - id: blind-alleys
    name: Blind Alleys
    at: [760, 575]
    text: >-
      Behind the coopers' yards the town loses its thread. Three lanes set off confidently between
      windowless walls, and each comes to nothing: a woodpile, a dry cistern, a sharp turn into the
      dark. No doors open on them. In two, the moss is worn down the middle and snails crowd the
      walls. In the third the snails are all shells.
    notes: |
      Hidden passages lead from here to the **Hall of Hands**, so that members never gather in the
      open and can scatter if raided. **House rule:** there are three. The woodpile and the cistern
      are safe; a Revealing dose or the Deboner's hum finds them at once.

      **The third is for a Hand who is being followed.** Just past the turn, a Hanging Nocturne
      holds a Banshee. Its scream is a d8 attack on all in earshot, and is likely to kill people out
      on the road.

      - **Ruling:** it reaches 60 feet and spares nobody. Victims roll Prowess, without armor.
      - **Ruling:** Fetches and Fetishes against d10 notices it, and a second such roll disarms it.
      - **House rule:** the Ghost Whisperer or a turned Hand gives warning. Ask before anyone takes
        that corner.

  - id: hall-of-hands
    name: Hall of Hands
    within: blind-alleys
    text: >-
      The steps end in a cellar wider than any house above it. Hundreds of threads hang from the
      beams, each with a slip of paper at the end, each slip naming a building. Some have been
      burned short. They shiver whenever a cart goes by overhead. Black wrappings are drying on a
      rail, and around the walls, filled to the brim and dusted, stand more fire buckets than you
      have ever seen.
    notes: |
      At a meeting, all the Hands left are here with the **Weaver**. They have several ways out.
      **House rule:** they run at half strength. If the Weaver's Prophecy came off, they have the
      initiative.

      - **House rule:** the hall holds one purse, and papers that give the Weaver's address and show
        that the lacquer comes out of the monastery.
      - Rooting out the Hand gives +2 Sentiment and 3 Cachet. **Ruling:** that means the Weaver
        removed and the hall taken.

      **The eulogy.** Losing its leader does not stop the Hand's attacks. A eulogy for the man and
      what he believed does: Poetry against d6. If the monks have been overthrown as well, the Hands
      disarm for good; otherwise they linger as bandits and loners. **Ruling:** the Censors compose
      it, and may try again after a tie.

  - id: papered-house
    name: Papered House
    at: [480, 345]
    text: >-
      A narrow house, with paper pasted over every crack, layer on layer, all of it gone the color
      of tea. Nothing grows within a yard of the walls. The street door stands open on a bare foyer,
      where a second, handsomer door is sealed with a written strip. That door has a thick gray line
      of dust along its sill. The mat, however, is nearly worn through.
    notes: |
      The **Weaver's** home. He comes and goes by a false panel in the foyer. The main door carries
      a **Malediction**: whoever breaks the paper has a massive heart attack, and dies unless a
      bystander wins Alchemy against d8.

      - **Ruling:** opening that door tears the paper, so ask first. On a tied rescue the victim
        lives, and loses a step of Prowess.
      - **Ruling:** Acuity against d10 finds the panel.

  - id: old-mans-house
    name: Old Man's House
    at: [960, 500]
    text: >-
      The oldest man in Lacquermere lived in this hollow until he had outlasted everyone who might
      inherit it. Now the doors and windows are boarded over. Chimes hang in the trees all around,
      and under their tinkling something is talking, low and clotted, about your teeth. A child's
      ball lies ten steps inside the gate. It has been there long enough to grow moss.
    notes: |
      **A decoy.** Hands always call their meeting place "the old man's house", for the benefit of
      anyone listening.

      - The voices are Whisperers, bound to Hanging Nocturnes to keep children away.
      - Thunder Reeds stand behind the doors and shutters. Forcing one is a **d6** attack within 5
        feet, and the noise tells the Hand that it has been overheard. **Ruling:** there are d4
        reeds, and victims roll Prowess.
      - **House rule:** a night's watch sees nobody come. The Ghost Whisperer can get the truth from
        the spirits, and so can an Interrogation from any Hand.
