"""How a world and its residents are drawn."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from town.world.fields import MAX_NAME, Point, Prose, as_key
from town.world.section import Section


def _any_case(value: Any) -> Any:
    return as_key(value) if isinstance(value, str) else value


def _points(value: Any) -> Any:
    """One point may stand alone, in any of the ways that a point is written."""
    if isinstance(value, list | tuple):
        is_one = bool(value) and all(isinstance(each, int | float) or _is_one_word(each) for each in value)
        return [value] if is_one else value
    return [value]


def _is_one_word(value: Any) -> bool:
    return isinstance(value, str) and len(value.replace(",", " ").split()) == 1


Look = Literal["village", "city", "coast", "space", "desert", "snow", "gothic"]
Ground = Literal["river", "lake", "sea", "forest", "hills", "field", "road", "bridge"]
Form = Literal["human", "robot", "cat", "dog", "bird", "beast", "ghost", "alien"]
ANY_CASE = BeforeValidator(_any_case)


class Terrain(Section):
    kind: Annotated[Ground, ANY_CASE]
    # It runs through these, or lies around one.
    at: Annotated[tuple[Point, ...], BeforeValidator(_points)] = Field(min_length=1, max_length=50)
    width: float = Field(1, gt=0, le=50)
    name: Annotated[Prose, Field(max_length=MAX_NAME)] = ""


class Scenery(Section):
    look: Annotated[Look, ANY_CASE] = "village"
    terrain: Annotated[
        tuple[Terrain, ...], BeforeValidator(lambda value: [value] if isinstance(value, dict) else value)
    ] = Field((), max_length=50)

    @model_validator(mode="before")
    @classmethod
    def _look_alone(cls, value: Any) -> Any:
        return {"look": value} if isinstance(value, str) else value
