"""A town's public life, to and from a file."""

import asyncio
import copy

from town.core.origins import WHISPERER, origin, wording_of
from town.engine.engine import Engine
from town.engine.records.portraits import card_portraits
from town.privacy.archive import Archive, pack, unpack
from town.privacy.export_filter import drop_erased
from town.privacy.restore import put_in_place
from town.privacy.safeguards import Safeguards
from town.society.citizens.record import CITIZENS

# More than the month that the chronicle keeps of any town that fits in an export.
MAX_EVENTS = 200_000


async def export(engine: Engine) -> bytes:
    # Between steps, the state and the committed memories agree.
    world, state = await engine.step(lambda turn: (turn.rules.world, copy.deepcopy(turn.state)))
    state[CITIZENS] = {key: citizen for key, citizen in state[CITIZENS].items() if citizen.public}
    memories = [memory for memory in await engine.stream.export() if memory.id <= state.pulse.last_id]
    events = [event for event in await engine.chronicle.latest(MAX_EVENTS) if event.time <= state.now]
    faces, anonymous = await card_portraits(engine.database), await _anonymous_tags(engine)
    archive = Archive(world, state, faces, memories, events)
    return await asyncio.to_thread(pack, archive, anonymous)


async def restore(engine: Engine, safeguards: Safeguards, raw: bytes) -> tuple[int, int]:
    whisperers = {anonymous: tag for tag, anonymous in (await _anonymous_tags(engine)).items()}
    archive = await asyncio.to_thread(unpack, raw, whisperers)
    # Read in a step, so that any erasure it counts has been committed.
    epoch = await engine.step(lambda _: engine.epoch)
    left_out = await drop_erased(engine, safeguards, archive)
    await put_in_place(engine, archive, epoch)
    return len(archive.memories), left_out


async def _anonymous_tags(engine: Engine) -> dict[str, str]:
    """Each whisper's tag as an export has it: without its author."""
    return {tag: origin(WHISPERER, wording_of(tag)) for tag in await engine.reports.whispers()}
