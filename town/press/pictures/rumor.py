"""Who told whom: a tree that grows from left to right."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from town.press.pictures.lettering import fit, legible, short_name
from town.press.pictures.palette import BLUE, CARD, FADED, GOLD, INK, ORANGE, PAPER, PLUM, RED, RULE, TEAL
from town.press.pictures.sheet import BANNER, MARGIN, Box, Point, Sheet, to_png

# Past these, names can't be read even at full size. The rest are counted beside whoever passed it on.
MAX_ROWS, MAX_COLUMNS, MAX_NAMED = 24, 7, 40
_CARD_WIDTH, _GAP, _STRIP, _MIN_WIDTH = 226, 54, 60, 900
# Rows are tall until the tree would outgrow this height, and then shrink as far as text allows.
_HEIGHT, _TALL_ROW, _LOW_ROW = 720, 88, 54
_HANDS = (GOLD, ORANGE, RED, PLUM, BLUE, TEAL)


@dataclass(frozen=True, slots=True)
class Telling:
    resident: str
    name: str
    teller: str | None  # None for someone who knew it first-hand.
    when: str


@dataclass(slots=True)
class _Branch:
    telling: Telling
    depth: int
    told: list["_Branch"] = field(default_factory=list)
    unnamed: int = 0
    row: float = 0


def draw_rumor(title: str, tellings: Sequence[Telling], portraits: Mapping[str, bytes]) -> bytes:
    roots, unnamed = _grow(tellings)
    branches = [branch for root in roots for branch in _from_the_tips(root)]
    rows = 0
    for branch in branches:
        branch.row = (branch.told[0].row + branch.told[-1].row) / 2 if branch.told else rows
        rows += not branch.told
    columns = 1 + max((branch.depth for branch in branches), default=0)
    pitch = max(_LOW_ROW, min(_TALL_ROW, _HEIGHT // max(rows, 1)))
    tree_width = columns * (_CARD_WIDTH + _GAP) - _GAP
    width = max(_MIN_WIDTH, tree_width + 3 * MARGIN)
    bottom = BANNER + max(rows, 1) * pitch + 2 * MARGIN

    sheet = Sheet(width, bottom + _STRIP, portraits)
    heading, room = legible(title, "Who told whom"), width - 2 * MARGIN
    sheet.banner(*fit(heading, 36, room, BANNER - 10, PAPER))

    def box_of(branch: _Branch) -> Box:
        left = (width - tree_width) // 2 + branch.depth * (_CARD_WIDTH + _GAP)
        return Box(left, BANNER + MARGIN + round(branch.row * pitch), _CARD_WIDTH, min(pitch - 8, 68))

    for branch in branches:
        for listener in branch.told:
            _arrow(sheet, box_of(branch), box_of(listener), listener.depth)
    for branch in branches:
        _card(sheet, box_of(branch), branch)
    known = len(branches) + len(unnamed)
    caption = {0: "Nobody knows yet", 1: "Only one knows"}.get(known, f"{known} know")
    footer = Box(MARGIN, bottom - MARGIN // 2, room, _STRIP)
    sheet.strip(
        footer, f"{caption}, with {len(unnamed)} not named above" if unnamed else caption, unnamed, 28
    )
    return to_png(sheet.image)


def _grow(tellings: Sequence[Telling]) -> tuple[list[_Branch], list[str]]:
    """The part of the tree that fits, and who is left out. Each resident's first telling counts."""
    first: dict[str, Telling] = {}
    listeners: dict[str | None, list[Telling]] = defaultdict(list)
    for telling in tellings:
        first.setdefault(telling.resident, telling)
    for telling in first.values():
        listeners[telling.teller if telling.teller in first else None].append(telling)

    ground = _Branch(Telling("", "", None, ""), depth=-1)
    holders: dict[str, _Branch] = {}
    unnamed: list[str] = []
    rows = 1
    # Sources first; then anyone still unreached, who is in a ring of tellers that has no source.
    for start in (listeners[None], *([telling] for telling in first.values())):
        queue = [(telling, ground, True) for telling in start]
        for telling, holder, is_direct in queue:
            if telling.resident in holders:
                continue
            needs_row = bool(holder.told)
            has_room = rows + needs_row <= MAX_ROWS and len(holders) - len(unnamed) < MAX_NAMED
            if is_named := is_direct and has_room and holder.depth + 1 < MAX_COLUMNS:
                rows += needs_row
                holder.told.append(holder := _Branch(telling, holder.depth + 1))
            else:
                holder.unnamed += 1
                unnamed.append(telling.resident)
            holders[telling.resident] = holder
            queue.extend((listener, holder, is_named) for listener in listeners[telling.resident])
    return ground.told, unnamed


def _from_the_tips(branch: _Branch) -> Iterator[_Branch]:
    for listener in branch.told:
        yield from _from_the_tips(listener)
    yield branch


def _arrow(sheet: Sheet, teller: Box, listener: Box, depth: int) -> None:
    colour, x, y = _HANDS[depth % len(_HANDS)], listener.left - 2, listener.centre[1]
    start: Point = (teller.right, teller.centre[1])
    sheet.link(start, (x - 10, y), colour, 4)
    sheet.draw.polygon([(x, y), (x - 12, y - 8), (x - 12, y + 8)], colour)


def _card(sheet: Sheet, box: Box, branch: _Branch) -> None:
    telling, colour, y = branch.telling, _HANDS[branch.depth % len(_HANDS)], box.centre[1]
    sheet.panel(box, box.height // 2, CARD, RULE if branch.depth else colour, 2 if branch.depth else 4)
    sheet.face((box.left + box.height // 2, y), telling.resident, box.height - 2, colour)
    room, large, small = box.width - box.height - 22, 16 + box.height // 7, 13 + box.height // 11
    name = short_name(legible(telling.name, telling.resident), large, room)
    lines = [name, *fit(legible(telling.when), small, room, small * 5 // 4, FADED)]
    sheet.write_lines((box.left + box.height + 9, y), lines)
    if branch.unnamed:
        sheet.badge((box.right, box.top + 10), f"+{branch.unnamed}", 19, INK)
