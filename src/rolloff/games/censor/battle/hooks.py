"""The three things that differ between live play and the forecast, which replaces them."""

from rolloff.games.censor.battle.field import Field

# Why a die is rolled.
(
    FOR_INITIATIVE,
    FOR_SURPRISE,
    TO_SHOOT,
    TO_DODGE,
    TO_THROW,
    TO_FIGHT,
    TO_DISENGAGE,
    TO_TURN,
    TO_RESIST,
    FOR_ARMOR,
    FOR_MORALE,
    FOR_ALCHEMY,
    FOR_CHANCE,
) = range(13)

# What happens to someone.
(
    SEIZES_INITIATIVE,
    SURPRISES,
    IS_NOTICED,
    SHOOTS,
    HITS_A_FRIEND,
    THROWS,
    MISFIRES,
    IS_CUT_DOWN,
    IS_THROWN_DOWN,
    IS_CAPTURED,
    ARMOR_HOLDS,
    SILK_HOLDS,
    FIGHTS,
    MOVES,
    CHARGES,
    BREAKS_AWAY,
    IS_HELD,
    IS_UNHORSED,
    DISMOUNTS,
    HEALS,
    RUNS,
    SURRENDERS,
    ESCAPES,
    HANGS_BACK,
    TURNS,
    IS_REVEALED,
    WAVERS,
    FRENZIES,
    BURSTS,
    DISRUPTS,
    SPRINGS,  # The other is a trap.
    IS_TOUCHED,  # By a trap.
    IS_HELD_FAST,
    IS_STALLED,
    FALLS_ASLEEP,
    IS_POISONED,
    IS_BLINDED,
    IS_SCALDED,
    IS_INFESTED,
    IS_PETRIFIED,
    IS_HIT_BY_A_STRAY,
) = range(41)


def face(b: Field, who: int, sides: int, why: int) -> int:
    """One die. `who` is NOBODY for a difficulty, or for chance."""
    assert b.witness
    return b.witness.face(who, sides, why)


def tell(b: Field, what: int, who: int, other: int) -> None:
    assert b.witness
    b.witness.hear(what, who, other)


def rerolls(b: Field, who: int, advised: bool) -> bool:
    """Whether a rider uses the charge's reroll."""
    assert b.witness
    return b.witness.rerolls(who, advised)
