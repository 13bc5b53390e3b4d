"""The members a town knows, and whether it listens to them."""

from dataclasses import dataclass, replace
from typing import Self

from aiosqlite import Connection
from pydantic import TypeAdapter

from town.store.database import Database
from town.world.events import Member
from town.world.names import Directory, fold, short_name
from town.world.rules import Rules

# A member can send this many at once, and then one every so many real seconds.
BURST, SECONDS_A_MESSAGE = 10, 15
# Shorter names are too often words.
SHORTEST_NAME = 3


@dataclass(frozen=True, slots=True)
class Standing:
    name: str = ""
    last_seen: int | None = None  # A moment.
    opted_out: bool = False
    blocked: bool = False
    forgotten: float = 0  # The real time of their last `forget-me`, which a restore must honour.


_STANDING_JSON = TypeAdapter(Standing)


class Members:
    def __init__(self, standings: dict[str, Standing]) -> None:
        self.standings = standings
        self._names: tuple[Rules, Directory] | None = None
        self._busy_until: dict[str, float] = {}
        self._warned: set[str] = set()

    @classmethod
    async def load(cls, database: Database) -> Self:
        rows = await database.read("SELECT id, json FROM members")
        return cls({key: _STANDING_JSON.validate_json(raw) for key, raw in rows})

    def __getitem__(self, member: str) -> Standing:
        return self.standings.get(member, Standing())

    async def store(self, connection: Connection, member: str, standing: Standing) -> None:
        await connection.execute(
            "INSERT OR REPLACE INTO members VALUES (?, ?)", (member, _STANDING_JSON.dump_json(standing))
        )
        if standing.name != self[member].name:
            self._names = None
        self.standings[member] = standing

    async def note_visit(self, connection: Connection, member: Member, now: int) -> None:
        await self.store(connection, member.id, replace(self[member.id], name=member.name, last_seen=now))

    def names(self, rules: Rules) -> Directory:
        """Members by name. One who shares a name with a resident or a place can't be told from them."""
        if self._names is None or self._names[0] is not rules:
            world = rules.world
            names = [each.name for each in world.residents.values()] + [
                each.name for each in world.places.values()
            ]
            taken = {fold(word) for name in names for word in (name, *name.split())}
            known = {
                key: [
                    name
                    for name in (s.name, short_name(s.name))
                    if len(name) >= SHORTEST_NAME and fold(name) not in taken
                ]
                for key, s in self.standings.items()
            }
            self._names = rules, Directory(known, rules.vocabulary)
        return self._names[1]

    def admit(self, member: str, real: float) -> bool:
        """Whether a member is within their rate. Each message admitted counts against it."""
        busy_until = max(real, self._busy_until.get(member, 0)) + SECONDS_A_MESSAGE
        if busy_until > real + BURST * SECONDS_A_MESSAGE:
            return False
        self._busy_until[member] = busy_until
        self._warned.discard(member)
        return True

    def warn_once(self, member: str) -> bool:
        fresh = member not in self._warned
        self._warned.add(member)
        return fresh
