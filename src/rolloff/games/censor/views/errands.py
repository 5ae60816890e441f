"""Things that someone can be sent to do, with who could go and at what odds.

Offers and dialogs are both drawn from these, and they are judged from a view alone.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from rolloff.dice.distribution import percent
from rolloff.dice.notation import Formula
from rolloff.engine.action import Action
from rolloff.games.censor import narration, party, workshop
from rolloff.games.censor.actions import alchemy, citadel, fetishes
from rolloff.games.censor.designs import DESIGNS, Design, DesignName
from rolloff.games.censor.prospects import Challenge
from rolloff.games.censor.rules.alchemy import (
    BREWING,
    Brew,
    brewing_odds,
)
from rolloff.games.censor.rules.checks import Ties
from rolloff.games.censor.rules.crafts import making_odds
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.tinctures import Tincture
from rolloff.games.censor.views.candidates import Candidate, in_turn
from rolloff.games.censor.views.citadel import RewardView
from rolloff.games.censor.views.people import PersonView
from rolloff.games.censor.views.whole import View
from rolloff.games.censor.views.workshop import FetishView

FETCHES = Skill.FETCHES_AND_FETISHES


@dataclass(frozen=True)
class Errand:
    action: type[Action]
    label: str
    hint: str
    able: Callable[[], Iterable[Candidate]]  # The best first, worked out as they are wanted.
    reason: str = ""
    args: dict[str, Any] = field(default_factory=dict)
    warning: str = ""


def anyone(
    view: View, skill: Skill, against: str | None, ties: Ties = Ties.MATCH
) -> Iterator[Candidate]:
    return in_turn(view, Challenge(skill, against, ties))


def _without_a_roll(view: View, skill: Skill) -> Iterator[Candidate]:
    return (replace(each, words="No roll") for each in anyone(view, skill, None))


def gathering(view: View) -> Errand:
    hint = "It takes a watch, and gives enough for three brews."
    reason = view.workshop.busy or view.workshop.cannot_gather
    return Errand(
        alchemy.Gather,
        "Gather reagents",
        hint,
        lambda: _without_a_roll(view, Skill.ALCHEMY),
        reason,
    )


def brewing(view: View, effect: Tincture) -> Errand:
    def with_odds(each: Candidate) -> Candidate:
        chances = {
            k: percent(v) for k, v in brewing_odds(each.formula, view.workshop.exactly).items()
        }
        return replace(
            each,
            words=f"{chances[Brew.CLEAN]} as meant · "
            f"{chances[Brew.DOUBLED]} with a second effect · "
            f"{chances[Brew.STRAY]} the wrong effect · {chances[Brew.MISHAP]} mishap",
        )

    def able() -> Iterator[Candidate]:
        brewers = anyone(view, Skill.ALCHEMY, BREWING)
        return (
            with_odds(c) for c in brewers if not workshop.cannot_brew_this(c.person.waits, effect)
        )

    cost = "It uses up reagents" if view.has("reagents") else "Finding the reagents takes the watch"
    return Errand(
        alchemy.Brew,
        f"Brew {effect.label}",
        f"{effect.words} {cost}, and the roll is Alchemy against {BREWING}.",
        able,
        view.workshop.busy or view.workshop.cannot_brew,
        {"effect": effect},
        "On a natural 1 the brewer suffers a random effect, which can kill.",
    )


@lru_cache(maxsize=1024)
def _making_odds(design: Design, formulas: tuple[Formula, ...]) -> tuple[float, str]:
    chances = making_odds(design, formulas)
    return float(
        chances.made
    ), f"{percent(chances.made)} made · {percent(chances.backlash)} backlash"


@lru_cache(maxsize=4096)
def _could_make(person: PersonView) -> dict[DesignName, tuple[float, Candidate]]:
    sheet, gifts, found = person.sheet, person.talents, {}
    for name, design in DESIGNS.items():
        if sheet and not workshop.cannot_make(
            person.name, sheet, gifts, person.conditions, person.waits, design
        ):
            skills = [party.crafts_with(gifts, skill) for skill, _ in design.rolls]
            formulas = tuple(map(sheet.formula, skills))
            chance, words = _making_odds(design, formulas)
            challenge = Challenge(skills[-1], design.against, Ties.MATCH)
            found[name] = chance, Candidate(person, challenge, formulas[-1], words)
    return found


def _makers(view: View, name: DesignName) -> list[Candidate]:
    """The likeliest to make it first."""
    able = (each for person in view.my_hands if (each := _could_make(person).get(name)))
    return [each for _, each in sorted(able, key=lambda each: -each[0])]


def making(view: View, name: DesignName) -> Errand:
    design = DESIGNS[name]
    rolls = ", then ".join(f"{skill.label} against {die}" for skill, die in design.rolls)
    stays = "Its maker carries it" if design.is_portable else "It stays where it is made"
    return Errand(
        fetishes.MakeFetish,
        f"Make {narration.one(design.title)}",
        f"{design.words} {stays}. It takes a watch, and {rolls}.",
        lambda: _makers(view, name),
        view.workshop.busy or view.workshop.cannot_make,
        {"design": name},
        design.backlash,
    )


def searching(view: View) -> Errand:
    return Errand(
        fetishes.SearchForFetishes,
        "Search for fetishes",
        "One search a day in each place. It takes no time.",
        lambda: anyone(view, FETCHES, None),
        view.workshop.cannot_search,
    )


def disarming(view: View, fetish: FetishView) -> Errand:
    return Errand(
        fetishes.DisarmFetish,
        f"Disarm the {fetish.name}",
        fetish.words,
        lambda: (
            _without_a_roll(view, FETCHES) if fetish.ours else anyone(view, FETCHES, fetish.guard)
        ),
        "" if fetish.at_hand else "It is not here.",
        {"fetish": fetish.id},
        "" if fetish.ours else "A loss sets it off.",
    )


def writing(view: View, reward: RewardView) -> Errand:
    return Errand(
        citadel.WriteLetter,
        f"Write for {reward.name}",
        f"It costs {reward.cost} Cachet only if it is granted. The reply takes {reward.days} days.",
        lambda: anyone(view, Skill.POETRY, reward.against),
        reward.reason,
        {"reward": reward.id},
    )
