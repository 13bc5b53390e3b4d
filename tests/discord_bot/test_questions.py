"""The buttons of a command that asks first."""

from importlib.resources import files

import pytest

from bot.discord.commands import buttons
from town.commands.admins import timing
from town.commands.registry import Question
from town.core.posts import Page
from town.llm.model import ModelError

HAMLET = (files("tattlewick_data") / "worlds" / "hamlet.yaml").read_bytes()


@pytest.fixture
def done(monkeypatch):
    """Makes `/town-admin pause` ask first, and lists each time that it went ahead."""
    done = []

    async def proceed():
        done.append("it")
        return Page("Done")

    monkeypatch.setattr(timing, "page", lambda *_: Question(Page("Sure?"), "Do it", proceed))
    return done


async def ask(server):
    return await server.run(server.admin, "town-admin pause")


async def test_only_the_button_goes_ahead(server, done):
    refused, agreed = await ask(server), await ask(server)
    await server.admin.click(refused, label="Cancel")
    assert (done, server.text(refused)) == ([], "Nothing has changed")
    await server.admin.click(agreed, label="Do it")
    assert (done, server.text(agreed)) == (["it"], "Done")


@pytest.mark.parametrize("since", ["a restart", "a long wait", "many more questions", "a teardown"])
async def test_a_stale_button_says_to_run_the_command_again(server, done, monkeypatch, since):
    question = await ask(server)
    if since == "a restart":
        await server.restart()
    elif since == "a long wait":
        await server.wait(buttons.PATIENCE.total_seconds() + 1)
    elif since == "a teardown":
        teardown = await server.run(server.admin, "town-admin teardown")
        await server.admin.click(teardown, label="Delete the channels")
    else:
        monkeypatch.setattr(buttons, "MAX_WAITING", 1)
        await ask(server)
    await server.admin.click(question, label="Do it")
    assert "Run the command again" in question.content
    assert not done


async def test_the_button_is_no_use_to_a_former_admin(server, done):
    question = await ask(server)
    server.env.backend.edit_role(server.guild.id, server.guild.roles["admins"].id, {"permissions": 0})
    await server.admin.click(question, label="Do it")
    assert "Manage Server" in question.content
    assert not done


async def test_with_no_model_a_newcomer_waits_for_a_yes_and_so_does_their_removal(server, model):
    model.answers["Newcomer"] = ModelError("Down.", passing=False)
    question = await server.run(server.admin, "cast add", name="Mara", description="A potter. She sank it.")
    assert "A potter." in server.text(question)
    await server.admin.click(question, label="Add Mara")
    assert "A potter." in server.feed.last_message.content
    assert "sank" not in server.feed.last_message.content
    await server.admin.click(
        await server.run(server.admin, "cast remove", resident="Mara"), label="Remove Mara"
    )
    assert "If you mean Marta" in await server.read(server.admin, "cast remove", resident="Mara")
    assert len(server.town.state.residents) == 6


async def test_an_upload_keeps_added_residents_and_asks_before_it_drops_a_place(server):
    await server.run(server.admin, "cast add", name="Nell", description="A beekeeper.")
    grown = HAMLET.replace(b"\nplaces:\n", b"\nplaces:\n  pond: {name: The Pond, at: [2, 2]}\n")
    assert "Nell" in await server.read(server.admin, "town-admin setup", file=("mine.yaml", grown))
    question = await server.run(
        server.admin, "town-admin setup", file=("mine.yaml", HAMLET), language="Dutch"
    )
    assert "The Pond" in server.text(question)
    assert ("pond" in server.town.rules.world.places, server.town.state.options.language) == (True, "English")
    await server.admin.click(question, label="Change the world")
    assert ("pond" in server.town.rules.world.places, server.town.state.options.language) == (False, "Dutch")
    assert "nell" in server.town.state.residents


async def test_a_torn_down_town_stays_shut_and_whole_if_another_world_is_called_off(server):
    await server.admin.click(
        await server.run(server.admin, "town-admin teardown"), label="Delete the channels"
    )
    question = await server.run(server.admin, "town-admin setup", world="experiment-1")
    assert "Marta Kolb" in server.text(question)
    await server.admin.click(question, label="Cancel")
    assert (set(server.guild.channels), server.host.towns) == ({"lobby"}, {})
    assert "Hamlet is open" in await server.read(server.admin, "town-admin setup")
