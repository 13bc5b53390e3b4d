"""A resident answers members."""

from dataclasses import dataclass, replace
from typing import Self

from town.core.messages import Member, Message, Report
from town.core.origins import Origins, merge
from town.core.thought import WHY_NOT, Mind, Thought
from town.core.trace import Trace
from town.core.turn import Turn
from town.memory.record import PUBLIC
from town.mind.replies.answer import DeedAnswer, compose
from town.mind.replies.briefing import brief
from town.mind.replies.doings import carry_out, deed_hint
from town.mind.replies.echoes import is_question
from town.mind.replies.exchanges import EXCHANGES, Exchange
from town.mind.whispers import Weigh, plant
from town.society import rumors
from town.society.citizens import regard
from town.society.citizens.outcome import ALWAYS_POSTED, Outcome
from town.society.citizens.possible import Deed
from town.society.citizens.record import citizen_of, update_bond, visit
from town.text.emotes import EMOTE
from town.text.names import Directory
from town.text.sentences import sentences
from town.world.moments import DAY
from town.world.rules import Rules
from town.world.schema import World

# Characters of a member's news or request that travel on.
MAX_RETOLD = 300

_WORTH = {"rude": regard.RUDENESS, "urging harm": regard.RUDENESS, "abusive": regard.ABUSE}


@dataclass(frozen=True, slots=True)
class Said:
    text: str
    they_were: str
    agreed: bool
    origins: Origins
    deed: Deed | None = None


@dataclass(frozen=True, slots=True)
class Reply(Thought[Said]):
    resident: str
    messages: tuple[Message, ...]
    interview: bool = False

    @property
    def channel(self) -> str:
        return self.messages[0].channel

    @property
    def members(self) -> list[Member]:
        return list({message.member.id: message.member for message in self.messages}.values())

    @property
    def origins(self) -> Origins:
        quoted = (tag for message in self.messages for tag in message.quoted_origins)
        return tuple(dict.fromkeys([*(message.origin for message in self.messages), *quoted]))

    @property
    def awaited(self) -> bool:
        return True

    @property
    def typing(self) -> tuple[str, str]:
        return self.resident, self.channel

    @property
    def _is_done(self) -> bool:
        """It is all deeds, and what came of them is answer enough."""
        return all(m.did and not EMOTE.sub("", m.text).strip() for m in self.messages)

    def status(self, rules: Rules) -> str:
        return f"{rules.short[self.resident]} is answering"

    def after_erasure(self, turn: Turn, trace: Trace) -> Self | None:
        """Others in the same burst are still owed their answer."""
        left = tuple(
            message.without_quote() if trace.taints(message.quoted_origins) else message
            for message in self.messages
            if not trace.taints((message.origin,))
        )
        return replace(self, messages=left) if left else None

    def outlives(self, turn: Turn, world: World) -> bool:
        return self.resident in world.residents or Thought.outlives(self, turn, world)

    async def think(self, mind: Mind) -> Said:
        briefing = await brief(mind, self.resident, self.messages, interview=self.interview)
        said = await compose(mind, self.resident, briefing)
        choices = {deed.name: deed for deed, _ in briefing.deeds}
        meant = isinstance(said, DeedAnswer) and Directory({name: [name] for name in choices}).resolve(
            said.deed
        )
        origins = merge([self.origins, briefing.origins])
        return Said(said.says, said.they_were, said.agreed, origins, choices.get(meant or ""))

    def apply(self, turn: Turn, answer: Said) -> None:
        rules, life = turn.rules, turn.state.residents[self.resident]
        first, last = self.messages[0], self.messages[-1]
        note = ""
        if life.asleep or not (first.private or rules.channel(life.place) == first.room):
            note = f"{'woken at' if life.asleep else 'from'} {rules.world.places[life.place].name}"
        settles = tuple(message.id for message in self.messages)
        turn.post(
            self.channel, "speech", answer.text,
            resident=self.resident, note=note, member=last.member.id, answers=settles, origins=answer.origins,
        )  # fmt: skip
        turn.count("replies")
        # With several members in one reply, there is no telling whom the model's label is about.
        alone = len(self.members) == 1
        if alone and first.text:
            self._judge(turn, answer)
        if answer.they_were == "abusive" and alone:
            self._walk_off(turn)
            return
        if not first.private and answer.they_were in ("abusive", "gossiping about a visitor"):
            self._keep_to_oneself(turn)
            return
        if not first.private and any(message.about_member for message in self.messages):
            return
        for member in self.members:
            audience = member.id if first.private else PUBLIC
            text = f"I told {member.name}: {answer.text}"
            turn.remember(
                self.resident,
                text,
                "conversation",
                2,
                audience=audience,
                member=member.id,
                origins=answer.origins,
            )
        if not first.private:
            turn.record("reply", self.resident, answer.text, origins=answer.origins)
            if alone:
                self._follow_through(turn, answer)

    def _judge(self, turn: Turn, answer: Said) -> None:
        """What the member did, and what the resident thinks of them for it."""
        last, by = self.messages[-1], _WORTH.get(answer.they_were, regard.TALK)
        # A reply that an earlier version stored may be to someone who is no citizen yet.
        visit(turn, last.member, public=not last.private)
        regard.move(
            turn,
            last.member.id,
            self.resident,
            by,
            (last.origin,),
            private=last.private,
            most=regard.DAILY_TALK,
        )
        if answer.they_were == "promising":
            update_bond(turn, last.member.id, self.resident, promised=turn.now)
        hostile = answer.they_were in ("urging harm", "abusive")
        if answer.deed and not hostile and (answer.agreed or answer.deed.kind != "bring"):
            carry_out(turn, last, answer.deed)

    def _walk_off(self, turn: Turn) -> None:
        for message in self.messages:
            turn.unheard.append(message.id)
            report_abuse(turn, message, self.resident)
        exchange = Exchange(self.resident, self.channel, turn.state.pulse.real, True)
        turn.state[EXCHANGES][self.members[0].id] = exchange

    def _keep_to_oneself(self, turn: Turn) -> None:
        """Such words are never retold, but the resident still knows them in private."""
        for message in self.messages:
            turn.unheard.append(message.id)
            remember_message(turn, self.resident, message, 3, private=True)

    def _follow_through(self, turn: Turn, answer: Said) -> None:
        last, text = self.messages[-1], " ".join(message.text for message in self.messages)[:MAX_RETOLD]
        # What is only acted out is an attempt, and never news.
        if not EMOTE.sub("", text).strip() or answer.deed or last.did:
            return
        if answer.they_were == "asking a favour" and answer.agreed:
            weigh = Weigh(
                self.resident, last.id, last.member, text, turn.now + DAY, self.channel, answer.text
            )
            plant(turn, replace(weigh, revision=last.revision, also=answer.origins))
        elif answer.they_were == "sharing news" and not all(map(is_question, sentences(text))):
            text = f"{last.member.name}, a visitor, said: {text}"
            origins = tuple(message.origin for message in self.messages)
            rumor = rumors.start(turn, text, rumors.NEWSWORTHY, member=last.member.id, origins=origins)
            rumors.learn(turn, self.resident, rumor, "conversation")

    def acknowledge(self, turn: Turn) -> None:
        if not self._is_done and any(owed.thought is self for owed in turn.owed.values()):
            text = f"{turn.rules.short[self.resident]} heard, and will answer shortly."
            turn.post(
                self.channel, "notice", text, emoji="⏳", about=self.messages[-1].id, origins=self.origins
            )

    def lapse(self, turn: Turn, reason: str) -> None:
        if self._is_done:
            return
        name = turn.rules.short.get(self.resident, "The resident")
        hint = deed_hint(turn, self.messages[-1], self.resident)
        turn.post(
            self.channel, "notice", f"{name} heard, but can't answer: {WHY_NOT[reason]}. {hint}".strip(),
            member=self.messages[-1].member.id, about=self.messages[-1].id,
            answers=tuple(message.id for message in self.messages), origins=self.origins,
        )  # fmt: skip


def thank(turn: Turn, message: Message, outcome: Outcome) -> None:
    """For an errand that a command did. Only a member's first few of a day cost a call."""
    early = citizen_of(turn.state, message.member.id).deeds_today <= ALWAYS_POSTED
    if turn.minded and outcome.is_errand and early:
        channel = turn.rules.channel(turn.state.residents[outcome.resident].place)
        turn.ask(Reply(outcome.resident, (replace(message, channel=channel, did=outcome.text),)))


def report_abuse(turn: Turn, message: Message, resident: str) -> None:
    """Moderators learn that it happened in a private talk, but not what was said there."""
    said = replace(message.without_quote(), text="" if message.private else message.text)
    turn.reports.append(Report("abuse", said, resident))


def remember_message(turn: Turn, resident: str, message: Message, importance: int, *, private: bool) -> None:
    """A line that it quotes is not the member's own, and is left out."""
    if not message.words:
        return
    member = message.member
    turn.remember(
        resident,
        f"{member.name} said: {message.words}",
        "conversation",
        importance,
        source=member.name,
        audience=member.id if private else PUBLIC,
        member=member.id,
        origins=(message.origin,),
    )
