"""Rolling a check, and telling each seat as much of it as they may know."""

from dataclasses import dataclass

from rolloff.dice import notation
from rolloff.dice.notation import Formula
from rolloff.engine.audience import GM, GM_ONLY, PLAYERS, Audience, Seen, sees_the_dice
from rolloff.engine.log import Result, Throw
from rolloff.engine.step import Step, refuse_if
from rolloff.engine.world import World
from rolloff.errors import Invalid
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.prospects import Challenge
from rolloff.games.censor.rules import checks, switches
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.rules.sheet import Look
from rolloff.games.censor.skills import Die, Skill


@dataclass(frozen=True)
class Opposition:
    """A difficulty die, or a rival's skill. An audience makes it a Poetry contest."""

    die: Die = Die.D4
    hidden: bool = False
    rival: Person | None = None
    rival_skill: Skill = Skill.ACUITY
    rival_situation: str = ""
    audience: Die | None = None
    own_tie: bool = False

    @property
    def is_hidden(self) -> bool:
        return not self.rival.censor if self.rival else self.hidden

    def formula(self, world: World) -> Formula:
        if self.rival is None:
            return notation.die(self.die.sides)
        sheet = party.sheet(world, self.rival, watched=False)
        return sheet.formula(self.rival_skill, self.rival_situation)

    def challenge(self, world: World, skill: Skill, seat: str) -> Challenge:
        against = None if self.is_hidden and seat != GM else str(self.formula(world))
        ties = switches.ties(world, self.own_tie or self.audience is not None)
        return Challenge(skill, against, ties, self.audience)

    def label(self, for_players: bool = False) -> str:
        if self.rival is None or (for_players and not self.rival.met):
            return ""
        return narration.skill_of(self.rival, self.rival_skill)


@dataclass(frozen=True)
class Attempt:
    who: Person
    skill: Skill
    against: Opposition
    purpose: str = ""
    seen: Seen = "open"
    bonus: int = 0
    situation: str = ""
    look: Look = "credible"
    invite: bool = False  # Hand the roll to the player.
    unasked: bool = False  # The roll itself is a secret, so the table makes it.
    forced: bool = False  # It is made whatever state they are in, if need be with a 0.
    borrowed: Die | None = None  # In place of their own die.


@dataclass(frozen=True)
class Rolled:
    outcome: Outcome
    margin: int
    natural_one: bool


def roll(step: Step, attempt: Attempt) -> Outcome:
    return roll_in_full(step, attempt).outcome


def roll_in_full(step: Step, attempt: Attempt) -> Rolled:
    who, skill, against = attempt.who, attempt.skill, attempt.against
    sheet = party.sheet(step.world, who)
    if not attempt.forced:
        unable = reasons.cannot_try(who.name, sheet, skill, attempt.situation)
        refuse_if(reasons.out_of_reach(who) or unable)
    if attempt.situation and (skill, attempt.situation) not in [
        (each.skill, each.when) for each in sheet.conditional
    ]:
        raise Invalid(f"{who.name} has no {skill.label} die for that situation.")
    roller, subject = _roller(step, attempt), narration.skill_of(who, skill)
    sheet = party.sheet(step.world, who, watched=sees_the_dice(attempt.seen, roller) != GM_ONLY)
    formula = sheet.formula(skill, attempt.situation, attempt.look, attempt.bonus)
    if attempt.borrowed:
        formula = sheet.with_die(attempt.borrowed)
    challenge = against.challenge(step.world, skill, roller)
    detail = " ".join(
        f"{each.rstrip('.')}." for each in (attempt.purpose, challenge.summary(formula)) if each
    )
    while True:
        by = None if attempt.unasked else roller
        invite = attempt.invite and roller != GM
        mine = step.roll(formula, subject, by=by, detail=detail, invite=invite)
        theirs = _opposing_throws(step, attempt)
        rolled = checks.outcome(mine.total, [each.total for each in theirs], challenge.ties)
        if not checks.rolls_again(rolled, challenge.ties):
            break
    result = step.settle(subject, rolled, narration.OUTCOMES)
    _tell(step, attempt, sees_the_dice(attempt.seen, roller), mine, theirs, rolled, result)
    if result.value != rolled:
        return Rolled(Outcome(result.value), int(result.value == Outcome.WIN), False)
    return Rolled(rolled, mine.total - max(each.total for each in theirs), mine.faces[:1] == (1,))


def _roller(step: Step, attempt: Attempt) -> str:
    """The seat that holds the die. Handing it to a player would give a secret roll away."""
    secret = attempt.seen == "blind" or (attempt.seen == "gm" and step.by_gm and not attempt.invite)
    if secret or attempt.unasked or not attempt.who.in_party:
        return GM
    return party.player_of(step.world, attempt.who)


def _opposing_throws(step: Step, attempt: Attempt) -> list[Throw]:
    against, by = attempt.against, None if attempt.unasked else GM
    detail = f"Against {narration.skill_of(attempt.who, attempt.skill)}."
    label = against.label() or "the opposition"
    throws = [step.roll(against.formula(step.world), label, by=by, detail=detail)]
    if against.audience:
        crowd = notation.die(against.audience.sides)
        throws.append(step.roll(crowd, "the audience", by=by, detail=detail))
    return throws


def _tell(
    step: Step,
    attempt: Attempt,
    audience: Audience,
    mine: Throw,
    theirs: list[Throw],
    rolled: Outcome,
    result: Result,
) -> None:
    who, against = attempt.who, attempt.against

    def line(to: Audience, for_players: bool, ruling: Result | None) -> None:
        show_mine = not for_players or party.shows_sheet(who)
        show_theirs = show_mine and not (for_players and against.is_hidden)
        text = narration.check(
            attempt.purpose,
            narration.skill_of(who, attempt.skill, for_players),
            Outcome(result.value),
            against.label(for_players),
            mine.total if show_mine else None,
            [each.total for each in theirs] if show_theirs else None,
        )
        if show_mine and mine.faces[:1] == (1,):
            text += " A natural 1."
        if result.value != rolled:
            text += " So the GM rules."
        throws = ([mine] if show_mine else []) + (theirs if show_theirs else [])
        step.tell(text, to, *throws, style="roll", result=ruling)

    if not who.met:
        result = result.model_copy(update={"subject": "an unseen roll"})
    if party.shows_sheet(who) and not against.is_hidden:
        line(audience, False, result)
    else:
        line(GM_ONLY, False, result.told(audience))
        if audience != GM_ONLY:
            line(Audience(audience.seats - GM_ONLY.seats), True, None)
    if attempt.seen == "blind" and who.met:
        tried = f"{who.name} tries {attempt.skill.label}, and only the GM sees how it goes"
        step.tell(narration.for_purpose(attempt.purpose, tried), PLAYERS, style="roll")
