"""What the referee does in the GM's seat: whatever the adventure suggests, in its order."""

from rolloff.engine.action import Action
from rolloff.engine.referee import Tally
from rolloff.engine.solo import Solo
from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.games.censor import party, reasons
from rolloff.games.censor.actions import battle_phases, battle_setup, censors, plot, recruiting
from rolloff.games.censor.actions.scenes import BeginScene, Choose
from rolloff.games.censor.battle.field import LAST_ROUND
from rolloff.games.censor.combat import aftermath
from rolloff.games.censor.combat.entities import FOES, PARTY, Battle
from rolloff.games.censor.entities.mysteries import Secret
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.entities.recruiting import Table
from rolloff.games.censor.entities.scenes import Event, Scene
from rolloff.games.censor.facts import moment, riders
from rolloff.games.censor.rules import making
from rolloff.story import scenes, turning
from rolloff.story.entities import Stage
from rolloff.story.turning import Moment


def next_move(step: Step) -> Action | None:
    world = step.world
    if world.one(Stage).ending or not world.one(Solo).begun:
        return None
    if battle := world.find(Battle, Battle.kind):
        return _for_the_enemy(battle)
    now = moment(world)
    first = _bodyguard(world) or _secret_roll(now) or _event(step, now)
    return first or _nobody_left(now) or _next_page(step, now)


def _for_the_enemy(battle: Battle) -> Action | None:
    if battle.progress.phase == "over":
        return None
    if battle.progress.phase == "opening" and not aftermath.holds_the_field(battle.tokens, PARTY):
        return battle_setup.CallOffBattle()
    if not battle.shown:
        return battle_setup.AdjustBattle(shown=True)
    if battle.automatic[FOES] < battle_phases.FOR_GOOD:
        return battle_phases.Automate(side="enemy", span="rest")
    return battle_phases.StopFighting() if battle.progress.round > LAST_ROUND else None


def _bodyguard(world: World) -> Action | None:
    riders = party.censors(world)
    if 0 < len(riders) < making.USUAL_CENSORS and censors.lacks_bodyguards(world.all(Person)):
        return censors.AddBodyguard(censor=riders[0].id)
    return None


def _secret_roll(now: Moment) -> Action | None:
    """A choice that is the GM's alone is taken once, by whoever is best at it."""
    scene = now.world.find(Scene, now.world.one(Solo).scene)
    if not (scene and scene.is_playing(now.world)):
        return None
    for choice in scenes.shown((c for c in scene.choices if c.gm_only), now.facts, gm=True):
        if choice.tried or scenes.cannot_choose(now.world, scene, choice, now.facts, now.day):
            continue
        able = party.able(now.world)
        who = party.best_at(now.world, choice.check.skill, able) if choice.check else None
        if who := who or next(iter(able if not choice.check else ()), None):
            return Choose(scene=scene.id, choice=choice.id, who=who.id)
    return None


def _is_pressed(now: Moment) -> bool:
    scene = now.world.find(Scene, now.world.one(Solo).scene)
    pressing = scene and scene.pressing and scene in now.here() and now.is_live(scene)
    return bool(pressing and now.facts.counter("censors-able"))


def _event(step: Step, now: Moment) -> Action | None:
    """One that ends the adventure comes last, so that nothing is left owing."""
    if _is_pressed(now):
        return None
    turned = party.now(step.before) != party.now(now.world)
    unasked = (e for e in now.world.all(Event) if not e.at_dawn and (turned or not e.later))
    due = [
        e for e in unasked if e.when.holds(now.facts) and reasons.is_due(now.world, e, now.facts)
    ]
    first = min(due, key=lambda e: (_ends(e), e.order), default=None)
    return plot.SettleEvent(event=first.id) if first else None


def _nobody_left(now: Moment) -> Action | None:
    """House rule: it ends with the last Censor, unless an ending of its own is on the way."""
    world = now.world
    if any(censor.life == "alive" for censor in riders(world)):
        return None
    if any(_ends(e) and reasons.is_due(world, e, now.facts) for e in world.all(Event)):
        return None
    return plot.DeclareEnding(ending="No Censor is left", text="The report is never written.")


def _ends(event: Event) -> bool:
    return any(each.end for each in event.then)


def _next_page(step: Step, now: Moment) -> Action | None:
    world, before = step.world, step.before
    here = world.one(Stage).place
    if not _is_pressed(now):
        for table in world.all(Table):
            if here and table.haunt == here and table.drawn < now.day:
                world.put(table.but(drawn=now.day))
                if not reasons.cannot_draw(world, table):
                    return recruiting.Draw(table=table.id)
        turning.tell_a_sight(step, now.facts, party.now(before) != party.now(world))
    scene = turning.scene_to_begin(step, now)
    return BeginScene(scene=scene.id) if scene else None


def tally(world: World) -> Tally:
    rode = (person for person in world.all(Person) if person.seat or person.provisioned)
    clues = {clue.id: bool(clue.found) for secret in world.all(Secret) for clue in secret.clues}
    return Tally(party.today(world), sum(person.life == "dead" for person in rode), clues)
