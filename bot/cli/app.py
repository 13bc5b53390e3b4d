"""The `town` command. Each subcommand imports what it needs, so that `--help` answers at once."""

import io
import logging
import sqlite3
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from bot.cli.logs import start_log
from town.core.state import Mode, Rating
from town.errors import TownError

# The shell's code for a command that was interrupted.
INTERRUPTED = 130

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

ModelFlag = Annotated[
    str | None, Option("--model", metavar="MODEL", help="anthropic:NAME, openai:NAME, local[:HF_ID] or none.")
]
HomeFlag = Annotated[Path | None, Option(help="Where towns are stored.")]
WorldFlag = Annotated[
    str | None, Option("--world", metavar="WORLD", help="A shipped world's name, or a file's path.")
]
ModeFlag = Annotated[Mode | None, Option(case_sensitive=False, help="Who picks goals, and who plans.")]
LanguageFlag = Annotated[str | None, Option(help="What residents speak. By default, the world's.")]


@app.callback(invoke_without_command=True)
def town(context: typer.Context, model: ModelFlag = None, home: HomeFlag = None) -> None:
    """A town of AI residents. With no command: `run` if DISCORD_TOKEN is set, else `play`."""
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {"model": model, "home": home}}
        return
    from bot.cli.settings import read_settings

    if read_settings(model=model, home=home).token:
        print("DISCORD_TOKEN is set, so this is `town run`: the Discord bot.", flush=True)
        run(context, model=model, home=home)
    else:
        print("No DISCORD_TOKEN is set, so this is `town play`: the town in your terminal.", flush=True)
        play(model=model, home=home)


@app.command(context_settings={"allow_extra_args": True})
def run(
    context: typer.Context,
    model: ModelFlag = None,
    home: HomeFlag = None,
    shard_count: Annotated[int | None, Option(min=1, help="Shards over all processes.")] = None,
    shard_ids: Annotated[list[str] | None, Option(metavar="ID...", help="This process's shards.")] = None,
) -> None:
    """Run the Discord bot."""
    from bot.cli.process import run_until_stopped
    from bot.cli.run import read_shards, run_bot
    from bot.cli.settings import read_settings

    if context.args and not shard_ids:
        context.fail("`town run` takes no argument. The token goes in DISCORD_TOKEN.")
    shards = read_shards(shard_count, [*(shard_ids or []), *context.args])
    settings = read_settings(model=model, home=home)
    start_log(logging.INFO)
    run_until_stopped(run_bot(settings, shard_count, shards))


@app.command()
def play(
    world: WorldFlag = None,
    model: ModelFlag = None,
    mode: ModeFlag = None,
    language: LanguageFlag = None,
    name: Annotated[str | None, Option(help="What residents call you. At first, your login.")] = None,
    home: HomeFlag = None,
) -> None:
    """Visit a town in the terminal."""
    from bot.cli.play import play_town
    from bot.cli.process import run_until_stopped
    from bot.cli.settings import Choices, read_settings

    settings = read_settings(model=model, home=home)
    start_log(logging.ERROR)
    run_until_stopped(play_town(settings, Choices(world, mode, language), name))


@app.command()
def simulate(
    days: Annotated[int, Option(min=1, help="Days to add. A day left unfinished counts as the first.")],
    world: WorldFlag = None,
    seed: Annotated[int | None, Option(help="The same seed gives the same events.")] = None,
    model: ModelFlag = None,
    mode: ModeFlag = None,
    language: LanguageFlag = None,
    home: Annotated[Path | None, Option(help="Keep the simulation here, or continue the one here.")] = None,
    report: Annotated[Path | None, Option(help="Write this run's figures here, as JSON.")] = None,
    events: Annotated[Path | None, Option(help="Write this run's events here, as JSON lines.")] = None,
) -> None:
    """Run a town with no wall clock, and measure it."""
    from bot.cli.process import run_until_stopped
    from bot.cli.settings import Choices, read_settings
    from bot.cli.simulate import Run, run_simulation

    settings = read_settings(model=model, home=home)
    start_log(logging.ERROR)
    choices = Choices(world, mode, language, seed)
    work = run_simulation(settings, choices, Run(days, home is not None, report, events))
    run_until_stopped(work, " Run it again with this --home to go on." if home else "", INTERRUPTED)


@app.command()
def create(
    out: Annotated[Path, Option(metavar="FILE", help="Write the world file here.")],
    description: Annotated[str, Argument(help="What the place is, and who lives there.")] = "",
    lore: Annotated[Path | None, Option(metavar="FILE", help="A text file of up to 16,000 bytes.")] = None,
    residents: Annotated[
        int | None, Option(help="From 2 to 30. By default 8, or 5 on a small model.")
    ] = None,
    language: Annotated[str | None, Option(help="By default, the description's.")] = None,
    rating: Annotated[Rating, Option(case_sensitive=False, help="What the model may write.")] = Rating.PG13,
    block: Annotated[str, Option(metavar="WORDS", help="Words to keep out, with commas between.")] = "",
    yes: Annotated[bool, Option("--yes", help="Replace the file without asking.")] = False,
    model: ModelFlag = None,
    home: HomeFlag = None,
) -> None:
    """Write a world file from a description."""
    from bot.cli.create import GO_ON, Wish, check_writable, create_file
    from bot.cli.process import run_until_stopped
    from bot.cli.settings import read_settings

    settings = read_settings(model=model, home=home)
    check_writable(out)
    if out.exists() and not (yes or (sys.stdin.isatty() and typer.confirm(f"Replace {out}?"))):
        raise TownError(f"{out} is there already, and was left as it is. Give another --out, or --yes.")
    start_log(logging.ERROR)
    wish = Wish(description, lore, residents, language, rating, block)
    run_until_stopped(create_file(settings, wish, out), GO_ON, INTERRUPTED)


@app.command()
def check(world: Annotated[str, Argument(help="A file's path, or a shipped world's name.")]) -> None:
    """Validate a world file."""
    from town.world.files.loading import load_world
    from town.world.rules import Rules
    from town.world.stories.prospects import never_cast
    from town.world.stories.templates import templates_for

    loaded = load_world(world)
    _say(
        f"{loaded.name} is sound. Residents: {len(loaded.residents)}. Places: {len(loaded.places)}. "
        f"Actions: {len(loaded.actions)}. Goals: {len(loaded.goals)}."
    )
    never, suiting = never_cast(Rules(loaded)), len(templates_for(loaded.the_mood))
    _say(
        f"Stories of its own: {len(loaded.stories)}. Templates that fit: {suiting - len(never)} of {suiting}."
    )
    if never:
        _say(f"Never cast, for want of residents, ages, work or secrets: {', '.join(never)}.")


@app.command()
def doctor(
    model: ModelFlag = None,
    home: HomeFlag = None,
    call: Annotated[
        bool | None, Option(help="Test the model with one small real call. A terminal is asked.")
    ] = None,
) -> None:
    """Check the token, intents, permissions, model and storage."""
    import asyncio

    from bot.cli.doctor import MARKS, examine
    from bot.cli.settings import read_settings

    def agreed(question: str) -> bool:
        return sys.stdin.isatty() and typer.confirm(question) if call is None else call

    async def count_faults() -> int:
        faults = 0
        async for sound, text in examine(read_settings(model=model, home=home), agreed):
            _say(f"{MARKS[sound]:3}  {text}")
            faults += sound is False
        return faults

    start_log(logging.ERROR)
    raise typer.Exit(bool(asyncio.run(count_faults())))


@app.command()
def erase(
    town: Annotated[str, Argument(help="A server's id, or the name of a terminal town's file.")],
    member: Annotated[str | None, Option(metavar="ID", help="Erase only this member.")] = None,
    yes: Annotated[bool, Option("--yes", help="Don't ask first.")] = False,
    home: HomeFlag = None,
) -> None:
    """Erase one member from a town that is not running, or delete the town with its backups."""
    import asyncio

    from bot.cli.erase import erase_stored
    from bot.cli.settings import read_settings

    def agrees(what: str) -> bool:
        _say(what)
        return yes or typer.confirm("Go on?")

    start_log(logging.WARNING)
    _say(asyncio.run(erase_stored(read_settings(home=home), town, member, agrees)))


def _say(text: str, *, failing: bool = False) -> None:
    """Print without control codes, since the text may quote a world file or a server's name."""
    from bot.terminal.rendering import printable

    print(printable(text), file=sys.stderr if failing else sys.stdout, flush=True)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A pipe on Windows has no room for emoji.
    try:
        app(prog_name="town")
    except TownError as error:
        _say(str(error), failing=True)
    except OSError as error:
        _say(f"{error.filename or 'A file'} can't be used: {error.strerror}. Check it.", failing=True)
    except sqlite3.DatabaseError as error:
        _say(f"The town can't be stored: {error}. `town doctor` checks the disk and its files.", failing=True)
    sys.exit(1)
