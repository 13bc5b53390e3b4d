"""Gives each place a plot of its own on dry land, on its own side of any water."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, groupby

import numpy as np
from PIL import Image, ImageDraw

from town.press.pictures.scenery.terrain import CELL, WATER, Patch, cover
from town.press.pictures.sheet import Box, Point

# Plots to spare for each place, so that the map keeps the town's shape and has some countryside.
_SLACK = 1.15
# A very small town still stands among fields instead of filling the frame.
_MIN_PLOTS = 12
# How far a plot shrinks before a place may change banks, and before the water gives way.
_FOR_A_BANK, _FOR_WATER = 0.6, 0.4
UNBUILT = (*WATER, "road")
_WET, _DRY = 255, 0


class Flooded(Exception):
    """The water leaves no room for the places."""


def lay_out(spots: Sequence[Point], patches: Sequence[Patch], size: Point) -> tuple[list[Box], list[Box]]:
    """A plot near each spot, and the plots that are left over. They never overlap."""
    water = cover((patch for patch in patches if patch.kind in WATER), size, CELL)
    wet = np.asarray(cover((patch for patch in patches if patch.kind in UNBUILT), size, CELL))
    spots = [_ashore(spot, np.asarray(water)) for spot in spots]
    banks = _banks(water, spots)
    wanted = Counter(_bank_of(banks, spot) for spot in spots)
    del wanted[_WET]
    side = largest = math.sqrt(size[0] * size[1] / max(_MIN_PLOTS, len(spots) * _SLACK))
    while side > largest * _FOR_WATER:
        turned = [Box(top, left, high, wide) for left, top, wide, high in _slots(wet.T, size[::-1], side)]
        for free in (_slots(wet, size, side), turned):
            room = Counter(_bank_of(banks, plot.centre) for plot in free)
            if len(free) >= len(spots) and (room >= wanted or side < largest * _FOR_A_BANK):
                return _share_out(spots, free, banks)
        side *= 0.97
    raise Flooded


def _ashore(spot: Point, water: np.ndarray) -> Point:
    """Water is drawn wider than it is, so a place on its edge can fall in."""
    cell, dry = (spot[1] // CELL, spot[0] // CELL), np.argwhere(water == _DRY)
    if water[cell] == _DRY or not len(dry):
        return spot
    row, column = dry[((dry - cell) ** 2).sum(axis=1).argmin()]
    return int(column) * CELL, int(row) * CELL


def _banks(water: Image.Image, spots: Sequence[Point]) -> Image.Image:
    """Each stretch of land with a place on it is filled with a number of its own."""
    banks, number = water.copy(), 0
    for x, y in spots:
        if _bank_of(banks, (x, y)) == _DRY and number + 1 < _WET:
            ImageDraw.floodfill(banks, (x // CELL, y // CELL), number := number + 1)
    return banks


def _bank_of(banks: Image.Image, spot: Point) -> object:
    return banks.getpixel((spot[0] // CELL, spot[1] // CELL))


def _slots(wet: np.ndarray, size: Point, side: float) -> list[Box]:
    """Columns of plots, each spread evenly over its dry stretches."""
    columns = max(1, round((size[0] - CELL) / side))
    width, height, slots = (size[0] - CELL) // columns, int(side), []
    for left in range(CELL // 2, columns * width, width):
        top = 0
        for is_wet, cells in groupby(wet[:, left // CELL : (left + width) // CELL + 1].sum(axis=1) > 0):
            length = min(len(list(cells)) * CELL, size[1] - top)
            count = 0 if is_wet else length // height
            tops = (top + (2 * row + 1) * length // (2 * count) - (height + 1) // 2 for row in range(count))
            slots += [Box(left, max(top, each), width, height) for each in tops]
            top += length
    return slots


def _share_out(
    spots: Sequence[Point], free: Sequence[Box], banks: Image.Image
) -> tuple[list[Box], list[Box]]:
    """Places swap plots for as long as that brings them nearer to their spots."""
    shores: Mapping[Point, object] = {
        at: _bank_of(banks, at) for at in (*spots, *(plot.centre for plot in free))
    }
    costs = [
        [
            math.dist(spot, at) ** 2 + 1e7 * (shores[spot] != shores[at])
            for at in (plot.centre for plot in free)
        ]
        for spot in spots
    ]
    costs += [[0.0] * len(free)] * (len(free) - len(spots))
    held, improved = list(range(len(free))), True
    while improved:
        improved = False
        for a, b in combinations(range(len(free)), 2):
            if costs[a][held[b]] + costs[b][held[a]] < costs[a][held[a]] + costs[b][held[b]] - 1:
                held[a], held[b], improved = held[b], held[a], True
    plots = [free[index] for index in held]
    return plots[: len(spots)], plots[len(spots) :]
