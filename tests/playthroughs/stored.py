"""Playthroughs stored as text: a seed, and then who pressed which offer, one to a line."""

from contextlib import closing, contextmanager
from pathlib import Path

from rolloff.engine.audience import GM
from rolloff.games import catalog
from rolloff.table.log import Viewer
from rolloff.table.table import Table, new_campaign

FOLDER = Path(__file__).parent / "lacquermere"


class Evening:
    def __init__(self, path, seed):
        new_campaign(path, *catalog.adventure("lacquermere"), seed=seed)
        self.table, self.lines = Table(path, catalog.GAMES), [f"Seed {seed}"]
        with self.table.saving():
            players = {name: self.table.play.seats.add(name).id for name in ("Ana", "Bo")}
        self.seats = {"GM": GM, **players}

    def close(self):
        self.table.close()

    def reopen(self):
        self.table.close()
        self.table = Table(self.table.file.path, catalog.GAMES)

    def view(self, name="GM"):
        return self.table.view(Viewer(self.seats[name]))

    def offers(self, name):
        return [offer for offer in self.table.offers(Viewer(self.seats[name])) if offer.enabled]

    def take(self, name, offer):
        self.lines.append(f"{name}: {offer.label}")
        self.table.act(self.seats[name], offer.action, offer.args)

    def press(self, line):
        name, _, label = line.partition(": ")
        found = [offer for offer in self.offers(name) if offer.label == label]
        assert found, f"Not on offer: {line}. If the rules have changed, run `make playthroughs`."
        self.take(name, found[0])


@contextmanager
def replayed(file, path, reopening):
    first, *lines = file.read_text("utf-8").splitlines()
    with closing(Evening(path, int(first.removeprefix("Seed ")))) as evening:
        for line in lines:
            evening.press(line)
            if reopening:
                evening.reopen()
        yield evening
