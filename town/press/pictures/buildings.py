"""Pixel art for places. What a place looks like is guessed from its name, or else its emoji."""

import re
from collections.abc import Callable
from random import Random

from PIL import Image, ImageDraw

from town.press.pictures.palette import (
    BLUE,
    CARD,
    DYES,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PAPER,
    PLUM,
    RED,
    ROSE,
    RULE,
    SLATE,
    TEAL,
    WOOD,
    Colour,
    light,
    mix,
    shade,
)
from town.world.schema import Place

Pen = ImageDraw.ImageDraw

WIDTH, HEIGHT = 44, 36
# Used for windows and nothing else, which is how the map finds them to light them at night.
GLASS = (150, 204, 226)
_WATER, _STONE, _LEAF = (92, 164, 212), (190, 184, 180), (72, 146, 84)
_ROOFS = (RED, BLUE, TEAL, PLUM, SLATE, ORANGE, WOOD)
_WALLS = (PAPER, CARD, RULE, (240, 208, 188))


def building(key: str, place: Place) -> Image.Image:
    clues = f"{place.name} {key}", place.emoji
    guesses = (kind for clue in clues for words, kind in _KINDS.items() if re.search(words, clue, re.I))
    paint = next(guesses, _shop)
    if place.home:
        paint = _waterside if "boat" in place.name.lower() else _cottage
    art = Image.new("RGBA", (WIDTH, HEIGHT))
    paint(ImageDraw.Draw(art), Random(key))
    return _outlined(art)


def tree(leaves: Colour, is_pine: bool) -> Image.Image:
    art = Image.new("RGBA", (15, 19))
    if is_pine:
        pen = ImageDraw.Draw(art)
        pen.rectangle((6, 14, 8, 17), WOOD)
        for top, reach in ((7, 6), (4, 5), (1, 3)):
            pen.polygon([(7, top), (7 - reach, top + reach + 2), (7 + reach, top + reach + 2)], leaves)
            pen.line((8, top + reach + 2, 7 + reach, top + reach + 2), shade(leaves))
    else:
        _tree(ImageDraw.Draw(art), 7, 17, leaves)
    return _outlined(art, mix(GREEN, INK, 0.6))


def _outlined(art: Image.Image, ink: Colour = INK) -> Image.Image:
    outlined = Image.new("RGBA", art.size)
    for offset in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        outlined.paste(ink, offset, art)
    outlined.alpha_composite(art)
    return outlined


def _tree(pen: Pen, x: int, y: int, leaves: Colour = _LEAF) -> None:
    pen.rectangle((x - 1, y - 5, x + 1, y), WOOD)
    pen.ellipse((x - 6, y - 15, x + 6, y - 4), shade(leaves))
    pen.ellipse((x - 6, y - 15, x + 4, y - 6), leaves)
    pen.ellipse((x - 3, y - 13, x, y - 11), light(leaves))


def _house(pen: Pen, dice: Random, left: int, eaves: int, ridge: int, wall: Colour | None = None) -> None:
    right, roof, wall = WIDTH - 1 - left, dice.choice(_ROOFS), wall or dice.choice(_WALLS)
    pen.rectangle((left, eaves, right, 34), wall)
    pen.line((left, 34, right, 34), shade(wall))
    pen.line((left, eaves + 1, right, eaves + 1), shade(wall))
    chimney = dice.choice((left + 4, right - 7))
    pen.rectangle((chimney, ridge - 3, chimney + 2, ridge), shade(_STONE))
    for y in range(ridge, eaves + 1):
        inset = (eaves - y) // 2 - 2
        pen.line((left + inset, y, right - inset, y), light(roof) if y == ridge else roof)
        if (eaves - y) % 3 == 0:
            pen.point([(x, y) for x in range(left + inset, right - inset + 1) if (x + y) % 4], shade(roof))
    pen.rectangle((19, 27, 24, 34), shade(dice.choice(DYES)))
    pen.point((23, 31), GOLD)
    for x in (left + 3, right - 6):
        _window(pen, x, 26)


def _window(pen: Pen, x: int, y: int, width: int = 4) -> None:
    pen.rectangle((x - 1, y - 1, x + width, y + 4), WOOD)
    pen.rectangle((x, y, x + width - 1, y + 3), GLASS)


def _awning(pen: Pen, left: int, right: int, top: int, colour: Colour) -> None:
    for stripe, x in enumerate(range(left, right, 3)):
        pen.rectangle((x, top, x + 2, top + 3), CARD if stripe % 2 else colour)
        pen.point((x + 1, top + 4), CARD if stripe % 2 else colour)


def _cottage(pen: Pen, dice: Random) -> None:
    _house(pen, dice, 10, 22, dice.choice((12, 14)))
    x = dice.choice((4, 34))
    pen.ellipse((x, 29, x + 5, 34), _LEAF)
    pen.point([(x + 2, 30), (x + 4, 32), (x + 1, 32)], dice.choice((ROSE, GOLD, CARD)))


def _shop(pen: Pen, dice: Random) -> None:
    _house(pen, dice, 6, 17, 7)
    for x in (9, 28):
        _window(pen, x, 26, 7)
    _awning(pen, 5, 38, 20, dice.choice(DYES))


def _inn(pen: Pen, dice: Random) -> None:
    _house(pen, dice, 6, 13, 5, CARD)
    pen.line((6, 23, 37, 23), WOOD)
    for x in (6, 16, 27, 37):
        pen.line((x, 15, x, 33), WOOD)
    for x in (9, 20, 31):
        _window(pen, x, 17)
    pen.line((38, 19, 42, 19), WOOD)
    pen.rectangle((39, 21, 42, 25), GOLD)


def _workshop(pen: Pen, dice: Random) -> None:
    pen.rectangle((29, 3, 34, 14), shade(RED))
    pen.rectangle((28, 2, 35, 3), _STONE)
    _house(pen, dice, 5, 20, 11, _STONE)
    pen.rounded_rectangle((16, 24, 27, 34), 3, INK)
    pen.polygon([(18, 34), (20, 29), (22, 31), (23, 28), (25, 34)], ORANGE)
    pen.rectangle((21, 32, 22, 34), GOLD)


def _hall(pen: Pen, dice: Random) -> None:
    _house(pen, dice, 4, 21, 13, _STONE)
    pen.rectangle((16, 10, 27, 26), PAPER)
    pen.polygon([(21, 1), (22, 1), (29, 10), (14, 10)], dice.choice(_ROOFS))
    pen.ellipse((18, 13, 25, 20), CARD, WOOD)
    pen.line((21, 15, 21, 17, 23, 17), INK)
    for x in (16, 25):
        pen.rectangle((x, 27, x + 2, 34), PAPER)


def _mill(pen: Pen, dice: Random) -> None:
    pen.polygon([(17, 12), (26, 12), (30, 34), (13, 34)], PAPER)
    pen.pieslice((15, 6, 28, 20), 180, 360, dice.choice(_ROOFS))
    _window(pen, 20, 21)
    pen.rectangle((20, 28, 23, 34), WOOD)
    for x, y in ((11, 3), (32, 3), (11, 23), (32, 23)):
        pen.line((21, 13, x, y), CARD, 4)
        pen.line((21, 13, x, y), WOOD)


def _park(pen: Pen, dice: Random) -> None:
    pen.ellipse((2, 20, 41, 34), light(_LEAF))
    for x, y, leaves in ((22, 21, _LEAF), (9, 27, GREEN), (34, 27, dice.choice((light(ROSE), GOLD)))):
        _tree(pen, x, y, leaves)
    for y in (26, 28):
        pen.line((17, y, 26, y), WOOD)
    pen.point([(x, y) for x in (18, 25) for y in (27, 29, 30)], INK)


def _square(pen: Pen, dice: Random) -> None:
    pen.rounded_rectangle((1, 17, 42, 34), 5, RULE)
    pen.point([(x + y % 2 * 2, y) for x in range(4, 39, 4) for y in range(19, 34, 3)], shade(RULE))
    for left, colour in ((2, RED), (27, dice.choice((BLUE, GREEN)))):
        pen.rectangle((left + 1, 12, left + 13, 21), shade(WOOD))
        pen.rectangle((left + 1, 18, left + 13, 21), light(WOOD))
        pen.point([(x, 17) for x in range(left + 3, left + 13, 2)], GOLD)
        _awning(pen, left, left + 14, 9, colour)
    pen.ellipse((14, 24, 29, 32), _WATER, shade(_STONE))
    pen.rectangle((21, 21, 22, 28), CARD)
    pen.point([(20, 20), (23, 20), (19, 21), (24, 21), (18, 23), (25, 23)], _WATER)


def _waterside(pen: Pen, dice: Random) -> None:
    pen.ellipse((1, 14, 42, 34), _WATER)
    for x, y in ((6, 23), (12, 29), (30, 29), (34, 24)):
        pen.line((x, y, x + 3, y), light(light(_WATER)))
    pen.rectangle((19, 26, 24, 34), light(WOOD))
    pen.polygon([(14, 20), (31, 20), (28, 23), (17, 23)], WOOD)
    pen.polygon([(22, 5), (22, 18), (30, 18)], CARD)
    pen.polygon([(20, 9), (20, 18), (15, 18)], dice.choice((RED, GOLD)))
    pen.line((21, 4, 21, 19), WOOD)


def _field(pen: Pen, dice: Random) -> None:
    pen.rectangle((3, 18, 40, 34), WOOD)
    for y in range(20, 34, 4):
        crop = dice.choice((GOLD, light(_LEAF), light(GREEN)))
        for x in range(5, 39, 3):
            pen.rectangle((x, y, x + 1, y + 1), crop)
    pen.rectangle((26, 11, 38, 21), RED)
    pen.polygon([(24, 11), (32, 5), (40, 11)], SLATE)
    pen.rectangle((30, 15, 34, 21), shade(RED), CARD)
    _tree(pen, 10, 20)


_KINDS: dict[str, Callable[[Pen, Random], None]] = {
    r"\b(inn|tavern|pub|hotel|arms)\b|[🍺🍻🍷]": _inn,
    r"\b(forge|smithy|workshop|works|factory|garage)\b|[🔨⚒🛠🔧]": _workshop,
    r"\b(hall|church|chapel|temple|school\w*|tower|station|college)\b|[⛪🏛🏫]": _hall,
    r"\b(wind)?mill\b": _mill,
    r"\b(square|market|plaza)\b|⛲": _square,
    r"\b(pond|lake|river\w*|harbou?r|docks?|quay|pier|beach|ferry|wharf|landing)\b|[🌊⚓🎣⛵]": _waterside,
    r"\b(farm|fields?|allotments?|pasture)\b|[🌾🚜🥕]": _field,
    r"\b(park|green|gardens?|orchard|woods?|forest|meadow|common|hill)\b|[🌳🌲]": _park,
}
