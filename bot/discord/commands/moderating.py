"""`/town-mod`, and Retract on a message's menu."""

import discord
from discord import app_commands

from bot.discord.commands.access import Call, Rank, town_of, venue_of
from bot.discord.commands.answering import answers
from bot.discord.reading import as_member
from bot.discord.site import ref_of
from town.commands import moderation
from town.errors import TownError
from town.world.events import Page

group = app_commands.Group(
    name="town-mod", description="Moderate the town", default_permissions=Rank.MODERATOR.value
)


@group.command()
@app_commands.describe(member="Whom residents should stop hearing")
@answers(Rank.MODERATOR)
async def block(call: Call, member: discord.User) -> Page:
    """Stop a member from talking or whispering to residents."""
    return await moderation.block(town_of(call), as_member(member))


@group.command()
@app_commands.describe(member="Whom residents should hear again")
@answers(Rank.MODERATOR)
async def unblock(call: Call, member: discord.User) -> Page:
    """Let a blocked member back in."""
    await venue_of(call).listener.draw_line(member.id, call.id)
    return await moderation.unblock(town_of(call), as_member(member))


@group.command()
@app_commands.describe(member="Only this member's whispers")
@answers(Rank.MODERATOR)
async def log(call: Call, member: discord.User | None = None) -> Page:
    """Who whispered what."""
    return await moderation.log(town_of(call), as_member(member) if member else None)


@app_commands.context_menu(name="Retract")
@app_commands.default_permissions(Rank.MODERATOR.value)
@answers(Rank.MODERATOR)
async def retract(call: Call, message: discord.Message) -> Page:
    venue, ref = venue_of(call), ref_of(message)
    if venue.site.key(message.channel.id) is None:
        raise TownError("That message is not in one of the town's channels.")
    ours = venue.site.wrote(message)
    # The outbox lets go of old posts. Nothing can be traced from one, but it can still be taken down.
    untraceable = ours and not await venue.town.outbox.find(ref)
    refs = [] if untraceable else await moderation.retract(venue.town, str(message.id), ref)
    removed = [await venue.sender.remove(each) for each in {*refs, *[ref] * ours}]
    lines = [] if untraceable else ["Residents have forgotten it, and all that came of it."]
    lines.append(f"Posts deleted: {sum(removed)}.")
    if not all(removed):
        lines.append(
            f"Discord would not let the bot delete {removed.count(False)} more. Delete those by hand."
        )
    if not ours:
        lines.append("The member's own message stays until you delete it.")
    return Page("Retracted", "\n".join(lines))
