"""Gives each place a plot of its own on the map, and joins the plots with roads."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from random import Random

from town.press.pictures.sheet import Box, Point
from town.world.schema import Place

# Plots to spare for each place, so that the map keeps the town's shape and has some countryside.
_SLACK = 1.15
# A very small town still stands among fields instead of filling the frame.
_MIN_PLOTS = 9


def lay_out(places: Mapping[str, Place], area: Box) -> dict[str, Box]:
    """`at` counts rightwards and downwards, as on a page. Plots never overlap."""
    wanted = max(_MIN_PLOTS, len(places) * _SLACK)
    rows = round(math.sqrt(wanted * area.height / area.width))
    columns = math.ceil(wanted / rows)
    width, height = area.width // columns, area.height // rows
    across, down = (_spread([place.at[axis] for place in places.values()]) for axis in (0, 1))
    ideal = {key: (x * columns - 0.5, y * rows - 0.5) for key, x, y in zip(places, across, down, strict=True)}
    free = [(column, row) for row in range(rows) for column in range(columns)]
    plots = {}
    for key in sorted(places, key=lambda key: places[key].home):
        free.remove(cell := min(free, key=lambda cell: math.dist(cell, ideal[key])))
        # Each column sits a little higher or lower than the next, so the town looks grown, not ruled.
        drop = round(Random(cell[0]).uniform(-1, 1) * min(height // 8, 16))
        plots[key] = Box(area.left + cell[0] * width, area.top + cell[1] * height + drop, width, height)
    return plots


def _spread(values: Sequence[float]) -> list[float]:
    """From 0 to 1 by rank, so that one far-off farm does not squeeze the town into a corner."""
    ranked = sorted(values)
    return [(bisect_left(ranked, value) + bisect_right(ranked, value)) / 2 / len(ranked) for value in values]


def roads(doors: Sequence[Point]) -> list[tuple[Point, Point]]:
    """The shortest network that reaches every door."""
    nearest = dict.fromkeys(doors[1:], doors[0])
    network = []
    while nearest:
        door = min(nearest, key=lambda door: math.dist(door, nearest[door]))
        network.append((nearest.pop(door), door))
        for other, best in nearest.items():
            if math.dist(other, door) < math.dist(other, best):
                nearest[other] = door
    return network
