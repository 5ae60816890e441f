"""Scenes, travel and time."""

from collections.abc import Iterator
from dataclasses import replace

from rolloff.engine.action import Offer, offer
from rolloff.engine.words import listing, signed
from rolloff.games.smoke.actions import clock, fights, scenes
from rolloff.games.smoke.reasons import living
from rolloff.games.smoke.rules import rolls
from rolloff.games.smoke.views import odds
from rolloff.games.smoke.views.story import ChoiceView, SceneView
from rolloff.games.smoke.views.whole import View
from rolloff.story.running import EndScene


def choices(view: View) -> Iterator[Offer]:
    for scene in view.scenes:
        for choice in scene.choices:
            for each in attempts(view, scene, choice):
                yield (
                    replace(each, label=f"{choice.label} ({each.label})") if choice.skill else each
                )


def offers(view: View) -> Iterator[Offer]:
    now = view.now
    if view.gm or view.mine:
        yield from waits(view)
    if view.plot is None:
        return
    for ready in view.plot.suggested:
        yield offer(
            scenes.BeginScene, f"Begin: {ready.title}", living.cannot_leave(now), scene=ready.id
        )
    for scene in view.scenes:
        yield offer(EndScene, f"Put away: {scene.title}", scene=scene.id)
    for place in (each for each in view.places if each.id != view.here):
        yield offer(scenes.Travel, f"Go to {place.name}", living.cannot_leave(now), place=place.id)
    for fight in view.plot.fights if view.party and not now.fight else ():
        yield offer(fights.StartFight, f"Fight: {fight.name}", encounter=fight.id)


def attempts(view: View, scene: SceneView, choice: ChoiceView) -> Iterator[Offer]:
    """One for each of this seat's heroes who could roll it, the best first."""
    args = {"scene": scene.id, "choice": choice.id}
    if choice.skill is None:
        plain = offer(scenes.Choose, choice.label, choice.reason, **args)
        yield from [replace(plain, warning=choice.warning)] * bool(view.gm or view.mine)
        return
    tables = view.now.tables
    totals = {sheet: rolls.total(rolls.parts(sheet, tables, choice.skill)) for sheet in view.mine}
    for sheet, total in sorted(totals.items(), key=lambda each: -each[1]):
        label = f"{sheet.name}: {tables.name('skills', choice.skill)} {signed(total)}"
        reason, chance = choice.reason or living.is_down(sheet), odds.opposed(total, choice.against)
        yield replace(
            offer(scenes.Choose, label, reason, chance, who=sheet.id, **args),
            warning=choice.warning,
        )


def waits(view: View) -> Iterator[Offer]:
    reason, dying = living.cannot_wait(view.now, letting_die=view.gm), living.dying(view.now)
    warning = f"Without first aid, {listing(dying)} will die at dawn. Let time pass?" * bool(dying)
    hour = offer(clock.PassTime, "An hour", reason, hours=1)
    yield replace(hour, warning=warning * (view.clock.until_dawn == 1))
    yield replace(offer(clock.PassTime, "Dawn", reason, days=1), warning=warning)
