"""Joining and leaving a Censor's retinue."""

from collections.abc import Sequence

from rolloff.engine.step import Step, refuse_if
from rolloff.errors import Illegal
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.data.conditions import CAPTIVE
from rolloff.games.censor.entities.people import Bond, Person, Service
from rolloff.games.censor.entities.recruiting import Recruiting
from rolloff.games.censor.procedures import people, trackers
from rolloff.games.censor.rules import upkeep
from rolloff.story.entities import Stage

TOWNSFOLK = "townsfolk"


def enlist(
    step: Step, censor: Person, recruits: Sequence[Person], tie: Service, squad: str
) -> None:
    day, joined = party.today(step.world), []
    for recruit in recruits:
        if recruit.stock:
            raise Illegal(f"{recruit.name} is a stat block. Make someone from it first.")
        refuse_if(reasons.cannot_enlist(recruit))
        if recruit.is_under(CAPTIVE):
            raise Illegal(f"{recruit.name} is a captive. Let them go first.")
        if recruit.bond and tie != "writ":
            raise Illegal(f"{recruit.name} is already with the party.")
        # A mortal who scorns a Writ may still be hired or asked. An entity that does, cannot.
        if "refuses_writs" in recruit.traits and (tie == "writ" or "entity" in recruit.traits):
            step.world.put(recruit.but(met=True))
            plea = f"{censor.name}’s {'Writ' if tie == 'writ' else 'offer'}"
            step.tell(f"{recruit.name} will not be moved by {plea}.", highlight=True)
            continue
        kept = recruit.bond.squad if recruit.bond else ""
        bond = Bond(censor=censor.id, tie=tie, squad=squad or kept, since=day)
        follower = recruit.but(bond=bond, met=True, provisioned=recruit.provisioned or day)
        joined.append(step.world.put(people.settled(follower)))
    if joined:
        step.tell(narration.enlistment(censor, joined, tie), highlight=True)
        step.confide(narration.traitors(joined, day))
    if tie == "writ":
        _mind_the_town(step, sum(TOWNSFOLK in each.tags for each in joined))


def release(step: Step, follower: Person) -> None:
    """They stay where the party is, unless a Writ has used them ill."""
    writ = follower.bond is not None and follower.bond.tie == "writ"
    releases = follower.releases + writ
    fled = writ and upkeep.flees(releases, party.in_mutiny(step.world))
    here = step.world.one(Stage).place
    step.world.put(
        follower.but(bond=None, releases=releases, place=here, life="fled" if fled else "alive")
    )
    if fled:
        step.tell(f"{follower.name} slips away, beyond any Writ’s reach.", highlight=True)


def cost_of_townsfolk(recruiting: Recruiting, count: int) -> int:
    """Two or more drafted after the town has seen the retinue thrown away."""
    resented = recruiting.decimated and count > 0 and recruiting.townsfolk_since + count >= 2
    return upkeep.DRAFT_AFTER_DECIMATION if resented else 0


def _mind_the_town(step: Step, townsfolk: int) -> None:
    recruiting = step.world.one(Recruiting)
    if cost := cost_of_townsfolk(recruiting, townsfolk):
        step.world.put(recruiting.but(decimated=False, lost=0, townsfolk_since=0))
        trackers.shift(step, "sentiment", cost, "Townsfolk drafted after so many were thrown away")
    elif recruiting.decimated:
        step.world.put(recruiting.but(townsfolk_since=recruiting.townsfolk_since + townsfolk))
