"""The world, the state and the owed thoughts as JSON, and on disk."""

from dataclasses import dataclass, fields
from typing import Any, get_args, get_type_hints

from aiosqlite import Connection
from pydantic import ConfigDict, TypeAdapter, with_config
from pydantic_core import from_json, to_json
from typing_extensions import TypedDict

from town.core.parts import Holder, Part
from town.core.state import Life, State
from town.core.turn import Owed
from town.engine.features import FEATURES
from town.engine.migrations import FORMAT, migrate
from town.store.database import Database
from town.world.schema import World

STATE_PARTS = [part for feature in FEATURES for part in feature.state]
LIFE_PARTS = [part for feature in FEATURES for part in feature.life]
THOUGHTS = {name: kind for feature in FEATURES for name, kind in feature.thoughts.items()}


def _shared(holder: type[Holder]) -> dict[str, Any]:
    hints = get_type_hints(holder)
    return {each.name: hints[each.name] for each in fields(holder) if each.name != "parts"}


def _shape(shared: dict[str, Any], parts: list[Part[Any]]) -> Any:
    """In JSON, a feature's parts stand beside the shared fields."""
    shape = TypedDict("Shape", shared | {part.name: part.kind for part in parts}, total=False)  # type: ignore
    return with_config(ConfigDict(allow_inf_nan=False))(shape)


_LIFE, _STATE = _shared(Life), _shared(State)
LifeShape = _shape(_LIFE, LIFE_PARTS)
StateShape = _shape(_STATE | {"residents": dict[str, LifeShape]}, STATE_PARTS)  # type: ignore[valid-type]
_LIFE_JSON, _STATE_JSON = TypeAdapter(LifeShape), TypeAdapter(StateShape)
_PART_JSON: dict[str, TypeAdapter[Any]] = {k: TypeAdapter(v) for k, v in StateShape.__annotations__.items()}
_THOUGHT_JSON: dict[str, TypeAdapter[Any]] = {name: TypeAdapter(kind) for name, kind in THOUGHTS.items()}
_FROZEN = [part.name for part in STATE_PARTS if part.frozen]
_ITEM_JSON: dict[str, TypeAdapter[Any]] = {
    part.name: TypeAdapter(get_args(part.kind)[1]) for part in STATE_PARTS if part.by_key
}
_NAMES = {kind: name for name, kind in THOUGHTS.items()}


def _flat(holder: Holder, shared: dict[str, Any]) -> dict[str, Any]:
    return {name: getattr(holder, name) for name in shared} | holder.parts


def _nested(flat: dict[str, Any], shared: dict[str, Any]) -> dict[str, Any]:
    own = {name: value for name, value in flat.items() if name not in shared}
    return {name: value for name, value in flat.items() if name in shared} | {"parts": own}


def write_state(state: State) -> dict[str, Any]:
    """As plain JSON, less what stays on this server."""
    local = {part.name for part in STATE_PARTS if part.local}
    flat = _flat(state, _STATE) | {
        "residents": {k: _flat(life, _LIFE) for k, life in state.residents.items()}
    }
    plain: dict[str, Any] = _STATE_JSON.dump_python(flat, mode="json", exclude=local)
    return plain


def read_state(plain: dict[str, Any]) -> State:
    """Raises `ValidationError` for a value of the wrong type, and `TypeError` for a missing field."""
    flat = _STATE_JSON.validate_python(plain)
    residents = {key: Life(**_nested(life, _LIFE)) for key, life in flat.get("residents", {}).items()}
    return State(**_nested(flat | {"residents": residents}, _STATE))


@dataclass(frozen=True, slots=True)
class Stored:
    world: World
    state: State
    owed: dict[int, Owed]


class Store:
    """Writes only the rows whose JSON has changed, so no code has to say what it touched."""

    def __init__(self) -> None:
        self._saved: dict[str, bytes] = {}
        self._world: World | None = None
        self._frozen: dict[str, object] = {}
        self._outdated = False

    async def load(self, database: Database) -> Stored | None:
        """None if no town has been founded in this file."""
        self._saved = dict(await database.read("SELECT name, json FROM parts"))
        self._frozen = {}
        if not self._saved:
            return None
        rows = {name: from_json(raw) for name, raw in self._saved.items()}
        self._world = world = World.model_validate_json(self._saved["world"])
        rows["residents"] = {key: rows[f"resident {key}"] for key in world.residents}
        for part in _ITEM_JSON:
            rows[part] = {
                name.partition(" ")[2]: row for name, row in rows.items() if name.startswith(f"{part} ")
            }
        thoughts = {int(name[5:]): row for name, row in rows.items() if name.startswith("owed ")}
        self._outdated = rows.get("format", 1) < FORMAT
        migrate(rows, thoughts.values(), rows.get("format", 1))
        owed = {
            key: Owed(
                _THOUGHT_JSON[row["kind"]].validate_python(row["thought"]), row["not_before"], row["deadline"]
            )
            for key, row in sorted(thoughts.items())
            if not row.get("dropped")
        }
        return Stored(world, read_state(rows), owed)

    async def save(self, connection: Connection, world: World, state: State, owed: dict[int, Owed]) -> None:
        """After a transaction that fails, `load` again."""
        saved, flat = self._saved, _flat(state, _STATE)
        rows = {
            f"resident {k}": _LIFE_JSON.dump_json(_flat(life, _LIFE))
            for k, life in flat.pop("residents").items()
        }
        frozen, self._frozen = self._frozen, {name: flat[name] for name in _FROZEN if name in flat}

        def dumped(name: str, value: object, shape: TypeAdapter[Any]) -> bytes:
            return saved[name] if name in frozen and frozen[name] is value else shape.dump_json(value)

        for part, shape in _ITEM_JSON.items():
            items = {f"{part} {key}": item for key, item in flat.pop(part, {}).items()}
            rows |= {name: dumped(name, item, shape) for name, item in items.items()}
            self._frozen |= items
        rows |= {name: dumped(name, value, _PART_JSON[name]) for name, value in flat.items()}
        # A thought is frozen, and the world is replaced whole.
        same = {} if self._outdated else saved
        rows |= {f"owed {key}": same.get(f"owed {key}") or _owed_json(each) for key, each in owed.items()}
        rows["world"] = saved["world"] if world is self._world else world.model_dump_json().encode()
        rows["format"] = b"%d" % FORMAT
        self._saved, self._world, self._outdated = rows, world, False
        changed = [(name, raw) for name, raw in rows.items() if saved.get(name) != raw]
        await connection.executemany("INSERT OR REPLACE INTO parts VALUES (?, ?)", changed)
        if gone := [(name,) for name in saved if name not in rows]:
            await connection.executemany("DELETE FROM parts WHERE name = ?", gone)


def _owed_json(owed: Owed) -> bytes:
    row = {"thought": owed.thought, "not_before": owed.not_before, "deadline": owed.deadline}
    return to_json({"kind": _NAMES[type(owed.thought)], **row})
