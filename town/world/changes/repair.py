"""Taking out of a world all that can't work once something has changed."""

from collections.abc import Mapping
from typing import TypeVar

from town.world.changes.limits import Refused
from town.world.changes.placement import own_house
from town.world.checking.checker import find_faults
from town.world.checking.faults import Fault
from town.world.schema import Action, Goal, World, split_denial
from town.world.section import Section

P = TypeVar("P", bound=Section)


def repaired(world: World, gone: str = "", *, keep_needs: bool = True) -> World:
    """The checker says what has broken, and that is taken out, until nothing more breaks.

    With `keep_needs`, a goal that residents can't help having, such as to eat, must stay within their reach.
    """
    while faults := find_faults(world):
        for fault in faults:
            if keep_needs and fault.trail[0] == "goals" and len(fault.trail) == 2:
                raise Refused(f"After that, {fault.problem}.")
        if (smaller := _without_faults(world, faults, gone)) == world:
            raise broken_by(faults[0])
        world = smaller
    if not (world.actions and world.goals):
        raise Refused("After that, nobody has anything to do. Run setup with another world file.")
    return world


def broken_by(fault: Fault) -> Refused:
    return Refused(f"That would break the world ({' > '.join(map(str, fault.trail))}: {fault.problem}).")


def doers_named(world: World) -> set[str]:
    of_actions = {doer for action in world.actions.values() for doer in action.by}
    return of_actions.union(*(goal.by for goal in world.goals.values()))


def with_vacancies(world: World, old: World) -> World:
    """The actions of a job or an office wait for its next holder."""
    named = doers_named(world)
    were = {*old.vacant, *(title for resident in old.residents.values() for title in resident.titles)}
    held = {title for resident in world.residents.values() for title in resident.titles}
    vacant = tuple(sorted(named & were - held))
    return world if set(vacant) == set(world.vacant) else world.model_copy(update={"vacant": vacant})


def without_empty_house(world: World, home: str) -> World:
    """A house that was built for somebody goes once nobody has a use for it."""
    people = (*world.residents.values(), *world.away.values())
    used = {place for each in people for place in (each.home, each.work, *(h.place for h in each.routine))}
    used.update(place for action in world.actions.values() for place in action.at)
    used.update(gathering.place for gathering in world.gatherings)
    if own_house("") not in home or home in used or home not in world.places or world.places[home].objects:
        return world
    return world.model_copy(update={"places": {k: p for k, p in world.places.items() if k != home}})


def _without_faults(world: World, faults: list[Fault], gone: str) -> World:
    actions: dict[str, Action | None] = dict(world.actions)
    goals: dict[str, Goal | None] = dict(world.goals)
    residents, gatherings = dict(world.residents), world.gatherings
    for fault in faults:
        match fault.trail:
            case ("actions", str(key), str(field)):
                actions[key] = _trimmed(actions[key], field, fault.typed, gone)
            case ("goals", str(key), str(field)):
                goals[key] = _trimmed(goals[key], field, fault.typed, gone)
            case ("goals", str(key)):
                goals[key] = None
            case ("gatherings", int(index), _):
                gatherings = tuple(each for each in gatherings if each != world.gatherings[index])
            case ("residents", str(key), "routine", int(index), _):
                habit = world.residents[key].routine[index]
                routine = tuple(other for other in residents[key].routine if other != habit)
                residents[key] = residents[key].model_copy(update={"routine": routine})
            case ("residents", str(key), "pastimes"):
                pastimes = tuple(goal for goal in residents[key].pastimes if goal != fault.typed)
                residents[key] = residents[key].model_copy(update={"pastimes": pastimes})
    parts = {"actions": _left(actions), "goals": _left(goals), "residents": residents}
    return world.model_copy(update={**parts, "gatherings": gatherings})


def _trimmed(part: P | None, field: str, broken: str, gone: str) -> P | None:
    """An action or a goal less one broken item of a field, or None if it can't do without."""
    if part is None or field in ("target", "at") or broken.startswith(f"{gone} is "):
        return None
    items: tuple[str, ...] = getattr(part, field)
    left = tuple(item for item in items if split_denial(item)[0] != broken and item != broken)
    # To need the lack of something that nobody can have any more is to need nothing.
    harmless = field in ("needs", "gives") and broken not in items
    is_a_choice = field in ("by", "do") and bool(left)
    return part.model_copy(update={field: left}) if harmless or is_a_choice else None


def _left(parts: Mapping[str, P | None]) -> dict[str, P]:
    return {key: part for key, part in parts.items() if part}
