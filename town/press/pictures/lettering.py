"""Fits any text to the font that ships with the town, helped by the machine's fonts for other scripts."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont, features

from town.press.pictures.palette import INK, Colour

# More than fits on any label, so measuring a long text costs no more than a short one.
MAX_LABEL = 700
# Type is made this small before any of a text is left out.
SMALLEST = 11
LEADING = 1.15
# Rendering letters is slow, and a few thousand cover any town's names in every size.
_LETTERS_CACHED = 8192
_SHIPPED = ""
# Pillow looks for these by name where Linux, Windows and macOS keep fonts. They are too large to ship.
_CJK_FONTS = (
    "NotoSansCJK-Bold.ttc", "NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "msyhbd.ttc", "malgunbd.ttf",
    "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc",
)  # fmt: skip
_SHAPED_SCRIPTS = ("Arabic", "Hebrew", "Devanagari", "Bengali", "Tamil", "Telugu", "Thai")
# Without shaping, these scripts come out backwards or in pieces, which is worse than not at all.
_SHAPED_FONTS = (*(f"NotoSans{script}-Bold.ttf" for script in _SHAPED_SCRIPTS), "Arial Unicode.ttf")


class Line(NamedTuple):
    text: str
    size: int
    colour: Colour = INK


@cache
def font_file(name: str) -> bytes:
    return (files("tattlewick_data") / "fonts" / name).read_bytes()


@lru_cache(128)
def _font(size: int, path: str = _SHIPPED) -> ImageFont.FreeTypeFont:
    if path:
        return ImageFont.truetype(path, size)
    # The basic layout is in every build of Pillow, and this font's scripts need no shaping.
    shipped = BytesIO(font_file("DejaVuSansCondensed-Bold.ttf"))
    return ImageFont.truetype(shipped, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _installed() -> list[str]:
    paths = []
    for name in _CJK_FONTS + _SHAPED_FONTS * bool(features.check("raqm")):
        with suppress(OSError):
            paths.append(str(ImageFont.truetype(name).path))
    return paths


@lru_cache(_LETTERS_CACHED)
def _has(path: str, character: str) -> bool:
    glyph, box = (bytes(_font(16, path).getmask(one)) for one in (character, "\uffff"))
    return glyph != box


def _font_for(character: str) -> str | None:
    if _has(_SHIPPED, character):
        return _SHIPPED
    return next((path for path in _installed() if _has(path, character)), None)


def legible(*choices: str) -> str:
    """The first choice that can mostly be drawn, without what can't; or else nothing."""
    for choice in choices:
        text = " ".join(unicodedata.normalize("NFKC", choice[:MAX_LABEL]).split())
        kept = "".join(character for character in text if _font_for(character) is not None)
        if 2 * sum(map(str.isalnum, kept)) > sum(map(str.isalnum, text)):
            return " ".join(kept.replace("()", "").split())
    return ""


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Each with its font. The shipped one has no kerning, so it goes by letter; others shape whole runs."""
    last = _SHIPPED

    def font(character: str) -> str:
        nonlocal last
        if not (last and not character.isalnum() and _has(last, character)):
            last = _font_for(character) or _SHIPPED
        return last

    for path, run in groupby(text, font):
        yield from ((piece, path) for piece in (["".join(run)] if path else run))


@lru_cache(_LETTERS_CACHED)
def _advance(piece: str, path: str, size: int) -> float:
    return _font(size, path).getlength(piece)


def width_of(text: str, size: int) -> int:
    return round(sum(_advance(piece, path, size) for piece, path in _pieces(text)))


@lru_cache(_LETTERS_CACHED)
def _glyph(piece: str, path: str, size: int) -> Image.Image:
    """With half its size to spare on the left, and its middle one size down."""
    mask = Image.new("L", (round(_advance(piece, path, size)) + size * 3 // 2, size * 2))
    ImageDraw.Draw(mask).text((size // 2, size), piece, 255, _font(size, path), "lm")
    return mask


def stamp(image: Image.Image, left: float, middle: int, text: str, size: int, colour: Colour) -> None:
    for piece, path in _pieces(text):
        image.paste(colour, (round(left) - size // 2, middle - size), _glyph(piece, path, size))
        left += _advance(piece, path, size)


def _start_of(text: str, size: int, width: int) -> str:
    """As much as fits."""
    fits, too_long = 0, min(len(text), 4 * max(0, width) // size) + 1
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        fits, too_long = (middle, too_long) if width_of(text[:middle], size) <= width else (fits, middle)
    return text[:fits]


def clip(text: str, size: int, width: int) -> str:
    if width_of(text, size) <= width:
        return text
    kept = _start_of(text, size, width - width_of("…", size) - 1)
    return kept.rstrip(" ,;") + "…" if kept else ""


def wrap(text: str, size: int, width: int, most: int = MAX_LABEL) -> list[str]:
    """At most `most` lines, the last of which trails off if it must. A word wider than a line is broken."""
    lines: list[str] = []
    while text and len(lines) < most - 1:
        line = _start_of(text, size, width) or text[0]
        if line != text and (gap := text.rfind(" ", 0, len(line) + 1)) > 0:
            line = line[:gap]
        lines.append(line)
        text = text[len(line) :].lstrip()
    return [*lines, clip(text, size, width)] if text else lines


def fit(text: str, size: int, width: int, height: int, colour: Colour = INK) -> list[Line]:
    """The whole text in that room, in type of this size or as much smaller as it takes."""
    # Chinese and Japanese break anywhere. Other words stay whole if smaller type can keep them so.
    words = [word for word in text.split() if unicodedata.east_asian_width(word[-1]) not in "WF"]
    widest = max(words, key=lambda word: width_of(word, size), default="")
    while size > SMALLEST and (
        width_of(widest, size) > width
        or width_of(text, size) * size > width * height
        or len(wrap(text, size, width)) * size * LEADING > height
    ):
        size -= 1
    return [Line(line, size, colour) for line in wrap(text, size, width, int(height / size / LEADING))]


def short_name(name: str, size: int, width: int, colour: Colour = INK) -> Line:
    """Whole words where a name is too long: "Marta" reads better than "Marta Ko…"."""
    words = name.split()
    while len(words) > 1 and width_of(" ".join(words), size) > width:
        words.pop()
    name = " ".join(words)
    while size > SMALLEST and width_of(name, size) > width:
        size -= 1
    return Line(clip(name, size, width), size, colour)
