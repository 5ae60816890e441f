scenes:
  - id: rival-poem
    title: Verses on Every Door
    place: streets
    when: {none: [{flag: poem-answered}, {flag: hand-rooted-out}]}
    text: |
      The same sheet has been pinned to every door in the street, unsigned, with a thread through
      one corner. A boy is reading it out for those who cannot:

      *They keep no hearth, they sow no grain, and yet they weigh our bread.*

      *Now more ride in out of the rain to count us, head by head.*

      It is catchy. The town will go on humming it until someone supplies a better one.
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
            - say: >-
                Your poem goes around the vats faster than you can walk. The treaders find that it
                fits their step. Before long the other sheet is being used to wrap snail loaf.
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
            - say: >-
                They hear you out politely. As you turn away, someone whistles four lines of a tune,
                and someone else, behind a shutter, supplies the words. They are not yours.
    until: {flag: poem-answered}

  - id: street-flute
    title: A Rest in the Shade
    place: streets
    when: {none: [{flag: flute-heard}]}
    text: >-
      There is a bench at the corner, under the one bough in Lacquermere that does not drip. For the
      moment nobody needs anything from you. Water ticks in the gutters, a kitten is considering
      your stirrup, and all down the street the round doorways are dark and open, like the stops of
      an instrument. Sound would carry well here.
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
            - say: >-
                A picker slows down, shifts the pole to her other shoulder, and very nearly stops.
                Then she remembers who you are. Another day, perhaps.
          lose:
            - say: >-
                The damp has got into the flute. The high note comes out as a gargle, and the kitten
                leaves.
    until: {flag: flute-heard}

  - id: inn-quarrel
    title: A Quarrel at the Inn
    place: caravansary
    when: {none: [{flag: quarrel-calmed}, {flag: quarrel-bloody}, {flag: inn-burned}]}
    text: >-
      A mule driver wants to know what an oil merchant was doing near the foreigners' carts. The
      merchant wants to know who is asking. Benches scrape; the room is sorting itself into two
      halves. Someone has picked up the carving knife, and someone else, having nothing better, has
      picked up the lamp. There are six wooden floors overhead. In this country, a monk who begins
      to play is asking to be heard.
    notes: |
      Only a flute will stop it, and the player should then say their piece. A match keeps the
      peace; a win also gives +1 Sentiment.

      **Ruling:** the roll is against d4, and the speech is not scored. On a loss, or if nobody
      tries, d4 of the inn's guests die, and it burns 1 time in 4. The dead may include the
      Threadplayer, the Cattle Raider and any visitors already rolled, but nobody in the party.
      **House rule:** who is quarreling, and why.
    choices:
      - id: play
        label: Play the flute, then speak
        repeat: never
        watches: 1
        check:
          skill: flute
          against: d4
          win:
            - say: >-
                The first note goes through the room like a draft under a door. By the last, the
                knife is back in the ham and the mule driver is crying, with the merchant's hand on
                her shoulder. Every face turns to you. What do you tell them?
            - sentiment: {by: 1, cause: Peace made at the inn}
            - set: quarrel-calmed
          match:
            - say: >-
                It is hard to hit someone during a slow air. The lamp is put down, and the two
                halves of the room fold their arms. They will give you about a minute. What do you
                tell them?
            - set: quarrel-calmed
          lose:
            - say: >-
                You are four notes in when a stool goes past your head. After that nobody could hear
                a flute. It is over quickly, and when the crowd draws back to the walls, not
                everyone goes with it.
            - set: quarrel-bloody
            - &deaths
              fell: {count: d4, tag: visitor, at: caravansary, by: a blow in the brawl at the inn}
            - &fire
              chance:
                one_in: 4
                of: The inn burns
                then:
                  - say: >-
                      Nobody saw where the lamp went. The stairwell draws like a chimney, and the
                      floors catch one after another, all the way up. What is left is a stone stair,
                      seven stories high, leading nowhere.
                  - set: inn-burned
                  - describe:
                      place: caravansary
                      text: >-
                        A stone stair climbs seven stories out of a heap of wet charcoal. The guests
                        who are left sleep under their carts, and the landlord sells wine from a
                        plank, on the third step.
      - id: stand-by
        label: Stand by and let them settle it
        repeat: never
        watches: 1
        then:
          - say: >-
              One or two of them glance your way, and see that you are not going to move. That seems
              to decide it. The noise is very great and does not last long.
          - set: quarrel-bloody
          - *deaths
          - *fire
    until: {any: [{flag: quarrel-calmed}, {flag: quarrel-bloody}]}

  - id: two-drinkers
    title: Two Drinkers
    place: caravansary
    when:
      none:
        - flag: drinkers-read
        - flag: drinkers-misread
        - flag: drinkers-left
        - flag: hands-fell-out
        - flag: hand-rooted-out
    text: >-
      Two local men are sharing a jar in the corner, and neither is enjoying it. "Some people," says
      the gray one, "used to measure before they cut." The young one says that some people have been
      measuring for eleven years. The gray one asks after his sloppy friends. The young one asks
      after his knees. Each fills the other's cup, right to the brim, without spilling a drop.
    notes: |
      Both are Hands, from rival factions. **Ruling:** reading them is Acuity against their
      Impersonation, d8. A tie may be tried again the next day. After a loss, or at dawn of day 4 if
      nobody has seen through them, the factions come to blood; that reaches you as an event. If the
      party finds them out some other way, set the flag yourself.

      Once they are known:

      - An Interrogation (Alchemy against Acuity d6) gives the hall, the decoy and the Weaver.
      - **House rule:** Impersonation against d6 turns one on the other. He gives up the hall and
        warns of the Banshee.
      - **House rule:** the Flusoother, the Threadplayer and the Scarred Gambler can each expose
        them too.
    opening:
      - reveal: gray-drinker
      - reveal: young-drinker
    choices:
      - id: listen
        label: Listen to what they are not saying
        watches: 1
        check:
          skill: acuity
          against: d8
          hidden: true
          win:
            - say: >-
                The job that one calls botched and the other calls overdue was done on the day the
                caravan left. Both have the same hairline scar across the finger and thumb, such as
                a burning thread would leave. They are Hands, and the Hand is at odds with itself.
                As they rise, one mutters that they will settle it at the old man's house.
            - set: drinkers-read
            - unmask: gray-drinker
            - unmask: young-drinker
            - reveal: old-mans-house
            - confide: >-
                "The old man's house" is the Hand's code for its hall. The real house of that name
                is a trap. The two do not yet know that they have been noticed.
          match:
            - say: >-
                A party of carters sits down between you and starts to sing. When you can see the
                corner again, the two are drinking in silence. They seem to be here most days.
          lose:
            - say: >-
                It sounds like every quarrel between an old tradesman and a young one. In time the
                jar is empty, and they leave by different doors.
            - set: drinkers-misread
      - id: leave
        label: Leave them to their wine
        repeat: never
        then:
          - say: You turn your chair. Behind you, with great courtesy, another cup is filled.
          - set: drinkers-left
    until: {any: [{flag: drinkers-read}, {flag: drinkers-misread}, {flag: drinkers-left}]}

  - id: busy-crossroads
    title: A Busy Crossroads
    place: streets
    when:
      counter: sentiment
      at_least: 4
      none: [{flag: signal-passed}, {flag: hall-found}, {flag: hand-rooted-out}]
    text: >-
      A cart has shed a wheel beside the post cabinet, just as the pickers are coming through, and
      four streets have stopped to give advice. Baskets knock together overhead. Snails are making
      off in all directions, at their best speed. A man sells hot loaf from a tray, a girl hunts for
      a sandal, and you are held fast in the middle with nothing to do but look at people.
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
                moment. Three lanes end there. He gives one of them a wide berth, goes down another,
                and swings a woodpile aside on a hinge. There are steps behind it, and many low
                voices. You have found where the Hand meets.
            - reveal: blind-alleys
            - reveal: hall-of-hands
            - set: hall-found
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
    until: {flag: signal-passed}
