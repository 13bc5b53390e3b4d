"""Telling what came of one message, or of one of the town's own posts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from typing import Literal, Self

from town.core.events import Event
from town.core.origins import MAX_MESSAGES, Origins, message_of
from town.core.posts import Post
from town.core.trace import Trace
from town.memory.record import PUBLIC, Memory
from town.society.incidents import INCIDENT_MINUTES
from town.text.names import short_name
from town.text.terms import terms
from town.world.moments import DAY, HOUR

# What happens is in print within a day, and the editor may take two hours more.
IN_PRINT_WITHIN = DAY + 2 * HOUR


@dataclass(frozen=True)
class Content:
    """What a message said. It is only ever looked for in text that derives from the message's author."""

    said: str
    answered: str  # The town's first answer, which may put it in other words.
    names: str  # Of its author, the residents and the places, which tell nothing.
    usual: Sequence[str]  # What the town says by itself.

    @cached_property
    def _telling(self) -> tuple[frozenset[int], ...]:
        said, common = _words(self.said) - _words(self.names), _words(" ".join([self.names, *self.usual]))
        return said, said - common, _words(self.answered) - common

    def is_in(self, text: str) -> bool:
        said, rare, retold = (len(each & _words(text)) for each in self._telling)
        return said >= max(2, len(self._telling[0]) / 2) or rare >= 1 or retold >= 2


def _words(text: str) -> frozenset[int]:
    return frozenset(terms(text).tolist())


@dataclass(frozen=True, slots=True, kw_only=True)
class TagsTrace(Trace):
    """All that has any of these tags."""

    tags: frozenset[str]

    def may_take(self, origins: Origins) -> bool:
        return not self.tags.isdisjoint(origins)


@dataclass(frozen=True, slots=True, kw_only=True)
class MessageTrace(Trace):
    """All that derives from one wording of one message."""

    content: Content
    first: int  # The id of its first memory. Nothing older can have come of it.

    def may_take(self, origins: Origins) -> bool:
        # In a full list, its tag may have given way to later ones of the same member.
        return self.tag in origins or (len(origins) >= MAX_MESSAGES and Trace.may_take(self, origins))

    def takes(self, origins: Origins, text: str = "", time: int = 0, actor: str = "") -> bool:
        return self.tag in origins or (self.may_take(origins) and self.content.is_in(text))

    def takes_memory(self, memory: Memory) -> bool:
        return memory.id >= self.first and self.takes(memory.origins, memory.text)

    def takes_post(self, post: Post, *, sent: bool) -> bool:
        """Residents forget all that touched it, but a post that members have read goes only if it tells."""
        if self.tag in post.origins and (not sent or message_of(self.tag) in (post.about, *post.answers)):
            return True
        return post.id > self.first and self.may_take(post.origins) and self.content.is_in(post.words)


@dataclass(frozen=True, slots=True, kw_only=True)
class PostTrace(Trace):
    """One thing that was said or done, known by who, when and in answer to what, and its retellings."""

    source: Event
    post: int = 0
    retold_at: frozenset[int] = frozenset()
    news: str = ""  # Its first part, if only that is passed on, as of a story's opening or an arrival.

    @classmethod
    def of(cls, source: Event, speaker: str, memories: Sequence[Memory], post: int = 0) -> Self:
        """`speaker` is the actor's short name, and `memories` are oldest first."""
        rumors = (
            m.text for m in memories if m.rumor and (m.created, m.origins) == (source.time, source.origins)
        )
        news = next((text for text in rumors if source.text.startswith(f"{text} ")), "")
        trace, ids, moments = cls(source=source, post=post, news=news), set[int](), set[int]()
        # An incident is there to be seen for a while.
        seen_until = source.time + INCIDENT_MINUTES * (source.kind == "incident")
        for memory in memories:
            in_time = not source.time or source.time <= memory.created <= seen_until
            # A scene is remembered in other words, by each who was in it.
            in_scene = memory.resident == source.actor or short_name(speaker) in map(
                short_name, memory.source.split(", ")
            )
            sums_up = source.kind == "speech" and memory.kind == "conversation" and not memory.rumor
            sums_up &= in_scene and memory.created == source.time and not memory.member
            if in_time and memory.origins == source.origins and (sums_up or trace.holds(memory.text)):
                ids |= {memory.id, *([memory.rumor] if memory.rumor and not memory.evidence else [])}
            elif memory.rumor in ids or not ids.isdisjoint(memory.evidence):
                ids.add(memory.id)
            if memory.id in ids and memory.rumor:
                moments.add(memory.created)
        ids |= {
            m.id for m in memories if m.created in moments and m.audience == PUBLIC and trace.holds(m.text)
        }
        return replace(trace, ids=frozenset(ids), retold_at=frozenset(moments))

    @property
    def needle(self) -> tuple[Literal["text", "origins"], str]:
        return "text", self.news or self.source.text

    def holds(self, text: str) -> bool:
        words = self.source.text
        if self.source.kind in ("speech", "reply"):
            return text == words or text.endswith(f": {words}") or f"“{words}”" in text
        return bool(words) and (self.news or words) in text

    def may_take(self, origins: Origins) -> bool:
        return True

    def takes(self, origins: Origins, text: str = "", time: int = 0, actor: str = "") -> bool:
        """A time of 0 is not known."""
        source = self.source
        same = time in (0, source.time) and origins == source.origins and actor in ("", source.actor)
        return (same or time in self.retold_at) and self.holds(text)

    def takes_edition(self, origins: Origins, text: str, time: int) -> bool:
        in_time = any(0 <= time - moment <= IN_PRINT_WITHIN for moment in (self.source.time, *self.retold_at))
        return in_time and self.source.kind != "reply" and self.holds(text)

    def takes_memory(self, memory: Memory) -> bool:
        return memory.id in self.ids

    def takes_post(self, post: Post, *, sent: bool) -> bool:
        if self.post in (post.id, post.link):
            return True
        if post.page:
            return self.takes_edition(post.origins, post.words, post.time)
        # A scene's lines come between its first post and its highlight.
        quotes_it = post.link is not None and post.link < self.post < post.id
        return (quotes_it or (post.time in self.retold_at and not post.member)) and self.holds(post.text)


def fingerprint(event: Event) -> str:
    """Knows an event again in an export, without keeping its words."""
    return blake2b(repr((event.time, event.actor, event.text)).encode(), digest_size=8).hexdigest()
