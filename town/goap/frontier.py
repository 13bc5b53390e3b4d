"""Best-first searches. Each returns a plan, or None once it has ruled out every state."""

from collections.abc import Callable
from heapq import heappop, heappush
from math import inf

from town.goap.estimates import Landmark
from town.goap.task import Move, Task
from town.goap.work import TURNS_PER_NODE, Work

Estimate = Callable[[int, list[Landmark]], Work[list[Landmark] | None]]

# For each state met: the cheapest cost so far, and the state and move that it came by.
Trail = dict[int, tuple[float, int, Move | None]]


def uniform(task: Task) -> Work[list[Move] | None]:
    """A cheapest plan by uniform-cost search, which needs no set-up and the least time a state."""
    trail: Trail = {task.start: (0, 0, None)}
    queue: list[tuple[float, int, int]] = [(0, 0, task.start)]
    order = 0
    while queue:
        cost, _, state = heappop(queue)
        if cost > trail[state][0]:
            continue
        if state & task.goal == task.goal:
            return _plan(trail, state)
        children, nodes = _expand(task, trail, state, cost)
        for total, child, _ in children:
            order += 1
            heappush(queue, (total, order, child))
        yield nodes
    return None


def guided(task: Task, estimate: Estimate, greedy: bool) -> Work[list[Move] | None]:
    """A*, or if `greedy` a dash for whichever state seems nearest the goal.

    Estimates are dear, so a state waits in the queue under what is left of its parent's landmarks
    and gets its own only when its turn comes.
    """
    trail: Trail = {task.start: (0, 0, None)}
    queue: list[tuple[float, float, int, float, int, list[Landmark], bool]]
    queue = [(0, 0, 0, 0, task.start, [], False)]
    order = 0
    while queue:
        rank, _, _, cost, state, landmarks, estimated = heappop(queue)
        if cost > trail[state][0]:
            continue
        if state & task.goal == task.goal:
            return _plan(trail, state)
        own = landmarks if estimated else (yield from estimate(state, landmarks))
        if own is None:
            continue
        ahead = sum([share for _, share in own])
        if not greedy and not estimated and cost + ahead > rank:
            order += 1
            heappush(queue, (cost + ahead, ahead, -order, cost, state, own, True))
            continue
        children, nodes = _expand(task, trail, state, cost, reopen=not greedy)
        for total, child, number in children:
            left = [landmark for landmark in own if number not in landmark[0]]
            ahead = sum([share for _, share in left])
            order += 1
            first, second = (ahead, total) if greedy else (max(rank, total + ahead), ahead)
            heappush(queue, (first, second, -order, total, child, left, False))
            yield 2 + 2 * len(own) // TURNS_PER_NODE
        yield nodes
    return None


def _expand(
    task: Task, trail: Trail, state: int, cost: float, reopen: bool = True
) -> tuple[list[tuple[float, int, int]], int]:
    """The (cost, state, move number) of each child reached more cheaply than before, and the nodes spent."""
    children = []
    missing = task.facts & ~state
    usable = [move for move in task.moves if not move[1] & missing]
    for move in usable:
        child = state & move[2] | move[3]
        known = trail.get(child)
        if known is None or (reopen and cost < known[0]):
            total = cost + task.price(state, move)
            if total < (inf if known is None else known[0]):
                trail[child] = (total, state, move)
                children.append((total, child, move[0]))
    return children, 2 + len(children) + len(usable) // 2 + len(task.moves) // TURNS_PER_NODE


def _plan(trail: Trail, state: int) -> list[Move]:
    plan = []
    _, state, move = trail[state]
    while move is not None:
        plan.append(move)
        _, state, move = trail[state]
    return plan[::-1]
