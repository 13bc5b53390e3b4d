"""Runs steps one at a time, each in one transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from aiosqlite import Connection

from town.core.origins import Origins
from town.core.thought import Mind
from town.core.turn import Turn
from town.engine.records.chronicle import Chronicle
from town.engine.records.members import Members
from town.engine.records.outbox import Outbox
from town.engine.records.portraits import keep_card_portraits
from town.engine.records.reports import Reports
from town.engine.services import Services
from town.engine.step import conclude, enter_world
from town.engine.stored import Store, Stored
from town.llm.model import Usage
from town.llm.queue import Account
from town.memory.stream import Stream
from town.store.database import Database
from town.world.rules import Rules

T = TypeVar("T")


class Engine:
    def __init__(
        self,
        database: Database,
        services: Services,
        store: Store,
        stored: Stored,
        *,
        attended: bool = False,
    ) -> None:
        self.rules, self.state, self.owed = Rules(stored.world), stored.state, stored.owed
        self.database = database
        self.services = services
        self.attended = attended
        self.stream = Stream(database, services.encoders.for_language(self.state.options.language))
        self.chronicle = Chronicle(database)
        self.outbox = Outbox(database)
        self.members = Members(database)
        self.reports = Reports(database)
        self.account = Account(database.path.stem, self.state.options.budget)
        self.listeners: list[Callable[[Turn], None]] = []  # Each is given every committed turn.
        # Rises when the past is rewritten. A thought begun before that is thought again.
        self.epoch = 0
        # The latest epochs that began with only one message being erased, and what may have come of each.
        self.erased: dict[int, Callable[[Origins], bool]] = {}
        self._store = store
        self._counted = Usage()
        self._stepping = asyncio.Lock()

    def mind(self, *, unhurried: bool = False, on_draft: Callable[[str, str], None] | None = None) -> Mind:
        return Mind(
            self.rules,
            self.state,
            self.stream,
            self.services.queue,
            self.account,
            self.services.profile,
            unhurried,
            on_draft,
        )

    async def step(
        self,
        change: Callable[[Turn], T],
        *,
        also: Callable[[Connection], Awaitable[object]] | None = None,
        unseen: bool = False,
    ) -> T:
        """Apply one input and commit all that came of it, with whatever `also` writes. All or nothing."""
        # A caller that is cancelled must not leave the state half changed.
        return await asyncio.shield(self._step(change, also, unseen))

    async def tidy(self) -> None:
        """Once a town day, let go of what is no longer needed."""
        await self.stream.consolidate(self.state.now)
        await self.chronicle.prune(self.state.now)
        await self.outbox.prune(self.state.pulse.real)
        await self.reports.prune(self.state.pulse.real)

    async def close(self) -> None:
        async with self._stepping:
            await self.database.close()

    async def _step(
        self,
        change: Callable[[Turn], T],
        also: Callable[[Connection], Awaitable[object]] | None,
        unseen: bool,
    ) -> T:
        async with self._stepping:
            # A model that is down is still asked, since that is how its return is noticed.
            has_model = self.services.queue.health.state not in ("no model", "loading")
            unseen = unseen or self.state.pulse.dozing
            turn = Turn(
                self.rules,
                self.state,
                self.owed,
                has_model and not unseen,
                unseen,
                self.attended,
                self.services.profile,
                enter=enter_world,
            )
            used = self.account.used
            try:
                turn.state.pulse.step += 1
                turn.state.pulse.real = self.services.real_time()
                result = change(turn)
                conclude(turn)
                for figure in ("calls", "input_tokens", "output_tokens"):
                    turn.count(figure, getattr(used, figure) - getattr(self._counted, figure))
                # The state has changed in place, and whoever reads it during the commit needs rules to match.
                if turn.state is self.state:
                    self.rules = turn.rules
                await self._commit(turn, also)
            except Exception:
                if stored := await self._store.load(self.database):
                    self.rules, self.state, self.owed = Rules(stored.world), stored.state, stored.owed
                await self.members.load()
                raise
            self.rules, self.state, self._counted = turn.rules, turn.state, used
            self.account.cap = self.state.options.budget
            if turn.posts:
                self.outbox.filled.set()
            for listener in self.listeners:
                listener(turn)
            return result

    async def _commit(self, turn: Turn, also: Callable[[Connection], Awaitable[object]] | None) -> None:
        async with self.database.transaction() as connection:
            if also:
                await also(connection)
            await self._store.save(connection, turn.rules.world, turn.state, turn.owed)
            for message in turn.unheard:
                await self.stream.forget(connection, message=message)
            for resident in turn.forgotten:
                await self.stream.forget(connection, resident=resident)
            if turn.forgotten or turn.portraits:
                await keep_card_portraits(connection, dict.fromkeys(turn.forgotten) | turn.portraits)
            await self.stream.revise(connection, turn.revisions)
            await self.reports.add(connection, turn.reports, turn.state.pulse.real)
            await self.stream.add(connection, turn.memories)
            await self.chronicle.add(connection, turn.events)
            await self.outbox.add(connection, turn.posts, turn.state.pulse.real)
