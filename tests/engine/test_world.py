"""What a world keeps on its shelves, and remembers, is what one made afresh would work out."""

import sys
from random import Random

import pytest

from rolloff.autoplay.policies import player
from rolloff.autoplay.sitting import SEAT
from rolloff.engine import world as module
from rolloff.engine.audience import GM
from rolloff.engine.world import World, derived_from
from rolloff.story.entities import Counter, Flag, Stage
from rolloff.web.api.plumbing import reply
from tests.solo.tables import WRITTEN, sit


@derived_from(Counter)
def total(world, times):
    return times * sum(each.value for each in world.all(Counter))


@derived_from(Counter, Flag)
def names(world):
    return [each.id for kind in (Counter, Flag) for each in world.all(kind) if each.value]


def anything(chance):
    number, value = chance.randrange(8), chance.randrange(4)
    if chance.random() < 0.5:
        return Counter(id=f"counter-{number}", label="A counter", value=value)
    return Flag(id=f"flag-{number}", label="A flag", value=bool(value))


@pytest.mark.parametrize("seed", range(5))
def test_every_draft_agrees_with_a_plain_dictionary(seed):
    chance, worlds = Random(seed), [(World(), {})]
    for _ in range(400):
        (world, plain), entity = chance.choice(worlds[-4:]), anything(chance)
        match chance.choice(["put", "put", "remove", "draft", "rebuild"]):
            case "put":
                plain[entity.id] = world.put(entity)
            case "remove":
                world.remove(entity.id)
                plain.pop(entity.id, None)
            case "draft":
                worlds.append((world.draft(), dict(plain)))
            case "rebuild":
                worlds.append((World(reversed(plain.values())), dict(plain)))
        world, plain = chance.choice(worlds[-6:])  # Some are changed before they are ever read.
        counters, flags = (
            [plain[id] for id in sorted(plain) if isinstance(plain[id], kind)]
            for kind in (Counter, Flag)
        )
        times = chance.randrange(3)
        assert total(world, times) == times * sum(each.value for each in counters)
        assert names(world) == [each.id for each in counters + flags if each.value]
        assert (world.all(Counter), world.all(Flag)) == (counters, flags)


def test_work_is_done_again_only_when_its_kinds_change():
    worked = []
    count = derived_from(Counter)(lambda world: worked.append(len(world.all(Counter))))
    world = World([Counter(id="a", label="A")])
    count(world)
    draft = world.draft()
    draft.put(Flag(id="b", label="B"))
    count(draft)
    draft.put(Counter(id="c", label="C"))
    count(draft)
    count(world)
    assert worked == [1, 2]


def test_answers_about_an_entity_are_kept_until_newer_versions_crowd_them_out():
    worked = []
    note = module.remembered_by_id(lambda counter: worked.append((counter.id, counter.value)))
    steady, first = Counter(id="a", label="A"), Counter(id="b", label="B")
    for counter in (steady, first, first, *(first.but(value=n) for n in range(1, 100))):
        note(counter)
    note(steady)
    note(first)
    assert worked == [("a", 0), *(("b", n) for n in range(100)), ("b", 0)]


def test_changing_a_listing_leaves_the_shelf_alone():
    world = World([Counter(id="a", label="A")])
    world.all(Counter).clear()
    assert len(world.all(Counter)) == 1


def remembering():
    """Every function under `derived_from` that takes a world and perhaps a seat, with its kinds."""
    loaded = [each for name, each in sys.modules.items() if name.startswith("rolloff.")]
    for found in {id(value): value for each in loaded for value in vars(each).values()}.values():
        code = getattr(found, "__code__", None)
        if getattr(code, "co_filename", "") == module.__file__ and code.co_name == "recall":
            cells = dict(zip(code.co_freevars, found.__closure__, strict=True))
            yield found.__wrapped__, set(cells["names"].cell_contents)


class Watched(World):
    """Notes each kind that is read."""

    def __init__(self, entities):
        super().__init__(entities)
        self.read = set()

    def shelf(self, kind):
        self.read.add(kind)
        return super().shelf(kind)

    def find(self, kind, id):
        self.read.add(kind.kind)
        return super().find(kind, id)

    def get(self, kind, id):
        self.read.add(kind.kind)
        return super().get(kind, id)


def unlisted_reads(world, game):
    given = {"seat": [GM, SEAT], "solo": [True], "gm": [True, False], "id": ["purse"]}
    for work, kinds in remembering():
        if ".games." in work.__module__ and f".{game.id}." not in work.__module__:
            continue
        wanted = work.__code__.co_varnames[1 : work.__code__.co_argcount]
        for which in (0, -1):
            watched = Watched(world.everything())
            work(watched, *(given[name][which] for name in wanted))
            yield from ((work.__name__, kind) for kind in watched.read - kinds)


def play(adventure, seed, policy, turns):
    """Gives what the functions under `derived_from` were seen to read and do not list."""
    sitting, unlisted = sit(adventure, seed), set()
    game, choose = sitting.game, player(sitting.game, policy, Random(seed))
    while sitting.turns < turns and not sitting.world.one(Stage).ending:
        world = sitting.world
        for seat in (SEAT, GM) if sitting.turns % 10 == 0 else (SEAT,):
            afresh = game.view(World(world.everything()), seat)
            assert reply(game.view(world, seat)).body == reply(afresh).body
        if sitting.turns % 20 == 0:
            unlisted.update(unlisted_reads(world, game))
        assert sitting.take(choose(game.view(world, SEAT))) == ""
    assert len(list(remembering())) >= 2
    return unlisted


@pytest.mark.parametrize("adventure", WRITTEN)
def test_views_in_play_are_those_of_a_world_made_afresh(adventure):
    assert play(adventure, seed=0, policy="careful", turns=41) == set()


@pytest.mark.soak
@pytest.mark.parametrize("adventure", WRITTEN)
@pytest.mark.parametrize("policy", ["random", "careful"])
def test_views_in_a_whole_game_are_those_of_a_world_made_afresh(adventure, policy):
    assert play(adventure, seed=1, policy=policy, turns=300) == set()
