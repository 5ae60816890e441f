"""Writs, hirelings and squads."""

from typing import Annotated

from pydantic import AfterValidator, Field

from rolloff.engine.action import Action
from rolloff.engine.model import Id, Line, Name, Prose
from rolloff.engine.step import Step, refuse_if
from rolloff.errors import Illegal
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.entities.people import Person, Tie
from rolloff.games.censor.procedures import gear, people, retinue, sites

People = Annotated[
    tuple[Id, ...],
    Field(min_length=1, max_length=500),
    AfterValidator(lambda ids: tuple(dict.fromkeys(ids))),
]


def _followers(step: Step, ids: tuple[str, ...]) -> list[Person]:
    chosen = [people.own_member(step, id) for id in ids]
    if any(person.censor for person in chosen):
        raise Illegal("A Censor follows nobody.")
    return chosen


class Enlist(Action):
    """Serve Writs of Purpose on people, hire them, or let them ride along as allies."""

    verb = "enlist"
    for_players = True
    people: People
    censor: Id
    tie: Tie = "writ"
    squad: Line = ""

    def apply(self, step: Step) -> None:
        censor = people.own_censor(step, self.censor)
        recruits = [people.known(step, id) for id in self.people]
        for recruit in recruits:
            refuse_if(reasons.cannot_enlist(recruit))
            if recruit.in_party:
                people.own(step, recruit.id)
        # Joining lays a sheet open, and only the GM knows whether someone can be found to serve.
        at_hand = self.tie == "writ" and all(each.in_party or each.home for each in recruits)
        deed = {"writ": "serve a Writ on", "hired": "hire", "ally": "bring along"}[self.tie]
        if not (at_hand or step.gm_allows(f"{deed} {narration.names(recruits)}")):
            return
        if self.tie == "writ":
            sites.draft(step, censor, recruits, self.squad)
        else:
            retinue.enlist(step, censor, recruits, self.tie, self.squad)


class Release(Action):
    """Rescind Writs, or part with hirelings and allies."""

    verb = "release"
    for_players = True
    people: People

    def apply(self, step: Step) -> None:
        followers = _followers(step, self.people)
        step.tell(f"Released from the retinue: {narration.names(followers)}.", highlight=True)
        for follower in followers:
            retinue.release(step, follower)


class Regroup(Action):
    """Move followers into a squad, or hand them to another Censor."""

    verb = "regroup"
    for_players = True
    people: People
    squad: Line | None = None
    censor: Id | None = None

    def apply(self, step: Step) -> None:
        followers = _followers(step, self.people)
        changes, words = {}, []
        if self.censor:
            censor = people.known(step, self.censor)
            if not (censor.censor and censor.in_party):
                raise Illegal(f"{censor.name} is not one of the party’s Censors.")
            changes["censor"] = censor.id
            words.append(f"under {censor.name}")
        if self.squad is not None:
            changes["squad"] = self.squad
            words.append(f"in the squad “{self.squad}”" if self.squad else "in no squad")
        if not changes:
            raise Illegal("Name a squad or a Censor to move them to.")
        for follower in followers:
            if follower.bond:
                step.world.put(follower.but(bond=follower.bond.model_copy(update=changes)))
        step.tell(f"Now {', '.join(words)}: {narration.names(followers)}.")


class Describe(Action):
    """Rename or describe your own Censor or follower."""

    verb = "describe"
    for_players = True
    who: Id
    name: Name | None = None
    description: Prose | None = None

    def apply(self, step: Step) -> None:
        person = people.own_member(step, self.who)
        name = self.name or person.name
        description = person.description if self.description is None else self.description
        step.world.put(person.but(name=name, description=description))
        if name != person.name:
            step.tell(f"{person.name} now goes by {name}.")
        else:
            step.tell(f"{step.actor} describes {name} anew.")


class GiveLivestock(Action):
    """Spend a purse, to keep someone who wants livestock honest for another two weeks."""

    verb = "give_livestock"
    for_players = True
    who: Id

    def apply(self, step: Step) -> None:
        person = people.own_member(step, self.who)
        if "needs_livestock" not in person.traits:
            raise Illegal(f"{person.name} has no use for livestock.")
        gear.spend(step, "purse")
        step.world.put(person.but(provisioned=party.today(step.world)))
        step.tell(f"{person.name} is given a purse’s worth of livestock to keep.")
