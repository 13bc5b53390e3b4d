"""Whether worlds that are created from descriptions work. See docs/benchmarks/worlds.md."""

import argparse
import asyncio
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from benchmarks.chance import RandomModel
from benchmarks.instant import InstantEmbedder
from town.core.events import StoryNews
from town.core.facts import unmet
from town.core.turn import Turn
from town.creation.create import Creation, create
from town.creation.journal import Journal
from town.creation.order import Order
from town.creation.pages import split
from town.engine.charter import Charter
from town.engine.services import open_services
from town.engine.simulation import START, open_simulation, simulate
from town.llm.choose import choose_model
from town.llm.queue import Account
from town.memory.embedder import Encoders
from town.world.moments import DAY, HOUR
from town.world.schema import World

# A resident with fewer actions than this on any day counts as idle.
FEWEST_ACTIONS = 8
# The casts of successive worlds, unless a size is given.
SIZES = (4, 3, 5, 2, 4, 6, 3, 4, 3, 12)


@dataclass(frozen=True, slots=True)
class Brief:
    description: str
    names: list[str] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Life:
    minutes_starving: int  # The longest that anyone stayed `starving`.
    fewest_actions: int  # Of any resident on any whole day.
    stories_ended: int

    @property
    def sound(self) -> bool:
        return (
            self.minutes_starving < HOUR and self.fewest_actions >= FEWEST_ACTIONS and self.stories_ended > 0
        )


def briefs() -> list[Brief]:
    text = Path(__file__).with_name("descriptions.yaml").read_text("utf-8")
    return [Brief(**each) for each in yaml.safe_load(text)]


async def live(world: World, days: int, seed: int) -> Life:
    fed, starved, ended = dict[str, int](), 0, 0
    actions, present = Counter[tuple[int, str]](), list[set[str]]()

    def watch(turn: Turn) -> None:
        nonlocal starved, ended
        for key in turn.state.residents:
            if unmet(turn.rules, turn.state, key, ("starving",)) or key not in fed:
                fed[key] = turn.now
            starved = max(starved, turn.now - fed[key])
        ended += sum(isinstance(e.news, StoryNews) and e.news.stage == "ends" for e in turn.events)
        day = (turn.now - START) // DAY
        actions.update((day, event.actor) for event in turn.events if event.kind == "action")
        if day == len(present):
            present.append(set(turn.state.residents))
        present[day].intersection_update(turn.state.residents)

    with TemporaryDirectory() as folder:
        async with (
            open_services(None, Encoders.around(InstantEmbedder()), None, 0) as services,
            open_simulation(Path(folder) / "town.db", services, Charter(world, seed)) as engine,
        ):
            engine.listeners.append(watch)
            await simulate(engine, START + days * DAY)
    fewest = min(actions[day, key] for day in range(days) for key in present[day])
    return Life(starved, fewest, ended)


def texts(world: World, *, secrets: bool) -> str:
    """All the text of a world."""
    without = None if secrets else {"residents": {"__all__": {"secrets"}}}
    return world.model_dump_json(exclude=without).replace('\\"', '"')


def kept(brief: Brief, made: Creation) -> Counter[str]:
    world, whole, public = made.world, texts(made.world, secrets=True), texts(made.world, secrets=False)
    names = [
        world.name,
        *(r.name for r in world.residents.values()),
        *(p.name for p in world.places.values()),
    ]
    written = [sentence.text for sentence in split(brief.description)]
    return Counter(
        {
            "parts": len(made.parts),
            "parts that fell back": len(made.fell_back),
            "names": len(brief.names),
            "names cast": sum(any(name in each for each in names) for name in brief.names),
            "sentences": len(written),
            "sentences kept": sum(sentence in whole for sentence in written),
            "secrets": len(brief.hidden),
            "secrets kept": sum(word not in public for word in brief.hidden),
        }
    )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True, help="as TOWN_MODEL, or random")
    parser.add_argument("--worlds", type=int, default=20)
    parser.add_argument("--residents", type=int)
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--budget", type=float, default=5, help="dollars")
    parser.add_argument("--keep", type=Path, help="a folder for the worlds, from which a stopped run goes on")
    options = parser.parse_args()
    model = RandomModel() if options.model == "random" else choose_model(options.model)
    totals = Counter[str]()
    async with open_services(
        model, Encoders.around(InstantEmbedder()), None, options.budget, paced=False
    ) as services:
        await services.queue.prepare(lambda *_: None)
        for number in range(options.worlds):
            brief = briefs()[number % len(briefs())]
            order = Order(brief.description, options.residents or SIZES[number % len(SIZES)], take=number)
            journal = await Journal.open(options.keep / f"{number + 1}.jsonl") if options.keep else Journal()
            made = await create(order, services, Account("benchmark"), journal, lambda *_: None)
            if options.keep:
                (options.keep / f"{number + 1}.yaml").write_text(made.file, encoding="utf-8")
            life = await live(made.world, options.days, number)
            totals += kept(brief, made) + Counter(worlds=1, sound=life.sound)
            print(f"World {number + 1}, {len(made.world.residents)} residents: {life}", flush=True)
            print(f"  {made.report}\n  {dict(kept(brief, made))}", flush=True)
    print(f"{totals['sound']} of {totals['worlds']} passed the check and lived {options.days} days.")
    for part, whole in (
        ("parts that fell back", "parts"),
        ("names cast", "names"),
        ("sentences kept", "sentences"),
        ("secrets kept", "secrets"),
    ):
        print(f"{part.capitalize()}: {totals[part]} of {totals[whole]}")


if __name__ == "__main__":
    asyncio.run(main())
