"""Running the battle rules inside a step: dice in, and changes, marks and news out."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rolloff.dice import notation
from rolloff.engine.audience import GM
from rolloff.engine.log import Throw
from rolloff.engine.step import Step
from rolloff.games.censor import party
from rolloff.games.censor.battle import deploy, hooks, rounds
from rolloff.games.censor.battle.field import CUT_DOWN, OPENING, Fighter
from rolloff.games.censor.combat import knowledge
from rolloff.games.censor.combat.entities import PARTY, Battle, Battlefield, Laid, Mark, Token
from rolloff.games.censor.combat.fog import opened_up
from rolloff.games.censor.designs import Does
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Person
from rolloff.grid.ground import NOBODY

_ROLLED_FOR = {
    hooks.FOR_INITIATIVE: "initiative",
    hooks.TO_SHOOT: "shot",
    hooks.TO_DODGE: "dodge",
    hooks.TO_THROW: "throw",
    hooks.TO_FIGHT: "Fight",
    hooks.TO_DISENGAGE: "break from melee",
    hooks.TO_TURN: "sharp turn",
    hooks.TO_RESIST: "save",
    hooks.FOR_ARMOR: "armor",
    hooks.FOR_ALCHEMY: "Alchemy",
}
MOST_THROWS = 16
_MARKS = {
    **dict.fromkeys([hooks.SHOOTS, hooks.THROWS], "shot"),
    **dict.fromkeys([hooks.IS_CUT_DOWN, hooks.IS_THROWN_DOWN, hooks.IS_CAPTURED], "fall"),
    **dict.fromkeys([hooks.ARMOR_HOLDS, hooks.SILK_HOLDS], "save"),
    **dict.fromkeys([hooks.IS_POISONED, hooks.IS_SCALDED, hooks.IS_INFESTED], "fall"),
    hooks.BURSTS: "burst",
    hooks.FIGHTS: "fight",
    hooks.MOVES: "move",
}


class News(NamedTuple):
    what: int
    who: Token | None
    other: int
    seen: bool  # By the players.
    words: str = ""  # What burst, or went off.


class Bout:
    """The battle, laid out for the rules. Use `field`, and then `finish`."""

    def __init__(self, step: Step, asks: bool = True) -> None:
        self._step, self._asks, self._table_dice = step, asks, step.whim()
        self._events: list[tuple[int, int, int]] = []
        self._dice: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
        self._earned: list[str] = []
        self._heard = 0  # The events up to the end of the last phase.
        known = knowledge.truth(step.world)
        self.tokens, self.laid = known.tokens, [laid for laid, _ in knowledge.snares(step.world)]
        self.field = deploy.deploy(known.position, self)

    def fighter(self, token: Token) -> Fighter:
        return next(self.field.fighters[i] for i, t in enumerate(self.tokens) if t.id == token.id)

    def face(self, who: int, sides: int, why: int) -> int:
        """Nobody wants to type a hundred dice, so real ones are asked for leaders alone."""
        seat = self._seat(who) if why in _ROLLED_FOR else None
        if seat in self._step.setting.real_dice:
            label = f"{self.tokens[who].figure.name}’s {_ROLLED_FOR[why]}"
            face = self._step.roll(notation.die(sides), label, by=seat).total
        else:
            face = self._table_dice.randint(1, sides)
        if who != NOBODY:
            self._dice[self.tokens[who].id].append((sides, face))
        return face

    def hear(self, what: int, who: int, other: int) -> None:
        self._events.append((what, who, other))

    def rerolls(self, who: int, advised: bool) -> bool:
        seat = self._seat(who)
        if seat is None or not advised:
            return advised
        name, rolled = self.tokens[who].figure.name, self.field.fighters[who].rolled
        prompt = f"{name} charged, and a {rolled} does not win. Roll again?"
        return self._step.ask(seat, prompt, {"yes": "Roll again", "no": "Keep it"}) == "yes"

    def _seat(self, who: int) -> str | None:
        if who == NOBODY or not self._asks:
            return None
        fighter, person = (
            self.field.fighters[who],
            self._step.world.find(Person, self.tokens[who].person),
        )
        if not fighter.leader or fighter.hidden:
            return None
        return party.player_of(self._step.world, person) if person and person.in_party else GM

    def end_phase(self) -> None:
        b, events = self.field, self._events[self._heard :]
        if b.phase != OPENING and events and not (b.simultaneous and self._dying_may_shoot()):
            rounds.end_if_decided(b)
        self._earned += self._deeds(events)
        self._heard = len(self._events)

    def finish(self, adds_to_marks: bool = False) -> list[News]:
        """Write the field back into the world."""
        world, b = self._step.world, self.field
        battle = world.one(Battle)
        self.end_phase()
        tokens = tuple(map(self._written_back, battle.tokens, self.tokens, b.fighters, strict=True))
        loosed = (who for what, who, _ in self._events if what in (hooks.SHOOTS, hooks.THROWS))
        field = world.put(opened_up(world.one(Battlefield), b, loosed))
        marks, dice = tuple(self._marks()), {id: tuple(each) for id, each in self._dice.items()}
        world.put(
            battle.but(
                tokens=tokens,
                traps=tuple(self._traps(battle)),
                progress=deploy.progress_of(b),
                marks=(*battle.marks, *marks)[-2000:] if adds_to_marks else marks,
                dice=battle.dice | dice if adds_to_marks else dice,
                deeds=tuple(dict.fromkeys([*battle.deeds, *self._earned])),
            )
        )
        fog = set(field.fog)
        were_up = (
            new
            for old, new in zip(self.tokens, tokens, strict=True)
            if old.figure.state == "standing"
        )
        in_sight = [token for token in were_up if knowledge.is_seen(token, fog)]

        def news(what: int, who: int, other: int) -> News:
            token = None if who == NOBODY else tokens[who]
            if what == hooks.WAVERS:
                return News(what, None, other, any(t.side == other for t in in_sight))
            if what == hooks.SPRINGS:
                fetish = world.get(Fetish, self.laid[other].fetish)
                plain = fetish.ours or fetish.design.does is not Does.WARNS
                return News(what, None, other, plain, fetish.name)
            brazier = what == hooks.BURSTS and self.tokens[who].figure.brazier
            openly = what in (hooks.SURPRISES, hooks.IS_NOTICED)
            seen = openly or not token or knowledge.is_seen(token, fog)
            return News(what, token, other, seen, brazier.name if brazier else "")

        heard = (news(*event) for event in self._events)
        return [each for each in heard if each.seen or each.what != hooks.IS_REVEALED]

    def throws(self, for_gm: bool) -> list[Throw]:
        """The dice of leaders and of whoever they met. The battle page has everyone's."""
        met = (pair for what, *pair in self._events if what in (hooks.SHOOTS, hooks.FIGHTS))
        leading = {
            each
            for pair in met
            if any(self.field.fighters[i].leader for i in pair)
            for each in pair
        }
        leading |= {f.id for f in self.field.fighters if f.leader}
        shown = (self.tokens[i] for i in sorted(leading) if for_gm or self.tokens[i].open_sheet)
        rolled = [(t.figure.name, dice) for t in shown if (dice := self._dice.get(t.id))]
        return [
            Throw(
                label=name,
                sides=tuple(sides for sides, _ in dice),
                faces=tuple(face for _, face in dice),
                total=dice[0][1],
            )
            for name, dice in rolled[:MOST_THROWS]
        ]

    def _dying_may_shoot(self) -> bool:
        return any(fighter.last_shot for fighter in self.field.fighters)

    def _written_back(self, stored: Token, fresh: Token, fighter: Fighter) -> Token:
        changes = deploy.changes_to(self.field, fighter, fresh.figure)
        if fresh.figure.state != stored.figure.state:  # Their sheet says that they are gone.
            changes["state"] = fresh.figure.state
        if fresh.figure.helpless != stored.figure.helpless:
            changes["helpless"] = fresh.figure.helpless
        token = stored.but(**changes) if changes else stored
        return (
            token if fighter.side == token.side else token.model_copy(update={"side": fighter.side})
        )

    def _marks(self) -> Iterator[Mark]:
        for what, who, other in self._events:
            if what in _MARKS:
                yield Mark(
                    kind=_MARKS[what],
                    who=self.tokens[who].id,
                    other=None if other == NOBODY else self.tokens[other].id,
                    origin=self.tokens[who].figure.at,
                )

    def _deeds(self, events: list[tuple[int, int, int]]) -> Iterator[str]:
        for what, who, other in events:
            if what == hooks.FIGHTS:
                one, two = self.field.fighters[who], self.field.fighters[other]
                ours, theirs = (one, two) if one.side == PARTY else (two, one)
                person = self._step.world.find(Person, self.tokens[ours.id].person)
                if person and person.censor:
                    yield "resolve-melee"
                    if theirs.leader and theirs.state == CUT_DOWN and ours.rolled > theirs.rolled:
                        yield "resolve-leader"

    def _traps(self, battle: Battle) -> Iterator[Laid]:
        index = {laid.fetish: n for n, laid in enumerate(self.laid)}
        for laid in battle.traps:
            if (n := index.get(laid.fetish)) is not None and self.field.traps[n].sprung:
                met = (
                    who for what, who, trap in self._events if (what, trap) == (hooks.IS_TOUCHED, n)
                )
                touched = dict.fromkeys([*laid.touched, *(self.tokens[who].id for who in met)])
                laid = laid.model_copy(update={"sprung": True, "touched": tuple(touched)})
            yield laid
