scenes:
  - id: the-inn
    title: The Bucket and Ladder
    place: sedgeby
    when: {none: [{flag: briefed}]}
    invites: Sit down at the Bucket and Ladder
    text: >-
      The landlady has bowls in front of you before you sit. “Eel, my ducks. It’s always eel. Now,
      you’ll hear she’s turned wicked. First she carried off our bell last winter, Great Maud, clean
      out of the tower and not a slate broken. Then the fires.” She wipes a dry patch of table. “Two
      hundred years, and she never so much as scorched a sheep. I only say it’s odd.”
    retold:
      - when: {along: garrow}
        text: >-
          “So he’s told you,” says the landlady, and puts down the bowls. “Eel, my ducks, and
          barley. I thought you might as well taste what she fetched.”
      - when: {seen: survey}
        text: >-
          “You’ve been out to Farrow’s, I can smell it.” The bowls arrive. “Eel. Two hundred years
          and never a scorched sheep, and then the bell, and then this. I only say it’s odd.”
    notes: >-
      The gossip holds the hints to everyone’s pressure points, so encourage it. If a player asks in
      their own words, take the choice for them. The reeve’s scene is waiting here too.
    opening:
      - when: &small-hours {counter: hour-of-day, at_most: 5}
        say: She has come down in her nightcap to do it. The eel was on the hob anyway.
      - set: briefed
      - set: crossed
      - treasure: clapper
      - reveal: farm
      - reveal: belfry
      - reveal: mere
      - reveal: foundry
      - reveal: stair
      - reveal: fires
      - begin: the-inquiry
    until: &too-late {any: [{counter: day, at_least: 16}, {flag: night}, {flag: slain}]}
    choices:
      - id: ask-reeve
        label: Ask about the reeve
        repeat: never
        then:
          - say: >-
              “Hollis? The harvest failed, and he found us barley from somewhere, and we never buried
              one child. Ask him about that. Ask for his help, he can’t refuse it. Only don’t go
              saying *audit*.”
      - id: ask-founder
        label: Ask who knows about bells
        repeat: never
        then:
          - say: >-
              “Hesper Dunnock. Her gran made Maud, and she’s nobody to leave the tools to. She only
              needs telling that she still can. Use Fellspeech if you have it, and don’t look at her
              hands.”
      - id: ask-dragon
        label: Ask whether anyone has spoken to the dragon
        repeat: never
        then:
          - say: >-
              “My father did. She likes the old Imperial talk, and compliments by the shovel. Kept him
              all night telling how the valley used to look.” A man by the fire says that the only way
              to talk to a dragon is in this ballad, and makes you take a copy.
          - reveal: ballad
          - reveal: fighting-her

  - id: the-inquiry
    title: The Inquiry
    summoned: true
    invites: Decide where to go next
    text: >-
      There is a burned farm to survey, an empty belfry, the shore where she feeds, and a foundry.
      There is the reeve. And there is, of course, the other party to the claim.
    retold:
      - when: {place: heights}
        text: The rest of the inquiry is down in the valley, and will have to wait until you are.
      - when: {along: dowager}
        text: >-
          You have heard the other party to the claim, and she has heard you. What is left is to
          have something ready at the belfry that she can steer by.
      - when: {counter: day, at_least: 12}
        text: >-
          The farm, the belfry, the mere and the foundry are where they were. The moon is not.
          Whatever you still mean to ask, there are only a few days left to ask it in.
      - when: {solo: true}  # It is shown above the landlady's story, so it must not follow from it.
        text: There is a good deal to look into before the moon is gone.
    notes: |
      Leave this open until day 16. Each place offers you its scene when the party arrives.

      When they hold two or three materials, send them to Study. A player picks a question and what
      to read for it. Useless reading counts against them, and only you learn whether the conclusion
      is sound. A new source, or another hero, allows another try.
    until: *too-late
    choices:
      - {id: farm, label: Walk out to the burned farm, hours: 2, repeat: freely, when: {none: [{place: farm}, {place: heights}]}, then: [{travel: farm}]}
      - {id: belfry, label: Go to the belfry, repeat: freely, when: {none: [{place: belfry}, {place: heights}]}, then: [{travel: belfry}]}
      - {id: mere, label: Walk down to the mere, hours: 2, repeat: freely, when: {none: [{place: mere}, {place: heights}]}, then: [{travel: mere}]}
      - {id: foundry, label: Go to the foundry, repeat: freely, when: {none: [{place: foundry}, {place: heights}]}, then: [{travel: foundry}]}
      - {id: town, label: Go back to town, repeat: freely, when: {none: [{place: sedgeby}, {place: heights}]}, then: [{travel: sedgeby}]}
      - {id: mountain, label: Go to the foot of the mountain, hours: 2, repeat: freely, when: {none: [{place: heights}]}, then: [{travel: stair}]}

  - id: the-reeve
    title: The Reeve’s Office
    place: sedgeby
    when: {flag: briefed}
    invites: Call on the reeve
    text: >-
      The office has a desk, one stool, and pale patches where the rest of the furniture stood. On
      the wall is a row of small chalk marks, gone over many times. “It was felt,” says the reeve,
      “that the matter of the bell had been dealt with in my letter.”
    retold:
      - when: {seen: ringers-book}
        text: >-
          The reeve sees the ringers’ book under your arm, and lines up his pens. Behind him is a
          row of small chalk marks, gone over many times. “It was felt,” he says, “that the child
          had been asked to stop showing people that.”
    notes: >-
      This teaches Influence, on Talks. Each hero may size him up once beforehand. Then they make
      their case, and you say whether it touches a Passion or a Provocation, or is rolled. They need
      him Friendly before his Patience runs out, and may try again each day. The chalk marks are the
      town’s children.
    opening:
      - when: *small-hours
        say: It is the middle of the night, and he is fully dressed. He has not slept well since the winter.
      - reveal: garrow
    until: {any: [{along: garrow}, *too-late]}
    choices:
      - {id: talk, label: Ask him what became of the bell, repeat: freely, then: [{talk: garrow}]}

  - id: the-burn
    title: Subject to Inspection
    place: farm
    invites: Survey the burn
    text: >-
      You pace it out with the Company’s tape. The fire came straight down, once, like someone
      striking a match. Six fat pigs stood in the next pen throughout, and are standing there now.
      Something heavy is crashing about in the wood, and it sounds cross.
    retold:
      - when: {along: dowager}
        text: >-
          One short puff, straight down, and six fat pigs untouched in the next pen. Now that you
          know what it was for, it looks like a dropped candle. Something is crashing about in the
          wood.
    notes: The survey is free. The boar is an optional fight, and a carcass to harvest.
    opening:
      - when: *small-hours
        say: You do all this by the cart’s lamp. The pigs have got up to watch.
      - reveal: survey
      - reveal: fighting-her
    until: *too-late
    choices:
      - id: chimney
        label: Climb the chimney for the view
        check:
          skill: Athletics
          win:
            - say: >-
                From the top, {who} can see the way she always flew: mountain to belfry, belfry to
                mere. The three burns stagger off to one side of it, like the footprints
                of someone crossing a dark bedroom.
          lose:
            - say: The chimney, which had survived a dragon, does not survive {who}.
            - harm: {dice: 1d4, source: a chimney}
        repeat: never
      - {id: boar, label: See what is in the wood, repeat: never, then: [{fight: thicket}]}

  - id: the-belfry
    title: Curfew
    place: belfry
    invites: See who is pulling the rope
    text: >-
      A girl is pulling on a rope that is tied to nothing, and counting under her breath. She
      finishes before she speaks. “Actually, a dragon wouldn’t *unbolt* it,” she says. “I’ve told
      them. Do you want to see the book? Nobody ever wants to see the book.”
    retold:
      - when: {has: town-bell}
        text: >-
          Pim has greased the frame, swept out the pigeons and tied the rope to something. She walks
          all round the new bell with her hands behind her. “Actually,” she says, and then can’t.
      - when: {along: garrow}
        text: >-
          The bell ringer is pulling on a rope that is tied to nothing. “Actually, I knew it was
          somebody with a wrench,” she says. “I didn’t want it to be him.” She has the book ready,
          in case you want it.
    notes: Pim knows the clapper at a glance. Dragons, she points out, do not drop things off bridges.
    opening:
      - when: *small-hours
        say: She has a coat on over her nightgown. “Actually, this is the only time that nobody stops me.”
      - reveal: ringers-book
      - reveal: great-maud
    until: *too-late
    choices:
      - id: ask-pim
        label: Ask Pim about the moonless nights
        repeat: never
        then:
          - say: >-
              “She came right over, low, every time. And she’d hum back, the same note exactly. She
              never did it for the handbells. Once she said, *Good evening, Maud, you are in voice.*
              Actually, I don’t think she knows Maud’s a bell.”
      - id: frame
        label: Examine the bell frame
        repeat: never
        check:
          skill: Searching
          difficulty: -1
          win:
            - say: >-
                The bolts have been put back in their holes, in order of size. Whoever stole this
                bell could not leave a thing crooked. One bronze bracket has rolled behind a beam.
            - give: Bell bronze
          lose: [{say: "{who} finds a great deal out about pigeons."}]

  - id: the-shore
    title: The Only Rock for a Mile
    place: mere
    invites: Walk along the shore
    text: >-
      The old landing marks are as neat as a signature. The new ones are all over the shore, and the
      newest ends at a boulder. An eel man is mending a trap beside it. “Begged its pardon, she did,”
      he says. “I asked was she all right, poor old thing, and she set fire to my hat.”
    retold:
      - when: {along: dowager}
        text: >-
          The eel man has tied a sheepskin round the boulder. “In case,” he says. He does not ask
          how she was, having only the one hat left.
    notes: The hat is the warning against pity. Have them dig Molding clay on Craft while they are here.
    opening:
      - when: *small-hours
        say: He thinks nothing of the hour. Eels keep late ones, and so does he.
      - reveal: scale
    until: *too-late
    choices:
      - id: horn
        label: Ask about the horn on his belt
        repeat: never
        then:
          - say: “For fog. Hide and a bit of wood. Anyone could make one in a week, and be heard on the moon.”
          - guidance: Hailing horn

  - id: the-foundry
    title: The Trade Is Dead
    place: foundry
    invites: Knock at the foundry
    text: >-
      Nettles grow in the casting pit, and a hen is nesting in the crucible.
      “WE’RE SHUT,” says the old woman, from four feet away. “SHUT NINE YEARS. THAT’S THE PATTERN
      BOOK UNDER THE TABLE LEG, AND YOU CAN HAVE IT. USE THE FORGE IF YOU MUST. I SHAN’T WATCH.” She
      moves her stool to where she can watch.
    retold:
      - when: {flag: poured}
        text: >-
          The furnace is ticking as it cools. Hesper has been put in a chair by the door, under
          three blankets. “NOT ONE BUBBLE,” she says, and it takes her two breaths.
      - when: {flag: casting}
        text: >-
          The furnace can be heard from the road. Hesper is strapped to the bellows pole with her
          own apron, gray in the face and perfectly happy. “DON’T TALK TO ME,” she says. “I’M
          WORKING.”
      - when: {along: hesper, has: town-bell}
        text: >-
          Hesper goes round the new bell, rapping it with a knuckle and laying her jaw against the
          lip. “WELL, DON’T STAND THERE,” she says. “IT WON’T HANG ITSELF.”
      - when: {along: hesper, active: town-bell}
        text: >-
          The furnace is roaring, and Hesper is louder. She has moved her stool so close to the
          work that it has begun to smoke. “THICKER AT THE LIP. THICKER. I’M NOT WATCHING.”
      - when: {along: hesper}
        text: >-
          The nettles have been pulled, and the hen has been found other lodgings. “YOU’RE LATE,”
          says Hesper. “FOUR OF BRONZE, ONE OF CLAY, TWO OF DRY WOOD. I’M NOT GETTING ANY DEADER.”
    notes: |
      A Town bell needs this forge, 4 Bell bronze, Molding clay, 2 Seasoned wood, and guidance from
      Hesper or from Research. Bronze comes from the bridge, the reeve, the belfry and the slag heap.
      The smith starts it on Craft, with materials from anyone in the party. The note can be
      found afterward, since a bell is tuned last.

      With no smith in the party, Hesper will cast it in twelve days, wherever they go meanwhile. It
      will be the end of her health. Let them see that before they ask.
    opening:
      - when: *small-hours
        say: “AND DO YOU KNOW WHAT TIME IT IS?” Lamps are lit across the valley by people who now do.
      - reveal: pattern-book
      - reveal: great-maud
    until: *too-late
    choices:
      - id: talk
        label: Ask for her help
        repeat: freely
        when: {none: [{along: hesper}]}
        then: [{talk: hesper}]
      - id: commission
        label: Ask Hesper to cast the bell herself
        repeat: never
        when: {along: hesper, none: [{active: town-bell}, {has: town-bell}]}
        warning: Twelve days at the furnace is more than she has left in her, and she knows it.
        obstacles:
          - {when: {counter: day, at_least: 5}, why: "She needs twelve days, and there are not so many left."}
          - {when: {has: bell-bronze, at_most: 3}, why: She needs 4 Bell bronze.}
          - {when: {has: molding-clay, at_most: 0}, why: She needs Molding clay from the mere.}
        then:
          - say: She takes her hands out of her pockets and looks at them. “WELL,” she says, almost quietly. “ONE MORE.”
          - take: Bell bronze
          - take: Bell bronze
          - take: Bell bronze
          - take: Bell bronze
          - take: Molding clay
          - set: casting
      - id: collect
        label: Break open Hesper’s mold
        when: {flag: casting, days: 12, none: [{flag: poured}]}
        then:
          - say: The clay falls away from a bell without one bubble in it. Hesper has to be carried out to see.
          - set: poured
          - give: Town bell

  - id: the-waning
    title: The Waning Moon
    when: {flag: briefed, any: [{active: town-bell}, {flag: casting}, {counter: day, at_least: 4}]}
    invites: Let some time go by
    text: >-
      Each night the moon comes up later and thinner. People begin leaving things for you without
      knocking: a pie, a dry pair of socks, a child’s drawing of a dragon with a bucket on its head.
    retold:
      - when: {counter: day, at_least: 13}
        text: >-
          The moon is a paring, and gets up just before the sun does. Nobody leaves pies now. They
          stand a little way off and look at you, and then at their roofs.
    notes: >-
      Ask each player for one moment from these days, and let the rest go by. Be at the foundry if a
      hero is casting. Others can study, brew, or make a Hailing horn meanwhile. Craft shows the days
      left on each project, and the switch for haste.
    opening: [{points: 1}]
    until: *too-late
    choices:
      - {id: day, label: Let a day go by, hours: 24, repeat: freely}
      - {id: days, label: Let three days go by, hours: 72, repeat: freely, when: {counter: day, at_most: 13}}
