"""The paper that maps and graphs are drawn on, and the marks they have in common."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from town.press.pictures.emoji import emoji_picture
from town.press.pictures.lettering import LEADING, stamp, width_of
from town.press.pictures.palette import CARD, FADED, INK, PAPER, RULE, WHITE, Colour

Point = tuple[int, int]

MARGIN = 28
BANNER = 84
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
# Pillow draws jagged edges, so shapes are drawn this many times too large and then reduced.
_OVERSAMPLE = 3
_CURVE_STEPS = 24


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width // 2, self.top + self.height // 2

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    @classmethod
    def around(cls, centre: Point, width: int, height: int) -> "Box":
        return cls(centre[0] - width // 2, centre[1] - height // 2, width, height)


def to_png(image: Image.Image) -> bytes:
    # Flat colours pack well at a low level, and higher ones take twice the time.
    image.save(file := BytesIO(), "PNG", compress_level=3)
    return file.getvalue()


def smoothed(line: Sequence[Point]) -> list[Point]:
    """With its corners cut, by Chaikin's method."""
    points = [complex(*point) for point in line]
    for _ in range(3):
        cuts = (a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75))
        points = [points[0], *cuts, points[-1]]
    return [(round(point.real), round(point.imag)) for point in points]


def _curve(start: Point, pull_out: Point, pull_in: Point, end: Point) -> list[Point]:
    """Points along a cubic Bézier curve."""
    a, b, c, d = (complex(*point) for point in (start, pull_out, pull_in, end))
    shares = ((step / _CURVE_STEPS, 1 - step / _CURVE_STEPS) for step in range(_CURVE_STEPS + 1))
    points = (u**3 * a + 3 * u * t * (u * b + t * c) + t**3 * d for t, u in shares)
    return [(round(point.real), round(point.imag)) for point in points]


@lru_cache(128)
def _rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * _OVERSAMPLE, 255)
    return mask.reduce(_OVERSAMPLE)


class Sheet:
    def __init__(
        self, width: int, height: int, portraits: Mapping[str, bytes], paper: Colour | None = PAPER
    ) -> None:
        """With no `paper` it is clear, to be laid over another."""
        self.image = Image.new("RGB" if paper else "RGBA", (width, height), paper or (*INK, 0))
        self.draw = ImageDraw.Draw(self.image)
        self._portraits = portraits
        self._opened: dict[str, Image.Image] = {}

    def write(self, at: Point, text: str, size: int, colour: Colour = INK, align: float = LEFT) -> None:
        stamp(self.image, at[0] - align * width_of(text, size), at[1], text, size, colour)

    def write_lines(self, at: Point, lines: Sequence[tuple[str, int, Colour]], align: float = LEFT) -> None:
        """Lines of text, size and colour, as a block that is centred on the height of `at`."""
        lines = [line for line in lines if line[0]]
        y = at[1] - sum(size * LEADING for _, size, _ in lines) / 2
        for text, size, colour in lines:
            self.write((at[0], round(y + size * LEADING / 2)), text, size, colour, align)
            y += size * LEADING

    def banner(self, *lines: tuple[str, int, Colour]) -> None:
        self.draw.rectangle((0, 0, self.image.width, BANNER - 1), INK)
        self.write_lines((MARGIN, BANNER // 2), lines)

    def panel(self, box: Box, radius: int, fill: Colour, edge: Colour | None = None, rim: int = 2) -> None:
        if edge:
            self.panel(Box.around(box.centre, box.width + 2 * rim, box.height + 2 * rim), radius + rim, edge)
        self.image.paste(fill, box[:2], _rounded(box.width, box.height, radius))

    def badge(self, centre: Point, text: str, size: int, fill: Colour) -> None:
        height = size + size // 3
        box = Box.around(centre, max(height, width_of(text, size) + size * 2 // 3), height)
        self.panel(box, height // 2, fill, CARD)
        self.write(centre, text, size, WHITE, CENTRE)

    def emoji(self, centre: Point, text: str, side: int) -> None:
        """On a round card, which sets it off from any ground. Text that is no emoji leaves no mark."""
        if picture := emoji_picture(text, side * 3 // 4):
            self.panel(Box.around(centre, side, side), side // 2, CARD, INK, 1)
            self.image.paste(picture.convert("RGB"), Box.around(centre, *picture.size)[:2], picture)

    def link(self, start: Point, end: Point, colour: Colour, width: int) -> None:
        """An S-shaped line that leaves and arrives level."""
        left, top = min(start[0], end[0]) - width, min(start[1], end[1]) - width
        (x0, y0), (x1, y1) = (((x - left) * _OVERSAMPLE, (y - top) * _OVERSAMPLE) for x, y in (start, end))
        pen, middle = width * _OVERSAMPLE, (x0 + x1) // 2
        mask = Image.new("L", (max(x0, x1) + pen, max(y0, y1) + pen))
        ImageDraw.Draw(mask).line(_curve((x0, y0), (middle, y0), (middle, y1), (x1, y1)), 255, pen, "curve")
        self.image.paste(colour, (left, top), mask.reduce(_OVERSAMPLE))

    def face(self, centre: Point, resident: str, side: int, ring: Colour = INK) -> None:
        rim, box = 2 + side // 48, Box.around(centre, side, side)
        self.panel(Box.around(centre, side + 2 * rim, side + 2 * rim), side // 2 + rim, ring)
        face = self._portrait(resident).resize((side, side), Image.Resampling.HAMMING)
        self.image.paste(face, box[:2], _rounded(side, side, side // 2))

    def strip(self, box: Box, caption: str, residents: Sequence[str], size: int) -> None:
        """A caption, then as many faces as fit: how every picture shows those it has no room for."""
        self.write((box.left, box.centre[1]), caption, size, FADED)
        side = box.height - 8
        first = box.left + width_of(caption, size) + side * 3 // 4
        for x, resident in zip(range(first, box.right - side // 2, side * 4 // 5), residents, strict=False):
            self.face((x, box.centre[1]), resident, side, PAPER)

    def _portrait(self, resident: str) -> Image.Image:
        if resident not in self._opened:
            self._opened[resident] = flatten(self._portraits.get(resident))
        return self._opened[resident]


def flatten(png: bytes | None) -> Image.Image:
    if png is None:
        silhouette = Image.new("RGB", (128, 128), RULE)
        for shape in ((40, 24, 88, 76), (16, 82, 112, 170)):
            ImageDraw.Draw(silhouette).ellipse(shape, FADED)
        return silhouette
    picture = Image.open(BytesIO(png))
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", picture.size, RULE), picture.convert("RGBA")).convert(
        "RGB"
    )
