"""Which of a channel's posts goes next, and when."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from town.core.posts import Post
from town.engine.records.outbox import Parcel, is_answer
from town.world.channels import ADMIN

# Real seconds after which the town's own doings are no longer worth posting.
STALE_AFTER = 600
# Discord allows a channel's webhooks 5 posts in 2 seconds and 30 in a minute.
# Scenes and news keep to less, so that there is always room for an answer.
ANSWER_LIMITS, STORY_LIMITS = ((5, 2.2), (29, 60.0)), ((3, 2.2), (20, 60.0))
# A scene's next line waits while the last is read.
GLANCE, CHARACTERS_A_SECOND, LONGEST_READ = 1.0, 25, 8.0


def is_stale(parcel: Parcel, real: float) -> bool:
    """Pages, questions, and posts for a member or the admin, never go stale."""
    post = parcel.post
    lasting = post.answers or post.member or post.page or post.offers or post.channel == ADMIN
    return not lasting and real - parcel.made > STALE_AFTER


def next_up(parcels: Sequence[Parcel]) -> Parcel:
    """First a post that may have been sent, while it is still the channel's last. Then answers."""
    return min(parcels, key=lambda parcel: (not parcel.maybe_sent, not is_answer(parcel.post)))


@dataclass(slots=True)
class Pace:
    """One channel's recent past, in the event loop's seconds."""

    _sent: deque[float] = field(default_factory=lambda: deque(maxlen=ANSWER_LIMITS[-1][0]))
    _read_by: float = 0

    def ready_at(self, post: Post) -> float:
        limits = (ANSWER_LIMITS if is_answer(post) else STORY_LIMITS) if post.resident else ()
        room = [self._sent[-posts] + seconds for posts, seconds in limits if len(self._sent) >= posts]
        return max([*room, self._read_by if post.paced else 0])

    def note(self, post: Post, now: float) -> None:
        if post.resident:
            self._sent.append(now)
        self._read_by = now + min(LONGEST_READ, GLANCE + len(post.text) / CHARACTERS_A_SECOND)
