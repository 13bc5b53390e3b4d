"""The deeds in what members say."""

from dataclasses import replace

from town.core.messages import Message
from town.core.turn import Turn
from town.society.citizens import deeds
from town.society.citizens.deeds import Deed
from town.society.citizens.reading import within_reach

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
    if not outcome.refused:
        return replace(message, did=outcome.text)
    turn.post(
        message.channel, "notice", outcome.text,
        emoji="🚫", member=message.member.id, about=message.id, origins=(message.origin,),
    )  # fmt: skip
    return replace(message, did=f"{message.member.name} is told: “{outcome.text}”")


def _mentioned(turn: Turn, message: Message, resident: str) -> list[tuple[Deed, str]]:
    if message.did or message.to_member or len(message.text.split()) > ORDER_WORDS:
        return []
    found = within_reach(turn.rules, turn.state, message, resident, only_mentioned=True)
    return [(deed, why) for deed, why in found if deed.kind == "action" or resident]


def may_be_a_deed(turn: Turn, message: Message) -> bool:
    return bool(_mentioned(turn, message, ""))


def deed_hint(turn: Turn, message: Message, resident: str) -> str:
    """For when there is nobody, or no model, to say what a member meant."""
    for deed, why in _mentioned(turn, message, resident)[:1]:
        aim = deeds.aim(turn.rules, deed)
        return f"You can't {aim}: {why}." if why else f"To {aim}, use /do {aim}."
    return ""
