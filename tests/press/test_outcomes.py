import io
from dataclasses import replace

import pytest
from rich.console import Console

from benchmarks.scripted import intent
from bot.terminal.feed import Feed
from tests.support import ALEX, BAKERY, SAM, events, posts, say, whisper
from town.commands.admins import moderation
from town.core.state import Verbosity
from town.engine.records.outbox import is_outcome, is_unwanted
from town.llm.model import ModelError
from town.press.feed import ALLOWANCE
from town.society import rumors
from town.world.channels import DIRECT

KINDS = {"apologise to Marta": "visit", "host a nail fair": "host"}


@pytest.fixture(autouse=True)
async def _no_room(town):
    """A quiet town, whose channels are all deep in debt."""

    def hush(turn):
        turn.state.options.verbosity = Verbosity.QUIET
        for place in turn.rules.world.places:
            turn.state[ALLOWANCE][turn.rules.channel(place)] = (-1000, turn.state.pulse.real)

    await town.engine.step(hush)


async def outcomes(town):
    """Each with the post that it links to."""
    waiting = {post.id: post for post in await posts(town)}
    return [(post, waiting[post.link]) for post in waiting.values() if is_outcome(post)]


@pytest.mark.parametrize(
    ("idea", "dialogue", "minutes", "linked", "also"),
    [
        ("apologise to Marta", {}, 180, "talk: Tom came to apologise", "decides to apologise"),
        ("apologise to Marta", ModelError("Down.", passing=False), 180, "has come to apologise", "decides"),
        ("take a bath", {}, 180, "acts on a thought: take a bath", "decides"),
        ("count the clouds", {}, 180, "acts on a thought: count the clouds", "decides"),
        ("host a nail fair", {}, 800, "is ready to host a nail fair", "has held a nail fair"),
    ],
)
async def test_what_comes_of_a_whisper_is_always_posted_and_its_member_is_told_once(
    town, model, pass_time, idea, dialogue, minutes, linked, also
):
    model.answers |= {
        "Decision": {"idea": intent(idea, where="green", kind=KINDS.get(idea, "do"), with_whom="Marta")},
        "Dialogue": dialogue,
    }
    await whisper(town, "tom", "hmm")
    await pass_time(town, minutes)
    [(outcome, post)] = await outcomes(town)
    assert (outcome.channel, outcome.member) == (DIRECT, SAM.id)
    assert linked in post.text
    assert post.origins[0].startswith(f"{SAM.id}/")
    assert any(also in post.text for post in await posts(town, kind="action"))


async def test_a_whispered_deed_is_posted_however_routine_it_is(town, model, pass_time):
    model.answers["Decision"] = {"idea": intent("take a bath")}
    await whisper(town, "tom", "wash")
    await pass_time(town, 60)
    wordings = town.rules.world.actions["take a bath"].wordings
    [bath] = [post for post in await posts(town, kind="action") if post.text in wordings]
    assert bath.origins[0].startswith(f"{SAM.id}/")


async def test_the_whisperer_is_told_and_not_the_member_whose_news_comes_up(town, model, pass_time):
    def hear_news(turn):
        rumor = rumors.start(turn, "Alex has a zebra.", 9, origins=(f"{ALEX.id}/news",))
        rumors.learn(turn, "tom", rumor)

    await town.engine.step(hear_news)
    model.answers["Decision"] = {"idea": intent("tell Marta of the zebra", kind="visit", with_whom="Marta")}
    await whisper(town, "tom", "hmm")
    await pass_time(town, 120)
    [(outcome, scene)] = await outcomes(town)
    assert f"{ALEX.id}/news" in scene.origins
    assert outcome.member == SAM.id


async def test_a_plan_that_is_called_off_is_told_too(town, model, pass_time):
    model.answers["Decision"] = {"idea": intent("apologise to Marta", kind="visit", with_whom="Marta")}
    await whisper(town, "tom", "hmm")

    def put_marta_to_bed(turn):
        marta = turn.state.residents["marta"]
        marta.asleep, marta.busy_until = True, turn.now + 600

    await town.engine.step(put_marta_to_bed)
    await pass_time(town, 180)
    [(outcome, _)] = await outcomes(town)
    assert "Tom calls off the plan to apologise to Marta" in outcome.text


async def test_a_gathering_whose_host_never_came_is_called_off_and_not_held(town, model, wall):
    model.answers["Decision"] = {"idea": intent("host a nail fair", kind="host")}
    await whisper(town, "tom", "hmm")
    wall.now += 5 * 86400
    await town.tick()
    [(outcome, _)] = await outcomes(town)
    assert "calls off the plan to host a nail fair" in outcome.text
    assert not any("has held a nail fair" in event.text for event in await events(town))


@pytest.mark.parametrize(
    ("verdict", "told"), [("worth doing", "does the favour"), ("wrong", "thinks better")]
)
async def test_what_comes_of_a_favour_is_told_where_it_was_asked(town, model, pass_time, verdict, told):
    model.answers["Answer"] = {"they_were": "asking a favour", "agreed": True}
    model.answers["Decision"] = {"idea": intent("look at the pump", where="green"), "verdict": verdict}
    await say(town, "Tom, would you look at the pump?", id="77")
    await pass_time(town, 120)
    [(outcome, _)] = await outcomes(town)
    assert (outcome.channel, outcome.about) == (BAKERY, "77")
    assert outcome.text.startswith(f"What came of your request: Tom {told}")


@pytest.mark.parametrize("blocked", [False, True])
async def test_the_terminal_shows_the_outcome_unless_the_member_is_no_longer_heard(
    town, model, pass_time, blocked, tmp_path
):
    model.answers["Decision"] = {"idea": intent("take a bath")}
    await whisper(town, "tom", "wash")
    if blocked:
        await moderation.block(town, SAM)
    await pass_time(town, 60)
    console = Console(file=io.StringIO(), soft_wrap=True)
    await Feed(town, console, tmp_path, paced=False).show_due()
    assert console.file.getvalue().count("What came of your whisper: Tom acts") == (not blocked)


async def test_a_member_whom_the_town_has_never_met_is_told_nothing(town, model, pass_time):
    await whisper(town, "tom", "hmm")
    await pass_time(town, 180)
    [(outcome, _)] = await outcomes(town)
    assert is_unwanted(replace(outcome, member="stranger"), town.members)
