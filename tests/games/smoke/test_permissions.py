from rolloff.games.smoke.entities.challenges import Inquiry, Project
from rolloff.games.smoke.game import GAME
from tests.games.smoke.ground import BRANNOCH, ODO, WREN

PLAYERS_VERBS = set(
    """
    adopt begin_talks buy call_on_animal check choose close_in connect_the_dots describe disengage
    draw_on draw_support drop_question end_talks first_aid flee hand_in hand_over harvest hold
    improve
    let_it_lie maintain make_hero move_item open_shop pass_coins pass_time preserve press recover
    repair research retreat save_material sell set_project set_stance shoot size_up spot
    start_project strike support surrender sway take_blow take_hero talk_it_over use_item wield
    """.split()
)


def forbidden(seat, requests):
    """The verbs that were turned away as somebody else's."""
    replies = {verb: seat.post(f"/api/actions/{verb}", **args) for verb, args in requests.items()}
    return {verb for verb, reply in replies.items() if reply.status_code == 403}


def test_every_other_action_is_the_gms(ana):
    others = {each.verb: {} for each in GAME.actions if each.verb not in PLAYERS_VERBS}
    assert {"hurt", "award_points", "replace_tables", "weigh"} <= others.keys()
    assert forbidden(ana, others) == others.keys()


def test_nobody_acts_for_another_players_hero(gm, ana, truth):
    gm.act("begin_scene", scene="gate")
    mace = truth.item(WREN, "mace").id
    requests = {
        "check": {"skill": "running"},
        "choose": {"scene": "gate", "choice": "dig"},
        "improve": {"stamina": True},
        "first_aid": {"patient": ODO},
        "support": {"friend": BRANNOCH},
        "adopt": {"name": "Clod"},
        "call_on_animal": {"trait": "decoy"},
        "buy": {"ware": "rope"},
        "size_up": {"subject": "reeve"},
        "sway": {"skill": "charm"},
        "research": {"topic": "stash"},
        "start_project": {"recipe": "dagger"},
        **{verb: {"item": mace} for verb in ("sell", "repair", "preserve")},
        **{verb: {} for verb in ("describe", "draw_support", "harvest", "open_shop", "maintain")},
        **{verb: {} for verb in ("wield", "take_blow")},
    }
    assert forbidden(ana, {v: args | {"who": WREN} for v, args in requests.items()}) == {*requests}


def test_nobody_takes_another_players_turn_or_a_foes(ana, di, fight):
    [thug] = fight("thug")
    verbs = "hand_in hold retreat disengage recover flee surrender spot set_stance".split()
    for who in (WREN, thug):
        requests = {verb: {"who": who} for verb in verbs}
        requests |= {verb: {"who": who, "target": thug} for verb in ("strike", "shoot", "close_in")}
        assert forbidden(ana, requests) == {*requests}
    di.act("strike", 12, 1, who=WREN, target=thug)
    assert "not yours" in ana.refused("press")


def test_nobody_touches_another_heros_things_or_work(ana, di, truth):
    di.act("start_project", who=WREN, recipe="dagger")
    di.act("research", who=WREN, question="Why?")
    [project], [inquiry] = truth.world.all(Project), truth.world.all(Inquiry)
    mace = truth.item(WREN, "mace").id
    requests = {
        "hand_over": {"item": mace, "to": BRANNOCH},
        "move_item": {"item": mace, "slot": "back"},
        "use_item": {"item": truth.item(ODO, "healing salve").id},
        "sell": {"who": BRANNOCH, "item": mace},
        "pass_coins": {"giver": WREN, "to": BRANNOCH, "gold": 1},
        "set_project": {"project": project.id, "abandon": True},
        "talk_it_over": {"inquiry": inquiry.id, "friend": BRANNOCH},
        **{v: {"inquiry": inquiry.id} for v in ("drop_question", "let_it_lie", "connect_the_dots")},
    }
    assert forbidden(ana, requests) == {*requests}
    di.act("set_project", **requests["set_project"])
    assert truth.world.all(Project) == []


def test_a_player_does_not_put_themselves_in_formation_or_out_of_melee(ana, fight):
    fight("thug")
    for ruling in ("formation", "narrows", "free"):
        assert "GM" in ana.refused("set_stance", who=BRANNOCH, **{ruling: True})


def test_an_onlooker_does_not_speak_for_the_party_or_open_its_baggage(gm, eve, give):
    gm.act("begin_scene", scene="gate")
    assert "Take a character" in eve.refused("choose", scene="gate", choice="dig")
    assert "Take a character" in eve.refused("begin_talks", subject="reeve")
    assert "Take a character" in eve.refused("hand_over", item=give("baggage", "rope"))


def test_someone_unmet_is_refused_just_as_someone_who_does_not_exist(ana):
    unmet, nobody = (ana.refused("size_up", who=BRANNOCH, subject=id) for id in ("nurse", "nobody"))
    assert unmet == nobody
