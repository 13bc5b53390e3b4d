"""YAML, read so that every value stays the text that was typed and keeps its line.

PyYAML's own loaders turn `no` into False and `06:00` into 360, let a repeated key replace the first,
and finish the whole file before anything can be counted. So this builds from the parser's events.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from town.errors import TownError
from town.world.checking.faults import Fault, Trail
from town.world.fields import as_key

Value = str | list["Value"] | dict[str, "Value"]

# The deepest field, the days of a change in a story's ending, is eight levels down.
MAX_DEPTH = 12
# Five hundred residents as rich as the shipped ones come to about 60,000 values. An alias counts as all
# that it stands for, and long text as several values, so a small file can't unfold into a huge world.
MAX_VALUES = 150_000
CHARACTERS_PER_VALUE = 100

_MERGE = "<<"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_QUOTE = "put quotes around text that holds ': ' or starts with punctuation"
# What comes along when text is pasted from a chat or a web page, and is hard to see.
_STRAYS = {
    "```": "remove the ``` lines",
    "\t": "replace the tabs with spaces",
    "\N{NO-BREAK SPACE}": "replace the non-breaking spaces on or above that line with plain ones",
}
# Builds of PyYAML without libyaml have only the slower parser.
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, slots=True)
class Document:
    value: Value
    lines: dict[Trail, int]
    faults: list[Fault]
    typed: dict[Trail, str]  # The keys that were written with capitals, as names are.
    folded: set[Trail]  # The unquoted texts of several lines, which YAML runs into one.


def read_yaml(raw: bytes, source: str) -> Document:
    try:
        return _Builder(yaml.parse(raw, _Parser), source).document()
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed some way after the line that opened it.
        marks = sorted({mark.line + 1 for mark in (error.context_mark, error.problem_mark) if mark})
        where = f"line {marks[-1]}" + (f" (in the part that starts on line {marks[0]})" if marks[1:] else "")
        nearby = b"".join(raw.splitlines()[max(0, marks[0] - 2) : marks[-1]])
        cures = (cure for stray, cure in _STRAYS.items() if stray.encode() in nearby)
        cure = next(cures, f"check the indentation, close every bracket and quote, and {_QUOTE}")
        if error.context == "while scanning an alias":
            cure = f"start a list's lines with '- ' in place of '*', and {_QUOTE}"
        raise TownError(f"{source}: {where} is not valid YAML ({error.problem}); {cure}") from None
    except yaml.reader.ReaderError as error:
        line = raw.count(b"\n", 0, error.position) + 1
        raise TownError(
            f"{source}: line {line} is not plain UTF-8 text ({error.reason}); save the file as UTF-8"
        ) from None


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], source: str) -> None:
        self._events = events
        self._source = source
        self._lines: dict[Trail, int] = {}
        self._faults: list[Fault] = []
        self._typed: dict[Trail, str] = {}
        self._folded: set[Trail] = set()
        self._anchors: dict[str, tuple[Value, int]] = {}
        self._count = 0

    def document(self) -> Document:
        found: Value = ""
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, ())):
                if found:
                    raise self._stop(event, "a second document starts here; remove the '---' above it")
                found = value
        return Document(found, self._lines, self._faults, self._typed, self._folded)

    def _value(self, event: yaml.Event, trail: Trail) -> Value:
        before = self._count
        self._add(event, 1)
        if len(trail) > MAX_DEPTH:
            raise self._stop(event, f"nested more than {MAX_DEPTH} levels deep; check the indentation")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._stop(event, f"nothing above is marked &{event.anchor}; {_QUOTE}")
            value, size = self._anchors[event.anchor]
            self._add(event, size)
            return value
        assert isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        if event.tag:
            raise self._stop(event, f"tags, which start with '!', are not read; {_QUOTE}")
        if isinstance(event, yaml.ScalarEvent):
            value = self._text(event)
            if not event.style and event.end_mark and event.end_mark.line >= _line(event):
                self._folded.add(trail)
        else:
            value = self._list(trail) if isinstance(event, yaml.SequenceStartEvent) else self._mapping(trail)
        if event.anchor:
            self._anchors[event.anchor] = value, self._count - before
        return value

    def _text(self, event: yaml.ScalarEvent) -> str:
        self._add(event, len(event.value) // CHARACTERS_PER_VALUE)
        if control := _CONTROL.search(event.value):
            raise self._stop(event, f"the text holds the control character {control[0]!r}; remove it")
        return str(event.value).strip()

    def _list(self, trail: Trail) -> list[Value]:
        items: list[Value] = []
        for event in self._children():
            self._lines[*trail, len(items)] = _line(event)
            if (item := self._value(event, (*trail, len(items)))) != "":
                items.append(item)
        return items

    def _mapping(self, trail: Trail) -> dict[str, Value]:
        entries: dict[str, Value] = {}
        for event in self._children():
            typed = self._value(event, (*trail, ""))
            if not isinstance(typed, str):
                raise self._stop(event, f"a name is expected here, not a list or a mapping; {_QUOTE}")
            key = as_key(typed)
            if key in entries:
                first = self._lines[*trail, key]
                self._faults.append(Fault((*trail, key), f"already given on line {first}", "keep one"))
            self._lines[*trail, key] = _line(event)
            if typed != typed.lower():
                self._typed[*trail, key] = typed
            entries[key] = self._value(next(self._events), (*trail, key))
        merged = entries.pop(_MERGE, [])
        for base in merged if isinstance(merged, list) else [merged]:
            if isinstance(base, dict):
                entries = base | entries
            else:
                self._faults.append(Fault((*trail, _MERGE), "only a mapping can be merged in"))
        return entries

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _add(self, event: yaml.Event, values: int) -> None:
        self._count += values
        if self._count > MAX_VALUES:
            problem = f"the file passes {MAX_VALUES:,} values here, with its aliases written out"
            raise self._stop(event, f"{problem}; make it smaller")

    def _stop(self, event: yaml.Event, problem: str) -> TownError:
        return TownError(f"{self._source}: line {_line(event)}: {problem}")


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 0
