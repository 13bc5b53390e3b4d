"""A world as its file may give it, with parts left out, and the filling in of those parts."""

from pydantic import Field

from town.world.changes.placement import (
    free_spots,
    house_name,
    new_house,
    own_house,
    updated,
    with_daily_round,
)
from town.world.checking.checker import reference_faults, too_many
from town.world.defaults.activities import with_activities
from town.world.defaults.forms import with_forms
from town.world.defaults.neighbours import with_acquaintances, with_workplaces
from town.world.defaults.places import PUBLIC_ROOM, with_something_to_do
from town.world.defaults.routines import with_routines
from town.world.defaults.stock import stock
from town.world.fields import Key, Point
from town.world.schema import Action, Goal, Place, Resident, World


class ListedPlace(Place):
    at: Point = (0, 0)


class ListedResident(Resident):
    home: Key = ""


class Outline(World):
    places: dict[Key, ListedPlace] = Field(default_factory=dict)  # type: ignore[assignment]
    actions: dict[Key, Action] = Field(default_factory=dict)
    goals: dict[Key, Goal] = Field(default_factory=dict)
    residents: dict[Key, ListedResident] = Field(min_length=1)  # type: ignore[assignment]


def filled_in(outline: Outline) -> World:
    """The world, not yet checked. One with all its coordinates, homes, actions and goals gains nothing."""
    places = {key: Place.model_construct(**dict(each)) for key, each in outline.places.items()}
    residents = {key: Resident.model_construct(**dict(each)) for key, each in outline.residents.items()}
    world = World.model_construct(**{**dict(outline), "places": places, "residents": residents})
    unplaced = [key for key, place in outline.places.items() if "at" not in place.model_fields_set]
    homeless = [key for key, resident in residents.items() if not resident.home]
    if any(too_many(world)) or (world.actions and world.goals and not unplaced and not homeless):
        return world
    formless = [key for key in homeless if "form" not in outline.residents[key].model_fields_set]
    world = with_forms(world, formless)
    occupied = [key for key, resident in residents.items() if resident.routine or resident.pastimes]
    world = _with_homes(_with_spots(world, outline, unplaced), homeless)
    if world.actions and world.goals and 2 * len(occupied) >= len(residents):
        return _joined_in(world, unplaced, [key for key in homeless if key not in occupied])
    world = with_workplaces(_with_public_place(world))
    world = with_acquaintances(world, [key for key, resident in residents.items() if not resident.ties])
    return with_routines(*with_activities(world))


def _with_spots(world: World, outline: Outline, unplaced: list[str]) -> World:
    """Public places take the middle. A place that is only lived in, and does not say, is a home."""
    residents, places = world.residents.values(), dict(world.places)
    only_lived_in = {each.home for each in residents} - {each.work for each in residents}
    for key in only_lived_in.intersection(unplaced):
        if "home" not in outline.places[key].model_fields_set:
            places[key] = places[key].model_copy(update={"home": True})
    spots = free_spots([place.at for key, place in places.items() if key not in unplaced], PUBLIC_ROOM)
    for key in sorted(unplaced, key=lambda key: places[key].home):
        unmarked = places[key].home and "emoji" not in outline.places[key].model_fields_set
        places[key] = places[key].model_copy(
            update={"at": next(spots)} | ({"emoji": "🏠"} if unmarked else {})
        )
    return world.model_copy(update={"places": places})


def _with_public_place(world: World) -> World:
    if not all(place.home for place in world.places.values()):
        return world
    spot = next(free_spots([place.at for place in world.places.values()]))
    commons = stock().commons.model_copy(update={"at": spot})
    return world.model_copy(update={"places": {commons.name.lower(): commons, **world.places}})


def _with_homes(world: World, homeless: list[str]) -> World:
    places, residents = dict(world.places), dict(world.residents)
    spots = free_spots([place.at for place in places.values()], PUBLIC_ROOM)
    for key in homeless:
        if own_house(key) not in places:
            places[own_house(key)] = new_house(world, house_name(world, residents[key].name), next(spots))
        residents[key] = residents[key].model_copy(update={"home": own_house(key)})
    return world.model_copy(update={"places": places, "residents": residents})


def _joined_in(world: World, new_places: list[str], newcomers: list[str]) -> World:
    """In a world with a daily life of its own, what was only listed takes part in that."""
    if any(reference_faults(world)):
        return world
    for key in newcomers:
        listed = world.residents[key]
        world = with_daily_round(world, key, ())
        own = {field: value for field in ("sleeps", "work", "has") if (value := getattr(listed, field))}
        world = updated(world, key, **own)
    for key in new_places:
        world = with_something_to_do(world, key)
    return world
