items:
  # The party's baggage.
  - id: purse
    name: Purse
    sort: purse
    quantity: 3
    description: "**House rule:** one buys a feast, a reward, livestock or a bribe."
  - id: healing-dose
    name: Healing dose
    holds: [healing]
    description: >-
      Saves someone just Cut Down. Roll Alchemy against d4: unless you win, they lose a step of
      Prowess. It spoils in a week.
  - id: interrogation-dose
    name: Interrogation dose
    holds: [interrogation]
    description: >-
      Roll Alchemy against the subject's Acuity to get the truth. A natural 1 destroys their mind or
      kills them. A failure, or an innocent subject, costs 2 Sentiment.

  # Allies and visitors.
  - {id: voulge, name: Voulge, holder: garden-maiden, description: Kept with the rakes.}
  - {id: maidens-flute, name: Flute, holder: garden-maiden}
  - id: cedar-cases
    name: Cedar cases
    holder: spiral-smoke
    description: Powders, resins and the tools for taking them.
  - id: poisoned-nail
    name: Poisoned nail
    holder: spiral-smoke
    secret: true
    sort: poisoned-blade
    notes: >-
      **Ruling:** blade poison. As a follower she keeps it sheathed unless she is asked.
  - {id: gamblers-sword, name: Sword, holder: scarred-gambler}
  - {id: threadplayers-flute, name: Flute, holder: threadplayer}
  - {id: black-pony, name: Black hobilar pony, holder: cattle-raider}
  - id: saturated-silk
    name: Saturated silk
    holder: silk-dyer
    secret: true
    description: >-
      Passes for clothing. It stops the wearer's first defeat 19 times in 20, and is gone.
    sort: silk
  - {id: smuggled-salt, name: Smuggled salt, holder: florist, secret: true}
  - {id: pamphlets, name: Republican pamphlets, holder: paper-seller, secret: true}
  - {id: burglars-tools, name: Burglar's tools, holder: comb-peddler, secret: true}

  # The Hand.
  - id: blast-poultice
    name: Three-Stage Blast Poultice
    holder: weaver
    secret: true
    description: It explodes, leaves a mist that dissolves what is left, and then catches fire.
    holds: [explosive, dissolving, arsonizing]
    number: d4
    notes: |
      He has d4 doses. The user rolls Alchemy against d4, and on a loss it goes off beside them.
      **Ruling:** one dose does all three things, in order.

      1. **Blast:** a d8 attack on d4 enemies within 10 feet. Survivors are knocked down. A lump the
         size of a fist opens a hole 4 feet across in a foot of stone.
      2. **Acid:** a d4 attack against Prowess on the survivors. It disfigures, and a tie blinds for
         life.
      3. **Fire:** a clinging paste. **Ruling:** a d6 attack, and the ground burns.
  - id: necrotization-poison
    name: Bog Beast Necrotization Poison
    holder: weaver
    secret: true
    description: The veins go bad all at once.
    sort: poisoned-blade
    notes: >-
      **Ruling:** blade poison. On a clash, the victim rolls Prowess against d6, and dies on a loss.
  - id: etched-saber
    name: Etched saber
    holder: hand
    description: A short blade. The picture on it shows a snake, a wall, and an open bedroom window.
  - id: arson-decoction
    name: Arson Decoction
    holder: hand
    description: A paste that sticks and burns.
    holds: [arsonizing]
    notes: "**Ruling:** an Arsonizing dose. Thrown, it is a d6 attack and the square burns."
  - id: climbing-claws
    name: Climbing claws
    holder: hand
    description: Those trained to them climb with Prowess d10.
  - {id: gray-saber, name: Etched saber, holder: gray-drinker, secret: true}
  - {id: gray-paste, name: Arson Decoction, holder: gray-drinker, holds: [arsonizing], secret: true}
  - {id: gray-claws, name: Climbing claws, holder: gray-drinker, secret: true}
  - {id: young-saber, name: Etched saber, holder: young-drinker, secret: true}
  - id: young-paste
    name: Arson Decoction
    holder: young-drinker
    holds: [arsonizing]
    secret: true
  - {id: young-claws, name: Climbing claws, holder: young-drinker, secret: true}

  # The monastery.
  - {id: bladespear, name: Trident bladespear, holder: monk}
  - {id: mercenarys-arms, name: Sword and bow, holder: wandering-mercenary}
  - id: cataplasm
    name: Battle Psychosis Cataplasm
    holder: wandering-mercenary
    secret: true
    description: >-
      Raises Prowess two steps for one battle; d10 becomes d12+2. Afterward, roll ordinary Prowess
      against d20, and die on a loss.
    holds: [battle-psychosis]
  - id: coin-of-the-junction
    name: Coin of the Junction
    holder: abbot
    secret: true
    description: >-
      A monk starved to make this. Given straight after a fight, it revives the dead 2 times in 3.
      Do not try it if the brain is ruined.
    holds: [coin]
    notes: |
      **Ruling:** any surviving monk may give it to the Abbot. It cannot undo a blast, a fall, a
      transformation or the loss of a soul.

  # From the Citadel.
  - {id: advisors-horse, name: Horse, holder: special-advisor}
  - {id: unravellers-horse, name: Horse, holder: unraveller}
  - {id: buriers-horse, name: Horse, holder: burier-of-reagents}
  - {id: seducers-horse, name: Horse, holder: medusa-seducer}
  - {id: deboners-horse, name: Horse, holder: deboner}
  - id: egret-lance
    name: Lance of the Sapphire Egret
    holder: unraveller
    description: The point is a live beak, which opens inside the wound and shrieks.
  - id: serpent-greatbow
    name: Serpent greatbow
    holder: burier-of-reagents
    description: A living black snake. It cannot be shot from the saddle.
  - id: greatsword
    name: Greatsword
    holder: burier-of-reagents
    description: After each stroke it takes a boot to get it moving again.
  - id: chisel
    name: The Chisel
    holder: medusa-seducer
    description: >-
      A dirk. An entity that he defeats turns to stone; one that kills him does so half the time.

  # Left in places.
  - id: elixirbulb
    name: Elixirbulb
    holder: green-bower
    secret: true
    description: One swallow, for one Prophecy check with a d20 and no risk of madness.
    lends: d20
  - id: hall-papers
    name: The Hand's papers
    holder: hall-of-hands
    secret: true
    description: >-
      Orders sent from a papered house, and a patient tally of casks, all of which left the
      monastery full.
    notes: "**House rule:** taking the hall always yields these."
  - {id: hall-purse, name: Purse, sort: purse, holder: hall-of-hands, secret: true}
  - {id: teahouse-purse, name: Purse, sort: purse, holder: teahouse, secret: true}

  # Patterns, of which scenes give copies.
  - id: glossed-gear
    name: Glossed scabbard and scroll case
    stock: true
    description: Dim as a banked coal by day. Near any flame they are too bright to look at.
  - id: lacquer-cask
    name: Cask of lacquer
    sort: cask
    stock: true
    description: It takes two to lift, and nobody who is carrying it wants to be near a lamp.
  - id: dead-weight
    name: Carcass
    sort: carcass
    stock: true
    description: A good deal of dead animal.
  - id: dressed-nail
    name: Freshly dressed nail
    sort: poisoned-blade
    stock: true
    description: For one battle, whoever clashes with her rolls Prowess against d6 or falls.
  - {id: abbots-silver, name: Purse, sort: purse, quantity: 3, stock: true}
  - id: forest-sight
    name: The godbeast's sight
    sort: lent-sight
    stock: true
    lends: d20
    keeps: 1
    description: One Prophecy with a d20 and no risk of madness. It is gone at dawn.
