"""Who lives there. One call sees the whole cast, so that names, jobs and voices differ."""

from contextlib import suppress

from pydantic import BaseModel, Field
from rapidfuzz import fuzz, process

from town.creation.lore import SAME_NAME, Lore, same_name
from town.creation.parts.actions import as_id
from town.creation.writer import Writer
from town.text.names import fold
from town.text.tokens import clipped, within
from town.text.words import keywords
from town.world.changes.limits import Refused
from town.world.changes.placement import check_name, free_id, with_place, with_resident
from town.world.defaults.outline import ListedResident, Outline
from town.world.rules import Rules
from town.world.stories.templates import newcomers

AT_ONCE = 12
LORE_TOKENS, NAMED_TOKENS = 800, 600


class Member(BaseModel):
    personal_name: str = Field(max_length=50)
    job: str = Field(max_length=40)
    place: str = Field(max_length=50)
    runs_it: bool
    manner: str = Field(max_length=50)


class Roster(BaseModel):
    residents: tuple[Member, ...] = Field(max_length=AT_ONCE)


async def write_roster(writer: Writer, lore: Lore, outline: Outline) -> Outline:
    """Everyone whom the owner named is in it, whatever the model says."""
    size = max(writer.order.residents, len(lore.people))
    for name in lore.people:
        outline = with_resident(outline, free_id(outline, name), ListedResident(name=name))
    named = list(outline.residents)
    for start in range(0, size, AT_ONCE):
        outline = await _write_some(
            writer, lore, outline, named[start : start + AT_ONCE], min(size, start + AT_ONCE)
        )
    return outline


async def _write_some(writer: Writer, lore: Lore, outline: Outline, named: list[str], size: int) -> Outline:
    def fault(roster: Roster) -> str:
        enough = len(_enrolled(outline, roster, named, size).residents) >= size
        return (
            ""
            if enough
            else f"Give {count} residents, each with a different personal name that is not their job."
        )

    count = len(named) + max(0, size - len(outline.residents))
    names = [outline.residents[key].name for key in named]
    keepers = dict.fromkeys(each.whose for each in lore.sentences if each.whose)
    roster = await writer.ask(
        "creation/roster",
        Roster,
        850,
        fault,
        world=outline,
        lore=lore.opening(LORE_TOKENS),
        named=[f"{name}: {clipped(lore.first_word_on(name), NAMED_TOKENS // AT_ONCE)}" for name in names],
        unnamed=within(60, (k for k in keepers if not any(same_name(k, name) for name in lore.people))),
        earlier=within(
            400, (f"{r.name} ({r.job})" for key, r in outline.residents.items() if key not in named)
        ),
        count=count,
    )
    outline = _enrolled(outline, roster or Roster(residents=()), named, size)
    writer.note("the roster", names=len(outline.residents) >= size)
    for stranger in sorted(newcomers().values(), key=lambda each: outline.the_mood not in each.moods):
        if len(outline.residents) < size:
            with suppress(Refused):
                check_name(outline, stranger.name)
                outline = with_resident(
                    outline,
                    free_id(outline, stranger.name),
                    ListedResident(**stranger.model_dump(exclude={"moods"})),
                )
    return outline


def _enrolled(outline: Outline, roster: Roster, named: list[str], size: int) -> Outline:
    places = Rules(outline).places
    public = [key for key, place in outline.places.items() if not place.home]
    for member in roster.residents:
        key = _among(member.personal_name, {key: outline.residents[key].name for key in named})
        if key is None:
            try:
                check_name(outline, member.personal_name)
            except Refused:
                continue
            # A small model gives "Ship's Cat" as the name of the ship's cat.
            if len(outline.residents) >= size or keywords(member.personal_name) & keywords(member.job):
                continue
            key = free_id(outline, member.personal_name)
        work = found if (found := places.find(member.place)) in public else None
        name = outline.residents[key].name if key in named else member.personal_name
        resident = ListedResident(name=name, job=as_job(member.job), work=work, voice=member.manner)
        outline = with_resident(outline, key, resident)
        if work and member.runs_it and not outline.places[work].owner:
            outline = with_place(outline, work, owner=key)
    return outline


def _among(name: str, names: dict[str, str]) -> str | None:
    """A small model drops a letter from a name that it copies."""
    near = process.extractOne(name, names, scorer=fuzz.ratio, processor=fold, score_cutoff=SAME_NAME)
    return near[2] if near else next((key for key, other in names.items() if same_name(name, other)), None)


def as_job(text: str) -> str:
    """It is also an id, in an action's `by`."""
    return as_id(text.partition(",")[0])
