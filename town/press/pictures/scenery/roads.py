"""Roads that join every door, going round buildings and over bridges."""

import heapq
import math
from collections.abc import Sequence

import numpy as np

from town.press.pictures.scenery.terrain import CELL, WATER, Patch, cover, dotted
from town.press.pictures.sheet import Box, Point

# What a step costs, where open ground costs 1.
_WADING, _TRESPASS, _PAVED, _TURN = 60, 10, 0.5, 2
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Roads:
    """A tree, so there is one way between any two doors."""

    def __init__(
        self, doors: Sequence[Point], walls: Sequence[Box], patches: Sequence[Patch], size: Point
    ) -> None:
        costs = np.where(np.asarray(cover((p for p in patches if p.kind in WATER), size, CELL)), _WADING, 1.0)
        for wall in walls:
            rows = slice(max(0, wall.top // CELL), wall.bottom // CELL)
            costs[rows, max(0, wall.left // CELL + 1) : wall.right // CELL] += _TRESPASS
        self._last = (costs.shape[1] - 1, costs.shape[0] - 1)
        ends = list(doors)
        for patch in (patch for patch in patches if patch.kind in ("bridge", "road")):
            for x, y in map(self._cell, dotted(patch.line, CELL // 2)):
                costs[y, x] = _PAVED if patch.kind == "bridge" else costs[y, x]
            ends.append(min(patch.line, key=lambda at: math.dist(at, (size[0] / 2, size[1] / 2))))
        self._costs = costs.tolist()
        self._towards_root: dict[Point, Point | None] = {self._cell(ends[0]): None}
        self.lanes: list[list[Point]] = []
        gaps = {end: math.dist(end, ends[0]) for end in ends}
        while gaps:
            del gaps[end := min(gaps, key=gaps.__getitem__)]
            self.lanes.append([_middle(cell) for cell in self._join(self._cell(end))])
            gaps = {other: min(gap, math.dist(other, end)) for other, gap in gaps.items()}

    def between(self, start: Point, end: Point) -> list[Point]:
        """From one door to another."""
        out, back = self._to_root(start), self._to_root(end)
        while len(out) > 1 and len(back) > 1 and out[-2] == back[-2]:
            del out[-1], back[-1]
        return [_middle(cell) for cell in out + back[-2::-1]]

    def _cell(self, at: Point) -> Point:
        return max(0, min(self._last[0], at[0] // CELL)), max(0, min(self._last[1], at[1] // CELL))

    def _to_root(self, door: Point) -> list[Point]:
        cells = [self._cell(door)]
        while onward := self._towards_root[cells[-1]]:
            cells.append(onward)
        return cells

    def _join(self, start: Point) -> list[Point]:
        """The cheapest way from the roads so far to `start`, which then becomes one of them."""
        came_from: dict[Point, Point] = {}
        frontier = [(0.0, start, start, (0, 0))]
        while True:
            cost, cell, before, heading = heapq.heappop(frontier)
            if cell in came_from:
                continue
            came_from[cell] = before
            if cell in self._towards_root:
                break
            for step in _STEPS:
                x, y = onward = cell[0] + step[0], cell[1] + step[1]
                if 0 <= x <= self._last[0] and 0 <= y <= self._last[1] and onward not in came_from:
                    heapq.heappush(
                        frontier, (cost + self._costs[y][x] + _TURN * (step != heading), onward, cell, step)
                    )
        lane = [cell]
        while lane[-1] != start:
            self._towards_root[came_from[lane[-1]]] = lane[-1]
            lane.append(came_from[lane[-1]])
        return lane


def _middle(cell: Point) -> Point:
    return cell[0] * CELL + CELL // 2, cell[1] * CELL + CELL // 2
