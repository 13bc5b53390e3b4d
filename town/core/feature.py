"""What a feature gives the engine: its state, its thoughts and its hooks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from town.core.parts import Part
from town.core.thought import Thought
from town.core.trace import Trace
from town.core.turn import Turn
from town.world.schema import World


def _nothing(*_: object) -> None:
    """The hook of a feature that has no use for it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature:
    state: tuple[Part[Any], ...] = ()
    life: tuple[Part[Any], ...] = ()  # Each resident has their own.
    thoughts: Mapping[str, type[Thought[Any]]] = field(default_factory=dict)  # By their stored names.

    # As time moves on, in this order.
    before_step: Callable[[Turn], None] = _nothing
    new_day: Callable[[Turn], None] = _nothing
    each_resident: Callable[[Turn, str], None] = _nothing
    after_step: Callable[[Turn], None] = _nothing
    # After any input, whether or not time has moved.
    conclude: Callable[[Turn], None] = _nothing

    found: Callable[[Turn], None] = _nothing
    # Let go of what the world no longer has. It is given the world as it was.
    reconcile: Callable[[Turn, World], None] = _nothing
    # Take out all that the trace takes.
    erase: Callable[[Turn, Trace], None] = _nothing
    # A member has opted out or been blocked, and loses what they have waiting.
    stop_hearing: Callable[[Turn, str], None] = _nothing
    # An export wakes with no thought owed, and perhaps long after it was made.
    wake: Callable[[Turn], None] = _nothing
    # A restore gives memories and rumors new ids.
    renumber: Callable[[Turn, Mapping[int, int]], None] = _nothing
