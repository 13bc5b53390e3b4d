"""Where residents live, and what places are like."""

from town.text.names import fold
from town.world.changes.change import Change
from town.world.changes.limits import Refused, place_named, resident_named
from town.world.changes.placement import house_name, own_house, updated, with_house, with_place
from town.world.changes.profiles import restated, with_dated_ties
from town.world.changes.repair import broken_by, repaired, without_empty_house
from town.world.checking.checker import find_faults
from town.world.fields import EVERY_DAY
from town.world.schema import World

# Stories may add these, and both go into prompts.
MAX_OBJECTS = MAX_STATES = 8


def home(old: World, change: Change) -> World:
    who = resident_named(old, change.who)
    was, world = old.residents[who], old
    if change.other:
        house = old.residents[resident_named(old, change.other, "other")].home
    elif change.place:
        house = place_named(old, change.place)
    elif all(each.home != was.home for key, each in old.residents.items() if key != who):
        raise Refused(f"{was.name} already lives alone.")
    else:
        name = "New " * (own_house(who) in old.places) + house_name(old, was.name)
        world, house = with_house(old, who, name)
    if not world.places[house].home:
        raise Refused(f"{world.places[house].name} is a public place, and nobody can live there.")
    if house == was.home:
        raise Refused(f"{was.name} already lives at {world.places[house].name}.")
    routine = tuple(
        habit.model_copy(update={"place": house}) if habit.place == was.home != was.work else habit
        for habit in was.routine
    )
    world = without_empty_house(updated(world, who, home=house, routine=routine), was.home)
    left = old.places[was.home]
    # They give up their key, which matters only if the door is ever locked.
    if left.hours or left.days != EVERY_DAY or change.other is change.place is None:
        world = repaired(world)
    return restated(with_dated_ties(old, world, who), [who])


def place(old: World, change: Change) -> World:
    holder = next((key for key, each in old.places.items() if change.thing in each.objects), None)
    key = place_named(old, change.place or holder)
    was = old.places[key]
    if change.name and any(fold(p.name) == fold(change.name) for k, p in old.places.items() if k != key):
        raise Refused(f"There is already a place called {change.name}.")
    world = with_place(
        old,
        key,
        owner=resident_named(old, change.who) if change.who else was.owner,
        hours=change.hours or was.hours,
        about=change.about or was.about,
        name=change.name or was.name,
    )
    if change.thing or change.state:
        world = _with_state(world, key, change)
    now = world.places[key]
    if (now.owner, now.hours) != (was.owner, was.hours):
        world = repaired(world)
    owners = [owner for owner in (was.owner, now.owner) if owner and now.owner != was.owner]
    renamed = [k for k, r in world.residents.items() if r.formerly and not r.locked and now.name != was.name]
    return restated(world, [*owners, *renamed])


def _with_state(world: World, key: str, change: Change) -> World:
    """An object starts in its first state, so that is the one that lasts."""
    if not (change.thing and change.state):
        raise Refused("An object's lasting state needs both `thing` and `state`.")
    objects = world.places[key].objects
    states = (change.state, *(state for state in objects.get(change.thing, ()) if state != change.state))
    objects = {**objects, change.thing: states}
    is_new = change.state not in world.places[key].objects.get(change.thing, ())
    if is_new and (len(objects) > MAX_OBJECTS or len(states) > MAX_STATES):
        raise Refused(f"{world.places[key].name} has no room for another object or state.")
    world = with_place(world, key, objects=objects)
    if faults := find_faults(world):
        raise broken_by(faults[0])
    return world
