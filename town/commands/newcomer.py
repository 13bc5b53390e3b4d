"""Making a resident out of a description or a card, with one model call if there is a model."""

import re
from dataclasses import dataclass

from pydantic import BaseModel, Field

from town.commands.settling import MAX_STEM, free_id, open_goals, with_daily_round, with_house, with_resident
from town.engine.town import Town
from town.llm.attention import NoAnswer, Priority
from town.mind.thought import WHY_NOT
from town.mind.words import own_words
from town.world.card_text import pack, sentences
from town.world.cards import MAX_ABOUT, Card
from town.world.fields import MAX_PROSE
from town.world.names import short_name
from town.world.rules import Rules
from town.world.schema import MAX_FEELING, Resident, Tie, World

# Characters of a newcomer's past that enter the prompt, and residents whom it lists.
MAX_PAST, MAX_NEIGHBOURS = 1200, 30
MAX_TIES = 3

_SECRET = re.compile(
    r"\bsecret(?:s|ly|[oa]s?)?\b|\b(?:nobody|no one|no-one) (?:else )?(?:knows|must know|suspects)\b"
    r"|\b(?:never told|not told|told no|unbeknownst|conceals|hides (?:that|the fact))\b"
    r"|geheim|segre[dt]o|тайн|секрет|никто .{0,12}не знает|秘密|비밀",
    re.IGNORECASE,
)
_PRONOUNS = {"she": r"\b(?:she|her)\b", "he": r"\b(?:he|his|him)\b"}


class Acquaintance(BaseModel):
    who: str = Field(max_length=30)
    is_their: str = Field(max_length=40)
    feeling: int


class Newcomer(BaseModel):
    job: str = Field(max_length=30)
    about: str = Field(max_length=MAX_ABOUT)
    voice: str = Field(max_length=150)
    usual_day: list[str] = Field(max_length=3)
    knows: list[Acquaintance] = Field(max_length=MAX_TIES)


@dataclass(frozen=True, slots=True)
class Sketch:
    """What the model made of a newcomer, or why it made nothing."""

    answer: Newcomer
    why_not: str = ""


def described(name: str, description: str) -> Card:
    """Each sentence is recalled alone, so each says whom it is about."""
    short, room = short_name(name), MAX_PROSE - len(f"About {name}: ")
    pieces = (piece for sentence in sentences(description) for piece in pack([sentence], room))
    biography = tuple(dict.fromkeys(p if short in p else f"About {short}: {p}" for p in pieces))
    return Card(name, (), "", "", biography, None, ())


async def sketch(town: Town, card: Card) -> Sketch:
    """Secrets stay out of the prompt, since what it writes is public."""
    rules, past = town.rules, _public_past(card)
    named = rules.people.mentioned(past)
    try:
        answer = await town.engine.mind().ask(
            "newcomer",
            Newcomer,
            Priority.WHISPER,
            max_tokens=300,
            temperature=0.4,
            accept=lambda answer: all(own_words(text, ()) for text in (answer.about, answer.voice)),
            name=card.name,
            past=past[:MAX_PAST],
            goals=open_goals(rules.world),
            neighbours=(named or list(rules.short))[:MAX_NEIGHBOURS],
            short=rules.short,
        )
    except NoAnswer as no_answer:
        return Sketch(Newcomer(job="", about="", voice="", usual_day=[], knows=[]), WHY_NOT[no_answer.reason])
    return Sketch(answer)


def with_newcomer(rules: Rules, card: Card, answer: Newcomer) -> tuple[World, str]:
    """The world with the newcomer in it, and their id. What the card says comes before the model's words."""
    key, past = free_id(rules.world, card.name), _public_past(card)
    world, home = with_house(rules.world, key, f"{short_name(card.name)[:MAX_STEM]}'s House")
    ties = _ties(rules, past, answer)
    uses = {pronoun: len(re.findall(pattern, past, re.IGNORECASE)) for pronoun, pattern in _PRONOUNS.items()}
    resident = Resident(
        name=card.name,
        nicknames=card.nicknames,
        pronouns=max(uses, key=uses.__getitem__) if len({*uses.values()}) > 1 else "they",
        job=re.sub(r"^(?:an?|the) ", "", own_words(answer.job, ()).rstrip(".").lower()),
        about=card.about or own_words(answer.about, ()) or next(pack(sentences(past), MAX_ABOUT), ""),
        voice=card.voice or own_words(answer.voice, ()),
        home=home,
        ties=ties,
        biography=tuple(text for text in card.biography if not _SECRET.search(text)),
        secrets=tuple(filter(_SECRET.search, card.biography)),
    )
    for other, tie in ties.items():
        known = {**world.residents[other].ties, key: Tie(feeling=tie.feeling)}
        world = with_resident(world, other, world.residents[other].model_copy(update={"ties": known}))
    liked = [goal for text in answer.usual_day if (goal := rules.goals.find(text))]
    return with_daily_round(with_resident(world, key, resident), key, liked), key


def _public_past(card: Card) -> str:
    heading = f"About {short_name(card.name)}: "
    return " ".join(text.removeprefix(heading) for text in card.biography if not _SECRET.search(text))


def _ties(rules: Rules, past: str, answer: Newcomer) -> dict[str, Tie]:
    """Whoever the description names is known. The model may pick others only if it names nobody."""
    named = rules.people.mentioned(past)
    ties = {other: Tie() for other in named}
    for known in answer.knows:
        if (other := rules.people.find(known.who)) and (other in named or not named):
            feeling = max(-MAX_FEELING, min(MAX_FEELING, known.feeling))
            ties[other] = Tie(about=own_words(known.is_their, ()).rstrip("."), feeling=feeling)
    return ties
