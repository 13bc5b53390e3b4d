"""A hard cap on dollars a real day: the worst case is stored before a call, and settled after it."""

import logging
import sqlite3
import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from town.llm.model import NoAnswer, Usage
from town.llm.priority import Priority
from town.store.database import Database

log = logging.getLogger(__name__)

DAY = 86_400
# How much of the day's money background work may use; the rest is kept for members. Lower priorities
# stop sooner, so that idle thoughts can't use up what agendas and watched scenes need.
BACKGROUND_SHARE = {Priority.WATCHED: 0.75, Priority.AGENDA: 0.7, Priority.REST: 0.6}
# The part of a background share that is there from midnight on, since agendas all come at once.
HEAD_START = 0.15
# Less than what is kept for members, so that no one member can use all of that.
MEMBER_SHARE = 0.2
# Past days matter only if the clock is set back.
DAYS_KEPT = 7
# After a call that cost more than its worst case, the next may be this many times dearer again.
OVERRUN_MARGIN = 2

SCRIPT = """
CREATE TABLE spending (
    day INTEGER NOT NULL,  -- since 1970, in UTC
    account TEXT NOT NULL,
    dollars REAL NOT NULL,
    background REAL NOT NULL,  -- the part of it that no member was waiting for
    PRIMARY KEY (day, account)
)
"""
OVERRUNS_SCRIPT = """
CREATE TABLE overruns (
    model TEXT PRIMARY KEY,
    day INTEGER NOT NULL,
    dollars REAL NOT NULL  -- the dearest call that cost more than the model's prices foretold
)
"""


@dataclass
class Account:
    """One town's use of the model."""

    name: str
    cap: float | None = None
    """The town's own dollars a real day, within the process's."""
    used: Usage = field(default_factory=Usage)
    """A running total, retries included."""


@dataclass
class _Tally:
    dollars: float = 0.0
    background: float = 0.0


@dataclass
class _Day:
    accounts: defaultdict[str, _Tally] = field(default_factory=lambda: defaultdict(_Tally))
    # Never stored, so the file says nothing about any member.
    members: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    in_flight: float = 0.0
    exhausted: bool = False

    def total(self) -> _Tally:
        tallies = self.accounts.values()
        return _Tally(sum(t.dollars for t in tallies), sum(t.background for t in tallies))


@dataclass(frozen=True)
class Reservation:
    day: int
    account: str
    member: str
    priority: Priority
    dollars: float


class Budget:
    def __init__(self, database: Database | None, dollars_a_day: float, paced: bool) -> None:
        self.limit = dollars_a_day
        self._database = database
        self._paced = paced
        self._days: defaultdict[int, _Day] = defaultdict(_Day)
        self._overruns: dict[str, float] = {}

    @classmethod
    async def open(cls, path: Path | None, dollars_a_day: float, paced: bool = True) -> Self:
        """With no path it is kept in memory. Unpaced, background work may spend all of it at once."""
        database = None if path is None else await Database.open(path, [SCRIPT, OVERRUNS_SCRIPT])
        budget = cls(database, dollars_a_day, paced)
        if database is not None:
            since = (_today() - DAYS_KEPT,)
            rows = await database.read("SELECT * FROM spending WHERE day > ?", since)
            for day, account, dollars, background in rows:
                budget._days[day].accounts[account] = _Tally(dollars, background)
            rows = await database.read("SELECT model, dollars FROM overruns WHERE day > ?", since)
            budget._overruns = {row[0]: row[1] for row in rows}
        return budget

    async def close(self) -> None:
        if self._database is not None:
            await self._database.close()

    def spent(self, account_name: str | None = None) -> float:
        """Today's dollars, with calls in flight at their worst case."""
        day = self._days[_today()]
        return (day.total() if account_name is None else day.accounts[account_name]).dollars

    def left(self, account: Account) -> float:
        """What it may still spend today."""
        own = self.limit if account.cap is None else account.cap - self.spent(account.name)
        return max(0, min(own, self.limit - self.spent()))

    @property
    def exhausted(self) -> bool:
        """Whether the process's own cap, rather than a pace or a share, has stopped a call today."""
        return self._days[_today()].exhausted

    def worst_case(self, model: str, by_its_prices: float) -> float:
        """A proxy may charge more than its model's name suggests, or charge for one that looks free."""
        return max(by_its_prices, OVERRUN_MARGIN * self._overruns.get(model, 0))

    async def note_overrun(self, model: str, dollars: float) -> None:
        """Stored, or each restart would let a call past a spent budget."""
        self._overruns[model] = dollars = max(dollars, self._overruns.get(model, 0))
        await self._write("REPLACE INTO overruns VALUES (?, ?, ?)", (model, _today(), dollars))

    async def reserve(
        self, dollars: float, priority: Priority, account: Account, member: str = ""
    ) -> Reservation | None:
        """None if the money can't be had. Raises NoAnswer if its spending can't be recorded."""
        reservation = Reservation(_today(), account.name, member, priority, dollars)
        if len(self._days) > DAYS_KEPT:
            del self._days[next(day for day in self._days if day != reservation.day)]
        if not dollars:
            return reservation
        day = self._days[reservation.day]
        day.exhausted |= day.total().dollars - day.in_flight + dollars > self.limit
        if not self._affords(reservation, account.cap):
            return None
        # Counted before the first await, so calls that start together see each other.
        self._count(reservation, dollars, in_flight=dollars)
        stored = False
        try:
            stored = await self._store(reservation)
        finally:
            if not stored:
                self._count(reservation, -dollars, in_flight=-dollars)
        if not stored:
            raise NoAnswer("disk")
        return reservation

    async def settle(self, reservation: Reservation, dollars: float) -> None:
        if dollars or reservation.dollars:
            self._count(reservation, dollars - reservation.dollars, in_flight=-reservation.dollars)
        if dollars != reservation.dollars:
            await self._store(reservation)

    def _affords(self, wanted: Reservation, cap: float | None) -> bool:
        day = self._days[wanted.day]
        limit = self.limit if cap is None else min(cap, self.limit)
        # A member's first call is let through, or a small budget could answer nobody at all.
        by_member = day.members.get(wanted.member) if wanted.member else None
        if by_member and by_member + wanted.dollars > limit * MEMBER_SHARE:
            return False
        share = 1.0
        if self._paced and not wanted.priority.urgent:
            share = BACKGROUND_SHARE[wanted.priority] * (
                HEAD_START + (1 - HEAD_START) * (time.time() % DAY) / DAY
            )
        return all(
            tally.dollars + wanted.dollars <= most and tally.background + wanted.dollars <= most * share
            for tally, most in ((day.total(), self.limit), (day.accounts[wanted.account], limit))
        )

    def _count(self, reservation: Reservation, dollars: float, in_flight: float) -> None:
        day = self._days[reservation.day]
        day.in_flight += in_flight
        day.members[reservation.member] += dollars
        day.accounts[reservation.account].dollars += dollars
        if not reservation.priority.urgent:
            day.accounts[reservation.account].background += dollars

    async def _store(self, reservation: Reservation) -> bool:
        """Writes totals rather than changes, so the next write repairs one that failed."""
        tally = self._days[reservation.day].accounts[reservation.account]
        row = (reservation.day, reservation.account, tally.dollars, tally.background)
        return await self._write("REPLACE INTO spending VALUES (?, ?, ?, ?)", row)

    async def _write(self, statement: str, row: tuple[str | float, ...]) -> bool:
        if self._database is None:
            return True
        try:
            await self._database.write(statement, [row])
        except sqlite3.Error as error:
            log.error("Paid calls stop until spending can be recorded in %s: %s", self._database.path, error)
            return False
        return True


def _today() -> int:
    return int(time.time() // DAY)
