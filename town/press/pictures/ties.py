"""How one resident feels about the others: warm ties on the left, cooler ones on the right."""

from collections.abc import Mapping

from town.press.pictures.lettering import fit, legible, short_name
from town.press.pictures.palette import CARD, FADED, GOLD, GREEN, PAPER, RED, RULE, Colour, mix
from town.press.pictures.sheet import BANNER, CENTRE, LEFT, MARGIN, RIGHT, Box, Point, Sheet, to_png
from town.world.schema import World
from town.world.section import MAX_FEELING

# More than six a side can't be read in Discord's preview, so the mildest ties are shown as faces only.
MAX_TIES = 12
_WIDTH, _ROW, _STRIP = 1280, 116, 60
_CARD_WIDTH, _CARD_HEIGHT = 410, 96
_CENTRE_SIDE = 192


def draw_ties(
    world: World, resident: str, feelings: Mapping[str, tuple[int, str]], portraits: Mapping[str, bytes]
) -> bytes:
    others = [other for other in feelings if other != resident and other in world.residents]
    others.sort(key=lambda other: (-abs(feelings[other][0]), not feelings[other][1], other))
    shown, rest = sorted(others[:MAX_TIES], key=lambda other: -feelings[other][0]), others[MAX_TIES:]
    rows = (len(shown) + 1) // 2
    area = Box(0, BANNER, _WIDTH, max(rows, 3) * _ROW + MARGIN)
    sheet = Sheet(_WIDTH, area.bottom + (_STRIP + MARGIN // 2 if rest else 0), portraits)
    name = legible(world.residents[resident].name, resident) or "this resident"
    sheet.banner((f"How {short_name(name, 40, _WIDTH // 2).text} feels about the others", 40, PAPER))

    x, y = area.centre
    for side, column in ((-1, shown[:rows]), (1, shown[rows:])):
        for row, other in enumerate(column):
            level = y + round((row - (len(column) - 1) / 2) * _ROW)
            at = (x + side * (_WIDTH // 2 - MARGIN - _CARD_WIDTH), level)
            feeling, label = feelings[other]
            feeling = max(-MAX_FEELING, min(MAX_FEELING, feeling))
            start = (x + side * _CENTRE_SIDE // 4, y + (level - y) // 5)
            sheet.link(start, at, _colour(feeling), 3 + 2 * abs(feeling))
            _card(sheet, at, side, legible(world.residents[other].name, other), legible(label), feeling)
            sheet.face((at[0] + side * _CARD_HEIGHT // 2, level), other, _CARD_HEIGHT - 2, _colour(feeling))
            score = f"{feeling:+}".replace("-", "−") if feeling else "0"
            sheet.badge((at[0] - side * 14, level), score, 26, _colour(feeling))
    sheet.face(area.centre, resident, _CENTRE_SIDE, GOLD)
    if not shown:
        sheet.write((x, area.bottom - 2 * MARGIN), "Knows nobody yet", 32, FADED, CENTRE)
    if rest:
        sheet.strip(Box(MARGIN, area.bottom, _WIDTH - 2 * MARGIN, _STRIP), f"and {len(rest)} more", rest, 28)
    return to_png(sheet.image)


def _colour(feeling: int) -> Colour:
    return mix(FADED, GREEN if feeling > 0 else RED, min(1, abs(feeling) / 2))


def _card(sheet: Sheet, at: Point, side: int, name: str, label: str, feeling: int) -> None:
    """It starts at `at` and runs away from the middle, to the `side` of -1 or 1."""
    box = Box.around((at[0] + side * _CARD_WIDTH // 2, at[1]), _CARD_WIDTH, _CARD_HEIGHT)
    sheet.panel(box, _CARD_HEIGHT // 2, CARD, mix(RULE, _colour(feeling), 0.3))
    indent = _CARD_HEIGHT + 14
    room = _CARD_WIDTH - indent - 26
    lines = [short_name(name, 29, room), *fit(label, 22, room, _CARD_HEIGHT - 40, FADED)]
    sheet.write_lines((at[0] + side * indent, at[1]), lines, LEFT if side > 0 else RIGHT)
