"""Run the town's planner and plan checker on a file of grounded planning tasks."""

import json
import time
from collections import Counter
from pathlib import Path
from typing import Annotated, Self

import typer
from pydantic import BaseModel, Field, NonNegativeInt, ValidationError, model_validator

from town.errors import TownError
from town.goap import Condition, Operator, Problem, Result, check, search

# Nobody waits on a benchmark as they do on a step: about 40 s for a task too hard to settle.
NODES = 50_000_000

# Costs summed in a different order differ in their last digits.
COST_DIGITS = 6


class Action(BaseModel):
    name: str
    pre: list[NonNegativeInt]
    add: list[NonNegativeInt]
    delete: list[NonNegativeInt] = Field(alias="del")
    cost: float = Field(default=1, ge=0, allow_inf_nan=False)


class Task(BaseModel):
    facts: list[str]
    actions: list[Action]
    init: list[NonNegativeInt]
    goal: list[NonNegativeInt]
    optimal_cost: float | None = None

    def problem(self) -> Problem:
        operators = tuple(
            Operator(a.name, Condition(self._named(a.pre)), self._effect(a), a.cost) for a in self.actions
        )
        return Problem(operators, self._named(self.init), Condition(self._named(self.goal)))

    def _effect(self, action: Action) -> Condition:
        return Condition(self._named(action.add), self._named(action.delete))

    def _named(self, indices: list[int]) -> frozenset[str]:
        if max(indices, default=-1) >= len(self.facts):
            raise TownError(f"A task uses fact {max(indices)} but lists {len(self.facts)}. Count from 0.")
        return frozenset(self.facts[index] for index in indices)


class WrittenPlan(BaseModel):
    task: str
    plan: list[str]
    valid: bool | None = None


class Suite(BaseModel):
    tasks: dict[str, Task]
    plans: list[WrittenPlan] = []

    @model_validator(mode="after")
    def _plans_have_tasks(self) -> Self:
        for written in self.plans:
            if written.task not in self.tasks:
                raise ValueError(f"a plan is for {written.task!r}, which is not among the tasks")
        return self


def load(file: Path) -> Suite:
    try:
        return Suite.model_validate_json(file.read_bytes())
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the top"
        raise TownError(
            f"{file}, at {where}: {first['msg']}. The format is in docs/benchmarks/planner.md."
        ) from error


def run(suite: Suite, answers: Path, nodes: int) -> None:
    problems = {name: task.problem() for name, task in suite.tasks.items()}
    # Opened first, so that a wrong path is found out before the searches and not after.
    with answers.open("w", encoding="utf-8") as out:
        results = {name: _solve(name, problem, nodes) for name, problem in problems.items()}
        verdicts = [check(problems[each.task], each.plan).kind == "sound" for each in suite.plans]
        tasks = {name: {"outcome": each.outcome, "plan": each.plan} for name, each in results.items()}
        json.dump({"tasks": tasks, "plans": verdicts}, out, indent=1)
    _score(suite, results, verdicts)


def _solve(name: str, problem: Problem, nodes: int) -> Result:
    began = time.process_time()
    result = search(problem, nodes)
    print(f"{name:32} {result.outcome:10} cost {result.cost:<8g} {time.process_time() - began:8.4f} s")
    return result


def _score(suite: Suite, results: dict[str, Result], verdicts: list[bool]) -> None:
    """Compare with whatever labels the file has."""
    marks: list[tuple[str, bool]] = []
    for name, task in suite.tasks.items():
        result = results[name]
        if task.optimal_cost is not None:
            same = round(result.cost - task.optimal_cost, COST_DIGITS) == 0
            marks.append(("Cheapest plan", result.outcome == "found" and same))
        elif "optimal_cost" in task.model_fields_set:
            marks.append(("Proved impossible", result.outcome == "impossible"))
    for written, verdict in zip(suite.plans, verdicts, strict=True):
        if written.valid is not None:
            marks.append(("Right verdict", verdict == written.valid))
    for title, count in Counter(title for title, _ in marks).items():
        print(f"{title}: {marks.count((title, True))} of {count}")


def main(
    file: Annotated[Path, typer.Argument(help="Tasks and plans, as JSON.")],
    answers: Annotated[Path, typer.Option(help="Where to write the answers.")],
    nodes: Annotated[int, typer.Option(min=1, help="The budget of each search.")] = NODES,
) -> None:
    """Search every task and check every plan in FILE."""
    try:
        run(load(file), answers, nodes)
    except (TownError, OSError) as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    typer.run(main)
