secrets:
  - id: the-drinkers
    title: The two drinkers are Hands
    notes: Knowing it by dawn of day 4 stops their factions from coming to blood.
    leads_to: [meeting-place, old-house]
    clues:
      - id: drinkers-overheard
        route: Read their quarrel at the inn, with Acuity against d8
        text: >-
          The job that one drinker calls botched and the other calls overdue was done on the day the
          caravan left. Both have a hairline scar across the finger and thumb, such as a burning
          thread would leave. They are Hands, and the Hand is at odds with itself.
      - id: drinkers-lie
        route: Hear either of them out. The Flusoother is best at it
        house_rule: true
        text: >-
          The drinker is truthful about his trade, his knees and the wine. He lies only about where
          he was when the caravan burned, and about hardly knowing the man across the table.
      - id: drinkers-saber
        route: Search either of them, once the Threadplayer or a dose has put him to sleep
        house_rule: true
        gives: proof
        text: >-
          Strapped along the drinker's thigh is a short saber with a snake etched on it. In his hat
          is a note from the man he drinks with, correcting his recipe for fire.
      - id: drinkers-gossip
        route: Ask the Scarred Gambler about the Hand
        house_rule: true
        text: >-
          "Two of them drink at the inn, a gray one and a young one," says the Gambler. "I have
          money on the young one killing the gray one by midwinter."
      - id: drinkers-named
        route: Put any Hand to Interrogation, read a drinker's heart, or take the hall
        house_rule: true
        gives: proof
        text: >-
          The cooper and the roofer who share a jar at the inn are both sworn to the Hand. Each
          speaks for half of it, and would like to speak for the rest.
    then:
      - {when: {none: [{flag: hall-taken}]}, reveal: old-mans-house}
      - unmask: gray-drinker
      - unmask: young-drinker
      - change: {who: drinker, enemy: true}

  - id: old-house
    title: The old man's house is a decoy
    leads_to: [meeting-place]
    clues:
      - id: house-confessed
        route: Put any Hand to Interrogation
        gives: proof
        text: >-
          "The old man's house" is only what Hands say, in case of people like you. The real one has
          Thunder Reeds behind every board.
      - id: house-voices
        route: Bring the Ghost Whisperer to question its spirits
        house_rule: true
        text: >-
          The voices at the old man's house are glad to be asked. Nobody has gone in since they were
          hung there, by men who smelled of barrel shavings and left something brittle behind each
          shutter.
      - id: house-watched
        route: Watch it for a night
        house_rule: true
        text: >-
          Nobody comes to the old man's house all night, and the cobwebs on its gate are several
          generations deep. One man does stop on the road, to see that it is undisturbed. He goes
          back toward the coopers' yards.
      - id: house-entered
        route: Break in
        gives: proof
        text: >-
          Inside the old man's house are a bed, a bowl and years of level dust. Nobody has ever met
          here. The trap behind the boards was wedged in place with barrel staves.
      - id: house-vision
        route: Scry on it
        text: >-
          You see the old man's house from within: empty, and with a reed standing behind every
          shutter, holding its breath.
    then:
      - reveal: old-mans-house
      - reveal: hollow-reeds
      - reveal: blind-alleys

  - id: meeting-place
    title: The Hand meets under the Blind Alleys
    notes: If every route is missed, the Hand's third attack leaves a prisoner who talks.
    leads_to: [hands-master, third-alley]
    clues:
      - id: alleys-confessed
        route: Put any Hand to Interrogation
        gives: proof
        text: >-
          The Hand meets in a cellar behind the coopers' yards. One goes in by the woodpile or the
          cistern, and never two at a time.
      - id: alleys-followed
        route: See the signal at the crossroads, and follow the man
        gives: proof
        text: >-
          In a blind alley behind the coopers' yards, a woodpile swings aside on a hinge. There are
          steps behind it, and many low voices.
      - id: alleys-betrayed
        route: Turn one drinker against the other, with Impersonation against d6
        house_rule: true
        text: >-
          The gray-haired Hand draws it for you in spilled wine: three blind alleys, and a cellar
          under all three. He asks that you go on a night when the young ones are there.
      - id: alleys-watched
        route: Ask the watchers in the Crags, at Sentiment 3 or more
        house_rule: true
        text: >-
          A watcher in the crags has counted men going into the blind alleys, by the woodpile and
          the cistern, and coming out hours later. He has not reported it. He was told to watch for
          fires.
      - id: alleys-sounded
        route: Bring the hum, the Seer or a Revealing dose to the alleys
        house_rule: true
        gives: proof
        text: >-
          The ground under the alleys is as hollow as a drum. A stair goes down from the woodpile
          and another from the cistern, to one large room.
      - id: alleys-searched
        route: Search the alleys, with Acuity against d8, or walk down the third
        house_rule: true
        gives: proof
        text: >-
          There is grease where no grease should be, and a hinge under it. Behind the hinge, steps
          go down toward a smell of lamp oil.
      - id: alleys-rumor
        route: Talk to the Headman about the Hand
        house_rule: true
        gives: suspicion
        text: >-
          The Headman counts heads every morning. The same dozen or so are yawning on the same days,
          and all of them walk home by way of the coopers' yards, wherever they live.
      - id: alleys-plan
        route: Get into the Weaver's workroom
        house_rule: true
        text: >-
          Pinned over the workbench is a plan of a cellar under the blind alleys, with the exits
          marked and the fire buckets numbered.
      - id: alleys-prisoner
        route: The Hand's third attack leaves a prisoner
        house_rule: true
        text: >-
          The prisoner was left behind with a broken ankle, and has had time to think about that. He
          tells you about the woodpile in the blind alleys before you have found somewhere to sit.
      - id: alleys-vision
        route: Seek an unfound lead by Prophecy, or scry on the alleys
        house_rule: true
        text: >-
          You sink through a woodpile behind the coopers' yards, into a room full of hanging
          threads. People in black wrappings are arguing about the minutes of the last meeting.
    then:
      - reveal: blind-alleys
      - reveal: hall-of-hands

  - id: third-alley
    title: A Banshee guards the third alley
    notes: It is for a Hand who is being followed. Once it is known, the chimes can be disarmed.
    clues:
      - id: lane-sensed
        route: Fetches and Fetishes against d10 in the alleys, or scry on them
        gives: proof
        text: >-
          Just past the turn of the third lane hangs a set of chimes, with a Banshee folded up in
          them. It will scream at whoever rounds the corner, and at everyone behind.
      - id: lane-warned
        route: A Hand who has turned, or been put to Interrogation
        house_rule: true
        text: >-
          "Not the lane with the turn in it. That one's for if you're being followed. There's a
          Banshee, and then you aren't."
      - id: lane-pitied
        route: Ask the Ghost Whisperer, or bring her to the alleys
        house_rule: true
        text: >-
          The Ghost Whisperer is worried about someone behind the coopers' yards, in the lane that
          turns. "She has been tied there with her breath drawn in for two years. Please don't
          startle her."
      - id: lane-shells
        route: Search the alleys, however it goes
        house_rule: true
        gives: suspicion
        text: >-
          No foot has marked the third lane. Every snail in it is dead, and every shell has the same
          crack, on the side toward the corner.
      - id: lane-scream
        route: Set it off
        gives: proof
        text: That was a Banshee, hung behind the corner for anyone who followed too closely.
    then:
      - reveal: blind-alleys
      - reveal: alley-chimes

  - id: hands-master
    title: The Weaver lives in the Papered House
    leads_to: [lacquer-source]
    clues:
      - id: master-confessed
        route: Put any Hand to Interrogation
        gives: proof
        text: >-
          The Hand answers to an alchemist called the Weaver, in the house with paper over its
          cracks. Those who call on him do not use the door.
      - id: master-fiber
        route: Study a fiber from the wreck, with Alchemy against d6
        house_rule: true
        text: >-
          The fiber is a master's work, cured for months in fumes that would stain a house brown and
          kill its garden. There is one such house in town. The neighbors call its owner the Weaver,
          and have never seen any cloth.
      - id: master-customer
        route: Ask the Courtesan of the Spiral Smoke who buys an arsonist's reagents
        house_rule: true
        text: >-
          "Saltpeter, bog sulfur and eye drops, every month," says the Courtesan. "For the Weaver,
          at the house with the paper on it. He is my only customer who wants nothing for pleasure."
      - id: master-herbs
        route: Ask the Elixirbulb Seeker the same
        house_rule: true
        text: >-
          The Seeker sells smolderwort to a man called the Weaver, at a papered house, by the
          sackful. It has only the one use. He had not thought about that until now.
      - id: master-orders
        route: Take the hall, and read its papers
        house_rule: true
        gives: proof
        text: >-
          The Hand's orders are all in one beautiful script, signed by the Weaver. They are written
          on the same tea-colored paper that covers a certain narrow house.
      - id: master-vision
        route: Seek an unfound lead by Prophecy
        house_rule: true
        text: >-
          Every fire in Lacquermere has a thread tied to it. You follow them in at the keyhole of a
          house covered in paper, to ten very thin fingers.
    then:
      - reveal: papered-house
