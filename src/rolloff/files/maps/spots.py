"""Each square as 8 by 8 spots, a bit for each, which walls cut into pieces."""

from collections.abc import Mapping, Sequence

lazy from PIL import Image, ImageDraw

from rolloff.grid.terrain import Square

Point = tuple[float, float]
Segment = tuple[Point, Point]
Piece = tuple[Square, int]  # Some of a square's spots. The highest bit is the northwest one.

FINE = 8
WHOLE = 2**64 - 1
_EAST = 0x0101010101010101
_WEST = _EAST << 7
_SOUTH = 0xFF
_MIDDLE = 0x0000001818000000
_MIDDLE_TO = {
    "east": 0x0000001F1F000000,
    "west": 0x000000F8F8000000,
    "south": 0x0000001818181818,
    "north": 0x1818181818000000,
}


def clear_spots(
    size: Square,
    segments: Sequence[Segment],
    bands: Sequence[Segment] = (),
    gaps: Sequence[Segment] = (),
) -> dict[Square, int]:
    """Lines are thickened, which closes the hairline gaps that editors leave.

    `gaps` are rubbed out more thickly still, and `bands` cover the same spots.
    """
    width, height = size
    sheet = Image.new("1", (width * FINE, height * FINE), 1)
    pen = ImageDraw.Draw(sheet)
    for segment in segments:
        (x0, y0), (x1, y1) = ((round(x * FINE), round(y * FINE)) for x, y in segment)
        for dx, dy in [(0, 0), (-1, 0), (0, -1), (-1, -1)]:
            pen.line((x0 + dx, y0 + dy, x1 + dx, y1 + dy), 0)
    for shade, strokes in enumerate([bands, gaps]):
        for stroke in strokes:
            pen.line(
                [(x * FINE - 0.5, y * FINE - 0.5) for x, y in _along(stroke, 0.15, 0.85)], shade, 5
            )
    bits, band = sheet.tobytes(), width * FINE
    return {
        (x, y): int.from_bytes(bits[y * band + x : (y + 1) * band : width])
        for y in range(height)
        for x in range(width)
    }


def _along(segment: Segment, *shares: float) -> list[Point]:
    (x0, y0), (x1, y1) = segment
    return [(x0 + share * (x1 - x0), y0 + share * (y1 - y0)) for share in shares]


def lies_on_a_wall(door: Segment, clear: Mapping[Square, int]) -> bool:
    def is_blocked(x: int, y: int) -> bool:
        return not clear.get((x // FINE, y // FINE), WHOLE) >> (63 - y % FINE * FINE - x % FINE) & 1

    spots = ((round(x * FINE), round(y * FINE)) for x, y in _along(door, 0.35, 0.5, 0.65))
    return all(is_blocked(x, y) or is_blocked(x - 1, y - 1) for x, y in spots)


def pieces_of(clear: int) -> list[int]:
    """The largest comes first."""
    if clear == WHOLE:
        return [clear]
    found = []
    while clear:
        piece, grown = 0, clear & -clear
        while grown != piece:
            piece = grown
            beside = (piece & ~_WEST) << 1 | (piece & ~_EAST) >> 1 | piece << 8 | piece >> 8
            grown = piece | beside & clear
        found.append(piece)
        clear ^= piece
    return sorted(found, key=int.bit_count, reverse=True)


def touch(one: Piece, other: Piece) -> bool:
    (first, a), (second, b) = sorted((one, other))
    return bool((a & _EAST) << 7 & b if first[1] == second[1] else (a & _SOUTH) << 56 & b)


def beside(at: Square) -> tuple[Square, ...]:
    x, y = at
    return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)


def is_round_a_corner(one: Piece, other: Piece) -> bool:
    """Whether both have the middle of their square, and a wall stands between the two middles."""
    (first, a), (second, b) = sorted((one, other))
    out, back = (
        _MIDDLE_TO[way]
        for way in (("east", "west") if first[1] == second[1] else ("south", "north"))
    )
    return a & b & _MIDDLE == _MIDDLE and (a & out, b & back) != (out, back)
