"""`town doctor`: what would stop the bot, and how to mend it. It downloads no model and spends nothing."""

import asyncio
import shutil
import sqlite3
from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryFile

from bot.cli.process import services_for
from bot.cli.running import NO_TOKEN
from bot.cli.settings import Settings
from town.engine.host import backups_of
from town.errors import TownError
from town.llm.model import ModelError
from town.store.database import migrations

# A year-old town and its week of backups.
ENOUGH_DISK = 2_000_000_000

Finding = tuple[bool, str]


class _WouldDownload(Exception):
    """Stops a download before its first byte."""


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    for check in (_discord, _model, _storage):
        try:
            for finding in await check(settings):
                yield finding
        except TownError as error:
            yield False, str(error)


async def _discord(settings: Settings) -> list[Finding]:
    if not (token := settings.token.get_secret_value().strip()):
        raise TownError(NO_TOKEN)
    from bot.discord.diagnosis import diagnose

    return await diagnose(token)


async def _model(settings: Settings) -> list[Finding]:
    async with services_for(settings, None) as services:
        if settings.embedded:
            return [await asyncio.to_thread(_weights, settings.model.partition(":")[2].strip())]
        await services.attention.prepare(lambda *_: None)
        health = services.attention.health
    advice = health.advice or f"At most ${settings.daily_budget:.2f} is spent a day."
    return [(health.state != "down", f"Model {health.model}: {health.state}. {advice}")]


def _weights(name: str) -> Finding:
    from town.llm.weights import fetch

    def refuse(_label: str, _done: int, total: int) -> None:
        raise _WouldDownload(f"{name} fits in memory. The first start downloads {total / 1e9:.1f} GB.")

    try:
        fetch(name, refuse)
    except _WouldDownload as pending:
        return True, str(pending)
    except ModelError as error:
        return False, error.advice
    return True, f"{name} is on disk, and fits in memory."


async def _storage(settings: Settings) -> list[Finding]:
    home = settings.home
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=home).close()
    except OSError as error:
        raise TownError(f"{home} can't be written to: {error.strerror}. Set TOWN_HOME to a folder.") from None
    free = shutil.disk_usage(home).free
    cure = "" if free >= ENOUGH_DISK else " Free some space, or set TOWN_HOME to a larger disk."
    files = sorted([*settings.towns.glob("*.db"), *settings.played.glob("*.db")])
    return [(not cure, f"{home} can be written to, with {free / 1e9:.1f} GB free.{cure}"), *map(_town, files)]


def _town(path: Path) -> Finding:
    """Read only, and without the lock, so that it can be asked of a running town."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            [(version,)] = connection.execute("PRAGMA user_version")
            [(verdict,)] = connection.execute("PRAGMA quick_check(1)")
    except sqlite3.Error as error:
        version, verdict = 0, str(error)
    if version > len(migrations()):
        return False, f"{path} was written by a newer Tattlewick. Upgrade to open it."
    if verdict == "ok":
        return True, f"{path} is intact."
    backups = backups_of(path)
    cure = f"copy {backups[-1]} over it" if backups else "move it away to start that town again"
    return False, f"{path} is damaged ({verdict}). Stop the town and {cure}."
