"""Making, taking and improving heroes."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rolloff.engine.action import Action
from rolloff.engine.audience import GM
from rolloff.engine.model import Id, Line, Name, Prose
from rolloff.engine.solo import is_gathering
from rolloff.engine.step import Step, refuse_if
from rolloff.engine.words import signed
from rolloff.errors import Illegal, Invalid, NotYours
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.characters import (
    Character,
    Languages,
    Levels,
    Membership,
    Organization,
    Pool,
    Stats,
)
from rolloff.games.smoke.entities.fights import Foes
from rolloff.games.smoke.procedures import growth, turns
from rolloff.games.smoke.reasons import living
from rolloff.games.smoke.rules import making, rolls, trade
from rolloff.games.smoke.situation import situation
from rolloff.games.smoke.tables.book import Tables, tables_of
from rolloff.games.smoke.tables.cells import Key


def _set_out(step: Step, hero: Character, seat: str) -> None:
    several = step.by_gm or is_gathering(step.world)
    if not several and any(each.seat == seat for each in party.heroes(step.world)):
        raise Illegal("You already have a character. The GM can give you another.")
    step.world.put(hero.but(seat=seat))
    step.tell(f"{hero.name} joins the party, played by {step.player(seat)}.", highlight=True)
    employer = next((each for each in step.world.all(Organization) if each.enrolls), None)
    if employer and not hero.member:
        growth.stand(step, hero.but(seat=seat), Membership(organization=employer.id))
    if party.fight(step.world):
        turns.join(step, [Foes(who=hero.id)])


class MakeHero(Action):
    """Make a character. Skills left out are untrained, and points left over are kept."""

    verb = "make_hero"
    for_players = for_onlookers = True
    name: Name
    role: Line = ""
    description: Prose = ""
    stats: Stats = {}
    skills: Levels = {}
    health: Pool = 25
    stamina: Pool = 20
    languages: Languages = ()
    seat: Id | None = None

    def draft(self, tables: Tables, id: str = "draft") -> Character:
        hero = Character(id=id, hero=True, outfitting=True, **self.given("seat"))
        untrained = {(key, row.least) for key, row in tables.skills.items()}
        hero = hero.but(skills={k: v for k, v in self.skills.items() if (k, v) not in untrained})
        points = tables.number("skill points to begin") - making.spent_on_skills(hero, tables)
        return hero.but(
            points=points, purse=trade.in_coins(tables.number("coppers to begin"), tables)
        )

    def apply(self, step: Step) -> None:
        tables = tables_of(step.world)
        hero = self.draft(tables, step.new_id("hero"))
        if faults := list(making.not_for_a_beginner(hero, tables)):
            raise Invalid(" ".join(faults[:5]))
        _set_out(step, hero, step.seat_named(self.seat))


class TakeHero(Action):
    """Play a ready-made character. The GM can also hand any hero to any seat."""

    verb = "take_hero"
    for_players = for_onlookers = True
    hero: Id
    seat: Id | None = None

    def apply(self, step: Step) -> None:
        hero, seat = party.known(step, self.hero), step.seat_named(self.seat)
        if not hero.hero or hero.dead:
            raise Illegal(f"{hero.name} cannot be played.")
        if hero.seat is None:
            _set_out(step, hero, seat)
        elif step.seat != GM:
            raise NotYours(f"{hero.name} has just been taken. Choose another.")
        else:
            step.world.put(hero.but(seat=seat))
            step.tell(f"{hero.name} is now played by {step.player(seat)}.")


class RetireHero(Action):
    """Take a hero out of the party, with all that they carry. They can be taken again."""

    verb = "retire_hero"
    hero: Id

    def apply(self, step: Step) -> None:
        hero = party.own_hero(step, self.hero)
        refuse_if(living.cannot_leave(situation(step.world, step.seat)))
        step.world.put(hero.but(seat=None))
        step.tell(f"{hero.name} leaves the party.", highlight=True)


class Describe(Action):
    """Change a hero's name, calling or description."""

    verb = "describe"
    for_players = True
    who: Id
    name: Name = "Someone"
    role: Line = ""
    description: Prose = ""

    def apply(self, step: Step) -> None:
        was = party.own_hero(step, self.who)
        hero = step.world.put(was.but(**self.given("who")))
        step.tell(
            f"{was.name} is now {hero.name}."
            if was.name != hero.name
            else f"{step.actor} describes {hero.name}."
        )


class Improve(Action):
    """Spend skill points on one of: a `skill`, a `stat`, the animal `bond`, or `stamina`."""

    verb = "improve"
    for_players = True
    who: Id
    skill: Key | None = None
    stat: Key | None = None
    bond: bool = False
    stamina: bool = False

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if sum(map(bool, (self.skill, self.stat, self.bond, self.stamina))) != 1:
            raise ValueError("Name one of skill, stat, bond and stamina")
        return self

    def apply(self, step: Step) -> None:
        hero, now = party.own_hero(step, self.who), situation(step.world, step.seat)
        if self.skill:
            name = now.tables.row("skills", self.skill).name
            refuse_if(living.cannot_raise_skill(now, hero, self.skill))
            cost, bought = (
                living.skill_cost(now, hero, self.skill),
                rolls.bought(hero, now.tables, self.skill),
            )
            hero = hero.but(skills=hero.skills | {self.skill: bought + 1})
            reached = signed(rolls.level(hero, now.tables, self.skill))
        elif self.stat:
            name, cost = now.tables.row("stats", self.stat).name, making.STAT_COST
            refuse_if(living.cannot_raise_stat(now, hero, self.stat))
            stats = hero.stats | {self.stat: hero.stats.get(self.stat, 0) + 1}
            hero, reached = hero.but(stats=stats, raised_a_stat=True), signed(stats[self.stat])
        elif self.bond and hero.animal:
            refuse_if(living.cannot_raise_bond(now, hero))
            animal = hero.animal.but(bond=hero.animal.bond + 1)
            name, cost = f"the bond with {animal.name}", making.cost_of(animal.bond, now.tables)
            hero, reached = hero.but(animal=animal), signed(animal.bond)
        else:
            refuse_if(
                living.cannot_raise_bond(now, hero)
                if self.bond
                else living.cannot_raise_stamina(now, hero)
            )
            name, cost = "Stamina", now.tables.number("stamina costs")
            hero, reached = hero.but(stamina=hero.stamina + 1), str(hero.stamina + 1)
        step.world.put(hero.but(points=hero.points - cost))
        step.tell(f"{hero.name} raises {name} to {reached}.")


class AwardPoints(Action):
    """Give Generic Skill Points to one hero, or to all of them."""

    verb = "award_points"
    points: Annotated[int, Field(ge=1, le=100)] = 1
    who: Id | None = None

    def apply(self, step: Step) -> None:
        heroes = [party.own_hero(step, self.who)] if self.who else party.heroes(step.world)
        if not heroes:
            raise Illegal("Nobody has joined the party yet.")
        growth.award(step, heroes, self.points)
