"""Posts for one reader: a whisper's outcome, and notices for the admin."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import discord

from bot.discord.delivery.rendering import PARCHMENT, Outgoing, compose
from bot.discord.delivery.sender import Sender
from bot.discord.guild.server import Receipt, Server
from bot.discord.markup import one_line
from town.core.posts import Post
from town.engine.records.outbox import Parcel, is_outcome
from town.world.channels import ADMIN

TOKEN_LIFE = timedelta(minutes=15)
MAX_SERVER_NAME = 200


class Unreachable(Exception):
    """Nobody who should read this takes direct messages."""


async def keep_receipt(
    server: Server, interaction: discord.Interaction[discord.Client], message: int
) -> None:
    """Note where a whisper's outcome can be shown. It is stored, so that it outlasts a restart."""
    receipts, expired = (
        server.layout.receipts,
        discord.utils.time_snowflake(interaction.created_at - TOKEN_LIFE),
    )
    for whisper in [whisper for whisper in receipts if whisper < expired]:
        del receipts[whisper]
    receipts[interaction.id] = Receipt(interaction.token, message)
    await server.save()


async def deliver_privately(server: Server, sender: Sender, parcel: Parcel, link: str) -> str:
    """Returns the ref, which an answer to a command does not have."""
    post = parcel.post
    outgoing = replace(compose(post, link=link), reply_to=None)
    if post.kind == "letter" and not await _is_admitted(server, int(post.member)):
        return ""
    if await _edit_receipt(server, post, outgoing):
        return ""
    if guild := server.guild:
        outgoing = Outgoing(f"{outgoing.content}\n-# {one_line(guild.name, MAX_SERVER_NAME)}")
    for reader in admins(server) if post.channel == ADMIN else [int(post.member)]:
        with suppress(discord.Forbidden, discord.NotFound):
            return await sender.deliver(await _dm_channel(server.client, reader), parcel, outgoing)
    raise Unreachable


async def _is_admitted(server: Server, reader: int) -> bool:
    """Whether they are still in the server, and may still use its town."""
    with suppress(discord.NotFound):
        return server.guild is not None and server.admits(await server.guild.fetch_member(reader))
    return False


def admins(server: Server) -> list[int]:
    """Whoever ran setup, and failing them the server's owner."""
    owner = server.guild.owner_id if server.guild else None
    return list(dict.fromkeys(filter(None, (server.layout.admin, owner))))


async def alert(client: discord.Client, readers: Sequence[int], text: str, emoji: str = "⚠️") -> None:
    """Tell the first who can be reached, without the outbox: this is for a town that can't be stored."""
    content = compose(Post(0, ADMIN, "notice", text, emoji=emoji)).content
    for reader in readers:
        with suppress(discord.Forbidden, discord.NotFound):
            channel = client.get_partial_messageable(await _dm_channel(client, reader))
            await channel.send(content, silent=True, suppress_embeds=True)
            return


async def _dm_channel(client: discord.Client, reader: int) -> int:
    return (await client.create_dm(discord.Object(reader))).id


async def _edit_receipt(server: Server, post: Post, outgoing: Outgoing) -> bool:
    """An edit can be repeated with no harm, which a follow-up can't."""
    receipt = server.layout.receipts.get(int(post.about)) if post.about.isdecimal() else None
    if receipt is None or discord.utils.utcnow() - discord.utils.snowflake_time(int(post.about)) > TOKEN_LIFE:
        return False
    webhook = discord.Webhook.partial(server.client.application_id or 0, receipt.token, client=server.client)
    try:
        # The outcome goes under the resident's decision.
        kept = (await webhook.fetch_message(receipt.message)).embeds[:1] if is_outcome(post) else []
        embed = discord.Embed(description=outgoing.content, colour=PARCHMENT)
        await webhook.edit_message(receipt.message, embeds=[*kept, embed])
    except discord.HTTPException as error:
        if error.status not in (401, 404):
            raise
        return False
    return True
