import json

import pytest
from discord import app_commands

from town.commands.members import overview
from town.core.posts import Page
from town.core.state import Mode, Rating, Verbosity
from town.llm.model import ModelError
from town.society.commitments import AGENDA

CARD = json.dumps({"name": "Clyde", "description": "Clyde is a wandering tinker who mends pots."}).encode()
MARTA = {"resident": "marta"}
# Each command, its options, and something that its answer shows.
FOR_MEMBERS = {
    "whisper": (MARTA | {"thought": "Go for a walk"}, "adopts the thought"),
    "talk": (MARTA, "is waiting"),
    "town status": ({}, "Marta"),
    "town map": ({}, "Marta"),
    "town gazette": ({}, "azette"),
    "town rumor": ({}, ""),
    "town stories": ({}, "The stories of"),
    "town help": ({}, "/whisper"),
    "town errands": ({}, "Errands"),
    "town vote": ({}, "Have your say"),
    "town me": ({}, "Pocket"),
    "town catch-up": ({}, "What you missed"),
    "town letters": ({}, "twice a week"),
    "do": ({"action": "feed the goose"}, "goose"),
    "resident show": (MARTA, "Marta Kolb"),
    "resident why": (MARTA, "Marta"),
    "resident memories": (MARTA, "Marta"),
    "resident interview": (MARTA | {"question": "Who are you?"}, "Marta"),
    "privacy show": ({}, ""),
    "privacy forget-me": ({}, "can't be undone"),
    "privacy opt-out": ({}, "opt-in"),
    "privacy opt-in": ({}, ""),
}
FOR_STAFF = {
    "town-admin setup": ({}, "is open"),
    "town-admin status": ({}, "All in order"),
    "town-admin pause": ({}, "aused"),
    "town-admin resume": ({}, ""),
    "town-admin speed": ({"factor": 12.0}, "12"),
    "town-admin clock": ({}, "09:00"),
    "town-admin verbosity": ({"level": "quiet"}, "quiet"),
    "town-admin budget": ({"dollars": 0.5}, "0.50"),
    "town-admin mode": ({"mode": "assisted"}, "assisted"),
    "town-admin event": ({"place": "the green", "text": "The pump is on fire"}, "Green"),
    "town-admin lessons": ({}, ""),
    "town-admin content": ({"rating": "family", "block": "turnip"}, "turnip"),
    "town-admin world": ({}, "secrets"),
    "town-admin background": ({}, "no background"),
    "town-admin export": ({}, "restore"),
    "town-admin restore": ({"file": None}, ""),
    "town-admin teardown": ({}, "Tear the town down?"),
    "story start": ({"idea": "the pranks"}, "It may end so"),
    "story veto": ({"story": "s1"}, "Veto"),
    "story undo": ({}, "Nothing has changed yet"),
    "story pace": ({"level": "slow"}, "slow"),
    "cast add": ({"name": "Nell", "description": "A beekeeper who hums."}, "Nell"),
    "cast import": ({"card": ("clyde.json", CARD)}, "Clyde"),
    "cast edit": (MARTA | {"name": "Marta Crumb"}, "Marta Crumb"),
    "cast remove": ({"resident": "Tom"}, "Tom"),
    "place add": ({"name": "The Pond", "about": "Deep and green."}, "The Pond is open"),
    "place edit": ({"place": "The Green", "name": "The Common"}, "The Common"),
    "place remove": ({"place": "The Forge"}, "Remove The Forge?"),
    "town-mod block": ({"member": None}, "Bob"),
    "town-mod unblock": ({"member": None}, "Bob"),
    "town-mod log": ({}, ""),
    "town-mod pause": ({}, "aused"),
    "town-mod resume": ({}, ""),
}


async def export(server):
    [file] = (await server.run(server.admin, "town-admin export")).attachments
    return file.filename, await file.read()


async def filled(server, options):
    if "file" in options:
        return {"file": await export(server)}
    return {"member": server.bob} if "member" in options else options


async def test_the_lists_here_name_every_command(bare):
    commands = [c for c in bare.env.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
    assert {command.qualified_name for command in commands} == {*FOR_MEMBERS, *FOR_STAFF}
    assert set(bare.alice.available_commands(bare.lobby)) == set(FOR_MEMBERS)
    names = [p for c in commands for p in c.parameters if p.name in ("resident", "place", "home", "action")]
    assert all(parameter.autocomplete for parameter in names)
    assert all(len(parameter.description) > 1 for c in commands for parameter in c.parameters)


@pytest.mark.parametrize("command", FOR_MEMBERS)
async def test_members_and_admins_alike_get_a_private_answer(server, command):
    options, shown = FOR_MEMBERS[command]
    for actor in (server.alice, server.admin):
        result = await actor.slash(server.lobby, command, **options)
        assert (result.response.ephemeral, bool(result.response.embeds)) == (True, True)
        assert shown in server.text(result.response)


@pytest.mark.parametrize("command", FOR_STAFF)
async def test_staff_commands_answer_an_admin_and_refuse_a_member_who_is_shown_them(server, command):
    options, shown = FOR_STAFF[command]
    options = await filled(server, options)
    await server.reveal(command.split()[0], server.alice)
    step = server.town.state.pulse.step
    assert "permission" in (await server.run(server.alice, command, **options)).content
    assert server.town.state.pulse.step == step
    answer = await server.run(server.admin, command, **options)
    assert (answer.ephemeral, bool(answer.embeds)) == (True, True), answer.content
    assert shown in server.text(answer)


async def test_before_setup_commands_say_what_to_do(bare):
    assert "/town-admin setup" in await bare.read(bare.alice, "town status")
    assert "nothing about you" in await bare.read(bare.alice, "privacy show")
    assert not bare.host.path(str(bare.guild.id)).exists()


async def test_an_unknown_name_is_answered_with_the_real_ones(server):
    assert "The residents are" in await server.read(server.alice, "resident show", resident="**Zed**")


async def test_pause_speed_and_resume_move_the_clock(server):
    start = server.town.state.now
    await server.run(server.admin, "town-admin pause")
    await server.live(4)
    await server.run(server.admin, "town-admin speed", factor=3.0)
    await server.run(server.admin, "town-admin resume")
    await server.live(4)
    assert server.town.state.now == start + 12


async def test_choices_reach_the_town_as_its_own_types(server):
    await server.run(server.admin, "town-admin verbosity", level="chatty")
    await server.run(server.admin, "town-admin mode", mode="training")
    await server.run(server.admin, "town-admin content", rating="pg-13")
    options = server.town.state.options
    assert (options.verbosity, options.mode, options.rating) == (Verbosity.CHATTY, Mode.TRAINING, Rating.PG13)


async def test_autocomplete_offers_what_matches_and_no_more_than_discord_takes(server):
    async def offered(command, option, typed):
        return [c["value"] for c in await server.admin.autocomplete(server.lobby, command, option, typed)]

    assert await offered("whisper", "resident", "KOL") == ["Marta Kolb", "Pip Kolb"]
    assert await offered("town-admin event", "place", "forg") == ["The Forge"]
    assert await offered("town-admin setup", "timezone", "new y") == ["America/New_York"]
    assert len(await offered("town-admin setup", "timezone", "")) == 25
    assert "hamlet" in await offered("town-admin setup", "world", "")
    [rumor, *_] = await offered("town rumor", "about", "")
    assert (await server.run(server.alice, "town rumor", about=rumor)).attachments


async def test_a_whisper_changes_the_agenda_and_only_moderators_see_its_author(server):
    await server.run(server.alice, "whisper", resident="Marta", thought="That goose looks thin")
    assert "whisper" in [entry.source for entry in server.town.state.residents["marta"][AGENDA]]
    public = [m for key in server.bridge.server.layout.channels for m in server.channel(key).history()]
    assert not any(word in server.text(m) for m in public for word in ("Alice", "looks thin"))
    assert "looks thin" in await server.read(server.mod, "town-mod log", member=server.alice)


@pytest.fixture
async def waiting_whisper(server, model):
    model.answers["Decision"] = ModelError("down")
    receipt = await server.run(server.alice, "whisper", resident="Marta", thought="Go for a walk")
    assert "waits" in server.text(receipt)
    model.answers.clear()
    return receipt


async def test_a_late_outcome_still_shows_in_the_commands_answer_after_a_restart(server, waiting_whisper):
    await server.restart()
    await server.live(12)
    assert "adopts the thought" in server.text(waiting_whisper)
    assert server.direct(server.alice) == []


async def test_a_very_late_outcome_comes_by_direct_message(server, waiting_whisper):
    await server.wait(900)
    await server.live(4)
    [outcome] = server.direct(server.alice)
    assert "adopts the thought" in outcome


async def test_with_direct_messages_off_it_comes_with_that_members_next_command(server, waiting_whisper):
    server.close_direct_messages(server.alice)
    await server.wait(900)
    await server.live(4)
    results = [await who.slash(server.lobby, "town help") for who in (server.bob, server.alice, server.alice)]
    assert [len(result.followups) for result in results] == [0, 1, 0]
    assert results[1].followups[0].ephemeral


async def test_a_plain_message_in_the_inner_voice_is_a_whisper(server):
    thought = await server.alice.send(channel := server.channel("inner-voice"), "Marta, go for a walk")
    assert channel.last_message.reference.message_id == thought.id
    assert "adopts the thought" in channel.last_message.content


async def test_a_residents_buttons_and_form_survive_restarts(server):
    card = await server.run(server.alice, "resident show", resident="Marta")
    assert {file.filename for file in card.attachments} == {"picture.png", "portrait.png"}
    await server.restart()
    assert "Marta" in server.text((await server.alice.click(card, label="Why?")).response)
    assert "is waiting" in server.text((await server.alice.click(card, label="Talk")).response)
    form = await server.alice.click(card, label="Whisper")
    await server.restart()
    outcome = await server.alice.submit_modal(form, {"thought": "Go for a walk"})
    assert "adopts the thought" in server.text(outcome.response)


async def test_a_teardown_button_is_no_use_to_a_former_admin(server):
    question = await server.run(server.admin, "town-admin teardown")
    role = server.guild.roles["admins"]
    server.env.backend.edit_role(server.guild.id, role.id, {"permissions": 0})
    await server.admin.click(question, label="Delete the channels")
    assert "Manage Server" in question.content
    assert "the-green" in server.guild.channels


async def test_an_imported_resident_posts_under_a_name_discord_accepts_and_a_restore_undoes_it(server):
    saved = await export(server)
    await server.run(server.admin, "cast import", card=("clyde.json", CARD))
    await server.alice.send(server.green, "Clyde, hello")
    assert server.green.last_message.author.name == "Cly·de"
    assert server.bridge.portraits.url(server.town.resident("Clyde"))
    question = await server.run(server.admin, "town-admin restore", file=saved)
    assert "Clyde" in server.text(question)
    assert "clyde" in server.town.state.residents
    await server.admin.click(question, label="Replace the town")
    assert "Nobody here" in await server.read(server.alice, "resident show", resident="Clyde")


@pytest.mark.parametrize("target", ["the member's message", "the reply"])
async def test_retract_takes_down_what_came_of_a_message(server, target):
    message = await server.alice.send(server.green, "Marta, my goat is called Biscuit")
    [reply] = server.personas(server.green, message)
    await server.reveal("Retract", server.bob)
    assert "permission" in (await server.bob.context_menu(server.green, "Retract", message)).response.content
    asked = await server.mod.context_menu(
        server.green, "Retract", reply if target == "the reply" else message
    )
    await server.mod.click(asked.response, label="Retract")
    assert server.personas(server.green, message) == []
    assert await server.town.has_heard(str(message.id)) == (target == "the reply")


async def test_a_long_answer_runs_over_several_private_messages(server, monkeypatch):
    monkeypatch.setattr(overview, "page", lambda *_, **__: Page("Guide", "A line.\n" * 1000))
    result = await server.alice.slash(server.lobby, "town help")
    assert [message.ephemeral for message in result.followups] == [True]
    assert sum(server.text(m).count("A line.") for m in (result.response, *result.followups)) == 1000
