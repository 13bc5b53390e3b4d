"""`town simulate`: so many days, as fast as the model allows."""

import json
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from bot.cli.process import prepare, services_for
from bot.cli.report import Report, day_number
from bot.cli.settings import DEFAULT_WORLD, Choices, Settings
from bot.terminal.rendering import one_line
from town.core.state import Mode
from town.core.turn import Turn
from town.engine.charter import Charter
from town.engine.engine import Engine
from town.engine.simulation import START, open_simulation, simulate
from town.errors import TownError
from town.society.changes import filed_world
from town.world.files.loading import load_world, shipped_worlds
from town.world.moments import DAY, clock_face

# Far more than any world's first step records.
FOUNDING_EVENTS = 100_000
_TROUBLE = {
    "down": "the model went down",
    "budget": "the daily budget ran out",
    "unusable": "the model kept giving unusable answers",
}


@dataclass(frozen=True, slots=True)
class Run:
    days: int
    kept: bool  # In TOWN_HOME, to be continued.
    report: Path | None
    events: Path | None


async def run_simulation(settings: Settings, choices: Choices, run: Run) -> None:
    world = load_world(choices.world or DEFAULT_WORLD)
    charter = Charter(
        world, choices.seed or 0, language=choices.language, mode=choices.mode or Mode.SUPERVISED
    )
    for path in filter(None, (run.report, run.events)):
        # A path that can't be written is found now, and an earlier run's file survives a refusal.
        path.open("a").close()
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    async with AsyncExitStack() as stack:
        folder = settings.home if run.kept else Path(stack.enter_context(TemporaryDirectory()))
        budget = settings.budget_file("simulate")
        services = await stack.enter_async_context(services_for(settings, budget, paced=False))
        # Closed after the engine, whose last step may end after an interruption.
        outputs = stack.enter_context(ExitStack())
        engine = await stack.enter_async_context(open_simulation(folder / "simulation.db", services, charter))
        _refuse_contradiction(engine, charter, choices)
        bar = stack.enter_context(progress_bar(console))
        await _load_models(settings, engine, bar)
        from_founding = engine.state.pulse.step == 1
        # Only if it differs: a step for nothing would shift the dice of a continued simulation.
        if choices.mode not in (None, engine.state.options.mode):
            await engine.step(lambda turn: setattr(turn.state.options, "mode", charter.mode))
        events = outputs.enter_context(run.events.open("w", encoding="utf-8")) if run.events else None
        report = Report(engine, events, from_founding=from_founding)
        if from_founding:
            report.add(await engine.chronicle.latest(FOUNDING_EVENTS))
        outputs.callback(_sum_up, report, run, console)
        await _run_days(engine, run, report, bar)


def progress_bar(console: Console) -> Progress:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    return Progress(
        *columns, TimeElapsedColumn(), console=console, transient=True, disable=not console.is_terminal
    )


async def _load_models(settings: Settings, engine: Engine, bar: Progress) -> None:
    task, said = bar.add_task("Checking the model", total=None), set()

    def report(label: str, done: int, total: int) -> None:
        bar.update(task, description=label, completed=done, total=total or 1)
        if label not in said and bar.disable:
            said.add(label)
            bar.print(label)

    no_embedder = await prepare(settings, engine.services, engine.state.options.language, report)
    bar.remove_task(task)
    if (health := engine.services.queue.health).state == "down":
        raise TownError(f"Nothing was simulated, as the model can't be reached. {health.advice}")
    if no_embedder:
        raise TownError(no_embedder)


async def _run_days(engine: Engine, run: Run, report: Report, bar: Progress) -> None:
    queue, began = engine.services.queue, engine.state.now
    first = (began - START) // DAY + 1
    last = first + run.days - 1
    span = f"day {first}" if first == last else f"days {first} to {last}"
    bar.print(one_line(f"Simulating {span} of {engine.rules.world.name}. Model: {queue.health.model}."))
    task, troubles = bar.add_task("", total=START + last * DAY - began), set()

    def follow(turn: Turn) -> None:
        report.add(turn.events)
        when = f"Day {day_number(turn.now)}, {clock_face(turn.now)}"
        bar.update(task, description=when, completed=turn.now - began)
        if (health := queue.health).state in _TROUBLE and health.state not in troubles:
            troubles.add(health.state)
            report.warnings.append(
                f"{when}: {_TROUBLE[health.state]}, so the planner stood in. {health.advice}"
            )
            bar.print(report.warnings[-1], style="yellow")

    engine.listeners.append(follow)
    for day in range(first, last + 1):
        await simulate(engine, START + day * DAY)
        _write(report, run)
        if bar.disable:
            bar.print(f"Day {day} of {last} done.")


def _refuse_contradiction(engine: Engine, charter: Charter, choices: Choices) -> None:
    world, state = engine.rules.world, engine.state
    filed = filed_world(state, world)
    # A shipped world is edited from one version to the next, and is still the one that was meant.
    shipped = (choices.world or "").strip().lower() in shipped_worlds() and charter.world.name == filed.name
    contradictions = {
        "--world": choices.world and not shipped and charter.world != filed,
        "--seed": choices.seed not in (None, state.seed),
        "--language": choices.language and choices.language != state.options.language,
    }
    if flags := " and ".join(flag for flag, contradicts in contradictions.items() if contradicts):
        raise TownError(
            f"{engine.database.path} holds {world.name} with seed {state.seed}, in {state.options.language}, "
            f"and was begun with another {flags}. Leave {flags} out to continue it, or give another --home."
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
