"""Who hears a member, and who answers."""

from dataclasses import replace

from town.core.feature import Feature
from town.core.messages import Message, Report
from town.core.origins import origin
from town.core.state import State
from town.core.trace import Trace
from town.core.turn import Turn
from town.mind.replies.doings import (
    carry_out,
    deed_hint,
    may_be_a_deed,
    may_be_an_order,
    tell_attempt,
    turn_away,
)
from town.mind.replies.exchanges import EXCHANGES, Exchange
from town.mind.replies.reply import Reply, remember_message
from town.mind.whispers import Weigh, plant
from town.society.citizens.feature import greeting
from town.society.citizens.possible import Deed, place_of
from town.society.citizens.reading import emoted
from town.society.citizens.record import visit
from town.text.emotes import acted
from town.text.names import Call, greets
from town.world.channels import INNER_VOICE
from town.world.moments import DAY
from town.world.schema import World

# Real seconds in which a member's next message is a follow-up.
FOLLOW_UP = 300
MAX_EXCHANGES = 200
# More lines than this make a reply of their own, so that a busy channel is still answered.
MAX_MESSAGES_A_REPLY = 6
MAX_ANSWERING = 2
MAX_OVERHEARING = 6


def hear(turn: Turn, message: Message) -> list[str]:
    """Take in a member's message. Returns the residents who will answer it."""
    if message.channel == INNER_VOICE and (named := turn.rules.people.addressed(message.text)):
        return _whisper(turn, message, named[0])
    state = turn.state
    here = [
        key
        for key, life in state.residents.items()
        if turn.rules.channel(life.place) == message.room and not (life.asleep or life.heading)
    ]
    visit(turn, message.member, public=not message.private)
    deed = emoted(turn.rules, message)
    addressed = _who_answers(turn, message, here)
    answering = addressed or _who_reacts(turn, message, deed, here)
    last = state[EXCHANGES].get(message.member.id)
    if last and last.walked_off and last.resident in answering and state.pulse.real < last.real + FOLLOW_UP:
        turn_away(
            turn,
            message,
            f"{turn.rules.short[last.resident]} has had enough, and has walked away for a while.",
        )
        return []
    if message.unseen:
        tell_attempt(turn, message)
    if deed:
        message = carry_out(turn, message, deed)
    elif not answering and (hint := deed_hint(turn, message, "")):
        turn_away(turn, message, hint)
    # Word of another member stays between the speaker and whoever they told, so it is never retold.
    private = message.private or message.about_member
    overhearing = [] if private else [key for key in here if key not in answering]
    for resident in [*answering, *overhearing][:MAX_OVERHEARING]:
        remember_message(turn, resident, message, 6 if resident in answering else 3, private=private)
    for resident in answering:
        _ask(turn, resident, message)
    if not (last and last.walked_off) or addressed:
        state[EXCHANGES].pop(message.member.id, None)
    if addressed:
        state[EXCHANGES][message.member.id] = Exchange(answering[0], message.channel, state.pulse.real)
        state[EXCHANGES] = dict(list(state[EXCHANGES].items())[-MAX_EXCHANGES:])
    if greeted := greeting(turn, message):
        welcome, errand = greeted
        turn.post(
            message.channel, "notice", f"{welcome} {errand.text}", emoji="👋",
            note="/town help says what else you can do",
            member=message.member.id, about=message.id, offers=errand.offers,
            # Its own tag, so that it stays when a proxy bot replaces the message.
            origins=(origin(message.member.id, "greeting"),),
        )  # fmt: skip
    return answering


def talking_to(state: State, message: Message, real: float) -> list[str]:
    """The resident whom a message replies to or follows up, if there is one."""
    if message.to in state.residents:
        return [message.to]
    last = state[EXCHANGES].get(message.member.id)
    if message.to_member or not last or last.walked_off or last.channel != message.channel:
        return []
    return [last.resident] if real < last.real + FOLLOW_UP else []


def _who_answers(turn: Turn, message: Message, here: list[str]) -> list[str]:
    state = turn.state
    partner = talking_to(state, message, state.pulse.real)
    if message.private:
        return partner
    # Any name calls its owner, unless it only comes up in talk with someone else.
    at_least = Call.LIKELY if partner or message.to_member else Call.NAMED
    if answering := turn.rules.people.addressed(message.text, at_least)[:MAX_ANSWERING] or partner:
        return answering
    if message.to_town:
        awake = [key for key, life in state.residents.items() if not life.asleep]
        return [turn.random.choice(here or awake or list(state.residents))]
    is_open = message.shown or greets(message.text) or message.text.endswith(("?", "？"))
    return [turn.random.choice(here)] if here and is_open and not message.to_member else []


def _who_reacts(turn: Turn, message: Message, deed: Deed | None, here: list[str]) -> list[str]:
    """To an emote, or to what may be an order at the counter. Whoever works there is the first to."""
    emotes = turn.minded and acted(message.text)
    if not here or message.to_member or not (deed or emotes or may_be_an_order(turn, message)):
        return []
    staff = [key for key in here if turn.rules.world.residents[key].work == place_of(message)]
    return staff[:1] or [turn.random.choice(here)]


def _ask(turn: Turn, resident: str, message: Message) -> None:
    """A reply that is still being written is started over, so that a burst gets one answer."""
    for key, owed in turn.owed.items():
        reply = owed.thought
        if (
            isinstance(reply, Reply)
            and (reply.resident, reply.channel) == (resident, message.channel)
            and len(reply.messages) < MAX_MESSAGES_A_REPLY
            # An answer names one deed, so it can serve only one member.
            and (
                reply.members == [message.member]
                or not any(may_be_a_deed(turn, m, resident) for m in (*reply.messages, message))
            )
        ):
            del turn.owed[key]
            turn.ask(replace(reply, messages=(*reply.messages, message)))
            return
    turn.ask(Reply(resident, (message,)))


def _whisper(turn: Turn, message: Message, resident: str) -> list[str]:
    turn.reports.append(Report("whisper", message, resident))
    weigh = Weigh(resident, message.id, message.member, message.text, turn.now + DAY, INNER_VOICE)
    plant(turn, replace(weigh, revision=message.revision))
    return [resident]


def _stop_hearing(turn: Turn, member: str) -> None:
    """One who is no longer heard loses the whispers that they have waiting, too."""
    turn.state[EXCHANGES].pop(member, None)
    for key, owed in list(turn.owed.items()):
        if owed.thought.whisperer == member:
            turn.owed.pop(key).thought.lapse(turn, "gone")


def _reconcile(turn: Turn, _: World) -> None:
    turn.state[EXCHANGES] = {
        k: e for k, e in turn.state[EXCHANGES].items() if e.resident in turn.state.residents
    }


def _erase(turn: Turn, trace: Trace) -> None:
    turn.state[EXCHANGES].pop(trace.forgets, None)


FEATURE = Feature(
    state=(EXCHANGES,),
    thoughts={"reply": Reply},
    reconcile=_reconcile,
    erase=_erase,
    stop_hearing=_stop_hearing,
)
