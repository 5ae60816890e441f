game: censor
title: The Hands of Lacquermere
blurb: >-
  Investigating Censor. Warrior monks ride into a lacquer town to find who is setting its fires.
credit: >-
  An unofficial retelling of the adventure by the author of the Grand Commodore blog. Read the
  original at https://grandcommodore.blogspot.com/2023/12/investigating-censor.html

briefing: |
  A foreign caravan bought its fill of lacquer at Lacquermere, paid, and got as far as the last
  milestone. Pieces of it are still coming down out of the trees.

  That was the work of the **Hands of the Trembling Filament**, a secret society of fire-setters who
  will not be governed by monks. The town's own masters, the **Monks of the Inner Orchard**, have
  failed to stop them. They did not ask for help. The High Dreaming Citadel has sent you anyway.

  You are **Investigating Censors**. You have your horses, three purses, two doses from the
  Citadel's dispensary, and the **Writ of Purpose**, which obliges anyone short of an enemy to
  follow you or be outlawed. Find the Hand and end it. The town will be watching how you go about
  it.

notes: |
  ## What is going on

  **The Hand** burns things to break monastic rule. Its leader, the Weaver of Trembling Filaments,
  is an alchemist who lives in the Papered House. It meets in a hall beneath the Blind Alleys, lets
  eavesdroppers think that it meets at the Old Man's House, and is splitting into two factions.

  **The monks** are hiding something worse. The snails have nothing to do with the lacquer. It
  bleeds from umbraliths, parasites of shadow that the Abbot called out of the Dry Chasm to pay for
  a war on the pirates. They used up his companions, so he trapped a forest god for them to live in.
  It lies in the Inner Sanctum. The monks help against the Hand, scry on the Censors daily, and
  plant their Champion on them as a wandering mercenary. Once they learn that the secret is out,
  they burn the Regime Manor with their guests inside.

  **Two local troubles** offer a way to the town's heart: the loan shark at the Teahouse, and the
  Sepsizer under the Lowland Bog.

  ## How to run it

  Take the party where it wants to go, and begin a scene that is suggested there. Its choices roll
  the dice, spend the time, give the clues and lay out the battles. Whatever the world does by
  itself comes to you as an event, to accept, change or skip. If the players earn a clue in a way
  that nobody foresaw, give it to them from the clue board, and the rest will follow.

  ## A first evening

  1. Read the briefing and the Streets. Begin **Verses on Every Door** at once: unanswered, the poem
     costs 3 Sentiment on day 2, and that empties the town.
  2. **Asking Around** puts most of the town on their map.
  3. Let them meet the Headman at the Lacquerwell and the Maiden in the Garden, and try a Writ.
  4. At the Caravansary, roll two or three visitors. Run **A Quarrel at the Inn** and **Two
     Drinkers**. Have the mercenary be hard to overlook.
  5. Back in the Streets, run **A Busy Crossroads**. Stop when they have a lead on the hall, or when
     the shrine burns.

  ## If they are stuck

  **House rule:** the right question gets a core clue free; a roll buys extras or avoids a cost.

  - **To the Hand:** the drinkers, the Headman, the Caravan Wreck, or the watchers in the Crags. If
    all fail, the Hand's third attack leaves a prisoner behind.
  - **To the monks:** the Lacquerwell by night, or the Headman once he is safe. Taking the hall
    always gives it away.
  - **To the parasites:** any monk under Interrogation; the crawlways in the Crags; the unmasked
    Champion; the elixirbulb; or the Dry Chasm together with the hunters' pit.
  - **Out of a hostile town:** a second poem, the sick at the Flusoother's House, the Teahouse and
    the bog all raise Sentiment, and none of them needs a friendly street.

  ## What is coming

  - **House rule:** a day has three watches. The Hand strikes every third day, at the shrine, the
    Headman, the inn and then the Censors, for 1 Sentiment each time. The Citadel recalls the party
    on day 21.
  - Each dawn a shadow-host scries on the party, and any agent in the retinue reports. You are told
    the result. **House rule:** an accusation or a freed captive also tells the monks what the party
    knows. Only knowledge of the parasites brings the fire, and an omen comes first.
  - **Ruling:** every Hostility effect at or above the current Sentiment applies, and lifts as it
    recovers. **House rule:** the twelve allies still talk at 2 to 5.

  ## What is left to you

  - Open disrespect to the monks costs 2 Sentiment, and has a button. Scenes apply it for attacks on
    them. **Ruling:** it stops counting once their secret is public.
  - Feasts, rewards and a Censor's conduct move Resolve, and have buttons too. **House rule:** one
    purse buys a feast, a reward, livestock or a bribe.
  - Writs may be issued and withdrawn freely, but someone ill-used may leave the district, and
    nobody can be outlawed over a Writ that was never served.

  ## Endings

  **House rule:** play ends when the Censors file their report, at the recall, or at once on either
  of the first two lines. The table takes the first that fits, and tells the epilogue.

  1. **Fallen:** no Censor is alive, sane and free.
  2. **Driven Out:** Sentiment has been 0 or less at three dawns in a row.
  3. **Full Peace:** the Weaver is gone, the monks are overthrown and the eulogy succeeded.
  4. **Embers:** both are beaten, but with no eulogy the Hands turn bandit.
  5. **The Hand Unbound:** the monks have fallen and the Hand has not.
  6. **Complicit:** the Hand is gone; the Censors know about the parasites and let them be.
  7. **The Lacquer Flows:** the Hand is gone and the secret was never learned.
  8. **Recalled:** anything else.

start:
  place: streets
  sentiment: 6

switches:
  - id: poem-timing
    label: When the Hand's poem costs its 3 Sentiment
    options:
      second-day: At dawn of day 2, unless it has been answered
      at-once: As soon as the Censors arrive
  - id: bog-reward
    label: What ending the bog beast does for Sentiment
    options:
      both: It rises by 4, and never again falls below 1
      floor: It never again falls below 1
      gain: It rises by 4
  - id: teahouse-reward
    label: What stopping the loan shark does for Sentiment
    options:
      by-bloodshed: It rises by d4+1 if nobody died, and otherwise by 2
      flat: It rises by 2, however it was done
  - id: scrying-die
    label: The die with which a shadow-host scries on the party, against d4
    options:
      d8: d8, the parasite's own. It succeeds 11 days in 16, and breaks a mind 3 days in 16
      d4: d4, a beginner's. It succeeds 3 days in 8, and breaks a mind as often
      d12: d12, an old hand's. It succeeds 19 days in 24, and breaks a mind 1 day in 8
