"""A running town's world, to and from a world file or an export."""

import asyncio
from collections.abc import Collection

from town.cast.earlier_edits import BINDING, EarlierEdits, completed, earlier_edits
from town.commands.admins import admin
from town.commands.pages import bullets, page, some_of, town_time
from town.commands.registry import File, Option, Question, check_unchanged
from town.core.posts import Page
from town.core.state import Pace
from town.live.town import Town
from town.live.world_edit import change_world
from town.privacy.archive import MAX_BYTES, unpack
from town.society.changes import HISTORY, snapshot
from town.text.words import capital, counted, listed
from town.world.changes.history import History, Outcome
from town.world.changes.kinds.edits import EDITABLE
from town.world.changes.replay import replayed
from town.world.checking.checker import check_world
from town.world.files.writing import dump_world
from town.world.schema import World
from town.world.stories.checking import sound_stories

LABEL = "Change the world"
EXPORT_NAME, WORLD_NAME = "town.jsonl.gz", "world.yaml"
# Of the changes that are kept or lost, the latest this many are spelled out.
MAX_LISTED = 10


async def warning(town: Town, file: World) -> Page | None:
    """What to ask first, if the file would take residents, places or changes away."""
    world, history, earlier = town.rules.world, town.state[HISTORY], await earlier_edits(town)
    return _warning(town, world, await asyncio.to_thread(_merged, town, world, history, earlier, file))


async def replace_world(town: Town, file: World, agreed: Page | None = None) -> Page:
    """`agreed` is the warning that the admin said yes to."""

    def work_out(world: World, history: History) -> Outcome:
        outcome = _merged(town, world, history, earlier, file)
        if asked := _warning(town, world, outcome):
            check_unchanged(agreed, asked)
        return outcome

    async with town.edit_lock:
        old, earlier = town.rules.world, await earlier_edits(town)
        outcome = await change_world(town, work_out)
    world = outcome.world
    sections = [
        ("New", listed([*residents_lost(world, old), *places_lost(world, old)])),
        ("Gone", listed([*residents_lost(old, world), *places_lost(old, world)])),
        ("Changes that are kept", _latest([record.wording.text for record in outcome.history.records])),
        ("Changes that no longer apply", _dropped(outcome)),
        ("Replaced by the file", _replaced(old, world, EDITABLE)),
    ]
    text = "Residents who stay keep what they have lived through, their feelings and their private talks."
    stayers = world.residents.keys() & old.residents.keys()
    return page(town, f"{world.name} is updated", text if stayers else "", sections)


def residents_lost(old: World, new: World) -> list[str]:
    return [each.name for key, each in (*old.residents.items(), *old.away.items()) if not new.person(key)]


def places_lost(old: World, new: World) -> list[str]:
    return [place.name for key, place in old.places.items() if key not in new.places]


def losses(old: World, new: World, pronoun: str) -> list[tuple[str, str]]:
    """The sections that say what else a change takes with it."""
    rescheduled = [
        now.name
        for key, now in new.residents.items()
        if (now.routine, now.pastimes) != (old.residents[key].routine, old.residents[key].pastimes)
    ]
    return [
        (f"Actions that go with {pronoun}", some_of([key for key in old.actions if key not in new.actions])),
        (f"Goals that go with {pronoun}", some_of([key for key in old.goals if key not in new.goals])),
        ("Whose routine changes", some_of(rescheduled)),
    ]


def _merged(town: Town, world: World, history: History, earlier: EarlierEdits, file: World) -> Outcome:
    check_world(file)
    downloaded = file.snapshot is not None and file.snapshot.town == snapshot(town.state).town
    if downloaded:
        # The download had to leave these out, and an undo may yet let them open.
        waiting = world.stories.keys() - sound_stories(world).keys() - file.stories.keys()
        file = file.model_copy(
            update={"stories": file.stories | {k: world.stories[k] for k in sorted(waiting)}}
        )
    return replayed(world, completed(world, history, earlier, file), file, downloaded=downloaded)


def _replaced(old: World, new: World, fields: Collection[str]) -> str:
    return bullets(
        f"{now.name}'s {field}, which was: {old.places[was].name if field == 'home' else was}"
        for key, resident in old.residents.items()
        if (now := new.residents.get(key))
        for field in fields
        if field not in ("locked", "form")
        and (was := getattr(resident, field))
        and was != getattr(now, field)
    )


def _dropped(outcome: Outcome) -> str:
    return _latest([f"{record.wording.text} {why}" for record, why in outcome.dropped])


def _latest(lines: list[str]) -> str:
    earlier = [f"and {len(lines) - MAX_LISTED} from before"] * (len(lines) > MAX_LISTED)
    return bullets([*reversed(lines[-MAX_LISTED:]), *earlier])


def _warning(town: Town, old: World, outcome: Outcome) -> Page | None:
    # A town that is older than its list of changes has no record of an edit to these.
    world, unrecorded = outcome.world, () if town.state[HISTORY].complete else ("about", "voice")
    sections = [
        ("Residents who go, with their memories and private talks", listed(residents_lost(old, world))),
        ("Places that go", listed(places_lost(old, world))),
        ("Changes that no longer apply", _dropped(outcome)),
        ("Replaced by the file, even if /cast edit wrote it", _replaced(old, world, unrecorded)),
    ]
    text = "The new world lacks these. This can't be undone. A resident or place stays if its id is the same."
    asked = page(town, f"Change {old.name}?", text, sections)
    return asked if asked.sections else None


@admin.group.command("world")
async def download_world(town: Town) -> tuple[Page, File]:
    """Download the world file, with all that stories and admins have changed."""
    world, mark = town.rules.world, snapshot(town.state)
    stories = await asyncio.to_thread(sound_stories, world)
    written = await asyncio.to_thread(
        dump_world, world.model_copy(update={"stories": stories, "snapshot": mark})
    )
    text = (
        "It holds every resident's secrets, so keep it to yourself. It holds nothing that a member said. "
        "Edit it, and give it to /town-admin setup as `file`."
    )
    left_out = some_of([key for key in world.stories if key not in stories])
    sections = [("Stories left out, as someone or something in them is gone", left_out)]
    return page(town, f"{world.name}, as it is now", text, sections), File(WORLD_NAME, written.encode())


@admin.group.command()
async def export(town: Town) -> tuple[Page, File]:
    """Save the town's public life as a file."""
    text = "It holds no token and no private talk. /town-admin restore reads it back."
    return page(town, f"{capital(town.rules.world.the_town)}, packed", text), File(
        EXPORT_NAME, await town.export()
    )


@admin.group.command("restore", file=Option("What /town-admin export gave you", limit=MAX_BYTES))
async def ask_to_restore(town: Town, file: File) -> Question:
    """Replace the town's public life with an export."""
    archive = await asyncio.to_thread(unpack, file.data)
    # The archive itself is too large to hold while the question waits.
    world, memories = archive.world, counted(len(archive.memories), "memory", "memories")

    def describe() -> Page:
        old = town.rules.world
        text = (
            f"The file holds {world.name}, with {counted(len(world.residents), 'resident')} and {memories}. "
            f"It replaces the world of {old.name}, and all its public memories, feelings, rumors and events. "
            "This can't be undone, unless you run /town-admin export first."
        )
        sections = [
            ("Residents who go", listed(residents_lost(old, world))),
            ("Places that go", listed(places_lost(old, world))),
        ]
        return page(town, f"Replace {old.name}?", text, sections)

    async def proceed() -> Page:
        check_unchanged(asked, describe())
        kept, left_out = await town.restore(file.data)
        await town.bind(BINDING, None)
        return _restored(town, kept, left_out)

    return Question(asked := describe(), f"Replace {town.rules.world.the_town}", proceed)


def _restored(town: Town, memories: int, left_out: int) -> Page:
    text = (
        f"It has {counted(len(town.rules.world.residents), 'resident')} with "
        f"{counted(memories, 'memory', 'memories')}, and goes on from {town_time(town)}."
    )
    private = " and any opt-out" if town.attended else ", opt-outs, blocks and the moderators' log"
    kept = [f"Private talks{private}", "The clock, the budget, the rating and blocked words"]
    kept += ["Stories, which are off"] * (town.state.options.pace == Pace.OFF)
    erased = f"{counted(left_out, 'memory', 'memories')} of words that have since been erased."
    sections = [("Kept as they were", bullets(kept)), ("Left out", erased if left_out else "")]
    return page(town, f"{town.rules.world.name} is restored", text, sections)
