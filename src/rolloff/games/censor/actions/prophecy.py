"""Looking beyond the world."""

from rolloff.engine.action import Action
from rolloff.engine.audience import GM, Audience
from rolloff.engine.model import Id, Line
from rolloff.engine.step import Step, refuse_if
from rolloff.engine.world import no_such
from rolloff.errors import Illegal, Invalid
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.entities.mysteries import Vision
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.plot import script
from rolloff.games.censor.procedures import gear, people, prophecy
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
from rolloff.games.censor.prospects import POSSIBLE
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.skills import Die, Skill
from rolloff.story.conditions import allows


def on_offer(step: Step, id: str) -> Vision:
    vision = step.world.get(Vision, id)
    if not allows(vision.when, Facts(step.world)):
        raise no_such(Vision)
    return vision


class Prophesy(Action):
    """Read the heart of `subject`, seek a `vision`, or put a `question`. A loss is Psychosis.

    `using` names something that lends its die, and makes the attempt safe.
    """

    verb = "prophesy"
    for_players = True
    who: Id
    subject: Id | None = None
    vision: Id | None = None
    question: Line = ""
    using: Id | None = None
    against: Die | None = None

    def apply(self, step: Step) -> None:
        seer = people.own(step, self.who)
        if sum(map(bool, (self.subject, self.vision, self.question))) != 1:
            raise Invalid("Name someone to read, or a vision to seek, or put a question.")
        if self.against:
            step.gm_only("set the die against a prophecy")
        boon = self._boon(step, seer)
        subject = people.known(step, self.subject) if self.subject else None
        if subject and (subject.censor or subject.stock):
            raise Illegal(f"{subject.name} has no hidden loyalty to read.")
        vision = on_offer(step, self.vision) if self.vision else None
        die = self.against or (vision.against if vision else self._difficulty(step, seer))
        if die is None:
            return
        public = seer.in_party and (subject is None or subject.met)
        asked = vision.question if vision else self.question
        attempt = Attempt(
            seer,
            Skill.PROPHECY,
            Opposition(die, hidden=subject is None),
            f"Reading {subject.name}" if subject else f"Asking “{asked}”",
            "open" if public else "gm",
            forced=boon is not None,
            borrowed=boon.lends if boon else None,
        )
        result = prophecy.prophesy(step, attempt, safe=boon is not None)
        if boon:
            gear.use_up(step, boon)
            prophecy.awaken(step, seer)
        if result is Outcome.WIN:
            told = party.player_of(step.world, seer) if public else GM
            self._see(step, seer, subject, vision if public else None, told)

    def _boon(self, step: Step, seer: Person) -> Item | None:
        sheet = party.sheet(step.world, seer)
        refuse_if(reasons.out_of_reach(seer))
        if self.using is None:
            refuse_if(reasons.cannot_try(seer.name, sheet, Skill.PROPHECY))
            refuse_if(reasons.cannot_prophesy(seer, party.today(step.world)))
            return None
        boon = gear.in_reach(step, self.using)
        if not (boon.lends and boon.quantity):
            raise Illegal(f"{boon.name} is no help to Prophecy.")
        refuse_if(reasons.cannot_act(seer.name, sheet))
        return boon

    def _difficulty(self, step: Step, seer: Person) -> Die | None:
        """Only the GM knows how well a question's answer is guarded."""
        if step.by_gm or self.subject:
            return Die.D4
        options = {str(die): f"Against {die}" for die in POSSIBLE} | {"no": "Not now"}
        answer = step.ask(GM, f"{seer.name} would prophesy: “{self.question}”", options)
        if answer == "no":
            step.tell("The GM says not now: prophesy.", Audience.of(GM, step.seat))
            return None
        return Die(answer)

    def _see(
        self, step: Step, seer: Person, subject: Person | None, vision: Vision | None, told: str
    ) -> None:
        if vision:
            script.happen(step, vision.then, [seer])
        elif subject:
            subject, day = people.fresh(step, subject), party.today(step.world)
            heart = narration.heart(subject, day)
            readings = subject.readings | {told: f"{heart} (read on day {day})"}
            step.world.put(people.settled(subject).but(readings=readings))
            text = f"The vision shows {subject.name}: {heart}."
            step.tell(text, Audience.of(GM, told), highlight=True)
            if seer.in_party and subject.met:
                script.follow_up(step, subject, "scried")
        else:
            step.tell(f"A vision comes to {seer.name}, and the GM tells it.", Audience.of(GM, told))
