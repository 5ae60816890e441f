"""Making, laying, finding, disarming and setting off Fetches and Fetishes."""

from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.model import Id, Line
from rolloff.engine.step import Step, refuse_if
from rolloff.engine.world import no_such
from rolloff.errors import Illegal, NotYours
from rolloff.games.censor import narration, party, reasons, workshop
from rolloff.games.censor.actions.alchemy import at_leisure
from rolloff.games.censor.data.conditions import PROSCRIBED
from rolloff.games.censor.designs import DESIGNS, DesignName, Does
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.entities.trackers import Workshop
from rolloff.games.censor.plot import time
from rolloff.games.censor.plot.script import Script
from rolloff.games.censor.procedures import fetishes, gear, people, rolling, story
from rolloff.games.censor.procedures.fetishes import FETCHES
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
from rolloff.games.censor.rules.checks import Outcome
from rolloff.story.entities import Place, Stage


def known(step: Step, id: str) -> Fetish:
    """An armed one, which the acting seat knows of."""
    fetish = step.world.get(Fetish, id)
    if not (step.by_gm or fetish.found):
        raise no_such(Fetish)
    if fetish.state != "armed":
        raise Illegal(f"The {fetish.name} is {fetish.state}.")
    return fetish


def _at_hand(step: Step, id: str) -> Fetish:
    fetish = known(step, id)
    carrier = step.world.find(Person, fetish.holder)
    if not (carrier.in_party if carrier else fetish.place == step.world.one(Stage).place):
        raise Illegal(f"The {fetish.name} is not here.")
    return fetish


def own(step: Step, id: str) -> Fetish:
    fetish = known(step, id) if step.by_gm else _at_hand(step, id)
    if not (step.by_gm or fetish.ours):
        raise NotYours(f"The {fetish.name} is not the party’s.")
    return fetish


class MakeFetish(Action):
    """Spend a watch on a fetish, at the risk of its backlash. Outside the party, it is a secret."""

    verb = "make_fetish"
    for_players = True
    who: Id
    design: DesignName

    def apply(self, step: Step) -> None:
        world, maker, design = step.world, people.own(step, self.who), DESIGNS[self.design]
        sheet, waits = party.sheet(world, maker), party.waits(world, maker)
        refuse_if(workshop.is_nobody(maker) or reasons.out_of_reach(maker))
        refuse_if(
            workshop.cannot_make(maker.name, sheet, maker.traits, maker.conditions, waits, design)
        )
        if maker.in_party:
            at_leisure(step)
            refuse_if(workshop.has_enough_fetishes(world))
        if step.gm_allows(f"spend a watch making {narration.one(design.title)}"):
            with people.in_private(step, maker) as alone:
                fetishes.make(step, alone, self.design)
            time.spend(step, int(maker.in_party))


class HideFetish(Action):
    """Lay a trap of the GM's own, with no roll: where the party is, or at `place`."""

    verb = "hide_fetish"
    design: DesignName
    place: Id | None = None
    where: Line = ""

    def apply(self, step: Step) -> None:
        place = step.world.get(Place, self.place or step.world.one(Stage).place or "")
        fetish = Fetish(
            id=step.new_id("fetish"), made_as=self.design, place=place.id, where=self.where
        )
        step.world.put(fetish)
        step.confide(f"The GM hides {narration.one(fetish.name)} at {place.name}.")


class MoveFetish(Action):
    """Hand a reed or a Disruptor `to` someone, or else lay it where the party is."""

    verb = "move_fetish"
    for_players = True
    fetish: Id
    to: Id | None = None

    def apply(self, step: Step) -> None:
        fetish, here = own(step, self.fetish), party.here(step.world)
        at_leisure(step)
        if not fetish.design.is_portable:
            raise Illegal(f"The {fetish.name} cannot be moved.")
        bearer = people.own(step, self.to) if self.to else None
        place = None if bearer or here is None else here.id
        step.world.put(fetish.but(holder=bearer and bearer.id, place=place))
        where = f"is carried by {bearer.name}" if bearer else "is laid here"
        step.tell(f"The {fetish.name} {where}.", party.audience(fetish.found))


class Infuse(Action):
    """Have someone with the gift lacquer one dose into a fetish, to act on all whom it touches."""

    verb = "infuse"
    for_players = True
    who: Id
    fetish: Id
    item: Id

    def apply(self, step: Step) -> None:
        who, fetish = people.gifted(step, self.who, "infuses"), own(step, self.fetish)
        dose = gear.in_reach(step, self.item)
        at_leisure(step)
        if fetish.infused or not (dose.holds and dose.quantity):
            raise Illegal("That takes a dose, and a fetish that holds none yet.")
        gear.use_up(step, dose)
        step.world.put(fetish.but(infused=dose.holds))
        text = f"{who.name} lacquers {narration.one(dose.name)} into the {fetish.name}."
        step.tell(text, party.audience(fetish.found))


class SearchForFetishes(Action):
    """Roll Fetches and Fetishes against whatever is hidden here. Once a day in each place."""

    verb = "search_for_fetishes"
    for_players = True
    who: Id

    def apply(self, step: Step) -> None:
        world, who = step.world, people.able_member(step, self.who)
        refuse_if(reasons.cannot_try(who.name, party.sheet(world, who), FETCHES))
        refuse_if(workshop.cannot_search_here(world))
        place, shop = world.one(Stage).place or "", world.one(Workshop)
        world.put(shop.but(searched=shop.searched | {place: party.today(world)}))
        fetishes.search(step, who, place)
        story.close_finished_scenes(step)


class DisarmFetish(Action):
    """Roll Fetches and Fetishes against it. A loss sets it off. The party's own need no roll."""

    verb = "disarm_fetish"
    for_players = True
    who: Id
    fetish: Id

    def apply(self, step: Step) -> None:
        who, fetish = people.able_member(step, self.who), _at_hand(step, self.fetish)
        fetishes.discover(step, fetish)
        fetish, result = step.world.get(Fetish, fetish.id), Outcome.WIN
        if not fetish.ours:
            if not step.gm_allows(f"try to disarm the {fetish.name}"):
                return
            against = Opposition(fetish.guard, hidden=fetish.hidden_by is not None, own_tie=True)
            result = rolling.roll(
                step, Attempt(who, FETCHES, against, f"Disarming the {fetish.name}")
            )
        if result is Outcome.WIN:
            fetishes.disarm(step, fetish)
        elif result is Outcome.LOSE and fetish.design.does is not Does.SCRAMBLES:
            Script(step).set_off(fetish, fetishes.within_reach(step.world, fetish, who))
        story.close_finished_scenes(step)


class SpringFetish(Action):
    """Set a fetish off, with these people in its reach."""

    verb = "spring_fetish"
    for_players = True
    fetish: Id
    on: Annotated[tuple[Id, ...], Field(max_length=500)] = ()

    def apply(self, step: Step) -> None:
        fetish = own(step, self.fetish)
        victims = [people.at_hand(step, id) for id in dict.fromkeys(self.on)]
        if fetish.design.does is Does.SCRAMBLES:
            raise Illegal("An Aspergil needs no setting off. It works on any dose used near it.")
        if step.gm_allows(f"set the {fetish.name} off on {narration.names(victims) or 'nobody'}"):
            Script(step).set_off(fetish, victims)
            story.close_finished_scenes(step)


class Bless(Action):
    """At a shrine or temple, lift every Jinx, Hex and Curse in the party."""

    verb = "bless"
    for_players = True

    def apply(self, step: Step) -> None:
        refuse_if(workshop.cannot_be_blessed(step.world))
        step.tell("The party kneels for a blessing.")
        for condition in PROSCRIBED:
            people.lift(step, party.members(step.world), condition.name)
