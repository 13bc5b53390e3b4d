"""A day for each resident who has none: sleep, work, meals and evenings in company."""

from math import ceil

from town.world.changes.placement import overlap
from town.world.checking.checker import find_faults
from town.world.defaults.activities import POTTER, Activities, without_unused
from town.world.defaults.stock import (
    DO_WORK,
    MAKE_ROUNDS,
    MEAL,
    NEWS,
    ROAM,
    SHARE_A_MEAL,
    STAY_AT_HOME,
    Rhythm,
    Slot,
    never_eating,
    pets,
    stock,
)
from town.world.moments import DAY, weekday
from town.world.rules import Rules, is_open
from town.world.schema import Habit, Resident, World

# Residents to a table. With more, a place's channel is too busy to follow.
CROWD = 8
DAYTIME_RHYTHMS = 3
# Minutes into a habit at which its place must be open.
SETTLED_IN = 30
MONDAY = next(day for day in range(0, 7 * DAY, DAY) if weekday(day) == 0)


def with_routines(world: World, activities: Activities) -> World:
    rules = Rules(world)
    residents = {key: _Day(rules, activities, key, at).resident() for at, key in enumerate(world.residents)}
    world = _without_impossible(world.model_copy(update={"residents": residents}), activities.given)
    return without_unused(world, activities.given)


class _Day:
    """Choices go by a resident's place in the list, so that a name added at its end changes little."""

    def __init__(self, rules: Rules, activities: Activities, key: str, at: int) -> None:
        self._rules, self._activities, self._key, self._at = rules, activities, key, at
        self._listed = rules.world.residents[key]
        self._public = list(activities.visits)
        self._pet, self._eats = key in pets(rules.world), key not in never_eating(rules.world)
        default = ROAM if self._pet else stock().hobbies[at % len(stock().hobbies)]
        self._hobbies = activities.hobbies.get(key, [default])

    def resident(self) -> Resident:
        listed, rhythm = self._listed, self._rhythm()
        sleeps, routine = listed.sleeps or rhythm.sleeps, listed.routine
        if not routine:
            slots = [slot for slot in rhythm.day if not overlap(slot.hours, sleeps)]
            routine = tuple(self._habit(slot, turn) for turn, slot in enumerate(slots))
        haunt = self._activities.visits[self._public[self._at % len(self._public)]]
        usual = [ROAM] if self._pet else [haunt, STAY_AT_HOME, *[POTTER] * self._eats]
        pastimes = listed.pastimes or tuple(dict.fromkeys([*self._hobbies, *usual, *self._activities.shared]))
        return listed.model_copy(update={"sleeps": sleeps, "routine": routine, "pastimes": pastimes})

    def _rhythm(self) -> Rhythm:
        rhythms, listed = list(stock().rhythms.values()), self._listed
        if (sleeps := listed.sleeps) is None:
            in_turn = [rhythms[(self._at + n) % DAYTIME_RHYTHMS] for n in range(DAYTIME_RHYTHMS)] + rhythms
            return min(in_turn, key=lambda each: sum(overlap(each.sleeps, h.hours) for h in listed.routine))

        def apart(rhythm: Rhythm) -> int:
            later = rhythm.sleeps.start + rhythm.sleeps.minutes - sleeps.start - sleeps.minutes
            return min(later % DAY, -later % DAY)

        return min(rhythms, key=apart)

    def _habit(self, slot: Slot, turn: int) -> Habit:
        listed, activities, world = self._listed, self._activities, self._rules.world
        table = self._at % ceil(len(world.residents) / CROWD)
        place: str | None
        if slot.spent == "working" and listed.work in world.places:
            goal, place = activities.work.get(self._key, DO_WORK), listed.work
        elif slot.spent == "working":
            goal, place = MAKE_ROUNDS, self._open(self._public, self._at + turn, slot)
        elif slot.spent == "eating":
            goal, place = SHARE_A_MEAL, self._open(self._sites(MEAL), table, slot)
        elif slot.spent == "in company":
            # Other company than at meals, where there is more than one table.
            place = self._open(self._sites(NEWS), 1 + self._at // CROWD, slot)
            goal = activities.visits[place] if place else STAY_AT_HOME
        elif slot.spent == "visiting":
            others = [key for key in self._public if key != listed.work] or self._public
            place = self._open(others, self._at // 2 + turn, slot)
            goal = activities.visits[place] if place else STAY_AT_HOME
        else:
            goal, place = self._hobbies[turn // 2 % len(self._hobbies)], None
        if self._pet and place and goal != activities.work.get(self._key):
            goal = ROAM
        elif place and not self._eats and goal == SHARE_A_MEAL:
            goal = activities.visits[place]
        return Habit(hours=slot.hours, goal=goal, place=place, days=slot.days)

    def _sites(self, action: str) -> list[str]:
        return [site for site in self._rules.sites(self._key, action) if site in self._public] or self._public

    def _open(self, places: list[str], first: int, slot: Slot) -> str | None:
        """Counting round from `first`, the place that is open on most of the slot's days."""

        def days_open(place: str) -> int:
            moments = (MONDAY + day * DAY + slot.hours.start + SETTLED_IN for day in slot.days)
            return sum(is_open(self._rules, self._key, place, moment) for moment in moments)

        best = max((places[(first + step) % len(places)] for step in range(len(places))), key=days_open)
        return best if days_open(best) else None


def _without_impossible(world: World, given: World) -> World:
    """Less each default habit or pastime that the checker refuses. The file's own stay, to be reported."""
    residents = dict(world.residents)
    faults = [fault for fault in find_faults(world) if fault.trail[0] == "residents" and fault.trail[2:]]
    for key in {str(fault.trail[1]) for fault in faults}:
        own, listed, resident = [f for f in faults if f.trail[1] == key], given.residents[key], residents[key]
        habits = {fault.trail[3] for fault in own if fault.trail[2] == "routine"}
        goals = {fault.typed for fault in own if fault.trail[2] == "pastimes"}
        routine = listed.routine or tuple(h for at, h in enumerate(resident.routine) if at not in habits)
        pastimes = listed.pastimes or tuple(goal for goal in resident.pastimes if goal not in goals)
        residents[key] = resident.model_copy(update={"routine": routine, "pastimes": pastimes})
    return world.model_copy(update={"residents": residents})
