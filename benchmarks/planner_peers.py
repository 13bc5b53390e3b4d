"""The planner beside pyperplan and Fast Downward, on the problems that the shipped towns meet in a day."""

import asyncio
import re
import resource
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated
from unittest.mock import patch

import typer

from benchmarks.instant import InstantEmbedder
from benchmarks.planner import load
from town.engine.founding import Charter
from town.engine.services import open_services
from town.engine.simulation import START, open_simulation, simulate
from town.errors import TownError
from town.goap import Condition, Operator, Problem, search
from town.memory.embedder import Encoders
from town.mind import planning, situations
from town.mind.situations import frame, problem
from town.world.loading import load_world
from town.world.moments import DAY
from town.world.rules import Rules, condition
from town.world.state import Entry, Situation, State

TOWNS = ("hamlet", "tattlewick")

# Fast Downward takes whole costs, so it is given thousandths.
COST_SCALE = 1000
# Its exit codes for a plan, and for a proof by its translator or its search that there is none.
FOUND, UNSOLVABLE = 0, (10, 11)
METHOD = ("--search", "astar(lmcut())")

# One call is too short for the clock, so calls are repeated for this many seconds.
TIMED_FOR = 0.002
# Breadth-first search can take hours to rule out every state. It is stopped, and counted as this long.
PATIENCE = 0.25


@dataclass(frozen=True, slots=True)
class Case:
    """One problem as the engine asked it, and with every action then open to the resident."""

    relevant: Problem
    everything: Problem


@dataclass(frozen=True, slots=True)
class Race:
    """CPU seconds on one problem."""

    ours: float
    breadth_first: float
    breadth_first_with_sites: float
    downward: float
    downward_binary: float
    downward_search: float
    agreed: bool


async def collect(world: str, seed: int) -> list[Case]:
    """The distinct problems searched in a first day with no model."""
    cases: dict[Problem, Case] = {}

    def overhear(rules: Rules, situation: Situation) -> Problem:
        asked = problem(rules, situation)
        if (situation.wants or situation.do) and asked not in cases:
            state = framed.call_args.args[1]
            cases[asked] = Case(asked, problem(rules, _widened(rules, state, situation)))
        return asked

    charter, encoders = Charter(load_world(world), seed), Encoders.around(InstantEmbedder())
    with (
        TemporaryDirectory() as folder,
        patch.object(planning, "frame", wraps=frame) as framed,
        patch.object(situations, "problem", overhear),
    ):
        async with (
            open_services(None, encoders, None, 0) as services,
            open_simulation(Path(folder) / "town.db", services, charter) as engine,
        ):
            await simulate(engine, START + DAY)
    return list(cases.values())


def _widened(rules: Rules, state: State, situation: Situation) -> Situation:
    """The other open actions are added, and the facts that only they ask about."""
    resident = situation.resident
    own = tuple(action for action in rules.world.actions if rules.can(resident, action))
    whole = frame(rules, state, resident, Entry("do anything", "routine", state.now, 0, steps=own), None)
    settled = rules.relevant(resident, problem(rules, situation).goal)
    asked = _named([condition(situation.wants), *(rules.operators[action].needs for action in settled)])
    steps = [*situation.steps, *(step for step in whole.steps if step.action not in settled)]
    return replace(
        situation,
        steps=tuple(sorted(steps, key=lambda step: own.index(step.action or ""))),
        facts=(*situation.facts, *(fact for fact in whole.facts if fact not in asked)),
    )


def _named(conditions: Iterable[Condition]) -> set[str]:
    return {fact for each in conditions for fact in each.true | each.false}


def positive(asked: Problem) -> Problem:
    """With a fact for each absence that is needed, and without the facts that nothing needs."""
    needs = [asked.goal, *(each.needs for each in asked.operators)]
    present = frozenset(fact for each in needs for fact in each.true)
    absent = frozenset(fact for each in needs for fact in each.false)

    def facts(true: frozenset[str], false: frozenset[str]) -> frozenset[str]:
        return true & present | {f"Not {fact}" for fact in false & absent}

    def rewritten(each: Operator) -> Operator:
        adds, deletes = each.gives.true, each.gives.false - each.gives.true
        gives = Condition(facts(adds, deletes), facts(deletes, adds))
        return replace(each, needs=Condition(facts(each.needs.true, each.needs.false)), gives=gives)

    return replace(
        asked,
        operators=tuple(map(rewritten, asked.operators)),
        state=facts(asked.state, absent - asked.state),
        goal=Condition(facts(asked.goal.true, asked.goal.false)),
    )


def sited(asked: Problem) -> Problem:
    """With the site as a fact, and a copy of an operator for each site that it can be started from."""
    sites = dict.fromkeys([asked.site, *(each.site for each in asked.operators if each.site)])
    operators = [each for each in asked.operators if each.site is None]
    for each in asked.operators:
        for here in sites if each.site else ():
            origin, end = {f"At {here}"}, {f"At {each.site}"}
            needs = Condition(each.needs.true | origin, each.needs.false)
            gives = Condition(each.gives.true | end, each.gives.false | (origin - end))
            cost = each.cost + asked.travel(here, each.site)
            operators.append(Operator(f"{each.name} from {here}", needs, gives, cost))
    return Problem(tuple(operators), asked.state | {f"At {asked.site}"}, asked.goal)


def _facts(strips: Problem) -> list[str]:
    parts = [part for each in strips.operators for part in (each.needs, each.gives)]
    return sorted(strips.state | _named([strips.goal, *parts]))


def _seconds(call: Callable[[], object]) -> float:
    calls, spent, began = 0, 0.0, time.process_time()
    while spent < TIMED_FOR:
        # Doubling, so that reading the clock is no part of the time.
        for _ in range(batch := calls or 1):
            call()
        calls, spent = calls + batch, time.process_time() - began
    return spent / calls


def _breadth_first(strips: Problem) -> float:
    from pyperplan import task
    from pyperplan.search import breadth_first_search

    def stop(*_: object) -> None:
        raise TimeoutError

    operators = [task.Operator(o.name, o.needs.true, o.gives.true, o.gives.false) for o in strips.operators]
    grounded = task.Task("town", _facts(strips), strips.state, strips.goal.true, operators)
    signal.signal(signal.SIGALRM, stop)
    began = time.process_time()
    try:
        signal.setitimer(signal.ITIMER_REAL, PATIENCE)
        seconds = _seconds(partial(breadth_first_search, grounded))
        signal.setitimer(signal.ITIMER_REAL, 0)
    except TimeoutError:
        return time.process_time() - began
    return seconds


def _write_pddl(strips: Problem, folder: Path) -> None:
    atoms = {fact: f"(f{number})" for number, fact in enumerate(_facts(strips))}

    def listed(facts: frozenset[str], form: str = "{}") -> str:
        return " ".join(form.format(atoms[fact]) for fact in sorted(facts))

    actions = "\n".join(
        f"(:action a{number} :parameters () :precondition (and {listed(each.needs.true)}) "
        f":effect (and {listed(each.gives.true)} {listed(each.gives.false, '(not {})')} "
        f"(increase (total-cost) {round(each.cost * COST_SCALE)})))"
        for number, each in enumerate(strips.operators)
    )
    (folder / "domain.pddl").write_text(
        "(define (domain town) (:requirements :strips :action-costs) "
        f"(:predicates {' '.join(atoms.values())}) (:functions (total-cost) - number)\n{actions})"
    )
    (folder / "task.pddl").write_text(
        f"(define (problem task) (:domain town) (:init {listed(strips.state)} (= (total-cost) 0)) "
        f"(:goal (and {listed(strips.goal.true)})) (:metric minimize (total-cost)))"
    )


def _downward(command: Sequence[str | Path], folder: Path, given: str = "") -> tuple[float, str]:
    """The CPU time of a command and of all that it starts, and what it printed."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ran = subprocess.run(command, cwd=folder, input=given, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if ran.returncode not in (FOUND, *UNSOLVABLE):
        raise TownError(f"Fast Downward ended with {ran.returncode}. Install it again.\n{ran.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, ran.stdout


def race(asked: Problem, downward: Path) -> Race:
    result, plain = search(asked), positive(asked)
    strips = sited(plain)
    ours = _seconds(partial(search, asked))
    siteless, with_sites = _breadth_first(plain), _breadth_first(strips)
    with TemporaryDirectory() as name:
        folder = Path(name)
        _write_pddl(strips, folder)
        driver = [sys.executable, str(downward / "fast-downward.py"), "--sas-file", "task.sas"]
        whole, _ = _downward([*driver, "domain.pddl", "task.pddl", *METHOD], folder)
        binary = downward / "builds/release/bin/downward"
        alone, log = _downward([binary, *METHOD], folder, (folder / "task.sas").read_text())
    if cost := re.search(r"Plan cost: (\d+)", log):
        # Each step's cost was rounded, by up to half a unit.
        slack = (len(result.plan) + int(re.findall(r"Plan length: (\d+)", log)[0])) / 2
        agreed = result.outcome == "found" and abs(int(cost[1]) - result.cost * COST_SCALE) <= slack
    else:
        agreed = result.outcome == "impossible"
    searching = float(re.findall(r"Search time: ([\d.e-]+)s", log)[0])
    return Race(ours, siteless, with_sites, whole, alone, searching, agreed)


def _row(title: str, problems: Sequence[Problem], downward: Path) -> None:
    races = [race(each, downward) for each in problems]
    ours = median(each.ours for each in races)
    peers = [
        median(each.breadth_first for each in races),
        median(each.breadth_first_with_sites for each in races),
        median(each.downward for each in races),
        median(each.downward_binary for each in races),
        median(each.downward_search for each in races),
    ]
    actions = median(len(each.operators) for each in problems)
    cells = " | ".join(f"{seconds * 1e6:,.0f} ({seconds / ours:,.1f}×)" for seconds in peers)
    agreed = f"{sum(each.agreed for each in races)} of {len(races)}"
    print(f"| {title} | {actions:g} | {ours * 1e6:.1f} | {cells} | {agreed} |", flush=True)


def _slowest(title: str, problems: Iterable[Problem]) -> None:
    """Each is searched once, as in a town, with the garbage collector on."""
    times, outcomes = [], Counter[str]()
    for each in problems:
        began = time.process_time()
        outcomes[search(each).outcome] += 1
        times.append(time.process_time() - began)
    print(f"{title}: slowest {max(times, default=0) * 1000:.2f} ms of {dict(outcomes)}")


def compare(sample: int, seed: int, hard: Sequence[Path]) -> None:
    peer = find_spec("up_fast_downward")
    if not (peer and peer.origin and find_spec("pyperplan")):
        raise TownError("This needs pyperplan and Fast Downward. See docs/benchmarks/planner.md.")
    for file in hard:
        _slowest(file.name, (task.problem() for task in load(file).tasks.values()))
    for town in TOWNS:
        cases = asyncio.run(collect(town, seed))
        results = [search(case.relevant) for case in cases]
        lengths = Counter(len(each.plan) for each in results if each.outcome == "found")
        print(f"\n{town}: {len(cases)} distinct problems. Plans by length: {dict(sorted(lengths.items()))}")
        _slowest("Relevant actions", (case.relevant for case in cases))
        _slowest("All actions", (case.everything for case in cases))
        print(
            "| Median CPU µs | Actions | Ours | pyperplan | with sites | Fast Downward | its binary "
            "| its search | Same cost |"
        )
        longer = [case for case, result in zip(cases, results, strict=True) if len(result.plan) > 1]
        for title, pool in (("any", cases), ("2+ steps", longer)):
            if drawn := Random(seed).sample(pool, min(sample, len(pool))):
                downward = Path(peer.origin).with_name("downward")
                _row(f"{town}, {title}, relevant", [case.relevant for case in drawn], downward)
                _row(f"{town}, {title}, all", [case.everything for case in drawn], downward)


def main(
    hard: Annotated[list[Path] | None, typer.Argument(help="Task files to try at a town's budget.")] = None,
    sample: Annotated[int, typer.Option(min=0, help="Problems in each row.")] = 30,
    seed: Annotated[int, typer.Option(help="Of the day and of the sample.")] = 0,
) -> None:
    """Time the three planners side by side, and find the slowest search."""
    try:
        compare(sample, seed, hard or [])
    except (TownError, OSError) as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    typer.run(main)
