"""The GM replacing the stand-in tables."""

from typing import Annotated

from pydantic import Field, StringConstraints

from rolloff.engine.action import Action
from rolloff.engine.step import Step
from rolloff.engine.words import listing
from rolloff.errors import Illegal, Invalid
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.challenges import Project
from rolloff.games.smoke.entities.scenes import Scene
from rolloff.games.smoke.tables import book, files
from rolloff.games.smoke.tables.book import Tables, tables_of


class ReplaceTables(Action):
    """Replace any of the tables, each given by name as CSV or TSV. A blank one is ours again."""

    verb = "replace_tables"
    tables: Annotated[
        dict[str, Annotated[str, StringConstraints(max_length=300_000)]],
        Field(max_length=20),
    ] = {}

    def apply(self, step: Step) -> None:
        if not self.tables:
            raise Invalid("No table has been changed.")
        if party.fight(step.world):
            raise Illegal("End the fight first.")
        standard, added = step.world.get(Tables, book.STANDARD), step.world.get(Tables, book.ADDED)
        step.world.put(
            files.replace(standard, added, {book.named(k): v for k, v in self.tables.items()})
        )
        tables = tables_of(step.world)
        for project in step.world.all(Project):
            if project.recipe not in tables.recipes:
                raise Invalid(f"Someone is making {project.recipe!r}, so the recipes must keep it.")
        needed = {
            (scene.title, c.check.skill)
            for scene in step.world.all(Scene)
            for c in scene.choices
            if c.check
        }
        for title, skill in sorted(needed):
            if skill not in tables.skills:
                raise Invalid(f"The scene {title} rolls {skill!r}, so the skills must keep it.")
        step.tell(
            f"The GM changes the tables: {listing([*map(book.words, self.tables)], 20)}.",
            style="ruling",
        )
        for hero in party.heroes(step.world):
            gone = [item.ware for item in hero.items if item.ware and not tables.ware(item.ware)]
            if gone := [*gone, *sorted(hero.skills.keys() - tables.skills.keys())]:
                step.confide(f"{hero.name} keeps what no table now lists: {listing(gone, 20)}.")
