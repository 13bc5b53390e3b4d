"""Erasures, opt-outs and blocks hold through a stop, a full disk and a return to a backup."""

import shutil
import sqlite3

import pytest

from tests.support import ALEX, SAM, memories, say
from town.commands.admins import admin, moderation
from town.commands.members import privacy
from town.core.messages import Member
from town.core.state import Rating
from town.engine.backups import back_up, backups_of
from town.engine.charter import Charter
from town.engine.engine import Engine
from town.live.town import Town
from town.privacy.orders import OrderBook
from town.store.database import Database
from town.world.files.loading import load_world

KIM = Member("3", "Kim")


@pytest.fixture
async def start(tmp_path, services):
    """Each call stops the town, and starts it again from its file or from a backup."""
    running = []

    async def start(backup=None):
        while running:
            await running.pop().close()
        if backup:
            shutil.copy(backup, tmp_path / "town.db")
        running.append(await Town.open(tmp_path / "town.db", services, Charter(load_world("hamlet"))))
        await running[0].workers.idle()
        return running[0]

    yield start
    await running.pop().close()


async def full_disk(*_):
    raise sqlite3.OperationalError("database or disk is full")


async def backed_up(town, wall):
    await back_up(town.engine.database, wall.now)
    return backups_of(town.engine.database.path)[-1]


@pytest.mark.parametrize("stop", [(Engine, "_commit"), (Database, "scrub")])
@pytest.mark.parametrize("resumed_by", ["start", "tick"])
async def test_an_erasure_that_is_cut_short_is_finished_backups_too(
    start, wall, monkeypatch, stored, stop, resumed_by
):
    town = await start()
    await say(town, "Marta, I live on Zibeline Street")
    backup = await backed_up(town, wall)
    with monkeypatch.context() as patch:
        patch.setattr(*stop, full_disk)
        with pytest.raises(sqlite3.OperationalError):
            await privacy.forget_me(town, SAM)
    assert backup.name in stored("zibeline")
    await (start() if resumed_by == "start" else town.tick())
    assert stored("zibeline") == []
    assert backup.exists()


async def test_an_opt_out_that_was_not_stored_is_not_shown_as_done(town, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(town.outbox, "add", full_disk)
        with pytest.raises(sqlite3.OperationalError):
            await privacy.opt_out(town, SAM)
    assert "opted out" not in (await privacy.show(town, SAM)).text


async def test_a_town_put_back_from_a_backup_keeps_every_later_order(start, model, wall, tmp_path):
    town = await start()
    await say(town, "Marta, I live on Zibeline Street", id="deleted")
    await say(town, "Marta, I keep a vicuna", KIM)
    model.answers["Answer"] = {"says": "Tom is a quagga."}
    await say(town, "Marta, what of the smith?", ALEX)
    answer = (await town.outbox.waiting())[-1].post
    await town.outbox.confirm(answer.id, "ref")
    # The operator's own copy, which no erasure reaches.
    backup = shutil.move(await backed_up(town, wall), tmp_path / "elsewhere")
    await town.retract("deleted")
    await town.retract_for_moderator("", "ref", "9")
    await privacy.forget_me(town, KIM)
    await privacy.opt_out(town, SAM)
    await moderation.block(town, ALEX)
    await admin.content(town, Rating.FAMILY, block="swede")

    town = await start(backup)
    remembered = str(await memories(town, "marta")).lower()
    assert [word for word in ("zibeline", "vicuna", "quagga", "smith?") if word in remembered] == ["smith?"]
    assert (town.members[SAM.id].opted_out, town.members[ALEX.id].blocked) == (True, True)
    assert (town.state.options.rating, town.state.options.blocklist) == (Rating.FAMILY, ["swede"])


async def test_what_a_forgotten_member_says_later_is_not_erased_at_each_start(start):
    town = await start()
    await say(town, "Marta, hello")
    await privacy.forget_me(town, SAM)
    await say(town, "Marta, I keep a vicuna")
    assert "vicuna" in str(await memories(await start(), "marta"))


async def test_a_town_that_came_without_its_orders_writes_them_out_again(start, wall, tmp_path):
    town = await start()
    await say(town, "Marta, I live on Zibeline Street", id="deleted")
    backup = await backed_up(town, wall)
    await town.retract("deleted")
    await privacy.opt_out(town, SAM)
    OrderBook(tmp_path / "town.db").path.unlink()
    await start()
    town = await start(backup)
    assert town.members[SAM.id].opted_out
    assert "Zibeline" not in str(await memories(town, "marta"))
