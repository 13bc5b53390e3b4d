import pytest

from tests.support import memories, say, whisper
from town.commands.admins import cast
from town.commands.admins.story_undo import ask_to_undo
from town.commands.admins.world_update import download_world, replace_world, warning
from town.society import changes
from town.world.changes.change import Change
from town.world.files.loading import load_world, parse_world

LIVED = [
    {"change": "habit", "who": "tom", "other": "ambrose"},
    {"change": "job", "who": "pip", "other": "marta"},
    {"change": "home", "who": "pip"},
    {"change": "reveal", "who": "marta"},
    {"change": "tie", "who": "tom", "other": "marta", "kind": "sweetheart"},
    {"change": "leave", "who": "ambrose"},
    {"change": "place", "place": "green", "about": "A new bench."},
]


async def live(town, *lived):
    await town.step(lambda turn: changes.commit(turn, [Change(**each) for each in lived], story="s1"))


async def download(town, old="", new=""):
    _, file = await download_world(town)
    return parse_world(file.data.decode().replace(old, new).encode(), file.name)


@pytest.fixture(autouse=True)
async def _lived_in(town):
    await live(town, *LIVED)
    await cast.add(town, "Nell", "She keeps bees.")
    await (await cast.remove(town, "Yeva")).proceed()


async def test_uploading_the_download_changes_nothing_and_doubles_nothing(town, read):
    before = town.rules.world, changes.history(town.state), await memories(town, "tom")
    assert "canto twelve" in read((await download_world(town))[0])
    for _ in range(2):
        file = await download(town)
        assert (file.residents, file.places, file.away) == (
            before[0].residents,
            before[0].places,
            before[0].away,
        )
        assert await warning(town, file) is None
        await replace_world(town, file)
        assert (town.rules.world, changes.history(town.state), await memories(town, "tom")) == before


async def test_an_edit_of_the_download_and_a_change_made_since_both_stand(town):
    file = await download(town, "A new bench.", "Two benches.")
    await live(town, {"change": "office", "office": "mayor", "who": "odile"})
    assert await warning(town, file) is None
    await replace_world(town, file)
    world = town.rules.world
    assert (world.places["green"].about, world.residents["odile"].offices) == ("Two benches.", ("mayor",))
    await (await ask_to_undo(town, "1")).proceed()
    assert town.rules.world.residents["tom"].routine == load_world("hamlet").residents["tom"].routine


async def test_the_first_file_still_takes_the_changes_after_a_download_was_uploaded(town):
    before = town.rules.world
    await replace_world(town, await download(town, "name: Hamlet", "name: Omelette"))
    assert changes.filed_world(town.state, town.rules.world) != load_world("hamlet")
    await replace_world(town, load_world("hamlet"))
    assert (town.rules.world.name, town.rules.world.residents) == ("Hamlet", before.residents)


async def test_another_town_takes_the_download_as_any_other_file(town, other_town):
    await live(other_town, {"change": "office", "office": "mayor", "who": "odile"})
    file = await download(town)
    await replace_world(other_town, file, await warning(other_town, file))
    assert other_town.rules.world.residents["odile"].offices == ("mayor",)
    assert "nell" in other_town.state.residents


async def test_nothing_that_a_member_said_is_in_it(town):
    before = (await download_world(town))[1].data
    await say(town, "Marta, my ferret is called Quince")
    await whisper(town, "Tom", "You should become a quince farmer")
    assert (await download_world(town))[1].data == before
