"""Pixel art for places. What a place is for is guessed from its name, or else its emoji."""

import re
from collections.abc import Callable
from dataclasses import dataclass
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
    RED,
    ROSE,
    RULE,
    SLATE,
    WHITE,
    WOOD,
    Colour,
    light,
    mix,
    shade,
)
from town.press.pictures.scenery.looks import Style
from town.press.pictures.scenery.props import STONE, Brush, boat, outlined
from town.world.schema import Place

WIDTH, HEIGHT = 44, 36
# Used for windows and nothing else, which is how the map finds them to light them at night.
GLASS = (150, 204, 226)


@dataclass(frozen=True, slots=True)
class _Site(Brush):
    style: Style
    roof: Colour
    wall: Colour


_Painter = Callable[[_Site], None]


def building(key: str, place: Place | None, style: Style) -> Image.Image:
    """With no place, a building that only fills a city's block."""
    paint: _Painter = _cottage
    if place and place.home:
        paint = _barge if "boat" in place.name.lower() else _cottage
    elif place:
        clues = f"{place.name} {key}", place.emoji
        guesses = (kind for clue in clues for words, kind in _KINDS.items() if re.search(words, clue, re.I))
        paint = next(guesses, _shop)
    art, dice = Image.new("RGBA", (WIDTH, HEIGHT)), Random(key)
    roof, wall = dice.choice(style.roofs), dice.choice(style.walls)
    paint = _REBUILT.get(style.build, {}).get(paint, paint)
    paint(_Site(ImageDraw.Draw(art), dice, style.leaf, style.ground, style, roof, wall))
    return outlined(art)


def _house(s: _Site, left: int, eaves: int, ridge: int) -> None:
    right = WIDTH - 1 - left
    s.pen.rectangle((left, eaves, right, 34), s.wall)
    for y in range(eaves + 1, 35, 3) if s.style.build == "snowed" else (eaves + 1, 34):
        s.pen.line((left, y, right, y), shade(s.wall))
    (_flat_roof if s.style.build == "adobe" else _pitched_roof)(s, left, right, eaves, ridge)
    s.pen.rectangle((19, 27, 24, 34), shade(s.dice.choice(DYES)))
    s.pen.point((23, 31), GOLD)
    for x in (left + 3, right - 6):
        _window(s, x, 26)


def _pitched_roof(s: _Site, left: int, right: int, eaves: int, ridge: int) -> None:
    chimney = s.dice.choice((left + 4, right - 7))
    s.pen.rectangle((chimney, ridge - 3, chimney + 2, ridge), shade(STONE))
    for y in range(ridge, eaves + 1):
        inset = (eaves - y) // 2 - 2
        s.pen.line((left + inset, y, right - inset, y), light(s.roof) if y == ridge else s.roof)
        if s.style.build == "snowed" and y < eaves - 1:
            s.pen.line((left + inset, y, right - inset, y), WHITE if y < eaves - 3 else s.style.road)
        elif (eaves - y) % 3 == 0:
            s.pen.point(
                [(x, y) for x in range(left + inset, right - inset + 1) if (x + y) % 4], shade(s.roof)
            )
    if s.style.build == "spired":
        x = s.dice.choice((left + 3, 21, right - 4))
        s.pen.rectangle((x - 3, ridge + 4, x + 4, eaves + 1), s.wall)
        s.pen.polygon([(x - 5, ridge + 4), (x, max(1, ridge - 10)), (x + 6, ridge + 4)], light(s.roof))
        s.pen.rectangle((x, ridge + 6, x + 1, ridge + 9), GLASS)


def _flat_roof(s: _Site, left: int, right: int, eaves: int, ridge: int) -> None:
    if s.dice.random() < 0.5:
        s.pen.chord((14, ridge - 3, 29, 2 * eaves - ridge - 3), 180, 360, s.roof)
        s.pen.arc((16, ridge - 1, 27, 2 * eaves - ridge - 3), 200, 260, light(s.roof))
    else:
        s.pen.rectangle((left + 2, ridge - 1, 24, eaves), mix(s.wall, INK, 0.1))
        s.pen.rectangle((left + 6, ridge + 1, left + 8, ridge + 4), GLASS)
    s.pen.rectangle((left - 1, eaves - 3, right + 1, eaves), light(s.wall))
    s.pen.point([(x, eaves + 2) for x in range(left + 2, right, 4)], WOOD)


def _window(s: _Site, x: int, y: int, width: int = 4) -> None:
    s.pen.rectangle((x - 1, y - 1, x + width, y + 4), s.style.soil)
    s.pen.rectangle((x, y, x + width - 1, y + 3), GLASS)


def _awning(s: _Site, left: int, right: int, top: int) -> None:
    colours = (s.roof, shade(s.wall)) if s.style.build == "spired" else (s.dice.choice(DYES), CARD)
    for stripe, x in enumerate(range(left, right, 3)):
        s.pen.rectangle((x, top, x + 2, top + 3), colours[stripe % 2])
        s.pen.point((x + 1, top + 4), colours[stripe % 2])


def _cottage(s: _Site) -> None:
    _house(s, 10, 22, s.dice.choice((12, 14)))
    x = s.dice.choice((4, 34))
    s.pen.ellipse((x, 29, x + 5, 34), s.leaf)
    s.pen.point([(x + 2, 30), (x + 4, 32), (x + 1, 32)], s.dice.choice(s.style.flecks))


def _shop(s: _Site) -> None:
    _house(s, 6, 17, 7)
    for x in (9, 28):
        _window(s, x, 26, 7)
    _awning(s, 5, 38, 20)


def _inn(s: _Site) -> None:
    _house(s, 6, 13, 5)
    s.pen.line((6, 23, 37, 23), WOOD)
    for x in (6, 16, 27, 37):
        s.pen.line((x, 15, x, 33), WOOD)
    for x in (9, 20, 31):
        _window(s, x, 17)
    s.pen.line((38, 19, 42, 19), WOOD)
    s.pen.rectangle((39, 21, 42, 25), GOLD)


def _workshop(s: _Site) -> None:
    s.pen.rectangle((29, 3, 34, 20), shade(RED))
    s.pen.rectangle((28, 2, 35, 3), STONE)
    _house(s, 5, 20, 11)
    s.pen.rounded_rectangle((16, 24, 27, 34), 3, INK)
    s.pen.polygon([(18, 34), (20, 29), (22, 31), (23, 28), (25, 34)], ORANGE)
    s.pen.rectangle((21, 32, 22, 34), GOLD)


def _hall(s: _Site) -> None:
    _house(s, 4, 21, 13)
    s.pen.rectangle((16, 10, 27, 26), light(s.wall))
    if s.style.build == "adobe":
        s.pen.chord((15, 2, 28, 18), 180, 360, s.roof)
    else:
        s.pen.polygon([(21, 1), (22, 1), (29, 10), (14, 10)], s.roof)
    s.pen.ellipse((18, 13, 25, 20), CARD, WOOD)
    s.pen.line((21, 15, 21, 17, 23, 17), INK)
    for x in (16, 25):
        s.pen.rectangle((x, 27, x + 2, 34), light(s.wall))


def _mill(s: _Site) -> None:
    s.pen.polygon([(17, 12), (26, 12), (30, 34), (13, 34)], s.wall)
    s.pen.pieslice((15, 6, 28, 20), 180, 360, s.roof)
    _window(s, 20, 21)
    s.pen.rectangle((20, 28, 23, 34), WOOD)
    for x, y in ((11, 3), (32, 3), (11, 23), (32, 23)):
        s.pen.line((21, 13, x, y), CARD, 4)
        s.pen.line((21, 13, x, y), WOOD)


def _lighthouse(s: _Site) -> None:
    s.pen.ellipse((9, 28, 34, 34), shade(STONE))
    for y in range(11, 33):
        s.pen.line((18 - y // 8, y, 25 + y // 8, y), RED if y // 5 % 2 else CARD)
    s.pen.rectangle((18, 5, 25, 9), GLASS)
    s.pen.line((15, 10, 28, 10), SLATE)
    s.pen.polygon([(16, 4), (21, 1), (22, 1), (27, 4)], RED)
    s.pen.rectangle((20, 27, 23, 32), SLATE)


def _park(s: _Site) -> None:
    s.pen.ellipse((2, 20, 41, 34), WHITE if s.style.build == "snowed" else light(s.leaf))
    for x, y in ((22, 21), (9, 27), (34, 27)):
        s.dice.choice(s.style.forest)(s, x, y)
    for y in (26, 28):
        s.pen.line((17, y, 26, y), WOOD)
    s.pen.point([(x, y) for x in (18, 25) for y in (27, 29, 30)], INK)


def _square(s: _Site) -> None:
    paving = mix(RULE, s.style.road, 0.5)
    s.pen.rounded_rectangle((1, 17, 42, 34), 5, paving)
    s.pen.point([(x + y % 2 * 2, y) for x in range(4, 39, 4) for y in range(19, 34, 3)], shade(paving))
    for left in (2, 27):
        s.pen.rectangle((left + 1, 12, left + 13, 21), shade(WOOD))
        s.pen.rectangle((left + 1, 18, left + 13, 21), light(WOOD))
        s.pen.point([(x, 17) for x in range(left + 3, left + 13, 2)], GOLD)
        _awning(s, left, left + 14, 9)
    s.pen.ellipse((14, 24, 29, 32), s.style.water, shade(STONE))
    s.pen.rectangle((21, 21, 22, 28), CARD)
    s.pen.point([(20, 20), (23, 20), (19, 21), (24, 21), (18, 23), (25, 23)], s.style.water)


def _pond(s: _Site) -> None:
    s.pen.ellipse((1, 14, 42, 34), s.style.water)
    for x, y in ((6, 23), (12, 29), (30, 29), (34, 24)):
        s.pen.line((x, y, x + 3, y), light(light(s.style.water)))
    s.pen.rectangle((19, 26, 24, 34), light(WOOD))
    boat(s, 22, 22)


def _wharf(s: _Site) -> None:
    s.pen.rectangle((1, 27, 42, 34), light(WOOD))
    _house(s, 10, 20, 12)
    s.pen.line((38, 30, 38, 8, 29, 5), WOOD, 2)
    s.pen.line((29, 6, 29, 10), INK)
    s.pen.ellipse((19, 19, 24, 24), None, RED, 2)
    for x, y in ((2, 29), (3, 24), (36, 29)):
        s.pen.rectangle((x, y, x + 5, y + 4), GOLD, WOOD)


def _barge(s: _Site) -> None:
    s.pen.ellipse((1, 23, 42, 34), s.style.water)
    s.pen.rectangle((28, 12, 29, 17), SLATE)
    s.pen.rectangle((11, 18, 33, 26), s.wall)
    s.pen.rectangle((9, 16, 35, 18), s.roof)
    for x in (14, 21, 28):
        s.pen.rectangle((x, 21, x + 2, 23), GLASS)
    s.pen.polygon([(4, 25), (39, 25), (35, 30), (8, 30)], shade(BLUE))


def _field(s: _Site) -> None:
    s.pen.rectangle((3, 18, 40, 34), s.style.soil)
    for y in range(20, 34, 4):
        crop = s.dice.choice((s.style.crop, light(s.leaf), light(GREEN)))
        for x in range(5, 39, 3):
            s.pen.rectangle((x, y, x + 1, y + 1), crop)
    s.pen.rectangle((26, 11, 38, 21), RED)
    s.pen.polygon([(24, 11), (32, 5), (40, 11)], SLATE)
    s.pen.rectangle((30, 15, 34, 21), shade(RED), CARD)
    s.style.forest[0](s, 10, 20)


def _storeys(s: _Site, left: int, right: int, top: int, wall: Colour) -> None:
    s.pen.rectangle((left + 3, top - 2, left + 7, top), SLATE)
    s.pen.rectangle((left, top, right, 34), wall)
    s.pen.rectangle((left, top, right, top + 1), light(wall))
    s.pen.line((right, top, right, 34), shade(wall))
    for y in range(top + 4, 27, 5):
        for x in range(left + 2, right - 2, 4):
            s.pen.rectangle((x, y, x + 1, y + 2), GLASS if s.dice.random() < 0.8 else shade(shade(wall)))
    s.pen.rectangle(((left + right) // 2 - 1, 29, (left + right) // 2 + 2, 34), shade(SLATE))


def _flats(s: _Site) -> None:
    split = s.dice.choice((17, 21, 25))
    _storeys(s, 4, split, s.dice.choice((3, 8, 13)), s.wall)
    _storeys(s, split + 1, 39, s.dice.choice((3, 8, 13)), s.dice.choice(s.style.walls))


def _store(s: _Site) -> None:
    _storeys(s, 5, 38, s.dice.choice((3, 8)), s.wall)
    s.pen.rectangle((5, 22, 38, 26), s.roof)
    s.pen.line((12, 24, 31, 24), light(light(s.roof)))
    for x in (7, 26):
        s.pen.rectangle((x, 28, x + 10, 32), GLASS)


def _civic_hall(s: _Site) -> None:
    s.pen.chord((14, 2, 29, 20), 180, 360, light(GREEN))
    s.pen.rectangle((5, 16, 38, 31), shade(STONE))
    s.pen.polygon([(3, 17), (21, 8), (22, 8), (40, 17)], light(STONE))
    for x in range(6, 38, 6):
        s.pen.rectangle((x, 19, x + 1, 31), CARD)
        s.pen.rectangle((x + 3, 22, x + 4, 27), GLASS if x < 36 else None)
    s.pen.rectangle((3, 32, 40, 34), STONE)


def _module(s: _Site, left: int, top: int) -> None:
    right, mast = WIDTH - 1 - left, s.dice.choice((left + 6, WIDTH - left - 7))
    s.pen.line((mast, top, mast, top - 6), STONE)
    s.pen.chord((mast - 3, top - 10, mast + 3, top - 4), 0, 180, s.dice.choice((s.wall, s.roof)))
    s.pen.rectangle((left - 2, top + 7, right + 2, 29), SLATE)
    s.pen.rounded_rectangle((left, top, right, 34), 6, shade(s.wall))
    s.pen.rounded_rectangle((left, top, right, 31), 6, s.wall)
    s.pen.rectangle((left, 23, right, 24), s.roof)
    for x in range(left + 4, right - 5, 7):
        s.pen.ellipse((x, top + 3, x + 4, top + 7), GLASS, SLATE)
    s.pen.rounded_rectangle((18, 26, 25, 34), 2, SLATE)
    s.pen.line((21, 27, 21, 34), GOLD)


def _cabin(s: _Site) -> None:
    _module(s, 9, 14)


def _bay(s: _Site) -> None:
    for left in (1, 36):
        s.pen.rectangle((left, 5, left + 6, 21), s.style.crop, STONE)
        s.pen.line((left + 3, 5, left + 3, 26), STONE)
    _module(s, 6, 11)


def _dome(s: _Site, inside: Colour = GLASS) -> None:
    s.pen.chord((4, 5, 39, 47), 180, 360, inside, s.wall)
    if inside != GLASS:
        for x, y in ((9, 18), (17, 13), (26, 17)):
            s.pen.ellipse((x, y, x + 8, y + 9), s.leaf, shade(s.leaf))
            s.pen.point([(x + 3, y + 3), (x + 6, y + 5)], ROSE)
    s.pen.arc((13, 5, 30, 47), 180, 360, s.wall)
    s.pen.rounded_rectangle((2, 26, 41, 34), 2, s.wall)
    s.pen.line((2, 28, 41, 28), s.roof, 2)
    s.pen.rounded_rectangle((18, 26, 25, 34), 2, SLATE)


def _greenhouse(s: _Site) -> None:
    _dome(s, mix(s.leaf, INK, 0.6))


def _dock(s: _Site) -> None:
    s.pen.ellipse((2, 22, 41, 34), SLATE, GOLD)
    s.pen.polygon([(21, 14), (22, 14), (32, 29), (11, 29)], s.roof)
    s.pen.ellipse((17, 2, 26, 30), s.wall)
    s.pen.ellipse((19, 9, 24, 14), GLASS, SLATE)
    s.pen.rectangle((19, 28, 24, 31), ORANGE)


_KINDS: dict[str, _Painter] = {
    r"\blighthouse\b": _lighthouse,
    r"\b(inn|tavern|pub|hotel|arms)\b|[🍺🍻🍷]": _inn,
    r"\b(forge|smithy|workshop|works|factory|garage)\b|[🔨⚒🛠🔧]": _workshop,
    r"\b(hall|church|chapel|temple|school\w*|tower|station|college)\b|[⛪🏛🏫]": _hall,
    r"\b(wind)?mill\b": _mill,
    r"\b(square|market|plaza)\b|⛲": _square,
    r"\b(harbou?r|dock(s|ing)?|quay|pier|ferry|wharf|landing|hangar)\b|[⚓⛵🚀]": _wharf,
    r"\b(pond|lake|river\w*|beach|oasis)\b|[🌊🎣]": _pond,
    r"\b(farm|fields?|allotments?|pasture)\b|[🌾🚜🥕]": _field,
    r"\b(park|green|gardens?|orchard|woods?|forest|meadow|common|hill)\b|[🌳🌲🌱🌿🌴]": _park,
}
# What stands in for a village's buildings where changing their roofs is not enough.
_REBUILT: dict[str, dict[_Painter, _Painter]] = {
    "storeys": {_cottage: _flats, _hall: _civic_hall}
    | dict.fromkeys((_shop, _inn, _workshop, _mill, _wharf), _store),
    "module": {_cottage: _cabin, _barge: _cabin, _wharf: _dock}
    | dict.fromkeys((_shop, _inn, _workshop, _mill), _bay)
    | dict.fromkeys((_hall, _square, _lighthouse, _pond), _dome)
    | dict.fromkeys((_park, _field), _greenhouse),
}
