"""Investigating Censor."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import count

from icepool import Die, Reroll, Vector, d, highest
from icepool import map as dmap

from benchmarks.odds_icepool.answers import ZERO, Answer, Chain, chances, named, signs

Fighter = tuple[Die, int]  # A skill, and armor.
Group = tuple[int, Die, int]  # So many of them.

LADDER = (4, 6, 8, 10, 12, 20)
# What Fetches and Fetishes is rolled against, and then Flute or Poetry.
FETISHES = {
    "whisperer": (4,),
    "poltergeist": (6,),
    "specter": (8,),
    "banshee": (10,),
    "distracting-reed": (4, 4),
    "stunning-reed": (4, 6),
    "rupturing-reed": (4, 8),
    "liquefying-reed": (4, 10),
    "disintegrating-reed": (4, 12),
    "second-skin": (6,),
    "aspergil": (6,),
    "disruptor": (6,),
    "jinx": (4, 4),
    "hex": (4, 6),
    "curse": (4, 8),
    "malediction": (4, 10),
}
DRUGGED = {4: (8, 0), 6: (10, 0), 8: (12, 0), 10: (12, 2), 12: (20, 0)}  # A die, and a bonus.


@cache
def pierces(armor: int) -> Die:
    """1 if a blow gets through."""
    return Die({0: armor, 1: 4 - armor}).simplify() if armor else Die([1])


def check(
    roller: Die,
    against: Die,
    *,
    modifier: int = 0,
    hexed: bool = False,
    long_range: bool = False,
    reroll: bool = False,
    audience: Die | None = None,
    ties: str = "match",
) -> Answer:
    """A shot, a charge and a Poetry contest each have their own rule for a tie."""
    mine = roller.lowest(2) if long_range else roller
    if (modifier or hexed) and not roller.equals(ZERO):
        mine = mine + modifier - d(4) if hexed else mine + modifier

    def charge(theirs: int) -> Die:
        sign = (mine - theirs).sign()
        worth_a_tie = sign.quantity(1) > sign.quantity(-1)
        return sign.map({-1: sign, 0: sign if worth_a_tie else 0})

    if reroll:
        return signs(against.map(charge))
    sign = (mine - (against if audience is None else highest(against, audience))).sign()
    if long_range or audience is not None:
        return signs(sign)
    if ties == "roller":
        sign = sign.map({0: 1})
    elif ties == "reroll" and sign.probability(0) < 1:
        sign = sign.map({0: Reroll})
    return signs(sign)


@cache
def felled(roll: int, n: int, die: Die, armor: int) -> Die:
    """How many of a group fall to a roll, or -1 if any beats it. A stack is at most eight."""
    fate = die.map(lambda x: -9 if x > roll else 0 if x == roll else pierces(armor))
    return (n @ fate).clip(min_outcome=-1)


def mixed_fight(lone: Fighter, stack: Sequence[Group]) -> Die:
    """One Fight: a Die of (lone cut down, and how many of each group)."""

    def settle(*fell: int) -> Die | tuple[int, ...]:
        return beaten if -1 in fell else (0, *fell)

    beaten = pierces(lone[1]).map(lambda falls: (falls, *[0] * len(stack)))
    return lone[0].map(lambda roll: dmap(settle, *(felled(roll, *group) for group in stack)))


def fight(lone: Fighter, stack: Sequence[Group]) -> Answer:
    losses = mixed_fight(lone, stack)
    fallen = losses.map(lambda lost: sum(lost[1:]), star=False)
    return {
        "lone_falls": losses.marginals[0].probability(1),
        "all_fall": fallen.probability(sum(n for n, _, _ in stack)),
        "nobody_falls": losses.probability((0,) * (len(stack) + 1)),
        "fallen": chances(fallen),
    }


def stand(lone: Fighter, stack: Sequence[Group]) -> Chain:
    def step(alive: int, *left: int) -> Die | tuple[int, ...]:
        if not alive or not any(left):
            return alive, *left
        losses = mixed_fight(lone, [(n, *group[1:]) for n, group in zip(left, stack, strict=True)])
        return losses.map(lambda lost: tuple(Vector((alive, *left)) - Vector(lost)), star=False)

    return Chain((1, *(n for n, _, _ in stack)), step)


@cache
def uniform_fight(lone: Die, lone_armor: int, n: int, mob: Die, mob_armor: int) -> Die:
    """One Fight of a lone fighter against n alike: a Die of (lone cut down, mob cut down)."""

    def given(roll: int) -> Die:
        tally = n @ mob.map(lambda x: Vector((int(x > roll), int(x < roll))))
        return tally.map(settle, star=True)

    def settle(above: int, below: int) -> Die:
        if above:
            return pierces(lone_armor).map(lambda falls: Vector((falls, 0)))
        return (below @ pierces(mob_armor)).map(lambda k: Vector((0, k)))

    return lone.map(given)


def melee(first: Group, second: Group, cap: int = 8) -> Chain:
    """Two uniform sides fight to the end, paired off, then stacked evenly."""

    def step(x: int, y: int) -> Die | tuple[int, int]:
        if not x or not y:
            return x, y
        flip = x > y
        few, many = (y, x) if flip else (x, y)
        lone, mob = (second[1:], first[1:]) if flip else (first[1:], second[1:])
        size, extra = divmod(min(many, cap * few), few)
        loss = (few - extra) @ uniform_fight(*lone, size, *mob)
        if extra:
            loss += extra @ uniform_fight(*lone, size + 1, *mob)
        return loss.map(lambda f, m: (x - m, y - f) if flip else (x - f, y - m), star=True)

    return Chain((first[0], second[0]), step)


def arrow(archer: Die, target: Fighter, long_range: bool = False, hexed: bool = False) -> Die:
    """1 if it cuts the target down. A Hex is rolled once, even at long range."""
    if archer.equals(ZERO):
        return ZERO
    roll = archer.lowest(2) if long_range else archer
    hit = (roll - d(4) if hexed else roll) > target[0]
    return hit.if_else(pierces(target[1]), 0)


def shot(
    archer: Die,
    target: Fighter,
    *,
    long_range: bool = False,
    hexed: bool = False,
    friend: Fighter | None = None,
    strays: str = "hits",
) -> Answer:
    falls = arrow(archer, target, long_range, hexed)
    if friend and not archer.equals(ZERO):
        rolled = strays == "rolls"
        stray = arrow(archer, friend, long_range, hexed) if rolled else pierces(friend[1])
        falls = Die([falls, -stray])
    return {"target_falls": falls.probability(1), "friend_falls": falls.probability(-1)}


def volley(archers: Sequence[Die], targets: Sequence[Fighter], long_range: bool = False) -> Answer:
    """The archers are dealt out to the targets in turn."""
    one, fallen = cache(arrow), ZERO
    for at, target in enumerate(targets[: len(archers)]):
        first, *others = (one(bow, target, long_range) for bow in archers[at :: len(targets)])
        for other in others:
            first |= other
        fallen += first
    return {"expected_fallen": fallen.mean(), "fallen": chances(fallen)}


def brew(sides: int, extra: Die = ZERO, exactly: str = "tie") -> Answer:
    def result(face: int, added: int, against: int) -> str:
        if face == 1:
            return "mishap"
        second = {"tie": face + added == against, "size": against == sides, "top": face == sides}
        return "doubled" if second[exactly] else "clean" if face + added > against else "stray"

    return named(dmap(result, d(sides), extra, d(12)), "clean", "doubled", "stray", "mishap")


def interrogation(sides: int, acuity: Die, extra: Die = ZERO) -> Answer:
    def result(face: int, against: int) -> str:
        if face == 1:
            return "ruined"
        return "talks" if face > against else "silent" if face == against else "fails"

    return named(dmap(result, d(sides), acuity - extra), "talks", "silent", "fails", "ruined")


def fetish(design: str, fetches: Die, art: Die = ZERO) -> Answer:
    first, *second = FETISHES[design]
    sign = (fetches - d(first)).sign()
    if second:
        sign = sign.map({1: (art - d(second[0])).sign()})
    return dict(zip(("made", "nothing", "backlash"), signs(sign).values(), strict=True))


def prophecy(
    sides: int, against: Die, extra: Die = ZERO, *, ties: str = "match", top: int = 12
) -> Answer:
    reaches = Fraction(1)
    for rung in (each for each in LADDER if sides <= each < top):
        tried = check(d(rung) + extra, against, ties="roller" if ties == "roller" else "reroll")
        reaches *= tried["win"]
    return check(d(sides) + extra, against, ties=ties) | {"reaches_the_top": reaches}


def battle_psychosis(sides: int, foe: Die) -> Answer:
    bigger, bonus = DRUGGED[sides]
    return {
        "lives": (d(sides) >= d(20)).probability(True),
        "wins_drugged": (d(bigger) + bonus > foe).probability(True),
        "wins_sober": (d(sides) > foe).probability(True),
    }


def manor_fire(acuity: Die, armor: int = 0) -> Answer:
    each = arrow(d(4), (acuity, armor))
    return {
        "falls_running": ((d(4) - 1) @ each).probability(">", 0),
        "falls_standing": (d(20) @ each).probability(">", 0),
    }


def followers_needed(follower: Fighter, foes: Group, chance: float = 0.9) -> Answer:
    """`by_number` stops at the answer."""
    tried = {}
    for number in count(1):
        tried[number] = melee((number, *follower), foes).first_wins()
        if tried[number] >= chance:
            break
    return {"needed": number, "first_wins": tried[number], "by_number": tried}


def best_investment(
    prowess: int,
    archery: int,
    acuity: int,
    foes: Group,
    *,
    armor: int = 0,
    foe_archery: Die = ZERO,
    foe_acuity: Die | None = None,
    volleys: int = 1,
    return_fire: str = "first",
) -> Answer:
    """The lone fighter's dice are given by their sides."""
    number, foe_prowess, foe_armor = foes
    mark = (d(4) if foe_acuity is None else foe_acuity, foe_armor)

    def skill(sides: int) -> Die:
        return d(sides) if sides else ZERO

    def chance(prowess: int, archery: int, acuity: int) -> Fraction:
        mine, theirs = arrow(skill(archery), mark), arrow(foe_archery, (skill(acuity), armor))

        def trade(alive: int, left: int) -> Die | tuple[int, int]:
            def reply(hit: int) -> Die:
                bows = left if return_fire == "simultaneous" else left - hit
                return (bows @ theirs).map(lambda wounds: (int(not wounds), left - hit))

            return mine.map(reply) if alive and left else (alive, left)

        closed = Die([(1, number)]).map(trade, star=True, repeat=volleys)
        step = melee((1, skill(prowess), armor), (number, foe_prowess, foe_armor)).step
        # With repeat="inf", icepool 2.1.3 misweighs a start that is partly at an end already.
        going = closed.filter(lambda alive, left: alive and left, star=True, depth="inf")
        share = 1 - closed.probability((1, 0)) - closed.marginals[0].probability(0)
        fought = going.map(step, star=True, repeat="inf").probability((1, 0)) if share else 0
        return closed.probability((1, 0)) + share * fought

    dice = {"prowess": prowess, "archery": archery, "acuity": acuity}
    now = chance(**dice)
    raised = {name: chance(**dice | {name: n + 2}) for name, n in dice.items() if 0 < n < 12}
    better = [name for name in raised if raised[name] > now]
    best = max(better, key=raised.__getitem__, default=None)
    return {"best": best, "as_they_are": now, "raised": raised}
