"""The things that a member can hold and give away, and who is in want of them."""

from town.core.facts import holds, unmet
from town.core.state import State
from town.world.rules import Rules
from town.world.schema import split_denial

_HAS = "has "


def things(rules: Rules) -> tuple[str, ...]:
    """Their facts. What a goal is there to be rid of, such as a cold, is no thing."""
    world = rules.world
    ailments = {fact for goal in world.goals.values() for fact in goal.when if f"not {fact}" in goal.wants}
    given = (fact for action in world.actions.values() if not action.by for fact in action.gives)
    return tuple(dict.fromkeys(fact for fact in given if is_held(fact) and fact not in ailments))


def is_held(fact: str) -> bool:
    return fact.startswith(_HAS)


def noun(fact: str) -> str:
    return fact.removeprefix(_HAS).removeprefix("a ").removeprefix("an ").removeprefix("the ")


def use_for(rules: Rules, state: State, resident: str, thing: str) -> str:
    """An action that a resident could do now, if only they had the thing."""
    if holds(rules, state, resident, thing):
        return ""
    return next(
        (
            key
            for key, action in rules.world.actions.items()
            if thing in action.needs
            and rules.can(resident, key)
            and unmet(rules, state, resident, action.needs) == [thing]
        ),
        "",
    )


def is_own(rules: Rules, literal: str) -> bool:
    """Whether it is about whoever acts, and not about an object or a named resident."""
    return rules.subject(split_denial(literal)[0])[0] is None
