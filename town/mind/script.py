"""Having the model write a scene, and keeping only what is fit to post."""

import re
from collections.abc import Container
from dataclasses import dataclass
from random import Random
from typing import Literal

from pydantic import BaseModel, Field

from town.llm.attention import Priority
from town.memory.record import Memory
from town.mind.thought import Mind, current, pick
from town.mind.words import TimeOfDay, checksum, keywords, own_words, repeats
from town.world.names import Directory
from town.world.origins import Origins, merge
from town.world.state import Entry

# A line this short, like "No.", is no repeat however often it is said, unless it opens the scene.
SHORT_LINE = 16
_VOW = re.compile(
    r"\b(?:(?:I|we)(?:['’]ll| will| shall| can)|promise|deal|agreed|all right|fine)\b", re.IGNORECASE
)

# A line of dialogue copied out, where one short deed was asked for.
_NOT_A_DEED = re.compile(r"[,.?!]|\b(?:me|we|us|our|you|your)\b", re.IGNORECASE)


# Lower bounds steer a grammar-bound model. An answer that falls short of them is still an answer.
class Line(BaseModel):
    who: str = Field(max_length=30)
    says: str = Field(max_length=240, json_schema_extra={"minLength": 50})


class Promise(BaseModel):
    who: str = Field(max_length=30)
    i_will: str = Field(max_length=80)
    place: str = Field(max_length=40)
    at: TimeOfDay


class Dialogue(BaseModel):
    lines: list[Line] = Field(max_length=10, json_schema_extra={"minItems": 10})
    news_told: bool
    parted: Literal["warmly", "evenly", "badly"]
    promises: list[Promise] = Field(max_length=1)


@dataclass(frozen=True, slots=True)
class Topic:
    """Something a speaker brings up: a rumor, or with no rumor, a secret of their own."""

    speaker: str
    text: str
    rumor: int | None = None
    answers: tuple[tuple[str, str], ...] = ()  # Each invited guest's reason to decline, or nothing.
    origins: Origins = ()


@dataclass(frozen=True, slots=True)
class Script:
    lines: list[tuple[str, str]]
    told: list[Topic]
    parted: str
    promise: tuple[str, Promise] | None
    origins: Origins


async def write_script(
    mind: Mind,
    place: str,
    cast: tuple[str, ...],
    topics: tuple[Topic, ...],
    errand: Entry | None,
    watched: bool,
) -> Script:
    rules, state = mind.rules, mind.state
    names = Directory({key: (rules.short[key], rules.world.residents[key].name) for key in cast})
    musings = [] if topics or errand else await _musing(mind, cast[0], cast[1])
    history = await _history(mind, cast[0], cast[1]) if len(cast) == 2 else []
    origins = merge([state.residents[cast[0]].origins, *(memory.origins for memory in (*musings, *history))])
    dialogue = await mind.ask(
        "scene",
        Dialogue,
        Priority.WATCHED if watched else Priority.REST,
        max_tokens=900,
        temperature=0.8,
        accept=lambda dialogue: len({who for who, _ in _lines(mind, names, cast, dialogue)}) > 1,
        place=rules.world.places[place],
        objects={name: state.objects[name] for name in rules.world.places[place].objects},
        now=state.now,
        cast=cast,
        short=rules.short,
        lives=state.residents,
        topics=topics,
        errand=errand,
        musings=musings,
        history=history,
    )
    lines = _lines(mind, names, cast, dialogue)
    translated = state.options.language != rules.world.language

    def was_said(speaker: str, text: str, claimed: bool) -> bool:
        words = keywords(text) - keywords(" ".join(rules.short[key] for key in cast))
        shared = len(words & keywords(" ".join(says for _, says in lines)))
        spoke = any(who == speaker for who, _ in lines)
        return spoke and (shared >= min(2, len(words)) or (claimed and (translated or shared > 0)))

    def was_promised(who: str, what: str) -> bool:
        """A small model fills in a promise whether or not one was made."""
        vowed = any(_VOW.search(says) for by, says in lines if by == who)
        spoken_of = len(keywords(what) & keywords(" ".join(says for _, says in lines))) >= 2
        return not _NOT_A_DEED.search(what.strip(" .")) and (translated or (vowed and spoken_of))

    promises = [
        (who, promise)
        for promise in dialogue.promises
        if (who := names.resolve(promise.who)) and was_promised(who, promise.i_will)
    ]
    return Script(
        lines,
        [topic for topic in topics if was_said(topic.speaker, topic.text, dialogue.news_told)],
        dialogue.parted,
        promises[0] if promises else None,
        origins,
    )


async def _musing(mind: Mind, speaker: str, listener: str) -> list[Memory]:
    """With no news to tell, the opener brings up something of their own."""
    own = await mind.stream.recent(speaker, limit=8, kinds=["reflection", "observation", "plan"])
    own = pick(current(mind.state, [*own, *await mind.stream.seeds(speaker, 8)]), 16)
    return Random(f"{speaker}:{listener}:{mind.state.now}").sample(own, min(1, len(own)))


async def _history(mind: Mind, speaker: str, listener: str) -> list[Memory]:
    """What the listener last told the speaker: both were there, so both may follow it up."""
    heard = await mind.stream.recent(speaker, limit=40, kinds=["conversation"], member="")
    return pick([memory for memory in heard if memory.source == mind.rules.short[listener]], 1)


def is_stale(line: str, said: Container[int], *, opening: bool) -> bool:
    return (opening or len(line) > SHORT_LINE) and checksum(line) in said


def _lines(mind: Mind, names: Directory, cast: tuple[str, ...], dialogue: Dialogue) -> list[tuple[str, str]]:
    short, said, lines = mind.rules.short, set(mind.state.said), list[tuple[str, str]]()
    for line in dialogue.lines:
        if who := names.resolve(line.who):
            own = (short[who], mind.rules.world.residents[who].name)
            says = own_words(line.says, own, (short[key] for key in cast if key != who))
            echo = len(says) > SHORT_LINE and repeats(says, (earlier for _, earlier in lines))
            if says and not (echo or is_stale(says, said, opening=not lines)):
                lines.append((who, says))
    return lines
