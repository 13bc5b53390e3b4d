"""Getting one message into one channel exactly once.

A webhook has no nonce, and discord.py repeats a request that failed after Discord had stored it. So whenever
the outcome is in doubt, the channel's own history decides.
"""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Any

import discord

from bot.discord.delivery.offers import offer_buttons, view_of
from bot.discord.delivery.rendering import Outgoing
from bot.discord.guild.server import Server, ref_of
from bot.discord.markup import escape, persona_name
from town.engine.records.outbox import Parcel

WEBHOOK_NAME = "Tattlewick residents"
# discord.py waits a second before it repeats a request, so a quicker send was made only once.
MAYBE_REPEATED = 0.9
# How far back a copy is looked for, in messages. The search ends sooner, at the last confirmed post.
SEARCH_DEPTH = 500
UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, WRONG_WEBHOOK_TOKEN = 10003, 10008, 10015, 50027
LOCKED_THREAD = 160005
BAD_REQUEST, FORBIDDEN, TOO_LARGE = 400, 403, 413


class Sender:
    """The caller sends one message at a time in each channel, and retries a doubtful one before the next."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._webhooks: dict[int, discord.Webhook] = {}
        # Threads share their parent channel's webhook.
        self._finding: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def deliver(self, channel: int, parcel: Parcel, outgoing: Outgoing, *, stale: bool = False) -> str:
        """Returns the ref of the one copy. If `stale`, it is looked for and not sent anew."""
        try:
            return await self._deliver(channel, parcel, outgoing, stale=stale)
        except discord.HTTPException as error:
            # A thread that members have deleted or locked is given up, and not reported.
            if error.code in (UNKNOWN_CHANNEL, LOCKED_THREAD) and channel in self._server.layout.threads:
                return ""
            raise

    async def _deliver(self, channel: int, parcel: Parcel, outgoing: Outgoing, *, stale: bool) -> str:
        copies = await self._copies(channel, outgoing) if parcel.maybe_sent else []
        if not (copies or stale):
            clock = asyncio.get_running_loop().time
            began = clock()
            copies = [await self._send(channel, outgoing, nonce=f"{channel:x}{parcel.post.id:x}")]
            if parcel.maybe_sent or clock() - began > MAYBE_REPEATED:
                copies = await self._copies(channel, outgoing) or copies
        for double in copies[1:]:
            await self.remove(double)
        return copies[0] if copies else ""

    async def remove(self, ref: str) -> bool:
        """Delete a post of the town's. False if Discord does not allow it."""
        channel, message = map(int, ref.split("/"))
        if self._server.key(channel):
            with suppress(discord.NotFound, discord.Forbidden):
                parent, thread = self._route(channel)
                await (await self.webhook(parent)).delete_message(message, thread=thread)
                return True
        try:
            with suppress(discord.NotFound):
                await self._server.channel(channel).get_partial_message(message).delete()
        except discord.Forbidden:
            return False
        return True

    async def webhook(self, channel_id: int, *, afresh: bool = False) -> discord.Webhook:
        """The channel's one webhook, made if there is none. Its token is never stored."""
        server = self._server
        async with self._finding[channel_id]:
            if afresh or channel_id not in self._webhooks:
                self._webhooks.pop(channel_id, None)
                channel = server.client.get_channel(channel_id) or await server.client.fetch_channel(
                    channel_id
                )
                assert isinstance(channel, discord.TextChannel)
                ours = [hook for hook in await channel.webhooks() if hook.user == server.client.user]
                ours.sort(key=lambda hook: hook.id not in server.layout.webhooks)
                for double in ours[1:]:
                    if double.id not in server.layout.webhooks:
                        await double.delete()
                webhook = ours[0] if ours else await channel.create_webhook(name=WEBHOOK_NAME)
                server.layout.webhooks.add(webhook.id)
                await server.save()
                self._webhooks[channel_id] = webhook
            return self._webhooks[channel_id]

    async def _send(self, channel: int, outgoing: Outgoing, nonce: str) -> str:
        quietly: dict[str, Any] = {
            "allowed_mentions": discord.AllowedMentions.none(),
            "silent": True,
            "suppress_embeds": outgoing.embed is None,
        }
        content = outgoing.content
        if outgoing.persona:
            try:
                return await self._send_as_persona(channel, outgoing, quietly)
            except discord.HTTPException as error:
                if error.status != BAD_REQUEST or error.code == UNKNOWN_CHANNEL:
                    raise
            # Discord has rules on names that it does not publish.
            content += f"\n-# {escape(outgoing.persona)}"
        if outgoing.reply_to:
            quietly["reference"] = discord.MessageReference(
                message_id=outgoing.reply_to, channel_id=channel, fail_if_not_exists=False
            )
        if outgoing.offers:
            quietly["view"] = view_of(offer_buttons(outgoing.offers))
        embeds = [outgoing.embed] if outgoing.embed else []
        send = partial(self._server.channel(channel).send, content, nonce=nonce, **quietly)
        if picture := outgoing.picture:
            try:
                return ref_of(
                    await send(embeds=embeds, file=discord.File(BytesIO(picture.data), picture.name))
                )
            except discord.HTTPException as error:
                if error.status not in (BAD_REQUEST, FORBIDDEN, TOO_LARGE):
                    raise
            # The page may still be welcome where its picture is not.
            embeds = [embed.copy().set_image(url=None) for embed in embeds]
        return ref_of(await send(embeds=embeds))

    async def _send_as_persona(self, channel: int, outgoing: Outgoing, quietly: dict[str, Any]) -> str:
        parent, thread = self._route(channel)

        async def send(webhook: discord.Webhook) -> str:
            name, face = persona_name(outgoing.persona), outgoing.portrait or discord.utils.MISSING
            sent = await webhook.send(
                outgoing.content, username=name, avatar_url=face, thread=thread, wait=True, **quietly
            )
            return f"{channel}/{sent.id}"

        try:
            return await send(await self.webhook(parent))
        except discord.HTTPException as error:
            if error.code not in (UNKNOWN_WEBHOOK, WRONG_WEBHOOK_TOKEN):
                raise
        return await send(await self.webhook(parent, afresh=True))

    async def _copies(self, channel: int, outgoing: Outgoing) -> list[str]:
        """Newest first."""
        copies, wanted = [], _mark(outgoing.content, outgoing.embed)
        async for message in self._server.channel(channel).history(limit=SEARCH_DEPTH):
            if self._server.wrote(message):
                if await self._server.town.outbox.find(ref_of(message)):
                    break
                if _mark(message.content, next(iter(message.embeds), None)) == wanted:
                    copies.append(ref_of(message))
        return copies

    def _route(self, channel: int) -> tuple[int, discord.Object]:
        parent = self._server.parent(channel)
        return (parent, discord.Object(channel)) if parent else (channel, discord.utils.MISSING)


def _mark(content: str, embed: discord.Embed | None) -> list[str]:
    """The words by which a sent message is known again. Discord alters spaces and invisible characters."""
    text = content.partition("\n")[0] if content or not embed else f"{embed.title} {embed.description}"
    return re.findall(r"\w+", text)
