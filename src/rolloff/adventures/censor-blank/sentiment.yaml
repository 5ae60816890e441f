hostility:
  - id: code-of-silence
    at: 5
    name: Code of Silence
    text: Hardly any local will say a word to the Censors or their followers.
  - id: hail-of-rocks
    at: 4
    name: Hail of Rocks
    text: Each day in a settlement, d4 followers are stoned from cover. Each dies 1 time in 20.
  - id: empty-streets
    at: 3
    name: Empty Streets
    text: People leave their homes to keep away from the Censors.
    empties_streets: true
  - id: authorities-withdraw
    at: 2
    name: The Authorities Withdraw
    text: Those who govern here give no more help.
  - id: allies-turn
    at: 1
    name: Allies Turn
    text: People who might have been allies start working for the Censors' enemies.
    secret: true
  - id: night-militias
    at: 0
    name: Night Militias
    text: Locals help the enemy to ambush the Censors and burn them out.
    secret: true

causes:
  - id: disrespect
    label: Open disrespect to those whom the locals honor
    by: -2
  - id: medical-aid
    label: Treating the sick, at the cost of a dose
    by: 1
    once: true
  - id: public-flute
    label: Playing the flute in a public place
    by: 1
    skill: flute
    once: true
  - id: trouble-ended
    label: Ending a local trouble
    by: 2
    once_per: trouble
  - id: scourge-ended
    label: Ending a scourge of the whole district
    by: 4
    once_per: scourge
