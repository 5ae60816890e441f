"""A battle from a picture, with dice that fall as the test says."""

from rolloff.games.censor.battle import deploy, field, movement, rounds
from rolloff.games.censor.battle.scenario import Scenario
from rolloff.grid import ground, terrain

COMPASS = "n ne e se s sw w nw".split()


class Scripted:
    """Capitals are one side, which has initiative in round 1, and small letters the other.

    A keyword named for a letter describes that fighter, by skills and a figure's other fields.
    """

    def __init__(self, picture, **given):
        rows = picture.split()
        self.places = {
            c: (x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c not in ".#E^"
        }
        self.letters = sorted(self.places)
        figures = [self._figure(c, given.pop(c, {})) for c in self.letters]
        sides = [
            {"name": name, "fighters": [f for f in figures if f["name"].islower() == small]}
            for name, small in (("Capitals", False), ("Smalls", True))
        ]
        sides[0]["ambush"] = given.pop("ambush", False)
        rows = ["".join("." if c in self.places else c for c in row) for row in rows]
        written = {"map": rows, "sides": sides, "morale": "none"} | given
        self.position = Scenario.read(written).position()
        self.b = deploy.deploy(self.position, self)
        self.b.round, self.b.phase = 1, field.FIRST_VOLLEY
        self.b.mustered = [len(side["fighters"]) for side in sides]
        self.faces, self.rolled, self.heard = [], [], []

    def _figure(self, letter, given):
        skills = {k: v for k, v in given.items() if k in SKILLS}
        rest = {k: v for k, v in given.items() if k not in SKILLS}
        return {"name": letter, "at": self.places[letter], "skills": skills} | rest

    def __getitem__(self, letter):
        return self.b.fighters[self.letters.index(letter)]

    def face(self, who, sides, why):
        assert 1 <= self.faces[0] <= sides
        self.rolled.append(sides)
        return self.faces.pop(0)

    def hear(self, what, who, other):
        self.heard.append(what)

    def rerolls(self, who, advised):
        return advised

    def do(self, faces, rule, *args):
        """Exactly these dice must be used."""
        self.faces, self.rolled = list(faces), []
        result = rule(self.b, *args)
        assert not self.faces
        return result

    def play(self, phase, *faces, automatic=False):
        self.b.phase = phase
        if phase == field.MOVEMENT and automatic:
            movement.ready(self.b, rounds.mover(self.b))
        self.do(faces, rounds.play_phase, automatic)
        return self

    def shoot(self, orders, *faces):
        """Each order is two letters: the shooter and the target."""
        for shooter, target in orders.split():
            self[shooter].target = self[target].id
        return self.play(field.FIRST_VOLLEY, *faces)

    def walk(self, letter, way, *faces):
        steps = [COMPASS.index(each) for each in way.split()]
        self.b.path[: len(steps)] = steps
        movement.ready(self.b, self[letter].side)
        self.do(faces, movement.travel, self[letter], len(steps), True)
        return self

    def those(self, state):
        return "".join(c for c in self.letters if self[c].state == state)

    @property
    def down(self):
        return self.those(field.CUT_DOWN)

    def at(self, letter):
        return terrain.square_of(self.b, self[letter].at)

    def cell(self, x, y):
        return ground.cell_at(self.b, x, y)


SKILLS = "prowess acuity archery horsemanship alchemy".split()
BOW, HORSE = {"gear": ["bow"], "archery": "d8"}, {"gear": ["horse"], "horsemanship": "d8"}
HORSE_ARCHER = {"gear": ["bow", "horse"], "archery": "d10", "horsemanship": "d6"}
