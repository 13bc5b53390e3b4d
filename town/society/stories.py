"""The stories that are open, and those that have ended. `town.stories` runs them."""

from dataclasses import dataclass, field
from typing import Literal

from town.core.origins import Origins
from town.core.parts import Part
from town.core.state import Author
from town.world.stories.schema import Story

Source = Literal["template", "world", "residents", "admin", "whisper"]

# Far above what any pace opens. It bounds an admin's, and an export's.
MAX_OPEN = 12
MAX_ENDED = 60


@dataclass(slots=True)
class Meeting:
    """The next thing that is to happen in a story."""

    kind: Literal["beat", "move", "climax"]
    at: int
    place: str
    people: tuple[str, ...]
    text: str = ""  # Fixed once everyone is there, before the scene is written.
    works: bool = True  # Whether a move comes off.


@dataclass(slots=True)
class Progress:
    """How far a story's plan has got. Moves go by their names."""

    steps: list[str] = field(default_factory=list)  # Still to do.
    done: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    has: list[str] = field(default_factory=list)
    author: Author = "planner"
    verdict: str = ""


@dataclass(slots=True)
class Run:
    id: str
    template: str  # Empty for one that the model wrote.
    source: Source
    story: Story  # As it was cast.
    given: dict[str, str]
    residents: tuple[str, ...]
    opened: int
    due: int  # When it comes to a head.
    place: str
    origins: Origins = ()
    told: list[str] = field(default_factory=list)
    beats_done: int = 0
    progress: Progress = field(default_factory=Progress)
    meeting: Meeting | None = None
    announced: bool = False
    asked: bool = False  # Members have been asked to weigh in.
    vetoed: bool = False
    ending: str = ""
    reason: str = ""

    @property
    def turns(self) -> list[str]:
        """What has been told, without the question that the opening ends in."""
        return [text.removesuffix(self.story.question).strip() for text in self.told]

    @property
    def fateful(self) -> list[str]:
        """The texts of the life-changing endings that it may still take."""
        return [] if self.vetoed else [e.text for e in self.story.endings.values() if e.life_changing]


@dataclass(frozen=True, slots=True)
class Ended:
    id: str
    template: str
    source: Source
    title: str
    question: str
    residents: tuple[str, ...]
    time: int
    ending: str
    told: tuple[str, ...]  # The last is how it ended.
    origins: Origins = ()


@dataclass(frozen=True, slots=True)
class Sequel:
    template: str
    given: dict[str, str]
    not_before: int


@dataclass(slots=True)
class Schedule:
    began: int = 0  # When the town first had stories.
    count: int = 0
    next_try: int = 0
    big_after: int = 0  # The ends of the rests.
    small_after: int = 0
    climax_hour: int = 12
    drafted_day: int = 0
    ended: dict[str, int] = field(default_factory=dict)  # When each template last did.
    taken: dict[str, dict[str, int]] = field(default_factory=dict)  # How often each took each ending.
    cast: dict[str, int] = field(default_factory=dict)  # When each resident last was.
    sequels: list[Sequel] = field(default_factory=list)


def _are_sound(runs: list[Run]) -> bool:
    return len(runs) <= MAX_OPEN and all(
        {run.story.otherwise, run.ending or run.story.otherwise} <= run.story.endings.keys()
        and 0 <= run.beats_done <= len(run.story.beats) - bool(run.meeting and run.meeting.kind == "beat")
        and {*run.progress.steps} <= {move.name for move in (run.story.plan.moves if run.story.plan else ())}
        for run in runs
    )


OPEN = Part("stories", list[Run], _are_sound)
ENDED = Part(
    "ended_stories", list[Ended], lambda ended: len(ended) <= MAX_ENDED and all(e.told for e in ended)
)
SCHEDULE = Part("story_schedule", Schedule)
