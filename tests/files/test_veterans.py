"""Characters carried from one campaign into the next."""

import sqlite3
from contextlib import closing

import pytest

from rolloff.errors import Refused
from rolloff.games.censor.entities.people import Person
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.gear import Item
from tests.support.files import bring_in, picture, read, try_to_import
from tests.support.sedgeby import WREN


def held(seat, holder):
    return sorted((i["name"], i["quantity"]) for i in seat.game["items"] if i["holder"] == holder)


@pytest.mark.parametrize("form", ["file", "json", "path"])
def test_a_censor_comes_with_retinue_gear_and_secrets(session, gm, ana, draft, open_campaign, form):
    draft(4)
    bring_in(ana, picture(), who="censor-ansel")
    gm.act("save_person", id="censor-ansel", skills={"flute": "d12"})
    gm.act("enlist", people=["wandering-mercenary"], censor="censor-ansel")
    sequel = open_campaign("censor-blank")
    again = sequel.seat("ana")
    if form == "path":
        upload = sequel.gm.do("/api/uploads/folder", path=str(session.path))["upload"]
        sequel.gm.do("/api/import", upload=upload)
    else:
        sent = session.path.read_bytes() if form == "file" else gm.get("/api/export/json").content
        bring_in(sequel.gm, sent)

    def party(table):
        riders = (each for each in table.table.play.world.all(Person) if each.in_party)
        return sorted((p.name, p.skills, p.cover, p.heart, p.true_name) for p in riders)

    assert party(sequel) == party(session) and len(party(session)) == 6
    [ansel] = (each for each in again.game["people"] if each["name"] == "Sister Ansel")
    assert ansel["mine"] and held(again, ansel["id"]) == held(ana, "censor-ansel")
    assert list(again.view["portraits"]) == [ansel["id"]]
    assert set(held(ana, None)) <= set(held(again, None))
    assert "already in this party" in try_to_import(sequel.gm, session.path.read_bytes()).text


def test_a_hero_comes_rested_and_their_trophy_keeps_its_rules(open_campaign):
    first, sequel = open_campaign("smoke-starter"), open_campaign("smoke-blank")
    first.seat("Ana").act("take_hero", hero=WREN)
    first.gm.act("save_character", id=WREN, wounds=5, points=7)
    ours = sequel.gm.game["now"]["tables"]["goods"]
    trophy = next(each for each in first.gm.game["now"]["tables"]["goods"] if each not in ours)
    first.gm.act("save_character", id=WREN, gear=[trophy])
    bring_in(sequel.gm, first.path.read_bytes())
    was = first.table.play.world.get(Character, WREN)
    [now] = (each for each in sequel.table.play.world.all(Character) if each.name == was.name)
    assert (now.wounds, now.points, now.seat, now.skills) == (0, 7, None, was.skills)
    assert [i.but(id="") for i in now.items] == [Item.but(i, id="") for i in was.items]
    assert now.item(now.weapon).ware == was.item(was.weapon).ware
    assert trophy in sequel.gm.game["now"]["tables"]["goods"]
    sequel.seat("Bo").act("take_hero", hero=now.id)


def test_a_campaign_with_no_party_or_a_players_view_is_refused(campaign, ana, originals):
    with pytest.raises(Refused, match="no living Censor"):
        read((originals / "lacquermere").read_bytes())
    with pytest.raises(Refused, match="one player’s view"):
        read(ana.get("/api/export/json").content)


def test_a_database_that_only_looks_like_a_campaign_is_refused(campaign):
    with pytest.raises(Refused, match="damaged"):
        read(campaign.read_bytes()[:20_000])
    with closing(sqlite3.connect(campaign)) as db:
        db.executescript(
            "DROP TABLE current; CREATE VIEW current AS WITH RECURSIVE n(version) AS "
            "(SELECT 1 UNION ALL SELECT 1 FROM n) SELECT version FROM n"
        )
    with pytest.raises(Refused, match="not a Rolloff campaign"):
        read(campaign.read_bytes())
