"""The battle, as one seat knows it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import ceil

from rolloff.engine.audience import GM
from rolloff.engine.solo import solo_in
from rolloff.engine.world import World
from rolloff.games.censor.battle import aiming, deploy, knacks, pairing, parasites, rounds
from rolloff.games.censor.battle.field import (
    FIRST_VOLLEY,
    HOLD_FIRE,
    MELEE,
    RETURN_FIRE,
    STANDING,
    Field,
)
from rolloff.games.censor.battle.scenario import Phase, Position
from rolloff.games.censor.combat import flow, knowledge, outlook, tokens
from rolloff.games.censor.combat.encounters import Encounter
from rolloff.games.censor.combat.entities import PARTY, Battle, Battlefield, Picture, Token
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.skills import Die
from rolloff.games.censor.views.reckoning import Reckoning, reckoning_of
from rolloff.grid.ground import NOBODY
from rolloff.grid.terrain import Edge, Square

_WILDNESS = ("quiet", "piping", "spitting fire", "bursting at a touch", "flying at the party")


@dataclass(frozen=True)
class FigureView:
    id: str
    name: str
    side: int
    squad: str
    at: Square
    post: Square | None
    heading: int  # Of a rider who has moved this round, clockwise from north, or -1.
    state: str
    seat: str  # Who orders it.
    person: str | None
    censor: bool
    stance: str  # Known only of those whose dice are known.
    signs: tuple[str, ...]  # Such as "mounted", "prone" or "fired".
    dice: tuple[tuple[int, int], ...]  # The sides and faces that it last rolled.

    @property
    def is_reckoned(self) -> bool:
        """Someone with a name, whose fate the aftermath settles."""
        unsettled = {"fleeing", "in Battle Psychosis"}.intersection(self.signs)
        return bool(self.person and (unsettled or self.state not in ("standing", "bystanding")))


@dataclass(frozen=True)
class Stroke:
    """A line on the map: what has just happened, or with `planned` what is about to."""

    kind: str
    start: Square
    end: Square
    planned: bool = False


@dataclass(frozen=True)
class TrapView:
    fetish: str
    name: str
    at: Square
    ours: bool
    found: bool
    sprung: bool
    attack: Die


@dataclass(frozen=True, eq=False)
class BattleView:
    name: str
    title: str
    round: int
    phase: Phase
    acting: int
    figures: tuple[FigureView, ...]  # In the order of the position's.
    position: Position
    fog: tuple[Square, ...]
    open_doors: tuple[Edge, ...]
    picture: str | None
    drawn: bool  # The picture shows the terrain itself.
    strokes: tuple[Stroke, ...]
    planned: int  # Shots or Fights.
    traps: tuple[TrapView, ...]
    outlook: str
    cannot_parley: str
    brood: str = ""  # For the GM: how wild the parasites are, and what comes next.
    notes: str = ""  # For the GM: what the adventure says of this battle.
    shown: bool = True
    automatic: tuple[bool, bool] = (False, False)
    reckoning: Reckoning | None = None

    @cached_property
    def homes(self) -> dict[str, Square]:
        """Where the first figure of each seat that has any stands."""
        return {figure.seat: figure.at for figure in reversed(self.figures)}


def battle_for(world: World, seat: str) -> BattleView | None:
    battle = world.find(Battle, Battle.kind)
    return _battle(world, seat == GM) if battle and (battle.shown or seat == GM) else None


def saved_maps(world: World) -> tuple[tuple[str, str], ...]:
    return tuple(
        (each.id, each.name) for each in world.all(Battlefield) if each.id != Battlefield.kind
    )


@lru_cache(maxsize=4)
def _battle(world: World, gm: bool) -> BattleView:
    """All players know the same, so this is worked out twice a step, not once a seat."""
    battle, field = world.one(Battle), world.one(Battlefield)
    fog = set(field.fog)
    known = knowledge.truth(world) if gm else knowledge.for_players(world)
    b, squares = deploy.deploy(known.position), {t.id: t.figure.at for t in known.tokens}
    plans = list(_plans(b, known.tokens)) if gm or rounds.acting(b) == PARTY else []
    done = (
        Stroke(mark.kind, mark.origin, squares[mark.other or mark.who])
        for mark in battle.marks
        if mark.origin and mark.who in squares and (mark.other or mark.who) in squares
        if gm or mark.kind != "move" or mark.origin not in fog
    )
    picture = _picture(world, field, gm)
    view = BattleView(
        name=battle.name,
        title=flow.title(b),
        round=b.round,
        phase=battle.progress.phase,
        acting=rounds.acting(b),
        figures=tuple(_figure(world, battle, token, gm) for token in known.tokens),
        position=known.position,
        fog=field.fog,
        open_doors=knowledge.edges_in_sight(field.terrain, field.open_doors, set() if gm else fog),
        picture=picture.id if picture else None,
        drawn=bool(picture and picture.svg),
        strokes=(*done, *plans),
        traps=tuple(trap for trap in _traps(world) if gm or trap.found),
        planned=sum(f.lone == f.id for f in b.fighters) or len(plans),
        outlook=outlook.verdict(outlook.of(world, known.position)),
        cannot_parley=outlook.cannot_parley(battle.parleyed, known.position),
    )
    if not (gm or solo_in(world)):
        return view
    ours, theirs = (until >= b.round for until in battle.automatic)
    reckoning = reckoning_of(world, battle, known, gm) if view.phase == "over" else None
    view = replace(view, shown=battle.shown, automatic=(ours, theirs), reckoning=reckoning)
    written = world.find(Encounter, battle.encounter)
    return replace(view, brood=_brood(b), notes=written.notes if written else "") if gm else view


def _traps(world: World) -> Iterator[TrapView]:
    for laid, _ in knowledge.snares(world):
        fetish = world.get(Fetish, laid.fetish)
        found = knowledge.is_known(world, laid)
        yield TrapView(
            fetish.id, fetish.name, laid.at, fetish.ours, found, laid.sprung, fetish.design.attack
        )


def _brood(b: Field) -> str:
    brood = [f for f in b.fighters if f.knacks & knacks.PARASITE]
    left = sum(f.state == STANDING for f in brood)
    if not left:
        return ""
    wild = parasites.wildness(b)
    now = f"Parasites: {left} of {len(brood)} left, and {_WILDNESS[wild]}."
    if wild == parasites.STREAKING or len(brood) == 1:
        return now
    dead = min(len(brood) - 1, ceil(len(brood) * (wild + 1) / 4))
    coming = parasites.STREAKING if dead == len(brood) - 1 else wild + 1
    return f"{now} With {len(brood) - dead} left: {_WILDNESS[coming]}."


def _picture(world: World, field: Battlefield, gm: bool) -> Picture | None:
    """Fog cannot be painted out of a drawing, so while there is any, players go without."""
    picture = world.find(Picture, field.picture)
    return picture if picture and (gm or not (picture.svg and field.fog)) else None


def _plans(b: Field, known: tuple[Token, ...]) -> Iterator[Stroke]:
    side = rounds.acting(b)
    if b.phase in (FIRST_VOLLEY, RETURN_FIRE):
        aiming.aim(b, side, side == rounds.mover(b))
        pairs, kind = [(f.id, f.target) for f in b.fighters if f.side == side], "shot"
    elif b.phase == MELEE:
        pairing.assign(b, side)
        pairs, kind = [(f.id, f.lone) for f in b.fighters], "fight"
    else:
        return
    for who, other in pairs:
        if other not in (NOBODY, HOLD_FIRE, who):
            yield Stroke(kind, known[who].figure.at, known[other].figure.at, planned=True)


def _figure(world: World, battle: Battle, token: Token, gm: bool) -> FigureView:
    f, ours = token.figure, gm or token.open_sheet
    signs: dict[str, bool] = {
        "leader": f.leader,
        "mounted": f.mounted,
        "bow": "bow" in f.gear,
        "unarmed": not f.armed,
        "prone": f.prone,
        "fleeing": f.fleeing,
        "hanging back": f.hangs_back,
        "helpless": f.is_helpless,
        "held by the music": f.held > 0,
        "losing a move": f.stalled,
        "in Battle Psychosis": f.frenzied,
        "brazier": f.brazier is not None,
        "parasite": "parasite" in f.knacks,
        "poisoned blade": "venom" in f.knacks,
        **dict.fromkeys(map(str, f.ailments), True),
        "fired": f.turn.fired,
        "holding fire": f.turn.target == HOLD_FIRE,
        "moved": f.turn.moved,
        "charging": f.turn.charged,
        "hidden": f.hidden,
        "Disloyal": f.heart in ("disloyal", "agent"),
        "about to betray": f.heart == "traitor",
    }
    return FigureView(
        id=token.id,
        name=f.name,
        side=token.side,
        squad=f.squad,
        at=f.at,
        post=token.post if ours else None,
        heading=f.turn.heading if f.mounted else -1,
        state=f.state,
        seat=tokens.commander(world, token),
        person=token.person,
        censor=bool((person := world.find(Person, token.person)) and person.censor),
        stance=f.posture if ours else "",
        signs=tuple(sign for sign, shows in signs.items() if shows),
        dice=battle.dice.get(token.id, ()) if ours else (),
    )
