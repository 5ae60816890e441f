"""Jinja, with autoescape, and the few filters that the templates use."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from markdown_it import MarkdownIt
from markupsafe import Markup
lazy import segno

from rolloff.engine.words import counted, signed


@cache
def _markdown(with_links: bool) -> MarkdownIt:
    on = ["table", "smartquotes"]
    off = ["image", "heading", "lheading"] + (
        [] if with_links else ["link", "autolink", "reference"]
    )
    return MarkdownIt("commonmark", {"html": False, "typographer": True}).enable(on).disable(off)


@lru_cache(maxsize=512)
def prose(text: str, with_links: bool = False) -> Markup:
    """Markdown with no HTML, and with links only in our own text."""
    return Markup(_markdown(with_links).render(text))


@lru_cache(maxsize=16)
def qr(link: str) -> Markup:
    drawing = segno.make(link, error="m").svg_inline(omitsize=True, light="#fff", title="QR code")
    return Markup(drawing)


def _drawn(macro: Callable[..., Markup], *args: Hashable) -> Markup:
    return macro(*args)


# A row is drawn once, and not again for every viewer and every step.
cached = lru_cache(maxsize=8192)(_drawn)
# The same for what is large, and soon out of date.
recent = lru_cache(maxsize=256)(_drawn)


def url(path: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path


def pairs(things: Iterable[Any]) -> list[tuple[str, str]]:
    """Named things, as a select's options."""
    return [(thing.id, thing.name) for thing in things]


def without_tail(shares: list[float]) -> list[float]:
    """A histogram up to its last bar that would be seen."""
    return shares[: max(n for n, share in enumerate(shares) if share >= max(shares) / 50) + 1]


class _Compiled(FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # On a full disk, pages must still be drawn.
            super().dump_bytecode(bucket)


templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    bytecode_cache=_Compiled(),
)
templates.filters |= {
    "prose": prose,
    "qr": qr,
    "signed": signed,
    "counted": counted,
    "tuple": tuple,
    "without_tail": without_tail,
}
templates.globals |= {"cached": cached, "recent": recent, "url": url, "pairs": pairs}


def render(template: str, **context: object) -> str:
    return templates.get_template(template).render(context)


@lru_cache(maxsize=512)
def render_once(template: str, **context: Hashable) -> str:
    """For what seldom changes, or is the same for many viewers."""
    return render(template, **context)
