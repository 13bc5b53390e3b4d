"""`/town-admin`."""

import math

import pytest

from benchmarks.instant import InstantEmbedder
from town.commands.admins import admin, timing
from town.core.messages import Member
from town.core.state import Mode, Rating, Verbosity
from town.errors import TownError
from town.memory.embedder import Encoders
from town.mind.planning.lessons import LESSONS, Comment, Lesson
from town.society.rumors import RUMORS
from town.world.moments import DAY, clock_face

ANN = Member("11", "Annika")


async def test_a_pause_stops_time_and_loses_none(town, wall, pass_time):
    start = town.state.now
    wall.now += 150
    await timing.pause(town)
    await pass_time(town, 60)
    assert town.state.now == start + 2
    assert "/town-admin clock" in (await timing.resume(town)).text
    wall.now += 30
    await pass_time(town, 4)
    assert town.state.now == start + 7


async def test_a_new_speed_counts_from_the_moment_it_is_set(town, wall, pass_time):
    start = town.state.now
    wall.now += 180
    await timing.speed(town, 10)
    await pass_time(town, 2)
    assert town.state.now == start + 3 + 20


@pytest.mark.parametrize("factor", [0, -1, 241, math.nan, math.inf])
async def test_a_speed_out_of_bounds_is_refused_with_the_bounds(town, factor):
    with pytest.raises(TownError, match=r"0\.1 to 240"):
        await timing.speed(town, factor)
    assert town.state.clock.speed == 1


async def test_the_clock_is_lived_forward_to_local_time_with_one_note(town, model, pass_time):
    start = town.state.now
    await timing.speed(town, 10)
    await pass_time(town, 2)
    await timing.speed(town, 1)
    posts, calls = len(await town.outbox.waiting()), len(model.requests)
    await timing.clock(town)
    assert town.state.now == start + DAY + 2
    assert (len(await town.outbox.waiting()), len(model.requests)) == (posts + 1, calls)
    assert (await timing.clock(town)).title == "Already on time"
    await pass_time(town, 4)
    assert town.state.now == start + DAY + 6


async def test_a_new_time_zone_moves_the_clock(town, pass_time):
    await timing.set_locale(town, "berlin", None)
    await pass_time(town, 4)
    assert (town.state.clock.timezone, clock_face(town.state.now)) == ("Europe/Berlin", "10:04")


async def test_a_new_language_is_spoken_and_recalled_with_its_own_embedder(town, model, say, monkeypatch):
    await say(ANN, "My goat is called Quince")
    encoders = town.engine.services.encoders
    english, other = encoders.for_language("English"), Encoders.around(InstantEmbedder(768)).for_language("")
    monkeypatch.setattr(encoders, "for_language", lambda name: english if name == "English" else other)
    await timing.set_locale(town, None, "russian")
    await say(ANN, "What is my goat called?")
    assert "If their language is unclear, use Russian" in model.prompts("Answer")[-1]
    assert "Quince" in model.prompts("Answer")[-1]
    assert await town.engine.database.read("SELECT name FROM memory_embedder") == [("instant-768",)]


async def test_the_budget_is_the_towns_own_and_within_the_bots(town):
    assert "$0.00 of $0.50" in (await admin.budget(town, 0.5)).text
    for dollars in (2.01, -1, math.nan):
        with pytest.raises(TownError, match="TOWN_DAILY_BUDGET"):
            await admin.budget(town, dollars)
    assert (town.engine.account.cap, town.engine.services.budget.limit) == (0.5, 2)


async def test_the_status_shows_the_model_the_verdicts_and_what_was_chosen(town, read):
    await admin.mode(town, Mode.TRAINING)
    await admin.verbosity(town, Verbosity.QUIET)
    await town.engine.step(lambda turn: turn.count("verdicts_wasteful", 3))
    text = read(await admin.status(town))
    assert "scripted: ready" in text
    assert "3 wasteful" in text
    assert "Mode training, verbosity quiet" in text


async def test_an_event_is_seen_only_by_those_who_are_there(town, pass_time):
    await pass_time(town, 12)
    page = await admin.event(town, "the FORGE", "the roof is on fire")
    [rumor] = [rumor for rumor in town.state[RUMORS].values() if "roof" in rumor.text]
    assert "Seen by Tom" in page.text
    assert {town.state.residents[key].place for key in rumor.knowers} == {"forge"}
    with pytest.raises(TownError, match="The Green"):
        await admin.event(town, "the moon", "it is on fire")
    with pytest.raises(TownError, match="300 characters"):
        await admin.event(town, "forge", "fire " * 100)


async def test_lessons_are_shown_before_and_after(town, read):
    lesson = Lesson("Needs: flour.", "Needs: flour and fire.", folded=[Comment("Light the oven first.")])
    await town.engine.step(lambda turn: turn.state[LESSONS].update({"bake bread": lesson}))
    assert "Before: Needs: flour.\nAfter: Needs: flour and fire." in read(await admin.lessons(town))
    assert "Light the oven first." in read(await admin.lessons(town, "Bake bred"))
    with pytest.raises(TownError, match="no action"):
        await admin.lessons(town, "fly")


async def test_a_blocked_word_is_not_heard_until_it_is_unblocked(town, model, say, read):
    assert "turnip, wet hen" in read(await admin.content(town, Rating.FAMILY, block="Turnip, ,wet  hen,"))
    await say(ANN, "You TURNIP")
    assert model.prompts("Answer") == []
    with pytest.raises(TownError, match="not blocked"):
        await admin.content(town, Rating.MATURE, unblock="swede")
    await admin.content(town, unblock="turnip")
    await say(ANN, "You TURNIP")
    assert "fit for children" in model.prompts("Answer")[0]
