"""Carrying orders out, in a town's file and in its backups."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from aiosqlite import Connection

from town.core.messages import Message
from town.core.origins import message_of, wording_of
from town.core.state import Rating
from town.core.trace import Trace
from town.core.turn import Turn
from town.engine.backups import backups_of, delete_file, wait_for_backup
from town.engine.charter import open_engine
from town.engine.engine import Engine
from town.engine.records.bindings import bind, binding, bindings
from town.engine.services import Services
from town.engine.step import stop_hearing
from town.errors import TownError
from town.privacy.erasure import erase, trace_message, trace_post
from town.privacy.orders import (
    EraseMessages,
    ErasePost,
    ForgetMember,
    Order,
    OrderBook,
    SetContent,
    SetHearing,
)
from town.privacy.traces import fingerprint

log = logging.getLogger(__name__)

# Names among the bindings. The last order carried out; set while the file, and while the backups, may still
# hold erased bytes; and a mark for each thing erased, so that no export or history brings it back.
_DONE, _UNSCRUBBED, _UNPURGED = "orders done", "unscrubbed", "unpurged"
_MESSAGE, _POST = "erased message ", "erased post "
_EVERY_WORDING = "~*"


class Safeguards:
    def __init__(self, engine: Engine, book: OrderBook | None = None) -> None:
        self._engine = engine
        self._book = book or OrderBook(engine.database.path)
        self._giving = asyncio.Lock()
        self._sweeping = asyncio.Lock()
        self.unfinished = True

    async def open(self) -> None:
        """Before the town hears anyone. A file that came without its orders gets them written out."""
        standing = [] if self._book.path.exists() else await self._standing_orders()
        await self.give(*standing)

    async def give(self, *orders: Order) -> list[str]:
        """Store them, and carry out all that wait. Returns the refs of the sent posts that these erased."""
        # A caller that is cancelled must not leave an order half done until the next tick.
        return await asyncio.shield(self._give(orders))

    async def forget(self, member: str, real: float) -> None:
        whispers = tuple(await self._engine.reports.whispers(member))
        await self.give(ForgetMember(member, real, whispers))
        await self.finish()

    async def finish(self) -> None:
        """Leave no erased byte in the file or, after a member is forgotten, in its backups."""
        database = self._engine.database
        async with self._sweeping:
            await self.give()
            self.unfinished = True
            if mark := await binding(database, _UNSCRUBBED):
                await asyncio.to_thread(wait_for_backup, database.path)
                await database.scrub()
                await self._unmark(_UNSCRUBBED, mark)
            if mark := await binding(database, _UNPURGED):
                for backup in backups_of(database.path):
                    await self._purge(backup)
                await self._unmark(_UNPURGED, mark)
            self.unfinished = False

    async def bars(self, message: Message) -> bool:
        marks = (wording_of(message.origin), message.id + _EVERY_WORDING)
        return any([await binding(self._engine.database, _MESSAGE + mark) is not None for mark in marks])

    async def erased(self) -> tuple[set[str], set[str]]:
        """The wordings of messages, and the fingerprints of posts."""
        database = self._engine.database
        return set(await bindings(database, _MESSAGE)), set(await bindings(database, _POST))

    async def _give(self, orders: tuple[Order, ...]) -> list[str]:
        async with self._giving:
            done, refs = int(await binding(self._engine.database, _DONE) or 0), []
            try:
                if orders:
                    await self._book.add(orders, done)
                for number, order in await self._book.after(done):
                    refs = await self._carry_out(b"%d" % number, order)
            except BaseException:
                self.unfinished = True
                raise
            return refs

    async def _carry_out(self, number: bytes, order: Order) -> list[str]:
        """Each is safe to repeat, so an order of several steps is noted only after its last."""
        refs: list[str] = []
        match order:
            case ForgetMember():
                await self._forget(order, number)
            case EraseMessages():
                for tag in order.tags:
                    refs += await self._erase_message(order, tag, number)
            case ErasePost():
                refs = await self._erase_post(order, number)
            case SetHearing():
                await self._set_hearing(order)
            case SetContent():
                await self._engine.step(partial(_set_content, order))
        async with self._engine.database.transaction() as connection:
            await bind(connection, _DONE, number)
        return refs

    async def _forget(self, order: ForgetMember, number: bytes) -> None:
        engine, member = self._engine, order.member
        known = await engine.members.knows(member)

        async def note(connection: Connection, _refs: object = None) -> None:
            await engine.members.forget(connection, member, order.real)
            await _mark(connection, _MESSAGE, map(wording_of, order.whispers))
            for unfinished in (_UNPURGED, *[_UNSCRUBBED] * known):
                await bind(connection, unfinished, number)

        # An erasure restarts every thought in flight, which asking again and again must not be able to do.
        await (erase(engine, Trace(member), note) if known else engine.step(lambda _: None, also=note))

    async def _erase_message(self, order: EraseMessages, tag: str, number: bytes) -> list[str]:
        engine, message = self._engine, message_of(tag)
        marks = [wording_of(tag), *[message + _EVERY_WORDING] * (not order.edited)]
        # A backup may remember an earlier wording.
        heard = await engine.members.tag_of(message)
        if heard is None or (order.edited and heard != tag):
            async with engine.database.transaction() as connection:
                await _mark(connection, _MESSAGE, marks)
            return []
        trace = await trace_message(engine, heard)

        async def note(connection: Connection, refs: list[str]) -> None:
            await engine.members.unhear(connection, message)
            await _mark(connection, _MESSAGE, [*marks, wording_of(heard)])
            if order.moderator:
                await self._log(number, order.moderator, heard, "", connection, refs)

        return await erase(engine, trace, note)

    async def _erase_post(self, order: ErasePost, number: bytes) -> list[str]:
        engine = self._engine
        async with engine.database.transaction() as connection:
            await _mark(connection, _POST, [order.fingerprint])
        for post in await engine.outbox.between(order.post, order.post + 1):
            if fingerprint((trace := await trace_post(engine, post)).source) == order.fingerprint:
                return await erase(
                    engine, trace, partial(self._log, number, order.moderator, "", trace.source.actor)
                )
        return []

    async def _log(
        self, number: bytes, moderator: str, tag: str, resident: str, connection: Connection, refs: list[str]
    ) -> None:
        engine = self._engine
        await engine.reports.add_retraction(
            connection, engine.state.pulse.real, tag, resident, moderator, refs
        )
        await bind(connection, _UNSCRUBBED, number)

    async def _set_hearing(self, order: SetHearing) -> None:
        members, member = self._engine.members, order.member

        def stop_listening(turn: Turn) -> None:
            if order.opted_out or order.blocked:
                stop_hearing(turn, member)

        async def store(connection: Connection) -> None:
            old = members[member]
            new = replace(
                old,
                opted_out=old.opted_out if order.opted_out is None else order.opted_out,
                blocked=old.blocked if order.blocked is None else order.blocked,
            )
            await members.store(
                connection, member, new if old.is_heard else replace(new, unheard_until=order.real)
            )

        await self._engine.step(stop_listening, also=store)

    async def _standing_orders(self) -> list[Order]:
        engine, options = self._engine, self._engine.state.options
        orders: list[Order] = [
            SetHearing(member, engine.state.pulse.real, record.opted_out, record.blocked)
            for member, record in engine.members.records.items()
            if not record.is_heard
        ]
        if (options.rating, options.blocklist) != (Rating.PG13, []):
            orders.append(SetContent(options.rating, tuple(options.blocklist)))
        heard = {message_of(tag) for tag in await engine.members.tags()}
        wordings = sorted(each for each in (await self.erased())[0] if "~" not in each and each not in heard)
        return [*orders, EraseMessages(tuple(f"/{each}" for each in wordings))] if wordings else orders

    async def _purge(self, backup: Path) -> None:
        """Purged rather than deleted, or any member could leave the town with no backup."""
        try:
            async with at_rest(backup, self._engine.services) as engine:
                await Safeguards(engine, self._book).finish()
        except (TownError, sqlite3.Error, ValueError, KeyError):
            log.warning("The backup %s could not be purged of a member, so it is deleted", backup)
            await asyncio.to_thread(delete_file, backup)
        with suppress(FileNotFoundError):
            await asyncio.to_thread(Path(f"{backup}.lock").unlink)

    async def _unmark(self, name: str, mark: bytes) -> None:
        """Unless a later order has set it again meanwhile."""
        await self._engine.database.write("DELETE FROM bindings WHERE name = ? AND value = ?", [(name, mark)])


@asynccontextmanager
async def at_rest(path: Path, services: Services) -> AsyncIterator[Engine]:
    """A town that does not run. It keeps its own date, which is how it knows later what it has missed."""
    engine = await open_engine(path, services, None)
    try:
        stopped = engine.state.pulse.real
        engine.services = replace(services, real_time=lambda: stopped)
        yield engine
    finally:
        await engine.close()


def _set_content(order: SetContent, turn: Turn) -> None:
    turn.state.options.rating, turn.state.options.blocklist = order.rating, list(order.blocklist)


async def _mark(connection: Connection, kind: str, names: Iterable[str]) -> None:
    for name in names:
        await bind(connection, kind + name, b"")
