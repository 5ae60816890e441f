from collections import Counter
from fractions import Fraction

import pytest

from rolloff.games import catalog
from rolloff.games.censor.entities.people import Temptation
from rolloff.games.censor.pack import Pack
from rolloff.games.censor.rules.loyalty import draw_heart
from rolloff.story import pack

ANSEL = "censor-ansel"


class Short(Exception):
    """The faces have run out, at a die of so many sides."""


class Tape:
    def __init__(self, faces):
        self.faces = list(faces)

    def randint(self, _, sides):
        if not self.faces:
            raise Short(sides)
        return self.faces.pop(0)

    def choice(self, options):
        return options[self.randint(1, len(options)) - 1]


def hearts(common, own, faces=(), share=Fraction(1)):
    """Every heart that can be drawn, with its exact chance."""
    try:
        yield draw_heart(Tape(faces), common, own), share
    except Short as short:
        [sides] = short.args
        for face in range(1, sides + 1):
            yield from hearts(common, own, (*faces, face), share / sides)


def chances(common, own):
    """Of being Corrupt, Disloyal, and both."""
    drawn = [(h.corrupt, h.disloyal, share) for h, share in hearts(common, own)]
    sums = [(c * share, d * share, (c and d) * share) for c, d, share in drawn]
    return " ".join(str(sum(column)) for column in zip(*sums, strict=True))


@pytest.fixture(scope="module")
def cast():
    return {each.id: each for each in pack.read(catalog.adventure("lacquermere")[1], Pack).people}


def test_common_folk_are_flawed_on_a_1_in_8_and_a_d6_says_how():
    assert chances(True, Temptation()) == "1/12 1/12 1/24"


def test_others_have_each_flaw_one_time_in_four():
    assert chances(False, Temptation()) == "1/4 1/4 1/16"


@pytest.mark.parametrize(
    ("who", "expected"),
    [
        ("desert-tribesman", "1/12 1 1/12"),
        ("deserter", "1/12 1 1/12"),
        ("imperial-ethnologist", "1/12 1 1/12"),
        ("lost-diplomat", "1/12 1 1/12"),
        ("exiled-noblewoman", "1/12 1 1/12"),
        ("threadplayer", "1/12 1 1/12"),
        ("comb-peddler", "1 1/12 1/12"),
        ("penitent-pirate", "1/4 1/4 1/4"),
        ("flusoother", "1/12 1/4 1/48"),
        ("cattle-raider", "0 1/12 0"),
        ("headman", "1/4 1/4 1/16"),
        ("hunter", "1/12 1/12 1/24"),
    ],
)
def test_a_persons_own_odds_override_only_their_own_flaw(cast, who, expected):
    assert chances(cast[who].station == "common", cast[who].temptation) == expected


def test_the_citadels_people_are_true_and_the_plotters_false(cast):
    for who in ("special-advisor", "unraveller", "burier-of-reagents", "medusa-seducer", "deboner"):
        assert chances(False, cast[who].temptation) == "0 0 0"
    for who in ("wandering-mercenary", "abbot", "weaver", "hand", "gray-drinker", "young-drinker"):
        assert chances(False, cast[who].temptation).split()[1] == "1"


def test_a_disloyal_flusoother_serves_either_side_with_even_odds(cast):
    masters = Counter()
    for heart, share in hearts(True, cast["flusoother"].temptation):
        masters[heart.agent_of] += share
    assert masters == {"": 0.75, "the Hand": 0.125, "the monks": 0.125}


def test_undo_cannot_change_a_heart(gm, draft, truth):
    def drawn():
        return {truth.person(id).birth: truth.person(id).heart for id in draft(30)}

    first = drawn()
    assert any(heart.corrupt or heart.disloyal for heart in first.values())
    gm.do("/api/undo")
    assert drawn() == first


def test_neither_a_new_ruling_nor_a_new_writ_changes_a_followers_heart(gm, draft, truth):
    before = {id: truth.person(id).heart for id in draft(30)}
    gm.act("release", people=list(before))
    gm.act("set_switch", switch="rule-betrayal", value="other")
    gm.act("enlist", people=list(before), censor=ANSEL)
    assert {id: truth.person(id).heart for id in before} == before


def test_a_hireling_is_disloyal_until_served_a_writ(gm, ana):
    gm.act("enlist", people=["deboner"], censor=ANSEL, tie="hired")
    assert gm.person("deboner")["flaws"] == ["Disloyal"]
    ana.act("enlist", people=["deboner"], censor=ANSEL)
    assert gm.person("deboner")["flaws"] == []


def test_the_raider_turns_corrupt_after_two_weeks_without_livestock(gm, ana):
    gm.act("enlist", people=["cattle-raider"], censor=ANSEL)
    gm.act("set_clock", day=14)
    assert "Corrupt" not in gm.person("cattle-raider")["flaws"]
    gm.act("set_clock", day=15)
    assert "Corrupt" in gm.person("cattle-raider")["flaws"]
    gm.act("give_livestock", who="cattle-raider")
    assert "Corrupt" not in gm.person("cattle-raider")["flaws"]
