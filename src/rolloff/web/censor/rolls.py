"""The dialogs that show the odds before a roll."""

from typing import Any

from rolloff.engine.world import no_such
from rolloff.errors import Illegal, Unknown
from rolloff.games.censor.actions.checks import RollCheck
from rolloff.games.censor.actions.prophecy import Prophesy
from rolloff.games.censor.actions.recruiting import FindRecruits, SeekAllies
from rolloff.games.censor.actions.scenes import Choose
from rolloff.games.censor.entities.scenes import Scene
from rolloff.games.censor.offers.story import warning_for
from rolloff.games.censor.prospects import Challenge
from rolloff.games.censor.rules.checks import Ties
from rolloff.games.censor.rules.sheet import Sheet
from rolloff.games.censor.skills import Die, Skill
from rolloff.games.censor.views.candidates import cannot_roll
from rolloff.games.censor.views.people import PersonView
from rolloff.games.censor.views.story import ChoiceView
from rolloff.web.censor.contexts import game
from rolloff.web.layout import Visit


def _roller(visit: Visit, skill: Skill) -> tuple[PersonView, Sheet]:
    person = game(visit).person(visit.get("who"))
    reason = cannot_roll(person, skill)
    if reason or person.sheet is None:
        raise Illegal(reason)
    return person, person.sheet


def _others(visit: Visit, roller: PersonView) -> list[PersonView]:
    """Whoever is here comes first."""
    living = (p for p in game(visit).people if p.life == "alive" and p is not roller)
    return sorted((p for p in living if p.seat or not p.censor), key=lambda p: not p.here)


def check(visit: Visit) -> dict[str, Any]:
    view = game(visit)
    roll = RollCheck.read({k: v for k, v in visit.query.items() if k in RollCheck.model_fields})
    person, sheet = _roller(visit, roll.skill)
    if roll.seen == "blind" or (roll.seen == "gm" and not roll.invite):
        sheet = person.true_sheet or sheet
    mine = sheet.formula(roll.skill, roll.situation, roll.look, roll.bonus)
    rival = view.person(roll.rival) if roll.rival else None
    against = None  # Either it is hidden, or the roller is about to pick it.
    if rival and (theirs := rival.sheet if rival.censor else rival.true_sheet):
        against = str(theirs.formula(roll.opposing_skill, roll.rival_situation))
    challenge = Challenge(
        roll.skill, against, Ties.MATCH if roll.audience else view.ties, roll.audience
    )
    shown = {"roll": roll, "person": person, "mine": mine, "rows": challenge.prospects(mine)}
    return shown | {"rival": rival, "rivals": _others(visit, person)}


def prophecy(visit: Visit) -> dict[str, Any]:
    view = game(visit)
    roll = Prophesy.read({k: v for k, v in visit.query.items() if k in Prophesy.model_fields})
    boon = next((each for each in view.boons if each.id == roll.using), None)
    person, sheet = _roller(visit, Skill.ACUITY if boon else Skill.PROPHECY)
    mine = sheet.with_die(boon.lends) if boon and boon.lends else sheet.formula(Skill.PROPHECY)
    vision = next((each for each in view.visions if each.id == roll.vision), None)
    against = vision.against if vision else Die.D4 if roll.subject and not view.gm else None
    rows = Challenge(Skill.PROPHECY, against, view.ties).prospects(mine)
    shown = {"roll": roll, "person": person, "rows": rows, "boon": boon}
    return shown | {"rivals": _others(visit, person), "notes": vision.notes if vision else ""}


def who_tries(visit: Visit) -> dict[str, Any]:
    """Everyone who could make a search, or a scene's roll."""
    view = game(visit)
    searches = {
        FindRecruits.verb: ("Search for recruits", view.recruiting.search),
        SeekAllies.verb: ("Seek Allies", view.recruiting.allies),
    }
    if (verb := visit.get("verb")) in searches:
        label, search = searches[verb]
        return {
            "verb": verb,
            "args": {},
            "label": label,
            "challenge": search.challenge,
            "warning": "",
        }
    choice, args = _choice(visit)
    if choice.challenge is None:
        raise Unknown("That choice takes no roll.")
    shown = {"verb": Choose.verb, "args": args, "label": choice.label}
    return shown | {"challenge": choice.challenge, "warning": warning_for(choice)}


def who_is_picked(visit: Visit) -> dict[str, Any]:
    view, (choice, args) = game(visit), _choice(visit)
    squads: dict[str, list[PersonView]] = {"Censors": []}
    for person in view.my_hands if choice.picks else (p for p in view.party if p.mine):
        squad = (person.bond.squad or "Followers") if person.bond else "Censors"
        squads.setdefault(squad, []).append(person)
    return {"choice": choice, "args": args, "squads": squads}


def _choice(visit: Visit) -> tuple[ChoiceView, dict[str, str]]:
    scene = next((each for each in game(visit).scenes if each.id == visit.get("scene")), None)
    if scene is None:
        raise no_such(Scene)
    for choice in scene.choices:
        if choice.id == visit.get("choice"):
            return choice, {"scene": scene.id, "choice": choice.id}
    raise Unknown("That choice is not on offer now.")
