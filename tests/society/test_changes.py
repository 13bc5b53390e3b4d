"""Lasting changes in a running town."""

import asyncio
import json
from io import StringIO

import pytest

from bot.cli.report import Report
from tests.support import SAM, answers, events, memories, say
from town.commands.admins import cast
from town.commands.admins.story_undo import ask_to_undo
from town.commands.admins.world_update import replace_world, warning
from town.commands.members import residents
from town.core.events import StoryNews
from town.errors import TownError
from town.live.town import Town
from town.memory.record import SECRET
from town.society.changes import commit, history
from town.world.changes.apply import Refused
from town.world.changes.change import Change
from town.world.changes.placement import updated
from town.world.files.loading import load_world

HAMLET = load_world("hamlet")
PIP_BAKES = {"change": "job", "who": "pip", "other": "marta"}
FEUD = {"change": "tie", "who": "tom", "other": "odile", "kind": "rival"}
PIP_LEAVES, PIP_RETURNS = ({"change": kind, "who": "pip"} for kind in ("leave", "arrive"))
ONE_OF_EACH = [
    PIP_BAKES,
    FEUD,
    {"change": "home", "who": "pip"},
    {"change": "habit", "who": "yeva", "other": "tom"},
    {"change": "office", "who": "odile", "office": "mayor"},
    {"change": "place", "place": "green", "thing": "pump", "state": "painted"},
    {"change": "reveal", "who": "tom"},
    {"change": "arrive", "name": "Ana Ruiz", "job": "smith"},
    {"change": "leave", "who": "marta"},
]


async def make(town, *changes):
    await town.step(lambda turn: commit(turn, [Change(**change) for change in changes], story="s1"))


async def texts(town, resident, **filters):
    return [memory.text for memory in await memories(town, resident, **filters)]


async def test_a_change_is_news_and_moves_feelings(town):
    seen = []
    town.listeners.append(lambda turn: seen.extend(turn.events))
    await make(town, FEUD)
    assert (seen[0].news.change, seen[0].news.story) == ("tie", "s1")
    assert seen[0].news.residents == ("Tom Garrow", "Odile Fenn")
    assert town.state.residents["odile"].feelings["tom"] == -3
    assert "Tom Garrow and Odile Fenn have fallen out." in await texts(town, "odile")


async def test_one_refusal_stops_every_change(town):
    with pytest.raises(Refused, match="no keeper"):
        await make(town, FEUD, {"change": "leave", "who": "odile"})
    assert (town.rules.world, history(town.state), await events(town, "change")) == (HAMLET, (), [])


async def test_the_old_state_is_remembered_as_past_until_the_change_is_undone(town):
    before = await texts(town, "pip", kinds=["seed"])
    await make(town, PIP_BAKES)
    now = await texts(town, "pip", kinds=["seed"])
    assert f"(From before Pip changed jobs) {HAMLET.residents['pip'].biography[0]}" in now
    assert not any(text.startswith("Pip knows Tom") for text in set(before) & set(now))
    await (await ask_to_undo(town, "1")).proceed()
    assert sorted(await texts(town, "pip", kinds=["seed"])) == sorted(before)
    assert not any("now works as" in text for text in await texts(town, "marta"))


async def test_a_revealed_secret_is_public_and_no_longer_kept(town):
    secret = HAMLET.residents["tom"].secrets[0]
    await make(town, {"change": "reveal", "who": "tom"})
    assert secret not in await texts(town, "tom", audiences=(SECRET,))
    assert f"The secret is out: {secret}" in await texts(town, "marta")


async def test_whoever_leaves_keeps_their_memories_through_a_restore_and_a_return(town, pass_time):
    await say(town, "My goat is called Quince", channel="talk:1", to="pip")
    await pass_time(town, 30)
    await make(town, PIP_LEAVES)
    assert "Pip Kolb has left town." in await texts(town, "yeva")
    await pass_time(town, 30)
    records = history(town.state)
    await town.restore(await town.export())
    assert history(town.state) == records
    await make(town, PIP_RETURNS)
    await pass_time(town, 30)
    assert "Quince" in str(await texts(town, "pip", audiences=(SAM.id,)))
    assert sorted(await texts(town, "pip", audiences=(SECRET,))) == sorted(HAMLET.residents["pip"].secrets)
    assert sum(HAMLET.residents["pip"].biography[0] in text for text in await texts(town, "pip")) == 1


@pytest.mark.parametrize(("change", "calls"), [(PIP_BAKES, 1), (FEUD, 1), (PIP_LEAVES, 2)])
async def test_a_reply_in_flight_starts_again_only_if_the_world_has_lost_something(
    town, model, change, calls
):
    asked, gate = asyncio.Event(), asyncio.Event()

    async def held(request):
        asked.set()
        await gate.wait()
        return {}

    model.answers["Answer"] = held
    await say(town, "Marta, are you there?", wait=False)
    await asked.wait()
    await make(town, change)
    gate.set()
    await town.workers.idle()
    assert [post.kind for post in await answers(town)] == ["speech"]
    assert len(model.prompts("Answer")) == calls


async def test_a_changed_town_runs_reopens_and_can_be_undone_to_its_file(town, services, pass_time):
    await make(town, *ONE_OF_EACH)
    await pass_time(town, 240)
    world, records = town.rules.world, history(town.state)
    await town.close()
    reopened = await Town.open(town.engine.database.path, services)
    town.engine, town.workers = reopened.engine, reopened.workers
    assert (reopened.rules.world, history(reopened.state)) == (world, records)
    for record in reversed(records):
        await (await ask_to_undo(reopened, f"{record.id}. {record.wording.text}")).proceed()
    assert reopened.rules.world.model_copy(update={"founding_size": None}) == HAMLET


async def test_a_step_that_changes_nothing_does_not_write_out_the_list(town, pass_time):
    await make(town, FEUD)
    # Altered in place, as no real code does, so it reaches the file only if the list is serialised.
    object.__setattr__(history(town.state)[0], "story", "smuggled")
    await pass_time(town, 10)
    [(row,)] = await town.engine.database.read("SELECT json FROM parts WHERE name = 'changes'")
    assert (b'"s1"' in row, b"smuggled" in row) == (True, False)


async def test_undo_asks_first_and_leaves_later_changes_unless_they_depend_on_it(town):
    await make(town, PIP_BAKES, FEUD, {"change": "leave", "who": "marta"})
    with pytest.raises(TownError, match="Change 3 depends on it"):
        await ask_to_undo(town, "1")
    question = await ask_to_undo(town, "2")
    assert ("fallen out" in question.page.text, len(history(town.state))) == (True, 3)
    await question.proceed()
    assert town.state.residents["tom"].feelings["odile"] == HAMLET.residents["tom"].ties["odile"].feeling
    assert town.rules.world.places["bakery"].owner == "pip"
    for typed, cause in (("2", "no change"), ("the feud", "number")):
        with pytest.raises(TownError, match=cause):
            await ask_to_undo(town, typed)


async def test_a_parting_is_not_undone_once_one_of_them_has_someone_else(town):
    await make(town, {"change": "arrive", "name": "Ana", "age": 50})
    await replace_world(town, updated(HAMLET, "yeva", ties={}))
    ties = [("tom", "sweetheart"), ("tom", "former"), ("ambrose", "sweetheart")]
    await make(town, *({"change": "tie", "who": "ana", "other": who, "kind": kind} for who, kind in ties))
    with pytest.raises(Refused, match="someone else"):
        await ask_to_undo(town, "3")


async def test_the_same_file_again_gives_the_same_world(town):
    await make(town, *ONE_OF_EACH)
    world = town.rules.world
    assert await warning(town, HAMLET) is None
    await replace_world(town, HAMLET)
    assert town.rules.world == world


async def test_a_new_file_says_which_changes_it_overrules_and_reveals_no_other_secret(town):
    await make(town, PIP_BAKES, FEUD, {"change": "reveal", "who": "tom"})
    file = updated(updated(HAMLET, "pip", work="green"), "tom", secrets=("Tom can't swim.",))
    with pytest.raises(TownError, match="nothing was done"):
        await replace_world(town, file)
    asked = await warning(town, file)
    assert all(lost in str(asked.sections) for lost in ("now works as baker", "no longer has that secret"))
    await replace_world(town, file, asked)
    assert [record.kind for record in history(town.state)] == ["tie"]
    assert town.rules.world.residents["tom"].secrets == ("Tom can't swim.",)


async def test_a_residents_page_has_their_history_and_an_admin_can_lock_them(town):
    await make(town, PIP_BAKES, FEUD)
    await cast.edit(town, "Pip", locked=cast.YesOrNo.YES)
    lived = dict((await residents.show(town, "Pip")).sections)["History"]
    assert lived == "• 4 Jan 2027: Pip Kolb now works as baker at Marta's Bakery."
    with pytest.raises(Refused, match="locked"):
        await make(town, PIP_LEAVES)
    await cast.edit(town, "Pip", locked=cast.YesOrNo.NO)
    await make(town, PIP_LEAVES)


async def test_the_events_file_says_what_changed_and_how_a_story_ended(town):
    report = Report(town.engine, file := StringIO(), from_founding=False)
    town.listeners.append(lambda turn: report.add(turn.events))
    news = StoryNews("s1", "ends", ("Pip Kolb",), "The road", template="departure", ending="goes")

    def end(turn):
        turn.record("story", "pip", "makes up his mind", news=news)
        commit(turn, [Change(**PIP_LEAVES)], story="s1")

    await town.step(end)
    story, change = map(json.loads, file.getvalue().splitlines())
    assert story.items() >= {"actor": "Pip Kolb", "stage": "ends", "ending": "goes"}.items()
    assert (change["change"], change["story"], change["residents"]) == ("leave", "s1", ["Pip Kolb"])


async def test_what_happened_in_a_house_is_still_told_when_the_house_goes(town):
    await make(town, {"change": "home", "who": "pip"})

    def move_out(turn):
        turn.record("story", "pip", "packs", place="pip's home", importance=8)
        commit(turn, [Change(change="home", who="pip", other="tom")])

    await town.step(move_out)
    assert "pip's home" not in town.rules.world.places
    assert "packs" in [event.text for event in await events(town, "story")]
