"""Pictures of the real bot in simcord's preview, which looks like Discord and is not.

    python -m benchmarks.screenshots --model M

A town lives some days with no model, and a member drops in on each. The model then comes on for one story's
beat, and for what the member says after it.
It needs `chromium` on the PATH, and `pip install "simcord[screenshot]" "linkify-it-py<3"`.
"""

import argparse
import asyncio
import shutil
from functools import partialmethod
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import simcord

from benchmarks.instant import InstantEmbedder
from benchmarks.server import PATIENCE, Server, open_server
from bot.discord.delivery import dispatcher, pacing
from town.core.state import Mode
from town.engine import workers
from town.engine.charter import Charter
from town.engine.services import open_services
from town.engine.simulation import START
from town.engine.step import STRIDE
from town.live.host import Host
from town.llm.choose import choose_model
from town.memory.embedder import Encoders
from town.society.citizens import errands
from town.society.stories import OPEN, Meeting
from town.world.channels import FEED, INNER_VOICE
from town.world.files.loading import load_world
from town.world.moments import DAY, HOUR, midnight

# Pixels. An embed is narrower than a channel.
SIZES = {"place.png": (860, 1050), "catch-up.png": (580, 880), "resident.png": (580, 706)}
# Messages. The preview decodes a portrait for each, and gives up after 30 seconds.
SHOWN = 16
VISITS_AT, ERRANDS_A_DAY = 18 * HOUR, 3


class Studio(Server):
    async def live(self, until: int) -> None:
        town = self.bridge.town
        while town.state.now < until:
            await self.env.advance_time(STRIDE * 60)
            with self.env._bot_scope():  # noqa: SLF001 - so that simcord waits for the posts that follow.
                await town.tick()
            await self.settle()

    async def settle(self) -> None:
        await self.bridge.town.workers.idle()
        await self.env.settle()

    async def run_errands(self) -> None:
        town = self.bridge.town
        for _ in range(ERRANDS_A_DAY):
            listed: Any = (await self.visitor.slash(self.lobby, "town errands")).response
            first = errands.on_offer(town.rules, town.state, str(self.visitor.id))[0]
            await self.visitor.click(listed, label=first.offers[0].label)

    async def next_beat(self, place: str) -> Meeting:
        """Live until just before a story brings residents together there."""
        state = self.bridge.town.state
        for moment in range(state.now, state.now + 7 * DAY, STRIDE):
            await self.live(moment)
            for meeting in (run.meeting for run in state[OPEN] if run.meeting):
                if meeting.place == place and len(meeting.people) > 1 and meeting.at <= moment + STRIDE:
                    return meeting
        raise SystemExit(f"No story came to {place} within a week. Try another --seed or --place.")

    async def shoot(self, channel: simcord.ChannelHandle, path: Path) -> None:
        for earlier in channel.history(viewer=self.visitor)[:-SHOWN]:
            self.env.backend.delete_message(channel.id, earlier.id)
        await self.env.settle()
        faces = await self.bridge.town.portraits()
        assets = {self.bridge.portraits.url(who) or "": (f"{who}.png", face) for who, face in faces.items()}
        width, height = SIZES[path.name]
        preview: Any = self.env.preview(
            channel, viewers=[self.visitor], layout="channel", width=width, height=height, assets=assets
        )
        async with preview:
            latest = channel.history(viewer=self.visitor)[-1]
            await preview.screenshot(path, target=latest.id, mode="viewport", allow_incomplete=True)
        print(path)


async def take(options: argparse.Namespace, folder: Path) -> None:
    world, model = load_world(options.world), choose_model(options.model)
    async with (
        open_services(model, Encoders.around(InstantEmbedder()), None, 1, paced=False) as services,
        open_server(folder, services, world.name) as server,
    ):
        env, visitor = server.env, server.visitor
        # The model is wanted for its words, and not for everyone's agenda.
        town = await server.bot.host.open(server.key, Charter(world, options.seed, mode=Mode.PROCEDURAL))
        await visitor.slash(server.lobby, "town-admin setup")
        # The preview only scrolls to a message whose author is in the server.
        for webhook in env.backend.webhooks:
            env.backend.add_member(visitor.guild.id, webhook)
        studio = Studio(env, server.bot, visitor, server.lobby)
        if not (place := town.rules.places.resolve(options.place)):
            raise SystemExit(f"{world.name} has no place called {options.place!r}.")
        for day in range(options.days):
            await studio.live(midnight(START) + day * DAY + VISITS_AT)
            await studio.run_errands()
        beat = await studio.next_beat(place)
        # Until now the model has counted as loading, and the town has done without it.
        await services.queue.prepare(lambda *_: None)
        while any(run.meeting is beat for run in town.state[OPEN]):
            await studio.live(town.state.now + STRIDE)
        await visitor.slash(studio.channel(FEED), "town catch-up")
        await studio.shoot(studio.channel(FEED), options.out / "catch-up.png")
        channel = studio.channel(town.rules.channel(place))
        for text in options.say:
            await visitor.send(channel, text)
            await studio.settle()
        await studio.shoot(channel, options.out / "place.png")
        await visitor.slash(studio.channel(INNER_VOICE), "resident show", resident=beat.people[0])
        await studio.shoot(studio.channel(INNER_VOICE), options.out / "resident.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model", required=True)
    parser.add_argument("--world", default="hamlet")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--days", type=int, default=3, help="on which the member runs errands")
    parser.add_argument("--place", default="bakery", help="where the beat is awaited")
    parser.add_argument("--say", nargs="+", default=["Marta, one loaf, please"], help="the member's messages")
    parser.add_argument("--out", type=Path, default=Path("docs/images"))
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    browsers = import_module("playwright.async_api").BrowserType
    snapshot = import_module("simcord.preview._snapshot")
    merges = snapshot._is_compact_message  # noqa: SLF001

    def same_persona(earlier: Any, message: Any, *rest: Any) -> bool:
        """simcord would merge all who share a webhook."""
        return bool(merges(earlier, message, *rest) and earlier.author_name == message.author_name)

    with (
        TemporaryDirectory() as folder,
        patch.object(snapshot, "_is_compact_message", same_persona),
        patch.object(
            browsers, "launch", partialmethod(browsers.launch, executable_path=shutil.which("chromium"))
        ),
        patch.multiple(pacing, LONGEST_READ=0, STORY_LIMITS=()),
        patch.object(workers, "LONG_WAIT", PATIENCE),
        patch.object(dispatcher, "LOOK_AGAIN", 0.01),
        # Ticks by the wall clock would make each run of a seed a different town.
        patch.object(Host, "start"),
    ):
        asyncio.run(take(options, Path(folder)))


if __name__ == "__main__":
    main()
