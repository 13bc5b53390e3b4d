"""Whether the parts of a world agree with each other."""

from collections.abc import Iterator

from town.world.checking.facts import fact_faults
from town.world.checking.faults import Fault, refusal, unknown
from town.world.checking.reach import reach_faults
from town.world.fields import as_key
from town.world.rules import Rules
from town.world.schema import HOME, WORK, World

# Well past any town that members could follow, and low enough that checking one takes about a second.
MAX_PARTS = {
    "needs": 20,
    "places": 600,
    "actions": 500,
    "goals": 200,
    "residents": 500,
    "gatherings": 100,
    "stories": 200,
}
# Coordinates are minutes of walking, and a resident has to get there and back within a day.
MAX_COORDINATE = 200
# A gathering further off than this is more likely a calendar date than a count of days.
MAX_GATHERING_DAY = 366


def check_world(world: World) -> None:
    """Raise a `TownError` that lists what is wrong, if anything is."""
    if faults := find_faults(world):
        raise refusal(faults, world.name, {})


def find_faults(world: World) -> list[Fault]:
    """Each stage trusts the one before, so one slip is not reported again as all that follows from it."""
    if faults := list(too_many(world)):
        return faults
    rules = Rules(world)
    return [*reference_faults(world), *fact_faults(rules)] or list(reach_faults(rules))


def reference_faults(world: World) -> Iterator[Fault]:
    for part in (_places, _actions_and_goals, _residents, _gatherings):
        yield from part(world)


def too_many(world: World) -> Iterator[Fault]:
    for field, limit in MAX_PARTS.items():
        if (count := len(getattr(world, field))) > limit:
            yield Fault((field,), f"there are {count}", f"a world can have at most {limit}")


def _places(world: World) -> Iterator[Fault]:
    taken = dict.fromkeys(world.residents, "a resident")
    for key, place in world.places.items():
        here = ("places", key)
        if key in (HOME, WORK):
            yield Fault(here, f"{key!r} stands for each resident's own {key}", "give this place another id")
        if max(map(abs, place.at)) > MAX_COORDINATE:
            yield Fault(
                (*here, "at"), "is too far to walk", f"keep both numbers within {MAX_COORDINATE} of 0"
            )
        yield from unknown((*here, "owner"), [place.owner], "resident", world.residents)
        for thing, states in place.objects.items():
            trail = (*here, "objects", thing)
            if thing in taken:
                yield Fault(trail, f"is also the id of {taken[thing]}", "facts name it alone, so rename one")
            if not states or len(set(states)) < len(states):
                yield Fault(trail, "needs a list of different states, like [cold, lit]")
            taken.setdefault(thing, f"an object at {key}")


def _actions_and_goals(world: World) -> Iterator[Fault]:
    titles = (title for resident in world.residents.values() for title in resident.titles)
    doers = {*world.residents, *titles, *world.away, *world.vacant}
    sites = {*world.places, HOME, WORK}
    for key, action in world.actions.items():
        here = ("actions", key)
        yield from unknown((*here, "at"), action.at, "place", sites)
        yield from unknown((*here, "by"), action.by, "resident or job", doers)
        yield from unknown((*here, "target"), [action.target], "resident", world.residents)
        if action.at and action.target:
            yield Fault((*here, "at"), "an action with a `target` happens where the target is", "remove one")
    for key, goal in world.goals.items():
        here = ("goals", key)
        yield from unknown((*here, "do"), goal.do, "action", world.actions)
        yield from unknown((*here, "by"), goal.by, "resident or job", doers)
        if bool(goal.wants) == bool(goal.do):
            yield Fault(here, "needs exactly one of `wants` (facts to bring about) and `do` (actions)")


def _residents(world: World) -> Iterator[Fault]:
    named: dict[str, str] = {}
    for key, resident in world.residents.items():
        here = ("residents", key)
        if (namesake := named.setdefault(as_key(resident.name), key)) != key:
            yield Fault((*here, "name"), f"{namesake} has the same name", "members must tell them apart")
        yield from unknown((*here, "home"), [resident.home], "place", world.places)
        if (home := world.places.get(resident.home)) and not home.home:
            yield Fault((*here, "home"), f"{resident.home!r} is public", "name a place with `home: true`")
        yield from unknown((*here, "work"), [resident.work], "place", world.places)
        yield from unknown((*here, "pastimes"), resident.pastimes, "goal", world.goals)
        for index, habit in enumerate(resident.routine):
            yield from unknown((*here, "routine", index, "goal"), [habit.goal], "goal", world.goals)
            yield from unknown((*here, "routine", index, "place"), [habit.place], "place", world.places)
        for other in resident.ties:
            yield from unknown((*here, "ties", other), [other], "resident", world.residents)
        if key in world.away:
            yield Fault(("away", key), "is also a resident", "keep one")
        if key in resident.ties:
            yield Fault((*here, "ties", key), "a tie is to someone else", "remove it")


def _gatherings(world: World) -> Iterator[Fault]:
    for index, gathering in enumerate(world.gatherings):
        here = ("gatherings", index)
        yield from unknown((*here, "host"), [gathering.host], "resident", world.residents)
        yield from unknown((*here, "place"), [gathering.place], "place", world.places)
        if isinstance(gathering.day, int) and gathering.day > MAX_GATHERING_DAY:
            yield Fault((*here, "day"), "counts from the town's founding", f"use 1 to {MAX_GATHERING_DAY}")
