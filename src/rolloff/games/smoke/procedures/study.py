"""Research: the hidden roll, and the conclusion that comes of it."""

from collections.abc import Sequence

from rolloff.engine.step import Step
from rolloff.engine.words import listing, signed
from rolloff.games.smoke import party, sums
from rolloff.games.smoke.entities.challenges import RELIABILITIES, Inquiry, Topic
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.effects import Effects
from rolloff.games.smoke.procedures import rolling
from rolloff.games.smoke.rules import rolls
from rolloff.games.smoke.rules.rolls import Part
from rolloff.games.smoke.tables.book import tables_of


def roll(step: Step, inquiry: Inquiry, more: Sequence[Part] = ()) -> Effects:
    """The researcher sees their own die. The weights, the other die and the result are the GM's."""
    hero, tables = step.world.get(Character, inquiry.who), tables_of(step.world)
    relevances = (inquiry.weights.get(id, "unrelated") for id in inquiry.materials)
    weight = sums.weight(relevances, tables.number)
    mine = rolling.roll(step, hero, "research", [*rolls.parts(hero, tables, "research"), *more])
    theirs = rolling.against(step, "the question", inquiry.difficulty, open=False)
    found = sums.reliability(mine.total + weight - theirs.total, tables.number)
    result = step.settle(f"{hero.name}’s Research", found, RELIABILITIES)
    rolling.tell(step, f"{hero.name} works at the question: {inquiry.question}", [mine])
    score = rolling.score(mine.total + weight, theirs.total)
    truth = f"With materials at {signed(weight)}, {score}: {RELIABILITIES[result.value]}."
    step.confide(truth, mine.throw, theirs.throw, result=result)

    tried = tuple(dict.fromkeys([*inquiry.tried, *inquiry.materials]))
    earlier, inquiry = inquiry, inquiry.but(reliability=result.value, conclusion="", tried=tried)
    if result.value == "stuck":
        # Getting no further does not unsay an earlier conclusion.
        kept = earlier.but(state="concluded", tried=tried)
        step.world.put(kept if earlier.conclusion else inquiry.but(state="stuck"))
        what = "Anything more" if earlier.conclusion else "The answer"
        step.tell(f"{what} stays just out of {hero.name}’s reach.")
    elif topic := step.world.find(Topic, inquiry.topic):
        return conclude(step, inquiry, getattr(topic, result.value))
    else:
        step.world.put(inquiry.but(state="rolled"))
    return ()


def conclude(step: Step, inquiry: Inquiry, text: str) -> Effects:
    """A wrong conclusion is told just as a right one is, and brings the same."""
    hero = step.world.get(Character, inquiry.who)
    step.world.put(inquiry.but(state="concluded", conclusion=text))
    step.tell(text, style="prose", speaker=f"{hero.name} concludes", highlight=True)
    if inquiry.teaches:
        guide(step, party.heroes(step.world), inquiry.teaches, inquiry.reliability == "wrong")
    topic = step.world.find(Topic, inquiry.topic)
    if topic and not topic.concluded:
        return step.world.put(topic.but(concluded=True)).then
    return ()


def guide(step: Step, heroes: Sequence[Character], recipe: str, flawed: bool = False) -> None:
    """Sound guidance mends flawed, and is never spoiled by it."""
    for hero in heroes:
        new = recipe not in hero.guidance
        still = flawed and (new or recipe in hero.flawed)
        others = tuple(each for each in hero.flawed if each != recipe)
        guidance = hero.guidance + (recipe,) * new
        step.world.put(hero.but(guidance=guidance, flawed=others + (recipe,) * still))
    if learners := [hero.name for hero in heroes if recipe not in hero.guidance]:
        step.tell(
            f"Guidance for {tables_of(step.world).name('recipes', recipe)}: {listing(learners)}."
        )


def inspire(step: Step, inquiry: Inquiry) -> None:
    """What has lain long enough can be rolled for once more."""
    step.world.put(inquiry.but(state="inspired"))
    name = step.world.get(Character, inquiry.who).name
    step.tell(
        f"Something {name} chances on brings a question back: {inquiry.question}", highlight=True
    )
