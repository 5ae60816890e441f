people:
  - id: whisperer
    name: Whisperer
    plural: Whisperers
    stock: true
    description: A voice just behind your ear, whichever way you turn.
    skills: {prophecy: d4}
    enemy: true
    station: other
    traits: [entity]
    notes: |
      Called to a Hanging Nocturne against d4. **Ruling:** it only frightens. **House rule:** its
      Prophecy; disarming the chimes stops it.

  - id: poltergeist
    name: Poltergeist
    plural: Poltergeists
    stock: true
    description: A bad temper with nobody to belong to.
    skills: {prophecy: d6}
    enemy: true
    station: other
    traits: [entity]
    notes: |
      Called to a Hanging Nocturne against d6. **Ruling:** its d4 attack knocks down. **House
      rule:** its Prophecy; disarming the chimes stops it.

  - id: specter
    name: Specter
    plural: Specters
    stock: true
    description: One more in the party than there should be, always at the back.
    skills: {prophecy: d8}
    enemy: true
    station: other
    traits: [entity]
    notes: |
      Called to a Hanging Nocturne against d8. It pursues with d8 attacks, as far as the chimes can
      be heard. **House rule:** its Prophecy; disarming the chimes stops it.

  - id: banshee
    name: Banshee
    plural: Banshees
    stock: true
    description: A long breath being drawn in.
    skills: {prophecy: d10}
    enemy: true
    station: other
    traits: [entity]
    notes: |
      Called to a Hanging Nocturne against d10. On appearing it makes a d8 attack on everyone who
      can hear. **House rule:** its Prophecy; disarming the chimes stops it.
