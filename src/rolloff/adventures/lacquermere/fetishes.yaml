fetishes:
  - id: hollow-chimes
    made_as: whisperer
    place: old-mans-house
    where: in the trees
    notes: Hung by the Hand to keep children away from the reeds.

  - id: hollow-reeds
    made_as: rupturing-reed
    place: old-mans-house
    where: behind the boards
    number: d4
    notes: "**Ruling:** there are d4, and victims roll Prowess."
    then:
      - confide: The clap is heard all over town. The Hand knows that it has been overheard.
      - set: hand-alerted

  - id: alley-chimes
    made_as: banshee
    place: blind-alleys
    where: just past the turn of the third lane
    notes: >-
      **Ruling:** it reaches 60 feet and spares nobody. Victims roll Prowess, without armor. Finding
      it is against d10, and so is disarming it.
    then:
      - say: >-
          Out on the road, where it had nothing to do with anyone, a carter and his ox have lain
          down together in the traces.
      - clue: lane-scream
      - set: hand-alerted

  - id: foyer-paper
    made_as: malediction
    place: papered-house
    where: across the inner door
    notes: "**Ruling:** on a tied rescue the victim lives, and loses a step of Prowess."
    then:
      - set: hand-alerted

  - id: cottage-chimes
    made_as: whisperer
    place: lavender-cottage
    where: under the eaves
    maker: lacquerbinder
    infused: [euphoria]
    notes: >-
      The voice that the Lacquerbinder lives for. **House rule:** with these chimes disarmed, he
      never tries his summoning.

  - id: cottage-paper
    made_as: curse
    place: lavender-cottage
    where: between the door and the doorpost
    maker: lacquerbinder
    infused: [transfiguration]
    notes: >-
      It Curses whoever tears it, and then turns their flesh to gelatin. **Ruling:** that is a d8
      attack, and no Coin undoes it.

  - id: closet-chimes
    made_as: banshee
    maker: lacquerbinder
    notes: Not hung yet. These are for the Lacquerbinder's summoning on day 10.

  - id: music-box
    made_as: disruptor
    holder: abbot
    maker: abbot
    notes: >-
      The Abbot's last resort against the umbraliths. Each entity that hears it rolls Prophecy
      against his d20, and on a loss is held. **Ruling:** it plays for 10 rounds, and resisting it
      risks no madness.
