"""The Discord client: it keeps one bridge for each server, and passes events on to it."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Literal

import discord
from discord import app_commands

from bot.discord.bridge import Bridge
from bot.discord.delivery.direct import admins, alert
from bot.discord.delivery.portraits import EmojiStore
from bot.discord.guild.permissions import invite_link
from bot.discord.guild.server import Layout, Server, stored_layout
from bot.discord.guild.talks import end_talks
from bot.discord.tasks import TRANSIENT, Tasks, cause
from town.engine.charter import Charter
from town.errors import TownError
from town.live.host import Host
from town.live.town import Town

log = logging.getLogger(__name__)

Guilds = frozenset[int] | Literal["*"]


class TownBot(discord.AutoShardedClient):
    def __init__(
        self,
        host: Host,
        allowed_guilds: Guilds,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
    ) -> None:
        intents = discord.Intents(
            guilds=True, guild_messages=True, guild_reactions=True, message_content=True
        )
        super().__init__(
            intents=intents,
            allowed_mentions=discord.AllowedMentions.none(),
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]
        )
        self.host = host
        self.allowed_guilds = allowed_guilds
        self.bridges: dict[int, Bridge] = {}
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        # Held while a server's town is opened, founded or closed.
        self.locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        # Work for a server that may have no town, and what takes it up again when the server comes into view.
        self.tasks = Tasks()
        self.resume: Callable[[TownBot, int], Awaitable[None]] | None = None
        self._emojis = EmojiStore(self)
        self._checked: set[int] = set()
        self._left: set[int] = set()
        self._at_disconnect: dict[int, list[discord.Guild]] = {}  # By shard.
        self._leaving = False
        host.on_trouble = self._on_trouble

    async def setup_hook(self) -> None:
        log.info("Invite the bot to a server with %s", invite_link(self.application_id or 0))
        if 0 in (self.shard_ids or [0]):
            await self.tree.sync()

    async def close(self) -> None:
        self._leaving = True
        await self.tasks.close()
        await asyncio.gather(*(self.bridges.pop(guild).close() for guild in list(self.bridges)))
        await super().close()

    async def bridge(self, guild_id: int | None) -> Bridge | None:
        """The server's town, opened from its file the first time it is asked for."""
        if guild_id is None or self._leaving:
            return None
        if guild_id not in self._checked:
            async with self.locks[guild_id]:
                if guild_id not in self._checked:
                    await self._reopen(guild_id)
                    self._checked.add(guild_id)
        return self.bridges.get(guild_id)

    def attach(self, guild_id: int, town: Town, layout: Layout) -> Bridge:
        self.bridges[guild_id] = Bridge(Server(self, guild_id, town, layout), self._emojis)
        return self.bridges[guild_id]

    async def detach(self, guild_id: int) -> None:
        """Stop the server's town. Its file stays."""
        if bridge := self.bridges.pop(guild_id, None):
            await bridge.close()
        await self.host.shut(str(guild_id))

    @asynccontextmanager
    async def stored_town(self, guild_id: int, charter: Charter | None = None) -> AsyncIterator[Town]:
        """The server's town, even if it has been torn down. A `charter` founds it in a file left empty."""
        await self.bridge(guild_id)
        async with self.locks[guild_id]:
            if not self.host.path(str(guild_id)).exists():
                raise TownError("This server has no town, so nothing about you is stored.")
            try:
                town = await self.host.open(str(guild_id), charter)
                town.visit()
                yield town
            finally:
                if guild_id not in self.bridges:
                    await self.detach(guild_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._at_disconnect[shard_id] = [guild for guild in self.guilds if guild.shard_id == shard_id]

    async def on_shard_connect(self, shard_id: int) -> None:
        # A resumed session replays what was missed. A new one, which this is, does not.
        for guild_id, bridge in self.bridges.items():
            if (guild_id >> 22) % (self.shard_count or 1) == shard_id:
                bridge.listener.note_gap()
        # A new session describes each server afresh, and says nothing of one that has kicked the bot.
        for guild in self._at_disconnect.pop(shard_id, []):
            if self.get_guild(guild.id) is guild and guild.id not in self._left:
                await self.on_guild_remove(guild)

    async def on_shard_ready(self, shard_id: int) -> None:
        # discord.py drops the event for a server that arrives just as it stops waiting for them.
        for guild in self.guilds:
            if guild.shard_id == shard_id and guild.id not in self._checked:
                await self.on_guild_available(guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.id in self._left:
            self._left.remove(guild.id)
            self._checked.discard(guild.id)
        if bridge := await self.bridge(guild.id):
            bridge.finish_setup()
            bridge.listener.note_gap()
            bridge.recover()
        if self.resume:
            await self.resume(self, guild.id)

    on_guild_join = on_guild_available

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._left.add(guild.id)
        self._checked.add(guild.id)
        async with self.locks[guild.id]:
            await self.detach(guild.id)
        log.info("The bot has left the server %s. Any town file of that server is kept.", guild.id)

    async def on_message(self, message: discord.Message) -> None:
        if bridge := await self.bridge(message.guild.id if message.guild else None):
            bridge.listener.hear(message)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if bridge := await self.bridge(event.guild_id):
            bridge.listener.amend(event.cached_message, event.message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if bridge := await self.bridge(event.guild_id):
            bridge.listener.retract(event.channel_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if bridge := await self.bridge(event.guild_id):
            bridge.listener.retract(event.channel_id, event.message_ids)

    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        bridge = await self.bridge(event.guild_id)
        if bridge and bridge.server.key(event.channel_id) and not (event.member and event.member.bot):
            bridge.town.visit()

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        if bridge := await self.bridge(event.guild_id):
            await end_talks(bridge.server, thread=event.thread_id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        if member == self.user:
            await self._on_change(member)

    async def _on_change(
        self, part: discord.abc.GuildChannel | discord.Role | discord.Member, *_: object
    ) -> None:
        if bridge := self.bridges.get(part.guild.id):
            if bridge.server.layout.told:
                # The bot may have been unable to see a channel until now.
                bridge.listener.note_gap()
            bridge.recover()

    on_guild_channel_delete = on_guild_channel_update = _on_change
    on_guild_role_delete = on_guild_role_update = _on_change

    async def _reopen(self, guild_id: int) -> None:
        if guild_id in self.bridges or not self.host.path(str(guild_id)).exists():
            return
        try:
            town = await self.host.open(str(guild_id))
            if layout := await stored_layout(town):
                self.attach(guild_id, town, layout)
            else:
                await self.detach(guild_id)
        except Exception as error:
            why = error if isinstance(error, TownError) else cause(error)
            log.error("The town %s stays shut: %s", guild_id, why)
            text = (
                "The town's file can't be opened. The bot's log says why, and /town-admin setup tries again."
            )
            await self._on_trouble(str(guild_id), text)

    async def _on_trouble(self, key: str, text: str) -> None:
        bridge, guild = self.bridges.get(int(key)), self.get_guild(int(key))
        readers = admins(bridge.server) if bridge else [guild.owner_id] if guild and guild.owner_id else []
        try:
            await alert(self, readers, f"{guild.name}: {text}" if guild else text)
        except TRANSIENT as error:
            log.warning("The admin of the server %s can't be told (%s)", key, cause(error))
