import io

import pytest
from rich.console import Console

from bot.terminal.feed import Feed
from bot.terminal.loading import ModelLoading
from bot.terminal.session import Session
from bot.terminal.visitor import Visitor


@pytest.fixture
async def session(town, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    town.engine.attended = True
    console = Console(file=io.StringIO(), soft_wrap=True, force_terminal=False)
    session = Session(
        Visitor(town, "Robin"), console, Feed(town, console, tmp_path, paced=False), ModelLoading(console)
    )
    await session.welcome()
    return session


@pytest.fixture
def type_in(session):
    """`await type_in(line)` returns all that is shown for it."""

    async def type_in(line):
        start = len(session.console.file.getvalue())
        await session.handle(line)
        await session.visitor.town.workers.idle()
        await session.feed.show_due()
        return session.console.file.getvalue()[start:]

    return type_in
