"""From a description to a world file. The model fills in a list world, which is known to work."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, cycle

from town.cast.newcomer import as_memories
from town.creation.journal import Journal
from town.creation.lore import Facts, filed, read_lore
from town.creation.order import Order
from town.creation.parts.everyday import reworded, write_things
from town.creation.parts.places import write_places
from town.creation.parts.residents import write_residents
from town.creation.parts.roster import write_roster
from town.creation.parts.setting import write_layout, write_setting
from town.creation.parts.stories import write_stories
from town.creation.parts.terrain import with_terrain
from town.creation.parts.ties import write_ties
from town.creation.writer import Part, Writer
from town.engine.services import Services
from town.llm.model import Usage
from town.llm.queue import Account
from town.text.words import counted
from town.world.changes.placement import updated, with_place
from town.world.defaults.outline import Outline, filled_in
from town.world.files.loading import parse_world
from town.world.files.writing import dump_world
from town.world.rules import Rules
from town.world.schema import World

# A description goes into many prompts. What does not fit becomes something that a resident remembers.
LONGEST_ABOUT = 420
MAX_LISTED = 8

Progress = Callable[[str, int, int], None]
"""Given what is being written, the calls done, and about how many there are in all."""


@dataclass(frozen=True, slots=True)
class Creation:
    world: World
    file: str
    parts: tuple[Part, ...]
    used: Usage

    @property
    def fell_back(self) -> list[Part]:
        return [part for part in self.parts if part.lacking]

    @property
    def report(self) -> str:
        used, fell_back = self.used, self.fell_back
        tokens = used.input_tokens + used.output_tokens
        text = f"It took {counted(used.calls, 'call')} and {tokens:,} tokens, for ${used.dollars:.2f}."
        if not fell_back:
            return f"{text} The model wrote all {len(self.parts)} parts."
        listed = [f"{part.name} ({', '.join(part.lacking)})" for part in fell_back[:MAX_LISTED]]
        more = f", and {len(fell_back) - MAX_LISTED} more" if fell_back[MAX_LISTED:] else ""
        share = f"{len(fell_back)} of {len(self.parts)} parts"
        return f"{text} Defaults stand in for {share}: {'; '.join(listed)}{more}."


async def create(
    order: Order, services: Services, account: Account, journal: Journal, progress: Progress
) -> Creation:
    """Raises `Stopped` if the model can't be asked. With the same journal, it then goes on unpaid."""
    calls, done, doing = count(1), 0, ""

    def show(label: str = "") -> None:
        nonlocal done, doing
        done, doing = done if label else next(calls), label or doing
        progress(doing, done, max(order.calls, done + 1))

    writer = Writer(order, services, account, journal, show)
    show("Reading the description")
    lore = await read_lore(writer)
    show("Writing the setting")
    outline, plan = await write_layout(writer, lore, await write_setting(writer, lore))
    show("Choosing the cast")
    outline = await write_roster(writer, lore, outline)
    facts = filed(lore, outline)
    outline = outline.model_copy(update={"about": _extended(outline.about, facts.world)[0]})
    show("Writing the places")
    outline = await write_things(writer, await write_places(writer, facts, outline, plan), plan)
    show("Writing the residents")
    outline = await write_residents(writer, facts, _in_named_homes(outline, facts))
    show("Tying them together")
    outline = await write_ties(writer, facts, outline)
    show("Writing their days")
    world = await reworded(writer, await asyncio.to_thread(filled_in, outline))
    show("Plotting stories")
    world = await write_stories(writer, lore, world)
    file = await asyncio.to_thread(dump_world, _with_facts(with_terrain(world, plan.landscape), facts))
    # Read back as any file is, so that what is returned has passed `town check`.
    world = await asyncio.to_thread(parse_world, file.encode(), "The created world")
    return Creation(world, file, tuple(writer.parts), writer.used)


def _in_named_homes(outline: Outline, facts: Facts) -> Outline:
    """A resident lives in the first private home that the owner names with them."""
    places = Rules(outline).places
    for key in outline.residents:
        named = places.mentioned(" ".join(facts.residents[key]))
        if home := next((place for place in named if outline.places[place].home), None):
            outline = updated(outline, key, home=home)
    return outline


def _with_facts(world: World, facts: Facts) -> World:
    """Every sentence of the owner's, word for word."""
    known = {key: list(facts.residents[key]) for key in world.residents}
    for key, text in zip(
        cycle(known), (text for text in facts.world if text not in world.about), strict=False
    ):
        known[key].append(text)
    for key, place in world.places.items():
        about, spilled = _extended(place.about, facts.places[key])
        world = with_place(world, key, about=about)
        regulars = [who for who, each in world.residents.items() if key in (each.work, each.home)]
        for who, text in zip(cycle(regulars or known), spilled, strict=False):
            known[who] += [text if place.name in text else f"{place.name}: {text}"]
    for key, resident in world.residents.items():
        biography = tuple(dict.fromkeys((*known[key], *resident.biography)))
        # After the model's, which its stories reveal by number.
        secrets = (*resident.secrets, *as_memories(resident.name, facts.secrets[key]))
        world = updated(world, key, biography=biography, secrets=secrets)
    return world


def _extended(about: str, sentences: list[str]) -> tuple[str, list[str]]:
    """The owner's first sentences and then the model's, with the sentences that did not fit."""
    for fitting in range(len(sentences), 0, -1):
        own = " ".join(sentences[:fitting])
        if len(text := own if about in own else f"{own} {about}") <= LONGEST_ABOUT:
            return text, sentences[fitting:]
    return about, sentences
