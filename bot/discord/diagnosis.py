"""For `town doctor`: what Discord says of the bot, without connecting to the gateway."""

import aiohttp
import discord

from bot.discord.chores import cause
from bot.discord.permissions import GRANT, NO_INTENT, UNREACHABLE, WRONG_TOKEN, invite_link, missing

# The most servers that Discord lists at once.
A_PAGE = 200


async def diagnose(token: str) -> list[tuple[bool, str]]:
    """Whether each check passed, and what was found or how to mend it."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(token)
            return await _examine(client)
        except discord.LoginFailure:
            return [(False, WRONG_TOKEN)]
        except discord.HTTPException as error:
            return [(False, f"Discord did not answer properly ({cause(error)}). Try again in a while.")]
        except (aiohttp.ClientError, OSError):
            return [(False, UNREACHABLE)]


async def _examine(client: discord.Client) -> list[tuple[bool, str]]:
    flags, invite = client.application_flags, invite_link(client.application_id or 0)
    hears = flags.gateway_message_content or flags.gateway_message_content_limited
    findings = [
        (True, f"The token is that of {client.user}."),
        (hears, "The Message Content intent is on." if hears else NO_INTENT),
    ]
    # Only the raw listing says what the bot may do in each server.
    servers = list(page := await client.http.get_guilds(A_PAGE))
    while len(page) == A_PAGE:
        servers += (page := await client.http.get_guilds(A_PAGE, after=page[-1]["id"]))
    for server in servers:
        lacking = ", ".join(missing(discord.Permissions(int(server.get("permissions", 0)))))
        verdict = (
            f"lacks {lacking}. {GRANT}, or invite it again: {invite}" if lacking else "has all it needs."
        )
        findings.append((not lacking, f"In {server['name']}, the bot {verdict}"))
    if not servers:
        findings.append((False, f"The bot is in no server yet. Invite it: {invite}"))
    return findings
