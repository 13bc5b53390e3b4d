"""Showing the town's outbox, at a pace that can be read."""

import asyncio
from contextlib import suppress
from pathlib import Path

from rich.console import Console

from bot.terminal.rendering import aside, render_post, show
from town.core.posts import Page, Post
from town.engine.records.outbox import is_answer, is_unwanted
from town.live.town import Town

# A brisk reader's speed, and the longest that one line holds up the next.
CHARACTERS_A_SECOND, LONGEST_PAUSE = 35, 4.0
# Lets the eye follow when many residents act in the same minute.
SHORTEST_PAUSE = 0.4
# With this many posts waiting the pace doubles, so the feed never falls far behind the town.
BACKLOG = 25


class Feed:
    def __init__(self, town: Town, console: Console, pictures: Path, *, paced: bool) -> None:
        """`pictures` is a folder that lasts as long as the visit."""
        self._pictures = pictures
        self._town = town
        self._console = console
        self._paced = paced
        self._next_at = 0.0
        self._showing = asyncio.Lock()

    async def run(self) -> None:
        filled = self._town.outbox.filled
        while True:
            filled.clear()
            pause = await self.show_due()
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await filled.wait()

    async def show_due(self) -> float | None:
        """Returns the seconds until the next post is due, if one is waiting."""
        outbox, now = self._town.outbox, asyncio.get_running_loop().time
        async with self._showing:
            posts = [parcel.post for parcel in await outbox.waiting()]
            held = False
            for post in posts:
                # A highlight repeats what its place has shown, and an answer never waits its turn.
                skipped = post.kind == "highlight" or is_unwanted(post, self._town.members)
                held = held or now() < self._next_at
                if held and not (skipped or is_answer(post)):
                    continue
                if not skipped and await outbox.claim(post.id):
                    show(self._console, render_post(self._town.rules, post))
                    if post.page:
                        self.show_picture(await self._town.timelapses.illustrated(post.page))
                    self._next_at = now() + self._pause_after(post, len(posts))
                await outbox.confirm(post.id)
            return max(0, self._next_at - now()) if held else None

    def show_picture(self, page: Page) -> None:
        if page.picture:
            path = self._pictures / page.picture_name
            path.write_bytes(page.picture)
            self._console.print(aside(f"The picture: {path.as_uri()}"), soft_wrap=True)

    def _pause_after(self, post: Post, waiting: int) -> float:
        if not self._paced:
            return 0
        reading = min(LONGEST_PAUSE, len(post.text) / CHARACTERS_A_SECOND) if post.kind == "speech" else 0
        return max(SHORTEST_PAUSE, reading) / (1 + waiting / BACKLOG)
