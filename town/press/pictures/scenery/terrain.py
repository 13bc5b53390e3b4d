"""Where a world's places and terrain fall on the page."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import numpy as np
from PIL import Image, ImageDraw

from town.press.pictures.sheet import Box, Point, smoothed
from town.world.scenery import Ground, Terrain
from town.world.schema import World

WATER = ("river", "lake", "sea")
# The side of the squares in which water is measured and roads are routed.
CELL = 12
# In pixels. However wide a world makes it, terrain shows, and leaves room for the town.
_WIDTHS: dict[Ground, tuple[int, int]] = {"river": (26, 90), "lake": (110, 260), "road": (16, 24)}
_PATCH_WIDTHS, _BRIDGE_WIDTH = (170, 420), 36
# The shares of the page that the sea takes: on one side, and on each of several.
_SEA, _STRAIT = 0.15, 0.08
# In pixels: more than once round the page. Drawing takes time by the pixel.
_LONGEST = 4000
# Beyond this, sums of coordinates could overflow.
_FARTHEST = 1e9
_Spot = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Patch:
    """All terrain is a thick line with round ends."""

    kind: Ground
    line: tuple[Point, ...]
    width: int
    name: str = ""


def survey(world: World, size: Point) -> tuple[dict[str, Point], list[Patch]]:
    """Where each place would stand if it took no room, and the terrain around them."""
    spots = [place.at for place in world.places.values()]
    seas = _seas(world, spots)
    depth = round(size[1] * (_SEA if len(seas) == 1 else _STRAIT))
    left, top, right, bottom = (depth * (side in seas) for side in ((-1, 0), (0, -1), (1, 0), (0, 1)))
    land = Box(left, top, size[0] - left - right, size[1] - top - bottom)
    unit = land.width / max(12, *np.ptp(_bounded(spots), axis=0))
    patches = [_sea(side, name, size, depth) for side, name in seas.items()]
    for terrain in world.map.terrain:
        if terrain.kind != "sea":
            patches.append(_patch(terrain, _projected(terrain.at, spots, land), unit, size))
    rivers = [patch for patch in patches if patch.kind == "river"]
    patches = [_bridge(patch, rivers) if patch.kind == "bridge" else patch for patch in patches]
    return dict(zip(world.places, _projected(spots, spots, land), strict=True)), patches


def cover(patches: Iterable[Patch], size: Point, zoom: int, spare: int = 0) -> Image.Image:
    """A mask of the patches, `zoom` times smaller than the page, and `spare` pixels wider on every side."""
    mask = Image.new("L", (size[0] // zoom + 1, size[1] // zoom + 1))
    pen = ImageDraw.Draw(mask)
    for patch in patches:
        radius = max(1, patch.width / 2 + spare) / zoom
        for x, y in dotted(patch.line, max(zoom, patch.width // 8)):
            pen.circle((x // zoom, y // zoom), radius, 255)
    return mask


def dotted(line: Sequence[Point], gap: int) -> Iterator[Point]:
    """Points all along a line, no further apart than `gap`."""
    yield line[0]
    for (x0, y0), (x1, y1) in pairwise(line):
        steps = math.ceil(math.hypot(x1 - x0, y1 - y0) / gap)
        yield from ((x0 + (x1 - x0) * n // steps, y0 + (y1 - y0) * n // steps) for n in range(1, steps + 1))


def _bounded(spots: Sequence[_Spot]) -> np.ndarray:
    return np.array(np.clip(spots, -_FARTHEST, _FARTHEST), float)


def _projected(spots: Sequence[_Spot], places: Sequence[_Spot], land: Box) -> list[Point]:
    """Half to scale and half by rank, so that one far-off farm does not squeeze the town into a corner."""
    axes = []
    for values, known in zip(_bounded(spots).T, _bounded(places).T, strict=True):
        knots, counts = np.unique(known, return_counts=True)
        ranks, rim = (counts.cumsum() - counts / 2) / len(known), max(1, np.ptp(knots) / 8)
        edges = knots[0] - rim, knots[-1] + rim
        by_rank = np.interp(values, [edges[0], *knots, edges[1]], [0, *ranks, 1])
        axes.append((by_rank + np.interp(values, edges, (0, 1))) / 2)
    return [
        (round(land.left + x * land.width), round(land.top + y * land.height))
        for x, y in zip(*axes, strict=True)
    ]


def _seas(world: World, places: Sequence[_Spot]) -> dict[Point, str]:
    """The name of the sea on each side that has one. A side is a step towards it."""
    seas: dict[Point, str] = {}
    town = _bounded(places)
    middle, reach = (town.min(0) + town.max(0)) / 2, np.ptp(town, axis=0) / 2 + 1
    for sea in (terrain for terrain in world.map.terrain if terrain.kind == "sea"):
        offsets = (_bounded(sea.at) - middle) / reach
        x, y = offsets.mean(0)
        if len(sea.at) > 2 and max(abs(x), abs(y)) < 0.5:  # It runs round the town.
            return {(0, 1): sea.name, (0, -1): "", (1, 0): "", (-1, 0): ""}
        seas[(1 if x > 0 else -1, 0) if abs(x) > abs(y) else (0, 1 if y >= 0 else -1)] = sea.name
    return seas or ({(0, 1): ""} if world.map.look == "coast" else {})


def _sea(side: Point, name: str, size: Point, depth: int) -> Patch:
    edge = (size[0] if side[0] else size[1]) * (sum(side) > 0)
    shore = [
        (along, edge - sum(side) * round(depth / 2 + 9 * math.sin(along / 70)))
        for along in range(-40, max(size) + 80, 20)
    ]
    line = tuple((y, x) if side[0] else (x, y) for x, y in shore)
    return Patch("sea", tuple((x + side[0] * 12, y + side[1] * 12) for x, y in line), depth, name)


def _patch(terrain: Terrain, line: list[Point], unit: float, size: Point) -> Patch:
    lengths = accumulate((math.dist(*leg) for leg in pairwise(line)), initial=0)
    line = [at for at, length in zip(line, lengths, strict=True) if length <= _LONGEST]
    least, most = _WIDTHS.get(terrain.kind, _PATCH_WIDTHS)
    width = round(max(least, min(most, terrain.width * unit)))
    if terrain.kind in ("river", "road") and len(set(line)) == 1:
        line = [(-width, line[0][1]), (size[0] + width, line[0][1])]
    if terrain.kind == "lake" and len(line) == 1:
        # Not quite round.
        (x, y), reach, width = line[0], width // 4, width * 3 // 4
        line = [(x - reach, y + reach // 4), (x, y - reach // 2), (x + reach, y + reach // 2)]
    if terrain.kind == "river":
        # A river does not begin or end in sight.
        across = abs(line[-1][0] - line[0][0]) >= abs(line[-1][1] - line[0][1])
        line = line if line[0][not across] <= line[-1][not across] else line[::-1]
        (x0, y0), (x1, y1) = line[0], line[-1]
        source, mouth = (
            ((-width, y0), (size[0] + width, y1)) if across else ((x0, -width), (x1, size[1] + width))
        )
        course = dotted([source, *line, mouth], 90)
        line = [(x + round(8 * math.sin(y / 60)), y + round(12 * math.sin(x / 80))) for x, y in course]
    return Patch(terrain.kind, tuple(smoothed(line) if len(line) > 2 else line), width, terrain.name)


def _bridge(patch: Patch, rivers: Sequence[Patch]) -> Patch:
    """Straight across the nearest river, in line with the cells that roads follow."""
    middle = patch.line[len(patch.line) // 2] if len(patch.line) > 2 else tuple(np.mean(patch.line, 0))
    reaches = [
        (a, b, river.width) for river in rivers for a, b in zip(river.line, river.line[6:], strict=False)
    ]
    if not reaches:
        x, y = map(round, middle)
        return replace(patch, line=((x - 2 * CELL, y), (x + 2 * CELL, y)), width=_BRIDGE_WIDTH)
    a, b, width = min(reaches, key=lambda reach: math.dist(reach[0], middle))
    x, y = (value // CELL * CELL + CELL // 2 for value in a)
    half = width * 3 // 5 + 4
    flows_across = abs(b[0] - a[0]) >= abs(b[1] - a[1])
    line = ((x, y - half), (x, y + half)) if flows_across else ((x - half, y), (x + half, y))
    return replace(patch, line=line, width=_BRIDGE_WIDTH)
