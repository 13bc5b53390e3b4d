"""Changing whether the town listens to a member."""

from collections.abc import Callable

from aiosqlite import Connection

from town.engine.members import Standing
from town.engine.town import Town
from town.mind.inner_voice import Weigh
from town.mind.turn import Turn


async def change_standing(town: Town, member: str, change: Callable[[Standing], Standing]) -> None:
    """One who is no longer heard loses the whispers that they have waiting, too."""

    def stop_listening(turn: Turn) -> None:
        standing = change(town.members[member])
        if standing.opted_out or standing.blocked:
            turn.state.exchanges.pop(member, None)
            for key, owed in list(turn.owed.items()):
                if isinstance(owed.thought, Weigh) and owed.thought.member.id == member:
                    turn.owed.pop(key).thought.lapse(turn, "gone")

    async def store(connection: Connection) -> None:
        await town.members.store(connection, member, change(town.members[member]))

    await town.engine.step(stop_listening, also=store)
