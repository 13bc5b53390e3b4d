"""Where everything on a map goes."""

from dataclasses import dataclass, replace
from random import Random

from town.press.pictures.scenery import buildings
from town.press.pictures.scenery.looks import STYLES, Style
from town.press.pictures.scenery.plots import Flooded, lay_out
from town.press.pictures.scenery.roads import Roads
from town.press.pictures.scenery.terrain import Patch, survey
from town.press.pictures.sheet import Box, Point
from town.world.schema import World

COUNTRY = ("forest", "hills", "field")
# So many patches of country get a plot, where no building hides them.
_MOST_RESERVED = 6


@dataclass(frozen=True, slots=True)
class Plot:
    """A yard with a building in it, above a sign."""

    box: Box
    sign: int  # The height left for it.

    @property
    def door(self) -> Point:
        return self.box.centre[0], self.box.bottom - self.sign

    @property
    def yard(self) -> Box:
        return self.box._replace(height=self.box.height - self.sign)

    def building(self, zoom: int) -> Box:
        width, height = buildings.WIDTH * zoom, buildings.HEIGHT * zoom
        return Box(self.door[0] - width // 2, self.door[1] - height, width, height)


@dataclass(frozen=True, slots=True)
class Layout:
    size: Point
    style: Style
    plots: dict[str, Plot]
    vacant: list[Plot]
    patches: list[Patch]
    roads: Roads
    zoom: int  # The side of a pixel of its pixel art.
    type_size: int  # Of its signs.
    sign: int  # The height of the tallest.


def plan(world: World, size: Point) -> Layout:
    spots, patches = survey(world, size)
    country = [patch for patch in patches if patch.kind in COUNTRY and len(patch.line) == 1][:_MOST_RESERVED]
    wanted = [*spots.values(), *(patch.line[0] for patch in country)]
    try:
        boxes, spare = lay_out(wanted, patches, size)
    except Flooded:
        patches = [patch for patch in patches if patch.kind in COUNTRY]
        boxes, spare = lay_out(wanted, patches, size)
    moved = dict(zip(country, boxes[len(spots) :], strict=True))
    patches = [replace(patch, line=(moved[patch].centre,)) if patch in moved else patch for patch in patches]

    width, height = boxes[0][2:]
    type_size = max(12, min(26, width // 8, height // 7))
    sign = max(32, round(type_size * 2.1) + 6)
    zoom = max(1, min(4, (width + 8) // buildings.WIDTH, (height - sign + 14) // buildings.HEIGHT))
    style = STYLES[world.map.look]
    # Along lanes, each building stands as much higher as its plot allows, so the town looks grown, not ruled.
    leeway = max(0, height - sign - buildings.HEIGHT * zoom) * (style.plan == "lanes")
    plots = {
        key: Plot(box, sign + Random(key).randint(0, min(leeway, height // 5)))
        for key, box in zip(spots, boxes, strict=False)
    }
    vacant = [Plot(box, sign) for box in spare]
    walls = [plot.building(zoom) for plot in (*plots.values(), *vacant * (style.plan == "blocks"))]
    roads = Roads([plot.door for plot in plots.values()], walls, patches, size)
    return Layout(size, style, plots, vacant, patches, roads, zoom, type_size, sign)
