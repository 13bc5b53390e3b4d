"""The terminal's commands: the registry's, and those for walking about."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from bot.terminal.grammar import usage
from bot.terminal.visitor import Visitor, local
from town.commands.admins import world_update
from town.commands.registry import Command, Group, Option, Rank, groups
from town.core.posts import Page
from town.errors import TownError
from town.live.town import Town
from town.store.database import OWNER_ONLY

QUIT = "/quit"
_WHERE = Option("Where to save it", name="file", required=False)


@local.command("help")
def _help() -> Page:
    """This list."""
    how = (
        "Plain text is said aloud where you are, and whoever you name answers, wherever they are.\n"
        'Put a new name of several words in "quotes". Tab completes commands and names.'
    )
    lines = [(usage(command), command.about) for command in COMMANDS]
    return Page("Commands", how, (*lines, (QUIT, "Leave. Time stops until you are back.")))


_ADMIN = Group("town-admin", rank=Rank.ADMIN)


@_ADMIN.command("setup", options=Option("As in Discord"))
def _setup(options: str = "") -> Page:
    """How to start another world."""
    return Page(
        "In the terminal, a town is founded by the command line",
        "Leave with /quit. To have a world written from a description, run:\n"
        'town create "DESCRIPTION" --out my-town.yaml\n'
        "Then, or for any other world file:\n"
        "town play --world my-town.yaml",
    )


async def _export(town: Town, file: str = "") -> str:
    _, packed = await world_update.export(town)
    return f"The export is saved in {_save(file or packed.name, packed.data)}."


async def _download_world(town: Town, file: str = "") -> str:
    _, written = await world_update.download_world(town)
    return f"The world, with its secrets, is saved in {_save(file or written.name, written.data)}."


def _save(file: str, data: bytes) -> Path:
    path = Path(file).expanduser()
    try:
        path.touch(OWNER_ONLY, exist_ok=False)
        path.write_bytes(data)
    except OSError as error:
        raise TownError(f"{file} can't be written: {error.strerror}. Give another name.") from None
    return path.resolve()


# These stand in for the registry's functions, and may take more options.
_OVERRIDES: dict[str, tuple[Callable[..., Any], list[Option]]] = {
    "whisper": (Visitor.whisper, []),
    "talk": (Visitor.talk, [Option("What to say first", name="words", required=False)]),
    "town-admin export": (_export, [_WHERE]),
    "town-admin world": (_download_world, [_WHERE]),
}


def _adapted(command: Command) -> Command:
    function, more = _OVERRIDES.get(command.path, (command.function, []))
    return replace(command, function=function, options=(*command.options, *more))


# With one member, there is nobody to moderate.
COMMANDS = [
    _adapted(c)
    for group in (local, *groups(), _ADMIN)
    if group.rank != Rank.MODERATOR
    for c in group.commands
]
