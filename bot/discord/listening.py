"""Brings members' messages to the town: as they are sent, and from history after a gap."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

import discord

from bot.discord.chores import SETBACKS, Chores
from bot.discord.proxies import Originals, own_line
from bot.discord.reading import is_from_a_member, plain_text, read
from bot.discord.sending import Sender
from bot.discord.site import Site
from town.world.events import Member

log = logging.getLogger(__name__)

# After a longer gap, whoever wrote has moved on.
LONGEST_GAP = timedelta(hours=1)
MAX_MISSED = 1000
# Discord also reports a message as updated when it is pinned or gains a link preview.
FRESH_EDIT = timedelta(minutes=10)


class Listener:
    """Each channel has a stored bookmark. It moves after a message is heard, and only past no gap."""

    def __init__(self, site: Site, sender: Sender, chores: Chores) -> None:
        self._site = site
        self._town = site.town
        self._sender = sender
        self._chores = chores
        self._originals = Originals()
        self._gapless: set[int] = set()
        self._session = 0
        self._in_order: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    def mind_the_gap(self) -> None:
        """Messages may have been missed. The next in each channel must not move its bookmark past them."""
        self._session += 1
        self._gapless.clear()

    def catch_up(self) -> None:
        self._chores.start("Reading missed messages", self._read_all_missed)

    async def draw_line(self, member: int, at: int) -> None:
        """Before a member is forgotten or let back in: nothing older of theirs is ever picked up."""
        floors, beyond_reach = self._site.layout.floors, _earliest()
        for other in [other for other, floor in floors.items() if floor < beyond_reach]:
            del floors[other]
        floors[member] = at
        await self._site.save()
        # One of their messages may be on its way in.
        for in_order in list(self._in_order.values()):
            async with in_order:
                pass

    def hear(self, message: discord.Message) -> None:
        """As a chore, so that it ends before the town's file is closed."""
        if self._site.key(message.channel.id) and not self._site.wrote(message):
            self._chores.start(f"Hearing {message.id}", partial(self._hear, message, self._session))

    async def _hear(self, message: discord.Message, session: int) -> None:
        channel = message.channel.id
        async with self._in_order[channel]:
            with suppress(*SETBACKS):
                await self._read_missed(channel, message.id if session == self._session else None)
            try:
                await self._take_in(message)
                if channel in self._gapless:
                    await self._town.bind(_bookmark(channel), b"%d" % message.id)
            except SETBACKS:
                # A new session, so that a reading that has passed this channel comes back to it.
                self._session += 1
                self._gapless.discard(channel)
        if channel not in self._gapless:
            self.catch_up()

    def amend(self, before: discord.Message | None, message: discord.Message) -> None:
        key, edited = self._site.key(message.channel.id), message.edited_at
        if not (key and edited and is_from_a_member(self._site, message)):
            return

        async def hear_anew() -> None:
            async with self._in_order[message.channel.id]:
                await self._town.amend(await read(self._site, message, key))

        if before.content != message.content if before else discord.utils.utcnow() - edited < FRESH_EDIT:
            self._chores.start(f"Hearing the edit of {message.id} at {edited}", hear_anew)

    def retract(self, channel: int, messages: Collection[int]) -> None:
        """As a chore, because history can't show later that something was deleted."""

        async def forget() -> None:
            async with self._in_order[channel]:
                for message in messages:
                    await self._town.retract(str(message))

        if self._site.key(channel):
            self._chores.start(f"Forgetting the message {max(messages)}", forget)

    async def _take_in(self, message: discord.Message) -> None:
        try:
            await self._pass_on(message)
        except SETBACKS:
            raise
        except Exception:
            # Trying it again would leave the channel deaf to all that follows.
            log.exception("The message %s could not be heard", message.id)

    async def _pass_on(self, message: discord.Message) -> None:
        site, key = self._site, self._site.key(message.channel.id)
        if key and is_from_a_member(site, message):
            heard = await read(site, message, key)
            self._originals.note(message, heard)
            await self._town.hear(heard)
        elif key and message.webhook_id and (original := self._originals.match(message, key)):
            # From here on the repost is the member's message, so deleting the original changes nothing.
            answers = await self._town.retract(original.id)
            character = Member(original.member.id, message.author.name)
            text = own_line(plain_text(site, message))
            await self._town.hear(replace(original, id=str(message.id), member=character, text=text))
            for ref in answers:
                await self._sender.remove(ref)

    async def _read_all_missed(self) -> None:
        guild, layout = self._site.guild, self._site.layout
        # A message reopens an archived thread, so only the open ones can hold any.
        threads = [thread.id for thread in guild.threads if thread.id in layout.talks] if guild else []
        session, setbacks = self._session, []
        for channel in [*layout.channels.values(), *threads]:
            async with self._in_order[channel]:
                try:
                    await self._read_missed(channel)
                except (discord.Forbidden, discord.NotFound):
                    continue
                except SETBACKS as setback:
                    setbacks.append(setback)
        if setbacks:
            raise setbacks[0]
        if session != self._session:
            await self._read_all_missed()

    async def _read_missed(self, channel: int, live: int | None = None) -> None:
        if channel in self._gapless:
            return
        site, session = self._site, self._session
        bookmark = int(await self._town.binding(_bookmark(channel)) or 0)
        after = max(bookmark, site.layout.floor, _earliest())
        history = site.channel(channel).history(
            limit=MAX_MISSED, after=discord.Object(after), oldest_first=False
        )
        # The gateway is about to bring the `live` message and all that follow it.
        missed = [m async for m in history if not site.wrote(m) and (live is None or m.id < live)]
        for message in reversed(missed):
            # A file put back from a backup has old bookmarks, but knows who has been forgotten since.
            author = message.author.id
            forgotten = message.created_at.timestamp() <= self._town.members[str(author)].forgotten
            if not forgotten and message.id > site.layout.floors.get(author, 0):
                await self._take_in(message)
            await self._town.bind(_bookmark(channel), b"%d" % message.id)
        if session == self._session:
            self._gapless.add(channel)


def _earliest() -> int:
    return discord.utils.time_snowflake(discord.utils.utcnow() - LONGEST_GAP)


def _bookmark(channel: int) -> str:
    return f"discord bookmark {channel}"
