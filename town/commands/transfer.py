"""`/town-admin export` and `restore`: a town's public life, to and from a file."""

import asyncio
import copy
from collections.abc import Callable
from itertools import chain

from town.commands.archive import MAX_BYTES, VERSION, Archive, pack, unpack
from town.commands.faces import card_portraits
from town.commands.pages import bullets, counted, page, town_time
from town.commands.restoring import all_origins, put_in_place, state_origins
from town.commands.upheaval import follow_language, one_at_a_time
from town.engine.erasure import erase_from_state, erased_messages
from town.engine.town import Town
from town.mind.turn import Turn
from town.world.events import Page
from town.world.rules import Rules

__all__ = ["FILE_NAME", "MAX_BYTES", "export", "restore"]

FILE_NAME = "town.jsonl.gz"
# More than the month that the chronicle keeps of any town that fits in an export.
MAX_EVENTS = 200_000


async def export(town: Town) -> bytes:
    engine = town.engine
    async with one_at_a_time(town):
        # Between steps, the state and the committed memories agree.
        world, state = await engine.step(lambda turn: (turn.rules.world, copy.deepcopy(turn.state)))
        memories = [memory for memory in await engine.stream.export() if memory.id <= state.pulse.last_id]
        events = [event for event in await engine.chronicle.latest(MAX_EVENTS) if event.time <= state.now]
        faces = await card_portraits(town)
    # These name members' channels and private talks.
    state.exchanges, state.press.allowance = {}, {}
    archive = Archive.model_construct(
        format="tattlewick town", version=VERSION,
        world=world, state=state, memories=memories, events=events, portraits=faces,
    )  # fmt: skip
    return await asyncio.to_thread(pack, archive)


async def restore(town: Town, raw: bytes) -> Page:
    archive = await asyncio.to_thread(unpack, raw)
    async with one_at_a_time(town):
        engine, language = town.engine, town.state.options.language
        # Read in a step, so that any erasure it counts has been committed.
        epoch = await engine.step(lambda _: engine.epoch)
        left_out = await asyncio.to_thread(_strike_out, archive, await _erasures(town))
        await put_in_place(town, archive, epoch)
        await follow_language(town, language)
    text = (
        f"It has {counted(len(archive.world.residents), 'resident')} with "
        f"{counted(len(archive.memories), 'memory', 'memories')}, and goes on from {town_time(town)}."
    )
    kept = (
        "Private talks and any opt-out"
        if engine.attended
        else "Private talks, opt-outs, blocks and the moderators' log",
        "The clock, the budget and blocked words",
    )
    erased = f"{counted(left_out, 'memory', 'memories')} of words that have since been erased." * bool(
        left_out
    )
    sections = [("Kept as they were", bullets(kept)), ("Left out", erased)]
    return page(town, f"{archive.world.name} is restored", text, sections)


async def _erasures(town: Town) -> Callable[[str], bool]:
    """Whether an origin has been erased here. The file has no say in that, not even by its date."""
    retracted = await erased_messages(town.engine)
    forgotten = {key for key, standing in town.members.standings.items() if standing.forgotten}
    heard = {key for (key,) in await town.engine.database.read("SELECT id FROM heard")}

    def is_erased(tag: str) -> bool:
        member, _, message = tag.partition("/")
        return message in retracted or (member in forgotten and message not in heard)

    return is_erased


def _strike_out(archive: Archive, is_erased: Callable[[str], bool]) -> int:
    """Returns how many memories went."""
    erased = {tag for origins in all_origins(archive) for tag in origins if is_erased(tag)}
    count = len(archive.memories)
    archive.memories = [memory for memory in archive.memories if erased.isdisjoint(memory.origins)]
    archive.events = [event for event in archive.events if erased.isdisjoint(event.origins)]
    turn = Turn(Rules(archive.world), archive.state, {})
    for tag in erased.intersection(chain(*state_origins(archive.state))):
        erase_from_state(turn, "", tag.partition("/")[2])
    return count - len(archive.memories)
