"""Each place: what it is like, and what anyone can do there."""

from typing import Literal

from pydantic import BaseModel, Field

from town.creation.lore import Facts
from town.creation.parts.actions import (
    ANYONE,
    Doing,
    ShortDoing,
    emoji,
    impersonal,
    is_usable,
    lines_fault,
    pastime,
    with_action,
)
from town.creation.parts.setting import Plan
from town.creation.writer import Writer, all_of
from town.text.tokens import within
from town.world.changes.placement import with_place
from town.world.defaults.outline import Outline
from town.world.fields import Span
from town.world.moments import HOUR

FACT_TOKENS = 500
MINUTES = 35
_HOURS = {
    "always": None,
    "by day": Span(7 * HOUR, 13 * HOUR),
    "from noon until late": Span(12 * HOUR, 14 * HOUR),
}


class Venue(BaseModel):
    about: str = Field(max_length=160)
    emoji: str = Field(max_length=8)
    open: Literal["always", "by day", "from noon until late"]
    things_to_do: tuple[Doing, ...] = Field(max_length=2)


class ShortVenue(Venue):
    things_to_do: tuple[ShortDoing, ...] = Field(max_length=1)


async def write_places(writer: Writer, facts: Facts, outline: Outline, plan: Plan) -> Outline:
    calls = (
        writer.ask(
            "creation/place",
            ShortVenue if writer.lean else Venue,
            550,
            lambda venue: lines_fault(venue.things_to_do, ANYONE),
            world=impersonal(outline),
            place=outline.places[key],
            staff=[each for each in outline.residents.values() if each.work == key][:4],
            facts=within(FACT_TOKENS, facts.places[key]),
            subject=ANYONE,
        )
        for key in plan.public
    )
    for key, answer in zip(plan.public, await all_of(calls), strict=True):
        venue, place = (
            answer or Venue(about="", emoji="", open="always", things_to_do=()),
            outline.places[key],
        )
        usable = [doing for doing in venue.things_to_do if is_usable(doing, ANYONE)]
        writer.note(place.name, about=venue.about, actions=usable)
        # Meals and evenings are spent in the first two, by early risers and night workers alike.
        hours = None if key in plan.public[:2] else _HOURS[venue.open]
        outline = with_place(
            outline, key, about=venue.about, emoji=emoji(venue.emoji, place.emoji), hours=hours
        )
        for doing in usable:
            outline = with_action(outline, doing, ANYONE, pastime(MINUTES, at=key))
    return outline
