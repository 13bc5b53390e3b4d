"""A story: an open question with a cast, a few beats, a deadline and two to four endings.

Templates, a world's own stories and the model's drafts all have this shape. Where a resident or a place is
named, that is one of the story's `roles` or `places`, or else an id of the world. Text says `{suitor}` for a
name. Once a story is cast, it holds only ids and finished text.
"""

from typing import Literal

from pydantic import Field

from town.world.changes.change import Change
from town.world.fields import Key, Keys, Name, Prose, Sentences
from town.world.section import MAX_FEELING, Section
from town.world.vocabulary import Moods

Verb = Literal["ask", "borrow", "give", "persuade", "search", "make"]


class Role(Section):
    """What must be true of a resident. A field that is left out does not matter."""

    resident: Key | None = None
    stranger: Literal["new", "away"] | None = None  # Not in town: a newcomer, or someone who has left.
    age_at_least: int | None = None
    age_at_most: int | None = None
    single: bool | None = None
    works: bool | None = None
    owns: bool | None = None  # A public place.
    secret: bool | None = None
    sociable: bool | None = None
    office: Key | None = None
    colleagues_at_most: int | None = None  # Others with the same workplace.
    # The rest are about them and an earlier role.
    to: Key | None = None
    tie: Keys = ()  # Any of these kinds, or `none`.
    feels_at_least: int | None = None
    feels_at_most: int | None = None
    lives_with: bool | None = None
    works_with: bool | None = None
    may_court: bool | None = None
    years_apart_at_most: int | None = None


class Spot(Section):
    """A place in a story. With neither field it is any public one."""

    work_of: Key | None = None
    home_of: Key | None = None


class Beat(Section):
    """A scene if it `meets` someone, a gathering if it `hosts` one, and otherwise a deed done alone."""

    who: Key
    meets: Keys = Field((), max_length=3)
    at: Key | None = None
    hosts: Prose = ""  # Reads after "is holding".
    text: Sentences = Field(min_length=1)  # What happens. One of several wordings is picked.
    feeling: int = Field(0, ge=-MAX_FEELING, le=MAX_FEELING)  # How far it moves them towards each other.


class Reason(Role):
    """Makes an ending `weight` times as likely, if it is true of `who` when the story is settled."""

    who: Key
    text: Prose  # Reads after "because".
    weight: float = Field(2, gt=0, le=10)


class Ending(Section):
    text: Prose
    because: Prose = ""  # The reason that is given when none of `reasons` is true.
    changes: tuple[Change, ...] = Field((), max_length=6)
    weight: float = Field(1, gt=0, le=10)
    reasons: tuple[Reason, ...] = Field((), max_length=3)
    backer: Key | None = None  # In a vote, residents favour it as they feel about this one.
    choice: Prose = ""  # In a vote, what is on the ballot.
    success: bool = False  # It needs the plan to have worked. The others need it to have failed.
    sequel: Key | None = None  # It keeps the roles, places and words that have the same names.

    @property
    def life_changing(self) -> bool:
        return any(change.life_changing for change in self.changes)


class Move(Section):
    """Something that a plan may use. One that depends on `other` can be refused."""

    name: Name  # "ask {witness} about {thing}"
    verb: Verb
    other: Key | None = None
    at: Key | None = None
    needs: Sentences = ()
    gives: Name
    spends: Sentences = ()
    cost: float = Field(1, gt=0, le=100)
    text: Prose  # When it works.
    fails: Prose = ""  # When it does not. A move without this always works.


class Quest(Section):
    """What a resident is after, and all the moves that might get it. Finding the way is up to them."""

    who: Key
    aim: Name  # Reads after "wants to".
    wants: Sentences = Field(min_length=1)
    moves: tuple[Move, ...] = Field(min_length=1, max_length=12)


class Story(Section):
    title: Name
    question: Prose
    roles: dict[Key, Role] = Field(default_factory=dict)
    places: dict[Key, Spot] = Field(default_factory=dict)
    words: dict[Key, Sentences] = Field(
        default_factory=dict
    )  # One of each list is picked, and used throughout.
    days: int = Field(4, ge=2, le=14)
    opening: Sentences = Field(min_length=1)
    opening_changes: tuple[Change, ...] = Field((), max_length=2)
    beats: tuple[Beat, ...] = Field((), max_length=6)
    climax: Beat  # Its text announces it: "{beloved} is to give {suitor} an answer".
    # It is settled by a vote, by a plan, or else by the decision of the climax's `who`.
    vote: bool = False
    plan: Quest | None = None
    endings: dict[Key, Ending] = Field(min_length=2, max_length=4)
    otherwise: Key  # The ending for a veto, or when no other is possible. It changes nobody's life.
    # When it may open.
    day: int = Field(1, ge=1, le=366)  # Counted from the town's first story.
    after: Key | None = None  # Once this story has ended.
    every: int | None = Field(None, ge=7)  # Days between runs. Without it a world's own story runs once.
    sequel: bool = False  # Only when an ending names it.
    moods: Moods = ()  # Of the worlds that a template suits. Empty: all.

    @property
    def changes(self) -> list[Change]:
        """All that it could make."""
        return [*self.opening_changes, *(each for ending in self.endings.values() for each in ending.changes)]

    @property
    def big(self) -> bool:
        return any(ending.life_changing for ending in self.endings.values())
