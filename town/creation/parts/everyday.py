"""Eating, resting and the things that members can pocket, in the world's own words."""

from pydantic import BaseModel, Field

from town.creation.parts.actions import (
    ANYONE,
    Doing,
    Line,
    ShortDoing,
    as_id,
    impersonal,
    is_usable,
    with_action,
    wordings,
)
from town.creation.parts.setting import Plan
from town.creation.writer import Writer, all_of
from town.text.names import short_name
from town.text.words import keywords
from town.world.defaults.outline import Outline
from town.world.defaults.stock import MEAL, NEWS, PUBLIC, ROAM, pets, stock
from town.world.schema import Action, World

# What is asked for, with the default actions that get it and use it up. The last can be had at any hour.
_THINGS = {
    "drink": ("get a drink", "finish a drink"),
    "snack": ("get a snack", "eat a snack"),
    "keepsake": ("look for a keepsake", "put a keepsake away"),
}
ENOUGH_LINES = 4
_MUST_BEGIN = f'Give several different lines, each beginning with "{ANYONE}".'


class Thing(BaseModel):
    thing: str = Field(max_length=30)
    getting: Doing
    using_up: Doing


class ShortThing(Thing):
    getting: ShortDoing
    using_up: ShortDoing


class Lines(BaseModel):
    lines: tuple[Line, ...] = Field(max_length=8)


class ShortLines(Lines):
    lines: tuple[Line, ...] = Field(max_length=4)


async def write_things(writer: Writer, outline: Outline, plan: Plan) -> Outline:
    """Also says where meals are eaten and evenings spent."""
    eateries = tuple(plan.used_for("eating")[:2] or plan.public[:1])
    meeting = tuple(dict.fromkeys((eateries[0], *plan.used_for("meeting", "outdoors"), *plan.public)))
    placed = {MEAL: _at(stock().actions[MEAL], eateries), NEWS: _at(stock().actions[NEWS], meeting)}
    outline = outline.model_copy(update={"actions": placed | outline.actions})
    kinds = list(_THINGS)[writer.lean :]
    calls = (
        writer.ask(
            "creation/thing",
            ShortThing if writer.lean else Thing,
            450,
            lambda thing: "" if _is_usable(thing) else _MUST_BEGIN,
            world=impersonal(outline),
            kind=kind,
            place=outline.places[eateries[0]],
            subject=ANYONE,
        )
        for kind in kinds
    )
    for kind, thing in zip(kinds, await all_of(calls), strict=True):
        pair = {key: _at(stock().things[key], eateries) for key in _THINGS[kind]}
        taken = {fact for action in outline.actions.values() for fact in action.gives}
        usable = thing and _is_usable(thing) and f"has {as_id(thing.thing)}" not in taken
        writer.note(f"the {kind}", everything=usable)
        if not (thing and usable):
            outline = outline.model_copy(update={"actions": outline.actions | pair})
            continue
        for doing, like in zip((thing.getting, thing.using_up), pair.values(), strict=True):
            facts = {
                field: tuple(fact.replace(f"has {kind}", f"has {as_id(thing.thing)}") for fact in given)
                for field, given in (("needs", like.needs), ("gives", like.gives))
            }
            # Members choose it by name, so "take" alone won't do.
            name = (
                doing.action
                if keywords(thing.thing) & keywords(doing.action)
                else f"{doing.action} {thing.thing}"
            )
            outline = with_action(
                outline, doing.model_copy(update={"action": name}), ANYONE, like.model_copy(update=facts)
            )
    return outline


async def reworded(writer: Writer, world: World) -> World:
    """Each default action that the world still uses, in words that suit it."""
    keys = [key for key in world.actions if key in stock().actions]
    actions = dict(world.actions)
    for key, lines in zip(keys, await all_of(_reword(writer, world, key) for key in keys), strict=True):
        writer.note(f"“{key}”", wordings=lines)
        # These come round many times a day, so too few lines are made up from the defaults.
        topped_up = not lines or (len(lines) < ENOUGH_LINES and world.in_english)
        actions[key] = actions[key].model_copy(update={"wordings": lines + actions[key].wordings * topped_up})
    return world.model_copy(update={"actions": actions})


async def _reword(writer: Writer, world: World, key: str) -> tuple[str, ...]:
    action = world.actions[key]
    doers = [world.residents[who] for who in (pets(world) if key in stock().goals[ROAM].do else action.by)]
    subject = short_name(doers[0].name) if len(doers) == 1 else ANYONE
    answer = await writer.ask(
        "creation/everyday",
        ShortLines if writer.lean else Lines,
        350,
        lambda answer: "" if wordings(answer.lines, subject) else _MUST_BEGIN.replace(ANYONE, subject),
        world=impersonal(world),
        key=key,
        action=action,
        doers=doers[:3],
        subject=subject,
    )
    return wordings(answer.lines, subject) if answer else ()


def _is_usable(thing: Thing) -> bool:
    return bool(as_id(thing.thing)) and is_usable(thing.getting, ANYONE) and is_usable(thing.using_up, ANYONE)


def _at(action: Action, places: tuple[str, ...]) -> Action:
    return action.model_copy(update={"at": places}) if PUBLIC in action.at else action
