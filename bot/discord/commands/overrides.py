"""The shared commands that take more in Discord. `OVERRIDES` stand in for the registry's functions."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.discord.commands.access import Call, any_bridge, bridge_of
from bot.discord.commands.buttons import Button, confirmation, on_press
from bot.discord.commands.responses import MEGABYTE, Answer, answers
from bot.discord.delivery.direct import keep_receipt
from bot.discord.guild.talks import end_talks, open_talk
from bot.discord.inbound.reading import as_member
from bot.discord.markup import one_line
from town.commands.admins import admin, moderation, world_update
from town.commands.members import privacy, residents
from town.core.messages import Member
from town.core.posts import Page
from town.errors import TownError
from town.live.inbox import MAX_WHISPER
from town.live.town import Town

MAX_NAME = 200


async def _whisper(call: Call, town: Town, caller: Member, resident: str, thought: str) -> None:
    name = one_line(town.rules.short[town.resident(resident)], MAX_NAME)
    # The outcome is added to this message, and can be ready at once, so the message comes first.
    receipt = await call.edit_original_response(
        content=f"A thought comes to {name}:\n> {one_line(thought, 2 * MAX_WHISPER)}\n"
        "-# What comes of it will show here, or in a direct message if it takes long."
    )
    await keep_receipt(bridge_of(call).server, call, receipt.id)
    await town.whisper(caller, resident, thought, str(call.id))


async def _talk(call: Call, town: Town, caller: Member, resident: str) -> Answer:
    key = town.resident(resident)
    if not town.members[caller.id].is_heard:
        raise TownError("Residents don't hear you at present. /privacy show says why.")
    thread = await open_talk(bridge_of(call).server, call.user, key)
    return Answer(Page(f"{town.rules.short[key]} is waiting in your thread"), mention=thread.mention)


async def _show_resident(town: Town, resident: str) -> Answer:
    key = town.resident(resident)
    buttons = Button("whisper", "Whisper", key), Button("talk", "Talk", key), Button("why", "Why?", key)
    return Answer(await residents.show(town, resident), buttons)


async def _ask_to_forget(town: Town, caller: Member) -> Answer:
    """Unlike a held question's, this button never expires."""
    question = await privacy.ask_to_forget(town, caller)
    return Answer(question.page, confirmation("forget", question.label))


@on_press("forget")
@answers(in_place=True)
async def _forget(call: Call, _: str) -> Page:
    if bridge := any_bridge(call):
        await bridge.listener.ignore_history(call.user.id, call.id)
        await end_talks(bridge.server, member=call.user.id)
    async with call.client.stored_town(call.guild_id or 0) as town:
        return await privacy.forget_me(town, as_member(call.user))


async def _opt_in(call: Call, town: Town, caller: Member) -> Page:
    if bridge := any_bridge(call):
        await bridge.listener.ignore_history(call.user.id, call.id)
    return await privacy.opt_in(town, caller)


async def _unblock(call: Call, town: Town, member: Member) -> Page:
    await bridge_of(call).listener.ignore_history(int(member.id), call.id)
    return await moderation.unblock(town, member)


async def _admin_status(call: Call, town: Town) -> Page:
    page, problems = await admin.status(town), bridge_of(call).health.problems().values()
    return replace(page, sections=(*page.sections, ("Discord", "\n".join(problems) or "All in order.")))


async def _export(call: Call, town: Town) -> Answer:
    page, file = await world_update.export(town)
    if len(file.data) > call.filesize_limit:
        raise TownError(
            f"The export is {len(file.data) / MEGABYTE:.0f} MB, which is more than Discord takes here. "
            "Whoever runs the bot has daily backups of the town's file."
        )
    return Answer(page, files=(file,))


async def _download_world(town: Town) -> Answer:
    page, file = await world_update.download_world(town)
    return Answer(page, files=(file,))


OVERRIDES: dict[str, Callable[..., Any]] = {
    "whisper": _whisper,
    "talk": _talk,
    "resident show": _show_resident,
    "privacy forget-me": _ask_to_forget,
    "privacy opt-in": _opt_in,
    "town-mod unblock": _unblock,
    "town-admin status": _admin_status,
    "town-admin export": _export,
    "town-admin world": _download_world,
}
