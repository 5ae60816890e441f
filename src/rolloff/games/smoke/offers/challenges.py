"""Influence, Research and Craft."""

from collections.abc import Iterable, Iterator

from rolloff.engine.action import Offer, offer
from rolloff.engine.words import counted, signed
from rolloff.games.smoke import sums
from rolloff.games.smoke.actions import clock, craft, influence, research
from rolloff.games.smoke.entities.challenges import Inquiry, Topic
from rolloff.games.smoke.entities.characters import Sheet
from rolloff.games.smoke.reasons import living
from rolloff.games.smoke.rules import influence as rules
from rolloff.games.smoke.rules import rolls, switches
from rolloff.games.smoke.tables.book import INFLUENCE
from rolloff.games.smoke.views import odds
from rolloff.games.smoke.views.challenges import InquiryView, ProjectView
from rolloff.games.smoke.views.people import PersonView
from rolloff.games.smoke.views.whole import View


def offers(view: View) -> Iterator[Offer]:
    for person in view.people:
        yield from dealings(view, person)
    if view.talks and (view.gm or view.mine):
        yield offer(influence.EndTalks, "End the talks")
    for inquiry in view.inquiries:
        yield from next_steps(view, inquiry)
    for project in view.projects:
        yield from work_on(view, project)
    for sheet in view.mine:
        for lie in (False, True):
            yield from appeals(view, sheet, lie)
        yield from _questions(view, sheet)
        yield from harvests(view, sheet)
        for recipe in view.now.tables.recipes.values():
            reason = living.cannot_craft(view.now, sheet, recipe)
            if sum(each.who == sheet.id for each in view.projects) < craft.MOST_PROJECTS:
                label = f"{sheet.name} crafts: {recipe.name}"
                yield offer(craft.StartProject, label, reason, who=sheet.id, recipe=recipe.key)


def dealings(view: View, person: PersonView) -> Iterator[Offer]:
    now, seen, talks = view.now, person.impression, view.talks
    if person.truth and person.truth.mind.seems:
        yield offer(influence.Unmask, f"Let the truth show: {person.name}", subject=person.id)
    if not (seen and person.here and person.up and (view.gm or view.mine)):
        return
    talking = bool(talks and talks.subject == person.id)
    if not talking:
        reason = living.cannot_talk(now, person.name, seen.talked == now.day)
        yield offer(
            influence.BeginTalks, f"Open talks with {person.name}", reason, subject=person.id
        )
    for sheet in view.mine:
        total = rolls.total(rolls.parts(sheet, now.tables, "insight"))
        reason = living.cannot_size_up(
            now, sheet, person.name, seen.sized_up_by, bool(talking and talks and talks.spoken)
        )
        label = f"{sheet.name} sizes up {person.name}: Insight {signed(total)}"
        chance = odds.opposed(total, _resistance(view, person))
        yield offer(influence.SizeUp, label, reason, chance, who=sheet.id, subject=person.id)


def _resistance(view: View, person: PersonView) -> int | None:
    return rules.resistance(person.truth, view.now.tables) if person.truth else None


def appeals(view: View, sheet: Sheet, lie: bool) -> Iterator[Offer]:
    """The odds suppose roleplay, and a Susceptibility only if this seat knows of it."""
    person, tables = view.talks and view.person(view.talks.subject), view.now.tables
    if not (person and person.impression):
        return
    susceptible = person.truth.mind.susceptible if person.truth else person.impression.susceptible
    deception = rolls.level(sheet, tables, "deception") * lie
    for skill in INFLUENCE:
        total = rolls.total(rolls.parts(sheet, tables, skill)) + person.impression.gift
        total += sums.doubled(rolls.level(sheet, tables, skill)) * (skill == susceptible)
        charisma, minimum = sheet.stats.get("charisma", 0), view.ruling(switches.ROLEPLAY.id)
        totals = [sums.appeal(die, total, charisma, deception, minimum) for die in range(1, 13)]
        label = f"{tables.name('skills', skill)} {signed(total + deception)}{', lying' * lie}"
        reason = living.is_down(sheet) or f"{person.name} is past talking." * (not person.up)
        chance = odds.of_totals(totals, _resistance(view, person))
        yield offer(influence.Sway, label, reason, chance, who=sheet.id, skill=skill, lie=lie)


def _questions(view: View, sheet: Sheet) -> Iterator[Offer]:
    materials = [each.id for each in view.materials if each.known]
    asked = {each.question.casefold(): each for each in view.inquiries if each.who == sheet.id}
    for topic in (each for each in view.topics if each.known):
        earlier = asked.get(topic.question.casefold())
        reason = living.cannot_research(
            view.now, sheet, materials, earlier.tried if earlier else None
        )
        if not (earlier and earlier.state in ("asked", "rolled")):
            label = f"{sheet.name} researches, with every material: {topic.question}"
            yield offer(
                research.Research,
                label,
                reason,
                _sound(view, sheet, topic.truth, materials),
                who=sheet.id,
                topic=topic.id,
                materials=materials,
            )


def next_steps(view: View, inquiry: InquiryView) -> Iterator[Offer]:
    hero, now = view.person(inquiry.who), view.now
    if not (hero.mine and hero.sheet):
        return
    if inquiry.state == "asked":
        yield offer(research.DropQuestion, "Set it aside", inquiry=inquiry.id)
    elif inquiry.state == "lying" and view.gm:
        yield offer(research.Inspire, "Remind them of it now", inquiry=inquiry.id)
    elif inquiry.state == "inspired":
        reason = living.is_down(hero.sheet) or living.mid_fight(now)
        yield offer(
            research.ConnectTheDots,
            "Connect the dots",
            reason,
            _again(view, inquiry, hero.sheet),
            inquiry=inquiry.id,
        )
    elif inquiry.state == "stuck":
        warm = (each for each in view.strangers if each.impression and each.impression.warm)
        for friend in (*view.party, *warm) if not inquiry.talked_over else ():
            if friend.id != hero.id and friend.up:
                label, reason = (
                    f"Talk it over with {friend.name}",
                    living.cannot_toil(now, hero.sheet),
                )
                yield offer(
                    research.TalkItOver,
                    label,
                    reason,
                    _again(view, inquiry, hero.sheet, friend),
                    inquiry=inquiry.id,
                    friend=friend.id,
                )
        if not inquiry.let_lie:
            yield offer(research.LetItLie, "Let it lie", inquiry=inquiry.id)


def _again(view: View, inquiry: InquiryView, sheet: Sheet, friend: PersonView | None = None) -> str:
    helper = friend.sheet if friend and friend.hero else None
    help = rolls.auxiliary(rolls.level(helper, view.now.tables, "research")) if helper else 0
    return _sound(view, sheet, inquiry.truth, inquiry.materials, help)


def _sound(
    view: View, sheet: Sheet, truth: Topic | Inquiry | None, materials: Iterable[str], help: int = 0
) -> str:
    """The chance of a sound answer. The materials count only for the GM, who knows their weight."""
    relevances = (truth.weights.get(id, "unrelated") for id in materials) if truth else ()
    more = help + sums.weight(relevances, view.now.tables.number)
    return odds.of_skill(view.now, sheet, "research", truth.difficulty if truth else None, more)


def work_on(view: View, project: ProjectView) -> Iterator[Offer]:
    if not view.person(project.who).mine:
        return
    if not project.working:
        yield offer(
            craft.SetProject, f"Take up the {project.name}", project=project.id, working=True
        )
    elif project.days_left:
        days = min(project.days_left, 365)
        label = f"Work {counted(days, 'day')}{', to the finish' * (days == project.days_left)}"
        yield offer(clock.PassTime, label, living.cannot_wait(view.now), days=days)


def harvests(view: View, sheet: Sheet) -> Iterator[Offer]:
    now = view.now
    for source in now.sources:
        row = now.tables.harvests[source.harvest]
        chance = odds.of_skill(now, sheet, row.skill, row.difficulty)
        reason = source.reason or living.cannot_toil(now, sheet)
        yield offer(
            craft.Harvest,
            f"{sheet.name} harvests: {source.name}",
            reason,
            chance,
            who=sheet.id,
            source=source.id,
        )
