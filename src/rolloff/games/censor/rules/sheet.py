"""The dice that a person really picks up."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rolloff.dice import notation
from rolloff.dice.notation import Formula
from rolloff.games.censor.battle import frenzy
from rolloff.games.censor.data.conditions import BLINDED, CAPTIVE, FRENZY, SHELLED
from rolloff.games.censor.entities.people import Armor, ConditionalDie, Person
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
    armor: Armor | None
    calm: Die | None  # In Battle Psychosis, their Prowess without it.

    def die(self, skill: Skill, situation: str = "", look: Look = "credible") -> Die:
        special = (c.die for c in self.conditional if (c.skill, c.when) == (skill, situation))
        die = next(special, self.dice[skill])
        return lowest(die, IMPERSONATION_CAPS[look]) if skill is Skill.IMPERSONATION else die

    def formula(
        self, skill: Skill, situation: str = "", look: Look = "credible", bonus: int = 0
    ) -> Formula:
        fury = frenzy.bonus(self.calm.sides) if self.calm and skill is Skill.PROWESS else 0
        return self.with_die(self.die(skill, situation, look), bonus + fury)

    def with_die(self, die: Die, bonus: int = 0) -> Formula:
        """The skill's die comes first, so that its face is the natural one. A 0 stays 0."""
        if die is Die.NONE:
            return Formula()
        return _formula(die.sides, self.modifier, bonus)


@lru_cache(maxsize=1024)
def _formula(sides: int, modifier: str, bonus: int) -> Formula:
    return notation.die(sides) + notation.parse(modifier) + Formula(bonus=bonus)


def stepped(die: Die, steps: int) -> Die:
    """Conditions keep a die between d4 and d12, and leave a 0 alone."""
    for _ in range(abs(steps) if die is not Die.NONE else 0):
        die = die.up(Die.D12) if steps > 0 else max(die.down(), Die.D4, key=lambda d: d.sides)
    return die


@lru_cache(maxsize=4096)
def sheet_of(person: Person, alacrity: Skill | None, watched: bool = True) -> Sheet:
    """`alacrity` is the skill that stands for it, or None if it is a d4 of its own."""
    playing_down = person.cover if person.in_party and watched else None
    dice, conditions = dict(playing_down or person.skills), person.conditions
    for skill in {skill for condition in conditions for skill in condition.steps} & dice.keys():
        dice[skill] = stepped(dice[skill], sum(each.steps.get(skill, 0) for each in conditions))
    if person.is_under(BLINDED):
        dice[Skill.ARCHERY] = Die.NONE
    conditional = () if playing_down else person.conditional
    if any(condition.effect == "no_skills" for condition in conditions):
        dice, conditional = dict.fromkeys(dice, Die.NONE), ()
    own = Die.D4 if any(die is not Die.NONE for die in dice.values()) else Die.NONE
    dice[Skill.HORSE_ARCHERY] = lowest(dice[Skill.ARCHERY], dice[Skill.HORSEMANSHIP])
    dice[Skill.ALACRITY] = dice[alacrity] if alacrity else own
    calm = dice[Skill.PROWESS] if person.is_under(FRENZY) else None
    if calm:
        dice[Skill.PROWESS] = Die(str(frenzy.die(calm.sides)))
    modifier = sum((notation.parse(each.modifier) for each in conditions), Formula())
    helpless = next((each.name for each in conditions if each.effect == "helpless"), "")
    if person.in_party and person.is_under(CAPTIVE):
        helpless = helpless or CAPTIVE.name
    armor = person.armor
    if person.is_under(SHELLED):
        armor = "1/2" if armor else "1/4"
    return Sheet(dice, conditional, str(modifier), helpless, armor, calm)
