"""Making and taking Censors."""

from rolloff.engine.action import Action
from rolloff.engine.model import Id, Line, Name, Prose
from rolloff.engine.step import Step, refuse_if
from rolloff.errors import Illegal, Invalid, NotYours
from rolloff.games.censor import reasons
from rolloff.games.censor.entities.people import Item, Person, Temptation
from rolloff.games.censor.procedures import people, retinue
from rolloff.games.censor.rules import making
from rolloff.games.censor.skill_lists import Skills
from rolloff.games.censor.skills import Die, Skill

BODYGUARD = Person(
    id="censor-bodyguard",
    name="Bodyguard",
    description="Sent by the Citadel to stand where another Censor should have been.",
    skills=making.BODYGUARD,
    temptation=Temptation(corrupt=0, disloyal=0),
    tags=("bodyguard",),
)


def lacks_bodyguards(people: list[Person]) -> bool:
    """Whether Censors and bodyguards together, living or not, are still short of three."""
    censors = sum(person.seat is not None for person in people)
    guards = sum("bodyguard" in person.tags for person in people)
    return 0 < censors < making.USUAL_CENSORS - guards


def _ride_in(step: Step, censor: Person, seat: str) -> None:
    refuse_if(reasons.cannot_add_censor(step.world, step.seat))
    if censor.skills[Skill.PROPHECY] is not Die.NONE:
        refuse_if(reasons.cannot_start_as_seer(step.world))
    step.world.put(censor.but(seat=seat))
    held = [item.name for item in step.world.all(Item) if item.holder == censor.id]
    for name in (each for each in making.KIT if each not in held):
        step.world.put(Item(id=step.new_id("item"), name=name, holder=censor.id))
    step.tell(f"{censor.name} rides in, played by {step.player(seat)}.", highlight=True)


class MakeCensor(Action):
    """Make a Censor: two d10s, three d8s and five d6s, and Prophecy 0 or d4."""

    verb = "make_censor"
    for_players = for_onlookers = True
    name: Name
    role: Line = ""
    description: Prose = ""
    skills: Skills
    seat: Id | None = None

    def apply(self, step: Step) -> None:
        if not making.fits_the_spread(self.skills):
            raise Invalid("Share out exactly two d10s, three d8s and five d6s.")
        if self.skills[Skill.PROPHECY] not in (Die.NONE, Die.D4):
            raise Invalid("Prophecy starts at 0, or at d4 for one Censor in the party.")
        censor = Person(
            id=step.new_id("censor"), armor="1/4", censor=True, met=True, **self.given("seat")
        )
        _ride_in(step, censor, step.seat_named(self.seat))


class TakeCensor(Action):
    """Play a ready-made Censor. The GM can also hand any Censor, with retinue, to any seat."""

    verb = "take_censor"
    for_players = for_onlookers = True
    censor: Id
    seat: Id | None = None

    def apply(self, step: Step) -> None:
        censor, seat = people.known(step, self.censor), step.seat_named(self.seat)
        if not censor.censor:
            raise Illegal(f"{censor.name} is not a Censor.")
        refuse_if(reasons.out_of_reach(censor))
        if censor.seat is None:
            _ride_in(step, censor, seat)
        elif not step.by_gm:
            raise NotYours(f"{censor.name} has just been taken. Choose another.")
        else:
            step.world.put(censor.but(seat=seat))
            step.tell(f"{censor.name} is now played by {step.player(seat)}.")


class AddBodyguard(Action):
    """House rule: a Loyal d8 bodyguard stands in for each Censor short of three."""

    verb = "add_bodyguard"
    censor: Id

    def apply(self, step: Step) -> None:
        censor = people.own_censor(step, self.censor)
        if not lacks_bodyguards(step.world.all(Person)):
            raise Illegal(f"The party is already {making.USUAL_CENSORS} strong.")
        step.tell(f"The Citadel has sent a bodyguard to ride with {censor.name}.")
        retinue.enlist(step, censor, people.copies(step, BODYGUARD, 1), "writ", "")
