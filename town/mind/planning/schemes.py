"""Schemes: plans that take days and other people. The model writes one, and the planner supervises it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from pydantic import BaseModel, Field

from town.core.state import Author
from town.core.thought import Mind
from town.core.turn import Turn
from town.goap import Problem, Result, Verdict, check, search
from town.llm.queue import NoAnswer, Priority
from town.mind.planning.mistakes import MAX_REMEMBERED, MISTAKES, Mistake, commonest
from town.mind.planning.situations import is_obvious
from town.mind.planning.supervision import explain
from town.text.names import Directory
from town.world.stories.moves import as_problem, way
from town.world.stories.schema import Verb as Verb

# The most that fit a small model's prompt, and that the planner settles at once.
MAX_MOVES = 12
MAX_PHRASE = 100


@dataclass(frozen=True, slots=True)
class Move:
    """`needs`, `gives` and `spends` are things that one has, such as "a lantern" or "Tom's word"."""

    name: str  # Such as "ask Tom about the ring".
    verb: Verb
    needs: tuple[str, ...]
    gives: str
    spends: tuple[str, ...] = ()  # Needed too, and gone afterwards.
    cost: float = 1

    @property
    def takes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.needs, *self.spends)))


@dataclass(frozen=True, slots=True)
class Scheme:
    resident: str
    aim: str
    wants: tuple[str, ...]
    has: tuple[str, ...]
    moves: tuple[Move, ...]  # Of two with one name, the last counts.

    @property
    def named(self) -> dict[str, Move]:
        return {move.name: move for move in self.moves}


@dataclass(frozen=True, slots=True)
class Draft:
    steps: tuple[str, ...]
    author: Author
    verdict: str
    tries: int = 0  # The plans that the model wrote.
    mistakes: tuple[Mistake, ...] = ()

    @property
    def right_first_time(self) -> bool:
        return self.author == "model" and self.tries == 1


class Link(BaseModel):
    # Naming the thing first and copying the needs after turn each choice into a look-up, for a small model.
    to_get: str = Field(max_length=MAX_PHRASE)
    move: str = Field(max_length=MAX_PHRASE)
    needs: list[Annotated[str, Field(max_length=MAX_PHRASE)]] = Field(max_length=MAX_MOVES)


class Way(BaseModel):
    last_to_first: list[Link] = Field(min_length=1, max_length=MAX_MOVES)


@dataclass(frozen=True, slots=True)
class _Rejection:
    plan: tuple[str, ...]
    why: str
    mistakes: tuple[Mistake, ...]


def cheapest(scheme: Scheme) -> tuple[str, ...] | None:
    """The planner's plan, or None if there is no way."""
    return way(scheme.named.values(), scheme.wants, scheme.has)


async def draft(mind: Mind, scheme: Scheme) -> Draft:
    """On a worker. With no way, or an obvious one, the model is not asked.

    Raises `NoAnswer` only if the first call gets none.
    """
    problem = _problem(scheme)
    reference = search(problem)
    if reference.outcome != "found":
        return Draft((), "planner", "there is no way")
    if is_obvious(problem, reference.plan):
        return Draft(reference.plan, "planner", "the only sensible way")
    plan = await _propose(mind, scheme, None)
    if (first := _rejection(scheme, plan, reference)) is None:
        return Draft(plan, "model", "sound", 1)
    why = f"the cheapest way; the model's plan was rejected, as {first.why}"
    stand_in = Draft(reference.plan, "planner", why, 1, first.mistakes)
    with suppress(NoAnswer):
        plan = await _propose(mind, scheme, first)
        if (second := _rejection(scheme, plan, reference)) is None:
            return Draft(
                plan, "model", f"sound at the second try; in the first, {first.why}", 2, first.mistakes
            )
        return replace(stand_in, tries=2, mistakes=first.mistakes + second.mistakes)
    return stand_in


def learn(turn: Turn, draft: Draft) -> None:
    """In the step. Only what the model was asked for is counted."""
    if draft.tries:
        turn.count("schemes_drafted")
    if draft.right_first_time:
        turn.count("schemes_right_first_time")
    turn.state[MISTAKES] = [*turn.state[MISTAKES], *draft.mistakes][-MAX_REMEMBERED:]


def _problem(scheme: Scheme) -> Problem:
    return as_problem(scheme.named.values(), scheme.wants, scheme.has)


async def _propose(mind: Mind, scheme: Scheme, rejected: _Rejection | None) -> tuple[str, ...]:
    named = scheme.named
    # A story lists its moves in the order that works, which would give the plan away.
    moves = [named[name] for name in sorted(named)]
    Random(f"{mind.state.seed} {scheme.resident} {scheme.aim}").shuffle(moves)
    lessons = commonest(mind.state[MISTAKES], {move.verb for move in moves})
    answer = await mind.ask(
        "scheme",
        Way,
        Priority.AGENDA,
        max_tokens=40 + 50 * len(moves),
        temperature=0.1,
        scheme=scheme,
        moves=moves,
        lessons=lessons,
        rejected=rejected,
    )
    names = Directory({name: (name,) for name in named})
    written = [link.move for link in reversed(answer.last_to_first)]
    return tuple(name if name in named else names.find(name) or name for name in written)


def _rejection(scheme: Scheme, plan: tuple[str, ...], reference: Result) -> _Rejection | None:
    verdict = check(_problem(scheme), plan, reference)
    if verdict.kind == "sound":
        return None
    return _Rejection(plan, explain(plan, verdict), tuple(_mistakes(scheme, plan, verdict, reference)[:1]))


def _mistakes(scheme: Scheme, plan: tuple[str, ...], verdict: Verdict, reference: Result) -> list[Mistake]:
    """What could account for a verdict, the likeliest first. A move that is not on offer teaches nothing."""
    named, lacks = scheme.named, verdict.lacks.true
    ran = [named[name] for name in plan[: verdict.step]]
    spent = [Mistake(move.verb, "spent") for move in reversed(ran) if lacks.intersection(move.spends)]
    if verdict.kind == "unreached":
        givers = [named[name] for name in reference.plan if named[name].gives in lacks]
        return spent + [Mistake(move.verb, "left out") for move in givers]
    if verdict.step is None or (move := named.get(plan[verdict.step])) is None:
        return []
    return [*spent, Mistake(move.verb, "wasteful" if verdict.kind == "wasteful" else "unprepared")]
