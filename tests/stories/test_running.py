import asyncio
import gzip
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.stories import live
from tests.stories.conftest import APRON
from tests.support import SAM, events, memories, posts
from town.commands.admins import cast, story
from town.commands.admins.story_undo import ask_to_undo
from town.commands.members import privacy, residents
from town.core.state import Pace, Verbosity
from town.errors import TownError
from town.live.town import Town
from town.society.commitments import wait_at
from town.society.stories import ENDED, OPEN, SCHEDULE
from town.stories import endings
from town.world.channels import ADMIN, FEED
from town.world.moments import DAY, HOUR

QUEST = {
    "who": "pip",
    "aim": "get the recipe",
    "wants": "the recipe",
    "moves": [
        {"name": "ask Odile", "verb": "ask", "other": "odile", "gives": "a hint", "text": "Odile hints."},
        {
            "name": "borrow a lamp",
            "verb": "borrow",
            "other": "tom",
            "gives": "a lamp",
            "text": "Tom lends it.",
        },
        {"name": "make a lamp", "verb": "make", "gives": "a lamp", "cost": 5, "text": "Pip makes one."},
        {
            "name": "search",
            "verb": "search",
            "needs": ["a hint", "a lamp"],
            "gives": "a key",
            "text": "A key.",
        },
        {"name": "open the tin", "verb": "search", "needs": "a key", "gives": "the recipe", "text": "There."},
    ],
}
BY_PLAN = {"won": {"text": "Pip has it.", "success": True}, "no": {"text": "Pip gives up."}}


def job(town):
    return town.rules.world.residents["pip"].job


async def test_a_story_begins_turns_ends_and_changes_the_town_with_no_model(town, begin, play_out):
    await begin()
    ended = await play_out()
    assert ended.told[1:] == (
        "Pip tries to tell Tom.",
        "Marta hands Pip an apron. The reason: the rolls were good.",
    )
    assert (job(town), town.rules.world.residents["pip"].work) == ("baker", "bakery")
    assert any("an apron" in memory.text for memory in await memories(town, "tom"))
    assert "an apron" in (await story.stories(town)).words
    assert "tries to tell Tom" in (await story.stories(town, "apron")).words


async def test_every_beat_is_posted_and_linked_even_in_a_quiet_town(town, begin, play_out):
    await town.step(lambda turn: setattr(turn.state.options, "verbosity", Verbosity.QUIET))
    run = await begin()
    await play_out()
    told = {post.id: post for post in await posts(town, kind="narration") if post.title == "The Apron"}
    assert len(told) == len(await events(town, "story")) == 4
    assert {post.link for post in await posts(town, FEED) if post.title and not post.offers} == told.keys()
    [announced] = [post for post in told.values() if post.due]
    assert (announced.due, announced.time) == (run.due * 60, pytest.approx(run.due - DAY, abs=5))


async def test_the_gazette_leads_with_a_story_and_says_what_went_before(town, begin, play_out, pass_time):
    await begin()
    await play_out()
    await pass_time(town, DAY)
    last = next(post.page for post in await posts(town, "gazette") if "an apron" in post.words)
    assert last.title == last.sections[0][0] == "The Apron"
    assert last.sections[0][1].startswith("Before: ")


async def test_admins_hear_a_day_ahead_and_a_veto_spares_the_life(town, begin, pass_time, play_out):
    run = await begin()
    await pass_time(town, run.due - DAY + 10 - town.state.now)
    [notice] = await posts(town, ADMIN)
    assert "Marta hands Pip an apron." in notice.text
    question = await story.veto(town, "The Apron")
    assert not town.state[OPEN][0].vetoed
    await question.proceed()
    assert ((await play_out()).ending, job(town)) == ("no", "apprentice")


async def test_a_second_veto_or_turning_stories_off_calls_one_off(town, begin):
    await begin()
    for _ in range(2):
        await (await story.veto(town, "apron")).proceed()
    await begin()
    await (await story.pace(town, Pace.OFF)).proceed()
    assert [ended.ending for ended in town.state[ENDED]] == ["called off"] * 2
    with pytest.raises(TownError, match="There are none"):
        await story.veto(town, "apron")


async def test_downtime_does_not_end_a_life_changing_story_before_admins_have_had_their_day(
    town, begin, wall, play_out
):
    await begin()
    wall.now += 6 * 86400
    town.visit()
    await town.tick()
    assert job(town) == "apprentice"
    ended = await play_out()
    [notice] = await posts(town, ADMIN)
    assert (ended.ending, ended.time - notice.time >= DAY - 5) == ("baker", True)


async def test_a_dozing_town_ends_its_stories_and_opens_none(town, begin, wall):
    await begin()
    await story.pace(town, Pace.NORMAL)
    wall.now += 9 * 86400
    await town.tick()
    assert job(town) == "apprentice"
    for _ in range(2 * DAY // 30 + 2):
        wall.now += 30 * 60
        await town.tick()
    assert (town.state.pulse.dozing, town.state[OPEN], len(town.state[ENDED])) == (True, [], 1)


async def test_a_story_survives_a_restart_and_a_restore(
    town, begin, liven, pass_time, play_out, services, tmp_path
):
    await liven()
    await begin()
    await pass_time(town, 20 * HOUR)
    export = await town.export()
    await town.close()
    again = await Town.open(tmp_path / "town.db", services)
    assert again.state[OPEN] == town.state[OPEN]
    await again.restore(export)
    assert ((await play_out(again)).ending, job(again)) == ("baker", "baker")
    await again.close()


@pytest.mark.parametrize(("gone", "ending"), [("Tom", "baker"), ("Pip", "called off")])
async def test_a_story_outlives_a_minor_part_and_not_a_lead(town, begin, pass_time, gone, ending):
    await begin()
    await pass_time(town, 10)
    await (await cast.remove(town, gone)).proceed()
    await pass_time(town, 3 * DAY)
    assert town.state[ENDED][-1].ending == ending


async def test_a_plan_runs_over_days_and_is_remade_when_a_move_is_refused(town, begin, play_out, monkeypatch):
    monkeypatch.setattr("town.stories.quests.RISK", 2)
    moves = [
        {**move, "fails": "Tom refuses."} if move.get("other") == "tom" else move for move in QUEST["moves"]
    ]
    await begin(plan=QUEST | {"moves": moves}, endings=BY_PLAN, beats=[], days=3)
    assert "borrow a lamp" in (await residents.why(town, "Pip")).words
    ended = await play_out()
    assert ended.told.index("Tom refuses.") < ended.told.index("Pip makes one.")
    assert ended.told[-3:] == ("A key.", "There.", "Pip has it.")
    assert len({event.time // DAY for event in await events(town, "story")}) > 2


async def test_a_plan_with_no_way_left_fails_at_the_deadline(town, begin, play_out, monkeypatch):
    monkeypatch.setattr("town.stories.quests.RISK", 2)
    moves = [{**QUEST["moves"][0], "fails": "Odile knows nothing."}, *QUEST["moves"][1:]]
    run = await begin(plan=QUEST | {"moves": moves}, endings=BY_PLAN)
    ended = await play_out()
    assert (ended.ending, 0 <= ended.time - run.due <= HOUR) == ("no", True)


async def test_everyone_has_one_vote_and_the_count_is_told(town, begin, play_out):
    ballot = {key: {"text": f"{key} wins.", "choice": key.title(), "backer": key} for key in ("tom", "odile")}
    await begin(vote=True, endings=ballot | {"no": {"text": "Nobody stands."}})
    ended = await play_out()
    most, fewest = (int(word) for word in ended.told[-1].split() if word.isdecimal())
    assert (most + fewest, most >= fewest >= 1) == (6, True)
    assert f"{most} for {ended.ending.title()}" in ended.told[-1]


async def test_erasing_a_member_takes_their_story_and_leaves_what_it_changed(town, begin, play_out, stored):
    await town.whisper(SAM, "Pip", "hmm", "w1")
    await begin(origins=(f"{SAM.id}/w1",), title="The Quagga", opening="Pip dreams of a quagga.")
    await play_out()
    await privacy.forget_me(town, SAM)
    assert (stored("quagga"), town.state[ENDED], job(town)) == ([], [], "baker")


async def test_an_admin_starts_a_template_with_a_cast_and_a_time(town):
    page = await story.start(town, "shut in: Ambrose, Marta", "friday 20:00")
    assert "on Friday at 20:00" in page.words
    assert town.state[OPEN][0].residents[:2] == ("ambrose", "marta")
    for idea, why in (("the pranks: Gandalf", "Nobody here is called"), ("shut in", "open already")):
        with pytest.raises(TownError, match=why):
            await story.start(town, idea)
    for when, why in (("tomorrow 08:00", "more than a day"), ("whenever", "weekday")):
        with pytest.raises(TownError, match=why):
            await story.start(town, "shut in", when)
    with pytest.raises(TownError, match=r"no language model.*name a template"):
        await story.start(town, "The goose runs for mayor")


async def test_a_town_from_before_stories_gets_them_and_its_admins_are_told_once(
    tmp_path, services, wall, pass_time
):
    path = tmp_path / "old.db"
    path.write_bytes(gzip.decompress((Path(__file__).parents[1] / "stored" / "town-1.db.gz").read_bytes()))
    wall.now = 1799096640.0
    for _ in range(2):
        town = await Town.open(path, services)
        await pass_time(town, 12 * HOUR)
        notices = [post for post in await posts(town, ADMIN) if "now has stories" in post.text]
        await town.close()
    assert (len(notices), bool(town.state[OPEN])) == (1, True)


async def test_with_stories_off_nothing_opens(town, pass_time):
    await pass_time(town, DAY)
    assert await events(town, "story") == []


@pytest.mark.parametrize("pace", [Pace.NORMAL])
async def test_a_new_town_has_a_story_from_its_first_minute(town):
    assert [event.time for event in await events(town, "story")] == [town.state.founded]


@settings(max_examples=2)
@given(st.integers(0, 1000))
def test_on_any_seed_stories_end_on_time_and_nobody_goes_hungry(seed):
    year = asyncio.run(live("hamlet", seed, 12, show=False))
    assert year.ended
    assert all(run.due <= moment <= run.due + HOUR for moment, run in year.ended)
    assert year.longest_want < DAY


async def test_an_ending_can_send_its_own_lead_away(town, begin, play_out):
    await town.step(lambda turn: wait_at(turn, "pip", "green", turn.now + 5 * DAY, "meet Tom"))
    leaves = {"text": "Pip goes.", "weight": 10, "changes": [{"change": "leave", "who": "pip"}]}
    await begin(endings=APRON["endings"] | {"baker": leaves})
    assert ((await play_out()).ending, "pip" in town.state.residents) == ("baker", False)


@pytest.mark.parametrize("hours", [0, 40])
async def test_a_restored_story_gives_admins_their_day_again(town, begin, liven, wall, pass_time, hours):
    await liven()
    await begin()
    await pass_time(town, hours * HOUR)
    export = await town.export()
    wall.now += 5 * 86400
    town.visit()
    await town.tick()
    await town.restore(export)
    await pass_time(town, 12 * HOUR)
    assert (job(town), len(town.state[OPEN])) == ("apprentice", 1)


async def test_a_retracted_opening_takes_its_story_with_it(town, begin, stored):
    await begin(opening="Pip has a quagga on his cuffs.")
    [post] = [post for post in await posts(town, kind="narration") if post.title]
    await town.outbox.confirm(post.id, "ref")
    await town.retract_for_moderator("999", "ref", "33")
    assert (stored("quagga"), town.state[OPEN]) == ([], [])


async def test_a_retracted_beat_is_in_no_file(town, begin, pass_time, stored):
    await begin(beats=[APRON["beats"][0] | {"text": "Pip shows Tom a quagga."}])
    while not town.state[OPEN][0].announced:
        await pass_time(town, HOUR)
    await pass_time(town, 4 * HOUR)
    [post] = [post for post in await posts(town, kind="narration") if "quagga" in post.text]
    await town.outbox.confirm(post.id, "ref")
    await town.retract_for_moderator("999", "ref", "33")
    assert (stored("quagga"), len(town.state[OPEN])) == ([], 1)


async def test_an_ending_that_is_undone_is_no_longer_news(town, begin, play_out):
    await begin()
    await play_out()
    await (await ask_to_undo(town, "1")).proceed()
    assert "since undone" in (await story.stories(town)).words
    assert not any("an apron" in memory.text for memory in await memories(town, "tom"))


async def test_a_blocked_word_in_a_title_is_not_offered(town, begin):
    await begin()
    await town.step(lambda turn: setattr(turn.state.options, "blocklist", ["apron"]))
    with pytest.raises(TownError) as refusal:
        await story.stories(town, "zzz")
    assert "apron" not in str(refusal.value).lower()


async def test_an_ending_that_keeps_coming_up_gives_way(town, begin):
    run = await begin(endings=APRON["endings"] | {"no": {"text": "Marta says no.", "weight": 10}})

    def draws(turn):
        run.template, turn.state[SCHEDULE].taken["apron"] = "apron", {"baker": 6}
        return [endings.settle(turn, run) or run.ending for _ in range(20)]

    assert (await town.step(draws)).count("baker") < 5
