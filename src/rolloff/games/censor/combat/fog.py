"""What the map gives up as a battle moves across it."""

from collections.abc import Iterable

from rolloff.games.censor.battle.field import STANDING, Field
from rolloff.games.censor.combat.entities import PARTY, Battlefield
from rolloff.grid import ground, terrain


def opened_up(field: Battlefield, b: Field, loosed: Iterable[int]) -> Battlefield:
    """Doors that were passed stand open, and fog lifts when it is reached or shot from."""
    shut = terrain.still_shut(b, field.terrain)
    opened = tuple(door for door in field.doors if door not in shut)
    fog = {ground.cell_at(b, *at) for at in field.fog}
    reached = [f.at for f in b.fighters if fog and f.side == PARTY and f.state == STANDING]
    reached += [b.fighters[who].at for who in loosed if b.fighters[who].at in fog]
    fog.difference_update(reached)
    while reached:
        cell = reached.pop()
        for direction, offset in enumerate(b.offset):
            onward = b.touches[cell] >> direction & 1 or b.solid[cell + offset]
            if cell + offset in fog and onward:
                fog.remove(cell + offset)
                reached += [] if b.solid[cell + offset] else [cell + offset]
    if not opened and len(fog) == len(field.fog):
        return field
    return field.but(
        doors=shut,
        open_doors=field.open_doors + opened,
        fog=tuple(terrain.square_of(b, cell) for cell in sorted(fog)),
    )
