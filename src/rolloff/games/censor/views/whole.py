"""One seat's whole view of the game."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from rolloff.engine.audience import GM
from rolloff.engine.solo import solo_in
from rolloff.engine.world import World, no_such
from rolloff.games.censor import reasons
from rolloff.games.censor.actions.censors import lacks_bodyguards
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.entities.trackers import WATCHES, Clock, Digest
from rolloff.games.censor.facts import moment, riders
from rolloff.games.censor.rules import switches
from rolloff.games.censor.rules.checks import Ties
from rolloff.games.censor.views import people, story
from rolloff.games.censor.views.battle import BattleView, battle_for, saved_maps
from rolloff.games.censor.views.citadel import CitadelView, citadel_for
from rolloff.games.censor.views.mysteries import Board, VisionView, board_for, visions_for
from rolloff.games.censor.views.people import ItemView, PersonView
from rolloff.games.censor.views.recruiting import RecruitingView, recruiting_for
from rolloff.games.censor.views.story import Plot, SceneView
from rolloff.games.censor.views.trackers import TrackView, track_for
from rolloff.games.censor.views.unveiled import unveiled
from rolloff.games.censor.views.workshop import WorkshopView, workshop_for
from rolloff.story.chapter import Chapter, chapter_for
from rolloff.story.entities import Adventure, Place, Stage, Switch
from rolloff.story.places import PlaceView, places_for


@dataclass(frozen=True)
class ClockView:
    day: int
    watch: str
    until_dawn: int  # Watches.
    now: int  # Watches since the first morning.


@dataclass(frozen=True)
class View:
    seat: str
    briefing: str
    credit: str
    clock: ClockView
    sentiment: TrackView
    resolve: TrackView
    here: str | None
    places: tuple[PlaceView, ...]
    scenes: tuple[SceneView, ...]
    people: tuple[PersonView, ...]
    items: tuple[ItemView, ...]
    recruiting: RecruitingView
    workshop: WorkshopView
    board: Board
    visions: tuple[VisionView, ...]
    citadel: CitadelView
    digest: Digest | None  # Through the morning.
    epilogue: tuple[tuple[str, str], ...]
    switches: tuple[Switch, ...]
    ties: Ties
    cannot_add_censor: str
    cannot_start_as_seer: str
    lacks_bodyguards: bool
    has_ridden: bool  # This seat has, or has had, a Censor.
    plot: Plot | None
    battle: BattleView | None
    saved_maps: tuple[tuple[str, str], ...]
    chapter: Chapter | None  # With no GM.

    @property
    def gm(self) -> bool:
        return self.seat == GM

    @property
    def kinds_of_place(self) -> dict[str, str]:
        """The tags that the rules know."""
        return {
            "reagents": "Reagents can be had",
            "shrine": "A shrine or temple",
            "underground": "Underground",
        }

    @cached_property
    def party(self) -> tuple[PersonView, ...]:
        return tuple(person for person in self.people if person.seat)

    @cached_property
    def censors(self) -> tuple[PersonView, ...]:
        """This seat's own come first."""
        return tuple(sorted((p for p in self.party if p.censor), key=lambda p: not p.mine))

    @cached_property
    def present(self) -> tuple[PersonView, ...]:
        """Those who are here and alive, besides the party."""
        return tuple(person for person in self.people if person.here and person.life == "alive")

    @cached_property
    def gear(self) -> dict[str | None, tuple[ItemView, ...]]:
        """The items by holder."""
        held: dict[str | None, tuple[ItemView, ...]] = {}
        for item in self.items:
            held[item.holder] = (*held.get(item.holder, ()), item)
        return held

    @property
    def my_censors(self) -> tuple[PersonView, ...]:
        return tuple(person for person in self.censors if person.mine)

    @cached_property
    def my_hands(self) -> tuple[PersonView, ...]:
        """This seat's people who can act, Censors first."""
        able = (p for p in self.party if p.mine and p.sheet and not p.sheet.helpless)
        return tuple(sorted(able, key=lambda person: not person.censor))

    @cached_property
    def possessions(self) -> tuple[ItemView, ...]:
        holders = {None, *(person.id for person in self.party)}
        return tuple(i for i in self.items if i.holder in holders and i.quantity and not i.secret)

    @cached_property
    def _in_reach(self) -> list[ItemView]:
        holders = {None, *(person.id for person in self.party if person.mine)}
        return [item for item in self.possessions if item.holder in holders]

    @property
    def doses(self) -> list[ItemView]:
        return [item for item in self._in_reach if item.holds]

    @property
    def boons(self) -> list[ItemView]:
        return [item for item in self._in_reach if item.lends]

    def has(self, sort: str) -> int:
        return sum(i.quantity for i in self.possessions if sort == i.sort or sort in i.holds)

    def gifted(self, gift: str) -> list[PersonView]:
        return [person for person in self.my_hands if gift in person.talents]

    @property
    def on_offer(self) -> tuple[PersonView, ...]:
        return tuple(p for p in self.people if p.censor and not p.seat and p.life == "alive")

    def person(self, id: str) -> PersonView:
        for person in self.people:
            if person.id == id:
                return person
        raise no_such(Person)

    def place(self, id: str) -> PlaceView:
        for place in self.places:
            if place.id == id:
                return place
        raise no_such(Place)


def _digest(digest: Digest, gm: bool) -> Digest:
    return digest if gm else Digest(day=digest.day, public=digest.public)


@lru_cache(maxsize=4)
def _chapter(world: World) -> Chapter:
    return chapter_for(moment(world), lambda: unveiled(world))


def view_for(world: World, seat: str) -> View:
    adventure, clock, gm = world.one(Adventure), world.one(Clock), seat == GM
    return View(
        seat=seat,
        briefing=adventure.briefing,
        credit=adventure.credit,
        clock=ClockView(clock.day, WATCHES[clock.watch], len(WATCHES) - clock.watch, clock.now),
        sentiment=track_for(world, "sentiment", seat),
        resolve=track_for(world, "resolve", seat),
        here=world.one(Stage).place,
        places=places_for(world, seat),
        scenes=tuple(story.scenes_for(world, seat)),
        people=people.people_for(world, seat),
        items=people.items_for(world, seat),
        recruiting=recruiting_for(world, seat),
        workshop=workshop_for(world, gm),
        board=board_for(world, gm),
        visions=visions_for(world, gm),
        citadel=citadel_for(world, gm),
        digest=_digest(world.one(Digest), gm)
        if (world.one(Digest).day, 0) == (clock.day, clock.watch)
        else None,
        epilogue=world.one(Stage).epilogue,
        switches=tuple(switch for switch in world.all(Switch) if gm or switch.rule),
        ties=switches.ties(world),
        cannot_add_censor=reasons.cannot_add_censor(world, seat),
        cannot_start_as_seer=reasons.cannot_start_as_seer(world),
        lacks_bodyguards=gm and lacks_bodyguards(world.all(Person)),
        has_ridden=any(each.seat == seat for each in riders(world)),
        plot=story.plot(world, adventure.notes) if gm else None,
        battle=battle_for(world, seat),
        saved_maps=saved_maps(world) if gm else (),
        chapter=_chapter(world) if solo_in(world) else None,
    )
