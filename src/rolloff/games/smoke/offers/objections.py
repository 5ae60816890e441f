"""With no GM: where a GM would have said "not now", the referee says why."""

from collections.abc import Mapping
from typing import Any

from rolloff.games.smoke.reasons import living
from rolloff.games.smoke.views.whole import View
from rolloff.story import chapter
from rolloff.story.chapter import NEEDS_A_GM

USUAL_PARTY = 4
_JOINING = {"take_hero", "make_hero"}
_HARMLESS = {
    *("describe", "improve", "buy", "sell", "repair", "move_item", "wield", "hand_over"),
    *("pass_coins", "use_item", "take_blow", "first_aid"),
}
_LEADING = {"set_out", "turn_to", "travel", "pass_time", "fight_it_out"}
_UNRULED = {"check", "draw_on", "save_material", "draw_support"}


def onlooking(view: View) -> str:
    plays = view.gm or any(each.mine for each in view.people)
    return "" if plays else "Take a character before you act for the party."


def objection(view: View, verb: str, args: Mapping[str, Any]) -> str:
    if view.chapter is None:
        return ""
    if verb in _JOINING and not view.chapter.over:
        room = len(view.party) < USUAL_PARTY and not view.chapter.begun
        return "" if room or not view.mine else "You have a character, and the party is made up."
    if verb in _LEADING and view.party and onlooking(view):
        return onlooking(view)
    if verb in _UNRULED or (verb == "research" and not args.get("topic")) or args.get("mounted"):
        return NEEDS_A_GM
    if verb == "adopt":
        return "Companions are found before the party sets out." * view.chapter.begun
    if (busy := living.cannot_leave(view.now)) and not view.chapter.over:
        return busy * (verb in ("turn_to", "set_out", "travel"))
    return chapter.objection(view.chapter, verb, args, bool(view.party), _HARMLESS)
