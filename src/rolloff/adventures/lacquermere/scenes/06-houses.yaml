scenes:
  - id: the-sick
    title: The Slate by the Door
    place: flusoothers-house
    invites: Read the names on the slate
    text: >-
      There are nineteen names on the slate. Half have fevers that a handful of bog herbs would
      cure, and the rest went to fetch the herbs. Their burns are a week old and the wrong color.
      The jars on the shelf are down to their labels.
    retold:
      - when: {flag: bog-ended}
        text: >-
          The herbs are coming in from the bog again, and half the slate has been wiped. What is
          left is the burns. They are past anything that grows, and still the wrong color.
      - when: {counter: sentiment, at_most: 3}
        text: >-
          The town has gone to the woods, and left behind those who could not be carried. There are
          nineteen of them on the slate, with fevers, and burns of the wrong color. A few relatives
          have stayed, and watch you from behind the beds.
    notes: >-
      Treating them where people can see costs a dose and gives +1 Sentiment. **Ruling:** once. It
      works at any Sentiment, and what the patients say maps a safe way to the Sepsizer's lair.
    opening:
      - reveal: bogs-edge
      - reveal: lowland-bog
    choices:
      - id: heal
        label: Make the rounds with a Healing dose
        watches: 1
        obstacles:
          - {when: {has: healing, at_most: 0}, why: That takes a Healing dose.}
        then:
          - take: healing
          - say: >-
              Thinned with a great deal of water, it just goes round. The neighbors watch it work.
          - &thanked
            do: [{cause: medical-aid}, {clue: stumps-mapped}, {set: sick-treated}]
      - id: scour
        label: Make the rounds with Scarab Sand
        when: {has: scarab-sand}
        watches: 1
        then:
          - take: scarab-sand
          - say: There is a tiny sound of chewing, and the burns turn pink. Nobody asks.
          - *thanked
      - id: ease
        label: Ease their pain with Euphoria
        when: {has: euphoria}
        watches: 1
        then:
          - take: euphoria
          - say: It cures nothing, but that night the whole street sleeps.
          - *thanked
    until: {flag: sick-treated}

  - id: the-cushions
    title: A Circle of Cushions
    place: house-on-the-hill
    when: {alive: ghost-whisperer}
    invites: Take a cushion that is free
    text: >-
      She pours eleven cups and gives you the ones that are hot. The others, she says, are not all
      dead; some were never alive, and are sensitive about it. Lately several of her regulars have
      stopped coming. Someone in town has been tying them to things.
    retold:
      - when: {along: ghost-whisperer}
        text: >-
          She has been away on your business, and goes around the circle apologizing to each
          cushion. At several she stops, and waits, and moves on. Some of her regulars no longer
          come. Someone in town has been tying them to things.
    notes: "**House rule:** she warns of the Banshee, and so points to the Blind Alleys."
    choices:
      - id: ask
        label: Ask who has stopped coming
        obstacles: &turned
          - when: {counter: sentiment, at_most: 1}
            why: You have made yourselves too hated. She has nothing to say to you.
        then:
          - clue: lane-pitied
          - say: >-
              There are some little ones at the old man's house, too. They would talk to her, if she
              had someone to walk her there.
          - reveal: old-mans-house
    until: {any: [{found: lane-pitied}, {none: [{alive: ghost-whisperer}]}]}

  - id: the-hedges
    title: A Room Made for You
    place: counting-house
    when: {alive: vitriolaged-seer}
    invites: Follow the sound of the shears
    text: >-
      The room is still dripping sap, and has exactly enough seats. The blind woman sits down
      opposite and lays the shears in her lap. "I don't do prophecies for strangers," she says. "But
      you may ask me what I notice."
    retold:
      - when: {along: vitriolaged-seer}
        text: >-
          The hedges have grown in since she left, and she cuts the way to her own parlor,
          muttering. "I follow you because of a piece of paper," she says, sitting down. "What I
          notice, you still have to ask for."
      - when: {found: watched-seer}
        text: >-
          Your room has put out new leaves. The blind woman is already in it, with the shears in her
          lap. "Back again," she says, to a place just over your shoulder, and then says it to you.
    notes: >-
      **House rule:** she notices the scrying at no risk to herself. Once she has met the party, she
      also sends word before the fire.
    choices:
      - id: ask
        label: Ask what she notices
        obstacles: *turned
        then:
          - first:
              - when: {flag: monks-overthrown}
                say: >-
                  "Quiet," she says. "Isn't it nice?"
              - when:
                  flag: monks-know
                  none: [{flag: fire-come}, {flag: abbot-bargain}, {found: night-seer}]
                do: [{clue: watched-seer}, {clue: night-seer}]
              - {when: {none: [{found: watched-seer}]}, clue: watched-seer}
              - say: >-
                  "The eye is still there," she says. "And one of you has trodden in something."
    until: {none: [{alive: vitriolaged-seer}]}

  - id: the-troughs
    title: The Width of a Face
    place: weaving-shed
    when: {alive: silk-dyer}
    invites: Speak to the face in the doorway
    text: >-
      The dyer does not ask you in. She has heard what you have been doing since you came, in some
      detail, and she stands in the gap of the door adding it up. Behind her a knife has been left
      on a bolt of black silk. It is the knife that is notched.
    retold:
      - when: {flag: dyer-trusts}
        text: >-
          This time the door opens all the way. The dyer clears a bolt of black silk off a stool,
          and goes on stirring. Something in the trough smells very strongly of snail.
      - when: {any: [{flag: teahouse-settled}, {flag: bog-ended}]}
        text: >-
          The gap in the door is wider by about an ear. She has heard that you did the town a good
          turn, and has been going over it for the catch. Behind her a knife lies on a bolt of black
          silk. It is the knife that is notched.
    notes: >-
      **House rule:** she trusts the party at Sentiment 6 or more, with the teahouse or the bog
      dealt with and no innocent drugged. Then she gives a suit of silk, accepts a Writ, and can
      weave another each day.
    choices:
      - id: snails
        label: Ask what she knows about snails
        when: {none: [{found: snails-dyer}]}
        obstacles: *turned
        then:
          - clue: snails-dyer
      - id: knife
        label: Ask what happened to the knife
        when: {none: [{flag: dyer-trusts}]}
        picks: Who asks?
        watches: 1
        obstacles:
          - when: {counter: innocents-drugged, at_least: 1}
            why: She has heard whom you put to Interrogation. She will never tell you.
          - when: {counter: sentiment, at_most: 5}
            why: She will not confide in people whom the town cannot stand.
          - when: {none: [{flag: teahouse-settled}, {flag: bog-ended}]}
            why: She asks what you have done for anyone here. End one of the town's troubles.
        then:
          - say: >-
              She looks at {who} a while longer. Then she drapes a scarf over her own arm, and
              brings a hatchet down on it. The hatchet bounces; the scarf falls into lint. "Once,"
              she says. "There are people a long way off who need it for a better cause than yours.
              But yours will do."
          - unmask: silk-dyer
          - change: {who: silk-dyer, gains: makes_silk, loses: refuses_writs}
          - give: {item: saturated-silk, to: chosen}
          - set: dyer-trusts
    until: {any: [{flag: dyer-trusts, found: snails-dyer}, {none: [{alive: silk-dyer}]}]}

  - id: cottage-door
    title: A Courteous Notice
    place: lavender-cottage
    invites: Knock at the cottage
    text: >-
      Nobody answers. Under the lavender there is another smell, sweetish, like a cold kitchen. The
      paper across the door is lacquered, and has been repaired once. On the step below it is a
      stain in the shape of a pair of feet.
    retold:
      - when: {along: lacquerbinder}
        text: >-
          The Lacquerbinder hangs back at his own gate, and says that the place is not really fit
          for company. Under the lavender there is another smell, sweetish, like a cold kitchen. On
          the step, below the paper, is a stain in the shape of a pair of feet.
      - when: {none: [{alive: lacquerbinder}]}
        text: >-
          Nobody answers, and nobody is going to. The lacquered paper is still keeping the door for
          him. On the step below it is a stain in the shape of a pair of feet.
    notes: >-
      The paper Curses whoever tears it, then turns their flesh to gelatin. Lifting it whole is
      Fetches and Fetishes against d8, and a loss tears it. **House rule:** the Lacquerbinder is
      home at night, and delighted to have visitors.
    choices:
      - id: wait
        label: Wait for the owner, and be asked in
        when: {alive: lacquerbinder}
        obstacles:
          - when: {counter: watch, at_most: 1, none: [{along: lacquerbinder}]}
            why: He is at the Lacquerwell until night.
          - {when: {counter: sentiment, at_most: 1}, why: He sees you and goes the other way.}
        then:
          - reveal: lacquerbinder
          - say: He begs the paper's pardon, and it lets go of the doorpost by itself.
          - &inside
            do: [{set: cottage-open}, {begin: cottage-closet}]
      - id: lift
        label: Ease the paper off in one piece
        warning: If it tears, it will do to you what it did to the last one.
        check:
          skill: fetches_and_fetishes
          against: d8
          hidden: true
          win:
            - say: It comes away whole, and curls up in your hand like something asleep.
            - reveal: cottage-paper
            - disarm: cottage-paper
            - *inside
          match:
            - say: One corner comes up, and then lies down again.
          lose:
            - say: It is going very well as far as the old repair.
            - spring: {fetish: cottage-paper}
            - *inside
      - id: open
        label: Just open the door
        picks: Who opens it?
        warning: Unless it has been disarmed, the paper will tear. That could kill.
        then: [{spring: {fetish: cottage-paper}}, *inside]
    until: {flag: cottage-open}

  - id: cottage-closet
    title: The Closet
    place: lavender-cottage
    summoned: true
    invites: Look in the closet
    text: >-
      It is standing among the coats. It was a burglar, and is now clear as aspic, with the bones
      hung inside like fruit. It trembles when you walk. On the shelf above are two tinctures, a new
      set of chimes, and a note in a happy hand: *Day 10. She says a Banshee will be company for us
      both.*
    retold:
      - when: {none: [{alive: lacquerbinder}]}
        text: >-
          It is standing among the coats: a burglar, clear as aspic, with the bones hung inside like
          fruit. On the shelf above are two tinctures, and a happy note about a Banshee. The man who
          wrote it will not be needing the coats.
      - when: {counter: day, at_least: 11}
        text: >-
          It is standing among the coats. It was a burglar, and is now clear as aspic, with the
          bones hung inside like fruit. On the shelf above are two tinctures and a note in a happy
          hand: *She says a Banshee will be company for us both.* The day that he had fixed for it
          has gone by.
    notes: >-
      **Ruling:** he tries the summoning on day 10, unless he has been drafted or talked out of it.
      **House rule:** talking is Poetry against d8. A dose of Psychostabilization does it without a
      roll, and so does disarming the chimes under the eaves, though that breaks his heart.
    opening:
      - reveal: cottage-chimes
      - set: closet-seen
    choices:
      - id: reason
        label: Talk the Lacquerbinder out of it
        when: {alive: lacquerbinder}
        watches: 1
        check:
          skill: poetry
          against: d8
          win:
            - say: >-
                You ask him what the burglar's name was. He starts to say that it does not matter,
                and finds that he knows it. Later he asks whether anyone has a spade.
            - set: binder-stopped
          match:
            - say: He agrees with all of it. Then the chimes stir, and he agrees with them.
          lose:
            - say: >-
                "She said that you would say that," he tells you, fondly.
      - id: dose
        label: Give him a dose of Psychostabilization
        when: {alive: lacquerbinder, has: psychostabilization}
        then:
          - take: psychostabilization
          - say: He drinks it, looks into the closet, and says, in quite a new voice, "Oh, no."
          - set: binder-stopped
      - id: steal
        label: Take the two tinctures away
        repeat: never
        then:
          - give: {dose: ardor}
          - give: {dose: life-containing}
          - say: By the look of his bench, he can easily make more.
    until:
      flag: closet-seen
      any: [{flag: binder-stopped}, {flag: banshee-lodged}, {none: [{active: cottage-chimes}]}]
