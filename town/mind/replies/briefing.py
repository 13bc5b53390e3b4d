"""All that goes into a reply's prompt, cut down to fit the model's context."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Self, TypeVar

from town.core.messages import Message
from town.core.origins import Origins, merge
from town.core.prompts import EXAMPLE_PEOPLE, render
from town.core.thought import Mind
from town.memory.record import Memory
from town.mind.knowledge.known import Fact, known_when_asked
from town.mind.knowledge.setting import setting
from town.mind.replies.recollection import may_draw_on, recollect
from town.society.citizens.pocket import noun
from town.society.citizens.possible import Deed
from town.society.citizens.reading import within_reach
from town.society.citizens.record import Bond, Standing, citizen_of
from town.text.emotes import acted
from town.text.tokens import clipped, tokens, within
from town.world.schema import Resident

T = TypeVar("T")

# Of a context of 4,096. The rest is for the answer, its shape and the chat template.
PROMPT_TOKENS = 3400
# For all the messages that are being answered, and half as many for what they quote.
MESSAGE_TOKENS = 700
# For each of a resident's `about` and `voice`, and for one memory.
PROSE_TOKENS = 250
MOMENT_TOKENS = 80
# A list's dash, and the day of a memory.
LINE_TOKENS = 10
MAX_GIFTS = 3


@dataclass(frozen=True, slots=True)
class Briefing:
    resident: Resident
    name: str
    messages: list[Message]
    setting: list[str]
    now: int
    woken: bool
    last_talk: int | None
    confides: bool
    moment: list[Fact]
    bonds: dict[str, Bond] = field(default_factory=dict)  # With each member.
    deeds: list[tuple[Deed, str]] = field(default_factory=list)  # Each with what stands in its way.
    stumped: bool = False  # They are to say that they don't know.
    secrets: list[str] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    memories: list[Memory] = field(default_factory=list)
    transcript: list[Memory] = field(default_factory=list)

    @property
    def names(self) -> dict[str, str]:
        """Of the members, by their ids."""
        return {message.member.id: message.member.name for message in self.messages}

    def standing(self, member: str) -> str:
        return Standing.at(self.bonds[member].regard).name.lower()

    @property
    def attempt(self) -> bool:
        """Whether the last message acts something out that the world has no deed for."""
        return bool(acted(self.messages[-1].text)) and not self.messages[-1].did

    def gifts(self, member: str) -> list[str]:
        return list(map(noun, self.bonds[member].gifts))[:MAX_GIFTS]

    @property
    def origins(self) -> Origins:
        return merge(
            each.origins
            for part in (self.moment, self.facts, self.memories, self.transcript)
            for each in part
        )

    @property
    def notes(self) -> str:
        texts = (
            each.text for part in (self.moment, self.facts, self.memories, self.transcript) for each in part
        )
        return " ".join([self.resident.about, *self.names.values(), *self.setting, *self.secrets, *texts])

    def borrows(self, reply: str) -> bool:
        """Whether it brings in someone from the prompt's examples."""
        given = " ".join([self.name, self.notes, *(f"{m.text} {m.quoted} {m.did}" for m in self.messages)])
        return any(person not in given for person in EXAMPLE_PEOPLE.findall(reply))

    def without_notes(self) -> Self:
        return replace(self, secrets=[], moment=[], facts=[], memories=[], transcript=[])

    def frame(self, mind: Mind) -> str:
        """The prompt without anything that the resident knows."""
        bare = replace(self.without_notes(), setting=[])
        parts = render("reply", options=mind.state.options, profile=mind.profile, brief=bare)
        return "\n".join(parts)


async def brief(mind: Mind, resident: str, messages: Sequence[Message], *, interview: bool) -> Briefing:
    recalled = await recollect(mind, resident, messages, interview=interview)
    asked = " ".join(message.text or message.did for message in messages)
    may_tell = partial(may_draw_on, messages[0])
    moment, facts = await known_when_asked(mind, resident, asked, since=recalled.last_talk, may_tell=may_tell)
    profile, share = mind.rules.world.residents[resident], MESSAGE_TOKENS // len(messages)
    prose = {"about": clipped(profile.about, PROSE_TOKENS), "voice": clipped(profile.voice, PROSE_TOKENS)}
    bare = Briefing(
        profile.model_copy(update=prose),
        mind.rules.short[resident],
        [replace(m, text=clipped(m.text, share), quoted=clipped(m.quoted, share // 2)) for m in messages],
        setting(mind),
        mind.state.now,
        mind.state.residents[resident].asleep,
        recalled.last_talk,
        recalled.confides,
        [replace(fact, text=clipped(fact.text, MOMENT_TOKENS)) for fact in moment],
        {m.member.id: citizen_of(mind.state, m.member.id).bond(resident) for m in messages},
        [] if interview else _deeds(mind, resident, messages),
    )
    room = (
        PROMPT_TOKENS
        - tokens(bare.frame(mind))
        - tokens(" ".join([*bare.setting, *(fact.text for fact in bare.moment)]))
    )

    def take(items: Sequence[T], text: Callable[[T], str], share: float) -> list[T]:
        nonlocal room
        kept = within(int(room * share), items, text, each=LINE_TOKENS)
        room -= sum(tokens(text(item)) + LINE_TOKENS for item in kept)
        return kept

    def latest(memories: list[Memory], share: float) -> list[Memory]:
        short = [replace(memory, text=clipped(memory.text, PROSE_TOKENS)) for memory in reversed(memories)]
        return take(short, lambda memory: memory.text, share)[::-1]

    secrets = take(profile.secrets if mind.profile.secrets else (), str, 1 / 4)
    transcript = latest(recalled.transcript, 1 / 3)
    memories = latest([memory for memory in recalled.memories if memory.text not in secrets], 1 / 2)
    facts = take(facts, lambda fact: fact.text, 1)
    return replace(bare, secrets=secrets, facts=facts, memories=memories, transcript=transcript)


def _deeds(mind: Mind, resident: str, messages: Sequence[Message]) -> list[tuple[Deed, str]]:
    """A small model is shown only those whose words were used, or it finds a deed in everything."""
    if len({message.member.id for message in messages}) > 1:
        return []
    text = " ".join(message.text for message in messages if not message.did)
    said = replace(messages[-1], text=text)
    return (
        within_reach(mind.rules, mind.state, said, resident, only_mentioned=mind.profile.orders)
        if text
        else []
    )
