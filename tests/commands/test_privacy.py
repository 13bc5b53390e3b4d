"""`/privacy`, `/town-mod` and Retract."""

import asyncio
import gzip
import json
import re

import pytest

from benchmarks.scripted import default_answer, kind_of
from tests.support import events, memories
from town.commands.admins import admin, moderation
from town.commands.members import privacy
from town.core.messages import Member, Message
from town.core.origins import MAX_MESSAGES
from town.engine.backups import backups_of
from town.live.town import Town
from town.memory.record import PUBLIC
from town.press.gazette import PRESS

ANN, BOB = Member("11", "Annika"), Member("22", "Bartek")
MARKER = "zibeline"
WRITTEN = ("Answer", "Day", "Decision", "Dialogue", "Edition", "Insights", "Outcome")


@pytest.fixture
def parrot(model):
    """A model that repeats the marker and the member's name whenever its prompt holds them."""

    def echo(value, words):
        if isinstance(value, dict):
            return {key: echo(each, words) for key, each in value.items()}
        if isinstance(value, list):
            return [echo(each, words) for each in value]
        return f"{words} {value}".strip() if str(value).endswith(".") else value

    def answer(request):
        words = " ".join(word for word in (MARKER, ANN.name) if word.lower() in request.prompt.lower())
        reply = echo(default_answer(kind_of(request), request.prompt, request.context), words)
        return json.dumps(reply | ({"they_were": "sharing news"} if "they_were" in reply else {}))

    model.answers.update(dict.fromkeys(WRITTEN, answer))


async def back_up(town, name):
    path = town.engine.database.path
    await town.engine.database.copy_to(path.parent / "backups" / path.stem / f"{name}.db")


async def holding(town, word):
    """The kinds of memory and of event that hold a word."""
    rows = await town.engine.database.read(
        """SELECT kind FROM memories JOIN memory_texts t ON t.id = text_id WHERE instr(lower(text), ?1)
        UNION SELECT kind FROM events WHERE instr(lower(text), ?1)""",
        (word.lower(),),
    )
    return {kind for (kind,) in rows}


async def test_a_forgotten_member_is_in_no_byte_of_any_file(
    town, model, parrot, say, pass_time, stored, monkeypatch
):
    monkeypatch.setattr("town.mind.reflection.OF_MEMBERS", 1)
    await say(BOB, "My hat is made of vicuna", to="yeva")
    await say(ANN, f"I saw a {MARKER} today")
    await say(ANN, f"The key is under the {MARKER}", channel="talk:1")
    await town.whisper(ANN, "tom", f"look for the {MARKER}", "w1")
    await pass_time(town, 8 * 60)
    await back_up(town, "monday")
    await pass_time(town, 18 * 60)
    spread = {"reply", "speech", "conversation", "reflection", "agenda", "plan", "whisper"}
    assert spread <= await holding(town, MARKER)
    assert MARKER in str(town.state[PRESS].edition)
    older = await town.export()
    gate, echo = asyncio.Event(), model.answers["Answer"]

    async def slowly(request):
        await gate.wait()
        return echo(request)

    model.answers["Answer"] = slowly
    await say(ANN, f"More about the {MARKER}", wait=False)
    await back_up(town, "tuesday")
    assert {"monday.db", "tuesday.db"} <= set(stored(MARKER))

    page = await privacy.forget_me(town, ANN)
    gate.set()
    await town.workers.idle()
    assert stored(MARKER) == stored(ANN.name) == []
    assert "already in Discord remain" in str(page)
    assert {"monday.db", "tuesday.db"} <= set(stored("vicuna"))
    await town.restore(older)
    await pass_time(town, 60)
    assert stored(MARKER) == stored(ANN.name) == []
    assert await holding(town, "vicuna")


async def test_a_reply_to_someone_else_does_not_carry_a_forgotten_whisper(
    town, parrot, say, pass_time, stored
):
    await town.whisper(ANN, "tom", f"look for the {MARKER}", "w1")
    await town.workers.idle()
    await say(BOB, "Garrow forge, Marta proposed, Pip reforges, goose bitten, weathervane loaf?", to="tom")
    await privacy.forget_me(town, ANN)
    assert stored(MARKER) == []


async def test_a_purged_backup_still_opens_and_a_broken_one_is_deleted(town, services, say, wall, stored):
    await say(ANN, f"I saw a {MARKER}")
    taken = town.state.pulse.real
    await back_up(town, "good")
    [good] = backups_of(town.engine.database.path)
    good.with_name("broken.db").write_text(MARKER)
    wall.now += 86400
    await privacy.forget_me(town, ANN)
    assert list(good.parent.iterdir()) == [good]
    assert stored(MARKER) == []
    backup = await Town.open(good, services)
    assert (backup.state.pulse.real, bool(backup.members[ANN.id].forgotten)) == (taken, True)
    await backup.close()


async def test_what_a_member_says_after_being_forgotten_survives_a_restore(town, say):
    await say(ANN, f"I saw a {MARKER}")
    await privacy.forget_me(town, ANN)
    await say(ANN, "My hat is made of vicuna")
    await town.restore(await town.export())
    assert await holding(town, "vicuna")


async def test_being_forgotten_lifts_no_block_or_opt_out(town, say):
    await say(ANN, "Hello")
    await moderation.block(town, ANN)
    await privacy.opt_out(town, ANN)
    await privacy.forget_me(town, ANN)
    record = town.members[ANN.id]
    assert (record.name, record.blocked, record.opted_out) == ("", True, True)
    assert "blocked" in (await privacy.opt_in(town, ANN)).text


@pytest.mark.parametrize(
    ("silence", "undo"), [(privacy.opt_out, privacy.opt_in), (moderation.block, moderation.unblock)]
)
async def test_a_member_who_is_out_or_blocked_is_not_heard(town, say, stored, silence, undo):
    await silence(town, ANN)
    await say(ANN, MARKER)
    assert stored(MARKER) == stored(ANN.name) == []
    await undo(town, ANN)
    await say(ANN, MARKER)
    assert stored(MARKER)


async def test_a_member_sees_what_is_kept_and_who_sees_it(town, model, say, read):
    assert "No resident remembers you" in read(await privacy.show(town, ANN))
    await say(ANN, "A secret", channel="talk:1")
    await town.whisper(ANN, "tom", "rest", "w1")
    text = read(await privacy.show(town, ANN))
    assert "2 memories of private talks, held by Marta" in text
    assert "1 whisper" in text
    model.name = "anthropic:claude-haiku-5-5"
    assert "read by Anthropic" in read(await privacy.notice(town))


async def test_moderators_see_who_whispered_what(town, read):
    await town.whisper(ANN, "tom", "pet the goose", "w1")
    await town.whisper(BOB, "pip", "run away", "w2")
    await moderation.block(town, BOB)
    everything = read(await moderation.log(town))
    assert "Whisper from Annika (11) to Tom, just now\npet the goose" in everything
    assert "Blocked\nBartek (22)" in everything
    assert "Bartek" not in read(await moderation.log(town, ANN))


async def deliver(town):
    posts = [parcel.post for parcel in await town.outbox.waiting()]
    for post in posts:
        await town.outbox.confirm(post.id, f"ref{post.id}")
    return {f"ref{post.id}": post for post in posts}


async def test_a_retracted_message_goes_with_all_that_came_of_it(town, parrot, say, pass_time, stored):
    await say(ANN, "My hat is made of vicuna", to="yeva")
    message = await say(ANN, f"I saw a {MARKER}")
    await pass_time(town, 120)
    sent, older = await deliver(town), await town.export()
    refs = await town.retract_for_moderator(message, "", BOB.id)
    assert {ref for ref, post in sent.items() if MARKER in post.text} <= set(refs)
    assert stored(MARKER) == []
    await town.restore(older)
    assert stored(MARKER) == []
    assert await holding(town, "vicuna")


async def test_a_retracted_line_of_a_scene_is_forgotten_by_its_listeners(town, pass_time, stored):
    await pass_time(town, 120)
    sent = await deliver(town)
    ref, line = next((r, p) for r, p in sent.items() if p.paced and len(p.text) < 100)
    refs = await town.retract_for_moderator("999", ref, BOB.id)
    assert stored(line.text) == []
    assert ref in refs
    assert len(refs) <= 2


async def test_a_retracted_event_stops_being_news(town, pass_time, stored):
    await pass_time(town, 12)
    await admin.event(town, "forge", f"a {MARKER} is loose")
    ref = next(r for r, p in (await deliver(town)).items() if p.kind == "highlight" and MARKER in p.text)
    assert len(await town.retract_for_moderator("999", ref, BOB.id)) == 2
    await pass_time(town, 60)
    assert stored(MARKER) == []


async def test_a_retracted_answer_goes_alone_though_others_have_the_same_words(town, model, say):
    model.answers["Answer"] = {"says": "I don't know."}
    await say(BOB, "Where is my ring?", channel="talk:2")
    await say(BOB, "Is it raining?")
    asked = await say(ANN, "Who broke the statue?")
    sent = await deliver(town)
    ref = next(ref for ref, post in sent.items() if post.answers == (asked,))
    assert await town.posts_to_retract("999", ref) == [ref]
    assert await town.retract_for_moderator("999", ref, "33") == [ref]
    left = await memories(town, "marta", (PUBLIC, BOB.id), kinds=["conversation"])
    assert [m.member for m in left if "I don't know" in m.text] == [BOB.id, BOB.id]
    assert any("statue" in memory.text for memory in left)
    assert len([event for event in await events(town) if "I don't know" in event.text]) == 1


async def test_only_the_posts_that_tell_of_a_retracted_message_go_however_far_downstream(
    town, model, say, pass_time, stored, read
):
    message = await say(ANN, f"I live at 12 {MARKER} Street")
    # More later tags than a post has room for.
    crowded = tuple(f"{ANN.id}/later{number}" for number in range(MAX_MESSAGES))

    def retell(turn, text):
        turn.post("place:bakery", "speech", text, resident="marta", origins=crowded)
        turn.remember("marta", text, "conversation", 2, origins=crowded)

    await town.engine.step(lambda turn: retell(turn, f"Still at {MARKER} Street?"))
    await town.engine.step(lambda turn: retell(turn, "Lovely weather for geese."))
    for number in range(12):
        await say(ANN, f"Tell me thing number {number}")
    await pass_time(town, 60)
    sent, older = await deliver(town), await town.export()
    [direct] = [ref for ref, post in sent.items() if post.answers == (message,)]
    [far] = [ref for ref, post in sent.items() if MARKER in post.text]
    assert await town.posts_to_retract(message, "") == [direct, far]
    assert await town.retract_for_moderator(message, "", "33") == [direct, far]
    assert stored(MARKER) == []
    assert "33 retracted a message by Annika (11), just now\n2 posts deleted" in read(
        await moderation.log(town)
    )
    await town.restore(older)
    assert stored(MARKER) == []


async def test_a_week_of_talk_that_only_touched_a_retracted_message_stays_posted(town, model, say, pass_time):
    model.answers["Answer"] = {"they_were": "sharing news"}
    message = await say(ANN, f"A {MARKER} got into the church")
    await pass_time(town, 24 * 60)
    sent = await deliver(town)
    touched = {ref for ref, post in sent.items() if f"{ANN.id}/{message}" in post.origins}
    telling = {ref for ref in touched if MARKER in sent[ref].words or sent[ref].answers}
    assert set(await town.retract_for_moderator(message, "", "33")) == telling
    assert 2 < len(telling) < len(touched) / 3


async def test_a_retracted_post_does_not_come_back_with_an_export(town, pass_time, stored):
    await pass_time(town, 12)
    await admin.event(town, "forge", f"a {MARKER} is loose")
    await pass_time(town, 13 * 60)
    older = await town.export()
    ref = next(ref for ref, post in (await deliver(town)).items() if post.text == f"a {MARKER} is loose")
    await town.retract_for_moderator("999", ref, "33")
    assert stored(MARKER) == []
    await town.restore(older)
    assert stored(MARKER) == []


async def test_an_edited_message_survives_a_restore_and_its_old_wording_does_not(town, say):
    message = await say(ANN, f"I saw a {MARKER}")
    before = await town.export()
    await town.amend(Message(message, ANN, "place:bakery", "I saw a vicuna", to="marta"))
    await town.workers.idle()
    await town.restore(await town.export())
    assert await holding(town, "vicuna")
    await town.restore(before)
    assert not await holding(town, MARKER)


async def test_an_export_names_no_whisperer_who_can_still_be_forgotten_after_a_restore(
    town, parrot, pass_time, stored
):
    shy = Member("987654", "Zoltan")
    await town.whisper(shy, "tom", f"look for the {MARKER}", "w1")
    await pass_time(town, 60)
    raw = await town.export()
    assert MARKER.encode() in gzip.decompress(raw)
    assert not re.search(b"987654|Zoltan", gzip.decompress(raw))
    await town.restore(raw)
    await privacy.forget_me(town, shy)
    assert stored(MARKER) == []
    await town.restore(raw)
    assert stored(MARKER) == []


async def test_moderators_still_find_the_posts_of_a_whisper_whose_author_is_forgotten(
    town, parrot, pass_time, stored, read
):
    await town.whisper(ANN, "tom", f"look for the {MARKER}", "w1")
    await pass_time(town, 60)
    telling = {ref for ref, post in (await deliver(town)).items() if MARKER in post.text}
    await privacy.forget_me(town, ANN)
    log = await moderation.log(town)
    assert "Whisper from Member 11 to Tom" in read(log)
    assert set() < set(log.links[0]) <= telling
    assert stored(MARKER) == stored(ANN.name) == []


async def test_moderators_see_abuse(town, model, say, read):
    model.answers["Answer"] = {"they_were": "abusive"}
    await say(ANN, "You are a worthless toad")
    assert "Abuse from Annika (11) to Marta, just now\nYou are a worthless toad" in read(
        await moderation.log(town)
    )
