"""Times every command, and a plain message, through Discord and the terminal. The model is instant.

python -m benchmarks.scale --only year --keep year.db
python -m benchmarks.commands --old year.db
"""

import argparse
import asyncio
import io
import json
import shutil
import statistics
from collections.abc import Collection, Iterable
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from discord import app_commands
from rich.console import Console

from benchmarks.scale import TOPICS, instant
from benchmarks.server import open_server
from benchmarks.stopwatch import Lap, Stopwatch
from bot.discord.delivery import pacing
from bot.terminal.commands import COMMANDS
from bot.terminal.feed import Feed
from bot.terminal.loading import ModelLoading
from bot.terminal.session import Session
from bot.terminal.visitor import Visitor
from town.commands.admins.world_update import EXPORT_NAME
from town.engine.charter import Charter
from town.engine.services import Services
from town.engine.simulation import START
from town.engine.step import set_clock
from town.live.host import Host
from town.live.inbox import SECONDS_A_MESSAGE
from town.live.town import Town
from town.memory.embedder import Encoders
from town.world.files.loading import load_world
from town.world.moments import HOUR

MESSAGE, WORLD = "a message", "tattlewick"
CARD = json.dumps({"name": "Clive", "description": "Clive is a wandering tinker who mends pots."}).encode()
# The button that each of these asks for, which is timed with it.
CONFIRMED = {
    "privacy forget-me": "Forget me",
    "town-admin teardown": "Delete the channels",
    "town-admin restore": "Replace the town",
    "cast remove": "Remove {resident}",
    "place remove": "Remove {place}",
}
# How the terminal shows a refusal.
RED = "\x1b[31m"

Options = dict[str, Any]


def script(town: Town) -> dict[str, Options]:
    """Every command of both front ends, in an order in which each has its real work to do."""
    first, *_, last = (resident.name for resident in town.rules.world.residents.values())
    who, place = {"resident": first}, next(p.name for p in town.rules.world.places.values() if not p.home)
    # fmt: off
    return {
        "help": {}, "look": {}, "go": {"place": place}, "talk": who, "leave": {},
        "whisper": who | {"thought": "Go for a walk"},
        "town status": {}, "town map": {}, "town gazette": {}, "town rumor": {}, "town help": {},
        "resident show": who, "resident why": who, "resident memories": who | {"about": "the harvest"},
        "resident interview": who | {"question": "Who are you?"},
        "town errands": {}, "do": {"action": "buy bun"}, "town vote": {}, "town me": {}, "town catch-up": {},
        "town letters": {},
        "town-admin status": {}, "town-admin pause": {}, "town-admin resume": {},
        "town-admin speed": {"factor": 1.0}, "town-admin clock": {},
        "town-admin verbosity": {"level": "quiet"}, "town-admin budget": {"dollars": 1.5},
        "town-admin mode": {"mode": "supervised"}, "town-admin lessons": {},
        "town-admin event": {"place": place, "text": "The pump is on fire"},
        "town-admin content": {"rating": "family", "block": "swede"},
        "story start": {"idea": "shut in"}, "town stories": {}, "story veto": {"story": "Shut In"},
        "story undo": {}, "story pace": {"level": "normal"},
        "town-mod log": {}, "town-mod block": {}, "town-mod unblock": {},
        "privacy show": {}, "privacy opt-out": {}, "privacy opt-in": {}, "privacy forget-me": {},
        "cast add": {"name": "Nerys", "description": "A beekeeper who hums."}, "cast import": {},
        "cast edit": who | {"job": "juggler"}, "cast remove": {"resident": last},
        "place add": {"name": "Duckpond", "about": "Deep and green."},
        "place edit": {"place": "Duckpond", "name": "Millpond"}, "place remove": {"place": "Millpond"},
        "town-mod pause": {}, "town-mod resume": {}, "town-admin setup": {},
        "town-admin world": {}, "town-admin background": {},
        "town-admin export": {}, "town-admin restore": {}, "town-admin teardown": {},
    }
    # fmt: on


def in_order(town: Town, names: Collection[str]) -> list[tuple[str, Options]]:
    steps = script(town)
    if untimed := set(names) - steps.keys():
        raise SystemExit(f"Add these commands to the script: {', '.join(untimed)}")
    return [(name, options) for name, options in steps.items() if name in names]


def questions(town: Town) -> list[str]:
    """Each to another resident, so none finds its memories cached."""
    names = town.rules.short.values()
    return [f"{name}, what do you make of {topic}?" for name, topic in zip(names, TOPICS * 2, strict=False)]


async def open_town(host: Host, key: str, old: Path | None) -> Town:
    if old:
        await asyncio.to_thread(shutil.copy, old, host.path(key))
    town = await host.open(key, Charter(load_world(WORLD), start=START + 8 * HOUR))
    await town.engine.step(lambda turn: set_clock(turn, turn.now))
    await town.workers.idle()
    # A simulation delivers nothing, and a live town would have by now.
    await town.engine.database.write("UPDATE outbox SET status = 'sent'", [()])
    await town.engine.stream.index()
    return town


async def in_discord(folder: Path, services: Services, old: Path | None, *, commands: bool) -> Stopwatch:
    watch = Stopwatch()
    async with open_server(folder, services, "Tea Room") as server:
        env, visitor, lobby = server.env, server.visitor, server.lobby
        town = await open_town(server.bot.host, server.key, old)

        async def run(name: str, options: Options) -> Any:
            await env.advance_time(SECONDS_A_MESSAGE)
            async with watch.timing(name):
                answer: Any = (await visitor.slash(lobby, name, **options)).response
                if name in CONFIRMED:
                    await visitor.click(answer, label=CONFIRMED[name].format(**options))
            if not answer.embeds:
                raise SystemExit(f"/{name} failed: {answer.content}")
            return answer

        await run("town-admin setup", {})
        channel = server.channel(town.rules.channel(Visitor(town, "").place))
        for question in questions(town):
            await env.advance_time(SECONDS_A_MESSAGE)
            async with watch.timing(MESSAGE):
                message = await visitor.send(channel, question)
            if not any(post.webhook_id and post.id > message.id for post in channel.history()):
                raise SystemExit(f"Nobody answered {question!r}")
        if not commands:
            return watch
        async with watch.timing("Retract"):
            asked = await visitor.context_menu(channel, "Retract", message)
            if asked.response:
                await visitor.click(asked.response, label="Retract")
        if await town.has_heard(str(message.id)):
            raise SystemExit("Retract failed")
        # The day's backup, which forget-me must purge too.
        await server.bot.host.tick(server.key)
        other = {"member": visitor.guild.add_member(env.create_user("Bob"))}
        extras: dict[str, Options] = {"town-mod block": other, "town-mod unblock": other}
        extras["cast import"] = {"card": ("card.json", CARD)}
        slashes = [c for c in server.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
        for name, options in in_order(town, {c.qualified_name for c in slashes} - watch.laps.keys()):
            answer = await run(name, options | extras.get(name, {}))
            if name == "town-admin export":
                extras["town-admin restore"] = {"file": (EXPORT_NAME, await answer.attachments[0].read())}
    return watch


async def in_terminal(folder: Path, services: Services, old: Path | None, *, commands: bool) -> Stopwatch:
    watch, host, screen = Stopwatch(), Host(folder, services, attended=True), io.StringIO()
    console = Console(
        file=screen, soft_wrap=True, force_terminal=True, color_system="standard", no_color=False
    )
    town = await open_town(host, "terminal", old)
    feed = Feed(town, console, folder, paced=False)
    session = Session(Visitor(town, "Robin"), console, feed, ModelLoading(console))

    async def type_in(name: str, line: str) -> None:
        start = screen.tell()
        async with watch.timing(name):
            await session.handle(line)
            if session.question:
                start = screen.tell()
                await session.handle("yes")
            outcome = screen.getvalue()[start:]
            await town.workers.idle()
            await feed.show_due()
        if outcome.startswith(RED) or (name == MESSAGE and outcome):
            raise SystemExit(f"{line} failed: {outcome}")

    try:
        for question in questions(town):
            await type_in(MESSAGE, question)
        if commands:
            await host.tick("terminal")
            await town.workers.idle()
            await feed.show_due()
            (folder / "card.json").write_bytes(CARD)
            extras = {"cast import": {"file": "card.json"}, "town-admin restore": {"file": EXPORT_NAME}}
            for name, options in in_order(town, [command.path for command in COMMANDS]):
                words = (f"{option}: {value}" for option, value in (options | extras.get(name, {})).items())
                await type_in(name, f"/{name} {' '.join(words)}")
    finally:
        await host.close()
    return watch


async def both(old: Path | None, encoders: Encoders | None = None) -> dict[str, Stopwatch]:
    """With `encoders`, only messages are timed."""
    watches = {}
    async with instant(encoders=encoders) as services:
        for name, front_end in (("Discord", in_discord), ("Terminal", in_terminal)):
            with TemporaryDirectory() as folder, chdir(folder):
                watches[name] = await front_end(Path(folder), services, old, commands=encoders is None)
    return watches


def cell(laps: list[Lap] | None) -> str:
    if not laps:
        return ""
    return f"{statistics.median(lap.cpu for lap in laps):,.0f} ({max(lap.stall for lap in laps):,.0f})"


def row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


async def main(old: Path | None) -> None:
    columns: dict[str, dict[str, list[Lap]]] = {}
    for age, file in {"new": None, **({"old": old} if old else {})}.items():
        columns |= {f"{name}, {age}": watch.laps for name, watch in (await both(file)).items()}
    row(["CPU ms (longest stall)", *columns])
    row(["---"] * (len(columns) + 1))
    for name in dict.fromkeys(name for laps in columns.values() for name in laps):
        row([name, *(cell(laps.get(name)) for laps in columns.values())])
    for name, watch in (await both(None, Encoders())).items():
        laps = watch.laps[MESSAGE]
        print(f"{name}, a message with the real embedder: {cell(laps)},", end=" ")
        print(f"and a median of {statistics.median(lap.wall for lap in laps):.0f} ms by the clock")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--old", type=lambda name: Path(name).resolve(), help="a closed town's file, to copy")
    # The pauses that let members read are not the command's.
    with patch.multiple(pacing, LONGEST_READ=0, STORY_LIMITS=()):
        asyncio.run(main(parser.parse_args().old))
