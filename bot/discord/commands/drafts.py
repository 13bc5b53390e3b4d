"""A server's world between its description and its acceptance. It is kept in files, to outlast a restart."""

import asyncio
from datetime import timedelta
from pathlib import Path
from typing import Literal

import discord
from pydantic import BaseModel, ValidationError

from bot.discord.client import TownBot
from town.creation.order import Order
from town.llm.queue import Account
from town.store.database import OWNER_ONLY
from town.world.files.loading import parse_world
from town.world.schema import World

KEPT_FOR = timedelta(days=7)
SWEPT_EVERY = timedelta(hours=1)
_FOLDER = "drafts"


class Draft(BaseModel, frozen=True):
    id: int  # Of the interaction that asked for it. Its buttons carry this.
    admin: int
    order: Order
    cap: float | None  # The dollars a day of the town that is there already.
    # Setup's other options, for when it is accepted.
    timezone: str | None
    role: int | None
    stage: Literal["priced", "writing", "stopped", "ready"] = "priced"
    note: str = ""  # Why it stopped, or what it took.
    file: str = ""

    async def world(self) -> World:
        return await asyncio.to_thread(parse_world, self.file.encode(), "The draft")


def account(bot: TownBot, guild: int, draft: Draft) -> Account:
    """An admin may have raised the town's budget, so that a draft that ran out can go on."""
    bridge = bot.bridges.get(guild)
    return Account(str(guild), bridge.town.state.options.budget if bridge else draft.cap)


def journal_path(bot: TownBot, guild: int) -> Path:
    return _path(bot, guild).with_suffix(".jsonl")


async def load(bot: TownBot, guild: int) -> Draft | None:
    try:
        draft = Draft.model_validate_json(await asyncio.to_thread(_path(bot, guild).read_bytes))
    except (FileNotFoundError, ValidationError):
        return None
    if discord.utils.utcnow() - discord.utils.snowflake_time(draft.id) < KEPT_FOR:
        return draft
    await delete(bot, guild)
    return None


async def save(bot: TownBot, guild: int, draft: Draft) -> None:
    def write(path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        (partial := path.with_suffix(".partial")).touch(OWNER_ONLY)
        partial.write_text(draft.model_dump_json(), encoding="utf-8")
        partial.replace(path)

    await asyncio.to_thread(write, _path(bot, guild))
    sweep(bot)


async def delete(bot: TownBot, guild: int) -> None:
    await asyncio.to_thread(delete_files, bot.host.path(str(guild)))


def delete_files(town_file: Path) -> None:
    for ending in (".jsonl", ".partial", ".json"):
        path_for(town_file).with_suffix(ending).unlink(missing_ok=True)


def sweep(bot: TownBot) -> None:
    """Delete drafts as they expire, while there are any. Those of servers that the bot has left too."""

    async def work() -> None:
        while servers := await asyncio.to_thread(servers_with_one, bot.host.path("0").parent):
            for server in servers:
                await load(bot, int(server))
            await asyncio.sleep(SWEPT_EVERY.total_seconds())

    bot.tasks.start("Deleting old drafts", work)


def servers_with_one(towns: Path) -> list[str]:
    return [path.stem for path in (towns / _FOLDER).glob("*.json") if path.stem.isdecimal()]


def path_for(town_file: Path) -> Path:
    return town_file.parent / _FOLDER / f"{town_file.stem}.json"


def _path(bot: TownBot, guild: int) -> Path:
    return path_for(bot.host.path(str(guild)))
