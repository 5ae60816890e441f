"""Hours and days passing: rest, recovery, work, spoiling and takings."""

from rolloff.engine.step import Step
from rolloff.engine.words import counted
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.challenges import Inquiry, Project
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.gear import Baggage
from rolloff.games.smoke.entities.scenes import Clock
from rolloff.games.smoke.procedures import crafting, gear, harm, story, study
from rolloff.games.smoke.rules import carrying, pools, rolls
from rolloff.games.smoke.tables.book import tables_of

WEEK = 7


def pass_hours(step: Step, hours: int) -> None:
    if not hours:
        return
    world, before = step.world, step.world.draft()
    carer = party.carer(world)
    pace = 2 if carer else 1  # Trusted care halves the time.
    until = world.one(Clock).now + hours
    told = None
    while (clock := world.one(Clock)).now + clock.until_dawn <= until:
        dawn = world.put(Clock(now=clock.now + clock.until_dawn))
        step.tell(str(dawn), style="time")
        mark = len(step.entries)
        _dawn(step, pace)
        if len(step.entries) > mark:
            told = dawn.now
        else:  # A dawn at which nothing happens needs no date.
            step.entries.pop()
    world.put(Clock(now=until))
    rested = hours * tables_of(world).number("stamina an hour")
    for person in world.all(Character):
        if person.fatigue and not person.dead:
            harm.tire(step, person.id, -rested * (pace if person.hero else 1))
    story.move_on(step)

    if told != until:
        step.tell(str(world.one(Clock)), style="time")
    for hero in party.heroes(world):
        if (healed := before.get(Character, hero.id).wounds - hero.wounds) > 0:
            care = f" in {carer.name}’s care" if carer else ""
            step.tell(f"{hero.name} regains {healed} Health{care}, and has {hero.health_left}.")
    for project in world.all(Project):
        if project.invested > before.get(Project, project.id).invested:
            recipe, name = (
                tables_of(world).recipes[project.recipe],
                world.get(Character, project.who).name,
            )
            done = f"{project.invested + project.bonus} of {recipe.points} Progress Points"
            step.tell(f"{name}’s {recipe.name} stands at {done}.")


def _dawn(step: Step, pace: int) -> None:
    world, tables = step.world, tables_of(step.world)
    for person in world.all(Character):
        if person.dying and person.seat and pace == 1:
            harm.keep_up(step, person.but(dead=True))
            step.tell(f"{person.name} dies before dawn.", highlight=True)
        elif person.wounds and not person.dead and (person.hero or person.up):
            for _ in range(pace if person.hero else 1):
                harm.heal(
                    step, person.id, pools.healed_in_a_day(world.get(Character, person.id), tables)
                )
    for project in world.all(Project):
        crafting.work_a_day(step, project)
    _spoil(step)
    for inquiry in (each for each in world.all(Inquiry) if each.state == "lying"):
        if step.roll(rolls.D12, "a chance prompt").total >= tables.number("chance prompt at"):
            study.inspire(step, inquiry)
    for hero in party.heroes(world) if party.today(world) % WEEK == 0 else ():
        if hero.business and (takings := hero.renown * tables.number("takings a week")):
            gear.pay(step, Baggage.kind, takings)
            coins = counted(takings, "copper")
            step.tell(f"{hero.business} sends the week’s takings to the baggage: {coins}.")


def _spoil(step: Step) -> None:
    day, tables = party.today(step.world), tables_of(step.world)
    for holder, item in list(party.possessions(step.world)):
        if 0 < item.spoils <= day:
            step.world.put(gear.holder(step.world, holder.id).with_item(item.but(quantity=0)))
            step.tell(f"Spoiled, and thrown out: {carrying.in_words(item, tables)}.")
