"""What many games came to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from rolloff.autoplay.sitting import Played
from rolloff.engine.world import World
from rolloff.story.endings import Endings
from rolloff.story.scenes import Scene

MOST_FAULTS = 10


@dataclass(frozen=True)
class Report:
    runs: int
    endings: dict[str, int]
    stuck: int
    faults: list[str]  # The first few games that stuck, each with its seed.
    mean_days: float
    mean_turns: float
    mean_deaths: float
    scenes_never_reached: list[str]
    clues_never_found: list[str]

    @classmethod
    def of(cls, games: Sequence[Played], adventure: World) -> Report:
        endings = Counter({ending.id: 0 for ending in adventure.one(Endings).endings})
        endings.update(game.ending for game in games if game.ending)
        stuck = [f"Seed {game.seed}: {game.stuck}" for game in games if game.stuck]
        read = frozenset[str]().union(*(game.scenes for game in games))
        return cls(
            runs=len(games),
            endings=dict(endings.most_common()),
            stuck=len(stuck),
            faults=stuck[:MOST_FAULTS],
            mean_days=fmean(game.tally.days for game in games),
            mean_turns=fmean(game.turns for game in games),
            mean_deaths=fmean(game.tally.deaths for game in games),
            scenes_never_reached=[s.id for s in adventure.all(Scene) if s.id not in read],
            clues_never_found=[
                clue
                for clue in games[0].tally.clues
                if not any(game.tally.clues.get(clue) for game in games)
            ],
        )
