"""A day's work on a project, and what comes of it."""

from rolloff.engine.audience import EVERYONE
from rolloff.engine.step import Step
from rolloff.games.smoke.entities.challenges import Project
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.gear import Buff, Item
from rolloff.games.smoke.procedures import gear
from rolloff.games.smoke.rules import carrying, craft, rolls
from rolloff.games.smoke.situation import facilities
from rolloff.games.smoke.tables.book import tables_of
from rolloff.games.smoke.tables.rows import Recipe


def work_a_day(step: Step, project: Project) -> None:
    hero, tables = step.world.get(Character, project.who), tables_of(step.world)
    if project.working and hero.seat and (recipe := tables.recipes.get(project.recipe)):
        points = craft.a_day(hero, recipe, tables, facilities(step.world))
        talent = rolls.talent(hero, tables, recipe.skill)
        project = step.world.put(craft.after_a_day(project, points, talent, recipe.points))
        if project.invested + project.bonus >= recipe.points:
            _finish(step, project, hero, recipe)


def _finish(step: Step, project: Project, hero: Character, recipe: Recipe) -> None:
    """Haste costs a grade. So does flawed guidance, which shows only now."""
    tables = tables_of(step.world)
    step.world.remove(project.id)
    lost = bool(project.bonus) + project.flawed
    grade = craft.quality(rolls.talent(hero, tables, recipe.skill), lost, tables)
    item = Item(ware=recipe.key, quantity=min(recipe.makes, 9999), quality=grade.key, maker=hero.id)
    done = f"{hero.name} finishes {carrying.in_words(item, tables)}"
    step.tell(f"{done}, of {grade.name} quality.", highlight=True)
    if project.flawed:
        step.tell(f"The guidance was flawed, and {hero.name} sees now where.")
    elif craft.may_earn_a_buff(hero, recipe, tables):
        item = item.but(buff=_luck(step, project, hero, recipe))
    is_news = recipe.points >= tables.number("buff points") and recipe.key not in hero.known_for
    renown = grade.renown * is_news
    known_for = hero.known_for + (recipe.key,) * bool(renown)
    mended = tuple(each for each in hero.flawed if each != recipe.key)
    step.world.put(hero.but(renown=hero.renown + renown, known_for=known_for, flawed=mended))
    if renown:
        step.tell(f"Word of it gets round: {hero.name}’s renown is {hero.renown + renown}.")
    if overflow := gear.receive(step, hero.id, item):
        step.tell(overflow.strip())


def _luck(step: Step, project: Project, hero: Character, recipe: Recipe) -> Buff | None:
    tables = tables_of(step.world)
    throw = step.roll(rolls.D12, f"{hero.name}’s luck with {recipe.name}", by=hero.seat)
    result = step.settle_total(throw, rolls.D12)
    if result.value != "12":
        step.tell(f"A {result.value} for luck: it has no buff.", EVERYONE, throw, result=result)
        return None
    weapon = tables.weapons.get(recipe.key)
    skill = project.buff or (weapon.skill if weapon else recipe.skill)
    buff = Buff(skill=skill, bonus=min(20, tables.number("buff")))
    text = f"A 12 for luck: it gives +{buff.bonus} to {tables.name('skills', skill)}."
    step.tell(text, EVERYONE, throw, result=result, highlight=True)
    return buff
