"""A feature's own pieces of the state, read and written as `state[RUMORS]` or `life[AGENDA]`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Part(Generic[T]):
    """It starts as `kind()`, so a town that was stored before it existed needs no migration."""

    name: str  # In the stored format.
    kind: type[T]
    is_sound: Callable[[T], bool] = lambda _: True  # What an export must satisfy, beyond the type.
    local: bool = False  # It names the server's channels, so it is neither exported nor restored.
    frozen: bool = False  # It is only ever replaced whole, so a step that keeps it need not serialise it.
    by_key: bool = False  # A dict of frozen values, each stored by itself. It may be large.


@dataclass(slots=True)
class Holder:
    parts: dict[str, Any] = field(default_factory=dict, kw_only=True)

    def __getitem__(self, part: Part[T]) -> T:
        value: T | None = self.parts.get(part.name)
        if value is None:
            value = self.parts[part.name] = part.kind()
        return value

    def __setitem__(self, part: Part[T], value: T) -> None:
        self.parts[part.name] = value
