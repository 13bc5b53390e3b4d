"""Tidying and comparing what the model writes."""

import re
import unicodedata
from collections.abc import Iterable
from zlib import crc32

from rapidfuzz import fuzz, process

from town.text.names import fold
from town.text.terms import UNSPACED, stems

# Two sentences this alike say the same thing.
ALIKE = 80
# A phrase with more than this share of its words from another adds nothing to it.
ECHO = 0.7

_TELLING = re.compile(rf"\w{{3}}|[{UNSPACED}]{{2}}")
_SPEAKER = re.compile(r"^[*_\[]*([^\s:：*\]]+(?: [^\s:：*\]]+){0,2})[*_\]]*(?::[*_]*\s+|：[*_]*\s*)")
_I_WILL = re.compile(r"^(?:I(?:['’]ll|['’]d| will| could| can| want to| should| am going to)|to)\s+", re.I)
# A fence, raw JSON, or a provider's stock refusal. A resident who is a robot may well say so.
_NOT_SPEECH = re.compile(
    r"^(?:```|{|\[\s*[{\x22\]])|\bas an? (?:ai |large )?language model\b|"
    r"\bi (?:can['’]t|cannot) (?:assist with|comply with|fulfill) (?:that|this|such|your request)\b",
    re.IGNORECASE,
)
_ALL_QUOTED = re.compile(r'["“]([^"“”]*)["”]')


def keywords(text: str) -> set[str]:
    """The stems that are long enough to tell two texts apart."""
    return set(filter(_TELLING.match, stems(text)))


def echoes(text: str, others: Iterable[str]) -> bool:
    """Whether most of its words come from one of the others, in whatever order."""
    words = keywords(text)
    return any(len(words & keywords(other)) > ECHO * len(words) for other in others)


def checksum(line: str) -> int:
    return crc32("".join(re.findall(r"\w+", fold(line))).encode())


def repeats(line: str, earlier: Iterable[str]) -> bool:
    return (
        process.extractOne(line, list(earlier), scorer=fuzz.ratio, processor=fold, score_cutoff=ALIKE)
        is not None
    )


def own_words(text: str, own: Iterable[str], others: Iterable[str] = ()) -> str:
    """What one speaker says, less their name tag and any lines written for others. Empty if unusable."""
    own_names, other_names = {fold(name) for name in own}, [name for name in others if name]
    kept: list[str] = []
    is_script = False  # Once the speaker has tagged their own line, any other tag is someone else's.
    for line in filter(None, map(str.strip, text.splitlines())):
        if tag := _SPEAKER.match(line):
            if fold(tag[1]) in own_names:
                line, is_script = line[tag.end() :], True
            elif (is_script and tag[1].istitle()) or fold(tag[1]) in map(fold, other_names):
                break
        kept.append(line)
    words = " ".join(kept)
    for name in other_names:
        words = re.split(rf"(?<=[.!?…\"”*])\s+\W{{0,2}}{re.escape(name)}\W{{0,2}}:", words, flags=re.I)[0]
    if quoted := _ALL_QUOTED.fullmatch(words):
        words = quoted[1]
    says_something = any(each.isalnum() or unicodedata.category(each) == "So" for each in words)
    return words.strip() if says_something and not _NOT_SPEECH.search(words) else ""


def as_intention(text: str, names: Iterable[str]) -> str:
    """Make a phrase read after "wants to": `I'll Visit Tom.` becomes `visit Tom`."""
    text = _I_WILL.sub("", own_words(text, ()))
    first = text.partition(" ")[0].removesuffix("'s")
    return (text if first in names or first == "I" else text[:1].lower() + text[1:]).rstrip(".,;! ")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def feeling_in_words(feeling: float | None) -> str:
    """A verb that goes between two names."""
    if feeling is None:
        return "has never met"
    scale = ((-3, "can't stand"), (-0.9, "dislikes"), (1, "knows"), (3, "likes"), (4.5, "is fond of"))
    return next((verb for below, verb in scale if feeling < below), "adores")


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]
