"""Asking the model what a resident says, and what is fit to post."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, Field

from town.core.thought import Mind
from town.llm.queue import NoAnswer, Priority
from town.mind.replies.briefing import Briefing
from town.mind.replies.echoes import only_repeats
from town.mind.replies.guesses import invites_a_guess, is_guess
from town.text.names import short_name
from town.text.words import own_words, repeats

# A small model keeps to its notes only at the lower one.
TEMPERATURE, SMALL_TEMPERATURE = 0.7, 0.3
# A line of fewer characters, such as a greeting, may well be said twice.
SHORT_LINE = 60

# What a model calls the other side when it writes their lines too.
_ROLES = ("Visitor", "Member", "User", "You", "Customer", "Stranger", "Guest", "Player", "Human", "Narrator")


class Answer(BaseModel):
    says: str = Field(min_length=1, max_length=400)
    they_were: Literal[
        "chatting", "asking", "sharing news", "asking a favour", "urging harm", "gossiping about a visitor",
        "promising", "rude", "abusive",
    ]  # fmt: skip
    agreed: bool


class ShortAnswer(Answer):
    """A small model fills whatever room it has, slowly, and with things that it makes up."""

    says: str = Field(min_length=1, max_length=200)


class DeedAnswer(Answer):
    deed: str = Field(max_length=120)


class ShortDeedAnswer(ShortAnswer, DeedAnswer):
    """As a `DeedAnswer`, for a small model."""


async def compose(mind: Mind, resident: str, briefing: Briefing) -> Answer:
    """One model call, and a second when a small model has made its answer up or repeated itself."""
    doubtful = mind.profile.orders and await invites_a_guess(mind, briefing)
    answer = await _ask(mind, resident, briefing, streamed=not doubtful)
    if doubtful and answer.they_were in ("asking", "chatting") and is_guess(mind, briefing, answer.says):
        return await _ask(mind, resident, replace(briefing.without_notes(), stumped=True), streamed=True)
    # Shown its own last lines, a small model says them again. It is then asked without them.
    earlier = [memory.text.partition(": ")[2] for memory in briefing.transcript if not memory.source]
    if len(answer.says) >= SHORT_LINE and repeats(answer.says, earlier):
        theirs = [memory for memory in briefing.transcript if memory.source]
        with suppress(NoAnswer):
            return await _ask(mind, resident, replace(briefing, transcript=theirs), streamed=True)
    return answer


async def _ask(mind: Mind, resident: str, briefing: Briefing, *, streamed: bool) -> Answer:
    own = (briefing.name, briefing.resident.name, briefing.resident.job)
    members, others = list(briefing.names.values()), _others(mind, resident, briefing)
    asked, frame = [message.text for message in briefing.messages], briefing.frame(mind)

    def is_fit(answer: Answer) -> bool:
        said = own_words(answer.says, own, others)
        if not said or (answer.agreed and answer.they_were == "urging harm") or briefing.borrows(said):
            return False
        return not only_repeats(said, asked, frame, [*own[:2], *members])

    def draft(raw: str) -> None:
        if mind.on_draft and (so_far := re.match(r'\{\s*"says":\s*"((?:[^"\\]|\\[^u]|\\u.{4})*)', raw)):
            mind.on_draft(resident, own_words(json.loads(f'"{so_far[1]}"', strict=False), own, others))

    small = mind.profile.orders
    shapes = (DeedAnswer, ShortDeedAnswer) if briefing.deeds else (Answer, ShortAnswer)
    answer = await mind.ask(
        "reply", shapes[small], Priority.REPLY,
        max_tokens=300, temperature=SMALL_TEMPERATURE if small else TEMPERATURE,
        member=briefing.messages[0].member.id, accept=is_fit, on_text=draft if streamed else None,
        brief=briefing,
    )  # fmt: skip
    return answer.model_copy(update={"says": own_words(answer.says, own, others)})


def _others(mind: Mind, resident: str, briefing: Briefing) -> list[str]:
    """The names under which a model may go on to write someone else's lines."""
    names = [*_ROLES]
    # A reply to several members may well address them as "Sam: ...".
    if len(briefing.names) == 1:
        names += [name := briefing.messages[0].member.name, short_name(name)]
    for key, other in mind.rules.world.residents.items():
        if key != resident:
            names += [mind.rules.short[key], other.name]
    return names
