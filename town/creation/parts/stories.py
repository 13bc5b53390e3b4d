"""A world's own stories, drafted and checked as those of a running town are."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Annotated

from pydantic import BaseModel, Field

from town.core.prompts import EXAMPLE_PEOPLE
from town.creation.lore import Lore
from town.creation.parts.actions import as_id
from town.creation.parts.premises import Pairing, pairings, worded
from town.creation.writer import Writer, all_of
from town.stories.plots import Effect, Pitch, Plot, as_story, checked
from town.text.tokens import within
from town.text.words import checksum, repeats
from town.world.changes.limits import Refused
from town.world.rules import Rules
from town.world.schema import World
from town.world.stories.casting import cast
from town.world.stories.checking import story_faults
from town.world.stories.schema import Story
from town.world.stories.templates import templates

# The first day on which each may open.
DAYS = (1, 4, 9)
LORE_TOKENS, CAST_TOKENS, PEOPLE_TOKENS = 700, 1600, 900
MAX_PEOPLE = 6


class Premises(BaseModel):
    premises: tuple[Annotated[str, Field(max_length=220)], ...] = Field(max_length=len(DAYS))


async def write_stories(writer: Writer, lore: Lore, world: World) -> World:
    """`world` must not hold the owner's secrets yet."""
    rules = Rules(world)

    if writer.profile.orders:
        drafts = await all_of(_worded(writer, rules, pairing) for pairing in pairings(rules))
    else:
        ideas = await _premises(writer, lore, rules)
        ideas += [each.told(rules, each.premise.idea) for each in pairings(rules)][len(ideas) :]
        drafts = await all_of(_draft(writer, rules, idea) for idea in ideas)
    stories: dict[str, Story] = {}
    spare = _from_templates(rules)
    for number, (day, draft) in enumerate(zip(DAYS, drafts, strict=True)):
        writer.note(f"story {number + 1}", everything=draft)
        if story := draft or next(spare, None):
            key = as_id(story.title)
            key = key if key and key not in (*stories, *templates()) else f"story {number + 1}"
            stories[key] = story.model_copy(update={"day": day})
    return world.model_copy(update={"stories": stories})


async def _premises(writer: Writer, lore: Lore, rules: Rules) -> list[str]:
    def distinct(answer: Premises) -> list[str]:
        return [t for at, t in enumerate(answer.premises) if t and not repeats(t, answer.premises[:at])]

    answer = await writer.ask(
        "creation/premises",
        Premises,
        350,
        lambda answer: "" if len(distinct(answer)) == len(DAYS) else "Give three that differ.",
        world=rules.world,
        lore=lore.opening(LORE_TOKENS),
        people=within(CAST_TOKENS, (_described(rules, key, secrets=False) for key in rules.world.residents)),
    )
    ideas = distinct(answer) if answer else []
    writer.note("the premises", ideas=len(ideas) == len(DAYS))
    return ideas


async def _worded(writer: Writer, rules: Rules, pairing: Pairing) -> Story | None:
    if (plot := await worded(writer, rules, pairing)) is None:
        return None
    try:
        return _checked(rules, plot)
    except Refused:
        return None


async def _draft(writer: Writer, rules: Rules, idea: str) -> Story | None:
    residents = rules.world.residents
    named = rules.people.mentioned(idea)
    close = [other for key in named for other, tie in residents[key].ties.items() if tie.kind]
    people = list(dict.fromkeys([*named, *close, *residents]))[:MAX_PEOPLE]

    def told(pitch: Pitch, *, lenient: bool) -> Story:
        if not pitch.stories:
            raise Refused("Give one story.")
        plot = pitch.stories[0].model_copy(deep=True)
        if strays := set(EXAMPLE_PEOPLE.findall(plot.model_dump_json())) - {*rules.short.values()}:
            raise Refused(f"Nobody here is called {min(strays)}.")
        for ending in plot.endings:
            ending.effects = [each for each in ending.effects if not _is_so_already(rules, each)]
        return _checked(rules, _pruned(rules, plot) if lenient else plot)

    def fault(pitch: Pitch) -> str:
        try:
            told(pitch, lenient=False)
        except Refused as refused:
            return str(refused)
        return ""

    pitch = await writer.ask(
        "story",
        Pitch,
        1000,
        fault,
        world=rules.world,
        idea=idea,
        people=within(PEOPLE_TOKENS, (_described(rules, key, secrets=True) for key in people)),
        questions=(),
    )
    with suppress(Refused):
        return told(pitch or Pitch(stories=[]), lenient=True)
    return None


def _is_so_already(rules: Rules, effect: Effect) -> bool:
    """Two friends who stay friends are not worth a second draft."""
    who, other = rules.people.find(effect.who), rules.people.find(effect.other)
    tie = rules.world.residents[who].ties.get(other) if who and other else None
    return effect.change == "tie" and tie is not None and tie.kind == effect.kind


def _checked(rules: Rules, plot: Plot) -> Story:
    return checked(rules, as_story(rules, plot, wordless=False))


def _pruned(rules: Rules, plot: Plot) -> Plot:
    """Less the beats and effects that would have it refused."""

    def allowed(effects: list[Effect]) -> bool:
        ending = plot.endings[0].model_copy(update={"effects": effects})
        try:
            _checked(rules, plot.model_copy(update={"beats": [], "endings": [ending]}))
        except Refused:
            return False
        return True

    plot.beats = [beat for beat in plot.beats if beat.text and rules.people.find(beat.who)]
    for ending in plot.endings:
        kept: list[Effect] = []
        for effect in ending.effects:
            kept += [effect] if allowed([*kept, effect]) else []
        ending.effects = kept
    return plot


def _described(rules: Rules, key: str, *, secrets: bool) -> str:
    resident = rules.world.residents[key]
    ties = [
        f"{rules.short[other]} ({tie.kind}: {tie.about})" for other, tie in resident.ties.items() if tie.kind
    ]
    parts = [
        f"{rules.short[key]}, {resident.age or 'age unknown'}: {resident.about or resident.job}",
        *(f"Secret 1: {text}" for text in resident.secrets[:secrets]),
        f"Ties: {', '.join(ties[:4])}." if ties else "",
    ]
    return " ".join(parts)


def _from_templates(rules: Rules) -> Iterator[Story]:
    """Templates with this world's residents written in, to stand in for drafts that can't be used."""
    random, residents = Random(checksum(rules.world.name)), rules.world.residents
    feelings = {
        key: {other: tie.feeling for other, tie in each.ties.items()} for key, each in residents.items()
    }
    plain = [
        story
        for story in templates().values()
        if not (story.sequel or story.after or any(role.stranger for role in story.roles.values()))
    ]
    for template in random.sample(plain, len(plain)):
        if chosen := cast(template, rules, feelings, random):
            story = chosen.story.model_copy(update={"every": None})
            if not any(story_faults(story, rules, ())):
                yield story
