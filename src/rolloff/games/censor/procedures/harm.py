"""Being hurt and healed away from the battle map."""

from collections.abc import Sequence
from dataclasses import dataclass

from rolloff.dice import notation
from rolloff.engine.audience import GM, GM_ONLY, PLAYERS
from rolloff.engine.log import Throw
from rolloff.engine.step import Step
from rolloff.games.censor import narration, party
from rolloff.games.censor.battle.harm import SILK_DIE
from rolloff.games.censor.data import conditions
from rolloff.games.censor.entities.people import Condition, Demise, Item, Person
from rolloff.games.censor.procedures import gear, people, rolling
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
from rolloff.games.censor.rules import alchemy, checks, switches
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.skills import Die, Skill

MOST_THROWS = 16  # On one line of the log.
_FATES = {"hit": "they are struck", "unhurt": "they are unhurt"}


@dataclass(frozen=True)
class Blow:
    by: str
    die: Die
    against: Skill | None = None  # The campaign's usual defense, unless given.
    armor: bool = False
    times: str = "1"


def save(step: Step, person: Person, die: Die, against: str) -> Outcome:
    """Prowess to survive something, which even the helpless roll."""
    attempt = Attempt(
        people.fresh(step, person),
        Skill.PROWESS,
        Opposition(die, own_tie=True),
        against,
        "open" if person.met else "gm",
        unasked=not person.censor,
        forced=True,
    )
    return rolling.roll(step, attempt)


def struck(step: Step, victims: Sequence[Person], blow: Blow) -> list[Person]:
    """Those whom the blow beats. Each saves separately, and it is all told in one line."""
    throws: dict[str, list[Throw]] = {person.id: [] for person in victims}
    beaten = [person for person in victims if _is_beaten(step, person, blow, throws[person.id])]
    if len(victims) == 1:
        result = step.settle(
            f"{blow.by} and {victims[0].name}", "hit" if beaten else "unhurt", _FATES
        )
        beaten = list(victims) if result.value == "hit" else []
    else:
        result = None
    for audience in (GM_ONLY, PLAYERS):
        known = [person for person in victims if audience is GM_ONLY or person.met]
        shown = (p for p in known if audience is GM_ONLY or party.shows_sheet(p))
        dice = [throw for p in sorted(shown, key=lambda p: not p.censor) for throw in throws[p.id]]
        if known:
            step.tell(
                narration.blow(blow.by, known, [p for p in beaten if audience is GM_ONLY or p.met]),
                audience,
                *dice[:MOST_THROWS],
                result=result if audience is GM_ONLY else None,
                no_secret=audience is GM_ONLY and all(person.met for person in victims),
            )
    return beaten


def _is_beaten(step: Step, person: Person, blow: Blow, throws: list[Throw]) -> bool:
    sheet = party.sheet(step.world, person)
    skill = blow.against or Skill(switches.chosen(step.world, switches.DEFENSE))
    defense = notation.die(0) if sheet.helpless else sheet.formula(skill)
    times = notation.parse(blow.times)
    seat = party.player_of(step.world, person) if person.censor and not times.sides else None
    for _ in range(step.roll(times, f"the attacks on {person.name}").total):
        attack = step.roll(notation.die(blow.die.sides), blow.by, by=seat and GM)
        guard = step.roll(defense, narration.skill_of(person, skill), by=seat)
        throws += [attack, guard]
        hit = checks.outcome(attack.total, [guard.total]) is Outcome.WIN
        if hit and not (blow.armor and _deflects(step, person, throws)):
            return True
    return False


def _deflects(step: Step, person: Person, throws: list[Throw]) -> bool:
    """Silk comes first, and is spent whether or not it holds."""
    worn = (item for item in step.world.all(Item) if item.holder == person.id and not item.secret)
    if silk := next((item for item in worn if item.is_a("silk")), None):
        gear.use_up(step, silk)
        throws.append(step.roll(notation.die(SILK_DIE), f"{person.name}’s silk"))
        if throws[-1].total > 1:
            return True
    if armor := party.sheet(step.world, person).armor:
        throws.append(step.roll(notation.die(4), f"{person.name}’s armor"))
        return throws[-1].total <= {"1/4": 1, "1/2": 2}[armor]
    return False


def attack(step: Step, victims: Sequence[Person], blow: Blow, ruins: bool = False) -> list[Person]:
    beaten = struck(step, victims, blow)
    cut_down(step, beaten, ruins)
    return beaten


def cut_down(step: Step, victims: Sequence[Person], ruins: bool = False) -> None:
    """They are dying, and there is the rest of the watch in which to find a dose."""
    lingers = switches.chosen(step.world, switches.CUT_DOWN) == "linger"
    wound = conditions.LINGERING if lingers else conditions.DYING
    people.afflict(step, victims, wound.model_copy(update={"demise": "ruin"}) if ruins else wound)


def kill(step: Step, victims: Sequence[Person], by: str, how: Demise = "wounds") -> None:
    for person in victims:
        people.die(step, person, how)
    people.tell_of(step, victims, lambda names: f"Killed by {by}: {names}.", highlight=True)


def revive(step: Step, person: Person, left: Condition = conditions.WOUNDED) -> None:
    kept = tuple(each for each in person.conditions if not each.fatal)
    person = step.world.put(person.but(life="alive", died=None, conditions=kept))
    step.tell(f"{person.name} draws breath again.", party.knows_of(person), highlight=True)
    people.afflict(step, [person], left)


def weaken(step: Step, person: Person) -> None:
    """A step of Prowess. At 0 they are a wreck, and past that they die."""
    person = people.fresh(step, person)
    if person.skills[Skill.PROWESS] is Die.NONE:
        kill(step, [person], "a cure too many")
        return

    def lowered(skills: dict[Skill, Die]) -> dict[Skill, Die]:
        return skills | {Skill.PROWESS: skills[Skill.PROWESS].down()}

    cover = lowered(person.cover) if person.cover else None
    person = step.world.put(person.but(skills=lowered(person.skills), cover=cover))
    step.tell(f"The cure has cost {person.name} a step of Prowess.", party.knows_sheet(person))
    if (cover or person.skills)[Skill.PROWESS] is Die.NONE:
        people.afflict(step, [person], conditions.WRECKED)


def come_down(step: Step, person: Person) -> None:
    """Battle Psychosis ends, and their own Prowess against d20 says whether they outlive it."""
    people.lift(step, [person], conditions.FRENZY.name)
    if save(step, person, alchemy.SURVIVING_FRENZY, "Outliving Battle Psychosis") is Outcome.LOSE:
        kill(step, [person], "Battle Psychosis")


def heart_attack(step: Step, person: Person, by: str) -> None:
    """The best alchemist at hand rolls against d8. A tie saves them, at a step of Prowess."""
    near = party.able(step.world) if person.in_party or person.met else []
    rescuer = party.best_at(step.world, Skill.ALCHEMY, (p for p in near if p.id != person.id))
    result = Outcome.LOSE
    if rescuer:
        against = Opposition(Die.D8, own_tie=True)
        result = rolling.roll(
            step, Attempt(rescuer, Skill.ALCHEMY, against, f"Saving {person.name}")
        )
    if result is Outcome.LOSE:
        kill(step, [person], by, "heart")
    elif result is Outcome.MATCH:
        weaken(step, person)
