places:
  - id: hunters-camp
    name: Hunters' Camp
    at: [1100, 380]
    text: >-
      You find the camp because its people decide to let you. Hides are laced into frames between
      the trees, and a pot is going over a smokeless fire. It is mostly hare. They have been
      listening to you come for an hour, and have put in enough for everyone, including the one who
      fell in the stream.
    tags: [reagents]
    notes: >-
      **3d6** hunters, once a search for recruits has turned them up. Drafting from the same site
      again costs 1 Sentiment.

  - id: mine
    name: Mine
    at: [290, 100]
    text: >-
      A timbered hole breathes cold air over a heap of spoil. The shift that has just come up is
      gray from hair to heels, and sits in a ring around an upturned bucket, throwing dice for next
      month's wages. One of them asks, without looking around, whether the work you have in mind is
      out of doors.
    notes: "**3d6** miners. Drafting from the same site again costs 1 Sentiment."

  - id: lodge
    name: Lodge
    at: [1105, 610]
    text: >-
      The lodge is built of trunks so thick that three make a wall. This is where the planks for the
      cart road come from. Axes hang along the porch in order of size, and boots stand under them
      likewise. Somewhere up the hill a voice sings out, there is a long tearing pause, and the
      ground jumps.
    notes: "**3d6** lumberjacks. Drafting from the same site again costs 1 Sentiment."

  - id: pavilion
    name: Pavilion
    at: [920, 690]
    text: >-
      A company of players has been waiting out the damp in a roadside pavilion since spring.
      Costumes hang from every rafter, so that you seem to have interrupted a mass execution of
      kings. They have performed everything they know for one another. By the time you dismount, one
      of them has your walk.
    notes: "**3d6** troubadours. Drafting from the same site again costs 1 Sentiment."

  - id: fort
    name: Fort
    at: [860, 100]
    text: >-
      The stockade has changed hands so often that the flagpole is worn smooth. Its present owners
      fly a bedsheet, pending agreement on a design. They have bows, a drill of sorts, and a long
      list of grievances against the old regime. The sentry challenges you, hears the word Citadel,
      and goes to ask whether they are for it.
    notes: |
      **3d6** filibusters, or rebels friendly to the Citadel. Drafting from the same site again
      costs 1 Sentiment.

  - id: guarded-caravan
    name: Guarded Caravan
    at: [930, 835]
    text: >-
      Twelve wagons have drawn into a ring within sight of the wreck, and their master will go
      neither forward nor back. Each morning he has every bale unpacked and searched for threads.
      His guards ride around and around the outside, on a track now ankle deep. They watch you come
      with something like hope.
    notes: "**3d6** caravan guards. Drafting from the same site again costs 1 Sentiment."
