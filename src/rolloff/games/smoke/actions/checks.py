"""Any opposed roll."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.audience import GM, Audience
from rolloff.engine.model import Id, Line
from rolloff.engine.step import Step, refuse_if
from rolloff.engine.words import listing, signed
from rolloff.errors import Illegal, Invalid
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.characters import Advantage, Character, Sheet
from rolloff.games.smoke.procedures import harm, rolling, time, turns
from rolloff.games.smoke.reasons import living
from rolloff.games.smoke.rules import rolls
from rolloff.games.smoke.rules.rolls import Part
from rolloff.games.smoke.situation import situation
from rolloff.games.smoke.tables.book import Tables, tables_of
from rolloff.games.smoke.tables.cells import Key, Keys, Modifier
from rolloff.games.smoke.tables.rows import Skill

DIFFICULTIES = {0: "Ordinary", -2: "Easy", 2: "Testing", 4: "Hard", 6: "Daunting"}


@dataclass(frozen=True)
class Terms:
    difficulty: int
    their_skill: str
    hidden: bool

    def put_to_the_gm(
        self, step: Step, wish: str, parts: list[Part], rivals: list[Character]
    ) -> Terms | None:
        """One tap settles the usual case. Any other answer changes a term, and asks again."""
        tables, options = tables_of(step.world), {"yes": "Go ahead"}
        if rivals:
            names = listing([each.name for each in rivals])
            prompt = f"{wish}, against the {tables.name('skills', self.their_skill)} of {names}."
        else:
            prompt = f"{wish}. How hard is it?"
            options = {str(n): f"{name} {signed(n)}" for n, name in DIFFICULTIES.items()}
        if rivals and self.their_skill == "searching" and "perceiving" in tables.skills:
            options["unaware"] = "They suspect nothing…"
        options["turn"] = "Show the outcome…" if self.hidden else "Hide the outcome…"
        detail = f"{rolls.in_words(parts)}{'. The outcome is hidden' * self.hidden}".lstrip(". ")
        match answer := step.ask(GM, prompt, options | {"no": "Not now"}, detail):
            case "no" | "yes":
                return self if answer == "yes" else None
            case "turn":
                changed = replace(self, hidden=not self.hidden)
            case "unaware":
                changed = replace(self, their_skill="perceiving")
            case _:
                return replace(self, difficulty=int(answer))
        return changed.put_to_the_gm(step, wish, parts, rivals)


class Check(Action):
    """Roll a skill against a `rival`, or against a `difficulty`. The GM settles a player's terms.

    `also` names auxiliary skills, and `others` more rivals. If the outcome is `hidden`, the GM
    chooses what is told.
    """

    verb = "check"
    for_players = True
    who: Id
    skill: Key
    stat: Key | None = None
    also: Keys = ()
    companions: Keys = ()
    advantages: Annotated[tuple[Advantage, ...], Field(max_length=10)] = ()
    rival: Id | None = None
    others: Annotated[tuple[Id, ...], Field(max_length=20)] = ()
    rival_skill: Key | None = None
    difficulty: Modifier = 0
    hidden: bool | None = None
    stamina: Annotated[int, Field(ge=0, le=9)] | None = None
    purpose: Line = ""
    invite: bool = False

    def parts(self, sheet: Sheet, tables: Tables) -> list[Part]:
        for skill in (self.skill, *self.also, self.rival_skill or self.skill):
            tables.row("skills", skill)
        for row in (tables.row("skills", skill) for skill in self.companions):
            if row.kind != "companion":
                raise Invalid(f"{row.name} is not a companion skill.")
        if self.stat:
            tables.row("stats", self.stat)
        own = rolls.parts(sheet, tables, self.skill, self.stat, self.also, self.companions)
        return [*own, *(Part(each.label, each.bonus) for each in self.advantages)]

    def telling(self, tables: Tables) -> Skill:
        """The skill that says how it is opposed and told. With Deception along, that is a lie."""
        companions = (tables.skills[name] for name in self.companions)
        return next((row for row in companions if row.hidden), tables.skills[self.skill])

    def apply(self, step: Step) -> None:
        who, tables = party.own(step, self.who), tables_of(step.world)
        parts, row = self.parts(who, tables), tables.row("skills", self.skill)
        rivals = [party.known(step, id) for id in dict.fromkeys([self.rival, *self.others]) if id]
        cost = row.stamina if self.stamina is None else self.stamina
        cost = cost if step.by_gm else max(cost, row.stamina)
        refuse_if(living.cannot_exert(who, cost))
        if not party.is_seen(step.world, who):
            raise Illegal(f"The players cannot see {who.name}. Make them a hero’s rival instead.")
        for rival in rivals:
            if rival is who or rival.stock or (rival.hero and not rival.seat) or not rival.up:
                raise Illegal(f"{rival.name} cannot oppose that.")
        telling = self.telling(tables)
        terms = Terms(
            self.difficulty,
            self.rival_skill or telling.opposed_by or self.skill,
            telling.hidden if self.hidden is None or not step.by_gm else self.hidden,
        )
        wish = f"{who.name} would roll {row.name} at {signed(rolls.total(parts))}"
        wish += f" ({self.purpose})" * bool(self.purpose)
        if not (agreed := terms if step.by_gm else terms.put_to_the_gm(step, wish, parts, rivals)):
            step.tell("The GM says not now.", Audience.of(GM, step.seat))
            return
        rolling.contest(
            step,
            who,
            self.skill,
            rivals or agreed.difficulty,
            parts=parts,
            their_skill=agreed.their_skill,
            purpose=self.purpose,
            hidden=agreed.hidden,
            invite=self.invite and step.by_gm,
        )
        harm.tire(step, who.id, cost)
        for rival in rivals:
            harm.tire(step, rival.id, tables.skills[agreed.their_skill].stamina)


class DrawOn(Action):
    """Use an auxiliary `skill` on the next roll of any kind, if the GM finds it relevant."""

    verb = "draw_on"
    for_players = True
    who: Id
    skill: Key

    def apply(self, step: Step) -> None:
        hero, tables = party.own_hero(step, self.who), tables_of(step.world)
        name = tables.row("skills", self.skill).name
        if not (bonus := rolls.auxiliary(rolls.level(hero, tables, self.skill))):
            raise Illegal(f"{name} helps another skill from level 2.")
        if step.gm_allows(f"have {hero.name} draw on {name} for the next roll"):
            step.world.put(hero.but(auxiliary=self.skill))
            step.tell(f"{hero.name} draws on {name}: {signed(bonus)} on the next roll.")


class FirstAid(Action):
    """Roll Medicine for the dying. It takes a turn, or out of a fight an hour if it fails."""

    verb = "first_aid"
    for_players = True
    who: Id
    patient: Id

    def apply(self, step: Step) -> None:
        healer, patient = party.own(step, self.who), party.known(step, self.patient)
        now = situation(step.world, step.seat)
        if not patient.dying:
            raise Illegal(f"{patient.name} is not dying.")
        refuse_if(living.cannot_tend(now, healer))
        turns.spend(step, healer.id)
        difficulty, purpose = now.tables.number("first aid"), f"first aid for {patient.name}"
        if rolling.contest(step, healer, "medicine", difficulty, purpose=purpose):
            step.world.put(step.world.get(Character, patient.id).but(dying=False))
            step.tell(f"{patient.name} is no longer dying.")
        elif not now.fight:
            time.pass_hours(step, 1)
