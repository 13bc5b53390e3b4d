"""The export file: writing it, and trusting nothing in it when it is read.

It is gzipped JSON Lines. The first line is the town, and the others hold more memories and events.
"""

import copy
import gzip
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from io import BytesIO
from typing import Any, Literal

from PIL import Image
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from town.core.events import Event
from town.core.origins import Origins
from town.core.state import State
from town.core.turn import Turn
from town.engine.migrations import FORMAT, migrate
from town.engine.step import STRIDE, advance, conclude, enter_world, wake
from town.engine.stored import LIFE_PARTS, STATE_PARTS, read_state, write_state
from town.errors import TownError
from town.memory.record import PUBLIC, Memory
from town.press.blocklist import check_blocklist
from town.press.pictures.background import MAP_BACKGROUND, MAX_BACKGROUND_BYTES, MAX_BACKGROUND_SIDE
from town.world.cards.files import MEGABYTE
from town.world.cards.pictures import PORTRAIT_SIDE
from town.world.checking.checker import check_world
from town.world.fields import MAX_NAME
from town.world.moments import DAY, HOUR
from town.world.rules import Rules
from town.world.schema import World

# Room for a couple of years of a town of 25. Reading takes several times the unpacked size in memory.
MAX_BYTES, MAX_UNPACKED = 25 * MEGABYTE, 200 * MEGABYTE
# Memories, and events, to a line. Pydantic holds up every other thread for as long as a line takes.
LINE_RECORDS = 1000
# Several times what fits in the unpacked size. It bounds the work that a file of empty lines makes.
MAX_LINES = 10_000
# Far above the longest memory or event, which is a member's message with a few words around it.
MAX_TEXT = 4000
# The state is rewritten at every step. A town of 500 has about a tenth of this.
MAX_STATE_VALUES = 5_000_000
# Ids, counts and checksums all stay below this, and the town's date within the years that have four digits.
MAX_NUMBER, LAST_MOMENT = 2**32, 2**31

is_tag = re.compile(r"[^\s/]{1,100}/[^\s~]{1,100}(?:~[0-9]{1,15})?").fullmatch
_QUOTED_TAG = re.compile(rb'(?<=")[^\s/"]{1,100}/[^\s"]{1,120}(?=")')
_AGAIN = "Use a file made by /town-admin export, unchanged."


class _Label(BaseModel):
    format: Literal["tattlewick town"]
    version: int


class _Records(BaseModel):
    # A file of a million wrong items must not make a million errors.
    memories: list[Memory] = Field(fail_fast=True)
    events: list[Event] = Field(fail_fast=True)


class _Town(_Records, _Label):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", allow_inf_nan=False)

    world: World
    state: dict[str, Any]
    portraits: dict[str, bytes]


@dataclass(slots=True)
class Archive:
    world: World
    state: State
    portraits: dict[str, bytes]
    memories: list[Memory]
    events: list[Event]

    def origins(self) -> Iterator[Origins]:
        """Every list of tags in it."""
        yield from (memory.origins for memory in self.memories)
        yield from (event.origins for event in self.events)
        yield from _origins(write_state(self.state))


def _origins(plain: Any) -> Iterator[Origins]:
    for name, value in plain.items() if isinstance(plain, dict) else enumerate(plain):
        if isinstance(value, list) and str(name).endswith("origins") and all(type(v) is str for v in value):
            yield tuple(value)
        elif isinstance(value, dict | list):
            yield from _origins(value)


def pack(archive: Archive, tags: Mapping[str, str]) -> bytes:
    """`tags` are written as their values."""
    plain = b"\n".join(line.model_dump_json(exclude_defaults=True).encode() for line in _lines(archive))
    plain = _retagged(plain, tags)
    if len(plain) > MAX_UNPACKED or len(raw := gzip.compress(plain, 6, mtime=0)) > MAX_BYTES:
        raise TownError("This town is too large to export. Whoever runs the bot can copy its file instead.")
    return raw


def _retagged(plain: bytes, tags: Mapping[str, str]) -> bytes:
    """Done to the JSON, so that no field that holds a tag can be missed."""
    new = {old.encode(): tag.encode() for old, tag in tags.items()}
    return _QUOTED_TAG.sub(lambda found: new.get(found[0], found[0]), plain) if new else plain


def _lines(archive: Archive) -> Iterator[_Records]:
    for start in range(0, max(len(archive.memories), len(archive.events), 1), LINE_RECORDS):
        part = slice(start, start + LINE_RECORDS)
        records: dict[str, Any] = {"memories": archive.memories[part], "events": archive.events[part]}
        if start:
            yield _Records.model_construct(**records)
        else:
            yield _Town.model_construct(
                format="tattlewick town", version=FORMAT, world=archive.world,
                state=write_state(archive.state), portraits=archive.portraits, **records,
            )  # fmt: skip


def unpack(raw: bytes, tags: Mapping[str, str] | None = None) -> Archive:
    """An export that is safe to put in place of a town."""
    first, *others = _retagged(_decompress(raw), tags or {}).split(b"\n", MAX_LINES)
    try:
        label = _Label.model_validate_json(first)
    except ValidationError:
        raise TownError(f"That is not a town's export. {_AGAIN}") from None
    if not 1 <= label.version <= FORMAT:
        raise TownError(
            f"That export has format {label.version}, not {FORMAT}. Upgrade Tattlewick to read it."
        )
    try:
        town = _Town.model_validate_json(first)
        migrate(town.state, (), label.version)
        archive = Archive(town.world, read_state(town.state), town.portraits, town.memories, town.events)
        for records in map(_Records.model_validate_json, filter(None, others)):
            archive.memories += records.memories
            archive.events += records.events
    except ValidationError as error:
        where = " > ".join(map(str, error.errors()[0]["loc"]))[:MAX_NAME] or "one of its lines"
        raise TownError(f"That export is damaged, at {where}. {_AGAIN}") from None
    except (TypeError, LookupError, AttributeError):
        raise TownError(f"That export is damaged, in its state. {_AGAIN}") from None
    check_world(archive.world)
    check_blocklist(archive.state.options.blocklist)
    if part := next(_damaged(archive), None):
        raise TownError(f"That export is damaged, in its {part}. {_AGAIN}")
    return archive


def _decompress(raw: bytes) -> bytes:
    if len(raw) > MAX_BYTES:
        raise TownError(f"That file is over {MAX_BYTES // MEGABYTE} MB, the limit for an export. {_AGAIN}")
    try:
        plain = gzip.GzipFile(fileobj=BytesIO(raw)).read(MAX_UNPACKED + 1)
    except (OSError, EOFError, zlib.error):
        raise TownError(f"That is not a town's export, or not all of one. {_AGAIN}") from None
    if len(plain) > MAX_UNPACKED:
        raise TownError(f"That file unpacks to over {MAX_UNPACKED // MEGABYTE} MB, the limit. {_AGAIN}")
    return plain


def _damaged(archive: Archive) -> Iterator[str]:
    """Each check trusts those before it."""
    world, state, memories = archive.world, archive.state, archive.memories
    if not _is_sound(state) or state.residents.keys() != world.residents.keys():
        yield "state"
    if len({memory.id for memory in memories}) < len(memories) or not all(
        memory.audience == PUBLIC
        and world.person(memory.resident)
        and 0 < memory.id <= state.pulse.last_id
        and len(memory.source + memory.member) <= MAX_TEXT
        and _is_a_record(memory, memory.created, state.now)
        for memory in memories
    ):
        yield "memories"
    if not all(_is_a_record(event, event.time, state.now) for event in archive.events):
        yield "events"
    if not all(_is_a_portrait(world, key, face) for key, face in archive.portraits.items()):
        yield "portraits"
    if not _runs(archive):
        yield "state"


def _is_a_record(record: Memory | Event, moment: int, now: int) -> bool:
    tagged = all(map(is_tag, record.origins))
    return tagged and 0 <= moment <= now and 1 <= record.importance <= 10 and len(record.text) <= MAX_TEXT


def _is_sound(state: State) -> bool:
    # The seed is only ever spelled out, and may be any number.
    values = list(_values(asdict(state) | {"seed": 0}))
    lives = state.residents.values()
    return (
        len(values) <= MAX_STATE_VALUES
        and all(len(v) <= MAX_TEXT if isinstance(v, str) else abs(v) < MAX_NUMBER for v in values)
        and DAY <= state.founded <= state.now < LAST_MOMENT
        and 0 < len(state.options.language) <= MAX_NAME
        and all(part.is_sound(state[part]) for part in STATE_PARTS)
        and all(part.is_sound(life[part]) for part in LIFE_PARTS for life in lives)
    )


def _values(part: Any) -> Iterator[str | float]:
    if isinstance(part, dict | list | tuple):
        for each in part.items() if isinstance(part, dict) else part:
            yield from _values(each)
    elif part is not None and not isinstance(part, BaseModel):  # A model has its own bounds.
        # A stored page has no picture, so bytes count as out of bounds.
        yield MAX_NUMBER if isinstance(part, bytes) else part


def _is_a_portrait(world: World, key: str, face: bytes) -> bool:
    if key == MAP_BACKGROUND:
        most, side = MAX_BACKGROUND_BYTES, MAX_BACKGROUND_SIDE
    elif world.person(key):
        most, side = MEGABYTE, PORTRAIT_SIDE
    else:
        return False
    try:
        with Image.open(BytesIO(face), formats=["PNG"]) as picture:
            return len(face) <= most and max(picture.size) <= side and bool(picture.load())
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False


def _runs(archive: Archive) -> bool:
    """Live an hour in a copy, which finds what no list of checks would."""
    rules, state = Rules(archive.world), copy.deepcopy(archive.state)
    try:
        turn = Turn(rules, state, {}, unseen=True, enter=enter_world)
        wake(turn, state.now)
        for moment in range(state.now, state.now + HOUR, STRIDE):
            advance(turn, moment)
        conclude(turn)
    except (LookupError, ValueError, TypeError, ArithmeticError, StopIteration):
        return False
    return True
