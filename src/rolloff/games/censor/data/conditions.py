"""The conditions that the rules name."""

from rolloff.games.censor.entities.people import Condition

PSYCHOSIS = Condition(name="Psychosis", effect="helpless")
CONDITIONS = (
    Condition(name="Jinx", modifier="-1"),
    Condition(name="Hex", modifier="-d4"),
    Condition(name="Crawling skin", modifier="-d4", until_dawn=True),
    Condition(name="Curse"),
    Condition(name="Severely wounded"),
    Condition(name="Sick"),
    Condition(name="Burdened"),
    Condition(name="Asleep", effect="helpless"),
    PSYCHOSIS,
    Condition(name="Lingering", effect="no_skills"),
)
