"""`/town-admin setup` and `teardown`, which only Discord has."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands

from bot.discord.bridge import Bridge
from bot.discord.client import TownBot
from bot.discord.commands import describe as describing
from bot.discord.commands import drafts
from bot.discord.commands.access import Call, any_bridge, bridge_of, guild_of
from bot.discord.commands.buttons import confirmation, on_press
from bot.discord.commands.responses import Answer, Choices, answers, download, matching
from bot.discord.guild import channels
from bot.discord.guild.permissions import FOR_A_ROLE, GRANT, NEEDED, missing
from bot.discord.guild.server import Layout, stored_layout
from town.commands.admins import timing, world_update
from town.commands.registry import MAX_CHOICE, MAX_CHOICES, Question, Rank
from town.core.posts import Page
from town.creation.order import MAX_LANGUAGE, MAX_RESIDENTS, MIN_RESIDENTS, check_length, lore_text
from town.engine.charter import Charter
from town.errors import TownError
from town.live.town import Town
from town.society.changes import filed_world
from town.world.channels import FEED
from town.world.files.loading import MAX_WORLD_BYTES, load_world, parse_world, shipped_worlds
from town.world.schema import World
from town.world.timezones import find_timezone, suggest_timezones

DEFAULT_WORLD = "tattlewick"

_FILE_KEPT = (
    "The town's file, with all that residents remember, stays with whoever runs the bot, and only they can "
    "delete it. /town-admin setup brings the town back, and /privacy keeps working."
)


async def _worlds(_: Call, typed: str) -> Choices:
    return matching(shipped_worlds(), typed)


async def _timezones(_: Call, typed: str) -> Choices:
    found = await asyncio.to_thread(suggest_timezones, typed, MAX_CHOICES)
    return [app_commands.Choice(name=label[:MAX_CHOICE], value=zone) for label, zone in found]


@app_commands.describe(
    world=f"A world that comes with the bot. The default is {DEFAULT_WORLD}",
    timezone="Your nearest city, so that town time is your time. The default is UTC",
    language="What residents speak. The default is the world's own",
    role="Who may see and use the town. The default is @everyone",
    file="A world file of your own, in place of a world",
    describe="A setting in your own words, from which a world is written for you to look over",
    lore="With or in place of describe: a text file of up to 16,000 bytes",
    residents="With describe: how many. The default is 8, or 5 on a small model",
)
@app_commands.autocomplete(world=_worlds, timezone=_timezones)
@answers(Rank.ADMIN)
async def setup(
    call: Call,
    world: str | None = None,
    timezone: str | None = None,
    language: app_commands.Range[str, 2, MAX_LANGUAGE] | None = None,
    role: discord.Role | None = None,
    file: discord.Attachment | None = None,
    describe: str | None = None,
    lore: discord.Attachment | None = None,
    residents: app_commands.Range[int, MIN_RESIDENTS, MAX_RESIDENTS] | None = None,
) -> Answer | Question | None:
    """Found the town, or repair and change it. It is safe to run again."""
    _check_allowed(call, role)
    zone = await asyncio.to_thread(find_timezone, timezone) if timezone else None
    if describe or lore:
        if world or file:
            raise TownError("Give a world, a file or a description, and only one of them.")
        await describing.begin(call, await _description(describe, lore), residents, language, zone, role)
        return None
    if residents:
        raise TownError("`residents` goes with `describe`. /cast add adds one to a town.")
    # A town that stands may need repairs, which a draft must not get in the way of.
    if not (world or file or zone or language or role or any_bridge(call)) and await describing.shown_if_any(
        call
    ):
        return None
    return await _apply(call, await _read_world(world, file), zone, language, role, own=file is not None)


@on_press("draft_accept")
@answers(Rank.ADMIN)
async def _accept(call: Call, ticket: str) -> Answer | Question:
    draft, guild = await describing.draft_of(call, ticket, ready=True), guild_of(call)
    role = guild.get_role(draft.role) if draft.role else None
    if draft.role and role is None:
        raise TownError("The role for this town is gone. Download the draft, and give it to setup as `file`.")
    _check_allowed(call, role)
    channels.check_fit(world := await draft.world())
    done = partial(drafts.delete, call.client, guild.id)
    return await _apply(call, world, draft.timezone, draft.order.language, role, own=True, done=done)


async def _apply(
    call: Call,
    chosen: World | None,
    zone: str | None,
    language: str | None,
    role: discord.Role | None,
    *,
    own: bool,
    done: Callable[[], Awaitable[None]] | None = None,
) -> Answer | Question:
    """`own` is for a world that does not come with the bot. `done` is called once the town is set up."""
    bot, guild = call.client, guild_of(call)

    def new_world(town: Town) -> World | None:
        """Naming the town's own world again changes nothing, even if it was founded on an edited copy."""
        old = filed_world(town.state, town.rules.world)
        return chosen if chosen and (chosen != old if own else chosen.name != old.name) else None

    async def set_up(agreed: Page | None) -> Page:
        async with bot.locks[guild.id]:
            if (bridge := bot.bridges.get(guild.id)) is None:
                charter = Charter(chosen or await _shipped(DEFAULT_WORLD), guild.id, zone or "UTC", language)
                town = await bot.host.open(str(guild.id), charter)
                # A file that would not open at the start may still know its channels.
                layout = await stored_layout(town) or Layout(call.user.id, call.id, _role_id(role))
                bridge = bot.attach(guild.id, town, layout)
            town, server, updated = bridge.town, bridge.server, None
            server.layout.admin = call.user.id
            await server.save()
            if new := new_world(town):
                updated = await world_update.replace_world(town, new, agreed)
                bridge.portraits.refresh()
            await timing.set_locale(town, zone, language)
            if role is not None and _role_id(role) != server.layout.role:
                await channels.change_role(server, guild, _role_id(role))
            made = await bridge.sync_channels(guild)
        town.visit()
        if done:
            await done()
        return _summary(bridge, guild, made, updated)

    # A town that was torn down has no channels, but it has residents to lose.
    if chosen and bot.host.path(str(guild.id)).exists():
        async with bot.stored_town(guild.id, Charter(chosen, guild.id, zone or "UTC", language)) as town:
            if (bridge := bot.bridges.get(guild.id)) and bridge.server.layout.announced:
                _check_overlap(chosen, town)
            if (new := new_world(town)) and (warning := await world_update.warning(town, new)):
                return Question(warning, world_update.LABEL, lambda: set_up(warning))
    summary = await set_up(None)
    return Answer(
        summary, await describing.way_to_draft(call), mention=f"<#{bridge_of(call).server.address(FEED)}>"
    )


@answers(Rank.ADMIN)
async def teardown(call: Call) -> Answer:
    """Remove the town's channels. Asks first."""
    layout = bridge_of(call).server.layout
    count, subject = len(layout.channels), str(layout.category)
    text = f"This deletes the {count} channels that setup made, with every message in them. {_FILE_KEPT}"
    return Answer(Page("Tear the town down?", text), confirmation("teardown", "Delete the channels", subject))


@on_press("teardown")
@answers(Rank.ADMIN, in_place=True)
async def _tear_down(call: Call, category: str) -> Page:
    bot, guild = call.client, guild_of(call)
    async with bot.locks[guild.id]:
        server = bridge_of(call).server
        if category != str(server.layout.category):
            raise TownError("That button is from an earlier setup. Run /town-admin teardown again.")
        _check_permissions(guild, discord.Permissions(manage_channels=True))
        await bot.bridges.pop(guild.id).close()
        try:
            await channels.delete_all(server, guild)
            await server.delete_layout()
        except Exception:
            bot.attach(guild.id, server.town, server.layout).recover()
            raise
        await bot.detach(guild.id)
    return Page("The town is torn down", _FILE_KEPT)


def _role_id(role: discord.Role | None) -> int | None:
    return None if role is None or role.is_default() else role.id


def _check_allowed(call: Call, role: discord.Role | None) -> None:
    guild = guild_of(call)
    if (bridge := call.client.bridges.get(guild.id)) is None:
        _check_may_found(call.client, call.user, guild)
    changes_role = role is not None and _role_id(role) != (bridge.server.layout.role if bridge else None)
    _check_permissions(guild, NEEDED | FOR_A_ROLE if changes_role else NEEDED)


def _check_overlap(world: World, town: Town) -> None:
    if not world.residents.keys() & town.state.residents.keys():
        raise TownError("That world has none of this town's residents. To swap them all, run teardown first.")


def _check_may_found(bot: TownBot, user: discord.abc.User, guild: discord.Guild) -> None:
    if bot.allowed_guilds == "*" or guild.id in bot.allowed_guilds:
        return
    team = bot.application and bot.application.team
    owners = team.members if team else [bot.application.owner] if bot.application else []
    if bot.allowed_guilds or user.id not in {owner.id for owner in owners}:
        raise TownError(
            f"This server may not found a town. Ask whoever runs it to add {guild.id} to TOWN_GUILDS."
        )


def _check_permissions(guild: discord.Guild, needed: discord.Permissions) -> None:
    if lacking := missing(guild.me.guild_permissions, needed):
        raise TownError(f"The bot lacks {', '.join(lacking)}. {GRANT}, and try again.")


async def _read_world(name: str | None, file: discord.Attachment | None) -> World | None:
    if name and file:
        raise TownError("Give a world or a file, not both.")
    if file is None:
        return await _shipped(name) if name else None
    world = await asyncio.to_thread(parse_world, await download(file, MAX_WORLD_BYTES), file.filename)
    channels.check_fit(world)
    return world


async def _description(typed: str | None, lore: discord.Attachment | None) -> str:
    if lore is None:
        return typed or ""
    check_length(lore.size, lore.filename)
    return f"{typed or ''}\n\n{lore_text(await lore.read(), lore.filename)}"


async def _shipped(name: str) -> World:
    """`load_world` would also read a path on the bot's machine."""
    if name.strip().lower() not in shipped_worlds():
        raise TownError(
            f"There is no such world. Choose from {', '.join(shipped_worlds())}, or upload a file."
        )
    return await asyncio.to_thread(load_world, name)


def _summary(bridge: Bridge, guild: discord.Guild, made: int, updated: Page | None) -> Page:
    town, role = bridge.town, bridge.server.layout.role
    sections = (
        ("World", f"{town.rules.world.name}, {len(town.state.residents)} residents"),
        ("Time zone", town.state.clock.timezone),
        ("Language", town.state.options.language),
        ("Open to", getattr(guild.get_role(role), "name", "admins") if role else "everyone"),
        ("Channels made", str(made)),
        *(updated.sections if updated else ()),
        *(("To mend", trouble) for trouble in bridge.health.problems().values()),
    )
    text = updated.text if updated else "Run setup again with an option to change it."
    return Page(f"{town.rules.world.name} is open", text, sections)
