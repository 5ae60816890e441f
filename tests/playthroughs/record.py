"""Finds a way to each ending and stores it: python -m tests.playthroughs.record [ENDING...]"""

import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.playthroughs.stored import FOLDER, Evening


class Stuck(Exception):
    """The adventure is over, or the dice have closed this way."""


class Party(Evening):
    """The GM lets every event happen, and Ana takes each choice with her best."""

    def do(self, name, verb, **args):
        for offer in self.offers(name):
            if offer.action == verb and args.items() <= offer.args.items():
                self.take(name, offer)
                return self.settle()
        raise Stuck(verb, args)

    def can(self, name, verb, **args):
        return any(o.action == verb and args.items() <= o.args.items() for o in self.offers(name))

    def settle(self):
        view = self.view()
        scenes = {scene.id for scene in view.game.scenes}
        if view.ending:
            raise Stuck(view.ending)
        if view.questions:
            self.do("GM", "answer")
        elif view.game.battle:
            self.fight(view.game.battle)
        elif view.game.plot.due:
            self.do("GM", "settle_event")
        elif self.can("GM", "use_dose") and any(
            c.fatal for p in view.game.party for c in p.conditions
        ):
            self.do("GM", "use_dose")
        elif "the-fire" in scenes:
            self.do("GM", "choose", scene="the-fire")
        elif "lights-above" in scenes:
            self.do("Ana", "choose", scene="lights-above", choice="slip")

    def fight(self, battle):
        if battle.phase != "over":
            if battle.round > 100:
                raise Stuck("stalemate")
            self.do("GM", "automate", span="rest")
        else:
            dying = [f.id for f in battle.figures if f.side == 0 and "leader" in f.signs]
            saved = next((id for id in dying if self.can("GM", "give_dose", patient=id)), None)
            self.do("GM", "give_dose", patient=saved) if saved else self.do("GM", "close_battle")

    def choose(self, scene, choice):
        script = next(each for each in self.view().game.plot.scenes if each.id == scene)
        if script.place not in (None, self.view().game.here):
            if script.place not in [place.id for place in self.view("Ana").game.places]:
                raise Stuck(script.place)
            self.do("GM", "travel", place=script.place)
        if self.can("GM", "begin_scene", scene=scene):
            self.do("GM", "begin_scene", scene=scene)
        self.do(
            "Ana" if self.can("Ana", "choose", choice=choice) else "GM",
            "choose",
            scene=scene,
            choice=choice,
        )

    def until(self, fact, scene, choice):
        for _ in range(3):
            self.choose(scene, choice)
            game = self.view().game
            known = {
                each.id for each in game.board.secrets if each.certainty in ("knowledge", "proof")
            }
            if fact in known | {flag.id for flag in game.plot.flags if flag.value}:
                return
            self.dawn()
        raise Stuck(fact)

    def dawn(self):
        self.do("GM", "pass_time", watches=self.view().game.clock.until_dawn)

    def ride_in(self):
        for name, censor in [("Ana", "ansel"), ("Ana", "teshi"), ("Bo", "korro")]:
            self.do(name, "take_censor", censor=f"censor-{censor}")
        self.until("poem-answered", "rival-poem", "answer")

    def recruit(self, followers):
        while len(self.view().game.party) < followers + 3:
            if not self.can("Ana", "find_recruits"):
                self.dawn()
            self.do("Ana", "find_recruits")
            if self.can("Ana", "draft_recruits"):
                self.do("Ana", "draft_recruits")

    def take_a_guard(self):
        self.recruit(12)

    def invest(self):
        for name in ("Ana", "Bo"):
            while self.can(name, "invest", skill="prowess"):
                self.do(name, "invest", skill="prowess")

    def root_out_the_hand(self):
        self.recruit(24)
        self.choose("the-watchers", "town")
        self.choose("the-meeting", "attack")
        self.invest()

    def learn_the_secret(self):
        self.until("behind-the-wall", "the-watchers", "crawl")

    def storm_the_monastery(self):
        self.recruit(45)
        self.learn_the_secret()
        self.choose("the-cliff", "storm")
        self.choose("the-doors", "cask")
        self.choose("the-stair", "descend")

    def talk_the_abbot_down(self):
        self.choose("terms", "demand")

    def give_the_eulogy(self):
        self.until("eulogy-given", "eulogy", "speak")

    def file(self):
        self.do("Ana", "file_report")

    def wait(self):
        while not self.view().ending:
            self.dawn()

    def offend_the_town(self):
        while self.view().game.sentiment.value > 0:
            self.do("GM", "apply_cause", cause="disrespect")

    def open_the_wrong_door(self):
        self.do("Ana", "take_censor", censor="censor-umber")
        self.until("hands-master", "the-glaze", "study")
        self.choose("the-foyer", "open")


BOTH_BEATEN = "ride_in root_out_the_hand learn_the_secret talk_the_abbot_down"
ROUTES = {
    "fallen": "open_the_wrong_door",
    "driven_out": "ride_in take_a_guard offend_the_town wait",
    "full_peace": f"{BOTH_BEATEN} give_the_eulogy file",
    "embers": f"{BOTH_BEATEN} file",
    "hand_unbound": "ride_in storm_the_monastery file",
    "complicit": "ride_in root_out_the_hand learn_the_secret file",
    "lacquer_flows": "ride_in root_out_the_hand file",
    "recalled": "ride_in wait",
}


def record(ending):
    for seed in range(1, 200):
        with TemporaryDirectory() as folder, closing(Party(Path(folder) / "a", seed)) as party:
            with suppress(Stuck):
                for deed in ROUTES[ending].split():
                    getattr(party, deed)()
            if party.view().ending == ending:
                (FOLDER / f"{ending}.txt").write_text("\n".join(party.lines) + "\n", "utf-8")
                return f"{ending}: {len(party.lines) - 1} steps, with seed {seed}"
    raise SystemExit(f"No seed leads to {ending}. Its route needs changing.")


if __name__ == "__main__":
    for name in sys.argv[1:] or ROUTES:
        print(record(name), flush=True)
