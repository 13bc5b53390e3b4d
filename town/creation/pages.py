"""A description cut into sentences, and those into pages that the model reads one at a time."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from town.text.tokens import tokens
from town.text.words import keywords
from town.world.cards.text import pack, printable, sentences
from town.world.fields import MAX_NAME, MAX_PROSE

# Of the description, in one call that reads it.
PAGE_TOKENS = 800
PAGE_SENTENCES = 20
# Leaves room for "About Marta: ".
LONGEST_SENTENCE = MAX_PROSE - MAX_NAME - 10
# A paragraph this short is a heading, and the next one is about the same thing.
HEADING_WORDS = 5


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    paragraph: int
    subject: str = ""  # The resident or place that the model takes it to be about.
    whose: str | None = None  # For a secret, whom the model takes to keep it.


def split(description: str) -> Iterator[Sentence]:
    paragraph = 0
    for block in re.split(r"\n{2,}", printable(description)):
        for sentence in sentences(block):
            yield from (Sentence(piece, paragraph) for piece in pack([sentence], LONGEST_SENTENCE))
        paragraph += len(keywords(block)) > HEADING_WORDS


def pages(written: Iterable[Sentence]) -> Iterator[list[Sentence]]:
    page: list[Sentence] = []
    for sentence in written:
        if len(page) == PAGE_SENTENCES or sum(tokens(each.text) for each in page) > PAGE_TOKENS:
            yield page
            page = []
        page.append(sentence)
    yield page
