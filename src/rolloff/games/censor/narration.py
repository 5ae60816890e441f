"""The log's longer sentences."""

from collections.abc import Sequence

from rolloff.engine.words import listing
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.rules import loyalty
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.skills import Skill

OUTCOMES = {"win": "a win", "match": "a match", "lose": "a loss"}
_VERBS = {Outcome.WIN: "wins", Outcome.MATCH: "matches", Outcome.LOSE: "loses"}


def names(people: Sequence[Person], most: int = 6) -> str:
    """Censors come first, so that none is ever among the unnamed others."""
    return listing([p.name for p in sorted(people, key=lambda p: not p.censor)], most)


def one(thing: str) -> str:
    if thing.startswith(("The ", "the ")):
        return f"the {thing[4:]}"
    return f"{'an' if thing[0].lower() in 'aeiou' else 'a'} {thing}"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(item: Item) -> str:
    return item.name + (f" ×{item.quantity}" if item.quantity != 1 else "")


def blow(by: str, victims: Sequence[Person], beaten: Sequence[Person]) -> str:
    if len(victims) == 1:
        return f"{sentence_case(by)}: {victims[0].name} is {'struck' if beaten else 'unhurt'}."
    hurt = f"Struck: {names(beaten, 12)}" if beaten else "Nobody is hurt"
    return f"{sentence_case(by)}, at {names(victims, 4)}. {hurt}."


def introduced(person: Person) -> str:
    return f"{person.name} ({person.role})" if person.role else person.name


def skill_of(person: Person, skill: Skill, for_players: bool = False) -> str:
    name = "someone unseen" if for_players and not person.met else person.name
    return f"{name}’{'' if name.endswith('s') else 's'} {skill.label}"


def check(
    purpose: str,
    subject: str,
    result: Outcome,
    rival: str,
    mine: int | None,
    theirs: Sequence[int] | None,
) -> str:
    """A total that the reader may not know is None."""
    text = f"{subject} {_VERBS[result]}" + (f" against {rival}" if rival else "")
    if mine is not None and theirs is not None:
        text += f", {mine} to {listing([str(total) for total in theirs])}"
    elif mine is not None:
        text += f" with {mine}" + ("" if rival else " against a hidden die")
    return for_purpose(purpose, text)


def for_purpose(purpose: str, text: str) -> str:
    return f"{purpose.rstrip('.')}: {text}." if purpose else f"{sentence_case(text)}."


def shift(track: str, before: int, after: int, cause: str) -> str:
    if after == before:
        move = f"stays at {after}"
    else:
        move = f"{'rises' if after > before else 'falls'} from {before} to {after}"
    return f"{track} {move}: {cause.rstrip('.')}."


def enlistment(censor: Person, people: Sequence[Person], tie: str) -> str:
    who = names(people)
    writs, ride = ("Writs", "ride") if len(people) > 1 else ("a Writ", "rides")
    return {
        "writ": f"{censor.name} serves {writs} of Purpose on {who}.",
        "seconded": f"{who} {ride} in, under the orders of {censor.name}.",
        "hired": f"{censor.name} hires {who}.",
        "ally": f"{who} {ride} with {censor.name}, without a Writ.",
    }[tie]


def flaws(person: Person, day: int, mutiny: bool = False) -> list[str]:
    marks = {
        "Disloyal": loyalty.is_disloyal(person, mutiny),
        "Corrupt": loyalty.is_corrupt(person, day),
    }
    return [flaw for flaw, present in marks.items() if present]


def heart(person: Person, day: int) -> str:
    found = flaws(person, day)
    if "Disloyal" in found:
        return "Disloyal and Corrupt" if "Corrupt" in found else "Disloyal, but not Corrupt"
    return "Loyal, but Corrupt" if found else "Loyal, and not Corrupt"


def traitors(people: Sequence[Person], day: int) -> str:
    lines = [
        f"{person.name} is {' and '.join(flaws(person, day))}"
        + (f", an agent of {person.master}." if person.master else ".")
        for person in people
        if flaws(person, day)
    ]
    clean = "None of them is" if len(people) > 1 else f"{people[0].name} is not"
    return " ".join(lines) or f"{clean} Corrupt or Disloyal."
