"""The owner's own words. The model only points at names and secrets; code files every sentence as written.

A secret sentence is shown to no later call, so nothing that the model writes can give it away.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import partial

from pydantic import BaseModel, Field
from rapidfuzz import fuzz, process

from town.cast.newcomer import as_memories
from town.creation.order import MAX_RESIDENTS, is_language
from town.creation.pages import PAGE_SENTENCES, Sentence, pages, split
from town.creation.writer import Writer
from town.text.names import Directory, fold, short_name
from town.text.tokens import within
from town.text.words import checksum, keywords
from town.world.schema import World

MAX_NAMED_PLACES = 20
# Out of 100. It lets a name take the endings that some languages give it.
SAME_NAME = 85


class Mention(BaseModel):
    what: str = Field(max_length=30)
    name: str = Field(max_length=50)
    sentences: tuple[int, ...] = Field(max_length=PAGE_SENTENCES)


class Hidden(BaseModel):
    sentence: int
    whose: str = Field(max_length=50)
    open_part: str = Field(max_length=200)


class Reading(BaseModel):
    language: str = Field(max_length=20)
    setting_name: str = Field(max_length=50)
    characters: tuple[Mention, ...] = Field(max_length=16)
    places: tuple[Mention, ...] = Field(max_length=10)
    secrets: tuple[Hidden, ...] = Field(max_length=12)


@dataclass(slots=True)
class Lore:
    name: str = ""
    people: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)

    @property
    def public(self) -> list[str]:
        return [each.text for each in self.sentences if each.whose is None]

    def opening(self, budget: int) -> str:
        """As much of what is public as fits in so many tokens."""
        return " ".join(within(budget, self.public))

    def first_word_on(self, name: str) -> str:
        return next((text for text in self.public if is_in(short_name(name), text)), "")


@dataclass(frozen=True, slots=True)
class Facts:
    """Every sentence, by the id of whom or what it is about."""

    world: list[str] = field(default_factory=list)
    places: defaultdict[str, list[str]] = field(default_factory=partial(defaultdict, list))
    residents: defaultdict[str, list[str]] = field(default_factory=partial(defaultdict, list))
    secrets: defaultdict[str, list[str]] = field(default_factory=partial(defaultdict, list))


async def read_lore(writer: Writer) -> Lore:
    """Also settles the language, if the owner named none."""
    lore, written = Lore(), list(split(writer.order.description))
    for number, page in enumerate(pages(written), 1):
        reading = await writer.ask(
            "creation/reading", Reading, 900, temperature=0.2, page=page, known=lore.people[:MAX_RESIDENTS]
        )
        writer.note(f"page {number} of the description", telling_secrets_apart=reading)
        if reading is None:
            # Nobody has told its secrets from the rest, so only the opening sentence is public.
            lore.sentences += [s if s is written[0] else replace(s, whose="") for s in page]
            continue
        if number == 1 and not writer.order.language and is_language(reading.language):
            writer.options.language = reading.language.title()
        _take_in(lore, page, reading)
    if not lore.public:
        # A description that is all secret is the premise, and there is nothing else to build on.
        lore.sentences[0] = written[0]
    # A name that only a secret holds, such as a hidden child's, stays in that secret.
    public, keepers = " ".join(lore.public), " ".join(each.whose or "" for each in lore.sentences)
    lore.people = [n for n in lore.people if is_in(short_name(n), f"{public} {keepers}")][:MAX_RESIDENTS]
    lore.places = [name for name in lore.places if is_in(name, public)][:MAX_NAMED_PLACES]
    return lore


def is_in(name: str, text: str) -> bool:
    return len(name) <= len(text) and fuzz.partial_ratio(fold(name), fold(text), score_cutoff=SAME_NAME) > 0


def same_name(one: str, other: str) -> bool:
    """`Marta` is `Marta Kolb`, but `Tom Kolb` is not."""
    ones, others = (set(fold(name).split()) for name in (one, other))
    return bool(ones and others) and (ones <= others or others <= ones)


def filed(lore: Lore, world: World) -> Facts:
    """A sentence goes to its subject and to all whom it names. Failing those, it follows its paragraph."""
    words = Counter(word for each in world.residents.values() for word in each.name.split())
    people = Directory(
        {
            key: (each.name, short_name(each.name), *(w for w in each.name.split()[-1:] if words[w] == 1))
            for key, each in world.residents.items()
        }
    )
    places = Directory({key: (place.name, key) for key, place in world.places.items()})
    facts = Facts()
    # The opening paragraph is about the world, whoever it names.
    leads: dict[int, str | None] = {0: None}
    for sentence in lore.sentences:
        text, named, sites = sentence.text, people.mentioned(sentence.text), places.mentioned(sentence.text)
        if sentence.whose is not None:
            facts.secrets[people.find(sentence.whose) or _keeper(world, sentence, named)].append(text)
            continue
        lead = leads.setdefault(sentence.paragraph, next(iter(named + sites), None))
        claimed = people.find(sentence.subject) or places.find(sentence.subject)
        subject = claimed or next(iter(named + sites), lead)
        if subject in world.residents:
            text = as_memories(world.residents[subject].name, [text])[0]
        elif subject:
            facts.places[subject].append(text)
        if not subject or sentence is lore.sentences[0]:
            facts.world.append(sentence.text)
        for key in (key for key in world.residents if key == subject or key in named):
            facts.residents[key].append(text)
    return facts


def _keeper(world: World, secret: Sentence, named: list[str]) -> str:
    """For a secret whose keeper has no name, such as "the robot"."""
    cast, words = list(world.residents), keywords(secret.whose or secret.text)
    fitting = [key for key in cast if words & keywords(world.residents[key].job)]
    return next(
        iter(fitting + named if secret.whose else named + fitting), cast[checksum(secret.text) % len(cast)]
    )


def _take_in(lore: Lore, page: list[Sentence], reading: Reading) -> None:
    text = " ".join(sentence.text for sentence in page)
    lore.name = lore.name or _name(reading.setting_name, "", text)
    for known, mentions in ((lore.people, reading.characters), (lore.places, reading.places)):
        for name in filter(None, (_name(mention.name, mention.what, text) for mention in mentions)):
            same = next((at for at, other in enumerate(known) if same_name(name, other)), None)
            if same is not None:
                known[same] = max(known[same], name, key=len)
            elif fold(name) != fold(lore.name):
                known.append(name)
    hidden = {secret.sentence: secret for secret in reading.secrets}
    for number, written in enumerate(page, 1):
        claims = [
            [each.name for each in kind if number in each.sentences]
            for kind in (reading.characters, reading.places)
        ]
        claimed = claims[0] or claims[1]
        sentence = replace(written, subject=claimed[0] if len(claimed) == 1 else "")
        if (secret := hidden.get(number)) is None:
            lore.sentences.append(sentence)
            continue
        part = secret.open_part.rstrip(".,;: ")
        if part and part in sentence.text and keywords(sentence.text) - keywords(part):
            lore.sentences.append(replace(sentence, text=f"{part}."))
        lore.sentences.append(replace(sentence, whose=secret.whose))


def _name(given: str, what: str, text: str) -> str:
    """Those of its words that the owner wrote. Empty if they are no name, such as "robot" for the robot."""
    written, words = re.findall(r"[\w'’-]+", text), []
    for word in given.split():
        near = process.extractOne(word, written, scorer=fuzz.ratio, processor=fold, score_cutoff=SAME_NAME)
        if fold(word) in fold(text):
            words.append(word)
        elif near:
            # Another ending is the language's doing, and anything else the model's slip.
            words.append(near[0] if near[0][-1] == word[-1] else word)
    name = " ".join(words)
    if not any(map(str.isalnum, name)) or fold(name) == fold(what):
        return ""
    if text == text.lower() or name.lower() == name.upper():
        return name if name != name.lower() else name.title()
    capitals = keywords(" ".join(word for word in written if word != word.lower()))
    return (
        name
        if name != name.lower() and (keywords(name) & capitals or (name in written and not keywords(name)))
        else ""
    )
