"""What the citizens' commands share: noting the visit, greeting a newcomer, and showing an outcome."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from town.commands.pages import joined, page
from town.core.messages import Member, Message
from town.core.posts import Offer, Page
from town.core.turn import Turn
from town.live.town import Town
from town.mind.replies.reply import thank
from town.society.citizens import regard
from town.society.citizens.feature import greeting
from town.society.citizens.lacks import Errand
from town.society.citizens.outcome import Outcome
from town.society.citizens.record import Standing, citizen_of

T = TypeVar("T")
Welcome = tuple[str, Errand] | None

# Town minutes. Looking round more often than this stores nothing.
NOTED_EVERY = 30
BAR = 10

ERRANDS = Offer("Errands", "town errands")


async def look_in(town: Town, caller: Member) -> Welcome:
    """Someone who is not heard may look, and leaves no trace."""
    citizen = citizen_of(town.state, caller.id)
    if not town.members[caller.id].is_heard or (
        citizen.greeted and town.state.now < citizen.seen + NOTED_EVERY
    ):
        return None
    return await town.act(caller, "", greeting, looking=True)


async def attempt(
    town: Town, caller: Member, channel: str, change: Callable[[Turn, Message], Outcome]
) -> tuple[Outcome, Welcome]:
    def act(turn: Turn, message: Message) -> tuple[Outcome, Welcome]:
        outcome = change(turn, message)
        thank(turn, message, outcome)
        return outcome, greeting(turn, message)

    return await town.act(caller, channel, act)


def welcoming(
    town: Town,
    welcome: Welcome,
    title: str,
    text: str,
    sections: Iterable[tuple[str, str]],
    offers: Iterable[Offer],
) -> Page:
    if welcome:
        hello, errand = welcome
        sections, offers = [*sections, (hello.rstrip("."), errand.text)], [*offers, *errand.offers]
    return page(town, title, text, sections, offers=dict.fromkeys(offers))


def standing_line(town: Town, member: str, resident: str) -> str:
    held = citizen_of(town.state, member).bond(resident).regard
    filled = max(0, min(BAR, int(held * BAR / Standing.CONFIDANT)))
    return (
        f"{'▰' * filled}{'▱' * (BAR - filled)} {town.rules.short[resident]}: {Standing.at(held).name.lower()}"
    )


def result_of(town: Town, member: str, outcome: Outcome) -> str:
    """What was done, and what it did for the member's standing."""
    lines = [joined(outcome.text, outcome.thanks), outcome.aside]
    if (resident := outcome.resident) in town.state.residents:
        held = citizen_of(town.state, member).bond(resident).regard
        change = f"{outcome.earned:+.2g}" if outcome.earned else "no change today"
        lines.append(f"{standing_line(town, member, resident)} ({change})")
        secret = regard.confided(town.rules, town.state, member, resident)
        if secret and held - outcome.earned < Standing.CONFIDANT:
            lines.append(f"{town.rules.short[resident]} takes you aside, and tells you a secret. {secret}")
    return "\n".join(filter(None, lines))
