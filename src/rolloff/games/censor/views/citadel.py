"""Cachet, as one seat knows it."""

from dataclasses import dataclass
from functools import lru_cache

from rolloff.engine.world import World
from rolloff.games.censor import reasons
from rolloff.games.censor.entities.citadel import Bounty, Citadel, Reward
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.skills import Die, Skill
from rolloff.games.censor.views.people import PersonView
from rolloff.story.conditions import allows


@dataclass(frozen=True)
class BountyView:
    id: str
    deed: str
    cachet: int
    paid: int
    secret: bool


@dataclass(frozen=True)
class RewardView:
    id: str
    name: str
    text: str
    cost: int
    against: Die
    days: int
    delves: bool
    reason: str


@dataclass(frozen=True)
class CitadelView:
    cachet: int
    earned: int
    letter: str
    bounties: tuple[BountyView, ...]
    rewards: tuple[RewardView, ...]


@lru_cache(maxsize=4)
def citadel_for(world: World, gm: bool) -> CitadelView:
    citadel, facts, letter = world.one(Citadel), Facts(world), ""
    if citadel.letter:
        fate = "granted" if citadel.letter.margin > 0 else "declined"
        asked = world.get(Reward, citadel.letter.reward).name
        letter = f"{asked}: {fate}. The reply comes on day {citadel.letter.due}."
    bounties = (
        BountyView(b.id, b.deed, b.cachet, b.paid, not (b.paid or allows(b.shown, facts)))
        for b in sorted(world.all(Bounty), key=lambda bounty: bounty.cachet)
    )
    rewards = (
        RewardView(
            r.id,
            r.name,
            r.text,
            r.cost,
            r.against,
            r.days,
            r.delves,
            reasons.cannot_request(world, r),
        )
        for r in sorted(world.all(Reward), key=lambda reward: reward.order)
    )
    shown = tuple(bounty for bounty in bounties if gm or not bounty.secret)
    return CitadelView(citadel.cachet, citadel.earned, letter, shown, tuple(rewards))


def investments(person: PersonView) -> dict[Skill, Die]:
    """What each die that can be raised would become."""
    own = person.own_dice.items()
    return {s: die.up(Die.D12) for s, die in own if not reasons.cannot_invest(s, die)}
