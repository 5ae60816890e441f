"""What sets a fighter apart, and what has been done to them. Each is one bit."""

from typing import Literal

Knack = Literal[
    "entity",
    "parasite",
    "lodged",  # In the host, which a stray arrow may kill.
    "host",
    "erupts",
    "venom",
    "petrifies",
    "rides_anywhere",
    "shoots_on_foot",
    "spirit_ward",
    "vessel",  # No spirit touches them.
    "vigilant",
    "drugged",  # Takes Battle Psychosis as they turn traitor.
    "disruptor",
    "sudden",  # Cannot be Cut Down in their next Fight.
]
(
    ENTITY,
    PARASITE,
    LODGED,
    HOST,
    ERUPTS,
    VENOM,
    PETRIFIES,
    RIDES_ANYWHERE,
    SHOOTS_ON_FOOT,
    SPIRIT_WARD,
    VESSEL,
    VIGILANT,
    DRUGGED,
    DISRUPTOR,
    SUDDEN,
) = (1 << place for place in range(15))

Ailment = Literal[
    "asleep",
    "blinded",
    "defaced",
    "festering",
    "infested",
    "poisoned",
    "petrified",
    "ruined",  # Past the help of a Coin.
    "jinxed",
    "hexed",
    "cursed",
    "frightened",
]
(
    ASLEEP,
    BLINDED,
    DEFACED,
    FESTERING,
    INFESTED,
    POISONED,
    PETRIFIED,
    RUINED,
    JINXED,
    HEXED,
    CURSED,
    FRIGHTENED,
) = (1 << place for place in range(12))

# What a thrown flask does. A fighter's flasks are packed four bits to each, the next one lowest.
FLASKS = {"explosive": 1, "acid": 2, "fire-pot": 4, "heightened": 8}
EXPLODES, DISSOLVES, BURNS, HEIGHTENED = FLASKS.values()
MOST_FLASKS = 15
