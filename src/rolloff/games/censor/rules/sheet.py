"""The dice that a person really picks up."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rolloff.dice import notation
from rolloff.dice.notation import Formula
from rolloff.games.censor.entities.people import ConditionalDie, Person
from rolloff.games.censor.skills import Die, Skill, lowest

Look = Literal["credible", "lacking", "contradictory"]
IMPERSONATION_CAPS: dict[Look, Die] = {
    "credible": Die.D20,
    "lacking": Die.D8,
    "contradictory": Die.D6,
}


@dataclass(frozen=True)
class Sheet:
    dice: dict[Skill, Die]
    conditional: tuple[ConditionalDie, ...]
    modifier: str
    helpless: str  # The condition that stops them from trying anything.

    def die(self, skill: Skill, situation: str = "", look: Look = "credible") -> Die:
        special = (c.die for c in self.conditional if (c.skill, c.when) == (skill, situation))
        die = next(special, self.dice[skill])
        return lowest(die, IMPERSONATION_CAPS[look]) if skill is Skill.IMPERSONATION else die

    def formula(self, die: Die, bonus: int = 0) -> Formula:
        """The skill's die comes first, so that its face is the natural one. A 0 stays 0."""
        if die is Die.NONE:
            return Formula()
        return notation.die(die.sides) + notation.parse(self.modifier) + Formula(bonus=bonus)


@lru_cache(maxsize=4096)
def sheet_of(person: Person, alacrity: Skill | None, watched: bool = True) -> Sheet:
    """`alacrity` is the skill that stands for it, or None if it is a d4 of its own."""
    playing_down = person.cover if person.in_party and watched else None
    dice = dict(playing_down or person.skills)
    dice[Skill.HORSE_ARCHERY] = lowest(dice[Skill.ARCHERY], dice[Skill.HORSEMANSHIP])
    dice[Skill.ALACRITY] = dice[alacrity] if alacrity else Die.D4
    conditional = () if playing_down else person.conditional
    if any(condition.effect == "no_skills" for condition in person.conditions):
        dice, conditional = dict.fromkeys(dice, Die.NONE), ()
    modifier = sum((notation.parse(each.modifier) for each in person.conditions), Formula())
    helpless = next((each.name for each in person.conditions if each.effect == "helpless"), "")
    return Sheet(dice, conditional, str(modifier), helpless)
