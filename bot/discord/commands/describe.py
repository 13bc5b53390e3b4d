"""`describe:` on `/town-admin setup`: a draft, from its price to a world that an admin can accept."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from weakref import WeakKeyDictionary

import discord

from bot.discord.client import TownBot
from bot.discord.commands import drafts
from bot.discord.commands.access import Call, guild_of
from bot.discord.commands.buttons import Button, on_press
from bot.discord.commands.draft_view import price, view
from bot.discord.commands.drafts import Draft
from bot.discord.commands.responses import Answer, answers, show
from bot.discord.delivery.direct import TOKEN_LIFE, alert
from bot.discord.tasks import TRANSIENT
from town.commands.registry import File, Rank
from town.core.posts import Page
from town.core.state import Options
from town.creation.create import create
from town.creation.journal import Journal
from town.creation.order import USUAL_RESIDENTS, Order, check_order
from town.errors import TownError

log = logging.getLogger(__name__)

# A message is not edited this close to the end of its interaction's life.
MARGIN = timedelta(seconds=30)

_COME_BACK = "/town-admin setup, with no options, leads to it"


@dataclass(slots=True)
class _Screen:
    """Where a server's draft was last shown, and how far its writing has got."""

    call: Call | None = None
    progress: tuple[str, int, int] = ("Waiting for the model", 0, 1)
    # Held while the draft is changed or shown, so that an old view never covers a newer one.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


_SCREENS: WeakKeyDictionary[TownBot, defaultdict[int, _Screen]] = WeakKeyDictionary()


async def begin(
    call: Call,
    description: str,
    residents: int | None,
    language: str | None,
    timezone: str | None,
    role: discord.Role | None,
) -> None:
    """Show the price. A draft that has been paid for is shown instead, until it is accepted or discarded."""
    bot, guild, options = call.client, guild_of(call).id, await _town_options(call)
    size = residents or USUAL_RESIDENTS[bot.host.services.profile.name]
    order = Order(description, size, language, options.rating, tuple(options.blocklist))
    check_order(order, bot.host.services)
    role_id = role.id if role else None
    draft = Draft(
        id=call.id, admin=call.user.id, order=order, cap=options.budget, timezone=timezone, role=role_id
    )
    async with _screen(bot, guild).lock:
        if (paid := await _paid_for(bot, guild)) is None:
            await drafts.save(bot, guild, draft)
        elif _asked_for(paid) != _asked_for(draft):
            raise TownError(f"This server has a draft already. {_COME_BACK}, to accept or discard.")
    await _display(call)


async def shown_if_any(call: Call) -> bool:
    """Whether the server has a draft that has been paid for, which is then shown."""
    if found := await _paid_for(call.client, guild_of(call).id) is not None:
        await _display(call)
    return found


async def way_to_draft(call: Call) -> tuple[Button, ...]:
    draft = await _paid_for(call.client, guild_of(call).id)
    return (Button("draft_show", "See the draft", str(draft.id)),) if draft else ()


async def resume(bot: TownBot, guild: int) -> None:
    drafts.sweep(bot)
    if (draft := await drafts.load(bot, guild)) and draft.stage == "writing":
        _start(bot, guild)


async def draft_of(call: Call, ticket: str, *, ready: bool = False) -> Draft:
    draft = await drafts.load(call.client, guild_of(call).id)
    if draft is None or str(draft.id) != ticket or (ready and draft.stage != "ready"):
        raise TownError("That draft is gone, or has been replaced. Run /town-admin setup again.")
    return draft


@on_press("draft_write")
@answers(Rank.ADMIN, in_place=True)
async def _write_or_go_on(call: Call, ticket: str) -> None:
    bot, guild = call.client, guild_of(call).id
    async with _screen(bot, guild).lock:
        if (draft := await draft_of(call, ticket)).stage in ("priced", "stopped"):
            await drafts.save(
                bot, guild, draft.model_copy(update={"stage": "writing", "admin": call.user.id})
            )
            _start(bot, guild)
    await _display(call)


@on_press("draft_show")
@answers(Rank.ADMIN, in_place=True)
async def _refresh(call: Call, ticket: str) -> None:
    await draft_of(call, ticket)
    await _display(call)


@on_press("draft_again")
@answers(Rank.ADMIN, in_place=True)
async def _ask_to_try_again(call: Call, ticket: str) -> Answer:
    draft = await draft_of(call, ticket, ready=True)
    text = f"The present draft is lost, unless you download it first. {price(call, draft)}"
    buttons = (
        Button("draft_rewrite", "Write another", ticket, danger=True),
        Button("draft_show", "Back", ticket),
    )
    return Answer(Page("Write another world from the same description?", text), buttons)


@on_press("draft_rewrite")
@answers(Rank.ADMIN, in_place=True)
async def _try_again(call: Call, ticket: str) -> None:
    bot, guild, options = call.client, guild_of(call).id, await _town_options(call)
    async with _screen(bot, guild).lock:
        draft = await draft_of(call, ticket, ready=True)
        order = replace(
            draft.order, take=draft.order.take + 1, rating=options.rating, blocklist=tuple(options.blocklist)
        )
        check_order(order, bot.host.services)
        await drafts.delete(bot, guild)
        anew = {"id": call.id, "admin": call.user.id, "order": order, "stage": "writing", "file": ""}
        await drafts.save(bot, guild, draft.model_copy(update=anew))
        _start(bot, guild)
    await _display(call)


@on_press("draft_download")
@answers(Rank.ADMIN)
async def _download(call: Call, ticket: str) -> Answer:
    draft = await draft_of(call, ticket, ready=True)
    text = (
        "It holds the residents' secrets. Edit it if you like, and attach it to /town-admin setup as `file`."
    )
    return Answer(Page("The world file", text), files=(File("world.yaml", draft.file.encode()),))


@on_press("draft_drop")
@answers(Rank.ADMIN, in_place=True)
async def _ask_to_discard(call: Call, ticket: str) -> Answer:
    await draft_of(call, ticket)
    buttons = Button("draft_discard", "Discard it", ticket, danger=True), Button("draft_show", "Back", ticket)
    return Answer(
        Page("Discard the draft?", "Its description and all that has been written are lost."), buttons
    )


@on_press("draft_discard")
@answers(Rank.ADMIN, in_place=True)
async def _discard(call: Call, ticket: str) -> Page:
    bot, guild = call.client, guild_of(call).id
    async with _screen(bot, guild).lock:
        await draft_of(call, ticket)
        bot.tasks.stop(f"Writing a world for {guild}")
        await drafts.delete(bot, guild)
    return Page("The draft is discarded", "Nothing else has changed.")


def _screen(bot: TownBot, guild: int) -> _Screen:
    return _SCREENS.setdefault(bot, defaultdict(_Screen))[guild]


async def _paid_for(bot: TownBot, guild: int) -> Draft | None:
    draft = await drafts.load(bot, guild)
    return draft if draft and draft.stage != "priced" else None


def _asked_for(draft: Draft) -> tuple[object, ...]:
    return draft.order.description, draft.order.residents, draft.order.language, draft.timezone, draft.role


async def _town_options(call: Call) -> Options:
    """A town that is there, or was torn down, has a rating, a blocklist and a budget."""
    if not call.client.host.path(str(call.guild_id)).exists():
        return Options("")
    async with call.client.stored_town(guild_of(call).id) as town:
        return town.state.options


def _start(bot: TownBot, guild: int) -> None:
    bot.tasks.start(f"Writing a world for {guild}", lambda: _write(bot, guild))


async def _write(bot: TownBot, guild: int) -> None:
    screen = _screen(bot, guild)

    async def redraw() -> None:
        await _redraw(bot, guild, only_writing=True)

    def progress(label: str, done: int, total: int) -> None:
        screen.progress = label, done, total
        bot.tasks.start(f"Showing progress in {guild}", redraw)

    if (draft := await drafts.load(bot, guild)) is None:
        return
    try:
        journal = await Journal.open(drafts.journal_path(bot, guild))
        made = await create(
            draft.order, bot.host.services, drafts.account(bot, guild, draft), journal, progress
        )
        outcome = {"stage": "ready", "note": made.report, "file": made.file}
    except TownError as error:
        outcome = {"stage": "stopped", "note": str(error)}
    except Exception:
        log.exception("A world could not be written for the server %s", guild)
        outcome = {"stage": "stopped", "note": "That went wrong. The bot's log has the details."}
    async with screen.lock:
        await drafts.save(bot, guild, draft.model_copy(update=outcome))
    screen.progress = _Screen().progress
    # Apart from this task, which must be over by the time that a button can start the next.
    bot.tasks.start(
        f"Announcing the draft of {guild}", lambda: _announce(bot, guild, draft.admin, outcome["stage"])
    )


async def _announce(bot: TownBot, guild: int, admin: int, stage: str) -> None:
    if not await _redraw(bot, guild):
        server = getattr(bot.get_guild(guild), "name", "your server")
        what = "is ready" if stage == "ready" else "is not finished"
        await alert(bot, [admin], f"The world for {server} {what}. There, {_COME_BACK}.", emoji="🗺️")


async def _redraw(bot: TownBot, guild: int, *, only_writing: bool = False) -> bool:
    """False if the message can no longer be edited."""
    screen = _screen(bot, guild)
    async with screen.lock:
        call, draft = screen.call, await drafts.load(bot, guild)
        if draft is None or (only_writing and draft.stage != "writing"):
            return True
        if call and discord.utils.utcnow() - call.created_at < TOKEN_LIFE - MARGIN:
            with suppress(*TRANSIENT):
                await show(call, await view(call, draft, screen.progress))
                return True
    return False


async def _display(call: Call) -> None:
    """From now on, this interaction's message follows the draft."""
    bot, guild = call.client, guild_of(call).id
    async with (screen := _screen(bot, guild)).lock:
        if draft := await drafts.load(bot, guild):
            screen.call = call
            await show(call, await view(call, draft, screen.progress))
