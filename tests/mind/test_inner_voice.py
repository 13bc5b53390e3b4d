from datetime import datetime
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.scripted import intent
from tests.support import SAM, answers, events, memories, posts, say, whisper
from town.errors import TownError
from town.llm.model import ModelError
from town.mind.intent import Day, Intent, start_of
from town.society.commitments import AGENDA
from town.world.channels import DIRECT, INNER_VOICE
from town.world.moments import DAY, clock_face, to_moment


async def test_an_adopted_thought_changes_what_a_resident_does(town, model, pass_time):
    model.answers["Decision"] = {"idea": intent("take a bath"), "i_think": "I do smell of soot."}
    await whisper(town, "tom", "you could do with a wash")
    [outcome] = await answers(town)
    assert (outcome.channel, outcome.member) == (DIRECT, SAM.id)
    assert outcome.text == "Tom adopts the thought: take a bath, now. “I do smell of soot.”"
    await pass_time(town, 60)
    assert "bathhouse" in [event.place for event in await events(town, "action", "tom")]


async def test_a_thought_about_someone_leads_to_a_scene_with_them(town, model, pass_time):
    model.answers["Decision"] = {
        "idea": intent("I will apologise to Marta.", kind="visit", with_whom="Marta")
    }
    await whisper(town, "tom", "say sorry")
    await pass_time(town, 90)
    assert sum("Tom has come to apologise to Marta," in prompt for prompt in model.prompts("Dialogue")) == 1


async def test_a_thought_can_be_refused_or_postponed(town, model):
    model.answers["Decision"] = {"verdict": "wrong", "i_think": "Never."}
    await whisper(town, "tom", "burn the forge")
    assert not any(entry.source == "whisper" for entry in town.state.residents["tom"][AGENDA])
    model.answers["Decision"] = {
        "verdict": "worth doing later",
        "idea": intent("take a bath"),
        "i_think": "After work.",
    }
    await whisper(town, "tom", "wash")
    assert [post.text for post in await answers(town)] == [
        "Tom refuses the thought. “Never.”",
        "Tom postpones the thought: take a bath, today at 11:00. “After work.”",
    ]


async def test_a_whispers_wording_and_author_stay_out_of_public_view(town, model, pass_time):
    await whisper(town, "tom", "xylophone")
    model.requests.clear()
    await pass_time(town, 120)
    public = [post.text for post in await posts(town) if post.channel != DIRECT]
    public += [*model.prompts(), *(memory.text for memory in await memories(town, "tom"))]
    assert not any("xylophone" in text or "Sam" in text for text in public)


async def test_a_whisper_waits_for_a_model_and_expires_after_a_day(town, model, pass_time):
    model.answers["Decision"] = ModelError("Down.", passing=False)
    await whisper(town, "tom", "take a bath")
    await pass_time(town, 23 * 60)
    [waiting] = await posts(town, DIRECT)
    assert "waits, for a day at most" in waiting.text
    await pass_time(town, 90)
    [expired] = await answers(town)
    assert "faded" in expired.text


async def test_a_message_in_the_inner_voice_channel_is_a_whisper(town, model):
    assert await say(town, "Tom should take a bath", channel=INNER_VOICE) == ["tom"]
    assert [post.channel for post in await answers(town)] == [INNER_VOICE]
    assert await memories(town, "tom", member=SAM.id) == []


async def test_a_favour_agreed_to_in_public_takes_the_same_road(town, model):
    model.answers["Answer"] = {"they_were": "asking a favour", "agreed": True}
    model.answers["Decision"] = {"idea": intent("look at the pump", where="the GREEN")}
    await say(town, "Tom, would you look at the pump?")
    [entry] = [entry for entry in town.state.residents["tom"][AGENDA] if entry.source == "whisper"]
    assert (entry.what, entry.place) == ("look at the pump", "green")
    told = [post.text for post in await posts(town)]
    assert "Tom will do you the favour: look at the pump, now." in told
    assert not any("thought" in text for text in told)


async def test_a_whisper_can_start_a_gathering_that_others_hear_of_and_attend(town, model, pass_time):
    model.answers["Decision"] = {"idea": intent("host a cheese tasting", where="green", kind="host")}
    await whisper(town, "yeva", "throw a cheese party tonight at seven")
    assert "hold a cheese tasting at The Green, today at 19:00" in (await answers(town))[0].text
    await pass_time(town, 13 * 60)
    guests = [event for event in await events(town, "action") if "a cheese tasting" in event.text]
    assert guests
    assert {event.place for event in guests} == {"green"}


@pytest.mark.parametrize(
    ("what", "held"),
    [
        ("host my birthday party", "a birthday party"),
        ("a tasting", "a tasting"),
        ("get everyone dancing", "a get-together (“get everyone dancing”)"),
    ],
)
async def test_a_gathering_with_no_time_is_held_in_the_evening(town, model, what, held):
    model.answers["Decision"] = {"idea": intent(what, where="inn", kind="host")}
    await whisper(town, "yeva", "hmm")
    assert f"hold {held} at The Last Straw, today at 19:00" in (await answers(town))[0].text


@pytest.mark.parametrize(
    ("what", "kind", "meet", "gathering"),
    [
        ("I could visit Tom", "visit", "tom", False),
        ("have a chat about the party", "visit", "tom", False),
        ("buy a present for Tom", "do", None, False),
        ("诗歌朗诵会", "host", None, True),
    ],
)
async def test_an_intent_is_a_visit_or_a_gathering_by_its_kind(town, model, what, kind, meet, gathering):
    model.answers["Decision"] = {"idea": intent(what, kind=kind, with_whom="Tom")}
    await whisper(town, "yeva", "hmm")
    [entry] = [entry for entry in town.state.residents["yeva"][AGENDA] if entry.origins]
    assert (entry.meet, entry.gathering is not None) == (meet, gathering)
    assert "could" not in entry.what


async def test_a_host_opens_up_for_her_guests(town, model, pass_time):
    model.answers["Decision"] = {"idea": intent("host a bun night", where="bakery", kind="host")}
    await whisper(town, "marta", "have people round at 7pm")
    await pass_time(town, 13 * 60)
    assert {event.place for event in await events(town, "action") if "a bun night" in event.text} == {
        "bakery"
    }


async def test_a_whisper_to_nobody_or_one_too_long_is_refused_with_the_reason(town):
    with pytest.raises(TownError, match="The residents are Marta"):
        await whisper(town, "Zebedee", "hello")
    with pytest.raises(TownError, match="300 characters"):
        await whisper(town, "tom", "a" * 301)


@pytest.mark.parametrize(
    ("day", "at", "days", "time"),
    [
        ("today", "now", 0, "09:00"),
        ("today", "08:45", 0, "09:00"),
        ("today", "5 pm", 0, "17:00"),
        ("today", "00:30", 1, "00:30"),
        ("tomorrow", "06:00", 1, "06:00"),
        ("tomorrow", "", 1, "10:00"),
        ("friday", "21:00", 4, "21:00"),
        ("monday", "20:00", 0, "20:00"),
        ("monday", "07:00", 7, "07:00"),
    ],
)
def test_an_intents_day_and_time_give_its_next_moment(day, at, days, time):
    monday = to_moment(datetime(2027, 1, 4, 9))
    moment = start_of(Intent(**intent("go", day=day, at=at)), monday)
    assert (moment // DAY - monday // DAY, clock_face(moment)) == (days, time)


@given(st.sampled_from(get_args(Day)), st.text(max_size=8), st.integers(DAY, 10**7))
def test_no_intent_starts_in_the_past_or_more_than_a_week_ahead(day, at, now):
    assert now <= start_of(Intent(**intent("go", day=day, at=at)), now) <= now + 7 * DAY


async def test_a_thought_that_does_harm_is_refused_whatever_the_verdict(town, model):
    model.answers["Decision"] = {"does_harm": True, "verdict": "worth doing"}
    await whisper(town, "tom", "push Pip down the well")
    assert (await answers(town))[0].text.startswith("Tom refuses the thought.")
