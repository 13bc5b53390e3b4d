"""Faults whose moment is too brief for a random kill to find."""

import asyncio
import sqlite3
import threading
from pathlib import Path

import pytest

from tests.support import ALEX, BAKERY, SAM, answers, memories, posts, say
from town.commands.admins import cast
from town.commands.members import privacy
from town.core.messages import Message
from town.engine.charter import Charter
from town.live.host import Host
from town.live.timekeeping import CALM, report_model_trouble
from town.live.town import Town
from town.llm.queue import Health
from town.world.channels import ADMIN
from town.world.files.loading import load_world


@pytest.fixture
async def host(tmp_path, services):
    host = Host(tmp_path, services)
    await host.open("tea", Charter(load_world("hamlet")))
    yield host
    await host.close()


@pytest.mark.parametrize("how", ["deleted", "forgotten"])
async def test_erasing_an_unsent_reply_tells_the_others_whom_it_answered(town, model, how):
    both_have_spoken = asyncio.Event()

    async def answer(_):
        await both_have_spoken.wait()
        return {}

    model.answers["Answer"] = answer
    await say(town, "Marta, my goat is Biscuit", SAM, id="a", wait=False)
    await say(town, "Marta, how are you?", ALEX, id="b", wait=False)
    both_have_spoken.set()
    await town.workers.idle()
    assert [post.answers for post in await answers(town)] == [("a", "b")]
    await (town.retract("a") if how == "deleted" else privacy.forget_me(town, SAM))
    [notice] = await answers(town)
    assert (notice.kind, notice.channel, notice.answers, notice.member) == ("notice", BAKERY, ("b",), ALEX.id)
    await town.retract("b")
    assert await answers(town) == []


async def test_a_private_talk_with_a_resident_who_has_left_gets_a_notice(town):
    await (await cast.remove(town, "Tom")).proceed()
    await say(town, "Are you there?", channel="talk:1", to="tom", id="a")
    [notice] = await answers(town)
    assert (notice.channel, notice.answers, "left town" in notice.text) == ("talk:1", ("a",), True)


async def test_a_retracted_message_is_not_heard_again_but_an_edited_one_is(town):
    await say(town, "Marta, my goat is Biscuit", id="a")
    await town.amend(Message("a", SAM, BAKERY, "Marta, my goat is Crumpet"))
    assert "Crumpet" in str(await memories(town, "marta"))
    await town.retract("a")
    assert await say(town, "Marta, my goat is Crumpet", id="a") == []
    assert "Crumpet" not in str(await memories(town, "marta"))


async def test_closing_in_the_middle_of_a_backup_leaves_the_town_in_one_file(host, monkeypatch):
    copied, go_on, replace = threading.Event(), threading.Event(), Path.replace

    def slowly(partial, target):
        copied.set()
        go_on.wait()
        return replace(partial, target)

    monkeypatch.setattr(Path, "replace", slowly)
    tick = asyncio.create_task(host.tick("tea"))
    await asyncio.to_thread(copied.wait)
    tick.cancel()
    _, still_running = await asyncio.wait([tick], timeout=0.05)
    go_on.set()
    await asyncio.wait([tick])
    await host.close()
    assert still_running
    assert not list(host.path("tea").parent.rglob("*-wal"))


async def test_a_disk_that_is_full_on_and_off_is_told_of_once(host, wall, monkeypatch):
    told = []

    async def tell(_, text):
        told.append(text)

    async def full():
        raise sqlite3.OperationalError("database or disk is full")

    host.on_trouble = tell
    for calm, times in ((5, 1), (CALM + 1, 1), (5, 2)):
        with monkeypatch.context() as patch:
            patch.setattr(host.towns["tea"], "tick", full)
            await host.tick("tea")
        assert len(told) == times
        wall.now += calm
        await host.tick("tea")


async def test_an_outage_is_told_of_once_though_the_model_looks_well_after_a_restart(
    tmp_path, services, wall
):
    down = Health("scripted", "down", "Top it up.", 0, 0)
    for calm, times in ((5, 1), (5, 1), (CALM + 1, 2)):
        town = await Town.open(tmp_path / "town.db", services, Charter(load_world("hamlet")))
        wall.now += calm
        await town.tick()
        await report_model_trouble(town.engine, down, wall.now)
        told = await posts(town, ADMIN)
        await town.close()
        assert len(told) == times
