"""What every long command needs: its services, its log, and a clean way to be stopped."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any

from bot.cli.settings import Settings
from town.engine.services import Services, open_services
from town.llm.choose import choose_model
from town.llm.model import Progress
from town.memory.embedder import Encoders


def services_for(
    settings: Settings, spender: str, *, paced: bool = True
) -> AbstractAsyncContextManager[Services]:
    model = choose_model(settings.model, settings.model_slots)
    encoders = Encoders(settings.embedder)
    return open_services(model, encoders, settings.budget_file(spender), settings.daily_budget, paced=paced)


async def prepare(services: Services, language: str, progress: Progress) -> None:
    """Fetch and load the model, then the embedder. With no model nothing is ever recalled."""
    await services.attention.prepare(progress)
    if services.attention.health.state != "no model":
        progress("Loading the memory models", 0, 0)
        await services.encoders.prepare(language)


def start_log(level: int, handler: logging.Handler | None = None) -> None:
    """Libraries log only warnings: below that they quote requests, which hold keys and members' words."""
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(name)s: %(message)s",
        level=logging.WARNING,
        handlers=[handler or logging.StreamHandler()],
    )
    logging.captureWarnings(True)
    for package in ("bot", "town"):
        logging.getLogger(package).setLevel(level)


def run_until_stopped(work: Coroutine[Any, Any, None]) -> bool:
    """False if Ctrl-C or SIGTERM cut the work short. Either one cancels it, so that it tidies up."""

    async def stoppable() -> None:
        task = asyncio.ensure_future(work)
        with suppress(NotImplementedError):  # Windows has no SIGTERM to catch.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await task

    try:
        asyncio.run(stoppable())
    except (KeyboardInterrupt, asyncio.CancelledError):
        return False
    return True
