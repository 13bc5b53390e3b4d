"""Who may use which command. Admins can override Discord's own hiding of commands, so it is checked here."""

import discord

from bot.discord.bridge import Bridge
from bot.discord.client import TownBot
from town.commands.registry import Rank
from town.errors import TownError

Call = discord.Interaction[TownBot]


PERMISSIONS = {
    Rank.MEMBER: discord.Permissions.none(),
    Rank.MODERATOR: discord.Permissions(manage_messages=True),
    Rank.ADMIN: discord.Permissions(manage_guild=True),
}


def holds(call: Call, rank: Rank) -> bool:
    """Server-wide permissions count, and not a channel's, since the log covers the whole town."""
    return isinstance(call.user, discord.Member) and call.user.guild_permissions >= PERMISSIONS[rank]


def require(call: Call, rank: Rank) -> None:
    if not holds(call, rank):
        needed = "Manage Server" if rank is Rank.ADMIN else "Manage Messages"
        raise TownError(f"That takes the {needed} permission. Ask an admin.")


def is_admitted(call: Call, bridge: Bridge) -> bool:
    return bridge.server.admits(call.user)


def any_bridge(call: Call) -> Bridge | None:
    """The server's bridge, with no check that the user may use the town."""
    return call.client.bridges.get(call.guild_id or 0)


def bridge_of(call: Call) -> Bridge:
    if (bridge := any_bridge(call)) is None:
        raise TownError("No town is running in this server. An admin can start one with /town-admin setup.")
    if not is_admitted(call, bridge):
        raise TownError("This is only for members with a certain role. Ask an admin for it.")
    bridge.town.visit()
    return bridge


def guild_of(call: Call) -> discord.Guild:
    if call.guild is None or call.guild.unavailable:
        raise TownError("The bot is still connecting to this server. Try again in a moment.")
    return call.guild
