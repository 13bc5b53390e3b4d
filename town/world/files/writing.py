"""From a `World` to a file that is tidy enough to edit by hand, and loads back as the same world."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from town.world.fields import Span, written_days, written_hours
from town.world.schema import Resident, World
from town.world.section import Section

WIDTH = 110
# A list or an entry that is about this short goes on one line.
INLINE = 90

_HEADINGS = {
    "map": "How the map is drawn.",
    "needs": "Numbers from 0 to 100 that drift by the hour. Each fact holds from its level up.",
    "places": "Each public place is a channel. One unit of `at` is a minute's walk.",
    "actions": "All that a resident can do. Walking and sleeping are built in.",
    "goals": "Facts to bring about (`wants`), or actions to pass the time with (`do`).",
    "residents": "The cast. `about` is public, and `secrets` are theirs to keep.",
    "gatherings": "What is planned when it all begins.",
    "stories": "This world's own stories.",
    "away": "Those who have left, and may come back.",
    "snapshot": "Leave this, so that the changes above are not made twice when you upload the file.",
}
# The reader refuses these, and they mean nothing in a name or a sentence.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_HOURS = re.compile(r"[\d:apm]+-[\d:apm]+")
_TEXT, _LIST, _MAPPING = (f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map"))


@dataclass(frozen=True, slots=True)
class _Written:
    node: yaml.Node
    length: int  # On one line.


class _Dumper(yaml.BaseDumper):
    """The reader takes every value as text, so nothing is quoted for looking like a number."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def analyze_scalar(self, scalar: str) -> yaml.emitter.ScalarAnalysis:
        analysis: yaml.emitter.ScalarAnalysis = super().analyze_scalar(scalar)
        if _HOURS.fullmatch(scalar):
            analysis.allow_flow_plain = True
        return analysis


def dump_world(world: World) -> str:
    """Fields at their defaults are left out. It takes a while for a large cast, so call it in a thread."""
    parts = []
    for name, value in _given(world):
        if name in _HEADINGS:
            parts.append(f"\n# {_HEADINGS[name]}\n")
        entry = _written({name: value}).node
        assert isinstance(entry, yaml.MappingNode)
        entry.flow_style = False
        if isinstance(value, dict):
            entry.value[0][1].flow_style = False
        parts.append(yaml.serialize(entry, Dumper=_Dumper, allow_unicode=True, width=WIDTH))
    return "".join(parts)


def _given(part: Section) -> Iterator[tuple[str, object]]:
    for name, field in type(part).model_fields.items():
        value = getattr(part, name)
        if value != field.get_default(call_default_factory=True):
            yield name, written_days(value) if name == "days" and isinstance(value, tuple) else value


def _written(value: object) -> _Written:
    if isinstance(value, Section | dict):
        entries = _given(value) if isinstance(value, Section) else value.items()
        pairs = [(_written(key), _written(each)) for key, each in entries]
        length = sum(key.length + each.length + 4 for key, each in pairs)
        # Several ties read best one to a line, and a resident's file has room to grow.
        nested = any(isinstance(each.node, yaml.MappingNode) for _, each in pairs)
        inline = length <= INLINE and not nested and not isinstance(value, Resident)
        nodes = [(key.node, each.node) for key, each in pairs]
        return _Written(yaml.MappingNode(_MAPPING, nodes, flow_style=inline), length)
    if isinstance(value, tuple):
        items = [_written(each) for each in value]
        length = sum(each.length + 2 for each in items)
        inline = length <= INLINE and all(_is_brief(each) for each in items)
        return _Written(yaml.SequenceNode(_LIST, [each.node for each in items], flow_style=inline), length)
    text = _as_text(value)
    return _Written(yaml.ScalarNode(_TEXT, text), len(text))


def _is_brief(item: _Written) -> bool:
    """Sentences and habits get a line each."""
    return not isinstance(item.node, yaml.MappingNode) and item.length <= INLINE // 3


def _as_text(value: object) -> str:
    if isinstance(value, Span):
        return written_hours(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return _UNPRINTABLE.sub("", str(value))
