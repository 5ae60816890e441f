"""Carrying out what an adventure says happens, one method to a verb."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rolloff.dice import notation
from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.errors import Illegal
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.combat import deployment
from rolloff.games.censor.combat.encounters import Encounter
from rolloff.games.censor.data import conditions
from rolloff.games.censor.entities import effects as verbs
from rolloff.games.censor.entities.citadel import Bounty
from rolloff.games.censor.entities.effects import BEST, Check, Effect
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.mysteries import Dossier
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.recruiting import Recruiting
from rolloff.games.censor.entities.scenes import Scene
from rolloff.games.censor.entities.trackers import Cause
from rolloff.games.censor.facts import Facts, answers_to, group
from rolloff.games.censor.plot import finale
from rolloff.games.censor.procedures import (
    cachet,
    clues,
    fetishes,
    gear,
    harm,
    mishaps,
    people,
    prophecy,
    retinue,
    rolling,
    story,
    trackers,
)
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
from rolloff.games.censor.skills import Die, Skill
from rolloff.story import effects, scenes
from rolloff.story.conditions import allows
from rolloff.story.entities import Place, Stage

DEEPEST = 30  # Effects within effects.


def happen(
    step: Step, listed: Iterable[Effect], chosen: Sequence[Person] = (), about: str = ""
) -> None:
    Script(step, chosen, about).run(listed)
    story.close_finished_scenes(step)


def dossiers_on(world: World, person: Person) -> list[Dossier]:
    return [dossier for dossier in world.all(Dossier) if answers_to(person, dossier.of)]


def follow_up(step: Step, person: Person, occasion: str) -> bool:
    """Do what the adventure says comes of this. Gives whether it says anything."""
    listed = [e for each in dossiers_on(step.world, person) for e in getattr(each, occasion)]
    fits = any(allows(effect.when, Facts(step.world)) for effect in listed)
    happen(step, listed, [person])
    return fits


def opposition(world: World, check: Check) -> Opposition:
    return Opposition(
        die=check.against,
        hidden=check.hidden,
        rival=world.get(Person, check.rival) if check.rival else None,
        rival_skill=check.rival_skill or check.skill,
        audience=check.audience,
        own_tie=check.has_own_tie,
    )


@dataclass(frozen=True)
class Script:
    step: Step
    chosen: Sequence[Person] = ()
    about: str = ""  # What its checks are for.
    depth: int = 0

    @property
    def world(self) -> World:
        return self.step.world

    def run(self, listed: Iterable[Effect], chosen: Sequence[Person] | None = None) -> None:
        if self.depth > DEEPEST:
            raise Illegal("The adventure’s effects set each other off without end.")
        inner = replace(
            self, chosen=self.chosen if chosen is None else chosen, depth=self.depth + 1
        )
        for effect in listed:
            if allows(effect.when, Facts(self.world)):
                who = narration.names(inner.chosen) or "nobody"
                effects.happen(self.step, effect, party.today(self.world), who)
                if ours := getattr(inner, effect.verb, None):
                    ours(getattr(effect, effect.verb))

    def _group(self, name: str) -> list[Person]:
        return group(self.world, name, self.chosen)

    # Branching.

    def do(self, listed: Iterable[Effect]) -> None:
        self.run(listed)

    def first(self, listed: Iterable[Effect]) -> None:
        facts = Facts(self.world)
        self.run([each for each in listed if allows(each.when, facts)][:1])

    def chance(self, chance: verbs.Chance) -> None:
        throw = self.step.roll(notation.die(chance.one_in), chance.of)
        words = {"yes": "it happens", "no": "it does not happen"}
        result = self.step.settle(chance.of, "yes" if throw.total == 1 else "no", words)
        text = f"{chance.of}, 1 in {chance.one_in}: {words[result.value]}."
        self.step.confide(text, throw, result=result)
        self.run(chance.then if result.value == "yes" else chance.otherwise)

    def check(self, check: Check) -> None:
        """With nobody able to make it, the party's check is lost, and a named one is not made."""
        named = self.world.find(Person, check.who)
        among = party.able(self.world) if check.who == BEST else self._group(check.who or "")
        able = (each for each in among if not party.sheet(self.world, each).helpless)
        who = named or party.best_at(self.world, check.skill, able)
        reason = "Nobody can try."
        if who:
            unable = reasons.cannot_try(who.name, party.sheet(self.world, who), check.skill)
            if check.skill is Skill.PROPHECY and not check.safe:
                unable = unable or prophecy.must_rest(self.world, who, "")
            reason = "" if who.stock else reasons.out_of_reach(who) or unable
        if who and not reason:
            self.play_check(
                check,
                who,
                "Keeping watch" if check.sentry else self.about * (check.seen != "open"),
                unasked=check.seen != "open" or not who.in_party,
            )
        else:
            self.step.confide(f"No roll is made. {reason}")
            self.run(() if named else check.lose)

    def play_check(
        self, check: Check, who: Person, purpose: str, unasked: bool = False, invite: bool = False
    ) -> None:
        against = opposition(self.world, check)
        alert = check.sentry and who.is_under(conditions.VIGILANT)
        attempt = Attempt(
            who,
            check.skill,
            against,
            purpose,
            check.seen,
            int(alert),
            invite=invite,
            unasked=unasked,
            forced=who.stock,
        )
        if check.skill is Skill.PROPHECY:
            result = prophecy.prophesy(self.step, attempt, check.safe or who.stock)
        else:
            result = rolling.roll(self.step, attempt)
        self.run(getattr(check, result), [who])

    # Standing.

    def sentiment(self, shift: verbs.Shift) -> None:
        trackers.shift(self.step, "sentiment", shift.by, shift.cause, secret=shift.secret)

    def resolve(self, shift: verbs.Shift) -> None:
        trackers.shift(self.step, "resolve", shift.by, shift.cause, secret=shift.secret)

    def cause(self, id: str) -> None:
        """Unless it does not apply now, or has reached its limit."""
        cause, here = self.world.get(Cause, id), party.here(self.world)
        which = here.name if here and cause.once_per else ""
        spent = reasons.cannot_apply(self.world, cause, which)
        if allows(cause.when, Facts(self.world)) and not spent:
            trackers.apply(self.step, cause, which)

    def cachet(self, id: str) -> None:
        cachet.pay(self.step, self.world.get(Bounty, id))

    # Knowledge, places and scenes.

    def clue(self, id: str) -> None:
        if clues.mark(self.step, id, party.today(self.world)):
            for secret in clues.take_stock(self.step):
                self.run(secret.then)

    def reveal(self, id: str) -> None:
        story.reveal(self.step, id)

    def unmask(self, id: str) -> None:
        people.unmask(self.step, self.world.get(Person, id))

    def travel(self, id: str) -> None:
        if self.world.one(Stage).place != id:
            story.arrive(self.step, self.world.get(Place, id))

    def begin(self, id: str) -> None:
        scene = self.world.get(Scene, id)
        self.step.confide(f"A scene begins: {scene.title}.")
        if scene.place:
            self.travel(scene.place)
        scenes.read_out(self.step, scene, Facts(self.world))
        self.run(scene.opening if scene.state == "ready" else ())

    def describe(self, change: verbs.Describe) -> None:
        place = self.world.get(Place, change.place)
        tags = (tag for tag in (*place.tags, change.gains) if tag and tag != change.loses)
        self.world.put(place.but(text=change.text, tags=tuple(dict.fromkeys(tags))))

    def next_search(self, die: Die) -> None:
        self.world.put(self.world.one(Recruiting).but(search_die=die))
        self.step.tell(f"The next search for recruits will be against {die}.")

    def battle(self, fight: verbs.Fight) -> None:
        encounter = self.world.get(Encounter, fight.id)
        if not deployment.lay_out(self.step, encounter, fight):
            self.step.tell("There is nobody left to stand against the party.")
            self.run(encounter.won)

    def end(self, why: str) -> None:
        if not self.world.one(Stage).ending:
            finale.conclude(self.step, why)

    # Things.

    def give(self, gift: verbs.Give) -> None:
        item = self.world.get(Item, gift.item) if gift.item else None
        pattern = item or gear.dose_of([gift.dose] if gift.dose else [])
        takers = self._group(gift.to) if gift.to else []
        if not pattern.quantity or (gift.to and not takers):
            return
        for holder in [person.id for person in takers] if takers else [None]:
            if item and not (item.stock or item.sort):
                self.world.put(gear.dated(self.world, item.but(holder=holder, secret=False)))
            else:
                gear.add(self.step, pattern.but(secret=False), holder, pattern.quantity)
        if item and item.sort and not item.stock:
            gear.use_up(self.step, item, item.quantity)
        if takers and not any(person.in_party for person in takers):
            self.step.confide(f"For {narration.names(takers)}: {narration.counted(pattern)}.")
        else:
            self.step.tell(f"The party gains: {narration.counted(pattern)}.", highlight=True)

    def take(self, sort: str) -> None:
        if item := gear.first_of(self.world, sort):
            gear.use_up(self.step, item)
            self.step.tell(f"The party parts with {narration.one(item.name)}.")

    def spring(self, spring: verbs.Spring) -> None:
        self.set_off(self.world.get(Fetish, spring.fetish), self._group(spring.who))

    def set_off(self, fetish: Fetish, victims: Sequence[Person]) -> None:
        if fetish.state == "armed":
            fetishes.go_off(self.step, fetish, victims)
            self.run(fetish.then, victims)

    def disarm(self, id: str) -> None:
        if (fetish := self.world.get(Fetish, id)).state == "armed":
            fetishes.disarm(self.step, fetish)

    # People.

    def attack(self, attack: verbs.Attack) -> None:
        victims = self._group(attack.who)
        if attack.count:
            count = self.step.roll(notation.parse(attack.count), "the number caught").total
            victims = self.step.whim().sample(victims, max(0, min(count, len(victims))))
        blow = harm.Blow(attack.by, attack.die, attack.against, attack.armor, attack.times)
        beaten = harm.struck(self.step, victims, blow)
        if attack.leaves:
            people.afflict(self.step, beaten, conditions.NAMED[attack.leaves])
        else:
            harm.cut_down(self.step, beaten, attack.ruins)

    def fell(self, fell: verbs.Fell) -> None:
        mishaps.strike(self.step, fell)

    def kill(self, kill: verbs.Kill) -> None:
        harm.kill(self.step, self._group(kill.who), kill.by, kill.how)

    def afflict(self, afflict: verbs.Afflict) -> None:
        people.afflict(self.step, self._group(afflict.who), conditions.NAMED[afflict.condition])

    def change(self, change: verbs.Change) -> None:
        for person in self._group(change.who):
            people.change(self.step, person, change)

    def meet(self, meet: verbs.Meet) -> None:
        stock, here = self.world.get(Person, meet.stock), self.world.one(Stage).place
        [person] = people.copies(self.step, stock, 1, met=True, place=here)
        self.step.tell(f"The party meets {narration.introduced(person)}.", highlight=True)
        if meet.captive:
            people.afflict(self.step, [person], conditions.CAPTIVE)

    def join(self, name: str) -> None:
        stock = self.world.find(Person, name)
        coming = people.copies(self.step, stock, 1) if stock and stock.stock else self._group(name)
        asked = [each.bond.censor if each.bond else each.id for each in self.chosen]
        censors = sorted(party.censors(self.world), key=lambda each: each.id not in asked)
        free = (p for p in coming if not (p.in_party or p.is_under(conditions.CAPTIVE)))
        if censors and (coming := [each for each in free if not reasons.cannot_enlist(each)]):
            retinue.enlist(self.step, censors[0], coming, "seconded", "")
