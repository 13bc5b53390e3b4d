"""A world, compiled into what the step asks of it."""

import re
from collections.abc import Iterable
from functools import cached_property
from math import dist
from typing import Any

from town.goap import Condition, Operator, relevant
from town.text.names import Directory, short_name, short_names
from town.world.channels import HOMES, PLACE
from town.world.moments import weekday
from town.world.schema import HOME, WORK, WORKING, World, split_denial


def condition(facts: Iterable[str]) -> Condition:
    signed = [split_denial(fact) for fact in facts]
    return Condition(
        frozenset(fact for fact, wanted in signed if wanted),
        frozenset(fact for fact, wanted in signed if not wanted),
    )


def literals(facts: Condition) -> list[str]:
    return [*sorted(facts.true), *(f"not {fact}" for fact in sorted(facts.false))]


def opposite(literal: str) -> str:
    fact, true = split_denial(literal)
    return f"not {fact}" if true else fact


def done(action: str) -> str:
    """The fact that lets "do this action" be a goal. World facts are lower case, so it clashes with none."""
    return f"Done {action}"


class _ShortNames(dict[str, str]):
    """Those who have left are not listed, but memories and posts of theirs still need a name."""

    def __init__(self, world: World) -> None:
        called = short_names([resident.name for resident in world.residents.values()])
        super().__init__({key: called[resident.name] for key, resident in world.residents.items()})
        self._away = world.away

    def __missing__(self, key: str) -> str:
        return short_name(self._away[key].name)

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self or key in self._away else default


class Rules:
    def __init__(self, world: World) -> None:
        self.world = world
        residents, places = world.residents, world.places
        self.short: dict[str, str] = _ShortNames(world)
        self._doers = {key: frozenset((key, *resident.titles)) for key, resident in residents.items()}
        self.people = Directory(
            {k: (r.name, short_name(r.name), *r.nicknames, k) for k, r in residents.items()}
        )
        self.places = Directory({key: (place.name, key) for key, place in places.items()})
        self.actions = Directory({key: (key,) for key in world.actions})
        self.goals = Directory({key: (key,) for key in world.goals})
        self.object_states = {
            key: states for place in places.values() for key, states in place.objects.items()
        }
        self.thresholds = {
            fact: (key, level) for key, need in world.needs.items() for fact, level in need.facts.items()
        }
        self.operators = {
            key: Operator(key, condition(action.needs), self._effects(key), action.cost)
            for key, action in world.actions.items()
        }
        self.reflexes = {
            key: [name for name, goal in world.goals.items() if goal.when and self._may(key, goal.by)]
            for key in residents
        }
        self.emergencies = {
            key: [name for name, goal in world.goals.items() if goal.urgent_when and self._may(key, goal.by)]
            for key in residents
        }
        self._relevant: dict[tuple[str, Condition], tuple[str, ...]] = {}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The ordinary words of this world: those that its prose writes in lower case."""
        world = self.world
        prose = [text for action in world.actions.values() for text in action.wordings]
        prose += [
            text for each in world.residents.values() for text in (each.about, each.voice, *each.biography)
        ]
        return frozenset(re.findall(r"\b[a-z]+\b", " ".join(prose)))

    @cached_property
    def tie_sentences(self) -> dict[str, tuple[str, str]]:
        """Each tie that has words, as a memory, with who holds it and to whom."""
        return {
            f"{self.short[key]} knows {self.short[other]} ({tie.about}).": (key, other)
            for key, resident in self.world.residents.items()
            for other, tie in resident.ties.items()
            if tie.about
        }

    @cached_property
    def keyholders(self) -> dict[str, list[str]]:
        world = self.world
        return {
            place: [key for key in world.residents if has_key(self, key, place)] for place in world.places
        }

    def people_in(self, text: str) -> list[str]:
        """The residents whom a text names, other than in a place's name such as Marta's Bakery."""
        for place in self.world.places.values():
            text = text.replace(place.name, "")
        return self.people.mentioned(text)

    def subject(self, fact: str) -> tuple[str | None, str]:
        """The object or resident that a fact is about, and what it says of them."""
        subject, _, said = fact.partition(" is ")
        if subject in self.object_states or (
            subject in self.world.residents and (said == WORKING or said in self.thresholds)
        ):
            return subject, said
        return None, fact

    def distance(self, here: str, there: str) -> float:
        return dist(self.world.places[here].at, self.world.places[there].at)

    def place_or_another(self, place: str) -> str:
        """Where to tell of something whose own place may be gone. A public one is preferred."""
        places = self.world.places
        return place if place in places else min(places, key=lambda key: places[key].home)

    def channel(self, place: str) -> str:
        return HOMES if self.world.places[place].home else PLACE + place

    def can(self, resident: str, action: str) -> bool:
        rule = self.world.actions[action]
        has_somewhere = not rule.at or bool(self.sites(resident, action))
        return rule.target != resident and has_somewhere and self._may(resident, rule.by)

    def can_pursue(self, resident: str, goal: str) -> bool:
        rule = self.world.goals[goal]
        return self._may(resident, rule.by) and (not rule.do or any(self.can(resident, a) for a in rule.do))

    def sites(self, resident: str, action: str) -> list[str]:
        profile = self.world.residents[resident]
        own = {HOME: profile.home, WORK: profile.work}
        return [site for place in self.world.actions[action].at if (site := own.get(place, place))]

    def relevant(self, resident: str, goal: Condition) -> tuple[str, ...]:
        """The actions open to a resident that can matter to a goal."""
        if (resident, goal) not in self._relevant:
            own = tuple(operator for key, operator in self.operators.items() if self.can(resident, key))
            self._relevant[resident, goal] = tuple(operator.name for operator in relevant(own, goal))
        return self._relevant[resident, goal]

    def _may(self, resident: str, by: tuple[str, ...]) -> bool:
        return not by or not self._doers[resident].isdisjoint(by)

    def _effects(self, action: str) -> Condition:
        """What an action gives, with all that follows: an oven that is lit is no longer cold."""
        given = condition(self.world.actions[action].gives)
        true, false = {*given.true, done(action)}, set(given.false)
        for fact in given.true | given.false:
            subject, said = self.subject(fact)
            prefix = f"{subject} is " if subject else ""
            if subject in self.object_states:
                others = [prefix + state for state in self.object_states[subject] if state != said]
                if fact in given.true:
                    false.update(others)
                elif not given.true.intersection(others):
                    true.update(others[:1])
            elif said in self.thresholds:
                need, level = self.thresholds[said]
                for other, threshold in self.world.needs[need].facts.items():
                    if fact in given.false:
                        false.add(prefix + other)
                    elif threshold <= level:
                        true.add(prefix + other)
        return Condition(frozenset(true), frozenset(false))


def is_open(rules: Rules, resident: str, place: str, moment: int) -> bool:
    rule = rules.world.places[place]
    if has_key(rules, resident, place):
        return True
    if rule.hours is None:
        return weekday(moment) in rule.days
    return moment in rule.hours and weekday(moment - rule.hours.since(moment)) in rule.days


def phrase(literal: str) -> str:
    """A fact in plain words: `not has bread` is `has no bread`."""
    fact, true = split_denial(literal)
    if true:
        return fact
    if fact.startswith("has "):
        return "has no " + fact.removeprefix("has ").removeprefix("a ").removeprefix("an ")
    return fact.replace(" is ", " is not ", 1) if " is " in fact else literal


def has_key(rules: Rules, resident: str, place: str) -> bool:
    """A member, who is no resident, has none."""
    profile = rules.world.residents.get(resident)
    return bool(
        profile and (resident == rules.world.places[place].owner or place in (profile.home, profile.work))
    )
