scenes:
  - id: evening-tune
    title: A Tune Before Bed
    pressing: true
    summoned: true
    invites: See what the flutist wants
    text: >-
      The flutist from the inn comes to find you. She says that you all look worn out, and that
      there is no charge for servants of the Citadel. While she warms the flute in her hands she
      asks, idly, what you could hear from your bed when you were small.
    retold:
      - when: {along: threadplayer}
        text: >-
          Your flutist has been looking at you with her head on one side. She says that you are all
          worn out, and that this much she would do without a Writ. While she warms the flute in her
          hands she asks, idly, what you could hear from your bed when you were small.
      - when: {flag: inn-burned}
        text: >-
          The flutist who lodged at the inn comes to find you, smelling a little of smoke. She says
          that you all look worn out, and that she has nowhere else to play. While she warms the
          flute she asks, idly, what you could hear from your bed when you were small.
      - when: {counter: watch, at_most: 1}
        text: >-
          The flutist from the inn comes to find you. It is early for bed, she admits, but you all
          look worn out, and there is no charge for servants of the Citadel. While she warms the
          flute in her hands she asks, idly, what you could hear from your bed when you were small.
    notes: >-
      If they listen, the party's sharpest rolls Acuity in secret against her Flute, d12. On a loss
      they sleep, monks in lay dress read their papers, and the baggage shows it afterward at the
      manor. Otherwise someone sees the searchers. Her tune cannot work on people who refuse it or
      already suspect her.
    opening:
      - reveal: threadplayer
    choices:
      - id: listen
        label: Let her play
        repeat: never
        watches: 1
        then:
          - first:
              - when: {knows: loose-tongues}
                do: &feigning
                  - say: >-
                      Heads go down all round, but one of you is only breathing as if asleep. Three
                      men in pickers' smocks come in on their toes. All three have shaved heads. At
                      a cough they are gone.
                  - clue: informer-baggage
              - check:
                  skill: acuity
                  who: best
                  rival: threadplayer
                  rival_skill: flute
                  seen: gm
                  win: *feigning
                  match: *feigning
                  lose:
                    - say: >-
                        There is rain on a roof that was pulled down twenty years ago, and someone
                        moving about downstairs. You wake much refreshed. She has gone, and put a
                        blanket over the nearest of you.
                    - confide: Three monks in lay dress have been through everything.
                    - set: baggage-searched
                    - {when: {knows: behind-the-wall}, set: monks-know}
          - set: tune-over
      - id: decline
        label: Thank her, but there is work to do
        repeat: never
        then:
          - say: She says that it is no matter. Outside, three men stop leaning on a wall.
          - set: tune-over
    until: {any: [{flag: tune-over}, {flag: monks-overthrown}, {none: [{alive: threadplayer}]}]}
