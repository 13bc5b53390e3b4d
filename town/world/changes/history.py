"""The list of changes that leads from a world file to a town's present world."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from town.world.changes.apply import AnyChange, changed
from town.world.changes.change import Change
from town.world.changes.kinds.edits import Add, Edit
from town.world.changes.kinds.place_edits import EditPlace, PlaceEdit
from town.world.changes.wording import Wording, in_words, secret_told
from town.world.schema import World

# The latest this many changes can be undone. An older one keeps only a few hundred bytes.
UNDOABLE = 100
_EVENT_NAMES = {"add": "arrive", "remove": "leave", "edit": "profile"}


@dataclass(frozen=True, slots=True)
class Difference:
    """One value in the world's JSON. None stands for its absence."""

    path: tuple[str, ...]
    before: Any
    after: Any


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    time: int
    story: str
    change: Annotated[AnyChange, Field(discriminator="change")]
    wording: Wording
    secret: str = ""  # That a `reveal` told. Its number may be another secret's in the next world file.
    differences: tuple[Difference, ...] = ()

    @property
    def kind(self) -> str:
        """Its name in events, where `/cast add` is an arrival like any other."""
        name = self.change.change
        return "place" if isinstance(self.change, PlaceEdit) else _EVENT_NAMES.get(name, name)

    @property
    def life_changing(self) -> bool:
        if isinstance(self.change, Change):
            return self.change.life_changing
        return self.wording.public and not isinstance(self.change, EditPlace)


@dataclass(frozen=True, slots=True)
class History:
    filed: World | None = None  # As its file has it. None until the first change.
    records: tuple[Record, ...] = ()
    last_id: int = 0
    # False in a town that is older than its list, where `filed` may already hold an admin's changes.
    complete: bool = False
    # The latest file was a download with changes in it, and `filed` is the one before.
    from_snapshot: bool = False

    def of(self, resident: str) -> list[Record]:
        """What is public of one life, oldest first. Someone who was removed may have had the same id."""
        life: list[Record] = []
        for record in self.records:
            if record.change.change == "remove" and record.change.who == resident:
                life.clear()
            elif resident in record.wording.residents and record.wording.public:
                life.append(record)
        return life


@dataclass(frozen=True, slots=True)
class Outcome:
    """A world and its history, ready to take the place of a town's."""

    world: World
    history: History
    made: tuple[Record, ...] = ()
    undone: tuple[Record, ...] = ()
    dropped: tuple[tuple[Record, str], ...] = ()  # By a new world file, each with the reason.


def extended(
    world: World,
    history: History,
    changes: Sequence[AnyChange],
    *,
    time: int,
    story: str = "",
    by_admin: bool = False,
) -> Outcome:
    """Raises `Refused` unless every one of the changes can be made."""
    filed, made = history.filed or world, []
    for number, change in enumerate(changes, history.last_id + 1):
        old, world = world, changed(world, [change], by_admin=by_admin)
        wording = in_words(old, world, change)
        secret = secret_told(old, world, wording.residents[0]) if change.change == "reveal" else ""
        pinned = _pinned(world, change, wording)
        made.append(Record(str(number), time, story, pinned, wording, secret, differences(old, world)))
    records = [*history.records, *made]
    for index in range(max(0, len(history.records) - UNDOABLE), len(records) - UNDOABLE):
        records[index] = replace(records[index], differences=())
    history = replace(history, filed=filed, records=tuple(records), last_id=history.last_id + len(made))
    return Outcome(world, history, tuple(made))


def differences(old: World, new: World) -> tuple[Difference, ...]:
    return tuple(_differences((), as_json(old), as_json(new)))


def as_json(world: World) -> dict[str, Any]:
    """Leaves out the fields that no change alters, and those worked out from the rest."""
    return world.model_dump(mode="json", exclude={"stories", "vacant", "founding_size", "snapshot"})


def _differences(path: tuple[str, ...], before: Any, after: Any) -> Iterator[Difference]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences((*path, key), before.get(key), after.get(key))
    else:
        yield Difference(path, before, after)


def _pinned(world: World, change: AnyChange, wording: Wording) -> AnyChange:
    """The change with code's choices, such as a home, filled in, so that a replay makes the same ones."""
    if isinstance(change, Add):
        return change.model_copy(update={"resident": world.residents[change.who]})
    if isinstance(change, Edit) and change.house:
        return change.model_copy(update={"home": world.residents[change.who].home})
    if change.change == "arrive":
        return change.model_copy(update={"who": wording.residents[0]})
    return change
