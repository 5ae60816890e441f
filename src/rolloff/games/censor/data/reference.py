"""The rules reference, split into the sections that a tapped term opens."""

import re
from dataclasses import dataclass
from functools import cache
from importlib import resources


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    text: str


def slug(title: str) -> str:
    return re.sub("[^a-z0-9]+", "-", title.lower()).strip("-")


@cache
def reference() -> tuple[str, dict[str, Section]]:
    """The opening credit, and the sections by id."""
    page = resources.files(__package__).joinpath("rules.md").read_text("utf-8")
    opening, *parts = page.split("\n## ")
    titled = (part.partition("\n") for part in parts)
    sections = {slug(title): Section(slug(title), title, text) for title, _, text in titled}
    return opening.partition("\n")[2], sections
