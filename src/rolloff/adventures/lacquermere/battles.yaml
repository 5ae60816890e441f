battles:
  - id: hall-battle
    name: The Hall of Hands
    notes: >-
      **House rule:** the Hands run at half strength, and the Weaver, if he gets away, goes home.
      The Banshee is at the corner of the far passage, and spares neither side. Monks promised at
      the manor come too.
    map: hall-map
    morale: half
    underground: true
    traps: {alley-chimes: corner}
    foes:
      - person: weaver
        at: weaver
        leader: true
        if_escaped:
          - say: The Weaver has gone like smoke through a keyhole. He has only one place to go.
      - {person: gray-drinker, at: benches, betrays: true, when: {none: [{flag: drinker-turned}]}}
      - {person: young-drinker, at: benches, betrays: true}
      - {person: hand, all_of: hands-left, at: benches}
      - person: monk
        count: d4
        side: party
        at: party
        when: {flag: monks-escort, counter: sentiment, at_least: 3, none: [{flag: monks-hostile}]}
    won:
      - say: >-
          The last saber rings on the floor, and the threads go on swinging for some time.
          Unwrapped, the Hand has faces that you have passed in the street. The minutes are still
          open on the table.
      - set: hall-taken
      - clear: weaver-hiding
      - {when: {none: [{captive: weaver}]}, change: {who: weaver, place: papered-house}}
      - give: {item: hall-papers}
      - give: {item: hall-purse}
      - {when: {none: [{knows: the-drinkers}]}, clue: drinkers-named}
      - clue: master-orders
      - clue: casks-papers
      - describe:
          place: hall-of-hands
          text: The threads have been cut down. The fire buckets have all been used.
      - &stirred
        do: [{set: hand-alerted}, {clear: hand-foresees}, {change: {who: weaver, gains: wary}}]
    lost:
      - first:
          - when: &fallen
              all: [{counter: censors-able, at_most: 0}, {counter: censors-lost, at_least: 1}]
            say: >-
              The benches are set upright, and the meeting is called back to order. You are item
              four.
          - say: The woodpile swings shut behind you, and you hear the meeting called back to order.
      - *stirred
      - &limp-home {when: {any: [{solo: false}, {none: [*fallen]}]}, travel: streets}

  - id: workroom-battle
    name: The Weaver's workroom
    notes: >-
      He throws the poultice, and his blade is poisoned. **House rule:** if he gets out by the back,
      he goes to the hall, or leaves the district if that has been taken.
    map: workroom-map
    foes:
      - person: weaver
        at: bench
        leader: true
        if_escaped:
          - first:
              - when: {flag: hall-taken}
                do:
                  - say: He has nowhere left in Lacquermere. He is last seen on the coast road.
                  - set: weaver-exiled
                  - change: {who: weaver, flees: true}
              - do:
                  - say: He is out by the back and away toward the coopers' yards.
                  - set: weaver-hiding
                  - change: {who: weaver, place: hall-of-hands}
                  - reveal: blind-alleys
    won:
      - first:
          - when: {captive: weaver}
            say: >-
              You take his belts off him one at a time, and lay each in a bucket. He tells you which
              buckets ought not to be next to each other.
          - when: {any: [{flag: weaver-hiding}, {flag: weaver-exiled}]}
            say: You stamp out what is burning. He has left you his ledgers, at least.
          - say: >-
              He comes down among his threads, and hardly disturbs them. On the bench the scales are
              still settling. Under them is a ledger.
      - clue: casks-papers
      - *stirred
    lost:
      - first:
          - when: *fallen
            say: The Weaver opens a window to let out the smoke, and begins his weighing again.
          - say: You are in the street, and some of you are alight. He shuts the door quietly.
      - *stirred
      - *limp-home

  - &raid
    id: raid-battle
    name: The Hand's raid on the manor
    notes: "**House rule:** d4+2 Hands, if so many are left. They run at half strength."
    map: manor-map
    morale: half
    foes:
      - {person: hand, count: d4+2, at: crag-west}
    won:
      - first:
          - when: {counter: day, at_least: 18}
            say: >-
              They are getting fewer, and younger. You put out the bedding without being quite
              awake.
          - when: {counter: day, at_least: 15}
            say: >-
              You were sleeping in your boots this time. Somebody goes around afterward, pinching
              out threads.
          - say: >-
              The dark is empty again. You find a gray thread in your blanket, burned to within an
              inch of the wool.
      - clear: hand-foresees
    lost: &plundered
      - first:
          - when: *fallen
            say: They burn the baggage, and then, after some discussion, the Writs.
          - say: When you dare to come back, the baggage has been through a fire and several hands.
      - take: purse
      - clear: hand-foresees

  - <<: *raid
    id: camp-raid-battle
    name: The Hand's raid on the camp
    map: camp-map
    foes:
      - {person: hand, count: d4+2, at: trees}

  - &militia
    id: militia-battle
    name: The Night Militia at the manor
    notes: "**House rule:** 2d6 townsfolk, with d4 Hands if the Hand is still in the field."
    map: manor-map
    looks: d4
    foes:
      - {person: night-militiaman, count: 2d6, at: gate}
      - &agitators
        person: hand
        count: d4
        at: crag-east
        when: {none: [{flag: eulogy-given}, {flag: hand-truce}]}
    won:
      - say: In the morning a good many people in town have walked into doors.
      - clear: hand-foresees
    lost: *plundered

  - <<: *militia
    id: camp-militia-battle
    name: The Night Militia at the camp
    map: camp-map
    foes:
      - {person: night-militiaman, count: 2d6, at: trees}
      - {<<: *agitators, at: path}

  - id: stage-one
    name: The Promenades
    notes: >-
      Stage 1: **3d8** monks with polearms and bows, and **3d4** aligned townsmen, less their losses
      so far. **House rule:** it opens at 90 feet. The townsmen stay home if the secret is public,
      and under a truce d6 Hands fight for the party in each stage.
    map: promenade-map
    part_of: the assault
    foes:
      - person: aligned-townsman
        all_of: promenade-townsmen
        at: line
        when: {none: [{flag: secret-public}]}
      - {person: monk, all_of: promenade-monks, at: gallery}
      - &hands {person: hand, count: d6, side: party, at: party, when: {flag: hand-truce}}
    won:
      - set: promenades-won
      - say: >-
          The bell has stopped, and the planks have nothing more to say. At the top, a cask is still
          hanging in the hoist. The mule that worked the hoist is dead in its harness.
      - describe:
          place: promenades
          text: The galleries are empty, and bristle with arrows. At the very top stand two tall doors.
      - give: {item: lacquer-cask}
      - give: {item: dead-weight}
      - begin: the-doors
    lost: &repulsed
      - first:
          - when: *fallen
            say: >-
              The bell stops. The brothers lay the scroll cases out in a row, and someone begins
              sweeping.
          - say: >-
              You get down the cliff with those who can be got down. Above you the bell stops, and
              someone begins sweeping.
      - *limp-home

  - id: stage-two
    name: The Gathering Hall
    notes: |
      Stage 2: **3d4** monks shoot from the back. They loose **d4** brazier madmen, and one more for
      each scrying that failed. **House rule:** it opens at 45 feet.

      Each brazier is one of four, and everyone in reach rolls Alacrity to get clear.

      1. **Transfiguration**, 10 feet, against d8. What the mist touches becomes the dead meat of a
         fish.
      2. **Arsonizing**, 10 feet, against d8. A ring of burning jelly.
      3. **Suppressing**, 15 feet, against d10. Sparks of herb that drag the mind down into sleep.
      4. **Life-Containing**, 10 feet, against d8. A steam that hunts warmth, draws out the self,
         thinks briefly and blows away.

      **Ruling:** a brazier bursts on contact, or a round after its wearer falls, and spares neither
      side. A tie escapes. The third puts to sleep, and the others Cut Down.
    map: gathering-map
    part_of: the assault
    foes:
      - person: brazier-madman
        all_of: gathering-madmen
        at: cells
        bows: none
        braziers:
          - {name: Transfiguration, feet: 10, against: d8, does: ruins}
          - {name: Arsonizing, feet: 10, against: d8, does: burns}
          - {name: Suppressing, feet: 15, against: d10, does: sleeps}
          - {name: Life-Containing, feet: 10, against: d8, does: ruins}
      - {person: monk, all_of: gathering-monks, at: pillars, stance: hold}
      - *hands
    won:
      - say: >-
          The last brazier rolls in a half circle and goes out. Somebody begins to call the roll,
          and after a few names thinks better of it.
      - describe:
          place: gathering-hall
          text: The prayer mats are scorched and out of their rows. The side cells stand open.
      - set: gathering-won
      - begin: the-stair
    lost: *repulsed

  - id: stage-three
    name: The Inner Sanctum
    notes: |
      Stage 3: **d20+d8** monks charge with bladed spades. **2d4** shadow-hosts lie about the floor,
      and **2d4** umbraliths are in the godbeast. **Ruling:** nobody has a bow, each host holds one
      umbralith, and the Abbot and the Champion are here. **House rule:** it opens at 20 feet.

      An umbralith attacked at close quarters bursts, and one that wins a melee enters the loser.
      The table plays them as they die, counting both groups together:

      - **A quarter:** they thrash and pipe. **Ruling:** Flute d8 against Acuity, or lose a move.
      - **Half,** or half the monks down: they spit burning lacquer, at Archery d8.
      - **Three quarters:** they explode when an enemy comes near. **Ruling:** a d8 attack on the
        adjacent squares.
      - **The last one** flies at the nearest of its enemies to explode there.

      A missed shot at an umbralith in the godbeast attacks the godbeast, against d12, and a hit
      kills it. **House rule:** bursts spare it, and held umbraliths can be drawn out safely.
      **Ruling:** with half the monks or umbraliths gone, the Abbot sets his Disruptor and runs.
    map: sanctum-map
    underground: true
    part_of: the assault
    foes:
      - {person: monk, all_of: sanctum-monks, at: rakers, bows: none}
      - {person: umbralith, all_of: sanctum-umbraliths, at: beast, host: godbeast}
      - {person: shadow-host, all_of: sanctum-hosts, at: hosts}
      - {person: umbralith, all_of: host-umbraliths, at: hosts, hidden: true}
      - person: abbot
        at: abbot
        leader: true
        bows: none
        if_escaped:
          - say: >-
              A little tune is running down in the doorway. The Abbot has taken his chart of the
              coast, and nothing else.
          - set: abbot-fled
          - change: {who: abbot, flees: true}
      - {person: wandering-mercenary, at: rakers, bows: none, betrays: true}
      - *hands
    won:
      - &shown {when: {flag: champion-fought}, clue: mercenary-shown}
      - clue: sanctum-entered
      - say: The last rake has stopped. For the first time in nine years, the floor begins to dry.
      - when: {none: [{alive: godbeast}]}
        say: >-
          You have come too late for the god, or come too roughly. Somebody tries to close its eye,
          and needs help.
      - set: monks-overthrown
      - cachet: bounty-monastery
      - describe:
          place: inner-sanctum
          text: A steel floor, a row of empty casks, and shadows with the usual number of corners.
      - when: {alive: godbeast}
        do: [{set: godbeast-freed}, {begin: the-guest}]
    lost:
      - *shown
      - do: *repulsed
