"""Where There's Smoke: the odds that are shown, against what happens in play."""

from fractions import Fraction
from functools import cache

import pytest

from rolloff import odds
from rolloff.engine.world import World
from rolloff.games.smoke.entities.challenges import Inquiry, Talks
from rolloff.games.smoke.entities.fights import Fight
from rolloff.games.smoke.game import GAME
from rolloff.games.smoke.rules import trade
from rolloff.games.smoke.tables.book import tables_of
from rolloff.web.smoke import contexts
from tests.games.smoke.ground import ADVENTURE, BRANNOCH, ISAUDE, ODO, WREN
from tests.odds.playing import (
    PLAYS,
    Playing,
    agree,
    agree_at_the_end,
    agree_in_full,
    agree_on_average,
    agree_with_text,
    visit,
)

pytestmark = pytest.mark.parametrize("plays", PLAYS)
WINS = {True: "to win"}


@cache
def _unplayed():
    return Playing(GAME, World()).run(GAME.read(ADVENTURE)).world


def party(*heroes):
    start = Playing(GAME, _unplayed())
    for hero in heroes:
        start.act("take_hero", hero=hero)
    return start


def wins_as_shown(won, text, chance):
    agree(won, {True: chance})
    agree_with_text(won, text, WINS, {True: chance})


def held(play, hero, ware):
    items = (*play[hero].items, *play["baggage"].items)
    return sum(item.quantity for item in items if item.ware == ware)


def test_an_opposed_roll(plays):
    """Might 3 and Athletics 1, less 2 for wounds."""
    start, exact = party(BRANNOCH).edit(BRANNOCH, wounds=24), odds.opposed(2, 0)
    offer = start.offer("check", skill="athletics")
    happened = start.often(plays, lambda play: play.press(offer).result)
    agree_in_full(happened, {"win": exact.win, "tie": exact.match, "lose": exact.lose})
    wins_as_shown([each == "win" for each in happened], offer.odds, exact.win)


def against_rivals(plays, **rivals):
    start, args = party(ISAUDE, BRANNOCH, ODO), {"who": ISAUDE, "skill": "sleight"} | rivals
    won = start.often(plays, lambda play: play.act("check", **args).result == "win")
    return won, contexts.roll(visit(start, **args))["chance"]


def test_a_roll_against_a_rival(plays):
    """Sleight at 0 is opposed by the reeve's Perceiving, at 3."""
    wins_as_shown(*against_rivals(plays, rival="reeve"), odds.opposed(0, 3).win)


def test_a_roll_against_several_rivals(plays):
    agree_with_text(*against_rivals(plays, rival=ODO, others=[BRANNOCH, "reeve"]), WINS)


# Fights.


def fighting(hero, *foes):
    start = party(hero).act("start_fight", foes=list(foes))
    return start, [each.id for each in start.world.one(Fight).standing("foes")]


def wearing(play, id, suit):
    """That suit and no other."""
    suits = tables_of(play.world).armor
    play.edit(id, items=tuple(each for each in play[id].items if each.ware not in suits))
    play.act("save_item", holder=id, ware=suit)
    assert [each.slot for each in play[id].items if each.ware in suits] == ["worn"]
    return play


def settled(play, hero, how="roll"):
    """A win is taken as damage, and a blow is answered."""
    if play.world.one(Fight).victory:
        play.act("press")
    return play.act("take_blow", who=hero, how=how) if play[hero].blows else play


@pytest.mark.parametrize(
    ("suit", "armor", "terms"),
    [
        ("Boiled leather", "d6", {}),
        ("Boiled leather", "d6", {"damage": "die"}),
        ("Boiled leather", "d6", {"absorb": True, "absorbing": "all"}),
        ("Boiled leather", "d6", {"absorb": True, "absorbing": "capped"}),
        ("Quilted coat", "d4", {"proof": "resistant"}),
    ],
    ids=["rolled", "by-the-die", "absorbed", "absorbed-to-a-cap", "resistant"],
)
def test_damage_after_armor(plays, suit, armor, terms):
    """Isaude has Swords at 2, against a club of the same reach at 4."""
    start, [thug] = fighting(ISAUDE, {"who": "thug"})
    wearing(start, ISAUDE, suit).edit(thug, modifier=4)
    for switch in terms.keys() & {"damage", "absorbing"}:
        start.rule(switch, terms[switch])
    offer, how = start.offer("strike", target=thug), "absorb" if "absorb" in terms else "roll"

    def exchange(play):
        settled(play.press(offer), ISAUDE, how)
        return play[ISAUDE].wounds, play[thug].wounds > 0

    taken, won = zip(*start.often(plays, exchange), strict=True)
    exact = odds.damage(4, 2, armor, **terms)
    agree_in_full(taken, exact.damage)
    agree([each > 0 for each in taken], {True: exact.hurts})
    agree_on_average(taken, exact.expected_damage)
    wins_as_shown(won, offer.odds, odds.opposed(2, 4).win)


def test_one_against_many(plays):
    """Brannoch has Polearms at 7 and 2 more for reach. The ruling on damage must not count."""
    start, thugs = fighting(BRANNOCH, {"who": "thug", "count": 2})
    wearing(start, BRANNOCH, "Boiled leather").edit(thugs[0], modifier=3).rule("damage", "die")
    start.act("attack", attackers=thugs, target=BRANNOCH)
    offer, exact = start.offer("strike"), odds.outnumbered(9, [3, 0], "d6")

    def exchange(play):
        settled(play.press(offer), BRANNOCH)
        return play[BRANNOCH].wounds, sum(play[id].wounds for id in thugs)

    taken, dealt = zip(*start.often(plays, exchange), strict=True)
    agree_in_full(taken, exact.taken)
    agree_on_average(taken, exact.expected_taken)
    agree_on_average(dealt, exact.expected_dealt)
    wins_as_shown([each > 0 for each in dealt], offer.odds, exact.win)


@pytest.mark.parametrize("damage", ["margin", "die"])
def test_a_duel_to_the_end(plays, damage):
    """Little Health keeps it short, and brings the wound penalties in soon."""
    start, [thug] = fighting(ISAUDE, {"who": "thug"})
    wearing(start, ISAUDE, "Hide jerkin").rule("damage", damage)
    start.edit(ISAUDE, health=6).edit(thug, modifier=3, health=8)

    def duel(play):
        rounds = 0
        while play[ISAUDE].up and play[thug].up:
            # The odds are for fighters who do not tire, in armor that does not wear.
            play.edit(ISAUDE, fatigue=0, items=start[ISAUDE].items).act("new_round")
            settled(play.act("strike", who=ISAUDE, target=thug), ISAUDE)
            rounds += 1
        return play[ISAUDE].health_left, play[thug].health_left, rounds

    exact = odds.duel(odds.Duelist(2, 6, "d4"), odds.Duelist(3, 8), damage=damage)
    agree_at_the_end(start.often(2 * plays // 3, duel), exact)


def test_a_shot(plays):
    start, [thug] = fighting(ODO, {"who": "thug"})
    offer = start.edit(thug, modifier=2).offer("shoot", who=ODO)
    dealt = start.often(plays, lambda play: play.press(offer)[thug].wounds)
    agree_in_full(dealt, odds.damage(4, 2).damage)
    wins_as_shown([each > 0 for each in dealt], offer.odds, odds.opposed(4, 2).win)


def test_a_sniper(plays):
    """An unseen archer at 3 rolls alone, and beats 7 with a 5 or more."""
    start, [archer] = fighting(ISAUDE, {"who": "archer", "hidden": True})
    offer = start.edit(archer, modifier=3).offer("shoot", who=archer)
    hit = start.often(plays, lambda play: bool(play.press(offer)[ISAUDE].blows))
    agree_with_text(hit, offer.odds, {True: "to hit"}, {True: Fraction(8, 12)})


# Influence and Research.


@pytest.mark.parametrize("spent_by", ["rolls", "failures"])
@pytest.mark.parametrize("roleplay", ["total", "die"])
def test_influence(plays, roleplay, spent_by):
    """Isaude speaks the reeve's language, and the reeve is susceptible to her Charm."""
    start = party(ISAUDE).rule("roleplay", roleplay).rule("patience", spent_by)
    mind = start["reeve"].mind.but(patience=1, resistance=8, passions=(), provocations=())
    start.edit("reeve", mind=mind).act("begin_talks", subject="reeve")
    offer = start.offer("sway", skill="charm", lie=False)

    def talk(play):
        first = play.press(offer, "roleplayed")["reeve"].mind.disposition > mind.disposition
        while play.world.find(Talks, Talks.kind):
            play.press(offer, "roleplayed")
        return first, play["reeve"].mind.disposition - mind.disposition

    first, gained = zip(*start.often(plays, talk), strict=True)
    terms = {"native": True, "susceptible": True, "roleplay": roleplay, "spent_by": spent_by}
    exact = odds.influence(3, 2, 8, steps=3, patience=1, **terms)
    agree_in_full(gained, exact.gained)
    agree(gained, {3: exact.reaches})
    wins_as_shown(first, offer.odds, exact.each_roll)


@pytest.mark.parametrize("roleplay", ["total", "die"])
def test_a_lie_with_the_roleplay_minimum(plays, roleplay):
    """With a skill this poor, most totals are lifted by the minimum."""
    start = party(ISAUDE).rule("roleplay", roleplay).act("begin_talks", subject="reeve")
    offer, before = start.offer("sway", skill="intimidation", lie=True), start["reeve"].mind

    def lie(play):
        return play.press(offer, "roleplayed")["reeve"].mind.disposition > before.disposition

    exact = odds.influence(3, -1, 2, deception=-2, roleplay=roleplay)
    wins_as_shown(start.often(plays, lie), offer.odds, exact.each_roll)


SOURCES = {"direct": 3, "tangential": 1, "unrelated": 1}  # What helps is over the cap.


def researching():
    start = party(ODO, WREN).edit("stash", difficulty=10)
    return start, start.offer("research", who=ODO, topic="stash")


def found(play):
    [inquiry] = play.world.all(Inquiry)
    return inquiry.reliability


def test_research_with_sources(plays):
    start, offer = researching()
    happened = start.often(plays, lambda play: found(play.press(offer)))
    agree_in_full(happened, odds.research(6, 10, **SOURCES))


def test_research_that_is_talked_over(plays):
    start, offer = researching()
    studied = start.often(plays, lambda play: play.press(offer))
    stuck = next(each for each in studied if found(each) == "stuck")
    again, once = stuck.offer("talk_it_over", friend=WREN), odds.research(6, 10, **SOURCES)
    sound = stuck.often(plays, lambda play: found(play.press(again)) in ("full", "partial"))
    wins_as_shown(sound, again.odds, once.full + once.partial)

    for play in (each for each in studied if found(each) == "stuck"):
        play.act("talk_it_over", inquiry=play.world.all(Inquiry)[0].id, friend=WREN)
    exact = odds.research(6, 10, **SOURCES, breakthroughs=1)
    agree_in_full([*map(found, studied)], exact)


# The rest.


def test_haggling(plays):
    """Isaude has Negotiation at 3, and a merchant has 2."""
    start = party(ISAUDE)
    sword = start[ISAUDE].weapon
    offer = start.offer("sell", item=sword, haggle=True)

    def coppers(play):
        return trade.worth(play[ISAUDE].purse, tables_of(play.world))

    listed = coppers(Playing(GAME, start.world).act("sell", who=ISAUDE, item=sword))
    takings = start.often(plays, lambda play: coppers(play.press(offer)))
    wins_as_shown([each > listed for each in takings], offer.odds, odds.opposed(3, 2).win)
    agree([each < listed for each in takings], {True: odds.opposed(3, 2).lose})


def harvests(plays, **changes):
    """Wren has Foraging at 0, and a marsh has a difficulty of 2. Only a win yields a Moonbell."""
    start = party(WREN).act("travel", place="moor").edit(WREN, **changes)
    source = next(each.id for each in start.view.now.sources if each.harvest == "marsh")
    offer = start.offer("harvest", source=source)
    return start.often(plays, lambda play: held(play.press(offer), WREN, "moonbell") > 0), offer


def test_a_harvest(plays):
    won, offer = harvests(plays)
    wins_as_shown(won, offer.odds, odds.opposed(0, 2).win)


def test_a_harvest_is_rolled_before_its_hour_of_rest(plays):
    won, offer = harvests(plays, fatigue=24)
    wins_as_shown(won, offer.odds, odds.opposed(-2, 2).win)


def test_first_aid(plays):
    """Odo has Medicine at 4, against a difficulty of 2."""
    start = party(ODO, WREN).act("save_character", id=WREN, wounds=26)
    offer = start.offer("first_aid", who=ODO)
    saved = start.often(plays, lambda play: not play.press(offer)[WREN].dying)
    wins_as_shown(saved, offer.odds, odds.opposed(4, 2).win)


def test_calling_on_an_animal(plays):
    """With a bond of 5, a 15 or more on the d20 makes 20."""
    start = party(ODO)
    start.edit(ODO, animal=start[ODO].animal.but(bond=5))
    offer = start.offer("call_on_animal", trait="decoy")
    helped = start.often(plays, lambda play: bool(play.press(offer)[ODO].advantages))
    agree_with_text(helped, offer.odds, {True: ""}, {True: Fraction(6, 20)})
