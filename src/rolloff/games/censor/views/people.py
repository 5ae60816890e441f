"""People and items, as one seat knows them."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, get_args

from rolloff.engine.audience import GM
from rolloff.engine.solo import solo_in
from rolloff.engine.world import World, derived_from, remembered_by_id
from rolloff.games.censor import narration, party, reasons, workshop
from rolloff.games.censor.data.conditions import CAPTIVE
from rolloff.games.censor.entities.people import Armor, Bond, Condition, Gift, Item, Life, Person
from rolloff.games.censor.entities.trackers import Clock, Track
from rolloff.games.censor.rules import switches, upkeep
from rolloff.games.censor.rules.sheet import Sheet, sheet_of
from rolloff.games.censor.skills import Die, Skill
from rolloff.games.censor.tinctures import Tincture
from rolloff.story.entities import Stage, Switch


@dataclass(frozen=True, eq=False)
class PersonView:
    # Of anyone met.
    id: str
    name: str
    role: str
    description: str
    enemy: bool
    life: Life
    censor: bool
    child: bool
    here: bool
    reading: str  # What this seat's Prophecy has shown.
    cannot_enlist: str
    seat: str | None  # Who plays them, if they are with the party.
    mine: bool
    conditions: tuple[Condition, ...]  # Of someone outside the party, only the plain ones.
    newly_dead: bool
    cannot_question: str
    cannot_search: str
    cannot_approach: dict[str, str]
    # Of the party, and for the GM of everyone.
    sheet: Sheet | None = None
    armor: Armor | None = None
    gifts: str = ""
    talents: tuple[str, ...] = ()
    own_dice: dict[Skill, Die] = field(default_factory=dict)  # Before any condition.
    waits: dict[str, int] = field(default_factory=dict)
    investments: int = 0
    bond: Bond | None = None
    cannot_prophesy: str = ""
    flees_if_released: bool = False
    # For the GM.
    truth: Person | None = None
    true_sheet: Sheet | None = None
    flaws: tuple[str, ...] = ()

    @property
    def is_captive(self) -> bool:
        held = any(each.name == CAPTIVE.name for each in self.conditions)
        return held and self.life == "alive" and not self.seat

    def closed(self, subject: str) -> str:
        """Why they cannot prophesy on this subject, if they cannot."""
        return reasons.must_wait(self.waits, subject.casefold(), "That subject")


@dataclass(frozen=True, eq=False)
class ItemView:
    id: str
    name: str
    description: str
    quantity: int
    holder: str | None
    sort: str | None
    holds: tuple[Tincture, ...]
    lends: Die | None
    spoils: int
    secret: bool = False
    notes: str = ""

    @property
    def words(self) -> str:
        return " ".join(each.words for each in dict.fromkeys(self.holds))


class _Standing(NamedTuple):
    """All that a person's view takes from the moment. While it and the person stay the same,
    the view is reused, and so is everything drawn from it."""

    player: str | None
    here: bool
    prophesied_today: bool
    unfed_on: int  # Today, for someone whose honesty depends on the date.
    watch: int  # Now, for someone who has something to wait for, or has died.
    mutiny: bool
    solo: bool
    alacrity: Skill | None


def people_for(world: World, seat: str) -> tuple[PersonView, ...]:
    return _people(world, seat, solo_in(world) is not None)


@derived_from(Person, Clock, Stage, Track, Switch)
def _people(world: World, seat: str, solo: bool) -> tuple[PersonView, ...]:
    gm = seat == GM
    return tuple(
        _person(person, now, gm, gm or now.player == seat, person.readings.get(seat, ""))
        if seat in seats
        else usual
        for person, now, usual, seats in _roll_call(world, gm, solo)
    )


@lru_cache(maxsize=4)
def _roll_call(
    world: World, gm: bool, solo: bool
) -> list[tuple[Person, _Standing, PersonView, set[str | None]]]:
    """Everyone by name, as most seats see them, with the seats that see more."""
    day, place, watch = party.today(world), world.one(Stage).place, party.now(world)
    mutiny, alacrity = party.in_mutiny(world), switches.alacrity(world)

    def standing(person: Person) -> _Standing:
        player = party.player_of(world, person) if person.in_party else None
        return _Standing(
            player,
            place is not None and person.place == place and not player,
            person.prophesied == day,
            day if person.traits else 0,
            watch if person.waits or person.died else 0,
            mutiny,
            solo,
            alacrity,
        )

    everyone = sorted((p for p in world.all(Person) if gm or p.met), key=lambda p: p.name)
    return [
        (person, now, _person(person, now, gm, gm, ""), {now.player, *person.readings})
        for person, now in zip(everyone, map(standing, everyone), strict=True)
    ]


@remembered_by_id
def _person(person: Person, now: _Standing, gm: bool, mine: bool, reading: str) -> PersonView:
    waits = {what: until for what, until in person.waits.items() if until > now.watch}
    ways = ((way, workshop.cannot_approach(person, waits, way)) for way in workshop.APPROACHES)
    view = PersonView(
        id=person.id,
        name=person.name,
        role=person.role,
        description=person.description,
        enemy=person.enemy,
        life=person.life,
        censor=person.censor,
        child=person.is_child,
        here=now.here,
        reading=reading,
        cannot_enlist=reasons.cannot_enlist(person) or person.excuse * now.solo,
        seat=now.player,
        mine=mine,
        conditions=tuple(c for c in person.conditions if gm or party.shows_condition(person, c)),
        newly_dead=person.died is not None and person.died[0] >= now.watch,
        cannot_question=workshop.cannot_question(person),
        cannot_search=workshop.cannot_search(person),
        cannot_approach={way: reason for way, reason in ways if reason},
    )
    if gm or party.shows_sheet(person):
        writ = person.bond is not None and person.bond.tie == "writ"
        spent = reasons.cannot_prophesy(person, person.prophesied) if now.prophesied_today else ""
        view = replace(
            view,
            sheet=sheet_of(person, now.alacrity),
            armor=sheet_of(person, now.alacrity).armor,
            gifts=person.gifts,
            talents=tuple(each for each in person.traits if each in get_args(Gift)),
            own_dice=person.shown_skills,
            waits=waits,
            investments=person.investments,
            bond=person.bond if person.in_party else None,
            cannot_prophesy=spent,
            flees_if_released=writ and upkeep.flees(person.releases + 1, now.mutiny),
        )
    if gm:
        flaws = narration.flaws(person, now.unfed_on, now.mutiny)
        true_sheet = sheet_of(person, now.alacrity, False)
        view = replace(view, truth=person, true_sheet=true_sheet, flaws=tuple(flaws))
    return view


@derived_from(Item, Person, Stage)
def items_for(world: World, seat: str) -> tuple[ItemView, ...]:
    known = (
        item
        for item in world.all(Item)
        if party.in_view(world, item) or (seat == GM and item.quantity and not item.stock)
    )
    return tuple(_item(item, seat == GM) for item in sorted(known, key=lambda item: item.name))


@lru_cache(maxsize=4096)
def _item(item: Item, gm: bool) -> ItemView:
    view = ItemView(
        *(item.id, item.name, item.description, item.quantity, item.holder),
        *(item.sort, item.holds, item.lends, item.spoils),
    )
    return replace(view, secret=item.secret, notes=item.notes) if gm else view
