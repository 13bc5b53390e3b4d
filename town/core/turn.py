"""What one step may read, change and leave behind."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from town.core.events import Event, EventDetails, EventKind
from town.core.messages import Report
from town.core.posts import Post, PostDetails, PostKind
from town.core.state import Entry, State
from town.llm.profile import PROFILES, Profile
from town.memory.record import Kind, Memory, MemoryDetails
from town.memory.revisions import Revision
from town.world.rules import Rules

if TYPE_CHECKING:
    from town.core.thought import Thought

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Owed:
    """A thought that has been asked for and not yet answered."""

    thought: "Thought[Any]"
    not_before: int = 0
    deadline: int | None = None


def _fixed_world(turn: "Turn", rules: Rules) -> bool:
    raise RuntimeError("This turn was given no way to enter another world.")


@dataclass
class Turn:
    rules: Rules
    state: State
    owed: dict[int, Owed]
    minded: bool = False  # Whether background thoughts are worth asking for.
    unseen: bool = False  # Nobody is looking: the town is catching up or dozing.
    attended: bool = False  # Someone is reading every line, as in the terminal.
    profile: Profile = PROFILES["lean"]
    minutes: int = 0  # How far it has moved time on.
    events: list[Event] = field(default_factory=list)
    memories: list[Memory] = field(default_factory=list)
    posts: list[Post] = field(default_factory=list)
    scheduled: list[tuple[str, Entry]] = field(default_factory=list)  # New on residents' agendas.
    unheard: list[str] = field(default_factory=list)  # Members' messages that residents are to forget.
    reports: list[Report] = field(default_factory=list)
    # It calls every feature, so the engine supplies it. Features change the world through `society.changes`.
    enter: Callable[["Turn", Rules], bool] = _fixed_world
    revisions: list[Revision] = field(default_factory=list)  # Of memories from before this turn.
    forgotten: set[str] = field(default_factory=set)  # Ids whose earlier memories and portraits go.
    portraits: dict[str, bytes] = field(default_factory=dict)  # To be stored. An empty one is deleted.

    @property
    def now(self) -> int:
        return self.state.pulse.now

    @cached_property
    def random(self) -> Random:
        # A string seed is hashed the same way in every process.
        return Random(f"{self.state.seed}:{self.state.pulse.step}")

    def new_id(self) -> int:
        self.state.pulse.last_id += 1
        return self.state.pulse.last_id

    def count(self, what: str, amount: int = 1) -> None:
        tally = self.state.pulse.tally
        tally[what] = tally.get(what, 0) + amount

    def ask(self, thought: "Thought[Any]", *, not_before: int = 0, deadline: int | None = None) -> int:
        key = self.new_id()
        self.owed[key] = Owed(thought, not_before, deadline)
        return key

    def thinking(self, kind: type[T]) -> list[T]:
        """The owed thoughts of a feature's own kind."""
        return [owed.thought for owed in self.owed.values() if isinstance(owed.thought, kind)]

    def record(
        self, kind: EventKind, actor: str, text: str, *, place: str = "", **details: Unpack[EventDetails]
    ) -> None:
        place = place or (self.state.residents[actor].place if actor else "")
        self.events.append(Event(self.now, kind, place, actor, text, **details))

    def remember(
        self, resident: str, text: str, kind: Kind, importance: int, **details: Unpack[MemoryDetails]
    ) -> int:
        key = self.new_id()
        self.memories.append(Memory(key, resident, text, kind, self.now, importance, **details))
        return key

    def post(self, channel: str, kind: PostKind, text: str = "", **details: Unpack[PostDetails]) -> int:
        key = self.new_id()
        self.posts.append(Post(key, channel, kind, text, time=self.now, **details))
        return key
