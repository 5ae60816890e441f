"""Scenes and their choices. Each game adds its own rolls and effects to them."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Literal

from rolloff.engine.audience import EVERYONE, GM_ONLY
from rolloff.engine.model import Id, Line, Message, Model, Name, Prose
from rolloff.engine.solo import solo_in
from rolloff.engine.step import Step
from rolloff.engine.world import Entity, World, no_such
from rolloff.errors import Illegal, Unknown
from rolloff.story.conditions import Condition, Facts, allows
from rolloff.story.entities import Stage

DONE = "That has been done."


class Obstacle(Model):
    """While `when` holds, a choice is shown but disabled, and this is why."""

    when: Condition
    why: Line


class Telling(Model):
    when: Condition
    text: Message


class Choice(Model):
    id: Id
    label: Name
    gm_only: bool = False
    when: Condition | None = None  # Unless it holds, nobody sees the choice.
    obstacles: tuple[Obstacle, ...] = ()
    warning: Line = ""  # For what could kill. It is confirmed, and a player's goes to the GM.
    repeat: Literal["never", "daily", "freely"] = "daily"
    tried: int = 0  # The last day on which it was taken.

    @property
    def is_done(self) -> bool:
        return bool(self.tried) and self.repeat == "never"

    @property
    def leads_to(self) -> str | None:
        """A place, if all that it does is go there."""
        return None


class Scene(Entity):
    kind: ClassVar[str] = "scene"
    title: Name
    place: Id | None = None  # With none, it can be played anywhere.
    who: Id | None = None  # It is talk with this person, and is on offer wherever they are.
    when: Condition | None = None  # While it holds, the scene is suggested to the GM.
    summoned: bool = False  # It is never suggested: an effect begins it.
    pressing: bool = False  # With no GM, the party can turn to nothing else while it lasts.
    invites: Line = ""  # With no GM, the words on the button that turns to it.
    text: Prose = ""
    retold: tuple[Telling, ...] = ()  # The first that holds is read in place of `text`.
    notes: Prose = ""
    until: Condition | None = None  # Once it holds, the scene is over.
    order: int = 1000  # Its place in the adventure, by which scenes are suggested.
    state: Literal["ready", "open", "over"] = "ready"
    begun: bool = False  # At some time.

    def mentions(self) -> Iterator[tuple[str, str]]:
        if self.place:
            yield "place", self.place
        if self.who:
            yield "group", self.who

    def as_told(self, facts: Facts) -> str:
        return next((each.text for each in self.retold if each.when.holds(facts)), self.text)

    def is_here(self, world: World) -> bool:
        return self.place in (None, world.one(Stage).place)

    def is_playing(self, world: World) -> bool:
        return self.state == "open" and self.is_here(world)


def playing[S: Scene](world: World, kind: type[S]) -> list[S]:
    found = (scene for scene in world.all(kind) if scene.is_playing(world))
    return sorted(found, key=lambda scene: (scene.place is None, scene.order))


def in_order[S: Scene](world: World, kind: type[S]) -> tuple[S, ...]:
    return tuple(sorted(world.all(kind), key=lambda scene: (scene.order, scene.title)))


def suggested[S: Scene](world: World, scenes: Iterable[S], facts: Facts) -> tuple[S, ...]:
    ready = (s for s in scenes if s.state == "ready" and not (s.summoned or s.who))
    return tuple(each for each in ready if each.is_here(world) and allows(each.when, facts))


def read_out(step: Step, scene: Scene, facts: Facts) -> None:
    step.world.put(scene.but(state="open", begun=True))
    if text := scene.as_told(facts):
        step.tell(text, style="prose", speaker=scene.title)
    if solo := solo_in(step.world):
        step.world.put(solo.but(scene=scene.id))


def announce(step: Step, choice: Choice, named: str = "") -> None:
    audience = GM_ONLY if choice.gm_only else EVERYONE
    if step.solo:
        company = len(step.setting.names) > 2
        step.tell(f"{choice.label}{named}", audience, style="choice", speaker=step.actor * company)
    else:
        step.tell(f"{step.actor} chooses: {choice.label}{named}.", audience)


def shown[C: Choice](choices: Iterable[C], facts: Facts, gm: bool) -> list[C]:
    return [c for c in choices if (gm or not c.gm_only) and allows(c.when, facts)]


def on_offer[C: Choice](step: Step, scene: Scene, choices: Iterable[C], id: str, facts: Facts) -> C:
    if not scene.is_playing(step.world):
        raise Illegal("That scene is not being played.") if step.by_gm else no_such(Scene)
    for choice in shown(choices, facts, step.by_gm):
        if choice.id == id:
            return choice
    raise Unknown("That choice is not on offer now.")


def cannot_choose(world: World, scene: Scene, choice: Choice, facts: Facts, day: int) -> str:
    if world.one(Stage).ending:
        return "The adventure is over."
    if scene.until and scene.until.holds(facts):
        return "This scene has run its course."
    return in_the_way(choice, facts, day)


def in_the_way(choice: Choice, facts: Facts, day: int) -> str:
    if choice.is_done:
        return DONE
    if choice.tried == day and choice.repeat == "daily":
        return "That has been tried today. Wait for dawn."
    return next((each.why for each in choice.obstacles if each.when.holds(facts)), "")


def close_finished(step: Step, facts: Facts) -> None:
    for scene in step.world.all(Scene):
        if scene.state != "over" and scene.until and scene.until.holds(facts):
            step.world.put(scene.but(state="over"))
