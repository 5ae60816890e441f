"""Making an adventure's effects happen."""

from collections.abc import Iterable

from rolloff.dice import notation
from rolloff.engine.audience import EVERYONE, GM
from rolloff.engine.solo import solo_in
from rolloff.engine.step import Step
from rolloff.engine.words import counted
from rolloff.engine.world import World
from rolloff.errors import Illegal
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.challenges import Talks
from rolloff.games.smoke.entities.characters import Blow, Character
from rolloff.games.smoke.entities.effects import Effect, Harm
from rolloff.games.smoke.entities.fights import Encounter, Fight
from rolloff.games.smoke.entities.gear import Baggage, Item, Treasure
from rolloff.games.smoke.entities.scenes import DAWN, DAY, Clock, Scene
from rolloff.games.smoke.facts import Facts, is_a, moment
from rolloff.games.smoke.procedures import gear, growth, harm, story, study, talks, time, turns
from rolloff.games.smoke.rules import carrying
from rolloff.games.smoke.tables.book import tables_of
from rolloff.story import effects, endings, scenes
from rolloff.story.conditions import allows
from rolloff.story.endings import Ending, Endings
from rolloff.story.entities import Place, Stage

UNWRITTEN = Ending(id="over", title="The road goes on", text="The party shoulders its packs.")
DEEPEST = 30


def happen(step: Step, listed: Iterable[Effect] = (), chosen: str | None = None) -> None:
    Script(step, chosen).do(listed)
    scenes.close_finished(step, Facts(step.world))


def finish(step: Step, declared: Ending | None = None) -> None:
    written, facts = step.world.one(Endings), Facts(step.world)
    ending = declared or written.first_that_fits(facts) or UNWRITTEN
    endings.tell(step, "", ending, [(ending.title, ending.text), *written.told(facts).items()])


def until_pressed(world: World, hours: int) -> int:
    """With no GM, time stops at the first dawn that brings a scene that cannot wait."""
    clock, later = world.one(Clock), world.draft()
    pressing = [each for each in world.all(Scene) if each.pressing and each.is_here(world)]
    for passed in range(clock.until_dawn, hours, DAY):
        later.put(Clock(now=clock.now + passed))
        if scenes.suggested(later, pressing, Facts(later)):
            return passed
    return hours


class Script:
    """Each of this game's verbs is the method of that name."""

    def __init__(self, step: Step, chosen: str | None) -> None:
        self.step, self.world = step, step.world
        up = (hero.id for hero in party.heroes(step.world) if hero.up)
        self.chosen = chosen or next(up, Baggage.kind)
        self._depth = 0

    @property
    def _name(self) -> str:
        return gear.holder(self.world, self.chosen).name

    def do(self, listed: Iterable[Effect]) -> None:
        self._depth += 1
        if self._depth > DEEPEST:
            raise Illegal("The adventure’s effects go round in a circle.")
        for effect in listed:
            if not allows(effect.when, Facts(self.world)):
                continue
            if verb := getattr(self, effect.verb, None):
                verb(getattr(effect, effect.verb))
            else:
                effects.happen(self.step, effect, party.today(self.world), self._name)
        self._depth -= 1

    def reveal(self, id: str) -> None:
        story.reveal(self.step, id)

    def break_off_talks(self) -> None:
        """What was won in them still stands."""
        if self.world.find(Talks, Talks.kind):
            self.do(talks.end(self.step))

    def wait_until(self, hour: int) -> None:
        hours = (hour - DAWN) % DAY - self.world.one(Clock).now % DAY
        time.pass_hours(self.step, max(0, hours))

    def travel(self, id: str) -> None:
        if id != party.here(self.world):
            self.break_off_talks()
            story.arrive(self.step, self.world.get(Place, id))

    def begin(self, id: str) -> None:
        scene = self.world.get(Scene, id)
        self.step.confide(f"A scene begins: {scene.title}.")
        if scene.place:
            self.travel(scene.place)
        story.new_scene(self.step)
        scenes.read_out(self.step, scene, Facts(self.world))
        self.do(scene.opening if scene.state == "ready" else ())
        # With no GM, a scene that this one opens takes the page only if there is something to do.
        if (solo := solo_in(self.world)) and (inner := self.world.find(Scene, solo.scene)):
            self.world.put(solo.but(scene=inner.id if moment(self.world).is_live(inner) else id))

    def fight(self, id: str) -> None:
        encounter, facts = self.world.get(Encounter, id), Facts(self.world)
        noticed = [
            f for f in encounter.foes if self.step.solo and f.seen_if and f.seen_if.holds(facts)
        ]
        foes = [each.but(hidden=False) if each in noticed else each for each in encounter.foes]
        if party.fight(self.world):
            turns.join(self.step, foes)
        else:
            self.break_off_talks()
            ground = encounter.model_dump(include={"name", "confined", "chokepoint"})
            turns.begin(self.step, Fight(encounter=id, **ground), foes)

    def talk(self, id: str) -> None:
        person, busy = self.world.get(Character, id), self.world.find(Talks, Talks.kind)
        if busy or party.fight(self.world) or not person.up:
            self.step.confide(f"Talks with {person.name} cannot begin now.")
        elif person.mind.talked == party.today(self.world):
            self.step.tell(f"{person.name} has heard enough for one day.")
        else:
            talks.begin(self.step, person)

    def give(self, item: Item) -> None:
        overflow = gear.receive(self.step, self.chosen, item)
        what = carrying.in_words(item, tables_of(self.world))
        self.step.tell(f"{what} goes to {self._name}.{overflow}", highlight=True)

    def treasure(self, id: str) -> None:
        treasure = self.world.get(Treasure, id)
        if not treasure.given:
            self.world.put(treasure.but(given=True))
            legendary = treasure.item.legendary or bool(treasure.discoveries)
            self.give(treasure.item.but(id=id, legendary=legendary))

    def take(self, name: str) -> None:
        held = (each for each in party.possessions(self.world) if is_a(each[1], name))
        if found := next(held, None):
            item = gear.part_with(self.step, found[0].id, found[1], 1)
            self.step.tell(f"The party parts with {carrying.name_of(item, tables_of(self.world))}.")

    def pay(self, coppers: int) -> None:
        overflow = gear.pay(self.step, self.chosen, coppers)
        self.step.tell(f"{counted(coppers, 'copper')} for {self._name}.{overflow}")

    def points(self, points: int) -> None:
        growth.award(self.step, party.heroes(self.world), points)

    def prestige(self, organization: str) -> None:
        growth.honor(self.step, organization)

    def guidance(self, recipe: str) -> None:
        study.guide(self.step, party.heroes(self.world), recipe)

    def unlock(self, id: str) -> None:
        discoveries = self.world.get(Treasure, id).discoveries
        for holder, item in list(party.possessions(self.world)):
            new = [each.text for each in discoveries if each.text not in item.lore]
            if item.id == id and new:
                gear.unlock(self.step, holder, item, new[0])

    def harm(self, danger: Harm) -> None:
        if victim := self.world.find(Character, self.chosen):
            throw = self.step.roll(notation.parse(danger.dice), danger.source, by=GM)
            blow = Blow(amount=max(0, throw.total), damage=danger.damage, source=danger.source)
            self.step.tell(
                f"{victim.name} is struck for {blow.amount}: {blow.source}.", EVERYONE, throw
            )
            harm.strike(self.step, victim.id, blow)

    def leave(self, id: str) -> None:
        self.world.put(self.world.get(Character, id).but(place=None))

    def end(self, really: bool) -> None:
        if really and not self.world.one(Stage).ending:
            finish(self.step)
