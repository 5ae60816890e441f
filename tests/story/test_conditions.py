from types import SimpleNamespace

import pytest

from rolloff.errors import Invalid
from rolloff.story.conditions import Condition
from rolloff.story.effects import Effect

FACTS = SimpleNamespace(
    flag=lambda id, days: id == "lit" and days <= 2,
    counter=lambda id: 0,
    place=lambda id: id == "inn",
    has=lambda id: 2 * (id == "purse"),
    knows=lambda id: id == "who-did-it",
    seen=lambda id: id == "cook",
    switch=lambda id: "slow",
)
YES, NO = {"flag": "lit"}, {"flag": "out"}


@pytest.mark.parametrize(
    ("holding", "failing"),
    [
        (YES, NO),
        ({"counter": "jars", "at_least": 0}, {"counter": "jars", "at_least": 1}),
        ({"counter": "jars", "at_most": 0}, {"counter": "jars", "at_most": -1}),
        ({"place": "inn"}, {"place": "bog"}),
        ({**YES, "days": 2}, {**YES, "days": 3}),
        ({"has": "purse"}, {"has": "rope"}),
        ({"has": "purse", "at_least": 2}, {"has": "purse", "at_least": 3}),
        ({"has": "rope", "at_most": 0}, {"has": "purse", "at_most": 1}),
        ({"knows": "who-did-it"}, {"knows": "why"}),
        ({"seen": "cook"}, {"seen": "thief"}),
        ({"switch": {"pace": "slow"}}, {"switch": {"pace": "fast"}}),
        ({"all": [YES, YES]}, {"all": [YES, NO]}),
        ({"any": [NO, YES]}, {"any": [NO, NO]}),
        ({"none": [NO, NO]}, {"none": [NO, YES]}),
        ({**YES, "place": "inn"}, {**YES, "place": "bog"}),
        ({}, {"none": [{"any": [{"all": [YES]}]}]}),
    ],
)
def test_a_condition_holds_when_every_part_of_it_does(holding, failing):
    assert Condition.read(holding).holds(FACTS)
    assert not Condition.read(failing).holds(FACTS)


@pytest.mark.parametrize("half", [{"counter": "jars"}, {"at_least": 1}])
def test_a_counter_and_its_bound_go_together(half):
    with pytest.raises(Invalid, match="at_least or at_most"):
        Condition.read(half)


@pytest.mark.parametrize("effect", [{"when": YES}, {"set": "lit", "say": "It catches."}])
def test_an_effect_has_exactly_one_verb(effect):
    with pytest.raises(Invalid, match="exactly one verb"):
        Effect.read(effect)
