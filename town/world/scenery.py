"""How a world and its residents are drawn."""

from typing import Literal

from pydantic import Field

from town.world.fields import Name, Point
from town.world.section import Section

Look = Literal["village", "city", "coast", "space", "desert", "snow", "gothic"]
Ground = Literal["river", "lake", "sea", "forest", "hills", "field", "road", "bridge"]
Form = Literal["human", "robot", "cat", "dog", "bird", "beast", "ghost", "alien"]


class Terrain(Section):
    kind: Ground
    at: tuple[Point, ...] = Field(min_length=1, max_length=50)  # It runs through these, or lies around one.
    width: float = Field(1, gt=0, le=50)
    name: Name = ""


class Scenery(Section):
    look: Look = "village"
    terrain: tuple[Terrain, ...] = Field((), max_length=50)
