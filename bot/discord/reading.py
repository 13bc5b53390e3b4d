"""A Discord message, in the town's terms."""

import re

import discord

from bot.discord.site import Site
from town.world.events import Member, Message

_TAG = re.compile(r"<(@!?|@&|#|a?:\w+:)(\d+)>")
_OPENING_MENTION = re.compile(r"\W*?(?:\w+\W+?)?<@!?(\d+)>")


def as_member(user: discord.abc.User) -> Member:
    return Member(str(user.id), user.display_name)


def is_from_a_member(site: Site, message: discord.Message) -> bool:
    """In a private talk only its own member counts, though moderators can write there too."""
    talk = site.layout.talks.get(message.channel.id)
    return (
        not (message.author.bot or message.webhook_id or message.is_system())
        and message.type in (discord.MessageType.default, discord.MessageType.reply)
        and (talk is None or talk.member == message.author.id)
    )


async def read(site: Site, message: discord.Message, key: str) -> Message:
    member, talk = as_member(message.author), site.layout.talks.get(message.channel.id)
    if not isinstance(message.author, discord.Member):
        # History carries no nicknames.
        member = Member(member.id, site.town.members[member.id].name or member.name)
    others = set(message.raw_mentions) - {message.author.id, site.client.user and site.client.user.id}
    opening = _OPENING_MENTION.match(message.content)
    resident, quoted, to_member = await _replied_to(site, message)
    return Message(
        str(message.id),
        member,
        key,
        plain_text(site, message),
        to=talk.resident if talk else resident,
        quoted=quoted,
        to_member=to_member or bool(opening and int(opening[1]) in others),
        about_member=bool(others),
    )


def plain_text(site: Site, message: discord.Message) -> str:
    def name(tag: re.Match[str]) -> str:
        kind, target, guild = tag[1], int(tag[2]), site.guild
        if kind.endswith(":"):
            return kind.removeprefix("a")
        if kind in ("@&", "#"):
            named = guild and (guild.get_role(target) or guild.get_channel_or_thread(target))
            return named.name if named else "something"
        user = discord.utils.get(message.mentions, id=target)
        return "" if user and user == site.client.user else user.display_name if user else "someone"

    return _TAG.sub(name, message.content).strip()


async def _replied_to(site: Site, message: discord.Message) -> tuple[str | None, str, bool]:
    """The resident and their line, or else whether it is someone other than the town and the writer."""
    reference = message.reference
    if message.type != discord.MessageType.reply or reference is None:
        return None, "", False
    if post := await site.town.outbox.find(f"{reference.channel_id}/{reference.message_id}"):
        return post.resident or None, post.text if post.resident else "", False
    earlier = reference.resolved
    if not isinstance(earlier, discord.Message):
        return None, "", False
    if earlier.webhook_id in site.layout.webhooks:
        # The outbox has let go of this post, perhaps because it was forgotten, so its words stay out.
        return site.town.rules.people.resolve(earlier.author.name), "", False
    return None, "", not site.wrote(earlier) and earlier.author.id != message.author.id
