"""Censors on offer to a player who would rather start at once. They are ours."""

from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.skills import ORDINARY, Die, Skill


def _censor(
    name: str, role: str, best: str, good: str, description: str, seer: bool = False
) -> Person:
    skills = dict.fromkeys(ORDINARY, Die.D6) | {Skill.PROPHECY: Die.D4 if seer else Die.NONE}
    skills |= {Skill(each): Die.D10 for each in best.split()}
    skills |= {Skill(each): Die.D8 for each in good.split()}
    return Person(
        id=f"censor-{name.split()[-1].lower()}",
        name=name,
        role=role,
        description=description,
        skills=skills,
        armor="1/4",
        censor=True,
        met=True,
    )


READY_MADE = (
    _censor(
        "Sister Ansel",
        "Poet and lawgiver",
        "poetry flute",
        "acuity impersonation horsemanship",
        "She once ended a siege with eleven lines of verse, and thinks that nine would have done.",
    ),
    _censor(
        "Brother Korro",
        "Swordsman",
        "prowess horsemanship",
        "archery acuity gambling",
        "A pirate’s ransom that nobody came to pay. He sleeps across the doorway, out of habit.",
    ),
    _censor(
        "Sister Teshi",
        "Tracker and archer",
        "acuity archery",
        "horsemanship prowess flute",
        "She counts the cups on a table before she greets the people at it.",
    ),
    _censor(
        "Brother Umber",
        "Alchemist",
        "alchemy fetches_and_fetishes",
        "acuity poetry archery",
        "He has no eyebrows and no sense of smell, and calls both a fair price.",
    ),
    _censor(
        "Sister Vey",
        "Listener at doors",
        "impersonation gambling",
        "acuity prowess poetry",
        "Three towns remember her fondly, each under a different name.",
    ),
    _censor(
        "Brother Ilm",
        "Seer",
        "fetches_and_fetishes flute",
        "poetry acuity alchemy",
        "He looked beyond the world once, briefly, and has been polite to everything since.",
        seer=True,
    ),
)
