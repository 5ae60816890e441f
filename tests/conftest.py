import shutil

import pytest
from hypothesis import settings

from rolloff.games import catalog
from rolloff.table.table import new_campaign
from tests.support.server import Served
from tests.support.table import Session

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    for name in catalog.built_in():
        new_campaign(folder / name, *catalog.adventure(name), seed=1)
    return folder


@pytest.fixture
def campaign(originals, tmp_path):
    """A fresh campaign of Lacquermere."""
    return shutil.copy(originals / "lacquermere", tmp_path / "evening.rolloff")


@pytest.fixture
def session(campaign):
    with Session(campaign) as session:
        yield session


@pytest.fixture
def gm(session):
    return session.gm


@pytest.fixture
def ana(session):
    """Plays Sister Ansel: Poetry and Flute d10; Acuity, Impersonation and Horsemanship d8."""
    return session.seat("Ana", "censor-ansel")


@pytest.fixture
def bo(session):
    """Plays Brother Ilm, who has Prophecy d4."""
    return session.seat("Bo", "censor-ilm")


@pytest.fixture
def serve(tmp_path):
    running = []

    def start(*args):
        running.append(Served(tmp_path / "home", *args))
        return running[-1]

    yield start
    for served in running:
        if served.process.returncode is None:
            served.kill()
