"""How often the model's first plan is sound: on the two Real Agents experiments, or on schemes."""

import argparse
import asyncio
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, islice
from pathlib import Path
from random import Random

from benchmarks.instant import InstantEmbedder
from town.core.state import Entry
from town.core.turn import Turn
from town.engine.charter import Charter
from town.engine.engine import Engine
from town.engine.services import Services, open_services
from town.engine.simulation import open_simulation
from town.engine.workers import think_in_order
from town.errors import TownError
from town.llm.choose import choose_model
from town.llm.queue import NoAnswer
from town.memory.embedder import Encoders
from town.mind.planning.lessons import LESSONS, ensure_summaries
from town.mind.planning.schemes import Scheme, cheapest, draft, learn
from town.mind.planning.situations import Judge, Situation, frame, offered
from town.mind.planning.supervision import WritePlans, propose
from town.society.stories import Progress
from town.stories.quests import scheme_of
from town.world.files.loading import load_world
from town.world.rules import condition
from town.world.stories.casting import cast
from town.world.stories.templates import templates_for

# Training states are met a few at a time, so that later ones profit from earlier lessons.
BATCH = 4


@dataclass(frozen=True, slots=True)
class Score:
    states: int = 0
    first: int = 0
    second: int = 0  # Sound by the second try.

    def __add__(self, other: "Score") -> "Score":
        return Score(self.states + other.states, self.first + other.first, self.second + other.second)


def start_states(engine: Engine, random: Random) -> list[Situation]:
    """Every distinct set of facts from which the studied resident has an unmet goal that can be met."""
    rules, states = engine.rules, []
    resident = next(iter(rules.world.residents))
    for name, goal in rules.world.goals.items():
        if goal.wants and rules.can_pursue(resident, name):
            entry = Entry(name, "need", 0, 0, goal=name)
            base = frame(rules, engine.state, resident, entry, None, ahead=True)
            needs = [rules.operators[action].needs for action in offered(base)] + [condition(goal.wants)]
            facts = sorted({fact for need in needs for fact in need.true | need.false})
            for true in (chosen for count in range(len(facts) + 1) for chosen in combinations(facts, count)):
                state = replace(base, facts=true, place=random.choice(list(rules.world.places)))
                if Judge(rules, state).reference.plan:
                    states.append(state)
    random.shuffle(states)
    return states


def _unanswered(no_answer: NoAnswer) -> Score:
    """An unusable answer is a wrong plan. Any other lapse says nothing about the model."""
    if no_answer.reason != "unusable":
        raise TownError(f"The model gave no answer: {no_answer.reason}.") from None
    return Score(1, 0, 0)


async def evaluate(engine: Engine, states: Sequence[Situation], *, comments: bool, verbose: bool) -> Score:
    """Nothing is learned here. Without `comments`, a retry is told only the verdict."""
    mind = engine.mind(unhurried=True)

    async def one(state: Situation) -> Score:
        try:
            [first] = await propose(mind, [state])
            if verbose:
                print(state.what, state.facts, first.plan, first.verdict.kind)
            if first.verdict.kind == "sound":
                return Score(1, 1, 1)
            [second] = await propose(mind, [state], [first if comments else replace(first, comments=())])
        except NoAnswer as no_answer:
            return _unanswered(no_answer)
        return Score(1, 0, second.verdict.kind == "sound")

    return sum(await asyncio.gather(*map(one, states)), Score())


def _train_on(turn: Turn, states: Sequence[Situation]) -> None:
    for state in states:
        turn.ask(WritePlans((state,)))


async def run_experiment(
    name: str, services: Services, options: argparse.Namespace
) -> tuple[int, Score, Score]:
    with tempfile.TemporaryDirectory() as folder:
        async with open_simulation(Path(folder) / "town.db", services, Charter(load_world(name))) as engine:
            states = start_states(engine, Random(options.seed))
            tested = min(options.states, len(states) * 2 // 3)
            held_out, training = states[:tested], states[tested:][: options.training]

            def begin(turn: Turn) -> None:
                turn.owed.clear()
                turn.state[LESSONS].clear()
                ensure_summaries(turn, sorted({action for state in states for action in offered(state)}))

            await engine.step(begin)
            control = await evaluate(engine, held_out, comments=False, verbose=options.verbose)
            for start in range(0, len(training), BATCH):
                await engine.step(partial(_train_on, states=training[start : start + BATCH]))
                await think_in_order(engine)
            taught = await evaluate(engine, held_out, comments=True, verbose=options.verbose)
            if options.verbose:
                print(*engine.state[LESSONS].items(), sep="\n")
            return len(training), control, taught


def row(name: str, trained: int, control: Score, taught: Score) -> str:
    def share(count: int) -> str:
        return f"{count} ({count / control.states:.0%})"

    cells = (control.first, control.second, taught.first, taught.second)
    return f"| {name} | {trained} | {control.states} | {' | '.join(map(share, cells))} |"


def story_schemes(engine: Engine, random: Random) -> Iterator[Scheme]:
    """The templates' plans, cast in the town, in a random order."""
    feelings = {key: life.feelings for key, life in engine.state.residents.items()}
    suiting = list(templates_for(engine.rules.world.the_mood).values())
    for story in random.sample(suiting, len(suiting)):
        if story.plan and (chosen := cast(story, engine.rules, feelings, random)) and chosen.story.plan:
            yield scheme_of(chosen.story.plan, Progress(), engine.state.residents)


async def report_schemes(services: Services, options: argparse.Namespace) -> None:
    """One after another in one town, so that each has the lessons of those before it."""
    random, score = Random(options.seed), Score()
    with tempfile.TemporaryDirectory() as folder:
        charter = Charter(load_world("tattlewick"), options.seed)
        async with open_simulation(Path(folder) / "town.db", services, charter) as engine:
            for scheme in islice(story_schemes(engine, random), options.schemes):
                try:
                    result = await draft(engine.mind(unhurried=True), scheme)
                except NoAnswer as no_answer:
                    score += _unanswered(no_answer)
                    continue
                await engine.step(partial(learn, draft=result))
                # An obvious way is not put to the model.
                score += Score(bool(result.tries), result.right_first_time, result.author == "model")
                print(f"{len(cheapest(scheme) or ())} steps, {scheme.aim}: {result.verdict}", flush=True)
    print(f"\nRight first time: {score.first} of {score.states}. By the second try: {score.second}.")


async def report_experiments(services: Services, options: argparse.Namespace) -> None:
    results = {
        name: await run_experiment(name, services, options) for name in ("experiment-1", "experiment-2")
    }
    trained = sum(result[0] for result in results.values())
    control, taught = (sum(scores, Score()) for scores in list(zip(*results.values(), strict=True))[1:])
    print("Sound plans, on start states that the model was not trained on\n")
    print("| World | Trained on | Tested on | Before lessons | Control's retry | After lessons | Its retry |")
    print("|---" * 7 + "|")
    for name, result in {**results, "both": (trained, control, taught)}.items():
        print(row(name, *result))
    print("\nThe control keeps no lessons, so its first plans are those before lessons.")
    before, after = (score.states - score.first for score in (control, taught))
    print(f"Rejected first plans: {before} in the control, {after} after lessons.")


async def main(options: argparse.Namespace) -> None:
    model = choose_model(options.model, options.slots)
    if model is None:
        raise TownError("This benchmark measures a model. Name one with --model.")
    async with open_services(
        model, Encoders.around(InstantEmbedder()), None, options.budget, paced=False
    ) as services:
        await services.queue.prepare(lambda *_: None)
        print(f"Model: {model.name}\n", flush=True)
        await (report_schemes if options.schemes else report_experiments)(services, options)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True)
    parser.add_argument(
        "--schemes", type=int, nargs="?", const=20, metavar="N", help="plan N schemes instead"
    )
    parser.add_argument("--states", type=int, default=46, help="the most held-out states for each experiment")
    parser.add_argument("--training", type=int, default=32, help="the most training states for each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--slots", type=int, help="model calls at once")
    parser.add_argument("--budget", type=float, default=2, help="US dollars")
    parser.add_argument("--verbose", action="store_true", help="print each first plan, and the lessons")
    try:
        asyncio.run(main(parser.parse_args()))
    except TownError as error:
        raise SystemExit(str(error)) from None
