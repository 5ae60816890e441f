dossiers:
  - id: on-any-hand
    of: hand
    confesses:
      - clue: alleys-confessed
      - clue: house-confessed
      - clue: master-confessed
      - clue: lane-warned
      - clue: drinkers-named
    freed:
      - confide: "{who} goes straight back to the Hand, and tells it everything."
      - set: hand-alerted
      - change: {flees: true}
      - adjust: {counter: hands-left, by: 1}

  - id: on-the-drinkers
    of: drinker
    questioned:
      - when: {knows: the-drinkers, none: [{captive: drinker}]}
        afflict: {condition: Captive}
    lies:
      - clue: drinkers-lie
    scried:
      - clue: drinkers-named
    searched:
      - clue: drinkers-saber

  - id: on-the-weaver
    of: weaver
    confesses:
      - clue: alleys-confessed
      - clue: house-confessed
      - clue: lane-warned
      - clue: casks-weaver
    searched:
      - clue: casks-papers
    freed:
      - say: >-
          The Weaver thanks you, and gives his word to be over the border by morning. He has never
          been known to misuse a word.
      - set: weaver-exiled
      - change: {flees: true}

  - id: on-any-monk
    of: monk
    questioned:
      - cause: disrespect
      - set: monks-suspect
    confesses: &whole-truth
      - clue: casks-confessed
      - clue: sanctum-confessed
      - clue: doors-explained
      - confide: It cannot be kept from the monastery. The monks know that their secret is out.
      - set: monks-know
    freed:
      - confide: "{who} goes home, and repeats every question that he was asked."
      - set: monks-suspect
      - {when: {knows: behind-the-wall}, set: monks-know}
      - change: {flees: true}
      - adjust: {counter: promenade-monks, by: 1}

  - id: on-the-abbot
    of: abbot
    questioned:
      - cause: disrespect
      - set: monks-suspect
      - change: {gains: wary}
    confesses: *whole-truth
    lies:
      - say: >-
          The Abbot means every word about the pirates. It is when he says "snails" that he looks at
          his tea.

  - id: on-the-mercenary
    of: wandering-mercenary
    confesses:
      - clue: mercenary-shown
      - clue: sanctum-pupil
    lies:
      - clue: mercenary-lie
    scried:
      - clue: mercenary-read
    searched:
      - clue: mercenary-shown
    freed:
      - change: {place: monastery}
      - set: monks-suspect
      - {when: {knows: behind-the-wall}, set: monks-know}

  - id: on-the-threadplayer
    of: threadplayer
    confesses: &her-employers
      - say: The Threadplayer does not pay for her room. The monks do, and she earns it.
      - clue: informer-read
    lies: *her-employers
    scried:
      - clue: informer-read

  - id: on-agents-of-the-monks
    of: agents-of-the-monks
    scried:
      - {when: {along: agents-of-the-monks}, clue: informer-read}

  - id: on-agents-of-the-hand
    of: agents-of-the-hand
    scried:
      - {when: {along: agents-of-the-hand}, clue: informer-read}

  - id: on-the-headman
    of: headman
    guilty: false
    confesses:
      - clue: casks-headman

  - id: on-the-lacquerbinder
    of: lacquerbinder
    guilty: false
    confesses:
      - clue: snails-finisher
      - say: He also tells you, radiantly, that there is something in his closet at home.
      - reveal: lavender-cottage

  - id: on-the-proprietor
    of: teahouse-proprietor
    confesses: &soft-ground
      - say: >-
          {who} gives you seven names, and seven places on the hill where the leaves lie especially
          deep.

  - id: on-the-hangers-on
    of: hanger-on
    confesses: *soft-ground
