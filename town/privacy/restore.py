"""Putting an export in place of a town's public life, in one step."""

import asyncio
from dataclasses import replace

from aiosqlite import Connection

from town.core.state import Pace, State
from town.core.turn import Turn
from town.engine.engine import Engine
from town.engine.records.portraits import card_portraits, keep_card_portraits
from town.engine.step import drop_thoughts, renumber, set_clock, stop_hearing, wake
from town.engine.stored import STATE_PARTS
from town.errors import TownError
from town.memory.record import SECRET, Memory, renumbered
from town.mind.residents import SEED_IMPORTANCE
from town.privacy.archive import Archive, is_tag
from town.society.citizens.record import CITIZENS
from town.society.rumors import RUMORS
from town.society.stories import OPEN
from town.stories.endings import call_off
from town.world.rules import Rules

# Rows stored between turns of the event loop.
BATCH = 500


async def put_in_place(engine: Engine, archive: Archive, epoch: int) -> None:
    rules = Rules(archive.world)
    memories, old_ids, heard = await asyncio.to_thread(_contents, archive)
    faces = dict.fromkeys(await card_portraits(engine.database)) | archive.portraits
    # Ids from the file may be in use here, by private talks or posts, so everything gets a new one.
    ids: dict[int, int] = {}

    def change(turn: Turn) -> None:
        if engine.epoch != epoch:
            raise TownError("A message was erased just as the restore began. Nothing has changed: try again.")
        engine.epoch += 1
        drop_thoughts(turn, rules)
        turn.rules = rules
        _adopt_state(turn, archive.state)
        ids.update((old, turn.new_id()) for old in old_ids)
        renumber(turn, ids)
        for key, resident in rules.world.residents.items():
            for secret in resident.secrets:
                turn.remember(key, secret, "seed", SEED_IMPORTANCE, audience=SECRET)
        for member, record in engine.members.records.items():
            if not record.is_heard:
                stop_hearing(turn, member)
        for run in list(turn.state[OPEN]) if turn.state.options.pace == Pace.OFF else ():
            call_off(turn, run, "")

    async def store(connection: Connection) -> None:
        await engine.chronicle.clear(connection)
        async with engine.stream.replacing_public(connection):
            for start in range(0, max(len(memories), len(archive.events)), BATCH):
                batch = slice(start, start + BATCH)
                await engine.stream.add(connection, [_renumbered(memory, ids) for memory in memories[batch]])
                await engine.chronicle.add(connection, archive.events[batch])
        # Retract and forget-me look here first.
        await engine.members.note_heard(connection, heard)
        await keep_card_portraits(connection, faces)

    await engine.step(change, also=store)


def _contents(archive: Archive) -> tuple[list[Memory], list[int], list[str]]:
    """Its memories and all its ids, both in order, and the tag of each message that it draws on."""
    memories = sorted(archive.memories, key=lambda memory: memory.id)
    rumors = {memory.rumor for memory in memories if memory.rumor is not None} | archive.state[RUMORS].keys()
    heard = sorted({tag for origins in archive.origins() for tag in origins if is_tag(tag)})
    return memories, sorted(rumors.union(memory.id for memory in memories)), heard


def _adopt_state(turn: Turn, restored: State) -> None:
    """Town time never goes back, and the budget, rating and blocked words stay as they are now."""
    current, options = turn.state, restored.options
    now, taken = max(current.now, restored.now), restored.now
    blocklist = sorted({*current.options.blocklist, *options.blocklist})
    # An admin who has turned stories off does not expect a restore to start them again.
    if current.options.pace == Pace.OFF:
        options.pace = Pace.OFF
    turn.state = replace(
        restored,
        pulse=replace(current.pulse, tally=restored.pulse.tally),
        clock=current.clock,
        options=replace(
            options, budget=current.options.budget, rating=current.options.rating, blocklist=blocklist
        ),
    )
    for part in STATE_PARTS:
        if part.local:
            turn.state[part] = current[part]
    # A member who is not in the export keeps their standing, as they keep their private talks.
    others = {key: replace(citizen, stakes={}) for key, citizen in current[CITIZENS].items()}
    turn.state[CITIZENS] = others | restored[CITIZENS]
    wake(turn, now)
    if taken > current.now:
        set_clock(turn, now)


def _renumbered(memory: Memory, ids: dict[int, int]) -> Memory:
    rumor = None if memory.rumor is None else ids[memory.rumor]
    return replace(memory, id=ids[memory.id], rumor=rumor, evidence=renumbered(memory.evidence, ids))
