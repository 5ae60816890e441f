"""Why a brew, a dose, a fetish or an approach is not possible now, or "" if it is."""

from collections.abc import Container, Iterable, Mapping, Sequence

from rolloff.engine.world import World
from rolloff.games.censor import party, reasons
from rolloff.games.censor.data import conditions
from rolloff.games.censor.designs import Design, Form
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Condition, Person
from rolloff.games.censor.entities.trackers import Workshop
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.rules.sheet import Sheet
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.tinctures import Tincture

MOST_FETISHES = 3  # Of the party's, at once. House rule.
IN_BATTLE = "Not in the middle of a battle."
NO_INTERROGATION = "That takes an Interrogation dose."
NO_STAKE = "The party has not the purses to stake."
APPROACHES = {  # The roller's skill, and the subject's.
    "hear_out": (Skill.ACUITY, Skill.IMPERSONATION),
    "play_for": (Skill.FLUTE, Skill.ALACRITY),
    "gamble": (Skill.GAMBLING, Skill.GAMBLING),
    "lull": (Skill.FLUTE, Skill.ACUITY),
}
_FOR_THE_DEAD = {Tincture.COIN, Tincture.HYPERVIGILANCE, Tincture.BODILY_STASIS}


def cannot_gather(world: World) -> str:
    return "" if party.is_at(world, "reagents") else "There are no reagents to be had here."


def cannot_brew(world: World) -> str:
    if world.one(Workshop).brewed == party.now(world):
        return "The party has already brewed in this watch."
    if cannot_gather(world) and not Facts(world).has("reagents"):
        return "That takes reagents. Gather some in a town or in lush country."
    return ""


def cannot_brew_this(waits: Mapping[str, int], effect: Tincture) -> str:
    return reasons.must_wait(waits, "panacea", "More panacea") if effect is Tincture.HEALING else ""


def is_nobody(person: Person) -> str:
    return f"{person.name} is a stat block. Make someone from it first." if person.stock else ""


def cannot_dose(world: World, patient: Person, held: Sequence[Tincture]) -> str:
    if reason := is_nobody(patient):
        return reason
    if patient.life == "dead" and _FOR_THE_DEAD.intersection(held):
        fresh = patient.died and patient.died[0] >= party.now(world)
        return "" if fresh else f"{patient.name} has been dead too long."
    if reason := reasons.out_of_reach(patient):
        return reason
    if Tincture.COIN in held:
        return "The Coin is for the newly dead."
    if not patient.in_party:  # Players do not know what an outsider is under.
        return ""
    if Tincture.BATTLE_PSYCHOSIS in held and patient.is_under(conditions.FRENZY):
        return f"{patient.name} is already in Battle Psychosis."
    needless = set(held) <= {Tincture.HEALING, Tincture.ANTIDOTE} and not any(
        patient.is_under(ill) for each in held for ill in conditions.CURES[each]
    )
    return f"{patient.name} has nothing that it cures." if needless else ""


def cannot_make(
    name: str,
    sheet: Sheet,
    traits: Container[str],
    under: Iterable[Condition],
    waits: Mapping[str, int],
    design: Design,
) -> str:
    dyslexic = any(each.name == conditions.DYSLEXIA.name for each in under)
    if dyslexic and design.form is Form.PROSCRIPTION:
        return f"{name} cannot write until sunset."
    unable = (
        reasons.cannot_try(name, sheet, party.crafts_with(traits, s)) for s, _ in design.rolls
    )
    return next(filter(None, unable), "") or reasons.must_wait(waits, design.form, "Another")


def has_enough_fetishes(world: World) -> str:
    active = sum(each.ours and each.state == "armed" for each in world.all(Fetish))
    full = active >= MOST_FETISHES
    return f"The party keeps up {MOST_FETISHES} fetishes at most. Disarm one." if full else ""


def cannot_search_here(world: World) -> str:
    here = party.here(world)
    if here is None:
        return "The party is on the road."
    searched = world.one(Workshop).searched.get(here.id) == party.today(world)
    return "The party has searched here today. Wait for dawn." if searched else ""


def cannot_be_blessed(world: World) -> str:
    if not any(p.is_under(c) for p in party.members(world) for c in conditions.PROSCRIBED):
        return "Nobody in the party is under a Proscription."
    return "" if party.is_at(world, "shrine") else "That takes a shrine or a temple."


def _past_answering(person: Person) -> str:
    state = next((each.name for each in person.conditions if each.effect == "helpless"), "")
    return reasons.out_of_reach(person) or (state and f"{person.name} cannot answer: {state}.")


def cannot_question(subject: Person) -> str:
    if subject.censor:
        return "A Censor answers only to the Citadel."
    if subject.is_child:
        return f"{subject.name} is a child."
    at_large = subject.enemy and not subject.is_under(conditions.CAPTIVE)
    return _past_answering(subject) or ("They must be taken captive first." if at_large else "")


def cannot_approach(subject: Person, waits: Mapping[str, int], way: str) -> str:
    if way == "gamble" and subject.in_party:
        return "The party’s purses are held in common."
    if way == "lull" and subject.enemy:
        return "An open enemy is on guard."
    return _past_answering(subject) or reasons.must_wait(waits, way, "Another try")


def approaches_with(traits: Container[str], way: str) -> Skill:
    by_talking = way == "hear_out" and "hears_lies" in traits
    return Skill.IMPERSONATION if by_talking else APPROACHES[way][0]


def cannot_search(subject: Person) -> str:
    if not subject.met:
        return f"The party has not met {subject.name}."
    defenseless = subject.is_under(conditions.CAPTIVE) or _past_answering(subject)
    if subject.life == "fled" or not defenseless:
        return "Only someone asleep, captive or dead can be searched."
    return "A Censor’s gear is on their sheet." if subject.censor and subject.in_party else ""


def cannot_declaim(censor: bool, traits: Container[str]) -> str:
    heeded = censor or "lawspeaker" in traits
    return "" if heeded else "Only a Censor or a lawspeaker is heeded."
