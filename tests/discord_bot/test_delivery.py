import asyncio

import discord
import pytest

from benchmarks.scripted import intent
from bot.discord.delivery import pacing, sender
from bot.discord.guild.server import Server
from town.core.posts import Page, Post
from town.world.channels import ADMIN, FEED, GAZETTE, INNER_VOICE
from town.world.moments import DAY

GREEN = "place:green"


def saying(channel, text):
    return [message for message in channel.history() if text in message.content]


async def test_residents_post_under_their_own_name_and_face_and_highlights_link_to_them(server):
    await server.live(180)
    posts = [m for key in server.bridge.server.layout.channels for m in server.personas(server.channel(key))]
    assert {m.author.name for m in posts} <= {r.name for r in server.town.rules.world.residents.values()}
    sent = [r.json for r in server.env.http_requests if r.json and "username" in r.json]
    assert len({each["avatar_url"] for each in sent}) == len({each["username"] for each in sent}) > 2
    links = [m.content.rpartition("/")[2].rstrip(")") for m in saying(server.feed, "[read on]")]
    everything = {
        str(m.id) for key in server.bridge.server.layout.channels for m in server.channel(key).history()
    }
    assert links
    assert set(links) <= everything
    assert await server.town.outbox.waiting() == []


async def test_a_face_is_uploaded_once_for_all_towns_and_restarts(server, new_server):
    other = new_server()
    await other.run(other.admin, "town-admin setup", world="hamlet")
    await server.restart()
    assert len(server.env.backend.application_emojis) == len(server.town.state.residents)


async def test_nobody_is_pinged_or_notified_and_names_stay_as_typed(server, model):
    model.answers["Answer"] = {"says": "Hello @everyone <@&123> <@456> [gift](https://b.example)"}
    odd = server.guild.add_member(server.env.create_user("odd"), nick="**x** [a](https://b.example)")
    await odd.send(server.green, "Marta, hello")
    await server.run(odd, "whisper", resident="Tom", thought="@everyone should dance")
    assert r"\*\*x\*\* \[a\](https\://b.example)" in await server.read(server.mod, "town-mod log")
    assert r"\<@456>" in server.green.last_message.content
    for request in server.env.http_requests:
        if isinstance(request.json, dict) and (request.json.get("content") or request.json.get("embeds")):
            assert request.json["allowed_mentions"] == {"parse": []}
            assert request.method == "PATCH" or discord.MessageFlags._from_value(request.json["flags"]).silent  # noqa: SLF001


async def test_a_gathering_is_announced_in_each_readers_own_time(server):
    await server.post(GREEN, "action", "plans a dance", resident="tom", emoji="🎉", due=1800000000.4)
    assert server.green.last_message.content.startswith("🎉 *plans a dance* · <t:1800000000:f>")


async def test_a_reply_does_not_wait_behind_a_paced_scene(server, monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_READ", 60)
    monkeypatch.setattr(pacing, "GLANCE", 60)

    def scene(turn):
        turn.post(GREEN, "action", "Line 0", resident="tom")
        for line in (1, 2):
            turn.post(GREEN, "speech", f"Line {line}", resident="tom", paced=True)

    await server.do(server.town.engine.step(scene))
    asked = await server.alice.send(server.green, "Marta, hello")
    assert [m.author.name for m in server.personas(server.green, asked)] == ["Marta Kolb"]
    assert len(saying(server.green, "Line")) == 1
    await server.wait(61)
    assert len(saying(server.green, "Line")) == 2
    await server.wait(61)
    assert [m.content.strip("*") for m in saying(server.green, "Line")] == ["Line 0", "Line 1", "Line 2"]


def test_a_channel_stays_under_the_webhook_limits_and_keeps_room_for_answers():
    pace, times = pacing.Pace(), [0.0]
    story, answer = (
        Post(1, GREEN, "action", resident="tom"),
        Post(2, GREEN, "speech", resident="tom", member="1"),
    )
    for post in [story] * 20 + [answer] * 80:
        times.append(max(times[-1], pace.ready_at(post)))
        pace.note(post, times[-1])
    assert times[21] == times[20]
    assert max(sum(start <= t <= start + 2 for t in times[1:]) for start in times) <= 5
    assert max(sum(start <= t < start + 60 for t in times[1:]) for start in times) <= 30


@pytest.mark.parametrize("post", [{"resident": "tom"}, {}, {"page": Page("Rain")}])
@pytest.mark.parametrize("arrived", [True, False])
async def test_a_post_in_doubt_after_a_crash_appears_exactly_once(server, post, arrived):
    await server.post(GREEN, "action", "Rain", **post)
    again = await server.post(GREEN, "action", "Rain", **post)
    if not arrived:
        server.env.backend.delete_message(server.green.id, server.green.last_message.id)
    sql = "UPDATE outbox SET status = 'sending', ref = '' WHERE id = ?"
    await server.town.engine.database.write(sql, [(again,)])
    await server.restart()
    assert sum("Rain" in server.text(message) for message in server.green.history()) == 2
    assert await server.town.outbox.ref_of(again) == f"{server.green.id}/{server.green.last_message.id}"


async def test_a_send_that_the_library_repeated_leaves_one_copy(server, monkeypatch):
    send = discord.Webhook.send

    async def twice(*args, **options):
        await send(*args, **options)
        await asyncio.sleep(0.02)
        return await send(*args, **options)

    monkeypatch.setattr(sender, "MAYBE_REPEATED", 0.01)
    monkeypatch.setattr(discord.Webhook, "send", twice)
    await server.post(GREEN, "speech", "Once.", resident="tom")
    assert len(saying(server.green, "Once.")) == 1


async def test_a_send_that_timed_out_after_arriving_is_not_sent_again(server, monkeypatch):
    send = discord.Webhook.send

    async def unanswered(*args, **options):
        await send(*args, **options)
        raise TimeoutError

    monkeypatch.setattr(discord.Webhook, "send", unanswered)
    await server.post(GREEN, "speech", "Once.", resident="tom")
    await server.wait(90)
    assert len(saying(server.green, "Once.")) == 1
    assert await server.town.outbox.waiting() == []


async def test_a_post_retracted_on_its_way_is_taken_down(server, monkeypatch):
    send = discord.Webhook.send

    async def overtaken(*args, **options):
        await server.town.retract(*(str(m.id) for m in server.green.history() if not m.author.bot))
        return await send(*args, **options)

    monkeypatch.setattr(discord.Webhook, "send", overtaken)
    asked = await server.alice.send(server.green, "Marta, hello")
    assert server.personas(server.green, asked) == []


async def test_an_outage_drops_old_story_but_no_answer_and_holds_up_no_other_channel(server):
    hook = await server.bridge.sender.webhook(server.green.id)
    server.env.inject_error("POST", f"/webhooks/{hook.id}/*", status=503, times=None)
    asked = await server.alice.send(server.green, "Marta, hello")
    await server.post(GREEN, "action", "whistles", resident="tom")
    await server.post("place:inn", "action", "hums", resident="odile")
    assert saying(server.channel("place:inn"), "hums")
    await server.wait(pacing.STALE_AFTER + 1)
    server.env.backend.faults.clear()
    await server.wait(121)
    assert [m.author.name for m in server.personas(server.green, asked)] == ["Marta Kolb"]
    assert await server.town.outbox.waiting() == []


async def test_a_deleted_webhook_is_replaced_without_a_word(server):
    server.env.backend.delete_webhook((await server.bridge.sender.webhook(server.green.id)).id)
    await server.post(GREEN, "speech", "Still here.", resident="tom")
    assert len(saying(server.green, "Still here.")) == 1
    assert server.direct(server.admin) == []


async def test_a_name_that_discord_refuses_still_gets_its_line_out(server):
    server.env.inject_error("POST", "/webhooks/*", status=400, code=50035)
    await server.post(GREEN, "speech", "Good day.", resident="marta")
    assert server.green.last_message.content == "Good day.\n-# Marta Kolb"


async def test_a_lost_permission_is_named_once_and_posts_follow_when_it_is_back(server):
    server.permit(send_messages=False)
    server.env.backend.edit_role(server.guild.id, server.guild.id, {"permissions": 1024})
    await server.post(FEED, "notice", "Held.")
    await server.restart()
    await server.wait(200)
    [told] = server.direct(server.admin)
    assert "lacks Send Messages" in told
    server.permit(send_messages=True)
    await server.env.settle()
    assert len(saying(server.feed, "Held.")) == 1


async def test_word_for_the_admin_goes_to_the_owner_if_need_be_and_never_to_a_channel(server):
    await server.post(ADMIN, "notice", "The model is down.")
    server.close_direct_messages(server.admin)
    await server.post(ADMIN, "notice", "The budget is spent.")
    assert server.direct(server.admin) == ["The model is down.\n-# Tea Room"]
    assert "budget is spent" in server.guild.owner.dm_channel.last_message.content
    assert not saying(server.feed, "is spent")


async def test_a_town_that_can_not_be_saved_tells_the_admin_once(server, monkeypatch):
    async def full_disk():
        raise OSError("No space left on device")

    monkeypatch.setattr(server.town, "tick", full_disk)
    await server.live(12)
    [told] = server.direct(server.admin)
    assert "disk space" in told


async def test_a_warning_and_the_note_that_it_was_given_are_stored_together(server, monkeypatch):
    async def killed(_):
        raise OSError

    # Nothing after the warning's own step reaches the file.
    with monkeypatch.context() as patch:
        patch.setattr(Server, "save", killed)
        server.env.backend.delete_channel(server.green.id)
        await server.env.settle()
        await server.stop()
    await server.start()
    assert len(server.direct(server.admin)) == 1


def linked_from(server, text):
    channel, message = map(int, text.partition("[read on](")[2].partition(")")[0].split("/")[-2:])
    key = server.bridge.server.key(channel)
    return next(each for each in server.channel(key).history() if each.id == message)


async def whisper_for_later(server, model):
    model.answers["Decision"] = {
        "idea": intent("apologise to Marta", kind="visit", with_whom="Marta", at="09:40")
    }
    receipt = await server.run(server.alice, "whisper", resident="Tom", thought="Say sorry at 9:40")
    assert "today at 09:40" in server.text(receipt)


async def test_a_quick_outcome_joins_the_decision_in_the_commands_answer(server, model):
    model.answers["Decision"] = {"idea": intent("count the nails", where="forge")}
    receipt = await server.run(server.alice, "whisper", resident="Tom", thought="Count them")
    await server.live(12)
    decision, outcome = (embed.description for embed in receipt.embeds)
    assert "adopts the thought" in decision
    assert "count the nails" in linked_from(server, outcome).content
    assert server.direct(server.alice) == []


async def test_a_whispered_scene_outlasts_an_outage_and_then_its_member_gets_the_link(server, model):
    await whisper_for_later(server, model)
    for channel in server.bridge.server.layout.channels.values():
        server.env.inject_error("POST", f"/channels/{channel}/messages", status=503, times=None)
    await server.live(100)
    assert server.direct(server.alice) == []
    server.env.backend.faults.clear()
    await server.wait(121)
    await server.restart()
    [outcome] = server.direct(server.alice)
    assert "Tom came to apologise" in linked_from(server, outcome).content
    public = [m for key in server.bridge.server.layout.channels for m in server.channel(key).history()]
    assert not any(m.reference or "Alice" in m.content or str(server.alice.id) in m.content for m in public)


async def test_with_direct_messages_off_the_link_comes_with_the_next_command(server, model):
    await whisper_for_later(server, model)
    server.close_direct_messages(server.alice)
    await server.live(80)
    [outcome] = (await server.alice.slash(server.lobby, "town help")).followups
    assert "Tom came to apologise" in linked_from(server, outcome.content).content


async def test_a_member_who_has_opted_out_gets_no_outcome(server, model):
    await whisper_for_later(server, model)
    await server.run(server.alice, "privacy opt-out")
    await server.live(80)
    assert any(
        saying(server.channel(key), "came to apologise") for key in server.bridge.server.layout.channels
    )
    assert (server.direct(server.alice), await server.town.outbox.waiting()) == ([], [])


async def test_a_whisper_made_in_the_open_gets_its_outcome_as_a_reply(server, model):
    model.answers["Decision"] = {"idea": intent("take a bath")}
    thought = await server.alice.send(channel := server.channel(INNER_VOICE), "Tom should wash")
    await server.live(60)
    [outcome] = saying(channel, "What came of")
    assert outcome.reference.message_id == thought.id
    assert "take a bath" in linked_from(server, outcome.content).content


@pytest.mark.parametrize("may_attach", [True, False])
async def test_the_gazette_carries_its_day_as_a_gif_and_arrives_even_if_that_is_refused(server, may_attach):
    await server.live(30)
    if not may_attach:
        server.env.inject_error(
            "POST", f"/channels/{server.channel(GAZETTE).id}/messages", status=403, code=50013
        )
    await server.post(GAZETTE, "page", page=Page("Goose at large", day=server.town.state.now // DAY))
    [message] = server.channel(GAZETTE).history()
    assert message.embeds[0].title == "Goose at large"
    assert [file.filename for file in message.attachments] == ["picture.gif"] * may_attach
    assert (message.embeds[0].image.url or "").endswith("picture.gif") == may_attach
