bounties:
  - {id: bounty-hand, deed: Rooting out the Hand, cachet: 3}
  - id: bounty-bog
    deed: Destroying the bog beast
    cachet: 2
    shown: {any: [{seen: lowland-bog}, {seen: sepsizer}]}
  - id: bounty-monastery
    deed: Ending what the Inner Orchard keeps
    cachet: 6
    shown: {knows: behind-the-wall}

rewards:
  - id: guardian-boluses
    name: Sachet of Guardian Boluses
    text: >-
      One bolus for each point by which the letter wins. A sentry chewing one has +1 to notice an
      ambush and sees outlines in the dark. If a battle begins, so does Battle Psychosis, and most
      who have that do not outlive it.
    cost: 2
    against: d4
    by_margin: true
    then:
      - give: {dose: bolus}

  - id: nomad-team
    name: Nomad Team
    text: >-
      Four mounted templars, of the sort that the Citadel sends when it would like a matter to be
      over. **Ruling:** they are Loyal, ignore Resolve and stay to the end.
    cost: 2
    against: d6
    once: true
    then:
      - say: >-
          Four riders come up the plank road abreast, and the carts get into the ditch without being
          asked. The eldest has your letter. He has corrected the meter.
      - join: nomad

  - id: advisor-sent
    name: Special Advisor
    text: A nun of the Lowland Path, with Poetry d12, whose verses and rulings can win a town over.
    cost: 2
    against: d6
    then:
      - join: special-advisor

  - id: oracular-delve
    name: Oracular Delve
    text: >-
      An oracle of the Citadel stakes his sanity on one question of yours. **Ruling:** the answer is
      true.
    cost: 4
    against: d10
    delves: true
