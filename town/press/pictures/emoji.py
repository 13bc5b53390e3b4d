"""Emoji as pictures, from the font that ships with the town. They are the ones that Discord shows."""

from functools import cache, lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from town.press.pictures.lettering import font_file
from town.press.pictures.palette import INK

_DRAWN_AT = 96
_IN_NO_FONT = "\uffff"
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)


@cache
def _font() -> ImageFont.FreeTypeFont:
    file = BytesIO(font_file("Twemoji.woff"))
    return ImageFont.truetype(file, _DRAWN_AT, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(1024)
def emoji_picture(text: str, side: int) -> Image.Image | None:
    """Joining a sequence takes a library that many machines lack, so only its first emoji is drawn."""
    if not text or text[0].isascii():
        return None
    picture = _drawn("🚩" if ord(text[0]) in _FLAG_LETTERS else text[0])
    return None if picture == _drawn(_IN_NO_FONT) else picture.resize((side, side), Image.Resampling.HAMMING)


def _drawn(character: str) -> Image.Image:
    picture = Image.new("RGBA", (_DRAWN_AT, _DRAWN_AT))
    ImageDraw.Draw(picture).text((0, _DRAWN_AT * 7 // 8), character, INK, _font(), "ls", embedded_color=True)
    return picture
