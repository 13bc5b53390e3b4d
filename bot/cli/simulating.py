"""`town simulate`: so many days, as fast as the model allows."""

import json
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from bot.cli.choices import Choices
from bot.cli.process import prepare, services_for
from bot.cli.report import Report, day_number
from bot.cli.settings import Settings
from town.engine.engine import Engine
from town.engine.simulation import START, open_simulation, simulate
from town.errors import TownError
from town.mind.turn import Turn
from town.world.moments import DAY, clock_face

# Far more than any world's first step records.
FOUNDING_EVENTS = 100_000
_TROUBLE = {"down": "the model went down", "budget": "the daily budget ran out"}


@dataclass(frozen=True, slots=True)
class Run:
    days: int
    kept: bool  # In TOWN_HOME, to be continued.
    report: Path | None
    events: Path | None


async def run_simulation(settings: Settings, choices: Choices, run: Run) -> None:
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    async with AsyncExitStack() as stack:
        charter = choices.charter()
        for path in filter(None, (run.report, run.events)):
            # A path that can't be written is found now, and an earlier run's file survives a refusal.
            path.open("a").close()
        folder = settings.home if run.kept else Path(stack.enter_context(TemporaryDirectory()))
        services = await stack.enter_async_context(services_for(settings, "simulate", paced=False))
        # Closed after the engine, whose last step may end after an interruption.
        outputs = await stack.enter_async_context(AsyncExitStack())
        engine = await stack.enter_async_context(open_simulation(folder / "simulation.db", services, charter))
        _refuse_contradiction(engine, choices)
        bar = stack.enter_context(Progress(*columns, TimeElapsedColumn(), console=console, transient=True))
        task = bar.add_task("Loading the model", total=None)
        await prepare(
            services,
            choices.language or engine.state.options.language,
            lambda label, done, total: bar.update(task, description=label, completed=done, total=total or 1),
        )
        if (health := services.attention.health).state == "down":
            raise TownError(f"Nothing was simulated, as the model can't be reached. {health.advice}")
        from_founding = engine.state.pulse.step == 1
        await choices.apply(engine)
        events = run.events and outputs.enter_context(run.events.open("w", encoding="utf-8"))
        report = Report(engine, events, from_founding=from_founding)
        report.add(await engine.chronicle.latest(FOUNDING_EVENTS) if from_founding else [])
        outputs.callback(_sum_up, report, run, console)
        began, first = engine.state.now, (engine.state.now - START) // DAY + 1
        last = first + run.days - 1
        console.print(f"Simulating {engine.rules.world.name} on {health.model}, days {first} to {last}.")
        bar.reset(task, total=START + last * DAY - began)
        troubles: set[str] = set()

        def follow(turn: Turn) -> None:
            report.add(turn.events)
            when = f"Day {day_number(turn.now)}, {clock_face(turn.now)}"
            bar.update(task, description=when, completed=turn.now - began)
            if (health := services.attention.health).state in _TROUBLE.keys() - troubles:
                troubles.add(health.state)
                report.warnings.append(
                    f"{when}: {_TROUBLE[health.state]}, and the planner stood in for it. {health.advice}"
                )
                console.print(report.warnings[-1], style="yellow")

        engine.listeners.append(follow)
        for day in range(first, last + 1):
            await simulate(engine, START + day * DAY)
            _write(report, run)
            if not console.is_terminal:
                console.print(f"Day {day} of {last} done.")


def _refuse_contradiction(engine: Engine, choices: Choices) -> None:
    other_world = choices.world is not None and choices.charter().world != engine.rules.world
    if other_world or choices.seed not in (None, engine.state.seed):
        flag = "--world" if other_world else "--seed"
        raise TownError(
            f"{engine.database.path} holds {engine.rules.world.name} with seed {engine.state.seed}, and "
            f"your {flag} differs from it. Leave {flag} out to continue, or give another --home."
        )


def _write(report: Report, run: Run) -> None:
    if run.report:
        run.report.write_text(json.dumps(report.figures(), indent=2) + "\n", encoding="utf-8")


def _sum_up(report: Report, run: Run, console: Console) -> None:
    _write(report, run)
    print(
        "Days: {days}. Residents: {residents}. Actions: {actions}. Conversations: {conversations} spoken, "
        "{conversations_narrated} narrated. Model calls: {calls}, with {input_tokens} tokens in and "
        "{output_tokens} out, for ${dollars:.2f}.".format(**report.figures())
    )
    if report.warnings:
        console.print("Part of this run had no model, so these are not the model's figures.", style="yellow")
