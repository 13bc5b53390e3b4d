"""Keeping a live town up with the real clock."""

from functools import partial

from town.core.turn import Turn
from town.engine.engine import Engine
from town.engine.step import STRIDE, advance, set_clock
from town.llm.queue import Health
from town.text.words import capital
from town.world.channels import ADMIN, FEED
from town.world.moments import DAY, HOUR

# Real seconds without a tick that count as downtime.
DOWNTIME = 300
# The most that is lived through after downtime. The rest is skipped.
CATCH_UP = 3 * DAY
# Real seconds without a sign of any member, after which the town dozes.
DOZE_AFTER = 7 * 86400
# Real seconds without a problem before it counts as over, so that one that comes and goes is reported once.
CALM = 900


async def keep_time(engine: Engine) -> None:
    state, real = engine.state, engine.services.real_time()
    target = int(state.clock.at(real))
    if engine.attended:
        # The clock goes at the reader's and the model's pace: it waits for talk, and for a closed terminal.
        talking = any(owed.thought.status(engine.rules) for owed in engine.owed.values())
        loading = engine.services.queue.health.state == "loading"
        held = state.now if talking and not loading else min(target, state.now + STRIDE)
        if held != target:
            target = max(held, state.now)
            await engine.step(partial(set_clock, moment=target))
    elif target < state.now - 2 * HOUR:
        # The host's clock was put back. Waiting for it to catch up could take months.
        await engine.step(partial(set_clock, moment=state.now))
        return
    if real - state.pulse.moved > DOWNTIME and target - state.now > 3 * STRIDE:
        await catch_up(engine, target)
    while engine.state.now < target:
        await engine.step(partial(_stride, target=target))


async def catch_up(engine: Engine, target: int) -> None:
    """Run up to `target` with no model and no posts, and then post one notice."""
    missed = target - engine.state.now
    if missed > CATCH_UP:
        await engine.step(partial(advance, to=target - CATCH_UP), unseen=True)
    while engine.state.now < target:
        await engine.step(partial(_stride, target=target), unseen=True)
    if missed >= HOUR and not engine.state.pulse.dozing:
        span = f"{missed // DAY} days" if missed >= 2 * DAY else f"{missed // HOUR} h {missed % HOUR} min"
        text = (
            f"{capital(engine.rules.world.the_town)} went quietly about its business for {span}, and is back."
        )
        await engine.step(lambda turn: turn.post(FEED, "notice", text, emoji="⏩"))


def _stride(turn: Turn, target: int) -> None:
    if turn.now < target:
        advance(turn, min(target, turn.now + STRIDE))


async def doze_or_wake(engine: Engine, visited: float) -> None:
    """Doze when nobody has come for a week, and wake when somebody does."""
    pulse = engine.state.pulse
    visited = max(visited, pulse.visited)
    dozing = not engine.attended and engine.services.real_time() - visited > DOZE_AFTER

    def note(turn: Turn) -> None:
        if dozing and not turn.state.pulse.dozing:
            dozer = turn.rules.world.the_town
            text = f"Nobody has come for a week, so {dozer} dozes. A message, command or reaction wakes it."
            turn.post(FEED, "notice", text, emoji="💤")
        turn.state.pulse.visited, turn.state.pulse.dozing = visited, dozing

    if dozing != pulse.dozing or visited > pulse.visited + DOWNTIME:
        await engine.step(note)


async def report_model_trouble(engine: Engine, health: Health, troubled: float) -> float:
    """Tell the admins of trouble once, when it starts. Takes and returns the real time it was last seen."""
    trouble = {health.state} & {"down", "budget", "unusable"}
    # One at a time, since the advice is for one.
    present: set[str] = set(trouble) or ({"unusable"} if health.missing else set())
    told, real = set(engine.state.pulse.alarm.split()), engine.services.real_time()

    def tell(turn: Turn) -> None:
        turn.state.pulse.alarm = " ".join(sorted(told | present))
        turn.post(ADMIN, "notice", f"{health.advice} Meanwhile residents live on the planner.", emoji="⚠️")

    def forget(turn: Turn) -> None:
        turn.state.pulse.alarm = " ".join(present)

    if present - told:
        await engine.step(tell)
    elif told != present and abs(real - troubled) > CALM:
        await engine.step(forget)
    # A kind of thought that always fails must not extend an old outage, or the next would go unreported.
    return real if trouble or health.state == "loading" or (present and told <= present) else troubled
