"""The GM writing people, materials, organizations and tables of their own."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from rolloff.engine.action import Action
from rolloff.engine.audience import EVERYONE, GM_ONLY
from rolloff.engine.model import Id, Line, Name, Prose
from rolloff.engine.step import Step
from rolloff.engine.words import listing
from rolloff.errors import Illegal, Invalid, Unknown
from rolloff.games.smoke import party, script
from rolloff.games.smoke.actions.choices import choice_in
from rolloff.games.smoke.entities.challenges import Inquiry, Material, Project, Talks
from rolloff.games.smoke.entities.characters import (
    Character,
    Languages,
    Levels,
    Mind,
    Organization,
    Pool,
    PressurePoint,
    Stats,
)
from rolloff.games.smoke.entities.gear import Item
from rolloff.games.smoke.entities.scenes import Scene
from rolloff.games.smoke.procedures import gear, harm, story
from rolloff.games.smoke.rules import making
from rolloff.games.smoke.tables import book, files
from rolloff.games.smoke.tables.book import INFLUENCE, Tables, tables_of
from rolloff.games.smoke.tables.cells import Count, Key, Keys, Modifier
from rolloff.story import prep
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
        if person.stock != was.stock and (was.met or was.hero or _is_busy(step, was.id)):
            raise Illegal(f"{was.name} is in play, and cannot become a pattern for others.")


class SaveMaterial(Action):
    """Make something to study, or with `id` change one. A player's is put to the GM."""

    verb = "save_material"
    for_players = True
    id: Id | None = None
    name: Name = "Something"
    description: Prose = ""
    notes: Prose = ""
    known: bool = True

    def apply(self, step: Step) -> None:
        if self.id or self.notes or not self.known:
            step.gm_only("change a material, or keep one secret")
        if not self.id and "name" not in self.model_fields_set:
            raise Invalid("Name is needed.")
        if not step.gm_allows(f"add “{self.name}” to the party’s materials"):
            return
        was = (
            step.world.get(Material, self.id)
            if self.id
            else Material(id=step.new_id("material"), name=self.name)
        )
        material = step.world.put(was.but(**self.given("id", "known")))
        step.confide(f"{step.actor} {'edits' if self.id else 'adds'} {material.name}.")
        if self.known and (not self.id or "known" in self.model_fields_set):
            story.reveal(step, material.id)


class SaveOrganization(Action):
    """Make an organization, or with `id` change one."""

    verb = "save_organization"
    id: Id | None = None
    name: Name = "A guild"
    description: Prose = ""
    obligation: Line = ""
    notes: Prose = ""

    def apply(self, step: Step) -> None:
        if not self.id and "name" not in self.model_fields_set:
            raise Invalid("Name is needed.")
        new = Organization(id=step.new_id("organization"), name=self.name)
        was = step.world.get(Organization, self.id) if self.id else new
        organization = step.world.put(was.but(**self.given("id")))
        step.confide(f"The GM {'edits' if self.id else 'makes'} {organization.name}.")


class SaveScene(prep.SaveScene):
    makes = Scene


class ReplaceTables(Action):
    """Replace any of the tables, each given by name as CSV or TSV. A blank one is ours again."""

    verb = "replace_tables"
    tables: Annotated[
        dict[str, Annotated[str, StringConstraints(max_length=300_000)]],
        Field(min_length=1, max_length=20),
    ]

    def apply(self, step: Step) -> None:
        if party.fight(step.world):
            raise Illegal("End the fight first.")
        standard, added = step.world.get(Tables, book.STANDARD), step.world.get(Tables, book.ADDED)
        step.world.put(
            files.replace(standard, added, {book.named(k): v for k, v in self.tables.items()})
        )
        tables = tables_of(step.world)
        for project in step.world.all(Project):
            if project.recipe not in tables.recipes:
                raise Invalid(f"Someone is making {project.recipe!r}, so the recipes must keep it.")
        needed = {
            (scene.title, c.check.skill)
            for scene in step.world.all(Scene)
            for c in scene.choices
            if c.check
        }
        for title, skill in sorted(needed):
            if skill not in tables.skills:
                raise Invalid(f"The scene {title} rolls {skill!r}, so the skills must keep it.")
        step.tell(
            f"The GM changes the tables: {listing([*map(book.words, self.tables)], 20)}.",
            style="ruling",
        )
        for hero in party.heroes(step.world):
            gone = [item.ware for item in hero.items if item.ware and not tables.ware(item.ware)]
            if gone := [*gone, *sorted(hero.skills.keys() - tables.skills.keys())]:
                step.confide(f"{hero.name} keeps what no table now lists: {listing(gone, 20)}.")


def _is_busy(step: Step, id: str) -> bool:
    fight, talks = party.fight(step.world), step.world.find(Talks, Talks.kind)
    return bool((fight and fight.find(id)) or (talks and talks.subject == id))


class Delete(Action):
    """Delete an NPC, place, scene, material or organization that nothing else relies on.

    With `choice`, delete only that one of a scene's choices.
    """

    verb = "delete"
    id: Id
    choice: Id | None = None

    def apply(self, step: Step) -> None:
        if self.choice:
            scene = step.world.get(Scene, self.id)
            gone = choice_in(scene, self.choice)
            step.world.put(scene.but(choices=tuple(c for c in scene.choices if c is not gone)))
            step.confide(f"The GM deletes a choice of {scene.title}: {gone.label}.")
            return
        thing = step.world.by_id(self.id)
        if not isinstance(thing, Character | Place | Scene | Material | Organization):
            raise Unknown("There is no such person, place, scene, material or organization.")
        name = thing.title if isinstance(thing, Scene) else thing.name
        if isinstance(thing, Character) and (thing.seat or _is_busy(step, thing.id)):
            raise Illegal(f"{name} is in play.")
        studied = (
            each.question
            for each in step.world.all(Inquiry)
            if thing.id in each.tried + each.materials
        )
        if user := next(studied, "") or prep.relies_on(step.world, thing.id):
            raise Illegal(f"{name} cannot be deleted while this relies on it: {user}.")
        step.world.remove(thing.id)
        step.confide(f"The GM deletes {name}.")
