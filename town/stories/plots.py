"""A story as the model writes it, and its reading into the schema that all stories share."""

from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from town.world.changes.apply import Refused, changed
from town.world.changes.limits import COUPLE, are_couple
from town.world.rules import Rules
from town.world.stories.checking import story_faults
from town.world.stories.schema import Story

MAX_YEARS_APART = 15
QUIET = "nothing"


class Happening(BaseModel):
    who: str = Field(max_length=30)
    with_whom: str = Field(max_length=30)
    where: str = Field(max_length=40)
    text: str = Field(max_length=240)


class Effect(BaseModel):
    change: Literal["tie", "job", "home", "habit", "office", "place", "reveal", "leave"]
    who: str = Field(max_length=30)
    other: str = Field(max_length=30)
    kind: Literal["", "friend", "rival", "sweetheart", "spouse", "former"]
    detail: str = Field(max_length=80)


class Resolution(BaseModel):
    label: str = Field(max_length=40)
    text: str = Field(max_length=260)
    effects: list[Effect] = Field(max_length=3)


class Plot(BaseModel):
    title: str = Field(max_length=50)
    question: str = Field(max_length=140)
    opening: str = Field(max_length=260)
    days: int = Field(json_schema_extra={"minimum": 2, "maximum": 6})
    beats: list[Happening] = Field(max_length=3)
    settled_by: Literal["decision", "vote"]
    climax: Happening
    endings: list[Resolution] = Field(min_length=1, max_length=3)
    if_nothing_changes: str = Field(max_length=220)


class Pitch(BaseModel):
    stories: list[Plot] = Field(max_length=1)


def as_story(rules: Rules, plot: Plot, *, wordless: bool) -> Story:
    def text(words: str) -> str:
        """Braces would be taken for a template's."""
        return words.replace("{", "(").replace("}", ")")

    def resident(name: str) -> str:
        if (key := rules.people.find(name)) is None:
            raise Refused(f"Nobody here is called {name!r}.")
        return key

    def beat(happening: Happening) -> dict[str, Any]:
        who = resident(happening.who)
        meets = [key for key in rules.people.mentioned(happening.with_whom) if key != who]
        return {
            "who": who,
            "meets": meets[:3],
            "at": rules.places.find(happening.where),
            "text": text(happening.text),
        }

    def change(effect: Effect) -> dict[str, Any]:
        fields: dict[str, Any] = {"change": effect.change, "who": resident(effect.who)}
        other, detail = rules.people.find(effect.other), text(effect.detail)
        offices = {office for each in rules.world.residents.values() for office in each.offices}
        if effect.change == "office" and wordless and detail.lower() not in offices:
            raise Refused("This story can't make up an office.")
        own: dict[str, dict[str, Any]] = {
            "tie": {"other": other, "kind": effect.kind or None},
            "job": {"other": other, "job": "" if wordless else detail},
            "home": {"other": other},
            "habit": {"other": other},
            "office": {"office": detail or None},
            "place": {"place": rules.places.find(detail)},
            "reveal": {"secret": int(detail) if detail.isdecimal() else None},
            "leave": {},
        }
        return fields | own[effect.change]

    endings: dict[str, Any] = {
        f"ending {number}": {
            "text": text(each.text),
            "choice": text(each.label),
            "backer": rules.people.find(each.label),
            "changes": list(map(change, each.effects)),
        }
        for number, each in enumerate(plot.endings, 1)
    }
    personal = any(each.change not in ("office", "place") for end in plot.endings for each in end.effects)
    # Nobody is married or sent away by ballot.
    vote = plot.settled_by == "vote" and not personal
    quiet = {
        "text": text(plot.if_nothing_changes),
        "choice": "no change" * (len(endings) < 2 or not vote),
        "weight": 0.5,
    }
    try:
        return Story.model_validate(
            {
                "title": text(plot.title), "question": text(plot.question), "opening": text(plot.opening),
                "days": max(2, min(6, plot.days)), "beats": list(map(beat, plot.beats)), "vote": vote,
                "climax": beat(plot.climax), "endings": endings | {QUIET: quiet}, "otherwise": QUIET,
            }
        )  # fmt: skip
    except ValidationError as error:
        raise Refused(f"Its {error.errors()[0]['loc'][0]} is empty or too long.") from None


def checked(rules: Rules, story: Story) -> Story:
    if fault := next(story_faults(story, rules, ()), None):
        raise Refused(f"{fault}.")
    for ending in story.endings.values():
        for change in ending.changes:
            ages = [rules.world.residents[key].age or 0 for key in (change.who, change.other) if key]
            # A world's secrets may make two of its residents parent and child, which no tie shows.
            if (
                change.change == "tie"
                and change.kind in COUPLE
                and not are_couple(rules.world, change.who or "", change.other or "")
                and max(ages) - min(ages) > MAX_YEARS_APART
            ):
                raise Refused("Those two are too far apart in age to be lovers.")
        try:
            changed(rules.world, ending.changes)
        except Refused as refused:
            raise Refused(f"The ending “{ending.choice}” can't be: {refused}") from None
    return story
