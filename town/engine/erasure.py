"""Taking a member's words, and all that came of them, back out of a town."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from aiosqlite import Connection

from town.engine.engine import Engine
from town.engine.records import bind
from town.mind.reply import Reply
from town.mind.scene import Scene
from town.mind.turn import Turn
from town.press.gazette import WriteGazette
from town.world.events import Post
from town.world.origins import member_of, origin, traces_to

# Each erased message's id is kept among the bindings, so that no export or history brings it back.
_ERASED = "erased message "
# More erasures than this during one thought, and it is simply thought again.
_ERASURES_NOTED = 100
_WITHDRAWN = "The answer to this drew on something that has been erased, so it was not sent. Say it again."


async def erase(
    engine: Engine,
    *,
    member: str = "",
    message: str = "",
    also: Callable[[Connection], Awaitable[object]] | None = None,
) -> list[str]:
    """Erase what derives from a member, or from one message. Returns the refs of posts already sent."""
    refs: list[str] = []
    turns: list[Turn] = []

    def from_state(turn: Turn) -> None:
        engine.epoch += 1
        if message:
            engine.erased = dict([*engine.erased.items(), (engine.epoch, message)][-_ERASURES_NOTED:])
        turns.append(turn)
        erase_from_state(turn, member, message)

    async def from_tables(connection: Connection) -> None:
        await engine.stream.forget(connection, member=member, message=message)
        await engine.chronicle.erase(connection, member=member, message=message)
        # Read only now, when no post can be added or confirmed before the erasure is committed.
        for parcel in await engine.outbox.waiting():
            _tell_those_left(turns[0], parcel.post, member, message)
        refs.extend(await engine.outbox.erase(connection, member=member, message=message))
        for table in ("heard", "whispers"):
            column, value = ("member", member) if member else ("id", message)
            await connection.execute(f"DELETE FROM {table} WHERE {column} = ?", (value,))
        if message:
            await bind(connection, _ERASED + message, b"")
        if also:
            await also(connection)

    await engine.step(from_state, also=from_tables)
    return refs


def _tell_those_left(turn: Turn, unsent: Post, member: str, message: str) -> None:
    """An answer that is erased before it is sent may have been all that other messages were to get."""
    tainted = partial(traces_to, member=member, message=message)
    left = {
        each: tag
        for each in unsent.answers
        for tag in unsent.origins
        if traces_to((tag,), message=each) and not tainted((tag,))
    }
    if left and tainted(unsent.origins):
        about, tag = list(left.items())[-1]
        turn.post(
            unsent.channel, "notice", _WITHDRAWN,
            member=member_of(tag), about=about, answers=tuple(left), origins=tuple(left.values()),
        )  # fmt: skip


async def was_erased(engine: Engine, message: str) -> bool:
    return bool(await engine.database.read("SELECT 1 FROM bindings WHERE name = ?", (_ERASED + message,)))


async def erased_messages(engine: Engine) -> set[str]:
    rows = await engine.database.read("SELECT name FROM bindings WHERE name GLOB ?", (f"{_ERASED}*",))
    return {name.removeprefix(_ERASED) for (name,) in rows}


def erase_from_state(turn: Turn, member: str, message: str) -> None:
    state, tainted = turn.state, partial(traces_to, member=member, message=message)
    state.exchanges.pop(member, None)
    state.rumors = {key: rumor for key, rumor in state.rumors.items() if not tainted(rumor.origins)}
    state.press.stories = [story for story in state.press.stories if not tainted(story.origins)]
    if tainted(state.press.edition_origins):
        state.press.edition, state.press.edition_origins = None, ()
    for life in state.residents.values():
        life.agenda = [entry for entry in life.agenda if not tainted(entry.origins)]
        life.unplanned = [situation for situation in life.unplanned if not tainted(situation.origins)]
        if life.plan and tainted(life.plan.entry.origins):
            life.plan, life.doing, life.busy_until = None, "", 0
    for key, owed in list(turn.owed.items()):
        if not tainted((thought := owed.thought).origins):
            continue
        del turn.owed[key]
        if isinstance(thought, Scene):
            thought.release(turn)
        elif isinstance(thought, WriteGazette):
            stories = tuple(story for story in thought.stories if not tainted(story.origins))
            turn.ask(replace(thought, stories=stories), deadline=owed.deadline)
        elif isinstance(thought, Reply):
            # Others in the same burst are still owed their answer.
            left = tuple(m for m in thought.messages if not tainted((origin(m.member.id, m.id),)))
            if left:
                turn.ask(replace(thought, messages=left))
