"""Finding clues, and the secrets that they add up to."""

from rolloff.engine.step import Step
from rolloff.errors import Unknown
from rolloff.games.censor import party
from rolloff.games.censor.entities.mysteries import Secret
from rolloff.story.secrets import Certainty


def mark(step: Step, id: str, day: int) -> bool:
    """Set the day on which a clue was found, or 0. Gives whether that changed anything."""
    for secret in step.world.all(Secret):
        for clue in (each for each in secret.clues if each.id == id):
            if bool(clue.found) == bool(day):
                return False
            marked = clue.model_copy(update={"found": day})
            step.world.put(
                secret.but(clues=tuple(marked if c is clue else c for c in secret.clues))
            )
            if day:
                step.tell(clue.text, style="prose", speaker="A clue", highlight=True)
            return True
    raise Unknown("There is no such clue.")


def take_stock(step: Step) -> list[Secret]:
    """Bring what is known into line with what is found. Gives the secrets that are newly known."""
    learned: list[Secret] = []
    while True:
        secrets = {secret.id: secret for secret in step.world.all(Secret)}
        known = {id for id, s in secrets.items() if s.certainty(secrets) >= Certainty.KNOWLEDGE}
        changed = next((s for s in secrets.values() if bool(s.learned) != (s.id in known)), None)
        if changed is None:
            return learned
        secret = step.world.put(
            changed.but(learned=party.today(step.world) * (changed.id in known))
        )
        if secret.learned:
            step.tell(f"The party now knows: {secret.title}.", highlight=True)
            learned.append(secret)
