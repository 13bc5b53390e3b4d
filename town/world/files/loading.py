"""From a world file to a checked `World`."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from pydantic import ValidationError

from town.errors import TownError
from town.world.checking.checker import find_faults
from town.world.checking.faults import Fault, Trail, refusal
from town.world.defaults.outline import Outline, filled_in
from town.world.files.shorthand import part_at, spelled_out
from town.world.files.yaml import read_yaml
from town.world.rules import Rules
from town.world.schema import World
from town.world.stories.checking import story_faults

# Five hundred residents as rich as the shipped ones take about 1 MB.
MAX_WORLD_BYTES = 2_000_000

_SHIPPED = files("tattlewick_data") / "worlds"
_WANTS_FIELDS = "should hold `name: value` entries, indented below it"
# Pydantic's own words for these speak of Python types.
_PROBLEMS = {
    "missing": "is missing; add it",
    "model_type": _WANTS_FIELDS,
    "dict_type": _WANTS_FIELDS,
    "tuple_type": "should be a list, like [a, b], or lines that each start with '- '",
    "string_type": "should be one piece of text; put quotes around text that holds ': ' or starts with [",
    "string_too_short": "is empty; fill it in",
    "string_too_long": "is longer than {max_length} characters; shorten it",
    "too_short": "is empty; add at least one",
    "too_long": "has {actual_length} items; give {max_length}",
    "int_parsing": "should be a whole number, like 30, with no unit",
    "float_parsing": "should be a number, like 2 or 0.5, with no unit",
    "bool_parsing": "should be yes or no",
    "value_error": "{error}",
}


def shipped_worlds() -> list[str]:
    return sorted(
        file.name.removesuffix(".yaml") for file in _SHIPPED.iterdir() if file.name.endswith(".yaml")
    )


def load_world(name_or_path: str) -> World:
    """A shipped world by its name, or else the file at a path."""
    if (name := name_or_path.strip().lower()) in shipped_worlds():
        return parse_world((_SHIPPED / f"{name}.yaml").read_bytes(), name)
    try:
        with Path(name_or_path).expanduser().open("rb") as file:
            raw = file.read(MAX_WORLD_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or "not a usable path"
        cure = f"give the path of a YAML file, or one of {', '.join(shipped_worlds())}"
        fault = Fault(("world",), f"can't read {name_or_path!r} ({cause})", cure, name, shipped_worlds())
        raise TownError(str(fault)) from None
    return parse_world(raw, name_or_path)


def parse_world(raw: bytes, source: str) -> World:
    """The world in a file's bytes. `source` is what errors call the file."""
    if len(raw) > MAX_WORLD_BYTES:
        raise TownError(
            f"{source} is over {MAX_WORLD_BYTES // 10**6} MB, the limit for a world; make it smaller"
        )
    document = read_yaml(raw, source)
    if not document.value or not isinstance(document.value, dict):
        raise TownError(f"{source} holds no world; it needs a name, and lists of places and residents")
    try:
        world = filled_in(Outline.model_validate(spelled_out(document)))
    except ValidationError as error:
        raise refusal([*document.faults, *_misfits(error)], source, document.lines) from None
    if faults := [*document.faults, *(find_faults(world) or _story_faults(world))]:
        raise refusal(faults, source, document.lines)
    return world


def _story_faults(world: World) -> Iterator[Fault]:
    """Only a file is held to these. In a running town, a story whose cast has gone just never opens."""
    rules = Rules(world)
    for key, story in world.stories.items():
        yield from story_faults(story, rules, ("stories", key))


def _misfits(error: ValidationError) -> Iterator[Fault]:
    misfits = error.errors(include_url=False)
    # A list whose only item is wrong is also reported as empty.
    explained = {misfit["loc"][:end] for misfit in misfits for end in range(len(misfit["loc"]))}
    for misfit in misfits:
        trail: Trail = tuple(step for step in misfit["loc"] if step != "[key]")
        if misfit["type"] == "extra_forbidden":
            known = part_at(trail[:-1]).model_fields
            cure = f"use {', '.join(known)}"
            if misfit["input"] == "":
                cure = "inside {braces}, put quotes around text that holds a comma"
            yield Fault(trail, "is not a field", cure, str(trail[-1]), known)
        elif misfit["type"] == "too_short" and (least := misfit["ctx"]["min_length"]) > 1:
            if misfit["loc"] not in explained:
                yield Fault(trail, f"needs at least {least}", "add another")
        elif problem := _PROBLEMS.get(misfit["type"]):
            if misfit["type"] != "too_short" or misfit["loc"] not in explained:
                yield Fault(trail, problem.format(**misfit.get("ctx", {})))
        else:
            yield Fault(trail, misfit["msg"].removeprefix("Input "))
