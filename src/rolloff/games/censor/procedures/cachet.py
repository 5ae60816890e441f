"""Earning Cachet, and the Skill Investments that come with it."""

from rolloff.engine.step import Step
from rolloff.games.censor import party
from rolloff.games.censor.entities.citadel import Bounty, Citadel


def earn(step: Step, cachet: int, deed: str) -> None:
    citadel = step.world.one(Citadel)
    step.world.put(citadel.but(earned=citadel.earned + cachet))
    for censor in party.censors(step.world):
        step.world.put(censor.but(investments=max(0, censor.investments + cachet)))
    if cachet > 0:
        text = f"{cachet} Cachet, and as many Skill Investments for each Censor: {deed}."
    else:
        text = f"The Citadel takes back {-cachet} Cachet: {deed}."
    step.tell(text, highlight=True)


def pay(step: Step, bounty: Bounty) -> None:
    if not bounty.paid:
        step.world.put(bounty.but(paid=party.today(step.world)))
        earn(step, bounty.cachet, bounty.deed)
