"""A Discord, a model and the bots that use them, in a scratch folder."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.faults import audit
from benchmarks.faults.loopback import TOKEN, Discord, open_discord
from benchmarks.faults.process import Bot, Failed, until
from benchmarks.faults.provider import KEY, Provider, open_provider
from benchmarks.faults.server import Server

# Seconds between two readings of a town's outbox.
READ_AGAIN = 0.3

Figures = dict[str, float]


class Rig:
    def __init__(self, discord: Discord, model: Provider, home: Path, seed: int) -> None:
        self.discord = discord
        self.model = model
        self.home = home
        self.random = Random(seed)
        self.servers: list[Server] = []
        self.bots: list[Bot] = []

    def server(self, shard: int = 0, shards: int = 1) -> Server:
        self.servers.append(
            Server(self.discord.backend, self.home, self.random.getrandbits(32), shard, shards)
        )
        return self.servers[-1]

    def bot(self, *arguments: str, **settings: str) -> Bot:
        usual = {
            "DISCORD_TOKEN": TOKEN,
            "OPENAI_API_KEY": KEY,
            "OPENAI_BASE_URL": self.model.url,
            "TOWN_GUILDS": "*",
            "TOWN_HOME": str(self.home),
            "TOWN_MODEL": "openai:scripted",
        }
        self.bots.append(Bot(list(arguments), usual | settings, self.discord.url, self.discord.gateway.url))
        return self.bots[-1]

    async def connect(self, bot: Bot) -> None:
        before = self.discord.gateway.identified
        bot.start()
        await until("the bot connects", lambda: self.discord.gateway.identified > before or not bot.alive)
        if not bot.alive:
            raise Failed("The bot would not start.")

    async def found(self, bot: Bot, *servers: Server) -> None:
        await self.connect(bot)
        for server in servers:
            await server.run("town-admin setup", world="hamlet", timezone=_where_it_is_morning())

    async def answered(self, server: Server, *messages: int) -> None:
        """By default, all that is owed."""
        await until("all are answered", lambda: audit.is_answered(server, list(messages) or None), READ_AGAIN)

    async def at_rest(self, server: Server) -> None:
        await until("all is posted", lambda: audit.is_at_rest(server), READ_AGAIN)

    async def finish(self) -> Figures:
        """Let every answer arrive, stop the bots, and check all that must always hold."""
        for server in self.servers:
            await self.answered(server)
        seconds = [await bot.stop() for bot in self.bots if bot.alive]
        left_over = len(list(self.home.rglob("*-wal")))
        found = [each for bot in self.bots for each in audit.indiscretions(bot.log, self.servers[0])]
        for server in self.servers:
            audit.check_wreck(server.file)
            found += audit.discrepancies(server)
        if found:
            raise Failed("\n".join(found))
        return {
            "messages": sum(len(server.owed) for server in self.servers),
            "posts": sum(len(server.posts) for server in self.servers),
            "failed requests": self.discord.faults.total(),
            "seconds to stop": max(seconds),
            "write-ahead logs left": left_over,
        }


def _where_it_is_morning() -> str:
    """A town that is asleep has little to post."""
    hour = time.gmtime().tm_hour
    return ("Dhaka", "Berlin", "Sao Paulo", "Denver", "Honolulu", "Brisbane")[(hour - 2) % 24 // 4]


@asynccontextmanager
async def open_rig(seed: int) -> AsyncIterator[Rig]:
    with TemporaryDirectory() as home:
        async with open_discord(seed) as discord, open_provider(seed) as model:
            rig = Rig(discord, model, Path(home), seed)
            try:
                yield rig
            except Failed as failure:
                failure.add_note("\n".join(bot.log[-4000:] for bot in rig.bots))
                raise
            finally:
                for bot in rig.bots:
                    await bot.kill()
