"""The errands that work on people: verse, approaches and interrogation."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from heapq import merge

from rolloff.dice import notation
from rolloff.dice.distribution import percent
from rolloff.dice.notation import Formula
from rolloff.engine.action import Action
from rolloff.games.censor import workshop
from rolloff.games.censor.actions import alchemy, dealings
from rolloff.games.censor.data.resolve import VERSE
from rolloff.games.censor.prospects import POSSIBLE, Challenge
from rolloff.games.censor.rules.alchemy import (
    Questioning,
    questioning_odds,
)
from rolloff.games.censor.rules.checks import Ties
from rolloff.games.censor.skills import Die, Skill
from rolloff.games.censor.tinctures import Tincture, is_heightened
from rolloff.games.censor.views.candidates import Candidate, Ladder, in_turn, merit
from rolloff.games.censor.views.errands import Errand, anyone
from rolloff.games.censor.views.people import PersonView
from rolloff.games.censor.views.whole import View


def declaiming(view: View, art: str, rival: PersonView | None = None) -> Errand:
    challenge = Challenge(Skill.POETRY, VERSE.against, view.ties)
    label = {"poem": "Spread a poem", "law": "Give the law"}[art]
    hint = "It takes a watch. Once a week, a win raises Sentiment by 1."
    if rival:
        challenge = Challenge(Skill.POETRY, _their(rival, Skill.POETRY), Ties.MATCH, Die.D4)
        label, hint = "Hold a Poetry contest", f"{hint} A loss lowers it."

    def able() -> Iterator[Candidate]:
        poets = (each for each in in_turn(view, challenge) if each.person is not rival)
        return (c for c in poets if not workshop.cannot_declaim(c.person.censor, c.person.talents))

    reason = view.workshop.busy or view.workshop.cannot_declaim
    args = {"art": art} | ({"rival": rival.id} if rival else {})
    return Errand(dealings.Declaim, label, hint, able, reason, args)


def _their(person: PersonView, skill: Skill) -> str | None:
    sheet = person.sheet if person.censor else person.true_sheet
    return str(sheet.formula(skill)) if sheet else None


_APPROACHES: dict[type[Action], tuple[str, str]] = {
    dealings.HearOut: ("Listen for lies", "A win tells truth from lies. It never shows loyalty."),
    dealings.PlayFor: (
        "Play the flute",
        "Won over, they guard their words less for a day.",
    ),
    dealings.Gamble: ("Gamble", "The winner takes the stake, and a tie returns it."),
    dealings.Lull: ("Lull them to sleep", "It fails on anyone who is already on guard."),
}


def dealings_with(view: View, subject: PersonView) -> Iterator[Errand]:
    if subject.censor or subject.life != "alive" or (subject.truth and not subject.truth.met):
        return
    for action in _APPROACHES:
        if action is not dealings.Lull or view.gifted("lulls"):
            yield _approach(view, subject, action)
    if not subject.child:
        yield _interrogation(view, subject)
    if not subject.seat:
        yield declaiming(view, "poem", subject)


def _interrogation(view: View, subject: PersonView) -> Errand:
    def with_odds(each: Candidate) -> Candidate:
        words, ladder = _questioning(_with_the_dose(view, each), each.challenge.against)
        return replace(each, words=words, ladder=ladder)

    return Errand(
        alchemy.Interrogate,
        "Interrogate",
        "It spends an Interrogation dose. A failure, or an innocent subject, costs 2 Sentiment.",
        lambda: (
            with_odds(each)
            for each in anyone(view, Skill.ALCHEMY, _their(subject, Skill.ACUITY))
            if each.person is not subject
        ),
        view.workshop.busy
        or subject.cannot_question
        or ("" if view.has(Tincture.INTERROGATION) else workshop.NO_INTERROGATION),
        {"subject": subject.id},
        "A natural 1 kills them, or ruins their mind for good.",
    )


def _with_the_dose(view: View, candidate: Candidate) -> Formula:
    """The dose that will be used is the plainest, and a heightened one lends a larger die."""
    doses = (each for each in view.possessions if Tincture.INTERROGATION in each.holds)
    dose = min(doses, key=lambda each: (len(each.holds), each.spoils or 1 << 30), default=None)
    if (sheet := candidate.person.sheet) and dose and is_heightened(dose.holds):
        return sheet.with_die(sheet.die(Skill.ALCHEMY).up(Die.D20))
    return candidate.formula


@lru_cache(maxsize=256)
def _questioning(mine: Formula, against: str | None) -> tuple[str, Ladder]:
    """A natural 1 is no ordinary loss, and can spoil what would have been a win."""
    rows = {
        die: questioning_odds(mine, notation.parse(die))
        for die in ([against] if against else POSSIBLE)
    }
    talks = tuple((str(die), percent(row[Questioning.TALKS])) for die, row in rows.items())
    ruined = f"{percent(next(iter(rows.values()))[Questioning.RUINED])} ruined"
    if against:
        return f"They talk: {talks[0][1]} against {against} · {ruined}", ()
    return f"{ruined} · They talk, by their Acuity", talks


def _approach(view: View, subject: PersonView, action: type[Action]) -> Errand:
    way = action.verb
    against = _their(subject, workshop.APPROACHES[way][1])
    ties = Ties.MATCH if action is dealings.Gamble else view.ties

    def able() -> Iterator[Candidate]:
        skills = dict.fromkeys(
            [workshop.APPROACHES[way][0], workshop.approaches_with(("hears_lies",), way)]
        )
        ranked = (anyone(view, skill, against, ties) for skill in skills)
        for each in merge(*ranked, key=lambda each: merit(each.person, each.formula)):
            gifts = each.person.talents
            fits = each.challenge.skill is workshop.approaches_with(gifts, way)
            if (
                fits
                and each.person is not subject
                and (action is not dealings.Lull or "lulls" in gifts)
            ):
                yield each

    broke = workshop.NO_STAKE if action is dealings.Gamble and not view.has("purse") else ""
    reason = view.workshop.busy or subject.cannot_approach.get(way, "") or broke
    return Errand(action, *_APPROACHES[action], able, reason, {"subject": subject.id})
