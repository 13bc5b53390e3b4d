"""What a world calls things, and what kind of story it is."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from town.world.fields import Name, comma_listed
from town.world.section import Section

# Code can't read a tone, which may be in any language, so this picks the templates and examples that suit it.
Mood = Literal["comic", "earnest", "dark"]
Moods = Annotated[tuple[Mood, ...], BeforeValidator(comma_listed)]

# For a world that gives only a mood. With neither, the model goes by what the world is `about`.
TONES: dict[Mood | None, str] = {
    None: "a lively, sharp-eyed novel",
    "comic": "a sharp, funny novel",
    "earnest": "a humane, closely observed drama",
    "dark": "a slow, dread-filled tale",
}


class Words(Section):
    town: Name = "town"  # Station, ship, school.
    house: Name = "house"  # Cabin, room, den.
    preposition: Name = "in"  # Before the world's name: on, aboard, at.
