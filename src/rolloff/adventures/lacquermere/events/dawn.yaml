events:
  - id: scrying
    title: A shadow-host scries on the party
    at_dawn: spying
    every: 1
    notes: >-
      **Ruling:** his Prophecy against d4. A win tells the monks what the Censors know, and a loss
      adds a madman to the Gathering Hall.
    when: {counter: sanctum-hosts, at_least: 1, none: [{flag: monks-overthrown}]}
    then:
      - first:
          - when: {switch: {scrying-die: d8}}
            check: &dive
              skill: prophecy
              against: d4
              who: shadow-host
              seen: gm
              win:
                - set: scried-well
                - &monks-learn
                  first:
                    - when: {knows: behind-the-wall, none: [{flag: monks-know}]}
                      do:
                        - confide: The monks learn that the party knows about the parasites.
                        - set: monks-know
                        - set: monks-suspect
                    - when:
                        any: [{knows: snail-harvest}, {knows: lacquer-source}, {knows: dry-place}]
                        none: [{flag: monks-suspect}]
                      do:
                        - confide: The monks learn that the party is curious about the lacquer.
                        - set: monks-suspect
              lose:
                - confide: His mind breaks. He is put in a cell, and fitted for a brazier.
                - adjust: {counter: gathering-madmen, by: 1}
                - set: scryer-broke
          - {when: {switch: {scrying-die: d4}}, check: {<<: *dive, who: novice-host}}
          - check: {<<: *dive, who: elder-host}

  - id: monks-agents
    title: The monks' agents report
    at_dawn: betrayal
    every: 1
    notes: "**House rule:** whatever the party knows, an agent in the retinue passes on."
    when: {along: agents-of-the-monks, none: [{flag: monks-overthrown}]}
    then: [*monks-learn]

  - id: hands-agents
    title: The Hand's agents report
    at_dawn: betrayal
    every: 1
    notes: "**House rule:** the Hand is alerted once the party knows where to find it."
    when:
      along: agents-of-the-hand
      any: [{knows: meeting-place}, {knows: hands-master}]
      none: [{flag: hand-alerted}]
    then:
      - confide: The Hand learns that it has been found, and will not be surprised.
      - set: hand-alerted

  - id: on-guard
    title: The alerted stay on guard
    at_dawn: betrayal
    every: 1
    notes: "**House rule:** once alerted, neither the Abbot nor the Weaver can be lulled."
    when: {any: [{flag: monks-suspect}, {flag: monks-know}, {flag: hand-alerted}]}
    then:
      - when: {any: [{flag: monks-suspect}, {flag: monks-know}]}
        change: {who: abbot, gains: wary}
      - {when: {flag: hand-alerted}, change: {who: weaver, gains: wary}}

  - id: loose-threads
    title: What the party has found by other means
    at_dawn: plots
    every: 1
    notes: An ally met by Seek Allies says where they live, and chimes found by a search are a clue.
    when: {counter: day, at_least: 2}
    then:
      - {when: {seen: woad-hermit}, reveal: bogs-edge}
      - {when: {seen: ghost-whisperer}, reveal: house-on-the-hill}
      - {when: {any: [{seen: spiral-smoke}, {seen: scarred-gambler}]}, reveal: teahouse}
      - {when: {seen: elixirbulb-seeker}, reveal: seekers-camp}
      - {when: {seen: vitriolaged-seer}, reveal: counting-house}
      - {when: {seen: silk-dyer}, reveal: weaving-shed}
      - {when: {seen: flusoother}, reveal: flusoothers-house}
      - {when: {seen: alley-chimes, none: [{knows: third-alley}]}, clue: lane-sensed}

  - id: counting-dawns
    title: Hostile dawns are counted
    at_dawn: hostility
    every: 1
    notes: "**House rule:** three in a row at Sentiment 0 or less drive the party out."
    when: {any: [{counter: sentiment, at_most: 0}, {counter: hostile-dawns, at_least: 1}]}
    then:
      - first:
          - {when: {counter: sentiment, at_most: 0}, adjust: {counter: hostile-dawns, by: 1}}
          - adjust: {counter: hostile-dawns, by: -99}
