"""Pixel art for what stands about between places. Each is drawn up from the point where it stands."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from PIL import Image, ImageDraw

from town.press.pictures.palette import (
    CARD,
    DYES,
    GOLD,
    INK,
    ORANGE,
    RED,
    SLATE,
    WHITE,
    WOOD,
    Colour,
    light,
    mix,
    shade,
)

STONE = (190, 184, 180)
_SIDE = 40


@dataclass(frozen=True, slots=True)
class Brush:
    pen: ImageDraw.ImageDraw
    dice: Random
    leaf: Colour
    ground: Colour


Prop = Callable[[Brush, int, int], None]


def outlined(art: Image.Image, ink: Colour = INK) -> Image.Image:
    edged = Image.new("RGBA", art.size)
    for offset in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        edged.paste(ink, offset, art)
    edged.alpha_composite(art)
    return edged


def stand(image: Image.Image, prop: Prop, x: int, y: int, dice: Random, leaf: Colour, ground: Colour) -> None:
    art = Image.new("RGBA", (_SIDE, _SIDE))
    prop(Brush(ImageDraw.Draw(art), dice, leaf, ground), _SIDE // 2, _SIDE - 2)
    if prop not in (reeds, gull, star):  # Too fine for an outline.
        art = outlined(art, mix(ground, INK, 0.65))
    image.paste(art, (x - _SIDE // 2, y - _SIDE + 2), art)


def tree(b: Brush, x: int, y: int) -> None:
    leaves = b.dice.choice((b.leaf, mix(b.leaf, GOLD, 0.25)) * 5 + (mix(ORANGE, GOLD, 0.4),))
    b.pen.rectangle((x - 1, y - 5, x + 1, y), WOOD)
    b.pen.ellipse((x - 6, y - 15, x + 6, y - 4), shade(leaves))
    b.pen.ellipse((x - 6, y - 15, x + 4, y - 6), leaves)
    b.pen.ellipse((x - 3, y - 13, x, y - 11), light(leaves))


def pine(b: Brush, x: int, y: int, snow: Colour | None = None) -> None:
    b.pen.rectangle((x - 1, y - 3, x + 1, y), WOOD)
    for top, reach in ((y - 10, 6), (y - 13, 5), (y - 16, 3)):
        foot = top + reach + 2
        b.pen.polygon([(x, top), (x - reach, foot), (x + reach, foot)], b.leaf)
        b.pen.line((x + 1, foot, x + reach, foot), shade(b.leaf))
        if snow:
            b.pen.line((x, top, x - reach, foot), snow, 2)


def fir(b: Brush, x: int, y: int) -> None:
    pine(b, x, y, WHITE)


def palm(b: Brush, x: int, y: int) -> None:
    b.pen.line((x - 1, y, x, y - 7, x + 1, y - 13), light(WOOD), 2)
    for reach, droop in ((-7, 2), (7, 2), (-5, -3), (5, -3)):
        b.pen.line(
            (x + 1, y - 13, x + 1 + reach // 2, y - 15 + droop // 2, x + 1 + reach, y - 13 + droop), b.leaf, 2
        )


def dead_tree(b: Brush, x: int, y: int) -> None:
    bark, lean = mix(WOOD, INK, 0.6), b.dice.choice((-1, 1))
    b.pen.line((x, y, x, y - 8, x + lean, y - 15), bark, 2)
    for side, fork in ((lean, y - 5), (-lean, y - 8)):
        b.pen.line((x, fork, x + 4 * side, fork - 3, x + 5 * side, fork - 7), bark)


def cactus(b: Brush, x: int, y: int) -> None:
    b.pen.rectangle((x - 1, y - 12, x + 1, y), b.leaf)
    b.pen.line((x - 1, y - 11, x - 1, y), light(b.leaf))
    for side, elbow in ((-4, y - b.dice.randrange(3, 6)), (4, y - 6)):
        b.pen.line((x, elbow, x + side, elbow, x + side, elbow - 4), b.leaf, 2)


def reeds(b: Brush, x: int, y: int) -> None:
    for lean in (-3, 0, 3):
        b.pen.line((x + lean // 2, y, x + lean, y - 5 + abs(lean) // 2), mix(b.leaf, WOOD, 0.4))


def rock(b: Brush, x: int, y: int) -> None:
    stone = mix(STONE, b.ground, 0.3)
    b.pen.polygon([(x - 4, y), (x - 3, y - 4), (x + 1, y - 5), (x + 4, y - 2), (x + 4, y)], shade(stone))
    b.pen.polygon([(x - 4, y - 1), (x - 3, y - 4), (x + 1, y - 5), (x + 1, y - 2)], stone)


def grave(b: Brush, x: int, y: int) -> None:
    b.pen.rounded_rectangle((x - 3, y - 8, x + 3, y), 2, shade(STONE))
    b.pen.line((x, y - 6, x, y - 2, x, y - 5, x - 1, y - 5, x + 1, y - 5), SLATE)


def gull(b: Brush, x: int, y: int) -> None:
    b.pen.line((x - 4, y - 5, x - 2, y - 6, x, y - 4, x + 2, y - 6, x + 4, y - 5), WHITE)


def hill(b: Brush, x: int, y: int) -> None:
    b.pen.chord((x - 16, y - 14, x + 16, y + 14), 180, 360, mix(b.ground, b.leaf, 0.6))
    b.pen.chord((x - 15, y - 14, x + 10, y + 14), 180, 360, light(b.ground))


def peak(b: Brush, x: int, y: int) -> None:
    top, stone = y - b.dice.randrange(17, 25), mix(SLATE, b.ground, 0.4)
    b.pen.polygon([(x - 15, y), (x, top), (x + 15, y)], stone)
    b.pen.polygon([(x + 3, y), (x, top), (x + 15, y)], shade(stone))
    b.pen.polygon([(x - 5, top + 7), (x, top), (x + 5, top + 7), (x, top + 5)], light(b.ground))


def mesa(b: Brush, x: int, y: int) -> None:
    top, clay = y - b.dice.randrange(10, 18), mix(ORANGE, RED, 0.4)
    b.pen.polygon(
        [(x - 15, y), (x - 10, y - 5), (x - 8, top), (x + 8, top), (x + 10, y - 5), (x + 15, y)], clay
    )
    b.pen.rectangle((x - 8, top, x + 8, top + 2), light(clay))
    b.pen.line((x - 10, y - 4, x + 10, y - 4), shade(clay))


def boat(b: Brush, x: int, y: int) -> None:
    b.pen.polygon([(x - 6, y - 2), (x + 6, y - 2), (x + 4, y), (x - 4, y)], WOOD)
    b.pen.polygon([(x, y - 12), (x, y - 4), (x + 5, y - 4)], CARD)
    b.pen.polygon([(x - 2, y - 9), (x - 2, y - 4), (x - 5, y - 4)], b.dice.choice((RED, GOLD)))


def floe(b: Brush, x: int, y: int) -> None:
    b.pen.polygon([(x - 6, y - 1), (x - 3, y - 4), (x + 4, y - 4), (x + 6, y - 1), (x, y)], WHITE)


def star(b: Brush, x: int, y: int) -> None:
    reach = b.dice.choice((1, 1, 2))
    b.pen.line((x - reach, y - 3, x + reach, y - 3, x, y - 3, x, y - 3 - reach, x, y - 3 + reach), CARD)


def asteroid(b: Brush, x: int, y: int) -> None:
    reach = b.dice.randrange(4, 8)
    b.pen.regular_polygon((x, y - reach, reach), 7, b.dice.randrange(50), mix(STONE, INK, 0.45))
    b.pen.ellipse((x - 2, y - reach - 2, x, y - reach), mix(STONE, INK, 0.7))
    b.pen.point((x + 2, y - reach + 2), STONE)


def planet(b: Brush, x: int, y: int) -> None:
    colour = b.dice.choice(DYES)
    b.pen.ellipse((x - 6, y - 12, x + 6, y), shade(colour))
    b.pen.ellipse((x - 6, y - 12, x + 4, y - 2), light(colour))
    b.pen.line((x - 10, y - 3, x + 10, y - 8), light(GOLD))


def pod(b: Brush, x: int, y: int) -> None:
    b.pen.chord((x - 6, y - 11, x + 6, y + 7), 180, 360, mix(b.leaf, SLATE, 0.7), light(SLATE))
    b.pen.ellipse((x - 3, y - 7, x + 3, y - 2), b.leaf)
    b.pen.rectangle((x - 6, y - 2, x + 6, y), STONE)
