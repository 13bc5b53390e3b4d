"""The town from above, with who is where, beside a list of what they are doing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from town.press.pictures.background import BACKGROUND_SIZE
from town.press.pictures.lettering import fit, legible, short_name
from town.press.pictures.palette import CARD, FADED, GOLD, INK, PAPER, RED, RULE, SLATE, mix
from town.press.pictures.portraits import portrait
from town.press.pictures.scenery.stage import Stage
from town.press.pictures.sheet import BANNER, MARGIN, RIGHT, Box, Point, Sheet, to_png
from town.world.moments import HOUR, WEEKDAYS, clock_face, weekday
from town.world.schema import World

# Discord's preview shows this at a little over a third of its size, which sets the sizes of type below.
_MAP, _LIST_WIDTH = Box(0, BANNER, *BACKGROUND_SIZE), 590
_WIDTH, _HEIGHT = _MAP.right + _LIST_WIDTH, _MAP.bottom
_LIST = Box(_MAP.right + 16, BANNER + 10, _LIST_WIDTH - 28, _MAP.height - 20)
# The list gives each name a line of its own while it can, then runs it on, and then only counts the rest.
_TALL_ROW, _TWO_LINE_ROW, _LOW_ROW = 124, 64, 34
# A crowd's faces shrink to this side and no further; those who still don't fit are counted.
_SMALLEST_FACE = 32
# Decoding portraits is most of the work in a large town, and more than these can't be told apart anyway.
MAX_FACES = 100
# More trails than this cross into a tangle. The list still says where each walker is going.
MAX_TRAILS = 4


@dataclass(frozen=True, slots=True)
class Figure:
    resident: str
    place: str
    doing: str
    asleep: bool
    heading: str | None  # The place that they are walking to.


def draw_map(
    world: World,
    figures: Sequence[Figure],
    moment: int | None,
    portraits: Mapping[str, bytes],
    background: bytes | None = None,
) -> bytes:
    """`background` is a PNG to show in place of the landscape. With no `moment`, it shows no clock."""
    stage = Stage(world, BACKGROUND_SIZE, background)
    plots = stage.layout.plots
    crowds: dict[str, list[Figure]] = {key: [] for key in plots}
    for figure in sorted(figures, key=lambda figure: figure.asleep):
        if figure.place in crowds and figure.resident in world.residents:
            crowds[figure.place].append(figure)
    present = [figure for crowd in crowds.values() for figure in crowd]
    lit = [key for key, crowd in crowds.items() if crowd and not crowd[0].asleep]

    sheet = Sheet(_WIDTH, _HEIGHT, portraits)
    sheet.image.paste(stage.at(12 * HOUR if moment is None else moment, lit), _MAP[:2])
    sheet.draw.line((_MAP.right, BANNER, _MAP.right, _HEIGHT), INK, 4)
    sheet.banner(*fit(legible(world.name), 46, _MAP.width, BANNER - 10, PAPER))
    if moment is not None:
        now = f"{WEEKDAYS[weekday(moment)].title()} {clock_face(moment)}"
        sheet.write((_WIDTH - MARGIN, BANNER // 2), now, 38, GOLD, RIGHT)

    walks = [(plots[one.place].door, plots[one.heading].door) for one in present if one.heading in plots]
    for start, end in list(dict.fromkeys(walks))[:MAX_TRAILS]:
        _trail(sheet, stage, stage.layout.roads.between(start, end))
    most = _fair_share([len(crowd) for crowd in crowds.values()])
    for key, plot in plots.items():
        _crowd(sheet, plot.yard._replace(top=plot.yard.top + BANNER), crowds[key], most)
    _roll_call(sheet, world, present)
    return to_png(sheet.image)


def draw_world(world: World) -> bytes:
    """A world that is not running yet, with everyone at home."""
    figures = [Figure(key, each.home, each.job, False, None) for key, each in world.residents.items()]
    faces = {key: portrait(key, each) for key, each in world.residents.items()}
    return draw_map(world, figures, None, faces)


def _fair_share(crowds: list[int]) -> int:
    """The most faces that one place may show for the whole map to stay within `MAX_FACES`."""
    shares = range(max(crowds), 1, -1)
    return next((most for most in shares if sum(min(most, crowd) for crowd in crowds) <= MAX_FACES), 1)


def _trail(sheet: Sheet, stage: Stage, road: list[Point]) -> None:
    for step, (x, y) in enumerate(road[::-2]):
        side = 8 if step else 16
        if not any(map(Box.around((x, y - 6), side, side).overlaps, stage.boards)):
            sheet.panel(Box.around((x, BANNER + y - 6), side, side), side // 2, RED, CARD)


def _crowd(sheet: Sheet, yard: Box, crowd: list[Figure], most: int) -> None:
    """Rows of faces that stand on the sign, with the front row drawn last."""
    wanted = min(len(crowd), most)
    for side in range(max(_SMALLEST_FACE, min(64, yard.width * 3 // 10)), _SMALLEST_FACE - 1, -1):
        step = side * 9 // 10
        across, deep = max(1, yard.width * 9 // 10 // step), max(1, yard.height // step)
        # The building stays in sight for as long as shrinking the faces can keep it so.
        if wanted <= across * max(1, deep - 1):
            break
    shown = crowd[: min(wanted, across * deep)]
    for index, figure in reversed(list(enumerate(shown))):
        row, column = divmod(index, across)
        abreast = min(across, len(shown) - row * across)
        # A face or two stand to the side of the door.
        middle = yard.centre[0] + (abreast - across) * step // 2 * (len(shown) < across)
        x, y = middle + (2 * column - abreast + 1) * step // 2, yard.bottom - side // 2 - row * step + 2
        sheet.face((x, y), figure.resident, side, SLATE if figure.asleep else RED if figure.heading else CARD)
        if figure.asleep:
            sheet.badge((x + side // 3, y - side * 2 // 5), "z", side * 3 // 10 + 2, SLATE)
    if hidden := len(crowd) - len(shown):
        sheet.badge((yard.right - 24, yard.top + 14), f"+{hidden}", 17, INK)


def _roll_call(sheet: Sheet, world: World, figures: list[Figure]) -> None:
    awake = [figure for figure in figures if not figure.asleep]
    asleep = [figure.resident for figure in figures if figure.asleep]
    rows = _LIST.height // _LOW_ROW - bool(asleep)
    listed = awake if len(awake) <= rows else awake[: rows - 1]
    rest = [figure.resident for figure in awake[len(listed) :]]
    groups = {f"and {len(rest)} more": rest, f"{len(asleep)} asleep": asleep}
    groups = {caption: group for caption, group in groups.items() if group}
    pitch = min(_TALL_ROW, _LIST.height // max(1, len(listed) + len(groups)))
    top = _LIST.top
    for previous, figure in zip([None, *listed], listed, strict=False):
        if previous and previous.place != figure.place:
            sheet.draw.line((_LIST.left, top, _LIST.right, top), RULE, 2)
        _entry(sheet, Box(_LIST.left, top, _LIST.width, pitch), world, figure)
        top += pitch
    for caption, group in groups.items():
        sheet.strip(Box(_LIST.left, top + 2, _LIST.width, min(pitch, 60)), caption, group, 25)
        top += pitch


def _entry(sheet: Sheet, row: Box, world: World, figure: Figure) -> None:
    side, y = min(84, row.height * 5 // 6), row.centre[1]
    sheet.face((row.left + side // 2, y), figure.resident, side)
    name, doing = legible(world.residents[figure.resident].name, figure.resident), legible(figure.doing)
    colour = mix(FADED, INK, 0.3)
    if figure.heading in world.places:
        doing, colour = f"→ {legible(world.places[figure.heading].name, figure.heading)}", RED
    left = row.left + side + 12
    room = row.right - left
    if row.height >= _TWO_LINE_ROW:
        large, small = (30, 25) if row.height >= _TALL_ROW else (24, 22)
        below = fit(doing, small, room, row.height - large - 6, colour)
        sheet.write_lines((left, y), [short_name(name, large, room), *below])
    else:
        indent = room // 4
        sheet.write_lines((left, y), [short_name(name, 21, indent - 8)])
        sheet.write_lines((left + indent, y), fit(doing, 17, room - indent, row.height - 2, colour))
