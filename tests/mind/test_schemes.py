import asyncio
from argparse import Namespace
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from benchmarks.scripted import ScriptedModel, backwards
from benchmarks.supervision import report_schemes
from tests.mind.test_supervision import simulation
from town.commands.admins import admin
from town.llm.queue import NoAnswer
from town.mind.planning.mistakes import MISTAKES, Mistake
from town.mind.planning.schemes import MAX_MOVES, Move, Scheme, cheapest, draft, learn

ASK, GIVE, BORROW, SEARCH, BUY, HUM = MOVES = (
    Move("ask Tom about the ring", "ask", ("a bun",), "Tom's hint"),
    Move("give Yeva the bun", "give", (), "Yeva's goodwill", spends=("a bun",)),
    Move("borrow Yeva's lantern", "borrow", ("Yeva's goodwill",), "a lantern"),
    Move("search the well", "search", ("a lantern", "Tom's hint"), "the quagga ring"),
    Move("make a lantern", "make", (), "a lantern", cost=9),
    Move("persuade Pip to sing", "persuade", (), "a song"),
)
RING = Scheme("marta", "find the quagga ring", ("the quagga ring",), ("a bun",), MOVES)
RIGHT = (ASK, GIVE, BORROW, SEARCH)


def names(moves):
    return tuple(move.name for move in moves)


async def drafted(town, model, *tries, scheme=RING):
    """The model answers with each of `tries` in turn, and then with nonsense."""
    answers = (backwards(names(moves)) for moves in tries)
    model.answers["Way"] = lambda request: next(answers, "nonsense")
    result = await draft(town.engine.mind(unhurried=True), scheme)
    await town.engine.step(lambda turn: learn(turn, result))
    return result


def counts(town):
    return [town.state.pulse.tally.get(f"schemes_{name}", 0) for name in ("drafted", "right_first_time")]


def test_the_planner_uses_a_thing_before_it_is_spent():
    assert cheapest(RING) == names(RIGHT)
    assert cheapest(replace(RING, has=())) is None
    assert cheapest(replace(RING, has=RING.wants)) == ()


def test_a_scheme_with_the_most_moves_in_any_order_is_settled():
    moves = tuple(Move(f"ask {n}", "ask", (), f"vote {n}") for n in range(MAX_MOVES))
    assert len(cheapest(Scheme("tom", "win", tuple(move.gives for move in moves), (), moves))) == MAX_MOVES


async def test_a_sound_plan_is_the_models_own_even_if_a_name_is_miscopied(town, model):
    result = await drafted(town, model, (ASK, GIVE, replace(BORROW, name="Borrow Yevas lantern."), SEARCH))
    assert (result.steps, result.author, result.verdict) == (names(RIGHT), "model", "sound")
    assert (counts(town), town.state[MISTAKES]) == ([1, 1], [])


@pytest.mark.parametrize(
    ("wrong", "why", "mistake"),
    [
        ((ASK, SEARCH), "it needs a lantern", Mistake("search", "unprepared")),
        ((GIVE, ASK, BORROW, SEARCH), "it needs a bun", Mistake("give", "spent")),
        (RIGHT[:3], "does not reach the goal", Mistake("search", "left out")),
        ((HUM, *RIGHT), "is wasteful", Mistake("persuade", "wasteful")),
        ((ASK, BUY, SEARCH), "is wasteful", Mistake("make", "wasteful")),
    ],
)
async def test_a_rejected_plan_earns_a_comment_and_one_more_try(town, model, wrong, why, mistake):
    result = await drafted(town, model, wrong, RIGHT)
    assert (result.steps, result.author, counts(town)) == (names(RIGHT), "model", [1, 0])
    assert why in result.verdict
    assert f"{why}. {mistake.lesson}" in model.prompts("Way")[1].replace("it does", "does")
    assert town.state[MISTAKES] == [mistake]


@pytest.mark.parametrize("tries", [1, 2])
async def test_the_planner_stands_in_after_a_second_rejection_or_none(town, model, tries):
    result = await drafted(town, model, *[(replace(HUM, name="fly"),)] * tries)
    assert (result.steps, result.author, result.tries) == (names(RIGHT), "planner", tries)


async def test_with_no_first_answer_there_is_no_draft(town, model):
    with pytest.raises(NoAnswer):
        await drafted(town, model)


@pytest.mark.parametrize(("has", "steps"), [((), ()), (("a bun", "a lantern"), (ASK, SEARCH))])
async def test_the_model_is_not_asked_if_there_is_no_way_or_only_an_obvious_one(town, model, has, steps):
    result = await drafted(town, model, scheme=replace(RING, has=has))
    assert (result.steps, result.author, counts(town)) == (names(steps), "planner", [0, 0])
    assert model.prompts("Way") == []


async def test_a_lesson_outlasts_its_story_and_holds_no_word_of_it(town, model):
    await drafted(town, model, (ASK, SEARCH), RIGHT)
    await drafted(town, model, RIGHT)
    lesson = Mistake("search", "unprepared").lesson
    assert [lesson in prompt for prompt in model.prompts("Way")] == [False, True, True]
    assert lesson in repr(await admin.lessons(town))
    assert "quagga" not in repr(town.state)


async def test_the_order_in_which_a_story_lists_its_moves_never_reaches_the_model(town, model):
    await drafted(town, model, RIGHT)
    await drafted(town, model, RIGHT, scheme=replace(RING, moves=MOVES[::-1]))
    first, second = model.prompts("Way")
    assert first == second


def tangle(random):
    things = "abcdefg"
    moves = tuple(
        Move(
            f"move {n}",
            random.choice(["ask", "give", "make"]),
            tuple(random.sample(things, random.randint(0, 2))),
            random.choice(things),
            tuple(random.sample(things, random.random() < 0.3)),
            random.choice([1, 1, 2, 5]),
        )
        for n in range(random.randint(6, MAX_MOVES))
    )
    return Scheme("ada", "win", tuple(random.sample(things, 2)), tuple(random.sample(things, 1)), moves)


def after(held, move):
    return (held - {*move.spends}) | {move.gives} if held >= {*move.needs, *move.spends} else None


def least_cost(scheme):
    costs = {frozenset(scheme.has): 0}
    for held in (pending := list(costs)):
        for move in scheme.moves:
            if (then := after(held, move)) and costs[held] + move.cost < costs.get(then, 999):
                costs[then] = costs[held] + move.cost
                pending.append(then)
    return min((cost for held, cost in costs.items() if held >= {*scheme.wants}), default=None)


@seed(0)
@settings(max_examples=10)
@given(st.integers(0, 2**32).map(Random))
def test_whatever_the_model_says_a_draft_reaches_its_aim_at_a_fair_cost_if_anything_does(random):
    def meddled(request):
        scheme = request.context["scheme"]
        steps = list(cheapest(scheme))
        at = random.randrange(len(steps) + 1)
        steps[at : at + random.randint(0, 1)] = random.sample([*scheme.named, "fly"], random.randint(0, 2))
        return backwards(steps or ["fly"])

    async def run(schemes):
        async with simulation(ScriptedModel(Way=meddled), "experiment-1") as engine:
            return [await draft(engine.mind(unhurried=True), scheme) for scheme in schemes]

    schemes = [tangle(random) for _ in range(30)]
    for scheme, result in zip(schemes, asyncio.run(run(schemes)), strict=True):
        if (least := least_cost(scheme)) is None:
            assert (cheapest(scheme), result.steps) == (None, ())
            continue
        held = frozenset(scheme.has)
        for name in result.steps:
            held = after(held, scheme.named[name])
        assert held >= {*scheme.wants}
        assert sum(scheme.named[name].cost for name in cheapest(scheme)) == least
        assert sum(scheme.named[name].cost for name in result.steps) <= 1.25 * least + 0.5


async def test_the_benchmark_tells_first_tries_from_second_ones(services, model, capsys):
    def wrong_at_first(request):
        steps = cheapest(request.context["scheme"])
        return backwards(steps[1:] if len(model.prompts("Way")) == 1 else steps)

    model.answers["Way"] = wrong_at_first
    await report_schemes(services, Namespace(seed=0, schemes=3))
    assert "Right first time: 2 of 3. By the second try: 3." in capsys.readouterr().out
