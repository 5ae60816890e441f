scenes:
  - id: rival-poem
    title: Verses on Every Door
    place: streets
    when:
      none: [{flag: poem-answered}, {flag: hand-rooted-out, none: [{flag: poem-landed}]}]
    invites: Read the sheet pinned to the doors
    text: |
      The same sheet has been pinned to every door in the street, unsigned, with a thread through
      one corner. A boy is reading it out for those who cannot:

      *They keep no hearth, they sow no grain, and yet they weigh our bread.*

      *Now more ride in out of the rain to count us, head by head.*

      It is catchy. The town will go on humming it until someone supplies a better one.
    retold:
      - when: {flag: poem-landed, counter: sentiment, at_most: 3}
        text: >-
          The sheets are still on the doors, and there is nobody behind the doors. The tune comes
          down from the woods, in parts: *Now more ride in out of the rain to count us, head by
          head.* A better poem, pinned up here, would be read by whoever creeps back to feed the
          hens.
      - when: {flag: poem-landed}
        text: >-
          The damp has had most of the sheets, but nobody needs them now. Children skip to it: *Now
          more ride in out of the rain to count us, head by head.* On *head* they point at you. It
          is not too late for a better poem, but it is later than it was.
    notes: |
      The Weaver wrote it. Unanswered, it costs **3** Sentiment; that comes to you as an event, at
      dawn of day 2 unless you have switched the timing. Make sure that the players understand the
      stakes, and invite a line or two of their reply.

      **Ruling:** the poet must beat both the Weaver's d10 and the audience's d4. From 6, a loss
      ends at 3, a match at 6 and a win at 7. **House rule:** they may try again each day, and a
      late answer wins back what was lost.
    choices:
      - id: answer
        label: Answer with a poem of your own
        watches: 1
        obstacles:
          - when: {flag: poem-answered}
            why: The verses have had their answer.
        check:
          skill: poetry
          rival: weaver
          audience: d4
          win:
            - first:
                - when: {counter: sentiment, at_most: 3}
                  say: >-
                    You pin it over the other, and go and look at something else. Someone creeps
                    down to feed the hens. Before long it is coming back to you from the woods, in
                    parts, and nearer each time.
                - when: {counter: watch, at_least: 2}
                  say: >-
                    You say it once, in the dark, to a street of shut doors. Someone laughs behind
                    one of them, and you hear it being passed through the wall to the next house.
                - say: >-
                    Your poem goes around the vats faster than you can walk. The treaders find that
                    it fits their step. Before long the other sheet is being used to wrap snail
                    loaf.
            - when: {flag: poem-landed}
              sentiment: {by: 3, cause: The verses on the doors are answered}
            - sentiment: {by: 1, cause: The Censors had the better poem}
            - set: poem-answered
          match:
            - say: >-
                The two poems hang side by side, and people go from one to the other with their
                hands behind their backs. It has become a question of meter. Nobody ever threw a
                stone over meter.
            - when: {flag: poem-landed}
              sentiment: {by: 3, cause: The verses on the doors are answered}
            - set: poem-answered
          lose:
            - first:
                - when: {counter: sentiment, at_most: 3, all: [{counter: day, at_least: 4}]}
                  say: >-
                    You read it to the shut doors. A hen hears it through, and then goes back over
                    the ground where you were standing.
                - when: {counter: sentiment, at_most: 3}
                  say: >-
                    You pin it up in the empty street. When you next pass, somebody has been down
                    from the woods to correct it.
                - when: {counter: day, at_least: 7}
                  say: >-
                    It has everything that a poem should have, and you can see each thing arrive. A
                    listener asks, kindly, whether it took long.
                - when: {counter: day, at_least: 5}
                  say: >-
                    Your second line turns out to fit their tune. They thank you for it, and now the
                    song has another verse.
                - when: {counter: day, at_least: 2}
                  say: >-
                    This one rhymes *Censor* with *immenser*. You know it for a mistake as it leaves
                    your mouth, and so does a child.
                - say: >-
                    They hear you out politely. As you turn away, someone whistles four lines of a
                    tune, and someone else, behind a shutter, supplies the words. They are not
                    yours.
    until: {flag: poem-answered}

  - id: asking-around
    title: Asking Around
    place: streets
    invites: Get your bearings in the town
    text: >-
      Lacquermere is not large, but it has been laid out by people avoiding puddles, and no street
      goes where it is pointing. You could spend some hours learning it. Or you could stop one of
      the pickers, who are all going by at the same careful distance.
    retold:
      - when: {counter: sentiment, at_most: 3}
        text: >-
          The streets are all yours. A gate swings, and a pot has been left to boil dry. You can
          still learn where everything is, but the people who could tell you what it is for are up
          in the woods.
      - when: {flag: town-walked}
        text: >-
          You have the plan of the town now, as far as it has one. What you do not have is its
          opinion. The pickers go by with their poles, all at the same careful distance.
      - when: {flag: troubles-heard}
        text: >-
          You have been told what ails Lacquermere, with directions, and every direction began at a
          puddle that you were expected to know. It would be worth walking the place once for
          yourself.
      - when: {counter: watch, at_least: 2}
        text: >-
          Lacquermere was laid out by people avoiding puddles, and in the dark you find them all.
          You could learn the place by feel. Or you could try the doorsteps, where people sit unlit,
          shelling snails for the morning.
    notes: >-
      Walking puts the ordinary places on the map and introduces three allies, whatever the
      Sentiment. Asking gives the two local troubles, and takes Sentiment 6. If the town will not
      talk, the Garden Maiden tells the same.
    choices:
      - id: walk
        label: Walk the town from end to end
        repeat: never
        watches: 1
        then:
          - say: >-
              Three people do not get out of your way. One is a pale woman, holding a gate for
              nobody. One is stained to the elbows, and looks at how your horses are kept. The third
              has a covered basket, and has learned a good deal about you by the time you have
              returned her greeting. Past the last houses there are woods to the west, a shrine
              above them, and to the south a rag of steam.
          - reveal: ghost-whisperer
          - reveal: house-on-the-hill
          - reveal: silk-dyer
          - reveal: weaving-shed
          - reveal: flusoother
          - reveal: flusoothers-house
          - reveal: counting-house
          - reveal: lavender-cottage
          - reveal: snail-woods
          - reveal: outlying-shrine
          - reveal: bogs-edge
          - set: town-walked
      - id: ask
        label: Ask people what is wrong here
        repeat: never
        obstacles:
          - when: {counter: sentiment, at_most: 3}
            why: The streets are deserted. There is nobody to ask.
          - when: {counter: sentiment, at_most: 5}
            why: Everyone you stop has just remembered something on the stove.
        then:
          - say: >-
              Nobody has ever heard of the Hand, and if they had, it would meet at the old man's
              house. What they want to talk about is the thing in the bog, which has scalded a dozen
              pickers and sits on all the medicine. There is also the teahouse, where you can borrow
              money. They know several people who did. They used to know more.
          - reveal: old-mans-house
          - reveal: bogs-edge
          - reveal: lowland-bog
          - reveal: flusoothers-house
          - reveal: teahouse
          - set: troubles-heard
    until: {flag: town-walked, all: [{flag: troubles-heard}]}

  - id: street-flute
    title: A Rest in the Shade
    place: streets
    when: {none: [{flag: flute-heard}]}
    invites: Sit down on the dry bench
    text: >-
      There is a bench at the corner, under the one bough in Lacquermere that does not drip. For the
      moment nobody needs anything from you. Water ticks in the gutters, a kitten is considering
      your stirrup, and all down the street the round doorways are dark and open, like the stops of
      an instrument. Sound would carry well here.
    retold:
      - when: {counter: sentiment, at_most: 3}
        text: >-
          The bench is still dry, and you may have all of it. The round doorways are shut up and
          down the street. Sound would carry well here, to nobody.
      - when: {counter: watch, at_least: 2}
        text: >-
          You find the dry bench by feel. Nobody in the street has lit a lamp, but you can hear them
          in there, not yet asleep: a cough, a spoon, a cradle. Sound would carry well tonight.
    notes: |
      Flute against d4, played for no reason, gives +1 Sentiment once. Somebody has to be there to
      hear it. **Ruling:** that means Sentiment 4 or more, and a player who fails may try another
      day.
    choices:
      - id: play
        label: Play the flute for a while
        watches: 1
        obstacles:
          - when: {counter: sentiment, at_most: 3}
            why: The streets are deserted. There is nobody to hear.
          - when: {flag: flute-heard}
            why: The town has heard you play, and it has done what good it can.
        check:
          skill: flute
          against: d4
          win:
            - say: >-
                You play something thin and cold from the Lowland Path. When you look up, there are
                people in the doorways with their work still in their hands. An old woman sets a
                slice of snail loaf on the end of the bench and goes away quickly.
            - sentiment: {by: 1, cause: A flute in the street}
            - set: flute-heard
          match:
            - first:
                - when: {counter: watch, at_least: 2}
                  say: >-
                    A door opens about an inch, and stays so until the tune is nearly over. Another
                    time, perhaps.
                - say: >-
                    A picker slows down, shifts the pole to her other shoulder, and very nearly
                    stops. Then she remembers who you are. Another day, perhaps.
          lose:
            - first:
                - when: {counter: day, at_least: 3}
                  say: >-
                    Something has been living in the flute. It comes out on the fourth bar, horns
                    first.
                - say: >-
                    The damp has got into the flute. The high note comes out as a gargle, and the
                    kitten leaves.
    until: {flag: flute-heard}

  - id: busy-crossroads
    title: A Busy Crossroads
    place: streets
    when:
      counter: sentiment
      at_least: 4
      none: [{flag: signal-passed}, {knows: meeting-place}, {flag: hand-rooted-out}]
    invites: Push through the crowd at the crossroads
    text: >-
      A cart has shed a wheel at the crossroads, just as the pickers are coming through, and four
      streets have stopped to give advice. Baskets knock together overhead. Snails are making off in
      all directions, at their best speed. A man sells hot loaf from a tray, a girl hunts for a
      sandal, and you are held fast in the middle with nothing to do but look at people.
    retold:
      - when: {flag: signal-seen}
        text: >-
          The basket stands in the road where he left it, and the crowd is dividing around it. You
          can still see the back of his head. It is making for the coopers' yards, and not hurrying.
      - when: {counter: watch, at_least: 2}
        text: >-
          A late cart has shed a wheel at the crossroads, and four streets have got out of bed to
          give advice. Someone has run to the Garden for a green lantern. Spilled snails are making
          off in all directions, at their best speed, and you are held fast in the middle with
          nothing to do but look at faces.
    notes: |
      One Hand is calling another to a meeting. Roll for the sharpest eyes in the party; the players
      see nothing unless it is won.

      **Ruling:** Acuity against d8 sees the signal, and Prowess against d6 follows the man. Losing
      either, or letting him go, means that the meeting goes ahead and the outlying shrine burns;
      that reaches you as an event. A tie gains nothing and costs nothing.
    choices:
      - id: notice
        label: Roll in secret to notice the signal
        gm_only: true
        repeat: never
        check:
          skill: acuity
          against: d8
          seen: gm
          win:
            - say: >-
                Across the crush, a man picks a loose thread from his cuff, draws it taut, and
                plucks it once. He looks at nobody. Twenty feet away another man puts down a full
                basket and walks off without it.
            - set: signal-seen
          match:
            - confide: >-
                The signal goes unseen, but a Censor's glance rattles them. The meeting is put off.
            - say: &cleared >-
                The wheel goes back on, to general disappointment, and the four streets move again.
            - set: signal-passed
          lose:
            - confide: The signal goes unseen. The Hand meets, and settles on the shrine.
            - say: *cleared
            - set: shrine-doomed
            - set: signal-passed
      - id: follow
        label: Follow the man who left his basket
        when: {flag: signal-seen}
        repeat: never
        watches: 1
        check:
          skill: prowess
          against: d6
          win:
            - say: >-
                He takes you twice around the coopers' yards and never looks back at the right
                moment. Three lanes end there. He gives one of them a wide berth, and goes down
                another.
            - clue: alleys-followed
          match:
            - say: >-
                He stops to retie a sandal that was not loose. Then he goes back for his basket,
                carries it home, and shuts the door. Wherever he was going, he has thought better of
                it.
          lose:
            - say: >-
                A shell cracks under your boot. He does not turn or hurry; he only steps behind a
                line of washing, and when you get there it is a line of washing.
            - set: shrine-doomed
        then:
          - set: signal-passed
      - id: let-go
        label: Let him go
        when: {flag: signal-seen}
        repeat: never
        then:
          - say: The crowd closes behind him. His snails begin climbing out of the basket.
          - set: shrine-doomed
          - set: signal-passed
    until: {any: [{flag: signal-passed}, {knows: meeting-place}, {flag: hand-rooted-out}]}
