"""An adventure, to look into or to load over the one being played."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from pydantic_core import to_json

from rolloff.engine.audience import GM, ONLOOKER
from rolloff.engine.game import Findings, Game
from rolloff.engine.step import Step
from rolloff.engine.world import Entity, World
from rolloff.errors import Illegal
from rolloff.files.parcel import Choices, Parcel
from rolloff.games import catalog
from rolloff.story import editions
from rolloff.story.bundle import Bundle
from rolloff.story.editions import Edition
from rolloff.story.entities import Adventure
from rolloff.table.play import Play

MOST_NAMED = 30
_UNNAMED = {"guide": "the leads and sights", "endings": "the endings", "tables": "the tables"}
_KINDS = {"encounter": "battle", "battlefield": "map", "character": "person"}  # As authors say.


@dataclass(frozen=True)
class Pack(Parcel):
    kind: ClassVar[str] = "adventure"
    name: str
    game: Game[Any]
    findings: Findings

    @classmethod
    def read(cls, bundle: Bundle) -> Self:
        game = catalog.game_of(bundle)
        return cls(bundle.name, game, game.inspect(bundle))

    def facts(self) -> dict[str, object]:
        shown = ("title", "characters", "sections", "problems")
        return {"game": self.game.id} | {each: getattr(self.findings, each) for each in shown}

    def words(self) -> Iterator[str]:
        holds = ", ".join(f"{name} {count}" for name, count in self.findings.sections.items())
        yield from (self.findings.title, f"It holds: {holds or 'nothing'}.")
        yield from self.findings.problems or ["No loose ends."]

    def bring_in(self, step: Step, play: Play, choices: Choices) -> None:
        step.gm_only("load an adventure over this one")
        self.must_be_for(self.game.id, play)
        last = step.world.find(Edition, Edition.kind) or _first_edition(play)
        title = step.world.one(Adventure).title
        if self.findings.title != title and not choices.anyway:
            raise Illegal(
                f"This is {self.findings.title}, and the campaign is {title}. "
                "To put one in the place of the other, load it anyway."
            )
        fresh = Step(World(), last.script, replace(step.setting, may_ask=False))
        self.findings.set_up(fresh)
        known = to_json(self.game.view(step.before, ONLOOKER)).decode()
        found = editions.load_over(step.world, last.written, fresh.world, known)
        try:
            list(self.game.offers(self.game.view(step.world.draft(), GM)))
        except LookupError as missing:
            raise Illegal(f"Something in play still needs {missing}. Put it back.") from None
        kept = {each.id: last.written[each.id] for each in found.kept}  # They may be put back.
        if (now := kept | editions.written(fresh.world)) == last.written:
            raise Illegal(f"Nothing in {self.name} has changed since it was last loaded.")
        step.world.put(Edition(script=last.script.but(faces=fresh.faces), written=now))
        step.confide(f"The GM loads {self.findings.title} again.")
        fields = {
            each: ", ".join(parts).replace("_", " ") for each, parts in found.contested.items()
        }
        for heading, things in {
            "New": map(_called, found.added),
            "Changed": map(_called, found.changed),
            "Removed": map(_called, found.removed),
            "Left as play has changed it": (f"{_called(each)}: {fields[each]}" for each in fields),
            "Cut, but kept since it is in play": map(_called, found.kept),
        }.items():
            if names := [*dict.fromkeys(things)]:
                more = [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
                step.confide(f"{heading}: {'; '.join([*names[:MOST_NAMED], *more])}.")


def _first_edition(play: Play) -> Edition:
    script, world = play.beginning()
    return Edition.model_construct(script=script, written=editions.written(world))


def _called(entity: Entity) -> str:
    names = (
        vars(entity).get(each) for each in ("name", "title", "label", "question", "deed", "id")
    )
    kind = _KINDS.get(entity.kind, entity.kind)
    return _UNNAMED.get(kind) or f"{next(filter(None, names))} ({kind})"
