"""What a resident has in mind while answering members. Other members' words stay out of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from town.core.messages import Message
from town.core.origins import Origins, member_of
from town.core.thought import Mind
from town.memory.record import PUBLIC, SECRET, Memory
from town.society.citizens.record import Standing
from town.society.citizens.regard import standing
from town.society.rumors import RUMORS
from town.world.moments import HOUR

RECALLED = 5
# How far back the running conversation can have begun.
TRANSCRIPT_MINUTES = 6 * HOUR
# Enough of a member's lines to reach past a spell of overheard chatter.
LOOKED_BACK = 40


@dataclass(frozen=True, slots=True)
class Recollection:
    """Both lists are oldest first, so that a later fact reads as replacing an earlier one."""

    transcript: list[Memory]
    memories: list[Memory]
    last_talk: int | None  # When the resident last answered any of these members.
    confides: bool  # The member has earned a secret.


async def recollect(
    mind: Mind, resident: str, messages: Sequence[Message], *, interview: bool
) -> Recollection:
    stream, now = mind.stream, mind.state.now
    members = {message.member.id: message.member for message in messages}
    audiences = _audiences(mind, resident, messages[0])
    being_answered = [(message.origin,) for message in messages]
    share = max(2, RECALLED // len(members))

    def earlier(memories: list[Memory]) -> list[Memory]:
        return [
            memory
            for memory in memories
            if may_draw_on(messages[0], memory.origins)
            and not (memory.source and memory.origins in being_answered)
        ]

    transcript: list[Memory] = []
    memories: list[Memory] = []
    answered: list[int] = []
    for member in members.values():
        said = [message for message in messages if message.member.id == member.id]
        theirs = await stream.recent(resident, limit=LOOKED_BACK, audiences=audiences, member=member.id)
        answered += [memory.created for memory in theirs if _is_answer(memory)]
        theirs = [memory for memory in earlier(theirs) if memory.rumor is None]
        running = [m for m in theirs[: share + 1] if m.created > now - TRANSCRIPT_MINUTES and not interview]
        found = await stream.recall(
            resident,
            " ".join(f"{message.text} {message.quoted}" for message in said).strip() or member.name,
            now,
            limit=share + len(said) + len(running),
            audiences=audiences,
            member=member.id,
            hurried=True,
            touch=not interview,
        )
        transcript += running
        found = [memory for memory in earlier(found) if memory not in running][:share]
        own = [memory for memory in found if not (memory.member or _is_knowledge(mind, memory))]
        memories += [m for m in found if m.member or m in own[: mind.profile.memories + 1]]
        if not running:
            # Someone who comes back is asked about the weightiest thing that they said last time.
            memories += sorted((m for m in theirs[: share + 1] if m.source), key=lambda m: -len(m.text))[:1]
    return Recollection(
        sorted(transcript, key=_age),
        sorted(set(memories), key=_age),
        max(answered, default=None),
        SECRET in audiences,
    )


def may_draw_on(message: Message, origins: Origins) -> bool:
    """A private talk carries no other member's tag, so that erasing them changes nothing in it."""
    return not message.private or all(member_of(tag) == message.member.id for tag in origins)


def _audiences(mind: Mind, resident: str, message: Message) -> tuple[str, ...]:
    """A resident's secrets come to mind only when they are alone with a confidant."""
    if not message.private:
        return (PUBLIC,)
    trusted = standing(mind.state, message.member.id, resident) == Standing.CONFIDANT
    return (PUBLIC, message.member.id, *[SECRET] * trusted)


def _is_knowledge(mind: Mind, memory: Memory) -> bool:
    """The town's open news reaches the prompt as a fact."""
    rumor = mind.state[RUMORS].get(memory.rumor or 0)
    return rumor is not None and not (rumor.secret or memory.origins) and memory.audience == PUBLIC


def _is_answer(memory: Memory) -> bool:
    return not memory.source and memory.rumor is None


def _age(memory: Memory) -> int:
    return memory.id
