"""A map's background picture, with the fogged squares painted out before it is sent."""

from base64 import b64decode
from collections.abc import Collection
from io import BytesIO

lazy from PIL import Image

from rolloff.engine.step import Step
from rolloff.errors import Invalid
from rolloff.games.censor.combat import tokens
from rolloff.games.censor.combat.entities import Battlefield, Picture
from rolloff.grid.terrain import Square
from rolloff.reading.images import LONGEST_SIDE


def check(jpeg: str) -> None:
    try:
        with Image.open(BytesIO(b64decode(jpeg, validate=True)), formats=["JPEG"]) as image:
            if max(image.size) > LONGEST_SIDE:
                raise ValueError
            image.load()
    except ValueError, OSError, Image.DecompressionBombError:
        raise Invalid(
            f"The picture must be a JPEG of at most {LONGEST_SIDE} pixels a side."
        ) from None


def put_behind(step: Step, jpeg: str) -> None:
    """The map of the battle in hand. With no picture, it goes without."""
    field = step.world.one(Battlefield)
    id = step.world.put(Picture(id=step.new_id("picture"), jpeg=jpeg)).id if jpeg else None
    step.world.put(field.but(picture=id))
    tokens.drop_unused_pictures(step.world)
    step.confide("The GM changes the map’s picture.")


def shown(jpeg: str, width: int, height: int, fog: Collection[Square]) -> bytes:
    with Image.open(BytesIO(b64decode(jpeg)), formats=["JPEG"]) as stored:
        image = stored.convert("RGB")
    across, down = image.width / width, image.height / height
    for x, y in fog:
        box = (int(x * across), int(y * down), int((x + 1) * across) + 1, int((y + 1) * down) + 1)
        image.paste((40, 34, 30), box)
    image.save(sent := BytesIO(), "JPEG", quality=82)
    return sent.getvalue()
