scenes:
  - id: the-headman
    title: A Word with the Headman
    place: lacquerwell
    when: {alive: headman}
    invites: Speak to the Headman
    text: >-
      The Headman goes on notching his stick while you stand there. He says, without moving his lips
      much, that he would be glad to see the last of the Hand, and that sixty people are watching
      him say so. The last man who had a long talk with the authorities was found in a vat.
    retold:
      - when: {along: headman}
        text: >-
          The Headman has brought his tally stick, and notches it for things that are no longer his
          business. Back among the vats, he lowers his voice from habit. He still stands with his
          back to the crags.
      - when: {flag: hand-rooted-out}
        text: >-
          The Headman has slept, and it has made him look older. He says that the town is obliged to
          you about the Hand, and he says it aloud. You notice that he still keeps his back to the
          crags.
      - when: {counter: sentiment, at_most: 3}
        text: >-
          The Headman is alone among the vats, because somebody has to be. He is notching the stick
          for baskets that have not come. He says that it has been a poor week for snails.
      - when: {flag: headman-guarded}
        text: >-
          The Headman nods, about a quarter of an inch. He says that your people tread on his beans,
          and that he has not slept so well in years. He shifts a little, to keep the crags behind
          him.
      - when: {flag: headman-talked}
        text: >-
          The Headman sees you coming, and looks to see who else has. He has said what he has said.
          His window, he mentions, is on the third floor, and he used to think that was high.
      - when: {counter: watch, at_least: 2}
        text: >-
          The Headman is still at the yard gate, reading the day's notches with his thumb. He says,
          without moving his lips much, that he would be glad to see the last of the Hand, and that
          the dark is full of people listening to him say so. The last man who had a long talk with
          the authorities was found in a vat.
    notes: |
      Either talk points to the Blind Alleys. **Ruling:** if he is seen, the Hand comes for him that
      night, and meeting him unseen is Impersonation against d6. A guard or a Writ keeps him alive.

      **House rule:** he tells where the lacquer comes from once he is safe: guarded by the party's
      own people, in the retinue, or rid of the Hand. A guard of monks does not count.
    choices:
      - id: talk
        label: Question him here and now
        when: &not-yet {none: [{flag: headman-talked}, {flag: hand-rooted-out}]}
        watches: 1
        obstacles: &silence
          - when: {counter: sentiment, at_most: 5}
            why: With the town in this mood, he will speak only of snails.
        warning: He will be seen talking to you, and the Hand kills for that.
        then:
          - &tells
            do: [{clue: alleys-rumor}, {reveal: blind-alleys}, {set: headman-talked}]
          - first:
              - when: {counter: watch, at_least: 2}
                say: Behind the vats, something that you took for a sack gets up and walks away.
              - say: One of the treaders has climbed out of the vat, and is drying his feet.
          - set: headman-marked
      - id: meet
        label: Come back dressed as a picker, and talk over a basket
        when: *not-yet
        watches: 1
        obstacles: *silence
        check:
          skill: impersonation
          against: d6
          win:
            - say: He tells you off for bruising the snails, and goes on in the same voice.
            - *tells
          match:
            - say: One treader looks at your boots for a while, but the song comes around again.
            - *tells
          lose:
            - *tells
            - say: As you go, someone calls, "Good day, Censor." The Headman shuts his eyes.
            - set: headman-marked
      - id: guard
        label: Have your people watch his house at night
        when: {none: [{flag: headman-guarded}, {along: headman}, {flag: hand-rooted-out}]}
        obstacles:
          - {when: {counter: followers, at_most: 1}, why: That takes at least two followers.}
        then:
          - say: He says that it is not necessary, and shows them where to stand.
          - set: headman-guarded
      - id: press
        label: Ask why he keeps his back to the crags
        when: {none: [{found: casks-headman}]}
        obstacles:
          - when: {none: [{flag: headman-guarded}, {along: headman}, {flag: hand-rooted-out}]}
            why: He will not say while he sleeps unprotected.
          - when: {counter: sentiment, at_most: 5, none: [{along: headman}]}
            why: With the town in this mood, he will speak only of snails.
        then:
          - clue: casks-headman
          - set: headman-talked
    until: {none: [{alive: headman}]}

  - id: the-basins
    title: At the Basins
    place: lacquerwell
    invites: Go over to the basins
    text: >-
      The brushes are laid out by size, and the full casks are stacked well away from the ovens. At
      the end of the bench a man is lacquering a set of wind chimes, and murmuring to it. Anything
      here is at the Citadel's disposal.
    retold:
      - when: {flag: monks-overthrown}
        text: >-
          The basins have a ring around them, for the first time, where the level has dropped. What
          is in the casks is all that there will ever be. Somebody has washed the brushes.
      - when: {counter: sentiment, at_most: 3}
        text: >-
          The brushes have been dropped where they were, and the casks stand unwatched. Nobody has
          worked here since the town took to the woods. The basins are as full as ever.
      - when: {any: [{along: lacquerbinder}, {none: [{alive: lacquerbinder}]}]}
        text: >-
          The brushes are laid out by size, and the full casks are stacked well away from the ovens.
          At the end of the bench is an empty stool, and a hook where some wind chimes hung.
          Anything here is at the Citadel's disposal.
      - when: {counter: watch, at_least: 2}
        text: >-
          The brushes are laid out by size for the morning, and the casks are stacked well away from
          the ovens. One man has stayed late, lacquering a set of wind chimes by touch and murmuring
          to it. Anything here is at the Citadel's disposal.
    notes: >-
      Glossed gear glows dimly, and blazes in firelight. **Ruling:** that is a clue and no more.
      Lacquer in bulk explodes, and one cask will breach the monastery's doors; the party can always
      get another here.
    choices:
      - id: gloss
        label: Have your scabbards and scroll cases glossed
        when: {none: [{found: snails-gloss}]}
        obstacles:
          - when: {counter: sentiment, at_most: 3}
            why: The brushes have dried stiff. Everyone is in the woods.
        then:
          - give: {item: glossed-gear, to: censors}
          - clue: snails-gloss
      - id: finisher
        label: Ask the man with the chimes about lacquer
        when: {alive: lacquerbinder, none: [{found: snails-finisher}]}
        obstacles:
          - {when: {counter: sentiment, at_most: 1}, why: He is listening to someone else.}
        then:
          - clue: snails-finisher
          - when: {counter: day, at_most: 9, none: [{flag: binder-stopped}]}
            say: >-
              He adds that he has a remarkable piece in hand at his cottage, which should be ready
              on the tenth day. A friend has been advising him. She lives in the eaves.
          - reveal: lavender-cottage
      - id: cask
        label: Requisition a cask
        repeat: freely
        watches: 1
        obstacles:
          - {when: {has: cask, at_least: 2}, why: Two is as many as the horses will stand for.}
        then:
          - give: {item: lacquer-cask}

  - id: the-works
    title: How Lacquer Is Made
    place: lacquerwell
    invites: See how the lacquer is made
    text: >-
      Snails go into the vats at one end of the yard, and lacquer is dipped from the basins at the
      other. In between is a low shed with a pipe going in and a pipe coming out. Nobody's job takes
      them inside. The tally sticks for the last thirty years hang under the eaves.
    retold:
      - when:
          knows: snail-harvest
          any: [{counter: watch, at_least: 2}, {counter: sentiment, at_most: 3}]
        text: >-
          The vats are still, and it makes no difference, since they never made any lacquer. Yet the
          basins are low every evening and full every morning.
      - when: {knows: lacquer-source}
        text: >-
          Snails go in at one end of the yard and lacquer is dipped out at the other, and you have
          reason to think that the two have never met. A great deal of work has gone into it. It
          would be as well to be sure of it, from both ends.
      - when: {knows: snail-harvest}
        text: >-
          The treaders sing, the pipe gurgles, and none of it makes any lacquer. Yet the basins are
          low every evening and full every morning. Nobody is here in between.
    notes: >-
      **House rule:** all three routes. The seep and the tallies each show that the snails are a
      sham. A night's watch shows where the lacquer does come from, and losing its roll only makes
      the monks uneasy.
    choices:
      - id: test
        label: Test what comes out of the vats
        when: {none: [{proves: snail-harvest}]}
        watches: 1
        check:
          skill: alchemy
          against: d4
          win:
            - clue: snails-tested
          match:
            - say: The sample sets into something like soup. You will need a fresh one.
          lose:
            - say: The sample boils over. You will smell of it for some time.
      - id: tally
        label: Go through the tally sticks
        when: {none: [{knows: snail-harvest}]}
        watches: 1
        obstacles:
          - when: {counter: sentiment, at_most: 5}
            why: Nobody will tell you how the notches are read.
        then:
          - clue: snails-tallied
      - id: watch
        label: Hide here and watch through the night
        when: {none: [{proves: lacquer-source}]}
        watches: 1
        obstacles:
          - {when: {counter: watch, at_most: 1}, why: That must wait for night.}
        check:
          skill: prowess
          against: d6
          win:
            - say: You lie under a heap of baskets, and are walked over by the escaped.
          match:
            - say: You sneeze once, toward midnight, and so by good luck does an owl.
          lose:
            - say: Your foot goes into a basket of shells, and the night holds its breath.
            - set: monks-suspect
        then:
          - clue: casks-followed
    until: {any: [{proves: lacquer-source, knows: snail-harvest}, {flag: monks-overthrown}]}
