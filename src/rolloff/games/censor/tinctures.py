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

    @property
    def words(self) -> str:
        return _WORDS[self]


_WORDS = {
    Tincture.HEALING: "Saves the dying. It costs Prowess unless Alchemy beats a d4.",
    Tincture.POISONING: "Prowess against d12 or die, or against d6 from a blade.",
    Tincture.HYPERVIGILANCE: "+1 to notice a surprise attack. It can restart a heart, or stop one.",
    Tincture.ARDOR: "Poetry a step up and Acuity a step down, for a day.",
    Tincture.SUPPRESSING: "A watch of deathlike sleep. Each further dose risks the heart.",
    Tincture.BODILY_STASIS: "Nothing worsens for a week. On the dying it is worse than death.",
    Tincture.EUPHORIA: "Flute a step up and Acuity a step down, for a day.",
    Tincture.TRANSFIGURATION: "A new face for a day, or a d8 attack on an outsider’s flesh.",
    Tincture.DISSOLVING: "A d4 attack that defaces, and blinds on a tie.",
    Tincture.EXPLOSIVE: "A d8 attack on d4 people. It misfires if a d4 beats the user’s Alchemy.",
    Tincture.ARSONIZING: "A d6 attack, and the ground burns.",
    Tincture.REVEALING: "Outlines hidden foes and fetishes, for a day.",
    Tincture.ENTHEOGEN: "Wakes Prophecy at d4.",
    Tincture.SOLIDIFYING: "A shell worth a quarter more armor, for a day.",
    Tincture.BARRENNESS: "Nothing can take root in the body, for a day.",
    Tincture.INTERROGATION: "The truth, on a win of Alchemy against Acuity.",
    Tincture.SCARAB_SAND: "Clears sickness and festering wounds.",
    Tincture.BATTLE_PSYCHOSIS: "Two steps of Prowess, and then Prowess against d20 to survive.",
    Tincture.PSYCHOSTABILIZATION: "Ends fear and paranoia, and steadies a gambler or a waverer.",
    Tincture.LIFE_CONTAINING: "No spirit can touch the taker, for a day.",
    Tincture.ANTIDOTE: "Saves someone poisoned by a blade.",
    Tincture.COIN: "Brings back the newly dead two times in three, if the body is whole.",
    Tincture.BOLUS: "Hypervigilance and Revealing. A battle brings Battle Psychosis, often fatal.",
}
_LABELS = {
    Tincture.LIFE_CONTAINING: "Life-Containing",
    Tincture.COIN: "Coin of the Junction",
    Tincture.BOLUS: "Guardian Bolus",
}
TABLE = tuple(Tincture)[:20]  # By the face of a d20, less one.
BREWED = (*TABLE, Tincture.ANTIDOTE)
FOR_ONESELF = {
    *(Tincture.HYPERVIGILANCE, Tincture.REVEALING, Tincture.ENTHEOGEN, Tincture.SOLIDIFYING),
    *(Tincture.PSYCHOSTABILIZATION, Tincture.LIFE_CONTAINING, Tincture.BOLUS),
}
THROWN = (Tincture.EXPLOSIVE, Tincture.DISSOLVING, Tincture.ARSONIZING)  # In the order they act.
HARMFUL = {*THROWN, Tincture.POISONING, Tincture.SUPPRESSING, Tincture.INTERROGATION}


def is_heightened(tinctures: Sequence[Tincture]) -> bool:
    return len(set(tinctures)) < len(tinctures)


def dose_name(tinctures: Sequence[Tincture]) -> str:
    labels = " and ".join(dict.fromkeys(each.label for each in tinctures))
    return f"Heightened {labels} dose" if is_heightened(tinctures) else f"{labels} dose"
