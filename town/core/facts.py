"""What is true in town right now, and how actions change it."""

from collections.abc import Iterable

from town.core.parts import Part
from town.core.state import Life, State
from town.world.rules import Rules, done
from town.world.schema import WORKING, split_denial

# A resident's latest actions.
FINISHED = Part("finished", list[str])


def level(rules: Rules, life: Life, need: str, now: int) -> float:
    rule = rules.world.needs[need]
    per_hour = rule.per_hour_asleep if life.asleep else rule.per_hour
    return min(100, max(0, life.levels[need] + per_hour * (now - life.levels_at) / 60))


def settle_needs(rules: Rules, life: Life, now: int) -> None:
    """Needs drift by formula. Call this before changing a level or the rate."""
    life.levels = {need: round(level(rules, life, need, now), 3) for need in life.levels}
    life.levels_at = now


def holds(rules: Rules, state: State, resident: str, fact: str) -> bool:
    subject, said = rules.subject(fact)
    if subject in state.objects:
        return state.objects[subject] == said
    life = state.residents[subject or resident]
    if said in rules.thresholds:
        need, threshold = rules.thresholds[said]
        return level(rules, life, need, state.now) >= threshold
    if subject and said == WORKING:
        return not life.asleep and not life.heading and life.place == rules.world.residents[subject].work
    return fact in life.facts


def unmet(rules: Rules, state: State, resident: str, wanted: Iterable[str]) -> list[str]:
    return [
        literal
        for literal in wanted
        for fact, true in [split_denial(literal)]
        if holds(rules, state, resident, fact) != true
    ]


def perform(rules: Rules, state: State, resident: str, action: str) -> None:
    gives = rules.operators[action].gives
    changes = [(fact, False) for fact in sorted(gives.false)]
    changes += [(fact, True) for fact in sorted(gives.true - {done(action)})]
    for fact, true in changes:
        bring_about(rules, state, resident, fact, true=true)


def bring_about(rules: Rules, state: State, resident: str, fact: str, *, true: bool) -> None:
    subject, said = rules.subject(fact)
    if subject in state.objects:
        if true:
            state.objects[subject] = said
        return
    life = state.residents[subject or resident]
    if said in rules.thresholds:
        need, threshold = rules.thresholds[said]
        settle_needs(rules, life, state.now)
        life.levels[need] = max(life.levels[need], threshold) if true else 0
    else:
        life.facts = [held for held in life.facts if held != fact] + ([fact] if true else [])


def present(state: State, place: str) -> list[str]:
    """Those at a place who are awake and not on their way out."""
    return [
        key
        for key, life in state.residents.items()
        if life.place == place and not (life.asleep or life.heading)
    ]
