"""`kill -9`, again and again, while members talk and Discord misbehaves."""

import asyncio
import signal
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.faults import audit
from benchmarks.faults.loopback import Fault
from benchmarks.faults.process import Bot, Failed, until
from benchmarks.faults.rig import Figures, Rig
from benchmarks.faults.server import Server
from town.llm.budget import DAY

FAULTS: tuple[Fault, ...] = ("429", "global 429", "503", "stored, then 502", "stored, then cut off")
FAULTY_SHARE = 0.08
# Seconds that requests and the model's answers take at most, so that there is always something in flight.
DISCORD_LAG, MODEL_LAG = 0.04, 0.3
MESSAGES_A_SECOND = 1.0
# The most seconds that a bot lives once it has connected. Only the longer lives see the town's clock tick.
LIVES = (0.3, 1.5, 1.5, 8.0)
# The share of kills that come when Discord has stored a post and not yet said so.
AIMED_SHARE = 0.3
# Dollars: some is left after the kills, and a few dozen replies spend it.
BUDGET = 0.5


@asynccontextmanager
async def chatter(server: Server) -> AsyncIterator[None]:
    """Members go on writing, whether or not the bot is up."""

    async def write() -> None:
        while True:
            await asyncio.sleep(server.random.expovariate(MESSAGES_A_SECOND))
            match server.random.randrange(20):
                case 0:
                    server.confide()
                case 1 | 2:
                    server.say("inner-voice")
                case 3 | 4 | 5:
                    server.act()
                case _:
                    server.say()

    writing = asyncio.create_task(write())
    try:
        yield
    finally:
        writing.cancel()


async def kills(rig: Rig, times: int) -> Figures:
    server, bot, discord, random = rig.server(), rig.bot(), rig.discord, rig.random
    await rig.found(bot, server)
    await server.run("talk", resident="Marta")
    await server.run("town-admin speed", factor=60.0)
    discord.lag, rig.model.lag = DISCORD_LAG, MODEL_LAG
    in_doubt = 0

    def fault(method: str, path: str) -> Fault | None:
        # A bot that can't reach Discord as it starts says so and ends, for its service to start it again.
        starting = path.startswith(("/users/@me", "/oauth2", "/gateway")) or path.endswith("/commands")
        return random.choice(FAULTS) if random.random() < FAULTY_SHARE and not starting else None

    discord.fault = fault
    lives = [(random.uniform(0, random.choice(LIVES)), random.random() < AIMED_SHARE) for _ in range(times)]
    async with chatter(server):
        for seconds, aimed in lives:
            await asyncio.sleep(seconds)
            if not bot.alive:
                raise Failed("The bot ended by itself.")
            if aimed:
                await _kill_at_next_post(rig, bot)
            await bot.kill()
            in_doubt += audit.check_wreck(server.file)
            server.say()
            await rig.connect(bot)
    discord.fault = lambda method, path: None
    await server.run("town-admin pause")
    # Each channel is heard in order, so its last deed is done once this is answered.
    server.say("martas-bakery")
    await rig.at_rest(server)
    return {"kills": times, "posts left in doubt": in_doubt, "emotes": len(server.deeds)} | await rig.finish()


async def kills_during_setup(rig: Rig) -> Figures:
    """Killed each time that Discord has made something: the category, a channel or the first posts."""
    server, bot, discord = rig.server(), rig.bot(), rig.discord
    made, fatal = 0, (1, 3, 8, 13)

    def fault(method: str, path: str) -> Fault | None:
        nonlocal made
        if method == "POST" and path.endswith(("/channels", "/messages")):
            made += 1
            if made in fatal:
                bot.send(signal.SIGKILL)
        return None

    discord.fault = fault
    await rig.connect(bot)
    server.invoke("town-admin setup", world="hamlet")
    for _ in fatal:
        await bot.ended()
        audit.check_wreck(server.file)
        await rig.connect(bot)
    await until("the privacy notice is up", lambda: "Before you talk" in str(server.posts))
    server.say()
    names = [channel.name for channel in server.channels]
    if len(names) != len(set(names)):
        raise Failed(f"Something was made twice: {names}")
    return {"kills": len(fatal)} | await rig.finish()


async def budget(rig: Rig) -> Figures:
    """A paid model, with calls in flight at each kill."""
    server, model = rig.server(), rig.model
    bot = rig.bot(TOWN_MODEL="openai:gpt-4o", TOWN_DAILY_BUDGET=str(BUDGET), TOWN_MODEL_SLOTS="32")
    first_day = time.time() // DAY
    await rig.found(bot, server)
    model.failure, times = "hang", 2
    for _ in range(times):
        wanted = model.calls + 3
        for place in ("the-green", "the-forge", "martas-bakery"):
            server.say(place)
        await until("three calls are in flight", lambda: model.calls >= wanted)  # noqa: B023
        await bot.kill()
        await rig.connect(bot)
    model.failure = ""
    await bot.kill()
    await rig.connect(bot)
    while model.billed <= BUDGET and not any("budget is spent" in post.content for post in server.posts):
        await rig.answered(server, *(server.say() for _ in range(8)))
    # Calls that are in flight together can be refused while there is still money for one alone.
    for _ in range(8):
        await rig.answered(server, server.say())
    await until("the admin is told", lambda: server.told)
    await bot.kill()
    await rig.connect(bot)
    await rig.answered(server, server.say())
    figures = await rig.finish()
    [(counted,)] = audit.read(rig.home / "budgets" / "run-0.db", "SELECT sum(dollars) FROM spending")
    allowed = BUDGET * (1 + time.time() // DAY - first_day)
    if not model.billed <= counted + 1e-9 <= allowed + 2e-9:
        raise Failed(f"${model.billed:.4f} was billed and ${counted:.4f} counted, of ${allowed}.")
    return {"kills": times + 2, "budget": allowed, "counted": counted, "billed": model.billed} | figures


async def _kill_at_next_post(rig: Rig, bot: Bot) -> None:
    rig.discord.on_post = lambda: bot.send(signal.SIGKILL)
    await bot.ended()
    rig.discord.on_post = lambda: None
