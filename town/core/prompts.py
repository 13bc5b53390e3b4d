"""Prompt files. Lines of `---` part the stable system text, the rest, and any opening for the answer."""

import re
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, Template
from rapidfuzz import fuzz

from town.text.words import feeling_in_words
from town.world.moments import WEEKDAYS, clock_face, day_name, weekday
from town.world.rules import phrase

# A sentence this close to part of an example was copied from it, unless it is short enough to be chance.
COPIED, SHORTEST_COPY = 85, 25

EXAMPLE_PEOPLE = re.compile(r"\b(?:Wilf|Hetty)\b")


@cache
def _source(name: str) -> str:
    return (files("tattlewick_data") / "prompts" / f"{name}.jinja").read_text("utf-8")


def _as_text(value: object) -> str:
    """Keep a value on its line."""
    return " ".join(str(value).split())


_ENVIRONMENT = Environment(
    loader=FunctionLoader(_source),
    undefined=StrictUndefined,
    finalize=_as_text,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters.update(clock=clock_face, day=day_name, phrase=phrase, feeling=feeling_in_words)
_ENVIRONMENT.filters["weekday"] = lambda moment: WEEKDAYS[weekday(moment)].title()


@cache
def _templates(name: str) -> list[Template]:
    return [_ENVIRONMENT.from_string(part) for part in _source(name).split("\n---\n")]


@cache
def _example(name: str) -> str:
    return "\n".join(line for line in _source(name).splitlines() if line.startswith("Example"))


def parrots(name: str, text: str, residents: Collection[str]) -> bool:
    """Whether the model has taken this, or a person in it, from the prompt's example."""
    if any(person not in residents for person in EXAMPLE_PEOPLE.findall(text)):
        return True
    return len(text) >= SHORTEST_COPY and fuzz.partial_ratio(text, _example(name), score_cutoff=COPIED) > 0


def render(name: str, /, **context: Any) -> tuple[str, str, str]:
    system, prompt, *opening = (template.render(context).strip() for template in _templates(name))
    return system, prompt, "".join(opening)
