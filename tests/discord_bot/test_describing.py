"""`/town-admin setup` with a description."""

import asyncio

import pytest

from benchmarks.scripted import ScriptedModel, kind_of
from tests.creation.answers import ANSWERS, DESCRIPTION, reading, roster
from town.commands.admins import world_update
from town.llm.model import ModelError
from town.world.files.loading import parse_world


@pytest.fixture
def model():
    return ScriptedModel(**ANSWERS)


async def priced(server, **options):
    return await server.run(server.admin, "town-admin setup", describe=DESCRIPTION, residents=4, **options)


async def written(server, **options):
    message = await priced(server, **options)
    await server.admin.click(message, label="Write it")
    return message


def no_town(server):
    return len(server.guild.channels) == 1 and not server.host.path(str(server.guild.id)).exists()


def hold(server, model, kind):
    """Keeps one kind of answer back for an hour of the server's time."""

    async def late(request):
        await asyncio.sleep(3600)
        return ANSWERS[kind]

    model.answers[kind] = late


async def test_the_price_comes_first_then_the_world_and_only_then_the_channels(bare, model):
    message = await priced(bare, timezone="Tokyo")
    assert ("calls to scripted" in bare.text(message), model.requests) == (True, [])
    await bare.admin.click(message, label="Write it")
    shown = bare.text(message)
    assert ("Kira Vance: Kira lives here." in shown, "submarine" in shown, "diploma" in shown) == (
        True,
        False,
        False,
    )
    assert [file.filename for file in message.attachments] == ["picture.png", "cast.png"]
    assert message.ephemeral
    assert no_town(bare)
    opened = (await bare.admin.click(message, label="Accept")).response
    assert "Halcyon is open" in bare.text(opened)
    assert (bare.town.state.clock.timezone, bare.channel("place:galley").name) == ("Asia/Tokyo", "galley")
    assert "is gone" in (await bare.admin.click(message, label="Accept")).response.content


async def test_the_file_can_be_downloaded_by_the_admin_alone(bare):
    answer = (await bare.admin.click(await written(bare), label="Download")).response
    assert answer.ephemeral
    assert parse_world(await answer.attachments[0].read(), "world.yaml").name == "Halcyon"


async def test_trying_again_asks_first_and_writes_another(bare, model):
    message = await written(bare)
    calls = len(model.requests)
    await bare.admin.click(message, label="Try again")
    assert ("The present draft is lost" in bare.text(message), len(model.requests)) == (True, calls)
    model.answers["Roster"] = roster("Kira", "Bolt", "Dov", "Ines")
    await bare.admin.click(message, label="Write another")
    assert "Ines" in bare.text(message)


async def test_a_long_creation_ends_in_a_direct_message(bare, model):
    hold(bare, model, "Premises")
    message = await written(bare)
    assert "▰" in bare.text(message)
    await bare.wait(3601)
    assert "is ready" in bare.direct(bare.admin)[0]
    assert "Kira Vance" in await bare.read(bare.admin, "town-admin setup")
    assert no_town(bare)


async def test_a_restart_goes_on_from_what_was_written(bare, model):
    hold(bare, model, "Premises")
    await written(bare)
    await bare.stop()
    model.answers["Premises"], model.requests = ANSWERS["Premises"], []
    await bare.start()
    assert {kind_of(request) for request in model.requests} == {"Premises", "Pitch"}
    await bare.admin.click(await bare.run(bare.admin, "town-admin setup"), label="Accept")
    assert bare.town.rules.world.name == "Halcyon"


async def test_a_failed_creation_builds_nothing_and_can_go_on(bare, model):
    model.answers["Bonds"] = ModelError("It is resting.", passing=False)
    message = await written(bare)
    assert "It is resting." in bare.text(message)
    assert no_town(bare)
    model.answers["Bonds"] = ANSWERS["Bonds"]
    await bare.admin.click(message, label="Go on")
    assert ("Kira Vance" in bare.text(message), len(model.prompts("Setting"))) == (True, 1)


async def test_a_draft_is_not_replaced_until_it_is_discarded(bare, model):
    hold(bare, model, "Premises")
    message = await written(bare)
    assert "has a draft already" in await bare.read(bare.admin, "town-admin setup", describe="A farm")
    await bare.admin.click(message, label="Discard")
    await bare.admin.click(message, label="Discard it")
    await bare.wait(3601)
    assert (model.prompts("Pitch"), list(bare.host.path("x").parent.glob("drafts/*"))) == ([], [])


async def test_a_draft_is_kept_for_a_week(bare):
    await written(bare)
    await bare.wait(6 * 86_400)
    assert list(bare.host.path("x").parent.glob("drafts/*"))
    await bare.wait(2 * 86_400)
    assert not list(bare.host.path("x").parent.glob("drafts/*"))


async def test_the_buttons_are_no_use_to_a_former_admin(bare, model):
    message = await priced(bare)
    [role] = [role for role in bare.env.backend.guilds[bare.guild.id].roles.values() if role.name == "admins"]
    bare.env.backend.edit_role(bare.guild.id, role.id, {"permissions": 0})
    await bare.env.settle()
    await bare.admin.click(message, label="Write it")
    assert ("Manage Server" in message.content, model.requests) == (True, [])


async def test_over_a_town_it_asks_first_as_a_file_does(server, model):
    message = await written(server)
    assert "run teardown first" in (await server.admin.click(message, label="Accept")).response.content
    await server.admin.click(
        await server.run(server.admin, "town-admin teardown"), label="Delete the channels"
    )
    question = (await server.admin.click(message, label="Accept")).response
    assert "Marta" in server.text(question)
    await server.admin.click(question, label=world_update.LABEL)
    assert set(server.town.state.residents) == {"kira", "bolt", "dov", "wren"}


async def test_a_towns_blocklist_holds_for_a_description(server):
    await server.do(server.town.engine.step(lambda turn: turn.state.options.blocklist.append("soup")))
    assert "on the blocklist" in server.text(await priced(server))


async def test_trying_again_obeys_what_has_been_blocked_since(server, model):
    message = await written(server)
    calls = len(model.prompts("Setting"))
    await server.run(server.admin, "town-admin content", block="soup")
    await server.admin.click(message, label="Try again")
    await server.admin.click(message, label="Write another")
    assert ("on the blocklist" in server.text(message), len(model.prompts("Setting"))) == (True, calls)


async def test_a_draft_does_not_keep_setup_from_repairing_the_town(server):
    await written(server)
    await server.do(server.env.bot.get_channel(server.green.id).delete())
    summary = await server.run(server.admin, "town-admin setup")
    assert "Channels made\n1" in server.text(summary)
    await server.admin.click(summary, label="See the draft")
    assert "Kira Vance" in server.text(summary)


async def test_other_options_for_the_same_description_are_not_dropped_in_silence(bare):
    await written(bare)
    assert "Kira Vance" in bare.text(await priced(bare))
    assert "has a draft already" in bare.text(await priced(bare, timezone="Tokyo"))


async def test_the_price_is_set_against_the_towns_own_budget(server, model):
    await server.run(server.admin, "town-admin budget", dollars=0.1)
    model.most_dollars = lambda request: 0.01
    assert "of the $0.10 left" in server.text(await priced(server))


async def test_lore_may_be_attached(bare, model):
    model.answers["Reading"] = reading(secrets=[])
    message = await bare.run(bare.admin, "town-admin setup", lore=("lore.md", DESCRIPTION.encode()))
    await bare.admin.click(message, label="Write it")
    assert "She hates soup." in model.prompts("Reading")[0]


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"describe": "A farm", "world": "hamlet"}, "only one of them"),
        ({"residents": 4}, "goes with"),
        ({"lore": ("lore.txt", b"x" * 20_000)}, "over 16,000 bytes"),
    ],
)
async def test_bad_options_are_refused(bare, options, told):
    assert told in await bare.read(bare.admin, "town-admin setup", **options)
    assert no_town(bare)
