"""Taking one change back, and leaving those that came after it."""

from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from town.world.changes.history import UNDOABLE, Difference, History, Outcome, Record, as_json
from town.world.changes.limits import Refused, partners
from town.world.changes.profiles import restated
from town.world.changes.repair import broken_by, with_vacancies
from town.world.checking.checker import find_faults
from town.world.schema import World

# One of these may rest on another though they alter different things, as when a shop is handed over.
_OF_WORK = ("job", "place", "arrive", "leave")


def undone(world: World, history: History, change_id: str) -> Outcome:
    """Raises `Refused` if a later change depends on it."""
    index = next((i for i, each in enumerate(history.records) if each.id == change_id), None)
    if index is None:
        raise Refused(f"There is no change {change_id[:20]!r}.")
    record, later = history.records[index], history.records[index + 1 :]
    if record.change.change == "remove":
        raise Refused("A resident who was removed has no memories left, so that can't be undone.")
    if not record.differences:
        raise Refused(f"Only the latest {UNDOABLE} changes can be undone.")
    if resting := [each for each in later if _rests_on(each, record)]:
        last = resting[-1]
        raise Refused(f"Change {last.id} depends on it, so undo that first: {last.wording.text}")
    new = _reverted(world, record)
    _check(world, new, record)
    return Outcome(new, replace(history, records=history.records[:index] + later), undone=(record,))


def _is_profile(difference: Difference) -> bool:
    return len(difference.path) == 3 and difference.path[::2] in (
        ("residents", "about"),
        ("residents", "formerly"),
    )


def _rests_on(later: Record, record: Record) -> bool:
    shared = set(later.wording.residents) & set(record.wording.residents)
    if shared and later.kind in _OF_WORK and record.kind in _OF_WORK:
        return True
    # Code writes a profile afresh from the rest, unless an admin wrote it.
    written = record.change.change == "edit"
    ours, theirs = (
        [d.path for d in each.differences if written or not _is_profile(d)] for each in (record, later)
    )
    return any(one[: len(other)] == other[: len(one)] for one in ours for other in theirs)


def _reverted(world: World, record: Record) -> World:
    plain, profiles = as_json(world), {d.path[1] for d in record.differences if _is_profile(d)}
    rewritten = {
        d.path[1]
        for d in record.differences
        if _is_profile(d) and getattr(world.residents.get(d.path[1]), d.path[2], None) != d.after
    }
    try:
        for difference in record.differences:
            if not (_is_profile(difference) and difference.path[1] in rewritten):
                _put(plain, difference.path, difference.before)
        new = World.model_validate(plain)
    except (ValidationError, LookupError, TypeError, AttributeError, ValueError):
        raise Refused("The world has changed too much since then.") from None
    size = world.founding_size
    if size and record.change.change == "add":
        size = max(1, size - 1)
    kept = {
        "stories": world.stories,
        "vacant": world.vacant,
        "founding_size": size,
        "snapshot": world.snapshot,
    }
    new = with_vacancies(new.model_copy(update=kept), world)
    if faults := find_faults(new):
        raise broken_by(faults[0])
    return restated(new, [key for key, each in new.residents.items() if key in profiles and each.formerly])


def _put(plain: dict[str, Any], path: tuple[str, ...], value: Any) -> None:
    *way, last = path
    for step in way:
        plain = plain[step]
    if value is None:
        plain.pop(last, None)
    else:
        plain[last] = value


def _check(old: World, new: World, record: Record) -> None:
    for key in record.wording.residents:
        had = len(partners(old, key)) if key in old.residents else 0
        for each in (key, *partners(new, key)) if key in new.residents else ():
            if each in new.residents and len(partners(new, each)) > max(1, had):
                raise Refused(f"{new.residents[each].name} is with someone else now.")
    unstaffed = {each.work for each in old.residents.values()} - {
        each.work for each in new.residents.values()
    }
    for key, place in new.places.items():
        if key in unstaffed and place.owner:
            raise Refused(f"{place.name} would have no keeper.")
