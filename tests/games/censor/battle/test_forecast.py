import json
from dataclasses import fields
from pathlib import Path

import numpy as np
import pytest

from rolloff.games.censor.battle import hooks, rounds
from rolloff.games.censor.battle.deploy import deploy
from rolloff.games.censor.battle.scenario import Position, Scenario
from rolloff.games.censor.forecast import batch, report
from rolloff.games.censor.forecast.compiled import kernel
from rolloff.games.censor.forecast.records import record_of
from rolloff.games.censor.forecast.run import forecast, seeds_for
from tests.games.censor.battle.generated import STANCES, Seeded, battle, live

SAMPLES = Path(__file__).parents[4] / "benchmarks" / "battles"
COMPARED = "side at state prone fleeing hidden mounted silk flasks doses scarred".split()
COMPARED += "knacks ailments frenzied helpless held brazier fuse".split()


def sample(name):
    return Scenario.read(json.loads((SAMPLES / f"{name}.json").read_text())).position()


def compiled(position, seed):
    """Other battles go first, so anything that they leave behind would show."""
    b = deploy(position)
    working, results = record_of(b), np.zeros((3, batch.FIRST_STATE + b.count), np.int8)
    kernel()(working, record_of(b), np.array([1 << 40, 1 << 50, seed]), results)
    end = working[0]
    fighters = [[int(f[name]) for name in COMPARED] for f in end["fighters"][: b.count]]
    return int(end["seed"]), int(end["round"]), int(end["phase"]), fighters


@pytest.mark.parametrize("count", [300, pytest.param(5000, marks=pytest.mark.soak)])
def test_live_play_and_the_compiled_rules_fight_the_same_battle(count):
    heard, doors_opened = set(), 0
    for number, seed in enumerate(seeds_for(1, 0, count).tolist()):
        witness = Seeded(seed)
        steps = [
            (position, witness.state.seed)
            for position in live(battle(number, uncanny=number % 2), witness)
        ]
        b = deploy(steps[-1][0])
        fighters = [[int(getattr(f, name)) for name in COMPARED] for f in b.fighters]
        expected = witness.state.seed, b.round, b.phase, fighters
        assert compiled(*steps[0]) == expected, number
        midway, seed_then = steps[seed % len(steps)]
        saved = Position.model_validate_json(midway.model_dump_json())
        assert compiled(saved, seed_then) == expected, number
        heard |= {what for what, _, _ in witness.heard}
        doors_opened += steps[0][0].terrain != steps[-1][0].terrain
    assert doors_opened
    never = {hooks.HITS_A_FRIEND, hooks.IS_HIT_BY_A_STRAY}  # Automatic archers risk neither.
    assert set(range(hooks.IS_HIT_BY_A_STRAY + 1)) - heard == never


class Watched(list):
    """Notes any index that counts from the end."""

    def __init__(self, items, backward):
        super().__init__(items)
        self.backward = backward

    def __getitem__(self, index):
        if index < 0:
            self.backward.append(index)
        return super().__getitem__(index)

    def __setitem__(self, index, value):
        self[index]
        super().__setitem__(index, value)


@pytest.mark.parametrize("count", [40, pytest.param(1500, marks=pytest.mark.soak)])
def test_no_rule_counts_from_the_end_of_a_list_since_compiled_code_cannot(count):
    for number in range(count):
        b, backward = deploy(battle(number, uncanny=number % 2), Seeded(number + 1 << 32)), []
        for each in fields(b):
            if each.metadata:
                setattr(b, each.name, Watched(getattr(b, each.name), backward))
        while rounds.goes_on(b):
            rounds.play_phase(b, True)
        assert not backward, number


def test_the_surrounded_saint_wins_as_often_as_arithmetic_says():
    result = forecast(sample("surrounded"), 400_000, seed=1)
    assert abs(result.wins["Saint"] - 2029 / 3124) < result.margin < 0.002
    assert result.fates[0].lives == pytest.approx(result.wins["Saint"])
    assert result.losses["Pirates"][3] == result.wins["Saint"]
    assert result.undecided == 0


def test_a_seed_gives_one_result_on_any_number_of_threads():
    for position in (sample("5v5"), battle(7), battle(11)):
        results = [forecast(position, 5001, 3, threads) for threads in (1, 2, 5)]
        assert results[0] == results[1] == results[2] != forecast(position, 5001, -3)
        assert results[0].runs == 5001


def test_a_forecast_starts_from_any_phase():
    steps = list(live(sample("5v5"), Seeded(1 << 45)))
    for position in steps:
        result = forecast(position, 50, seed=1)
        assert sum(result.wins.values()) + result.undecided == pytest.approx(1)
        assert result.mean_rounds >= position.progress.round
        for (_, figure), fate in zip(position.figures, result.fates, strict=True):
            assert figure.state != "cut_down" or fate.lives == 0
    assert sorted(result.wins.values()) == [0, 1]


@pytest.mark.parametrize("count", [60, pytest.param(1000, marks=pytest.mark.soak)])
@pytest.mark.parametrize("other", STANCES)
def test_battles_end_when_either_side_advances(other, count):
    undecided = 0
    for seed in range(count):
        stances = ("advance", other) if seed % 2 else (other, "advance")
        undecided += forecast(battle(seed, stances), 40, seed).undecided
    assert undecided / count < 0.01


def test_the_margin_is_wilsons():
    assert report.margin(0.5, 10_000) == pytest.approx(0.0098, abs=1e-5)
    assert report.margin(0, 100) == pytest.approx(0.037, abs=1e-4)
