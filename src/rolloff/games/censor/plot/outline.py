"""An adventure's effects in words, for a GM who wants to know what a click will do."""

from collections.abc import Iterable, Iterator

from rolloff.engine.world import World
from rolloff.games.censor.entities import effects as verbs
from rolloff.games.censor.entities.effects import Effect
from rolloff.games.censor.entities.mysteries import Secret
from rolloff.games.censor.facts import Facts
from rolloff.story.conditions import allows
from rolloff.story.effects import Adjust

_LEADS = {
    "set": "Remember",
    "clear": "Forget",
    "reveal": "The players learn of",
    "unmask": "Unmask",
    "cause": "Apply",
    "cachet": "Pay Cachet for",
    "travel": "Take the party to",
    "begin": "Begin the scene",
    "take": "The party loses",
    "disarm": "Disarm",
    "join": "Joining the party",
    "next_search": "The next search for recruits is against",
    "end": "End the adventure",
    "say": "Read aloud",
    "confide": "For you alone",
}


def as_things_stand(listed: Iterable[Effect], facts: Facts) -> Iterator[Effect]:
    """The effects that would happen now, with their groups opened out."""
    for effect in (each for each in listed if allows(each.when, facts)):
        if effect.do is not None:
            yield from as_things_stand(effect.do, facts)
        elif effect.first is not None:
            fitting = [each for each in effect.first if allows(each.when, facts)]
            yield from as_things_stand(fitting[:1], facts)
        else:
            yield effect.model_copy(update={"when": None}) if effect.when else effect


def in_words(world: World, effect: Effect) -> str:
    def name(id: str | None) -> str:
        thing = world.by_id(id or "")
        fields = (getattr(thing, each, "") for each in ("name", "title", "label", "deed"))
        return next(filter(None, fields), (id or "").replace("-", " "))

    def summed(listed: Iterable[Effect]) -> str:
        deeds = (e for e in as_things_stand(listed, Facts(world)) if not (e.say or e.confide))
        return "; ".join(in_words(world, each) for each in deeds) or "nothing more"

    value = getattr(effect, effect.verb)
    match value:
        case verbs.Shift():
            return f"{effect.verb.title()} {value.by:+}: {value.cause}".replace(" -", " −", 1)
        case Adjust():
            return f"{name(value.counter)} changes by {value.by}"
        case verbs.Check():
            against = name(value.rival) if value.rival else value.against
            outcomes = f"On a win: {summed(value.win)}. On a loss: {summed(value.lose)}"
            return f"Roll {value.skill.label} against {against}. {outcomes}"
        case verbs.Chance():
            return f"{value.of}, 1 in {value.one_in}: {summed(value.then)}"
        case verbs.Fell():
            whom = name(value.tag) if value.tag else "followers"
            return f"{value.count} {whom} are struck by {value.by}"
        case verbs.Attack():
            return f"{value.by}: {value.times} × {value.die} at {name(value.who)}"
        case verbs.Kill():
            return f"Killed by {value.by}: {name(value.who)}"
        case verbs.Afflict():
            return f"{value.condition}: {name(value.who)}"
        case verbs.Change():
            return f"{name(value.who)}: {_change(value, name(value.place))}"
        case verbs.Describe():
            return f"{name(value.place)} is described anew"
        case verbs.Give():
            return f"The party gains: {value.dose.label if value.dose else name(value.item)}"
        case verbs.Meet():
            return f"The party {'captures' if value.captive else 'meets'}: {name(value.stock)}"
        case verbs.Spring():
            return f"Set off: {name(value.fetish)}"
        case verbs.Fight():
            return f"Set up the battle: {name(value.id)}"
    if effect.clue:
        about = (s.title for s in world.all(Secret) if any(c.id == value for c in s.clues))
        return f"A clue to: {next(about)}"
    prose = effect.say or effect.confide or effect.end
    return f"{_LEADS[effect.verb]}: {prose or name(value)}"


def _change(change: verbs.Change, place: str) -> str:
    parts = {
        f"goes to {place}": change.place,
        "leaves the retinue": change.leaves,
        "flees the district": change.flees,
        "becomes an open enemy": change.enemy,
        "is an enemy no longer": change.enemy is False,
        f"turns to {' or '.join(change.serves or ())}": change.serves,
        "turns back": change.serves == (),
        f"gains “{change.gains}”".replace("_", " "): change.gains,
        f"loses “{change.loses}”".replace("_", " "): change.loses,
    }
    return ", ".join(words for words, given in parts.items() if given)
