"""Reads a character card (V1 to V3, text-generation-webui or elizaOS) into the makings of a resident."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, chain, islice
from typing import Annotated, Any

from pydantic import (
    AliasChoices,
    AliasPath,
    BaseModel,
    BeforeValidator,
    Field,
    ValidationError,
    model_validator,
)

from town.errors import TownError
from town.world.cards.files import EXPORT_AGAIN, open_card
from town.world.cards.persona import Persona, read_persona
from town.world.cards.text import (
    MAX_TEXT,
    PARTNER,
    expand,
    one_line,
    own_turns,
    pack,
    printable,
    sentences,
    speech,
)
from town.world.fields import MAX_NAME, MAX_PROSE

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
_NOT_FOR_A_PROFILE = re.compile(
    rf"{PARTNER}|secret|:$| is \d+ years old\.|'s (?:gender|sex\w*|height|body) ", re.IGNORECASE
)
# Card sites' titles add to the name: "Ivo, PA", "Ivo | The Ferryman", "[OC] Ivo (v2)".
_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]|【[^【】]*】|（[^（）]*）|\bv\d[\d.]*$")
_SUBTITLE = re.compile(r"[,|:;~—–，｜]| [-/]+ ")
_NICKNAME = re.compile(r' ["“]([^"“”]+)["”](?= )')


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


def _paragraphs(value: Any) -> Any:
    """elizaOS lists facts one by one. Among them may be the paths of files, which a card does not hold."""
    if not isinstance(value, list):
        return _text(value)
    facts = (fact.get("content") if isinstance(fact, dict) else fact for fact in value)
    return "\n\n".join(fact for fact in facts if isinstance(fact, str))


def _chats(value: Any) -> Any:
    chats = [chat for chat in value if isinstance(chat, list)] if isinstance(value, list) else []
    return [message for chat in chats for message in chat]


def _also(*names: str | AliasPath) -> Any:
    return Field("", validation_alias=AliasChoices(*names))


Text = Annotated[str, BeforeValidator(_text)]
Paragraphs = Annotated[str, BeforeValidator(_paragraphs)]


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


class _Message(_Untidy):
    speaker: Text = _also("user", "name")
    text: Text = _also(AliasPath("content", "text"), "text")


class _Fields(_Untidy):
    """`creator_notes` is absent on purpose: it must never reach a prompt."""

    name: Text = _also("name", "char_name")
    nickname: Text = ""
    description: Text = _also("description", "char_persona", "context")
    personality: Text = ""
    scenario: Text = _also("scenario", "world_scenario")
    first_mes: Text = _also("first_mes", "char_greeting", "greeting", "first_message")
    alternate_greetings: Text = ""
    mes_example: Text = _also("mes_example", "example_dialogue", "example_dialogs", "definition")
    system_prompt: Text = _also("system_prompt", "system")
    post_history_instructions: Text = ""
    character_book: _Book = _Book()
    # The rest are elizaOS's.
    bio: Paragraphs = ""
    lore: Paragraphs = ""
    knowledge: Paragraphs = ""
    adjectives: Text = ""
    topics: Text = ""
    style: Text = _also(AliasPath("style", "all"), AliasPath("style", "chat"))
    messageexamples: Annotated[list[_Message], Field(fail_fast=True), BeforeValidator(_chats)] = []
    postexamples: Text = ""


def read_card(raw: bytes, source: str, name: str = "") -> Card:
    """`source` names the file in errors. A `name` replaces the card's own, which becomes a nickname."""
    try:
        file = open_card(raw)
        fields = _validate(file.fields)
    except TownError as error:
        raise TownError(f"{source}: {error}") from error
    own, *other_names = _names(fields.name)
    name = _name(name) or own
    called = name or _NAMELESS
    personality, description, extras = _personas(fields, called)
    lore = _lore(fields.character_book)
    # Personality is short and tells the most, so a long description must not push it out.
    past = [(called, persona) for persona in (personality, description, *extras)]
    starts = accumulate((len(entry.content) for entry in lore), initial=0)
    read = [entry for entry, start in zip(lore[:MAX_ENTRIES], starts, strict=False) if start < MAX_TEXT]
    past += [_lore_entry(entry, called) for entry in read]
    pieces = _pieces(past, apart=True)
    if len(pieces) > MAX_PIECES:
        pieces = _pieces(past, apart=False)
    biography = tuple(pieces[:MAX_PIECES])
    was_cut = len(pieces) > MAX_PIECES or len(lore) > len(read)
    had_orders = any(persona.had_orders for _, persona in past)
    nicknames = (own, *other_names, *map(_name, fields.nickname.splitlines()[:1]))
    return Card(
        name=name,
        nicknames=tuple(dict.fromkeys(other for other in nicknames if other not in ("", name))),
        about=_about(description, personality, called),
        voice=_voice(fields, description.answers, called, own),
        biography=biography,
        portrait=file.portrait,
        notes=tuple(_notes(fields, biography, was_cut, had_orders, file.portrait)),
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


def _names(title: str) -> list[str]:
    """The name in a card's title, then any nickname that it quotes."""
    title = "".join(each for each in printable(title) if unicodedata.category(each) != "So")
    bare = one_line(_ASIDE.sub(" ", re.sub("[\ufe0f]|(?<!\\w)\u200d", "", title))) or one_line(title)
    name = next((part for part in _SUBTITLE.split(bare) if any(map(str.isalnum, part))), "")
    return [_name(each) for each in (_NICKNAME.sub("", name), *_NICKNAME.findall(name)[:1])]


def _lore(book: _Book) -> list[_Entry]:
    """Entries that always apply come first, so they are the last to be cut."""
    enabled = (entry for entry in book.entries if entry.enabled and entry.content)
    return sorted(enabled, key=lambda entry: not entry.constant)


def _personas(fields: _Fields, name: str) -> tuple[Persona, Persona, list[Persona]]:
    """The personality, the description, and whatever else the card knows."""
    adjectives, topics = (", ".join(text.splitlines()) for text in (fields.adjectives, fields.topics))
    extras = (fields.lore, f"Interests: {topics}", fields.knowledge)
    return (
        read_persona(expand(f"{fields.personality}\n{adjectives}", name), name, bare_lists=True),
        read_persona(expand(f"{fields.description}\n\n{fields.bio}", name), name),
        [read_persona(expand(text, name), name) for text in extras],
    )


def _lore_entry(entry: _Entry, name: str) -> tuple[str, Persona]:
    subject = _name(re.split("[,\n]", expand(entry.keys, name))[0])
    return subject, read_persona(expand(entry.content, name), subject or name)


def _pieces(past: list[tuple[str, Persona]], apart: bool) -> list[str]:
    """Each is recalled alone, so each says what it is about. Paragraphs not kept `apart` make fewer."""
    pieces = (
        piece if subject.lower() in piece.lower() else f"About {subject}: {piece}"
        for subject, persona in past
        for paragraph in (persona.paragraphs if apart else [list(chain(*persona.paragraphs))])
        for piece in pack(paragraph, MAX_PIECE)
    )
    return list(dict.fromkeys(pieces))


def _about(description: Persona, personality: Persona, name: str) -> str:
    public = (
        sentence
        for sentence in (*description.statements, *personality.statements)
        if not _NOT_FOR_A_PROFILE.search(sentence)
    )
    if opening := list(islice(public, ABOUT_SENTENCES)):
        return _opening(" ".join(opening), MAX_ABOUT)
    answer = next((each for each in description.answers if not _NOT_FOR_A_PROFILE.search(each)), "")
    lead = f"In {name}'s own words: "
    return f"{lead}“{_opening(answer, MAX_ABOUT - len(lead) - 2)}”" if answer else ""


def _opening(text: str, limit: int) -> str:
    start = next(pack(sentences(text), limit - 1), "")
    return start + "…" if start[-1:].isalnum() else start


def _voice(fields: _Fields, answers: list[str], name: str, own: str) -> str:
    speakers = {name.lower(), own.lower(), fields.name.lower(), "{{char}}", "{{agentname}}", "agent"}
    chats = (each.text for each in fields.messageexamples[:MAX_ENTRIES] if each.speaker.lower() in speakers)
    examples = (
        *own_turns(expand(fields.mes_example, name), name, own),
        *(expand(chat, name) for chat in chats),
    )
    greetings = (fields.first_mes, fields.alternate_greetings, *fields.postexamples.splitlines()[:MAX_PIECES])
    said = [*filter(None, map(speech, examples)), *answers] or [
        speech(expand(each, name)) for each in greetings
    ]
    samples = dict.fromkeys(f"“{_opening(turn, MAX_SAMPLE)}”" for turn in said if turn)
    manner = _opening("; ".join(expand(fields.style, name).splitlines()), MAX_SAMPLE)
    parts = [f"Manner: {manner}"] * bool(manner) + ["Talks like this:"] * bool(samples)
    return next(pack([*parts, *samples], MAX_VOICE), "")


def _notes(
    fields: _Fields, biography: tuple[str, ...], was_cut: bool, had_orders: bool, face: bytes | None
) -> Iterator[str]:
    if fields.system_prompt or fields.post_history_instructions or had_orders:
        yield "The card's system prompt and instructions are not used: the bot has its own."
    if fields.scenario:
        yield "The card's scenario is not used: the resident lives here now."
    if any(PARTNER in piece for piece in biography):
        yield f"Where the card speaks of its user, that is now “{PARTNER}”, who is none of the members."
    if was_cut:
        yield "The card is too long to keep whole, so the end of its description or lore is left out."
    if not biography:
        yield "The card has no description, so the resident starts with no past."
    if face is None:
        yield "The card has no picture that can be used, so a portrait is drawn."
