"""A picture, which may become a handout, a portrait or a battle map."""

import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from rolloff.engine.step import Step
from rolloff.errors import Illegal, Invalid
from rolloff.files.maps.fitting import Fitted
from rolloff.files.parcel import Choices, Parcel
from rolloff.grid.ground import LARGEST
from rolloff.grid.terrain import FLOOR, Square, Terrain
from rolloff.reading import images
from rolloff.reading.images import Jpeg
from rolloff.table import gallery
from rolloff.table.play import Play
lazy from rolloff.games.censor.combat import entities, pictures, tokens

HANDOUT, PORTRAIT = 2400, 640  # Pixels along the longer side.
USUAL_WIDTH = 30  # Squares.
THE_BATTLE = "battle"  # A map that goes `to` it is the background of the battle in hand.


@dataclass(frozen=True)
class Picture(Parcel):
    kind: ClassVar[str] = "picture"
    name: str
    large: Jpeg
    handout: Jpeg
    portrait: Jpeg

    @classmethod
    def read(cls, name: str, data: bytes, margin: tuple[float, float] = (1, 1)) -> Self:
        return cls(
            name, *images.as_jpegs(data, name, [images.LONGEST_SIDE, HANDOUT, PORTRAIT], margin)
        )

    def facts(self) -> dict[str, object]:
        width, height = self.squares(Choices())
        return {"width": width, "height": height, "doors": 0}

    def words(self) -> Iterator[str]:
        yield f"{self.name} is a picture, for a handout, a portrait or a battle map."
        yield "As a map it is {} by {} squares, unless given another size.".format(
            *self.squares(Choices())
        )

    def squares(self, choices: Choices) -> Square:
        """As chosen, or as map makers put it in the file's name, such as `Inn 22x30.jpg`."""
        across, down = choices.across, choices.down
        if not (across or down):
            across, down = self._size_in_name or (USUAL_WIDTH, None)
        across = across or round((down or 0) / self._shape)
        return max(across, 1), max(down or round(across * self._shape), 1)

    @property
    def _shape(self) -> float:
        return self.large.height / self.large.width

    @property
    def _size_in_name(self) -> Square | None:
        found = re.findall(r"(?<![0-9])([1-9][0-9]{0,2}) ?[x×] ?([0-9]{1,3})(?![0-9])", self.name)
        sizes = ((int(x), int(y)) for x, y in found if max(int(x), int(y)) <= LARGEST)
        return next(((x, y) for x, y in sizes if abs(y / x / self._shape - 1) < 0.1), None)

    @property
    def glimpse(self) -> bytes:
        return self.handout.data

    def suggested(self, play: Play, choices: Choices) -> Choices:
        by_name = self._size_in_name and play.game.id == "censor" and not choices.to
        sized = choices.across or choices.down or by_name
        use = choices.use or ("portrait" if choices.who else "map" if sized else "handout")
        return choices.but(use=use, name=choices.name or self.title)

    def bring_in(self, step: Step, play: Play, choices: Choices) -> None:
        use = self.suggested(play, choices).use
        if use == "portrait":
            if not choices.who:
                raise Invalid("Say whose portrait it is.")
            person = play.game.view(step.before, step.seat).person(choices.who)
            gallery.hang(step, person, _text(self.portrait))
        elif use == "handout":
            gallery.add(step, choices.name or self.title, _text(self.handout), choices.to)
        else:
            self.must_be_for("censor", play)
            if choices.to == THE_BATTLE:
                _put_behind_the_battle(step, self.large)
            else:
                save_map(step, choices.name or self.title, self.grid(choices), self)

    def grid(self, choices: Choices) -> Fitted:
        width, height = self.squares(choices)
        return Fitted((FLOOR * min(width, LARGEST + 1),) * min(height, LARGEST + 1), (), (), ())


def _put_behind_the_battle(step: Step, jpeg: Jpeg) -> None:
    step.gm_only("change the map")
    pictures.put_behind(step, _text(jpeg))


def save_map(step: Step, name: str, grid: Fitted, picture: Picture | None) -> None:
    step.gm_only("bring in a map")
    (terrain := Terrain(grid.rows)).check()
    saved = (each for each in step.world.all(entities.Battlefield) if each.id != each.kind)
    twin = next((each for each in saved if each.name.casefold() == name.casefold()), None)
    if twin and twin.posts:
        raise Illegal(f"The adventure has a map called {twin.name}. Call this one something else.")
    behind = picture and entities.Picture(id=step.new_id("picture"), jpeg=_text(picture.large))
    id, drawn = (
        twin.id if twin else step.new_id("map"),
        step.world.put(behind).id if behind else None,
    )
    step.world.put(entities.Battlefield(id=id, name=name, picture=drawn, **vars(grid)))
    tokens.drop_unused_pictures(step.world)
    size, instead = f"{terrain.width} by {terrain.height}", ", in place of the old one" * bool(twin)
    step.confide(f"The GM brings in the map {name}, of {size} squares{instead}.")


def _text(jpeg: Jpeg) -> str:
    return b64encode(jpeg.data).decode()
