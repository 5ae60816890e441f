"""Laying a battle out: the map, the party, and each company that faces it."""

from collections.abc import Sequence

from rolloff.dice import notation
from rolloff.engine.audience import GM
from rolloff.engine.step import Step, refuse_if
from rolloff.errors import Illegal
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.battle.field import MOST_FIGHTERS
from rolloff.games.censor.combat import dispatches, muster, tokens
from rolloff.games.censor.combat.encounters import PARTY_POST, Company, Encounter, Posted, Side
from rolloff.games.censor.combat.entities import (
    FOES,
    PARTY,
    Allegiance,
    Battle,
    Battlefield,
    Laid,
    Token,
)
from rolloff.games.censor.data.conditions import CAPTIVE
from rolloff.games.censor.entities.effects import Fight
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.facts import Facts, group
from rolloff.games.censor.procedures import fetishes, story
from rolloff.games.censor.tinctures import Tincture
from rolloff.grid.terrain import Square
from rolloff.story.conditions import allows
from rolloff.story.entities import Counter

SIDES: dict[Side, Allegiance] = {"party": PARTY, "enemy": FOES}


def begin(step: Step, battle: Battle, field: Battlefield, underground: bool = False) -> None:
    """The whole party comes, but for captives and whoever has sworn not to go below."""
    if step.world.find(Battle, Battle.kind):
        raise Illegal(reasons.BATTLE_ON)
    step.world.put(field.but(id=Battlefield.kind))
    step.world.put(battle)
    step.confide(f"The GM sets up a battle: {battle.name}.")
    free = group(step.world, "party")
    below = underground or party.is_at(step.world, "underground")
    if sworn := [each for each in free if below and "stays_above_ground" in each.traits]:
        step.confide(f"Keeping an oath, and staying above ground: {narration.names(sworn)}.")
    ours = [tokens.token_for(step, person, PARTY) for person in free if person not in sworn]
    leaders = [token for token in ours if token.figure.leader]
    led = [token for token in ours if not token.figure.leader]
    led.sort(key=lambda token: (token.figure.squad, token.figure.name))
    if post := field.posts.get(PARTY_POST):
        facing = next((at for name, at in field.posts.items() if name != PARTY_POST), post)
        tokens.add(step, [*led[: len(led) // 4], *leaders, *led[len(led) // 4 :]], (post, facing))
    else:
        tokens.add(step, [*led[: len(led) // 2], *leaders, *led[len(led) // 2 :]])


def bring_on(step: Step, company: Company) -> None:
    person = step.world.get(Person, company.person)
    refuse_if(reasons.out_of_reach(person))
    if any(token.person == person.id for token in step.world.one(Battle).tokens):
        raise Illegal(f"{person.name} is already on the map.")
    new = [_token(step, company, person) for _ in range(_count(step, company, person))]
    _add(step, company, new)
    _announce(step, new)


def _announce(step: Step, new: Sequence[Token]) -> None:
    step.confide(f"On the map: {dispatches.listing(new) or 'nobody'}.")


def _count(step: Step, company: Company, person: Person) -> int:
    formula = notation.parse(company.count if person.stock else "1")
    throw = step.roll(formula, f"the number of {(person.plural or person.name).lower()}", by=GM)
    if not 0 <= throw.total <= MOST_FIGHTERS - len(step.world.one(Battle).tokens):
        raise Illegal(f"A battle holds from 0 to {MOST_FIGHTERS} fighters.")
    if throw.faces:
        step.confide(f"{person.plural or person.name}: {throw.total}.", throw)
    return throw.total


def _add(
    step: Step, company: Company, new: list[Token], posts: tuple[Square, Square] | None = None
) -> None:
    tokens.add(step, new, posts)
    if SIDES[company.side] == PARTY:
        story.reveal(step, company.person)


def _token(step: Step, company: Company, person: Person) -> Token:
    side = SIDES[company.side]
    token = tokens.token_for(step, person, side)
    gear = [each for each in token.figure.gear if each != "bow" or company.bows == "by_skill"]
    gear += ["bow"] if company.bows == "all" else []
    gear += ["horse"] if company.horses and "horse" not in gear else []
    return token.but(
        gear=tuple(gear),
        hidden=company.hidden and side == FOES,
        leader=company.leader or person.censor,
        stance=company.stance,
        squad=company.squad or token.figure.squad or token.plural,
    )


def lay_out(step: Step, encounter: Encounter, fight: Fight) -> bool:
    """Gives whether there is anyone left to fight. If not, nothing is laid out."""
    world, ambusher = step.world, fight.surprise or fight.ambush
    field = world.get(Battlefield, encounter.map)
    battle = Battle(
        name=encounter.name,
        encounter=encounter.id,
        morale=encounter.morale,
        ambusher=SIDES[ambusher] if ambusher else None,
        unseen=fight.surprise is not None,
        foreseen=SIDES[fight.initiative] if fight.initiative else None,
        traps=tuple(
            Laid(fetish=id, at=field.posts[post])
            for id, post in encounter.traps.items()
            if world.get(Fetish, id).state == "armed"
        ),
    )
    begin(step, battle, field, encounter.underground)
    ours = len(world.one(Battle).tokens)
    for company in encounter.foes:
        if allows(company.when, Facts(world)):
            _post(step, company, (field.posts[company.at], field.posts[PARTY_POST]))
    standing = (t for t in world.one(Battle).tokens if t.figure.state == "standing")
    if not any(token.side == FOES and not token.figure.is_helpless for token in standing):
        tokens.clear_away(step)
        return False
    _announce(step, world.one(Battle).tokens[ours:])
    return True


def _post(step: Step, company: Posted, posts: tuple[Square, Square]) -> None:
    person = step.world.get(Person, company.person)
    present = [token for token in step.world.one(Battle).tokens if token.person == person.id]
    if present and company.betrays:
        knacks = (*present[0].figure.knacks, *("drugged",) * _has_a_drug(step, person))
        tokens.replace(step, [present[0].but(heart="traitor", knacks=knacks)])
        step.confide(f"{person.name} will turn on the party as the battle opens.")
    if present or person.in_party or person.life != "alive" or person.is_under(CAPTIVE):
        return
    host = step.world.find(Person, company.host)
    new = [_posted(step, company, person) for _ in range(_number(step, company, person))]
    if new:
        _add(step, company, new, posts)
    if host and host.life == "alive":
        token = tokens.token_for(step, host, FOES)
        token = token.but(at=posts[0], state="bystanding", knacks=("host",), gear=())
        battle = step.world.one(Battle)
        step.world.put(battle.but(tokens=(*battle.tokens, token)))


def _has_a_drug(step: Step, person: Person) -> bool:
    items = muster.carried_by(step.world, person, secrets=True)
    return any(item.secret and item.is_a(Tincture.BATTLE_PSYCHOSIS) for item in items)


def _number(step: Step, company: Posted, person: Person) -> int:
    """No more than their counters have left, beside those of them who have names."""
    counters = (company.all_of,) if company.all_of else person.counted_in
    if not (person.stock and counters):
        return _count(step, company, person)
    named = (p for p in step.world.all(Person) if not p.stock and p.life == "alive")
    left = sum(step.world.get(Counter, id).value for id in counters)
    left -= sum(bool(each.counted_in) and each.counted_in[0] in counters for each in named) * (
        person.counted_in == counters
    )
    left -= sum(token.counted_in == counters for token in step.world.one(Battle).tokens)
    return max(0, left if company.all_of else min(left, _count(step, company, person)))


def _posted(step: Step, company: Posted, person: Person) -> Token:
    token = _token(step, company, person)
    if company.betrays and _has_a_drug(step, person):
        token = token.but(frenzied=True)
    if company.braziers:
        row = step.roll(notation.die(len(company.braziers)), "a brazier").total
        token = token.but(brazier=company.braziers[row - 1])
    if company.host:
        token = token.but(knacks=(*token.figure.knacks, "lodged"))
    if company.name:
        token = token.but(name=company.name).model_copy(update={"plural": company.squad})
    return token.model_copy(update={"counted_in": (company.all_of,)}) if company.all_of else token


def look_about(step: Step) -> None:
    """Revealing vapors, or a seer's senses, outline every hidden foe and fetish on the map."""
    battle = step.world.one(Battle)
    ours = {t.person for t in battle.tokens if t.side == PARTY and t.figure.state == "standing"}
    if any(party.sees_hidden(each) and each.id in ours for each in party.able(step.world)):
        tokens.replace(step, [t.but(hidden=False) for t in battle.tokens if t.figure.hidden])
        for laid in battle.traps:
            fetishes.discover(step, step.world.get(Fetish, laid.fetish))
