"""Playing a phase, and then every phase after it that needs nobody's orders."""

from rolloff.engine.step import Step
from rolloff.engine.words import counted
from rolloff.games.censor.battle import harm, morale, rounds, shooting
from rolloff.games.censor.battle.field import (
    FIRST_VOLLEY,
    LAST_ROUND,
    MELEE,
    MOVEMENT,
    OPENING,
    OVER,
    RETURN_FIRE,
    STANDING,
    Field,
)
from rolloff.games.censor.combat import deployment, dispatches
from rolloff.games.censor.combat.bout import Bout, News
from rolloff.games.censor.combat.entities import PARTY, Battle, Battlefield
from rolloff.games.censor.combat.knowledge import NAMES
from rolloff.grid import ground, sight
from rolloff.grid.ground import NOBODY

PHASES_IN_FULL = 8  # A longer run is told in one line.


def title(b: Field) -> str:
    """Such as "Round 3 A: the enemy moves"."""
    if b.phase in (OPENING, OVER):
        return "Battle is joined" if b.phase == OPENING else "The battle is over"
    side = NAMES[rounds.acting(b)].lower()
    doing = {
        FIRST_VOLLEY: f"{side} shoots",
        RETURN_FIRE: f"{side} returns fire",
        MOVEMENT: f"{side} moves",
    }
    round = f"Round {b.round} {'A' if b.round % 2 else 'B'}" if b.round else "Surprise"
    return f"{round}: {doing.get(b.phase, 'melee')}"


def _is_empty(b: Field) -> bool:
    """Judged by what players can see, so that a pause never gives a hidden archer away."""
    seen = [f for f in b.fighters if not f.hidden]
    if b.phase == MELEE:
        return not any(f.state == STANDING and harm.foes_beside(b, f) for f in seen)
    if b.phase not in (FIRST_VOLLEY, RETURN_FIRE):
        return False
    archers = [f for f in seen if f.side == rounds.acting(b) and shooting.can_shoot(b, f)]
    foes = [f for f in seen if f.side != rounds.acting(b) and f.state == STANDING]
    unseen = [f for f in b.fighters if f.hidden and b.who[f.at] == f.id]
    for f in unseen:  # Nor may a hidden figure give itself away by blocking a shot.
        ground.occupy(b, f.at, NOBODY)
    clear = any(sight.sees(b, f.at, foe.at) for f in archers for foe in foes)
    for f in unseen:
        ground.occupy(b, f.at, f.id)
    return not clear


def play_on(step: Step, first_by_hand: bool, move_the_rest: bool = True) -> None:
    deployment.look_about(step)
    battle = step.world.one(Battle)
    last = battle.progress.round + LAST_ROUND
    unattended = min(battle.automatic) > battle.progress.round
    to_the_end = min(battle.automatic) >= last
    if to_the_end and step.solo and not step.world.one(Battlefield).fog:
        _fight_it_out(step, last)
        return
    told: list[tuple[str, list[News], Bout]] = []
    while True:
        bout = Bout(step, asks=not unattended)
        b, by_hand = bout.field, first_by_hand and not told
        automatic = battle.automatic[rounds.acting(b)] >= b.round and b.phase != OPENING
        if b.phase == OVER or b.round > last or not (by_hand or automatic or _is_empty(b)):
            break
        heading = title(b)
        rounds.play_phase(b, move_the_rest or not by_hand)
        told.append((heading, bout.finish(adds_to_marks=0 < len(told) < PHASES_IN_FULL), bout))
    if len(told) > PHASES_IN_FULL:
        _in_brief(step, b, [each for _, phase, _ in told for each in phase])
    for number, (heading, news, played) in enumerate(told if len(told) <= PHASES_IN_FULL else []):
        if news or not number:
            dispatches.report(step, heading, news, played)
    announce_end(step, b)


def _fight_it_out(step: Step, last: int) -> None:
    """With nobody to give orders and no fog to lift, the field is laid out only once."""
    bout = Bout(step, asks=False)
    while bout.field.phase != OVER and bout.field.round <= last:
        rounds.play_phase(bout.field, True)
        bout.end_phase()
    _in_brief(step, bout.field, bout.finish())
    announce_end(step, bout.field)


def _in_brief(step: Step, b: Field, news: list[News]) -> None:
    step.world.put(step.world.one(Battle).but(marks=(), dice={}))
    lasts = f"It lasts {counted(b.round, 'round')}"
    heading = lasts if b.phase == OVER else f"The battle runs on to round {b.round}"
    dispatches.report(step, heading, news, None)


def conclude(step: Step, bout: Bout, heading: str) -> None:
    """Finish something done between phases, such as a move or a blast."""
    was_over = step.world.one(Battle).progress.phase == "over"
    dispatches.report(step, heading, bout.finish(), bout)
    if not was_over:
        announce_end(step, bout.field)


def reassess(step: Step, was_decided: bool) -> None:
    """After a correction, a battle may be over, or may not be over after all."""
    phase = step.world.one(Battle).progress.phase
    if phase == "opening":
        return
    bout = Bout(step)
    b = bout.field
    if phase == "over" and was_decided and not rounds.is_decided(b):
        b.phase = MELEE  # The round ends, and the next begins.
        bout.finish(adds_to_marks=True)
        step.tell("The battle is not over after all.", style="ruling")
    elif phase != "over":
        rounds.end_if_decided(b)
        bout.finish(adds_to_marks=True)
        announce_end(step, b)


def announce_end(step: Step, b: Field) -> None:
    if b.phase == OVER:
        winner = rounds.winner(b)
        result = "Neither side" if winner == NOBODY else NAMES[winner]
        left = morale.strength(b, PARTY)
        battle = step.world.one(Battle)
        away = sum(t.side == PARTY and t.figure.state == "escaped" for t in battle.tokens)
        count = f"{left or 'none'} of the party still stand{'s' * (left == 1)}"
        if away and not left:
            count = f"{away} of the party got away"
        step.tell(f"The battle is over. {result} holds the field, and {count}.", highlight=True)
