"""A page's or a post's offers, as buttons that outlast a restart."""

from collections.abc import Iterable
from typing import Any

import discord

from bot.discord.markup import clip
from town.core.posts import Offer

PRESS = "offer"
# Discord's limits.
MAX_ID, MAX_LABEL, MAX_BUTTONS = 100, 80, 25

_BETWEEN = "\n"  # No value holds a line break.


def offer_buttons(offers: Iterable[Offer]) -> list[discord.ui.Button[Any]]:
    """One whose values don't fit in an id is left out. Its command still works."""
    ids = {f"town:{PRESS}:" + _BETWEEN.join([each.command, *each.values]): each.label for each in offers}
    return [
        discord.ui.Button(label=clip(" ".join(label.split()), MAX_LABEL), custom_id=key)
        for key, label in ids.items()
        if len(key) <= MAX_ID
    ][:MAX_BUTTONS]


def read_offer(subject: str) -> Offer:
    command, *values = subject.split(_BETWEEN)
    return Offer("", command, tuple(values))


def view_of(buttons: Iterable[discord.ui.Item[Any]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        view.add_item(button)
    # The buttons are found again by their ids, and a view that is still live would be kept for ever.
    view.stop()
    return view
