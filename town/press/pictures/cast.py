"""A sheet of a world's faces, with names and jobs."""

import math

from town.press.pictures.lettering import fit, legible
from town.press.pictures.palette import CARD, FADED, PAPER, RULE
from town.press.pictures.portraits import portrait
from town.press.pictures.sheet import BANNER, CENTRE, MARGIN, Box, Sheet, to_png
from town.world.schema import World

# More than these can't be read in Discord's preview. The rest are counted.
MAX_CARDS = 40
_CARD_WIDTH, _CARD_HEIGHT, _GAP, _FACE, _STRIP = 230, 262, 14, 128, 60


def draw_cast(world: World) -> bytes:
    keys = list(world.residents)
    shown, rest = keys[:MAX_CARDS], keys[MAX_CARDS:]
    columns = max(3, math.ceil(math.sqrt(len(shown) * 4 / 3)))
    width = columns * (_CARD_WIDTH + _GAP) - _GAP + 2 * MARGIN
    bottom = BANNER + math.ceil(len(shown) / columns) * (_CARD_HEIGHT + _GAP) - _GAP + 2 * MARGIN
    faces = {key: portrait(key, world.residents[key]) for key in keys[: 2 * MAX_CARDS]}
    sheet = Sheet(width, bottom + _STRIP * bool(rest), faces)
    sheet.banner(*fit(legible(world.name), 42, width - 2 * MARGIN, BANNER - 10, PAPER))
    for index, key in enumerate(shown):
        (row, column), resident = divmod(index, columns), world.residents[key]
        left, top = MARGIN + column * (_CARD_WIDTH + _GAP), BANNER + MARGIN + row * (_CARD_HEIGHT + _GAP)
        x, room = left + _CARD_WIDTH // 2, _CARD_WIDTH - 16
        sheet.panel(Box(left, top, _CARD_WIDTH, _CARD_HEIGHT), 18, CARD, RULE)
        sheet.face((x, top + 14 + _FACE // 2), key, _FACE)
        lines = fit(legible(resident.name, key), 25, room, 58)
        lines += fit(legible(resident.job), 20, room, 48, FADED)
        sheet.write_lines((x, top + (_CARD_HEIGHT + _FACE + 14) // 2), lines, CENTRE)
    if rest:
        sheet.strip(Box(MARGIN, bottom - 14, width - 2 * MARGIN, _STRIP), f"and {len(rest)} more", rest, 28)
    return to_png(sheet.image)
