"""Who in the party needs a dose, which dose, and who would give it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rolloff.games.censor.data import conditions
from rolloff.games.censor.entities.people import Condition
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.tinctures import Tincture, is_heightened
from rolloff.games.censor.views import hazards
from rolloff.games.censor.views.errands import anyone
from rolloff.games.censor.views.people import ItemView, PersonView
from rolloff.games.censor.views.whole import View


@dataclass(frozen=True)
class Remedy:
    patient: PersonView
    ill: str
    dose: ItemView | None
    healer: PersonView | None

    @property
    def odds(self) -> str:
        rolled = (
            self.dose and Tincture.HEALING in self.dose.holds and not is_heightened(self.dose.holds)
        )
        sheet = self.healer and self.healer.sheet
        if rolled and sheet and self.ill != conditions.SICK.name:
            return hazards.of_a_cure(sheet.formula(Skill.ALCHEMY))
        return ""

    @property
    def args(self) -> dict[str, Any]:
        dose, healer = self.dose and self.dose.id, self.healer and self.healer.id
        return {"item": dose, "who": healer, "on": [self.patient.id]}


def remedies(view: View, urgent: bool) -> Iterator[Remedy]:
    """The plainest dose for each of the party who needs one, or only for those who will die.

    Censors come first, and then this seat's own followers.
    """
    ailing = [
        (patient, condition.name)
        for patient in view.party
        if patient.conditions and (condition := _curable(patient, urgent))
    ]
    if not ailing:
        return
    doses = sorted(view.doses, key=lambda dose: (len(dose.holds), dose.spoils))
    best = next(anyone(view, Skill.ALCHEMY, None), None)
    healer = best.person if best and not view.workshop.busy else None
    plainest = {
        ill: next((dose for dose in doses if _cures(ill).intersection(dose.holds)), None)
        for ill in {ill for _, ill in ailing}
    }
    for patient, ill in sorted(ailing, key=lambda each: (not each[0].censor, not each[0].mine)):
        yield Remedy(patient, ill, plainest[ill], healer if plainest[ill] else None)


@lru_cache(maxsize=256)
def _cures(ill: str) -> set[Tincture]:
    return {dose for dose, ills in conditions.CURES.items() if any(i.name == ill for i in ills)}


def _curable(patient: PersonView, urgent: bool) -> Condition | None:
    ills = (ill for ill in patient.conditions if _cures(ill.name))
    return next((ill for ill in ills if ill.fatal or not urgent), None)
