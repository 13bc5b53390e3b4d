"""Whether the parts of a world agree with each other."""

from town.errors import TownError
from town.world.schema import World


def check_world(world: World) -> None:
    for key, resident in world.residents.items():
        if resident.home not in world.places:
            raise TownError(f"residents > {key} > home: there is no place {resident.home!r}")
