"""How the engine scales with residents, with age and with the number of towns. The model is instant."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from random import Random

import psutil

from benchmarks.instant import InstantEmbedder
from benchmarks.scripted import ScriptedModel
from town.core.messages import Member, Message
from town.core.turn import Turn
from town.engine.charter import Charter
from town.engine.engine import Engine
from town.engine.services import Services, open_services
from town.engine.simulation import START, open_simulation, simulate
from town.engine.workers import think_in_order
from town.live.host import Host
from town.memory.embedder import Encoders
from town.mind.replies.hearing import hear
from town.society.citizens import errands
from town.world.files.loading import load_world
from town.world.moments import DAY, HOUR
from town.world.schema import World

SAM = Member("1", "Sam")
TOPICS = ("my goat", "the weather", "my sister", "the harvest", "my job", "the river", "a book", "the road")


def crowded(world: World, times: int) -> World:
    """Each resident many times over, in the same public places, with ties within each copy of the cast."""
    residents, copies = dict(world.residents), range(2, times + 1)
    for copy in copies:
        for key, resident in world.residents.items():
            ties = {f"{other}{copy}": tie for other, tie in resident.ties.items()}
            changes = {"name": f"{key.title()}{copy}", "nicknames": (), "ties": ties, "news": ()}
            residents[f"{key}{copy}"] = resident.model_copy(update=changes)

    def shared(by: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
        return {"by": (*by, *(f"{key}{copy}" for key in by if key in world.residents for copy in copies))}

    return world.model_copy(
        update={
            "residents": residents,
            "actions": {key: each.model_copy(update=shared(each.by)) for key, each in world.actions.items()},
            "goals": {key: each.model_copy(update=shared(each.by)) for key, each in world.goals.items()},
        }
    )


@asynccontextmanager
async def instant(*, model: bool = True, encoders: Encoders | None = None) -> AsyncIterator[Services]:
    scripted = ScriptedModel(keep=False, slots=16) if model else None
    async with open_services(scripted, encoders or Encoders.around(InstantEmbedder()), None, 2) as services:
        await services.queue.prepare(lambda *_: None)
        await services.encoders.prepare("English")
        yield services


async def cpu_of_a_day(engine: Engine) -> float:
    before = time.process_time()
    await simulate(engine, engine.state.now + DAY)
    return time.process_time() - before


async def residents(folder: Path, options: argparse.Namespace) -> None:
    for label, model in (("planner alone", False), ("instant model", True)):
        seconds = []
        for times in (1, 10):
            charter = Charter(crowded(load_world("tattlewick"), times))
            path = folder / f"{label}{times}.db"
            async with instant(model=model) as services, open_simulation(path, services, charter) as engine:
                await cpu_of_a_day(engine)
                seconds.append(await cpu_of_a_day(engine))
        small, large = seconds
        print(f"Day 2, {label}: {small:.2f} s of CPU for 25 residents,", end=" ")
        print(f"{large:.1f} s for 250 ({large / small:.1f} times)")


def _tell(turn: Turn, text: str) -> None:
    resident = next(iter(turn.state.residents))
    hear(turn, Message(str(turn.new_id()), SAM, "homes", text, to=resident))


def _run_errand(turn: Turn) -> None:
    handle = errands.on_offer(turn.rules, turn.state, SAM.id)[-1].handle
    errands.run(turn, Message(str(turn.new_id()), SAM, "", ""), handle)


async def year(folder: Path, options: argparse.Namespace) -> None:
    path, random, seconds = options.keep or folder / "year.db", Random(0), []
    async with (
        instant() as services,
        open_simulation(path, services, Charter(load_world("tattlewick"))) as engine,
    ):
        await engine.step(partial(_tell, text="my tortoise is called Archibald"))
        while engine.state.now < START + options.days * DAY:
            for topic in random.sample(TOPICS, 3):
                await engine.step(
                    partial(_tell, text=f"let me tell you about {topic}, part {random.randrange(999)}")
                )
            await engine.step(_run_errand)
            await think_in_order(engine)
            seconds.append(await cpu_of_a_day(engine))
            await engine.stream.index()
        resident, question = next(iter(engine.state.residents)), "what is my tortoise called?"
        found = await engine.stream.recall(resident, question, engine.state.now, member=SAM.id)
    # The median of a week, since weekdays differ and one day's timing is noisy.
    early, late = statistics.median(seconds[1:8]), statistics.median(seconds[-7:])
    print(f"Around day 5: {early:.2f} s. Around day {options.days}: {late:.2f} s ({late / early:.2f} times)")
    print(f"The file is {path.stat().st_size / 1e6:.0f} MB")
    print(f"What a member said on day 1 is recalled: {any('Archibald' in memory.text for memory in found)}")


async def towns(folder: Path, options: argparse.Namespace) -> None:
    """Live towns at speed 1 with the real embedder, while members write at a steady rate."""
    world, random = load_world("tattlewick"), Random(0)
    sent: dict[str, float] = {}
    waits: list[float] = []
    lags: list[float] = []

    def note_answers(turn: Turn) -> None:
        answered = (key for post in turn.posts if post.kind == "speech" for key in post.answers)
        waits.extend(time.perf_counter() - sent[key] for key in answered)

    async def watch_the_loop() -> None:
        while True:
            before = time.perf_counter()
            await asyncio.sleep(0.01)
            lags.append(time.perf_counter() - before - 0.01)

    async with instant(encoders=Encoders()) as services:
        host = Host(folder, services)
        # One town is founded and embedded, and the others are copies of it.
        first = await host.open("0", Charter(world, start=START + 8 * HOUR))
        await first.workers.idle()
        await first.engine.stream.index()
        for number in range(1, options.towns):
            await first.engine.database.copy_to(host.path(str(number)))
        for number in range(options.towns):
            (await host.open(str(number))).engine.listeners.append(note_answers)
        host.start()
        watcher, began = asyncio.create_task(watch_the_loop()), time.perf_counter()
        async with asyncio.TaskGroup() as group:
            for number in range(options.rate * options.seconds):
                await asyncio.sleep(began + number / options.rate - time.perf_counter())
                text = f"What do you make of {random.choice(TOPICS)}, on day {number}?"
                member, to = (
                    Member(str(number % 500), f"Guest{number % 500}"),
                    random.choice(list(world.residents)),
                )
                sent[str(number)] = time.perf_counter()
                town = host.towns[str(number % options.towns)]
                group.create_task(town.hear(Message(str(number), member, "homes", text, to=to)))
        for town in host.towns.values():
            await town.workers.idle()
        watcher.cancel()
        memory = psutil.Process().memory_info().rss
        await host.close()
    print(f"{options.towns} towns: {memory / 1e9:.2f} GB")
    print(f"Event-loop lag at the 99th percentile: {_percentile(lags, 99):.0f} ms")
    print(f"{len(waits)} of {len(sent)} messages answered at {options.rate} a second:", end=" ")
    print(f"median {_percentile(waits, 50):.0f} ms, 99th percentile {_percentile(waits, 99):.0f} ms")


def _percentile(seconds: list[float], percent: int) -> float:
    return 1000 * statistics.quantiles(seconds, n=100)[percent - 1]


PARTS: dict[str, Callable[[Path, argparse.Namespace], Awaitable[None]]] = {
    "residents": residents,
    "year": year,
    "towns": towns,
}


async def main(options: argparse.Namespace) -> None:
    for name in options.only or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            await PARTS[name](Path(folder), options)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(PARTS))
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--keep", type=Path, help="a new file in which to keep the year-old town")
    parser.add_argument("--towns", type=int, default=100)
    parser.add_argument("--rate", type=int, default=20, help="members' messages a second")
    parser.add_argument("--seconds", type=int, default=90)
    asyncio.run(main(parser.parse_args()))
