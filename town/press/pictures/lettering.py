"""Fits any text to the one font that ships with the town."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from town.press.pictures.palette import Colour

# More than fits on any label, so measuring a long text costs no more than a short one.
MAX_LABEL = 160
# Rendering letters is slow, and a few thousand cover any town's names in every size.
_LETTERS_CACHED = 8192


@cache
def _font_file() -> bytes:
    return (files("tattlewick_data") / "fonts" / "DejaVuSansCondensed-Bold.ttf").read_bytes()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, and these scripts need no shaping.
    return ImageFont.truetype(BytesIO(_font_file()), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(_LETTERS_CACHED)
def _can_draw(character: str) -> bool:
    glyph, box = (bytes(_font(16).getmask(one)) for one in (character, "\uffff"))
    return glyph != box


def legible(*choices: str) -> str:
    """The first choice that the font can mostly draw, without what it can't; or else nothing."""
    for choice in choices:
        text = " ".join(unicodedata.normalize("NFKC", choice[:MAX_LABEL]).split())
        kept = "".join(filter(_can_draw, text))
        if 2 * sum(map(str.isalnum, kept)) > sum(map(str.isalnum, text)):
            return " ".join(kept.replace("()", "").split())
    return ""


@lru_cache(_LETTERS_CACHED)
def _advance(character: str, size: int) -> float:
    return _font(size).getlength(character)


def width_of(text: str, size: int) -> int:
    # The font has no kerning, so a text is as wide as its letters.
    return round(sum(_advance(character, size) for character in text))


@lru_cache(_LETTERS_CACHED)
def _glyph(character: str, size: int) -> Image.Image:
    """With half its size to spare on the left, and its middle one size down."""
    mask = Image.new("L", (size * 5 // 2, size * 2))
    ImageDraw.Draw(mask).text((size // 2, size), character, 255, _font(size), "lm")
    return mask


def stamp(image: Image.Image, left: float, middle: int, text: str, size: int, colour: Colour) -> None:
    for character in text:
        image.paste(colour, (round(left) - size // 2, middle - size), _glyph(character, size))
        left += _advance(character, size)


def clip(text: str, size: int, width: int) -> str:
    if width_of(text, size) <= width:
        return text
    room = float(width - width_of("…", size))
    kept = ""
    for character in text:
        if (room := room - _advance(character, size)) < 0:
            break
        kept += character
    return kept.rstrip(" ,;") + "…" if kept else ""


def wrap(text: str, size: int, width: int, most: int) -> list[str]:
    """At most `most` lines, the last of which trails off if it must."""
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == most or width_of(f"{lines[-1]} {word}", size) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [clip(line, size, width) for line in lines]


def short_name(name: str, size: int, width: int) -> str:
    """Whole words where a name is too long: "Marta" reads better than "Marta Ko…"."""
    return clip(name if width_of(name, size) <= width else wrap(name, size, width, 2)[0], size, width)
