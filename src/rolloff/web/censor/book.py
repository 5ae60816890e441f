"""What the story page needs, with no GM."""

from collections.abc import Iterator
from typing import Any

from rolloff.games.censor.offers import people, solo, story
from rolloff.games.censor.views.candidates import Candidate, in_turn
from rolloff.games.censor.views.story import ChoiceView, SceneView
from rolloff.games.censor.views.whole import View
from rolloff.web import book
from rolloff.web.book import Pick
from rolloff.web.censor.contexts import game
from rolloff.web.layout import Visit
from rolloff.web.templating import url

_LOOKS = {
    "favorable": "You look the stronger",
    "even": "It looks an even fight",
    "bad": "You look badly outmatched",
    "hopeless": "It looks hopeless",
}


def page(visit: Visit) -> dict[str, Any]:
    view, shared = game(visit), book.page(visit)
    scene: SceneView | None = shared["scene"]
    picks = (
        (pick for choice in scene.choices for pick in _pick(visit, scene.id, choice))
        if scene
        else ()
    )
    present = [
        each for each in view.people if each.life == "alive" and (each.here or each.is_captive)
    ]
    writs = (
        {
            each.args["people"][0]: each
            for each in reversed(list(book.allowed(visit, people.followers(view))))
            if each.action == "enlist" and each.enabled
        }
        if present
        else {}
    )
    figures = view.battle.figures if view.battle else ()
    return shared | {
        "when": f"Day {view.clock.day}, {view.clock.watch}",
        "picks": book.worth_showing(picks),
        "present": present,
        "invitations": {id: Pick("Serve a Writ", each) for id, each in writs.items()},
        "ways": [(view.place(each.args["place"]), Pick("", each)) for each in solo.ways(view)],
        "waits": [Pick(each.label, each) for each in solo.waits(view)],
        "heartenings": [Pick(o.label, o, "a watch", o.odds) for o in solo.heartenings(view)],
        "commands": [Pick(o.label, o, detail=o.odds) for o in solo.commands(view)],
        "fighting": [f for f in figures if f.state == "standing" and "helpless" not in f.signs],
        "looks": _LOOKS[view.battle.outlook] if view.battle else "",
        "leaderless": not view.battle and all(c.sheet and c.sheet.helpless for c in view.censors),
        "tip": _tip(view),
    }


def _pick(visit: Visit, scene: str, choice: ChoiceView) -> Iterator[Pick]:
    view, args = game(visit), {"scene": scene, "choice": choice.id}
    cost = {0: "", 1: "a watch"}.get(choice.watches, f"{choice.watches} watches")
    best = next(in_turn(view, choice.challenge), None) if choice.challenge else None
    looks = _LOOKS[solo.how_it_looks(view, choice.expects)] if choice.expects else ""
    rumor = looks and f"Going by rumor, {looks.lower()}."
    for offer in book.allowed(visit, story.attempts(view, scene, choice)):
        yield Pick(
            choice.label,
            offer,
            cost,
            detail=_prospect(best) if best else rumor,
            friend=_friend(visit, choice),
            dialog=url("/dialog/pick", **args) if choice.picks or choice.picks_any else "",
            instead=url("/dialog/who", **args) if best and len(view.my_hands) > 1 else "",
        )
        break


def _friend(visit: Visit, choice: ChoiceView) -> str:
    check = None if choice.reason else choice.challenge
    if not (check and (best := solo.better_friend(game(visit), check))):
        return ""
    player = next(seat.name for seat in visit.view.seats if seat.id == best.person.seat)
    return f"{player} could send {best.person.name}, with {check.skill.label} {best.formula}."


def _prospect(best: Candidate) -> str:
    """A hidden die is most often d4 to d12, so the range is for those."""
    who, rows = f"{best.person.name}, {best.challenge.skill.label} {best.formula}", best.prospects
    if best.challenge.against:
        return f"{who} against {rows[0].against}: {rows[0].win} to win"
    return f"{who} against a hidden die: {rows[0].win} if it is d4, {rows[4].win} if d12"


def _tip(view: View) -> str:
    """The first day or two teach the game, a rule at a time, as each comes to matter."""
    now, followed = view.clock.now, len(view.party) > max(3, len(view.censors))
    here = [each for each in view.people if each.here and not each.cannot_enlist]
    if view.battle:
        return "battle" * (view.battle.phase == "opening" and now < 30)
    if view.chapter is None or view.chapter.talking or now > 5:
        return ""
    if here and not followed:
        return "writs"
    return {0: "rolls", 1: "sentiment", 2: "time", 3: "casebook"}.get(now, "")
