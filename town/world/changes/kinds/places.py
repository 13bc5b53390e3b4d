"""Where residents live, and what places are like."""

from town.text.names import fold
from town.world.changes.change import Change
from town.world.changes.limits import Refused, place_named, resident_named
from town.world.changes.placement import house_name, own_house, updated, with_house, with_place
from town.world.changes.profiles import restated, with_dated_ties
from town.world.changes.repair import broken_by, repaired, without_empty_house
from town.world.checking.checker import find_faults
from town.world.fields import EVERY_DAY, MAX_PROSE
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
    owner = change.who and resident_named(old, change.who)
    given = {"owner": owner, "hours": change.hours, "about": change.about, "name": change.name}
    world = _with_state(old, key, change) if change.thing or change.state else old
    return altered(world, key, **{field: value for field, value in given.items() if value})


def altered(old: World, key: str, **fields: object) -> World:
    """The world with new fields for a place, and with routines, profiles and wordings that agree."""
    world = with_place(old, key, **fields)
    was, now = old.places[key], world.places[key]
    if now.name != was.name:
        check_place_name(old, now.name, key)
        world = _reworded(world, key, was.name)
    if (now.owner, now.hours, now.days) != (was.owner, was.hours, was.days):
        world = repaired(world)
    owners = [owner for owner in (was.owner, now.owner) if owner and now.owner != was.owner]
    renamed = [k for k, r in world.residents.items() if r.formerly and not r.locked and now.name != was.name]
    return restated(world, [*owners, *renamed])


def check_place_name(world: World, name: str, holder: str = "") -> None:
    for key, other in world.places.items():
        if key != holder and fold(other.name) == fold(name):
            raise Refused(f"There is already a place called {other.name}.")


def _reworded(world: World, key: str, old_name: str) -> World:
    """What is done there may name it."""
    name, actions = world.places[key].name, dict(world.actions)
    for act, action in world.actions.items():
        if action.at == (key,):
            wordings = tuple(text.replace(old_name, name)[:MAX_PROSE] for text in action.wordings)
            actions[act] = action.model_copy(update={"wordings": wordings})
    return world.model_copy(update={"actions": actions})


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
