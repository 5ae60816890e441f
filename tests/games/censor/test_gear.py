def item(seat, name):
    return next((each for each in seat.game["items"] if each["name"] == name), None)


def test_anyone_handles_the_baggage_but_only_their_own_peoples_gear(ana, bo):
    ana.act("save_item", name="Rope", quantity=2)
    rope = item(bo, "Rope")["id"]
    bo.act("save_item", id=rope, holder="censor-ilm")
    assert item(ana, "Rope")["quantity"] == 2
    ana.refused("drop_item", id=rope)
    bo.act("drop_item", id=rope)
    assert not item(ana, "Rope")


def test_a_seat_without_a_censor_handles_nothing(session):
    session.seat("Cy").refused("save_item", name="Rope")


def test_a_hidden_item_is_seen_once_revealed_and_reached(gm, ana):
    gm.act("save_item", name="Ledger", holder="garden", secret=True, notes="Forged")
    ledger = item(gm, "Ledger")["id"]
    assert ana.refused("drop_item", id=ledger) == ana.refused("drop_item", id="nothing")
    gm.act("reveal", id=ledger)
    assert "Ledger" not in str([ana.view, ana.log])
    gm.act("travel", place="garden")
    assert item(ana, "Ledger")["notes"] == ""
