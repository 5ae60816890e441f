events:
  - id: poem-lands
    title: The Hand's poem takes hold
    notes: |
      It costs 3 Sentiment, which from 6 brings silence, stones and empty streets. A later answer in
      **Verses on Every Door** wins it back. If the party has had no chance to reply, give them one
      before you accept this.
    when:
      any:
        - {counter: day, at_least: 2}
        - {switch: {poem-timing: at-once}}
      none: [{flag: poem-answered}, {flag: poem-landed}]
    then:
      - say: >-
          The verses on the doors have found a tune. You hear it from the vats, from the woods, from
          a woman rocking a cradle. It stops wherever you are, and starts again behind you.
      - sentiment: {by: -3, cause: The verses on the doors}
      - set: poem-landed

  - id: falling-out
    title: The Hand's factions come to blood
    notes: |
      The party misread the two drinkers, or let three days go by. Their fellows murder d4 Hands,
      and the deaths give the Weaver one Prophecy about the Censors, free of madness. **Ruling:** it
      is against d4, and a win gives the Hand the initiative in its next fight. The players are told
      nothing.
    when:
      any:
        - {flag: drinkers-misread}
        - {counter: day, at_least: 4}
      none: [{flag: drinkers-read}, {flag: hands-fell-out}, {flag: hand-rooted-out}]
    then:
      - set: hands-fell-out
      - confide: >-
          The argument is finished in a cellar. Some places at the vats will be empty tomorrow, and
          no bodies will be found. The Weaver sits up with the dead, and his mind is very clear.
      - adjust: {counter: hands-left, by: -d4}
      - check:
          skill: prophecy
          against: d4
          who: weaver
          safe: true
          seen: gm
          win:
            - confide: The Weaver sees how the Censors will come. The Hand has its next initiative.
            - set: hand-foresees
          match:
            - confide: The Weaver sees riders, but cannot make out the road.
          lose:
            - confide: The Weaver sees only the faces of the dead. It does him no harm.

  - id: shrine-burns
    title: The Hand burns the outlying shrine
    notes: |
      The meeting signaled at the crossroads went ahead. The fire spreads to the forest, so the next
      search for a Regional Concentration is against d12. Let a watch or two pass before you accept
      this, or the players will guess that they missed something.
    when:
      flag: shrine-doomed
      none: [{flag: shrine-burned}, {flag: hand-rooted-out}]
    then:
      - say: >-
          A bell starts ringing in the hills to the northwest, and then, in the middle of a stroke,
          stops. The monks' shrine is burning, and the pines have caught. Warm ash comes down with
          the dew. Everyone who lives in those woods will be on the move.
      - reveal: outlying-shrine
      - describe:
          place: outlying-shrine
          text: >-
            Four black posts stand in a hillside of black trunks. The bell lies where it fell, half
            full of ash and dew. Nothing up here makes any sound.
      - set: shrine-burned
      - next_search: d12

  - id: stoning
    title: Hail of Rocks
    every: 1
    notes: |
      Stones are thrown at d4 followers, and each dies 1 time in 20. **Ruling:** once a day, while
      the party is in town. You pick who is hit, or leave it to chance.
    when:
      all:
        - {counter: sentiment, at_most: 4}
        - {counter: followers, at_least: 1}
      any:
        - place: streets
        - place: garden
        - place: lacquerwell
        - place: caravansary
        - place: regime-manor
        - place: counting-house
        - place: flusoothers-house
        - place: blind-alleys
        - place: papered-house
    then:
      - say: >-
          The first one might have fallen off a roof. Then they come all together, over the walls,
          aimed at the people who follow you. By the time you have turned your horse there is only a
          gate, swinging.
      - fell: {count: d4, one_in: 20, gm_picks: true, by: a thrown stone}

  - id: militia-gathers
    title: A Night Militia gathers
    every: 1
    notes: |
      A reminder: at Sentiment 0 or less, the town helps the Hand to reach the Censors with blades
      or fire. Run the attack yourself. **House rule:** three dawns in a row like this, and the
      party is driven out.
    when: {counter: sentiment, at_most: 0}
    then:
      - confide: >-
          Tonight the town shows the Hand where the Censors sleep. House rule: 2d6 townsfolk come,
          with d4 Hands if any are left. A sentry rolls Acuity against their Prowess to hear them.
