"""Making a Censor. The source has no steps for it, so these are house rules."""

from collections import Counter
from collections.abc import Mapping

from rolloff.games.censor.skills import ORDINARY, Die, Skill

SPREAD = Counter({Die.D10: 2, Die.D8: 3, Die.D6: 5})
USUAL_CENSORS = 3
MOST_CENSORS = 6
REPLACED_IN = 3  # Days.
KIT = ("Horse", "Bow", "Blade", "Flute")
BODYGUARD = {Skill.PROWESS: Die.D8}


def fits_the_spread(skills: Mapping[Skill, Die]) -> bool:
    return Counter(skills.get(skill) for skill in ORDINARY) == SPREAD
