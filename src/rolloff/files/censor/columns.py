"""An Investigating Censor roster."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.errors import Invalid
from rolloff.files import cells
from rolloff.files.censor.terms import SKILLS, armor_in, die_in
from rolloff.files.roster import Columns, Draft
from rolloff.games.censor.data.traits import TRAITS
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.procedures import people
from rolloff.games.censor.skills import DEFAULTS, ELEVEN, Skill, lowest
lazy from rolloff.games.censor.views.people import PersonView
lazy from rolloff.games.censor.views.whole import View

_PROSE = cells.PROSE | {"Gifts": "gifts"}
_TICKS = {"Censor": "censor", "Stat block": "stock"}
_LABELS = {skill.label: skill for skill in ELEVEN}
_SPECIAL = re.compile(r"(.{1,30}?):? +(1?d[0-9]+|0) +(.+)", re.IGNORECASE)


class CensorColumns(Columns):
    game = "censor"
    headings = [
        *("Name", "Role", *(skill.label for skill in ELEVEN), "Armor", "Special dice", "Talents"),
        *("Gifts", "Gear", "Description", "Notes", "Location", *_TICKS),
    ]
    _named = cells.by_plain_name(headings) | {name: each.label for name, each in SKILLS.items()}
    _named |= {"armour": "Armor"}

    def column(self, heading: str) -> str | None:
        return self._named.get(cells.plain(heading))

    def draft(self, row: Mapping[str, str]) -> Draft:
        given: dict[str, Any] = {field: row[name] for name, field in _PROSE.items() if name in row}
        given |= {f: cells.ticked(row[name], name) for name, f in _TICKS.items() if name in row}
        given["skills"], special = {}, row.get("Special dice", "").split(";")
        for label in filter(row.__contains__, _LABELS):
            skill, (cell, _, aside) = _LABELS[label], row[label].partition("(")
            given["skills"][skill] = (
                DEFAULTS[skill] if cells.is_blank(cell) else die_in(cell, skill)
            )
            special += [f"{label} {aside.rstrip(')')}"] if aside else []
        if "Armor" in row:
            given["armor"] = armor_in(row["Armor"])
        if "Special dice" in row or any(special):
            given["conditional"] = [*map(_special, filter(None, special))]
        if "Talents" in row:
            given["traits"] = [
                cells.plain(t).replace(" ", "_") for t in cells.listed(row["Talents"])
            ]
            if odd := [each for each in given["traits"] if each not in TRAITS]:
                raise Invalid(f"There is no talent “{odd[0]}”. Put it under Gifts.")
        person = cells.checked(Person, given | {"id": "draft", "met": given.get("censor", False)})
        if person.censor and person.stock:
            raise Invalid("A Censor is somebody, and so cannot be a stat block.")
        gear = cells.gear_in(row.get("Gear", ""))
        for number, name in gear:
            cells.checked(Item, {"id": "draft", "name": name, "quantity": number})
        remarks = _doubts(person, row)
        return Draft(person, given, row.get("Location", ""), gear, tuple(remarks))

    def rows(self, view: View) -> Iterator[list[str]]:
        yield self.headings
        for person in view.people:
            if person.sheet and person.life == "alive" and (view.gm or person.seat):
                row = _row(view, person)
                yield [row.get(heading, "") for heading in self.headings]

    def facts(self, person: Person) -> dict[str, object]:
        return {"name": person.name, "skills": person.skills, "armor": person.armor}

    def in_brief(self, person: Person) -> str:
        dice = [f"{s.label} {die}" for s, die in person.skills.items() if die != DEFAULTS[s]]
        dice += [f"{each.skill.label} {each.die} {each.when}" for each in person.conditional]
        armor = [f"{person.armor} armor"] if person.armor else []
        return ", ".join([*(dice or ["d4 in all but Prophecy"]), *armor])

    def everyone(self, world: World) -> list[Person]:
        return world.all(Person)

    def is_playable(self, person: Person) -> bool:
        return person.censor

    def add(self, step: Step, drafts: Sequence[Draft]) -> None:
        people.make_room(step, len(drafts))
        taken = {person.birth for person in step.world.all(Person)}
        for draft in drafts:
            person = draft.person.but(id=step.new_id("person"))
            people.born(step, person, _lasting_key(person.name, taken))
            for number, name in draft.gear:
                step.world.put(
                    Item(id=step.new_id("item"), name=name, quantity=number, holder=person.id)
                )

    def update(self, step: Step, person: Person, draft: Draft) -> Person:
        fields = draft.given.keys() - {"name", *_TICKS.values()}
        changes = {field: getattr(draft.person, field) for field in fields}
        return person.but(**changes | {"skills": person.skills | draft.given["skills"]})


def columns(world: World | None) -> Columns:
    return CensorColumns()


def _lasting_key(name: str, taken: set[str]) -> str:
    """By name, so that undoing and importing again cannot fish for a better heart."""
    key = f"imported {name}"
    if key in taken:
        key += f" {len(taken)}"
    taken.add(key)
    return key


def _special(words: str) -> dict[str, object]:
    found = _SPECIAL.fullmatch(words.strip()[:200])
    if not (found and (skill := SKILLS.get(cells.plain(found[1])))):
        raise Invalid(f"Write a special die as “Acuity d10 on the water”, not “{words[:40]}”.")
    return {"skill": skill, "die": die_in(found[2], skill), "when": found[3]}


def _doubts(person: Person, row: Mapping[str, str]) -> Iterator[str]:
    if not cells.is_blank(cell := row.get(Skill.HORSE_ARCHERY.label, "")):
        derived = lowest(person.skills[Skill.ARCHERY], person.skills[Skill.HORSEMANSHIP])
        if die_in(cell, Skill.HORSE_ARCHERY) is not derived:
            yield f"Horse Archery is the lower of Archery and Horsemanship: {derived}, not {cell}."
    if len(row) > 1 and sum(map(bool, row.values())) == 1:
        yield "There is only a name here, which makes a person with the usual dice."


def _row(view: View, person: PersonView) -> dict[str, str]:
    """The GM has true dice and notes. Doses and the like need a campaign to mean anything."""
    truth, shown = person.truth, person.sheet
    special = truth.conditional if truth else shown.conditional if shown else ()
    held = view.gear.get(person.id, ())
    plain = (item for item in held if not (item.secret or item.holds or item.sort or item.lends))
    return {
        "Name": person.name,
        "Role": person.role,
        **{s.label: die.value for s, die in (truth.skills if truth else person.own_dice).items()},
        "Armor": f"{armor} armor" if (armor := (truth or person).armor) else "",  # Not a date.
        "Special dice": "; ".join(
            f"{each.skill.label} {each.die} {each.when.replace(';', ',')}" for each in special
        ),
        "Talents": "; ".join(truth.traits if truth else person.talents).replace("_", " "),
        "Gifts": person.gifts,
        "Gear": cells.gear_cell((item.quantity, item.name) for item in plain),
        "Description": person.description,
        "Notes": truth.notes if truth else "",
        "Location": view.place(truth.place).name if truth and truth.place else "",
        "Censor": "yes" * person.censor,
        "Stat block": "yes" * bool(truth and truth.stock),
    }
