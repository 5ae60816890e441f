game: censor
title: Investigating Censor
blurb: The rules and an open map, for people, places and scenes of your own.
credit: >-
  An unofficial table for the game by the author of the Grand Commodore blog. Read the original at
  https://grandcommodore.blogspot.com/2023/12/investigating-censor.html

briefing: |
  You are **Investigating Censors**, warrior monks of the High Dreaming Citadel, sent to a coast
  where the old order has fallen and several new ones are hoping to be next.

  You have your horses, three purses, two doses from the Citadel's dispensary, and the **Writ of
  Purpose**, which obliges anyone short of an enemy to follow you or be outlawed. Your GM will tell
  you what has gone wrong here.

notes: |
  This is open country, with the rules in place and no plot. Build your own in the browser, before
  play or during it.

  1. Decide what the Citadel wants ended, and who is quietly worse. Tell the players the first.
  2. Make a few **places** and put them on the map. Players see a place once it is known, and its
     text once they visit. Notes are yours alone.
  3. Make the **people** who matter. A skill left alone is d4, and Prophecy is 0. Give anyone with
     something to hide an innocent name and description.
  4. Make **items** for what they carry, and **scenes** for moments that you want to read aloud.
  5. Start at the Crossroads, with somebody who needs something.

  Ready to use: four kinds of local people, six Regional Concentrations to find and draft from, and
  Sentiment, which starts at 6, with its causes and the Hostility that follows when it falls.
  **House rule:** the baggage, and the wording of those causes, which is made to suit any district.

start:
  place: crossroads
  sentiment: 6
