"""Drafting from Regional Concentrations, which resent being visited twice."""

from collections.abc import Sequence

from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.games.censor import reasons
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.entities.recruiting import Recruiting
from rolloff.games.censor.procedures import retinue, trackers
from rolloff.games.censor.rules import upkeep
from rolloff.story.entities import Place


def still_at(world: World, site: str) -> list[Person]:
    """The concentration's own people, who have never yet left it."""
    return [
        person
        for person in world.all(Person)
        if person.home == site
        and person.met
        and not (person.bond or person.releases or reasons.cannot_enlist(person))
    ]


def cost_of_drafting(world: World, site: str) -> int:
    return upkeep.REPEAT_DRAFT if world.one(Recruiting).drafts.get(site) else 0


def draft(step: Step, censor: Person, recruits: Sequence[Person], squad: str) -> None:
    """Serve Writs. One draft counts once at each concentration that it touches."""
    sites = dict.fromkeys(each.home for each in recruits if each.home and not each.releases)
    retinue.enlist(step, censor, recruits, "writ", squad)
    for site in sites:
        if cost := cost_of_drafting(step.world, site):
            cause = f"Another draft from {step.world.get(Place, site).name}"
            trackers.shift(step, "sentiment", cost, cause)
        recruiting = step.world.one(Recruiting)
        drafts = recruiting.drafts | {site: recruiting.drafts.get(site, 0) + 1}
        step.world.put(recruiting.but(drafts=drafts))
