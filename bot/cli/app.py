"""The `town` command. Each subcommand imports what it needs, so that `--help` answers at once."""

import logging
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from town.errors import TownError
from town.world.state import Mode

# The shell's code for a command that was interrupted.
INTERRUPTED = 130

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

ModelFlag = Annotated[
    str | None, Option("--model", metavar="MODEL", help="anthropic:NAME, openai:NAME, local:HF_ID or none.")
]
WorldFlag = Annotated[
    str | None, Option("--world", metavar="WORLD", help="A shipped world's name, or a file's path.")
]
SeedFlag = Annotated[int | None, Option(help="The same seed gives the same town.")]
ModeFlag = Annotated[Mode | None, Option(case_sensitive=False, help="Who picks goals, and who plans.")]
LanguageFlag = Annotated[str | None, Option(help="What residents speak. By default, the world's.")]


@app.callback()
def town() -> None:
    """A town of AI residents."""


@app.command()
def simulate(
    days: Annotated[int, Option(min=1, help="Days to add. A day left unfinished counts as the first.")],
    world: WorldFlag = None,
    seed: SeedFlag = None,
    model: ModelFlag = None,
    mode: ModeFlag = None,
    language: LanguageFlag = None,
    home: Annotated[Path | None, Option(help="Keep the simulation here, or continue the one here.")] = None,
    report: Annotated[Path | None, Option(help="Write this run's figures here, as JSON.")] = None,
    events: Annotated[Path | None, Option(help="Write this run's events here, as JSON lines.")] = None,
) -> None:
    """Run a town with no wall clock, and measure it."""
    from bot.cli.choices import Choices
    from bot.cli.process import run_until_stopped, start_log
    from bot.cli.settings import read_settings
    from bot.cli.simulating import Run, run_simulation

    settings = read_settings(model=model, home=home)
    start_log(logging.ERROR)
    run = Run(days, home is not None, report, events)
    if not run_until_stopped(run_simulation(settings, Choices(world, seed, mode, language), run)):
        print("Stopped." + (" Run it again with this --home to go on." if home else ""), file=sys.stderr)
        raise typer.Exit(INTERRUPTED)


def main() -> None:
    try:
        app(prog_name="town")
    except TownError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename or 'A file'} can't be used: {error.strerror}. Check the path and disk.")
