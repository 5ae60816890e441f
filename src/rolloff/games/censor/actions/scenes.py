"""Moving the party, and playing scenes and events."""

from rolloff.engine.action import Action
from rolloff.engine.model import Id, Name
from rolloff.engine.step import Step, refuse_if
from rolloff.engine.world import World, no_such
from rolloff.errors import Illegal, Invalid, Unknown
from rolloff.games.censor import party, reasons
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.scenes import Choice, Event, Scene
from rolloff.games.censor.procedures import people, story, time
from rolloff.story.conditions import allows
from rolloff.story.entities import Place, Stage


def is_here(world: World, scene: Scene) -> bool:
    return scene.place in (None, world.one(Stage).place)


def choices_in(world: World, scene: Scene, gm: bool) -> list[Choice]:
    facts = party.Facts(world)
    return [c for c in scene.choices if (gm or not c.gm_only) and allows(c.when, facts)]


class Travel(Action):
    """Take the party to a place. Its text is read out on the first visit."""

    verb = "travel"
    place: Id

    def apply(self, step: Step) -> None:
        place = step.world.get(Place, self.place)
        if place.id == step.world.one(Stage).place:
            raise Illegal(f"The party is already at {place.name}.")
        story.arrive(step, place)


class Reveal(Action):
    """Let the players know of a person, place or item."""

    verb = "reveal"
    id: Id

    def apply(self, step: Step) -> None:
        person = step.world.find(Person, self.id)
        if not (person or step.world.find(Place, self.id) or step.world.find(Item, self.id)):
            raise Unknown("There is no such person, place or item.")
        if person and person.stock:
            raise Illegal(f"{person.name} is a stat block. Make someone from it first.")
        story.reveal(step, self.id)
        if not step.entries:
            raise Illegal("The players already know of that.")


class BeginScene(Action):
    """Read a scene out and offer its choices. The party goes to its place."""

    verb = "begin_scene"
    scene: Id

    def apply(self, step: Step) -> None:
        scene = step.world.get(Scene, self.scene)
        if scene.state == "open" and is_here(step.world, scene):
            raise Illegal("That scene is already being played.")
        step.confide(f"A scene begins: {scene.title}.")
        if scene.place and not is_here(step.world, scene):
            story.arrive(step, step.world.get(Place, scene.place))
        step.world.put(scene.but(state="open"))
        if scene.text:
            step.tell(scene.text, style="prose", speaker=scene.title)
        if scene.state == "ready":
            story.happen(step, scene.opening)


class EndScene(Action):
    """Put a scene away. It can be begun again."""

    verb = "end_scene"
    scene: Id

    def apply(self, step: Step) -> None:
        scene = step.world.get(Scene, self.scene)
        if scene.state != "open":
            raise Illegal("That scene is not being played.")
        step.world.put(scene.but(state="over"))
        step.confide(f"The scene is put away: {scene.title}.")


class Choose(Action):
    """Take one of an open scene's choices. `who` makes its check, if it has one."""

    verb = "choose"
    for_players = True
    scene: Id
    choice: Id
    who: Id | None = None
    invite: bool = False

    def apply(self, step: Step) -> None:
        scene, choice = self._on_offer(step)
        refuse_if(reasons.cannot_choose(step.world, scene, choice))
        tried = choice.model_copy(update={"tried": party.today(step.world)})
        step.world.put(scene.but(choices=tuple(tried if c is choice else c for c in scene.choices)))
        if choice.check:
            if self.who is None:
                raise Invalid("Say who makes the roll.")
            who = people.own_member(step, self.who)
            story.play_check(step, choice.check, who, choice.label, invite=self.invite)
        elif choice.gm_only:
            step.confide(f"The GM chooses: {choice.label}.")
        elif step.by_gm or any(c.seat == step.seat for c in party.censors(step.world)):
            step.tell(f"{step.actor} chooses: {choice.label}.")
        else:
            raise Illegal("Take a Censor before you choose for the party.")
        story.happen(step, choice.then)
        time.spend(step, choice.watches)
        story.close_finished_scenes(step)

    def _on_offer(self, step: Step) -> tuple[Scene, Choice]:
        scene = step.world.get(Scene, self.scene)
        if scene.state != "open" or not is_here(step.world, scene):
            raise Illegal("That scene is not being played.") if step.by_gm else no_such(Scene)
        for choice in choices_in(step.world, scene, step.by_gm):
            if choice.id == self.choice:
                return scene, choice
        raise Unknown("That choice is not on offer now.")


class SettleEvent(Action):
    """Let an event that has come due happen, or skip it."""

    verb = "settle_event"
    event: Id
    accept: bool = True

    def apply(self, step: Step) -> None:
        event = step.world.get(Event, self.event)
        if not reasons.is_due(step.world, event):
            raise Illegal("That event is not due.")
        step.world.put(event.but(settled=party.today(step.world)))
        step.confide(f"{'It happens' if self.accept else 'Skipped'}: {event.title}.")
        if self.accept:
            story.happen(step, event.then)
            story.close_finished_scenes(step)


class DeclareEnding(Action):
    """End the adventure, and name how it ended."""

    verb = "declare_ending"
    ending: Name

    def apply(self, step: Step) -> None:
        step.world.put(step.world.one(Stage).but(ending=self.ending))
        step.tell(f"The adventure ends: {self.ending}.", highlight=True)
