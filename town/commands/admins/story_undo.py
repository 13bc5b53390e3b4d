"""`/story undo`: taking back one lasting change."""

import asyncio
from functools import partial

from town.commands.admins import story
from town.commands.admins.world_update import places_lost, residents_lost
from town.commands.pages import bullets, clipped, fit_to_show, page
from town.commands.registry import MAX_CHOICE, Option, Question, check_unchanged
from town.core.posts import Page
from town.errors import TownError
from town.live.town import Town
from town.live.world_edit import change_world
from town.society.changes import HISTORY, history
from town.text.words import listed
from town.world.changes.history import History, Outcome
from town.world.changes.undo import undone
from town.world.schema import World

MAX_OFFERED = 10


def _undoable(town: Town) -> list[str]:
    """The latest first, each beginning with its id."""
    return [
        clipped(fit_to_show(town, f"{record.id}. {record.wording.text}"), MAX_CHOICE)
        for record in reversed(history(town.state))
        if record.differences and record.change.change != "remove"
    ]


@story.group.command(
    "undo", change=Option("Which change, by its number. Left out: list the latest", _undoable)
)
async def ask_to_undo(town: Town, change: str = "") -> Page | Question:
    """Take back a lasting change. Asks first."""
    if not change.strip():
        latest = bullets(_undoable(town)[:MAX_OFFERED])
        return page(town, "Changes that can be undone", latest or "Nothing has changed yet.")
    number = change.split()[0].strip("#.")
    if not number.isdecimal():
        raise TownError("Give the change's number. /story undo alone lists the latest.")
    world, take_back = town.rules.world, partial(undone, change_id=number)
    asked = _warning(town, world, await asyncio.to_thread(take_back, world, town.state[HISTORY]))

    def work_out(world: World, past: History) -> Outcome:
        check_unchanged(asked, _warning(town, world, outcome := take_back(world, past)))
        return outcome

    async def proceed() -> Page:
        async with town.edit_lock:
            outcome = await change_world(town, work_out)
        return page(town, f"Change {number} is undone", outcome.undone[0].wording.text)

    return Question(asked, f"Undo change {number}", proceed)


def _warning(town: Town, world: World, outcome: Outcome) -> Page:
    record = outcome.undone[0]
    text = (
        f"{record.wording.text}\n\nThings go back to how they were, and residents forget the news of it. "
        "What has been posted stays, and so does their memory of what led up to it."
    )
    lost = listed(residents_lost(world, outcome.world))
    sections = [("Who goes for good, with their memories and private talks", lost)]
    sections += [("Places that go", listed(places_lost(world, outcome.world)))]
    return page(town, f"Undo change {record.id}?", text, sections)
