"""Thirty days with scripted members and no model. See docs/benchmarks/citizens.md."""

import argparse
import asyncio
import copy
import shutil
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.instant import InstantEmbedder
from bot.terminal.rendering import render_page
from town.commands.registry import groups
from town.core.messages import Member, Message
from town.core.posts import Offer, Page
from town.core.state import State
from town.core.turn import Turn
from town.engine.charter import Charter
from town.engine.services import open_services
from town.engine.simulation import START
from town.engine.step import STRIDE, advance, enter_world
from town.errors import TownError
from town.live.inbox import SECONDS_A_MESSAGE
from town.live.town import Town
from town.memory.embedder import Encoders
from town.mind.replies.hearing import hear
from town.society.citizens import errands, sway
from town.society.citizens.lacks import Errand
from town.society.citizens.record import Standing, citizen_of, visit
from town.society.stories import OPEN, Run
from town.stories import beats
from town.world.files.loading import load_world
from town.world.moments import DAY, HOUR
from town.world.rules import Rules

COMMANDS = {command.path: command for group in groups() for command in group.commands}
VISITOR = Member("1", "Sam")
MESSAGES = 500


async def press(town: Town, member: Member, offer: Offer, channel: str = "") -> Page:
    command = COMMANDS[offer.command]
    kinds = {option.name: option.kind for option in command.options}
    options = {name: kinds[name](value) for name, value in command.given(offer.values).items()}
    page: Page = await command.run({"town": town, "caller": member, "channel": channel}, options)
    return page


async def finish(errand: Errand, take_up: Callable[[Offer], Awaitable[Page]]) -> list[Page]:
    """By the first button each time. Raises `TownError` if that does not do it."""
    pages = [await take_up(errand.offers[0])]
    if pages[0].title == "Done":
        pages.append(await take_up(pages[0].offers[0]))
    if pages[-1].title not in ("Errand done", errand.title):
        raise TownError(f"“{errand.text}” could not be done: {pages[-1].text}")
    return pages


def _say(turn: Turn, number: int, run: Run, side: str) -> None:
    message = Message(f"m{turn.new_id()}", Member(f"fan{number}", f"Fan {number}"), "", "")
    visit(turn, message.member, public=True)
    sway.weigh_in(turn, message, run, side)


def _five(turn: Turn, run: Run, side: str) -> None:
    for number in range(5):
        _say(turn, number, run, side)


def _flood(turn: Turn, run: Run, side: str) -> None:
    """Each message presses the point on one of the cast, and is followed by the same vote again."""
    label = sway.sides(turn.rules, run)[side]
    cast = [name for key, name in turn.rules.short.items() if key in run.residents]
    for number in range(MESSAGES):
        text = f"{cast[number % len(cast)]}, {label}!"
        hear(turn, Message(f"m{turn.new_id()}", Member("fan0", "Fan 0"), turn.rules.channel(run.place), text))
        _say(turn, 0, run, side)
        turn.owed.clear()


CROWDS: dict[str, Callable[[Turn, Run, str], None]] = {
    "nobody": lambda *_: None,
    "one member, once": lambda turn, run, side: _say(turn, 0, run, side),
    f"one member, {MESSAGES} messages": _flood,
    "five members": _five,
}


def replay(rules: Rules, state: State, story: str, side: str, crowd: str, trials: int) -> float:
    """How often a side wins, in copies of the town that skip ahead to the story's end."""
    start = Turn(rules, copy.deepcopy(state), {})
    start.state[OPEN] = [run for run in start.state[OPEN] if run.id == story]
    CROWDS[crowd](start, start.state[OPEN][0], side)
    wins = 0
    for trial in range(trials):
        turn = Turn(rules, copy.deepcopy(start.state), {}, attended=True, enter=enter_world)
        turn.state.seed, [run] = trial, turn.state[OPEN]
        while not run.ending:
            turn.state.pulse.now += HOUR
            beats.move_on(turn, run)
        helped = sway.HELP if run.story.endings[run.ending].success else sway.HINDER
        wins += side == (helped if run.story.plan else run.ending)
    return wins / trials


@dataclass
class Month:
    """What is seen of the daily visitor, and of each story as it opens."""

    trials: int
    show: bool
    offered: set[str] = field(default_factory=set)
    new_days: int = 0
    story_days: int = 0
    confidant_on: int = 0
    longest: int = 0
    stories: set[str] = field(default_factory=set)
    wins: defaultdict[tuple[str, str], list[float]] = field(default_factory=lambda: defaultdict(list))

    def watch(self, turn: Turn) -> None:
        for run in turn.state[OPEN] if self.trials else ():
            if run.id not in self.stories and (sides := list(sway.sides(turn.rules, run))):
                self.stories.add(run.id)
                kind = "votes" if run.story.vote else "plans" if run.story.plan else "decisions"
                side = Random(f"{turn.state.seed} {run.id}").choice(sides)
                for crowd in CROWDS:
                    share = replay(turn.rules, turn.state, run.id, side, crowd, self.trials)
                    self.wins["all", crowd].append(share)
                    self.wins[kind, crowd].append(share)

    async def drop_in(self, town: Town, day: int, wait: Callable[[], None]) -> None:
        """Catch up, and do each errand that is listed."""
        pages = [await press(town, VISITOR, Offer("", name)) for name in ("town catch-up", "town errands")]
        self.longest = max(self.longest, len(pages[0].words))
        listed = errands.on_offer(town.rules, town.state, VISITOR.id)
        new = [each for each in listed if each.text not in self.offered]
        self.offered |= {each.text for each in listed}
        self.new_days += bool(new)
        self.story_days += any(each.title for each in new)
        for errand in listed:
            wait()
            pages += await finish(errand, partial(press, town, VISITOR))
        bonds = citizen_of(town.state, VISITOR.id).bonds.values()
        if not self.confidant_on and any(bond.regard >= Standing.CONFIDANT for bond in bonds):
            self.confidant_on = day
        if self.show:
            print(
                f"--- Day {day}",
                *(render_page(page).plain for page in pages[:2]),
                *(p.text for p in pages[2:]),
                sep="\n",
            )


async def crowd_in(town: Town, members: int, wait: Callable[[], None]) -> dict[str, list[float]]:
    """Each member runs every citizen's command, and finishes an errand. Returns the seconds of each."""
    seconds = defaultdict[str, list[float]](list)

    async def timed(name: str, member: Member, offer: Offer) -> Page:
        began = time.perf_counter()
        page = await press(town, member, offer)
        seconds[name].append(time.perf_counter() - began)
        return page

    for number in range(members):
        member = Member(str(1000 + number), f"Member {number}")
        wait()
        for name in ("town errands", "town letters", "town vote"):
            page = await timed(f"/{name}", member, Offer("", name))
        if choices := [offer for offer in page.offers if offer.command == "town vote"]:
            await timed("a vote", member, Random(number).choice(choices))
        for errand in errands.on_offer(town.rules, town.state, member.id)[::-1][:2]:
            await finish(errand, partial(timed, "an errand", member))
        await timed("/do", member, Offer("", "do", (next(iter(town.rules.world.actions)),)))
    for number in range(members):
        for name in ("town me", "town catch-up"):
            await timed(f"/{name}", Member(str(1000 + number), f"Member {number}"), Offer("", name))
    return seconds


async def live(options: argparse.Namespace, seed: int, month: Month) -> None:
    clock, hours = [START * 60.0], Random(seed)

    def wait() -> None:
        clock[0] += SECONDS_A_MESSAGE

    async def until(moment: int) -> None:
        while town.state.now < moment:
            clock[0] += STRIDE * 60
            await town.step(partial(advance, to=town.state.now + STRIDE))
            await town.workers.idle()

    with TemporaryDirectory() as folder:
        path = Path(folder) / "town.db"
        async with open_services(None, Encoders.around(InstantEmbedder()), None, 0) as services:
            charter = Charter(load_world(options.world), seed, start=START)
            town = await Town.open(path, replace(services, real_time=lambda: clock[0]), charter)
            try:
                town.listeners.append(month.watch)
                for day in range(options.days):
                    # At any hour, the small ones included.
                    await until(START + day * DAY + hours.randrange(DAY))
                    await month.drop_in(town, day + 1, wait)
                    await town.engine.tidy()
                town.listeners.clear()
                await until(START + options.days * DAY + 8 * HOUR)
                print(
                    f"Seed {seed}: something new on {month.new_days} of {options.days} days, for a story on "
                    f"{month.story_days}. A confidant on day {month.confidant_on or 'never'}. "
                    f"The longest catch-up has {month.longest} characters."
                )
                timings = await crowd_in(town, options.members, wait) if seed == options.seeds[-1] else {}
                for name, seconds in timings.items():
                    median, worst = 1000 * statistics.median(seconds), 1000 * max(seconds)
                    print(f"  {name}, with {options.members} members: {median:.1f} ms, at worst {worst:.0f}")
            finally:
                await town.close()
        if options.keep:
            await asyncio.to_thread(shutil.copy, path, options.keep)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--world", default="tattlewick")
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--trials", type=int, default=10, help="replays of each story, for each crowd")
    parser.add_argument("--members", type=int, default=500)
    parser.add_argument("--keep", type=Path, help="save the last town, for benchmarks.commands --old")
    parser.add_argument("--show", action="store_true", help="print all that the daily visitor reads")
    options = parser.parse_args()
    wins = defaultdict[tuple[str, str], list[float]](list)
    for seed in options.seeds:
        await live(options, seed, Month(options.trials, options.show, wins=wins))
    for kind in sorted({kind for kind, _ in wins}):
        shares = ", ".join(f"{statistics.mean(wins[kind, crowd]):.0%} with {crowd}" for crowd in CROWDS)
        print(f"The favoured side wins, in {kind} ({len(wins[kind, 'nobody'])} stories): {shares}")


if __name__ == "__main__":
    asyncio.run(main())
