"""What each dose does to whoever gets it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rolloff.dice import notation
from rolloff.engine.audience import GM
from rolloff.engine.step import Step
from rolloff.games.censor import narration, party
from rolloff.games.censor.data import conditions
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Condition, Person
from rolloff.games.censor.procedures import harm, people, prophecy, rolling, tables
from rolloff.games.censor.procedures.harm import Blow
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
from rolloff.games.censor.rules import alchemy
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.skills import Die, Skill
from rolloff.games.censor.tinctures import TABLE, THROWN, Tincture, is_heightened

T = Tincture
CUT_DOWN = (conditions.DYING, conditions.LINGERING)
LEAVES: dict[Tincture, tuple[Condition, ...]] = {
    T.HYPERVIGILANCE: (conditions.VIGILANT,),
    T.ARDOR: (conditions.ARDOR,),
    T.BODILY_STASIS: (conditions.STASIS,),
    T.EUPHORIA: (conditions.EUPHORIA,),
    T.TRANSFIGURATION: (conditions.TRANSFIGURED,),
    T.REVEALING: (conditions.REVEALING,),
    T.ENTHEOGEN: (conditions.ENTRANCED,),
    T.SOLIDIFYING: (conditions.SHELLED,),
    T.BARRENNESS: (conditions.BARREN,),
    T.INTERROGATION: (conditions.LOOSE_TONGUED,),
    T.SCARAB_SAND: (conditions.SCARAB_SAND,),
    T.BATTLE_PSYCHOSIS: (conditions.FRENZY,),
    T.PSYCHOSTABILIZATION: (conditions.STEADY,),
    T.LIFE_CONTAINING: (conditions.VESSEL,),
    T.BOLUS: (conditions.VIGILANT, conditions.REVEALING, conditions.BOLUS),
}


@dataclass(frozen=True)
class Dosing:
    giver: Person
    scratch: bool = False  # Under the skin, and not by mouth.
    hostile: bool = False
    brief: bool = False  # A splash from a mishap, which lasts only the watch.


def roll_on_the_table(step: Step, person: Person) -> Tincture:
    rows = [each.label for each in TABLE]
    return TABLE[tables.roll_for(step, person, "The alchemical effects", rows)]


def as_it_acts_here(step: Step, patient: Person, held: Sequence[Tincture]) -> Sequence[Tincture]:
    """Near a Vitaegen Aspergil, a dose acts as whatever the table gives."""
    place = party.place_of(step.world, patient)
    near = (each for each in step.world.all(Fetish) if each.place == place and place)
    if not any(each.made_as == "aspergil" and each.state == "armed" for each in near):
        return held
    result = roll_on_the_table(step, patient)
    step.tell(f"Something in the air turns the dose to {result.label}.", party.knows_of(patient))
    return [result]


def administer(step: Step, patient: Person, held: Sequence[Tincture], how: Dosing) -> None:
    """A heightened dose strikes a die higher, or lasts twice as long."""
    strong = is_heightened(held)
    for tincture in sorted(set(held), key=lambda each: (each not in THROWN, _place_in(each))):
        patient = people.fresh(step, patient)
        if patient.life == "dead":
            _to_the_dead(step, patient, tincture)
        elif not _acts_at_once(step, patient, tincture, how, strong):
            cured = (c for c in conditions.CURES.get(tincture, ()) if patient.is_under(c))
            for condition in cured:
                people.lift(step, [patient], condition.name)
            for condition in LEAVES.get(tincture, ()):
                lasts = 1 if how.brief else condition.lasts * (1 + strong)
                people.afflict(step, [patient], condition.model_copy(update={"lasts": lasts}))


def _place_in(tincture: Tincture) -> int:
    return THROWN.index(tincture) if tincture in THROWN else list(Tincture).index(tincture)


def _acts_at_once(
    step: Step, patient: Person, tincture: Tincture, how: Dosing, strong: bool
) -> bool:
    """Does whatever is more than a condition. Gives whether that was all of it."""

    def die(usual: Die) -> Die:
        return usual.up(Die.D20) if strong else usual

    match tincture:
        case T.HEALING:
            _heal(step, how.giver, patient, strong)
        case T.POISONING:
            usual = alchemy.BLADE_POISON if how.scratch else alchemy.SWALLOWED_POISON
            _poison(step, patient, die(usual), how.scratch)
        case T.SUPPRESSING:
            for _ in range(1 + strong):
                _suppress(step, people.fresh(step, patient))
        case T.EXPLOSIVE:
            harm.attack(
                step, [patient], Blow("The blast", die(alchemy.EXPLOSION), armor=True), True
            )
        case T.DISSOLVING:
            _vitriolage(step, patient, die(alchemy.ACID))
        case T.ARSONIZING:
            harm.attack(step, [patient], Blow("The fire", die(alchemy.FIRE), armor=True))
        case T.TRANSFIGURATION if how.hostile:
            changed = harm.struck(step, [patient], Blow("Transfiguration", die(Die.D8)))
            harm.kill(step, changed, "Transfiguration", "ruin")
        case T.BODILY_STASIS if any(map(patient.is_under, CUT_DOWN)):
            for condition in CUT_DOWN:
                people.lift(step, [patient], condition.name)
            people.afflict(step, [patient], conditions.UNDYING)
        case T.HYPERVIGILANCE if patient.is_under(conditions.VIGILANT):
            people.afflict(step, [patient], conditions.PARANOIA)
            return _heart_fails(step, patient, "A second dose of Hypervigilance")
        case T.ENTHEOGEN:
            prophecy.awaken(step, patient)
            return False
        case _:
            return False
    return True


def _heal(step: Step, healer: Person, patient: Person, strong: bool) -> None:
    """It always works, but unless the healer wins it costs the badly hurt a step of Prowess."""
    ills = [each for each in conditions.CURES[T.HEALING] if patient.is_under(each)]
    for condition in ills:
        people.lift(step, [patient], condition.name)
    if not strong and any(each is not conditions.SICK for each in ills):
        against = Opposition(alchemy.HEALING, own_tie=True)
        attempt = Attempt(
            people.fresh(step, healer),
            Skill.ALCHEMY,
            against,
            f"Healing {patient.name}",
            "open" if healer.met and patient.met else "gm",
            forced=True,
        )
        if rolling.roll(step, attempt) is not Outcome.WIN:
            harm.weaken(step, patient)


def _poison(step: Step, patient: Person, die: Die, treatable: bool) -> None:
    if harm.save(step, patient, die, "Fighting the poison") is Outcome.LOSE:
        if treatable:
            people.afflict(step, [patient], conditions.POISONED)
        else:
            harm.kill(step, [patient], "poison")


def _suppress(step: Step, patient: Person) -> None:
    """A dose is six hours, counted as a watch. Each six hours more risks the heart."""
    asleep = next((c for c in patient.conditions if c.name == conditions.ASLEEP.name), None)
    if patient.life != "alive" or (asleep and _heart_fails(step, patient, "Prolonged sleep")):
        return
    so_far = max(0, asleep.ends - party.now(step.world)) if asleep and asleep.ends else 0
    people.afflict(step, [patient], conditions.ASLEEP.model_copy(update={"lasts": so_far + 1}))


def _heart_fails(step: Step, patient: Person, strain: str) -> bool:
    fails = harm.save(step, patient, alchemy.HEART, strain) is Outcome.LOSE
    if fails:
        harm.kill(step, [patient], "heart failure", "heart")
    return fails


def _vitriolage(step: Step, patient: Person, die: Die) -> None:
    result = harm.save(step, patient, die, "Acid")
    people.afflict(step, [patient], conditions.DEFACED)
    if result is Outcome.MATCH:
        people.afflict(step, [patient], conditions.BLINDED)
    elif result is Outcome.LOSE:
        harm.cut_down(step, [patient])


def _to_the_dead(step: Step, patient: Person, tincture: Tincture) -> None:
    demise = patient.died[1] if patient.died else "wounds"
    if tincture is T.BODILY_STASIS or (tincture is T.COIN and demise == "ruin"):
        harm.revive(step, patient, conditions.UNDYING)
    elif (tincture is T.HYPERVIGILANCE and demise == "heart") or (
        tincture is T.COIN and coin_works(step, patient.name, patient.met)
    ):
        harm.revive(step, patient)


def coin_works(step: Step, name: str, openly: bool) -> bool:
    throw = step.roll(notation.die(3), f"the Coin given to {name}", by=GM if openly else None)
    fates = {"returns": "they come back", "stays": "they stay dead"}
    result = step.settle(
        throw.label, "returns" if throw.total <= alchemy.COIN_WORKS else "stays", fates
    )
    text = f"{name} is given the Coin of the Junction: {fates[result.value]}."
    step.tell(text, party.audience(openly), throw, result=result)
    return result.value == "returns"


def set_off(step: Step, user: Person, targets: Sequence[Person], held: Sequence[Tincture]) -> None:
    """An explosive strikes d4 of its targets, or of the user's own company if the d4 wins."""
    against = Opposition(alchemy.MISFIRE, own_tie=True)
    fuse = Attempt(user, Skill.ALCHEMY, against, "The fuse", "open" if user.in_party else "gm")
    if rolling.roll(step, fuse) is Outcome.LOSE:
        step.tell(f"It goes off beside {user.name}.", party.knows_of(user))
        company = party.members(step.world) if user.in_party else []
        others = [each for each in company if each.id != user.id]
        targets = [user, *step.whim().sample(others, min(3, len(others)))]
    else:
        targets = step.whim().sample(list(targets), len(targets))
    caught = targets[: step.roll(notation.die(4), "the number caught in the blast", by=GM).total]
    people.tell_of(step, caught, lambda names: f"Caught in the blast: {names}.")
    for person in caught:
        administer(step, person, held, Dosing(user, hostile=True))


def telling(giver: Person, name: str, patients: Sequence[Person]) -> str:
    if [each.id for each in patients] == [giver.id]:
        return f"{giver.name} takes {narration.one(name)}."
    return f"{giver.name} uses {narration.one(name)} on {narration.names(patients)}."
