"""What every command, button and form does before and after its own work."""

import logging
import sqlite3
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass, replace
from functools import wraps
from io import BytesIO
from typing import Any, Concatenate, ParamSpec

import discord
from discord.app_commands import Choice

from bot.discord.commands.access import Call, any_bridge, guild_of, holds, require
from bot.discord.commands.buttons import drop_question, hold_question, on_press, take_question
from bot.discord.delivery.offers import offer_buttons, view_of
from bot.discord.delivery.rendering import page_embeds
from bot.discord.guild.permissions import GRANT, missing
from bot.discord.markup import clip, escape
from bot.discord.tasks import TRANSIENT, cause
from town.commands.registry import MAX_CHOICE, MAX_CHOICES, File, Question, Rank
from town.core.posts import Page
from town.errors import TownError
from town.text.names import fold

log = logging.getLogger(__name__)

MAX_CONTENT = 2000
MEGABYTE = 2**20

P = ParamSpec("P")
Choices = list[Choice[str]]


@dataclass(frozen=True, slots=True)
class Answer:
    page: Page
    buttons: tuple[discord.ui.Item[Any], ...] = ()
    files: tuple[File, ...] = ()
    mention: str = ""  # A channel, shown above the page as a link.


Work = Callable[Concatenate[Call, P], Coroutine[Any, Any, Page | Answer | Question | None]]
Handler = Callable[Concatenate[Call, P], Coroutine[Any, Any, None]]


def answers(rank: Rank = Rank.MEMBER, *, in_place: bool = False) -> Callable[[Work[P]], Handler[P]]:
    """Defer, check the rank, and show the result or the error to the user alone.

    A `Question` is shown with its button and Cancel.
    If the world has changed, portraits and channels follow it first.
    The answer takes the place of the message whose button was pressed, if `in_place`.
    """

    def decorate(work: Work[P]) -> Handler[P]:
        @wraps(work)
        async def handle(call: Call, /, *args: P.args, **options: P.kwargs) -> None:
            try:
                await call.response.defer(ephemeral=True, thinking=not in_place)
                try:
                    require(call, rank)
                    bridge = await call.client.bridge(call.guild_id)
                    rules = bridge and bridge.town.rules
                    result = await work(call, *args, **options)
                    if bridge and bridge is any_bridge(call) and bridge.town.rules is not rules:
                        await bridge.follow_world(guild_of(call))
                except Exception as error:
                    content = clip(f"⚠️ {escape(_explain(call, error))}", MAX_CONTENT)
                    await call.edit_original_response(content=content, embeds=[], view=None)
                    return
                if isinstance(result, Question):
                    result = Answer(result.page, hold_question(call, result, rank))
                if result:
                    await show(call, result if isinstance(result, Answer) else Answer(result))
                if bridge := any_bridge(call):
                    await bridge.dispatcher.show_undelivered(call, admin=holds(call, Rank.ADMIN))
            except TRANSIENT as error:
                log.warning("A command could not be answered (%s)", cause(error))

        return handle

    return decorate


@on_press("proceed")
@answers(in_place=True)
async def _proceed(call: Call, ticket: str) -> Page:
    return await take_question(call, ticket).proceed()


@on_press("cancel")
@answers(in_place=True)
async def _cancel(call: Call, ticket: str) -> Page:
    drop_question(call, ticket)
    return Page("Nothing has changed")


async def download(file: discord.Attachment, limit: int) -> bytes:
    if file.size > limit:
        raise TownError(
            f"{file.filename} is over the limit of {limit / MEGABYTE:.0f} MB. Send a smaller file."
        )
    return await file.read()


def matching(names: Iterable[str], typed: str) -> Choices:
    typed = fold(typed.strip())
    found = sorted((n for n in names if typed in fold(n)), key=lambda n: not fold(n).startswith(typed))
    return [Choice(name=name[:MAX_CHOICE], value=name[:MAX_CHOICE]) for name in found[:MAX_CHOICES]]


async def show(call: Call, answer: Answer) -> None:
    page, bridge = answer.page, any_bridge(call)
    links = tuple(tuple(map(bridge.server.link, refs)) for refs in page.links) if bridge else ()
    first, *rest = page_embeds(replace(page, links=links))
    pictures = File(page.picture_name, page.picture or b""), File("portrait.png", page.portrait or b"")
    view = view_of([*answer.buttons, *offer_buttons(page.offers)])
    files = [discord.File(BytesIO(each.data), each.name) for each in (*pictures, *answer.files) if each.data]
    await call.edit_original_response(content=answer.mention, embed=first, attachments=files, view=view)
    for embed in rest:
        await call.followup.send(embed=embed, ephemeral=True, silent=True)


def _explain(call: Call, error: Exception) -> str:
    if isinstance(error, TownError):
        return str(error)
    if isinstance(error, discord.Forbidden):
        if call.guild and (lacking := missing(call.guild.me.guild_permissions)):
            return f"The bot lacks {', '.join(lacking)}. {GRANT}, and try again."
        return f"Discord does not let the bot do that: {error.text}. /town-admin status names what it lacks."
    if isinstance(error, sqlite3.OperationalError):
        return "The town can't be saved just now. Whoever runs the bot should check its disk space."
    if isinstance(error, discord.HTTPException) and error.status == 400:
        return f"Discord refused that: {error.text}"
    if isinstance(error, TRANSIENT):
        return "Discord did not answer properly. Try again in a moment."
    log.error("A command failed", exc_info=error)
    return "That went wrong, through no fault of yours. The bot's log has the details."
