import pytest

from tests.support.evening import addresses, play_an_evening


def test_every_screen_draws_for_those_who_may_see_it(session, gm):
    _, bo = play_an_evening(session)
    for address, gm_only in addresses(gm):
        assert gm.get(address).status_code == 200, address
        assert bo.get(address).status_code == (403 if gm_only else 200), address


def test_viewing_as_a_player_shows_their_page(session, gm):
    _, bo = play_an_evening(session)
    assert gm.get("/api/view", **{"as": bo.id}).json()["game"] == bo.game
    assert gm.get("/api/offers", **{"as": bo.id}).json()["offers"] == bo.offers
    page = gm.get(f"/table/party?as={bo.id}").text
    assert "Viewing as Bo" in page
    assert page.partition("<main")[2] == bo.get("/table/party").text.partition("<main")[2].replace(
        'data-key="party  "', f'data-key="party  {bo.id}"'
    )


def test_a_player_cannot_view_as_anyone(ana, bo):
    for seat in ("gm", bo.id):
        assert ana.get("/api/view", **{"as": seat}).status_code == 403


@pytest.mark.parametrize("markup", ["<img src=x onerror=alert(1)>", "'\"><script>x</script>"])
def test_what_people_type_stays_text(session, gm, markup):
    ana, _ = play_an_evening(session)
    session.seat(markup)
    session.client.post("/api/join", json={"name": markup + "2"})
    ana.do("/api/chat", text=markup)
    ana.act("describe", who="censor-ansel", name=markup, description=markup)
    ana.act("regroup", people=["wandering-mercenary"], squad=markup)
    gm.act("save_item", name=markup, description=markup, notes=markup, holder="censor-ilm")
    gm.act("save_place", id="caravansary", name=markup, text=markup, notes=markup)
    gm.act("save_scene", id="two-drinkers", title=markup, text=markup, notes=markup)
    gm.act("save_choice", scene="two-drinkers", id="listen", label=markup, win={"say": markup})
    gm.act("save_adventure", title=markup, briefing=markup, notes=markup)
    gm.act("shift", track="resolve", by=1, cause=markup)
    gm.act("roll", dice="d6", purpose=markup)
    for address, _ in addresses(gm):
        page = gm.get(address).text
        assert "<img src=x" not in page and "<script>x" not in page, address
    assert "&lt;" in gm.get("/table/scene").text
