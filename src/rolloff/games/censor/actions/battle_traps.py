"""Fetishes on the battle map."""

from rolloff.engine.action import Action
from rolloff.engine.audience import GM, Audience
from rolloff.engine.model import Id
from rolloff.engine.step import Step
from rolloff.errors import Illegal
from rolloff.games.censor import narration, party
from rolloff.games.censor.actions import fetishes
from rolloff.games.censor.actions.battle_orders import Spot
from rolloff.games.censor.battle import traps
from rolloff.games.censor.battle.field import MOST_TRAPS
from rolloff.games.censor.combat import flow, tokens
from rolloff.games.censor.combat.bout import Bout
from rolloff.games.censor.combat.entities import Battle, Battlefield, Laid
from rolloff.games.censor.designs import DesignName, Does
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.grid.ground import NOBODY
from rolloff.grid.terrain import SOLID, Square
from rolloff.story.entities import Stage


def _lay(step: Step, fetish: Fetish, at: Square) -> None:
    battle = step.world.one(Battle)
    others = [laid for laid in battle.traps if laid.fetish != fetish.id]
    if len(others) < len(battle.traps) and battle.progress.phase != "opening":
        raise Illegal(f"The {fetish.name} is already on the map.")
    if step.world.one(Battlefield).terrain.square(at) == SOLID:
        raise Illegal("A trap needs an open square on the map.")
    if len(others) >= MOST_TRAPS - (0 if fetish.ours else 10):  # The party's own always fit.
        raise Illegal("The map holds no more traps.")
    step.world.put(battle.but(traps=(*others, Laid(fetish=fetish.id, at=at))))


class LayTrap(Action):
    """Put a fetish of the party's at a figure's feet. Once battle is joined, only their own."""

    verb = "lay_trap"
    for_players = True
    fetish: Id
    figure: Id

    def apply(self, step: Step) -> None:
        [token], fetish = tokens.commanded(step, [self.figure]), fetishes.own(step, self.fetish)
        opening = step.world.one(Battle).progress.phase == "opening"
        if token.figure.state != "standing":
            raise Illegal("They are out of the fight.")
        if not opening and (fetish.holder is None or fetish.holder != token.person):
            raise Illegal("Once battle is joined, only whoever carries a fetish can lay it.")
        _lay(step, fetish, token.figure.at)
        maker = fetish.holder if fetish.made_as == "disruptor" and fetish.holder else fetish.maker
        step.world.put(fetish.but(holder=None, place=step.world.one(Stage).place, maker=maker))
        text = f"{token.figure.name} lays the {fetish.name}."
        step.tell(text, party.audience(True) if fetish.found else Audience.of(GM))


class HideTrap(Action):
    """Hide a fetish of the enemy's on a square."""

    verb = "hide_trap"
    design: DesignName
    at: Spot

    def apply(self, step: Step) -> None:
        place = step.world.one(Stage).place
        fetish = step.world.put(Fetish(id=step.new_id("fetish"), made_as=self.design, place=place))
        _lay(step, fetish, self.at)
        step.confide(f"The GM hides {narration.one(fetish.name)} on the map.")


class SpringTrap(Action):
    """Set off a fetish that is on the map, now, such as a Disruptor."""

    verb = "spring_trap"
    for_players = True
    fetish: Id

    def apply(self, step: Step) -> None:
        tokens.named(step, [])
        fetish, bout = fetishes.own(step, self.fetish), Bout(step)
        ready = [
            n for n, laid in enumerate(bout.laid) if laid.fetish == fetish.id and not laid.sprung
        ]
        if not ready or not fetish.design.feet or fetish.design.does is Does.SCRAMBLES:
            raise Illegal(f"The {fetish.name} is not there to be set off.")
        if step.world.one(Battle).progress.phase in ("opening", "over"):
            raise Illegal("That takes a battle under way.")
        traps.spring(bout.field, ready[0], NOBODY)
        flow.conclude(step, bout, flow.title(bout.field))
