"""Exchanges of blows, shots, and what the winner makes of them."""

from collections.abc import Collection, Mapping, Sequence

from rolloff.engine.step import Step
from rolloff.games.smoke import sums
from rolloff.games.smoke.entities.characters import Advantage, Blow, Character
from rolloff.games.smoke.entities.fights import Victory
from rolloff.games.smoke.entities.gear import Baggage
from rolloff.games.smoke.procedures import gear, harm, rolling, turns
from rolloff.games.smoke.procedures.rolling import Rolled
from rolloff.games.smoke.rules import melee, pools, switches
from rolloff.games.smoke.rules.melee import Armed
from rolloff.games.smoke.tables.book import tables_of


def _armed(step: Step, id: str, ranged: bool = False) -> Armed:
    person, fighter = step.world.get(Character, id), turns.current(step).fighter(id)
    return melee.armed(person, fighter, tables_of(step.world), ranged)


def lock(step: Step, one: str, other: str) -> None:
    """A win counts as an opening only against those whom it was won against."""
    fight = turns.current(step)
    if other not in fight.locked_with(one):
        fight = fight.changing(one, ahead=False).changing(other, ahead=False)
        step.world.put(fight.locking(one, other))


def exchange(
    step: Step,
    ours: Sequence[str],
    theirs: Sequence[str],
    deed: str,
    defending: Collection[str] = (),
) -> None:
    """Each side's rolls are added up, and the higher sum wins by the difference.

    Those who are `defending`, or have no Stamina to fight with, spend none and deal nothing.
    """
    tables, everyone = tables_of(step.world), [*ours, *theirs]
    armed = {id: _armed(step, id) for id in everyone}
    parts = melee.modifiers(
        turns.current(step), tables, [armed[id] for id in ours], [armed[id] for id in theirs]
    )
    rolled = {
        id: rolling.roll(step, step.world.get(Character, id), armed[id].weapon.skill, parts[id])
        for id in everyone
    }
    mine, yours = (sum(rolled[id].total for id in side) for side in (ours, theirs))
    result = rolling.margin(step, deed, mine - yours)
    margin = int(result.value)
    winners, losers = (ours, theirs) if margin > 0 else (theirs, ours)
    verdict = f"{'won' if margin > 0 else 'lost'} by {abs(margin)}" if margin else "a tie"
    score = f"{rolling.score(mine, yours)}, " * (margin == mine - yours)
    rolling.tell(step, f"{deed}: {score}{verdict}.", list(rolled.values()), result)

    cost = tables.number("exchange")
    striking = [
        id for id in everyone if id not in defending and pools.can_spend(armed[id].sheet, cost)
    ]
    for id in everyone:
        _after_rolling(step, armed[id], rolled[id], won=bool(margin) and id in winners)
        harm.tire(step, id, cost * (id in striking))
    if margin and (strikers := [id for id in winners if id in striking]):
        best = max(strikers, key=lambda id: rolled[id].total)
        damage = _damage(step, abs(margin), rolled[best]) if len(everyone) == 2 else abs(margin)
        _win(step, armed[best], rolled[best], damage, losers)


def _damage(step: Step, margin: int, winner: Rolled) -> int:
    return sums.damage(margin, winner.natural, switches.chosen(step.world, switches.DAMAGE))


def _after_rolling(step: Step, one: Armed, rolled: Rolled, won: bool) -> None:
    """A foe has no turn of its own, so each exchange counts as one."""
    id, fight = one.fighter.id, turns.current(step)
    kept = fight.fighter(id).silver and one.fighter.side == "party"
    prone = one.fighter.prone and not won
    step.world.put(fight.changing(id, ahead=won, silver=kept, prone=prone))
    _note_silver(step, one, rolled)
    harm.note_use(step, id, one.item)


def _note_silver(step: Step, one: Armed, rolled: Rolled) -> None:
    if rolled.natural == 12:
        step.world.put(turns.current(step).changing(one.fighter.id, silver=True))
        if one.sheet.hero:
            step.tell(f"A natural 12: {one.sheet.name} has a Silver Opportunity.")


def _win(step: Step, winner: Armed, rolled: Rolled, damage: int, over: Sequence[str]) -> None:
    """The winner is asked only if there is something to decide."""
    person, tables = step.world.get(Character, winner.fighter.id), tables_of(step.world)
    chooses = person.hero or person.tactics == "ask"
    able = chooses and pools.can_spend(person, tables.number("technique"))
    victory = Victory(
        winner=person.id,
        margin=damage,
        damage=winner.weapon.damage,
        over=tuple(over),
        techniques=melee.techniques(winner.weapon, rolled.natural) if able else (),
    )
    if victory.techniques or len(over) > 1:
        step.world.put(turns.current(step).but(victory=victory))
    else:
        deal(step, victory, {over[0]: damage})


def deal(step: Step, victory: Victory, shares: Mapping[str, int]) -> None:
    source = step.world.get(Character, victory.winner).name
    for id in (each for each in victory.over if shares.get(each)):
        harm.strike(step, id, Blow(amount=shares[id], damage=victory.damage, source=source))


def technique(step: Step, winner: str, name: str, target: str) -> None:
    fight, tables = turns.current(step), tables_of(step.world)
    who, whom = turns.names(step, [winner]), turns.names(step, [target])
    if name == "disarm":
        dropped = (*fight.fighter(target).dropped, step.world.get(Character, target).weapon)
        fight, told = fight.changing(target, dropped=dropped), f"{who} disarms {whom}."
    elif name == "knockdown":
        fight, told = fight.changing(target, prone=True), f"{who} knocks {whom} down."
    elif name == "maneuver":
        fight = fight.freeing(winner).locking(winner, target)
        told = f"{who} maneuvers {whom} into fighting alone."
        harm.favor(step, winner, Advantage(label="Maneuver", bonus=tables.number("maneuvered")))
    else:
        fight = fight.freeing(winner).changing(winner, token=True)
        told = f"{who} slips free, and can act again."
    step.world.put(fight)
    step.tell(told)
    harm.tire(step, winner, tables.number("technique"))


def shoot(step: Step, who: str, whom: str) -> None:
    """A miss cannot hurt the shooter. One who is unseen rolls alone."""
    fight, tables = turns.current(step), tables_of(step.world)
    shooter, target = _armed(step, who, ranged=True), _armed(step, whom)
    person, unseen = step.world.get(Character, who), shooter.fighter.hidden
    parts = melee.shot(fight, tables, shooter, target)
    rolled = [rolling.roll(step, person, shooter.weapon.skill, parts)]
    if not unseen:
        dodger = step.world.get(Character, whom)
        rolled.append(rolling.roll(step, dodger, "dodging", melee.dodge(target, tables)))
    source = "someone unseen" if unseen else person.name
    aims = "shoots" if shooter.weapon.shoots else "throws"
    deed = f"{source[0].upper()}{source[1:]} {aims} at {target.sheet.name}"
    to_beat = tables.number("unaware") if unseen else rolled[1].total
    result = rolling.margin(step, deed, rolled[0].total - to_beat)
    margin = int(result.value)
    rolling.tell(
        step, f"{deed}, and {f'hits by {margin}' if margin > 0 else 'misses'}.", rolled, result
    )
    for one, its in zip((shooter, target), rolled, strict=False):
        _note_silver(step, one, its)
    harm.tire(step, who, tables.number("exchange"))
    harm.note_use(step, who, shooter.item)
    if person.hero:
        _loose(step, shooter)
    if margin > 0:
        amount = _damage(step, margin, rolled[0])
        harm.strike(step, whom, Blow(amount=amount, damage=shooter.weapon.damage, source=source))


def _loose(step: Step, shooter: Armed) -> None:
    """An arrow is spent. What is thrown is picked up afterward, and put with the baggage."""
    id, shoots = shooter.fighter.id, shooter.weapon.shoots
    items = step.world.get(Character, id).items
    if shoots:
        gear.part_with(step, id, next(i for i in items if i.ware == shoots and i.slot != "pack"), 1)
    elif shooter.item:
        gear.receive(step, Baggage.kind, gear.part_with(step, id, shooter.item, 1))


def settle_for_damage(step: Step) -> None:
    """A parting blow leaves the winner nothing to choose."""
    fight = turns.current(step)
    if victory := fight.victory:
        step.world.put(fight.but(victory=None))
        deal(step, victory, melee.evenly(victory.margin, victory.over))
