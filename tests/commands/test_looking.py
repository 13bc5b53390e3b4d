"""`/town` and `/resident`."""

from io import BytesIO

import pytest
from PIL import Image

from benchmarks.scripted import intent
from town.commands.admins import admin, world_update
from town.commands.members import overview, privacy, residents
from town.core.messages import Member
from town.errors import TownError
from town.society.rumors import RUMORS

ANN, BOB = Member("11", "Annika"), Member("22", "Bartek")


def is_png(raw):
    return Image.open(BytesIO(raw)).format == "PNG"


async def test_the_status_says_who_is_where_and_what_is_coming(town, pass_time, read):
    await pass_time(town, 20)
    text = read(await overview.status(town))
    assert "Monday 09:20, on day 1" in text
    assert "The Forge: Tom" in text
    assert "Odile holds a sixth birthday supper for the stew at The Last Straw, tomorrow at 17:00" in text


async def test_the_map_is_drawn_and_lists_everyone(town, read):
    page = await overview.town_map(town)
    assert is_png(page.picture)
    assert all(f"• {name} " in read(page) for name in town.rules.short.values())


async def test_the_gazette_can_be_read_again_once_it_is_printed(town, model, wall, pass_time):
    assert "21:00" in (await overview.gazette(town)).text
    model.answers["Edition"] = {"headline": "Goose at large"}
    wall.now += 11 * 3600
    await pass_time(town, 70)
    assert (await overview.gazette(town)).title == "Goose at large"


async def test_the_guide_names_a_resident_to_try(town, read):
    assert "Marta, any news?" in read(await overview.guide(town))


async def test_in_a_terminal_no_page_speaks_of_discord(town, read):
    town.engine.attended = True
    await town.whisper(ANN, "tom", "wear a hat", "w1")
    pages = [await overview.guide(town), await privacy.show(town, ANN), await privacy.forget_me(town, ANN)]
    question = await world_update.ask_to_restore(town, (await world_update.export(town))[1])
    pages.append(await question.proceed())
    text = " ".join(map(read, pages)).lower()
    assert [word for word in ("discord", "channel", "moderator", "the bot", "account") if word in text] == []


async def test_a_rumor_is_traced_from_teller_to_listener(town, pass_time, read):
    await pass_time(town, 240)
    page = await overview.rumor(town, "county road")
    assert page.text == "Ambrose has heard that the county means to close the road for good."
    assert "Ambrose knew first-hand" in read(page)
    assert "Ambrose told " in read(page)
    assert is_png(page.picture)


async def test_each_suggested_rumor_finds_itself_even_when_cut_or_faded(town):
    await admin.event(town, "inn loft", "a very " + "long " * 30 + "story")
    await town.engine.step(lambda turn: turn.state[RUMORS].pop(min(turn.state[RUMORS])))
    choices = await overview.rumor_choices(town, "")
    assert len(choices) >= 3
    for choice in choices:
        assert len(choice) <= 100
        assert (await overview.rumor(town, choice)).text.startswith(choice.rstrip("…"))
    with pytest.raises(TownError, match="No rumor"):
        await overview.rumor(town, "zeppelin")


async def test_a_resident_is_shown_with_a_face_and_their_ties(town, read):
    page = await residents.show(town, "SMITHY")
    assert page.title == "Tom Garrow"
    assert "Marta (oldest friend)" in read(page)
    assert is_png(page.picture)
    assert page.portrait == (await town.portraits())["tom"]
    with pytest.raises(TownError, match="Nobody here"):
        await residents.show(town, "Zed")


async def test_why_gives_the_goal_its_source_the_plan_and_the_verdict(town, read):
    text = read(await residents.why(town, "tom"))
    assert "Tom wants to work the forge. It is part of the usual routine." in text
    assert "1. " in text
    assert "The planner. Verdict: the cheapest way" in text


async def test_why_shows_a_whisper_but_not_its_author_or_wording(town, model, pass_time, read):
    model.answers["Decision"] = {
        "idea": intent("admire the pump", where="green"),
        "i_think": "Do zibeline, I hear.",
    }
    await pass_time(town, 8)
    await town.whisper(ANN, "tom", "do zibeline", "w1")
    await town.workers.idle()
    await pass_time(town, 24)
    text = read(await residents.why(town, "tom"))
    assert "admire the pump. The idea came as a whisper." in text
    assert "Memories behind it" in text
    text += read(await residents.memories(town, BOB, "tom"))
    text += read(await residents.memories(town, BOB, "tom", "zibeline, I hear"))
    assert "Do zibeline" not in text
    assert "Annika" not in text
    assert "Do zibeline" in read(await residents.memories(town, ANN, "tom"))


async def test_memories_show_members_their_own_words_and_nobody_elses(town, say, read):
    await say(ANN, "The key is under the zibeline", channel="talk:1")
    await say(ANN, "My goat is called Quince")
    own = read(await residents.memories(town, ANN, "marta"))
    assert "zibeline (today at 09:00, in private)" in own
    assert "Quince" in own
    for about in ("", "where is the key", "goat"):
        other = read(await residents.memories(town, BOB, "marta", about))
        assert "Annika" not in other


async def test_no_page_shows_a_residents_secret(town, read):
    [secret, *_] = town.rules.world.residents["marta"].secrets
    pages = [
        await residents.memories(town, ANN, "marta"),
        await residents.show(town, "marta"),
        await residents.why(town, "marta"),
        await overview.rumor(town, secret),
    ]
    recalled = await residents.memories(town, ANN, "marta", secret)
    assert secret not in "".join(map(read, pages)) + recalled.sections[0][1]


async def test_an_interview_leaves_no_memory(town, model, read, stored):
    model.answers["Answer"] = {"says": "I bake, obviously."}
    assert "I bake, obviously." in read(await residents.interview(town, ANN, "marta", "Any zibeline?"))
    assert stored("zibeline") == stored("obviously") == []


async def test_an_interview_can_ask_about_plans_and_feelings(town, model):
    await residents.interview(town, ANN, "marta", "What will you do at 10am tomorrow? And how is Ambrose?")
    [prompt] = model.prompts("Answer")
    [tomorrow] = [line for line in prompt.splitlines() if "routine tomorrow" in line]
    assert "run the bakery" in tomorrow
    assert "dislike Ambrose" in prompt


async def test_a_blocked_word_is_on_no_page(town, read):
    await admin.content(town, block="baker, county")
    assert "baker," not in read(await residents.show(town, "marta")).lower()
    assert "county" not in read(await overview.rumor(town, "road")) + str(
        await overview.rumor_choices(town, "")
    )
