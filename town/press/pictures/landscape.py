"""The ground of the map in pixel art: grass, roads, trees and buildings, in the light of the hour."""

from collections.abc import Collection, Mapping
from itertools import pairwise
from random import Random

from PIL import Image, ImageChops, ImageDraw

from town.press.pictures import buildings
from town.press.pictures.palette import CARD, GOLD, GREEN, ORANGE, ROSE, WHITE, Colour, light, mix
from town.press.pictures.plots import roads
from town.press.pictures.sheet import Box, Point, curve
from town.world.moments import DAY, HOUR
from town.world.schema import World

_GRASS, _ROAD, _VERGE = (146, 196, 108), (230, 206, 152), (184, 170, 112)
_NIGHT, _DAWN, _DUSK = (116, 128, 200), (255, 220, 216), (255, 204, 176)
_LIGHT_BY_HOUR = (
    (0, _NIGHT), (4.5, _NIGHT), (6.5, _DAWN), (8.5, WHITE), (16.5, WHITE), (19, _DUSK), (21.5, _NIGHT),
    (24, _NIGHT),
)  # fmt: skip
_LAMPS_OUT, _LAMPS_LIT = 7 * HOUR, 18 * HOUR
_LAMPLIGHT = (255, 220, 110)


def daylight(moment: int) -> Colour:
    hour = moment % DAY / HOUR
    (start, before), (end, after) = next(span for span in pairwise(_LIGHT_BY_HOUR) if hour < span[1][0])
    return mix(before, after, (hour - start) / (end - start))


def zoom_for(plot: Box, sign: int) -> int:
    """How large a pixel can be for a building to stand on its plot above a sign of that height."""
    return max(2, min(5, (plot.width + 8) // buildings.WIDTH, (plot.height - sign + 8) // buildings.HEIGHT))


def landscape(
    world: World, doors: Mapping[str, Point], area: Box, zoom: int, moment: int, lit: Collection[str]
) -> Image.Image:
    """`lit` holds the places where someone is awake."""
    spots = {key: ((x - area.left) // zoom, (y - area.top) // zoom) for key, (x, y) in doors.items()}
    size = (area.width // zoom + 1, area.height // zoom + 1)
    ground, taken = _meadow(size, Random(world.name)), Image.new("1", size)
    _pave(ground, taken, list(spots.values()), Random(world.name))
    for x, y in spots.values():
        reach = buildings.WIDTH // 2 + 2
        ImageDraw.Draw(taken).rectangle((x - reach, y - buildings.HEIGHT + 6, x + reach, y + 22), 1)
    _plant(ground, taken, Random(world.name))
    windows = Image.new("L", size)
    for key, (x, y) in spots.items():
        art, corner = (
            buildings.building(key, world.places[key]),
            (x - buildings.WIDTH // 2, y - buildings.HEIGHT),
        )
        ground.paste(art, corner, art)
        if key in lit and not _LAMPS_OUT <= moment % DAY < _LAMPS_LIT:
            windows.paste(255, corner, _glass(art))
    ground = ImageChops.multiply(ground, Image.new("RGB", size, daylight(moment)))
    ground.paste(_LAMPLIGHT, mask=windows)
    ground = ground.resize((size[0] * zoom, size[1] * zoom), Image.Resampling.NEAREST)
    return ground.crop((0, 0, area.width, area.height))


def _glass(art: Image.Image) -> Image.Image:
    difference = ImageChops.difference(art.convert("RGB"), Image.new("RGB", art.size, buildings.GLASS))
    return difference.convert("L").point(lambda level: 0 if level else 255)


def _scatter(size: Point, dice: Random, spacing: int) -> list[Point]:
    """About one point to each square of that side, from the top down."""
    squares = ((x, y) for y in range(0, size[1] + spacing, spacing) for x in range(0, size[0], spacing))
    points = [(x + dice.randrange(spacing), y + dice.randrange(spacing)) for x, y in squares]
    return sorted(points, key=lambda point: point[1])


def _meadow(size: Point, dice: Random) -> Image.Image:
    ground = Image.new("RGB", size, _GRASS)
    pen = ImageDraw.Draw(ground)
    for x, y in _scatter(size, dice, 44):
        patch = mix(_GRASS, dice.choice((GREEN, GOLD)), 0.1)
        pen.ellipse((x - 24, y - 10, x + dice.randrange(8, 30), y + 10), patch)
    tuft = mix(_GRASS, GREEN, 0.45)
    for x, y in _scatter(size, dice, 13):
        if dice.random() < 0.2:
            pen.point([(x, y), (x + 3, y + 1), (x + 1, y + 3)], dice.choice((CARD, GOLD, light(ROSE))))
        else:
            pen.point([(x - 1, y - 1), (x, y), (x + 1, y - 1)], tuft)
    return ground


def _pave(ground: Image.Image, taken: Image.Image, doors: list[Point], dice: Random) -> None:
    lanes = []
    for (x0, y0), (x1, y1) in roads(doors):
        # A road up the page swings wide of the building that stands in its way.
        swing = dice.choice((-1, 1)) * buildings.WIDTH * 3 // 4 if abs(x1 - x0) < buildings.WIDTH // 2 else 0
        middle, sag = (x0 + x1) // 2 + swing, dice.randrange(2, 9)
        lanes.append(curve((x0, y0 + 1), (middle, y0 + sag), (middle, y1 + sag), (x1, y1 + 1)))
    for image, colour, width in ((ground, _VERGE, 7), (ground, _ROAD, 5), (taken, 1, 15)):
        pen = ImageDraw.Draw(image)
        for lane in lanes:
            pen.line(lane, colour, width)
        for x, y in doors:
            pen.ellipse((x - 12 - width, y - width, x + 11 + width, y + width), colour)


def _plant(ground: Image.Image, taken: Image.Image, dice: Random) -> None:
    greens = (GREEN, mix(GREEN, _GRASS, 0.3), mix(GREEN, GOLD, 0.3))
    trees = [buildings.tree(leaves, is_pine) for leaves in greens for is_pine in (False, False, True)]
    trees.append(buildings.tree(mix(ORANGE, GOLD, 0.4), is_pine=False))
    for x, y in _scatter(ground.size, dice, 13):
        tree = dice.choice(trees)
        if dice.random() < 0.6 and not taken.crop((x - 3, y - 8, x + 3, y)).getbbox():
            ground.paste(tree, (x - tree.width // 2, y - tree.height), tree)
