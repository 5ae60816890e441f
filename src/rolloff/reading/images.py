"""Pictures in, as JPEGs of a size that a phone can show."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from math import ceil

lazy from PIL import Image, ImageOps

from rolloff.errors import Invalid

MOST_PIXELS = 120_000_000
LONGEST_SIDE = 4096  # As it is kept.
FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]
_PAPER = "#f5edda"  # Shows through whatever was transparent.


@dataclass(frozen=True)
class Jpeg:
    data: bytes
    width: int
    height: int


def is_picture(data: bytes) -> bool:
    return data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8")) or data[8:15] == b"WEBPVP8"


def as_jpegs(
    data: bytes, name: str, sizes: Sequence[int], margin: tuple[float, float] = (1, 1)
) -> Iterator[Jpeg]:
    """Upright, and nothing but the picture: a photo's file also says where it was taken.

    One for each longest side in `sizes`, largest first. `margin` widens and lengthens it by
    those factors, at the right and the bottom.
    """
    image = _opened(data, name, sizes[0])
    page = Image.new(
        "RGB", (round(image.width * margin[0]), round(image.height * margin[1])), _PAPER
    )
    page.paste(image, mask=image if image.mode == "RGBA" else None)
    for longest in sizes:
        page = _shrunk(page, longest)
        page.save(saved := BytesIO(), "JPEG", quality=85)
        yield Jpeg(saved.getvalue(), *page.size)


def _opened(data: bytes, name: str, longest: int) -> Image.Image:
    too_large = Invalid(f"{name} has more than {MOST_PIXELS // 10**6} million pixels. Shrink it.")
    try:
        with warnings.catch_warnings(action="ignore"):  # We have a limit of our own.
            image: Image.Image = Image.open(BytesIO(data), formats=FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            image.draft("RGB", (longest, longest))
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode == "I;16":
                image = image.point(lambda shade: shade / 256)
            mode = "RGBA" if image.has_transparency_data else "RGB"
            return _shrunk(image if image.mode == mode else image.convert(mode), longest)
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Each of Pillow's decoders fails in its own way.
        raise Invalid(f"{name} is not a whole PNG, JPEG, WebP or GIF picture.") from None


def _shrunk(image: Image.Image, longest: int) -> Image.Image:
    """By a whole factor, which is several times as quick as resampling."""
    return image.reduce(ceil(max(image.size) / longest))
