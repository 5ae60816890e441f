"""Corruption and Disloyalty."""

from random import Random

from rolloff.games.censor.entities.people import Heart, Person, Temptation

LIVESTOCK_LASTS = 14  # Days.


def common_flaws(d8: int, d6: int) -> tuple[bool, bool]:
    """(Corrupt, Disloyal). On a 1, the d6 gives Corrupt, Disloyal or both."""
    return d8 == 1 and d6 not in (3, 4), d8 == 1 and d6 >= 3


def draw_heart(fate: Random, common: bool, own: Temptation) -> Heart:
    """The usual odds, then a person's own, each of which overrides only its trait."""

    def one_in(odds: int) -> bool:
        return odds > 0 and fate.randint(1, odds) == 1

    if common:
        corrupt, disloyal = common_flaws(fate.randint(1, 8), fate.randint(1, 6))
    else:
        corrupt, disloyal = one_in(4), one_in(4)
    if own.together is not None:
        corrupt = disloyal = one_in(own.together)
    if own.corrupt is not None:
        corrupt = one_in(own.corrupt)
    if own.disloyal is not None:
        disloyal = one_in(own.disloyal)
    agent_of = fate.choice(own.serves) if disloyal and own.serves else ""
    return Heart(corrupt=corrupt, disloyal=disloyal, agent_of=agent_of)


def is_corrupt(person: Person, day: int) -> bool:
    if "needs_livestock" in person.traits and person.bond:
        unfed = day - person.provisioned >= LIVESTOCK_LASTS
        return unfed or person.heart.corrupt
    return person.heart.corrupt


def is_disloyal(person: Person, mutiny: bool = False) -> bool:
    """Hirelings always are, and so is every follower while Resolve is negative."""
    mutinous = mutiny and "steadfast" not in person.traits
    if person.bond and (mutinous or person.bond.tie == "hired"):
        return True
    return person.heart.disloyal or bool(person.heart.turned_to)
