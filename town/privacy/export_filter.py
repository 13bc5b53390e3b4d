"""Leaving out of an export all that has been erased in this town since it was made."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace

from town.core.origins import MAX_MESSAGES, member_of, wording_of
from town.core.trace import Trace
from town.core.turn import Turn
from town.engine.engine import Engine
from town.engine.step import erase_from_state
from town.privacy.archive import Archive
from town.privacy.erasure import USUAL_EVENTS, content_of
from town.privacy.safeguards import Safeguards
from town.privacy.traces import MessageTrace, PostTrace, TagsTrace, fingerprint
from town.society.citizens.record import CITIZENS
from town.text.names import short_name
from town.world.rules import Rules


async def drop_erased(engine: Engine, safeguards: Safeguards, archive: Archive) -> int:
    """Returns how many memories went. Only this town decides what was erased."""
    wordings, posts = await safeguards.erased()
    forgotten = {key for key, record in engine.members.records.items() if record.forgotten}
    heard = set(await engine.members.tags())

    def is_erased(tag: str) -> bool:
        return wording_of(tag) in wordings or (member_of(tag) in forgotten and tag not in heard)

    def drop() -> int:
        count, turn = len(archive.memories), Turn(Rules(archive.world), archive.state, {})
        citizens = {key: each for key, each in archive.state[CITIZENS].items() if key in forgotten}
        tags = {tag for origins in archive.origins() for tag in origins if is_erased(tag)}
        for trace in [
            TagsTrace(tags=frozenset(tags)),
            *(Trace(key) for key, each in citizens.items() if each.since <= engine.members[key].forgotten),
            *_crowded_out(archive, tags),
            *_retracted(archive, posts),
        ]:
            archive.memories = [memory for memory in archive.memories if not trace.takes_memory(memory)]
            archive.events = [event for event in archive.events if not trace.takes_event(event)]
            erase_from_state(turn, trace)
        return count - len(archive.memories)

    return await asyncio.to_thread(drop)


def _crowded_out(archive: Archive, tags: set[str]) -> Iterator[Trace]:
    """For the messages that may have been dropped from a full list of tags."""
    crowded = {member_of(tag) for each in archive.origins() if len(each) >= MAX_MESSAGES for tag in each}
    usual = [event.text for event in archive.events if not event.origins][-USUAL_EVENTS:]
    firsts = {tag: memory for memory in reversed(archive.memories) for tag in memory.origins if tag in tags}
    for tag, first in firsts.items():
        if member_of(tag) in crowded:
            content = content_of(archive.world, first.source, first.text, "", usual)
            yield MessageTrace(member_of(tag), tag=tag, content=content, first=first.id)


def _retracted(archive: Archive, fingerprints: set[str]) -> Iterator[Trace]:
    for event in archive.events if fingerprints else ():
        # A gazette is known by its headline.
        source = replace(event, text=event.text.partition("\n")[0]) if event.kind == "gazette" else event
        if {fingerprint(source), fingerprint(replace(source, time=0))} & fingerprints:
            actor = archive.world.residents.get(event.actor)
            yield PostTrace.of(source, short_name(actor.name) if actor else event.actor, archive.memories)
