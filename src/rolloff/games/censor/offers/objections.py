"""With no GM: where a GM would have said "not now", the referee says why."""

from collections.abc import Mapping
from typing import Any

from rolloff.games.censor.reasons import BATTLE_ON
from rolloff.games.censor.rules.making import USUAL_CENSORS
from rolloff.games.censor.views.remedies import remedies
from rolloff.games.censor.views.whole import View
from rolloff.story import chapter
from rolloff.story.chapter import NEEDS_A_GM

MOST_TOWNSFOLK = 6  # House rule: so many in a day.
_HARMLESS = {"describe", "regroup", "invest"}
_JOINING = {"take_censor", "make_censor"}
_IN_BATTLE = {
    *("move_figures", "aim", "pick_fight", "set_stance", "give_panacea", "lay_trap", "spring_trap"),
    *("play_phase", "automate", "retreat", "parley"),
    *("give_dose", "give_coin", "chase", "close_battle"),
}
_LEADING = {
    *("set_out", "turn_to", "travel", "pass_time", "file_report", "hearten"),
    *("play_phase", "automate", "retreat", "give_dose", "give_coin", "chase", "close_battle"),
}
_FACE_TO_FACE = {"hear_out", "play_for", "gamble", "lull", "search", "interrogate"}


def onlooking(view: View) -> str:
    return "" if view.gm or view.has_ridden else "Take a Censor before you act for the party."


def objection(view: View, verb: str, args: Mapping[str, Any]) -> str:
    if view.chapter is None:
        return ""
    if verb in _JOINING and not view.chapter.over:
        room = len(view.censors) < USUAL_CENSORS and not view.chapter.begun
        return "" if room or not view.my_censors else "You have a Censor, and the party is made up."
    if verb in _LEADING and view.censors and onlooking(view):
        return onlooking(view)
    if view.battle and verb not in _HARMLESS:
        return _in_battle(view, verb, args) if verb in _IN_BATTLE else BATTLE_ON
    if verb == "use_dose" and view.chapter.pressing:
        return _out_of_reach(view, args["on"])
    usual = chapter.objection(view.chapter, verb, args, bool(view.censors), _HARMLESS)
    return usual or _not_now(view, verb, args)


def _in_battle(view: View, verb: str, args: Mapping[str, Any]) -> str:
    if verb == "close_battle" and view.battle and view.battle.reckoning:
        earned = {cause.id for cause, suggested in view.battle.reckoning.resolve if suggested}
        if set(args.get("resolve", ())) != earned:
            return "The referee says what the battle does to Resolve."
    if verb == "chase" and args.get("hiding"):
        return NEEDS_A_GM
    if verb == "chase" and view.battle and view.battle.reckoning:
        return "" if view.battle.reckoning.can_chase else "There is nobody for you to chase."
    return ""


def _not_now(view: View, verb: str, args: Mapping[str, Any]) -> str:
    if verb in _FACE_TO_FACE:
        own = any(each.id == args["subject"] for each in view.party)
        if verb == "gamble" and own:
            return "Your own people have nothing to stake."
        return NEEDS_A_GM if args.get("statement") else _out_of_reach(view, [args["subject"]])
    match verb:
        case "file_report" if any(remedies(view, urgent=True)):
            return "Someone is dying. See to them, or wait, before you write."
        case "check":
            return "With no GM, the scenes call for the rolls."
        case "prophesy" | "write_letter" if args.get("question"):
            return NEEDS_A_GM
        case "save_item" if not args.get("id") or _is_multiplied(view, args):
            return "With no GM, things can be handed round, but not made up."
        case "enlist" if args.get("tie", "writ") != "writ":
            return NEEDS_A_GM
        case "enlist":
            return _out_of_reach(view, args["people"]) or _will_not_serve(view, args["people"])
        case "use_dose":
            return _out_of_reach(view, args["on"])
        case "declaim" if args.get("rival"):
            return _out_of_reach(view, [args["rival"]])
        case "pass_time" if args.get("watches", 1) > view.clock.until_dawn:
            return "Let time pass no further than the next dawn."
        case "draft_townsfolk" if (
            args.get("count", 1) + view.recruiting.townsfolk_today > MOST_TOWNSFOLK
        ):
            return f"The town can spare {MOST_TOWNSFOLK} people a day (house rule)."
    return ""


def _is_multiplied(view: View, args: Mapping[str, Any]) -> bool:
    return any(
        item.id == args["id"] and args.get("quantity", 0) > item.quantity for item in view.items
    )


def _out_of_reach(view: View, ids: list[str]) -> str:
    """Whoever is not known at all is for the action itself to refuse."""
    for each in view.people:
        if each.id in ids and not (each.seat or each.here or each.is_captive or each.newly_dead):
            return f"{each.name} is not here."
    return ""


def _will_not_serve(view: View, ids: list[str]) -> str:
    for each in (each for each in view.people if each.id in ids):
        if reason := each.cannot_enlist or f"{each.name} is a captive." * each.is_captive:
            return reason
    return ""
