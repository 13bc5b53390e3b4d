"""A town's time-lapses, drawn off the event loop and kept for the next viewer."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from town.core.posts import Page
from town.engine.engine import Engine
from town.press.blocklist import censor_names
from town.press.gazette import PRESS_TIME
from town.press.pictures.timelapse.film import draw_day
from town.press.pictures.timelapse.reel import Reel, cut_reel
from town.world.moments import DAY
from town.world.schema import World

log = logging.getLogger(__name__)

# Many towns go to press in the same minute. One thread draws for them all, and leaves the rest to the bot.
_STUDIO = ThreadPoolExecutor(1, "time-lapse")


@dataclass(frozen=True, slots=True)
class _Film:
    town: object  # Whatever tells its town from others, and does not keep a closed one in memory.
    reel: Reel
    world: World
    portraits: dict[str, bytes]
    background: bytes | None


# The latest few of all towns, at a couple of megabytes each. The chronicle is read for every viewer and
# compared, so what has been erased since is never shown again.
_KEPT: deque[tuple[_Film, bytes]] = deque(maxlen=8)


class Timelapses:
    def __init__(
        self,
        engine: Engine,
        portraits: Callable[[], Awaitable[dict[str, bytes]]],
        background: Callable[[], Awaitable[bytes | None]],
    ) -> None:
        self._engine, self._portraits, self._background = engine, portraits, background
        self._drawing = asyncio.Lock()

    async def illustrated(self, page: Page) -> Page:
        """An edition of the gazette with the time-lapse of its day. Any other page as it is."""
        return page if page.day is None else replace(page, picture=await self.of_day(page.day, page))

    async def of_day(self, day: int, edition: Page | None = None) -> bytes | None:
        """A GIF of the day that holds the moment `day * DAY`; with its edition, up to press time.

        None if the chronicle has nothing of that day, or if drawing fails: no page is lost for its picture.
        """
        try:
            async with self._drawing:
                return await self._draw(day * DAY, edition)
        except Exception:
            log.exception("A time-lapse could not be drawn")
            return None

    async def _draw(self, midnight: int, edition: Page | None) -> bytes | None:
        engine, rules = self._engine, self._engine.rules
        end = min(engine.state.now, midnight + (PRESS_TIME if edition else DAY - 1))
        events, blocklist = (
            await engine.chronicle.between(midnight, end),
            list(engine.state.options.blocklist),
        )
        if (
            reel := await asyncio.to_thread(cut_reel, rules, events, midnight, end, blocklist, edition)
        ) is None:
            return None
        world = await asyncio.to_thread(censor_names, rules.world, blocklist)
        film = _Film(self._drawing, reel, world, await self._portraits(), await self._background())
        if (gif := next((gif for kept, gif in _KEPT if kept == film), None)) is None:
            run = asyncio.get_running_loop().run_in_executor
            gif = await run(_STUDIO, draw_day, world, reel, film.portraits, film.background)
            _KEPT.append((film, gif))
        return gif
