"""Prompt files. A line of `---` parts the stable system text from the rest."""

from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, Template

from town.mind.words import feeling_in_words
from town.world.facts import phrase
from town.world.moments import clock_face, day_name


def _source(name: str) -> str:
    return (files("tattlewick_data") / "prompts" / f"{name}.jinja").read_text("utf-8")


def _as_text(value: object) -> str:
    """Keep a value on its line, and keep a tokenizer from reading it as a change of speaker."""
    return " ".join(str(value).split()).replace("<|", "< |")


_ENVIRONMENT = Environment(
    loader=FunctionLoader(_source),
    undefined=StrictUndefined,
    finalize=_as_text,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters.update(clock=clock_face, day=day_name, phrase=phrase, feeling=feeling_in_words)


@cache
def _templates(name: str) -> list[Template]:
    return [_ENVIRONMENT.from_string(part) for part in _source(name).split("\n---\n")]


def render(name: str, /, **context: Any) -> tuple[str, str]:
    system, prompt = (template.render(context).strip() for template in _templates(name))
    return system, prompt
