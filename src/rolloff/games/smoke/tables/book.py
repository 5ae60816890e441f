"""All the tables together, and what they must agree on."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any, ClassVar, get_args

from pydantic import BeforeValidator

from rolloff.engine.world import Entity, World
from rolloff.errors import Invalid
from rolloff.games.smoke.tables import rows as kinds
from rolloff.games.smoke.tables.cells import key

STANDARD, ADDED = "tables", "added-tables"
INFLUENCE = tuple(
    "charm intimidation elucidation encouragement adulation appeal inspiration".split()
)
TECHNIQUES = ("disarm", "knockdown", "maneuver", "agile")

# The rules call for these by name.
_NEEDED = {
    "stats": ("charisma", "intellect", "finesse"),
    "skills": (
        *INFLUENCE,
        *("deception", "insight", "negotiation", "research", "medicine", "hiding", "searching"),
        *("brawling", "dodging", "off-hand", "mounted"),
    ),
    "properties": TECHNIQUES,
}
_WARES = ("weapons", "armor", "goods")


def _by_name(listed: Any) -> Any:
    """An adventure lists its rows."""
    if not isinstance(listed, list):
        return listed
    return {key(str(row.get("name") if isinstance(row, dict) else row)): row for row in listed}


type Rows[R: kinds.Row] = Annotated[dict[str, R], BeforeValidator(_by_name)]


class Tables(Entity):
    """The game's tables, or the rows that an adventure adds, which players come upon in play."""

    kind: ClassVar[str] = "tables"
    id: str = ADDED
    replaced: tuple[str, ...] = ()  # The rest are our house rules.

    numbers: Rows[kinds.Number] = {}
    stats: Rows[kinds.Row] = {}
    skills: Rows[kinds.Skill] = {}
    costs: Rows[kinds.Cost] = {}
    weapons: Rows[kinds.Weapon] = {}
    properties: Rows[kinds.Property] = {}
    armor: Rows[kinds.Armor] = {}
    goods: Rows[kinds.Goods] = {}
    dispositions: Rows[kinds.Disposition] = {}
    recipes: Rows[kinds.Recipe] = {}
    quality: Rows[kinds.Quality] = {}
    harvests: Rows[kinds.Harvest] = {}
    ranks: Rows[kinds.Rank] = {}
    traits: Rows[kinds.Trait] = {}
    special_actions: Rows[kinds.SpecialAction] = {}

    def rows(self, table: str) -> Mapping[str, Any]:
        found: Mapping[str, Any] = getattr(self, table)
        return found

    def number(self, name: str) -> int:
        return self.numbers[name].value

    def row(self, table: str, name: str) -> Any:
        if name not in self.rows(table):
            raise Invalid(
                f"{name!r} is not among the {words(table)}.{hint(name, self.rows(table))}"
            )
        return self.rows(table)[name]

    def name(self, table: str, name: str) -> str:
        """As the table writes it, if it still has it."""
        row = self.rows(table).get(name)
        return row.name if row else name.capitalize()

    @property
    def wares(self) -> dict[str, Any]:
        return {**self.weapons, **self.armor, **self.goods}

    def ware(self, name: str | None) -> Any:
        return (
            self.weapons.get(name or "") or self.armor.get(name or "") or self.goods.get(name or "")
        )

    @property
    def ladder(self) -> list[str]:
        return [row.name for row in self.dispositions.values()]

    @property
    def favor(self) -> int:
        """The first Disposition at which someone does as they are asked."""
        return [row.favor for row in self.dispositions.values()].index(True)


ROW_OF: dict[str, type[kinds.Row]] = {
    name: get_args(field.annotation)[0]
    for name, field in Tables.model_fields.items()
    if name not in ("id", "replaced")
}


def words(table: str) -> str:
    return table.replace("_", " ")


def named(words: str) -> str:
    return "_".join(words.lower().replace("-", " ").split())


def hint(name: str, known: Collection[str]) -> str:
    near = get_close_matches(name, list(known), n=1)
    return f" Did you mean {near[0]!r}?" if near else ""


@lru_cache(maxsize=8)
def together(standard: Tables, added: Tables) -> Tables:
    return standard.but(**{name: {**standard.rows(name), **added.rows(name)} for name in ROW_OF})


def tables_of(world: World) -> Tables:
    return together(world.get(Tables, STANDARD), world.get(Tables, ADDED))


@dataclass(frozen=True)
class Disagreement:
    text: str
    tables: tuple[str, ...]  # Those that could be mended, the likeliest first.
    row: str = ""  # Its key.
    word: str = ""  # What to look for in the file.

    def __str__(self) -> str:
        return self.text


def disagreements(tables: Tables, stand_ins: Tables) -> Iterator[Disagreement]:
    for table, needed in (_NEEDED | {"numbers": tuple(stand_ins.numbers)}).items():
        if missing := [stand_ins.name(table, n) for n in needed if n not in tables.rows(table)]:
            yield Disagreement(f"The rules need these {table}: {', '.join(missing)}.", (table,))
    for table, row, sort, name in references(tables):
        known = tables.wares if sort == "wares" else tables.rows(sort)
        if name and name not in known:
            whose = f"{words(table).capitalize()}: {row.name}"
            text = f"{whose} names {name!r}, which is not among the {sort}.{hint(name, known)}"
            homes: tuple[str, ...] = _WARES if sort == "wares" else (sort,)
            lost = (home for home in homes if name in stand_ins.rows(home))
            yield Disagreement(text, (*lost, table, *homes), row.key, name)
    for name, ware in tables.wares.items():
        if len(homes := tuple(table for table in _WARES if name in tables.rows(table))) > 1:
            text = f"{ware.name} is in both {homes[0]} and {homes[1]}."
            strange = (home for home in homes if name not in stand_ins.rows(home))
            yield Disagreement(text, (*strange, *homes), name, name)
    dealt = {row.damage for row in tables.weapons.values()}
    for suit in tables.armor.values():
        for damage in {*suit.resistant, *suit.immune} - dealt:
            if meant := hint(damage, dealt):  # Fire may have no weapon, but a near miss is a slip.
                text = f"Armor: {suit.name} names {damage!r}, which no weapon deals.{meant}"
                yield Disagreement(text, ("armor", "weapons"), suit.key, damage)
    yield from _shapes(tables, stand_ins)


def references(tables: Tables) -> Iterator[tuple[str, kinds.Row, str, str | None]]:
    for table, column, sort in [
        *(("skills", "stat", "stats"), ("skills", "grants", "skills")),
        *(("skills", "opposed_by", "skills"), ("traits", "skill", "skills")),
        *(("weapons", "skill", "skills"), ("weapons", "properties", "properties")),
        *(("weapons", "shoots", "wares"), ("goods", "preserved_with", "wares")),
        *(("goods", "teaches", "recipes"), ("recipes", "skill", "skills")),
        *(("recipes", "key", "wares"), ("recipes", "materials", "wares")),
        *(("harvests", "skill", "skills"), ("harvests", "yields", "wares")),
    ]:
        for row in tables.rows(table).values():
            cell = getattr(row, column)
            for name in cell if isinstance(cell, tuple | dict) else [cell]:
                yield table, row, sort, name


def _shapes(tables: Tables, stand_ins: Tables) -> Iterator[Disagreement]:
    if sorted(face for row in tables.traits.values() for face in row.faces) != [*range(1, 13)]:
        text = "Traits: each face of the d12, from 1 to 12, belongs to exactly one trait."
        yield Disagreement(text, ("traits",))
    favors = [row.favor for row in tables.dispositions.values()]
    if len(favors) < 3 or favors[0] or not favors[-1] or favors != sorted(favors):
        text = "Dispositions: list three or more, worst first, with `favor` as yes for the best."
        yield Disagreement(text, ("dispositions",))
    levels = {level for row in tables.skills.values() for level in range(row.least, row.most)}
    if missing := {level + 1 for level in levels} - {row.level for row in tables.costs.values()}:
        text = f"Costs: there is no row for level {min(missing)}, which a skill can reach."
        yield Disagreement(text, ("costs", "skills"))
    for table, column in [("ranks", "prestige"), ("quality", "modifier")]:
        steps = [getattr(row, column) for row in tables.rows(table).values()]
        if steps != sorted(set(steps)):
            text = f"{table.capitalize()}: list them from the least `{column}` to the most."
            yield Disagreement(text, (table,))
    for name, row in tables.numbers.items():
        if name not in stand_ins.numbers:
            text = f"Numbers: the rules have no {row.name!r}.{hint(name, stand_ins.numbers)}"
        elif row.value < 1 and stand_ins.number(name) > 0 and name in _NEVER_ZERO:
            text = f"Numbers: {row.name} is at least 1."
        elif row.value < 0 <= stand_ins.number(name):
            text = f"Numbers: {row.name} cannot be below 0."
        else:
            continue
        yield Disagreement(text, ("numbers",), name, name)


_NEVER_ZERO = ("coppers to a silver", "coppers to a gold", "weapon breaks at", "renown for +1")
