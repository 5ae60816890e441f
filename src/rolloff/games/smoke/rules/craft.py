"""Progress Points and quality."""

from collections.abc import Collection
from math import ceil

from rolloff.engine.words import slug
from rolloff.games.smoke.entities.challenges import Project
from rolloff.games.smoke.entities.characters import Sheet
from rolloff.games.smoke.entities.gear import Item
from rolloff.games.smoke.rules import rolls
from rolloff.games.smoke.tables.book import Tables
from rolloff.games.smoke.tables.rows import Goods, Quality, Recipe

LEAST_MODIFIER = 0
BONUS_EVERY = 15


def minimum(recipe: Recipe) -> int:
    return max(LEAST_MODIFIER, recipe.minimum)


def is_guided(sheet: Sheet, recipe: Recipe, tables: Tables) -> bool:
    """By what they have learned, their training, or a written recipe that they carry."""
    written = (tables.goods.get(item.ware or "") for item in sheet.items)
    trained = recipe.taught_at is not None and (
        rolls.level(sheet, tables, recipe.skill) >= recipe.taught_at
    )
    return trained or any(row and row.teaches == recipe.key for row in written)


def a_day(sheet: Sheet, recipe: Recipe, tables: Tables, workspaces: Collection[str]) -> int:
    if not sheet.up or (recipe.workspace and slug(recipe.workspace) not in workspaces):
        return 0
    helped = bool(recipe.faster_in and slug(recipe.faster_in) in workspaces)
    pace = tables.number("progress a day") + rolls.talent(sheet, tables, recipe.skill)
    return max(1, pace + tables.number("workshop") * helped)


def after_a_day(project: Project, points: int, talent: int, needed: int) -> Project:
    """Haste that has saved no day by the end is dropped, and so costs nothing."""
    invested = project.invested + points
    earned = invested // BONUS_EVERY - project.invested // BONUS_EVERY
    bonus = project.bonus + project.hasty * earned * max(0, talent)
    return project.but(invested=invested, bonus=bonus if invested < needed else 0)


def played_out(project: Project, points: int, talent: int, needed: int) -> tuple[Project, int]:
    """As it would be on its last day, and how many days off that is."""
    days = 0
    while points and project.invested + project.bonus < needed and days < 999:
        project, days = after_a_day(project, points, talent, needed), days + 1
    return project, days


def days(
    sheet: Sheet, recipe: Recipe, tables: Tables, workspaces: Collection[str], hasty: bool = False
) -> int:
    """From start to finish, or 0 if it cannot be worked on here."""
    project = Project(id="supposed", who=sheet.id, recipe=recipe.key, hasty=hasty)
    points, talent = (
        a_day(sheet, recipe, tables, workspaces),
        rolls.talent(sheet, tables, recipe.skill),
    )
    return played_out(project, points, talent, recipe.points)[1]


def quality(talent: int, grades_lost: int, tables: Tables) -> Quality:
    grades = list(tables.quality.values())
    reached = sum(talent >= grade.modifier for grade in grades) - 1
    return grades[max(0, reached - grades_lost)]


def may_earn_a_buff(sheet: Sheet, recipe: Recipe, tables: Tables) -> bool:
    skilled = rolls.level(sheet, tables, recipe.skill) >= tables.number("buff level")
    return skilled and recipe.points >= tables.number("buff points")


def to_preserve(item: Item, goods: Goods) -> int:
    """One measure for each sizeable slot of it."""
    return ceil(item.quantity / goods.to_a_pack_slot)
