"""Reads an adventure: any number of YAML files, and its drawn maps."""

from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree
from xml.parsers import expat

from pydantic import ValidationError

from rolloff.engine.game import Files
from rolloff.engine.model import Line, Model, Name, Prose
from rolloff.errors import Invalid
from rolloff.story import advice, yaml_file
from rolloff.story.bundle import YAML_FILE
from rolloff.story.faults import MOST_FAULTS, refusal
from rolloff.story.yaml_file import MOST_VALUES, TooMuch, YamlFile

MAP = "map.svg"
DEEPEST_DRAWING = 100
_FRAME = ("width", "height", "viewBox")


class FrontPage(Model):
    """What an adventure says of itself, in any game."""

    title: Name = "Untitled"  # On the start page, and on each campaign.
    blurb: Line = ""  # One line, for choosing an adventure by.
    credit: Line = ""  # Who wrote it.
    briefing: Prose = ""  # Read to the players as the campaign begins.
    notes: Prose = ""  # For the GM alone.


def read[P: Model](bundle: Files, schema: type[P]) -> P:
    """Lists of the same name are joined across files; anything else may be given once."""
    whole: dict[str, Any] = {}
    first: dict[str, str] = {}  # Where each single section is given.
    faults: list[str] = []
    for file in _files(bundle, faults):
        try:
            part = schema.model_validate(file.sections)
        except ValidationError as error:
            errors = advice.causes(error.errors(include_url=False)[: 2 * MOST_FAULTS], schema)
            faults += [f"{file.at(each['loc'])}: {advice.advice(each, schema)}" for each in errors]
            continue
        for name in file.sections:
            if isinstance(value := getattr(part, name), tuple):
                whole[name] = whole.get(name, ()) + value
            elif name in whole:
                faults.append(
                    f"{file.at([name])}: {name!r} is already given at {first[name]}. Keep one."
                )
            else:
                whole[name], first[name] = value, file.at([name])
    if faults:
        raise refusal(faults)
    return schema.model_validate(whole)


def _files(bundle: Files, faults: list[str]) -> Iterator[YamlFile]:
    """Those that can be parsed. What is wrong with the others is added to `faults`."""
    too_much = TooMuch(f"An adventure has at most {MOST_VALUES:,} lines and values in all.")
    texts, values = {}, 0
    for name in filter(YAML_FILE.fullmatch, bundle.files):
        try:
            texts[name] = bundle.text(name)
        except Invalid as error:
            faults.append(str(error))
    if sum(map(yaml_file.most_values, texts.values())) > MOST_VALUES:
        raise too_much
    for name, text in texts.items():
        if len(faults) > MOST_FAULTS:
            return
        try:
            file = yaml_file.read(text, name)
        except TooMuch:
            raise
        except Invalid as error:
            faults.append(str(error))
            continue
        if (values := values + file.values) > MOST_VALUES:
            raise too_much
        yield file


def read_drawing(bundle: Files, name: str) -> str:
    """An SVG file, or nothing if there is none."""
    if not (file := bundle.find(name)):
        return ""
    parser, depth = expat.ParserCreate(namespace_separator="}"), 0

    def refuse(why: str) -> None:
        at = f"{file}, line {parser.CurrentLineNumber}"
        raise Invalid(f"{at}: {why}. Save it again as plain SVG.") from None

    def nest(by: int) -> None:
        nonlocal depth
        if (depth := depth + by) > DEEPEST_DRAWING:
            refuse(f"It is nested more than {DEEPEST_DRAWING} deep")

    parser.StartElementHandler = lambda *_: nest(1)
    parser.EndElementHandler = lambda *_: nest(-1)
    # An entity can stand for another file, or for a great many copies of itself.
    parser.EntityDeclHandler = lambda *_: refuse("A drawing cannot declare entities")
    parser.SkippedEntityHandler = lambda *_: refuse("It uses an entity that XML does not have")
    try:
        parser.Parse(text := bundle.text(file), True)
    except expat.ExpatError as error:
        refuse(f"This is not well-formed SVG: {expat.ErrorString(error.code)}")
    return text


def read_map(bundle: Files) -> tuple[str, dict[str, str]]:
    """The map's base, and apart from it each place's art, which stays hidden until found."""
    drawing = read_drawing(bundle, MAP)
    if not drawing:
        return "", {}
    root = ElementTree.fromstring(drawing)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
    inherited = {name: value for name, value in root.items() if name not in _FRAME}
    layers: dict[str, ElementTree.Element] = {}
    for part in root:
        place = part.attrib.pop("data-place", "")
        layers.setdefault(place, ElementTree.Element("g", inherited)).append(part)
    art = {place: ElementTree.tostring(layer, "unicode") for place, layer in layers.items()}
    return art.pop("", ""), art
