"""The forecast's dice: a multiply-with-carry generator, whose state never passes 63 bits."""

from rolloff.games.censor.battle.field import Field

MULTIPLIER = 2083801278  # Times 2**32, less 1, it is a safe prime, so the period is about 2**62.
LOW = 0xFFFFFFFF


def draw(b: Field, sides: int) -> int:
    b.seed = MULTIPLIER * (b.seed & LOW) + (b.seed >> 32)
    return ((b.seed & LOW) * sides >> 32) + 1
