import pytest

from tests.citizens.test_sway import ADVICE
from tests.support import ALEX, SAM, befriend, posts, say, whisper
from town.core.state import Pace
from town.errors import TownError
from town.world.channels import DIRECT
from town.world.moments import DAY

no_model = pytest.mark.parametrize("model", [None])
stories = pytest.mark.parametrize("pace", [Pace.LIVELY])


async def letters(town):
    return await posts(town, DIRECT, "letter")


async def test_a_newcomer_is_greeted_once_with_one_thing_to_do(town, run):
    await say(town, "Marta, hello")
    await say(town, "Marta, hello again")
    [greeting] = [post for post in await posts(town) if "Welcome" in post.text]
    [offer] = greeting.offers
    assert (await run(offer)).title == "Errand done"
    assert ["Welcome" in repr(await run("town me", member=ALEX)) for _ in range(2)] == [True, False]


async def test_help_fits_one_screen(run):
    page = await run("town help")
    assert len(page.words) < 1100
    assert all(name in page.words for name in ("/do", "errands", "catch-up", "vote", "letters", "/whisper"))


async def test_catch_up_tells_of_stories_then_ones_own_doings_then_what_is_next(
    town, model, begin, run, pass_time
):
    await begin(endings=ADVICE)
    model.answers["Answer"] = {"they_were": "sharing news"}
    await say(town, "Marta, a whale is in the millpond")
    model.answers["Decision"] = {
        "idea": {
            "what": "take a bath",
            "kind": "do",
            "with_whom": "",
            "where": "",
            "day": "today",
            "at": "now",
        }
    }
    await whisper(town, "tom", "take a bath")
    await pass_time(town, DAY)
    for post in await posts(town):
        await town.outbox.confirm(post.id, f"ref{post.id}")
    calls, page = len(model.requests), await run("town catch-up")
    assert [heading for heading, _ in page.sections] == ["The Apron", "What came of yours", "Next"]
    assert "take a bath" in page.sections[1][1]
    assert "whale is in the millpond” has reached" in page.sections[1][1]
    assert [len(links) for links in page.links] == [1, 1, 0]
    assert len(model.requests) == calls
    assert "bath" not in (await run("town catch-up", member=ALEX)).words


@no_model
@stories
async def test_a_month_away_fits_one_screen_and_brings_two_letters_and_no_more(town, run, pass_time, wall):
    await befriend(town, "marta", 10)
    await befriend(town, "marta", 60, ALEX)
    await run("town me")
    await run("town letters")
    await pass_time(town, 8 * DAY)
    first, second = await letters(town)
    assert {first.member, second.member} == {SAM.id}
    assert second.time - first.time > 3.5 * DAY
    assert first.text != second.text
    wall.now += 22 * DAY * 60
    await pass_time(town, 4)
    page = await run("town catch-up")
    assert "30 days ago" in page.text
    assert len(page.words) < 2400
    assert page == await run("town catch-up")
    await pass_time(town, DAY)
    assert (await letters(town))[-1].time > second.time


async def test_a_letter_is_about_something_real_and_one_that_pleads_is_not_sent(
    town, model, begin, run, pass_time
):
    model.answers["Written"] = {"letter": "Please, please come back to us.", "begs_or_reproaches": True}
    await begin(endings=ADVICE)
    await befriend(town, "marta", 10)
    await run("town letters")
    await pass_time(town, 120)
    [letter] = await letters(town)
    assert "Pip has flour on his cuffs" in letter.text
    assert "Marta has to decide" in model.prompts("Written")[0]
    for switch in ("off", "on"):
        await run("town letters", switch)
    await pass_time(town, 120)
    assert len(await letters(town)) == 1


@no_model
@pytest.mark.parametrize("how", ["off", "opt-out", "block", "forget", "restore"])
async def test_letters_stop(town, begin, run, pass_time, how):
    await begin(endings=ADVICE)
    await befriend(town, "marta", 10)
    await run("town letters")
    export = await town.export()
    if how in ("off", "restore"):
        await run("town letters", "off")
    if how == "restore":
        await town.restore(export)
    if how == "forget":
        await town.safeguards.forget(SAM.id, town.real_time())
    await town.set_hearing(SAM.id, opted_out=how == "opt-out", blocked=how == "block")
    await pass_time(town, 180)
    assert await letters(town) == []


@no_model
async def test_an_earlier_gazette_can_be_read_until_someone_in_it_is_forgotten(town, run, pass_time):
    await run((await run("town errands")).offers[-1])
    await pass_time(town, 2 * DAY)
    assert "no. 2" in (await run("town gazette")).text
    first = await run("town gazette", "Monday")
    assert "Sam " in first.words
    assert first == await run("town gazette", "1")
    await town.safeguards.forget(SAM.id, town.real_time())
    with pytest.raises(TownError, match="Try yesterday"):
        await run("town gazette", "1")
