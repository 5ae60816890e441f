"""Things that someone can be sent to do, with who could go and at what odds.

Offers and dialogs are both drawn from these, and they are judged from a view alone.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from heapq import merge
from typing import Any

from rolloff.dice import notation
from rolloff.dice.distribution import percent
from rolloff.dice.notation import Formula
from rolloff.engine.action import Action
from rolloff.games.censor import narration, party, reasons, workshop
from rolloff.games.censor.actions import alchemy, citadel, dealings, fetishes
from rolloff.games.censor.data import conditions
from rolloff.games.censor.data.resolve import VERSE
from rolloff.games.censor.designs import DESIGNS, Design, DesignName
from rolloff.games.censor.entities.people import Condition
from rolloff.games.censor.prospects import POSSIBLE, Challenge
from rolloff.games.censor.rules.alchemy import (
    BREWING,
    Brew,
    Questioning,
    brewing_odds,
    questioning_odds,
)
from rolloff.games.censor.rules.checks import Ties
from rolloff.games.censor.rules.crafts import making_odds
from rolloff.games.censor.skills import Die, Skill
from rolloff.games.censor.tinctures import Tincture, is_heightened
from rolloff.games.censor.views import hazards
from rolloff.games.censor.views.candidates import Candidate, Ladder, in_turn, merit
from rolloff.games.censor.views.citadel import RewardView
from rolloff.games.censor.views.people import ItemView, PersonView
from rolloff.games.censor.views.whole import View
from rolloff.games.censor.views.workshop import FetishView

FETCHES = Skill.FETCHES_AND_FETISHES


@dataclass(frozen=True)
class Errand:
    action: type[Action]
    label: str
    hint: str
    able: Callable[[], Iterable[Candidate]]  # The best first, worked out as they are wanted.
    reason: str = ""
    args: dict[str, Any] = field(default_factory=dict)
    warning: str = ""


def _anyone(
    view: View, skill: Skill, against: str | None, ties: Ties = Ties.MATCH
) -> Iterator[Candidate]:
    return in_turn(view, Challenge(skill, against, ties))


def _without_a_roll(view: View, skill: Skill) -> Iterator[Candidate]:
    return (replace(each, words="No roll") for each in _anyone(view, skill, None))


def gathering(view: View) -> Errand:
    hint = "It takes a watch, and gives enough for three brews."
    reason = view.workshop.busy or view.workshop.cannot_gather
    return Errand(
        alchemy.Gather,
        "Gather reagents",
        hint,
        lambda: _without_a_roll(view, Skill.ALCHEMY),
        reason,
    )


def brewing(view: View, effect: Tincture) -> Errand:
    def with_odds(each: Candidate) -> Candidate:
        chances = {
            k: percent(v) for k, v in brewing_odds(each.formula, view.workshop.exactly).items()
        }
        return replace(
            each,
            words=f"{chances[Brew.CLEAN]} as meant · "
            f"{chances[Brew.DOUBLED]} with a second effect · "
            f"{chances[Brew.STRAY]} the wrong effect · {chances[Brew.MISHAP]} mishap",
        )

    def able() -> Iterator[Candidate]:
        brewers = _anyone(view, Skill.ALCHEMY, BREWING)
        return (
            with_odds(c) for c in brewers if not workshop.cannot_brew_this(c.person.waits, effect)
        )

    cost = "It uses up reagents" if view.has("reagents") else "Finding the reagents takes the watch"
    return Errand(
        alchemy.Brew,
        f"Brew {effect.label}",
        f"{effect.words} {cost}.",
        able,
        view.workshop.busy or view.workshop.cannot_brew,
        {"effect": effect},
        "On a natural 1 the brewer suffers a random effect, which can kill.",
    )


@lru_cache(maxsize=1024)
def _making_odds(design: Design, formulas: tuple[Formula, ...]) -> tuple[float, str]:
    chances = making_odds(design, formulas)
    return float(
        chances.made
    ), f"{percent(chances.made)} made · {percent(chances.backlash)} backlash"


@lru_cache(maxsize=4096)
def _could_make(person: PersonView) -> dict[DesignName, tuple[float, Candidate]]:
    sheet, gifts, found = person.sheet, person.talents, {}
    for name, design in DESIGNS.items():
        if sheet and not workshop.cannot_make(
            person.name, sheet, gifts, person.conditions, person.waits, design
        ):
            skills = [party.crafts_with(gifts, skill) for skill, _ in design.rolls]
            formulas = tuple(map(sheet.formula, skills))
            chance, words = _making_odds(design, formulas)
            challenge = Challenge(skills[-1], design.against, Ties.MATCH)
            found[name] = chance, Candidate(person, challenge, formulas[-1], words)
    return found


def _makers(view: View, name: DesignName) -> list[Candidate]:
    """The likeliest to make it first."""
    able = (each for person in view.my_hands if (each := _could_make(person).get(name)))
    return [each for _, each in sorted(able, key=lambda each: -each[0])]


def making(view: View, name: DesignName) -> Errand:
    design = DESIGNS[name]
    rolls = ", then ".join(f"{skill.label} against {die}" for skill, die in design.rolls)
    return Errand(
        fetishes.MakeFetish,
        f"Make {narration.one(design.title)}",
        f"{design.words} It takes a watch, and {rolls}.",
        lambda: _makers(view, name),
        view.workshop.busy or view.workshop.cannot_make,
        {"design": name},
        design.backlash,
    )


def searching(view: View) -> Errand:
    return Errand(
        fetishes.SearchForFetishes,
        "Search for fetishes",
        "One search a day in each place. It takes no time.",
        lambda: _anyone(view, FETCHES, None),
        view.workshop.cannot_search,
    )


def disarming(view: View, fetish: FetishView) -> Errand:
    return Errand(
        fetishes.DisarmFetish,
        f"Disarm the {fetish.name}",
        fetish.words,
        lambda: (
            _without_a_roll(view, FETCHES) if fetish.ours else _anyone(view, FETCHES, fetish.guard)
        ),
        "" if fetish.at_hand else "It is not here.",
        {"fetish": fetish.id},
        "" if fetish.ours else "A loss sets it off.",
    )


def writing(view: View, reward: RewardView) -> Errand:
    return Errand(
        citadel.WriteLetter,
        f"Write for {reward.name}",
        f"It costs {reward.cost} Cachet only if it is granted. The reply takes {reward.days} days.",
        lambda: _anyone(view, Skill.POETRY, reward.against),
        reward.reason,
        {"reward": reward.id},
    )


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
            for each in _anyone(view, Skill.ALCHEMY, _their(subject, Skill.ACUITY))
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
        ranked = (_anyone(view, skill, against, ties) for skill in skills)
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


@dataclass(frozen=True)
class Remedy:
    patient: PersonView
    ill: str
    dose: ItemView | None
    healer: PersonView | None

    @property
    def odds(self) -> str:
        rolled = (
            self.dose and Tincture.HEALING in self.dose.holds and not is_heightened(self.dose.holds)
        )
        sheet = self.healer and self.healer.sheet
        if rolled and sheet and self.ill != conditions.SICK.name:
            return hazards.of_a_cure(sheet.formula(Skill.ALCHEMY))
        return ""

    @property
    def args(self) -> dict[str, Any]:
        dose, healer = self.dose and self.dose.id, self.healer and self.healer.id
        return {"item": dose, "who": healer, "on": [self.patient.id]}


def remedies(view: View, urgent: bool) -> Iterator[Remedy]:
    """The plainest dose for each of the party who needs one, or only for those who will die.

    Censors come first, and then this seat's own followers.
    """
    ailing = [
        (patient, condition.name)
        for patient in view.party
        if patient.conditions and (condition := _curable(patient, urgent))
    ]
    if not ailing:
        return
    doses = sorted(view.doses, key=lambda dose: (len(dose.holds), dose.spoils))
    best = next(_anyone(view, Skill.ALCHEMY, None), None)
    healer = best.person if best and not view.workshop.busy else None
    plainest = {
        ill: next((dose for dose in doses if _cures(ill).intersection(dose.holds)), None)
        for ill in {ill for _, ill in ailing}
    }
    for patient, ill in sorted(ailing, key=lambda each: (not each[0].censor, not each[0].mine)):
        yield Remedy(patient, ill, plainest[ill], healer if plainest[ill] else None)


@lru_cache(maxsize=256)
def _cures(ill: str) -> set[Tincture]:
    return {dose for dose, ills in conditions.CURES.items() if any(i.name == ill for i in ills)}


def _curable(patient: PersonView, urgent: bool) -> Condition | None:
    ills = (ill for ill in patient.conditions if _cures(ill.name))
    return next((ill for ill in ills if ill.fatal or not urgent), None)


def investments(person: PersonView) -> dict[Skill, Die]:
    """What each die that can be raised would become."""
    own = person.own_dice.items()
    return {s: die.up(Die.D12) for s, die in own if not reasons.cannot_invest(s, die)}
