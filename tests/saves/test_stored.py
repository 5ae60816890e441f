"""Campaigns saved by earlier code open whole, undo, redo, and play on."""

import json
import lzma
import sqlite3
from contextlib import closing
from importlib import import_module
from random import Random

import pytest

from rolloff.store.file import FORMAT
from rolloff.table.log import Viewer
from rolloff.web.api.plumbing import reply
from tests.saves.record import SAVES
from tests.saves.stored import STORED, as_told
from tests.support.offers import take_an_offer
from tests.support.table import Seat, Session


def holds(now, then):
    """Later code may add fields, and may lose none."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], each) for key, each in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then, strict=True))
    return now == then


def entities_in(path):
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT entity, data FROM current JOIN versions ON id = version"
        return {id: json.loads(data) for id, data in db.execute(query)}


def views(table):
    return [reply(table.view(Viewer(seat))).body for seat in table.play.seats.names]


def test_todays_format_has_its_saves():
    assert {each.stem for each in STORED if each.parent.name == f"format-{FORMAT}"} >= {*SAVES}


@pytest.mark.parametrize("save", STORED, ids=lambda each: f"{each.parent.name}/{each.stem}")
def test_a_saved_campaign_opens_whole_and_plays_on(tmp_path, save):
    path = tmp_path / "old.rolloff"
    path.write_bytes(lzma.decompress(save.read_bytes()))
    stored, told = entities_in(path), json.loads(save.with_suffix(".json").read_text("utf-8"))
    with Session(path) as session:
        table, history = session.table, session.table.play.history
        now = {each.id: each.model_dump(mode="json") for each in table.play.world.everything()}
        assert [id for id in stored if not holds(now.get(id, {}), stored[id])] == []
        assert as_told(table) == told

        host = Seat(session, table.key, table.play.host)
        pages = import_module(f"rolloff.web.{table.game.id}.layout").LAYOUT.pages
        assert [name for name in pages if host.get(f"/table/{name}").status_code >= 500] == []

        opened, undone = views(table), 0
        while history.to_undo():
            table.undo()
            undone += 1
        assert undone > 5 and views(table) != opened
        for _ in range(undone):
            table.redo()
        assert views(table) == opened

        questions = host.view["questions"]
        assert bool(questions) == ("question" in save.stem)
        for question in questions:
            ended = host.act("answer", question=question["id"])["entries"]
            assert any(line["throws"] for line in ended)
        chance, last = Random(0), history.to_undo().step
        for _ in range(25):
            take_an_offer(table, chance)
        assert history.to_undo().step >= last + 20
