"""What a dose can hold: the twenty alchemical effects, and three preparations beside them."""

from collections.abc import Sequence
from enum import StrEnum


class Tincture(StrEnum):
    HEALING = "healing"
    POISONING = "poisoning"
    HYPERVIGILANCE = "hypervigilance"
    ARDOR = "ardor"
    SUPPRESSING = "suppressing"
    BODILY_STASIS = "bodily-stasis"
    EUPHORIA = "euphoria"
    TRANSFIGURATION = "transfiguration"
    DISSOLVING = "dissolving"
    EXPLOSIVE = "explosive"
    ARSONIZING = "arsonizing"
    REVEALING = "revealing"
    ENTHEOGEN = "entheogen"
    SOLIDIFYING = "solidifying"
    BARRENNESS = "barrenness"
    INTERROGATION = "interrogation"
    SCARAB_SAND = "scarab-sand"
    BATTLE_PSYCHOSIS = "battle-psychosis"
    PSYCHOSTABILIZATION = "psychostabilization"
    LIFE_CONTAINING = "life-containing"

    ANTIDOTE = "antidote"
    COIN = "coin"
    BOLUS = "bolus"

    @property
    def label(self) -> str:
        return _LABELS.get(self) or self.value.replace("-", " ").title()


_LABELS = {
    Tincture.LIFE_CONTAINING: "Life-Containing",
    Tincture.COIN: "Coin of the Junction",
    Tincture.BOLUS: "Guardian Bolus",
}
TABLE = tuple(Tincture)[:20]  # By the face of a d20, less one.
BREWED = (*TABLE, Tincture.ANTIDOTE)
THROWN = (Tincture.EXPLOSIVE, Tincture.DISSOLVING, Tincture.ARSONIZING)  # In the order they act.


def is_heightened(tinctures: Sequence[Tincture]) -> bool:
    return len(set(tinctures)) < len(tinctures)


def dose_name(tinctures: Sequence[Tincture]) -> str:
    labels = " and ".join(dict.fromkeys(each.label for each in tinctures))
    return f"Heightened {labels} dose" if is_heightened(tinctures) else f"{labels} dose"
