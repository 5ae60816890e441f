places:
  - id: bridge
    name: Pennywhistle Bridge
    at: [250, 730]
    known: true
    tags: [hedgerow]
    text: >-
      One stone arch, a cart wide, with a willow leaning over it. Beyond lies a valley of reed beds
      and yellow roofs, and over that a mountain with a thread of smoke coming out of it.
    notes: Nobody has charged a toll here in living memory.
  - id: sedgeby
    name: Sedgeby
    at: [560, 560]
    tags: [market, workshop, kitchen, stillroom]
    text: >-
      Sedgeby grows reed, cuts reed and sleeps under it. Even the pump is thatched. A full bucket
      stands at every door, and people cross the square looking up.
    notes: >-
      The market has Seasoned wood, Raw hide and Wet felt wraps. Wounds heal twice as fast here, in
      Mother Anwick’s care, and nobody dies at dawn.
  - id: belfry
    name: The Belfry
    at: [700, 440]
    text: >-
      The only stone building in town stands on a knoll, halfway between the mountain and the mere.
      You can see sky straight through the top of it.
    notes: The last night is played here.
  - id: farm
    name: Farrow’s Burn
    at: [830, 330]
    tags: [woodland, scrap-heap]
    text: >-
      A chimney stands by itself in a black field. Somebody has swept the doorstep, though there is
      no door.
    notes: The third fire. The wood behind it yields Seasoned wood, and holds a boar.
  - id: mere
    name: Eel Mere
    at: [300, 400]
    tags: [marsh, clay-bank]
    text: >-
      A mile of flat brown water, thick with eels. On the near shore is a hollow the size of a
      barn, worn smooth by two centuries of someone sitting down.
    notes: Harvest the clay bank on Craft. Even a lost roll gives enough for a bell.
  - id: foundry
    name: Dunnock’s Foundry
    at: [850, 690]
    tags: [forge, workshop, slag-heap]
    text: >-
      They built it well away from the thatch, and the sign fell down years ago. Every tool on the
      wall has been oiled this week.
    notes: >-
      The only forge. A bell advances at each dawn that finds the party here. The slag heap can be
      harvested once a day, for two Bell bronze on a win and one otherwise.
  - id: stair
    name: The Goat Stair
    at: [900, 200]
    tags: [heights]
    text: >-
      The path goes up in zigzags until the sheep give out. High on the crags to either side are
      long pale scrapes, all of them new.
    notes: A day up and a day down, and no work is done at the forge on either.
  - id: hall
    name: The Dowager’s Hall
    at: [1050, 130]
    tags: [heights]
    text: >-
      The cave is as warm as a bakery. A fortune in old silver has been shoved against the walls,
      leaving one wide, perfectly clear path from the bed to the door.
    notes: She keeps the floor clear so as not to trip.
