"""The numbers that govern a retinue over time."""

RESOLVE_START, RESOLVE_LEAST, RESOLVE_MOST = 4, -12, 12
ALLIES_STAY = 7  # Days, without a Writ.
LONG_ABSENCE = 14  # Days.
REPEAT_DRAFT = -1  # Sentiment.
DRAFT_AFTER_DECIMATION = -2  # Sentiment.


def upkeep(followers: int, day: int) -> int:
    """Resolve lost each seventh day: one for every full ten followers above 25."""
    return max(0, followers - 25) // 10 if day % 7 == 0 else 0


def is_decimated(lost: int, left: int) -> bool:
    return lost > 0 and lost * 3 >= lost + left


def flees(releases: int, mutiny: bool) -> bool:
    """The ill-used slip away: at a second release, or at any release during a mutiny."""
    return releases >= 2 or mutiny


def is_mutiny(resolve: int) -> bool:
    return resolve < 0
