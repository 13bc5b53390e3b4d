"""Each resident: who they are, how they talk, and what they do all day."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from town.cast.newcomer import as_memories
from town.creation.lore import Facts
from town.creation.parts.actions import Doing, Line, ShortDoing, is_usable, lines_fault, pastime, with_action
from town.creation.parts.roster import as_job
from town.creation.writer import Writer
from town.text.names import short_name
from town.text.tokens import within
from town.text.words import echoes, repeats
from town.world.changes.placement import updated
from town.world.defaults.outline import Outline
from town.world.defaults.stock import pets, stock
from town.world.rules import Rules
from town.world.scenery import Form
from town.world.schema import HOME, WORK

FACT_TOKENS, CAST_TOKENS, SAID_TOKENS = 650, 300, 200
WORK_MINUTES, PASTIME_MINUTES = (70, 45, 55), 55
OLDEST = 10_000
_SOCIABILITY = {"shy": 0.4, "ordinary": 0.6, "talkative": 0.85}

Sentence = Annotated[str, Field(max_length=200)]


class Hobby(Doing):
    where: str = Field(max_length=50)


class ShortHobby(Hobby):
    lines: tuple[Line, ...] = Field(max_length=3)


class Profile(BaseModel):
    form: Form
    age: int
    pronouns: Literal["she", "he", "they"]
    job: str = Field(max_length=40)
    about: str = Field(max_length=180)
    voice: str = Field(max_length=160)
    company: Literal["shy", "ordinary", "talkative"]
    awake: Literal["usual", "early", "late", "night"]
    memories: tuple[Sentence, ...] = Field(max_length=4)
    news: Sentence
    secret: Sentence
    work: tuple[Doing, ...] = Field(max_length=3)
    pastimes: tuple[Hobby, ...] = Field(max_length=2)


class ShortProfile(Profile):
    memories: tuple[Sentence, ...] = Field(max_length=2)
    work: tuple[ShortDoing, ...] = Field(max_length=2)
    pastimes: tuple[ShortHobby, ...] = Field(max_length=1)


async def write_residents(writer: Writer, facts: Facts, outline: Outline) -> Outline:
    """One after another, so that each agrees with what the earlier ones remember of them."""
    for key in outline.residents:
        if profile := await _ask(writer, facts, outline, key):
            outline = _with_profile(writer, outline, key, profile)
        else:
            writer.note(outline.residents[key].name, everything=None)
    # Stories take an age for a person's, and would send a six-year-old cat to school.
    for key in pets(outline):
        outline = updated(outline, key, age=None)
    return outline


async def _ask(writer: Writer, facts: Facts, outline: Outline, key: str) -> Profile | None:
    resident = outline.residents[key]

    def fault(profile: Profile) -> str:
        if not (profile.about and profile.voice):
            return "It needs an about and a voice."
        return lines_fault(profile.work, resident.name)

    people, others = (
        Rules(outline).people,
        [each for each in outline.residents.values() if each is not resident],
    )
    said = (text for each in others for text in each.biography if key in people.mentioned(text))
    return await writer.ask(
        "creation/resident",
        ShortProfile if writer.lean else Profile,
        1100,
        fault,
        world=outline,
        resident=resident,
        subject=short_name(resident.name),
        others=within(CAST_TOKENS, (f"{each.name} ({each.job})" for each in others)),
        said=within(SAID_TOKENS, said),
        facts=within(FACT_TOKENS, facts.residents[key]),
    )


def _with_profile(writer: Writer, outline: Outline, key: str, profile: Profile) -> Outline:
    listed, places = outline.residents[key], Rules(outline).places
    name, job = listed.name, listed.job or as_job(profile.job)
    public = [place for place, each in outline.places.items() if not each.home]
    work = listed.work or public[list(outline.residents).index(key) % len(public)]
    tasks = [doing for doing in profile.work if is_usable(doing, name)]
    hobbies = [doing for doing in profile.pastimes if is_usable(doing, name)]
    told = [profile.about, *profile.memories, profile.news]
    # What is also written where everyone reads it is no secret.
    secrets = () if echoes(profile.secret, told) else as_memories(name, [profile.secret])
    memories = [text for at, text in enumerate(profile.memories) if not repeats(text, told[: at + 1])]
    writer.note(name, about=profile.about, voice=profile.voice, work=tasks, pastime=hobbies, secret=secrets)
    outline = updated(
        outline,
        key,
        form=profile.form,
        age=profile.age if 0 < profile.age <= OLDEST else None,
        pronouns=profile.pronouns,
        job=job,
        work=work,
        about=profile.about or listed.about,
        voice=profile.voice or listed.voice,
        sociability=_SOCIABILITY[profile.company],
        # Those with nothing special about their hours take the daytime ones in turn, so that days differ.
        sleeps=None if profile.awake == "usual" else stock().rhythms[profile.awake].sleeps,
        biography=as_memories(name, memories),
        news=as_memories(name, [profile.news]),
        secrets=secrets,
    )
    for doing, minutes in zip(tasks, WORK_MINUTES, strict=False):
        outline = with_action(outline, doing, name, pastime(minutes, at=WORK, by=job or key))
    for hobby in hobbies:
        # At their workplace it would count as work.
        where = found if (found := places.find(hobby.where)) in public and found != work else HOME
        outline = with_action(outline, hobby, name, pastime(PASTIME_MINUTES, at=where, by=key))
    return outline
