"""What a world file holds. `data/worlds/hamlet.yaml` explains every field by example.

A fact is a short phrase, and `not` before it denies it. It is one of:

- a need's fact (`hungry`), which holds from that need's threshold up;
- `<object> is <state>` (`oven is lit`), shared by the whole town;
- `<resident> is <need's fact>` or `<resident> is working` (awake at their place of work);
- anything else (`has bread`), which each resident holds for themselves.
"""

from typing import Annotated

from pydantic import Field

from town.text.names import short_name, short_names
from town.world.fields import (
    EVERY_DAY,
    Day,
    Days,
    Hours,
    Key,
    Keys,
    Level,
    Minutes,
    Name,
    Names,
    Occasion,
    Point,
    Prose,
    Sentences,
)
from town.world.scenery import ANY_CASE, Form, Scenery
from town.world.section import MAX_FEELING, Section, TieKind
from town.world.stories.schema import Story
from town.world.vocabulary import TONES, Mood, Words

# In an action's `at`, these stand for each resident's own home and place of work.
HOME, WORK = "home", "work"
WORKING = "working"


class Need(Section):
    """A number from 0 to 100 that drifts. Giving `not <fact>` empties it; giving the fact raises it."""

    per_hour: float
    per_hour_asleep: float = 0
    start: Level = 30
    facts: dict[Key, Level] = Field(min_length=1)


class Place(Section):
    name: Name
    about: Prose = ""
    emoji: Name = "📍"
    at: Point  # One unit is a minute's walk.
    home: bool = False
    hours: Hours | None = None
    days: Days = EVERY_DAY
    capacity: int | None = Field(None, ge=1)
    owner: Key | None = None
    objects: dict[Key, Keys] = Field(default_factory=dict)  # Each object's states; it starts in the first.


class Action(Section):
    at: Keys = ()  # Empty: wherever the resident is.
    by: Keys = ()  # Residents or jobs. Empty: anyone.
    target: Key | None = None  # A resident; the action happens where they are.
    needs: Keys = ()
    gives: Keys = ()
    cost: float = Field(1, ge=0)
    minutes: Minutes = Field(15, ge=1, le=720)
    emoji: Name = "•"
    importance: int = Field(1, ge=1, le=10)
    wordings: Sentences = Field(min_length=1)  # Each follows the resident's name: "lights the oven".


class Goal(Section):
    """Either facts to bring about (`wants`) or actions to pass the time with (`do`)."""

    wants: Keys = ()
    do: Keys = ()
    by: Keys = ()
    when: Keys = ()  # Taken up between plans while all of these hold.
    urgent_when: Keys = ()  # Breaks off a plan while all of these hold.


class Habit(Section):
    hours: Hours
    goal: Key
    place: Key | None = None
    days: Days = EVERY_DAY


class Tie(Section):
    about: Prose = ""  # Public, from the holder's side: "younger brother".
    feeling: int = Field(1, ge=-MAX_FEELING, le=MAX_FEELING)
    kind: TieKind | None = None
    related: bool = False  # They count as kin, whatever `kind` they have become to each other.


class Resident(Section):
    name: Name
    nicknames: Names = ()
    age: int | None = Field(None, ge=0)
    pronouns: Name = "they"
    form: Annotated[Form, ANY_CASE] = "human"  # What their portrait is of.
    job: Prose = ""
    about: Prose = ""  # The public profile.
    voice: Prose = ""
    home: Key
    work: Key | None = None
    sleeps: Hours | None = None
    sociability: float = Field(0.6, ge=0, le=1)
    has: Keys = ()
    routine: tuple[Habit, ...] = ()
    pastimes: Keys = ()  # Goals for free time.
    ties: dict[Key, Tie] = Field(default_factory=dict)
    biography: Sentences = ()
    news: Sentences = ()  # What they start out wanting to tell.
    secrets: Sentences = ()
    offices: Keys = ()  # Such as mayor. `by` matches these too.
    locked: bool = False  # Only an admin can change them.
    trade: Key | None = None  # A job whose work they do under another title. `by` matches this too.
    formerly: Prose = ""  # `about`, as it was before their life changed.
    revealed: dict[int, Prose] = Field(default_factory=dict)  # Secrets that are out, by their old numbers.

    @property
    def titles(self) -> tuple[str, ...]:
        """What `by` can call them, besides their id."""
        return (self.job.lower(), self.trade or "", *self.offices)

    def habits_on(self, day: int) -> list[Habit]:
        return [habit for habit in self.routine if day in habit.days]


class Absentee(Resident):
    """A resident who has left, with what the town is keeping for their return."""

    known_as: dict[Key, Tie] = Field(default_factory=dict)  # The others' ties to them.
    # These can't work while they are away.
    actions: dict[Key, Action] = Field(default_factory=dict)
    goals: dict[Key, Goal] = Field(default_factory=dict)


class SeedGathering(Section):
    host: Key
    what: Prose
    place: Key
    day: Day  # A number, with the founding on day 1, or a weekday: the first such to come.
    hours: Occasion


class Snapshot(Section):
    """Marks a file that was downloaded from a running town, which has that town's changes in it already."""

    town: int
    moment: int
    change: int  # The number of the latest.


class World(Section):
    name: Name
    about: Prose = ""
    language: Name = "English"
    tone: Prose = ""  # What kind of story it is: "a slow, dread-filled horror tale".
    mood: Mood | None = None
    words: Words = Words()
    map: Scenery = Scenery()
    needs: dict[Key, Need] = Field(default_factory=dict)
    places: dict[Key, Place] = Field(min_length=1)
    actions: dict[Key, Action] = Field(min_length=1)
    goals: dict[Key, Goal] = Field(min_length=1)
    residents: dict[Key, Resident] = Field(min_length=1)
    gatherings: tuple[SeedGathering, ...] = ()
    stories: dict[Key, Story] = Field(default_factory=dict)
    away: dict[Key, Absentee] = Field(default_factory=dict)
    vacant: Keys = ()  # Jobs and offices that `by` may name though nobody holds them.
    founding_size: int | None = Field(None, ge=1)  # Of the cast. Left out: its present size.
    snapshot: Snapshot | None = None

    @property
    def the_tone(self) -> str:
        return self.tone.rstrip(".。") or TONES[self.mood or ("dark" if self.the_mood == "dark" else None)]

    @property
    def the_mood(self) -> Mood:
        """A tone with no mood might be anything, and earnest stories clash with least."""
        return self.mood or ("dark" if self.map.look == "gothic" else "earnest" if self.tone else "comic")

    @property
    def in_english(self) -> bool:
        return self.language.casefold() == "english"

    @property
    def the_town(self) -> str:
        """For an English sentence, where a word of another language would jar and a name does not."""
        if self.in_english or self.words.town == Words().town:
            return f"the {self.words.town.removeprefix('the ')}"
        return self.name

    @property
    def left_town(self) -> str:
        return "left town" if self.words.town == Words().town else f"left {self.the_town}"

    @property
    def in_town(self) -> str:
        return f"{self.words.preposition if self.in_english else 'in'} {self.name}"

    def called(self, name: str) -> str:
        """What someone of that name is called in passing here."""
        first = short_name(name)
        return short_names({name, *(r.name for r in self.residents.values() if first in r.name)})[name]

    def person(self, key: str) -> Resident | None:
        """In town or away."""
        return self.residents.get(key) or self.away.get(key)


def split_denial(fact: str) -> tuple[str, bool]:
    """`not hungry` is the fact `hungry`, wanted false."""
    return fact.removeprefix("not "), not fact.startswith("not ")
