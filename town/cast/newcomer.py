"""Making a resident out of a description or a card, with one model call if there is a model."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from town.cast.secrets import LeakCheck
from town.live.town import Town
from town.llm.queue import Priority
from town.text.names import short_name
from town.text.words import counted, own_words
from town.world.cards.card import MAX_ABOUT, Card
from town.world.cards.text import pack, sentences
from town.world.changes.kinds.edits import Add
from town.world.changes.placement import (
    free_id,
    open_goals,
    own_house,
)
from town.world.fields import MAX_PROSE
from town.world.rules import Rules
from town.world.scenery import Form
from town.world.schema import Resident, Tie
from town.world.section import MAX_FEELING

# Of a newcomer's past in the prompt. Bytes follow tokens in any script, and these fit a context of 4,096.
MAX_PAST_BYTES = 6000
MAX_NEIGHBOURS, MAX_TIES = 30, 3

Sentence = Annotated[str, Field(max_length=200)]


class Acquaintance(BaseModel):
    who: str = Field(max_length=30)
    is_their: str = Field(max_length=40)
    feeling: int


class Newcomer(BaseModel):
    # First, so that the model has set them aside before it writes anything public.
    secrets: list[Sentence] = Field(max_length=8)
    pronouns: Literal["she", "he", "they"]
    form: Form
    job: str = Field(max_length=30)
    about: str = Field(max_length=MAX_ABOUT)
    voice: str = Field(max_length=150)
    memories: list[Sentence] = Field(max_length=12)
    usual_day: list[str] = Field(max_length=3)
    knows: list[Acquaintance] = Field(max_length=MAX_TIES)


@dataclass(frozen=True, slots=True)
class Sketch:
    """A newcomer, with what is public set apart from what is secret."""

    about: str
    voice: str
    biography: tuple[str, ...]
    secrets: tuple[str, ...]
    ties: dict[str, Tie]
    job: str = ""
    pronouns: str = "they"
    form: Form = "human"
    usual_day: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def described(name: str, description: str) -> Card:
    return Card(name, (), "", "", as_memories(name, sentences(description)), None, ())


async def sorted_by_model(town: Town, card: Card) -> Sketch:
    """Raises `NoAnswer` if the model gives nothing usable."""
    rules = town.rules
    sizes = accumulate(len(piece.encode()) for piece in _past(card))
    fitting = sum(size <= MAX_PAST_BYTES for size in sizes)
    past, unread = " ".join(_past(card)[:fitting]), card.biography[fitting:]
    source = [sentence for piece in _past(card)[:fitting] for sentence in sentences(piece)]
    named = rules.people.mentioned(past)
    answer = await town.mind().ask(
        "newcomer",
        Newcomer,
        Priority.WHISPER,
        max_tokens=1400,
        temperature=0.3,
        accept=lambda answer: bool(own_words(answer.about, ())),
        name=card.name,
        past=past,
        voice=card.voice,
        goals=open_goals(rules.world),
        neighbours=(named or list(rules.short))[:MAX_NEIGHBOURS],
        short=rules.short,
    )
    leaks = LeakCheck(card.name, source, answer.secrets)

    def public(text: str) -> str:
        return "" if leaks.gives_away(text) else own_words(text, ())

    about = " ".join(filter(public, sentences(own_words(answer.about, ()))))
    biography = as_memories(card.name, filter(public, answer.memories))
    withheld = list(filter(leaks.gives_away, answer.memories))
    # If the model wrote no memory at all, the description must not be lost.
    unsorted = unread if answer.memories else card.biography
    secrets = tuple(dict.fromkeys([*as_memories(card.name, [*answer.secrets, *withheld]), *unsorted]))
    notes = []
    if leaks.gives_away(answer.about):
        notes.append("The model's public line touched on a secret, and was cut. /cast edit sets `about`.")
    if unsorted:
        notes.append(f"The model left {counted(len(unsorted), 'passage')} unsorted, now kept as secret.")

    # Whoever the description names openly is known. The model may pick others only if it names nobody.
    ties = {other: Tie() for other in rules.people.mentioned(" ".join(leaks.open_sentences))}
    for known in answer.knows:
        other = rules.people.find(known.who)
        if other and (other in ties or not named) and not leaks.gives_away(f"{known.who} {known.is_their}"):
            feeling = max(-MAX_FEELING, min(MAX_FEELING, known.feeling))
            ties[other] = Tie(about=own_words(known.is_their, ()).rstrip("."), feeling=feeling)
    return Sketch(
        about=about or next(iter(biography), ""),
        voice=public(answer.voice) or public(card.voice),
        biography=biography,
        secrets=secrets,
        ties=ties,
        job=re.sub(r"^(?:an?|the) ", "", public(answer.job).rstrip(".").lower()),
        pronouns=answer.pronouns,
        form=answer.form,
        usual_day=answer.usual_day,
        notes=notes,
    )


def left_unsorted(rules: Rules, card: Card, why: str) -> Sketch:
    """Only the opening sentence and the voice are public, and an admin must see both first."""
    opening = next(sentences(card.about or "\n".join(_past(card))), "")
    about = next(pack([opening], MAX_PROSE), "")
    biography = as_memories(card.name, [about])
    return Sketch(
        about=about,
        voice=card.voice,
        biography=biography,
        secrets=tuple(piece for piece in card.biography if piece not in biography),
        ties={other: Tie() for other in rules.people.mentioned(about)},
        notes=[f"The routine is a plain one, since {why}. /cast edit sets a job and a voice."],
    )


def as_change(rules: Rules, card: Card, sketch: Sketch, *, locked: bool) -> Add:
    key = free_id(rules.world, card.name)
    resident = Resident(
        name=card.name,
        nicknames=card.nicknames,
        pronouns=sketch.pronouns,
        form=sketch.form,
        job=sketch.job,
        about=sketch.about,
        voice=sketch.voice,
        home=own_house(key),
        ties=sketch.ties,
        biography=sketch.biography,
        secrets=sketch.secrets,
        locked=locked,
    )
    liked = tuple(goal for text in sketch.usual_day if (goal := rules.goals.find(text)))
    return Add(who=key, resident=resident, liked=liked)


def as_memories(name: str, texts: Iterable[str]) -> tuple[str, ...]:
    """Each is recalled alone, so each says whom it is about."""
    short, room = short_name(name), MAX_PROSE - len(f"About {name}: ")
    pieces = (piece for text in texts for piece in pack(sentences(text), room))
    return tuple(dict.fromkeys(p if short in p else f"About {short}: {p}" for p in pieces))


def _past(card: Card) -> list[str]:
    headings = (f"About {card.name}: ", f"About {short_name(card.name)}: ")
    return [piece.removeprefix(headings[0]).removeprefix(headings[1]) for piece in card.biography]
