"""What an admin sees of a draft at each stage, with its buttons."""

import asyncio

from bot.discord.commands import drafts
from bot.discord.commands.access import Call, any_bridge, guild_of
from bot.discord.commands.buttons import Button
from bot.discord.commands.drafts import Draft
from bot.discord.commands.responses import Answer
from town.commands.registry import File
from town.core.posts import Page
from town.creation.order import quote
from town.press.pictures.cast import draw_cast
from town.press.pictures.townmap import draw_world

BAR_LENGTH = 20

_NOTHING_YET = "Nothing changes in the server until you have seen the world and accepted it."
_OVER_A_TOWN = (
    "This server has a town. A world with none of its residents can be accepted only after "
    "/town-admin teardown, and the draft is kept until then."
)


def price(call: Call, draft: Draft) -> str:
    return quote(
        draft.order, call.client.host.services, drafts.account(call.client, guild_of(call).id, draft)
    )


async def view(call: Call, draft: Draft, progress: tuple[str, int, int]) -> Answer:
    ticket = str(draft.id)
    discard = Button("draft_drop", "Discard", ticket)
    if draft.stage == "priced":
        text = "\n".join([price(call, draft), _NOTHING_YET, *[_OVER_A_TOWN] * bool(any_bridge(call))])
        buttons = Button("draft_write", "Write it", ticket), Button("draft_discard", "Cancel", ticket)
        return Answer(Page(f"Write a world of {draft.order.residents} residents?", text), buttons)
    if draft.stage == "writing":
        label, done, total = progress
        bar = ("▰" * (BAR_LENGTH * done // total)).ljust(BAR_LENGTH, "▱")
        text = f"{bar} {label}\nIf it takes over 15 minutes, you get a direct message when it is done."
        return Answer(Page("Writing the world", text), (Button("draft_show", "Refresh", ticket), discard))
    if draft.stage == "stopped":
        text = f"{draft.note}\nWhat has been written is kept, and is not paid for again."
        return Answer(
            Page("The writing has stopped", text), (Button("draft_write", "Go on", ticket), discard)
        )
    world = await draft.world()
    picture, cast = await asyncio.to_thread(lambda: (draw_world(world), draw_cast(world)))
    sections = (
        ("Cast", "\n".join(f"{each.name}: {each.about or each.job}" for each in world.residents.values())),
        ("Places", ", ".join(place.name for place in world.places.values() if not place.home)),
        ("Stories", "\n".join(story.title for story in world.stories.values()) or "None of its own."),
        ("Cost", draft.note),
    )
    choices = (("draft_accept", "Accept"), ("draft_again", "Try again"), ("draft_download", "Download"))
    return Answer(
        Page(world.name, world.about, sections, picture),
        (*(Button(name, label, ticket) for name, label in choices), discard),
        (File("cast.png", cast),),
    )
