"""A town's Discord server, and the stored layout that maps its channels to the town's keys."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

import discord
from aiosqlite import Connection
from pydantic import Field, TypeAdapter

from town.core.turn import Turn
from town.engine.records.bindings import bind
from town.live.town import Town
from town.world.channels import INNER_VOICE, TALK, THREAD

_BINDING = "discord"

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Talk:
    member: int
    resident: str
    parent: int  # The channel that the thread is in.


@dataclass(frozen=True, slots=True)
class Receipt:
    """The private answer to a `/whisper`, which can be rewritten while its token lasts."""

    token: str
    message: int


@dataclass(frozen=True, slots=True)
class ChannelSpec:
    name: str
    topic: str


@dataclass(slots=True)
class Layout:
    admin: int  # Who last ran setup.
    floor: int  # The id of the first setup. No older message is ever picked up from history.
    role: int | None = None
    category: int | None = None
    channels: dict[str, int] = field(default_factory=dict)  # By the town's key for each.
    webhooks: set[int] = field(default_factory=set)  # Past ones too, since their posts remain.
    talks: dict[int, Talk] = field(default_factory=dict)  # By thread.
    # By whisper. The alias is the name in stored towns.
    receipts: Annotated[dict[int, Receipt], Field(alias="slips")] = field(default_factory=dict)
    told: set[str] = field(default_factory=set)  # The open problems that the admin knows of.
    announced: set[int] = field(default_factory=set)  # The feeds and talks that have their privacy notice.
    floors: dict[int, int] = field(default_factory=dict)  # Likewise `floor`, for one member.
    # The parents of the public threads that members have spoken in. Discord's cache drops archived ones.
    threads: dict[int, int] = field(default_factory=dict)
    # What the bot last called each channel. An admin's own name or topic stays until the place's changes.
    specs: dict[str, ChannelSpec] = field(default_factory=dict)


_LAYOUT_JSON = TypeAdapter(Layout)


async def stored_layout(town: Town) -> Layout | None:
    """None for a town that has been torn down."""
    raw = await town.binding(_BINDING)
    return _LAYOUT_JSON.validate_json(raw) if raw else None


def ref_of(message: discord.Message | discord.PartialMessage) -> str:
    """The outbox's handle on a message. It is also the end of the message's link."""
    return f"{message.channel.id}/{message.id}"


@dataclass(frozen=True, slots=True)
class Server:
    client: discord.Client
    guild_id: int
    town: Town
    layout: Layout

    @property
    def guild(self) -> discord.Guild | None:
        """None while Discord has yet to describe it. Each new gateway session replaces the object."""
        guild = self.client.get_guild(self.guild_id)
        return None if guild is None or guild.unavailable else guild

    async def save(self) -> None:
        async with self.town.transaction() as connection:
            await self._store(connection)

    async def post_once(self, done: set[T], mark: T, posts: Callable[[Turn], object]) -> None:
        """Unless `mark` is in `done`, a part of the layout. Both are stored together, or neither is."""

        async def note(connection: Connection) -> None:
            done.add(mark)
            await self._store(connection)

        if mark not in done:
            try:
                await self.town.step(posts, also=note)
            except Exception:
                done.discard(mark)
                raise

    async def _store(self, connection: Connection) -> None:
        # Read inside the transaction, so that an older layout is never written over a newer one.
        await bind(connection, _BINDING, _LAYOUT_JSON.dump_json(self.layout, by_alias=True))

    async def delete_layout(self) -> None:
        await self.town.bind(_BINDING, None)

    def channel(self, channel_id: int) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel_id, guild_id=self.guild_id)

    def address(self, key: str) -> int | None:
        """The channel or thread that the town knows by `key`."""
        if key.startswith(TALK):
            thread = int(key.removeprefix(TALK))
            return thread if thread in self.layout.talks else None
        if THREAD in key:
            thread = int(key.partition(THREAD)[2])
            return thread if self.key(thread) else None
        return self.layout.channels.get(key)

    def admits(self, user: discord.abc.User) -> bool:
        """With the town's role, if it has one, or as an admin."""
        role = self.layout.role
        return role is None or (
            isinstance(user, discord.Member)
            and bool(user.get_role(role) or user.guild_permissions.manage_guild)
        )

    def key(self, channel_id: int) -> str | None:
        if channel_id in self.layout.talks:
            return f"{TALK}{channel_id}"
        parent = self.parent(channel_id)
        key = next(
            (key for key, known in self.layout.channels.items() if known == (parent or channel_id)), None
        )
        if key and parent:
            return None if key == INNER_VOICE else f"{key}{THREAD}{channel_id}"
        return key

    def parent(self, channel_id: int) -> int | None:
        """The channel above a private talk or a public thread. Members' own private threads are not heard."""
        if talk := self.layout.talks.get(channel_id):
            return talk.parent
        thread = self.client.get_channel(channel_id)
        if isinstance(thread, discord.Thread) and not thread.is_private():
            return thread.parent_id
        return self.layout.threads.get(channel_id)

    async def note_thread(self, channel_id: int) -> None:
        known = channel_id in self.layout.talks or channel_id in self.layout.threads
        if not known and (parent := self.parent(channel_id)):
            self.layout.threads[channel_id] = parent
            await self.save()

    def link(self, ref: str) -> str:
        return f"https://discord.com/channels/{self.guild_id}/{ref}"

    def wrote(self, message: discord.Message) -> bool:
        return message.author == self.client.user or message.webhook_id in self.layout.webhooks
