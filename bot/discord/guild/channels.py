"""Creating, repairing and deleting a town's channels."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

import discord

from bot.discord.guild.permissions import NEEDED, SHOW_HIDDEN
from bot.discord.guild.server import ChannelSpec, Server
from bot.discord.markup import clip, one_line
from town.errors import TownError
from town.press.blocklist import censor
from town.world.channels import FEED, GAZETTE, HOMES, INNER_VOICE
from town.world.rules import Rules
from town.world.schema import World

# Discord's limits.
MAX_CHANNELS, MAX_NAME, MAX_TOPIC = 50, 100, 1024

_REASON = "/town-admin setup"

Overwrites = dict[discord.Role | discord.Member | discord.Object, discord.PermissionOverwrite]


def channel_specs(rules: Rules, blocklist: Sequence[str] = ()) -> dict[str, ChannelSpec]:
    """The channels that a world needs, by key, in the order they are listed."""
    wanted = {
        FEED: ChannelSpec("town-feed", "The best of the day, each with a link to where it happened."),
        GAZETTE: ChannelSpec("gazette", "One edition for each of the residents' days."),
        INNER_VOICE: ChannelSpec(
            "inner-voice", "Name a resident, and what you write here arrives as their own thought."
        ),
    }
    for key, place in rules.world.places.items():
        if not place.home:
            name = "-".join(re.sub(r"['’]", "", censor(place.name, [*blocklist])).lower().split())
            topic = one_line(censor(f"{place.emoji} {place.name}. {place.about}", [*blocklist]), MAX_TOPIC)
            wanted[rules.channel(key)] = ChannelSpec(name[:MAX_NAME], topic)
    if any(place.home for place in rules.world.places.values()):
        wanted[HOMES] = ChannelSpec("homes", "🏠 Behind the residents' front doors.")
    return wanted


def check_fit(world: World) -> None:
    if (channels := len(channel_specs(Rules(world)))) > MAX_CHANNELS:
        raise TownError(
            f"This world needs {channels} channels, and a category holds {MAX_CHANNELS}. "
            "Give it fewer public places."
        )


async def build(server: Server, guild: discord.Guild) -> int:
    """Make whatever is missing, and return how many channels that was. It can be cut short at any point."""
    layout, made = server.layout, []
    existing = {channel.id: channel for channel in await _fetch_channels(server, guild)}
    overwrites = _overwrites(guild, layout.role)
    category = existing.get(layout.category or 0)
    if not isinstance(category, discord.CategoryChannel):
        category = await _make_category(server, guild, overwrites)
    for key, spec in channel_specs(server.town.rules, server.town.state.options.blocklist).items():
        if layout.channels.get(key) not in existing:
            # An earlier run may have made it and been stopped before it could note the id.
            channel = next(iter(_unrecorded(server, existing.values(), spec.topic)), None)
            channel = channel or await guild.create_text_channel(
                spec.name, category=category, topic=spec.topic, overwrites=overwrites, reason=_REASON
            )
            layout.channels[key], layout.specs[key] = channel.id, spec
            await server.save()
            made.append(spec.topic)
    if made:
        # discord.py repeats a request that Discord failed to answer, even if the channel was made.
        channels = await guild.fetch_channels()
        for duplicate in [each for topic in made for each in _unrecorded(server, channels, topic)]:
            await duplicate.delete(reason=_REASON)
    return len(made)


async def change_role(server: Server, guild: discord.Guild, role: int | None) -> None:
    """Show the town to another role, or to everyone. Overwrites that admins added by hand stay."""
    former = {guild.id, server.layout.role}
    for channel in await _ours(server, guild):
        kept = {target: each for target, each in channel.overwrites.items() if target.id not in former}
        await channel.edit(overwrites=kept | _overwrites(guild, role), reason=_REASON)  # type: ignore[attr-defined]
    server.layout.role = role
    await server.save()


async def delete_all(server: Server, guild: discord.Guild) -> None:
    """Webhooks and threads go with their channels. The category stays if anyone else has put one in it."""
    layout, channels = server.layout, await _fetch_channels(server, guild)
    ours = set(layout.channels.values())
    # Only the gateway tells of channels that are hidden from the bot.
    if all(
        channel.id in ours
        for channel in (*channels, *guild.channels)
        if channel.category_id == layout.category
    ):
        ours.add(layout.category or 0)
    for channel in sorted(channels, key=lambda channel: channel.id == layout.category):
        if channel.id in ours:
            with suppress(discord.NotFound):
                await channel.delete(reason="/town-admin teardown")


async def _ours(server: Server, guild: discord.Guild) -> list[discord.abc.GuildChannel]:
    ids = {server.layout.category, *server.layout.channels.values()}
    return [channel for channel in await _fetch_channels(server, guild) if channel.id in ids]


async def _fetch_channels(server: Server, guild: discord.Guild) -> Sequence[discord.abc.GuildChannel]:
    """Discord omits channels that the bot can't view. That is an error here, or they would be made again."""
    layout, channels = server.layout, await guild.fetch_channels()
    listed = {channel.id for channel in channels}
    names = {key: f"#{spec.name}" for key, spec in channel_specs(server.town.rules).items()}
    ours = {channel: names.get(key, "a former place's channel") for key, channel in layout.channels.items()}
    hidden = [
        name
        for channel, name in ({layout.category: "the town's category"} | ours).items()
        if channel
        and (is_hidden(guild, channel) or (channel not in listed and await _is_forbidden(guild, channel)))
    ]
    if hidden:
        raise TownError(f"{SHOW_HIDDEN}, and try again. It can't see {', '.join(dict.fromkeys(hidden))}.")
    return channels


def is_hidden(guild: discord.Guild, channel_id: int) -> bool:
    channel = guild.get_channel(channel_id)
    return channel is not None and not channel.permissions_for(guild.me).view_channel


async def _is_forbidden(guild: discord.Guild, channel_id: int) -> bool:
    """Whether the channel is hidden by a change that the gateway has yet to report."""
    try:
        with suppress(discord.NotFound):
            await guild.fetch_channel(channel_id)
    except discord.Forbidden:
        return True
    return False


async def _make_category(
    server: Server, guild: discord.Guild, overwrites: Overwrites
) -> discord.CategoryChannel:
    name = clip(server.town.rules.world.name, MAX_NAME)
    category = await guild.create_category(name, overwrites=overwrites, reason=_REASON)
    # A repeated request, or a run that was stopped before it could note the id, leaves an empty twin.
    channels = await guild.fetch_channels()
    in_use = {category.id, *(channel.category_id for channel in (*channels, *guild.channels))}
    for twin in channels:
        is_alike = (twin.type, twin.name) == (category.type, category.name)
        if is_alike and twin.id > server.layout.floor and twin.id not in in_use:
            await twin.delete(reason=_REASON)
    server.layout.category = category.id
    await server.save()
    return category


def _unrecorded(
    server: Server, channels: Iterable[discord.abc.GuildChannel], topic: str
) -> list[discord.TextChannel]:
    return [
        channel
        for channel in channels
        if isinstance(channel, discord.TextChannel)
        and (channel.category_id, channel.topic) == (server.layout.category, topic)
        and server.key(channel.id) is None
    ]


def _overwrites(guild: discord.Guild, role_id: int | None) -> Overwrites:
    """With no role, a new channel takes its category's permissions."""
    if role_id is None:
        return {}
    overwrites: Overwrites = {
        guild.default_role: discord.PermissionOverwrite(view_channel=False),
        guild.me: discord.PermissionOverwrite.from_pair(NEEDED, discord.Permissions.none()),
    }
    if role := guild.get_role(role_id):
        overwrites[role] = discord.PermissionOverwrite(view_channel=True)
    return overwrites
