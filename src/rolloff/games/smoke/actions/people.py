"""The GM writing an NPC, or correcting anyone's sheet."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.audience import EVERYONE, GM_ONLY
from rolloff.engine.model import Id, Line, Name, Prose
from rolloff.engine.step import Step
from rolloff.errors import Illegal, Invalid
from rolloff.games.smoke import party, script
from rolloff.games.smoke.entities.characters import (
    Character,
    Languages,
    Levels,
    Mind,
    Pool,
    PressurePoint,
    Stats,
)
from rolloff.games.smoke.entities.gear import Item
from rolloff.games.smoke.procedures import gear, harm, story
from rolloff.games.smoke.rules import making
from rolloff.games.smoke.tables import book
from rolloff.games.smoke.tables.book import INFLUENCE, tables_of
from rolloff.games.smoke.tables.cells import Count, Key, Keys, Modifier
from rolloff.story.entities import Place

Subjects = Annotated[tuple[Name, ...], Field(max_length=8)]
_MIND = ("disposition", "patience", "resistance", "susceptible", "passions", "provocations")


class SaveCharacter(Action):
    """Make an NPC, or with `id` change anyone. A name and a `modifier` make a quick NPC.

    `gear` adds wares from the tables. Dispositions count from 1, the worst.
    """

    verb = "save_character"
    id: Id | None = None
    name: Name = "Someone"
    role: Line = ""
    description: Prose = ""
    notes: Prose = ""
    place: Id | None = None
    met: bool = False
    stock: bool = False
    modifier: Modifier | None = None
    stats: Stats = {}
    skills: Levels = {}
    health: Pool = 25
    stamina: Pool = 20
    wounds: Count = 0
    fatigue: Count = 0
    dying: bool = False
    dead: bool = False
    points: Count = 0
    renown: Count = 0
    languages: Languages = ()
    gear: Keys = ()
    tactics: Literal["roll", "absorb", "ask"] = "roll"
    trusted: bool = False
    captive: bool = False
    teaches: Keys = ()
    harvest: Key | None = None
    disposition: Annotated[int, Field(ge=1, le=20)] = 3
    patience: Annotated[int, Field(ge=1, le=3)] = 2
    resistance: Modifier = 2
    susceptible: Key | None = None
    passions: Subjects = ()
    provocations: Subjects = ()

    def apply(self, step: Step) -> None:
        was = step.world.get(Character, self.id) if self.id else self._new(step)
        changes = self.given("id", "gear", "met", "dying", *_MIND)
        changes |= {"stats": was.stats | self.stats, "skills": was.skills | self.skills}
        person = was.but(**changes, mind=self._mind(was.mind))
        self._check(step, was, person)
        person = harm.keep_up(step, person)
        if "dying" in self.model_fields_set and person.hero and not (person.up or person.dead):
            step.world.put(person.but(dying=self.dying))
        for ware in self.gear:
            gear.receive(step, person.id, Item(ware=ware))
        public = person.hero and changes.keys() - {"stats", "skills", "notes"} | {
            *self.stats,
            *self.skills,
            *self.gear,
        }
        step.tell(
            f"The GM {'edits' if self.id else 'makes'} {person.name}.",
            EVERYONE if public else GM_ONLY,
        )
        if self.met:
            story.reveal(step, person.id)
        script.happen(step)

    def _new(self, step: Step) -> Character:
        if "name" not in self.model_fields_set:
            raise Invalid("Name is needed.")
        quick = None if self.stats else 0
        return Character(
            id=step.new_id("person"),
            name=self.name,
            place=party.here(step.world),
            modifier=quick,
            mind=Mind(disposition=tables_of(step.world).favor),
        )

    def _mind(self, was: Mind) -> Mind:
        """A pressure point that is kept keeps what is known of it."""
        changes: dict[str, Any] = {
            name: value for name, value in self.given().items() if name in _MIND
        }
        for kind in changes.keys() & {"passions", "provocations"}:
            old = {point.subject: point for point in getattr(was, kind)}
            changes[kind] = tuple(
                old.get(s) or PressurePoint(subject=s) for s in dict.fromkeys(changes[kind])
            )
        if changes.get("susceptible", was.susceptible) != was.susceptible:
            changes["susceptibility_known"] = False
        return was.but(**changes)

    def _check(self, step: Step, was: Character, person: Character) -> None:
        """What an older table left on the sheet is let be."""
        tables = tables_of(step.world)
        if faults := [
            f for f in making.impossible(person, tables) if f not in making.impossible(was, tables)
        ]:
            raise Invalid(" ".join(faults[:5]))
        if self.place:
            step.world.get(Place, self.place)
        for table, name in [
            *(("recipes", each) for each in self.teaches),
            ("harvests", self.harvest),
        ]:
            if name:
                tables.row(table, name)
        if unlisted := [ware for ware in self.gear if not tables.ware(ware)]:
            raise Invalid(f"No table lists {unlisted[0]!r}.{book.hint(unlisted[0], tables.wares)}")
        if self.susceptible not in (None, *INFLUENCE):
            raise Invalid("Susceptibility is to one of the seven Influence skills.")
        if "disposition" in self.model_fields_set and self.disposition > len(tables.dispositions):
            raise Invalid(f"Dispositions run from 1 to {len(tables.dispositions)}.")
        if person.stock != was.stock and (was.met or was.hero or party.is_busy(step.world, was.id)):
            raise Illegal(f"{was.name} is in play, and cannot become a pattern for others.")
