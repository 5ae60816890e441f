"""Every field of every answer, against an oracle that shares no code with the project."""

import re
from dataclasses import asdict
from fractions import Fraction
from itertools import product

import pytest
from icepool import d

from benchmarks.odds_icepool import answers, censor, smoke
from rolloff import odds
from rolloff.games.censor.designs import DESIGNS
from rolloff.odds import Duelist, bands

each = pytest.mark.parametrize
ABLE = ["d4", "d8", "d12+2", "d20", "d6-1", "d8-d4"]
SKILLS = ["0", *ABLE]
TIES = ["match", "reroll", "roller"]
QUARTERS = {"": 0, "1/4": 1, "1/2": 2}


def parts(text):
    """The sides of a skill's own die, and what is added to it."""
    sides, bonus, hexed = re.fullmatch(r"d?(\d+)([+-]\d+)?(-d4)?", text).groups()
    return int(sides), (-d(4) if hexed else answers.ZERO) + int(bonus or 0)


def die(text):
    sides, extra = parts(text)
    return d(sides) + extra if sides else answers.ZERO


def group(text):
    count, skill, armor = re.fullmatch(r"(?:(\d+)x)?([^:]+):?(.*)", text).groups()
    return int(count or 1), die(skill), QUARTERS[armor]


def fighter(text):
    return group(text)[1:]


def groups(text):
    return [group(band) for band in text.split()]


def same(result, expected):
    """Fractions exactly and floats within 1e-12. What never happens may be listed or left out."""
    fields = asdict(result)
    assert fields.keys() == expected.keys()
    for name, ours in fields.items():
        theirs = expected[name]
        if not isinstance(ours, dict):
            ours, theirs = {name: ours}, {name: theirs}
        for key in ours.keys() | theirs.keys():
            mine, wanted = ours.get(key, 0), theirs.get(key, 0)
            if isinstance(mine, float):
                assert mine == pytest.approx(float(wanted), rel=0, abs=1e-12), (name, key)
            else:
                assert mine == wanted, (name, key)


def exactly(result, expected):
    same(result, expected)
    for value in asdict(result).values():
        values = value.values() if isinstance(value, dict) else [value]
        assert {type(chance) for chance in values} == {Fraction}


def to_the_end(chain):
    return chain.end() | {"expected_rounds": chain.rounds()}


@each("terms", [{}, {"modifier": -1}, {"modifier": 3, "hexed": True}, {"hexed": True}], ids=str)
@each("kind", [*({"ties": ruling} for ruling in TIES), {"long_range": True}], ids=str)
def test_check(kind, terms):
    for mine, theirs in product(["0", "d4", "d8", "d12+2", "d20"], SKILLS):
        expected = censor.check(die(mine), die(theirs), **kind, **terms)
        exactly(odds.check(mine, theirs, **kind, **terms), expected)


@each("roller", ["0", "d4", "d6", "d8", "d10", "d12", "d20"])
def test_charge(roller):
    for theirs in SKILLS:
        expected = censor.check(die(roller), die(theirs), reroll=True)
        exactly(odds.check(roller, theirs, reroll=True), expected)


@each(
    ("roller", "terms"),
    [("d12+2", {}), ("d8", {"modifier": -1}), ("d8", {"hexed": True})],
    ids=["drugged", "jinxed", "hexed"],
)
def test_a_modified_charge_rerolls_a_tie_only_when_that_helps(roller, terms):
    expected = censor.check(die(roller), d(8), reroll=True, **terms)
    exactly(odds.check(roller, "d8", reroll=True, **terms), expected)


@each("audience", ["d4", "d12"])
def test_poetry_contest(audience):
    for mine, rival in product(SKILLS, SKILLS):
        expected = censor.check(die(mine), die(rival), audience=die(audience))
        exactly(odds.check(mine, rival, audience=audience), expected)


@each("ties", TIES)
def test_a_tied_poetry_contest_is_a_match_under_any_ruling(ties):
    expected = censor.check(d(8), d(6), audience=d(4), ties=ties)
    exactly(odds.check("d8", "d6", audience="d4", ties=ties), expected)


STACKS = [
    ("d8", "d6"),
    ("0", "2xd4:1/4"),
    ("d6:1/2", "2x0:1/2"),
    ("d12+2:1/4", "2xd6 d8:1/2"),
    ("d8-d4:1/4", "0 d4-1:1/4 d6"),
    ("d20:1/2", "8xd4:1/4"),
    ("d4", "d12+2:1/2 d4"),
]


@each(("lone", "stack"), [*STACKS, ("0", "0"), ("d12:1/2", "4xd4 3xd6:1/4 d8:1/2")])
def test_fight(lone, stack):
    exactly(odds.fight(lone, stack), censor.fight(fighter(lone), groups(stack)))


@each(("lone", "stack"), STACKS)
def test_stand(lone, stack):
    same(odds.stand(lone, stack), to_the_end(censor.stand(fighter(lone), groups(stack))))


MELEES = [
    ("d8", "d6"),
    ("3xd6", "3xd6:1/2"),
    ("3xd8:1/4", "5xd6"),
    ("5xd4:1/2", "2xd12+2"),
    ("2x0:1/2", "3xd4"),
    ("4xd6-d4", "2x0:1/4"),
    ("d20:1/2", "11xd4:1/4"),
    ("10xd4", "d12+2:1/4"),
    pytest.param("18xd4", "2xd20:1/4", marks=pytest.mark.soak),
]


@each(("first", "second"), MELEES)
def test_melee(first, second):
    same(odds.melee(first, second), to_the_end(censor.melee(group(first), group(second))))


@each(
    ("first", "second"),
    [
        ("4xd6", "4xd4:1/4"),
        ("5xd4", "4xd6"),
        pytest.param("9xd6:1/4", "11xd4", marks=pytest.mark.soak),
    ],
)
def test_melee_with_tables_made_again(first, second, monkeypatch):
    monkeypatch.setattr(bands, "MOST_KEPT", 0)
    same(odds.melee(first, second), to_the_end(censor.melee(group(first), group(second))))


@each("fewer", [1, 3, 4, 8, 9, 10, 16, 17, 26])
def test_making_tables_again_changes_nothing_at_any_stride(fewer, monkeypatch):
    sides = f"{fewer}xd8:1/4", f"{fewer + 7}xd6"
    kept = [asdict(odds.melee(*order)) for order in (sides, sides[::-1])]
    monkeypatch.setattr(bands, "MOST_KEPT", 0)
    for order, expected in zip((sides, sides[::-1]), kept, strict=True):
        same(odds.melee(*order), expected)


@each("long_range", [False, True])
@each("strays", ["hits", "rolls"])
def test_shot(long_range, strays):
    terms = {"long_range": long_range, "strays": strays}
    for archer, target, friend in product(SKILLS, ["0", "d6:1/4", "d12+2"], [None, "0", "d8:1/2"]):
        bow, hexed = die(archer.removesuffix("-d4")), archer.endswith("-d4")
        beside = friend and fighter(friend)
        expected = censor.shot(bow, fighter(target), hexed=hexed, friend=beside, **terms)
        exactly(odds.shot(archer, target, friend=friend, **terms), expected)


@each("long_range", [False, True])
@each(
    ("archers", "targets"),
    [
        ("d8", "d6"),
        ("10xd6", "8xd4:1/4"),
        ("2xd12+2 0", "2x0 3xd8:1/2"),
        ("3xd4 4xd10-1", "d20 d6:1/2"),
        ("2x0", "d4"),
    ],
)
def test_volley(archers, targets, long_range):
    bows = [skill for count, skill, _ in groups(archers) for _ in range(count)]
    marks = [(skill, armor) for count, skill, armor in groups(targets) for _ in range(count)]
    expected = censor.volley(bows, marks, long_range)
    exactly(odds.volley(archers, targets, long_range=long_range), expected)


@each("ruling", ["tie", "size", "top"])
@each("alchemy", ABLE)
def test_brew(alchemy, ruling):
    exactly(odds.brew(alchemy, exactly=ruling), censor.brew(*parts(alchemy), ruling))


@each("alchemy", ABLE)
def test_interrogation(alchemy):
    sides, extra = parts(alchemy)
    for acuity in SKILLS:
        expected = censor.interrogation(sides, die(acuity), extra)
        exactly(odds.interrogation(alchemy, acuity), expected)


@each("design", sorted(DESIGNS.keys() | censor.FETISHES.keys()))
def test_fetish(design):
    for fetches, art in [("d4", "d20"), ("d12+2", "d6"), ("d8-d4", "d10-1")]:
        ours = odds.fetish(design, *[fetches, art][: len(DESIGNS[design].rolls)])
        exactly(ours, censor.fetish(design, die(fetches), die(art)))


@each("top", [12, 20])
@each("ties", TIES)
def test_prophecy(ties, top):
    for seer, against in product(ABLE, ["0", "d4", "d12+2"]):
        sides, extra = parts(seer)
        expected = censor.prophecy(sides, die(against), extra, ties=ties, top=top)
        exactly(odds.prophecy(seer, against, ties=ties, top=f"d{top}"), expected)


@each("sides", [4, 6, 8, 10, 12])
def test_battle_psychosis(sides):
    for foe in SKILLS:
        exactly(odds.battle_psychosis(f"d{sides}", foe), censor.battle_psychosis(sides, die(foe)))


@each("armor", QUARTERS)
def test_manor_fire(armor):
    for acuity in SKILLS:
        exactly(odds.manor_fire(acuity, armor), censor.manor_fire(die(acuity), QUARTERS[armor]))


@each(
    ("follower", "foes", "chance"),
    [
        ("d8", "2xd4:1/4", 0.9),
        pytest.param("d6", "2xd6:1/4", 0.9, marks=pytest.mark.soak),
        ("d12+2:1/2", "5xd4", 0.6),
        ("d6", "d8:1/2", 0.5),
        pytest.param("d4", "d20:1/2", 0.5, marks=pytest.mark.soak),
        ("d4", "2x0", 0.99),
    ],
)
def test_followers_needed(follower, foes, chance):
    result = odds.followers_needed(follower, foes, chance)
    expected = censor.followers_needed(fighter(follower), group(foes), chance)
    for more in result.by_number.keys() - expected["by_number"].keys():
        chain = censor.melee((more, *fighter(follower)), group(foes))
        expected["by_number"][more] = chain.first_wins()
    same(result, expected)


@each("return_fire", ["first", "simultaneous"])
@each(
    ("dice", "foes", "armor", "foe_archery", "foe_acuity", "volleys"),
    [
        ((8, 6, 6), "2xd6", "", "0", "d4", 1),
        ((10, 8, 4), "3xd4:1/4", "1/2", "d6", "d8", 4),
        ((12, 0, 6), "2xd12+2", "1/4", "d8", "0", 2),
        ((0, 10, 0), "d6:1/2", "", "d4", "d4", 3),
        ((12, 4, 4), "d8", "", "d8", "d4", 0),
        ((20, 12, 12), "2xd8", "", "d4", "d6", 1),
    ],
)
def test_best_investment(dice, foes, armor, foe_archery, foe_acuity, volleys, return_fire):
    terms = {"volleys": volleys, "return_fire": return_fire}
    theirs = {"foe_archery": foe_archery, "foe_acuity": foe_acuity}
    skills = (f"d{sides}" if sides else "0" for sides in dice)
    result = odds.best_investment(*skills, foes, armor=armor, **theirs, **terms)
    rolled = {name: die(text) for name, text in theirs.items()}
    expected = censor.best_investment(*dice, group(foes), armor=QUARTERS[armor], **rolled, **terms)
    same(result, expected)
    assert result.raised.keys() == expected["raised"].keys()


def test_opposed():
    for mine, theirs in product(range(-13, 14), [0, 2]):
        exactly(odds.opposed(mine, theirs), smoke.opposed(mine, theirs))


@each("ruling", ["margin", "die"])
@each("proof", ["none", "resistant", "immune"])
@each("terms", [{}, {"absorb": True}, {"absorb": True, "absorbing": "capped"}], ids=str)
def test_damage(terms, proof, ruling):
    terms = terms | {"proof": proof, "damage": ruling}
    for attacker, armor in product(
        [-11, -3, 2, 6, 17], [4, 10] if "absorb" in terms else [0, 4, 10]
    ):
        expected = smoke.damage(attacker, 2, armor, **terms)
        exactly(odds.damage(attacker, 2, armor, **terms), expected)


@each("foes", [[0, 0], [-3, -3, 1], [2] * 9], ids=str)
def test_outnumbered(foes):
    for mine, armor in product([-2, 8, 40], [0, 4, 12]):
        exactly(odds.outnumbered(mine, foes, armor), smoke.outnumbered(mine, foes, armor))


@each("spent_by", ["rolls", "failures"])
@each("minimum", [{"roleplay": "total"}, {"roleplay": "die"}, {"roleplayed": False}], ids=str)
def test_influence(minimum, spent_by):
    speakers = [(2, 2, 2), (-3, -1, 0), (3, 5, -6), (-3, 0, 20)]
    talks = [
        {},
        {"steps": 2, "patience": 3, "susceptible": True},
        {"steps": 4, "patience": 3, "native": True, "deception": -3},
        {"steps": 3, "patience": 1},
    ]
    for speaker, talk in product(speakers, talks):
        terms = talk | minimum | {"spent_by": spent_by}
        exactly(odds.influence(*speaker, **terms), smoke.influence(*speaker, **terms))


@each("breakthroughs", [0, 1, 2])
def test_research(breakthroughs):
    for mine, direct, tangential, unrelated in product([-15, 0, 4, 18], [0, 1, 3], [0, 2], [0, 3]):
        terms = {"direct": direct, "tangential": tangential, "unrelated": unrelated}
        terms["breakthroughs"] = breakthroughs
        exactly(odds.research(mine, **terms), smoke.research(mine, **terms))
    exactly(odds.research(3, 6), smoke.research(3, 6))


@each("ruling", ["margin", "die"])
@each(
    ("first", "second"),
    [
        ((0, 1, 0), (0, 1, 0)),
        ((3, 5, 4), (2, 4, 6)),
        ((-2, 8, 12), (4, 3, 0)),
        ((1, 1, 0), (0, 26, 4)),
        ((0, 26, 0), (5, 1, 8)),
        ((15, 2, 0), (0, 4, 10)),
        pytest.param((3, 15, 6), (2, 17, 4), marks=pytest.mark.soak),
    ],
    ids=str,
)
def test_duel(first, second, ruling):
    result = odds.duel(Duelist(*first), Duelist(*second), damage=ruling)
    same(result, to_the_end(smoke.duel(first, second, ruling)))
