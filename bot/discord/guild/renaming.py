"""Keeping a place's channel named and described as the place is."""

import asyncio
from collections import defaultdict, deque
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.discord.guild.channels import channel_specs
from bot.discord.guild.server import ChannelSpec, Server
from bot.discord.tasks import Tasks
from town.world.channels import PLACE

# Discord takes this many changes to a channel's name or topic in this many seconds. discord.py would wait out
# a refusal, and hold up every other edit of that channel meanwhile.
EDITS, WINDOW = 2, 605.0


class Renamer:
    def __init__(self, server: Server, tasks: Tasks) -> None:
        self._server = server
        self._tasks = tasks
        self._edited: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=EDITS))
        # A layout from before `specs` existed has its channels as they were made.
        layout = server.layout
        layout.specs = {
            key: spec for key, spec in self._wanted().items() if key in layout.channels
        } | layout.specs

    def follow(self) -> None:
        """Each channel has its own task, so one that must wait holds up no other."""
        for key, spec in self._wanted().items():
            if self._server.layout.specs.get(key, spec) != spec:
                self._tasks.start(f"Renaming {key}", partial(self._rename, key))

    def _wanted(self) -> dict[str, ChannelSpec]:
        town = self._server.town
        specs = channel_specs(town.rules, town.state.options.blocklist)
        return {key: spec for key, spec in specs.items() if key.startswith(PLACE)}

    async def _rename(self, key: str) -> None:
        """Changes that come while it waits are made as one."""
        server, edited, clock = self._server, self._edited[key], asyncio.get_running_loop().time
        await server.save()
        # The health check tells the admin, and `follow` is called again when the server changes.
        with suppress(discord.Forbidden, discord.NotFound):
            while (spec := self._wanted().get(key)) and spec != (was := server.layout.specs[key]):
                if len(edited) == EDITS and (wait := edited[0] + WINDOW - clock()) > 0:
                    await asyncio.sleep(wait)
                    continue
                channel = server.client.get_channel(server.layout.channels[key])
                if not isinstance(channel, discord.TextChannel):
                    return
                changes: dict[str, Any] = {"name": spec.name} if spec.name != was.name else {}
                changes |= {"topic": spec.topic} if spec.topic != was.topic else {}
                await channel.edit(**changes, reason="The place has changed")
                edited.append(clock())
                server.layout.specs[key] = spec
                await server.save()
