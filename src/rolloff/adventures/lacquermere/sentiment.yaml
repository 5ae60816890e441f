hostility:
  - id: code-of-silence
    at: 5
    name: Code of Silence
    text: Hardly anyone in town will say a word to the Censors or their followers.
  - id: hail-of-rocks
    at: 4
    name: Hail of Rocks
    text: Each day in town, d4 followers are stoned from cover. Each dies 1 time in 20.
  - id: empty-streets
    at: 3
    name: Empty Streets
    text: The townspeople sleep in the woods to keep away from the Censors.
    empties_streets: true
  - id: monks-withdraw
    at: 2
    name: The Monks Withdraw
    text: The Inner Orchard gives no more help against the Hand.
  - id: allies-turn
    at: 1
    name: Allies Turn
    text: The potential allies start working for the Hand, the monks or both.
    secret: true
  - id: night-militias
    at: 0
    name: Night Militias
    text: Townspeople help the Hand to ambush the Censors and burn them out.
    secret: true

causes:
  - id: disrespect
    label: Open disrespect to the monks
    by: -2
    when: {none: [{flag: secret-public}, {flag: monks-overthrown}]}
  - id: medical-aid
    label: Treating the town's sick, at the cost of a dose
    by: 1
    once: true

  - id: lender-stopped-bloodless
    label: Stopping the loan shark with nobody killed
    by: d4+1
    when: {switch: {teahouse-reward: by-bloodshed}}
    once: true
    group: lender-stopped
    sets: teahouse-settled
    by_story: true
  - id: lender-stopped-bloody
    label: Stopping the loan shark with bloodshed
    by: 2
    when: {switch: {teahouse-reward: by-bloodshed}}
    once: true
    group: lender-stopped
    sets: teahouse-settled
    by_story: true
  - id: lender-stopped-flat
    label: Stopping the loan shark
    by: 2
    when: {switch: {teahouse-reward: flat}}
    once: true
    group: lender-stopped
    sets: teahouse-settled
    by_story: true

  - id: rooting-out
    label: Rooting out the Hand
    by: 2
    once: true
    sets: hand-rooted-out
    by_story: true

  - id: bog-safe-both
    label: Making the bog safe
    by: 4
    floor: 1
    when: {switch: {bog-reward: both}}
    once: true
    group: bog-safe
    sets: bog-ended
    by_story: true
  - id: bog-safe-floor
    label: Making the bog safe
    by: 0
    floor: 1
    when: {switch: {bog-reward: floor}}
    once: true
    group: bog-safe
    sets: bog-ended
    by_story: true
  - id: bog-safe-gain
    label: Making the bog safe
    by: 4
    when: {switch: {bog-reward: gain}}
    once: true
    group: bog-safe
    sets: bog-ended
    by_story: true

  - id: hand-attack
    label: An attack by the Hand (house rule)
    by: -1
    by_story: true
