"""Laying the landscape that the model named around the places, so that no door stands in water."""

from collections.abc import Sequence
from statistics import median_low

from town.creation.parts.setting import Feature
from town.world.scenery import Terrain
from town.world.schema import World

# Minutes' walk: between a river's banks, and from the outermost door to what lies beyond it.
RIVERBED, MARGIN = 2, 2.5
# Of what lies around one point.
BREADTH = 3


def with_terrain(world: World, landscape: Sequence[Feature]) -> World:
    features = {} if world.map.look == "space" else {each.kind: each.name for each in landscape}
    if world.map.look == "coast":
        features.setdefault("sea", "")
    places = dict(world.places)
    bank = median_low(place.at[1] for place in places.values())
    if "river" in features:
        for key, place in world.places.items():
            x, y = place.at
            places[key] = place.model_copy(update={"at": (x, y + RIVERBED * (y >= bank))})
    xs, ys = zip(*(place.at for place in places.values()), strict=True)
    west, east, north, south = min(xs) - MARGIN, max(xs) + MARGIN, min(ys) - MARGIN, max(ys) + MARGIN
    middle, water = (west + east) / 2, bank + (RIVERBED - 1) / 2
    corners = [(west, north + 1), (east, north + 1), (west, south - 2)]
    terrain: list[Terrain] = []
    for kind, name in features.items():
        first = len(terrain)
        if kind == "river":
            course = ((west, water - 0.5), (middle - 2, water), (middle + 2, water), (east, water + 0.5))
            terrain.append(Terrain(kind=kind, at=course))
            terrain.append(Terrain(kind="bridge", at=((middle, water - 1), (middle, water + 1))))
        elif kind == "sea":
            terrain.append(Terrain(kind=kind, at=((west, south + 1), (east, south + 1)), width=BREADTH))
        else:
            terrain.append(Terrain(kind=kind, at=(corners.pop(0),), width=BREADTH))
        terrain[first] = terrain[first].model_copy(update={"name": name})
    return world.model_copy(
        update={"places": places, "map": world.map.model_copy(update={"terrain": tuple(terrain)})}
    )
