"""The GM writing materials, organizations and scenes, and deleting what is not needed."""

from rolloff.engine.action import Action
from rolloff.engine.model import Id, Line, Name, Prose
from rolloff.engine.step import Step
from rolloff.errors import Illegal, Invalid, Unknown
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.challenges import Inquiry, Material
from rolloff.games.smoke.entities.characters import (
    Character,
    Organization,
)
from rolloff.games.smoke.entities.scenes import Scene
from rolloff.games.smoke.procedures import story
from rolloff.story import prep
from rolloff.story.choices import delete_choice
from rolloff.story.entities import Place


class SaveMaterial(Action):
    """Make something to study, or with `id` change one. A player's is put to the GM."""

    verb = "save_material"
    for_players = True
    id: Id | None = None
    name: Name = "Something"
    description: Prose = ""
    notes: Prose = ""
    known: bool = True

    def apply(self, step: Step) -> None:
        if self.id or self.notes or not self.known:
            step.gm_only("change a material, or keep one secret")
        if not self.id and "name" not in self.model_fields_set:
            raise Invalid("Name is needed.")
        if not step.gm_allows(f"add “{self.name}” to the party’s materials"):
            return
        was = (
            step.world.get(Material, self.id)
            if self.id
            else Material(id=step.new_id("material"), name=self.name)
        )
        material = step.world.put(was.but(**self.given("id", "known")))
        step.confide(f"{step.actor} {'edits' if self.id else 'adds'} {material.name}.")
        if self.known and (not self.id or "known" in self.model_fields_set):
            story.reveal(step, material.id)


class SaveOrganization(Action):
    """Make an organization, or with `id` change one."""

    verb = "save_organization"
    id: Id | None = None
    name: Name = "A guild"
    description: Prose = ""
    obligation: Line = ""
    notes: Prose = ""

    def apply(self, step: Step) -> None:
        if not self.id and "name" not in self.model_fields_set:
            raise Invalid("Name is needed.")
        new = Organization(id=step.new_id("organization"), name=self.name)
        was = step.world.get(Organization, self.id) if self.id else new
        organization = step.world.put(was.but(**self.given("id")))
        step.confide(f"The GM {'edits' if self.id else 'makes'} {organization.name}.")


class SaveScene(prep.SaveScene):
    makes = Scene


class Delete(Action):
    """Delete an NPC, place, scene, material or organization that nothing else relies on.

    With `choice`, delete only that one of a scene's choices.
    """

    verb = "delete"
    id: Id
    choice: Id | None = None

    def apply(self, step: Step) -> None:
        if self.choice:
            delete_choice(step, self.id, self.choice)
            return
        thing = step.world.by_id(self.id)
        if not isinstance(thing, Character | Place | Scene | Material | Organization):
            raise Unknown("There is no such person, place, scene, material or organization.")
        name = thing.title if isinstance(thing, Scene) else thing.name
        if isinstance(thing, Character) and (thing.seat or party.is_busy(step.world, thing.id)):
            raise Illegal(f"{name} is in play.")
        studied = (
            each.question
            for each in step.world.all(Inquiry)
            if thing.id in each.tried + each.materials
        )
        if user := next(studied, "") or prep.relies_on(step.world, thing.id):
            raise Illegal(f"{name} cannot be deleted while this relies on it: {user}.")
        step.world.remove(thing.id)
        step.confide(f"The GM deletes {name}.")
