scenes:
  - id: pear-trees
    title: Among the Pears
    place: garden
    when: {alive: garden-maiden}
    invites: Speak to the keeper of the pears
    text: >-
      The keeper of the Garden is up a ladder, turning each pear a little so that it will ripen
      evenly. She comes down when she sees the scroll cases, and stands with her hands behind her,
      like someone who has been expecting a summons and has already packed.
    retold:
      - when: {along: garden-maiden}
        text: >-
          Your recruit has asked for a moment, and is going from tree to tree, turning each pear a
          little. She has lived here all her life, and listened to the whole town over this fence.
          It has not occurred to her that you might want her opinion.
      - when: {counter: watch, at_least: 2}
        text: >-
          The keeper of the Garden is going from lantern to lantern with a pair of scissors. She
          stops when the green light finds your scroll cases, and stands with her hands behind her,
          like someone who has been expecting a summons and has already packed.
    notes: >-
      She tells of the bog and the teahouse even when the town will not, down to Sentiment 2. She
      would make a good first Writ.
    choices:
      - id: ask
        label: Ask what would do the town most good
        repeat: never
        obstacles:
          - {when: {counter: sentiment, at_most: 1}, why: She has gone back up the ladder.}
        then:
          - say: >-
              "Kill what's in the bog, so that there's medicine. Shut the teahouse, so that people
              stop disappearing. Go and see the sick. Then they might tell you about fires."
          - when: {alive: vitriolaged-seer, none: [{along: vitriolaged-seer}]}
            say: >-
              A blind woman has been stealing cuttings throughout, and remarks that it is all true.
          - reveal: bogs-edge
          - reveal: lowland-bog
          - reveal: teahouse
          - reveal: flusoothers-house
          - {when: {alive: vitriolaged-seer}, reveal: vitriolaged-seer}
          - reveal: counting-house
          - set: troubles-heard
    until: {any: [{flag: troubles-heard}, {none: [{alive: garden-maiden}]}]}

  - id: eulogy
    title: A Few Words for the Weaver
    place: garden
    when: {flag: weaver-gone}
    invites: Stand up before the black threads
    text: >-
      Somebody has tied a black thread to the Garden fence. When you look again there are hundreds.
      Nobody is seen to do it, and nobody goes far away afterward. The Weaver is not coming back,
      and those who loved him are waiting to hear what he was, from the people who get to say.
    retold:
      - when: {captive: weaver}
        text: >-
          Somebody has tied a black thread to the Garden fence, and then hundreds of people have.
          They know that the Weaver is alive, and that it makes no difference. They are waiting to
          hear what he was, from the people who have him.
      - when: {counter: sentiment, at_most: 3}
        text: >-
          The town is supposed to be in the woods, but the Garden fence is black with threads, and
          there is breathing behind every hedge. They have come down to hear what the Weaver was,
          from the people who get to say.
      - when: {flag: weaver-gone, days: 3}
        text: >-
          The threads on the fence have been rained on, and new ones tied over them. There is smoke
          somewhere most days now. Those who loved the Weaver are still waiting to hear what he was,
          and are running out of other ways to ask.
    notes: >-
      Poetry against d6, in praise of the man and what he wanted. Ask the poet what that was.
      **Ruling:** the Censors compose it, and may try again each day. A win ends the attacks. The
      Hands disarm for good only if the monks have fallen too.
    choices:
      - id: speak
        label: Give his eulogy
        watches: 1
        check:
          skill: poetry
          against: d6
          win:
            - say: >-
                You say that he wanted a town that belonged to itself, and that he was not wrong to.
                You do not leave out the caravan. When you have done there is a long quiet, and then
                a small clatter, as someone at the back lets a tinderbox fall in the grass.
            - set: eulogy-given
          match:
            - say: It is a fair account, and they listen to it as they would to an account.
          lose:
            - first:
                - when: {flag: weaver-gone, days: 4}
                  say: >-
                    You have said it so often that it has worn smooth. Someone behind the hedge is
                    moving his lips a little ahead of you.
                - when: {flag: weaver-gone, days: 2}
                  say: >-
                    This time you praise him so highly that nobody recognizes him. A woman asks who
                    has died.
                - say: >-
                    It comes out as a list of charges with the adjectives changed. Afterward there
                    are more threads on the fence, and some are smoldering.
    until: {flag: eulogy-given}

  - id: the-telling
    title: Telling the Town
    place: garden
    when: {knows: behind-the-wall}
    invites: Think about telling the town
    text: >-
      The pickers come through the Garden on their way home, with their poles on their shoulders and
      thirty years of mornings behind them. You could tell them what it has all been for. From here
      you can see eleven holes in the crags, and each has a face in it.
    retold:
      - when: {counter: sentiment, at_most: 3}
        text: >-
          You have the greatest piece of news in the history of Lacquermere, and an audience of
          pears. The pickers will not come through here until they think better of you.
      - when: {flag: manor-burned}
        text: >-
          The pickers have all been to look at the manor, and have been told that it was a cooking
          accident. They slow down as they come through the Garden. You could tell them what it was
          for, and what all their mornings have been for.
      - when: {counter: watch, at_least: 2}
        text: >-
          The Garden has the only lamps in town, and the pickers come here after dark to mend their
          baskets. You could tell them what it has all been for. You cannot see the holes in the
          crags, but they can see you.
    notes: >-
      The monks hear it too, so the fire comes that night, and any bargain with the Abbot is off.
      **Ruling:** afterward, attacking them costs no Sentiment. **House rule:** no townsman will
      then defend them. With proof it takes no roll, and without, Poetry against d10.
    choices:
      - id: show
        label: Tell them, and show your proof
        when: {proves: behind-the-wall}
        repeat: never
        watches: 1
        obstacles: &nobody-there
          - when: {counter: sentiment, at_most: 3}
            why: The town is out in the woods. There is nobody to tell.
        warning: &overheard The monks will hear every word, and they know where you sleep.
        then:
          - &believed
            do:
              - say: >-
                  Nobody shouts. An old man unslings his basket, looks into it, and tips the snails
                  out gently on the grass. Then everyone is doing it. Up in the crags, one by one,
                  the holes go empty.
              - set: secret-public
          - &heard
            do: [{clear: abbot-bargain}, {set: monks-know}]
      - id: tell
        label: Tell them, with only your word for it
        when: {none: [{proves: behind-the-wall}]}
        watches: 1
        obstacles: *nobody-there
        warning: *overheard
        check:
          skill: poetry
          against: d10
          win: [*believed]
          match:
            - say: They would like to believe you. They look at the crags, and decide to wait.
          lose:
            - say: >-
                Someone asks whether the god has a shell. It gets a bigger laugh than it deserves.
        then: [*heard]
    until: {any: [{flag: secret-public}, {flag: monks-overthrown}]}
