"""Investigating Censor: the odds that are shown, against what happens in play."""

from random import Random

import pytest

from rolloff import odds
from rolloff.engine.world import World
from rolloff.games import catalog
from rolloff.games.censor.battle import deploy, field, rounds
from rolloff.games.censor.battle.scenario import Progress, Turn
from rolloff.games.censor.combat.entities import Battle
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Condition, Item
from rolloff.games.censor.game import GAME
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.views.options import options_for
from rolloff.web.censor import rolls
from tests.games.censor.battle.scripted import Scripted
from tests.odds.playing import (
    PLAYS,
    ROUNDING,
    Playing,
    agree,
    agree_at_the_end,
    agree_in_full,
    agree_on_average,
    agree_with_text,
    shown_before,
    visit,
)
from tests.support.bench import Bench

pytestmark = pytest.mark.parametrize("plays", PLAYS)
TIES = ["match", "reroll", "roller"]


def with_ash(bench=None, **skills):
    """The GM plays Ash, so that the GM is offered Ash's rolls."""
    bench = bench or Bench()
    bench.person("ash", **skills, censor=True, seat="gm")
    return Playing(GAME, bench.world)


def under(play, id):
    return {condition.name for condition in play[id].conditions}


def in_the_dialog(context, against):
    [row] = [each for each in context["rows"] if each.against == against]
    return f"{row.win} win, {row.match} match, {row.lose} lose"


EACH_WAY = {"win": "win", "match": "match", "lose": "lose"}


def checks(start, plays, exact, **args):
    happened = start.often(plays, lambda play: play.act("check", who="ash", **args).result)
    agree_in_full(happened, exact)
    dialog = rolls.check(visit(start, who="ash", **args))
    agree_with_text(happened, in_the_dialog(dialog, args["against"]), EACH_WAY, exact)
    return happened


def test_the_comparison_can_fail(plays):
    start = with_ash(flute="d4").rule("rule-ties", "roller")
    happened = checks(
        start, plays, odds.check("d4", "d4", ties="roller"), skill="flute", against="d4"
    )
    with pytest.raises(AssertionError, match="came up in"):
        agree_in_full(happened, odds.check("d4", "d4"))
    with pytest.raises(AssertionError, match="came up in"):
        agree_with_text(happened, "38% to win", {"win": "to win"})
    with pytest.raises(AssertionError, match="against"):
        agree_on_average([each == "win" for each in happened], 0.375)


@pytest.mark.parametrize("ties", TIES)
def test_a_check_under_each_ruling_on_ties(plays, ties):
    start, exact = with_ash(flute="d4").rule("rule-ties", ties), odds.check("d4", "d4", ties=ties)
    happened = checks(start, plays, exact, skill="flute", against="d4")
    words = {"win": "to win", "match": "to match"}
    agree_with_text(happened, start.offer("check", skill="flute").odds, words, exact)


def test_a_check_with_a_modifier(plays):
    exact = odds.check("d6", "d10", modifier=3)
    checks(with_ash(flute="d6"), plays, exact, skill="flute", against="d10", bonus=3)


def test_a_check_under_a_hex(plays):
    start = with_ash(flute="d8").act("afflict", who="ash", name="Hex")
    exact = odds.check("d8", "d4", hexed=True)
    happened = checks(start, plays, exact, skill="flute", against="d4")
    agree_with_text(happened, start.offer("check", skill="flute").odds, {"win": "to win"}, exact)


def test_a_poetry_contest_keeps_its_own_ties(plays):
    start = with_ash(poetry="d6").rule("rule-ties", "roller")
    exact = odds.check("d6", "d4", audience="d6", ties="roller")
    checks(start, plays, exact, skill="poetry", against="d4", audience="d6")


@pytest.mark.parametrize("exactly", ["tie", "size", "top"])
def test_brewing(plays, exactly):
    """With no bonus, two of the rulings would have the same odds."""
    bench = Bench()
    bench.item("herbs", sort="reagents", holder="ash")
    start = with_ash(bench, alchemy="d4").rule("rule-exactly", exactly)
    start.edit("ash", conditions=(Condition(name="Inspired", modifier="+4"),))
    offer, exact = start.offer("brew", effect="antidote"), odds.brew("d4+4", exactly=exactly)
    happened = start.often(plays, lambda play: play.press(offer).result)
    agree_in_full(happened, exact)
    words = {"clean": "as meant", "doubled": "with a second", "stray": "the wrong"}
    agree_with_text(happened, offer.odds, words | {"mishap": "mishap"}, exact)


def interrogations(plays, *holds):
    bench = Bench()
    bench.person("spy", acuity="d4")
    bench.dose(*holds)
    start = with_ash(bench, alchemy="d4").rule("rule-ties", "roller")
    offer = start.offer("interrogate", subject="spy")

    def question(play):
        play.press(offer)
        if play["spy"].life == "dead" or play["spy"].conditions:
            return "ruined"
        if any("answers every question" in entry.text for entry in play.entries):
            return "talks"
        return "fails" if play["sentiment"].value < start["sentiment"].value else "silent"

    return start.often(plays, question), offer.odds


def test_interrogation(plays):
    (happened, text), exact = interrogations(plays, "interrogation"), odds.interrogation("d4", "d4")
    agree_in_full(happened, exact)
    agree_with_text(happened, text, {"talks": "against d4", "ruined": "ruined"}, exact)


def test_interrogation_with_a_heightened_dose(plays):
    happened, text = interrogations(plays, "interrogation", "interrogation")
    exact = odds.interrogation("d6", "d4")
    agree_in_full(happened, exact)
    agree_with_text(happened, text, {"talks": "against d4", "ruined": "ruined"}, exact)


@pytest.mark.parametrize(
    ("design", "art", "backlashes"),
    [("second-skin", None, {"Crawling skin"}), ("hex", "d10", {"Dyslexia", "Hex"})],
)
def test_a_fetish_of_one_roll_or_two(plays, design, art, backlashes):
    start = with_ash(fetches_and_fetishes="d6", poetry="d10").rule("rule-ties", "roller")
    start.rule("rule-clock", "gm")  # Or the backlash could wear off within the step.
    offer, exact = start.offer("make_fetish", design=design), odds.fetish(design, "d6", art)

    def make(play):
        if under(play.press(offer), "ash") & backlashes:
            return "backlash"
        return "made" if play.world.all(Fetish) else "nothing"

    happened = start.often(plays, make)
    agree_in_full(happened, exact)
    agree_with_text(happened, offer.odds, {"made": "made", "backlash": "backlash"}, exact)


def with_a_seer(ties="match", die="d4"):
    bench = Bench()
    bench.follower("kit")
    return with_ash(bench, prophecy=die).rule("rule-ties", ties)


def prophesy(play):
    before = play["ash"].skills[Skill.PROPHECY]
    play.act("prophesy", who="ash", subject="kit")
    if "Psychosis" in under(play, "ash"):
        return "lose"
    return "match" if play["ash"].skills[Skill.PROPHECY] is before else "win"


@pytest.mark.parametrize("ties", TIES)
def test_prophecy(plays, ties):
    start, answer = with_a_seer(ties), odds.prophecy("d4", ties=ties)
    exact = {each: getattr(answer, each) for each in EACH_WAY}
    happened = start.often(plays, prophesy)
    agree_in_full(happened, exact)
    text = start.offer("prophesy", subject="kit").odds
    agree_with_text(happened, text, {"win": "to win", "match": "to match"}, exact)
    dialog = rolls.prophecy(visit(start, who="ash", subject="kit"))
    agree_with_text(happened, in_the_dialog(dialog, "d4"), EACH_WAY, exact)


def test_prophecy_again_and_again_to_the_top(plays):
    def climb(play):
        while play["ash"].skills[Skill.PROPHECY] != "d12":
            if prophesy(play.edit("ash", prophesied=0)) == "lose":
                return False
        return True

    happened = with_a_seer(die="d6").often(plays, climb)
    agree(happened, {True: odds.prophecy("d6").reaches_the_top})


def test_prophecy_with_a_lent_die(plays):
    start = with_a_seer()
    start.run(lambda step: step.world.put(Item(id="bone", name="Bone", lends="d12")))
    args, exact = {"who": "ash", "subject": "kit", "using": "bone"}, odds.check("d12", "d4")
    happened = start.often(plays, lambda play: play.act("prophesy", **args).result)
    agree_in_full(happened, exact)
    dialog = rolls.prophecy(visit(start, **args))
    agree_with_text(happened, in_the_dialog(dialog, "d4"), EACH_WAY, exact)


def test_battle_psychosis(plays):
    bench, exact = Bench(), odds.battle_psychosis("d10", "d12")
    dose = bench.dose("battle-psychosis")
    start = with_ash(bench, prowess="d10").act("use_dose", item=dose, who="ash", on=["ash"])
    drugged = odds.check("d12+2", "d12")
    happened = checks(start, plays, drugged, skill="prowess", against="d12")
    agree(happened, {"win": exact.wins_drugged})
    lives = start.often(plays, lambda play: play.act("pass_time", watches=1)["ash"].life)
    agree(lives, {"alive": exact.lives})


def test_the_manor_fire(plays):
    bench, (_, bundle) = Bench(), catalog.adventure("lacquermere")
    bench.world = World()
    bench.run(GAME.read(bundle), [...])
    bench.person("ash", acuity="d6", censor=True, seat="gm")
    bench.follower("kit", acuity="d10", armor="1/2")
    start = Playing(GAME, bench.world).act("begin_scene", scene="the-fire")

    def burn(play):
        play.act("choose", scene="the-fire", choice="run", people=["kit"])
        return [bool(under(play, id)) for id in ("ash", "kit")]

    ran, stood = zip(*start.often(2 * plays // 3, burn), strict=True)
    agree(ran, {True: odds.manor_fire("d6").falls_running})
    agree(stood, {True: odds.manor_fire("d10", "1/2").falls_standing})


# Battles in a campaign, where the map shows odds.


def on_the_map(phase, ash, foes, friend=None, carrying="bow", **figure):
    """Ash is at [1, 1]. Each foe, and any friend, is a square and a person's fields."""
    names = [f"foe-{number}" for number in range(len(foes))]
    posts = {"party": [1, 1]} | {id: at for id, (at, _) in zip(names, foes, strict=True)}
    posted = [{"person": id, "at": id} for id in names]
    bench = Bench(
        people=[{"id": id, "name": id} | given for id, (_, given) in zip(names, foes, strict=True)],
        maps=[{"id": "yard", "name": "Yard", "rows": ["." * 16] * 3, "posts": posts}],
        battles=[{"id": "brawl", "name": "Brawl", "map": "yard", "foes": posted, "morale": "none"}],
    )
    bench.person("ash", **ash, censor=True, seat="gm")
    bench.item(carrying, holder="ash")
    changes = {"ash": {"at": (1, 1)} | figure}
    if friend:
        changes[bench.follower("kit", **friend[1])] = {"at": friend[0]}
    start = Playing(GAME, bench.happen({"battle": {"id": "brawl", "initiative": "party"}}).world)
    tokens = start.act("play_phase").world.one(Battle).tokens
    tokens = tuple(each.but(**changes.get(each.person, {})) for each in tokens)
    progress = Progress(round=1, phase=phase, mustered=(1 + bool(friend), len(foes)))
    return start.edit(Battle.kind, tokens=tokens, progress=progress)


def token(play, person):
    return next(each for each in play.world.one(Battle).tokens if each.person == person)


def over_the_foe(play):
    """What the GM reads on the first foe, with Ash selected."""
    targets = options_for(play.view.battle, token(play, "ash").id, True).targets
    return next(each.words for each in targets if each.figure == token(play, "foe-0").id)


def felled(play):
    tokens = play.act("play_phase").world.one(Battle).tokens
    return " ".join(sorted(each.person for each in tokens if each.figure.state == "cut_down"))


def aimed(play):
    return play.act("aim", figures=[token(play, "ash").id], target=token(play, "foe-0").id)


def test_a_long_shot(plays):
    foe = [15, 1], {"skills": {"acuity": "d6"}}
    start = aimed(on_the_map("first_volley", {"archery": "d10"}, [foe]))
    happened, exact = start.often(plays, felled), odds.shot("d10", "d6", long_range=True)
    agree(happened, {"foe-0": exact.target_falls})
    hits = {"foe-0": odds.check("d10", "d6", long_range=True).win}
    agree_with_text(happened, over_the_foe(start), {"foe-0": "to win"}, hits)


@pytest.mark.parametrize("strays", ["hits", "rolls"])
def test_friendly_fire(plays, strays):
    foe, kit = ([6, 1], {"skills": {"acuity": "d4"}}), ((6, 2), {"acuity": "d12", "armor": "1/4"})
    start = on_the_map("first_volley", {"archery": "d8"}, [foe], kit)
    start = aimed(start.rule("rule-friendly-fire", strays))
    happened = start.often(plays, felled)
    exact = odds.shot("d8", "d4", friend="d12:1/4", strays=strays)
    agree(happened, {"foe-0": exact.target_falls, "kit": exact.friend_falls})
    text = over_the_foe(start)
    assert "half the time" in text
    agree(happened, {"foe-0": shown_before("to win", text) / 2}, ROUNDING)


def test_a_fight_on_the_map(plays):
    start = on_the_map("melee", {"prowess": "d10"}, [([2, 1], {"skills": {"prowess": "d6"}})])
    happened, exact = start.often(plays, felled), odds.fight("d10", "d6")
    chances = {"foe-0": exact.all_fall, "ash": exact.lone_falls, "": exact.nobody_falls}
    agree_in_full(happened, chances)
    agree_with_text(happened, over_the_foe(start), {"foe-0": "to win"}, chances)


def test_a_charge_on_the_map(plays):
    foe, rider = ([2, 1], {"skills": {"prowess": "d8"}}), {"prowess": "d8", "horsemanship": "d8"}
    start = on_the_map("melee", rider, [foe], carrying="horse", turn=Turn(charged=True))
    happened, exact = start.often(plays, felled), odds.check("d8", "d8", reroll=True)
    chances = {"foe-0": exact.win, "ash": exact.lose, "": exact.match}
    agree_in_full(happened, chances)
    agree_with_text(happened, over_the_foe(start), {"foe-0": "to win"}, chances)


def test_a_stack_on_the_map(plays):
    """The weakest foe falls only if the others do not fell Ash first."""
    foes = [([2, y], {"skills": {"prowess": die}}) for y, die in enumerate(["d4", "d10", "d10"])]
    start = on_the_map("melee", {"prowess": "d8"}, foes)
    happened = start.often(plays, felled)
    agree(happened, {"ash": odds.fight("d8", "d4 2xd10").lone_falls})
    weakest = ["foe-0" in each for each in happened]
    agree_with_text(weakest, over_the_foe(start), {True: "to win"})


# The battle rules alone, which are quick enough to play to the end.


class Rolling(Scripted):
    def face(self, who, sides, why):
        return self.dice.randint(1, sides)

    def often(self, plays, play):
        self.dice, mustered, reports = Random(1), self.b.mustered, []
        for _ in range(plays):
            self.b = deploy.deploy(self.position, self)
            self.b.round, self.b.mustered = 1, list(mustered)
            reports.append(play(self))
        return reports

    def fight(self):
        self.b.phase = field.MELEE
        rounds.play_phase(self.b, False)
        return self.down

    def fight_to_the_end(self):
        fought = 0
        while self.b.phase != field.OVER:
            self.fight()
            fought += 1
        left = self.those(field.STANDING)
        return sum(map(str.isupper, left)), sum(map(str.islower, left)), fought


def test_a_charge(plays):
    rider = {"prowess": "d6", "gear": ["horse"], "horsemanship": "d8"}

    def charge(battle):
        battle["A"].charged = True
        return {"a": "win", "": "match", "A": "lose"}[battle.fight()]

    happened = Rolling("Aa", A=rider, a={"prowess": "d4"}).often(3 * plays, charge)
    agree_in_full(happened, odds.check("d6", "d4", reroll=True))


def a_mixed_stack():
    """As `odds` is asked about it, and on a map."""
    lone, armored = {"prowess": "d12", "armor": "1/2"}, {"prowess": "d8", "armor": "1/4"}
    battle = Rolling("aAb .c.", A=lone, a={"prowess": "d4"}, b={"prowess": "d4"}, c=armored)
    return ("d12:1/2", "2xd4 d8:1/4"), battle


def test_a_fight_against_a_mixed_stack_in_armor(plays):
    question, battle = a_mixed_stack()
    happened, exact = battle.often(3 * plays, Rolling.fight), odds.fight(*question)
    agree(happened, {"A": exact.lone_falls, "abc": exact.all_fall, "": exact.nobody_falls})
    agree_in_full([len(each.strip("A")) for each in happened], exact.fallen)


def test_one_against_a_stack_to_the_end(plays):
    question, battle = a_mixed_stack()
    agree_at_the_end(battle.often(2 * plays, Rolling.fight_to_the_end), odds.stand(*question))


def test_two_bands_to_the_end(plays):
    """Everyone is in reach of every enemy, so the rules pair them off with nobody moving."""
    many = {letter: {"prowess": "d6"} for letter in "ABCD"}
    few = {letter: {"prowess": "d10", "armor": "1/4"} for letter in "ab"}
    ends = Rolling("AaB CbD", **many, **few).often(2 * plays, Rolling.fight_to_the_end)
    agree_at_the_end(ends, odds.melee("4xd6", "2xd10:1/4"))


def test_a_volley(plays):
    dice = {"A": "d10", "B": "d10", "C": "d6"}
    archers = {letter: {"gear": ["bow"], "archery": die} for letter, die in dice.items()}
    targets = {"a": {"acuity": "d4"}, "b": {"acuity": "d8", "armor": "1/2"}}
    battle = Rolling("A...a B.... C...b", **archers, **targets)
    fallen = battle.often(2 * plays, lambda each: len(each.shoot("Aa Bb Ca").down))
    exact = odds.volley("2xd10 d6", "d4 d8:1/2")
    agree_in_full(fallen, exact.fallen)
    agree_on_average(fallen, exact.expected_fallen)
