"""Arriving, leaving and coming back."""

from statistics import mode

from town.world.changes.change import Change
from town.world.changes.kinds.jobs import handed_over, with_working_shifts
from town.world.changes.kinds.ties import become
from town.world.changes.limits import COUPLE, Refused, partners, resident_named
from town.world.changes.placement import (
    check_name,
    free_id,
    house_name,
    own_house,
    updated,
    with_daily_round,
    with_house,
    with_place,
    with_resident,
)
from town.world.changes.profiles import naming, restated
from town.world.changes.repair import repaired, with_vacancies, without_empty_house
from town.world.schema import Absentee, Resident, World

# Past this many, whoever left first is gone for good.
MAX_AWAY = 20


def arrive(world: World, change: Change) -> World:
    if change.who in world.away:
        return _returned(world, change.who or "")
    if change.who in world.residents:
        raise Refused(f"{world.residents[change.who or ''].name} already lives here.")
    if change.name is None:
        raise Refused("Someone who arrives needs a `name`, unless they once lived here.")
    check_name(world, change.name)
    key = change.who or free_id(world, change.name)
    given = change.model_dump(include={"name", "about", "voice", "job", "age", "pronouns"})
    housed, home = with_house(world, key, house_name(world, change.name))
    # Among cats, a stranger is a cat.
    form = mode(resident.form for resident in world.residents.values())
    return moved_in(housed, key, Resident(**given, home=home, form=form))


def moved_in(old: World, key: str, resident: Resident, liked: tuple[str, ...] = ()) -> World:
    """The world with a newcomer and their routine in it. Their home must exist already."""
    return repaired(with_vacancies(with_daily_round(with_resident(old, key, resident), key, liked), old))


def leave(old: World, change: Change) -> World:
    who = resident_named(old, change.who)
    leaver = old.residents[who]
    staying = handed_over(old, old, who)
    for key, place in staying.places.items():
        if place.owner == who and not place.home:
            staff = [other for other, each in staying.residents.items() if other != who and each.work == key]
            if not staff:
                raise Refused(f"{place.name} would have no keeper without {leaver.name}.")
            staying = with_place(staying, key, owner=staff[0])
    known_as = {key: each.ties[who] for key, each in old.residents.items() if who in each.ties}
    absentee = Absentee(**dict(leaver) | {"offices": ()}, known_as=known_as)
    world = _taken_out(staying, who).model_copy(update={"away": {**old.away, who: absentee}})
    world = with_working_shifts(old, world, who)
    kept = {
        "actions": {key: each for key, each in staying.actions.items() if key not in world.actions},
        "goals": {key: each for key, each in staying.goals.items() if key not in world.goals},
    }
    world = world.model_copy(update={"away": {**old.away, who: absentee.model_copy(update=kept)}})
    if len(world.away) > MAX_AWAY:
        world = without(world, next(iter(world.away)))
    lovers = (k for k, tie in known_as.items() if tie.kind in COUPLE and not old.residents[k].locked)
    return restated(world, {*naming(world, leaver.name), *lovers})


def without(world: World, key: str) -> World:
    """The world with a resident or an absentee gone for good, and all that can't work without them."""
    away = {
        other: each.model_copy(
            update={f: {k: t for k, t in getattr(each, f).items() if k != key} for f in ("ties", "known_as")}
        )
        for other, each in world.away.items()
        if other != key
    }
    smaller = _taken_out(world, key).model_copy(update={"away": away})
    return without_empty_house(repaired(smaller, key, keep_needs=False), own_house(key))


def _taken_out(world: World, key: str) -> World:
    residents = {
        other: each.model_copy(update={"ties": {k: t for k, t in each.ties.items() if k != key}})
        if key in each.ties
        else each
        for other, each in world.residents.items()
        if other != key
    }
    if not residents:
        raise Refused(f"{world.residents[key].name} is the last resident. Add another before removing them.")
    places = {
        k: p.model_copy(update={"owner": None}) if p.owner == key else p for k, p in world.places.items()
    }
    gatherings = tuple(gathering for gathering in world.gatherings if gathering.host != key)
    return world.model_copy(update={"residents": residents, "places": places, "gatherings": gatherings})


def _returned(old: World, who: str) -> World:
    absentee = old.away[who]
    check_name(old, absentee.name, who)
    world = old.model_copy(
        update={
            "away": {key: each for key, each in old.away.items() if key != who},
            "actions": old.actions | {k: a for k, a in absentee.actions.items() if k not in old.actions},
            "goals": old.goals | {k: g for k, g in absentee.goals.items() if k not in old.goals},
        }
    )
    fields = {name: getattr(absentee, name) for name in Resident.model_fields if name != "ties"}
    if absentee.home not in world.places or not world.places[absentee.home].home:
        world, fields["home"] = with_house(world, who, house_name(world, absentee.name))
    if absentee.work not in world.places:
        fields["work"] = None
    world = _with_old_ties(with_resident(world, who, Resident(**fields)), who, absentee)
    world = repaired(with_vacancies(world, old))
    if not world.residents[who].routine:
        world = repaired(with_daily_round(world, who, ()))
    touched = [key for key in naming(world, absentee.name) if world.residents[key].formerly]
    return restated(world, {who, *touched})


def _with_old_ties(world: World, who: str, absentee: Absentee) -> World:
    """A tie to someone who has left since is kept with that one."""
    for other in dict.fromkeys([*absentee.ties, *absentee.known_as]):
        theirs, others = absentee.ties.get(other), absentee.known_as.get(other)
        if gone := world.away.get(other):
            update = {
                "ties": gone.ties | ({who: others} if others else {}),
                "known_as": gone.known_as | ({who: theirs} if theirs else {}),
            }
            world = world.model_copy(update={"away": {**world.away, other: gone.model_copy(update=update)}})
        elif other in world.residents:
            taken = set(partners(world, other)) | set(partners(world, who))
            for holder, to, tie in ((who, other, theirs), (other, who, others)):
                if tie:
                    tie = become(tie, "former") if tie.kind in COUPLE and taken else tie
                    world = updated(world, holder, ties={**world.residents[holder].ties, to: tie})
    return world
