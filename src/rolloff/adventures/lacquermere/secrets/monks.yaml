secrets:
  - id: snail-harvest
    title: The snails make no lacquer
    leads_to: [lacquer-source]
    clues:
      - id: snails-tested
        route: Test the seep at the Lacquerwell, with Alchemy against d4
        house_rule: true
        gives: proof
        text: >-
          You boil the seep from the vats, salt it, sour it and leave it in the sun. It is snail.
          Nothing that can be done to it will make it anything else.
      - id: snails-dyer
        route: Ask the Silk Saturator about snails
        house_rule: true
        text: >-
          "I have done everything to a snail that can be done," says the dyer, "and I never got a
          drop of lacquer. Ask yourself who would want a whole town busy in the woods every
          morning."
      - id: snails-finisher
        route: Talk to the Lacquerbinder
        house_rule: true
        text: >-
          The Lacquerbinder laughs at the idea of snails. Lacquer goes right through a charm and
          wets the ghost on the other side. It comes from where they do, or from somewhere they are
          afraid of.
      - id: snails-tallied
        route: Compare the harvest with the exports
        house_rule: true
        text: >-
          In the year of the snail blight, the harvest fell by three quarters. The town shipped
          eleven more casks than the year before.
      - id: snails-gloss
        route: Have gear glossed
        house_rule: true
        gives: suspicion
        text: >-
          The vats smell of low tide. Your scabbard, still wet, smells of lye. When you hold it near
          a lamp, the shine moves a moment before the flame does.
      - id: snails-vision
        route: Seek an unfound lead by Prophecy
        house_rule: true
        text: >-
          You follow one snail from the woods to the vat, and from the vat down a drain into the
          river. The basins of lacquer are not connected to anything.

  - id: lacquer-source
    title: The lacquer comes from the monastery
    notes: Taking the Hall of Hands always gives this. It makes the monks uneasy, and no more.
    leads_to: [behind-the-wall]
    clues:
      - id: casks-confessed
        route: Put a monk to Interrogation
        gives: proof
        text: Every drop of lacquer is made inside the cliff. The novices carry it down by night.
      - id: casks-followed
        route: Watch the Lacquerwell at night
        house_rule: true
        gives: proof
        text: >-
          Long after midnight, six monks in felt slippers drain the vats into the river and fill the
          basins from casks. You follow the empties home, to the monastery.
      - id: casks-headman
        route: Ask the Headman, once he is safe
        text: >-
          "The basins are low when I lock up and full when I open," says the Headman. "It comes down
          from the monastery. My father asked them how. You can see his hole from here."
      - id: casks-weaver
        route: Let the Weaver talk
        house_rule: true
        text: >-
          "I have analyzed it," says the Weaver. "It is a discharge. It comes out of that cliff, and
          something in there is very ill. I burn it because I cannot think what else to do for it."
      - id: casks-papers
        route: Read the Weaver's papers, in the hall or at his house
        house_rule: true
        text: >-
          The Weaver has kept count of the monastery's casks for nine years. They go up the hill
          empty and come down full.
      - id: casks-walkway
        route: Creep up the monastery's walkways, with Prowess against d8
        house_rule: true
        gives: proof
        text: >-
          At the top of the monastery's walkways, monks with wrapped faces are rolling full casks
          out of the rock. The lacquer in them is warm.
      - id: casks-vision
        route: Seek an unfound lead by Prophecy
        house_rule: true
        text: >-
          You see the lacquer run backward: out of the basins, into casks, and up the hill to the
          monastery. There the vision stops, as if it had walked into a wall.

  - id: bog-lair
    title: The bog beast lairs under the stumps
    leads_to: [dry-place]
    clues:
      - id: stumps-found
        route: Search the bog, with Acuity against d8, or cross it on its map
        gives: proof
        text: >-
          Five dead stumps lean together in the middle of the bog. Warm air is going in and out
          between them.
      - id: stumps-guided
        route: Take the Woad Hermit or a Bogcreeper as a guide
        house_rule: true
        text: >-
          The thing in the bog cannot feel you if you keep to the roots. Your guide knows every one,
          and they lead to five dead stumps.
      - id: stumps-mapped
        route: Treat the sick, and map their accidents
        text: >-
          Each patient can tell you just where the mud blew up. Marked on a tray, the places make a
          wheel, with safe ground between the spokes and five dead stumps at the hub.
      - id: stumps-vision
        route: Scry on the bog, or seek an unfound lead
        house_rule: true
        text: >-
          You lie under five dead stumps with your fingers spread through a mile of mud, and feel
          something walking on your dinner.
    then:
      - reveal: lowland-bog
      - reveal: stump-cave

  - id: dry-place
    title: Something came out of the Dry Chasm
    leads_to: [behind-the-wall]
    clues:
      - id: chasm-hermit
        route: Ask the Woad Hermit what he has seen
        house_rule: true
        text: >-
          "There's a dry crack out there with fire at the bottom. The Abbot went down it with his
          friends, to ask for something. He carried them up one at a time, and they dripped."
      - id: chasm-passage
        route: Follow the side passage in the Stump Cave
        house_rule: true
        text: >-
          The passage opens on a dusty chasm, lit from below. Its walls are scored with small,
          square claw marks. All of them lead up.
      - id: chasm-creature
        route: Speak with the Sepsizer
        house_rule: true
        text: >-
          The creature remembers men going down into the dry place, and each weighing a little more
          when he was carried out. It has kept its spines away from there ever since.
      - id: chasm-oracle
        route: An Oracular Delve on the monastery, or an unfound lead
        house_rule: true
        text: >-
          There is a hole in what can be seen, and it has left a track. The track begins at a dry
          chasm in the lowland bog, where something was invited in.
      - id: chasm-sensed
        route: Fetches and Fetishes or Prophecy against d4, in the chasm
        gives: proof
        text: >-
          Things came through these flames that spoil the world by being in it. There were several,
          they needed flesh to live in, and they left with the men who owned the sandals.
    then:
      - reveal: dry-chasm

  - id: behind-the-wall
    title: Parasites bleed a god for the lacquer
    notes: >-
      Once the monks learn that the party knows this, they burn the manor. **House rule:** a parley
      with the Abbot or the Weaver takes proof.
    leads_to: [night-danger, carved-doors]
    clues:
      - id: sanctum-confessed
        route: Put a monk, or the Abbot, to Interrogation
        gives: proof
        text: >-
          The monk tells it like a lesson. Shadows called umbraliths live in flesh, and the lacquer
          is what they sweat. They used to live in volunteers. Now they live in the god of the
          forest, which the Abbot keeps in the cellar.
      - id: sanctum-vision
        route: Scry on the monastery against d20, best of all with the elixirbulb
        text: >-
          The blank gives way. Deep in the monastery lies a white god with twenty legs, and things
          made of corners are living in it. What runs out of the wounds is lacquer.
      - id: sanctum-spied
        route: Crawl in from the Crags with Prowess against d8, or walk in Transfigured
        house_rule: true
        gives: proof
        text: >-
          Deep in the cliff, monks are raking lacquer off a living god. It runs from black, angular
          things lodged in the hide. You bring away a tuft of white fur as long as your arm, wet
          with it.
      - id: hunters-pit
        route: Ask the hunters, whom the chasm points to. With the chasm known, this is enough
        house_rule: true
        gives: suspicion
        enough_with: dry-place
        text: >-
          The hunters show you a pit as big as a barn, roofed with false leaves and glazed inside
          with lacquer. There are sick men's sandals at the bottom, and white fur. The drag marks go
          toward the monastery, and nobody has seen the forest's god since.
      - id: sanctum-pupil
        route: Confront the unmasked Champion
        house_rule: true
        gives: proof
        text: >-
          "There is a god in the cellar with parasites in it, and the lacquer is what they leak,"
          says the Champion. "It will pay for a fleet. I have seen what the pirates do to children,
          and I would hold the rake myself."
      - id: sanctum-entered
        route: Reach the Inner Sanctum
        gives: proof
        text: This is where the lacquer comes from, and where it has always come from.

  - id: the-mercenary
    title: The mercenary is the monks' Champion
    leads_to: [behind-the-wall]
    clues:
      - id: mercenary-read
        route: Read his heart by Prophecy
        text: >-
          Under the mercenary's scars kneels a shaven boy, the best that the Abbot ever taught. He
          has never got up.
      - id: mercenary-recognized
        route: Make him talk to a local elder
        text: >-
          The mercenary says four words, and the old woman drops her bowl. "That's little Oru, that
          went up to the monks! The Abbot's favorite! Oh, what have they done to your face?"
      - id: mercenary-lie
        route: Hear him out, against his d12. The Flusoother is best at it
        house_rule: true
        text: >-
          The mercenary's wars are all borrowed. The one true thing he says is that he has only ever
          had one master, and he glances at the monastery as he says it.
      - id: mercenary-followed
        route: Follow him at night, with Prowess against his Acuity
        house_rule: true
        gives: proof
        text: >-
          The mercenary goes up the monastery's walkways in the dark, and not one plank makes a
          sound. The porter bows to him.
      - id: mercenary-shown
        route: Interrogate or search him, catch him with a false plan, or meet him in battle
        house_rule: true
        gives: proof
        text: >-
          Next to his skin the mercenary wears a strip of black cloth with a green hem. He is the
          Champion of the Inner Orchard.
    then:
      - unmask: wandering-mercenary
      - when:
          alive: wandering-mercenary
          none: [{flag: champion-fought}, {flag: monks-overthrown}]
        begin: unmasked

  - id: loose-tongues
    title: Someone near you is an informer
    leads_to: [the-mercenary]
    clues:
      - id: informer-read
        route: Read an agent's heart by Prophecy, or catch the Threadplayer out
        text: >-
          Someone who shares your evenings has a second employer, and tells that employer
          everything.
      - id: informer-baggage
        route: Find the baggage searched, or stay awake through the Threadplayer's tune
        house_rule: true
        text: >-
          Your things have been gone through, by people who fold a robe the way that monks do. They
          knew just when the Threadplayer would have you asleep.
      - id: informer-baited
        route: Plant a false plan while an agent is in the retinue
        house_rule: true
        gives: proof
        text: >-
          You told each of your people a different hour and a different bridge. You have only to see
          which bridge is being watched.

  - id: being-watched
    title: The monks scry on you every day
    leads_to: [night-danger]
    clues:
      - id: watched-seer
        route: Ask the Vitriolaged Seer
        house_rule: true
        text: >-
          "You have an eye on you," says the Seer, and picks at your shoulder. "It comes every dawn,
          from the monastery, by the Citadel's own road. It belongs to someone in a great deal of
          pain."
      - id: watched-slip
        route: Take tea with the Abbot after a scrying has succeeded
        house_rule: true
        text: >-
          The Abbot hopes that you are sleeping better, and that the dream about the stairs has not
          come back. You have told nobody about the stairs.
      - id: watched-screams
        route: Ask the watchers after a scrying has failed
        house_rule: true
        text: >-
          The watcher could hear it through the rock: a brother who went looking for you at dawn,
          lying down, and has not stopped screaming your names. They will use another tomorrow.

  - id: night-danger
    title: The monks would burn you in your beds
    notes: It happens on the first night after they learn that the party knows about the parasites.
    clues:
      - id: night-sentry
        route: The sentry wins Acuity against d8
        gives: proof
        text: >-
          There are lights in the crags above the manor, hooded so that they shine only on the
          ground. They are braziers, and men with bows are gathering round each.
      - id: night-skin
        route: Lay a Second Skin at the Crags or the manor
        house_rule: true
        gives: proof
        text: >-
          The Second Skin wakes its maker like a cold hand. Someone has passed it, and someone else,
          and twenty more, all carrying fire toward the rocks above the manor.
      - id: night-headman
        route: The Headman's warning, if he has talked before
        house_rule: true
        text: >-
          A child brings a tally stick from the Headman, with a message cut down the side. *Monks
          bought all the pitch. Sleep somewhere else.*
      - id: night-seer
        route: The Vitriolaged Seer's warning, if the party has met her
        house_rule: true
        text: >-
          The Seer sniffs your sleeve. "Smoke. No, not yet: tonight. It is monks' work, and if you
          are at that manor, then whatever you do, don't stand still."
      - id: night-buckets
        route: The omen, if nobody is left to warn them
        house_rule: true
        gives: suspicion
        text: >-
          The manor's fire buckets have been taken away to be mended. All of them. Whoever did it
          has also taken the kitten.
      - id: night-vision
        route: Seek the enemy's next move by Prophecy
        house_rule: true
        text: >-
          You see the manor from the crags, by night, along the shaft of a burning arrow. The sleeve
          that draws it is black, with a green hem.
      - id: night-ashes
        route: Live through it
        gives: proof
        text: The arrows in the manor's roof are fletched in black and green.

  - id: carved-doors
    title: The carved doors take souls
    clues:
      - id: doors-finch
        route: Come to the doors. The finch is always shown
        house_rule: true
        text: >-
          A finch drops out of the air and perches on the latch of the carved doors. There is no
          finch. Low on the left-hand door, in a tiny wooden street, there is a very good carving of
          one.
      - id: doors-studied
        route: Study them with Fetches and Fetishes
        gives: proof
        text: >-
          The doors can swallow only so much at once, and cannot tell dead flesh from living. The
          right weight of it, propped against them, would choke them. Those already inside can be
          let go by breaking their figures, but not brought back.
      - id: doors-explained
        route: Ask a captive monk, or put one to Interrogation
        house_rule: true
        text: >-
          "The doors at the top keep whoever touches them without leave," says the monk. "We polish
          them on feast days. You get to know the faces."
