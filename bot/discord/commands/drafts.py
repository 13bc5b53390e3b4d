"""A server's world between its description and its acceptance. It is kept in files, to outlast a restart."""

import asyncio
from datetime import timedelta
from pathlib import Path
from typing import Literal

import discord
from pydantic import BaseModel, ValidationError

from bot.discord.client import TownBot
from town.creation.order import Order
from town.store.database import OWNER_ONLY

KEPT_FOR = timedelta(days=7)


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


async def delete(bot: TownBot, guild: int) -> None:
    for path in (journal_path(bot, guild), _path(bot, guild)):
        await asyncio.to_thread(path.unlink, missing_ok=True)


async def delete_expired(bot: TownBot) -> None:
    """Those of servers that the bot has left too."""
    for path in await asyncio.to_thread(list, _path(bot, 0).parent.glob("[0-9]*.json")):
        await load(bot, int(path.stem))


def _path(bot: TownBot, guild: int) -> Path:
    return bot.host.path(str(guild)).parent / "drafts" / f"{guild}.json"
