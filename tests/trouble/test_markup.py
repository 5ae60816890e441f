"""Markup is planted in every piece of text that a campaign stores, and stays text on every page."""

import re
import shutil

import pytest
from pydantic import ValidationError

from tests.support import evening, sedgeby
from tests.support.table import Session

MARKUP = "\"'><planted>"
PRINTED = [f"/print/{page}" for page in ("sheets", "cards", "rules")]


def marked(value, spared):
    """Ids and kinds are in small letters, and people's words are not."""
    if isinstance(value, dict):
        return {key: v if key == spared else marked(v, spared) for key, v in value.items()}
    if isinstance(value, list):
        return [marked(each, spared) for each in value]
    is_words = isinstance(value, str) and re.search("[A-Z][a-z]|[a-z] [a-z]", value)
    return value + MARKUP if is_words else value


def plant(play):
    """In each field that will hold it. Gives how many did."""
    world, planted = play.world.draft(), 0
    for entity in world.everything():
        data = entity.model_dump(mode="json", exclude_none=True)
        spared = "name" if entity.kind == "tables" else ""  # Other things refer to rows by name.
        for name, value in marked(data, spared).items():
            if value != data[name] and name not in ("svg", "jpeg", "image"):
                try:
                    world.put(type(entity).model_validate(data | {name: value}))
                except ValidationError:
                    continue
                data[name], planted = value, planted + 1
    play.world = world
    return planted


def an_evening(session):
    evening.play_an_evening(session)
    return evening.addresses(session.gm)


def a_fight_in_sedgeby(session):
    sedgeby.reach_the_foundry(session)
    sedgeby.talk_to_hesper(session)
    sedgeby.fight_at_the_toll(session)
    return sedgeby.addresses(session.gm)


@pytest.mark.parametrize(
    ("adventure", "play"), [("lacquermere", an_evening), ("smoke-starter", a_fight_in_sedgeby)]
)
def test_markup_in_any_stored_text_stays_text(tmp_path, originals, adventure, play):
    with Session(shutil.copy(originals / adventure, tmp_path / "marked.rolloff")) as session:
        addresses = [*(address for address, _ in play(session)), *PRINTED]
        assert plant(session.table.play) > 100
        session.seats[1].do("/api/me", notes=f"</textarea>{MARKUP}")
        pages = {
            (seat.id, at): seat.get(at).text for seat in session.seats[:3:2] for at in addresses
        }
    assert [where for where, page in pages.items() if "<planted" in page] == []
    assert sum("&lt;planted" in page for page in pages.values()) > len(addresses)
