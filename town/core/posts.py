"""What members are shown. All text is plain, and front ends escape it."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from town.core.origins import Origins

PostKind = Literal["speech", "action", "narration", "highlight", "notice", "page", "letter"]


@dataclass(frozen=True, slots=True)
class Offer:
    """A command that a member can run with one press."""

    label: str
    command: str
    values: tuple[str, ...] = ()  # For its options, in order.


@dataclass(frozen=True, slots=True)
class Page:
    """A titled answer to a command, or an edition of the gazette."""

    title: str
    text: str = ""
    sections: tuple[tuple[str, str], ...] = ()
    picture: bytes | None = None  # PNG or GIF. A stored page has none.
    portrait: bytes | None = None
    links: tuple[tuple[str, ...], ...] = ()  # For each section in turn, the refs of posts to link to.
    day: int | None = None  # Of an edition, as `moment // DAY`. Its time-lapse is drawn when it is shown.
    offers: tuple[Offer, ...] = ()

    @property
    def picture_name(self) -> str:
        return "picture.gif" if self.picture and self.picture.startswith(b"GIF") else "picture.png"

    @property
    def words(self) -> str:
        return "\n".join([self.title, self.text, *(text for _, text in self.sections)])


@dataclass(frozen=True, slots=True)
class Post:
    id: int
    channel: str
    kind: PostKind
    text: str = ""
    resident: str = ""  # Posts under this resident's name and face; empty for the town's own voice.
    emoji: str = ""
    note: str = ""  # A small line beside the text, such as where the speaker is.
    page: Page | None = None
    paced: bool = False  # A line of a scene, to be shown at reading pace.
    link: int | None = None  # The post that a highlight leads to.
    due: float | None = None  # A real time to show in each reader's own zone.
    member: str = ""
    about: str = ""  # The message or whisper that a notice concerns.
    answers: tuple[str, ...] = ()  # The members' messages, or the whisper, that this settles.
    origins: Origins = ()
    time: int = 0  # The moment of its step, which tells it from another post with the same words.
    title: str = ""  # Of the story that it belongs to.
    offers: tuple[Offer, ...] = ()

    @property
    def words(self) -> str:
        return self.page.words if self.page else self.text


class PostDetails(TypedDict, total=False):
    resident: str
    emoji: str
    note: str
    page: Page | None
    paced: bool
    link: int | None
    due: float | None
    member: str
    about: str
    answers: tuple[str, ...]
    origins: Origins
    title: str
    offers: tuple[Offer, ...]
