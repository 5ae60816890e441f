visions:
  - id: unfound-lead
    question: What have we overlooked?
    notes: "**House rule:** it gives the first lead that the party lacks, beginning with the Hand."
    then:
      - first:
          - {when: {none: [{knows: meeting-place}]}, clue: alleys-vision}
          - {when: {none: [{knows: hands-master}]}, clue: master-vision}
          - {when: {none: [{knows: snail-harvest}, {knows: lacquer-source}]}, clue: snails-vision}
          - {when: {none: [{knows: lacquer-source}]}, clue: casks-vision}
          - {when: {none: [{knows: bog-lair}]}, clue: stumps-vision}
          - {when: {none: [{knows: dry-place}]}, clue: chasm-oracle}
          - say: >-
              {who} sees all of Lacquermere laid out like a meal. Whatever is left to learn will not
              be learned this way.

  - id: next-move
    question: What will our enemies do next?
    notes: "**House rule:** the fire, if it is coming, and otherwise the Hand's next attack."
    then:
      - first:
          - when:
              flag: monks-know
              none: [{flag: fire-come}, {flag: abbot-bargain}, {flag: monks-overthrown}]
            clue: night-vision
          - when: {any: [{flag: eulogy-given}, {flag: hand-truce}]}
            say: "{who} sees a box of tinder on a high shelf, gathering dust."
          - when: {flag: weaver-gone}
            say: >-
              {who} sees a dozen small fires, lit by people who have nobody left to tell them when
              to stop. They are waiting for someone to say a few words.
          - when: {flag: headman-marked, alive: headman}
            say: &stick "{who} sees a tally stick on a bedroom floor, and black feet going past it."
          - when: {counter: day, at_most: 2, none: [{flag: shrine-burned}]}
            say: "{who} sees a bell among pine trees, glowing red."
          - {when: {counter: day, at_most: 6, alive: headman}, say: *stick}
          - when: {counter: day, at_most: 8, none: [{flag: inn-burned}]}
            say: "{who} sees a chimney seven stories high, with beds in it."
          - say: "{who} sees the party asleep, from just above, through a gap in black bandages."

  - id: scry-hollow
    question: What is inside the old man's house?
    when: {seen: old-mans-house, none: [{knows: old-house}]}
    then:
      - clue: house-vision

  - id: scry-alleys
    question: Where do the Blind Alleys lead?
    when: {seen: blind-alleys, none: [{knows: meeting-place, all: [{knows: third-alley}]}]}
    then:
      - clue: alleys-vision
      - clue: lane-sensed

  - id: scry-foyer
    question: What waits in the Papered House?
    when: {seen: papered-house, none: [{flag: workroom-entered}]}
    then:
      - say: >-
          {who} sees a handsome door with a stopped heart hanging on it, and a thin man going in and
          out through the wall beside it.
      - reveal: foyer-paper

  - id: scry-bog
    question: What is under the bog?
    when: {seen: lowland-bog, none: [{knows: bog-lair}]}
    then:
      - clue: stumps-vision

  - id: scry-monastery
    question: What is deep in the monastery, where it hurts even to wonder?
    notes: >-
      Massed umbraliths are a blank to Prophecy, so this is against d20, and a d8 seer goes mad 78
      times in 100. Say that it feels like leaning out over a well. The elixirbulb makes it safe.
      **Ruling:** the Citadel's oracle finds only the blank, and the way to the Dry Chasm.
    when:
      any: [{knows: snail-harvest}, {knows: lacquer-source}, {knows: dry-place}, {has: elixirbulb}]
      none: [{flag: monks-overthrown}]
    against: d20
    then:
      - clue: sanctum-vision
    delve:
      - say: >-
          The oracle reports that there is nothing inside the monastery. He does not mean that it is
          empty. He has been given a month in the country.
      - clue: chasm-oracle

  - id: years-ahead
    question: What will become of Lacquermere?
    when: {flag: monks-overthrown}
    then:
      - first:
          - when: {flag: eulogy-given}
            say: "{who} sees the town in forty years: poorer, and with a lamp in every window."
          - say: >-
              {who} sees the town in forty years, twice. In one it has burned again. In the other
              someone stood up in the Garden and spoke well of a dead arsonist.
