"""Checking an adventure, and beginning a campaign from it."""

import re
from collections.abc import Iterator
from pathlib import Path

from rolloff.dice import notation
from rolloff.engine.step import Step
from rolloff.engine.world import Entity
from rolloff.errors import Invalid
from rolloff.games.censor.data.ready_made import READY_MADE
from rolloff.games.censor.data.resolve import RESOLVE_CAUSES
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.entities.recruiting import Recruiting
from rolloff.games.censor.entities.trackers import Clock, Track
from rolloff.games.censor.pack import Pack
from rolloff.games.censor.party import GAUGES
from rolloff.games.censor.procedures import people, story
from rolloff.games.censor.rules import upkeep
from rolloff.games.censor.rules.switches import SWITCHES
from rolloff.story import lint, pack
from rolloff.story.entities import Adventure, Counter, Place, Stage


def set_up(step: Step, folder: Path) -> None:
    adventure = pack.read(folder, Pack)
    base, art = pack.read_map(folder)
    entities = list(_entities(adventure, base))
    if problems := list(_problems(adventure, entities, art)):
        raise Invalid("\n".join(problems[:20]))
    for entity in entities:
        step.world.put(entity)
    for place in adventure.places:
        step.world.put(place.but(art=art.get(place.id, "")))
    for order, scene in enumerate(adventure.scenes):
        step.world.put(scene.but(order=order))
    for person in adventure.people:
        people.born(step, person)
    for counter in adventure.counters:
        value = step.roll(notation.parse(counter.start), counter.label).total
        step.world.put(Counter(id=counter.id, label=counter.label, value=max(0, value)))
    if adventure.briefing:
        step.tell(adventure.briefing, style="prose", speaker=adventure.title)
    if adventure.start.place:
        story.arrive(step, step.world.get(Place, adventure.start.place))


def _entities(adventure: Pack, art: str) -> Iterator[Entity]:
    front = adventure.model_dump(include={"title", "credit", "briefing", "notes"})
    yield from (Adventure(art=art, **front), Stage(), Clock(), Recruiting())
    yield Track(id="sentiment", value=adventure.start.sentiment)
    yield Track(
        id="resolve",
        value=upkeep.RESOLVE_START,
        least=upkeep.RESOLVE_LEAST,
        most=upkeep.RESOLVE_MOST,
    )
    yield from (*SWITCHES, *RESOLVE_CAUSES, *READY_MADE)
    for _, section in adventure:
        if isinstance(section, tuple):
            yield from (each for each in section if isinstance(each, Entity))


def _problems(adventure: Pack, entities: list[Entity], art: dict[str, str]) -> Iterator[str]:
    counters = [counter.id for counter in adventure.counters]
    yield from lint.repeated([*(entity.id for entity in entities), *counters])
    yield from lint.repeated([*dict.fromkeys(counters), *GAUGES])
    for scene in adventure.scenes:
        yield from lint.repeated(choice.id for choice in scene.choices)
    places = [place.id for place in adventure.places]
    everyone = [person.id for person in adventure.people]
    switches = (*SWITCHES, *adventure.switches)
    declared = {
        "place": places,
        "person": everyone,
        "thing": [*places, *everyone, *(item.id for item in adventure.items)],
        "flag": [flag.id for flag in adventure.flags],
        "counter": counters,
        "gauge": [*counters, *GAUGES],
        "tag": {tag for person in adventure.people for tag in person.tags},
        "switch setting": [f"{each.id}: {value}" for each in switches for value in each.options],
    }
    yield from lint.broken_links([adventure.start, *entities], declared)
    for id in art.keys() - places:
        yield f"The map draws the place {id!r}, which is not declared."
    for person in adventure.people:
        if told := _telling_words(person):
            yield f"Players can see the id {person.id!r}, and {told!r} gives away its true name."


def _telling_words(person: Person) -> str:
    def words(text: str) -> set[str]:
        return set(re.findall("[a-z]{4,}", text.lower()))

    return " ".join(sorted(words(person.id) & words(person.true_name) - words(person.name)))
