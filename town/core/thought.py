"""The seam between the step, which never waits, and the workers that ask the model."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar, runtime_checkable

from pydantic import BaseModel

from town.core.origins import Origins
from town.core.prompts import parrots, render
from town.core.state import State
from town.core.trace import Trace
from town.core.turn import Turn
from town.llm.model import Request
from town.llm.profile import Profile
from town.llm.queue import Account, ModelQueue, Priority
from town.memory.record import Memory
from town.memory.stream import Stream
from town.world.rules import Rules
from town.world.schema import World

A = TypeVar("A")
T = TypeVar("T", bound=BaseModel)

# Real seconds that a thought waits for the model before the planner stands in.
PATIENCE = {
    Priority.REPLY: 300.0,
    Priority.WHISPER: 300.0,
    Priority.WATCHED: 60.0,
    Priority.AGENDA: 1800.0,
    Priority.REST: 60.0,
}
# Each reason for a lapse, as a waiting member is told it.
WHY_NOT = {
    "no model": "there is no language model",
    "loading": "the model is still loading",
    "down": "the model can't be reached",
    "budget": "today's budget is spent",
    "disk": "the bot can't write to its disk",
    "busy": "the model is too busy",
    "late": "the model is too busy",
    "unusable": "the model gave no usable answer",
    "gone": "things changed in the meantime",
}
# Members' words enter a public prompt only as this many picked items.
MAX_PICKS_FROM_MEMBERS = 2


@dataclass(frozen=True, slots=True)
class Mind:
    """What a worker may read. It changes nothing: its answer goes back through the step."""

    rules: Rules
    state: State
    stream: Stream
    queue: ModelQueue
    account: Account
    profile: Profile
    unhurried: bool = False  # The clock waits for the model, so no thought runs out of patience.
    on_draft: Callable[[str, str], None] | None = None  # Given a resident's id and their reply so far.

    def parrots(self, prompt: str, text: str) -> bool:
        return parrots(prompt, text, self.rules.short.values())

    def names_self(self, resident: str, text: str) -> bool:
        """A small model reads about a resident by name, and forgets that it is speaking as them."""
        return resident in self.rules.people_in(text)

    async def ask(
        self,
        prompt: str,
        answer: type[T],
        priority: Priority,
        *,
        max_tokens: int,
        temperature: float = 0.7,
        member: str = "",
        accept: Callable[[T], bool] | None = None,
        on_text: Callable[[str], None] | None = None,
        **context: Any,
    ) -> T:
        context["profile"] = self.profile
        system, text, opening = render(prompt, world=self.rules.world, options=self.state.options, **context)
        return await self.queue.ask(
            Request(
                system,
                text,
                answer,
                max_tokens,
                temperature,
                on_text=on_text,
                opening=opening,
                context=context,
            ),
            priority,
            self.account,
            patience=None if self.unhurried else PATIENCE[priority],
            member=member,
            accept=accept,
        )


@runtime_checkable
class Sourced(Protocol):
    """An answer that drew on more than its thought did. It is thought again if any of that is erased."""

    @property
    def origins(self) -> Origins: ...


class Thought(ABC, Generic[A]):
    """A frozen dataclass, stored while it is owed."""

    __slots__ = ()

    @abstractmethod
    async def think(self, mind: Mind) -> A:
        """On a worker. Raises `NoAnswer` if the model gives nothing usable."""

    @abstractmethod
    def apply(self, turn: Turn, answer: A) -> None:
        """In the step, where the town may have moved on since."""

    def lapse(self, turn: Turn, reason: str) -> None:
        """In the step, when no answer will come."""

    @property
    def origins(self) -> Origins:
        return ()

    def after_erasure(self, turn: Turn, trace: Trace) -> Self | None:
        """The thought without what the trace takes, or None to drop it."""
        return None if trace.taints(self.origins) else self

    def outlives(self, turn: Turn, world: World) -> bool:
        """Whether it can be thought again in a new world. If not, it settles what it must in the old."""
        self.lapse(turn, "gone")
        return False

    def status(self, rules: Rules) -> str:
        """Such as "Tom is answering". The terminal shows it, and holds its clock meanwhile."""
        return ""

    @property
    def awaited(self) -> bool:
        """Whether a member expects its answer at once."""
        return False

    @property
    def whisperer(self) -> str:
        return ""

    @property
    def typing(self) -> tuple[str, str] | None:
        """The resident who is shown as typing, and the channel."""
        return None

    @property
    def stage(self) -> str:
        """The place in whose channel room is kept for what it will post."""
        return ""

    def acknowledge(self, turn: Turn) -> None:
        """In the step, when the answer to a thought that is `typing` is slow to come."""


def pick(memories: list[Memory], limit: int) -> list[Memory]:
    """Choose memories for a prompt whose answer will be public.

    A member's own words, news and whispers may be picked, but not what merely came of them. Otherwise
    their tags would spread to everything, and erasing one message would take the town's past with it.
    """
    direct = [
        m for m in memories if m.origins and (m.rumor or m.kind == "whisper" or (m.member and m.source))
    ]
    return [m for m in memories if not m.origins or m in direct[:MAX_PICKS_FROM_MEMBERS]][:limit]
