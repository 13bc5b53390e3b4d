"""Making changes to a copy of a world, or refusing them with a reason."""

from collections.abc import Callable, Sequence

from town.world.changes.change import Change, ChangeKind
from town.world.changes.kinds import cast, habits, jobs, offices, places, secrets, ties
from town.world.changes.kinds.edits import Add, Edit, Remove, edited
from town.world.changes.kinds.place_edits import PlaceEdit, place_edited
from town.world.changes.limits import Refused, check_cast_size, check_unlocked
from town.world.schema import World

__all__ = ["AnyChange", "Refused", "changed"]

AnyChange = Change | Add | Edit | Remove | PlaceEdit

# Each runs only those of the world's checks that it could break.
_KINDS: dict[ChangeKind, Callable[[World, Change], World]] = {
    "tie": ties.tie,
    "job": jobs.job,
    "home": places.home,
    "habit": habits.habit,
    "office": offices.office,
    "place": places.place,
    "reveal": secrets.reveal,
    "arrive": cast.arrive,
    "leave": cast.leave,
}


def changed(world: World, changes: Sequence[AnyChange], *, by_admin: bool = False) -> World:
    """Each change is made in the world that the one before it left."""
    for change in changes:
        if isinstance(change, Change):
            new = _made(world, change, by_admin=by_admin)
        else:
            new = place_edited(world, change) if isinstance(change, PlaceEdit) else edited(world, change)
        if new == world:
            raise Refused("That would change nothing.")
        world = new
    return world


def _made(world: World, change: Change, *, by_admin: bool) -> World:
    new = _KINDS[change.change](world, change)
    if not by_admin:
        _check_locks(world, new, change)
        check_cast_size(world, new)
    if len(new.residents) == len(world.residents):
        return new
    return new.model_copy(update={"founding_size": world.founding_size or len(world.residents)})


def _check_locks(old: World, new: World, change: Change) -> None:
    for key, was in (*old.residents.items(), *old.away.items()):
        now = new.residents.get(key) or new.away.get(key)
        if was.locked and now is not was and now is not None:
            # Their ties follow whoever comes and goes.
            passing = change.change in ("arrive", "leave") and (key in old.away) == (key in new.away)
            ignored = {"ties", "known_as"} if passing else set()
            if now.model_dump(exclude=ignored) != was.model_dump(exclude=ignored):
                check_unlocked(was)
