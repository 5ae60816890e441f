"""One YAML file, read strictly and within limits, with plain advice where it cannot be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.constructor import ConstructorError, DuplicateKeyError, SafeConstructor
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

from rolloff.errors import Invalid
from rolloff.story import syntax

DEEPEST = 40
MOST_VALUES = 200_000  # With aliases written out.
_LONGEST_NUMBER = 100
_LETTERS_TO_A_VALUE = 100  # So that an alias to a long text counts for what it costs.


class TooMuch(Invalid):
    """Past a limit, so there is no use in reading on for other faults."""


@dataclass(frozen=True)
class YamlFile:
    name: str
    root: Node | None
    sections: dict[str, Any]
    values: int

    def at(self, path: Sequence[str | int], word: str = "") -> str:
        """The line of the deepest part of `path` that the file has, or of `word` within that."""
        if self.root is None:
            return where(self.name, 0)
        line, node = self.root.start_mark.line, self.root
        for part in path:
            if not (found := _child(node, part)):
                break
            line, node = found[0].start_mark.line, found[1]
        if word and (said := _saying(node, word)):
            line = said.start_mark.line
        return where(self.name, line)


def where(file: str, line: int) -> str:
    """Parsers count lines from 0."""
    return f"{file}, line {line + 1}"


class _Constructor(SafeConstructor):
    """An adventure holds no dates, so what looks like one stays text."""

    def construct_object(self, node: Any, deep: bool = False) -> Any:
        try:
            if node.tag.endswith(":int") and len(node.value) > _LONGEST_NUMBER:
                raise ValueError
            return super().construct_object(node, deep)
        except ValueError, LookupError:
            raise ConstructorError(None, None, syntax.UNREADABLE, node.start_mark) from None


_Constructor.add_constructor("tag:yaml.org,2002:timestamp", SafeConstructor.construct_yaml_str)


def most_values(text: str) -> int:
    """At a glance, since parsing takes a thousand times as long."""
    lines = max(text.count("\n"), text.count("\r"))
    return lines + sum(map(text.count, (",", "[", "{", "- ", "? ")))


def read(text: str, name: str) -> YamlFile:
    if most_values(text) > MOST_VALUES:
        raise TooMuch(f"{name} has more than {MOST_VALUES:,} lines and values.")
    # YAML 1.2: `no` stays a word, and a repeated key is an error.
    yaml = YAML(typ="safe", pure=True)
    yaml.Constructor, yaml.max_depth = _Constructor, DEEPEST
    try:
        root = yaml.compose(text)
        values = _weigh(root, name) if root else 0
        sections = root and yaml.constructor.construct_document(root)
    except Invalid:
        raise
    except DuplicateKeyError as error:
        raise Invalid(_repeated_key(root, error, name)) from None
    except MaxDepthExceededError as error:
        at = where(name, error.problem_mark.line)
        raise TooMuch(f"{at}: This is nested more than {DEEPEST} deep.") from None
    except MarkedYAMLError as error:
        line, advice = syntax.explained(error, text)
        raise Invalid(f"{where(name, line)}: {advice}") from None
    except ReaderError as error:
        at = where(name, text.count("\n", 0, error.position))
        raise Invalid(f"{at}: Delete the hidden character U+{error.character:04X}.") from None
    except ValueError, TypeError, AssertionError, OverflowError, RecursionError:
        # Here the parser gives no line.
        raise Invalid(
            f"{name}: It is not plain YAML. Look for a % directive, a \\U escape, "
            "or brackets used as a key."
        ) from None
    if not isinstance(sections, dict | None):
        at = where(name, root.start_mark.line)
        raise Invalid(f"{at}: A file should hold named sections, such as `places:`.")
    return YamlFile(name, root, sections or {}, values)


def _repeated_key(root: Node, error: DuplicateKeyError, name: str) -> str:
    mappings = (node for node in _nodes(root) if isinstance(node, MappingNode))
    for keys in ([key for key, _ in mapping.value] for mapping in mappings):
        for again in (key for key in keys if key.start_mark is error.problem_mark):
            first = next(key for key in keys if key.value == again.value)
            return (
                f"{where(name, again.start_mark.line)}: {again.value!r:.60} is already given on "
                f"line {first.start_mark.line + 1}. Join the two, or begin a new item with a dash."
            )
    return f"{where(name, error.problem_mark.line)}: This key is already given."


def _nodes(root: Node) -> Iterator[Node]:
    """An alias is followed each time that it is used."""
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, MappingNode):
            waiting += (each for pair in node.value for each in pair)
        elif isinstance(node, SequenceNode):
            waiting += node.value


def _weigh(root: Node, name: str) -> int:
    """A few lines of aliases to aliases can stand for billions of values."""
    count = 0
    for node in _nodes(root):
        count += len(node.value) // (_LETTERS_TO_A_VALUE if isinstance(node, ScalarNode) else 1)
        if count > MOST_VALUES:
            raise TooMuch(
                f"{where(name, node.start_mark.line)}: Its aliases contain themselves, "
                f"or stand for more than {MOST_VALUES:,} values."
            )
    return count


def _child(node: Node, part: str | int) -> tuple[Node, Node] | None:
    """What names it, and what it is. A table's row is named by its `name`."""
    if isinstance(node, MappingNode):
        return next((pair for pair in node.value if pair[0].value == str(part)), None)
    for index, item in enumerate(node.value if isinstance(node, SequenceNode) else ()):
        name = isinstance(part, str) and _child(item, "name")
        if index == part or (name and str(name[1].value).casefold() == part):
            return item, item
    return None


def _saying(node: Node, word: str) -> Node | None:
    """The nearest that says the word exactly, or else in another case. A thing's id comes last."""
    own_id, level, found = _child(node, "id"), [node], []
    for _ in range(DEEPEST):
        found += [each for each in level if isinstance(each, ScalarNode)]
        inner = [part for each in level if not isinstance(each, ScalarNode) for part in each.value]
        level = [each for part in inner for each in (part if isinstance(part, tuple) else [part])]
    return min(
        (each for each in found if each.value.casefold() == word.casefold()),
        key=lambda each: (bool(own_id and each is own_id[1]), each.value != word),
        default=None,
    )
