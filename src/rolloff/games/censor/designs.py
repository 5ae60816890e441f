"""The six fetishes and their tiers: what makes each one, and what it does."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Literal

from rolloff.games.censor.skills import Die, Skill

EARSHOT = 60  # Feet.


class Form(StrEnum):
    NOCTURNE = "Hanging Nocturne"
    REED = "Thunder Reed"
    SECOND_SKIN = "Second Skin"
    ASPERGIL = "Vitaegen Aspergil"
    DISRUPTOR = "Substrate Disruptor"
    PROSCRIPTION = "Proscription"


class Does(IntEnum):
    """Numbered, since the battle rules keep to whole numbers."""

    DISTRACTS = 0
    FRIGHTENS = 1
    STUNS = 2
    TOPPLES = 3
    ATTACKS = 4
    HAUNTS = 5  # Attacks again and again, for as long as anyone is in earshot.
    WARNS = 6
    SCRAMBLES = 7
    HOLDS = 8
    JINXES = 9
    HEXES = 10
    CURSES = 11
    STOPS_A_HEART = 12


@dataclass(frozen=True)
class Design:
    form: Form
    tier: str
    against: Die  # Of the last roll in its making.
    does: Does
    words: str
    feet: int = 0  # With none, it touches only whoever set it off.
    attack: Die = Die.NONE

    @property
    def title(self) -> str:
        return f"{self.form} ({self.tier})" if self.tier else self.form

    @property
    def rolls(self) -> tuple[tuple[Skill, Die], ...]:
        """A reed is prepared and then played, and a Proscription affixed and then worded."""
        art = {Form.REED: Skill.FLUTE, Form.PROSCRIPTION: Skill.POETRY}.get(self.form)
        if art is None:
            return ((Skill.FETCHES_AND_FETISHES, self.against),)
        return (Skill.FETCHES_AND_FETISHES, Die.D4), (art, self.against)

    @property
    def backlash(self) -> str:
        return _BACKLASH[self.form]

    @property
    def lasts(self) -> int:
        """Days, or 0 for as long as it is left alone."""
        return 3 if self.form in (Form.SECOND_SKIN, Form.ASPERGIL) else 0

    @property
    def is_portable(self) -> bool:
        return self.form in (Form.REED, Form.DISRUPTOR)

    @property
    def is_used_up(self) -> bool:
        """By going off. Chimes, skins and braziers work again."""
        return self.form in (Form.REED, Form.PROSCRIPTION, Form.DISRUPTOR)


_BACKLASH = {
    Form.NOCTURNE: "A loss brings the spirit down on its maker.",
    Form.REED: "Losing the first roll bars reeds until dawn. Losing the Flute sets it off.",
    Form.SECOND_SKIN: "A loss is −d4 to every roll until dawn.",
    Form.ASPERGIL: "A loss wastes the herbs, which take a watch to replace.",
    Form.DISRUPTOR: "A loss costs only the time.",
    Form.PROSCRIPTION: "Losing the first roll bars writing until sunset. "
    "Losing the Poetry lays it on its maker.",
}


def _nocturne(tier: str, against: Die, does: Does, words: str, attack: Die = Die.NONE) -> Design:
    feet = EARSHOT if does is not Does.TOPPLES else 0
    return Design(Form.NOCTURNE, tier, against, does, words, feet, attack)


def _reed(tier: str, against: Die, feet: int, attack: Die) -> Design:
    words = f"A {attack} attack on everyone within {feet} feet."
    return Design(Form.REED, tier, against, Does.ATTACKS, words, feet, attack)


def _paper(tier: str, against: Die, does: Does, words: str) -> Design:
    return Design(Form.PROSCRIPTION, tier, against, does, words)


DesignName = Literal[
    "whisperer",
    "poltergeist",
    "specter",
    "banshee",
    "distracting-reed",
    "stunning-reed",
    "rupturing-reed",
    "liquefying-reed",
    "disintegrating-reed",
    "second-skin",
    "aspergil",
    "disruptor",
    "jinx",
    "hex",
    "curse",
    "malediction",
]
DESIGNS: dict[DesignName, Design] = {
    "whisperer": _nocturne("Whisperer", Die.D4, Does.FRIGHTENS, "Frightens those in earshot."),
    "poltergeist": _nocturne(
        "Poltergeist", Die.D6, Does.TOPPLES, "A d4 attack that knocks a passerby down.", Die.D4
    ),
    "specter": _nocturne(
        "Specter", Die.D8, Does.HAUNTS, "Follows those in earshot with d8 attacks.", Die.D8
    ),
    "banshee": _nocturne(
        "Banshee", Die.D10, Does.ATTACKS, "A d8 attack on everyone in earshot.", Die.D8
    ),
    "distracting-reed": Design(
        Form.REED, "Distraction", Die.D4, Does.DISTRACTS, "A clap that turns heads.", 30
    ),
    "stunning-reed": Design(
        Form.REED, "Stunning", Die.D6, Does.STUNS, "Stuns everyone within 10 feet.", 10
    ),
    "rupturing-reed": _reed("Rupturing", Die.D8, 5, Die.D6),
    "liquefying-reed": _reed("Liquefying", Die.D10, 10, Die.D8),
    "disintegrating-reed": _reed("Disintegrating", Die.D12, 15, Die.D10),
    "second-skin": Design(
        Form.SECOND_SKIN, "", Die.D6, Does.WARNS, "Warns its maker of anyone within 15 feet.", 15
    ),
    "aspergil": Design(
        Form.ASPERGIL, "", Die.D6, Does.SCRAMBLES, "Any dose used near it acts at random.", 30
    ),
    "disruptor": Design(
        Form.DISRUPTOR, "", Die.D6, Does.HOLDS, "Holds entities still while it plays.", EARSHOT
    ),
    "jinx": _paper("Jinx", Die.D4, Does.JINXES, "−1 to every roll."),
    "hex": _paper("Hex", Die.D6, Does.HEXES, "−d4 to every roll."),
    "curse": _paper("Curse", Die.D8, Does.CURSES, "The GM picks the victim’s results on tables."),
    "malediction": _paper(
        "Malediction", Die.D10, Does.STOPS_A_HEART, "Death, unless someone wins Alchemy against d8."
    ),
}
