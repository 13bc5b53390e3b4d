"""The ground of the map in pixel art, by daylight: terrain, roads, what grows and what is built."""

from collections.abc import Iterable, Sequence
from random import Random

from PIL import Image, ImageChops, ImageDraw

from town.press.pictures.palette import CARD, DYES, GOLD, INK, Colour, light, mix, shade
from town.press.pictures.scenery import buildings, props
from town.press.pictures.scenery.layout import COUNTRY, Layout, Plot
from town.press.pictures.scenery.terrain import WATER, Patch, cover
from town.press.pictures.sheet import Box, Point, smoothed
from town.world.schema import World


def landscape(world: World, layout: Layout) -> Image.Image:
    ground = _Ground(layout, Random(world.name))
    ground.weather()
    if layout.style.plan == "blocks":
        ground.lay_blocks()
    ground.farm()
    ground.flood()
    ground.pave()
    ground.plant()
    for key, plot in layout.plots.items():
        ground.build(buildings.building(key, world.places[key], layout.style), plot)
    whole = ground.image.resize([side * layout.zoom for side in ground.image.size], Image.Resampling.NEAREST)
    return whole.crop((0, 0, *layout.size))


class _Ground:
    """Its methods take positions on the page, and draw them `zoom` times smaller."""

    def __init__(self, layout: Layout, dice: Random) -> None:
        self._layout, self._style, self._zoom, self._dice = layout, layout.style, layout.zoom, dice
        self._water = self._cover(WATER)
        self._taken = self._cover(WATER, 2)
        self.image = Image.new("RGB", self._water.size, self._style.ground)
        self._pen = ImageDraw.Draw(self.image)

    def weather(self) -> None:
        style, dice = self._style, self._dice
        if style.plan == "blocks":
            return
        for x, y in self._scatter(44):
            patch = mix(style.ground, dice.choice(style.tints), 0.1)
            self._pen.ellipse((x - 24, y - 10, x + dice.randrange(8, 30), y + 10), patch)
        for x, y in self._scatter(13):
            if style.plan == "decks":
                self._pen.point((x, y), mix(dice.choice(style.flecks), style.ground, dice.choice((0, 0.5))))
            elif dice.random() < 0.2:
                self._pen.point([(x, y), (x + 3, y + 1), (x + 1, y + 3)], dice.choice(style.flecks))
            else:
                self._pen.point(
                    [(x - 1, y - 1), (x, y), (x + 1, y - 1)], mix(style.ground, style.tints[0], 0.4)
                )

    def lay_blocks(self) -> None:
        """The ground is the street, and every plot is a block in it."""
        layout, kerb, country = self._layout, self._style.verge, self._cover(COUNTRY)
        for plot in (*layout.plots.values(), *layout.vacant):
            left, top, right, bottom = self._corners(plot.box)
            dashes = [(x, bottom) for x in range(left + 5, right - 4) if x % 6 < 3]
            self._pen.point(
                dashes + [(right, y) for y in range(top + 5, bottom - 4) if y % 6 < 3], light(GOLD)
            )
            self._pen.rounded_rectangle((left + 4, top + 4, right - 4, bottom - 4), 2, kerb, shade(kerb))
            x = self._dice.randint(left, right)
            self._pen.rounded_rectangle((x, bottom - 3, x + 6, bottom), 1, self._dice.choice(DYES))
            self._pen.rectangle((x + 2, bottom - 2, x + 4, bottom - 1), CARD)
        self.image.paste(shade(kerb), mask=self._cover(COUNTRY, 1))
        self.image.paste(light(self._style.leaf), mask=country)
        for plot in layout.vacant:
            if not country.crop(self._corners(plot.yard)).getbbox():
                art = buildings.building(str(plot.box), None, self._style)
                # Paler than the town's own places, which have to stand out.
                pale = Image.blend(art, Image.new("RGBA", art.size, kerb), 0.45)
                pale.putalpha(art.getchannel("A"))
                self.build(pale, Plot(plot.box, plot.sign // 2))

    def farm(self) -> None:
        style, is_solar = self._style, self._style.plan == "decks"
        for at, width in ((at, patch.width) for patch in self._patches(("field",)) for at in patch.line):
            left, top, right, bottom = corners = self._corners(
                Box.around(at, width * 9 // 10, width * 2 // 3)
            )
            self._pen.rounded_rectangle(corners, 3, light(style.soil), shade(style.soil))
            for y in range(top + 5, bottom, 5):
                self._pen.line((left + 2, y, right - 2, y), style.soil)
                for x in range(left + 4, right - 3, 4):
                    if is_solar:
                        self._pen.rectangle((x - 1, y - 3, x + 1, y), style.crop)
                    else:
                        self._pen.point([(x, y), (x, y - 1), (x - 1, y - 2), (x + 1, y - 2)], style.leaf)
                        self._pen.line((x, y - 2, x, y - self._dice.choice((3, 4))), style.crop)
            ImageDraw.Draw(self._taken).rectangle((left, top, right, bottom + 8), 255)

    def flood(self) -> None:
        style = self._style
        for kinds, beach in ((("sea",), 9), (WATER, 2)):
            self.image.paste(style.shore, mask=self._cover(kinds, beach))
            self._taken.paste(255, mask=self._cover(kinds, beach))
        self.image.paste(light(style.water), mask=self._water)
        deep = self._cover(WATER, -2)
        self.image.paste(style.water, mask=deep)
        for x, y in self._scatter(10):
            if _all_of(deep, (x, y, x + 4, y + 1)):
                self._pen.line((x, y, x + 3, y), light(style.water))
        deep.paste(0, mask=self._cover(("bridge",), 6))
        for x, y in self._scatter(42):
            if _all_of(deep, (x - 7, y - 6, x + 7, y + 2)):
                self._stand(self._dice.choice(style.afloat), x, y, style.water)

    def pave(self) -> None:
        layout, style, zoom = self._layout, self._style, self._zoom
        lanes = [
            smoothed([*lane[:-1:2], lane[-1]]) if style.plan == "lanes" else lane
            for lane in layout.roads.lanes
        ]
        ways = [Patch("road", tuple(lane), zoom * (4 if style.plan == "lanes" else 6)) for lane in lanes]
        ways += [Patch("road", patch.line, zoom * 6) for patch in self._patches(("road",))]
        for x, y in (plot.door for plot in layout.plots.values()):
            ways.append(Patch("road", ((x - 15 * zoom, y), (x + 15 * zoom, y)), 9 * zoom))
        verge, road = (cover(ways, layout.size, zoom, spare) for spare in (zoom, 0))
        if style.plan != "blocks":
            self.image.paste(style.verge, mask=verge)
            self.image.paste(style.road, mask=road)
            self._taken.paste(255, mask=cover(ways, layout.size, zoom, 3 * zoom))
        for lane in lanes * (style.plan == "decks"):
            self._pen.point([(x // zoom, y // zoom) for x, y in lane], light(buildings.GLASS))
        # Where a road has had to cross water, it gets a plain bridge.
        for mask, colour in ((verge, shade(props.STONE)), (road, style.road)):
            self.image.paste(colour, mask=ImageChops.multiply(mask, self._cover(WATER, 2)))
        for bridge in self._patches(("bridge",)):
            self._bridge(bridge)

    def _bridge(self, bridge: Patch) -> None:
        (x0, y0), (x1, y1) = ((x // self._zoom, y // self._zoom) for x, y in bridge.line)
        half, stone = bridge.width // self._zoom // 2 + 1, light(props.STONE)
        dx, dy = (half, 0) if x0 == x1 else (0, half)
        self._pen.rectangle((x0 - dx, y0 - dy, x1 + dx, y1 + dy), self._style.road)
        for side in (-1, 1):
            left, top, right, bottom = x0 + side * dx, y0 + side * dy, x1 + side * dx, y1 + side * dy
            self._pen.rectangle((left - 1, top - 1, right + 2, bottom + 2), stone, shade(shade(stone)))
            for x, y in ((left, top), ((left + right) // 2, (top + bottom) // 2), (right, bottom)):
                self._pen.rectangle((x - 2, y - 2, x + 3, y + 3), props.STONE, mix(stone, INK, 0.7))
        ImageDraw.Draw(self._taken).rectangle((x0 - half, y0 - half, x1 + half, y1 + 3 * half), 255)

    def plant(self) -> None:
        style, dice = self._style, self._dice
        for plot in self._layout.plots.values():
            left, top, right, _ = self._corners(plot.building(self._zoom))
            ImageDraw.Draw(self._taken).rectangle(
                (left, top + 8, right, (plot.door[1] + self._layout.sign) // self._zoom + 4), 255
            )
        forest, hills = self._cover(("forest",)), self._cover(("hills",))
        standing = [(y, x, style.hill) for x, y in self._scatter(17) if _all_of(hills, (x, y - 4, x + 1, y))]
        standing += [
            (y, x, dice.choice(style.forest))
            for x, y in self._scatter(10)
            if _all_of(forest, (x, y - 4, x + 1, y))
        ]
        for x, y in self._scatter(13) if style.wild else ():
            if dice.random() < style.wildness and not _all_of(hills, (x, y - 4, x + 1, y)):
                standing.append((y, x, dice.choice(style.wild)))
        for y, x, prop in sorted(standing, key=lambda each: each[:2]):
            if not self._taken.crop((x - 3, min(y, self.image.height) - 6, x + 3, y)).getbbox():
                self._stand(prop, x, y, style.ground)

    def build(self, art: Image.Image, plot: Plot) -> None:
        self.image.paste(art, self._corners(plot.building(self._zoom))[:2], art)

    def _stand(self, prop: props.Prop, x: int, y: int, on: Colour) -> None:
        on = light(self._style.leaf) if self._style.plan == "blocks" else on
        props.stand(self.image, prop, x, y, self._dice, self._style.leaf, on)

    def _patches(self, kinds: Sequence[str]) -> Iterable[Patch]:
        return (patch for patch in self._layout.patches if patch.kind in kinds)

    def _cover(self, kinds: Sequence[str], spare: int = 0) -> Image.Image:
        return cover(self._patches(kinds), self._layout.size, self._zoom, spare * self._zoom)

    def _corners(self, box: Box) -> tuple[int, int, int, int]:
        zoom = self._zoom
        return box.left // zoom, box.top // zoom, box.right // zoom, box.bottom // zoom

    def _scatter(self, spacing: int) -> list[Point]:
        """About one point to each square of that side."""
        (width, height), roll = self.image.size, self._dice.randrange
        squares = ((x, y) for y in range(0, height + spacing, spacing) for x in range(0, width, spacing))
        return [(x + roll(spacing), y + roll(spacing)) for x, y in squares]


def _all_of(mask: Image.Image, corners: tuple[int, int, int, int]) -> bool:
    return mask.crop(corners).getextrema()[0] == 255
