"""A bench with one prepared battle, whose figures a test handles by name."""

from rolloff.games.censor.combat.entities import Battle
from tests.support.bench import Bench

POSTS = {"party": [1, 2], "gate": [10, 2], "arch": [5, 2]}


class Skirmish(Bench):
    """Guards are a stat block with a roster of four. The Warden has a name, and is not yet met."""

    def __init__(self, *foes, battle=None, people=(), **sections):
        guard = {"id": "guard", "name": "Guard", "stock": True, "counted_in": ["guards"]}
        posted = [{"at": "gate"} | each for each in foes or [{"person": "warden"}]]
        brawl = {"id": "brawl", "name": "Brawl", "map": "yard", "foes": posted, "morale": "none"}
        outcomes = {each: [{"say": f"[{each}]"}] for each in ("won", "lost", "bloody")}
        super().__init__(
            people=[guard, {"id": "warden", "name": "Warden", "enemy": True}, *people],
            counters=[{"id": "guards", "label": "Guards", "start": "4"}],
            maps=[{"id": "yard", "name": "Yard", "rows": ["." * 12] * 5, "posts": POSTS}],
            battles=[brawl | outcomes | (battle or {})],
            **sections,
        )

    def stage(self, *faces, **how):
        return self.happen({"battle": {"id": "brawl", "initiative": "party"} | how}, faces=faces)

    def begin(self):
        return self.stage().act("play_phase")

    def tokens(self, name):
        return [each for each in self.world.one(Battle).tokens if name in each.figure.name]

    def id(self, name):
        return self.tokens(name)[0].id

    def figure(self, name):
        return self.tokens(name)[0].figure

    def mark(self, name, most=None, **changes):
        """Change figures as the fighting might have."""
        battle, chosen = self.world.one(Battle), self.tokens(name)[:most]
        tokens = tuple(each.but(**changes) if each in chosen else each for each in battle.tokens)
        self._put(battle.but(tokens=tokens))
        return self

    def end(self):
        return self.act("stop_fighting")

    def close(self, *faces, **args):
        if self.world.one(Battle).progress.phase != "over":
            self.end()
        return self.act("close_battle", *faces, **args)
