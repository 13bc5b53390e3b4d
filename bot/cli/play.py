"""`town play`: a town of one's own, in the terminal."""

import asyncio
import getpass
import sys
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console

from bot.cli.process import alongside, prepare, services_for
from bot.cli.settings import DEFAULT_WORLD, SMALL_WORLD, Choices, Settings
from bot.terminal.feed import Feed
from bot.terminal.keyboard import play_at_keyboard
from bot.terminal.loading import ModelLoading
from bot.terminal.piped import play_piped
from bot.terminal.rendering import aside, one_line, render_page
from bot.terminal.session import Session
from bot.terminal.visitor import MEMBER_ID, Visitor
from town.commands.admins import admin, timing, world_update
from town.commands.registry import Question
from town.core.posts import Page
from town.core.state import Mode
from town.engine.charter import Charter
from town.engine.services import Services
from town.live.host import Host
from town.live.town import Town
from town.world.files.loading import load_world, shipped_worlds
from town.world.moments import HOUR, midnight, to_moment
from town.world.schema import World

TICK_SECONDS = 0.5
MORNING = 8 * HOUR
# Resident-minutes to a real minute. At this pace a line comes every few seconds, whatever the town's size.
PACE, SLOWEST, FASTEST = 600, 5, 100
# Seconds to wait for a wrong key or model name to show itself, before the town opens regardless.
CHECK_SECONDS = 5
MAX_NAME = 32
_WORLD_SEEN = "terminal-world"


async def play_town(settings: Settings, choices: Choices, name: str | None) -> None:
    source = choices.world or (SMALL_WORLD if settings.embedded else DEFAULT_WORLD)
    world = load_world(source)
    keyboard = sys.stdin.isatty() and sys.stdout.isatty()
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=not keyboard)
    loading = ModelLoading(console)

    async def tell_of_trouble(_key: str, advice: str) -> None:
        console.print(aside(advice, "red"))

    async def load_models(services: Services) -> None:
        if failure := await prepare(settings, services, choices.language or world.language, loading.report):
            console.print(aside(f"{failure} Meanwhile residents recall by words alone.", "yellow"))
        loading.end()

    async def visit(host: Host, pictures: Path) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(loading.begun.wait(), CHECK_SECONDS)
        try:
            town = await host.open(_key(source), _charter(world, choices))
            question = await _apply_world_file(town, world, console)
            await _apply_choices(town, choices)
            visitor = Visitor(town, _name(name or town.members[MEMBER_ID].name))
            session = Session(visitor, console, Feed(town, console, pictures, paced=keyboard), loading)
            await session.welcome()
            if question:
                session.show(question)
            host.start()
            await alongside((play_at_keyboard if keyboard else play_piped)(session), session.feed.run())
            session.drop_question()
        finally:
            await host.close()
        console.print(aside(f"{town.rules.world.name} will be as you left it."))

    async with services_for(settings, settings.budget_file("play")) as services:
        host = Host(settings.played, services, tick_seconds=TICK_SECONDS, attended=True)
        host.on_trouble = tell_of_trouble
        with TemporaryDirectory(prefix="tattlewick-") as pictures:
            await alongside(visit(host, Path(pictures)), load_models(services))


def _charter(world: World, choices: Choices) -> Charter:
    return Charter(
        world,
        language=choices.language,
        start=midnight(to_moment(datetime.now())) + MORNING,
        speed=max(SLOWEST, min(FASTEST, PACE // len(world.residents))),
        mode=choices.mode or Mode.SUPERVISED,
    )


def _key(source: str) -> str:
    """Two files of one name are two towns, and neither is the shipped world of that name."""
    if (shipped := source.strip().lower()) in shipped_worlds():
        return shipped
    path = Path(source).expanduser().resolve()
    return f"{path.stem[:MAX_NAME]}-{sha256(bytes(path)).hexdigest()[:8]}"


def _name(chosen: str) -> str:
    with suppress(OSError, KeyError):  # A container's user may have no login.
        chosen = one_line(chosen) or getpass.getuser().title()
    return one_line(chosen)[:MAX_NAME] or "Visitor"


async def _apply_world_file(town: Town, world: World, console: Console) -> Question | None:
    """Until the visitor says yes to the question, the town stays as it is, and each visit asks again."""
    # Compared with the file as it last was, and not with the town, which /cast may have changed.
    seen, fingerprint = await town.binding(_WORLD_SEEN), sha256(world.model_dump_json().encode()).digest()

    async def update(agreed: Page | None) -> Page:
        updated = await world_update.replace_world(town, world, agreed)
        await town.bind(_WORLD_SEEN, fingerprint)
        return updated

    if seen in (None, fingerprint):
        await town.bind(_WORLD_SEEN, fingerprint)
    elif warning := await world_update.warning(town, world):
        return Question(warning, world_update.LABEL, lambda: update(warning))
    else:
        console.print(render_page(await update(None)))
    return None


async def _apply_choices(town: Town, choices: Choices) -> None:
    if choices.mode and choices.mode != town.state.options.mode:
        await admin.mode(town, choices.mode)
    await timing.set_locale(town, None, choices.language)
