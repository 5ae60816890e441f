"""What a selected figure could do, and with what odds, judged from a view alone."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from rolloff.dice import notation
from rolloff.dice.distribution import percent
from rolloff.dice.notation import Formula
from rolloff.errors import Illegal, Unknown
from rolloff.games.censor.battle import blasts, deploy, frenzy, harm, pairing, shooting
from rolloff.games.censor.battle.deploy import half_squares_in
from rolloff.games.censor.battle.field import (
    FIRST_VOLLEY,
    MELEE,
    MOVEMENT,
    OPENING,
    RETURN_FIRE,
    STANDING,
    Field,
    Fighter,
)
from rolloff.games.censor.combat import placing, routes
from rolloff.games.censor.combat.entities import FOES
from rolloff.games.censor.data.conditions import FRIGHTENED, HEX, JINX
from rolloff.games.censor.prospects import POSSIBLE
from rolloff.games.censor.rules.checks import odds, odds_in_a_fight
from rolloff.games.censor.views import hazards
from rolloff.games.censor.views.battle import BattleView
from rolloff.grid import ground, terrain
from rolloff.grid.ground import NOBODY
from rolloff.grid.terrain import Square

_MARKED = {"jinxed": JINX.modifier, "hexed": HEX.modifier, "frightened": FRIGHTENED.modifier}


@dataclass(frozen=True)
class Target:
    figure: str
    at: Square
    mark: str  # "clear", "long", "risky", "blocked", "fight" or "heal".
    odds: str
    words: str


@dataclass(frozen=True)
class Options:
    reach: list[Square]
    targets: list[Target]
    warning: str = ""


def hit_chance(bow: int, modifier: Formula, long_range: bool, dodge: Formula) -> Fraction:
    return odds(notation.die(bow) + modifier, (dodge,), long_range=long_range).win


def options_for(battle: BattleView, id: str, gm: bool) -> Options:
    index = next((n for n, figure in enumerate(battle.figures) if figure.id == id), None)
    if index is None:
        raise Unknown("There is no such figure. It may have left the map.")
    b = deploy.deploy(battle.position)
    f, judge = b.fighters[index], Judge(battle, b, gm)
    if b.phase == OPENING and not gm and (post := battle.figures[index].post):
        return Options(sorted(placing.near_post(b, post)), [])
    if f.side != battle.acting or (f.side == FOES and not gm):
        return Options([], [])
    if b.phase == MOVEMENT and f.state == STANDING:
        patients = [each for each in b.fighters if harm.can_heal(b, f, each)]
        reach = [terrain.square_of(b, cell) for cell in routes.reachable(b, f)]
        targets = [judge.healing(f, each) for each in patients]
        return Options(reach, targets, judge.disengaging(f) if reach and not f.moved else "")
    if b.phase in (FIRST_VOLLEY, RETURN_FIRE) and shooting.can_shoot(b, f):
        foes = [each for each in b.fighters if each.side != f.side and each.state == STANDING]
        return Options([], [judge.shot(f, each) for each in foes])
    if b.phase != MELEE or f.state != STANDING:
        return Options([], [])
    pairing.assign(b, f.side)
    beside = harm.foes_beside(b, f)
    return Options([], [judge.fight(f, b.fighters[each]) for each in b.beside[:beside]])


@dataclass(frozen=True)
class Judge:
    battle: BattleView
    b: Field
    gm: bool

    def target(self, f: Fighter, mark: str, words: str, odds: str = "") -> Target:
        figure = self.battle.figures[f.id]
        return Target(figure.id, figure.at, mark, odds, f"{figure.name}: {words}")

    def shot(self, f: Fighter, foe: Fighter) -> Target:
        if not shooting.has_shot(self.b, f, foe):
            return self.target(foe, "blocked", "no shot")
        distance = ground.between(self.b, f.at, foe.at)
        if shooting.would_throw(f, distance):
            against = notation.die(blasts.throwing_die(f, distance))
            chance = percent(odds(self.prowess(f), (against,)).win)
            return self.target(foe, "clear", f"{chance} to land the throw", chance)
        far, modifier = distance > shooting.LONG_RANGE, self._modifier(f)
        short, long = self._odds(
            self.roll(foe, foe.acuity),
            lambda dodge: hit_chance(shooting.bow_die(f), modifier, far, dodge),
        )
        if shooting.endangers_the_host(self.b, foe):
            slays = hit_chance(shooting.bow_die(f), modifier, far, notation.die(shooting.STRAY))
            host = self.battle.figures[self.b.host].name
            warning = f"a miss kills the {host} {percent(slays)} of the time. {long}"
            return self.target(foe, "risky", warning, "!")
        if harm.foes_beside(self.b, foe):
            strays = "is rolled against" if self.b.strays_are_rolled else "hits"
            words = f"half the time it {strays} a friend. Otherwise {long}"
            return self.target(foe, "risky", words, "!")
        return self.target(
            foe, "long" if far else "clear", ("long range, " if far else "") + long, short
        )

    def fight(self, f: Fighter, foe: Fighter) -> Target:
        """In the Fight proposed, if it has them both, or else one against one."""
        lone, one = (foe, f) if f.lone == foe.id else (f, foe)
        together = one.lone == lone.id
        others = [
            e
            for e in self.b.fighters
            if together and e.lone == lone.id and e.id not in (f.id, foe.id)
        ]

        def wins(supposed: Formula) -> Fraction:
            def rolls(each: Fighter) -> Formula:
                known = each.side == f.side or (self.gm and each is not foe)
                return self.prowess(each) if known else supposed

            stack = tuple(map(rolls, others))
            chances = odds_in_a_fight(rolls(lone), rolls(one), stack, lone.charged, one.charged)
            return chances.win if lone is f else chances.lose

        short, long = self._odds(self.prowess(foe), wins)
        crowd = f"with {len(others)} more in the Fight, " * bool(others)
        return self.target(foe, "fight", crowd + long, short)

    def healing(self, f: Fighter, patient: Fighter) -> Target:
        return self.target(
            patient, "heal", f"Give panacea, {hazards.of_a_cure(self.roll(f, f.alchemy))}"
        )

    def attacked(self, f: Fighter, die: int) -> Target:
        guard = self.prowess(f) if self.b.guards_with_prowess else self.roll(f, f.acuity)
        chance = percent(odds(notation.die(die), (guard,)).win)
        return self.target(f, "risky", f"{chance} to be beaten", chance)

    def disengaging(self, f: Fighter) -> str:
        engaged = harm.foes_beside(self.b, f)
        foes = [self.b.fighters[each] for each in self.b.beside[:engaged]]
        if not foes:
            return ""
        mine = self.prowess(f)

        def beats_all(theirs: list[Formula]) -> str:
            return percent(odds(mine, tuple(theirs)).win)

        if self.gm:
            chances = beats_all([self.prowess(foe) for foe in foes])
        else:
            each = (f"{die} {beats_all([notation.die(die.sides)] * len(foes))}" for die in POSSIBLE)
            chances = f"against {', '.join(each)}"
        return f"Engaged: they must break away, and a loss is a defeat. To get clear: {chances}."

    def _odds(self, theirs: Formula, chance: Callable[[Formula], Fraction]) -> tuple[str, str]:
        if self.gm:
            true = percent(chance(theirs))
            return true, f"{true} to win the roll"
        each = ", ".join(f"{die} {percent(chance(notation.die(die.sides)))}" for die in POSSIBLE)
        return "", f"to win the roll, if their die is a {each}"

    def _modifier(self, f: Fighter) -> Formula:
        figure = self.battle.position.figures[f.id][1]
        marks = (_MARKED.get(each, "0") for each in figure.ailments)
        return sum(map(notation.parse, marks), notation.parse(figure.modifier))

    def prowess(self, f: Fighter) -> Formula:
        if f.frenzied and not f.helpless:
            return self.roll(f, frenzy.die(f.prowess)) + Formula(bonus=frenzy.bonus(f.prowess))
        return self.roll(f, f.prowess)

    def roll(self, f: Fighter, sides: int) -> Formula:
        return notation.die(sides) + self._modifier(f) if sides and not f.helpless else Formula()


def blast(battle: BattleView, at: Square, feet: int, die: int) -> tuple[list[Square], list[Target]]:
    """For the GM: the squares that it would cover, and each victim's chance to be beaten."""
    if battle.position.terrain.square(at) == terrain.SOLID:
        raise Illegal("A blast needs an open square on the map.")
    b = deploy.deploy(battle.position)
    judge, radius = Judge(battle, b, True), half_squares_in(feet)
    count = blasts.caught(b, ground.cell_at(b, *at), radius, NOBODY)
    area = [terrain.square_of(b, cell) for cell in range(b.size) if b.distance[cell] <= radius]
    return area, [judge.attacked(b.fighters[each], die) for each in b.queue[:count]]


def measure(start: Square, end: Square) -> str:
    distance = ground.half_squares(start[0] - end[0], start[1] - end[1])
    reach = "long range" if distance <= shooting.FARTHEST else "beyond bowshot"
    far = f", {reach}" if distance > shooting.LONG_RANGE else ""
    return f"{distance / 2:g} squares, {distance * 2.5:g} feet{far}"
