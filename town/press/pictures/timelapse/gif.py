"""A GIF that is written a frame at a time, so that its size is known as it grows."""

import numpy as np
from PIL import GifImagePlugin, Image

# The one index that no palette uses. It leaves the frame before showing.
COLOURS = _UNCHANGED = 255
_KEEP_FRAME, _TRAILER = 1, b";"


class Gif:
    def __init__(self) -> None:
        self._data = bytearray()
        self._last: Image.Image | None = None

    def __len__(self) -> int:
        return len(self._data) + len(_TRAILER)

    def add(self, frame: Image.Image, milliseconds: int, limit: int) -> bool:
        """A frame in mode P, of which only what has changed is stored. False if it would pass `limit`."""
        palette, pixels = frame.getpalette() or [], np.asarray(frame)
        if self._last and self._last.getpalette() == palette:
            pixels = np.where(pixels == np.asarray(self._last), np.uint8(_UNCHANGED), pixels)
        stored = Image.fromarray(pixels)
        stored.putpalette(palette + [0] * (768 - len(palette)))
        parts = [] if self._last else GifImagePlugin.getheader(stored.copy(), info={"loop": 0})[0]
        parts += GifImagePlugin.getdata(
            stored,
            duration=milliseconds,
            transparency=_UNCHANGED,
            disposal=_KEEP_FRAME,
            include_color_table=True,
        )
        data = b"".join(parts)
        if fits := len(self) + len(data) <= limit:
            self._data += data
            self._last = frame
        return fits

    def finish(self) -> bytes:
        return bytes(self._data) + _TRAILER
