# The casebook, for play with no GM. Each lead rests only on what the party knows.
leads:
  - text: Get over the bridge, and on to Sedgeby.
    place: bridge
    when: {none: [{flag: briefed}]}
  - text: Be in the valley before the moon is gone. It is a day down.
    place: foundry
    when: {place: heights, any: [{along: dowager}, {counter: day, at_least: 14}]}
  - text: They say that the dragon took the bell. The reeve will have the particulars.
    place: sedgeby
    when: {counter: day, at_most: 1, none: [{seen: garrow}]}
  - text: The belfry is empty. Somebody there may have seen how.
    place: belfry
    when: {none: [{seen: ringers-book}]}
  - text: The Company expects a survey of the burned farm.
    place: farm
    when: {none: [{seen: survey}]}
  - text: She feeds at the mere. Its bank is good molding clay, too.
    place: mere
    when: {none: [{seen: scale}]}
  - text: Only the old founder knows how a bell is made. Win her over.
    place: foundry
    when: {counter: day, at_most: 4, none: [{along: hesper}]}
  - text: A bell takes 4 Bell bronze, and the foundry's slag heap gives some each day.
    place: foundry
    when:
      along: hesper
      counter: day
      at_most: 5
      none: [{active: town-bell}, {has: town-bell}, {flag: casting}, {has: bell-bronze, at_least: 4}]
  - text: A bell takes 2 Seasoned wood, and the market has it.
    place: sedgeby
    when:
      along: hesper
      counter: day
      at_most: 5
      none: [{active: town-bell}, {has: town-bell}, {flag: casting}, {has: seasoned-wood, at_least: 2}]
  - text: A bell takes Molding clay, to be dug from the bank of the mere.
    place: mere
    when:
      along: hesper
      counter: day
      at_most: 5
      none: [{active: town-bell}, {has: town-bell}, {flag: casting}, {has: molding-clay}]
  - text: Start the bell at the forge, under Craft. It takes a smith about twelve days.
    place: foundry
    when:
      along: hesper
      counter: day
      at_most: 5
      none: [{active: town-bell}, {has: town-bell}, {flag: casting}]
  - text: The bell advances only on dawns that find you at the forge.
    place: foundry
    when: {active: town-bell}
  - text: The reeve’s account of the bell is very short. Talk him round.
    place: sedgeby
    when: {counter: day, at_most: 7, none: [{along: garrow}]}
  - text: You have come a long way to see the Dowager. Win her over, today or tomorrow.
    place: hall
    when: {place: hall, counter: day, at_most: 13, none: [{along: dowager}]}
  - text: The Dowager’s good will would be worth having. It is a day up and a day down.
    place: stair
    when: {counter: day, at_most: 13, none: [{along: dowager}, {place: hall}]}
  - text: You have things to read, and questions to put to them. Sit down under Study.
    when: {seen: ringers-book, none: [{found: fires, all: [{found: great-maud}]}]}
  - text: She flies on the night of day 16. Make what you can, buy what you need, and wait.
    place: sedgeby
    when: {none: [{flag: night}, {flag: slain}]}
