"""Finding a newcomer an id, a home and a daily round in a world that was written without them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from math import dist
from statistics import fmean, mode
from typing import TypeVar

from town.text.names import fold, short_name
from town.text.words import capital
from town.world.changes.limits import Refused
from town.world.checking.checker import MAX_COORDINATE, find_faults
from town.world.fields import MAX_NAME, Span, as_key
from town.world.moments import HOUR
from town.world.schema import HOME, WORK, Habit, Place, Resident, World
from town.world.vocabulary import Words

W = TypeVar("W", bound=World)

# Minutes' walk from a new house to the nearest door.
ELBOW_ROOM = 2
# Leaves room in a name for what is added to it, such as "'s House".
MAX_HOUSE_WORD = 30
MAX_STEM = MAX_NAME - MAX_HOUSE_WORD - 10
MAX_PASTIMES = 4
# Of a map that has nothing on it yet.
_MIDDLE = (7, 7)
_ALL_DAY, _NOON = Span(0, 24 * HOUR), 12 * HOUR


def check_name(world: World, name: str, holder: str = "") -> None:
    """Residents go by their first names, so two must not share one."""
    if len(name) > MAX_NAME or not re.search(r"[^\W_]", name):
        raise Refused(f"A resident's name needs a letter or digit, and at most {MAX_NAME} characters.")
    short = short_name(name)
    for key, other in (*world.residents.items(), *world.away.items()):
        if key != holder and fold(short) in map(fold, (other.name, short_name(other.name), *other.nicknames)):
            raise Refused(f"{other.name} already answers to {short}. Choose another first name.")


def free_id(world: World, name: str) -> str:
    """An id for a newcomer that is not already a resident's, a job's or an object's name."""
    stem = "-".join(re.findall(r"[^\W_]+", as_key(short_name(name))))[:MAX_STEM] or "resident"
    jobs = (title for resident in world.residents.values() for title in resident.titles)
    objects = (thing for place in world.places.values() for thing in place.objects)
    taken = {*world.residents, *world.away, *world.vacant, *jobs, *objects, HOME, WORK, "not"}
    return next(key for n in count(1) if (key := stem if n == 1 else f"{stem}-{n}") not in taken)


def own_house(key: str) -> str:
    """The id of the home that was built for a resident."""
    return f"{key}'s home"


def houses_built_for(world: World, key: str) -> list[str]:
    return [place for place in world.places if place.startswith(own_house(key))]


def house_name(world: World, name: str) -> str:
    """A word of another language is not given an English possessive."""
    short, word = world.called(name)[:MAX_STEM], world.words.house[:MAX_HOUSE_WORD]
    if world.in_english or word == Words().house:
        return f"{short}'s {' '.join(map(capital, word.split()))}"
    return f"{capital(word)} ({short})"


def free_spots(taken: Iterable[tuple[float, float]], room: float = ELBOW_ROOM) -> Iterator[tuple[int, int]]:
    """Spots that leave `room` to the doors that are `taken` and to each other, from the middle outwards."""
    doors = list(taken)
    middle = (round(fmean(door[axis] for door in doors or [_MIDDLE])) for axis in (0, 1))
    # A door that is off the map is a fault, which is only reported once every place has a spot.
    x, y = (max(-MAX_COORDINATE, min(MAX_COORDINATE, each)) for each in middle)
    for r in count():
        ring = ((x + a, y + b) for a, b in product(range(-r, r + 1), repeat=2) if r in (abs(a), abs(b)))
        for spot in sorted(ring, key=lambda spot: dist(spot, (x, y))):
            if max(map(abs, spot)) <= MAX_COORDINATE and all(dist(spot, door) >= room for door in doors):
                doors.append(spot)
                yield spot


def new_house(world: World, name: str, spot: tuple[int, int]) -> Place:
    emoji = mode([place.emoji for place in world.places.values() if place.home] or ["🏠"])
    return Place(name=name, emoji=emoji, at=spot, home=True)


def with_house(world: World, key: str, name: str) -> tuple[World, str]:
    """The world with a new home on the free spot nearest its middle, and that home's id."""
    house = new_house(world, name, next(free_spots(place.at for place in world.places.values())))
    ids = (own_house(key) + (f" {n}" if n > 1 else "") for n in count(1))
    home = next(each for each in ids if each not in world.places)
    return world.model_copy(update={"places": {**world.places, home: house}}), home


def with_resident(world: W, key: str, resident: Resident) -> W:
    return world.model_copy(update={"residents": {**world.residents, key: resident}})


def updated(world: W, key: str, **fields: object) -> W:
    return with_resident(world, key, world.residents[key].model_copy(update=fields))


def with_place(world: W, key: str, **fields: object) -> W:
    place = world.places[key].model_copy(update=fields)
    return world.model_copy(update={"places": {**world.places, key: place}})


def with_daily_round(world: World, key: str, liked: Sequence[str]) -> World:
    """Hours and places are borrowed from the others' routines, which are known to suit the town."""
    profile = world.residents[key]
    others = [resident for other, resident in world.residents.items() if other != key]
    colleague = next((r for r in others if profile.job and r.job.lower() == profile.job.lower()), None)
    bedtimes = sorted((r.sleeps for r in others if r.sleeps), key=lambda span: span.since(_NOON))
    sleeps = colleague.sleeps if colleague else bedtimes[len(bedtimes) // 2] if bedtimes else None
    has = tuple(fact for fact in others[0].has if all(fact in resident.has for resident in others))
    work, trade = (colleague.work, colleague.trade) if colleague else (None, None)
    profile = profile.model_copy(update={"sleeps": sleeps, "work": work, "trade": trade, "has": has})
    world, shifts = with_resident(world, key, profile), colleague.routine if colleague else ()

    usual = Counter(habit.goal for resident in others for habit in resident.routine)
    anyones = open_goals(world)
    goals = [habit.goal for habit in possible(world, key, [Habit(hours=_ALL_DAY, goal=g) for g in anyones])]
    goals.sort(key=lambda goal: (goal not in liked, -usual[goal]))
    borrowed = [
        *(habit for habit in shifts if habit.goal not in anyones),
        *(habit for goal in goals for resident in others for habit in resident.routine if habit.goal == goal),
    ]
    in_public = [habit for habit in borrowed if not (habit.place and world.places[habit.place].home)]
    routine = _without_clashes(possible(world, key, in_public), sleeps, shifts)
    leisure = {goal for resident in others for goal in resident.pastimes}
    pastimes = [goal for goal in goals if goal in leisure or not usual[goal]] or goals
    update = {"routine": tuple(routine), "pastimes": tuple(pastimes[:MAX_PASTIMES])}
    return with_resident(world, key, profile.model_copy(update=update))


def open_goals(world: World) -> list[str]:
    """Ways to pass the time that belong to no one resident or trade, and that no need prompts."""
    return [
        key
        for key, goal in world.goals.items()
        if not (goal.by or goal.when or goal.urgent_when or any(world.actions[act].by for act in goal.do))
    ]


def overlap(one: Span, other: Span) -> bool:
    return one.start in other or other.start in one


def _without_clashes(habits: Sequence[Habit], sleeps: Span | None, twice: Sequence[Habit]) -> list[Habit]:
    """Earlier habits win. Each goal comes once a day, except for the habits in `twice`."""
    routine: list[Habit] = []
    for habit in habits:
        taken = [*(other.hours for other in routine), *filter(None, [sleeps])]
        clashes = any(overlap(habit.hours, span) for span in taken)
        if not clashes and (habit in twice or all(other.goal != habit.goal for other in routine)):
            routine.append(habit)
    return sorted(routine, key=lambda habit: habit.hours.start)


def possible(world: World, key: str, habits: Sequence[Habit]) -> list[Habit]:
    """Those that the checker would let this resident have."""
    trial = updated(world, key, routine=tuple(habits))
    failed = {f.trail[3] for f in find_faults(trial) if f.trail[:3] == ("residents", key, "routine")}
    return [habit for index, habit in enumerate(habits) if index not in failed]
