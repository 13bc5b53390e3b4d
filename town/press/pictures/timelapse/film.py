"""Draws a reel as a GIF: the map, over a strip with the clock and the captions."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image

from town.press.pictures.emoji import emoji_picture
from town.press.pictures.lettering import Line, fit, legible, wrap
from town.press.pictures.palette import CARD, GOLD, INK, PAPER, RULE, SLATE
from town.press.pictures.scenery.stage import Stage
from town.press.pictures.sheet import CENTRE, Box, Point, Sheet
from town.press.pictures.timelapse.gif import COLOURS, Gif
from town.press.pictures.timelapse.reel import Caption, Reel
from town.press.pictures.timelapse.walks import Walks
from town.text.sentences import sentences
from town.world.moments import DAY, HOUR, WEEKDAYS, clock_face, weekday
from town.world.schema import World

# Frames are dropped to stay near the aim. Nothing is added past the limit.
_AIM, MAX_BYTES = 2_500_000, 2_950_000
# The shape of the still map, so that places stand where they do there.
_MAP, _STRIP, _CLOCK = (840, 745), 124, 150
_ROOM = _MAP[0] - _CLOCK - 36
# Town minutes to a frame, and real milliseconds to a town minute.
_MINUTES, _A_MINUTE = 6, 22
# The clock stops for a caption: for a glance, and then for each character. It stays up while an hour passes.
_GLANCE, _A_CHARACTER, _LINGER = 1000, 40, HOUR
_CAPTION_SIZE, _CAPTION_LINES = 23, 3
_FIRST_FRAME, _LAST_FRAME = 700, 2000
# Up to each hour, the hour whose light is shown.
_LIGHTS = ((6, 0), (7.5, 6.2), (17.5, 12), (19.5, 18.7), (20.75, 20.2), (24, 22))
# The share of the aim that changes of light may take, and the frames' worth that a busy hour may borrow.
_FOR_LIGHT, _AHEAD = 0.6, 40
# Few colours pack better, and at this size look no worse.
_TOKEN_COLOURS = 8


@dataclass(frozen=True, slots=True)
class _Card:
    """As much of a caption as the strip holds."""

    caption: Caption
    lines: tuple[Line, ...]


def draw_day(
    world: World,
    reel: Reel,
    portraits: Mapping[str, bytes],
    background: bytes | None = None,
    minutes: int = _MINUTES,
) -> bytes:
    camera, gif = _Camera(world, reel, portraits, background), Gif()
    waiting = [card for caption in reel.captions for card in _cards(caption)]
    camera.light(_light_of(reel.start))
    gif.add(camera.frame(reel.start, None), _FIRST_FRAME, MAX_BYTES)
    # A change of light rewrites every pixel. Over a photograph, only a few can be afforded, or none.
    whole, moments = len(gif), [*range(reel.start + minutes, reel.end, minutes), reel.end]
    changes = [now for then, now in pairwise([reel.start, *moments]) if _light_of(then) != _light_of(now)]
    if len(changes) > (affordable := max(0, int(_AIM * _FOR_LIGHT / whole) - 1)):
        changes = changes[1::2][:affordable]
    for_walks = _AIM - whole * (len(changes) + 1)
    card, owed = None, 0
    for number, moment in enumerate(moments):
        card = card if card and moment < card.caption.time + _LINGER else None
        if moment in changes:
            camera.light(_light_of(moment))
        allowed = whole * (1 + bisect_right(changes, moment)) + for_walks * (number + _AHEAD) / (
            len(moments) + _AHEAD
        )
        owed = min(owed + minutes * _A_MINUTE, _FIRST_FRAME)
        if len(gif) < allowed:
            gif.add(camera.frame(moment, card), owed, MAX_BYTES)
            owed = 0
        while waiting and waiting[0].caption.time <= moment:
            card = waiting.pop(0)
            reading = _GLANCE + _A_CHARACTER * sum(len(line.text) for line in card.lines)
            gif.add(camera.frame(moment, card, pointing=True), reading, MAX_BYTES)
    gif.add(camera.frame(reel.end, card), _LAST_FRAME, MAX_BYTES)
    return gif.finish()


def _light_of(moment: int) -> int:
    """The time of day whose light stands for that of `moment`."""
    return round(next(shown for until, shown in _LIGHTS if moment % DAY < until * HOUR) * HOUR)


def _cards(caption: Caption) -> Iterator[_Card]:
    """As many whole sentences on each as fit. One that fills a card by itself runs on to the next."""
    title = fit(legible(caption.title), 21, _ROOM, 28, GOLD)
    parts: list[str] = []
    for sentence in sentences(legible(caption.text)):
        if parts and len(wrap(parts[-1] + sentence, _CAPTION_SIZE, _ROOM)) <= _CAPTION_LINES:
            parts[-1] += sentence
        else:
            parts.append(sentence)
    for part in parts:
        lines = [Line(line, _CAPTION_SIZE, PAPER) for line in wrap(part.strip(), _CAPTION_SIZE, _ROOM)]
        for first in range(0, len(lines), _CAPTION_LINES):
            yield _Card(caption, (*title, *lines[first : first + _CAPTION_LINES]))


class _Camera:
    """Frames are put together from pieces that are already in the light's palette, which is far quicker."""

    def __init__(
        self, world: World, reel: Reel, portraits: Mapping[str, bytes], background: bytes | None
    ) -> None:
        self._stage = Stage(world, _MAP, background)
        plot = next(iter(self._stage.layout.plots.values()))
        self._side = side = max(24, min(52, plot.box.width * 3 // 11))
        self._walks = Walks(reel, self._stage.layout, side)
        self._faces = {key: _token(side, portraits, face=key) for key in reel.tracks}
        emoji = sorted({stop.emoji for track in reel.tracks.values() for stop in track} | {"🥱"})
        self._emoji = {
            each: _token(side * 5 // 6, {}, emoji=each) for each in emoji if emoji_picture(each, side)
        }
        self._idle = fit(legible(world.name), 46, _ROOM, 60, PAPER)
        if len(reel.tracks) < len(world.residents):
            self._idle.append(Line(f"Following {len(reel.tracks)} of {len(world.residents)}", 22, RULE))
        self._map = Image.new("P", _MAP)
        self._pieces: dict[object, Image.Image] = {}

    def light(self, moment: int) -> None:
        self._pieces = {}
        whole = Image.new("RGB", (_MAP[0], _MAP[1] + _STRIP), INK)
        whole.paste(self._stage.at(moment, self._stage.layout.plots))
        palette = _palette(whole, [*self._faces.values(), *self._emoji.values()])
        self._map = whole.quantize(palette=palette, dither=Image.Dither.NONE)

    def frame(self, moment: int, card: _Card | None, *, pointing: bool = False) -> Image.Image:
        frame = self._map.copy()
        if card and pointing:
            box = self._stage.layout.plots[card.caption.place].box
            self._put(frame, ("ring", box), _ring(box), box.centre)
        figures = sorted(
            ((*self._walks.at(key, moment), key) for key in self._faces), key=lambda each: each[0][1]
        )
        for (x, y), emoji, key in figures:
            self._put(frame, ("face", key), self._faces[key], (x, y))
            if emoji in self._emoji:
                self._put(
                    frame, emoji, self._emoji[emoji], (x, max(self._side // 2, y - self._side * 3 // 4))
                )
        if card not in self._pieces:
            words = Sheet(_MAP[0] - _CLOCK, _STRIP, {}, INK)
            words.write_lines((18, _STRIP // 2), card.lines if card else self._idle)
            self._pieces[card] = self._in_palette(words.image)
        frame.paste(self._pieces[card], (_CLOCK, _MAP[1]))
        clock = Sheet(_CLOCK, _STRIP, {}, INK)
        lines = [Line(WEEKDAYS[weekday(moment)].title(), 20, RULE), Line(clock_face(moment), 42, GOLD)]
        clock.write_lines((_CLOCK // 2, _STRIP // 2), lines, CENTRE)
        clock.draw.line((_CLOCK - 2, 16, _CLOCK - 2, _STRIP - 16), SLATE, 2)
        frame.paste(self._in_palette(clock.image), (0, _MAP[1]))
        return frame

    def _put(self, frame: Image.Image, name: object, token: Image.Image, centre: Point) -> None:
        if name not in self._pieces:
            self._pieces[name] = self._in_palette(token.convert("RGB"))
            # A GIF's pixel is either there or not.
            self._pieces[name, "mask"] = token.getchannel("A").point([0] * 128 + [255] * 128)
        frame.paste(self._pieces[name], Box.around(centre, *token.size)[:2], self._pieces[name, "mask"])

    def _in_palette(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._map, dither=Image.Dither.NONE)


def _token(side: int, portraits: Mapping[str, bytes], face: str = "", emoji: str = "") -> Image.Image:
    sheet, middle = Sheet(side + 2, side + 2, portraits, None), (side // 2 + 1, side // 2 + 1)
    if face:
        sheet.face(middle, face, side - 2, INK)
    sheet.emoji(middle, emoji, side)
    token = (
        sheet.image.convert("RGB")
        .quantize(_TOKEN_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2)
        .convert("RGB")
    )
    token.putalpha(sheet.image.getchannel("A"))
    return token


def _ring(box: Box) -> Image.Image:
    sheet = Sheet(box.width + 20, box.height + 20, {}, None)
    for inset, colour, width in ((0, INK, 10), (2, GOLD, 6)):
        corners = (inset, inset, box.width + 19 - inset, box.height + 19 - inset)
        sheet.draw.rounded_rectangle(corners, 26 - inset, None, colour, width)
    return sheet.image


def _palette(picture: Image.Image, tokens: Sequence[Image.Image]) -> Image.Image:
    """The ground and the tokens have a share each, or a field of grass would crowd out a face."""
    side = tokens[0].height
    swatch = Image.new("RGB", (side * len(tokens), side), CARD)
    for number, token in enumerate(tokens):
        swatch.paste(token, (number * side, 0), token)
    ground = picture.resize((picture.width // 4, picture.height // 4), Image.Resampling.NEAREST)
    colours = [*INK, *PAPER, *GOLD, *CARD]
    for image, share in ((ground, 140), (swatch, COLOURS - 140 - 4)):
        colours += (image.quantize(share, Image.Quantize.FASTOCTREE).getpalette() or [])[: 3 * share]
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours)
    return palette
