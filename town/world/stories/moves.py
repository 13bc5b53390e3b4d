"""A story's moves as the planner's problem, so that the checker and a running town agree on what works."""

from collections.abc import Iterable
from typing import Protocol

from town.goap import Condition, Operator, Problem, search


class AnyMove(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def needs(self) -> tuple[str, ...]: ...
    @property
    def gives(self) -> str: ...
    @property
    def spends(self) -> tuple[str, ...]: ...
    @property
    def cost(self) -> float: ...


def as_problem(moves: Iterable[AnyMove], wants: Iterable[str], has: Iterable[str] = ()) -> Problem:
    """What a move spends is needed, and gone afterwards unless the move gives it back."""
    operators = tuple(
        Operator(
            move.name,
            Condition(frozenset((*move.needs, *move.spends))),
            Condition(frozenset([move.gives]), frozenset(move.spends) - {move.gives}),
            move.cost,
        )
        for move in moves
    )
    return Problem(operators, frozenset(has), Condition(frozenset(wants)))


def way(moves: Iterable[AnyMove], wants: Iterable[str], has: Iterable[str] = ()) -> tuple[str, ...] | None:
    """The names of the cheapest moves that get what is wanted, if any do."""
    result = search(as_problem(moves, wants, has))
    return result.plan if result.outcome == "found" else None
