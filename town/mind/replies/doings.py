"""The deeds in what members say."""

from dataclasses import replace

from town.core.messages import Message
from town.core.turn import Turn
from town.society.citizens import deeds
from town.society.citizens.pocket import things
from town.society.citizens.possible import Deed, place_of
from town.society.citizens.reading import within_reach
from town.society.citizens.record import called
from town.world.schema import WORKING

# Anything longer that names a thing is talk about it, and not an order for it.
ORDER_WORDS = 6


def turn_away(turn: Turn, message: Message, why: str) -> None:
    turn.post(
        message.channel, "notice", why,
        member=message.member.id, about=message.id, answers=(message.id,), origins=(message.origin,),
    )  # fmt: skip


def carry_out(turn: Turn, message: Message, deed: Deed) -> Message:
    """Returns the message with what came of it, for whoever answers."""
    outcome = deeds.do(turn, message, deed)
    if outcome is None:
        return message
    if not outcome.refused:
        return replace(message, did=outcome.text)
    turn.post(
        message.channel, "notice", outcome.text,
        emoji="🚫", member=message.member.id, about=message.id, origins=(message.origin,),
    )  # fmt: skip
    return replace(message, did=f"{message.member.name} is told: “{outcome.text}”")


def tell_attempt(turn: Turn, message: Message) -> None:
    """Or the resident would seem to be answering nobody."""
    text = f"{called(turn.rules, message.member.name)} {message.text.strip('*')}."
    turn.post(message.channel, "narration", text, member=message.member.id, origins=(message.origin,))


def _mentioned(turn: Turn, message: Message, resident: str) -> list[tuple[Deed, str]]:
    return [] if message.did else within_reach(turn.rules, turn.state, message, resident, only_mentioned=True)


def may_be_a_deed(turn: Turn, message: Message, resident: str) -> bool:
    return bool(_mentioned(turn, message, resident))


def _orders(turn: Turn, message: Message) -> list[tuple[Deed, str]]:
    """For what is handed over or served here, in a few words that are said to nobody."""
    if message.to_member or len(message.text.split()) > ORDER_WORDS:
        return []
    rules, found = turn.rules, []
    for deed, why in _mentioned(turn, message, ""):
        if deed.kind == "action" and place_of(message) in (rule := rules.world.actions[deed.what]).at:
            served = any(rules.subject(fact)[1] == WORKING for fact in rule.needs)
            found += [(deed, why)] * (served or not {*rule.gives}.isdisjoint(things(rules)))
    return found


def may_be_an_order(turn: Turn, message: Message) -> bool:
    return bool(_orders(turn, message))


def deed_hint(turn: Turn, message: Message, resident: str) -> str:
    """For when there is nobody, or no model, to say what a member meant."""
    for deed, why in (_mentioned(turn, message, resident) if resident else _orders(turn, message))[:1]:
        aim = deeds.aim(turn.rules, deed)
        return deeds.cannot(turn.rules, deed, why) if why else f"To {aim}, use /do {aim}."
    return ""
