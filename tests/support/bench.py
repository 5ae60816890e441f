"""The rules with no server or file: a tiny adventure, one player, and every die given in order."""

import json
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from rolloff.engine.audience import GM
from rolloff.engine.question import Script
from rolloff.engine.step import Setting, Step
from rolloff.engine.world import World
from rolloff.errors import Illegal, Invalid, NotYours, Unknown
from rolloff.games.censor import party
from rolloff.games.censor.entities.effects import Effect
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.trackers import Clock
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.game import GAME
from rolloff.games.censor.plot import script
from rolloff.games.censor.procedures import gear
from rolloff.games.censor.skills import ELEVEN, ORDINARY
from rolloff.games.censor.tinctures import Tincture
from rolloff.story.bundle import Bundle
from rolloff.story.conditions import Condition

PLAYER = "ana"
ACTIONS = {action.verb: action for action in GAME.actions}
PLACES = [
    {"id": "town", "name": "Town", "tags": ["reagents"]},
    {"id": "road", "name": "Road", "known": True},
    {"id": "temple", "name": "Temple", "known": True, "tags": ["shrine"], "within": "town"},
    {"id": "cave", "name": "Cave", "known": True, "tags": ["underground"]},
]


def write(folder, places=(), **sections):
    whole = {"start": {"place": "town"}, "places": [*PLACES, *places], **sections}
    (Path(folder) / "adventure.yaml").write_text(json.dumps(whole))
    return Path(folder)


class Loaded(Random):
    """Dice fall as given, and after a `...` at random. Shuffles and choices are left to chance."""

    def load(self, faces):
        self.faces, self.rolled = list(faces), []
        return self

    def randint(self, _, sides):
        self.rolled.append(sides)
        assert self.faces, f"No face is given for the last of these dice: {self.rolled}"
        if self.faces[0] is ...:
            return super().randint(1, sides)
        assert 1 <= self.faces[0] <= sides, self.rolled
        return self.faces.pop(0)


class Unpaused(Step):
    """Notes each point at which the table could stop to ask, and goes straight on."""

    def whim(self):
        return self.setting.dice

    def roll(self, formula, label, *, by=None, detail="", invite=False):
        if by and formula.sides:
            self.pauses.append((by, label if by == PLAYER else ""))
        return super().roll(formula, label)

    def ask(self, seat, prompt, options):
        self.pauses.append((seat, prompt if seat == PLAYER else ""))
        return self.answers.pop(0) if self.answers else next(iter(options))


class Bench:
    """Ana plays Ash, who has d8 in all but Prophecy and no armor. The party is in Town."""

    def __init__(self, **sections):
        self.world, self.steps, self.entries, self.pauses, self.answers = World(), 0, [], [], []
        with TemporaryDirectory() as folder:
            self.run(GAME.read(Bundle.at(write(folder, **sections))), [...])
        self.person("ash", **dict.fromkeys(ORDINARY, "d8"), censor=True, seat=PLAYER)

    # Who and what there is.

    def person(self, id, **given):
        """Someone whom the party has met. Keywords are skills, and a person's other fields."""
        skills = {name: given.pop(name) for name in ELEVEN if name in given}
        fields = {"id": id, "name": id.title(), "met": True, "place": "town", "skills": skills}
        return self._put(Person.model_validate(fields | given))

    def follower(self, id, **given):
        bond = {"censor": "ash", "tie": "writ", "since": 1}
        return self.person(id, bond=bond, provisioned=1, **given)

    def item(self, id, **given):
        return self._put(Item.model_validate({"id": id, "name": id.title()} | given))

    def fetish(self, made_as, id="trap", **given):
        place = {} if "holder" in given else {"place": "town"}
        return self._put(Fetish.model_validate({"id": id, "made_as": made_as} | place | given))

    def dose(self, *holds, **given):
        pattern = gear.dose_of([Tincture(each) for each in holds])
        return self._put(pattern.but(id=f"item-{len(self.world.everything())}", **given))

    def _put(self, entity):
        self.world = self.world.draft()
        return self.world.put(entity).id

    # Playing.

    def run(self, deed, faces, seat=GM):
        """Exactly these dice must be used, and whatever changes must survive being saved."""
        dice = Loaded(self.steps).load(faces)
        written = Script(seat=seat, verb="test", args={}, nonce=str(self.steps))
        step = Unpaused(self.world, written, Setting(dice, "secret", {GM: "GM", PLAYER: "Ana"}))
        step.pauses, step.answers = self.pauses, self.answers
        deed(step)
        assert dice.faces in ([], [...]), f"Faces are left over after these dice: {dice.rolled}"
        for entity in filter(None, step.world.changes_since(self.world).values()):
            step.world.put(type(entity).model_validate_json(entity.model_dump_json()))
        self.world, self.rolled, self.steps = step.world, dice.rolled, self.steps + 1
        self.entries += step.entries
        return self

    def act(self, verb, /, *faces, **args):
        """As the player if players may, with the GM agreeing unless `answers` says otherwise."""
        action = ACTIONS[verb].model_validate(args)
        return self.run(action.apply, faces, PLAYER if action.for_players else GM)

    def gm(self, verb, /, *faces, **args):
        return self.run(ACTIONS[verb].model_validate(args).apply, faces)

    def refused(self, verb, /, gm=False, **args):
        with pytest.raises((Illegal, Invalid, NotYours, Unknown)) as refusal:
            (self.gm if gm else self.act)(verb, ..., **args)
        return str(refusal.value)

    def give(self, holds, on, *faces, **args):
        """Ash uses a fresh dose, such as "healing" or "explosive dissolving"."""
        dose = self.dose(*holds.split())
        return self.act("use_dose", *faces, item=dose, who="ash", on=on.split(), **args)

    def happen(self, *listed, faces=(), chosen=()):
        effects = [Effect.model_validate(each) for each in listed]
        return self.run(lambda s: script.happen(s, effects, [self[id] for id in chosen]), faces)

    def afflict(self, who, name):
        return self.act("afflict", who=who, name=name)

    def wait(self, watches, *faces):
        return self.act("pass_time", *faces, watches=watches)

    # What has come of it.

    def __getitem__(self, id):
        return self.world.by_id(id)

    def under(self, id):
        return {condition.name for condition in self[id].conditions}

    def die(self, id, skill):
        sheet = party.sheet(self.world, self[id])
        return str(sheet.formula(next(each for each in sheet.dice if each == skill)))

    def holds(self, **condition):
        return Condition.model_validate(condition).holds(Facts(self.world))

    def has(self, id):
        return Facts(self.world).has(id)

    @property
    def doses(self):
        return [item.name for item in party.possessions(self.world) if item.holds]

    @property
    def fetishes(self):
        return self.world.all(Fetish)

    @property
    def sentiment(self):
        return party.level(self.world, "sentiment")

    @property
    def now(self):
        return self.world.one(Clock).now

    @property
    def told(self):
        return " ".join(entry.text for to, entry in self.entries if PLAYER in to)

    @property
    def confided(self):
        return " ".join(entry.text for to, entry in self.entries if GM in to and PLAYER not in to)

    @property
    def as_the_player_knows_it(self):
        """Their log, their view, their offers, and every wait that they could have noticed."""
        view = GAME.view(self.world, PLAYER)
        lines = [(entry.text, entry.throws) for to, entry in self.entries if PLAYER in to]
        return lines, repr(view), list(GAME.offers(view)), self.pauses
