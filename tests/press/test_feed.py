import asyncio
from collections import Counter
from functools import partial

import pytest

from tests.support import BAKERY, answers, events, posts, say
from town.core.state import Verbosity
from town.engine.charter import Charter
from town.live.town import Town
from town.llm.model import ModelError
from town.mind.scenes.scene import Scene
from town.press.feed import ALLOWANCE, has_room
from town.society.rumors import RUMORS
from town.world.channels import FEED, GAZETTE
from town.world.files.loading import load_world
from town.world.moments import DAY


async def test_the_feed_gets_twenty_to_forty_highlights_a_day_each_linked_to_its_scene(
    tmp_path, services, pass_time
):
    town = await Town.open(tmp_path / "t.db", services, Charter(load_world("tattlewick")))
    await pass_time(town, DAY)
    everything = await posts(town)
    await town.close()
    highlights = [post for post in everything if post.kind == "highlight"]
    assert 20 <= len(highlights) <= 40
    assert {post.link for post in highlights} <= {post.id for post in everything if post.channel != FEED}


async def test_baking_every_morning_for_a_month_is_posted_in_varied_words_and_ever_less_often(town, wall):
    wordings, start, days_posted = town.rules.world.actions["bake bread"].wordings, town.state.now, []

    def bake(turn, day):
        turn.state.pulse.now = start + day * DAY
        turn.record("action", "marta", wordings[day % len(wordings)], place="bakery", action="bake bread")

    town.engine.listeners.append(lambda turn: turn.posts and days_posted.append((turn.now - start) // DAY))
    for day in range(1, 33):
        wall.now += 86400
        await town.engine.step(partial(bake, day=day))
    assert sum(day > 16 for day in days_posted) < sum(day <= 16 for day in days_posted)
    assert {post.text for post in await posts(town, BAKERY)} >= set(wordings)


async def test_each_verbosity_posts_more_than_the_one_before(tmp_path, services, wall, pass_time):
    counts, start = [], wall.now
    for level in Verbosity:
        wall.now = start
        town = await Town.open(tmp_path / f"{level}.db", services, Charter(load_world("hamlet")))
        await town.engine.step(lambda turn, level=level: setattr(turn.state.options, "verbosity", level))
        await pass_time(town, DAY)
        counts.append(len(await posts(town)))
        await town.close()
    assert counts[0] < counts[1] < counts[2]


async def test_a_fast_town_posts_no_more_in_a_real_day(tmp_path, services, wall):
    town = await Town.open(tmp_path / "t.db", services, Charter(load_world("hamlet"), speed=60))
    for _ in range(2 * DAY // 5):
        wall.now += 5
        await town.tick()
        await town.workers.idle()
    counts = Counter(post.channel for post in await posts(town) if not post.title)
    await town.close()
    assert counts[FEED] <= 15
    assert max(counts.values()) <= 150


@pytest.mark.parametrize("answer", [{"headline": "Stew turns six"}, ModelError("Down.", passing=False)])
async def test_the_gazette_has_one_edition_a_day_with_or_without_the_model(town, model, pass_time, answer):
    model.answers["Edition"] = answer
    await pass_time(town, DAY)
    [edition] = await posts(town, GAZETTE)
    assert "tomorrow at 17:00" in dict(edition.page.sections)["Coming up"]
    assert (edition.page.title == "Stew turns six") == isinstance(answer, dict)
    assert len(model.prompts("Edition")) == 1


async def test_a_gathering_is_announced_with_its_real_time(town, wall):
    [announcement] = [post for post in await posts(town, FEED) if post.due]
    assert announcement.due == wall.now + 32 * 3600


async def test_the_blocklist_applies_to_what_comes_in_and_what_is_posted(town, model):
    await town.engine.step(lambda turn: turn.state.options.blocklist.append("turnip"))
    model.answers["Answer"] = {"says": "Have a Turnip, or some turnips."}
    await say(town, "Marta, you TURNIP")
    await say(town, "Marta, what is for lunch?")
    refusal, reply = await answers(town)
    assert "blocked" in refusal.text
    assert reply.text == "Have a ▒▒▒, or some ▒▒▒."
    assert len(model.prompts("Answer")) == 1


@pytest.mark.parametrize("verbosity", Verbosity)
async def test_every_scene_that_is_paid_for_is_posted_and_the_rest_are_narrated(
    tmp_path, services, model, wall, verbosity
):
    town = await Town.open(tmp_path / "t.db", services, Charter(load_world("hamlet"), speed=60))
    await town.engine.step(lambda turn: setattr(turn.state.options, "verbosity", verbosity))
    for _ in range(2 * DAY // 5):
        wall.now += 5
        await town.tick()
        await town.workers.idle()
    posted = [post for post in await posts(town, kind="narration") if post.emoji == "💬"]
    narrated, rumors = await events(town, "narration"), town.state[RUMORS].values()
    await town.close()
    assert len(posted) == len(model.prompts("Dialogue")) > 0
    assert narrated or verbosity == Verbosity.CHATTY
    assert max(len(rumor.knowers) for rumor in rumors) > 2


async def test_room_is_kept_for_a_scene_while_it_is_written_and_freed_if_it_never_is(town, model):
    model.answers["Dialogue"] = lambda _: asyncio.Event().wait()
    scene = Scene("bakery", ("marta", "tom"), ())

    def ask(turn):
        turn.state[ALLOWANCE][BAKERY] = (5, turn.state.pulse.real)
        return has_room(turn, scene.place, 4), turn.ask(scene), has_room(turn, scene.place, 4)

    before, key, meanwhile = await town.engine.step(ask)
    after = await town.engine.step(lambda turn: turn.owed.pop(key) and has_room(turn, scene.place, 4))
    assert (before, meanwhile, after) == (True, False, True)
