"""What members say to a town: the limits on it, and the step that takes it in."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar
from uuid import uuid4

from town.core.messages import Member, Message, Report
from town.core.origins import member_of
from town.core.thought import WHY_NOT
from town.core.turn import Turn
from town.engine.engine import Engine
from town.engine.records.members import Members
from town.errors import TownError
from town.llm.queue import NoAnswer
from town.mind.replies.doings import turn_away
from town.mind.replies.hearing import hear, talking_to
from town.mind.replies.recollection import may_draw_on
from town.mind.replies.reply import Reply, report_abuse
from town.mind.whispers import Weigh, plant
from town.press.blocklist import censor
from town.society.citizens.record import visit
from town.text.names import Call, Directory, fold
from town.world.channels import INNER_VOICE
from town.world.moments import DAY

T = TypeVar("T")

# A member can send this many at once, and then one every so many real seconds.
BURST, SECONDS_A_MESSAGE = 10, 15
# Shorter names are too often words.
SHORTEST_NAME = 3
# Characters of a message that a resident takes in. It bounds the prompt, and so the bill.
MAX_MESSAGE = 1000
MAX_WHISPER = 300
MAX_QUOTED = 600
# Characters of a refused message that are searched for a resident's name, and kept for moderators.
MAX_REFUSED = 4000
# Whispers that one member may have waiting for a model.
MAX_WAITING_WHISPERS = 5

_ASIDE = re.compile(
    r"""(?P<frown>[:;=]['-]?\(+(?![\w(]))
    | \(\((?:(?!\(\().)*?\)\)
    | (?<!\S)\(\(\w.*  # Left open.
    | (?<![:\w])//[^\n]*
    """,
    re.DOTALL | re.VERBOSE,
)
# "My cat" is not the member called Cat.
_COMMON_NOUN = re.compile(r"\b(?i:a|an|the|my|your|his|her|our|their|some) [a-z]+")
_NAME = re.compile(r"\w(?:.*\w)?")
_BLOCKED = "That has a word in it which is blocked here, so nobody heard it."
_TOO_FAST = "That is more than residents can take in. Give it a minute."
_ABOUT_A_MEMBER = "A whisper is acted out in public, so it can't be about another member. Leave them out."
_LEFT_TOWN = "Nobody hears you here, because this resident has {}. /talk starts a talk with another."


class Inbox:
    def __init__(self, engine: Engine, members: Members) -> None:
        self.engine = engine
        self.members = members
        self._busy_until: dict[str, float] = {}
        self._warned: set[str] = set()

    async def hear(self, message: Message) -> list[str]:
        text = _in_character(message.text)
        only_an_aside = message.text.strip() and not text
        if only_an_aside or not self.members[message.member.id].is_heard:
            return []
        if not (text or message.shown or message.to_town):
            return []
        whisper = message.channel == INNER_VOICE
        refusal = self._refusal(message.member, text, whisper=whisper)
        if refusal == _TOO_FAST and message.member.id in self._warned:
            return []
        message = replace(message, member=self._presentable(message.member), text=text[:MAX_REFUSED])
        if not refusal:
            message = self._read(message)
            if whisper and message.about_member and self.engine.rules.people.addressed(text):
                refusal = _ABOUT_A_MEMBER
            if message.private and message.to not in self.engine.state.residents:
                refusal = _LEFT_TOWN.format(self.engine.rules.world.left_town)
        if refusal:
            await self._refuse(message, refusal)
            return []
        return await self._take_in(message, lambda turn: hear(turn, message))

    async def whisper(self, member: Member, resident: str, thought: str, whisper_id: str) -> None:
        """Plant a thought. What comes of it is posted to `DIRECT`."""
        member, thought = self._presentable(member), " ".join(self._words(member, thought).split())
        message = Message(whisper_id, member, INNER_VOICE, thought)
        refusal = self._refusal(member, thought, whisper=True)
        if refusal == _BLOCKED:
            await self._take_in(message, lambda turn: report_abuse(turn, message, resident))
        if refusal:
            raise TownError(refusal)
        if re.search(r"<@!?\d+>", thought) or self._others(member, thought).mentioned(_proper(thought)):
            raise TownError(_ABOUT_A_MEMBER)

        def take_in(turn: Turn) -> None:
            turn.reports.append(Report("whisper", message, resident))
            plant(turn, Weigh(resident, whisper_id, member, thought, turn.now + DAY))

        await self._take_in(message, take_in)

    async def act(
        self, member: Member, channel: str, change: Callable[[Turn, Message], T], *, looking: bool = False
    ) -> T:
        """A citizen's command, as a message with no words. `looking` does not count against their rate."""
        self._check_heard(member)
        if not looking and (refusal := self._refusal(member, "", whisper=False)):
            raise TownError(refusal)
        message = Message(f"c{uuid4().hex}", self._presentable(member), channel, "")

        def act(turn: Turn) -> T:
            # They may have been blocked while this waited for its turn.
            self._check_heard(member)
            visit(turn, message.member, public=not (looking or message.private))
            return change(turn, message)

        return await self._take_in(message, act)

    async def interview(self, member: Member, resident: str, question: str) -> str:
        """Ask a resident something, leaving no memory of it."""
        question = self._words(member, question)
        if refusal := self._refusal(member, question, whisper=False):
            raise TownError(refusal)
        channel = self.engine.rules.channel(self.engine.state.residents[resident].place)
        message = Message("", self._presentable(member), channel, question)
        try:
            said = await Reply(resident, (message,), interview=True).think(self.engine.mind())
        except NoAnswer as no_answer:
            raise TownError(
                f"{self.engine.rules.short[resident]} can't answer: {WHY_NOT[no_answer.reason]}."
            ) from None
        return self._censor(said.text)

    def _read(self, message: Message) -> Message:
        """With only as much of its quote as may be heard, and marked if it bears on another member."""
        quoted = _in_character(message.quoted)[:MAX_QUOTED]
        if (
            quoted
            and may_draw_on(message, message.quoted_origins)
            and all(self.members[member_of(tag)].is_heard for tag in message.quoted_origins)
        ):
            message = replace(message, quoted=self._censor(quoted), quoted_by=self._censor(message.quoted_by))
        else:
            message = message.without_quote()
        said = _proper(f"{message.text}\n{message.quoted}")
        others = self._others(message.member, said)
        return replace(
            message,
            shown=self._censor(message.shown),
            about_member=message.about_member or bool(others.mentioned(said)),
            to_member=message.to_member or bool(others.addressed(_proper(message.text), Call.SURE)),
        )

    async def _refuse(self, message: Message, refusal: str) -> None:
        """Whoever was waiting for an answer is told why there is none."""
        engine, member = self.engine, message.member.id
        partner = talking_to(engine.state, message, engine.services.real_time())
        residents = engine.rules.people.addressed(message.text) or partner
        waiting = residents or message.private or message.to_town

        def refuse(turn: Turn) -> None:
            if waiting:
                turn_away(turn, message, refusal)
            if refusal == _BLOCKED:
                report_abuse(turn, message, next(iter(residents), ""))

        if waiting and refusal == _TOO_FAST:
            self._warned.add(member)
        if waiting or refusal == _BLOCKED:
            await self._take_in(message, refuse)

    def _words(self, member: Member, text: str) -> str:
        """What is heard of a command's text."""
        self._check_heard(member)
        if not (words := _in_character(text)):
            raise TownError("There is nothing there to say. Add a few words, outside ((double brackets)).")
        return words

    def _check_heard(self, member: Member) -> None:
        if self.members[member.id].opted_out:
            raise TownError("You have opted out, so residents don't hear you. /privacy opt-in undoes that.")
        if self.members[member.id].blocked:
            raise TownError("A moderator has blocked you.")

    def _refusal(self, member: Member, text: str, *, whisper: bool) -> str:
        if not (self.engine.attended or self._admit(member.id, self.engine.services.real_time())):
            return _TOO_FAST
        if len(text) > (limit := MAX_WHISPER if whisper else MAX_MESSAGE):
            return f"That is too long for a resident to take in. Keep it to {limit} characters."
        if self._censor(text) != text:
            return _BLOCKED
        waiting = sum(owed.thought.whisperer == member.id for owed in self.engine.owed.values())
        if whisper and waiting >= MAX_WAITING_WHISPERS:
            return f"You have {MAX_WAITING_WHISPERS} whispers waiting already. Let those be weighed first."
        return ""

    def _admit(self, member: str, real: float) -> bool:
        """Whether a member is within their rate. Each message admitted counts against it."""
        busy_until = max(real, self._busy_until.get(member, 0)) + SECONDS_A_MESSAGE
        if busy_until > real + BURST * SECONDS_A_MESSAGE:
            return False
        self._busy_until[member] = busy_until
        self._warned.discard(member)
        return True

    def _censor(self, text: str) -> str:
        return censor(text, self.engine.state.options.blocklist)

    def _presentable(self, member: Member) -> Member:
        return replace(member, name=self._censor(member.name))

    def _others(self, speaker: Member, text: str) -> Directory:
        """The other members whose whole name may be in a text.

        One who shares it with the speaker, a resident or a place can't be told from them.
        """
        rules, text = self.engine.rules, fold(text)
        names = [speaker.name, *(each.name for each in rules.world.residents.values())]
        names += [place.name for place in rules.world.places.values()]
        taken = {fold(word) for name in names for word in (name, *name.split())}
        known = {
            key: [name]
            for key, record in self.members.records.items()
            for name in _NAME.findall(record.name)
            if key != speaker.id
            and len(name) >= SHORTEST_NAME
            and fold(name) not in taken
            and fold(name) in text
        }
        return Directory(known, rules.vocabulary)

    async def _take_in(self, message: Message, change: Callable[[Turn], T]) -> T:
        engine = self.engine
        return await engine.step(
            change, also=lambda connection: self.members.take_in(connection, message, engine.state.now)
        )


def _in_character(text: str) -> str:
    return _ASIDE.sub(lambda found: found["frown"] or "", text).strip()


def _proper(text: str) -> str:
    """Without the words that can't be names."""
    return _COMMON_NOUN.sub("it", text)
