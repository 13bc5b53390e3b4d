"""An action as the model writes it."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, Field
from rapidfuzz import fuzz

from town.core.prompts import EXAMPLE_PEOPLE, parrots
from town.text.names import NEAR_MATCH, fold, short_name
from town.text.sentences import sentences
from town.world.defaults.outline import Outline
from town.world.defaults.stock import stock
from town.world.fields import as_key
from town.world.rules import Rules
from town.world.schema import Action, World

# Lines about what anyone may do are written about this stand-in, whose name is then taken off.
ANYONE = "Alex"
FEWEST_WORDINGS = 2
MAX_ID_WORDS = 5
_EXAMPLE = "creation/_lines"

Line = Annotated[str, Field(max_length=140)]


class Doing(BaseModel):
    action: str = Field(max_length=40)
    emoji: str = Field(max_length=8)
    lines: tuple[Line, ...] = Field(max_length=5)


class ShortDoing(Doing):
    lines: tuple[Line, ...] = Field(max_length=3)


def wordings(lines: Iterable[str], name: str) -> tuple[str, ...]:
    """What follows the name in each line, or nothing if too few lines begin with it."""
    opening = re.compile(rf"(?:{re.escape(name)}|{re.escape(short_name(name))})(?![a-z'’,]) *", re.IGNORECASE)
    found: dict[str, str] = {}
    for line in lines:
        first, _, after = line.partition(" ")
        # A small model drops a letter from a name that it copies.
        slipped = first.isalpha() and fuzz.ratio(first, short_name(name)) >= NEAR_MATCH
        named = opening.match(line)
        unnamed = line if line[:1].islower() else ""
        rest = line[named.end() :] if named else after if slipped else unnamed
        if (
            rest[:1].isalpha()
            and not (name == ANYONE and ANYONE in rest)
            and not parrots(_EXAMPLE, rest, EXAMPLE_PEOPLE.findall(rest))
        ):
            found.setdefault(fold(rest), rest.rstrip(".。 "))
    return tuple(found.values()) if len(found) >= FEWEST_WORDINGS else ()


def emoji(text: str, default: str) -> str:
    return (
        text
        if text and unicodedata.category(text[0]) == "So" and not any(map(str.isalnum, text))
        else default
    )


def as_id(name: str) -> str:
    """A comma would part it into two. Empty if it has no letter."""
    key = as_key(name.replace(",", " ").replace("_", " ")).strip(" .!?…。")
    return key if any(map(str.isalpha, key)) else ""


def is_usable(doing: Doing, name: str) -> bool:
    return bool(as_id(doing.action) and wordings(doing.lines, name))


def lines_fault(doings: Iterable[Doing], name: str) -> str:
    if any(is_usable(doing, name) for doing in doings):
        return ""
    return f'Each action needs a name, and several different lines that begin with "{short_name(name)}".'


def with_action(outline: Outline, doing: Doing, name: str, like: Action) -> Outline:
    """The outline with the model's words on an action `like` this one, if they are usable."""
    if not is_usable(doing, name):
        return outline
    taken = {*outline.actions, *stock().actions, *stock().things, *stock().goals}
    # A small model may write a whole line where the action's name should be.
    words = [word for word in as_id(doing.action).split() if word != short_name(name).lower()]
    stem = " ".join(words[:MAX_ID_WORDS]) or as_id(doing.action)
    ids = (stem, *(f"{stem} {number}" for number in range(2, len(taken) + 2)))
    action = like.model_copy(
        update={"wordings": wordings(doing.lines, name), "emoji": emoji(doing.emoji, like.emoji)}
    )
    actions = {**outline.actions, next(key for key in ids if key not in taken): action}
    return outline.model_copy(update={"actions": actions})


def pastime(minutes: int, *, at: str, by: str = "") -> Action:
    """An action that only takes time, still to be worded."""
    return Action(at=(at,), by=(by,) if by else (), minutes=minutes, wordings=("",))


def impersonal(world: World) -> World:
    """For writing what anyone does. A small model would put whoever `about` names into every line."""
    people = Rules(world).people
    about = "".join(sentence for sentence in sentences(world.about) if not people.mentioned(sentence))
    return world.model_copy(update={"about": about})
