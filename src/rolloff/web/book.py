"""With no GM: the page that reads like a gamebook, and the casebook beside it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from rolloff.engine.action import Offer
from rolloff.engine.words import listing
from rolloff.story.chapter import Chapter
from rolloff.story.scenes import DONE
from rolloff.story.turning import SETTING_OUT
from rolloff.table.log import LogLine
from rolloff.web.layout import Layout, Screen, Visit

Context = Callable[[Visit], dict[str, Any]]
_NEWS = ("The party meets ", "The party learns of ", "The party has something to study: ")


@dataclass(frozen=True)
class Pick:
    """A button on the page, with all that a player would weigh before pressing it."""

    label: str
    offer: Offer
    cost: str = ""
    detail: str = ""  # Who would do it, and at what odds.
    friend: str = ""  # Who of another player's would do it better.
    dialog: str = ""  # It opens this, in place of acting at once.
    instead: str = ""  # A dialog for sending someone else.
    others: tuple[Pick, ...] = ()  # Or else those who could go.


def without_a_gm(
    layout: Layout, story: Context, casebook: Screen, on_the_bar: Sequence[str], gone: str = ""
) -> Layout:
    first = {"scene": Screen("book/story.html", "Story", story), "casebook": casebook}
    pages = first | {n: page for n, page in layout.pages.items() if n not in (*first, gone)}
    tabs = {n: replace(page, on_phone_bar=n in (*first, *on_the_bar)) for n, page in pages.items()}
    dialogs = layout.dialogs | {"roll": Screen("book/no-roll.html")}
    return replace(layout, pages=tabs, dialogs=dialogs, styles=(*layout.styles, "gamebook"))


def chapter_of(visit: Visit) -> Chapter:
    chapter: Chapter = visit.view.game.chapter
    return chapter


def allowed(visit: Visit, offers: Iterable[Offer]) -> Iterator[Offer]:
    return (visit.caller.table.game.as_allowed(visit.view.game, each) for each in offers)


def worth_showing(picks: Iterable[Pick]) -> list[Pick]:
    """What has been done is gone, and what cannot be done now comes last."""
    left = (each for each in picks if each.offer.reason != DONE)
    return sorted(left, key=lambda each: not each.offer.enabled)


def page(visit: Visit) -> dict[str, Any]:
    """What the games' story pages have in common."""
    view, chapter = visit.view.game, chapter_of(visit)
    scene = next((each for each in view.scenes if each.id == chapter.scene), None)
    turn, lines = last_turn(visit)
    read_out = [
        line for line in lines if scene and (line.style, line.speaker) == ("prose", scene.title)
    ]
    below = {*(line.text for line in read_out), *(text for _, text in view.epilogue)}
    passage = _in_brief(line for line in lines if line.text not in (*below, SETTING_OUT))
    place = view.place(view.here) if view.here else None
    opening = chapter.begun and any(line.text == SETTING_OUT for line in lines)
    own = tuple(choice.label for choice in scene.choices) if scene else ()
    moved_on = any(line.style == "choice" and not line.text.startswith(own) for line in passage)
    return {
        "chapter": chapter,
        "scene": scene,
        "place": place,
        "turn": turn,
        "passage": passage,
        "opening": opening,
        # A scene is folded away by what came of it, and not by a friend's joining or a Writ.
        "in_full": bool(read_out) or moved_on or all(line.style == "event" for line in passage),
        "place_told": opening or bool(place and any(line.text == place.text for line in passage)),
        "led_to": {lead.place for lead in chapter.leads},
    }


def _in_brief(lines: Iterable[LogLine]) -> list[LogLine]:
    """A run of people met and places heard of becomes one sentence for each."""
    brief: list[LogLine] = []
    for is_news, run in groupby(lines, key=lambda line: bool(_news_in(line))):
        if not is_news:
            brief += run
            continue
        for words, alike in groupby(sorted(run, key=_news_in), key=_news_in):
            first, *rest = alike
            names = [each.text.removeprefix(words).removesuffix(".") for each in (first, *rest)]
            brief.append(replace(first, text=f"{words}{listing(names, len(names))}."))
    return brief


def _news_in(line: LogLine) -> str:
    plain = line.style == "event" and not (line.secret or line.struck)
    return next((words for words in _NEWS if plain and line.text.startswith(words)), "")


def last_turn(visit: Visit) -> tuple[str, tuple[LogLine, ...]]:
    """What came of the last thing that anyone did, and a key that changes with each new page."""
    play = visit.caller.table.play
    step = play.history.to_undo()
    lines = play.log.of_step(visit.viewer, step.step) if step else ()
    chapter = chapter_of(visit)
    return f"{lines[-1].id if lines and chapter.begun else ''} {chapter.scene}", lines
