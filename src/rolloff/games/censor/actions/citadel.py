"""Cachet: earning it, writing to the Citadel, and Skill Investments."""

from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.model import Id, Line, Name
from rolloff.engine.step import Step, refuse_if
from rolloff.errors import Illegal, Invalid
from rolloff.games.censor import party, reasons
from rolloff.games.censor.actions.prophecy import on_offer
from rolloff.games.censor.entities.citadel import Bounty, Citadel, Letter, Reward
from rolloff.games.censor.procedures import cachet, people, rolling
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.skills import Die, Skill


class AwardCachet(Action):
    """Pay one of the adventure's bounties, or any `cachet` for a `deed` of your own."""

    verb = "award_cachet"
    bounty: Id | None = None
    cachet: Annotated[int, Field(ge=-100, le=100)] = 0
    deed: Name = "The GM’s judgment"

    def apply(self, step: Step) -> None:
        if bool(self.bounty) == bool(self.cachet):
            raise Invalid("Name a bounty, or an amount of Cachet.")
        if self.bounty is None:
            if step.world.one(Citadel).cachet + self.cachet < 0:
                raise Illegal("The party has not that much Cachet to lose.")
            cachet.earn(step, self.cachet, self.deed)
        elif (bounty := step.world.get(Bounty, self.bounty)).paid:
            raise Illegal("That has been paid.")
        else:
            cachet.pay(step, bounty)


class WriteLetter(Action):
    """Ask the Citadel for a reward, with Poetry. Cachet is spent only if it is granted.

    A delve also needs a `vision` or a `question`.
    """

    verb = "write_letter"
    for_players = True
    who: Id
    reward: Id
    vision: Id | None = None
    question: Line = ""

    def apply(self, step: Step) -> None:
        world = step.world
        who, reward = people.able_member(step, self.who), world.get(Reward, self.reward)
        refuse_if(reasons.cannot_request(world, reward))
        if reward.delves != bool(self.vision or self.question):
            raise Invalid("A delve needs a question, and nothing else takes one.")
        vision = on_offer(step, self.vision).id if self.vision else None
        against = Opposition(reward.against, own_tie=True)
        purpose = f"Writing to the Citadel for {reward.name}"
        rolled = rolling.roll_in_full(step, Attempt(who, Skill.POETRY, against, purpose))
        granted, citadel = rolled.outcome is Outcome.WIN, world.one(Citadel)
        letter = Letter(
            reward=reward.id,
            writer=who.id,
            due=party.today(world) + reward.days,
            margin=rolled.margin if granted else 0,
            vision=vision,
            question=self.question,
        )
        world.put(citadel.but(letter=letter, spent=citadel.spent + reward.cost * granted))
        world.put(reward.but(granted=reward.granted + granted))
        fate = f"will be granted, for {reward.cost} Cachet" if granted else "will be declined"
        step.tell(f"The request {fate}. The reply comes on day {letter.due}.", highlight=True)


class Invest(Action):
    """Spend a Censor's Skill Investment on a die of their own, or of a follower's."""

    verb = "invest"
    for_players = True
    who: Id
    skill: Skill

    def apply(self, step: Step) -> None:
        who = people.own_member(step, self.who)
        censor = people.known(step, who.bond.censor) if who.bond else who
        if not (censor.investments and censor.in_party):
            raise Illegal(f"{censor.name} has no Skill Investment to spend.")
        die = who.shown_skills.get(self.skill)
        refuse_if(reasons.cannot_invest(self.skill, die))
        step.world.put(censor.but(investments=censor.investments - 1))
        people.improve(step, people.fresh(step, who), self.skill, Die(die or Die.D4).up(Die.D12))
