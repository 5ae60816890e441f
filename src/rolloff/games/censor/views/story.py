"""Places, scenes and events, as one seat knows them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rolloff.engine.audience import GM
from rolloff.engine.world import World
from rolloff.games.censor import party, reasons
from rolloff.games.censor.actions.scenes import cannot_choose
from rolloff.games.censor.combat.encounters import Encounter
from rolloff.games.censor.entities.effects import BEST, Check, Effects
from rolloff.games.censor.entities.scenes import Choice, Event, Scene
from rolloff.games.censor.facts import Facts, answers_to
from rolloff.games.censor.plot import finale, outline, script
from rolloff.games.censor.prospects import Challenge
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.views import hazards
from rolloff.story import lint, scenes
from rolloff.story.entities import Counter, Flag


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
    expects: int
    repeatable: bool
    to_battle: bool  # For the GM, who is taken straight there.
    attacks: tuple[str, ...] = ()  # For the GM: the odds of each that it brings.
    tests: Skill | None = None  # What whoever is picked may have to roll.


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
class WrittenBattle:
    id: str
    name: str
    notes: str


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
    battles: tuple[WrittenBattle, ...]
    ending: str  # That which fits, as things stand.


def scenes_for(world: World, seat: str) -> Iterator[SceneView]:
    """One that cannot wait comes first."""
    facts = Facts(world)
    for scene in sorted(scenes.playing(world, Scene), key=lambda scene: not scene.pressing):
        shown = scenes.shown(scene.choices, facts, seat == GM)
        choices = tuple(_choice(world, scene, choice, seat, facts) for choice in shown)
        notes = scene.notes if seat == GM else ""
        yield SceneView(scene.id, scene.title, scene.as_told(facts), choices, notes)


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
        choice.expects,
        choice.repeat == "freely",
        seat == GM and _leads_to_battle(choice.then, facts),
        tuple(_attacks(choice.then, facts)) if seat == GM else (),
        _tested(choice) if choice.picks else None,
    )


def _tested(choice: Choice) -> Skill | None:
    checks = (part for part in lint.parts_of(choice.then) if isinstance(part, Check))
    return next((c.skill for c in checks if c.who == "chosen" and c.seen == "open"), None)


def _leads_to_battle(listed: Effects, facts: Facts) -> bool:
    return any(effect.battle for effect in outline.as_things_stand(listed, facts))


def _attacks(listed: Effects, facts: Facts) -> Iterator[str]:
    for attack in filter(None, (each.attack for each in outline.as_things_stand(listed, facts))):
        guard = f", by their {attack.against.label}" if attack.against else ""
        chances = hazards.of_an_attack(attack.die, attack.times)
        yield f"{attack.by}{guard}{', before armor' * attack.armor}: {chances} to be beaten."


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
    written = scenes.in_order(world, Scene)
    battles = sorted(world.all(Encounter), key=lambda battle: battle.order)
    return Plot(
        notes=notes,
        scenes=written,
        suggested=scenes.suggested(world, written, facts),
        events=tuple(events),
        due=tuple(
            _due(world, e, facts)
            for e in events
            if not e.at_dawn and reasons.is_due(world, e, facts)
        ),
        flags=tuple(world.all(Flag)),
        counters=tuple(world.all(Counter)),
        battles=tuple(WrittenBattle(each.id, each.name, each.notes) for each in battles),
        ending=finale.as_it_stands(world).title,
    )
