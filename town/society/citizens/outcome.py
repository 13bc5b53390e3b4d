"""What comes of a citizen's deed, and who gets to know of it."""

from collections.abc import Iterable
from dataclasses import dataclass

from town.core.events import EventKind
from town.core.messages import Message
from town.core.origins import Origins, merge
from town.core.posts import Offer
from town.core.turn import Turn
from town.memory.record import PUBLIC
from town.society.citizens.record import CITIZENS, update

# A member's first deeds of a day are always posted. Later ones share the channel's allowance.
ALWAYS_POSTED = 5
MAX_WITNESSES = 6


@dataclass(frozen=True, slots=True)
class Outcome:
    text: str
    refused: bool = False
    resident: str = ""  # Whom it was for.
    earned: float = 0  # Of their regard.
    is_errand: bool = False
    thanks: str = ""  # In the town's words, which a model's may follow.
    aside: str = ""  # For the member alone.
    offers: tuple[Offer, ...] = ()


def refusal(why: str) -> Outcome:
    return Outcome(why, refused=True)


def show(
    turn: Turn,
    message: Message,
    text: str,
    place: str,
    emoji: str,
    witnesses: Iterable[str],
    *,
    kind: EventKind = "deed",
    importance: int = 3,
    origins: Origins = (),
) -> None:
    """A message with no words stands for a command, whose answer has already told the member."""
    member, origins = message.member.id, merge([(message.origin,), origins])
    citizen = turn.state[CITIZENS][member]
    update(turn, member, deeds_today=citizen.deeds_today + 1, deeds=citizen.deeds + 1)
    for resident in list(dict.fromkeys(witnesses))[:MAX_WITNESSES]:
        audience = member if message.private else PUBLIC
        turn.remember(
            resident, text, "observation", importance, member=member, audience=audience, origins=origins
        )
    if not message.private:
        turn.record(
            kind, "", text, place=place, importance=importance, emoji=emoji, origins=origins,
            awaited=bool(message.text) or citizen.deeds_today < ALWAYS_POSTED, told=not message.text,
        )  # fmt: skip
    elif message.text:
        turn.post(message.channel, "narration", text, emoji=emoji, member=member, origins=origins)


def one_of(turn: Turn, member: str, wordings: tuple[str, ...]) -> str:
    """Each member goes through them in turn."""
    return wordings[turn.state[CITIZENS][member].deeds % len(wordings)]
