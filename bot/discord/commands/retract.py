"""Retract, on a message's menu."""

import discord
from discord import app_commands

from bot.discord.commands.access import PERMISSIONS, Call, bridge_of
from bot.discord.commands.responses import answers
from bot.discord.guild.server import ref_of
from town.commands.admins.moderation import MAX_LINKS
from town.commands.registry import Question, Rank
from town.core.posts import Page
from town.errors import TownError
from town.text.words import counted


@app_commands.context_menu(name="Retract")
@app_commands.default_permissions(PERMISSIONS[Rank.MODERATOR])
@answers(Rank.MODERATOR)
async def retract(call: Call, message: discord.Message) -> Question:
    bridge, ref = bridge_of(call), ref_of(message)
    if bridge.server.key(message.channel.id) is None:
        raise TownError("That message is not in one of the town's channels.")
    itself = {ref} if bridge.server.wrote(message) else set()

    async def proceed() -> Page:
        bridge = bridge_of(call)
        refs = await bridge.town.retract_for_moderator(str(message.id), ref, str(call.user.id))
        removed = [await bridge.sender.remove(each) for each in {*refs, *itself}]
        lines = [f"Posts deleted: {sum(removed)}."]
        if kept := removed.count(False):
            lines.append(f"Discord would not let the bot delete {kept} more. Delete those by hand.")
        if not itself:
            lines.append("The member's own message stays until you delete it.")
        return Page("Retracted", "\n".join(lines))

    refs = sorted({*await bridge.town.posts_to_retract(str(message.id), ref), *itself})
    if not (itself or await bridge.town.has_heard(str(message.id))):
        raise TownError(
            "The town has no record of that message, so there is nothing to retract. Just delete it."
        )
    count = counted(len(refs), "post")
    text = "Residents forget it and all that came of it. This can't be undone."
    sections, links = (("To be deleted", f"{count} of the town's."),), (tuple(refs[:MAX_LINKS]),)
    return Question(Page("Retract this?", text, sections, links=links), "Retract", proceed)
