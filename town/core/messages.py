"""Members, and what they say."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from town.core.origins import Origins, origin
from town.world.channels import TALK, THREAD


@dataclass(frozen=True, slots=True)
class Member:
    id: str  # Stable across nicknames, and free of `/`.
    name: str


@dataclass(frozen=True, slots=True)
class Message:
    """What a member wrote in one of the town's channels."""

    id: str
    member: Member
    channel: str
    text: str
    to: str | None = None  # The resident who was replied to, or whose private talk this is.
    quoted: str = ""  # Someone else's line that it replies to or forwards.
    to_member: bool = False  # It replies to, or opens by addressing, another member.
    about_member: bool = False  # It mentions another member, so it is never retold.
    revision: int = 0  # When it was last edited, in milliseconds since 1970.
    quoted_by: str = ""  # The name of whoever said the quoted line, if that is known.
    quoted_origins: Origins = ()
    shown: str = ""  # What came with the words, such as "a picture".
    to_town: bool = False  # It calls on the town as a whole, so someone answers.
    unseen: bool = False  # It came by a command, so the channel has not read it.
    did: str = ""  # What came of the deed in it.

    @property
    def room(self) -> str:
        """Its channel, or the one that its thread is under."""
        return self.channel.partition(THREAD)[0]

    @property
    def words(self) -> str:
        """The member's own part of it, as a resident takes it in."""
        return f"{self.text} [shows {self.shown}]".strip() if self.shown else self.text

    def without_quote(self) -> Self:
        return replace(self, quoted="", quoted_by="", quoted_origins=())

    @property
    def origin(self) -> str:
        """The tag of all that derives from it. Each wording of an edited message has its own."""
        return origin(self.member.id, self.id, self.revision)

    @property
    def private(self) -> bool:
        return self.channel.startswith(TALK)


@dataclass(frozen=True, slots=True)
class Report:
    """An entry for the moderators' log."""

    kind: Literal["whisper", "abuse"]
    message: Message
    resident: str = ""
