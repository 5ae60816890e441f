"""What players may do only when there is no GM."""

from collections.abc import Iterator
from dataclasses import replace

from rolloff.engine.action import Offer, offer
from rolloff.engine.words import counted, signed
from rolloff.games.censor.actions import battle_orders, battle_phases, leading, scenes, trackers
from rolloff.games.censor.combat import aftermath, outlook
from rolloff.games.censor.combat.entities import PARTY
from rolloff.games.censor.offers.rolls import rolled
from rolloff.games.censor.prospects import Challenge
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.views.candidates import Candidate, cannot_roll, in_turn, merit
from rolloff.games.censor.views.remedies import remedies
from rolloff.games.censor.views.whole import View
from rolloff.story import chapter

HOPELESS = "It looks hopeless. If every Censor falls, the adventure is over."


def turnings(view: View) -> Iterator[Offer]:
    yield from chapter.offers(view.chapter) if view.chapter else ()


def ways(view: View) -> Iterator[Offer]:
    for place in view.places if view.chapter else ():
        if view.chapter and place.id in view.chapter.ways:
            yield offer(scenes.Travel, f"Go to {place.name}", place=place.id)


def waits(view: View) -> Iterator[Offer]:
    if view.chapter is None:
        return
    dying = len(list(remedies(view, urgent=True)))
    warning = f"Without a dose first, {counted(dying, 'life', 'lives')} may be lost." * bool(dying)
    labels = {1: "Let a watch pass", view.clock.until_dawn: "Sleep until dawn"}
    for watches, label in labels.items():
        yield replace(offer(trackers.PassTime, label, watches=watches), warning=warning)


def heartenings(view: View) -> Iterator[Offer]:
    followed = view.chapter and view.my_censors and len(view.party) > len(view.censors)
    for each in view.resolve.causes if followed else ():
        cause, way = each.cause, each.cause.id.removeprefix("resolve-")
        label = f"{cause.label}: Resolve {signed(cause.by)}"
        if each.challenge:
            yield next(rolled(view, leading.Hearten, label, each.reason, each.challenge, way=way))
        else:
            reason = each.reason or ("" if view.has("purse") else "That takes a purse.")
            yield offer(leading.Hearten, f"{label}, for a purse", reason, way=way)


def commands(view: View) -> Iterator[Offer]:
    """For the whole battle. The enemy's phases play themselves."""
    battle = view.battle
    if not (view.chapter and battle and battle.phase != "over"):
        return
    warning = HOPELESS * (battle.outlook == "hopeless")
    yield replace(offer(battle_phases.Automate, "Fight it out", span="rest"), warning=warning)
    yield offer(battle_phases.Automate, "Fight one round", span="round")
    yield offer(battle_phases.PlayPhase, "Play the phase", round=battle.round, phase=battle.phase)
    yield offer(leading.Retreat, "Retreat")
    ours = [
        (figure, known)
        for figure, (side, known) in zip(battle.figures, battle.position.figures, strict=True)
        if side == PARTY and figure.seat == view.seat and aftermath.can_fight(known)
    ]
    if ours:
        captures, ids = not all(known.captures for _, known in ours), [f.id for f, _ in ours]
        label = "Order your people to take prisoners" if captures else "Order them to kill again"
        yield offer(battle_orders.SetStance, label, figures=ids, captures=captures)
    censors = [figure for figure, known in ours if known.leader]
    if censors and len(ours) > len(censors):
        back = not all(figure.stance == "hold" for figure in censors)
        label = "Have the Censors stay back" if back else "Have the Censors go in with the rest"
        ids = [figure.id for figure in censors]
        yield offer(battle_orders.SetStance, label, figures=ids, stance="hold" if back else None)
    standing = tuple(figure.person for figure, _ in ours if figure.person)
    challenge = Challenge(Skill.POETRY, leading.PARLEY, view.ties, among=standing)
    if poet := next(in_turn(view, challenge), None):
        label, reason = f"Call for terms ({poet.person.name})", battle.cannot_parley
        yield offer(leading.Parley, label, reason, poet.summary, who=poet.person.id)


def better_friend(view: View, challenge: Challenge) -> Candidate | None:
    """The best of the other players' people, if none of this seat's is as good."""
    skill, own = challenge.skill, next(in_turn(view, challenge), None)
    able = (
        Candidate(each, challenge, each.sheet.formula(skill))
        for each in view.party
        if not each.mine
        and each.sheet
        and (challenge.among is None or each.id in challenge.among)
        and not cannot_roll(replace(each, mine=True), skill)
    )
    best = min(able, key=lambda each: merit(each.person, each.formula), default=None)
    if best and own and merit(best.person, best.formula)[0] >= merit(own.person, own.formula)[0]:
        return None
    return best


def how_it_looks(view: View, foes: int) -> str:
    """Before a battle, against so many as rumor has it."""
    able = (each.sheet for each in view.party if each.sheet and not each.sheet.helpless)
    return outlook.verdict(outlook.against((outlook.worth(s.dice, s.armor) for s in able), foes))
