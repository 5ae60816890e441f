"""Gathering reagents, and working them."""

from rolloff.dice import notation
from rolloff.engine.audience import GM
from rolloff.engine.step import Step
from rolloff.games.censor import narration, party
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.entities.trackers import WATCHES, Workshop
from rolloff.games.censor.procedures import doses, gear, people
from rolloff.games.censor.rules import alchemy, switches
from rolloff.games.censor.rules.alchemy import Brew
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.tinctures import Tincture, dose_name

RESULTS: dict[str, str] = {
    Brew.CLEAN: "it comes out as meant",
    Brew.DOUBLED: "it comes out with something more",
    Brew.STRAY: "it comes out as something else",
    Brew.MISHAP: "it goes wrong in their hands",
}


def note_gathering(step: Step) -> None:
    workshop = step.world.one(Workshop)
    step.world.put(workshop.but(gathered=workshop.gathered + 1))


def brew(step: Step, brewer: Person, wanted: Tincture) -> None:
    """Only the GM hears of a brew by someone outside the party."""
    result = _roll(step, brewer, wanted)
    held = [wanted] if result in (Brew.CLEAN, Brew.DOUBLED) else []
    if result is not Brew.CLEAN:
        held.append(doses.roll_on_the_table(step, brewer))
    audience = party.audience(brewer.in_party)
    if result is Brew.MISHAP:
        step.tell(f"{brewer.name} suffers it: {held[0].label}.", audience, highlight=True)
        doses.administer(step, brewer, held, doses.Dosing(brewer, scratch=True, brief=True))
        return
    if Tincture.HEALING in held:
        if "panacea" in party.waits(step.world, brewer):
            step.tell("Nobody makes panacea twice in a week, and this turns as it cools.", audience)
            held = [each for each in held if each is not Tincture.HEALING]
        else:
            people.must_wait(step, brewer, "panacea", alchemy.PANACEA_EVERY * len(WATCHES))
    if held:
        dose = gear.add(step, gear.dose_of(held).but(secret=not brewer.in_party), brewer.id)
        keeps = f", good until day {dose.spoils}" if dose.spoils else ""
        made = narration.one(dose_name(held))
        step.tell(f"{brewer.name} has made {made}{keeps}.", audience, highlight=True)


def _roll(step: Step, brewer: Person, wanted: Tincture) -> Brew:
    formula = party.sheet(step.world, brewer).formula(Skill.ALCHEMY)
    seat = party.player_of(step.world, brewer) if brewer.in_party else GM
    mine = step.roll(formula, narration.skill_of(brewer, Skill.ALCHEMY), by=seat)
    against = step.roll(notation.die(alchemy.BREWING.sides), "the brew", by=GM)
    exactly = switches.exactly(step.world)
    rolled = alchemy.brew(mine.sides[0], mine.faces[0], mine.total, against.total, exactly)
    result = step.settle(f"{brewer.name}’s brew", rolled, RESULTS)
    text = f"{brewer.name} brews {wanted.label}, {mine.total} to {against.total}"
    audience = party.audience(brewer.in_party)
    step.tell(f"{text}: {RESULTS[result.value]}.", audience, mine, against, result=result)
    return Brew(result.value)
