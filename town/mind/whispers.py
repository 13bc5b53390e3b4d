"""A member's whisper arrives as the resident's own thought, to be adopted, postponed or refused."""

from dataclasses import dataclass, replace
from typing import Literal

from pydantic import BaseModel, Field

from town.core.feature import Feature
from town.core.messages import Member
from town.core.origins import Origins, merge, origin
from town.core.state import Entry
from town.core.thought import WHY_NOT, Mind, Thought, pick
from town.core.turn import Turn
from town.llm.queue import Priority
from town.mind.intent import Intent, read_intent, take_on
from town.mind.knowledge.known import known
from town.mind.knowledge.setting import setting
from town.society import commitments
from town.society.citizens.record import Standing
from town.society.citizens.regard import standing
from town.text.words import own_words
from town.world.channels import DIRECT
from town.world.moments import HOUR, describe_time
from town.world.rules import Rules
from town.world.schema import World

# Town minutes between tries while there is no model.
RETRY = 10
POSTPONED_BY = 2 * HOUR
# Of the world's actions, the most that are named in the prompt.
MAX_ACTIONS = 40
VERBS = {"worth doing": "adopts", "worth doing later": "postpones"}


class Decision(BaseModel):
    # The idea is restated first, before the model's own musing can lead it away from it.
    idea: Intent
    does_harm: bool
    verdict: Literal["worth doing", "worth doing later", "wrong"]
    # After the verdict, or a small model says "he deserves it" and then refuses.
    i_think: str = Field(max_length=220, json_schema_extra={"minLength": 30})
    could_change_a_life: bool


@dataclass(frozen=True, slots=True)
class Weighed:
    decision: Decision
    evidence: tuple[int, ...]
    origins: Origins


@dataclass(frozen=True, slots=True)
class Weigh(Thought[Weighed]):
    resident: str
    id: str
    member: Member
    text: str
    expires: int
    channel: str = DIRECT  # Where the member is told.
    agreed: str = ""  # What the resident said, if this began as a request in a public chat.
    waiting: bool = False
    also: Origins = ()  # Earlier messages that were part of the request.
    revision: int = 0  # That of the message, if it was edited.

    @property
    def origins(self) -> Origins:
        return tuple(dict.fromkeys((origin(self.member.id, self.id, self.revision), *self.also)))

    @property
    def awaited(self) -> bool:
        return not self.waiting

    @property
    def whisperer(self) -> str:
        return self.member.id

    def status(self, rules: Rules) -> str:
        return "" if self.waiting else f"{rules.short[self.resident]} is thinking it over"

    def outlives(self, turn: Turn, world: World) -> bool:
        return self.resident in world.residents or Thought.outlives(self, turn, world)

    async def think(self, mind: Mind) -> Weighed:
        rules, now, name = mind.rules, mind.state.now, mind.rules.short[self.resident]
        memories = pick(await mind.stream.recall(self.resident, self.text, now, limit=3, member=""), 3)
        decision = await mind.ask(
            "whisper",
            Decision,
            Priority.WHISPER,
            max_tokens=260,
            temperature=0.5,
            member=self.member.id,
            accept=lambda decision: bool(own_words(decision.i_think, (name,))),
            resident=rules.world.residents[self.resident],
            name=name,
            now=now,
            memories=memories,
            setting=setting(mind),
            facts=await known(mind, self.resident, self.text, limit=2 * mind.profile.memories + 1),
            actions=[action for action in rules.world.actions if rules.can(self.resident, action)][
                :MAX_ACTIONS
            ],
            thought=self.text,
            agreed=self.agreed,
            standing=standing(mind.state, self.member.id, self.resident).name.lower(),
        )
        origins = merge([self.origins, *(memory.origins for memory in memories)])
        return Weighed(decision, tuple(memory.id for memory in memories), origins)

    def apply(self, turn: Turn, answer: Weighed) -> None:
        decision, origins = answer.decision, answer.origins
        name = turn.rules.short[self.resident]
        reason = own_words(decision.i_think, (name,))
        entry = None if decision.verdict == "wrong" or decision.does_harm else self._entry(turn, answer)
        if entry is None:
            self.refuse(turn, reason, origins)
            return
        entry = take_on(turn, self.resident, entry, hosting=decision.idea.kind == "host")
        what = f"{entry.what}, {describe_time(entry.start, turn.now)}"
        if self.agreed:
            memory = f"I agreed to {entry.what}, as a favour to {self.member.name}."
            seen, told = f"agrees to {what}, as a favour", f"{name} will do you the favour: {what}."
        else:
            memory = f"I decided to {entry.what}. {reason}"
            seen, told = (
                f"decides to {what}",
                f"{name} {VERBS[decision.verdict]} the thought: {what}. “{reason}”",
            )
        turn.remember(self.resident, memory, "whisper", 6, origins=origins)
        turn.record(
            "decision",
            self.resident,
            seen,
            importance=6,
            emoji=self._emoji,
            awaited=True,
            origins=origins,
            idea=f"{name} has decided to {entry.what}." * decision.could_change_a_life,
        )
        self._tell(turn, told, origins)

    @property
    def _emoji(self) -> str:
        return "🤝" if self.agreed else "💭"

    def refuse(self, turn: Turn, reason: str, origins: Origins) -> None:
        turn.remember(self.resident, f"I thought better of an idea. {reason}", "whisper", 4, origins=origins)
        seen = "thinks better of a favour" if self.agreed else "has a thought, and shakes it off"
        turn.record(
            "decision", self.resident, seen, importance=4, emoji="💭",
            asked_in=self.channel if self.agreed else "", origins=origins,
        )  # fmt: skip
        if not self.agreed:
            self._tell(turn, f"{turn.rules.short[self.resident]} refuses the thought. “{reason}”", origins)

    def lapse(self, turn: Turn, reason: str) -> None:
        name = turn.rules.short.get(self.resident, "The resident")
        if reason in ("unusable", "gone") or turn.now >= self.expires:
            self._tell(
                turn, f"{name} could not weigh your thought, and it has faded. Try it again.", self.origins
            )
            return
        if not self.waiting:
            text = f"{name} can't think just now: {WHY_NOT[reason]}. Your thought waits, for a day at most."
            turn.post(
                self.channel, "notice", text, member=self.member.id, origins=self.origins, about=self.id
            )
        turn.ask(replace(self, waiting=True), not_before=turn.now + RETRY)

    def _entry(self, turn: Turn, answer: Weighed) -> Entry | None:
        entry = read_intent(turn.rules, self.resident, answer.decision.idea, "whisper", turn.now)
        if entry is None:
            return None
        start = entry.start
        if start == turn.now:
            start += POSTPONED_BY * (answer.decision.verdict == "worth doing later")
            start = commitments.when_awake(turn.rules, self.resident, start)
        return replace(
            entry, start=start, evidence=answer.evidence, origins=answer.origins, asked_in=self.channel
        )

    def _tell(self, turn: Turn, text: str, origins: Origins) -> None:
        answers = () if self.agreed else (self.id,)
        turn.post(
            self.channel,
            "notice",
            text,
            emoji=self._emoji,
            member=self.member.id,
            answers=answers,
            about=self.id,
            origins=origins,
        )


def plant(turn: Turn, weigh: Weigh) -> None:
    """The thought of someone who is unwelcome is not even weighed."""
    if standing(turn.state, weigh.member.id, weigh.resident) == Standing.UNWELCOME:
        weigh.refuse(turn, "I don't like where that came from.", weigh.origins)
    else:
        turn.ask(weigh)


FEATURE = Feature(thoughts={"whisper": Weigh})
