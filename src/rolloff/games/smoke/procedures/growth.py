"""Skill points, and standing in an organization."""

from collections.abc import Sequence

from rolloff.engine.step import Step
from rolloff.engine.words import counted, listing
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.characters import Character, Membership, Organization
from rolloff.games.smoke.rules import making
from rolloff.games.smoke.tables.book import tables_of


def award(step: Step, heroes: Sequence[Character], points: int) -> None:
    for hero in heroes:
        step.world.put(hero.but(points=min(1_000_000, hero.points + points)))
    if heroes:
        who = listing([hero.name for hero in heroes])
        step.tell(f"{counted(points, 'skill point')} for {who}.", highlight=True)


def honor(step: Step, organization: str) -> None:
    """Each of its members gains a point of prestige."""
    tables, body = tables_of(step.world), step.world.get(Organization, organization)
    members: list[str] = []
    risen: dict[str, list[str]] = {}
    for hero in party.heroes(step.world):
        if (was := hero.member) and was.organization == organization:
            step.world.put(hero.but(member=was.but(prestige=was.prestige + 1)))
            members.append(hero.name)
            if (rank := making.rank(was.prestige + 1, tables)) != making.rank(was.prestige, tables):
                risen.setdefault(rank.name, []).append(hero.name)
    if members:
        step.world.put(body.but(known=True))
        step.tell(f"1 prestige in {body.name} for {listing(members)}.")
    for title, who in risen.items():
        step.tell(f"Raised to {title}: {listing(who)}.", highlight=True)


def stand(step: Step, hero: Character, member: Membership) -> None:
    organization = step.world.get(Organization, member.organization)
    step.world.put(organization.but(known=True))
    step.world.put(hero.but(member=member))
    rank = making.rank(member.prestige, tables_of(step.world)).name
    owes = f", and owes it {counted(member.owes, 'favor')}" * bool(member.owes)
    step.tell(
        f"{hero.name} is {rank} of {organization.name}, with prestige {member.prestige}{owes}."
    )
