import gzip

import pytest

from tests.citizens.test_sway import ADVICE, BALLOT
from tests.support import ALEX, SAM, posts, say
from town.core.messages import Member
from town.errors import TownError
from town.live.town import Town
from town.society.changes import HISTORY
from town.society.citizens import errands, sway
from town.society.citizens.record import CITIZENS, citizen_of
from town.society.stories import OPEN

QUAGGA = Member("7", "Quagga")


@pytest.fixture
def model():
    return None


@pytest.fixture(autouse=True)
async def _stories_outlast_a_restore(liven):
    await liven()


@pytest.fixture
async def busy(town, begin, run):
    """Quagga has a loaf, an errand done and a say."""
    story = await begin(endings=ADVICE)
    await run("town vote", story.id, "1", member=QUAGGA)
    await run(errands.on_offer(town.rules, town.state, QUAGGA.id)[-1].offers[0], member=QUAGGA)
    await run("do", "buy bread", member=QUAGGA)
    await run("town letters", member=QUAGGA)
    return citizen_of(town.state, QUAGGA.id)


async def test_a_citizen_outlasts_a_restart_and_an_export(town, busy, services, tmp_path, run):
    export = await town.export()
    await run("do", "give bread", "Tom", member=QUAGGA)
    await run("do", "buy bread", member=ALEX)
    await town.restore(export)
    await town.close()
    again = await Town.open(tmp_path / "town.db", services)
    assert citizen_of(again.state, QUAGGA.id) == busy
    assert citizen_of(again.state, ALEX.id).facts == ("has bread",)
    assert sway.support(again.state, again.state[OPEN][0]) == {"baker": 1}
    await again.close()


async def test_a_step_that_fails_gives_nothing(town, busy, run, monkeypatch):
    async def full_disk(*_):
        raise OSError

    with monkeypatch.context() as patch, pytest.raises(OSError):  # noqa: PT011, PT012
        patch.setattr(town.outbox, "add", full_disk)
        await run("do", "give bread", "Tom", member=QUAGGA)
    assert citizen_of(town.state, QUAGGA.id) == busy


async def test_forgetting_takes_the_name_and_leaves_what_was_decided(
    town, busy, play_out, stored, monkeypatch, wall
):
    monkeypatch.setattr(sway, "PULL", 1)
    await play_out()
    export = await town.export()
    assert stored("quagga")
    await town.safeguards.forget(QUAGGA.id, town.real_time())
    assert stored("quagga") == []
    await town.restore(export)
    assert (stored("quagga"), town.state[CITIZENS]) == ([], {})
    assert [record.kind for record in town.state[HISTORY].records] == ["job"]


async def test_someone_who_comes_back_after_being_forgotten_votes_once_and_is_kept(town, begin, run):
    story = await begin(endings=BALLOT, vote=True)
    await run("town vote", story.id, "1")
    await town.safeguards.forget(SAM.id, town.real_time())
    await run("town vote", story.id, "1")
    await town.restore(await town.export())
    assert sway.support(town.state, town.state[OPEN][0]) == {"red": 1}


@pytest.mark.parametrize("how", ["opted_out", "blocked"])
async def test_someone_unheard_loses_their_say_and_can_only_look(town, busy, run, how):
    export = await town.export()
    await town.set_hearing(QUAGGA.id, **{how: True})
    await town.restore(export)
    assert not sway.support(town.state, town.state[OPEN][0])
    before = citizen_of(town.state, QUAGGA.id)
    for command in (("do", "grumble"), ("town vote", "s1", "1"), ("town errands", "1"), ("town letters",)):
        with pytest.raises(TownError, match=r"opted out|blocked"):
            await run(*command, member=QUAGGA)
    assert "The Apron" in str((await run("town catch-up", member=QUAGGA)).sections)
    assert citizen_of(town.state, QUAGGA.id) == before


async def test_an_export_leaves_out_whoever_only_looked_or_talked_in_private(town, run):
    await run("town me", member=QUAGGA)
    await say(town, "hello", QUAGGA, "talk:1", to="tom")
    assert b"Quagga" not in gzip.decompress(await town.export())


async def test_a_blocked_word_in_a_name_or_a_choice_is_not_shown(town, begin, run, pass_time):
    await town.step(lambda turn: setattr(turn.state.options, "blocklist", ["quagga", "blue"]))
    await begin(endings=BALLOT, vote=True)
    pages = [await run(*each, member=QUAGGA) for each in (("do", "grumble"), ("town vote",), ("town me",))]
    await pass_time(town, 90)
    shown = repr([*pages, *await posts(town)]).lower()
    assert "red" in shown
    assert "quagga" not in shown
    assert "label='blue'" not in shown
