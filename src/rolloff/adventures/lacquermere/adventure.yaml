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

  ## A first evening

  1. Read the briefing and the Streets. Begin **Verses on Every Door** at once: unanswered, the poem
     costs 3 Sentiment on day 2, and that empties the town.
  2. Let them meet the Headman at the Lacquerwell and the Maiden in the Garden, and try a Writ. The
     monks show them to the Regime Manor.
  3. At the Caravansary, roll two or three visitors. Run **A Quarrel at the Inn** and **Two
     Drinkers**. Have the mercenary be hard to overlook.
  4. Back in the Streets, run **A Busy Crossroads**.
  5. Stop when they have a lead on the hall, or when the shrine burns.

  ## Trails

  **House rule:** the right question gets a core clue free; a roll buys extras or avoids a cost.
  Each place and person lists what it can give away.

  - **To the Hand:** the drinkers, the signal, the Caravan Wreck, the watchers in the Crags, or any
    Hand under Interrogation. If all fail, the Hand's third attack leaves a prisoner behind.
  - **To the monks:** the Lacquerwell, the Headman, the papers in the hall, or any monk under
    Interrogation.
  - **To the parasites:** the bog, then the Dry Chasm; the hunters' pit; the crawlways in the Crags;
    the elixirbulb; the unmasked Champion.

  ## Time and pressure

  - **House rule:** a day has three watches. A town scene, a brew or a fetish takes one; the bog,
    the teahouse or a recruiting site takes two. Seek Allies takes the whole day.
  - **House rule:** the Hand strikes every third day, at the shrine, the Headman, the inn and then
    the Censors. Each attack costs 1 Sentiment. The Citadel recalls the party on day 21.
  - **House rule:** one purse buys a feast, a reward, livestock or a bribe.
  - Each day a shadow-host scries on the party. **Ruling:** roll d8 against d4 in secret. A win
    tells the monks what the Censors know; a loss adds one to the madmen in the Gathering Hall.
  - **House rule:** the monks also learn that the secret is out from an agent's report, an
    accusation or a freed captive. Only knowledge of the parasites brings the fire.
  - **House rule:** the party may learn of the scrying from the Vitriolaged Seer, from a monk who
    lets slip something private, or from watchers who heard a brother go mad. Searched baggage or a
    planted false plan exposes a spy.

  ## Sentiment

  It starts at 6, and the causes have buttons. **Ruling:** every Hostility effect at or above the
  current value applies, and lifts as Sentiment recovers. Attacking the monks counts as disrespect
  unless their secret was made public first. A failed Interrogation of an innocent costs 2, not 4.
  **House rule:** the twelve allies still talk at Sentiment 2 to 5.

  Writs may be issued and withdrawn freely, but someone ill-used may leave the district, and nobody
  can be outlawed over a Writ that was never served.

  ## Cachet

  The Citadel grants **2** for destroying the bog beast, **3** for rooting out the Hand and **6**
  for ending what the monastery keeps. Each Censor also gains that many Skill Investments; one
  raises a die of the Censor or a follower by a step, to d12 at most. **Ruling:** Cachet is pooled,
  and spending it costs no Investments. They cannot lift Prophecy from 0.

  A request is a letter, rolled with Poetry. Only a granted one is paid for. **Ruling:** a tie is a
  refusal. **House rule:** one letter may be on the road at a time.

  - **Sachet of Guardian Boluses:** 2 Cachet, against d4; one bolus for each point of the winning
    margin. A sentry chewing one has +1 to notice an ambush and sees outlines in the dark. When
    fighting starts, Battle Psychosis follows: Prowess rises two steps (d10 to d12+2, d12 to d20),
    and afterward the sentry rolls ordinary Prowess against d20 or dies. Warn the player.
  - **Nomad Team:** 2 Cachet, against d6. The Unraveller, the Burier of Reagents, the Medusa Seducer
    and the One who Debones Kings. **Ruling:** granted once; they ride in after three days.
  - **Special Advisor:** 2 Cachet, against d6.
  - **Oracular Delve:** 4 Cachet, against d10. **Ruling:** one true answer in three days. Asked
    about the sanctum, it reports a blank and points to the Dry Chasm.

  ## Endings

  **House rule:** play ends when the Censors file their report, at the recall, or at once on either
  of the first two lines. Take the first that fits.

  1. **Fallen:** no Censor is both alive and sane.
  2. **Driven out:** Sentiment has been 0 or less at three dawns in a row.
  3. **Full peace:** the Hand is rooted out, the monks are overthrown and the eulogy succeeded.
  4. **Embers:** both are beaten, but with no eulogy the Hands turn bandit.
  5. **The Hand unbound:** the monks have fallen and the Hand has not.
  6. **Complicit:** the Hand is gone; the Censors know about the lacquer and let it be.
  7. **The lacquer flows:** the Hand is gone and the secret was never learned.
  8. **Recalled:** anything else.

  Close by telling what became of the godbeast, the Abbot, the Weaver, the Sepsizer, the teahouse,
  the Headman and each named follower.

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

flags:
  - {id: poem-landed, label: The Hand's poem has cost its 3 Sentiment}
  - {id: poem-answered, label: The Hand's poem has been answered}
  - {id: flute-heard, label: The street flute has paid its Sentiment}
  - {id: quarrel-calmed, label: The quarrel at the inn was calmed}
  - {id: quarrel-bloody, label: The quarrel at the inn came to blood}
  - {id: inn-burned, label: The inn has burned}
  - {id: drinkers-read, label: The party knows that the drinkers are Hands}
  - {id: drinkers-misread, label: The party misread the drinkers}
  - {id: drinkers-left, label: The party left the drinkers alone}
  - {id: hands-fell-out, label: The Hand's factions have shed blood}
  - {id: hand-foresees, label: The Hand has the initiative in its next fight}
  - {id: signal-seen, label: The party saw the signal}
  - {id: signal-passed, label: The moment at the crossroads has passed}
  - {id: hall-found, label: The party has found the Hall of Hands}
  - {id: shrine-doomed, label: The Hand has resolved to burn the shrine}
  - {id: shrine-burned, label: The outlying shrine has burned}
  - {id: hand-alerted, label: The Hand knows that it is being hunted}
  - {id: hand-rooted-out, label: The Hand is rooted out}
  - {id: eulogy-given, label: The eulogy for the Weaver succeeded}
  - {id: teahouse-settled, label: The loan shark was stopped}
  - {id: teahouse-burned, label: The loan shark was stopped with deaths; the teahouse burns}
  - {id: bog-ended, label: The bog beast troubles the town no more}
  - {id: secret-known, label: The party knows about the umbraliths}
  - {id: monks-know, label: The monks know that their secret is out}
  - {id: monks-overthrown, label: The monks are overthrown}

counters:
  - {id: hands-left, label: "Hands left, the two drinkers included", start: 2d6+4}
  - {id: poultice-doses, label: Doses of the Weaver's blast poultice, start: d4}
  - {id: decoy-reeds, label: Thunder Reeds in the old man's house, start: d4}
  - {id: hangers-on-left, label: Hangers-on at the teahouse, start: 3d6}
  - {id: promenade-monks, label: "Stage 1: monks", start: 3d8}
  - {id: promenade-townsmen, label: "Stage 1: aligned townsmen", start: 3d4}
  - {id: gathering-monks, label: "Stage 2: monks", start: 3d4}
  - {id: gathering-madmen, label: "Stage 2: brazier madmen", start: d4}
  - {id: sanctum-monks, label: "Stage 3: monks", start: d20+d8}
  - {id: sanctum-hosts, label: "Stage 3: shadow-hosts, with one umbralith each", start: 2d4}
  - {id: sanctum-umbraliths, label: "Stage 3: umbraliths in the godbeast", start: 2d4}
