"""What a sheet may hold, and what it costs."""

from collections.abc import Iterator
from fractions import Fraction

from rolloff.engine.words import signed
from rolloff.games.smoke.entities.characters import Sheet
from rolloff.games.smoke.rules import pools
from rolloff.games.smoke.tables.book import Tables, hint
from rolloff.games.smoke.tables.rows import Rank

STAT_COST, BEST_STAT = 10, 3
BEST_BOND = 5


def cost_of(level: int, tables: Tables) -> int:
    """To reach it from the level below."""
    return next((row.points for row in tables.costs.values() if row.level == level), max(1, level))


def cost_from_untrained(skill: str, reached: int, tables: Tables) -> int:
    return sum(cost_of(each, tables) for each in range(tables.skills[skill].least + 1, reached + 1))


def spent_on_skills(sheet: Sheet, tables: Tables) -> int:
    listed = (skill for skill in sheet.skills if skill in tables.skills)
    return sum(cost_from_untrained(skill, sheet.skills[skill], tables) for skill in listed)


def impossible(sheet: Sheet, tables: Tables) -> Iterator[str]:
    for stat in sheet.stats.keys() - tables.stats.keys():
        yield f"There is no stat called {stat!r}.{hint(stat, tables.stats)}"
    for skill, level in sheet.skills.items():
        if (row := tables.skills.get(skill)) is None:
            yield f"There is no skill called {skill!r}.{hint(skill, tables.skills)}"
        elif not row.least <= level <= row.most:
            runs = f"from {signed(row.least)} to {signed(row.most)}"
            yield f"{row.name} runs {runs}, so it cannot be {signed(level)}."
    if sheet.hero and sheet.health not in pools.HEALTH:
        yield f"A hero’s Health is {pools.HEALTH[0]} to {pools.HEALTH[-1]}, not {sheet.health}."
    if sheet.hero and sheet.modifier is not None:
        yield "A hero has stats and skills, not a quick NPC’s single modifier."
    if sheet.wounds > sheet.health or sheet.fatigue > sheet.stamina:
        yield "Nobody can lose more Health or Stamina than they have."


def not_for_a_beginner(sheet: Sheet, tables: Tables) -> Iterator[str]:
    yield from impossible(sheet, tables)
    if sheet.stamina not in pools.STAMINA:
        yield f"Stamina starts from {pools.STAMINA[0]} to {pools.STAMINA[-1]}, not {sheet.stamina}."
    if (both := sheet.health + sheet.stamina) > (most := tables.number("pools add up to")):
        yield f"Health and Stamina come to {both}, and may come to {most}."
    if (stats := sum(sheet.stats.values())) != (due := tables.number("stats add up to")):
        yield f"The stats add up to {signed(stats)}, and must add up to {signed(due)}."
    if (spent := spent_on_skills(sheet, tables)) > (had := tables.number("skill points to begin")):
        yield f"Those skills cost {spent} points, and there are {had} to spend."


def rank(prestige: int, tables: Tables) -> Rank:
    ranks = list(tables.ranks.values())
    return ranks[max(0, sum(prestige >= each.prestige for each in ranks) - 1)]


def animal_answers(d20: int, bond: int) -> bool:
    """A natural 20 always works, even on a bond of −1."""
    return d20 == 20 or d20 + bond >= 20


def chance_of_an_answer(bond: int) -> Fraction:
    return Fraction(sum(animal_answers(face, bond) for face in range(1, 21)), 20)
