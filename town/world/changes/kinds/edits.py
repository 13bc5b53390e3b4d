"""The changes that only an admin makes, through `/cast`."""

from typing import Literal

from town.text.names import short_name
from town.text.scripts import whole_words
from town.world.changes.kinds.cast import moved_in, without
from town.world.changes.limits import Refused, resident_named
from town.world.changes.placement import house_name, updated, with_house, with_resident
from town.world.changes.profiles import restated
from town.world.changes.repair import doers_named, repaired, with_vacancies
from town.world.checking.checker import find_faults
from town.world.fields import MAX_PROSE, Key, Keys, Name, Prose
from town.world.scenery import Form
from town.world.schema import Resident, Tie, World
from town.world.section import Section

EDITABLE = ("name", "about", "voice", "job", "home", "locked", "form")


class Add(Section):
    """With no routine, or one that can't be lived, they are given one that favours the goals in `liked`."""

    change: Literal["add"] = "add"
    who: Key
    resident: Resident
    house: Name | None = None  # What their home is called, if it has to be built.
    liked: Keys = ()


class Edit(Section):
    """None leaves a field as it is."""

    change: Literal["edit"] = "edit"
    who: Key
    name: Name | None = None
    about: Prose | None = None
    voice: Prose | None = None
    job: Prose | None = None
    home: Key | None = None
    house: Name | None = None  # A home to build, if there is no such place as `home`.
    locked: bool | None = None
    form: Form | None = None


class Remove(Section):
    """Unlike `leave`, it is for good, and is not refused for what the town would lose."""

    change: Literal["remove"] = "remove"
    who: Key


def edited(world: World, change: Add | Edit | Remove) -> World:
    if isinstance(change, Add):
        new = _added(world, change)
    elif isinstance(change, Edit):
        return _revised(world, change)
    else:
        new = without(world, change.who if change.who in world.away else resident_named(world, change.who))
    # What an admin does to the cast uses up none of the stories' leeway.
    size = world.founding_size and max(1, world.founding_size + len(new.residents) - len(world.residents))
    return new.model_copy(update={"founding_size": size})


def _added(world: World, change: Add) -> World:
    who, resident = change.who, change.resident
    if who in world.residents or who in world.away:
        raise Refused(f"The id {who!r} is taken.")
    home = resident.home
    if home not in world.places or not world.places[home].home:
        world, home = with_house(world, who, change.house or house_name(world, resident.name))
    ties = {other: tie for other, tie in resident.ties.items() if other in world.residents}
    for other, tie in ties.items():
        world = updated(world, other, ties={**world.residents[other].ties, who: Tie(feeling=tie.feeling)})
    resident = resident.model_copy(update={"home": home, "ties": ties})
    if resident.routine and not find_faults(as_they_were := with_resident(world, who, resident)):
        return with_vacancies(as_they_were, world)
    idle = resident.model_copy(update={"routine": (), "pastimes": (), "has": (), "work": None})
    return moved_in(world, who, idle, change.liked or tuple(habit.goal for habit in resident.routine))


def _revised(old: World, change: Edit) -> World:
    who = resident_named(old, change.who)
    world, was = old, old.residents[who]
    fields = change.model_dump(include=set(EDITABLE), exclude_none=True)
    if change.home not in old.places and change.house:
        world, fields["home"] = with_house(old, who, change.house)
    if name := change.name:
        renamed = {was.name.casefold(): name, short_name(was.name).casefold(): short_name(name)}
        pattern = whole_words([was.name, short_name(was.name)])
        for field in ("about", "formerly"):
            text = pattern.sub(lambda found: renamed.get(found[0].casefold(), name), getattr(was, field))
            fields.setdefault(field, text[:MAX_PROSE])
    if change.about is not None:
        fields["formerly"] = ""
    trade = was.trade or was.job.lower()
    if change.job is not None and trade in doers_named(old):
        # They can still do what their old job let them, since their routine and the town rely on it.
        fields["trade"] = None if trade == change.job.lower() else trade
    world = repaired(with_vacancies(updated(world, who, **fields), old))
    return restated(world, [who]) if world.residents[who].formerly else world
