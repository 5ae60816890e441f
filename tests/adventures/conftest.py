import pytest

from rolloff.games.censor import party
from rolloff.games.censor.combat.entities import FOES, PARTY, Battle
from rolloff.games.censor.entities.citadel import Citadel
from rolloff.games.censor.entities.scenes import Scene
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.views.story import plot
from rolloff.story.entities import Stage

ANSEL = "censor-ansel"
WIN, MATCH, LOSE = (4, 1), (2, 2), (1, 4)


class Tale:
    """Lacquermere as the GM runs it, with Sister Ansel making the rolls."""

    def __init__(self, gm, truth):
        self.gm, self.truth = gm, truth

    @property
    def world(self):
        return self.truth.world

    @property
    def facts(self):
        return Facts(self.world)

    @property
    def sentiment(self):
        return party.level(self.world, "sentiment")

    @property
    def cachet(self):
        return self.world.one(Citadel).earned

    @property
    def stage(self):
        return self.world.one(Stage)

    @property
    def battle(self):
        return self.world.find(Battle, Battle.kind)

    def is_open(self, scene):
        return self.world.get(Scene, scene).state == "open"

    def under(self, id):
        return [each.name for each in self.truth.person(id).conditions]

    def begin(self, scene):
        """Go to a scene's place and begin it, which the table must be suggesting."""
        place = self.world.get(Scene, scene).place
        if place and place != self.stage.place:
            assert self.facts.seen(place), f"The party does not know of {place}."
            self.gm.act("travel", place=place)
        if not self.is_open(scene):
            assert scene in [each.id for each in plot(self.world, "").suggested]
            self.gm.act("begin_scene", scene=scene)

    def choose(self, scene, choice, *faces, who=ANSEL, **args):
        self.begin(scene)
        self.gm.act("choose", *faces, scene=scene, choice=choice, who=who, **args)

    def win(self, scene, choice):
        self.choose(scene, choice, *WIN)

    def match(self, scene, choice):
        self.choose(scene, choice, *MATCH)

    def lose(self, scene, choice):
        self.choose(scene, choice, *LOSE)

    def barred(self, scene, choice):
        self.begin(scene)
        return self.gm.refused("choose", scene=scene, choice=choice, who=ANSEL)

    def accept(self, *events):
        for event in events:
            self.gm.act("settle_event", event=event)

    def given(self, *clues, sentiment=None, day=None, watch=0, **story):
        """Skip ahead, by the GM's corrections."""
        for clue in clues:
            self.gm.act("give_clue", clue=clue)
        for id, value in story.items():
            self.gm.act("set_story", id=id.replace("_", "-"), value=value)
        if sentiment is not None:
            self.gm.act("set_track", track="sentiment", value=sentiment)
        if day or watch:
            self.gm.act("set_clock", day=day or party.today(self.world), watch=watch)

    def reveal(self, *ids):
        for id in ids:
            self.gm.act("reveal", id=id)

    def enlist(self, *ids):
        self.gm.act("enlist", people=ids, censor=ANSEL)

    def figures(self, *ids, side=FOES):
        ours = (token for token in self.battle.tokens if token.side == side)
        return [each for each in ours if not ids or (each.person or each.stock) in ids]

    def fight(self, state="cut_down", losers=FOES, **fates):
        """End the battle with one side in `state`, but for those whose `fates` are given."""
        standing = [t for t in self.figures(side=losers) if t.figure.state == "standing"]
        self.gm.act("stop_fighting")
        by_fate = {}
        for token in standing:
            id = (token.person or token.stock).replace("-", "_")
            by_fate.setdefault(fates.get(id, state), []).append(token.id)
        for fate, ids in by_fate.items():
            self.gm.act("edit_figures", figures=ids, state=fate)
        self.gm.act("close_battle")

    def retreat(self):
        self.fight("escaped", losers=PARTY)


@pytest.fixture
def tale(gm, ana, truth):
    return Tale(gm, truth)
