"""Whether a story makes sense: one checker for templates, a world's own stories and the model's drafts."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import get_args

from town.world.changes.change import Change
from town.world.changes.limits import departed
from town.world.checking.faults import Fault, Trail, unknown
from town.world.fields import as_key
from town.world.rules import Rules
from town.world.schema import World
from town.world.section import TieKind
from town.world.stories.mentions import PLACE_PARTS, PLACEHOLDER, RESIDENT_PARTS, TOWN, TOWN_PARTS, mentions
from town.world.stories.moves import way
from town.world.stories.schema import Quest, Role, Story
from town.world.stories.templates import templates

MAX_FAULTS = 20
# Of each of roles, places and words.
MAX_BINDINGS = 12

_TIES = (*get_args(TieKind), "none")
_ABOUT_TWO = {
    "tie",
    "feels_at_least",
    "feels_at_most",
    "lives_with",
    "works_with",
    "may_court",
    "years_apart_at_most",
}
_OF_A_STRANGER = {"stranger", "resident", "age_at_least", "age_at_most"}
_REQUIRED = {"tie": ("who", "other"), "office": ("office",), "place": ("place",)}
_ONE_OF = {
    "tie": ("kind", "feeling"),
    "habit": ("goal", "other"),
    "place": ("who", "hours", "about", "name", "thing"),
}
_TOGETHER = (("thing", "state"), ("state", "thing"))


def story_faults(story: Story, rules: Rules, trail: Trail) -> Iterator[Fault]:
    """`trail` is the way to the story, with which each fault's own begins."""
    checker = _Checker(story, rules)
    for fault in islice(checker.faults(), MAX_FAULTS):
        yield Fault((*trail, *fault.trail), fault.problem, fault.cure, fault.typed, fault.known)


def sound_stories(world: World) -> dict[str, Story]:
    """The world's own, less those that name someone or something that is gone, or that lead to such."""
    while True:
        rules = Rules(world)
        sound = {
            key: story for key, story in world.stories.items() if not any(story_faults(story, rules, ()))
        }
        if len(sound) == len(world.stories):
            return sound
        world = world.model_copy(update={"stories": sound})


class _Checker:
    def __init__(self, story: Story, rules: Rules) -> None:
        self._story, self._world = story, rules.world
        self._changes: list[tuple[Trail, Change]] = [
            (("opening_changes", index), change) for index, change in enumerate(story.opening_changes)
        ] + [
            (("endings", key, "changes", index), change)
            for key, ending in story.endings.items()
            for index, change in enumerate(ending.changes)
        ]
        named = {change.who or "" for _, change in self._changes if change.change == "arrive" and change.name}
        self._known = {*self._world.residents, *departed(self._world), *story.roles}
        self._people = self._known | named
        self._places = {*self._world.places, *story.places}

    def faults(self) -> Iterator[Fault]:
        yield from self._bindings()
        yield from self._mentions()
        for trail, change in self._changes:
            yield from self._change(trail, change)
        for index, change in enumerate(self._story.opening_changes):
            if change.life_changing and change.change != "arrive":
                yield Fault(
                    ("opening_changes", index),
                    "changes a life before admins can veto it",
                    "move it to an ending",
                )
        yield from self._endings()
        if self._story.plan:
            yield from _plan_faults(self._story.plan)

    def _bindings(self) -> Iterator[Fault]:
        story, taken = self._story, {TOWN: "the town's name"}
        for field in ("roles", "places", "words"):
            if len(names := getattr(story, field)) > MAX_BINDINGS:
                yield Fault((field,), f"there are {len(names)}", f"a story can have at most {MAX_BINDINGS}")
            for name in names:
                if taken.setdefault(name, f"one of the {field}") != f"one of the {field}":
                    yield Fault((field, name), f"already stands for {taken[name]}", "rename it")
        earlier = self._world.residents.keys() - story.roles.keys()
        for name, role in story.roles.items():
            yield from self._role(("roles", name), role, earlier)
            earlier |= set() if role.stranger else {name}
        for name, spot in story.places.items():
            yield from unknown(("places", name), [spot.work_of, spot.home_of], "role or resident", earlier)
            if spot.work_of and spot.home_of:
                yield Fault(("places", name), "has both `work_of` and `home_of`", "keep one")
        for name, words in story.words.items():
            if not words or any(PLACEHOLDER.search(word) for word in words):
                yield Fault(("words", name), "needs a list of plain words, with no {braces} in them")

    def _role(self, trail: Trail, role: Role, others: Collection[str]) -> Iterator[Fault]:
        asked = role.model_dump(exclude_defaults=True).keys()
        yield from unknown((*trail, "resident"), [role.resident], "resident", self._known)
        yield from unknown((*trail, "to"), [role.to], "earlier role or resident", others)
        for kind in role.tie:
            if kind not in _TIES:
                yield Fault((*trail, "tie"), f"{kind!r} is no tie", f"use {', '.join(_TIES)}", kind, _TIES)
        if role.to is None and (paired := sorted(asked & _ABOUT_TWO)):
            yield Fault((*trail, paired[0]), "is about two residents", "name the other in `to`")
        if role.stranger and (unknowable := sorted(asked - _OF_A_STRANGER)):
            yield Fault((*trail, unknowable[0]), "can't be asked of a stranger", "ask only for an age")

    def _mentions(self) -> Iterator[Fault]:
        story = self._story
        absent = {name for name, role in story.roles.items() if role.stranger} | (self._people - self._known)
        absent -= {change.who or "" for change in story.opening_changes if change.change == "arrive"}
        for trail, kind, value in mentions(story):
            if kind == "text":
                yield from self._text(trail, value)
            elif kind == "place":
                yield from unknown(trail, [value], "place", self._places)
            elif value in absent and trail[0] in ("beats", "climax", "plan"):
                yield Fault(trail, f"{value} is not here yet", "have them `arrive` in `opening_changes`")
            else:
                yield from unknown(trail, [value], "role or resident", self._people)

    def _text(self, trail: Trail, text: str) -> Iterator[Fault]:
        parts = (
            dict.fromkeys(self._places, PLACE_PARTS)
            | dict.fromkeys(self._known, RESIDENT_PARTS)
            | dict.fromkeys(self._story.places, PLACE_PARTS)
            | dict.fromkeys(self._story.words, ())
            | {TOWN: TOWN_PARTS}
            if "{" in text
            else {}
        )
        for found in PLACEHOLDER.finditer(text):
            if (name := as_key(found[1])) not in parts:
                cure = "add it to `roles`, `places` or `words`"
                yield Fault(trail, f"{found[0]} stands for nothing", cure, name, parts)
            elif found[2] is not None and found[2] not in parts[name]:
                ways = ", ".join(f"{{{name}{part}}}" for part in ("", *(f".{p}" for p in parts[name])))
                yield Fault(trail, f"{found[0]} stands for nothing", f"use {ways}")
        if {"{", "}"} & set(PLACEHOLDER.sub("", text)):
            yield Fault(trail, "has a brace that is not closed or not opened", "write a name like {suitor}")
        if not text:
            yield Fault(trail, "is empty", "fill it in")

    def _change(self, trail: Trail, change: Change) -> Iterator[Fault]:
        kind, given = change.change, change.model_dump(exclude_defaults=True)
        for field in _REQUIRED.get(kind, ("who",)):
            if field not in given:
                yield Fault((*trail, field), "is missing", f"a change of {kind} needs it")
        if kind in _ONE_OF and given.keys().isdisjoint(_ONE_OF[kind]):
            yield Fault(trail, "changes nothing", f"give one of {', '.join(_ONE_OF[kind])}")
        for field, partner in _TOGETHER:
            if field in given and partner not in given:
                yield Fault((*trail, partner), "is missing", f"`{field}` needs it")
        if change.who and change.who == change.other:
            yield Fault((*trail, "other"), "is the same as `who`", "name someone else")
        yield from unknown((*trail, "goal"), [change.goal], "goal", self._world.goals)
        role = self._story.roles.get(change.who or "")
        if kind == "arrive" and role and not role.stranger:
            yield Fault((*trail, "who"), f"{change.who} is here already", "give the role `stranger: new`")
        holder = self._world.residents.get((role.resident if role else change.who) or "")
        if kind == "reveal" and holder and len(holder.secrets) + len(holder.revealed) < (change.secret or 1):
            problem = f"{holder.name} has no secret number {change.secret or 1}"
            yield Fault((*trail, "secret"), problem, "add it to their `secrets`")

    def _endings(self) -> Iterator[Fault]:
        story = self._story
        yield from unknown(("otherwise",), [story.otherwise], "ending", story.endings)
        if fallback := story.endings.get(story.otherwise):
            if fallback.life_changing:
                yield Fault(("otherwise",), "names an ending that changes a life", "name one that does not")
            if fallback.success and story.plan:
                yield Fault(("otherwise",), "names an ending that needs the plan to work", "name another")
        if story.plan and story.vote:
            yield Fault(("vote",), "a story is settled by a vote or by a plan", "keep one")
        if story.plan and not any(ending.success for ending in story.endings.values()):
            yield Fault(("endings",), "none is for a plan that works", "mark one `success: true`")
        if story.vote and sum(bool(ending.choice) for ending in story.endings.values()) < 2:
            yield Fault(("endings",), "a vote needs two with a `choice`", "say what is on the ballot")
        if story.after:
            yield from unknown(("after",), [story.after], "story", {*self._world.stories, *templates()})
        for key, ending in story.endings.items():
            trail = ("endings", key)
            if ending.success and not story.plan:
                yield Fault((*trail, "success"), "the story has no `plan`", "add one or remove this")
            for index, reason in enumerate(ending.reasons):
                yield from self._role((*trail, "reasons", index), reason, self._people)
            if ending.sequel and ending.sequel not in self._world.stories:
                known = {*self._world.stories, *templates()}
                yield from unknown((*trail, "sequel"), [ending.sequel], "story", known)


def _plan_faults(quest: Quest) -> Iterator[Fault]:
    given, names = {move.gives for move in quest.moves}, set[str]()
    faults = []
    asked: list[tuple[Trail, tuple[str, ...]]] = [(("plan", "wants"), quest.wants)]
    for index, move in enumerate(quest.moves):
        trail = ("plan", "moves", index)
        asked += [((*trail, "needs"), move.needs), ((*trail, "spends"), move.spends)]
        if as_key(move.name) in names:
            faults.append(Fault((*trail, "name"), "another move has the same name", "rename one"))
        if move.other == quest.who:
            faults.append(Fault((*trail, "other"), "is the one who makes the plan", "name someone else"))
        names.add(as_key(move.name))
    faults += [
        Fault(where, f"no move gives {fact!r}", "add it to a move's `gives`", fact, given)
        for where, facts in asked
        for fact in facts
        if fact not in given
    ]
    yield from faults
    if not faults and way(quest.moves, quest.wants) is None:
        yield Fault(("plan", "wants"), "no order of the moves gets there", "check their `needs` and `spends`")
