"""The commands for the town's clock and time zone."""

import asyncio
from dataclasses import replace
from typing import Any

from town.commands.admins import admin, moderation
from town.commands.pages import joined, page, town_time
from town.commands.registry import Option
from town.core.posts import Page
from town.core.turn import Turn
from town.errors import TownError
from town.live.town import Town
from town.text.words import capital
from town.world.fields import MAX_NAME
from town.world.moments import DAY, HOUR
from town.world.timezones import find_timezone

# Town minutes to a real minute. Slower looks dead; faster, a day is over before a model has planned it.
MIN_SPEED, MAX_SPEED = 0.1, 240
# Minutes by which the town may be ahead and still count as on time, rather than as nearly a day behind.
NEAR_ENOUGH = 2


@admin.group.command()
@moderation.group.command()
async def pause(town: Town) -> Page:
    """Stop the town's clock."""
    already = town.state.clock.paused
    await reset_clock(town, paused=True)
    text = f"Time stands still at {town_time(town)}. Residents still answer when spoken to."
    return page(
        town, "Already paused" if already else "Paused", f"{text} The resume command starts it again."
    )


@admin.group.command()
@moderation.group.command()
async def resume(town: Town) -> Page:
    """Start the town's clock again."""
    already = not town.state.clock.paused
    await reset_clock(town, paused=False)
    text = joined(f"Life goes on from {town_time(town)}.", _drift(town))
    return page(town, "Already running" if already else "Resumed", text)


@admin.group.command(factor=Option("Town minutes to a real minute. The default is 1"))
async def speed(town: Town, factor: float) -> Page:
    """Set how fast town time runs."""
    if not MIN_SPEED <= factor <= MAX_SPEED:
        raise TownError(
            f"The speed is town minutes to a real minute, from {MIN_SPEED} to {MAX_SPEED}. 1 is real time."
        )
    await reset_clock(town, speed=factor)
    minutes = DAY / factor
    length = f"{minutes:.3g} minutes" if minutes < 2 * HOUR else f"{minutes / HOUR:.3g} hours"
    text = joined(
        f"A day {town.rules.world.in_town} now takes {length}.",
        "A faster clock asks more of the model, within the same daily budget." if factor > 1 else "",
        "The clock is still paused." if town.state.clock.paused else _drift(town),
    )
    return page(town, f"Speed {factor:g}", text)


@admin.group.command()
async def clock(town: Town) -> Page:
    """Move town time forward until it matches local time."""
    real, gap = town.real_time(), _behind_local_time(town)
    target = _clock_time(town) + gap

    def anchor(turn: Turn) -> None:
        turn.state.clock = turn.state.clock.anchored(max(target, turn.now) + real % 60 / 60, real)

    if gap:
        # The anchor moves last, or a tick would live through the gap too, posting all of it.
        await town.catch_up(target)
        await town.step(anchor)
    setting = town.state.clock
    text = joined(
        joined("Residents lived through", f"{gap // HOUR} h" * (gap >= HOUR), f"{gap % HOUR} min.")
        * bool(gap),
        f"It is {town_time(town)} {town.rules.world.in_town}, the same time of day as in {setting.timezone}.",
        "The clock is paused, so it will fall behind again." if setting.paused else "",
        f"At speed {setting.speed:g} they will drift apart again." if setting.speed != 1 else "",
    )
    return page(town, "Clock set" if gap else "Already on time", text)


async def set_locale(town: Town, timezone: str | None, language: str | None) -> None:
    zone = await asyncio.to_thread(find_timezone, timezone) if timezone else town.state.clock.timezone
    if len(language := " ".join((language or "").split())) > MAX_NAME:
        raise TownError("That is too long for a language. Give its name, like German.")
    async with town.edit_lock:
        if language not in ("", before := town.state.options.language):
            await admin.set_options(town, language=capital(language))
            await town.follow_language(before)
        if zone != town.state.clock.timezone:
            await reset_clock(town, timezone=zone)
            await clock(town)


async def reset_clock(town: Town, **changes: Any) -> None:
    """Change how the clock runs from this instant on, keeping the time that it has already counted."""

    def change(turn: Turn) -> None:
        old, real = turn.state.clock, turn.state.pulse.real
        turn.state.clock = replace(old.anchored(old.at(real), real), **changes)

    await town.step(change)


def _clock_time(town: Town) -> int:
    """The town's time once it has ticked. An attended town's clock waits for its reader instead."""
    state = town.state
    return state.now if town.attended else max(state.now, int(state.clock.at(town.real_time())))


def _behind_local_time(town: Town) -> int:
    gap = (town.state.clock.local(town.real_time()) - _clock_time(town)) % DAY
    return 0 if gap >= DAY - NEAR_ENOUGH else gap


def _drift(town: Town) -> str:
    drifted = town.state.clock.speed == 1 and _behind_local_time(town) > NEAR_ENOUGH
    return "/town-admin clock brings it back to local time." if drifted else ""
