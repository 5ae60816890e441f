"""Playing one position many times over. Like the rules, this runs compiled."""

from collections.abc import MutableSequence

from rolloff.games.censor.battle import rounds
from rolloff.games.censor.battle.field import LAST_ROUND, OVER, Field
from rolloff.grid.ground import NOBODY

WINNER, ROUNDS, FIRST_STATE = range(3)  # The columns of a row of results.


def note(b: Field, row: MutableSequence[int]) -> None:
    row[WINNER] = rounds.winner(b) if b.phase == OVER else NOBODY
    row[ROUNDS] = min(b.round, LAST_ROUND)
    for id in range(b.count):
        row[FIRST_STATE + id] = b.fighters[id].state


def reset(b: Field, start: Field, seed: int) -> None:
    b.seed = seed
    for cell in range(b.size):
        b.who[cell], b.ring[cell] = start.who[cell], start.ring[cell]
        b.company[cell] = start.company[cell]
    for strip in range(b.strips):
        b.occupied[strip] = start.occupied[strip]
    for cell in range(b.size if b.last_fire else 0):
        b.burns_until[cell] = start.burns_until[cell]
    for cell in range(b.size if b.thin_walls else 0):  # Doors may have been opened.
        b.north[cell], b.west[cell] = start.north[cell], start.west[cell]
        b.touches[cell] = start.touches[cell]
    for each in range(3 * b.size if b.thin_walls else 0):
        b.ways[each] = start.ways[each]
    for each in range(3 * 8 * b.strips if b.thin_walls else 0):
        b.strip_ways[each] = start.strip_ways[each]
    for id in range(b.count):
        b.fighters[id], b.team[id] = start.fighters[id], start.team[id]
    for id in range(b.trap_count):
        b.traps[id] = start.traps[id]
    for side in range(2):
        b.mustered[side], b.shaken[side] = start.mustered[side], start.shaken[side]
    b.round, b.phase, b.first = start.round, start.phase, start.first
    b.bloodless, b.still, b.last_fire = start.bloodless, start.still, start.last_fire
