"""Connects one town to its server: it owns the listener, the dispatcher and their background tasks."""

from contextlib import suppress

import discord

from bot.discord.delivery.dispatcher import Dispatcher
from bot.discord.delivery.portraits import EmojiStore, Portraits
from bot.discord.delivery.sender import Sender
from bot.discord.guild import channels
from bot.discord.guild.health import HealthCheck
from bot.discord.guild.renaming import Renamer
from bot.discord.guild.server import Server
from bot.discord.inbound.listener import Listener
from bot.discord.tasks import Tasks
from town.commands.members import overview, privacy
from town.core.events import ChangeNews
from town.core.turn import Turn
from town.errors import TownError
from town.world.channels import FEED

_NEW_FACES = ("arrive", "undo")


class Bridge:
    def __init__(self, server: Server, emojis: EmojiStore) -> None:
        self.server = server
        self.town = server.town
        self._tasks = tasks = Tasks()
        self.sender = Sender(server)
        self.health = HealthCheck(server)
        self.portraits = Portraits(server.town, emojis, tasks)
        self.dispatcher = Dispatcher(server, self.sender, self.portraits, self.health, tasks)
        self.listener = Listener(server, self.sender, tasks)
        self._renamer, self._rules = Renamer(server, tasks), server.town.rules
        self._changes = 0
        self.town.listeners.append(self._after_step)
        self.portraits.refresh()

    async def close(self) -> None:
        """A post that is cut off on its way is looked for, and sent if need be, at the next start."""
        self.town.listeners.remove(self._after_step)
        await self._tasks.close()

    def _after_step(self, turn: Turn) -> None:
        # First, so that a newcomer's opening line waits for their face.
        if turn.portraits or any(
            isinstance(event.news, ChangeNews) and event.news.change in _NEW_FACES for event in turn.events
        ):
            self.portraits.refresh()
        if turn.rules is not self._rules:
            self._rules = turn.rules
            self._renamer.follow()
        self.dispatcher.after_step(turn)

    def recover(self) -> None:
        """Take up whatever was left or missed: at the start, after a gap, and when the server changes."""
        self.listener.catch_up()
        self._renamer.follow()
        self._changes += 1
        self._tasks.start("Recovering", self._recover)

    async def sync_channels(self, guild: discord.Guild) -> int:
        """Bring channels and webhooks into line with the world. Returns how many channels were made."""
        server, layout = self.server, self.server.layout
        async with self.health.building:
            made = await channels.build(server, guild)
            pages = [await overview.guide(self.town), await privacy.notice(self.town)]
            feed = layout.channels[FEED]
            await server.post_once(
                layout.announced, feed, lambda turn: [turn.post(FEED, "page", page=page) for page in pages]
            )
            await self.dispatcher.resume()
            for key in channels.channel_specs(self.town.rules):
                await self.sender.webhook(layout.channels[key], afresh=True)
        await self.health.inspect()
        return made

    async def follow_world(self, guild: discord.Guild) -> None:
        """After residents or places have changed."""
        self.portraits.refresh()
        if self._has_unbuilt_channels():
            await self.sync_channels(guild)

    def _has_unbuilt_channels(self) -> bool:
        return any(map(self.health.is_unbuilt, channels.channel_specs(self.town.rules)))

    def finish_setup(self) -> None:
        """Complete a setup that was cut short by a stop."""
        self._tasks.start("Finishing setup", self._finish_setup)

    async def _finish_setup(self) -> None:
        announced = self.server.address(FEED) in self.server.layout.announced
        if self.server.guild and (self._has_unbuilt_channels() or not announced):
            # The health check tells the admin what is missing.
            with suppress(discord.Forbidden, TownError):
                await self.sync_channels(self.server.guild)

    async def _recover(self) -> None:
        seen = None
        while seen != self._changes:
            seen = self._changes
            await self.dispatcher.resume()
            await self.health.inspect()
