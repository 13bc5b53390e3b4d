"""`/place`: where residents can go."""

import asyncio
import re
from typing import TypeVar

from pydantic import ValidationError

from town.cast.exact_names import exact_place, exact_resident
from town.commands.admins.world_update import losses
from town.commands.pages import fit_to_show, joined, page, some_of
from town.commands.registry import Group, Option, Question, Rank, check_unchanged, place_names, resident_names
from town.core.posts import Page
from town.errors import TownError
from town.live.town import Town
from town.live.world_edit import by_admin, change_world
from town.society.calendar import GATHERINGS
from town.society.changes import HISTORY
from town.world.changes.history import History, Outcome
from town.world.changes.kinds.place_edits import AddPlace, EditPlace, RemovePlace, free_place_id
from town.world.channels import MAX_PLACE_CHANNELS
from town.world.fields import MAX_NAME, MAX_PROSE
from town.world.moments import WEEKDAYS
from town.world.schema import World
from town.world.stories.checking import sound_stories

# A flag or a family is several characters.
MAX_EMOJI = 12

group = Group("place", "Change where residents can go", Rank.ADMIN)

C = TypeVar("C", AddPlace, EditPlace)

_EMOJI = Option("One emoji, for its posts and the map")
_HOURS = Option("When it is open, like 09:00-17:00, or always")
_DAYS = Option("Which days it opens, like mon-sat, weekends or daily")
_OWNER = Option("Who owns it", resident_names)


@group.command(
    name=Option("What it is called"),
    about=Option("What it is like, in a sentence", limit=MAX_PROSE),
    emoji=_EMOJI,
    hours=_HOURS,
    days=_DAYS,
    owner=_OWNER,
)
async def add(
    town: Town,
    name: str,
    about: str,
    emoji: str | None = None,
    hours: str | None = None,
    days: str | None = None,
    owner: str | None = None,
) -> Page:
    """Open a public place, with a channel and something to do there."""
    async with town.edit_lock:
        old = town.rules.world
        if not town.attended and sum(not each.home for each in old.places.values()) >= MAX_PLACE_CHANNELS:
            raise TownError(f"Discord has room for {MAX_PLACE_CHANNELS} public places. Remove one first.")
        key = free_place_id(old, name)
        change = _read(
            town, AddPlace, key, name=name, about=about, emoji=emoji, hours=hours, days=days, owner=owner
        )
        outcome = await change_world(town, by_admin(town, [change]))
    visitors = [
        now.name
        for who, now in outcome.world.residents.items()
        if who in old.residents and now.pastimes != old.residents[who].pastimes
    ]
    return _described(town, outcome, key, "is open", [("Who takes to coming here", some_of(visitors))])


@group.command(
    place=Option("Which place", place_names),
    name=Option("A new name"),
    about=Option("A new description"),
    emoji=_EMOJI,
    hours=_HOURS,
    days=_DAYS,
    owner=_OWNER,
)
async def edit(
    town: Town,
    place: str,
    name: str | None = None,
    about: str | None = None,
    emoji: str | None = None,
    hours: str | None = None,
    days: str | None = None,
    owner: str | None = None,
) -> Page:
    """Change a place. Its channel follows."""
    async with town.edit_lock:
        old, key = town.rules.world, exact_place(town.rules, place)
        change = _read(
            town, EditPlace, key, name=name, about=about, emoji=emoji, hours=hours, days=days, owner=owner
        )
        if change == EditPlace(place=key):
            raise TownError(
                "There is nothing to change. Give a new name, about, emoji, hours, days or owner."
            )
        outcome = await change_world(town, by_admin(town, [change]))
    slow = "Discord allows two changes to a channel in ten minutes, so a third shows late."
    notes = [("Its channel", slow)] * (
        not (town.attended or old.places[key].home) and bool(name or about or emoji)
    )
    return _described(town, outcome, key, "is updated", [*losses(old, outcome.world, "that"), *notes])


@group.command(place=Option("Which place, by its exact name", place_names))
async def remove(town: Town, place: str) -> Question:
    """Close a place for good."""
    world, key = town.rules.world, exact_place(town.rules, place)
    name = world.places[key].name

    def try_out(old: World, history: History) -> tuple[Outcome, Page]:
        outcome = by_admin(town, [RemovePlace(place=key)])(old, history)
        return outcome, _warning(town, old, outcome.world, key)

    _, asked = await asyncio.to_thread(try_out, world, town.state[HISTORY])

    def work_out(old: World, history: History) -> Outcome:
        outcome, warning = try_out(old, history)
        check_unchanged(asked, warning)
        return outcome

    async def proceed() -> Page:
        async with town.edit_lock:
            outcome = await change_world(town, work_out)
        return page(town, f"{name} has closed", _how_to_undo(outcome), asked.sections)

    return Question(asked, f"Remove {fit_to_show(town, name)}", proceed)


def _read(town: Town, kind: type[C], key: str, **given: str | None) -> C:
    name, emoji, owner = given["name"], given["emoji"], given["owner"]
    if name is not None and (len(name) > MAX_NAME or not re.search(r"[^\W_]", name)):
        raise TownError(f"A place's name needs a letter or digit, and at most {MAX_NAME} characters.")
    if emoji is not None and (not 0 < len(emoji.strip()) <= MAX_EMOJI or re.search(r"[^\W\d]|[<@:]", emoji)):
        raise TownError("Give one standard emoji, like 🚀. A server's own can't be drawn on the map.")
    # These become a channel's name and topic.
    for field in ("name", "about"):
        if (text := given[field]) and fit_to_show(town, text) != text:
            raise TownError(
                f"`{field}` has a word in it which is blocked here. /town-admin content lists them."
            )
    try:
        return kind.model_validate(
            given | {"place": key, "owner": owner and exact_resident(town.rules, owner)}
        )
    except ValidationError as error:
        misfit = error.errors()[0]
        problem = misfit.get("ctx", {}).get("error") or f"keep it to {MAX_PROSE} characters"
        raise TownError(f"That won't do for `{misfit['loc'][0]}`: {problem}.") from None


def _warning(town: Town, old: World, new: World, key: str) -> Page:
    place = old.places[key]
    channel = "Its channel stays, with its messages, and residents no longer go there."
    text = joined(
        "Residents remember it, and /story undo brings it back.",
        channel * (not (town.attended or place.home)),
    )
    # The step may add to these while this runs on a thread.
    planned = list(town.state[GATHERINGS].values())
    sections = [
        (
            "Who loses their workplace",
            some_of([each.name for each in old.residents.values() if each.work == key]),
        ),
        *losses(old, new, "it"),
        ("Gatherings that are off", some_of([each.what for each in planned if each.place == key])),
        (
            "Stories that can no longer open",
            some_of(sorted(sound_stories(old).keys() - sound_stories(new).keys())),
        ),
    ]
    return page(town, f"Remove {place.name}?", f"{place.about}\n\n{text}", sections)


def _described(town: Town, outcome: Outcome, key: str, state: str, more: list[tuple[str, str]]) -> Page:
    world, place = outcome.world, outcome.world.places[key]
    days = (
        ", ".join(WEEKDAYS[day].title() for day in place.days)
        if len(place.days) < len(WEEKDAYS)
        else "every day"
    )
    sections = [
        ("Open", f"{place.hours or 'At all hours'}, {days}"),
        ("Owner", world.residents[place.owner].name if place.owner else ""),
        *more,
    ]
    return page(
        town, f"{place.emoji} {place.name} {state}", f"{place.about}\n\n{_how_to_undo(outcome)}", sections
    )


def _how_to_undo(outcome: Outcome) -> str:
    return f"/story undo {outcome.made[0].id} takes this back."
