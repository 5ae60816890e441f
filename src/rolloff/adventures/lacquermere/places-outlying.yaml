places:
  - id: teahouse
    name: Teahouse
    at: [1080, 140]
    text: >-
      You lead the horses the last half mile, up a slope ankle-deep in slick leaves. The teahouse
      has a lovely view. It also has far more staff than customers, large men, none of them carrying
      a pot. Behind the counter each borrower's cup hangs on its own peg, with a name beneath.
      Several have been turned to face the wall.
    notes: >-
      The proprietor is a loan shark, and debtors who fall behind go missing. The Courtesan of the
      Spiral Smoke and the Scarred Gambler are guests, and no part of his gang.

  - id: outlying-shrine
    name: Outlying Shrine
    at: [140, 170]
    text: >-
      Two hundred steps go up through the pines to a stone platform, where the Inner Orchard set a
      shrine back when it still planted things. Generations of knees have worn two cups in the top
      step, and both hold water. From here Lacquermere is a handful of red chips at the bottom of a
      green bowl. The slope is deep in needles, the only dry ground you have seen.
    tags: [shrine, reagents]
    notes: >-
      The Hand's first target. **Ruling:** while it stands, a blessing here lifts a Proscription.

  - id: snail-woods
    name: Snail Woods
    at: [120, 440]
    text: >-
      The pickers' paths fan out and dwindle among the trunks. Stand still and you can hear the
      snails feeding, a tiny rasp from every direction at once. The trees have been stripped as high
      as a pole will reach; above that line the bark is cobbled with shells. The big ones, the
      pickers say, are down in the bog. They say it without turning that way.
    tags: [reagents]
    notes: >-
      Most of the town is here each morning, and camps here at Sentiment 3 or less. It is a good
      place to gather reagents.

  - id: seekers-camp
    name: Seeker's Camp
    at: [110, 590]
    text: >-
      One blanket, one pot, and a fire that would fit in your hands. The camp was meant for a night,
      and has a path worn to the stream. Sheets of bark are pegged out on the ground to make a map
      of the forest, with a pebble on each place already searched. It is mostly pebbles.
    tags: [reagents]
    notes: The **Elixirbulb Seeker** camps here. What he wants is in the Green Bower.

  - id: green-bower
    name: Green Bower
    at: [80, 300]
    text: >-
      You notice that your clothes have dried. A little farther on, the ferns, the reeds and the
      mountain pines, which have no business together, all lean in around one hummock. A deer has
      been sleeping against it, as if against a stove. On top stands a single green cup, the size of
      a fist, full to the lip. Nobody feels like speaking first.
    tags: [reagents]
    notes: The elixirbulb grows here, and nowhere else.

  - id: bogs-edge
    name: Bog's Edge
    at: [430, 745]
    text: >-
      The last firm ground is marked by a row of carrying poles, stuck upright, each with its
      owner's hat on top. Beyond them the reeds begin. A hut like a heap of flood wrack sits right
      on the line, and its clay wall is covered with blue thumbprints. Far out, something thuds, and
      a rag of steam goes up.
    tags: [reagents]
    notes: The Woad Hermit lives here. The poles are for pickers who did not come back.

  - id: lowland-bog
    name: Lowland Bog
    at: [270, 770]
    text: >-
      Here are all the herbs that the town's sick are going without, waist high and going to seed.
      Snails as big as loaves graze among them. The mud is pleasantly warm. Here and there lies a
      neat round pond, with the reeds around it flattened outward and cooked white. The frogs are
      very loud, and then, just where you are standing, they are not.
    notes: >-
      The Sepsizer heats the mud from below until it bursts, and the burns fester within hours. It
      has cost the town its best snails and all its medicine. No reagents can be gathered here until
      it has been dealt with.

  - id: stump-cave
    name: Stump Cave
    at: [170, 850]
    text: >-
      Between five dead stumps there is a way down. The walls are old leaves, hot as a compost heap,
      and black rods run into them on every side. The rods all lead back to one polished dome, as
      large as a hayrick. It is trying to pull them in, and it is going to take much too long. Under
      the rim, among a great many small white feet, two blue eyes look up at you.
    tags: [underground]
    notes: The Sepsizer's lair. **House rule:** a dry side passage leads to the Dry Chasm.

  - id: dry-chasm
    name: Dry Chasm
    aliases: [Fissure]
    at: [85, 725]
    text: >-
      In the middle of all that water is a crack that the water will not enter. You climb down
      through dust. At the bottom, flames stand along a seam in the rock, burning nothing. Several
      pairs of monks' sandals have been set side by side, years ago, as at a threshold. Your shadows
      fall behind you on the wall, and they have more corners than you do.
    tags: [underground]
    notes: >-
      Here the Abbot prayed to the enemies of the dark ocean for help against the pirates.
      Umbraliths came out of the flames and into his companions, and voices promised him a fortune
      for as long as he supplied bodies.
