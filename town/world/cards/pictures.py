"""Pictures from outside: opening one within limits, and encoding it afresh with nothing but its pixels."""

import zlib
from io import BytesIO

from PIL import Image, ImageOps

from town.errors import TownError

# Counted over all frames. Decoding takes four bytes of memory for each.
MAX_PIXELS = 20_000_000
# The card usually follows the last frame, so every frame is decoded on the way to it.
MAX_FRAMES = 200
# The size of a Discord emoji, which is how portraits can be hosted.
PORTRAIT_SIDE = 128

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
# What Pillow raises on a damaged file.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, LookupError, RuntimeError, zlib.error)


def open_picture(raw: bytes, cure: str) -> Image.Image:
    """Its size is read from its header, so one that is too large is refused before any of it is decoded."""
    too_large = TownError(
        f"the picture is over the limit of {MAX_PIXELS // 10**6} million pixels "
        f"or {MAX_FRAMES} frames. {cure}"
    )
    try:
        picture = Image.open(BytesIO(raw), formats=FORMATS)
    except Image.DecompressionBombError:
        raise too_large from None
    frames = getattr(picture, "n_frames", 1)
    if frames > MAX_FRAMES or picture.width * picture.height * frames > MAX_PIXELS:
        raise too_large
    return picture


def as_portrait(picture: Image.Image) -> bytes:
    # Card art is tall, with the face near the top.
    return cropped(picture, (PORTRAIT_SIDE, PORTRAIT_SIDE), centering=(0.5, 0.15))


def cropped(
    picture: Image.Image, size: tuple[int, int], centering: tuple[float, float] = (0.5, 0.5)
) -> bytes:
    """A PNG of that size. A phone's photograph is turned upright first."""
    fitted = ImageOps.fit(ImageOps.exif_transpose(picture).convert("RGBA"), size, centering=centering)
    fitted.info.clear()
    fitted.save(file := BytesIO(), "PNG")
    return file.getvalue()
