"""`/cast`: who lives in the town."""

import asyncio
from collections.abc import Iterable, Mapping

from town.commands import newcomer
from town.commands.departure import without
from town.commands.faces import portraits
from town.commands.pages import bullets, joined, page, some_of
from town.commands.reshaping import reshape
from town.commands.revising import Revision, revised
from town.commands.settling import check_name
from town.commands.upheaval import one_at_a_time
from town.engine.town import Town
from town.errors import TownError
from town.mind import rumors
from town.mind.founding import NEWS_IMPORTANCE, SEED_IMPORTANCE
from town.mind.turn import Turn
from town.world.cards import Card, read_card
from town.world.events import FEED, Page
from town.world.schema import World

# A few sentences. A whole life belongs in a card or a world file.
MAX_DESCRIPTION = 2000


async def add(town: Town, name: str, description: str) -> Page:
    check_name(town.rules, name := " ".join(name.split()))
    if len(description) > MAX_DESCRIPTION or not (card := newcomer.described(name, description)).biography:
        raise TownError(f"Describe {name} in a few sentences, with at most {MAX_DESCRIPTION:,} characters.")
    return await _welcome(town, card)


async def import_card(town: Town, raw: bytes, source: str, name: str = "") -> Page:
    card = await asyncio.to_thread(read_card, raw, source, name)
    if not card.name:
        raise TownError(f"{source} gives no name. Import it again, with a name for the resident.")
    check_name(town.rules, card.name)
    return await _welcome(town, card)


async def edit(
    town: Town,
    name: str,
    *,
    new_name: str | None = None,
    about: str | None = None,
    voice: str | None = None,
    job: str | None = None,
    home: str | None = None,
) -> Page:
    async with one_at_a_time(town):
        key = town.resident(name)
        old = town.rules.world.residents[key]
        world = revised(town.rules, key, Revision(new_name, about, voice, job, home))
        new = world.residents[key]

        def take_note(turn: Turn) -> None:
            """Old memories say otherwise, so those who hold them learn what has changed."""
            changes = [f"{old.name} now goes by the name {new.name}."] * (new.name != old.name)
            changes += [f"{new.name} has a new job: {new.job}."] * (new.job != old.job and bool(new.job))
            changes += [f"{new.name} has moved to {world.places[new.home].name}."] * (new.home != old.home)
            for resident, life in turn.state.residents.items():
                for text in changes if resident == key or key in life.feelings else ():
                    turn.remember(resident, text, "seed", SEED_IMPORTANCE)

        await reshape(town, world, then=take_note)
    notes = ["Memories, ties and routine are kept."]
    if new.job != old.job and about is None:
        notes.append("The sentence about them is as it was. Change `about` too if it names the old job.")
    return await _profile(town, key, f"{new.name} is updated", notes)


async def remove(town: Town, name: str) -> Page:
    async with one_at_a_time(town):
        key, old = town.resident(name), town.rules.world
        world, leaver = await asyncio.to_thread(without, old, key), old.residents[key].name

        def see_off(turn: Turn) -> None:
            turn.post(FEED, "notice", f"{leaver} has left town.", emoji="🧳")
            for resident, profile in old.residents.items():
                if key in profile.ties:
                    turn.remember(resident, f"{leaver} has left town for good.", "seed", SEED_IMPORTANCE)

        await reshape(town, world, then=see_off)
    unsettled = [
        town.rules.short[other]
        for other, now in world.residents.items()
        if (now.routine, now.pastimes) != (old.residents[other].routine, old.residents[other].pastimes)
    ]
    text = "Their memories, private talks and ties are gone. The others still remember them."
    sections = [
        ("Actions that went with them", _missing(old.actions, world.actions)),
        ("Goals that went with them", _missing(old.goals, world.goals)),
        ("Whose routine has changed", some_of(unsettled)),
    ]
    return page(town, f"{leaver} has left town", text, sections)


async def replace_world(town: Town, world: World) -> Page:
    async with one_at_a_time(town):
        old = town.rules.world
        await reshape(town, world)

    def names(these: World, those: World) -> list[str]:
        people = [resident.name for key, resident in these.residents.items() if key not in those.residents]
        return people + [place.name for key, place in these.places.items() if key not in those.places]

    text = "Every resident whose id is the same keeps their memories, feelings and plans."
    return page(
        town,
        f"{world.name} is updated",
        text,
        [("New", some_of(names(world, old))), ("Gone", some_of(names(old, world)))],
    )


async def _welcome(town: Town, card: Card) -> Page:
    sketch = await newcomer.sketch(town, card)
    async with one_at_a_time(town):
        # The cast may have changed while the model was writing.
        check_name(town.rules, card.name)
        world, key = await asyncio.to_thread(newcomer.with_newcomer, town.rules, card, sketch.answer)

        def announce(turn: Turn) -> None:
            news = f"{card.name} has moved to {world.name}."
            turn.post(FEED, "notice", joined(news, world.residents[key].about), emoji="🏠")
            rumors.learn(turn, key, rumors.start(turn, news, NEWS_IMPORTANCE), "seed")

        await reshape(town, world, faces={key: card.portrait}, then=announce)
    notes = [*card.notes]
    if sketch.why_not:
        notes.append(
            f"The routine is a plain one, since {sketch.why_not}. /cast edit sets a job and a voice."
        )
    if world.residents[key].secrets:
        notes.append("What was written about secrets is kept secret.")
    if world.residents[key].biography:
        notes.append("Any sentence about them that is not called a secret may come up in talk.")
    return await _profile(town, key, f"{card.name} has moved in", notes)


async def _profile(town: Town, key: str, title: str, notes: Iterable[str]) -> Page:
    world, short = town.rules.world, town.rules.short
    profile = world.residents[key]
    ties = (short[other] + (f" ({tie.about})" if tie.about else "") for other, tie in profile.ties.items())
    sections = [
        ("Job", profile.job),
        ("Voice", profile.voice),
        ("Home", world.places[profile.home].name),
        ("Routine", bullets(f"{habit.hours} {habit.goal}" for habit in profile.routine)),
        ("Knows", some_of(list(ties)) or "Nobody yet."),
        ("Notes", bullets(notes)),
    ]
    return page(town, title, profile.about, sections, portrait=(await portraits(town)).get(key))


def _missing(before: Mapping[str, object], after: Mapping[str, object]) -> str:
    return some_of([key for key in before if key not in after])
