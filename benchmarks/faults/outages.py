"""Each of these breaks something around a running bot, and sees it recover or tell the admin once."""

import asyncio

from benchmarks.faults import audit
from benchmarks.faults.kills import FAULTS
from benchmarks.faults.loopback import Fault, is_post
from benchmarks.faults.process import Bot, Failed, until
from benchmarks.faults.provider import FAILURES
from benchmarks.faults.rig import Figures, Rig
from benchmarks.faults.server import PLACES, Server
from town.llm.outage import FAILURES_TO_BE_DOWN, FIRST_WAIT

_DUE = "SELECT 1 FROM parts WHERE name GLOB 'owed *' AND NOT json_extract(CAST(json AS TEXT), '$.not_before')"


async def _one_town(rig: Rig) -> tuple[Server, Bot]:
    server, bot = rig.server(), rig.bot()
    await rig.found(bot, server)
    await rig.answered(server, server.say())
    return server, bot


async def _told(server: Server, *advice: str) -> None:
    """All that the admin has been told, in order."""
    await until(f"the admin is told of {advice[-1]}", lambda: len(server.told) >= len(advice))
    told = [message.content for message in server.told]
    if len(told) != len(advice) or not all(words in text for words, text in zip(advice, told, strict=True)):
        raise Failed(f"The admin was told {told}, and not {advice}.")


async def failing_requests(rig: Rig) -> Figures:
    """Each fault meets a resident's reply and a notice in the bot's own voice. One channel stays blocked."""
    server, _ = await _one_town(rig)
    discord, pending = rig.discord, dict[str, Fault]()
    hooks = {
        hook.channel_id: f"/webhooks/{hook.id}/{hook.token}" for hook in discord.backend.webhooks.values()
    }
    blocked = hooks[server.channel("homes").id]
    discord.fault = lambda method, path: (
        "503" if path == blocked else pending.pop(path, None) if is_post(method, path) else None
    )
    server.say("homes")
    channels = [server.channel(place).id for place in PLACES]
    for failure, paths in (
        ("", [hooks[channel] for channel in channels]),
        ("empty", [f"/channels/{channel}/messages" for channel in channels]),
    ):
        rig.model.failure = failure
        pending.update(zip(paths, FAULTS, strict=True))
        await rig.answered(server, *map(server.say, PLACES))
        if pending:
            raise Failed(f"These faults met no post: {pending.values()}")
    blocked = ""
    return await rig.finish()


async def gateway_drops(rig: Rig) -> Figures:
    server, _ = await _one_town(rig)
    gateway = rig.discord.gateway
    for resumable in (True, False):
        await gateway.drop(resumable=resumable)
        await rig.answered(server, server.say(), server.say("inner-voice"))
    if (gateway.resumed, gateway.identified) != (1, 2):
        raise Failed(f"The bot resumed {gateway.resumed} times and identified {gateway.identified} times.")
    return await rig.finish()


async def deletions_and_permissions(rig: Rig) -> Figures:
    """A webhook is deleted, then a channel, and then the bot can't see any. It is killed meanwhile."""
    server, bot = await _one_town(rig)
    backend = rig.discord.backend
    for hook in list(backend.webhooks):
        backend.delete_webhook(hook)
    await rig.answered(server, server.say())
    backend.delete_channel(server.channel("the-forge").id)
    await _told(server, "missing #the-forge")
    await bot.kill()
    await rig.connect(bot)
    await rig.answered(server, server.say("the-green"))
    await server.run("town-admin setup")
    await rig.answered(server, server.say("the-forge"))
    server.permit(view_channel=False)
    server.say()
    await _told(server, "missing #the-forge", "View Channel")
    server.permit()
    return await rig.finish()


async def kicks(rig: Rig) -> Figures:
    """One server kicks the bot while it watches, another while its gateway is down. Both invite it back."""
    first, second, bot = rig.server(), rig.server(), rig.bot()
    await rig.found(bot, first, second)
    first.kick()
    await until("the first town stops", lambda: f"left the server {first.guild.id}" in bot.log)
    await rig.answered(second, second.say())
    await rig.discord.gateway.drop(resumable=False)
    second.kick()
    first.invite()
    await rig.answered(first, first.say())
    await until("the second town stops", lambda: f"left the server {second.guild.id}" in bot.log)
    second.say()
    second.invite()
    return await rig.finish()


async def full_disk(rig: Rig) -> Figures:
    """It fills while an answer is being written, and more messages arrive before there is room again."""
    server, bot = await _one_town(rig)
    await server.run("town-admin speed", factor=60.0)
    calls, rig.model.lag = rig.model.calls, 1.0
    server.say()
    await until("the model is asked", lambda: rig.model.calls > calls)
    bot.fill_disk(True)
    for place in PLACES:
        server.say(place)
    await _told(server, "disk space")
    bot.fill_disk(False)
    rig.model.lag = 0
    return await rig.finish()


async def failing_model(rig: Rig) -> Figures:
    """Each way to fail gets a member a notice. Then it stays down, through a restart, and comes back."""
    server, bot = await _one_town(rig)
    model = rig.model
    # Nothing but members' messages may reach the model, or it would count as down too soon.
    await server.run("town-admin mode", mode="procedural")
    await server.run("town-admin pause")
    await until("the town has no more to think", lambda: not audit.read(server.file, _DUE))

    async def answer(failure: str) -> str:
        model.failure = failure
        await rig.answered(server, asked := server.say())
        return next(row.post.kind for row in audit.outbox(server) if str(asked) in row.post.answers)

    for failure in FAILURES:
        if await answer(failure) != "notice" or not model.failed[failure] or await answer("") != "speech":
            raise Failed(f"After the model's {failure}, the town did not give a notice and go on.")
    for _ in range(FAILURES_TO_BE_DOWN):
        await answer("402")
    await _told(server, "out of credit")
    await bot.kill()
    await rig.connect(bot)
    for _ in range(FAILURES_TO_BE_DOWN):
        await answer("402")
    await asyncio.sleep(FIRST_WAIT)
    if await answer("") != "speech":
        raise Failed("The town did not notice that the model is back.")
    return {"ways to fail": len(FAILURES)} | await rig.finish()


async def stop_in_mid_answer(rig: Rig) -> Figures:
    """SIGTERM comes while the model hangs and Discord refuses every post."""
    server, bot = await _one_town(rig)
    discord, model = rig.discord, rig.model
    discord.fault = lambda method, path: "stored, then 502" if is_post(method, path) else None
    server.say("the-green")
    await until("a post is being repeated", lambda: discord.faults.total() > 1)
    model.failure = "hang"
    server.say("the-forge")
    await until("the model hangs", lambda: model.failed["hang"])
    seconds = await bot.stop()
    discord.fault, model.failure = lambda method, path: None, ""
    await rig.connect(bot)
    return await rig.finish() | {"seconds to stop": seconds}


async def two_shards(rig: Rig) -> Figures:
    """Two processes share a folder and a model. A third is refused, and one's death leaves the other be."""
    servers = [rig.server(shard, 2) for shard in (0, 1)]
    *bots, intruder = (rig.bot("--shard-count", "2", "--shard-ids", shard) for shard in "011")
    for bot, server in zip(bots, servers, strict=True):
        await rig.found(bot, server)
    intruder.start()
    if await intruder.ended() != 1 or "another process" not in intruder.log:
        raise Failed("A second process on the same shard was let in.")
    await bots[0].kill()
    orphan = servers[0].say()
    await rig.answered(servers[1], servers[1].say())
    if audit.is_answered(servers[0], [orphan]):
        raise Failed("A process answered in a server that is not its own.")
    await rig.connect(bots[0])
    if (budgets := sorted(path.name for path in rig.home.glob("budgets/*.db"))) != ["run-0.db", "run-1.db"]:
        raise Failed(f"The processes do not each have a budget: {budgets}")
    return await rig.finish()
