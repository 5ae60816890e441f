"""A Where There's Smoke roster. Its stats and skills are those of the campaign's tables."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rolloff.engine.step import Step
from rolloff.engine.words import signed
from rolloff.engine.world import World
from rolloff.errors import Illegal, Invalid
from rolloff.files import cells
from rolloff.files.roster import Columns, Draft
from rolloff.games.smoke import links
from rolloff.games.smoke.entities.characters import Character, Mind, Sheet
from rolloff.games.smoke.entities.gear import Item
from rolloff.games.smoke.procedures import gear
from rolloff.games.smoke.rules import carrying
from rolloff.games.smoke.tables import files
from rolloff.games.smoke.tables.book import INFLUENCE, Tables, hint, tables_of
from rolloff.games.smoke.tables.cells import key, whole
lazy from rolloff.games.smoke.views.people import PersonView
lazy from rolloff.games.smoke.views.whole import View

_TICKS = {"Hero": "hero", "Stat block": "stock"}
_NUMBERS = ("Modifier", "Health", "Stamina", "Points", "Renown")
_COINS = ("Gold", "Silver", "Copper")
_MIND = ("Disposition", "Patience", "Resistance", "Susceptible", "Passions", "Provocations")
_ALSO = {"hp": "Health", "hit points": "Health", "skill points": "Points", "mod": "Modifier"}


def _headings(tables: Tables) -> list[str]:
    rolled = [row.name for row in (*tables.stats.values(), *tables.skills.values())]
    return [
        *("Name", "Role", "Hero", *_NUMBERS, *rolled, "Languages", "Gear", *_COINS, *_MIND),
        *("Description", "Notes", "Location", "Stat block"),
    ]


class SmokeColumns(Columns):
    game = "smoke"

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.headings = _headings(self.tables)
        self._named = _ALSO | cells.by_plain_name(self.headings)

    def column(self, heading: str) -> str | None:
        return self._named.get(cells.plain(heading))

    def draft(self, row: Mapping[str, str]) -> Draft:
        tables, filled = (
            self.tables,
            {n: cell for n, cell in row.items() if not cells.is_blank(cell)},
        )
        given: dict[str, Any] = {f: row[name] for name, f in cells.PROSE.items() if name in row}
        given |= {f: cells.ticked(row[name], name) for name, f in _TICKS.items() if name in row}
        given |= {name.lower(): _number(filled, name) for name in _NUMBERS if name in filled}
        for table in ("stats", "skills"):
            named = tables.rows(table).items()
            given[table] = {id: _number(filled, of.name) for id, of in named if of.name in filled}
        if "Languages" in row:
            given["languages"] = cells.listed(row["Languages"])
        coins = {name.lower(): _number(filled, name) for name in _COINS if name in filled}
        items, remarks = self._items(row.get("Gear", ""))
        quick = {} if given["stats"] or given.get("hero") else {"modifier": 0}
        fields = {"id": "draft", "purse": coins, "items": items, "mind": self._mind(filled)}
        person = cells.checked(Character, quick | given | fields)
        if person.hero and person.stock:
            raise Invalid("A hero is somebody, and so cannot be a stat block.")
        if person.mind.susceptible not in (None, *INFLUENCE):
            raise Invalid("Susceptibility is to one of the seven Influence skills.")
        for fault in links.faults_of(person, tables):
            raise Invalid(fault.text.removeprefix(f"{person.name}: "))
        return Draft(person, given, row.get("Location", ""), remarks=tuple(remarks))

    def _items(self, cell: str) -> tuple[list[dict[str, object]], list[str]]:
        """`Old Faithful (Billhook)` is a ware with a name of its own."""
        items: list[dict[str, object]] = []
        remarks = []
        for number, words in cells.gear_in(cell):
            own = re.fullmatch(r"(.+) \(([^()]+)\)", words)
            if self.tables.ware(key(words)):
                items.append({"ware": words, "quantity": number})
            elif own and self.tables.ware(key(own[2])):
                items.append({"name": own[1], "ware": own[2], "quantity": number})
            else:
                items.append({"name": words, "quantity": number})
                near = hint(key(words[:80]), self.tables.wares)
                remarks.append(f"No table lists “{words[:80]}”, so it is a keepsake.{near}")
        return items, remarks

    def _mind(self, row: Mapping[str, str]) -> dict[str, object]:
        ladder = {name.casefold(): rung for rung, name in enumerate(self.tables.ladder, 1)}
        mind: dict[str, object] = {"disposition": self.tables.favor}
        for name in filter(row.__contains__, _MIND):
            match name, row[name].casefold():
                case "Disposition", words if words in ladder:
                    mind["disposition"] = ladder[words]
                case "Disposition", words if not words.isdigit():
                    raise Invalid(f"Disposition is one of {', '.join(self.tables.ladder)}.")
                case "Susceptible", words:
                    mind["susceptible"] = words
                case "Passions" | "Provocations", _:
                    subjects = filter(None, map(str.strip, row[name].split(";")))
                    mind[name.lower()] = [{"subject": each} for each in subjects]
                case _:
                    mind[name.lower()] = _number(row, name)
        return mind

    def rows(self, view: View) -> Iterator[list[str]]:
        yield (headings := _headings(view.now.tables))
        for person in view.people:
            if person.sheet and person.state != "dead" and (view.gm or person.seat):
                row = _row(view, person, person.sheet)
                yield [str(row.get(heading, "")) for heading in headings]

    def facts(self, person: Character) -> dict[str, object]:
        shown = ("name", "stats", "skills", "modifier", "health", "stamina")
        return {field: getattr(person, field) for field in shown}

    def in_brief(self, person: Character) -> str:
        rolled = [
            f"{self.tables.name(table, id)} {signed(level)}"
            for table in ("stats", "skills")
            for id, level in getattr(person, table).items()
        ]
        quick = [] if person.modifier is None else [f"Modifier {signed(person.modifier)}"]
        pools = f"Health {person.health}", f"Stamina {person.stamina}"
        carried = (carrying.in_words(item, self.tables) for item in person.items)
        return ", ".join([*quick, *rolled, *pools, *carried])

    def everyone(self, world: World) -> list[Character]:
        return world.all(Character)

    def is_playable(self, person: Character) -> bool:
        return person.hero

    def add(self, step: Step, drafts: Sequence[Draft]) -> None:
        for draft in drafts:
            person = _possible(step, draft.person.but(id=step.new_id("person")))
            step.world.put(gear.outfitted(step, person))

    def update(self, step: Step, person: Character, draft: Draft) -> Character:
        """What they carry and feel has come of play, and stays."""
        fields = draft.given.keys() - {"name", *_TICKS.values()}
        changes = {field: getattr(draft.person, field) for field in fields}
        for levels in ("stats", "skills"):
            changes[levels] = getattr(person, levels) | changes[levels]
        _possible(step, (changed := person.but(**changes)).but(items=(), seat=None))
        return changed


def columns(world: World | None) -> Columns:
    return SmokeColumns(tables_of(world) if world else files.stand_ins())


def _possible(step: Step, person: Character) -> Character:
    """The tables may have changed since the file was read."""
    for fault in links.faults_of(person, tables_of(step.world)):
        raise Illegal(fault.text)
    return person


def _number(row: Mapping[str, str], column: str) -> object:
    try:
        return whole(row[column])
    except ValueError:
        raise Invalid(f"{column} is a whole number, not “{row[column][:40]}”.") from None


def _row(view: View, person: PersonView, sheet: Sheet) -> dict[str, object]:
    tables, truth = view.now.tables, person.truth

    def named(item: Item) -> str:
        ware = carrying.ware_of(item, tables).name
        return f"{item.name} ({ware})" if item.name and ware else item.name or ware

    numbers = {name: getattr(sheet, name.lower()) for name in _NUMBERS}
    return {
        **{"Name": sheet.name, "Role": sheet.role, "Description": sheet.description},
        **{name: number for name, number in numbers.items() if number is not None},
        **{tables.name("stats", id): level for id, level in sheet.stats.items()},
        **{tables.name("skills", id): level for id, level in sheet.skills.items()},
        **{metal.capitalize(): held for metal, held in sheet.purse if held},
        **(_mind_cells(truth.mind, tables) if truth and not truth.hero else {}),
        "Hero": "yes" * sheet.hero,
        "Languages": "; ".join(sheet.languages),
        "Gear": cells.gear_cell(sorted((item.quantity, named(item)) for item in sheet.items)),
        "Notes": truth.notes if truth else "",
        "Location": view.place(truth.place).name if truth and truth.place else "",
        "Stat block": "yes" * bool(truth and truth.stock),
    }


def _mind_cells(mind: Mind, tables: Tables) -> dict[str, object]:
    return {
        "Disposition": tables.ladder[min(mind.disposition, len(tables.ladder)) - 1],
        "Patience": mind.patience,
        "Resistance": mind.resistance,
        "Susceptible": (mind.susceptible or "").capitalize(),
        "Passions": "; ".join(each.subject for each in mind.passions),
        "Provocations": "; ".join(each.subject for each in mind.provocations),
    }
