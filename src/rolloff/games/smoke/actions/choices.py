"""The GM writing a scene's choices in the browser."""

from typing import Any

from rolloff.engine.model import Id
from rolloff.engine.world import World
from rolloff.errors import Invalid
from rolloff.games.smoke.actions.scenes import revealable
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.effects import Effect
from rolloff.games.smoke.entities.scenes import Check, Choice, Hours
from rolloff.games.smoke.tables.book import tables_of
from rolloff.games.smoke.tables.cells import Count, Key, Modifier
from rolloff.story import choices


class Aftermath(choices.Aftermath):
    pay: Count = 0
    points: Count = 0

    @property
    def shows(self) -> bool:
        """Whether the players would notice it."""
        return bool(self.say or self.pay or self.points or self.reveal)

    def effect(self, verb: str, old: Any, label: str) -> Effect:
        return Effect(**{verb: getattr(self, verb)})


class SaveChoice(choices.SaveChoice):
    """Add a choice to a scene, or with `id` change one. With no `skill` there is no roll."""

    verb = "save_choice"
    makes, rolls = Choice, Check
    hours: Hours = 0
    skill: Key | None = None
    difficulty: Modifier = 0
    rival: Id | None = None
    hidden: bool = False
    win: Aftermath = Aftermath()
    lose: Aftermath = Aftermath()
    then: Aftermath = Aftermath()

    def vet(self, world: World, choice: Choice) -> None:
        if self.skill:
            tables_of(world).row("skills", self.skill)
        if self.rival:
            world.get(Character, self.rival)
        for id in filter(None, (each.reveal for each in self.aftermaths.values())):
            revealable(world, id)
        check, rewritten = choice.check, self.model_fields_set & {"hidden", "win", "lose"}
        if check and check.hidden and rewritten and Aftermath.of(check.win + check.lose).shows:
            raise Invalid(
                "What is read aloud, given or revealed would give the hidden outcome away. "
                "Leave only a note for yourself."
            )
