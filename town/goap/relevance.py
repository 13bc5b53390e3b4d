"""Which operators can matter to a goal, found by working back from it."""

from collections.abc import Sequence

from town.goap.problem import Condition, Operator


def relevant(operators: Sequence[Operator], goal: Condition) -> tuple[Operator, ...]:
    """The operators that can matter to the goal in some state, in input order."""
    return useful(operators, goal, None)


def useful(
    operators: Sequence[Operator], goal: Condition, state: frozenset[str] | None
) -> tuple[Operator, ...]:
    """As `relevant`, but what already holds in `state` is sought only if a useful operator undoes it."""
    kept: set[int] = set()
    true, false = set(goal.true), set(goal.false)
    added: set[str] = set()
    deleted: set[str] = set()
    sought_true: set[str] = set()
    sought_false: set[str] = set()
    while True:
        to_add, to_delete = true - sought_true, false - sought_false
        if state is not None:
            to_add -= (to_add & state) - deleted
            to_delete -= to_delete - state - added
        found = []
        if to_add:
            sought_true |= to_add
            found += [i for i, each in enumerate(operators) if not to_add.isdisjoint(each.gives.true)]
        if to_delete:
            sought_false |= to_delete
            found += [
                i
                for i, each in enumerate(operators)
                if not to_delete.isdisjoint(each.gives.false)
                and not to_delete & each.gives.false <= each.gives.true
            ]
        if not found:
            return tuple([operators[i] for i in sorted(kept)])
        for i in found:
            if i not in kept:
                kept.add(i)
                operator = operators[i]
                true |= operator.needs.true
                false |= operator.needs.false
                added |= operator.gives.true
                deleted |= operator.gives.false
