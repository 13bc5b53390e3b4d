"""Reads a character card (V1, V2 or V3) into the makings of a resident."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, model_validator

from town.errors import TownError
from town.world.card_files import EXPORT_AGAIN, open_card
from town.world.card_text import PARTNER, expand, one_line, own_turns, pack, sentences, speech
from town.world.fields import MAX_PROSE

# The longest name that a world file takes.
MAX_NAME = 100
# The profile and the voice enter every prompt that the resident is in.
MAX_ABOUT, MAX_VOICE = 200, 300
# Two sentences introduce someone; what follows them in a card is often private.
ABOUT_SENTENCES = 2
# Short enough that several samples fit in a voice.
MAX_SAMPLE = 130
# Each piece becomes a seed memory, and a newcomer's past should not drown what happens next.
MAX_PIECES = 40
# Leaves room for the heading that says whom or what a piece is about.
MAX_PIECE = MAX_PROSE - MAX_NAME - len("About : ")
# Lorebooks can hold thousands of entries, and only the first few fit in a biography.
MAX_ENTRIES = 2 * MAX_PIECES

_NAMELESS = "This resident"
_NOT_FOR_A_PROFILE = re.compile(rf"{PARTNER}|secret|^(?:full )?(?:name|character):|:$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Card:
    name: str  # Empty if the card has none: ask for one, and read the card again with it.
    nicknames: tuple[str, ...]
    about: str
    voice: str
    biography: tuple[str, ...]
    portrait: bytes | None
    notes: tuple[str, ...]  # For whoever imports the card.


def _text(value: Any) -> Any:
    lines = [line for line in (value if isinstance(value, list) else [value]) if line is not None]
    return value if any(isinstance(line, dict | list) for line in lines) else "\n".join(map(str, lines))


def _entries(value: Any) -> Any:
    entries = list(value.values()) if isinstance(value, dict) else value
    return [entry for entry in entries if entry] if isinstance(entries, list) else entries


Text = Annotated[str, BeforeValidator(_text)]


class _Untidy(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _blank_is_missing(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {field: given for field, given in value.items() if given not in (None, "", [], {})}


class _Entry(_Untidy):
    keys: Text = ""
    content: Text = ""
    enabled: bool = True
    constant: bool = False


class _Book(_Untidy):
    entries: Annotated[list[_Entry], Field(fail_fast=True), BeforeValidator(_entries)] = []


class _Fields(_Untidy):
    """`creator_notes` is absent on purpose: it must never reach a prompt."""

    name: Text = ""
    nickname: Text = ""
    description: Text = ""
    personality: Text = ""
    scenario: Text = ""
    first_mes: Text = ""
    alternate_greetings: Text = ""
    mes_example: Text = ""
    system_prompt: Text = ""
    post_history_instructions: Text = ""
    character_book: _Book = _Book()


def read_card(raw: bytes, source: str, name: str = "") -> Card:
    """`source` names the file in errors. A `name` replaces the card's own, which becomes a nickname."""
    try:
        file = open_card(raw)
        fields = _validate(file.fields)
    except TownError as error:
        raise TownError(f"{source}: {error}") from error
    name = _name(name) or _name(fields.name)
    called = name or _NAMELESS
    lore = _lore(fields.character_book)
    pieces = list(islice(_biography(fields, lore[:MAX_ENTRIES], called), MAX_PIECES + 1))
    biography = tuple(dict.fromkeys(pieces[:MAX_PIECES]))
    was_cut = len(pieces) > MAX_PIECES or len(lore) > MAX_ENTRIES
    nicknames = map(_name, (fields.name, *fields.nickname.splitlines()[:1]))
    return Card(
        name=name,
        nicknames=tuple(dict.fromkeys(other for other in nicknames if other not in ("", name))),
        about=_about(fields, called),
        voice=_voice(fields, called),
        biography=biography,
        portrait=file.portrait,
        notes=tuple(_notes(fields, biography, was_cut, file.portrait)),
    )


def _validate(given: dict[str, Any]) -> _Fields:
    try:
        fields = _Fields.model_validate(given)
    except ValidationError as error:
        field = one_line(".".join(map(str, error.errors()[0]["loc"])))
        raise TownError(f"the field {field} holds the wrong kind of value. Mend or remove it.") from error
    if not fields.model_fields_set:
        raise TownError(f"there is no name, description or other field of a card in it. {EXPORT_AGAIN}")
    return fields


def _name(text: str) -> str:
    return one_line(text)[:MAX_NAME].strip()


def _lore(book: _Book) -> list[_Entry]:
    """Entries that always apply come first, so they are the last to be cut."""
    enabled = (entry for entry in book.entries if entry.enabled and entry.content)
    return sorted(enabled, key=lambda entry: not entry.constant)


def _biography(fields: _Fields, lore: list[_Entry], name: str) -> Iterator[str]:
    # Personality is short and tells the most, so a long description must not push it out.
    yield from _pieces(expand(fields.personality, name), name)
    yield from _pieces(expand(fields.description, name), name)
    for entry in lore:
        subject = _name(re.split("[,\n]", expand(entry.keys, name))[0])
        yield from _pieces(expand(entry.content, name), subject)


def _pieces(text: str, subject: str) -> Iterator[str]:
    """Each is recalled alone, so each says what it is about."""
    for paragraph in text.split("\n\n"):
        for piece in pack(sentences(paragraph), MAX_PIECE):
            yield piece if subject.lower() in piece.lower() else f"About {subject}: {piece}"


def _about(fields: _Fields, name: str) -> str:
    opening = sentences(expand(f"{fields.description}\n{fields.personality}", name))
    public = (sentence for sentence in opening if not _NOT_FOR_A_PROFILE.search(sentence))
    return _opening(" ".join(islice(public, ABOUT_SENTENCES)), MAX_ABOUT)


def _opening(text: str, limit: int) -> str:
    start = next(pack(sentences(text), limit - 1), "")
    return start + "…" if start[-1:].isalnum() else start


def _voice(fields: _Fields, name: str) -> str:
    examples = own_turns(expand(fields.mes_example, name), name)
    greetings = (expand(text, name) for text in (fields.first_mes, fields.alternate_greetings))
    said = list(filter(None, map(speech, examples))) or filter(None, map(speech, greetings))
    samples = dict.fromkeys(f"“{_opening(turn, MAX_SAMPLE)}”" for turn in said)
    return next(pack(["Talks like this:", *samples], MAX_VOICE)) if samples else ""


def _notes(fields: _Fields, biography: tuple[str, ...], was_cut: bool, face: bytes | None) -> Iterator[str]:
    if fields.system_prompt or fields.post_history_instructions:
        yield "The card's system prompt and instructions are not used: the town has its own."
    if fields.scenario:
        yield "The card's scenario is not used: the resident lives in this town now."
    if any(PARTNER in piece for piece in biography):
        yield f"Where the card speaks of its user, that is now “{PARTNER}”, who is none of the members."
    if was_cut:
        yield "The card is too long to keep whole, so the end of its description or lore is left out."
    if not biography:
        yield "The card has no description, so the resident starts with no past."
    if face is None:
        yield "The card has no picture that can be used, so a portrait is drawn."
