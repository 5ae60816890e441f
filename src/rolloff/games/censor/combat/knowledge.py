"""The battle as it is, and as the players know it."""

from dataclasses import dataclass

from rolloff.engine.world import World
from rolloff.games.censor import party
from rolloff.games.censor.battle.scenario import Figure, Payload, Position, Progress, Snare, Turn
from rolloff.games.censor.combat import muster
from rolloff.games.censor.combat.entities import FOES, PARTY, Battle, Battlefield, Laid, Token
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.rules import switches
from rolloff.games.censor.skills import Die, Skill
from rolloff.grid.terrain import SOLID, Edge, Square, Terrain
from rolloff.story.entities import Stage

NAMES = ("The party", "The enemy")
_PLAIN_TO_SEE = ("parasite", "lodged", "host", "erupts")


@dataclass(frozen=True)
class Known:
    """A position, and the token for each of its figures."""

    position: Position
    tokens: tuple[Token, ...]


def truth(world: World, secrets: bool = True) -> Known:
    battle, field = world.one(Battle), world.one(Battlefield)
    fog = set(field.fog)
    opening = battle.progress.phase == "opening"
    tokens = tuple(_up_to_date(world, token, fog, opening and secrets) for token in battle.tokens)
    position = Position.model_construct(
        terrain=field.terrain,
        names=NAMES,
        figures=tuple((token.side, token.figure) for token in tokens),
        morale=("none", battle.morale),
        traps=tuple(snare for _, snare in snares(world)),
        ambusher=None if battle.ambusher == FOES and _is_forewarned(world) else battle.ambusher,
        unseen=battle.unseen,
        foreseen=battle.foreseen,
        alacrity=switches.alacrity(world),
        simultaneous=switches.chosen(world, switches.RETURN_FIRE) == "simultaneous",
        strays_are_rolled=switches.chosen(world, switches.FRIENDLY_FIRE) == "rolls",
        defense="acuity" if switches.chosen(world, switches.DEFENSE) == "acuity" else "prowess",
        progress=battle.progress,
    )
    return Known(position, tokens)


def snares(world: World) -> list[tuple[Laid, tuple[int, Snare]]]:
    """The fetishes on the map that nobody has disarmed."""
    found = []
    for laid in world.one(Battle).traps:
        fetish = world.get(Fetish, laid.fetish)
        emplacer = world.find(Person, fetish.holder or fetish.maker)
        die = party.sheet(world, emplacer).die(Skill.FETCHES_AND_FETISHES) if emplacer else Die.NONE
        snare = Snare(
            made_as=fetish.made_as,
            at=laid.at,
            fetches=fetish.guard if die is Die.NONE else die,
            found=fetish.found and not fetish.ours,
            sprung=laid.sprung,
        )
        found += [(laid, (PARTY if fetish.ours else FOES, snare))] * (fetish.state == "armed")
    return found


def is_known(world: World, laid: Laid) -> bool:
    """To the players: it is found, or has gone off. A Second Skin goes off unnoticed."""
    fetish = world.get(Fetish, laid.fetish)
    return fetish.found or (laid.sprung and fetish.made_as != "second-skin")


def _is_forewarned(world: World) -> bool:
    """House rule: a Second Skin of the party's spoils any ambush where it hangs."""
    place, opening = world.one(Stage).place, world.one(Battle).progress.phase == "opening"
    return opening and place is not None and Facts(world).active("second-skin", place)


def _up_to_date(world: World, token: Token, fog: set[Square], with_hearts: bool) -> Token:
    if token.side == FOES and token.figure.at in fog:
        token = token.but(hidden=True)
    person = world.find(Person, token.person)
    if person is None:
        return token
    traitor = with_hearts and token.figure.heart == "traitor"
    watched = token.side == PARTY and not traitor
    fresh = {"name": person.name, **muster.from_sheet(world, person, token.figure, watched)}
    if person.life != "alive" and token.figure.state == "standing":
        fresh["state"] = "cut_down" if person.life == "dead" else "escaped"
    if with_hearts and watched:
        fresh["heart"] = muster.heart_of(world, person)
    figure, open_sheet = (
        token.figure.model_copy(update=fresh),
        token.side == PARTY and person.in_party,
    )
    return token.model_copy(update={"figure": figure, "open_sheet": open_sheet})


def is_seen(token: Token, fog: set[Square]) -> bool:
    return token.side == PARTY or not (token.figure.hidden or token.figure.at in fog)


def for_players(world: World) -> Known:
    """Built by naming what they may know. Unknown dice are left at the default."""
    whole, fog = truth(world, secrets=False), set(world.one(Battlefield).fog)
    seen = [index for index, token in enumerate(whole.tokens) if is_seen(token, fog)]
    renumbered = {old: new for new, old in enumerate(seen)}
    tokens = tuple(_as_seen(whole.tokens[index], renumbered) for index in seen)
    true, now = whole.position, whole.position.progress
    foes = sum(token.side == FOES for token in tokens)
    position = Position.model_construct(
        terrain=_in_sight(true.terrain, fog),
        names=NAMES,
        figures=tuple((token.side, token.figure) for token in tokens),
        morale=("none", "pride"),
        traps=tuple(
            (side, snare if side == PARTY else Snare(**snare.model_dump(exclude={"fetches"})))
            for laid, (side, snare) in snares(world)
            if is_known(world, laid)
        ),
        alacrity=true.alacrity,
        ambusher=now.first if now.round == 0 and now.phase != "opening" else None,
        simultaneous=true.simultaneous,
        strays_are_rolled=true.strays_are_rolled,
        defense=true.defense,
        progress=Progress(
            round=now.round,
            phase=now.phase,
            first=now.first,
            mustered=(len(tokens) - foes, foes),
            fires=tuple(fire for fire in now.fires if fire[:2] not in fog),
        ),
    )
    return Known(position, tokens)


def _as_seen(token: Token, renumbered: dict[int, int]) -> Token:
    true, turn = token.figure, token.figure.turn
    if token.open_sheet:
        orders = {
            name: renumbered.get(index, -1) if index >= 0 else index
            for name, index in (("target", turn.target), ("wish", turn.wish))
        }
        knacks = tuple(each for each in true.knacks if each not in ("drugged", "entity"))
        return token.but(heart="loyal", knacks=knacks, turn=turn.model_copy(update=orders))
    figure = Figure(
        name=true.name,
        at=true.at,
        armor=true.armor,
        gear=tuple(each for each in true.gear if each in ("bow", "horse")),
        armed=true.armed,
        knacks=tuple(each for each in true.knacks if each in _PLAIN_TO_SEE),
        frenzied=true.frenzied,
        brazier=true.brazier and Payload(),
        ailments=tuple(each for each in true.ailments if each in ("asleep", "petrified")),
        held=true.held,
        state=true.state,
        prone=true.prone,
        fleeing=true.fleeing,
        dismounted=true.dismounted,
        turn=Turn(fired=turn.fired, charged=turn.charged, heading=turn.heading),
    )
    return Token(id=token.id, side=token.side, figure=figure, chased=token.chased)


def _in_sight(terrain: Terrain, fog: set[Square]) -> Terrain:
    """Fog is as good as solid."""
    if not fog:
        return terrain
    rows = tuple(
        "".join(SOLID if (x, y) in fog else square for x, square in enumerate(row))
        for y, row in enumerate(terrain.rows)
    )
    return Terrain(
        rows, *(edges_in_sight(terrain, each, fog) for each in (terrain.walls, terrain.doors))
    )


def edges_in_sight(terrain: Terrain, edges: tuple[Edge, ...], fog: set[Square]) -> tuple[Edge, ...]:
    def clear(x: int, y: int) -> bool:
        return 0 <= x < terrain.width and 0 <= y < terrain.height and (x, y) not in fog

    return tuple(
        (x, y, side)
        for x, y, side in edges
        if clear(x, y) or (clear(x, y - 1) if side == "north" else clear(x - 1, y))
    )
