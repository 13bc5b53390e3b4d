"""What the map and the gazette's time-lapse cost, in small and large towns. No model is used.

python -m benchmarks.pictures
python -m benchmarks.pictures --gif docs/images/day.gif
"""

import argparse
import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image, ImageFilter, ImageSequence

from benchmarks.scale import crowded, instant
from benchmarks.stopwatch import Stopwatch
from town.commands.members.overview import town_map
from town.core.posts import Page
from town.engine.charter import Charter
from town.engine.simulation import START, open_simulation, simulate
from town.live.town import Town
from town.press.gazette import PRESS, PRESS_TIME
from town.press.pictures.background import BACKGROUND_SIZE, MAP_BACKGROUND
from town.press.pictures.sheet import to_png
from town.press.pictures.timelapse.film import draw_day
from town.press.pictures.timelapse.reel import cut_reel
from town.privacy.safeguards import Safeguards
from town.world.files.loading import load_world
from town.world.moments import DAY
from town.world.schema import World

# Town minutes to a frame. Fewer frames than the gazette has make a README quicker to load.
README_MINUTES = 12


@asynccontextmanager
async def at_press_time(world: World, day: int) -> AsyncIterator[tuple[Town, Page]]:
    """The town and its edition, on that day of its life."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "town.db")
        async with (
            instant(model=False) as services,
            open_simulation(path, services, Charter(world)) as engine,
        ):
            await simulate(engine, (START // DAY + day - 1) * DAY + PRESS_TIME + 5)
            edition = engine.state[PRESS].edition
            assert edition is not None
            yield Town(engine, Safeguards(engine)), edition


def grain() -> bytes:
    """A background that packs as badly as a photograph."""
    noise = Image.frombytes(
        "RGB", BACKGROUND_SIZE, Random(0).randbytes(3 * BACKGROUND_SIZE[0] * BACKGROUND_SIZE[1])
    )
    return to_png(noise.filter(ImageFilter.GaussianBlur(1)))


async def measure(label: str, world: World, day: int, background: bytes | None = None) -> None:
    watch = Stopwatch()
    async with at_press_time(world, day) as (town, edition):
        if background:
            await town.step(lambda turn: turn.portraits.update({MAP_BACKGROUND: background}))
        for name in ("first", "again"):
            async with watch.timing(name):
                gif = (await town.timelapses.illustrated(edition)).picture
        async with watch.timing("map"):
            await town_map(town)
    assert gif is not None
    seconds = sum(frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))) / 1000
    (first,), (again,), (still,) = watch.laps.values()
    print(
        f"| {label} | {len(gif) / 1e6:.2f} MB | {seconds:.0f} s | {first.cpu / 1000:.1f} s "
        f"| {first.stall:.0f} ms | {again.cpu:.0f} ms | {still.cpu / 1000:.2f} s |"
    )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--gif", type=Path, help="Write the time-lapse of tattlewick here, and measure nothing."
    )
    parser.add_argument("--day", type=int, default=2, help="Counted from the founding.")
    options, tattlewick = parser.parse_args(), load_world("tattlewick")
    if options.gif:
        async with at_press_time(tattlewick, options.day) as (town, edition):
            midnight = town.state.now // DAY * DAY
            events = await town.chronicle.between(midnight, town.state.now)
            reel = cut_reel(town.rules, events, midnight, midnight + PRESS_TIME, [], edition)
            assert reel is not None
            options.gif.write_bytes(
                draw_day(town.rules.world, reel, await town.portraits(), minutes=README_MINUTES)
            )
        return
    print("| Town | Size | Length | CPU | Worst stall | CPU for the next viewer | CPU for the map |")
    print("|---" * 7 + "|")
    await measure("`hamlet`, 6 residents", load_world("hamlet"), options.day)
    await measure("`tattlewick`, 25", tattlewick, options.day)
    await measure("`tattlewick` over a grainy background", tattlewick, options.day, grain())
    await measure("`tattlewick` with 250", crowded(tattlewick, 10), options.day)


if __name__ == "__main__":
    asyncio.run(main())
