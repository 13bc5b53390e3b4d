"""The stories that fit any setting, and the strangers who can arrive in them."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from town.world.fields import Name, Prose
from town.world.files.yaml import Value, read_yaml
from town.world.section import Section
from town.world.stories.schema import Story
from town.world.vocabulary import Mood, Moods

_FOLDER = files("tattlewick_data") / "stories"
_NEWCOMERS = "newcomers.yaml"


class Newcomer(Section):
    name: Name
    age: int
    pronouns: Name
    about: Prose
    voice: Prose
    moods: Moods = ("comic",)


@cache
def templates() -> Mapping[str, Story]:
    names = sorted(file.name for file in _FOLDER.iterdir() if file.name.endswith(".yaml"))
    return {
        key: Story.model_validate(story)
        for name in names
        if name != _NEWCOMERS
        for key, story in _entries(name).items()
    }


def templates_for(mood: Mood) -> dict[str, Story]:
    return {key: story for key, story in templates().items() if not story.moods or mood in story.moods}


@cache
def newcomers() -> Mapping[str, Newcomer]:
    return {key: Newcomer.model_validate(each) for key, each in _entries(_NEWCOMERS).items()}


def _entries(name: str) -> dict[str, Value]:
    entries = read_yaml((_FOLDER / name).read_bytes(), name).value
    assert isinstance(entries, dict)
    return entries
