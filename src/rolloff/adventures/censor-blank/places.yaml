places:
  - id: crossroads
    tags: [reagents]
    name: Crossroads
    at: [600, 450]
    known: true
    text: >-
      Two roads meet under a dead camphor tree. The old regime's signpost has had its names chiseled
      off, and nobody has yet been confident enough to carve new ones. There is salt on the wind. A
      few people are resting their loads in the shade, and as they recognize your robes, each
      remembers being expected somewhere.

  - id: hunters-camp
    name: Hunters' Camp
    at: [200, 330]
    text: >-
      Three lean-tos face a fire pit, with a rack of small skins drying behind. The dogs have been
      taught not to bark, and simply come and stand around you. After a while you notice that some
      of the bushes have their arms folded.
    notes: "**3d6** hunters."
  - id: mine
    name: Mine
    at: [420, 170]
    text: >-
      A rope goes over a wheel and down into the hill. The owners fled a year ago, and the miners
      have gone on digging, since nobody came to tell them to stop. The ore is stacked very neatly.
      They have been using it to bet with.
    notes: "**3d6** miners."
  - id: lodge
    name: Lodge
    at: [980, 330]
    text: >-
      A long, low house stands in a clearing that gets larger every day. Everything smells of resin,
      including the soup. The people at the table have forearms like fence posts, and they pass your
      Writ from hand to hand as carefully as an egg.
    notes: "**3d6** lumberjacks."
  - id: pavilion
    name: Pavilion
    at: [800, 540]
    text: >-
      Some governor built it for looking at the moon. Now there is laundry on the railings and a
      drum full of onions. The troupe that lives here has lost its patron, and is rehearsing his
      favorite play with the ending changed, so that he dies sooner.
    notes: "**3d6** troubadours."
  - id: fort
    name: Fort
    at: [790, 180]
    text: >-
      An earth bank, a ditch, and a gate made from the side of a barge. The garrison answers to no
      one at present and is finding it lonely. They have turned out on the wall with every weapon
      they own, to look like twice as many.
    notes: "**3d6** filibusters, or rebels friendly to the Citadel."
  - id: guarded-caravan
    name: Guarded Caravan
    at: [360, 540]
    text: >-
      The wagons have reached the place where their buyer's town used to be, and the merchants are
      holding a meeting about it. Their guards have unsaddled in the long grass. They were hired as
      far as here, they point out, and this is here.
    notes: "**3d6** caravan guards."
