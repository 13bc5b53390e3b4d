"""A place that has only a name: where it stands, and what there is to do there."""

from random import Random

from town.world.changes.placement import MAX_STEM, free_spots, updated
from town.world.checking.checker import MAX_PARTS
from town.world.defaults.stock import stock
from town.world.fields import as_key
from town.world.schema import Action, Goal, Place, World

# Minutes' walk between doors, which leaves room on the map for their captions.
PUBLIC_ROOM = 2.5
# One resident in this many takes to visiting a new place, and at least two do, so that they meet there.
ONE_IN, FEWEST_VISITORS = 4, 2


def with_new_place(world: World, key: str, place: Place) -> World:
    """The world with `place` on a free spot, whatever its `at`, and with something to do there."""
    spot = next(free_spots((each.at for each in world.places.values()), PUBLIC_ROOM))
    places = {**world.places, key: place.model_copy(update={"at": spot})}
    return with_something_to_do(world.model_copy(update={"places": places}), key)


def with_something_to_do(world: World, key: str) -> World:
    """A public place that has no action gets one, and some residents take it up as a pastime."""
    place = world.places[key]
    full = any(len(getattr(world, part)) >= MAX_PARTS[part] for part in ("actions", "goals"))
    if place.home or full or any(key in action.at for action in world.actions.values()):
        return world
    (name, action), goal = visit(key, place), visiting(place)
    actions, goals = {name: action, **world.actions}, {goal: Goal(do=(name,)), **world.goals}
    world = world.model_copy(update={"actions": world.actions | actions, "goals": world.goals | goals})
    cast = Random(key).sample(list(world.residents), len(world.residents))
    for who in cast[: max(FEWEST_VISITORS, len(cast) // ONE_IN)]:
        world = updated(world, who, pastimes=tuple(dict.fromkeys((*world.residents[who].pastimes, goal))))
    return world


def visit(key: str, place: Place) -> tuple[str, Action]:
    """The default action at a place, and its id."""
    wordings = tuple(text.replace("{place}", place.name) for text in stock().visit.wordings)
    action = stock().visit.model_copy(update={"at": (key,), "emoji": place.emoji, "wordings": wordings})
    return as_key(f"look round {place.name[:MAX_STEM]}"), action


def visiting(place: Place) -> str:
    """The id of the goal of passing the time at a place."""
    return as_key(f"spend time at {place.name[:MAX_STEM]}")
