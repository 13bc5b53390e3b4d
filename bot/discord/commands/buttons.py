"""Buttons, and the questions that wait for one."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Self
from weakref import WeakKeyDictionary

import discord

from bot.discord.bridge import Bridge
from bot.discord.client import TownBot
from bot.discord.commands.access import Call, any_bridge, require
from bot.discord.delivery.offers import MAX_ID, MAX_LABEL
from bot.discord.markup import clip
from town.commands.registry import Question, Rank
from town.errors import TownError

PATIENCE = timedelta(minutes=15)
# Each question may hold an uploaded file. Past this many, the oldest is dropped.
MAX_WAITING = 50

Handler = Callable[[Call, str], Awaitable[None]]

_HANDLERS: dict[str, Handler] = {}


class Button(discord.ui.DynamicItem[discord.ui.Button[Any]], template=r"(?s)town:(\w+):(.*)"):
    """Its id holds its handler's name and argument, so it survives a restart."""

    def __init__(self, name: str, label: str, subject: str = "", *, danger: bool = False) -> None:
        custom_id = f"town:{name}:{subject}"[:MAX_ID]
        self._name, self._subject = name, subject
        style = discord.ButtonStyle.danger if danger else discord.ButtonStyle.secondary
        super().__init__(discord.ui.Button(label=clip(label, MAX_LABEL), style=style, custom_id=custom_id))

    @classmethod
    async def from_custom_id(cls, call: discord.Interaction[Any], item: Any, match: re.Match[str]) -> Self:
        return cls(match[1], item.label, match[2])

    async def callback(self, call: discord.Interaction[Any]) -> None:
        await _HANDLERS[self._name](call, self._subject)


def on_press(name: str) -> Callable[[Handler], Handler]:
    """The name is in the ids of buttons already sent, so it must not change. Handlers check permissions."""
    return lambda handler: _HANDLERS.setdefault(name, handler)


def confirmation(name: str, label: str, subject: str = "") -> tuple[Button, Button]:
    return Button(name, label, subject, danger=True), Button("cancel", "Cancel", subject)


@dataclass(frozen=True, slots=True)
class _Waiting:
    question: Question
    asker: int
    rank: Rank
    bridge: Bridge | None
    expires: datetime


# In memory only, so a restart ends every question.
_WAITING: WeakKeyDictionary[TownBot, dict[str, _Waiting]] = WeakKeyDictionary()


def hold_question(call: Call, question: Question, rank: Rank) -> tuple[Button, Button]:
    waiting, ticket = _still_waiting(call), str(call.id)
    waiting[ticket] = _Waiting(question, call.user.id, rank, any_bridge(call), call.created_at + PATIENCE)
    if len(waiting) > MAX_WAITING:
        del waiting[next(iter(waiting))]
    return confirmation("proceed", question.label, ticket)


def take_question(call: Call, ticket: str) -> Question:
    """Once only, and only for whoever asked, while they have the rank and the town is the same."""
    held = _still_waiting(call).get(ticket)
    if held is None or held.bridge is not any_bridge(call):
        raise TownError("That question is no longer open. Run the command again.")
    if held.asker != call.user.id:
        raise TownError("That question is someone else's. Run the command yourself.")
    drop_question(call, ticket)
    require(call, held.rank)
    return held.question


def drop_question(call: Call, ticket: str) -> None:
    waiting = _still_waiting(call)
    if ticket in waiting and waiting[ticket].asker == call.user.id:
        del waiting[ticket]


def _still_waiting(call: Call) -> dict[str, _Waiting]:
    held = _WAITING.get(call.client, {})
    _WAITING[call.client] = {ticket: each for ticket, each in held.items() if each.expires > call.created_at}
    return _WAITING[call.client]
