import shutil

import pytest

from rolloff.dice import sources
from rolloff.games.censor.entities.people import Person
from rolloff.story.entities import Counter, Flag


@pytest.fixture
def blank(originals, tmp_path):
    return shutil.copy(originals / "censor-blank", tmp_path / "blank.rolloff")


@pytest.fixture
def table_rolls(monkeypatch):
    """Fix the next faces of the dice that no seat is asked for. All must be used."""
    faces, throw = [], sources.throw

    def loaded(source, sides):
        return tuple(faces.pop(0) if faces else throw(source, [n])[0] for n in sides)

    monkeypatch.setattr(sources, "throw", loaded)
    yield lambda *more: faces.extend(more)
    assert not faces


class Truth:
    """The world as it is, behind every screen."""

    def __init__(self, session):
        self.session = session

    @property
    def world(self):
        return self.session.table.play.world

    def person(self, id):
        return self.world.get(Person, id)

    @property
    def people(self):
        return self.world.all(Person)

    @property
    def dead(self):
        return {person.id for person in self.people if person.life == "dead"}

    @property
    def flags(self):
        return {flag.id for flag in self.world.all(Flag) if flag.value}

    def counter(self, id):
        return self.world.get(Counter, id).value

    @property
    def due(self):
        return {event["id"] for event in self.session.gm.game["plot"]["due"]}


@pytest.fixture
def truth(session):
    return Truth(session)


@pytest.fixture
def draft(gm, ana):
    """Give Sister Ansel so many more townsfolk, and return all her followers' ids."""

    def more(count):
        gm.act("draft_townsfolk", censor="censor-ansel", count=count, row=3)
        return [person["id"] for person in ana.followers if person["mine"]]

    return more
