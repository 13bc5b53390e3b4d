"""One server on the loopback Discord, and what its admin and members do there."""

from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

import discord
from simcord.backend import Backend, serializers
from simcord.backend.models import Channel, Message, Role
from simcord.interactions import base_payload

from benchmarks.faults.process import Failed, until
from bot.discord.guild.permissions import NEEDED

# Enough that none of them goes over a member's rate.
MEMBERS = 60
RESIDENTS = ("Marta", "Tom", "Odile", "Pip", "Ambrose", "Yeva")
PLACES = ("the-green", "martas-bakery", "the-forge", "the-last-straw", "the-bathhouse")
# In all that members write, so that a leak can be searched for.
MEMBER_TEXT = "zibeline"
SURE_DEED = "*feeds the goose*"

_TYPES = {str: discord.AppCommandOptionType.string, float: discord.AppCommandOptionType.number}
# Discord itself writes the others, such as the line that announces a thread.
_POSTS = (discord.MessageType.default.value, discord.MessageType.reply.value)


class Server:
    def __init__(self, backend: Backend, home: Path, seed: int, shard: int = 0, shards: int = 1) -> None:
        self.backend = backend
        self.guild = backend.create_guild("Tea Room", shard_id=shard, shard_count=shards)
        self.file = home / "towns" / f"{self.guild.id}.db"
        self.owed: list[int] = []  # The messages that must each get one reply or notice.
        self.deeds: dict[int, str] = {}  # The emotes, by message.
        self.random = Random(seed)
        self._lobby = backend.create_channel(self.guild.id, "lobby")
        members = [backend.make_user(f"guest{number}").id for number in range(MEMBERS)]
        for member in members:
            backend.add_member(self.guild.id, member)
        self._members = cycle(members)
        backend.edit_role(self.guild.id, self.guild.id, {"permissions": 0})
        self.permit()

    @property
    def channels(self) -> list[Channel]:
        """The town's, with its category."""
        return [self.backend.channels[key] for key in self.guild.channel_ids if key != self._lobby.id]

    @property
    def told(self) -> list[Message]:
        """Direct messages to the admin, who is the owner."""
        door = self.backend.get_dm_channel(self.guild.owner_id)
        return list(self.backend.messages[door.id].values())

    @property
    def posts(self) -> list[Message]:
        """All that the bot has written and that still stands, but for its answers to commands."""
        rooms = [*(channel.id for channel in self.channels), *self.guild.thread_ids]
        written = [message for room in rooms for message in self.backend.messages.get(room, {}).values()]
        return [m for m in (*written, *self.told) if self.backend.users[m.author_id].bot and m.type in _POSTS]

    def channel(self, name: str) -> Channel:
        return next(channel for channel in self.channels if channel.name == name)

    def say(self, where: str = "") -> int:
        """The next member addresses a resident."""
        channel = self.channel(where or self.random.choice(PLACES))
        return self._write(channel.id, next(self._members), f"{self.random.choice(RESIDENTS)}, ")

    def act(self) -> None:
        """The next member does a deed that always works, or buys bread and gives it away."""
        member, bakery = next(self._members), self.channel("martas-bakery").id
        for deed in self.random.choice([[SURE_DEED], ["*buys bread*", "*gives Tom bread*"]]):
            self.deeds[self.backend.create_message(bakery, member, deed).id] = deed

    def confide(self) -> int:
        """In the private talk that the admin has opened."""
        return self._write(self.guild.thread_ids[-1], self.guild.owner_id, "")

    def invoke(self, line: str, **options: str | float) -> int:
        """The admin sends a slash command. Returns the interaction's id."""
        name, _, subcommand = line.partition(" ")
        given: list[dict[str, Any]] = [
            {"name": key, "type": _TYPES[type(value)].value, "value": value} for key, value in options.items()
        ]
        if subcommand:
            given = [{"name": subcommand, "type": 1, "options": given}]
        record, payload = base_payload(
            self.backend, type=2, channel_id=self._lobby.id, guild_id=self.guild.id,
            user_id=self.guild.owner_id, data={"id": "1", "name": name, "type": 1, "options": given},
        )  # fmt: skip
        record.initial_response_deadline = None  # A busy machine is not the bot's fault.
        self.backend.emit("INTERACTION_CREATE", payload)
        return record.id

    async def run(self, line: str, **options: str | float) -> None:
        record = self.backend.interactions[self.invoke(line, **options)]
        await until(f"/{line} is answered", lambda: record.message_id and not record.loading)
        if (answer := self.backend.get_message(self._lobby.id, record.message_id or 0).content).startswith(
            "⚠️"
        ):
            raise Failed(f"/{line} said: {answer}")

    def permit(self, **changes: bool) -> None:
        """The bot has what its invite link asks for, with these changes."""
        held = discord.Permissions(NEEDED.value)
        held.update(**changes)
        self.backend.edit_role(self.guild.id, self._role.id, {"permissions": held.value})

    def kick(self) -> None:
        del self.guild.members[self.backend.bot_user.id]
        self.backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})

    def invite(self) -> None:
        self.backend.add_member(self.guild.id, self.backend.bot_user.id, roles=[self._role.id])
        joined = dict(serializers.guild_create_payload(self.backend, self.guild))
        del joined["unavailable"]
        self.backend.emit("GUILD_CREATE", joined)

    @property
    def _role(self) -> Role:
        return next(role for role in self.guild.roles.values() if role.managed)

    def _write(self, channel: int, author: int, opening: str) -> int:
        text = f"{opening}what about {MEMBER_TEXT} number {len(self.owed)}"
        self.owed.append(self.backend.create_message(channel, author, text).id)
        return self.owed[-1]
