"""What the planner is asked, and what it answers. A fact is any string."""

from collections.abc import Callable
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Condition:
    """Facts that must be so, and facts that must not."""

    true: frozenset[str] = frozenset()
    false: frozenset[str] = frozenset()

    def holds(self, state: AbstractSet[str]) -> bool:
        return self.true <= state and state.isdisjoint(self.false)

    def unmet(self, state: AbstractSet[str]) -> "Condition":
        """The part that fails."""
        return Condition(self.true.difference(state), self.false.intersection(state))


@dataclass(frozen=True, slots=True)
class Operator:
    """One thing that can be done, for a cost of zero or more. With no site it is done wherever one is."""

    name: str
    needs: Condition
    gives: Condition
    cost: float = 1
    site: str | None = None

    def apply(self, state: frozenset[str]) -> frozenset[str]:
        return (state - self.gives.false) | self.gives.true


@dataclass(frozen=True, slots=True)
class Problem:
    """Operators with distinct names, a start and a goal.

    Running an operator at another site adds the distance to its cost and moves one there; from no
    site, the first move is free. A detour must never be shorter than the direct way, since the
    planner does not run an operator merely to pass through its site.
    """

    operators: tuple[Operator, ...]
    state: frozenset[str]
    goal: Condition
    site: str | None = None
    distance: Callable[[str, str], float] | None = None

    def travel(self, here: str | None, there: str | None) -> float:
        if self.distance is None or here is None or there is None or here == there:
            return 0
        return self.distance(here, there)


@dataclass(frozen=True, slots=True)
class Result:
    """`impossible` is a proof; `gave_up` only means that the budget ran out."""

    outcome: Literal["found", "impossible", "gave_up"]
    plan: tuple[str, ...] = ()
    cost: float = 0
