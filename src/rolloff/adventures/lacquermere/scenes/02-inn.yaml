scenes:
  - id: inn-quarrel
    title: A Quarrel at the Inn
    pressing: true
    place: caravansary
    when: {none: &past [{flag: quarrel-calmed}, {flag: quarrel-bloody}, {flag: inn-burned}]}
    invites: See what the shouting is about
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
    opening:
      - set: quarrel-begun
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
                her shoulder. Every face turns to you.
            - {when: {solo: false}, say: "What do you tell them?"}
            - when: {solo: true}
              say: You ask her brother's name, and have the room say it.
            - sentiment: {by: 1, cause: Peace made at the inn}
            - set: quarrel-calmed
          match:
            - say: >-
                It is hard to hit someone during a slow air. The lamp is put down, and the two
                halves of the room fold their arms. They will give you about a minute.
            - {when: {solo: false}, say: "What do you tell them?"}
            - when: {solo: true}
              say: You spend it on the six wooden floors. People sit down.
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
        warning: They have their knives out, and there are lamps on every table.
        repeat: never
        watches: 1
        then:
          - say: >-
              One or two of them glance your way, and see that you are not going to move. That seems
              to decide it. The noise is very great and does not last long.
          - set: quarrel-bloody
          - *deaths
          - *fire
    until: {any: *past}

  - id: two-drinkers
    title: Two Drinkers
    place: caravansary
    when:
      none:
        - knows: the-drinkers
        - along: drinker
        - flag: drinkers-misread
        - flag: drinkers-left
        - flag: hands-fell-out
        - flag: hand-rooted-out
    invites: Take a seat near the two local men
    text: >-
      Two local men are sharing a jar in the corner, and neither is enjoying it. "Some people," says
      the gray one, "used to measure before they cut." The young one says that some people have been
      measuring for eleven years. The gray one asks after his sloppy friends. The young one asks
      after his knees. Each fills the other's cup, right to the brim, without spilling a drop.
    retold:
      - when: {flag: inn-burned}
        text: >-
          Two local men have carried a jar to what used to be the corner. "Some people," says the
          gray one, looking at the ashes, "used to measure before they cut." The young one says that
          some people are still measuring. Each fills the other's cup to the brim, without spilling
          a drop.
    notes: |
      Both are Hands, from rival factions. **Ruling:** reading them is Acuity against their
      Impersonation, d8. A tie may be tried again the next day. After a loss, or at dawn of day 4 if
      nobody has seen through them, the factions come to blood; that reaches you as an event.

      Hearing one out, searching one asleep, an Interrogation or the Scarred Gambler will also
      expose them.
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
            - say: As they rise, one mutters that they will settle it at the old man's house.
            - clue: drinkers-overheard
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
    until:
      any:
        - knows: the-drinkers
        - flag: drinkers-misread
        - flag: drinkers-left
        - &one-short {any: [{none: [{alive: gray-drinker}]}, {none: [{alive: young-drinker}]}]}

  - id: two-hands
    title: Two Hands, One Jar
    place: caravansary
    when:
      knows: the-drinkers
      all: [{alive: gray-drinker}, {alive: young-drinker}]
      none: [{captive: drinker}, {flag: hall-taken}]
    invites: Look in on the two drinkers
    text: >-
      They are at the usual table. The young one has gone to see about another jar, and the gray one
      is using the time to wipe the young one's side of the table. Each has chosen a seat near a
      different door.
    retold:
      - when: {flag: inn-burned}
        text: >-
          They have set up a barrel where their table was. The young one has gone to see about
          another jar, which is kept up the stair now, and the gray one is wiping the soot from both
          places. There are no doors left, but each has sat near where one used to be.
    notes: >-
      **House rule:** Impersonation against d6 turns the gray one, who gives up the hall and warns
      of the Banshee. Prowess against d8 takes the young one, who can then be searched or put to
      Interrogation. Losing either alerts the Hand. A tie may be tried again tomorrow.
    choices:
      - id: divide
        label: Let the gray one think that the young one has sold him
        when: {none: [{captive: gray-drinker}]}
        watches: 1
        check:
          skill: impersonation
          against: d6
          win:
            - say: >-
                He turns his cup a quarter turn, and then another. "In my day," he says, and stops.
            - clue: alleys-betrayed
            - clue: lane-warned
            - change: {who: gray-drinker, enemy: false}
            - set: drinker-turned
            - set: drinkers-faced
          match:
            - say: He says that he has no idea what you mean. He is still thinking about it, though.
          lose:
            - say: >-
                "He is a fool," says the gray one, "but he is our fool." When the new jar comes,
                there is nobody at either door.
            - &bolt
              do:
                - change: {who: drinker, place: hall-of-hands}
                - set: hand-alerted
                - set: drinkers-faced
      - id: seize
        label: Take the young one on the stairs
        when: {none: [{captive: young-drinker}]}
        watches: 1
        check:
          skill: prowess
          against: d8
          win:
            - say: >-
                He has a jar in each hand, and loses a moment deciding not to drop them. The gray
                one waits an hour for his wine, and seems to enjoy the quiet.
            - afflict: {who: young-drinker, condition: Captive}
            - set: drinkers-faced
          match:
            - say: A family with luggage comes down between you. He never knows.
          lose:
            - say: He goes straight up the stairwell wall, like a spider, and whistles as he goes.
            - *bolt
    until: {any: [{flag: drinkers-faced}, {flag: hall-taken}, {flag: hand-rooted-out}, *one-short]}

  - id: plums
    title: The Man with the Plums
    place: caravansary
    when: {alive: wandering-mercenary}
    invites: Pass the time with the swordsman
    text: >-
      The scarred swordsman has a boy throwing plums for him in the yard. Each comes down in halves,
      with the stone left out. He has been here a week and has not said a word to anyone born in
      Lacquermere; he orders his meals by pointing. To you he says that he is between wars, and very
      expensive, and that he supposes a Writ would be the only way.
    retold:
      - when: {captive: wandering-mercenary}
        text: >-
          The swordsman has made himself comfortable in his ropes, and has pointed out a better
          knot. When anyone born in Lacquermere goes by, he stops talking until they have gone.
      - when: {along: wandering-mercenary}
        text: >-
          The swordsman is the best company you have. He takes the worst watch, and knows a story
          about every war. But he lets someone else ask the way, and buys his plums by pointing. You
          have yet to hear him say a word to anyone born in Lacquermere.
      - when: {flag: inn-burned}
        text: >-
          The swordsman came out of the fire with his boots, his sword and a bag of plums, and is
          halving them in the air over the ashes. He still says nothing to anyone born here. To you
          he says that he is now between beds as well as wars, and supposes that a Writ would come
          with a blanket.
    notes: |
      He is the Monastic Champion, and wants to be drafted. Play him as the best company in town.
      Both choices still work after he has joined.

      **House rule:** any old resident knows his voice, but the locals must be talking. Following
      him is Prowess against his Acuity, d10. Prophecy, an Interrogation or hearing him out will
      also do it.
    opening:
      - reveal: wandering-mercenary
    choices:
      - id: introduce
        label: Have him pay his respects to the landlord's mother
        watches: 1
        obstacles:
          - when: {counter: sentiment, at_most: 5}
            why: The old woman has had her chair turned to the wall until you leave.
        check:
          skill: impersonation
          against: d6
          win:
            - say: You make it a matter of rank, and he cannot think of a way out.
            - clue: mercenary-recognized
          match:
            - say: He bows to her so magnificently that nobody notices that he has not spoken.
          lose:
            - say: He says that he does not talk to furniture, and gives you a long, amused look.
            - set: monks-suspect
      - id: follow
        label: See where he spends his nights
        watches: 1
        obstacles:
          - {when: {counter: watch, at_most: 1}, why: That must wait for night.}
        check:
          skill: prowess
          rival: wandering-mercenary
          rival_skill: acuity
          win:
            - clue: mercenary-followed
          match:
            - say: He walks once around the Garden, looks at the moon, and goes to bed.
          lose:
            - say: You lose him at a corner. "Nice night for it," he says, behind you.
            - set: monks-suspect
    until: {any: [{knows: the-mercenary}, {none: [{alive: wandering-mercenary}]}]}

  - id: unmasked
    title: The Abbot's Best Pupil
    pressing: true
    summoned: true
    invites: Decide about the swordsman
    text: >-
      Now that you know, you cannot see how you missed it. He stands like a monk. He even leans on
      things like a monk, as an exercise. Sooner or later he is going to notice how you are looking
      at him, and whatever he learns, the Abbot will.
    retold:
      - when: {captive: wandering-mercenary}
        text: >-
          Now that you know, you cannot see how you missed it. Even tied up, he sits like a monk. He
          has noticed how you are looking at him, and is waiting to be asked.
      - when: {along: wandering-mercenary}
        text: >-
          He has carried your saddle, and stood guard while you slept. Now that you know, it is all
          there: he even slouches like a monk, as an exercise. He looks up from the horses, and asks
          if something is the matter. Whatever you tell him, the Abbot will hear.
    notes: >-
      **House rule:** confronted, he tells what is in the sanctum, because he is not ashamed of it.
      If he then gets home, the monks know that the secret is out, and he waits in stage 3. Taking
      him first is Prowess against his d10. Left in the retinue, he goes on reporting, and betrays
      the party as planned.
    choices:
      - id: confront
        label: Tell him that you know, and ask him why
        repeat: never
        then:
          - say: The grin goes out like a lamp. He seems relieved to be rid of it.
          - clue: sanctum-pupil
          - when: {none: [{captive: wandering-mercenary}]}
            do:
              - say: >-
                  "Now I shall have to tell him that I told you," he says, and is over a wall before
                  anyone has stood up.
              - &goes-home
                change: {who: wandering-mercenary, enemy: true, place: monastery}
              - set: monks-know
          - set: champion-faced
      - id: seize
        label: Take him first, and ask afterward
        when: {none: [{captive: wandering-mercenary}]}
        repeat: never
        warning: He is the best swordsman in the district. Whoever loses to him may be Cut Down.
        check:
          skill: prowess
          rival: wandering-mercenary
          win:
            - say: He is reaching for something inside his coat, and you get there first.
            - change: {who: wandering-mercenary, enemy: true}
            - afflict: {who: wandering-mercenary, condition: Captive}
            - clue: sanctum-pupil
          match:
            - say: You are left holding his coat. He salutes from a rooftop, as the monks do.
            - *goes-home
            - set: monks-suspect
          lose:
            - say: He has been ready for this since the day you met.
            - attack: {by: The Champion's sword, die: d10, against: prowess, armor: true}
            - *goes-home
            - set: monks-suspect
        then:
          - set: champion-faced
      - id: wait
        label: Say nothing, and let him think himself safe
        repeat: never
        then:
          - say: He offers you half a plum. You eat it.
          - set: champion-faced
    until:
      any:
        - flag: champion-faced
        - flag: champion-fought
        - flag: monks-overthrown
        - none: [{alive: wandering-mercenary}]

events:
  - id: quarrel-left
    title: The quarrel at the inn comes to blows
    notes: >-
      Nobody played, and a day has turned. **Ruling:** d4 guests die, and the inn burns 1 time in 4.
    when: {flag: quarrel-begun, days: 1, none: *past}
    then:
      - say: The mule driver and the oil merchant have finished their discussion without you.
      - set: quarrel-bloody
      - *deaths
      - *fire
