"""All that the town keeps of one citizen. It holds none of their words, and nothing of their whispers."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any

from town.core.messages import Member
from town.core.origins import Origins
from town.core.parts import Part
from town.core.state import State
from town.core.turn import Turn
from town.society.stories import OPEN
from town.world.moments import DAY, HOUR
from town.world.rules import Rules

# After this long away, a member's next appearance is a new visit.
AWAY = 3 * HOUR
# How long a member has to do something for a resident after giving their word.
WORD_LASTS = 3 * DAY
MAX_MARKS, MAX_DONE = 20, 60


class Standing(IntEnum):
    """Each holds from this regard up."""

    UNWELCOME = -30
    DOUBTED = -9
    STRANGER = -1
    ACQUAINTANCE = 3
    FRIEND = 20
    CONFIDANT = 50

    @classmethod
    def at(cls, regard: float) -> "Standing":
        return max((each for each in cls if each <= regard), default=cls.UNWELCOME)


@dataclass(frozen=True, slots=True)
class Bond:
    """Between one resident and one member."""

    regard: float = 0
    day: int = 0  # The day on which it last moved, and how far it did each way.
    gained: float = 0
    lost: float = 0
    errands: int = 0
    hands: int = 0  # Those of them that were a helping hand.
    gifts: dict[str, int] = field(default_factory=dict)
    promised: int = 0  # When the member last gave their word.

    def awaits(self, now: int) -> bool:
        """Whether the member's word is still to be kept."""
        return bool(self.promised) and now < self.promised + WORD_LASTS

    def upset(self, now: int) -> bool:
        return bool(self.lost) and self.day == now // DAY


@dataclass(frozen=True, slots=True)
class Mark:
    """Something that a member has changed in the town."""

    time: int
    text: str
    origins: Origins = ()
    story: str = ""  # Set if it is how a story that they weighed in on has ended.
    in_vain: bool = False
    resident: str = ""  # Whom it was done for.


@dataclass(frozen=True, slots=True)
class Stake:
    """A member's one say in a story."""

    side: str
    origins: Origins = ()


@dataclass(frozen=True, slots=True)
class Latest:
    """A member's last deed, which an edit of its message or a proxy bot's repost must not do again."""

    deed: str = ""
    resident: str = ""
    real: float = 0
    origins: Origins = ()
    erased: bool = False  # Its message is, as one is before it is heard anew.


@dataclass(frozen=True, slots=True)
class Citizen:
    name: str = ""
    since: float = 0  # The real time of their first visit.
    seen: int = 0
    seen_before: int = 0  # When the visit before this one ended.
    greeted: bool = False
    public: bool = False  # They have done more than look, or talk in private, so an export has them.
    facts: tuple[str, ...] = ()  # Their own, as a resident has: "has bread".
    bonds: dict[str, Bond] = field(default_factory=dict)
    stakes: dict[str, Stake] = field(default_factory=dict)  # By story.
    marks: tuple[Mark, ...] = ()
    done: tuple[str, ...] = ()  # The keys of their latest errands.
    latest: Latest = Latest()
    deeds_today: int = 0
    deeds: int = 0

    def bond(self, resident: str) -> Bond:
        return self.bonds.get(resident) or Bond()

    def standing(self, resident: str) -> Standing:
        return Standing.at(self.bond(resident).regard)


# By member.
CITIZENS = Part("citizens", dict[str, Citizen], by_key=True)


def citizen_of(state: State, member: str) -> Citizen:
    return state[CITIZENS].get(member) or Citizen()


def update(turn: Turn, member: str, **changes: Any) -> None:
    turn.state[CITIZENS][member] = replace(turn.state[CITIZENS][member], **changes)


def update_bond(turn: Turn, member: str, resident: str, **changes: Any) -> None:
    citizen = turn.state[CITIZENS][member]
    update(turn, member, bonds=citizen.bonds | {resident: replace(citizen.bond(resident), **changes)})


def visit(turn: Turn, member: Member, *, public: bool) -> None:
    """Note that a member is here. Everything else in this package takes it that this has been done."""
    old = turn.state[CITIZENS].setdefault(member.id, Citizen(since=turn.state.pulse.real))
    open_stories = {run.id for run in turn.state[OPEN]}
    update(
        turn,
        member.id,
        name=member.name,
        public=old.public or public,
        seen=turn.now,
        seen_before=old.seen if turn.now - old.seen >= AWAY else old.seen_before,
        deeds_today=old.deeds_today * (old.seen // DAY == turn.now // DAY),
        stakes={story: stake for story, stake in old.stakes.items() if story in open_stories},
    )


def mark(turn: Turn, member: str, text: str, origins: Origins, **details: Any) -> None:
    """Past the limit, the oldest that is not of a story goes."""
    marks = [*turn.state[CITIZENS][member].marks, Mark(turn.now, text, origins, **details)]
    if len(marks) > MAX_MARKS:
        marks.remove(min(marks[:-1], key=lambda each: bool(each.story)))
    update(turn, member, marks=tuple(marks))


def called(rules: Rules, name: str) -> str:
    """A member's name in the town's own sentences, where it must not pass for a resident's."""
    return f"{name} (the visitor)" if rules.people.mentioned(name) or rules.people.resolve(name) else name
