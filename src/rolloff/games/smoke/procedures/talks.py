"""An Influence encounter, from sizing someone up to their last word."""

from rolloff.engine.audience import GM
from rolloff.engine.step import Step
from rolloff.engine.words import counted
from rolloff.games.smoke import party, sums
from rolloff.games.smoke.entities.challenges import Talks
from rolloff.games.smoke.entities.characters import Character, Mind, PressurePoint
from rolloff.games.smoke.entities.effects import Effects
from rolloff.games.smoke.procedures import rolling, story
from rolloff.games.smoke.rules import influence, rolls, switches
from rolloff.games.smoke.rules.rolls import Part
from rolloff.games.smoke.tables.book import INFLUENCE, tables_of

POINTS = {"passions": "Passion", "provocations": "Provocation"}


def subject(step: Step) -> Character:
    return step.world.get(Character, step.world.one(Talks).subject)


def _change(step: Step, id: str, **changes: object) -> Mind:
    person = step.world.get(Character, id)
    return step.world.put(person.but(mind=person.mind.but(**changes))).mind


def _settled(step: Step, person: Character) -> Mind:
    drawn = step.fate(f"{person.id} is susceptible").choice(INFLUENCE)
    return _change(step, person.id, susceptible=person.mind.susceptible or drawn)


def _resist(step: Step, person: Character) -> rolling.Rolled:
    resistance = influence.resistance(person, tables_of(step.world))
    return rolling.against(step, f"{person.name}’s resistance", resistance, open=False)


def _mark(step: Step, id: str, kind: str, point: PressurePoint, **marks: bool) -> None:
    points = getattr(step.world.get(Character, id).mind, kind)
    _change(step, id, **{kind: tuple(p.but(**marks) if p == point else p for p in points)})


def size_up(step: Step, hero: Character, person: Character) -> None:
    """A win gives one of three results, from those that the party still lacks."""
    mind = _settled(step, person)
    _change(step, person.id, sized_up_by=(*mind.sized_up_by, hero.id))
    mine, deed = rolling.roll(step, hero, "insight"), f"{hero.name} sizes up {person.name}"
    if not rolling.tell_outcome(step, deed, mine, _resist(step, person), hidden=False):
        return
    unknown = {kind: [p for p in getattr(mind, kind) if not p.known] for kind in POINTS}
    kinds = [kind for kind in POINTS if unknown[kind]] + [""] * (not mind.susceptibility_known)
    if not kinds:
        step.tell(f"There is nothing more to read in {person.name}.")
    elif kind := step.whim().choice(kinds):
        point = unknown[kind][0]
        _mark(step, person.id, kind, point, known=True)
        step.tell(f"{person.name} has a {POINTS[kind]}: {point.subject}.", highlight=True)
    else:
        _change(step, person.id, susceptibility_known=True)
        skill = tables_of(step.world).name("skills", mind.susceptible or "")
        step.tell(f"{person.name} is susceptible to {skill}.", highlight=True)


def begin(step: Step, person: Character) -> None:
    story.reveal(step, person.id)
    story.new_scene(step)
    mind = _settled(step, step.world.put(person.but(met=True, place=party.here(step.world))))
    step.world.put(Talks(subject=person.id))
    seems = influence.named(mind.shown, tables_of(step.world))
    step.tell(f"Talks begin with {person.name}, who seems {seems}.", highlight=True)


def speak(step: Step, hero: Character) -> None:
    """The day's encounter is used, and the native language counts, from the first word."""
    talks, person = step.world.one(Talks), subject(step)
    spoken = {language.casefold() for language in hero.languages}
    native = any(language.casefold() in spoken for language in person.languages[:1])
    if native and not talks.native:
        step.tell(f"{hero.name} speaks {person.languages[0]}, {person.name}’s own language.")
    step.world.put(talks.but(native=talks.native or native, speaker=hero.id))
    _change(step, person.id, talked=party.today(step.world))


def press(step: Step, hero: Character, kind: str, point: PressurePoint) -> None:
    """A Passion or a Provocation takes no roll, and works once."""
    person = subject(step)
    _mark(step, person.id, kind, point, known=True, used=True)
    step.tell(
        f"{hero.name} touches on a {POINTS[kind]} of {person.name}’s: {point.subject}.",
        highlight=True,
    )
    if point.reply:
        step.tell(point.reply, style="prose", speaker=person.name)
    by = influence.PRESSURE if kind == "passions" else -influence.PRESSURE
    _move(step, by, by, costs=True)


def open_parts(step: Step, hero: Character, skill: str) -> list[Part]:
    return [
        *rolls.parts(hero, tables_of(step.world), skill),
        Part("a gift", subject(step).mind.gift),
    ]


def sway(step: Step, hero: Character, skill: str, lie: bool, roleplayed: bool) -> None:
    person, tables = subject(step), tables_of(step.world)
    deception = rolls.level(hero, tables, "deception") * lie
    weakness = sums.doubled(rolls.level(hero, tables, skill)) * (skill == person.mind.susceptible)
    parts = open_parts(step, hero, skill)
    mine = rolling.roll(step, hero, skill, [*parts, Part("Deception", deception)])
    theirs = _resist(step, person)
    minimum = switches.chosen(step.world, switches.ROLEPLAY) if roleplayed else None
    charisma = hero.stats.get("charisma", 0)
    modifier = rolls.total(parts) + weakness
    total = sums.appeal(mine.natural, modifier, charisma, deception, minimum)

    deed = (
        f"{hero.name} tries {tables.name('skills', skill)}{', and a lie,' * lie} on {person.name}"
    )
    result = rolling.outcome(step, deed, total - theirs.total)
    won = seems_won = result.value == "win"
    notes = [
        ", doubled for Susceptibility" * bool(weakness),
        ", with the roleplay minimum" * (total > mine.natural + modifier + deception),
    ]
    score = rolling.score(total, theirs.total, f"{''.join(notes)}, against ")
    truth = f"In truth it is {rolling.OUTCOMES[result.value]}: {score}."
    if lie:
        options = {"swayed": "They seem swayed", "unmoved": "They seem unmoved"}
        seems_won = (
            step.ask(GM, f"{deed}. What are they shown?", options, truth, binding=True) == "swayed"
        )
        _change(step, person.id, seems=person.mind.shown)
    rolling.tell(step, f"{deed}, who seems {'swayed' if seems_won else 'unmoved'}.", [mine])
    step.confide(truth, mine.throw, theirs.throw, result=result)
    # Patience goes by what was shown, or else the length of the talks would tell on the lie.
    costs = sums.tries_patience(seems_won, switches.chosen(step.world, switches.PATIENCE))
    _move(step, won, seems_won, costs)


def _move(step: Step, by: int, seems_by: int, costs: bool) -> None:
    person, tables, talks = subject(step), tables_of(step.world), step.world.one(Talks)
    was = person.mind
    mind = _change(
        step,
        person.id,
        disposition=influence.moved(was.disposition, by, tables),
        seems=was.seems and influence.moved(was.seems, seems_by, tables),
    )
    talks = step.world.put(talks.but(spent=talks.spent + costs))
    if mind.shown != was.shown:
        step.tell(f"{person.name} now seems {influence.named(mind.shown, tables)}.")
    left = influence.patience(mind, talks.native) - talks.spent
    step.confide(f"{person.name} has {counted(left, 'point')} of Patience left.")


def have_run_their_course(step: Step) -> bool:
    """Patience is spent, or there is nothing left to win."""
    talks, mind = step.world.one(Talks), subject(step).mind
    best = mind.shown >= len(tables_of(step.world).dispositions)
    return best or talks.spent >= influence.patience(mind, talks.native)


def end(step: Step) -> Effects:
    """After a lie nothing follows until the GM lets the truth show."""
    talks, person, tables = step.world.one(Talks), subject(step), tables_of(step.world)
    step.world.remove(talks.id)
    seems = influence.named(person.mind.shown, tables)
    step.tell(f"The talks are over, and {person.name} seems {seems}.", highlight=True)
    if talks.speaker is None:
        return ()
    if _change(step, person.id, gift=0).seems:
        truly = influence.named(person.mind.disposition, tables)
        step.confide(f"{person.name} is truly {truly}. Let the truth show when it should tell.")
        return ()
    return _verdict(step, person.id)


def unmask(step: Step, person: Character) -> Effects:
    mind = _change(step, person.id, seems=None)
    truly = influence.named(mind.disposition, tables_of(step.world))
    step.tell(f"It becomes plain that {person.name} is {truly}.", highlight=True)
    return _verdict(step, person.id)


def _verdict(step: Step, id: str) -> Effects:
    person = step.world.get(Character, id)
    if not person.up:
        return ()
    if not influence.favors(person.mind.disposition, tables_of(step.world)):
        return person.mind.lost
    _change(step, id, won_over=True)
    return () if person.mind.won_over else person.mind.won
