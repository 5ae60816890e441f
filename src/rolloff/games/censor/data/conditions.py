"""The conditions that the rules name."""

from rolloff.games.censor.entities.people import Condition

PSYCHOSIS = Condition(name="Psychosis", effect="helpless")
WOUNDED = Condition(name="Severely wounded")
LINGERING = Condition(name="Lingering", effect="no_skills")
CAPTIVE = Condition(name="Captive")
CONDITIONS = (
    Condition(name="Jinx", modifier="-1"),
    Condition(name="Hex", modifier="-d4"),
    Condition(name="Crawling skin", modifier="-d4", until_dawn=True),
    Condition(name="Curse"),
    WOUNDED,
    Condition(name="Sick"),
    Condition(name="Burdened"),
    Condition(name="Asleep", effect="helpless"),
    PSYCHOSIS,
    LINGERING,
    CAPTIVE,
)
