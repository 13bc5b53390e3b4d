"""Every value in a story that names a resident or a place, or that is text to be filled in."""

import re
from collections.abc import Callable
from typing import Any, Literal

from town.world.checking.faults import Trail
from town.world.stories.schema import Story

Kind = Literal["resident", "place", "text"]
Rewrite = Callable[[Trail, Kind, str], str]

# `{suitor}`, `{suitor.their}`, or with a capital to start a sentence, `{Thing}`.
PLACEHOLDER = re.compile(r"\{([^{}.]*)(?:\.([^{}]*))?\}")
RESIDENT_PARTS = ("they", "them", "their", "job", "name")
PLACE_PARTS = ("about",)
TOWN, TOWN_PARTS = "town", ("in", "the", "house")

_FIELDS: dict[Kind, str] = {
    "resident": "who other meets backer to",
    "place": "at place",
    "text": "title question opening text hosts because choice aim wants name needs gives spends fails "
    "job about voice",
}
_KINDS = {field: kind for kind, fields in _FIELDS.items() for field in fields.split()}
# What is bound in casting, and is gone from a story that has been cast.
_BINDINGS = {"roles", "places", "words"}


def rewritten(story: Story, rewrite: Rewrite) -> dict[str, Any]:
    """The story's fields without its bindings, each mention replaced, ready to be validated again."""

    def walk(value: Any, trail: Trail, field: str) -> Any:
        if isinstance(value, dict):
            return {key: walk(held, (*trail, key), key) for key, held in value.items()}
        if isinstance(value, list | tuple):
            return [walk(held, (*trail, index), field) for index, held in enumerate(value)]
        return rewrite(trail, _KINDS[field], value) if isinstance(value, str) and field in _KINDS else value

    fields: dict[str, Any] = walk(story.model_dump(exclude=_BINDINGS, exclude_defaults=True), (), "")
    return fields


def mentions(story: Story) -> list[tuple[Trail, Kind, str]]:
    found = []

    def note(trail: Trail, kind: Kind, value: str) -> str:
        found.append((trail, kind, value))
        return value

    rewritten(story, note)
    return found
