"""A new version of the world file, with the town's changes made again on top of it."""

from collections.abc import Mapping
from dataclasses import replace

from town.errors import TownError
from town.world.changes.apply import AnyChange, changed
from town.world.changes.change import Change
from town.world.changes.history import UNDOABLE, History, Outcome, Record, differences
from town.world.changes.kinds.edits import EDITABLE, Add, Edit, Remove
from town.world.changes.kinds.place_edits import PLACE_FIELDS, AddPlace, EditPlace, PlaceEdit, RemovePlace
from town.world.changes.kinds.secrets import numbered_secrets
from town.world.changes.limits import Refused
from town.world.changes.wording import in_words
from town.world.schema import Resident, World

_OVERRULED = "The file has changed that too."
# The fields of a resident in which a file overrules each kind of change.
_FIELDS = {"job": ("job", "work"), "home": ("home",)}


def replayed(world: World, history: History, file: World, *, downloaded: bool = False) -> Outcome:
    """Where the file and a change have altered the same thing, the file wins.

    A file that was `downloaded` from this town has its earlier changes, and only the later ones are made.
    """
    mark = file.snapshot if downloaded else None
    new = file = file.model_copy(update={"snapshot": world.snapshot})
    filed = file if mark else history.filed or world
    if file.name != world.name and file.residents.keys().isdisjoint(world.residents):
        return Outcome(file, History(last_id=history.last_id, complete=True))
    kept, dropped = [], []
    for index, record in enumerate(history.records):
        if mark and (record.time, int(record.id)) <= (mark.moment, mark.change):
            kept.append(record)
            continue
        try:
            change = _still_applying(record, filed, file, new)
            old, new = new, changed(new, [change], by_admin=True)
        except Refused as refusal:
            if isinstance(record.change, Add) and not new.person(record.change.who):
                raise TownError(
                    f"That file does not fit {record.change.resident.name}, whom /cast added. {refusal} "
                    "Change the file, or use /cast edit or /cast remove first."
                ) from None
            dropped.append((record, str(refusal)))
            continue
        if isinstance(change, Edit | EditPlace) and change != record.change:
            dropped.append((record, "The file has changed part of that too."))
            record = replace(record, wording=in_words(old, new, change))
        undoable = index >= len(history.records) - UNDOABLE
        kept.append(replace(record, change=change, differences=differences(old, new) if undoable else ()))
    base = (history.filed if mark else file) if kept else None
    history = History(base, tuple(kept), history.last_id, complete=True, from_snapshot=bool(mark and kept))
    return Outcome(new, history, dropped=tuple(dropped))


def _still_applying(record: Record, filed: World, file: World, world: World) -> AnyChange:
    """`filed` is the last file, and `world` is the new one with the earlier changes made."""
    change, who = record.change, record.change.who or ""
    if isinstance(change, PlaceEdit):
        return _place_edit(change, filed, file)
    was, now = filed.residents.get(who), file.residents.get(who)

    def differs(*fields: str) -> bool:
        return bool(was and now) and any(getattr(was, field) != getattr(now, field) for field in fields)

    if isinstance(change, Add):
        if world.person(who):
            raise Refused("The file now has someone with their id, whose profile takes over.")
        return change
    if isinstance(change, Edit):
        overruled = [field for field in EDITABLE if getattr(change, field) is not None and differs(field)]
        left = change.model_copy(update=dict.fromkeys([*overruled, *["house"] * ("home" in overruled)]))
        if left == Edit(who=who):
            raise Refused(_OVERRULED)
        return left
    if isinstance(change, Remove):
        if differs(*Resident.model_fields):
            raise Refused("The file has changed their entry.")
        return change
    if change.change == "reveal" and who in world.residents:
        numbers = {text: number for number, text in numbered_secrets(world.residents[who]).items()}
        if record.secret not in numbers:
            raise Refused("The file no longer has that secret.")
        return change.model_copy(update={"secret": numbers[record.secret]})
    if differs(*_FIELDS.get(change.change, ())) or _shared_part(filed, change) != _shared_part(file, change):
        raise Refused(_OVERRULED)
    return change


def _place_edit(change: PlaceEdit, filed: World, file: World) -> PlaceEdit:
    was, now = filed.places.get(change.place), file.places.get(change.place)
    if not (was and now) or isinstance(change, AddPlace):
        return change
    if isinstance(change, RemovePlace):
        if was != now:
            raise Refused("The file has changed its entry.")
        return change
    overruled = [field for field in PLACE_FIELDS if getattr(was, field) != getattr(now, field)]
    if (left := change.model_copy(update=dict.fromkeys(overruled))) == EditPlace(place=change.place):
        raise Refused(_OVERRULED)
    return left


def _shared_part(world: World, change: Change) -> object:
    """What a change alters that is not one resident's own."""
    if change.change == "tie":
        pairs = ((change.who, change.other), (change.other, change.who))
        ties = (world.residents[a].ties.get(b or "") for a, b in pairs if a in world.residents and a)
        # New words or a new feeling do not end a marriage.
        return {tie.kind for tie in ties if tie and tie.kind}
    if change.change == "office":
        return [key for key, each in world.residents.items() if change.office in each.offices]
    if change.change == "place" and (place := world.places.get(change.place or "")):
        given: Mapping[str, object] = {
            "owner": change.who, "hours": change.hours, "about": change.about, "name": change.name,
        }  # fmt: skip
        return [getattr(place, field) for field, value in given.items() if value]
    return None
