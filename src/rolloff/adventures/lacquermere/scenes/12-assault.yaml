scenes:
  - id: the-cliff
    title: The Foot of the Cliff
    place: monastery
    when: {any: [{knows: lacquer-source}, {knows: behind-the-wall}, {flag: monks-hostile}]}
    invites: Size up the cliff
    text: >-
      There is one way up, and it can be shot at from all the others. At a guess the Inner Orchard
      has three dozen brothers, and more rock than that to keep them in. Your followers are looking
      at the walkways, and then at you.
    retold:
      - when: {flag: gathering-won}
        text: >-
          Nobody shoots at you. The walkways are yours, and the doors, and the hall behind them.
          Everyone who is left has gone down to the bottom of the rock, and is waiting there with
          the thing they kept.
      - when: {flag: doors-breached}
        text: >-
          There is a black hole at the top of the walkways, where the doors were. Incense is coming
          out of it. They have had time to restring their bows.
      - when: {flag: promenades-won}
        text: >-
          The walkways hang empty, stuck all over with arrows. You have paid for those once, and
          nobody has come out to sell them again. At the top, the two tall doors are still shut.
      - when: {flag: assault-begun}
        text: >-
          You know the way up now, and which planks are slippery. The brothers have swept, and gone
          back to their places along the rails. There are gaps in the line. There are gaps in yours.
      - when: {flag: monastery-fired}
        text: >-
          The eaves are gone, and the cliff has a black streak up it. The brothers are still inside,
          with nothing left to guard and nothing else to do. There is one way up.
      - when: {counter: followers, at_most: 0}
        text: >-
          There is one way up, and it can be shot at from all the others. At a guess the Inner
          Orchard has three dozen brothers. You look around to see how many you have, and it does
          not take long.
      - when: {counter: watch, at_least: 2}
        text: >-
          By night the cliff is a piece missing from the stars. There is one way up, and it can be
          shot at from all the others. At a guess the Inner Orchard has three dozen brothers, and
          they know every plank by its voice.
    notes: |
      Three battles in a row, with the soul doors after the first. The last is an even fight for
      thirty good recruits, and too much for the Nomad Team alone. Victory is worth 6 Cachet.
      **Ruling:** the attack is disrespect unless the secret was made public, and there is a pause
      for healing before each stage.

      **House rule:** they may withdraw and come back to where they left off, and the dead stay
      dead. Fire from outside kills the godbeast, and leaves the monks standing.
    choices:
      - id: storm
        label: Storm the monastery
        expects: 30
        repeat: freely
        warning: This is war with the Inner Orchard, and more than one battle.
        then:
          - &war
            do:
              - when: {none: [{flag: assault-begun}, {flag: monastery-fired}]}
                cause: disrespect
              - clear: abbot-bargain
              - set: monks-hostile
              - set: monks-know
              - change: {who: abbot, enemy: true, gains: wary}
              - describe:
                  place: monastery
                  loses: shrine
                  text: >-
                    The gold thread has been shot off the eaves in several places. The porter's
                    stool lies on its side.
          - set: assault-begun
          - first:
              - {when: {flag: gathering-won}, begin: the-stair}
              - when: {flag: doors-breached}
                do: &second-stage
                  - travel: gathering-hall
                  - battle: {id: stage-two}
              - {when: {flag: promenades-won}, begin: the-doors}
              - do:
                  - travel: promenades
                  - battle: {id: stage-one}
      - id: burn
        label: Set fire to it from outside
        when: {none: [{flag: monastery-fired}]}
        repeat: freely
        obstacles:
          - when: {none: [{has: cask}, {has: arsonizing}]}
            why: That takes a cask of lacquer or an Arsonizing dose.
        warning: >-
          It may go off in your hands. If it does not, the smoke will reach everything inside.
        check:
          skill: alchemy
          against: d4
          win: &fired
            - say: >-
                The eaves go up like paper, and the cliff does not notice. But the smoke is drawn
                inward, and a long way down something catches. There is a cry, much too large for a
                man. All over the valley the birds come off the trees.
            - kill: {who: godbeast, by: the fire, how: ruin}
            - describe:
                place: inner-sanctum
                text: >-
                  The air stings of lye and burnt hair. On a steel floor lies something with twenty
                  legs, too large to be moved and no longer breathing. Masked brothers are still
                  raking the floor around it, stepping over other brothers whose shadows have
                  corners.
            - adjust: {counter: sanctum-umbraliths, by: -8}
            - adjust: {counter: promenade-monks, by: -d4}
            - *war
            - set: monastery-fired
          match: *fired
          lose: &misfire
            - say: It goes off early, beside {who}.
            - attack: {by: The blast, die: d8, armor: true, ruins: true}
            - attack: {who: others, count: d4-1, by: The blast, die: d8, armor: true, ruins: true}
        then:
          - first: [{when: {has: cask}, take: cask}, {take: arsonizing}]
      - id: prisoner
        label: Ask your captive monk what is up there
        when: {captive: monk, none: [{found: doors-explained}]}
        then:
          - clue: doors-explained
    until: {flag: monks-overthrown}

  - id: the-doors
    title: The Carved City
    place: promenades
    summoned: true
    invites: Go up to the carved doors
    text: >-
      The doors are carved from top to bottom with a crowded city: soldiers, burglars, a great many
      squirrels, all hard at work. The detail is wonderful. They are barred from within, and there
      is a large, inviting latch.
    retold:
      - when: {flag: doors-braced}
        text: >-
          The carved city has stopped work. Soldiers, burglars and squirrels stand about with their
          cheeks full. The doors are only doors for the present, but they are thick ones, and barred
          from within.
      - when: {found: doors-studied}
        text: >-
          You know what the little figures are now, and it is hard not to meet their eyes. The doors
          are barred from within. The latch has been polished until it almost asks aloud.
    notes: |
      Whoever touches the doors without leave becomes one of the carvings. **Ruling:** there is no
      save, monks are exempt, and it takes one cask or one Explosive or Dissolving dose to breach
      them. A charge misfires if Alchemy loses to d4. More casks can be had at the Lacquerwell.

      Bracing them with dead flesh is Fetches and Fetishes against d8. **Ruling:** a loss wastes the
      carcass. **House rule:** unless they are braced, one follower brushes the wreckage 1 time in
      4.
    opening:
      - clue: doors-finch
      - {when: {captive: monk}, clue: doors-explained}
    choices:
      - id: cask
        label: Blow them in with a cask of lacquer
        repeat: freely
        obstacles:
          - {when: {has: cask, at_most: 0}, why: You have no cask. The Lacquerwell has plenty.}
        warning: &charge >-
          It may misfire. If not, the next battle follows at once, and the splinters are still
          dangerous unless the doors have been choked.
        check:
          skill: alchemy
          against: d4
          win:
            - take: cask
            - &blown
              say: The doors go inward in a flock of pieces, with a sigh from a great many throats.
            - &through
              do:
                - when: {counter: followers, at_least: 1, none: [{flag: doors-braced}]}
                  fell: {count: 1, one_in: 4, by: the carved splinters, how: ruin}
                - set: doors-breached
                - do: *second-stage
          match: [{take: cask}, *blown, *through]
          lose: [{take: cask}, {do: *misfire}]
      - id: explosive
        label: Blow them in with an Explosive dose
        when: {has: explosive}
        repeat: freely
        warning: *charge
        check:
          skill: alchemy
          against: d4
          win: [{take: explosive}, *blown, *through]
          match: [{take: explosive}, *blown, *through]
          lose: [{take: explosive}, {do: *misfire}]
      - id: dissolve
        label: Melt them with a Dissolving dose
        when: {has: dissolving}
        warning: The next battle follows at once.
        then:
          - take: dissolving
          - say: The little city runs down into its own gutters. Some of the citizens wave.
          - *through
      - id: study
        label: Study the carving
        when: {none: [{found: doors-studied}]}
        check:
          skill: fetches_and_fetishes
          against: d4
          win:
            - clue: doors-studied
          match: &crowd
            - say: Whichever figure you look at has just stopped moving.
          lose: *crowd
      - id: brace
        label: Choke them with dead flesh
        when: {found: doors-studied, none: [{flag: doors-braced}]}
        repeat: freely
        obstacles:
          - {when: {has: carcass, at_most: 0}, why: You have no carcass left.}
        check:
          skill: fetches_and_fetishes
          against: d8
          win:
            - take: carcass
            - say: You lever it into place with poles. All over the city, the work stops.
            - set: doors-braced
          match:
            - say: It is not quite the right weight. You trim it, and can try again.
          lose:
            - take: carcass
            - say: It is too little, and goes in whole. There is now a butcher's shop.
      - id: wreck
        label: Smash some of the figures, from a safe distance
        when: {found: doors-studied}
        repeat: never
        then:
          - say: >-
              You start with the ones who look newest. Each goes with a small sound, like someone
              setting down a load. The finch is last, and you feel it pass your ear.
          - resolve: {by: 1, cause: Souls let out of the doors (house rule)}
      - id: touch
        label: Try the latch
        when: {none: [{flag: doors-braced}]}
        picks: Who touches the doors?
        repeat: freely
        warning: Remember the finch. There is no roll, and no way back.
        then:
          - say: There is a new figure by the city gate, with one hand out. It is a good likeness.
          - kill: {by: the carved doors, how: ruin}
    until: {any: [{flag: doors-breached}, {flag: monks-overthrown}]}

  - id: the-stair
    title: The Wet Stair
    place: gathering-hall
    summoned: true
    invites: Go to the head of the stair
    text: >-
      Behind the last pillar a stair goes down, glazed so thickly that the steps have lost their
      edges. Your eyes have begun to run. From below come the scrape of rakes, and slow breathing
      that you can feel in the handrail.
    retold:
      - when: {found: sanctum-entered}
        text: >-
          The stair is as you left it, except that your own footprints are in the glaze, going down
          and coming up. The ones coming up are farther apart. Below, the rakes have started again.
      - when: {none: [{alive: godbeast}]}
        text: >-
          Behind the last pillar a stair goes down, its glaze blistered by your fire. Your eyes have
          begun to run. From below comes the scrape of rakes, going on out of habit, and nothing
          else.
    notes: >-
      The pause for healing. Once they see the godbeast, tell the archers plainly that a miss may
      kill it. A Substrate Disruptor of the party's own will hold the umbraliths still.
    choices:
      - id: descend
        label: Go down
        expects: 22
        repeat: freely
        warning: This is the last battle, and the worst.
        then:
          - travel: inner-sanctum
          - clue: sanctum-entered
          - when: {alive: wandering-mercenary, none: [{captive: wandering-mercenary}]}
            do:
              - set: champion-fought
              - {when: {none: [{along: wandering-mercenary}]}, clue: mercenary-shown}
          - battle: {id: stage-three}
      - id: withdraw
        label: Withdraw, and come back stronger
        repeat: freely
        then:
          - travel: streets
    until: {flag: monks-overthrown}

  - id: the-guest
    title: Fifty Fangs
    place: inner-sanctum
    summoned: true
    invites: Hear what the god has to say
    text: >-
      It tries its mouth, which is its own again, and speaks in verse. It is obliged to you. It
      cannot yet stand, and while it lies here you may borrow its eyes, and look at anything you
      like. By dawn it will be on its feet. It has not eaten in nine years, and gratitude will not
      enter into it. It asks you, as a friend, to be a long way off.
    notes: >-
      It lends its d20 for one Prophecy. **Ruling:** there is no madness, a Censor who had no
      Prophecy gains d4, and the party has until dawn to use it and to leave the monastery.
    opening:
      - give: {item: forest-sight}
    choices:
      - id: leave
        label: Thank it, and go while you can
        repeat: freely
        then:
          - say: It wishes you long lives, elsewhere.
          - travel: streets
      - id: kill
        label: Kill it while it is weak
        picks: Who does it?
        warning: It cannot resist, and the forest will not get another.
        then:
          - say: It says that this is reasonable. It is still finishing the stanza when it dies.
          - kill: {who: godbeast, by: the Censors' prudence}
          - take: lent-sight
    until: {none: [{alive: godbeast}]}

events:
  - id: godbeast-rises
    title: The godbeast gets up
    interrupts: true
    notes: >-
      It gave fair warning. **House rule:** if the party is still in the monastery, d4 of them meet
      its Prowess of d20. Otherwise they only see it go.
    when: {flag: godbeast-freed, days: 1, alive: godbeast}
    then:
      - first:
          - when: {place: monastery}
            do:
              - say: It says that it is very sorry, with its mouth full.
              - attack: {who: party, count: d4, by: The godbeast, die: d20, ruins: true}
          - say: >-
              At first light the front of the monastery falls off. Something white pours down the
              cliff on twenty legs, eats a team of oxen without slowing, and goes into the trees.
              The whole forest leans after it.
      - set: godbeast-gone
      - change: {who: godbeast, flees: true}
