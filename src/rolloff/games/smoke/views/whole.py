"""One seat's whole view of the game."""

from dataclasses import dataclass
from functools import cached_property

from rolloff.engine.audience import GM
from rolloff.engine.solo import solo_in
from rolloff.engine.words import slug
from rolloff.engine.world import World, no_such
from rolloff.games.smoke.entities.characters import Character, Sheet
from rolloff.games.smoke.entities.scenes import DAWN, Clock
from rolloff.games.smoke.facts import moment
from rolloff.games.smoke.rules import trade
from rolloff.games.smoke.situation import Situation, situation, workspaces
from rolloff.games.smoke.views import challenges, people, story
from rolloff.games.smoke.views.challenges import (
    InquiryView,
    MaterialView,
    ProjectView,
    TalksView,
    TopicView,
)
from rolloff.games.smoke.views.people import OrganizationView, PersonView
from rolloff.games.smoke.views.story import Plot, SceneView
from rolloff.games.smoke.views.unveiled import unveiled
from rolloff.story.chapter import Chapter, chapter_for
from rolloff.story.entities import Adventure, Place, Stage, Switch
from rolloff.story.places import PlaceView, places_for


@dataclass(frozen=True)
class ClockView:
    day: int
    time: str
    until_dawn: int  # Hours.

    @property
    def small_hours(self) -> bool:
        return self.until_dawn <= DAWN


@dataclass(frozen=True)
class View:
    seat: str
    briefing: str
    credit: str
    clock: ClockView
    here: str | None
    now: Situation
    places: tuple[PlaceView, ...]
    scenes: tuple[SceneView, ...]
    people: tuple[PersonView, ...]
    organizations: tuple[OrganizationView, ...]
    talks: TalksView | None
    materials: tuple[MaterialView, ...]
    topics: tuple[TopicView, ...]
    inquiries: tuple[InquiryView, ...]
    projects: tuple[ProjectView, ...]
    epilogue: tuple[tuple[str, str], ...]
    switches: tuple[Switch, ...]
    plot: Plot | None
    chapter: Chapter | None  # With no GM.

    @property
    def gm(self) -> bool:
        return self.seat == GM

    @cached_property
    def party(self) -> tuple[PersonView, ...]:
        """The living heroes, this seat's own first."""
        living = (each for each in self.people if each.seat and each.state != "dead")
        return tuple(sorted(living, key=lambda each: not each.mine))

    @cached_property
    def mine(self) -> tuple[Sheet, ...]:
        return tuple(each.sheet for each in self.party if each.mine and each.sheet)

    @property
    def on_offer(self) -> tuple[PersonView, ...]:
        return tuple(each for each in self.people if each.hero and not each.seat and each.up)

    @cached_property
    def present(self) -> tuple[PersonView, ...]:
        """The NPCs who are with the party, up or not."""
        return tuple(each for each in self.people if each.here and not each.hero)

    @cached_property
    def strangers(self) -> tuple[PersonView, ...]:
        """Those of them who can be spoken to."""
        return tuple(each for each in self.present if each.up)

    @property
    def kinds_of_place(self) -> dict[str, str]:
        """The tags that the rules know."""
        tables = self.now.tables
        kinds = {tag: f"A {tag.replace('-', ' ')}" for tag in (trade.MARKET, *workspaces(tables))}
        wild = (row for row in tables.harvests.values() if not row.hours)
        return kinds | {slug(row.name): f"{row.name} to harvest" for row in wild}

    @cached_property
    def _people(self) -> dict[str, PersonView]:
        return {each.id: each for each in self.people}

    def ruling(self, switch: str) -> str:
        return next(each.value for each in self.switches if each.id == switch)

    def person(self, id: str) -> PersonView:
        if id not in self._people:
            raise no_such(Character)
        return self._people[id]

    def place(self, id: str) -> PlaceView:
        for place in self.places:
            if place.id == id:
                return place
        raise no_such(Place)


def view_for(world: World, seat: str) -> View:
    adventure, clock, stage = world.one(Adventure), world.one(Clock), world.one(Stage)
    now, gm = situation(world, seat), seat == GM
    return View(
        seat=seat,
        briefing=adventure.briefing,
        credit=adventure.credit,
        clock=ClockView(clock.day, clock.time, clock.until_dawn),
        here=stage.place,
        now=now,
        places=places_for(world, seat),
        scenes=tuple(story.scenes_for(world, now)),
        people=people.people_for(world, seat),
        organizations=people.organizations_for(world, gm),
        talks=challenges.talks_for(world, gm),
        materials=challenges.materials_for(world, gm),
        topics=challenges.topics_for(world, gm),
        inquiries=challenges.inquiries_for(world, gm),
        projects=challenges.projects_for(world, now),
        epilogue=stage.epilogue,
        switches=tuple(switch for switch in world.all(Switch) if gm or switch.rule),
        plot=story.plot(world) if gm else None,
        chapter=chapter_for(moment(world), lambda: unveiled(world)) if solo_in(world) else None,
    )
