"""How far the goal is, judged in a relaxed world where nothing is ever lost and travel is free."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import inf

from town.goap.task import Task, bits
from town.goap.work import Work

# The numbers of some moves, one of which is still to be made, and the cost put down to that.
Landmark = tuple[frozenset[int], float]

# Following one link between a fact and a move takes about a fifth as long as making a successor.
LINKS_PER_NODE = 5

UNREACHED = -1


class Relaxation:
    """A task as a graph of facts and moves. The goal is one more move, which gives one more fact."""

    def __init__(self, task: Task) -> None:
        self.facts = task.facts
        self.always, self.done = task.width, task.width + 1
        self.costs: list[float] = [0] * (task.size + 1)
        self.needs: list[list[int]] = [[] for _ in self.costs]
        self.adds: list[list[int]] = [[] for _ in self.costs]
        self.needs[-1], self.adds[-1] = bits(task.goal) or [self.always], [self.done]
        for number, need, _, add, operator in task.moves:
            self.costs[number] = operator.cost
            self.needs[number] = bits(need) or [self.always]
            self.adds[number] = bits(add & task.facts & ~need)
        self.users: list[list[int]] = [[] for _ in range(self.done + 1)]
        self.givers: list[list[int]] = [[] for _ in self.users]
        for number, (needs, adds) in enumerate(zip(self.needs, self.adds, strict=True)):
            for fact in needs:
                self.users[fact].append(number)
            for fact in adds:
                self.givers[fact].append(number)
        self.counts = [len(needs) for needs in self.needs]
        links = sum(self.counts) + sum(map(len, self.adds))
        self.sweep_nodes = 1 + len(self.users) // 2 + links // LINKS_PER_NODE

    def rough_plan(self, state: int) -> Work[set[int] | None]:
        """The moves of a relaxed plan (Hoffmann and Nebel's FF), or None if even that is impossible."""
        yield self.sweep_nodes
        depth, giver, _ = self._sweep(state, self.costs, additive=True)
        if depth[self.done] == inf:
            return None
        steps: set[int] = set()
        wanted = list(self.needs[-1])
        for fact in wanted:
            if giver[fact] != UNREACHED and giver[fact] not in steps:
                steps.add(giver[fact])
                wanted += self.needs[giver[fact]]
        return steps

    def cuts(self, state: int, inherited: list[Landmark]) -> Work[list[Landmark] | None]:
        """Landmarks whose costs never add up to more than the truth (Helmert and Domshlak's LM-cut).

        Starting from those that the state before left unmet saves nearly all the sweeps.
        """
        landmarks, costs = list(inherited), self.costs.copy()
        for moves, share in landmarks:
            for move in moves:
                costs[move] -= share
        while True:
            yield self.sweep_nodes
            depth, _, last = self._sweep(state, costs, additive=False)
            if depth[self.done] == inf:
                return None
            if depth[self.done] <= 0:
                return landmarks
            moves = self._cut(costs, last)
            share = min(costs[move] for move in moves)
            for move in moves:
                costs[move] -= share
            landmarks.append((moves, share))

    def _cut(self, costs: Sequence[float], last: Sequence[int]) -> frozenset[int]:
        """The moves that lead into the zone from which the goal is free."""
        zone, paid = [self.done], []
        inside = {self.done}
        for fact in zone:
            for move in self.givers[fact]:
                if last[move] == UNREACHED or last[move] in inside:
                    continue
                if costs[move] > 0:
                    paid.append(move)
                else:
                    inside.add(last[move])
                    zone.append(last[move])
        return frozenset([move for move in paid if last[move] not in inside])

    def _sweep(
        self, state: int, costs: Sequence[float], additive: bool
    ) -> tuple[list[float], list[int], list[int]]:
        """Each fact's depth and cheapest giver, and the need that each move had to wait for last."""
        users, adds, needs = self.users, self.adds, self.needs
        depth, giver = [inf] * len(users), [UNREACHED] * len(users)
        waiting, last = self.counts.copy(), [UNREACHED] * len(costs)
        queue = [(0.0, fact) for fact in (*reversed(bits(state & self.facts)), self.always)]
        for _, fact in queue:
            depth[fact] = 0
        while queue:
            reached, fact = heappop(queue)
            if reached > depth[fact]:
                continue
            if fact == self.done and (additive or reached <= 0):
                break
            for move in users[fact]:
                waiting[move] -= 1
                if not waiting[move]:
                    last[move] = fact
                    after = costs[move] + (sum([depth[n] for n in needs[move]]) if additive else reached)
                    for given in adds[move]:
                        if after < depth[given]:
                            depth[given], giver[given] = after, move
                            heappush(queue, (after, given))
        return depth, giver, last
