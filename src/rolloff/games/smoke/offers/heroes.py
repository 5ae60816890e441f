"""Taking a hero, rolling for them, improving them, and calling on their friends."""

from collections.abc import Iterator

from rolloff.dice.distribution import percent
from rolloff.engine.action import Offer, offer
from rolloff.engine.words import counted, signed
from rolloff.games.smoke.actions import bonds, checks, craft, heroes
from rolloff.games.smoke.actions.gear import UseItem
from rolloff.games.smoke.entities.characters import Sheet
from rolloff.games.smoke.reasons import living
from rolloff.games.smoke.rules import making, rolls
from rolloff.games.smoke.views import odds
from rolloff.games.smoke.views.whole import View


def offers(view: View) -> Iterator[Offer]:
    gathering = view.chapter and not view.chapter.begun
    for hero in view.on_offer if view.gm or gathering or not view.mine else ():
        yield offer(heroes.TakeHero, f"Play {hero.name}", hero=hero.id)
    if view.gm and view.party:
        yield offer(heroes.AwardPoints, "Award everyone a skill point", points=1)
    for sheet in view.mine:
        for subject in (
            first_aid,
            auxiliaries,
            special_actions,
            support,
            calls,
            improvements,
            _rolls,
        ):
            yield from subject(view, sheet)
        yield offer(
            craft.OpenShop,
            f"{sheet.name} opens a business",
            living.cannot_open_shop(view.now, sheet),
            who=sheet.id,
        )


def _rolls(view: View, sheet: Sheet) -> Iterator[Offer]:
    for row in view.now.tables.skills.values() if not view.chapter else ():
        total = rolls.total(rolls.parts(sheet, view.now.tables, row.key))
        label, chance = (
            f"{sheet.name} rolls {row.name}",
            odds.opposed(total, 0 if view.gm else None),
        )
        yield offer(
            checks.Check,
            label,
            living.cannot_exert(sheet, row.stamina),
            chance,
            who=sheet.id,
            skill=row.key,
        )


def first_aid(view: View, sheet: Sheet) -> Iterator[Offer]:
    now = view.now
    for patient in (each for each in view.party if each.state == "dying" and sheet.up):
        chance = odds.of_skill(now, sheet, "medicine", now.tables.number("first aid"))
        label, reason = (
            f"{sheet.name} gives {patient.name} first aid",
            living.cannot_tend(now, sheet),
        )
        yield offer(checks.FirstAid, label, reason, chance, who=sheet.id, patient=patient.id)
        fallen = now.sheets[patient.id]
        for owner in (sheet, fallen):
            for item in owner.items:
                if (goods := now.tables.goods.get(item.ware or "")) and goods.heals:
                    label = f"{sheet.name} gives {patient.name} {owner.name}’s {goods.name}"
                    reason, args = (
                        living.cannot_use(now, sheet, item, fallen),
                        {"item": item.id, "on": patient.id},
                    )
                    yield offer(
                        UseItem, label, reason, f"{goods.heals} Health", who=sheet.id, **args
                    )


def auxiliaries(view: View, sheet: Sheet) -> Iterator[Offer]:
    tables = view.now.tables
    for key, row in tables.skills.items() if sheet.up else ():
        bonus = rolls.auxiliary(rolls.level(sheet, tables, key))
        if bonus and row.kind != "companion" and key != sheet.auxiliary:
            yield offer(checks.DrawOn, f"{row.name} {signed(bonus)}", who=sheet.id, skill=key)


def special_actions(view: View, sheet: Sheet) -> Iterator[Offer]:
    for friend in (each.sheet for each in view.party if each.sheet and each.id != sheet.id):
        for deed in view.now.tables.special_actions.values():
            reason = living.cannot_support(view.now, sheet, friend, deed)
            yield offer(
                bonds.Support,
                f"{deed.name}: {friend.name}",
                reason,
                who=sheet.id,
                friend=friend.id,
                deed=deed.key,
            )


def support(view: View, sheet: Sheet) -> Iterator[Offer]:
    if sheet.member:
        rank, reason = (
            making.rank(sheet.member.prestige, view.now.tables),
            living.cannot_draw_support(view.now, sheet),
        )
        yield offer(
            bonds.DrawSupport,
            f"Ask for backing ({signed(rank.bonus)})",
            reason,
            who=sheet.id,
            kind="backing",
        )
        yield offer(
            bonds.DrawSupport,
            f"Ask for {counted(rank.coppers, 'copper')}",
            reason,
            who=sheet.id,
            kind="coin",
        )


def calls(view: View, sheet: Sheet) -> Iterator[Offer]:
    if animal := sheet.animal:
        tables, chance = view.now.tables, percent(making.chance_of_an_answer(animal.bond))
        for row in (each for each in tables.traits.values() if each.key != animal.trait):
            label = f"{row.name}: {signed(row.bonus)} to {tables.name('skills', row.skill)}"
            yield offer(
                bonds.CallOnAnimal,
                label,
                living.cannot_call(sheet),
                chance,
                who=sheet.id,
                trait=row.key,
            )


def improvements(view: View, sheet: Sheet) -> Iterator[Offer]:
    """Each gives its cost in place of odds."""
    now, tables = view.now, view.now.tables

    def raising(name: str, to: str, cost: int, reason: str, **what: object) -> Offer:
        return offer(
            heroes.Improve, f"{name} to {to}", reason, counted(cost, "point"), who=sheet.id, **what
        )

    for key, row in tables.skills.items():
        if (level := rolls.level(sheet, tables, key)) < row.most:
            cost, reason = (
                living.skill_cost(now, sheet, key),
                living.cannot_raise_skill(now, sheet, key),
            )
            yield raising(row.name, f"level {level + 1}", cost, reason, skill=key)
    for key, stat in tables.stats.items():
        if not sheet.raised_a_stat and (score := sheet.stats.get(key, 0)) < making.BEST_STAT:
            reason = living.cannot_raise_stat(now, sheet, key)
            yield raising(stat.name, signed(score + 1), making.STAT_COST, reason, stat=key)
    if sheet.animal and sheet.animal.bond < making.BEST_BOND:
        bond, reason = sheet.animal.bond + 1, living.cannot_raise_bond(now, sheet)
        yield raising(
            f"The bond with {sheet.animal.name}",
            signed(bond),
            making.cost_of(bond, tables),
            reason,
            bond=True,
        )
    reason = living.cannot_raise_stamina(now, sheet)
    yield raising(
        "Stamina", str(sheet.stamina + 1), tables.number("stamina costs"), reason, stamina=True
    )
