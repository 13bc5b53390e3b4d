"""What happens in town."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypedDict

from town.core.origins import Origins

EventKind = Literal[
    "action",
    "speech",
    "scene",  # Opens a spoken scene.
    "narration",
    "reply",
    "agenda",
    "decision",  # What came of a whisper.
    "commitment",
    "gathering",
    "interruption",
    "incident",  # An admin's event.
    "news",  # What a scene has given the town to talk about.
    "friendship",
    "reflection",
    "gazette",
    "story",
    "change",
    "deed",  # A member's.
    "errand",
    "credit",  # A resident says what they owe to a member.
]


class Line(NamedTuple):
    who: str
    says: str


@dataclass(frozen=True, slots=True)
class StoryNews:
    story: str
    stage: Literal["begins", "turns", "ends"]
    residents: tuple[str, ...]  # Names.
    title: str
    before: str = ""  # What last happened in it.
    template: str = ""  # These two only at its end.
    ending: str = ""


@dataclass(frozen=True, slots=True)
class ChangeNews:
    change: str
    story: str
    residents: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Event:
    time: int
    kind: EventKind
    place: str
    actor: str  # A resident's id, or empty.
    text: str  # For an action, it follows the actor's name.
    importance: int = 1
    emoji: str = ""
    action: str = ""
    due: int | None = None  # The moment that an announcement is about.
    origins: Origins = ()
    awaited: bool = False  # The member of the first origin is waiting for it, so it is always posted.
    asked_in: str = ""  # If it is the outcome of what they asked, the channel to tell them in.
    lines: tuple[Line, ...] = ()  # Of a scene. Each is also recorded as speech.
    quarrel: bool = False
    secret: bool = False  # The town is not meant to know of it, so the gazette leaves it out.
    news: StoryNews | ChangeNews | None = None
    idea: str = ""  # What a resident has decided on, if a story could come of it.
    told: bool = False  # The member who did it has read it in the answer to their command.


class EventDetails(TypedDict, total=False):
    importance: int
    emoji: str
    action: str
    due: int | None
    origins: Origins
    awaited: bool
    asked_in: str
    lines: tuple[Line, ...]
    quarrel: bool
    secret: bool
    news: StoryNews | ChangeNews | None
    idea: str
    told: bool
