"""A problem compiled to integers.

Each fact that something needs true has a bit, and each that something needs false has a bit for
its absence, so the searches meet no negation. The number of the site sits above those bits.
"""

from collections.abc import Iterable, Sequence

from town.goap.problem import Operator, Problem

# A move is (number, bits needed, bits kept, bits added, operator). It is a plain tuple because
# building and unpacking moves is most of the time that a small search takes.
Move = tuple[int, int, int, int, Operator]


class Task:
    """The given operators of a problem as moves, less those that could never run."""

    def __init__(self, problem: Problem, operators: Sequence[Operator]) -> None:
        self.problem = problem
        true, false = set(problem.goal.true), set(problem.goal.false)
        for operator in operators:
            true |= operator.needs.true
            false |= operator.needs.false
        # Sorted, so that ties break the same way under every hash seed.
        present = {fact: 1 << i for i, fact in enumerate(sorted(true))}
        absent = {fact: 1 << i for i, fact in enumerate(sorted(false), len(true))}
        self.width = len(true) + len(false)
        self.facts = (1 << self.width) - 1
        self.start = _mask(true & problem.state, present, false - problem.state, absent)
        self.goal = _mask(problem.goal.true, present, problem.goal.false, absent)

        sites = {problem.site: 0}
        moves = []
        for number, operator in enumerate(operators):
            adds = operator.gives.true
            deletes = operator.gives.false - adds
            need = _mask(operator.needs.true, present, operator.needs.false, absent)
            keep = ~_mask(deletes, present, adds, absent)
            add = _mask(adds, present, deletes, absent)
            if operator.site is not None and problem.distance is not None:
                keep &= self.facts
                add |= sites.setdefault(operator.site, len(sites)) << self.width
            moves.append((number, need, keep, add, operator))
        self.sites = list(sites)
        self.size = len(moves)
        self.reachable = _reachable(self.start, moves)
        self.moves = [move for move in moves if move[1] & self.reachable == move[1]]
        self._prices: dict[int, float] = {}

    def price(self, state: int, move: Move) -> float:
        """The cost of a move, with the way there."""
        here = state >> self.width
        key = here * self.size + move[0]
        price = self._prices.get(key)
        if price is None:
            price = self._prices[key] = move[4].cost + self.problem.travel(self.sites[here], move[4].site)
        return price

    def cost(self, plan: Sequence[Move]) -> float:
        total: float = 0
        state = self.start
        for move in plan:
            total += self.price(state, move)
            state = state & move[2] | move[3]
        return total

    def without(self, plan: Sequence[Move], step: int) -> list[Move] | None:
        """The plan less one step and those that depended on it, if that still reaches the goal."""
        state, rest = self.start, []
        for i, move in enumerate(plan):
            if i != step and state & move[1] == move[1]:
                state = state & move[2] | move[3]
                rest.append(move)
        return rest if state & self.goal == self.goal else None


def bits(mask: int) -> list[int]:
    """The positions of the bits that are set."""
    positions = []
    while mask:
        positions.append(top := mask.bit_length() - 1)
        mask ^= 1 << top
    return positions


def _mask(true: Iterable[str], present: dict[str, int], false: Iterable[str], absent: dict[str, int]) -> int:
    mask = 0
    for fact in true:
        mask |= present.get(fact, 0)
    for fact in false:
        mask |= absent.get(fact, 0)
    return mask


def _reachable(reached: int, moves: Sequence[Move]) -> int:
    """Every bit that could be set if no move ever cleared one."""
    while True:
        before = reached
        for _, need, _, add, _ in moves:
            if need & reached == need:
                reached |= add
        if reached == before:
            return reached
