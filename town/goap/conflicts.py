"""Proof that a goal is impossible, without visiting states: one ticket for two trips, a circular tower."""

from town.goap.task import Task, bits
from town.goap.work import TURNS_PER_NODE, Work


def conflicted(task: Task) -> Work[bool]:
    """True only if no plan exists. False proves nothing.

    Some move must be the one that completes any set of facts. Goal facts that could come last are
    peeled off; if a part remains that nothing can complete, and that is not so already, it never will be.
    """
    partners = yield from _partners(task)
    core = task.goal
    while core & ~task.start:
        before = core
        for _, need, keep, add, _ in task.moves:
            if core & add & ~need and not core & ~keep:
                required = need | core & ~add
                yield 1 + required.bit_count() // 2
                if _beside(partners, required, task.facts) & required == required:
                    core &= ~(add & ~need)
        yield 1 + len(task.moves) // TURNS_PER_NODE
        if core == before:
            return True
    return False


def _partners(task: Task) -> Work[list[int]]:
    """For each fact, the facts that might hold along with it (the h² fixpoint)."""
    partners = [task.start if task.start >> fact & 1 else 0 for fact in range(task.width)]
    reached, changed = task.start, True
    while changed:
        changed = False
        for _, need, keep, add, _ in task.moves:
            yield 2 + (need | add).bit_count() // 2
            beside = _beside(partners, need, reached)
            if beside & need != need:
                continue
            after = (beside & keep | add) & task.facts
            reached |= after
            for fact in bits(add & task.facts):
                if new := after & ~partners[fact]:
                    changed = True
                    partners[fact] |= new
                    for other in bits(new):
                        partners[other] |= 1 << fact
                    yield 1 + new.bit_count() // 3
    return partners


def _beside(partners: list[int], facts: int, candidates: int) -> int:
    """The candidates that might hold along with each of the facts."""
    for fact in bits(facts):
        candidates &= partners[fact]
    return candidates
