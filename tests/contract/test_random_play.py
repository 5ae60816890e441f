"""Whole evenings made of nothing but the offers that each seat is shown."""

import shutil
from random import Random

import pytest

from rolloff.games import catalog
from rolloff.table.log import Viewer
from rolloff.web.api.plumbing import reply
from tests.support.offers import take_an_offer
from tests.support.table import Session


def views(session):
    """What each seat sees, apart from the names of the steps to undo and redo."""
    seen = [session.table.view(Viewer(seat.id)) for seat in session.seats]
    return [reply([view.game, view.questions, view.ending]).body for view in seen]


def play(folder, original, seed, steps):
    chance = Random(seed)
    with Session(shutil.copy(original, folder / "random.rolloff")) as session:
        session.seat("Ana").do("/api/me", real_dice=True)
        session.seat("Bo")
        session.gm.do("/api/me", real_dice=seed % 2 == 1)
        first, start = views(session), session.gm.view["undo"]
        verbs = set()
        for step in range(steps):
            verbs.add(take_an_offer(session.table, chance))
            if step % 40 == 39:
                before = views(session), session.gm.log
                session.reopen()
                assert (views(session), session.gm.log) == before
        last, log = views(session), session.gm.log

        history = session.table.play.history
        while (step := history.to_undo()) and step.step != (start and start["step"]):
            session.table.undo()
        assert views(session) == first
        session.reopen()
        while session.table.play.history.to_redo():
            session.table.redo()
        assert (views(session), session.gm.log) == (last, log)
        assert len(verbs) >= 10


@pytest.mark.parametrize("adventure", catalog.built_in())
@pytest.mark.parametrize("seed", range(2))
def test_an_evening_of_offers_is_accepted_saved_and_undone(tmp_path, originals, adventure, seed):
    play(tmp_path, originals / adventure, seed, steps=120)


@pytest.mark.soak
@pytest.mark.parametrize("adventure", catalog.built_in())
@pytest.mark.parametrize("seed", range(2, 8))
def test_a_campaign_of_offers_is_accepted_saved_and_undone(tmp_path, originals, adventure, seed):
    play(tmp_path, originals / adventure, seed, steps=800)
