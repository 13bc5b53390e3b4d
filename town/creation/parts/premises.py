"""Stories that code plots and a small model only words. Left to plot, it picks effects at random."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import permutations
from typing import Literal

from pydantic import BaseModel, Field, TypeAdapter

from town.creation.writer import Writer
from town.stories.plots import Effect, Happening, Plot, Resolution
from town.world.changes.apply import Refused, changed
from town.world.changes.change import Change
from town.world.defaults.stock import pets
from town.world.files.yaml import read_yaml
from town.world.rules import Rules
from town.world.schema import World
from town.world.section import Section

DAYS = 4
# The first of the cast, who are those that the owner named. Trying a pair changes a copy of the world.
MAX_CAST = 6


class Premise(Section):
    idea: str
    if_yes: str
    if_no: str
    change: Literal["tie", "habit", "job"]
    kind: Literal["", "friend"] = ""


class Wording(BaseModel):
    title: str = Field(max_length=50)
    question: str = Field(max_length=140)
    opening: str = Field(max_length=240)
    next_day: str = Field(max_length=220)
    if_yes: str = Field(max_length=220)
    if_no: str = Field(max_length=220)


@dataclass(frozen=True, slots=True)
class Pairing:
    """A premise, and the ids of the two whom it is about."""

    premise: Premise
    one: str
    other: str

    def told(self, rules: Rules, text: str) -> str:
        return text.format(one=rules.short[self.one], other=rules.short[self.other])


def pairings(rules: Rules) -> Iterator[Pairing]:
    """For each premise, two for whom a yes is possible, and who have had the fewest stories."""
    world, used = rules.world, Counter[str]()
    people = [key for key in world.residents if key not in pets(world)]
    pairs = list(permutations((people if people[1:] else list(world.residents))[:MAX_CAST], 2))
    for premise in _premises():
        offered = [Pairing(premise, *pair) for pair in sorted(pairs, key=lambda p: used[p[0]] + used[p[1]])]
        chosen = next((each for each in offered if _is_possible(world, each)), offered[0])
        used.update((chosen.one, chosen.other))
        yield chosen


def _is_possible(world: World, pairing: Pairing) -> bool:
    premise, tie = pairing.premise, world.residents[pairing.one].ties.get(pairing.other)
    # Kin and couples stay what they are to each other.
    if premise.change == "tie" and tie and tie.kind not in (None, "rival"):
        return False
    try:
        changed(
            world,
            [Change(change=premise.change, who=pairing.one, other=pairing.other, kind=premise.kind or None)],
        )
    except Refused:
        return False
    return True


async def worded(writer: Writer, rules: Rules, pairing: Pairing) -> Plot | None:
    """None if the model gives nothing, or a yes could not come true, as for a shop's only keeper."""
    if not _is_possible(rules.world, pairing):
        return None
    premise, residents = pairing.premise, rules.world.residents
    one, other = residents[pairing.one], residents[pairing.other]
    words = await writer.ask(
        "creation/wording",
        Wording,
        500,
        lambda words: "" if all(words.model_dump().values()) else "Fill in every field.",
        world=rules.world,
        people=(one, other),
        idea=pairing.told(rules, premise.idea),
        if_yes=pairing.told(rules, premise.if_yes),
        if_no=pairing.told(rules, premise.if_no),
    )
    if words is None:
        return None
    where = rules.world.places[other.work].name if other.work else ""
    meeting = Happening(
        who=pairing.one[:30], with_whom=pairing.other[:30], where=where[:40], text=words.next_day
    )
    effect = Effect(
        change=premise.change, who=meeting.who, other=meeting.with_whom, kind=premise.kind, detail=""
    )
    return Plot(
        title=words.title,
        question=words.question,
        opening=words.opening,
        days=DAYS,
        beats=[meeting],
        settled_by="decision",
        climax=meeting.model_copy(update={"text": pairing.told(rules, "{one} is to give {other} an answer")}),
        endings=[Resolution(label="yes", text=words.if_yes, effects=[effect])],
        if_nothing_changes=words.if_no,
    )


@cache
def _premises() -> tuple[Premise, ...]:
    file = files("tattlewick_data") / "defaults" / "premises.yaml"
    return TypeAdapter(tuple[Premise, ...]).validate_python(read_yaml(file.read_bytes(), file.name).value)
