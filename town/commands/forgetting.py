"""Erasing a member from a town's file, its write-ahead log and its backups."""

import asyncio
import logging
import sqlite3
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from aiosqlite import Connection

from town.commands.upheaval import one_at_a_time
from town.engine.engine import Engine
from town.engine.erasure import erase
from town.engine.founding import open_engine
from town.engine.host import backups_of
from town.engine.members import Members
from town.engine.services import Services
from town.engine.town import Town
from town.errors import TownError

log = logging.getLogger(__name__)

# Real seconds without a write, after which a half-made backup is taken for the remains of a crash.
ABANDONED, LOOK_AGAIN = 10.0, 0.2


async def forget(town: Town, member: str) -> None:
    """Safe to repeat, which finishes one that was cut short."""
    engine = town.engine
    async with one_at_a_time(town):
        real = engine.services.real_time()
        await _erase_member(engine, town.members, member, real)
        await asyncio.to_thread(_wait_for_backup, engine.database.path)
        await engine.database.scrub()
        for backup in backups_of(engine.database.path):
            await _purge(backup, engine.services, member, real)


async def _erase_member(engine: Engine, members: Members, member: str, real: float) -> bool:
    """False if there was nothing of theirs to erase."""

    async def note(connection: Connection) -> None:
        standing = replace(members[member], name="", last_seen=None, forgotten=real)
        await members.store(connection, member, standing)

    heard = await engine.database.read("SELECT 1 FROM heard WHERE member = ? LIMIT 1", (member,))
    if heard or members[member].name:
        await erase(engine, member=member, also=note)
        return True
    # An erasure restarts every thought in flight, which asking again and again must not be able to do.
    async with engine.database.transaction() as connection:
        await note(connection)
    return False


def _wait_for_backup(path: Path) -> None:
    """A backup begun before the erasure holds the member, and keeps the log from being emptied."""
    for partial in (path.parent / "backups" / path.stem).glob("*.partial"):
        with suppress(FileNotFoundError):
            while abs(time.time() - partial.stat().st_mtime) < ABANDONED:
                time.sleep(LOOK_AGAIN)
            partial.unlink()


async def _purge(backup: Path, services: Services, member: str, real: float) -> None:
    """Purged rather than deleted, or any member could leave the town with no backup."""
    try:
        engine = await open_engine(backup, services, None)
        try:
            # The backup keeps its own date, which is how a town opened from it knows what it has missed.
            taken = engine.state.pulse.real
            engine.services = replace(services, real_time=lambda: taken)
            if await _erase_member(engine, await Members.load(engine.database), member, real):
                await engine.database.scrub()
        finally:
            await engine.close()
    except (TownError, sqlite3.Error, ValueError, KeyError):
        log.warning("The backup %s could not be purged of a member, so it is deleted", backup)
        await asyncio.to_thread(_delete, backup, "", "-wal", "-shm")
    await asyncio.to_thread(_delete, backup, ".lock")


def _delete(backup: Path, *endings: str) -> None:
    for ending in endings:
        Path(f"{backup}{ending}").unlink(missing_ok=True)
