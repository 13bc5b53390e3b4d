"""A scene as the model writes it, and which of its lines are fit to post."""

from collections.abc import Container
from typing import Literal

from pydantic import BaseModel, Field

from town.core.events import Line
from town.core.thought import Mind
from town.mind.intent import Intent
from town.mind.scenes.subjects import SAID
from town.text.names import Directory
from town.text.sentences import sentences
from town.text.words import checksum, own_words, repeats

# A line this short, like "No.", is no repeat however often it is said, unless it opens the scene.
SHORT_LINE = 16
# The most lines in a `Dialogue`. A group gets two more than a pair.
SHORT_SCENE = 8


# Lower bounds steer a grammar-bound model. An answer that falls short of them is still an answer.
class SpokenLine(BaseModel):
    who: str = Field(max_length=30)
    says: str = Field(max_length=280, json_schema_extra={"minLength": 30})


class Takeaway(BaseModel):
    who: str = Field(max_length=30)
    remembers: str = Field(max_length=220)


class Promise(BaseModel):
    who: str = Field(max_length=30)
    intent: Intent


class Dialogue(BaseModel):
    lines: list[SpokenLine] = Field(max_length=SHORT_SCENE, json_schema_extra={"minItems": SHORT_SCENE})
    told: list[int] = Field(max_length=6)
    feeling: Literal["angry", "neutral", "friendly"]
    memories: list[Takeaway] = Field(max_length=4, json_schema_extra={"minItems": 2})
    promises: list[Promise] = Field(max_length=1)


class LongDialogue(Dialogue):
    lines: list[SpokenLine] = Field(max_length=14, json_schema_extra={"minItems": SHORT_SCENE + 2})


# With what a small model can't be trusted to report.
class FullDialogue(LongDialogue):
    promises: list[Promise] = Field(max_length=4)
    done: list[int] = Field(max_length=3)
    called_off: list[int] = Field(max_length=3)
    big_news: str = Field(max_length=160)


def is_stale(line: str, said: Container[int], *, opening: bool) -> bool:
    return (opening or len(line) > SHORT_LINE) and checksum(line) in said


def fit_lines(mind: Mind, names: Directory, cast: tuple[str, ...], dialogue: Dialogue) -> list[Line]:
    short, residents = mind.rules.short, mind.rules.world.residents
    said, lines = set(mind.state[SAID]), list[Line]()
    # A small model reads its notes aloud, and says a thing again when it has nothing to add.
    notes = [part for key in cast for part in sentences(f"{residents[key].about} {residents[key].voice}")]
    used = {key: list(notes) for key in cast}
    # Between speakers only the very same words are a repeat: a denial is nearly the accusation.
    heard = set[int]()
    for line in dialogue.lines:
        if who := names.resolve(line.who):
            own = (short[who], residents[who].name)
            words = own_words(line.says, own, (short[key] for key in cast if key != who))
            says = _without_repeats(mind, words, used[who], heard)
            if says and not is_stale(says, said, opening=not lines):
                lines.append(Line(who, says))
    return lines


def _without_repeats(mind: Mind, words: str, used: list[str], heard: set[int]) -> str:
    """What is kept is added to `used`, the speaker's sentences, and to `heard`, everyone's."""
    kept = ""
    for sentence in sentences(words):
        copied = checksum(sentence) in heard or repeats(sentence, used) or mind.parrots("scene", sentence)
        if len(sentence) <= SHORT_LINE or not copied:
            kept += sentence
            used.append(sentence)
            heard.add(checksum(sentence))
    return kept.strip()
