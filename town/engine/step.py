"""The step, and each other occasion on which the features are called: synchronous, seeded, with no I/O."""

from collections.abc import Mapping
from dataclasses import replace

from town.core.trace import Trace
from town.core.turn import Turn
from town.engine.features import FEATURES
from town.mind.residents import admit
from town.world.moments import DAY
from town.world.rules import Rules
from town.world.schema import World

# The most town minutes that one step covers.
STRIDE = 5


def advance(turn: Turn, to: int) -> None:
    """Move the town on to a later moment."""
    state = turn.state
    turn.minutes, new_day = min(STRIDE, to - turn.now), to // DAY > turn.now // DAY
    state.pulse.now, state.pulse.moved = to, state.pulse.real
    for feature in FEATURES:
        feature.before_step(turn)
    for feature in FEATURES if new_day else ():
        feature.new_day(turn)
    for key, owed in list(turn.owed.items()):
        if owed.deadline is not None and owed.deadline <= to and key in turn.owed:
            turn.owed.pop(key).thought.lapse(turn, "late")
    for resident in state.residents:
        for feature in FEATURES:
            # What one resident does may end a story, and send another away.
            if resident in state.residents:
                feature.each_resident(turn, resident)
    for feature in FEATURES:
        feature.after_step(turn)


def conclude(turn: Turn) -> None:
    for feature in FEATURES:
        feature.conclude(turn)


def found(turn: Turn) -> None:
    admit(turn, None)
    for feature in FEATURES:
        feature.found(turn)


def drop_thoughts(turn: Turn, rules: Rules) -> None:
    """Let go of the thoughts that may not fit other rules. Those kept are thought again."""
    for key in list(turn.owed):
        # A new key tells the workers that an answer which is on its way is not wanted.
        if (owed := turn.owed.pop(key, None)) and owed.thought.outlives(turn, rules.world):
            turn.owed[turn.new_id()] = owed


def enter_world(turn: Turn, rules: Rules) -> bool:
    """Add what the world has gained and let go of what it has lost. Everything else is kept.

    False, with the world not entered, if a thought that was let go has changed the world itself.
    """
    old = turn.rules
    if not _answers_still_fit(old.world, rules.world):
        drop_thoughts(turn, rules)
        if turn.rules is not old:
            return False
    turn.rules, places = rules, rules.world.places
    admit(turn, old)
    for feature in FEATURES:
        feature.reconcile(turn, old.world)
    # They are posted when the step concludes, and the house in which one happened may be gone by then.
    indoors = max(places, key=lambda key: places[key].home)
    turn.events = [
        event if event.place in ("", *places) else replace(event, place=indoors) for event in turn.events
    ]
    return True


def _answers_still_fit(old: World, new: World) -> bool:
    """Whether all that an answer could name is still there, and works as it did."""
    return (
        old.residents.keys() == new.residents.keys()
        and all(
            getattr(old, part).keys() <= getattr(new, part).keys() for part in ("places", "actions", "goals")
        )
        and all(
            (a.needs, a.gives) == (new.actions[k].needs, new.actions[k].gives) for k, a in old.actions.items()
        )
        and all(goal.wants == new.goals[key].wants for key, goal in old.goals.items())
        and old.needs == new.needs
    )


def erase_from_state(turn: Turn, trace: Trace) -> None:
    for feature in FEATURES:
        feature.erase(turn, trace)
    for key, owed in list(turn.owed.items()):
        if (left := owed.thought.after_erasure(turn, trace)) != owed.thought:
            del turn.owed[key]
            if left:
                turn.owed[turn.new_id()] = replace(owed, thought=left)


def stop_hearing(turn: Turn, member: str) -> None:
    for feature in FEATURES:
        feature.stop_hearing(turn, member)


def set_clock(turn: Turn, moment: int) -> None:
    turn.state.clock = turn.state.clock.anchored(moment, turn.state.pulse.real)


def wake(turn: Turn, now: int) -> None:
    """Wake an export at `now`. What it was in the middle of, or has missed, is let go without a word."""
    turn.state.pulse.now = now
    for feature in FEATURES:
        feature.wake(turn)
    admit(turn, turn.rules)
    for feature in FEATURES:
        feature.reconcile(turn, turn.rules.world)


def renumber(turn: Turn, ids: Mapping[int, int]) -> None:
    for feature in FEATURES:
        feature.renumber(turn, ids)
