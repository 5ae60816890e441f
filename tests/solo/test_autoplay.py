"""`rolloff autoplay`."""

import ast
import json
from pathlib import Path

import pytest

import rolloff as package
from rolloff.autoplay import run, sitting
from rolloff.autoplay.report import Report
from rolloff.errors import Illegal
from rolloff.games import catalog
from rolloff.games.censor.entities.scenes import Event
from rolloff.story.endings import Endings
from rolloff.story.turning import SetOut
from tests.solo.tables import WRITTEN, choice, read_once, scene, sit, write
from tests.support.server import rolloff

SOURCE = Path(package.__file__).parent
EXAMPLE, GOOD_ENDINGS = "sixty-confessions", ("dry", "guilty")
BROKEN_HAND = ("full_peace", "embers", "complicit", "lacquer_flows")


@pytest.fixture(scope="module")
def errand(tmp_path_factory):
    """It ends by the third day, in one of two ways. Nothing leads to the cave."""
    clues = [{"id": id, "route": "Look", "text": f"Some {id}."} for id in ("tracks", "bones")]
    arrival = [{"clue": "tracks"}, {"confide": "A spy looks on."}]
    dusk = {"id": "dusk", "title": "Dusk", "when": {"counter": "day", "at_least": 3}}
    return write(
        tmp_path_factory.mktemp("errand"),
        flags="rich famous",
        secrets=[{"id": "theft", "title": "The theft", "clues": clues}],
        scenes=[
            scene("gate", choice("dig", {"set": "rich"}, {"end": "Done."}), opening=arrival),
            scene("den", choice("look", {"clue": "bones"}, {"set": "famous"}), place="cave"),
        ],
        events=[dusk | {"then": [{"end": "Time is up."}]}],
        endings=[
            {"id": id, "title": id.title(), "when": {"flag": id}, "text": "So it ends."}
            for id in ("famous", "rich")
        ],
    )


def autoplay(*args):
    done = rolloff("autoplay", *args)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.fixture(scope="module")
def report(errand):
    return json.loads(autoplay(errand, "--runs", 20, "--seed", 7, "--cores", 1, "--json"))


def test_the_report_counts_every_game(report):
    assert set(report) == {
        *("runs", "policy", "seed", "endings", "stuck", "faults"),
        *("mean_days", "mean_turns", "mean_deaths", "scenes_never_reached", "clues_never_found"),
    }
    assert (report["runs"], report["policy"], report["seed"]) == (20, "random", 7)
    assert (sum(report["endings"].values()), report["stuck"], report["faults"]) == (20, 0, [])
    assert 1 <= report["mean_days"] <= 4


def test_the_report_lists_what_no_game_reached(report):
    assert (report["scenes_never_reached"], report["clues_never_found"]) == (["den"], ["bones"])
    assert (set(report["endings"]), report["endings"]["famous"]) == ({"famous", "rich", "home"}, 0)


def test_a_seed_gives_the_same_games_on_one_core_or_two(errand, report):
    assert json.loads(autoplay(errand, "--runs", 20, "--seed", 7, "--cores", 2, "--json")) == report


def test_the_plain_report_names_endings_and_what_was_missed(errand):
    lines = autoplay(errand, "--runs", 2, "--seed", 7, "--policy", "CAREFUL").splitlines()
    assert lines[0] == "An Errand: 2 careful games, from seed 7."
    assert ["Famous", "0.0%"] in [line.split() for line in lines[1:4]]
    assert lines[-3:] == ["Scenes never reached: den.", "Clues never found: bones.", "Stuck: none."]


def test_a_chronicle_is_one_game_as_the_player_saw_it(errand):
    printed = json.loads(autoplay(errand, "--chronicle", "--seed", 7, "--json"))
    assert (printed["seed"], printed["ending"]) == (7, sit(errand, 7).play("random").ending)
    told = printed["chronicle"]
    assert told.startswith("# An Errand\n")
    assert told.index("You set out.") < told.index("The gate scene.") < told.index("adventure ends")
    assert "spy" not in told


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["nowhere"], "There is no adventure"),
        (["censor-blank"], "no endings written"),
        (["lacquermere", "--runs", 0], "--runs"),
    ],
)
def test_bad_input_is_named(args, message):
    done = rolloff("autoplay", *args)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("game", ["censor", "smoke"])
@pytest.mark.parametrize("policy", ["random", "careful"])
def test_both_policies_play_an_adventure_that_they_have_never_met(tmp_path, game, policy):
    end = {"end": "Done." if game == "censor" else True}
    only_way = scene("gate", choice("leave", end), pressing=True)
    assert sit(write(tmp_path, game, scenes=[only_way])).play(policy).ending == "home"


@pytest.mark.parametrize("game", ["censor", "smoke"])
def test_an_adventure_with_no_way_out_is_reported_as_stuck(tmp_path, monkeypatch, game):
    monkeypatch.setattr(sitting, "MOST_TURNS", 40)
    treadmill = scene("mill", choice("tread", repeat="freely"), pressing=True)
    begun = sit(write(tmp_path, game, scenes=[treadmill]), seed=3)
    report = Report.of([begun.play("random")], begun.world)
    assert (report.stuck, report.endings) == (1, {"home": 0})
    assert report.faults == ["Seed 3: It had not ended after 40 turns."]


def test_an_offer_that_is_then_refused_is_reported_as_stuck(tmp_path, monkeypatch):
    def refuse(action, step):
        raise Illegal("The gate is shut.")

    monkeypatch.setattr(SetOut, "apply", refuse)
    played = sit(write(tmp_path)).play("random")
    assert played.stuck == "“Set out” was offered, and then refused: The gate is shut."


def ids_in(adventure):
    """Of its people, places, scenes, clues and the rest. A choice's means nothing by itself."""
    begun = sit(adventure)
    named = [*begun.world.everything(), *begun.world.one(Endings).endings]
    return {each.id for each in named} | set(begun.game.referee.tally(begun.world).clues)


def strings_in(*files):
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


@pytest.mark.parametrize("adventure", WRITTEN)
def test_the_policies_name_nothing_in_an_adventure(adventure):
    game = read_once(adventure)[0].id
    own = ids_in(adventure) - ids_in(f"{game}-blank")
    policies = [*SOURCE.glob("autoplay/*.py"), *SOURCE.glob(f"games/{game}/referee/*.py")]
    assert len(own) > 50
    assert "careful.py" in [each.name for each in policies]
    assert own & strings_in(*policies) == set()


@pytest.mark.parametrize("adventure", [EXAMPLE, "lacquermere"])
def test_no_ending_is_due_before_anyone_has_a_censor(adventure):
    begun = sit(adventure)
    due = {each.id for each in begun.game.view(begun.world, "gm").plot.due}
    ending = {e.id for e in begun.world.all(Event) if any(each.end for each in e.then)}
    assert ending and due.isdisjoint(ending)


def test_the_example_adventure_has_no_loose_ends_and_rewards_care():
    game, bundle = catalog.adventure(EXAMPLE)
    assert game.inspect(bundle).problems == []
    set_up = game.read(bundle)
    played = {
        p: [sitting.Sitting(game, set_up, seed).play(p) for seed in range(8)]
        for p in ("random", "careful")
    }
    assert [each.stuck for each in played["random"] + played["careful"]] == [""] * 16
    won = {p: sum(each.ending in GOOD_ENDINGS for each in played[p]) for p in played}
    assert won["careful"] >= 4 > won["random"]


def test_a_party_that_never_gives_the_eulogy_can_leave_embers():
    def ending(seed):
        begun = sit("lacquermere", seed)
        begun.world.remove("eulogy")
        return begun.play("careful").ending

    assert "embers" in map(ending, range(20))


@pytest.mark.soak
@pytest.mark.parametrize("adventure", [*WRITTEN, EXAMPLE])
def test_a_thousand_games_of_each_policy_all_end_and_reach_everything(adventure):
    world = sit(adventure).world
    at_random, careful = (list(run.games(adventure, p, range(1000))) for p in ("random", "careful"))
    rare = {"embers"} if adventure == "lacquermere" else set()  # It has a test of its own.
    for more in (range(1000, 2000), range(2000, 3000), None):  # Some things come once in 1,000.
        both = Report.of(at_random + careful, world)
        unmet = {ending for ending, count in both.endings.items() if not count} - rare
        if not more or not (unmet or both.scenes_never_reached or both.clues_never_found):
            break
        careful += run.games(adventure, "careful", more)
    assert both.faults == []
    assert (both.scenes_never_reached, both.clues_never_found) == ([], [])
    assert unmet == set()
    if adventure == "lacquermere":
        won = Report.of(careful[:1000], world).endings
        assert 600 <= sum(won[ending] for ending in BROKEN_HAND) <= 900
        assert 200 <= won["full_peace"] <= 500
        assert Report.of(at_random, world).endings["full_peace"] < 50
