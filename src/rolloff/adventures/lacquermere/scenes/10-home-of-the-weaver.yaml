scenes:
  - id: the-foyer
    title: The Handsome Door
    place: papered-house
    invites: Step into the foyer
    text: >-
      The strip across the inner door is in a lovely hand. It regrets, in advance, the death of the
      reader. The foyer is paneled and perfectly bare, and smells like a struck match. The worn mat
      is not in front of the door.
    retold:
      - when: {flag: weaver-gone}
        text: >-
          The strip across the inner door regrets, in advance, the death of the reader. Its author
          is gone, but it does not depend on him. Dust has begun to settle on the worn mat, which is
          not in front of the door.
    notes: >-
      The paper is a Malediction: whoever tears it has a massive heart attack, and dies unless a
      bystander wins Alchemy against d8. The Weaver uses a false panel. **Ruling:** Acuity against
      d10 finds it; so does the hum, the Seer or a Revealing dose.
    choices:
      - id: search
        label: Search the foyer
        watches: 1
        check:
          skill: acuity
          against: d10
          hidden: true
          win:
            - &panel
              say: One panel is a little greasy at shoulder height. It opens without a sound.
            - &inside
              do:
                - set: workroom-entered
                - clue: alleys-plan
                - first:
                    - when: {alive: weaver, none: [{captive: weaver}]}
                      begin: the-workroom
                    - do:
                        - say: The retorts are cold, and nobody is home. His ledgers are.
                        - clue: casks-papers
          match: &paneling
            - first:
                - when: {counter: watch, at_least: 2}
                  say: >-
                    You feel your way all around the foyer in the dark, and arrive at the street
                    door.
                - when: {counter: watch, at_most: 0}
                  say: You rap on every panel, and each sounds exactly as honest as the last.
                - say: It is very good paneling.
          lose: *paneling
      - id: sound
        label: Sound the walls for hidden spaces
        when: {any: [{along: hums}, {active: revealing}, {has: revealing}]}
        then:
          - {when: {none: [{along: hums}, {active: revealing}]}, take: revealing}
          - *panel
          - *inside
      - id: melt
        label: Go through the wall with a Dissolving dose
        when: {has: dissolving}
        then:
          - take: dissolving
          - say: The wall is mostly paper, and goes like sugar in tea.
          - *inside
      - id: open
        label: Open the handsome door
        picks: Who opens it?
        warning: Unless it has been disarmed, the paper will tear, and it promises death.
        then:
          - spring: {fetish: foyer-paper}
          - *inside
    until: {flag: workroom-entered}

  - id: the-workroom
    title: The Weaver at Home
    place: papered-house
    summoned: true
    invites: Go through to the workroom
    text: >-
      Threads hang drying from wall to wall, and among them sits a man so thin that you take him at
      first for more of the work. He finishes weighing something. "Please don't jostle the bench,"
      he says. "That poultice explodes, then dissolves, then burns, and I have never been able to
      get it to stop at two."
    retold:
      - when: {flag: weaver-hiding}
        text: >-
          The threads are still swinging, and the back door is open. He has left something half
          weighed. You remember what he said about the bench, and do not jostle it.
      - when: {flag: hand-truce}
        text: >-
          The Weaver has cleared a stool for you, and is drawing the monastery from memory, with the
          drafts marked. "Colleague," he says, trying it. The poultice is where it always is.
      - when: {any: [{found: casks-weaver}, {flag: hall-taken}]}
        text: >-
          The Weaver does not look up from his scales. "I thought that we should be seeing each
          other," he says. He has moved the poultice to the near end of the bench, and his stool to
          the end by the back door.
    notes: |
      He will talk, gently, for as long as they like, and the Hand is alerted afterward.

      **House rule:** an unalerted Weaver can be seized with Prowess against his d10; anything but a
      win is a battle. With proof of the parasites, Poetry against d10 wins a truce: the attacks
      stop, and Hands join the assault. Attacking him or the hall ends it.
    opening:
      - reveal: weaver
    choices:
      - id: seize
        label: Get to him before he gets to his belt
        picks: Who goes for him?
        obstacles: &not-home
          - {when: {flag: weaver-hiding}, why: He has run to his people. Only the threads are here.}
        repeat: freely
        warning: If it fails there is a battle, at arm's length from that poultice.
        then:
          - &no-truce
            when: {flag: hand-truce}
            do: [{clear: hand-truce}, {change: {who: weaver, enemy: true}}]
          - first:
              - when: {flag: hand-alerted}
                do:
                  - say: He was expecting you, and the vial is already in his hand.
                  - &fight
                    first:
                      - when: {flag: hand-foresees}
                        battle: {id: workroom-battle, initiative: enemy}
                      - battle: {id: workroom-battle}
              - check:
                  skill: prowess
                  who: chosen
                  rival: weaver
                  win:
                    - say: It is like arresting a kite. He asks you to mind the left-hand pocket.
                    - afflict: {who: weaver, condition: Captive}
                  match: [*fight]
                  lose:
                    - battle: {id: workroom-battle, initiative: enemy}
      - id: attack
        label: All at once, with weapons
        expects: 4
        obstacles: *not-home
        repeat: freely
        warning: >-
          He has the poultice in reach, and something on his knife. He could kill a small party.
        then: [*no-truce, *fight]
      - id: listen
        label: Ask him why
        when: {none: [{found: casks-weaver}]}
        obstacles: *not-home
        then:
          - clue: casks-weaver
          - say: >-
              "Find out what is in there, and bring me proof," he says, "and we might discover that
              we are colleagues. If not, you know where I live."
          - set: hand-alerted
          - change: {who: weaver, gains: wary}
      - id: truce
        label: Show him your proof, and propose a truce
        obstacles: *not-home
        when: {proves: behind-the-wall, none: [{flag: hand-truce}]}
        watches: 1
        check:
          skill: poetry
          against: d10
          win:
            - say: >-
                He is silent for so long that you look to see if he is breathing. "Nine years," he
                says, "and I have been burning the bandages." There will be no more fires. When you
                go up the cliff, his people will be there.
            - set: hand-truce
            - change: {who: weaver, enemy: false}
          match:
            - say: He believes you. He does not yet see why one set of monks should cure another.
          lose:
            - say: >-
                "And then the Citadel will have the lacquer," he says. "Mind the bench as you go."
        then:
          - set: hand-alerted
    until: {any: [{captive: weaver}, {none: [{alive: weaver}]}]}

  - id: the-prisoner
    title: A Light Prisoner
    summoned: true
    invites: Decide what to do with the Weaver
    text: >-
      Without his belts the Weaver has to be carried in a wind. He makes no complaint. He would like
      to know what is going to be done with him, so that he can decide whether to begin anything
      long.
    retold:
      - when: {flag: eulogy-given}
        text: >-
          The Weaver has been told what you said about him in the Garden. He thinks that it was
          generous, and a foot short in the third line. He asks whether he is now expected to make
          it accurate.
    notes: >-
      Any of these leaves the Hand without him. Search him first, for the poultice and the poison.
      If the party lets him go, he keeps his word and leaves the district.
    choices:
      - id: listen
        label: Ask him why
        when: {none: [{found: casks-weaver}]}
        then:
          - clue: casks-weaver
      - id: send
        label: Send him to the Citadel for judgment
        then:
          - say: He goes off on a mule, wrapped in wet sacking, composing his defense in couplets.
          - set: weaver-sent-up
          - change: {who: weaver, flees: true}
      - id: execute
        label: Put him to death
        warning: There is no taking this back.
        then:
          - say: He asks that he not be cremated, for the safety of the mourners.
          - kill: {who: weaver, by: the Censors' sentence}
    until: {flag: weaver-gone, none: [{captive: weaver}]}
