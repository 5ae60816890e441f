"""A question's answer, laid out for people, for scripts and for spreadsheets."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Any

from rolloff.dice.distribution import percent
from rolloff.errors import Invalid
from rolloff.odds import typed
from rolloff.odds.advice import Investment, Needed
from rolloff.odds.questions.forms import CENSOR, Field, Question, Terms

DICE = ("d4", "d6", "d8", "d10", "d12", "d20")
EITHER_SIDE = 3  # The steps that a heat map shows above and below a modifier.
LARGEST_MAPPED = 40  # A heat map is dozens of answers, so it is drawn only for small numbers.
TOO_RARE = 0.0005  # To be worth a bar at either end of a chart.
Chance = Fraction | float


@dataclass(frozen=True)
class Figure:
    label: str
    words: str
    chance: Chance | None = None

    @property
    def exact(self) -> str:
        short = isinstance(self.chance, Fraction) and 1 < self.chance.denominator < 10**7
        return str(self.chance) if short else ""


@dataclass(frozen=True)
class Chart:
    title: str
    bars: Mapping[str, Chance]
    top: Chance  # Of its scale.
    marked: str  # The bar that matters most.


@dataclass(frozen=True)
class Cell:
    chance: Chance
    terms: Terms
    asked: bool


@dataclass(frozen=True)
class HeatMap:
    title: str
    legend: str
    across: tuple[str, ...]
    rows: Mapping[str, list[Cell]]


@dataclass(frozen=True)
class Answer:
    question: Question
    terms: Terms
    result: Any

    @classmethod
    def to(cls, question: Question, given: Terms, **unasked: object) -> Answer:
        terms = {each.name: given.get(each.name) or each.default for each in question.fields}
        for each in question.fields:
            if terms[each.name] is None:
                raise Invalid(f"Something is missing. {each.label}: write it like {each.example}.")
            if each.default is False:
                terms[each.name] = _is_ticked(each.label, terms[each.name])
        return cls(question, terms | unasked, question.ask(**terms, **unasked))

    def _parts(self) -> Iterator[tuple[str, str, Any]]:
        return (
            (key, label, getattr(self.result, key)) for key, label in self.question.words.items()
        )

    @property
    def figures(self) -> list[Figure]:
        instead = self.question.instead(self.terms, self.result)
        return [
            Figure(label, instead[key]) if key in instead else _figure(key, label, value)
            for key, label, value in self._parts()
            if not isinstance(value, dict) and instead.get(key) != ""
        ]

    def charts(self, most_bars: int) -> list[Chart]:
        """A side with nothing left has lost, which is a figure already and would dwarf the rest."""
        tables = {
            label: {n: each for n, each in value.items() if n or not key.endswith("left")}
            for key, label, value in self._parts()
            if isinstance(value, dict)
        }
        tables = {k: each for k, each in tables.items() if max([0, *each.values()]) >= TOO_RARE}
        if isinstance(self.result, Needed | Investment):
            chosen = self.result.needed if isinstance(self.result, Needed) else self.result.best
            return [_choices(title, each, chosen, most_bars) for title, each in tables.items()]
        return _distributions(tables, most_bars)

    def heat_map(self) -> HeatMap:
        """The first figure, with each die or modifier in the place of the two that were given."""
        if not self.question.axes:
            raise Invalid("That question has no grid.")
        text = " ".join(each for each in self.terms.values() if isinstance(each, str)).lower()
        sizes = re.findall(r"(?<![d0-9.])[0-9]+(?![0-9%])", text)
        if any(len(each) > 2 or int(each) > LARGEST_MAPPED for each in sizes):
            raise Invalid(f"A grid is drawn only when every number is {LARGEST_MAPPED} or less.")
        fields = {each.name: each for each in self.question.fields if each.applies(self.terms)}
        down, *across = (fields[name] for name in self.question.axes if name in fields)
        key, title = next(iter(self.question.words.items()))

        def cell(row: Terms, column: Terms) -> Cell:
            terms = {**self.terms, **row, **column}
            asked = all(_same(terms[name], self.terms[name]) for name in self.question.axes)
            return Cell(getattr(self.question.ask(**terms), key), terms, asked)

        columns = self._steps(across[0]) if across else {"Chance": {}}
        try:
            rows = {
                step: [cell(row, column) for column in columns.values()]
                for step, row in self._steps(down).items()
            }
        except Invalid as error:
            raise Invalid(f"There is no grid, since part of it has no answer. {error}") from None
        named = zip(("Rows", "Columns"), (down, *across), strict=False)
        legend = " ".join(f"{way}: {self.question.axes[each.name]}." for way, each in named)
        return HeatMap(title, legend, tuple(columns), rows)

    def _steps(self, axis: Field) -> dict[str, Terms]:
        """Every die, or the modifiers around the one that was given."""
        given = self.terms[axis.name]
        if self.question.game == CENSOR:
            return {die: {axis.name: _swapped(given, die)} for die in DICE}
        least, most = axis.span
        middle = min(max(typed.modifier(given), least + EITHER_SIDE), most - EITHER_SIDE)
        near = range(middle - EITHER_SIDE, middle + EITHER_SIDE + 1)
        return {step: {axis.name: step} for step in (f"{n:+}" if n else "0" for n in near)}

    def as_json(self) -> dict[str, object]:
        """Every chance as a number, and under `exact` each that is a fraction, as text."""
        parts = vars(self.result)
        exact = {key: _each(value, str) for key, value in parts.items() if _is_exact(value)}
        return {key: _each(value, _number) for key, value in parts.items()} | {"exact": exact}

    def as_csv(self) -> str:
        """A fraction takes two columns, since a spreadsheet would read 9/16 as a date."""
        rows: list[list[object]] = [["quantity", "of", "value", "numerator", "denominator"]]
        for key, part in vars(self.result).items():
            for of, value in part.items() if isinstance(part, dict) else [("", part)]:
                ratio = value.as_integer_ratio() if isinstance(value, Fraction) else ("", "")
                rows.append([key, of, _number(value), *ratio])
        return as_csv(rows)


def as_csv(rows: list[list[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _is_ticked(label: str, value: object) -> bool:
    yes = ("true", "yes", "on", "1")
    return typed.one_of(str(value), label, (*yes, "false", "no", "off", "0")) in yes


def _figure(key: str, label: str, value: Any) -> Figure:
    if key.startswith("expected"):
        return Figure(label, f"{float(value):.2f}")
    if isinstance(value, Fraction | float):
        return Figure(label, percent(value, 1), value)
    return Figure(label, str(value).capitalize())


def _choices(title: str, chances: Mapping[Any, Chance], chosen: object, most: int) -> Chart:
    """If there are too many it shows every so many, with the answer among them."""
    names, stride = list(chances), ceil(len(chances) / most)
    at = names.index(chosen) if chosen in names else 0
    bars = {str(name): chances[name] for name in names[at % stride :: stride]}
    return Chart(title, bars, 1, str(names[at]))


def _distributions(tables: Mapping[str, Mapping[int, Chance]], most: int) -> list[Chart]:
    """All to one scale, and with as many numbers joined in each bar."""
    spans = {title: _span(chances) for title, chances in tables.items()}
    step = max([1, *(ceil(len(span) / (most - 1)) for span in spans.values())])
    bars = {title: _joined(tables[title], span[::step]) for title, span in spans.items()}
    top = max((chance for each in bars.values() for chance in each.values()), default=1)
    return [Chart(name, each, top, max(each, key=each.__getitem__)) for name, each in bars.items()]


def _span(chances: Mapping[int, Chance]) -> range:
    seen = [number for number, each in chances.items() if each >= TOO_RARE and number]
    return range(seen[0], seen[-1] + 1) if seen else range(0)


def _joined(chances: Mapping[int, Chance], lows: range) -> dict[str, Chance]:
    """None at all is not the same as a few, so 0 keeps a bar of its own."""
    bars = {"0": chances[0]} if chances.get(0, 0) >= TOO_RARE else {}
    for low in lows:
        high = min(low + lows.step - 1, max(chances))
        joined = sum(chances.get(number, 0) for number in range(low, high + 1))
        bars[f"{low}-{high}" if high > low else str(low)] = joined
    return bars


def _swapped(text: str, die: str) -> str:
    """The first die, or the 0 in its place. It keeps a band's number, armor and modifiers."""
    first = r"d\s*[0-9]+|(?<![0-9])0(?![0-9])"
    return re.sub(first, die, text, count=1, flags=re.IGNORECASE)


def _same(one: str, other: str) -> bool:
    return typed.plain(one).removeprefix("+") == typed.plain(other).removeprefix("+")


def _is_exact(part: object) -> bool:
    return isinstance(next(iter(part.values()), None) if isinstance(part, dict) else part, Fraction)


def _number(value: object) -> object:
    return float(value) if isinstance(value, Fraction) else value


def _each(part: object, change: Any) -> object:
    return (
        {key: change(value) for key, value in part.items()}
        if isinstance(part, dict)
        else change(part)
    )
