"""From a world file to a checked `World`."""

from importlib.resources import files
from pathlib import Path

import yaml

from town.world.checking import check_world
from town.world.schema import World

_SHIPPED = files("tattlewick_data") / "worlds"


def shipped_worlds() -> list[str]:
    return sorted(file.name.removesuffix(".yaml") for file in _SHIPPED.iterdir())


def load_world(name_or_path: str) -> World:
    file = _SHIPPED / f"{name_or_path}.yaml" if name_or_path in shipped_worlds() else Path(name_or_path)
    return parse_world(file.read_bytes(), name_or_path)


def parse_world(raw: bytes, source: str) -> World:
    world = World.model_validate(yaml.load(raw, yaml.CBaseLoader))
    check_world(world)
    return world
