"""Files that earlier versions wrote. They are never regenerated: a new format adds new ones beside them."""

import asyncio
import gzip
from pathlib import Path

import pytest

from benchmarks.citizens import press
from tests.support import ALEX, SAM, answers, memories, say
from town.core.posts import Offer
from town.core.state import Pace
from town.engine.migrations import FORMAT
from town.live.town import Town
from town.mind.letters import LETTERS
from town.mind.planning.lessons import LESSONS
from town.press.gazette import editions
from town.society.changes import history
from town.society.citizens.record import CITIZENS
from town.society.stories import ENDED, OPEN
from town.store.database import migrations

HERE = Path(__file__).parent
STORED_AT = {1: 1799096640.0, 2: 1799269200.0}


@pytest.fixture
def gate(model, monkeypatch):
    """The model answers nothing until this is set."""
    gate, complete = asyncio.Event(), model.complete

    async def gated(request):
        await gate.wait()
        return await complete(request)

    monkeypatch.setattr(model, "complete", gated)
    return gate


@pytest.fixture
def version():
    return 1


@pytest.fixture
async def stored(tmp_path, services, wall, gate, version):
    path = tmp_path / "stored.db"
    path.write_bytes(gzip.decompress((HERE / f"town-{version}.db.gz").read_bytes()))
    wall.now = STORED_AT[version]
    town = await Town.open(path, services)
    yield town
    await town.close()


def test_each_format_version_has_a_stored_town_and_export():
    assert len(list(HERE.glob("town-*"))) == len(list(HERE.glob("export-*"))) == len(migrations()) == FORMAT


async def test_a_town_of_format_1_opens_whole(stored):
    assert len({type(owed.thought) for owed in stored.engine.owed.values()}) == 7
    assert (stored.state.now, stored.state.seed, stored.state.clock.timezone) == (
        29984944,
        7,
        "Europe/London",
    )
    assert len(stored.state[LESSONS]) == 14
    assert len(await stored.engine.stream.export()) == 153
    assert len(await stored.outbox.waiting()) == 292
    assert stored.members[ALEX.id].opted_out
    assert await stored.binding("example") == b"kept"
    assert "flowerpot" in (await memories(stored, "tom", audiences=(SAM.id,)))[-1].text


async def test_a_town_of_format_1_gives_the_answers_it_owed_and_lives_on(
    stored, gate, model, pass_time, caplog
):
    gate.set()
    await stored.workers.idle()
    assert {("owed",), ("w1",)} <= {post.answers for post in await answers(stored)}
    actions = stored.state.pulse.tally["actions"]
    await pass_time(stored, 12 * 60)
    await say(stored, "Marta, what is my goat called?")
    assert "Biscuit" in model.prompts("Answer")[-1]
    assert stored.state.pulse.tally["actions"] > actions
    assert not [record for record in caplog.records if record.exc_info]


async def test_a_member_of_a_town_of_format_1_can_become_a_citizen(stored, gate):
    gate.set()
    errands = await press(stored, SAM, Offer("", "town errands"))
    assert (await press(stored, SAM, errands.offers[-1])).title == "Errand done"
    assert (await press(stored, SAM, Offer("", "town catch-up"))).sections


async def test_an_export_of_format_1_can_be_restored(town):
    await town.restore((HERE / "export-1.jsonl.gz").read_bytes())
    assert any("Biscuit" in memory.text for memory in await memories(town, "marta", member=SAM.id))
    assert len(await town.engine.stream.export()) >= 153


def has_its_stories(town):
    assert [run.story.title for run in town.state[OPEN]] == ["Who Is Tidying the Bakery?"]
    assert [ended.title for ended in town.state[ENDED]] == ["The Goat That Ate Canto Twelve"]
    assert (len(history(town.state)), town.rules.world.residents["yeva"].job) == (1, "cheesemaker")
    sam = town.state[CITIZENS][SAM.id]
    assert (sam.facts, sam.bond("marta").regard, sam.stakes["s2"].side) == (("has bread",), 9, "baker")
    assert len(editions(town.state)) == 3


@pytest.mark.parametrize("version", [2])
async def test_a_town_of_format_2_opens_whole_and_lives_on(stored, gate, pass_time, caplog):
    has_its_stories(stored)
    assert len({type(owed.thought) for owed in stored.engine.owed.values()}) == 10
    assert len(await stored.engine.stream.export()) == 325
    assert stored.state[LETTERS][SAM.id].on
    assert stored.members[ALEX.id].opted_out
    assert "flowerpot" in (await memories(stored, "tom", audiences=(SAM.id,)))[-1].text
    gate.set()
    await pass_time(stored, 12 * 60)
    assert {("owed",), ("w9",)} <= {post.answers for post in await answers(stored)}
    assert not [record for record in caplog.records if record.exc_info]


@pytest.mark.parametrize("pace", [Pace.NORMAL])
async def test_an_export_of_format_2_can_be_restored(town):
    await town.restore((HERE / "export-2.jsonl.gz").read_bytes())
    has_its_stories(town)
    assert any("Biscuit" in memory.text for memory in await memories(town, "marta", member=SAM.id))
