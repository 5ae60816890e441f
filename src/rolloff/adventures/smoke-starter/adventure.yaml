game: smoke
title: The Dowager of Sedgeby
blurb: Three fires, one dragon, and an insurance claim. An evening’s adventure that teaches the game.
credit: >-
  An unofficial table for Where There’s Smoke, a game by Bean. The adventure is our own. Read the
  original game at https://worldanvil.com/w/alkara-poppaeasabina/a/where-there-s-smoke-article

briefing: |
  For two hundred years the dragon above Sedgeby has been a good neighbor. They call her **the
  Dowager**. She eats eels, keeps to her mountain, and appears on the town’s cheese.

  This autumn she has burned three farms.

  You are assessors for the **Honorable Company of the Bucket**, which insures against fire. It
  pays for accidents. It does not pay for war, riot or *the malice of dragons*. Find out which this
  is, and see that it stops, because the Company also covers the town, and the town is thatched.

  She flies at the dark of the moon. The next is on the night of **day 16**.

notes: |
  **The truth.** The Dowager is nearly blind, and would sooner die than say so. She flies down to
  the mere to feed. Moonlight on the water is enough to steer by, and on moonless nights she used
  to follow the curfew bell, Great Maud. Last winter Reeve Garrow secretly sold Maud for grain, and
  blamed the dragon. The short summer nights hid the harm. Now, lost in the dark, she sets light to
  whatever is below her to see where she is. Each fire has been nearer the town, and on day 16 it
  will be the town. She has never seen Maud up close, and believes that a friend has stopped
  speaking to her.

  **Before you start.** Have each player take or make a hero. Then begin *The Sedgeby Road* on
  **Scene**.

  **The evening,** in about three hours:

  1. *The Sedgeby Road* teaches the opposed roll, and *The Toll* teaches Combat, on **Fight**.
  2. *The Bucket and Ladder* hands out the leads. *The Inquiry* then stays open and takes the party
     to the farm, belfry, mere and foundry in any order. Each has a scene waiting.
  3. They weigh what they found on **Study**, and work on the reeve and the founder on **Talks**.
  4. They spend their days: a bell on **Craft**, supplies on **Market**, a climb to the dragon.
  5. On day 16 you are offered *The Last Evening*, wherever they are.

  **Map** moves the party at no cost in time, so use the scenes’ choices for the mountain.
  **People** has everyone’s wants and pressure points. **Prep** is for changing any of this.

  **The squeeze.** A Town bell takes Wren 13 days, or 10 in haste, and advances only while the
  party is at the foundry. The mountain takes two days there and back. To do both they must start
  on day 1, hurry, train her Smithing, or let old Hesper do the casting and pay for it in health.

  **What saves the town:**

  - **A bell and the Dowager’s favor.** The best ending.
  - **A bell alone,** if a conclusion about Maud’s note was full or partial. After a wrong one it
    rings, and she does not know the voice.
  - **Her favor alone.** Someone calls her in, by a roll or with a Hailing horn.
  - **The reeve’s favor.** The winter’s reed is burned as beacons. It takes a roll, which is easier
    if the party won at the bridge.
  - **Killing her,** which takes wet felt, blunt weapons and numbers.

  Players may guess the truth early. Let them enjoy it: the note, the days and her pride remain.

start: {place: bridge}
free_travel: false

flags:
  - {id: at-the-gate, label: The party has reached the toll gate}
  - {id: saw-the-slinger, label: Someone noticed the slinger in the willow}
  - {id: crossed, label: The party is past the bridge}
  - {id: farmers, label: The burned-out farmers will help}
  - {id: briefed, label: Mother Anwick has given the leads}
  - {id: casting, label: Hesper has taken on the bell}
  - {id: poured, label: Hesper’s bell is cast}
  - {id: night, label: The moonless night has come}
  - {id: rung-home, label: The Dowager followed the bell}
  - {id: called-home, label: The Dowager followed a voice}
  - {id: lit-home, label: The Dowager followed the beacons}
  - {id: slain, label: The Dowager is dead}

organizations:
  - id: company
    name: The Honorable Company of the Bucket
    known: true
    enrolls: true
    description: Insurers against fire. Their motto is *Subject to Inspection*.
    obligation: Report the true cause of every fire, whatever it costs the Company.
    notes: >-
      Every hero begins as a member. The bridge, the reeve’s confession and the Dowager’s
      favor each earn a point of prestige, and three make a Fellow. Support comes by the carrier.

treasures:
  - id: clapper
    item:
      ware: Mace
      name: Maud’s Tongue
      about: The iron clapper of a great bell, with a rag wound round it for a grip. It hums in thunder.
    notes: >-
      The bell’s buyers threw it off the bridge to keep their load quiet. It comes to the party
      however the toll goes. Discoveries unlock in this order, whichever is earned first.
    discoveries:
      - route: Reach any conclusion about Great Maud’s note.
        text: >-
          Under the rust runs a line of letters: I SPEAK THAT NONE BE LOST. Read aloud, they leave
          the iron a little lighter in the hand.
      - route: Win Hesper Dunnock’s favor.
        text: >-
          The ball is made of door keys, one from every house in Sedgeby, welded by Hesper’s
          grandmother. You can still feel the wards. It swings as if it knew the way home.
      - route: Ask the Dowager’s leave to look round her hall, or win her favor.
        text: >-
          Ninety years of being listened to by a dragon have got into the metal. It sounds its note
          a moment before it strikes.

tables:
  weapons:
    - {name: Dragonfire, skill: Brawling, damage: fire, reach: 3, carried: []}
    - {name: Talons, skill: Brawling, damage: cut, reach: 2, carried: []}
    - {name: Tusks, skill: Brawling, damage: pierce, reach: 0, carried: []}
  armor:
    - {name: Old scales, die: d8, resistant: [cut, pierce], immune: [fire], carried: []}
  goods:
    - {name: Bell bronze, price: 30, carried: [pack], about: From the slag heap at the foundry}
    - {name: Molding clay, price: 1, carried: [pack], about: From the bank of the mere}
    - {name: Town bell, price: 900, carried: [back], takes: 9, about: It travels by cart}
    - {name: Hailing horn, price: 24, carried: [hip, back, pack], about: It carries a voice for a mile}
    - {name: Dragon scale, price: 80, carried: [pack]}
  recipes:
    - name: Town bell
      skill: Smithing
      points: 90
      materials: 4 Bell bronze, Molding clay, 2 Seasoned wood
      workspace: forge
    - name: Hailing horn
      skill: Leatherwork
      points: 15
      materials: Raw hide, Seasoned wood
      faster_in: workshop
  harvests:
    - {name: Slag heap, yields: 2 Bell bronze, skill: Searching, difficulty: 0}
    - {name: Clay bank, yields: 2 Molding clay, skill: Foraging, difficulty: -2}
    - {name: Dragon, yields: 8 Dragon scale, skill: Foraging, difficulty: 3, hours: 72}
