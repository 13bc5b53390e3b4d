"""A story with its cast written in: only ids and finished text."""

import re
from collections.abc import Mapping
from random import Random

from town.text.words import capital
from town.world.changes.limits import Refused
from town.world.checking.faults import Trail
from town.world.fields import as_key
from town.world.schema import Place, Resident, World
from town.world.stories.mentions import PLACEHOLDER, TOWN, Kind, rewritten
from town.world.stories.schema import Story
from town.world.stories.templates import Newcomer

Person = Resident | Newcomer

_PRONOUNS = {
    "she": {"they": "she", "them": "her", "their": "her"},
    "he": {"they": "he", "them": "him", "their": "his"},
}
# "They" would need another verb, so the name is said again.
_OTHER_PRONOUNS = {"them": "them", "their": "their"}
_NO_JOB = "neighbour"
# Stories add to a place's description, which goes into prompts. Only this much of the old one is kept.
KEPT_DESCRIPTION = 110


def bound(
    story: Story, world: World, given: Mapping[str, str], people: Mapping[str, Person], random: Random
) -> Story:
    """`people` are all who can be named, by id.

    Raises `ValidationError` if a name makes a text too long, and `Refused` if what it names is gone.
    """

    def fill(found: re.Match[str]) -> str:
        name, part = as_key(found[1]), found[2] or ""
        key = given.get(name, name)
        if name in story.words:
            text = key
        elif name in story.places or (name not in story.roles and key not in people and key in world.places):
            text = _of_place(world.places[key], part)
        elif key in people:
            text = _of_person(world, people[key], part)
        elif name == TOWN:
            text = _of_town(world, part)
        else:
            raise Refused(f"{found[0]} is no longer here.")
        return capital(text) if found[1][:1].isupper() else text

    def rewrite(trail: Trail, kind: Kind, value: str) -> str:
        if kind == "text":
            return PLACEHOLDER.sub(fill, value)
        return given[value] if value in (story.roles if kind == "resident" else story.places) else value

    fields = rewritten(story, rewrite)
    fields["opening"] = random.choice(fields["opening"])
    for beat in (*fields.get("beats", ()), fields["climax"]):
        beat["text"] = random.choice(beat["text"])
    lists = [fields.get("opening_changes", ()), *(e.get("changes", ()) for e in fields["endings"].values())]
    for change in (change for changes in lists for change in changes if change["change"] == "arrive"):
        if isinstance(newcomer := people.get(change.get("who", "")), Newcomer):
            change.update(newcomer.model_dump(exclude={"moods"}))
    return Story.model_validate(fields)


def _of_person(world: World, person: Person, part: str) -> str:
    if part == "job":
        return (isinstance(person, Resident) and person.job) or _NO_JOB
    pronouns = _PRONOUNS.get(as_key(person.pronouns.split("/")[0]), _OTHER_PRONOUNS)
    return person.name if part == "name" else pronouns.get(part, world.called(person.name))


def _of_town(world: World, part: str) -> str:
    house = world.words.house if world.in_english else "home"
    return {"in": world.in_town, "the": world.the_town, "house": house}.get(part, world.name)


def _of_place(place: Place, part: str) -> str:
    if part != "about":
        return place.name
    ends = [stop.end() for stop in re.finditer(r"[.!?。](?= |$)", place.about)] or [len(place.about)]
    return place.about[: max((end for end in ends if end <= KEPT_DESCRIPTION), default=ends[0])]
