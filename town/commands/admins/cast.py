"""`/cast`: who lives in the town."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from town.cast import newcomer
from town.cast.edit import FORMS, as_edit, as_form
from town.cast.exact_names import exact_resident
from town.commands.admins.uploads import LIMITS, MAX_UPLOAD, read_portrait
from town.commands.admins.world_update import losses, places_lost
from town.commands.pages import bullets, page, some_of
from town.commands.registry import File, Group, Option, Question, Rank, check_unchanged, resident_names
from town.core.posts import Page
from town.core.thought import WHY_NOT
from town.errors import TownError
from town.live.town import Town
from town.live.world_edit import by_admin, change_world
from town.llm.queue import NoAnswer
from town.society.stories import OPEN
from town.text.words import counted
from town.world.cards.card import Card, read_card
from town.world.cards.files import MAX_FILE_BYTES
from town.world.changes.history import History, Outcome
from town.world.changes.kinds.cast import without
from town.world.changes.kinds.edits import Remove
from town.world.changes.limits import resident_named
from town.world.changes.placement import check_name
from town.world.scenery import Form
from town.world.schema import World

# A few sentences. A whole life belongs in a card or a world file.
MAX_DESCRIPTION = 2000
_LOCKED = "They are locked, so no story changes them. /cast edit sets `locked`."
_FORM = Option("What they are drawn as: human, robot, cat and so on", lambda _: FORMS)

group = Group("cast", "Change who lives in town", Rank.ADMIN)


class YesOrNo(StrEnum):
    YES = "yes"
    NO = "no"


def _home_names(town: Town) -> list[str]:
    return [place.name for place in town.rules.world.places.values() if place.home]


@group.command(
    name=Option("What they are called"),
    description=Option("Who they are, in a few sentences", limit=MAX_DESCRIPTION),
    form=_FORM,
    uses_model=True,
)
async def add(town: Town, name: str, description: str, form: str | None = None) -> Page | Question:
    """Make a resident, with a home, a routine and ties."""
    check_name(town.rules.world, name := " ".join(name.split()))
    if len(description) > MAX_DESCRIPTION or not (card := newcomer.described(name, description)).biography:
        raise TownError(f"Describe {name} in a few sentences, with at most {MAX_DESCRIPTION:,} characters.")
    return await _add_from_card(town, card, locked=False, form=as_form(form) if form else None)


@group.command(
    "import",
    card=Option("A character card: PNG, JSON, YAML or CHARX", limit=MAX_FILE_BYTES, alias="file"),
    name=Option("A name in place of the card's"),
    uses_model=True,
)
async def import_card(town: Town, card: File, name: str = "") -> Page | Question:
    """Make a resident from a character card, and keep its portrait."""
    read = await asyncio.to_thread(read_card, card.data, card.name, name)
    if not read.name:
        raise TownError(f"{card.name} gives no name. Import it again, with a name for the resident.")
    check_name(town.rules.world, read.name)
    # A card is somebody's own character, so no story marries them off unasked.
    return await _add_from_card(town, read, locked=True)


@group.command(
    resident=Option("Whom to change", resident_names),
    name=Option("A new name"),
    about=Option("A new public profile"),
    voice=Option("How they speak"),
    job=Option("A new job"),
    home=Option("Where they live", _home_names),
    locked=Option("Whether stories must leave them as they are"),
    form=_FORM,
    portrait=Option(f"A picture of them: {LIMITS}", limit=MAX_UPLOAD),
    drawn=Option("Yes deletes their picture, and they are drawn again"),
)
async def edit(
    town: Town,
    resident: str,
    name: str | None = None,
    about: str | None = None,
    voice: str | None = None,
    job: str | None = None,
    home: str | None = None,
    locked: YesOrNo | None = None,
    form: str | None = None,
    portrait: File | None = None,
    drawn: YesOrNo | None = None,
) -> Page | Question:
    """Change a resident. They keep their memories."""
    key, erase = exact_resident(town.rules, resident), drawn == YesOrNo.YES
    if portrait and erase:
        raise TownError("Give a `portrait` or `drawn`, not both.")
    fields = {
        "about": about, "voice": voice, "job": job,
        "locked": locked and locked == YesOrNo.YES, "form": as_form(form) if form else None,
    }  # fmt: skip
    faces = {key: await read_portrait(portrait)} if portrait else {key: b""} if erase else {}

    async def proceed() -> Page:
        async with town.edit_lock:
            old = town.rules.world.residents[resident_named(town.rules.world, key)]
            if faces and all(value is None for value in (name, home, *fields.values())):
                await town.step(lambda turn: turn.portraits.update(faces))
            else:
                await change_world(
                    town, by_admin(town, [as_edit(town.rules, key, name, home, **fields)]), faces
                )
        new = town.rules.world.residents[resident_named(town.rules.world, key)]
        notes = ["Memories, ties and routine are kept."]
        if new.job != old.job and about is None and not new.formerly:
            notes.append("The sentence about them is as it was. Change `about` too if it names the old job.")
        if form and await town.own_picture(key):
            notes.append("Their own picture is still shown. `drawn: yes` takes it off.")
        return await _profile(town, key, f"{new.name} is updated", notes)

    if not erase:
        return await proceed()
    short = town.rules.short[key]
    if not (picture := await town.own_picture(key)):
        raise TownError(f"{short} has no picture of their own, and is drawn already.")
    text = "It is deleted, and a portrait is drawn in its place. Old posts keep it."
    return Question(
        page(town, f"Take {short}'s picture off?", text, portrait=picture), "Take it off", proceed
    )


@group.command(resident=Option("Who leaves", resident_names))
async def remove(town: Town, resident: str) -> Question:
    """Send a resident away for good."""
    old, key = town.rules.world, exact_resident(town.rules, resident)
    leaver = old.residents[key].name
    asked = _removal_warning(town, old, await asyncio.to_thread(without, old, key), key)

    def work_out(old: World, history: History) -> Outcome:
        if key not in old.residents:
            raise TownError(f"{leaver} has already {old.left_town}.")
        outcome = by_admin(town, [Remove(who=key)])(old, history)
        check_unchanged(asked, _removal_warning(town, old, outcome.world, key))
        return outcome

    async def proceed() -> Page:
        async with town.edit_lock:
            await change_world(town, work_out)
        text = "Their memories, private talks and ties are gone. The others still remember them."
        return page(town, f"{leaver} has {old.left_town}", text, asked.sections)

    return Question(asked, f"Remove {leaver}", proceed)


def _removal_warning(town: Town, old: World, world: World, key: str) -> Page:
    leaver = old.residents[key]
    stories = [run.story.title for run in town.state[OPEN] if key in run.residents]
    text = "Their memories, their ties and every member's private talks with them go. This can't be undone."
    sections = [
        ("Places that go with them", some_of(places_lost(old, world))),
        *losses(old, world, "them"),
        ("Stories that end, or go on without them", some_of(stories)),
    ]
    return page(town, f"Remove {leaver.name}?", f"{leaver.about}\n\n{text}", sections)


async def _add_from_card(
    town: Town, card: Card, *, locked: bool, form: Form | None = None
) -> Page | Question:
    try:
        sketch = await newcomer.sorted_by_model(town, card)
    except NoAnswer as no_answer:
        return _ask_what_is_public(town, card, WHY_NOT[no_answer.reason], locked=locked, form=form)
    return await _move_in(town, card, replace(sketch, form=form or sketch.form), locked=locked)


def _ask_what_is_public(town: Town, card: Card, why: str, *, locked: bool, form: Form | None) -> Question:
    sketch = replace(newcomer.left_unsorted(town.rules, card, why), form=form or "human")
    text = (
        f"Secrets could not be sorted from the rest, since {why}. Only what is below becomes public, "
        "and all else is kept as secret. If this gives something away, cancel, "
        "and begin the description with a sentence that anyone may know."
    )
    asked = page(town, f"Add {card.name}?", text, [("Public line", sketch.about), ("Voice", sketch.voice)])
    return Question(asked, f"Add {card.name}", lambda: _move_in(town, card, sketch, locked=locked))


async def _move_in(town: Town, card: Card, sketch: newcomer.Sketch, *, locked: bool) -> Page:
    async with town.edit_lock:
        # The cast may have changed while the model was writing, or the admin reading.
        check_name(town.rules.world, card.name)
        change = newcomer.as_change(town.rules, card, sketch, locked=locked)
        key = change.who
        await change_world(town, by_admin(town, [change]), {key: card.portrait} if card.portrait else None)
    notes = [*card.notes, *sketch.notes, f"They keep {counted(len(sketch.secrets), 'secret')}."]
    return await _profile(town, key, f"{card.name} has moved in", notes, sketch.biography)


async def _profile(town: Town, key: str, title: str, notes: Iterable[str], past: Iterable[str] = ()) -> Page:
    world, short = town.rules.world, town.rules.short
    profile = world.residents[key]
    ties = (short[other] + (f" ({tie.about})" if tie.about else "") for other, tie in profile.ties.items())
    sections = [
        ("Job", profile.job),
        ("Voice", profile.voice),
        ("Home", world.places[profile.home].name),
        ("Routine", bullets(f"{habit.hours} {habit.goal}" for habit in profile.routine)),
        ("Knows", some_of(list(ties)) or "Nobody yet."),
        ("May come up in talk", bullets(past)),
        ("Notes", bullets([*notes, *[_LOCKED] * profile.locked])),
    ]
    return page(town, title, profile.about, sections, portrait=(await town.portraits()).get(key))
