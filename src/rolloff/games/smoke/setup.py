"""Checking an adventure, and beginning a campaign from it."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import resources
from pathlib import PurePosixPath

from rolloff.engine.game import Files, Findings
from rolloff.engine.step import Step
from rolloff.engine.world import Entity
from rolloff.errors import Invalid
from rolloff.games.smoke import links
from rolloff.games.smoke.entities.challenges import Harvested
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.gear import Baggage
from rolloff.games.smoke.entities.scenes import Clock
from rolloff.games.smoke.pack import Pack
from rolloff.games.smoke.procedures import gear, story
from rolloff.games.smoke.rules.switches import SWITCHES
from rolloff.games.smoke.tables import book, files
from rolloff.games.smoke.tables.rows import Row
from rolloff.story import faults, pack
from rolloff.story.advice import likely
from rolloff.story.bundle import TABLE_FILE, Bundle
from rolloff.story.endings import Endings
from rolloff.story.entities import Adventure, Place, Stage
from rolloff.story.guide import Guide


def load(bundle: Files) -> tuple[Pack, list[Entity]]:
    """An adventure with no broken link, and all that a campaign of it begins with."""
    adventure = pack.read(bundle, Pack)
    adventure = adventure.but(tables=adventure.tables.but(id=book.ADDED))
    standard = _standard_tables(bundle, adventure)
    tables = book.together(standard, adventure.tables)
    if not any(person.hero for person in adventure.people):
        adventure = adventure.but(people=(*adventure.people, *_ready_made(tables)))
    base, art = pack.read_map(bundle)
    entities = [standard, adventure.tables, *_entities(adventure, base)]
    problems = links.problems(adventure, entities, tables, art, bundle.find(pack.MAP) or pack.MAP)
    faults.refuse_any(problems, bundle, adventure)
    drawn = (place.but(art=art[place.id]) for place in adventure.places if place.id in art)
    return adventure, [*entities, *drawn]


def _standard_tables(bundle: Files, adventure: Pack) -> book.Tables:
    """Ours, with the adventure's own files in place of any of them."""
    own = {
        book.named(PurePosixPath(file).stem): file
        for file in filter(TABLE_FILE.fullmatch, bundle.files)
    }
    standard, unreadable = files.stand_ins(), []
    for table, file in own.items():
        try:
            standard = files.put(standard, table, _rows(table, bundle.text(file), file))
        except Invalid as error:
            unreadable += str(error).splitlines()
    if unreadable:
        raise faults.refusal(unreadable)
    clashes = files.clashes(standard, adventure.tables)
    faults.refuse_any((_blame(each, own, adventure.tables) for each in clashes), bundle, adventure)
    return standard


def _rows(table: str, text: str, file: str) -> dict[str, Row]:
    if table not in book.ROW_OF:
        raise Invalid(f"{file}: There is no table called {table!r}. {likely(table, book.ROW_OF)}")
    if not text.strip():
        raise Invalid(f"{file}: The table {table!r} is empty. Remove its file to use the stand-in.")
    return files.read(table, text, file)


def _blame(clash: book.Disagreement, own: dict[str, str], added: book.Tables) -> faults.Fault:
    """It lies with the first of its tables that the adventure has changed."""
    for table in clash.tables:
        if table in own and clash.row not in added.rows(table):
            return faults.Fault(clash.text, own[table], clash.word)
        if clash.row in added.rows(table):
            break
    return faults.Fault(clash.text, added, clash.word)


def _ready_made(tables: book.Tables) -> list[Character]:
    """Those of ours who are still possible under the adventure's tables."""
    heroes = resources.files("rolloff.games.smoke.data").joinpath("heroes.yaml").read_bytes()
    ours = pack.read(Bundle("heroes", {"heroes.yaml": heroes}), Pack).people
    return [hero for hero in ours if not any(links.faults_of(hero, tables))]


def _entities(adventure: Pack, art: str) -> Iterator[Entity]:
    front = adventure.model_dump(include={"title", "credit", "briefing", "notes"})
    yield from (Adventure(art=art, **front), Stage(), Clock(), Baggage(), Harvested(), *SWITCHES)
    yield Endings(endings=adventure.endings, epilogue=adventure.epilogue)
    yield Guide(**{name: getattr(adventure, name) for name in Guide.model_fields if name != "id"})
    for _, section in adventure:
        for order, each in enumerate(section if isinstance(section, tuple) else ()):
            if isinstance(each, Entity):
                yield each.but(order=order) if hasattr(each, "order") else each


def read(bundle: Files) -> Callable[[Step], None]:
    return partial(_set_up, *load(bundle))


def _set_up(adventure: Pack, entities: list[Entity], step: Step) -> None:
    for entity in entities:
        step.world.put(entity)
    for person in adventure.people:
        step.world.put(gear.outfitted(step, person))
    if adventure.briefing:
        step.tell(adventure.briefing, style="prose", speaker=adventure.title)
    if adventure.start.place:
        story.arrive(step, step.world.get(Place, adventure.start.place))


def inspect(bundle: Files) -> Findings:
    adventure, entities = load(bundle)
    shown = {"name", "stats", "skills", "modifier", "health", "stamina"}
    sections = {name: len(part) for name, part in adventure if isinstance(part, tuple) and part}
    standard = next(each for each in entities if isinstance(each, book.Tables))
    return Findings(
        title=adventure.title,
        characters=[person.model_dump(mode="json", include=shown) for person in adventure.people],
        sections=sections
        | {f"own {book.words(t)}": len(standard.rows(t)) for t in standard.replaced},
        problems=faults.located(links.loose_ends(adventure), bundle, adventure),
        set_up=partial(_set_up, adventure, entities),
    )
