"""Finding the residents, places and words for a story."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from random import Random
from types import MappingProxyType

from pydantic import ValidationError

from town.world.changes.apply import Refused, changed
from town.world.changes.limits import departed, hidden_secrets, is_single, may_court, pets
from town.world.rules import Rules
from town.world.schema import Resident, World
from town.world.stories.binding import Person, bound
from town.world.stories.mentions import mentions
from town.world.stories.schema import Role, Spot, Story
from town.world.stories.suiting import suited
from town.world.stories.templates import newcomers

# Resident, then other resident, then the first one's feeling. One that is missing has never been met.
Feelings = Mapping[str, Mapping[str, float]]

SOCIABLE = 0.6
# Drawing a cast is cheap. Trying out its endings makes each one's changes to a copy of the world.
MAX_DRAWS = 24
MAX_TRIALS = 5


@dataclass(frozen=True, slots=True)
class Cast:
    story: Story  # Only ids and finished text.
    given: dict[str, str]  # What each role, place and word stands for, to hand to a sequel.
    residents: tuple[str, ...]  # All who appear, strangers too.


def fits(role: Role, who: str, rules: Rules, feelings: Feelings) -> bool:
    """Whether a resident is as the role asks. Its `to` is an id."""
    world = rules.world
    if who not in world.residents or role.resident not in (None, who):
        return False
    resident = world.residents[who]
    return (
        _of_age(role, resident.age)
        and role.works in (None, resident.work is not None)
        and role.sociable in (None, resident.sociability >= SOCIABLE)
        and role.office in (None, *resident.offices)
        and (role.to is None or _related(role, who, role.to, world, feelings))
        and (role.colleagues_at_most is None or _colleagues(world, who) <= role.colleagues_at_most)
        and (role.secret is None or role.secret == bool(hidden_secrets(world, who)))
        and (role.owns is None or role.owns == bool(_owned(world, who)))
        and (role.single is None or role.single == is_single(world, who))
    )


def cast(
    story: Story,
    rules: Rules,
    feelings: Feelings,
    random: Random,
    *,
    given: Mapping[str, str] = MappingProxyType({}),
    appeal: Callable[[str], float] = lambda resident: 1,
) -> Cast | None:
    """A cast with which the story can open and has a choice of endings, or None if none was found.

    Of the few that are tried, it is the one that leaves most endings possible.
    Open roles are drawn by `appeal`. A resident whom the story or `given` names is taken whatever theirs is.
    """
    draw, tried = _Draw(story, rules, feelings, random, given, appeal), set[tuple[str, ...]]()
    best, most = None, 0
    for _ in range(MAX_DRAWS):
        names = draw.bindings()
        if names is None or (parts := tuple(names[role] for role in story.roles)) in tried:
            continue
        with suppress(Refused, ValidationError):
            told = bound(suited(story, rules.world, names), rules.world, names, draw.people, random)
            tried.add(parts)
            if (count := _possible_endings(told, rules.world)) > most:
                named = (value for _, kind, value in mentions(told) if kind == "resident")
                best, most = Cast(told, names, tuple(dict.fromkeys((*parts, *named)))), count
        if most == len(story.endings) or len(tried) == MAX_TRIALS:
            break
    return best


class _Draw:
    def __init__(
        self,
        story: Story,
        rules: Rules,
        feelings: Feelings,
        random: Random,
        given: Mapping[str, str],
        appeal: Callable[[str], float],
    ) -> None:
        self._story, self._rules, self._feelings, self._random = story, rules, feelings, random
        world = rules.world
        self._given = {role: each.resident for role, each in story.roles.items() if each.resident} | {**given}
        # A pet is in a story only by name.
        unfit = pets(world)
        self._weights = {k: weight for k in world.residents if k not in unfit and (weight := appeal(k)) > 0}
        self._strangers = {"away": list(departed(world)), "new": list[str]()}
        self.people: dict[str, Person] = {**departed(world), **world.residents}
        if any(role.stranger == "new" for role in story.roles.values()):
            taken = {*self.people, *world.places, *(name.lower() for name in rules.short.values())}
            self._strangers["new"] = [
                key for key, each in newcomers().items() if key not in taken and world.the_mood in each.moods
            ]
            self.people |= {key: newcomers()[key] for key in self._strangers["new"]}
        named = {value for _, kind, value in mentions(story) if kind == "resident"} - story.roles.keys()
        self._spoken_for = named | {key for role, key in self._given.items() if role in story.roles}

    def bindings(self) -> dict[str, str] | None:
        story, names = self._story, dict[str, str]()
        for name, role in story.roles.items():
            if (who := next(self._takers(name, role, names), None)) is None:
                return None
            names[name] = who
        for name, spot in story.places.items():
            if (place := self._place(name, spot, names)) is None:
                return None
            names[name] = place
        return names | {
            name: self._given.get(name) or self._random.choice(words) for name, words in story.words.items()
        }

    def _takers(self, name: str, role: Role, names: Mapping[str, str]) -> Iterator[str]:
        weights = dict.fromkeys(self._strangers[role.stranger], 1.0) if role.stranger else self._weights
        if name in self._given:
            order = [self._given[name]]
        else:
            free = (key for key in weights if key not in self._spoken_for and key not in names.values())
            order = sorted(free, key=lambda key: self._random.expovariate(weights[key]))
        if role.stranger:
            return (key for key in order if key in weights and _of_age(role, self.people[key].age))
        asked = role.model_copy(update={"to": names.get(role.to or "", role.to)})
        return (key for key in order if fits(asked, key, self._rules, self._feelings))

    def _place(self, name: str, spot: Spot, names: Mapping[str, str]) -> str | None:
        world = self._rules.world
        if self._given.get(name) in world.places:
            return self._given[name]
        if part := spot.home_of or spot.work_of:
            if (resident := world.residents.get(who := names.get(part, part))) is None:
                return None
            if spot.home_of:
                return resident.home
            owned = _owned(world, who) if self._story.roles.get(part, Role()).owns else []
            return resident.work if resident.work in owned or not owned else owned[0]
        public = [key for key, place in world.places.items() if not place.home]
        roomy = [key for key in public if world.places[key].capacity is None] or public
        unused = [key for key in roomy if key not in names.values()] or roomy
        return self._random.choice(unused) if unused else None


def _of_age(role: Role, age: int | None) -> bool:
    least, most = role.age_at_least, role.age_at_most
    if age is None:
        return least is None and most is None
    return (least is None or age >= least) and (most is None or age <= most)


def _related(role: Role, who: str, to: str, world: World, feelings: Feelings) -> bool:
    if to == who or to not in world.residents:
        return False
    resident, other = world.residents[who], world.residents[to]
    tie = resident.ties.get(to) or other.ties.get(who)
    feeling = feelings.get(who, {}).get(to, 0)
    return (
        (not role.tie or ((tie and tie.kind) or "none") in role.tie)
        and (role.feels_at_least is None or feeling >= role.feels_at_least)
        and (role.feels_at_most is None or feeling <= role.feels_at_most)
        and role.lives_with in (None, resident.home == other.home)
        and role.works_with in (None, resident.work is not None and resident.work == other.work)
        and (role.years_apart_at_most is None or _years_apart(resident, other) <= role.years_apart_at_most)
        and (role.may_court is None or role.may_court == may_court(world, who, to))
    )


def _years_apart(one: Resident, other: Resident) -> float:
    return inf if one.age is None or other.age is None else abs(one.age - other.age)


def _colleagues(world: World, who: str) -> int:
    work = world.residents[who].work
    return sum(each.work == work for each in world.residents.values()) - 1 if work else 0


def _owned(world: World, who: str) -> list[str]:
    return [key for key, place in world.places.items() if place.owner == who and not place.home]


def _possible_endings(story: Story, world: World) -> int:
    """How many are allowed, or 0 if they leave no real choice. Raises `Refused` if the opening is."""
    opened = changed(world, story.opening_changes) if story.opening_changes else world
    arrivals = {change.who for change in story.changes if change.change == "arrive"}
    named = {"resident": {*opened.residents, *arrivals}, "place": opened.places}
    if any(value not in named[kind] for _, kind, value in mentions(story) if kind != "text"):
        return 0

    def allowed(key: str) -> bool:
        try:
            return not story.endings[key].changes or bool(changed(opened, story.endings[key].changes))
        except Refused:
            return False

    possible = set(filter(allowed, story.endings))
    # A big story takes the town's one place for such, so one of its big endings must be able to happen.
    big = {key for key, ending in story.endings.items() if ending.life_changing}
    sound = story.otherwise in possible and len(possible) > 1 and (not big or big & possible)
    return len(possible) if sound else 0
