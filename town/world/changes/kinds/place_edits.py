"""The changes that only an admin makes, through `/place`."""

import re
from itertools import count
from typing import Literal

from town.text.words import listed
from town.world.changes.kinds.places import altered, check_place_name
from town.world.changes.limits import Refused, place_named, resident_named
from town.world.changes.placement import MAX_STEM, updated, with_daily_round
from town.world.changes.profiles import restated
from town.world.changes.repair import broken_by, repaired
from town.world.checking.checker import find_faults
from town.world.defaults.places import with_new_place
from town.world.fields import Days, Hours, Key, Name, Prose, as_key
from town.world.moments import DAY
from town.world.schema import HOME, WORK, Place, World
from town.world.section import Section

PLACE_FIELDS = ("name", "about", "emoji", "hours", "days", "owner")
# More residents than this are not named in a refusal.
MAX_NAMED = 5


class _OfPlace(Section):
    place: Key

    @property
    def who(self) -> None:
        """Every other change is about a resident."""


class _PlaceFields(_OfPlace):
    """None leaves a field as it is, or at its default."""

    name: Name | None = None
    about: Prose | None = None
    emoji: Name | None = None
    hours: Hours | None = None
    days: Days | None = None
    owner: Key | None = None


class AddPlace(_PlaceFields):
    change: Literal["add place"] = "add place"
    name: Name


class EditPlace(_PlaceFields):
    change: Literal["edit place"] = "edit place"


class RemovePlace(_OfPlace):
    change: Literal["remove place"] = "remove place"


PlaceEdit = AddPlace | EditPlace | RemovePlace


def place_edited(world: World, change: PlaceEdit) -> World:
    if isinstance(change, RemovePlace):
        return _removed(world, place_named(world, change.place))
    fields = {name: value for name in PLACE_FIELDS if (value := getattr(change, name)) is not None}
    if change.owner:
        resident_named(world, change.owner)
    if change.hours and change.hours.minutes == DAY:
        fields["hours"] = None
    if isinstance(change, EditPlace):
        return altered(world, place_named(world, change.place), **fields)
    if change.place in world.places:
        raise Refused(f"There is already a place with the id {change.place!r}.")
    check_place_name(world, change.name)
    new = with_new_place(world, change.place, Place(at=(0, 0), **fields))
    if faults := find_faults(new):
        raise broken_by(faults[0])
    return restated(new, filter(None, [change.owner]))


def free_place_id(world: World, name: str) -> str:
    stem = " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", as_key(name))))[:MAX_STEM].strip() or "place"
    taken = {*world.places, HOME, WORK}
    return next(key for n in count(1) if (key := stem if n == 1 else f"{stem} {n}") not in taken)


def _removed(old: World, key: str) -> World:
    place = old.places[key]
    if tenants := [each.name for each in old.residents.values() if each.home == key]:
        named = listed([*tenants[:MAX_NAMED], *["others"] * (len(tenants) > MAX_NAMED)])
        raise Refused(f"{place.name} is the home of {named}. Move them first, with /cast edit.")
    places = {other: each for other, each in old.places.items() if other != key}
    if not place.home and all(each.home for each in places.values()):
        raise Refused(f"{place.name} is the last public place. Add another before removing it.")
    actions = {
        name: action.model_copy(update={"at": tuple(site for site in action.at if site != key)})
        for name, action in old.actions.items()
        if set(action.at) != {key}
    }
    world = old.model_copy(update={"places": places, "actions": actions})
    staff = [who for who, each in old.residents.items() if each.work == key]
    for who in staff:
        world = updated(world, who, work=None)
    try:
        world = repaired(world)
    except Refused as refusal:
        raise Refused(f"{place.name} can't be spared. {refusal}") from None
    for who, resident in world.residents.items():
        was = old.residents[who]
        if (was.routine or was.pastimes) and not (resident.routine or resident.pastimes):
            world = repaired(with_daily_round(world, who, ()))
    return restated(world, {*staff, *filter(None, [place.owner])})
