"""Letters to the members who have asked for them."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from pydantic import BaseModel, Field

from town.core.feature import Feature
from town.core.messages import Message
from town.core.origins import Origins, merge
from town.core.parts import Part
from town.core.thought import Mind, Thought
from town.core.trace import Trace
from town.core.turn import Turn
from town.llm.queue import Priority
from town.mind.knowledge.setting import setting
from town.society.citizens import sway
from town.society.citizens.record import CITIZENS, Citizen, Standing
from town.society.rumors import RUMORS
from town.society.stories import ENDED, OPEN, Run
from town.text.words import checksum, own_words
from town.world.channels import DIRECT
from town.world.moments import DAY, HOUR, describe_time

# Town minutes, and as many real ones, from one letter to the next. Three can't fall in one week.
BETWEEN = 7 * DAY // 2 + HOUR
# With no visit after this many, they stop until the member is back.
UNANSWERED = 2
# Letters go out by day, a few each hour, so that a large server's are spread out.
POST_HOURS, AN_HOUR = range(9 * HOUR, 20 * HOUR), 20
REMEMBERED = 8

_FOOTER = "To answer, use /talk{}. /town letters off stops these."


@dataclass(frozen=True, slots=True)
class Subscription:
    origins: Origins
    on: bool = True  # Kept when off, so that asking again and again brings no more letters.
    sent: int = 0
    sent_real: float = 0
    unanswered: int = 0
    told: tuple[int, ...] = ()  # Checksums of the latest news.


# By member. An export has no say in who gets a direct message.
LETTERS = Part("letters", dict[str, Subscription], local=True, by_key=True)


def subscribe(turn: Turn, message: Message) -> None:
    old = turn.state[LETTERS].get(message.member.id) or Subscription(())
    turn.state[LETTERS][message.member.id] = replace(old, origins=(message.origin,), on=True, unanswered=0)


def unsubscribe(turn: Turn, member: str) -> None:
    if old := turn.state[LETTERS].get(member):
        turn.state[LETTERS][member] = replace(old, on=False)


def writers(residents: Collection[str], citizen: Citizen) -> list[str]:
    """Those who like a member well enough to write, the fondest first."""
    fond = [key for key, bond in citizen.bonds.items() if bond.regard >= Standing.ACQUAINTANCE]
    return sorted((key for key in fond if key in residents), key=lambda key: -citizen.bond(key).regard)


def _send_due(turn: Turn) -> None:
    state = turn.state
    if turn.unseen or turn.now % DAY not in POST_HOURS or turn.now % HOUR >= turn.minutes:
        return
    sent = 0
    for member, each in state[LETTERS].items():
        citizen = state[CITIZENS].get(member) or Citizen()
        unanswered = each.unanswered * (citizen.seen <= each.sent)
        rested = turn.now >= each.sent + BETWEEN and (
            turn.attended or state.pulse.real >= each.sent_real + BETWEEN * 60
        )
        if not (each.on and rested and unanswered < UNANSWERED and sent < AN_HOUR):
            continue
        if letter := _letter_for(turn, member, citizen, each):
            told, sent = (*each.told, checksum(letter.news))[-REMEMBERED:], sent + 1
            state[LETTERS][member] = replace(
                each, sent=turn.now, sent_real=state.pulse.real, unanswered=unanswered + 1, told=told
            )
            if turn.minded:
                turn.ask(letter, deadline=turn.now + HOUR)
            else:
                letter.lapse(turn, "no model")


def _letter_for(turn: Turn, member: str, citizen: Citizen, subscription: Subscription) -> "Letter | None":
    """A writer's own story comes before anyone's gossip. With no news, nobody writes."""
    state, recent = turn.state, turn.now - BETWEEN
    awake = [key for key in writers(state.residents, citizen) if not state.residents[key].asleep]
    news = [
        (
            key,
            f"{run.turns[-1]} {_asking(turn, run, key, citizen)}".strip(),
            run.origins,
        )
        for key in awake
        for run in state[OPEN]
        if key in run.residents and run.told
    ]
    news += [
        (key, e.told[-1], e.origins)
        for key in awake
        for e in state[ENDED]
        if key in e.residents and e.time > recent
    ]
    fresh = [r for r in state[RUMORS].values() if r.since > recent and not (r.secret or r.origins or r.due)]
    news += [(key, r.text, ()) for key in awake for r in reversed(fresh) if key in r.knowers]
    for writer, text, origins in news:
        if checksum(text) not in subscription.told:
            trust = citizen.standing(writer).name.lower()
            owed = [
                each for each in citizen.marks if each.resident == writer and each.time > subscription.sent
            ][-1:]
            origins = merge([subscription.origins, origins, *(each.origins for each in owed)])
            return Letter(
                writer, member, citizen.name, trust, text, "".join(each.text for each in owed), origins
            )
    return None


def _asking(turn: Turn, run: Run, writer: str, citizen: Citizen) -> str:
    deciding = writer == sway.lead_of(run) and not (run.story.vote or run.story.plan)
    if not (deciding and sway.sides(turn.rules, run) and run.id not in citizen.stakes):
        return ""
    return (
        f"{turn.rules.short[writer]} has to decide {describe_time(run.due, turn.now)}, and is open to advice."
    )


class Written(BaseModel):
    letter: str = Field(min_length=20, max_length=600)
    begs_or_reproaches: bool


@dataclass(frozen=True, slots=True)
class Letter(Thought[str]):
    resident: str
    member: str
    name: str
    trust: str
    news: str
    good_turn: str = ""  # The member's latest for the writer, as they were told it.
    origins: Origins = ()

    async def think(self, mind: Mind) -> str:
        own = (mind.rules.short[self.resident],)

        def is_fit(written: Written) -> bool:
            in_person = not (mind.profile.orders and mind.names_self(self.resident, written.letter))
            return in_person and not written.begs_or_reproaches and bool(own_words(written.letter, own))

        written = await mind.ask(
            "letter", Written, Priority.AGENDA, max_tokens=260, member=self.member, accept=is_fit,
            resident=mind.rules.world.residents[self.resident], name=own[0],
            setting=setting(mind), letter=self,
        )  # fmt: skip
        return own_words(written.letter, own)

    def apply(self, turn: Turn, answer: str) -> None:
        subscription = turn.state[LETTERS].get(self.member)
        if subscription and subscription.on and (writer := turn.rules.world.residents.get(self.resident)):
            turn.post(
                DIRECT, "letter", answer, emoji="✉️", title=f"A letter from {writer.name}", member=self.member,
                note=_FOOTER.format("" if turn.attended else " in the server"), origins=self.origins,
            )  # fmt: skip
            turn.remember(
                self.resident, f"I wrote to {self.name}: {answer}", "conversation", 3,
                member=self.member, audience=self.member, origins=self.origins,
            )  # fmt: skip

    def lapse(self, turn: Turn, reason: str) -> None:
        writer = turn.rules.short.get(self.resident, "")
        self.apply(
            turn,
            f"Dear {self.name}, here is the news, as others are telling it. “{self.news}” Yours, {writer}.",
        )


def _erase(turn: Turn, trace: Trace) -> None:
    turn.state[LETTERS].pop(trace.forgets, None)


FEATURE = Feature(
    state=(LETTERS,),
    thoughts={"letter": Letter},
    after_step=_send_due,
    erase=_erase,
    stop_hearing=unsubscribe,
)
