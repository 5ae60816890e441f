"""Places, scenes and events, as one seat knows them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from rolloff.engine.audience import GM
from rolloff.engine.world import World
from rolloff.games.censor import party, reasons
from rolloff.games.censor.actions.scenes import cannot_choose, choices_in, is_here
from rolloff.games.censor.combat.encounters import Encounter
from rolloff.games.censor.entities.effects import BEST, Effects
from rolloff.games.censor.entities.scenes import Choice, Event, Scene
from rolloff.games.censor.facts import Facts, answers_to
from rolloff.games.censor.plot import finale, outline, script
from rolloff.games.censor.prospects import Challenge
from rolloff.story.conditions import allows
from rolloff.story.entities import Counter, Flag, Place, Point


@dataclass(frozen=True)
class PlaceView:
    id: str
    name: str
    text: str
    at: Point | None
    within: str | None
    visited: bool
    known: bool = True
    notes: str = ""
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class ChoiceView:
    id: str
    label: str
    watches: int
    challenge: Challenge | None
    reason: str
    gm_only: bool
    warning: str
    picks: str
    picks_any: str
    to_battle: bool  # For the GM, who is taken straight there.


@dataclass(frozen=True)
class SceneView:
    id: str
    title: str
    text: str
    choices: tuple[ChoiceView, ...]
    notes: str = ""


@dataclass(frozen=True)
class Part:
    """One thing that an event would do."""

    words: str
    prose: str | None
    amount: int | None


@dataclass(frozen=True)
class Due:
    id: str
    title: str
    notes: str
    parts: tuple[Part, ...]
    to_battle: bool


@dataclass(frozen=True)
class Plot:
    """The adventure behind the screen."""

    notes: str
    scenes: tuple[Scene, ...]
    suggested: tuple[Scene, ...]
    events: tuple[Event, ...]
    due: tuple[Due, ...]
    flags: tuple[Flag, ...]
    counters: tuple[Counter, ...]
    battles: tuple[tuple[str, str], ...]
    ending: str  # That which fits, as things stand.


def places_for(world: World, seat: str) -> tuple[PlaceView, ...]:
    known = {place.id: place for place in world.all(Place) if place.known or seat == GM}
    by_name = sorted(known.values(), key=lambda place: place.name.removeprefix("The "))
    return tuple(_place(place, place.within in known, seat == GM) for place in by_name)


@lru_cache(maxsize=1024)
def _place(place: Place, knows_outer: bool, gm: bool) -> PlaceView:
    text = place.text if place.visited or gm else ""
    within = place.within if knows_outer else None
    view = PlaceView(place.id, place.name, text, place.at, within, place.visited)
    if not gm:
        return view
    return replace(
        view, known=place.known, notes=place.notes, aliases=place.aliases, tags=place.tags
    )


def scenes_for(world: World, seat: str) -> Iterator[SceneView]:
    facts = Facts(world)
    for scene in sorted(world.all(Scene), key=lambda scene: (scene.place is None, scene.order)):
        if scene.state == "open" and is_here(world, scene):
            choices = tuple(
                _choice(world, scene, c, seat, facts) for c in choices_in(scene, facts, seat == GM)
            )
            notes = scene.notes if seat == GM else ""
            yield SceneView(scene.id, scene.title, scene.text, choices, notes)


def _choice(world: World, scene: Scene, choice: Choice, seat: str, facts: Facts) -> ChoiceView:
    check = choice.check
    challenge = (
        script.opposition(world, check).challenge(world, check.skill, seat) if check else None
    )
    if check and challenge:
        named = (p.id for p in party.members(world) if answers_to(p, check.who or ""))
        among = tuple(named) if check.who not in (None, BEST) else None
        challenge = replace(challenge, among=among, sentry=check.sentry, safe=check.safe)
    return ChoiceView(
        choice.id,
        choice.label,
        choice.watches,
        challenge,
        cannot_choose(world, scene, choice, facts, seat == GM),
        choice.gm_only,
        choice.warning,
        choice.picks,
        choice.picks_any,
        seat == GM and _leads_to_battle(choice.then, facts),
    )


def _leads_to_battle(listed: Effects, facts: Facts) -> bool:
    return any(effect.battle for effect in outline.as_things_stand(listed, facts))


def _due(world: World, event: Event, facts: Facts) -> Due:
    effects = tuple(outline.as_things_stand(event.then, facts))
    parts = (
        Part(
            outline.in_words(world, effect),
            effect.say or effect.confide,
            shift.by if (shift := effect.sentiment or effect.resolve) else None,
        )
        for effect in effects
    )
    return Due(event.id, event.title, event.notes, tuple(parts), reasons.may_fight(effects))


def plot(world: World, notes: str) -> Plot:
    facts, events = Facts(world), sorted(world.all(Event), key=lambda event: event.order)
    scenes = sorted(world.all(Scene), key=lambda scene: (scene.order, scene.title))
    ready = (
        scene
        for scene in scenes
        if scene.state == "ready" and not scene.summoned and is_here(world, scene)
    )
    return Plot(
        notes=notes,
        scenes=tuple(scenes),
        suggested=tuple(scene for scene in ready if allows(scene.when, facts)),
        events=tuple(events),
        due=tuple(
            _due(world, e, facts)
            for e in events
            if not e.at_dawn and reasons.is_due(world, e, facts)
        ),
        flags=tuple(world.all(Flag)),
        counters=tuple(world.all(Counter)),
        battles=tuple((e.id, e.name) for e in sorted(world.all(Encounter), key=lambda e: e.order)),
        ending=finale.as_it_stands(world).title,
    )
