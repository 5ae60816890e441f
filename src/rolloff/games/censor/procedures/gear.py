"""The party getting things and using them up."""

from collections.abc import Sequence

from rolloff.engine.step import Step
from rolloff.engine.world import World, no_such
from rolloff.errors import Illegal
from rolloff.games.censor import party
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.procedures import people
from rolloff.games.censor.rules.alchemy import PANACEA_KEEPS
from rolloff.games.censor.tinctures import Tincture, dose_name

PURSE = Item(id="purse", name="Purse", sort="purse")
REAGENTS = Item(id="reagents", name="Reagents", sort="reagents", description="Enough for a brew.")
SILK = Item(
    id="silk",
    name="Silk armor",
    sort="silk",
    description="Passes for clothing. It stops its wearer’s first defeat 19 times in 20.",
)
POISONED_BLADE = Item(
    id="poisoned-blade",
    name="Poisoned blade",
    sort="poisoned-blade",
    description="For one battle, whoever clashes with it rolls Prowess against d6 or falls.",
)


def dose_of(tinctures: Sequence[Tincture]) -> Item:
    return Item(id="dose", name=dose_name(tinctures), holds=tuple(tinctures))


def dated(world: World, item: Item) -> Item:
    keeps = item.keeps or (PANACEA_KEEPS if Tincture.HEALING in item.holds else 0)
    return item.but(spoils=party.today(world) + keeps) if keeps and not item.spoils else item


def add(step: Step, pattern: Item, holder: str | None = None, quantity: int = 1) -> Item:
    """Things that are alike in every way are counted together."""
    new = dated(step.world, pattern.but(holder=holder, stock=False, quantity=quantity))

    def looks(item: Item) -> tuple[object, ...]:
        return item.name, item.holder, item.secret, item.stock, item.holds, item.sort, item.spoils

    if same := next((each for each in step.world.all(Item) if looks(each) == looks(new)), None):
        return step.world.put(same.but(quantity=min(9999, same.quantity + quantity)))
    return step.world.put(new.but(id=step.new_id("item")))


def use_up(step: Step, item: Item, quantity: int = 1) -> None:
    """What an adventure can name stays in the world when it runs out, out of sight."""
    left = max(0, step.world.get(Item, item.id).quantity - quantity)
    if left or not item.id.startswith("item-"):
        step.world.put(item.but(quantity=left, secret=item.secret or not left))
    else:
        step.world.remove(item.id)


def first_of(world: World, sort: str) -> Item | None:
    """The plainest that the party has, and of those the one that spoils soonest."""
    fitting = (item for item in party.possessions(world) if item.is_a(sort))
    return min(fitting, key=lambda item: (len(item.holds), item.spoils or 1 << 30), default=None)


def spend(step: Step, sort: str, quantity: int = 1) -> None:
    for _ in range(quantity):
        item = first_of(step.world, sort)
        if item is None:
            raise Illegal(f"The party is short of what that takes: {sort.replace('-', ' ')}.")
        use_up(step, item)


def in_reach(step: Step, id: str) -> Item:
    """A player handles their own people's gear, the baggage, and what lies in view."""
    item = step.world.get(Item, id)
    if not step.by_gm:
        if not party.in_view(step.world, item):
            raise no_such(Item)
        if holder := step.world.find(Person, item.holder):
            people.own(step, holder.id)
    return item


def strip(step: Step, person: Person) -> list[Item]:
    """Leave what someone carried where the party is, in plain sight."""
    here = party.here(step.world)
    carried = (item for item in step.world.all(Item) if item.holder == person.id and item.quantity)
    laid_out = (item.but(holder=here and here.id, secret=False) for item in carried)
    return [step.world.put(dated(step.world, item)) for item in laid_out]
