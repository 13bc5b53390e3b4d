"""The map with its signs, in the light of any hour, ready for residents to be put on it."""

import math
from collections.abc import Collection
from itertools import pairwise

from PIL import Image, ImageChops, ImageOps

from town.press.pictures.lettering import LEADING, Line, fit, legible, width_of
from town.press.pictures.palette import CARD, INK, WHITE, WOOD, Colour, mix
from town.press.pictures.scenery.buildings import GLASS
from town.press.pictures.scenery.landscape import landscape
from town.press.pictures.scenery.layout import Plot, plan
from town.press.pictures.scenery.terrain import WATER, Patch, dotted
from town.press.pictures.sheet import CENTRE, Box, Point, Sheet, flatten
from town.world.moments import DAY, HOUR
from town.world.schema import Place, World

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


class Stage:
    def __init__(self, world: World, size: Point, background: bytes | None) -> None:
        self.layout = layout = plan(world, size)
        self._signs, self._painted = Sheet(*size, {}, None), background is None
        self._ground = (
            landscape(world, layout) if background is None else ImageOps.fit(flatten(background), size)
        )
        self.boards: list[Box] = []  # Wherever there is writing.
        self._taken = [plot.building(layout.zoom) for plot in layout.plots.values()]
        for key, plot in layout.plots.items():
            self._sign(plot, key, world.places[key])
        for patch in layout.patches:
            self._label(patch)

    def at(self, moment: int, lit: Collection[str]) -> Image.Image:
        """`lit` holds the places where someone is awake."""
        image = ImageChops.multiply(self._ground, Image.new("RGB", self._ground.size, daylight(moment)))
        for key in lit if self._painted and not _LAMPS_OUT <= moment % DAY < _LAMPS_LIT else ():
            box = self.layout.plots[key].building(self.layout.zoom)
            art = self._ground.crop((box.left, box.top, box.right, box.bottom))
            unlike = ImageChops.difference(art, Image.new("RGB", art.size, GLASS)).convert("L")
            image.paste(_LAMPLIGHT, box[:2], unlike.point([255] + [0] * 255))
        image.paste(self._signs.image, mask=self._signs.image)
        return image

    def _sign(self, plot: Plot, key: str, place: Place) -> None:
        size, (x, y), zoom = self.layout.type_size, plot.door, self.layout.zoom
        board, paint = (CARD, INK) if place.home else (self.layout.style.board, CARD)
        name = legible(place.name, key)
        if lines := fit(
            name, size - size // 8 * place.home, plot.box.width - 14, self.layout.sign - 6, paint
        ):
            wide, high = _size_of(lines)
            self._board(Box(x - wide // 2, y + 2, wide, high), lines, board, WOOD if place.home else INK)
        if not self._painted:
            side = min(56, plot.yard.height * 2 // 3)
            self._signs.emoji((x, y - side * 2 // 3), place.emoji, side)
        elif not name or (self.layout.style.plan != "lanes" and not place.home):
            # One module or office block is much like another.
            self._signs.emoji((x + 14 * zoom, y - 27 * zoom), place.emoji, 8 + 10 * zoom)

    def _label(self, patch: Patch) -> None:
        """On the terrain or just beside it, if there is a spot where it hides nothing."""
        if not (lines := fit(legible(patch.name), self.layout.type_size - 3, 190, 44, CARD)):
            return
        (wide, high), (width, height) = _size_of(lines), self.layout.size
        spots = list(dotted(patch.line, 30))
        spots = spots[len(spots) // 5 :] + spots[: len(spots) // 5]
        if patch.kind == "bridge":
            self._taken.append(Box.around(spots[len(spots) // 2], *[round(math.dist(*patch.line)) + 20] * 2))
        shifts = [(x * (wide // 2 + 50), y * (high + 24)) for y in (0, 1, -1, 2, -2) for x in (0, 1, -1)]
        for box in (Box.around((x + dx, y + dy), wide, high) for dx, dy in shifts for x, y in spots):
            inside = min(box.left, box.top, width - box.right, height - box.bottom) > 4
            if inside and not any(map(box.overlaps, self._taken + self.boards)):
                style = self.layout.style
                board = mix(style.water if patch.kind in WATER else style.ground, INK, 0.6)
                self._board(box, lines, board, board)
                return

    def _board(self, box: Box, lines: list[Line], board: Colour, edge: Colour) -> None:
        self._signs.panel(box, 6, board, edge, 1)
        self._signs.write_lines(box.centre, lines, CENTRE)
        self.boards.append(box)


def _size_of(lines: list[Line]) -> Point:
    widest = max(width_of(line.text, line.size) for line in lines)
    return widest + 10, round(len(lines) * lines[0].size * LEADING) + 3
