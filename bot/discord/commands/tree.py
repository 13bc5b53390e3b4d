"""Discord's command tree, made from the registry."""

from dataclasses import replace
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands

from bot.discord.client import TownBot
from bot.discord.commands import describe, setup
from bot.discord.commands.access import PERMISSIONS, Call, any_bridge, bridge_of, holds, is_admitted
from bot.discord.commands.buttons import Button, on_press
from bot.discord.commands.overrides import OVERRIDES
from bot.discord.commands.responses import Choices, answers, download, matching
from bot.discord.commands.retract import retract
from bot.discord.delivery.offers import PRESS, read_offer
from bot.discord.inbound.reading import as_member
from town.commands.admins import admin
from town.commands.registry import Command, File, Option, Rank, groups
from town.core.messages import Member
from town.live.inbox import MAX_WHISPER

COMMANDS = {
    command.path: replace(command, function=OVERRIDES.get(command.path, command.function))
    for group in groups()
    for command in group.commands
}

_TYPES: dict[type, type] = {float: float, File: discord.Attachment, Member: discord.User}
_Slash = app_commands.Command[Any, ..., Any]
_WHISPER_FORM = "whisper:"


def install(bot: TownBot) -> None:
    for group in groups():
        commands = [_slash_command(command) for command in group.commands]
        if group is admin.group:
            commands += [app_commands.command()(each) for each in (setup.setup, setup.teardown)]
        parent: Any = bot.tree
        if group.name:
            needed = None if group.rank is Rank.MEMBER else PERMISSIONS[group.rank]
            parent = app_commands.Group(name=group.name, description=group.about, default_permissions=needed)
            bot.tree.add_command(parent)
        for command in commands:
            parent.add_command(command)
    bot.tree.add_command(retract)
    bot.add_dynamic_items(Button)
    bot.event(on_interaction)
    bot.resume = describe.resume


async def run(call: Call, path: str, in_place: bool = False, /, **given: Any) -> None:
    """Answer a slash command, or a button or form that stands for one."""
    command = COMMANDS[path]

    @answers(command.group.rank, in_place=in_place)
    async def work(call: Call) -> Any:
        context: dict[str, object] = {"call": call, "caller": as_member(call.user)}
        if command.group.always_open:
            async with call.client.stored_town(call.guild_id or 0) as town:
                return await command.run(context | {"town": town}, await _values(command, given))
        bridge = bridge_of(call)
        context |= {"town": bridge.town, "channel": bridge.server.key(call.channel_id or 0) or ""}
        return await command.run(context, await _values(command, given))

    await work(call)


async def _values(command: Command, given: dict[str, Any]) -> dict[str, object]:
    async def read(option: Option, value: Any) -> object:
        if option.kind is File:
            return File(value.filename, await download(value, option.limit))
        return as_member(value) if option.kind is Member else option.kind(value)

    return {o.name: await read(o, given[o.name]) for o in command.options if given.get(o.name) is not None}


def _slash_command(command: Command) -> _Slash:
    async def callback(call: Call, /, **given: Any) -> None:
        await run(call, command.path, **given)

    # discord.py reads a command's options from its callback's signature.
    parameters = [Parameter("call", Parameter.POSITIONAL_OR_KEYWORD), *map(_parameter, command.options)]
    callback.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    slash: _Slash = app_commands.command(name=command.name, description=command.about)(callback)
    app_commands.describe(**{option.name: option.about for option in command.options})(slash)
    for option in command.options:
        if choices := [app_commands.Choice(name=each, value=each) for each in option.choices]:
            app_commands.choices(**{option.name: choices})(slash)
        if option.names or option.search:
            slash.autocomplete(option.name)(_completer(option, command.group.rank))
    return slash


def _parameter(option: Option) -> Parameter:
    text: Any = app_commands.Range[str, 1, option.limit] if option.limit else str
    default, annotation = Parameter.empty if option.required else None, _TYPES.get(option.kind, text)
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _completer(option: Option, rank: Rank) -> Any:
    async def complete(call: Call, typed: str) -> Choices:
        # Discord runs no checks before it asks for completions.
        if not ((bridge := any_bridge(call)) and is_admitted(call, bridge) and holds(call, rank)):
            return []
        if option.search:
            return matching(await option.search(bridge.town, typed), "")
        return matching(option.names(bridge.town) if option.names else (), typed)

    return complete


on_press("talk")(lambda call, resident: run(call, "talk", resident=resident))
on_press("why")(lambda call, resident: run(call, "resident why", resident=resident))


@on_press(PRESS)
async def _take_up(call: Call, subject: str) -> None:
    """A page that is the member's alone turns into the answer. A post stays for everyone else."""
    offer, alone = read_offer(subject), bool(call.message and call.message.flags.ephemeral)
    await run(call, offer.command, alone, **COMMANDS[offer.command].given(offer.values))


@on_press("whisper")
async def _ask_for_thought(call: Call, resident: str) -> None:
    form = discord.ui.Modal(title="Whisper a thought", custom_id=_WHISPER_FORM + resident)
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(
        style=discord.TextStyle.paragraph, max_length=MAX_WHISPER, custom_id="thought"
    )
    form.add_item(discord.ui.Label(text="What do they find themselves thinking?", component=box))
    # `on_interaction` takes the answer, so that a form left open survives a restart.
    form.stop()
    await call.response.send_modal(form)


async def on_interaction(call: Call) -> None:
    form: Any = call.data
    if call.type is discord.InteractionType.modal_submit and form["custom_id"].startswith(_WHISPER_FORM):
        thought = form["components"][0]["component"]["value"]
        await run(call, "whisper", resident=form["custom_id"].removeprefix(_WHISPER_FORM), thought=thought)
