flags:
  # The town.
  - {id: poem-landed, label: The Hand's poem has cost its 3 Sentiment}
  - {id: poem-answered, label: The Hand's poem has been answered}
  - {id: flute-heard, label: The street flute has paid its Sentiment}
  - {id: town-walked, label: The party has walked the town}
  - {id: troubles-heard, label: The party has heard of the town's troubles}
  - {id: quarrel-begun, label: The quarrel at the inn has broken out}
  - {id: quarrel-calmed, label: The quarrel at the inn was calmed}
  - {id: quarrel-bloody, label: The quarrel at the inn came to blood}
  - {id: inn-burned, label: The inn has burned}
  - {id: sick-treated, label: The party has treated the sick}
  - {id: headman-talked, label: The Headman has talked about the Hand}
  - {id: headman-marked, label: The Hand means to kill the Headman tonight}
  - {id: headman-guarded, label: The party's own people guard the Headman}
  - {id: headman-minded, label: The monks guard the Headman}
  - {id: dyer-trusts, label: The Silk Saturator trusts the party}
  - {id: cottage-open, label: The party has been inside the Lavender Cottage}
  - {id: closet-seen, label: The party has seen the Lacquerbinder's closet}
  - {id: binder-stopped, label: The Lacquerbinder has given up his summoning}
  - {id: banshee-lodged, label: The Lacquerbinder has his Banshee}
  - {id: allies-turned, label: The twelve allies have turned against the party}
  - {id: cases-opened, label: The Courtesan has offered her wares on the road}

  # The Hand.
  - {id: drinkers-misread, label: The party misread the drinkers}
  - {id: drinkers-left, label: The party left the drinkers alone}
  - {id: drinkers-faced, label: The party has made its move on the drinkers}
  - {id: drinker-turned, label: The gray-haired Hand has turned informer}
  - {id: hands-fell-out, label: The Hand's factions have shed blood}
  - {id: hand-foresees, label: The Hand has the initiative in its next fight}
  - {id: signal-seen, label: The party saw the signal}
  - {id: signal-passed, label: The moment at the crossroads has passed}
  - {id: shrine-doomed, label: The Hand has resolved to burn the shrine}
  - {id: shrine-burned, label: The outlying shrine has burned}
  - {id: hand-alerted, label: The Hand knows that it is being hunted}
  - {id: back-way, label: The party has come quietly down the third alley}
  - {id: hall-taken, label: The party has taken the Hall of Hands}
  - {id: workroom-entered, label: The party has got past the Weaver's foyer}
  - {id: weaver-hiding, label: The Weaver has run from his house to the hall}
  - {id: hand-truce, label: The Weaver has a truce with the party}
  - {id: weaver-gone, label: "The Weaver is dead, taken or fled"}
  - {id: weaver-exiled, label: The Weaver has left the district}
  - {id: weaver-sent-up, label: The Weaver has been sent to the Citadel}
  - {id: hand-rooted-out, label: The Hand is rooted out}
  - {id: eulogy-given, label: The eulogy for the Weaver succeeded}

  # The outlying reaches.
  - {id: teahouse-settled, label: The loan shark was stopped}
  - {id: teahouse-blood, label: Someone has been killed at the teahouse}
  - {id: teahouse-burned, label: The townsfolk have burned the teahouse}
  - {id: sepsizer-heard, label: The Sepsizer has been spoken with}
  - {id: sepsizer-slain, label: The Sepsizer's death has been rewarded}
  - {id: bog-ended, label: The bog beast troubles the town no more}
  - {id: bulb-picked, label: The elixirbulb has been picked}
  - {id: bulb-given, label: The Seeker has drunk the elixirbulb}

  # The monks.
  - {id: monks-escort, label: The monks have promised an escort against the Hand}
  - {id: scried-well, label: A scrying on the party has succeeded}
  - {id: scryer-broke, label: A scrying on the party has driven a monk mad}
  - {id: monks-suspect, label: The monks have doubts about their guests}
  - {id: monks-know, label: The monks know that their secret is out}
  - {id: monks-hostile, label: The monks and the party are openly at war}
  - {id: tune-over, label: The Threadplayer's visit is over}
  - {id: baggage-searched, label: The monks have searched the party's baggage}
  - {id: bait-refused, label: A false plan has caught nobody}
  - {id: champion-faced, label: The party has decided about the Champion}
  - {id: champion-fought, label: The Champion has taken the field for the monks}
  - {id: sleeping-out, label: The party no longer sleeps at the manor}
  - {id: fire-come, label: The monks have come to burn the manor}
  - {id: fire-over, label: The night of the fire is over}
  - {id: manor-burned, label: The manor has burned}
  - {id: monks-hunting, label: The monks burned an empty manor and are hunting the party}
  - {id: secret-public, label: The town has been told about the parasites}
  - {id: abbot-bargain, label: The party has sold the Abbot its silence}
  - {id: abbot-stood-down, label: The Abbot has stood down}
  - {id: abbot-fled, label: The Abbot has fled the province}
  - {id: monastery-fired, label: The party has set fire to the monastery}
  - {id: assault-begun, label: The assault on the monastery has begun}
  - {id: promenades-won, label: The Promenades are won}
  - {id: doors-braced, label: The soul doors are braced with dead flesh}
  - {id: doors-breached, label: The soul doors are breached}
  - {id: gathering-won, label: The Gathering Hall is won}
  - {id: monks-overthrown, label: The monks are overthrown}
  - {id: godbeast-freed, label: The godbeast is free of its parasites}
  - {id: godbeast-gone, label: The godbeast has gone back to the forest}

counters:
  - {id: hands-left, label: "Hands left, the two drinkers included", start: 2d6+4}
  - {id: hangers-on-left, label: Hangers-on at the teahouse, start: 3d6}
  - {id: promenade-monks, label: Monks on the Promenades, start: 3d8}
  - {id: promenade-townsmen, label: Aligned townsmen on the Promenades, start: 3d4}
  - {id: gathering-monks, label: Monks in the Gathering Hall, start: 3d4}
  - {id: gathering-madmen, label: Brazier madmen in the Gathering Hall, start: d4}
  - {id: sanctum-monks, label: Monks in the Inner Sanctum, start: d20+d8}
  - {id: sanctum-hosts, label: Shadow-hosts in the Inner Sanctum, start: 2d4}
  - {id: host-umbraliths, label: Umbraliths in the hosts, same_as: sanctum-hosts}
  - {id: sanctum-umbraliths, label: Umbraliths in the godbeast, start: 2d4}
  - {id: hostile-dawns, label: Dawns in a row at Sentiment 0 or less}
