"""`town create`: a world file from a description."""

import asyncio
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from rich.console import Console

from bot.cli.process import services_for
from bot.cli.settings import Settings
from bot.cli.simulate import progress_bar
from bot.terminal.rendering import one_line
from town.core.state import Rating
from town.creation.create import Creation, create
from town.creation.journal import Journal
from town.creation.order import MAX_DESCRIPTION_BYTES, USUAL_RESIDENTS, Order, check_order, lore_text, quote
from town.creation.writer import Stopped
from town.errors import TownError
from town.llm.queue import Account
from town.text.words import counted

GO_ON = " Run the same command again to go on: nothing is paid for twice."


@dataclass(frozen=True, slots=True)
class Wish:
    """The command's flags."""

    description: str
    lore: Path | None
    residents: int | None
    language: str | None
    rating: Rating
    blocked: str


async def create_file(settings: Settings, wish: Wish, out: Path) -> None:
    description = "\n\n".join(filter(None, [wish.description, await asyncio.to_thread(_read, wish.lore)]))
    blocklist = tuple(filter(None, map(str.strip, wish.blocked.split(","))))
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    async with services_for(settings, settings.budget_file("create"), paced=False) as services:
        size = USUAL_RESIDENTS[services.profile.name] if wish.residents is None else wish.residents
        order = Order(description, size, wish.language, wish.rating, blocklist)
        check_order(order, services)
        path = settings.home / "creations" / f"{sha256(ascii(order).encode()).hexdigest()[:16]}.jsonl"
        journal, account = await Journal.open(path), Account("create")
        with progress_bar(console) as bar:
            task, said = bar.add_task("Checking the model", total=None), set()

            def show(label: str, done: int, total: int) -> None:
                bar.update(task, description=label, completed=done, total=total or 1)
                if bar.disable and label not in said:
                    said.add(label)
                    bar.print(label)

            # Some prices are known only once the server has been asked, but a download should not come first.
            if not services.queue.embedded:
                await services.queue.prepare(show)
            bar.print(one_line(quote(order, services, account)))
            if journal.entries:
                bar.print(f"Going on from {counted(len(journal.entries), 'answer')} of an earlier run.")
            if services.queue.embedded:
                await services.queue.prepare(show)
            try:
                made = await create(order, services, account, journal, show)
            except Stopped as stopped:
                raise TownError(f"{stopped}{GO_ON}") from None
    await asyncio.to_thread(out.write_text, made.file, encoding="utf-8")
    await asyncio.to_thread(path.unlink)
    _sum_up(made, out)


def check_writable(out: Path) -> None:
    """Before anything is paid for, and leaving no empty file behind."""
    existed = out.exists()
    out.open("a").close()
    if not existed:
        out.unlink()


def _read(lore: Path | None) -> str:
    if lore is None:
        return ""
    with lore.open("rb") as file:
        return lore_text(file.read(MAX_DESCRIPTION_BYTES + 1), str(lore))


def _sum_up(made: Creation, out: Path) -> None:
    world = made.world
    lines = [
        f"{world.name}: {world.about}",
        *(f"- {each.name}: {each.about or each.job}" for each in world.residents.values()),
        *(f"Story: {story.question}" for story in world.stories.values()),
        made.report,
        f"Written to {out}. Edit it as you like, and visit it with: town play --world {out}",
    ]
    print(*map(one_line, lines), sep="\n")
