"""Asking the model for one part of a world: once, and once more with what was wrong."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, Literal, TypeVar, get_origin

from pydantic import BaseModel

from town.core.prompts import render
from town.core.state import Options
from town.core.thought import WHY_NOT
from town.creation.journal import Entry, Journal
from town.creation.order import Order
from town.engine.services import Services
from town.errors import TownError
from town.llm.model import NoAnswer, Request, T, Usage
from town.llm.queue import TRIES, Account, Priority
from town.press.blocklist import censor
from town.text.words import own_words
from town.world.cards.text import one_line

R = TypeVar("R")

# Calls at once. A running town's members must still get their turn.
AT_ONCE = 4
# One call in this many may be repaired, which bounds the bill.
CALLS_A_REPAIR = 3
# What a model leaves of a character when it is cut short.
_BROKEN = re.compile("[\ufffd-\uffff]")


class Stopped(TownError):
    """The model can't be asked for now. What it has written is in the journal."""


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    lacking: tuple[str, ...]  # What the model did not give, so that a default stands in.


class Writer:
    def __init__(
        self,
        order: Order,
        services: Services,
        account: Account,
        journal: Journal,
        on_call: Callable[[], None],
    ) -> None:
        self.order, self.profile = order, services.profile
        self.options = Options(order.language or "English", rating=order.rating)
        self.parts: list[Part] = []
        self.used = Usage()  # Earlier runs' answers included.
        self._queue, self._account, self._journal, self._on_call = services.queue, account, journal, on_call
        self._turns = asyncio.Semaphore(1 if services.queue.embedded else AT_ONCE)
        self._repairs_left = order.calls // CALLS_A_REPAIR

    @property
    def lean(self) -> bool:
        return self.profile.name == "lean"

    def note(self, name: str, /, **given: object) -> None:
        """Count a part. Each of `given` that is empty has fallen back to a default."""
        lacking = tuple(what.replace("_", " ") for what, value in given.items() if not value)
        self.parts.append(Part(name, lacking))

    async def ask(
        self,
        prompt: str,
        answer: type[T],
        max_tokens: int,
        fault: Callable[[T], str] = lambda answer: "",
        temperature: float = 0.8,
        **context: Any,
    ) -> T | None:
        """The last answer, even one that still has a fault. None if the model gave none that can be read."""
        best, refusal = None, ""
        for repair in (False, True):
            context |= {"options": self.options, "profile": self.profile, "refusal": refusal}
            system, text, opening = render(prompt, **context)
            request = Request(system, text, answer, max_tokens, temperature, opening=opening, context=context)
            key = sha256(f"{answer.__name__}\n{system}\n{text}".encode()).hexdigest()
            if repair and self._repairs_left <= 0 and key not in self._journal.entries:
                break
            self._repairs_left -= repair
            entry = self._journal.entries.get(key) or await self._call(key, request)
            self.used += entry.used
            if entry.answer is None:
                break
            texts: list[str] = []
            best = self._tidied(answer.model_validate_json(entry.answer), texts)
            if not (refusal := self._blocked(" / ".join(texts)) or fault(best)):
                break
        self._on_call()
        return best

    async def _call(self, key: str, request: Request[T]) -> Entry:
        # An account of its own under the same name: it has the same budget, and counts this call alone.
        account, answer = replace(self._account, used=Usage()), None
        async with self._turns:
            try:
                request = replace(request, attempt=self.order.take * TRIES)
                answer = (await self._queue.ask(request, Priority.WHISPER, account)).model_dump_json()
            except NoAnswer as error:
                if error.reason != "unusable":
                    advice = self._queue.last_fault if error.reason == "down" else ""
                    raise Stopped(
                        f"The world is not finished: {WHY_NOT[error.reason]}. {advice}".strip()
                    ) from None
            await self._journal.add(entry := Entry(key=key, answer=answer, used=account.used))
        return entry

    def _blocked(self, text: str) -> str:
        if censor(text, list(self.order.blocklist)) == text:
            return ""
        words = [word for word in self.order.blocklist if censor(text, [word]) != text]
        return f"Do without these words: {', '.join(words[:5])}."

    def _tidied(self, value: Any, texts: list[str]) -> Any:
        """Each text on one line, and emptied if it is blocked or is the model speaking as itself.

        `texts` gains each as it was before the blocklist was applied.
        """
        if isinstance(value, BaseModel):
            fields = type(value).model_fields
            free = (name for name, field in fields.items() if get_origin(field.annotation) is not Literal)
            return value.model_copy(update={name: self._tidied(getattr(value, name), texts) for name in free})
        if isinstance(value, list | tuple):
            return type(value)(self._tidied(each, texts) for each in value)
        if not isinstance(value, str):
            return value
        text = own_words(one_line(_BROKEN.sub("", value)), ())
        texts.append(text)
        return "" if self._blocked(text) else text


async def all_of(calls: Iterable[Awaitable[R]]) -> list[R]:
    """Side by side. If one fails the others finish first, so that what they have paid for is kept."""
    results = await asyncio.gather(*calls, return_exceptions=True)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    return [result for result in results if not isinstance(result, BaseException)]
