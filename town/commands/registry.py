"""How a command is declared. Discord's tree, the terminal's parser and `/help` are made from these."""

import inspect
import pkgutil
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from importlib import import_module
from typing import Any, TypeVar, get_args

from town.core.posts import Page
from town.errors import TownError
from town.live.town import Town

# Discord's limits for the completions of an option, and for the length of one.
MAX_CHOICES, MAX_CHOICE = 25, 100

F = TypeVar("F", bound=Callable[..., Any])


class Rank(IntEnum):
    MEMBER = 0
    MODERATOR = 1
    ADMIN = 2


@dataclass(frozen=True, slots=True)
class File:
    """What a member uploads, or is given."""

    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Question:
    """Nothing has changed yet. On a yes, the front end calls `proceed` once and shows its page.

    Minutes may have passed by then, so `proceed` checks that `page` still holds.
    """

    page: Page
    label: str  # What a yes does, in a few words: "Remove Tom".
    proceed: Callable[[], Awaitable[Page]]


def check_unchanged(agreed: Page | None, now: Page | None) -> None:
    """A yes counts only for what was described."""
    if agreed != now:
        raise TownError("Something has changed since you asked, so nothing was done. Run the command again.")


@dataclass(frozen=True, slots=True)
class Option:
    about: str
    names: Callable[[Town], Iterable[str]] | None = None  # Completed as they are typed.
    search: Callable[[Town, str], Awaitable[list[str]]] | None = None  # For too many to list. Discord only.
    limit: int = 0  # The most characters of a text, or bytes of a file.
    alias: str = ""  # A second name, in the terminal.
    # These three are read from the function's parameter.
    name: str = ""
    kind: type = str  # `str`, `float`, a `StrEnum`, `File` or `Member`.
    required: bool = True

    @property
    def choices(self) -> list[str]:
        return [choice.value for choice in self.kind] if issubclass(self.kind, StrEnum) else []


@dataclass(frozen=True, slots=True)
class Command:
    group: "Group"
    name: str
    about: str
    options: tuple[Option, ...]
    function: Callable[..., Any] | None = None  # None if each front end has its own.
    uses_model: bool = False  # Through a pipe, the terminal then waits for the model to load.

    @property
    def path(self) -> str:
        return f"{self.group.name} {self.name}".strip()

    def takes(self, name: str) -> bool:
        return self.function is not None and name in inspect.signature(self.function).parameters

    def given(self, values: Iterable[str]) -> dict[str, str]:
        """An offer's values, by their options."""
        return dict(zip((option.name for option in self.options), values, strict=False))

    async def run(self, context: Mapping[str, object], options: Mapping[str, object]) -> Any:
        """`context` holds `town`, `caller`, `channel` and more. The function names what it needs."""
        assert self.function, f"This front end has no function for /{self.path}"
        answer = self.function(
            **{name: each for name, each in context.items() if self.takes(name)}, **options
        )
        return await answer if inspect.isawaitable(answer) else answer


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """With no name, its commands stand alone."""

    name: str = ""
    about: str = ""
    rank: Rank = Rank.MEMBER
    always_open: bool = False  # Works without the town's role, and after a teardown.
    commands: list[Command] = field(default_factory=list)

    def command(self, name: str = "", /, *, uses_model: bool = False, **options: Option) -> Callable[[F], F]:
        """Declare a function as a command, described by the first line of its docstring.

        Each option is the parameter of that name, whose annotation is its type. A default makes it optional.
        The function returns a `Page`, or a `Question` if it asks first.
        """

        def register(function: F) -> F:
            signature, about = inspect.signature(function), (function.__doc__ or "").partition("\n")[0]
            about += " Asks first." * (signature.return_annotation is Question)
            typed = tuple(_typed(option, signature.parameters[key]) for key, option in options.items())
            self.commands.append(Command(self, name or function.__name__, about, typed, function, uses_model))
            return function

        return register

    def declare(self, name: str, about: str, /, **options: Option) -> None:
        """Declare a way to speak to a resident, which each front end carries out in its own way."""
        named = tuple(replace(option, name=key) for key, option in options.items())
        self.commands.append(Command(self, name, about, named, uses_model=True))


def _typed(option: Option, parameter: inspect.Parameter) -> Option:
    kind, *_ = get_args(parameter.annotation) or [parameter.annotation]
    return replace(option, name=parameter.name, kind=kind, required=parameter.default is parameter.empty)


def groups() -> list[Group]:
    """Every group that a module of this package declares, members' first."""
    package = import_module(__package__)
    modules = (
        import_module(each.name) for each in pkgutil.walk_packages(package.__path__, f"{__package__}.")
    )
    found = {each for module in modules for each in vars(module).values() if isinstance(each, Group)}
    return sorted(found, key=lambda group: (group.rank, group.name))


def resident_names(town: Town) -> list[str]:
    return [resident.name for resident in town.rules.world.residents.values()]


def place_names(town: Town) -> list[str]:
    return [place.name for place in town.rules.world.places.values()]
