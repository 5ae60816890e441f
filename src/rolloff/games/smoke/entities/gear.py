"""Things, coins, and whoever holds them."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from rolloff.engine.model import Id, Line, Message, Model, Name, Prose
from rolloff.engine.world import Entity
from rolloff.games.smoke.tables.cells import Count, Key, Keys, Modifier
from rolloff.games.smoke.tables.rows import Slot

MOST_ITEMS = 300  # Kinds of thing, for one holder.
Quantity = Annotated[int, Field(ge=1, le=9999)]


class Buff(Model):
    skill: Key
    bonus: Modifier


class Item(Model):
    """It holds no secret: whoever can see it may know all of this."""

    id: str = ""
    ware: Key | None = None  # Its row in the weapons, armor or goods.
    name: Line = ""  # If not that of its row.
    about: Line = ""
    quantity: Quantity = 1
    slot: Slot | None = None
    wear: Annotated[int, Field(ge=0, le=9)] = 0  # Steps.
    missing: Keys = ()  # Pieces of a suit.
    untended: Count = 0  # Fights since it was last maintained.
    neglected: bool = False  # It has worn for want of care, since it was last repaired.
    quality: Key | None = None
    maker: Id | None = None
    buff: Buff | None = None
    legendary: bool = False
    lore: tuple[Message, ...] = ()  # Each discovery unlocks a buff.
    spoils: Count = 0  # The day.
    preserved: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, given: Any) -> Any:
        return {"ware": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _is_something(self) -> Self:
        if not (self.ware or self.name):
            raise ValueError("an item needs a `ware` or a `name`")
        return self


class Purse(Model):
    gold: Count = 0
    silver: Count = 0
    copper: Count = 0

    @property
    def coins(self) -> int:
        return self.gold + self.silver + self.copper

    def plus(self, other: Purse, times: int = 1) -> Purse:
        return self.but(**{metal: held + times * getattr(other, metal) for metal, held in self})

    def __str__(self) -> str:
        return ", ".join(f"{held} {metal}" for metal, held in self if held) or "no coin"


class Holder(Entity):
    name: Name
    items: Annotated[tuple[Item, ...], Field(max_length=MOST_ITEMS)] = ()
    purse: Purse = Purse()

    def item(self, id: str | None) -> Item | None:
        return next((item for item in self.items if item.id == id), None)

    def count(self, ware: str) -> int:
        return sum(item.quantity for item in self.items if item.ware == ware)

    def with_item(self, item: Item) -> Self:
        """In place of the one with its id. At a quantity of 0 it is gone."""
        items = {each.id: each for each in (*self.items, item)}
        return self.but(items=tuple(each for each in items.values() if each.quantity))


class Baggage(Holder):
    """What is left at the party's lodging or on its cart. It has no slots and no coin limit."""

    kind: ClassVar[str] = "baggage"
    id: Id = kind
    name: Name = "the baggage"


class Discovery(Model):
    route: Line  # How it is come by, for the GM.
    text: Message


class Treasure(Entity):
    """Something that the adventure hands out once. Its item takes its id."""

    kind: ClassVar[str] = "treasure"
    item: Item
    notes: Prose = ""
    discoveries: tuple[Discovery, ...] = ()  # They make it legendary.
    given: bool = False
