"""Who asks for a thought, how much it matters, and why none may come."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from town.llm.model import Usage

Reason = Literal["no model", "loading", "down", "budget", "disk", "busy", "unusable"]


class Priority(IntEnum):
    """Lower goes first."""

    REPLY = 0
    WHISPER = 1
    WATCHED = 2
    """Scenes where members are."""
    AGENDA = 3
    """Agendas and plans."""
    REST = 4

    @property
    def urgent(self) -> bool:
        """A member is waiting. All else is background work."""
        return self <= Priority.WHISPER


class NoAnswer(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason: Reason = reason


@dataclass
class Account:
    """One town's use of the model."""

    name: str
    cap: float | None = None
    """The town's own dollars a real day, within the process's."""
    used: Usage = field(default_factory=Usage)
    """A running total, retries included."""
