"""From a typed line to a command and its options."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from math import isfinite
from pathlib import Path

from town.commands.registry import Command, File, Option
from town.errors import TownError
from town.live.town import Town
from town.text.names import fold
from town.world.fields import MAX_NAME


def usage(command: Command) -> str:
    """Its options read `needed`, `[optional]` or `[only-by-name:]`."""
    words = (o.name if o.required else f"[{o.name}{':' * _by_name(command, o)}]" for o in command.options)
    return " ".join([f"/{command.path}", *words])


def find_command(commands: Sequence[Command], line: str) -> tuple[Command, str]:
    """The command that a line starts with, and the rest of the line."""
    for command in commands:
        if found := re.match(rf"/{command.path}(?:\s+|$)", line, re.IGNORECASE):
            return command, line[found.end() :]
    words, names = line.lower().split(), [f"/{command.path}" for command in commands]
    near = [name for name in names if name.split()[0] == words[0] or name.endswith(f" {words[0][1:]}")]
    near = near or get_close_matches(" ".join(words[:2]), names, n=2)
    raise TownError(f"That is not a command. Try {', '.join([*near, '/help'])}.")


def known_values(town: Town, option: Option) -> list[str]:
    return list(option.names(town)) if option.names else option.choices


def read_options(command: Command, text: str, town: Town) -> dict[str, object]:
    """Options come in order, or as `name: value` the way Discord shows them."""
    labels = {label: option for option in command.options for label in (option.name, option.alias) if label}
    label = re.compile(rf"(?:^|\s)({'|'.join(labels) or '(?!)'}):")
    given: dict[Option, str] = {}
    for option in command.options:
        if text and not (label.match(text) or _by_name(command, option)):
            if option is command.options[-1]:
                given[option], text = text, ""
            elif _is_sentence(option):
                end = found.start() if (found := label.search(text)) else len(text)
                given[option], text = text[:end], text[end:]
            else:
                given[option], text = _take_one(text, known_values(town, option))
    stray, *labelled = label.split(text)
    given.update(zip((labels[name] for name in labelled[::2]), labelled[1::2], strict=True))
    given = {option: _unquoted(value.strip()) for option, value in given.items()}
    if stray or not all(given.get(option) for option in command.options if option.required):
        raise TownError(f"Write it like this: {usage(command)}")
    return {o.name: _value(o, value) for o, value in given.items() if value or o.kind is str}


def _by_name(command: Command, option: Option) -> bool:
    """Among several optional options, or after a sentence, only a label can say where free text ends."""
    optional = [o for o in command.options if not o.required]
    unclear = (len(optional) > 1 and not all(o.names for o in optional)) or _is_sentence(command.options[0])
    return not (option.required or option.choices) and unclear


def _is_sentence(option: Option) -> bool:
    return option.required and option.kind is str and option.limit > MAX_NAME


def _value(option: Option, text: str) -> object:
    if option.kind is File:
        try:
            with Path(text).expanduser().open("rb") as stream:
                # One byte past the limit is enough for the town to refuse it.
                return File(text, stream.read(option.limit + 1))
        except OSError as error:
            raise TownError(f"{text} can't be read: {error.strerror}. Check the path.") from None
    if option.kind is float:
        with suppress(ValueError):
            if isfinite(number := float(text.removeprefix("$"))):
                return number
        raise TownError(f"{text[:40]!r} is not a number. Write it like 30 or 0.5.")
    if option.choices and text.lower() not in option.choices:
        raise TownError(f"{text[:40]!r} is not one of {', '.join(option.choices)}.")
    return option.kind(text.lower()) if option.choices else text


def _take_one(text: str, known: list[str]) -> tuple[str, str]:
    """A phrase in quotes, or the longest known name, or else one word; and what follows it."""
    if quoted := re.match(r"""(["'])(.+?)\1[,:]?(?:\s+|$)""", text):
        return quoted[2], text[quoted.end() :]
    names, words = {_plain(name) for name in known}, text.split()
    lengths = range(min(len(words), 1 + max((len(name.split()) for name in names), default=0)), 0, -1)
    length = next((n for n in lengths if _plain(" ".join(words[:n])) in names), 1)
    return " ".join(words[:length]).rstrip(",:"), " ".join(words[length:])


def _plain(name: str) -> str:
    return fold(name).rstrip(",:").removeprefix("the ")


def _unquoted(value: str) -> str:
    quoted = re.fullmatch(r""""([^"]*)"|'([^']*)'""", value)
    return value[1:-1] if quoted else value
