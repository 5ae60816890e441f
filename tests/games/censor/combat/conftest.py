import pytest


class Fray:
    """A battle on open ground, with figures put exactly where a test wants them."""

    def __init__(self, gm):
        self.gm = gm

    def set_up(self, **foes):
        companies = [{"person": id.replace("_", "-"), **details} for id, details in foes.items()]
        self.gm.act("set_up_battle", width=24, height=10, foes=companies, morale="none")
        self.gm.act("adjust_battle", shown=True)

    @property
    def battle(self):
        return self.gm.game["battle"]

    def ids(self, name):
        return [each["id"] for each in self.battle["figures"] if name in each["name"]]

    def one(self, name):
        return next(each for each in self.battle["figures"] if name in each["name"])

    def put(self, name, x, y, nth=0):
        self.gm.act("move_figures", figures=[self.ids(name)[nth]], to=[x, y], freely=True)

    def edit(self, name, **changes):
        self.gm.act("edit_figures", figures=self.ids(name), **changes)

    def begin(self):
        """The party takes the initiative: a blessing lifts its roll past any die."""
        self.gm.act("afflict", who="censor-ansel", name="Blessed", modifier="+20")
        self.gm.act("play_phase")
        self.gm.act("lift_condition", who="censor-ansel", name="Blessed")


@pytest.fixture
def fray(gm, ana):
    return Fray(gm)
