"""A new world file in a town that `/cast` has changed."""

import json

import pytest

from tests.support import SAM, memories, say
from town.commands.admins import cast
from town.commands.admins.world_update import ask_to_restore, replace_world, warning
from town.commands.registry import File
from town.errors import TownError
from town.memory.record import SECRET
from town.society.changes import HISTORY
from town.world.changes.history import History
from town.world.changes.kinds.cast import without
from town.world.files.loading import load_world
from town.world.schema import World

HAMLET = load_world("hamlet")
NELL = "She is Marta's sister and keeps bees."


def hamlet(old="The Green", new="The Common", **residents):
    edited = json.loads(HAMLET.model_dump_json().replace(old, new))
    for key, fields in residents.items():
        edited["residents"][key].update(fields)
    return World.model_validate(edited)


async def remove(town, name):
    await (await cast.remove(town, name)).proceed()


@pytest.fixture(params=["recorded", "stored with no record"])
def settle(request, town):
    async def settle():
        if request.param != "recorded":
            await town.step(lambda turn: turn.state.__setitem__(HISTORY, History()))

    return settle


async def test_an_added_resident_stays_with_home_ties_and_talks(town, settle, read, pass_time):
    await cast.add(town, "Nell", NELL)
    await say(town, "My goat is called Quince", channel="talk:1", to="nell")
    before = town.rules.world
    await settle()
    for name in ("The Common", "The Lawn"):
        assert await warning(town, hamlet(new=name)) is None
        assert "Nell has moved to Hamlet" in read(await replace_world(town, hamlet(new=name)))
    world = town.rules.world
    assert world.places["green"].name == "The Lawn"
    assert world.residents == before.residents
    assert world.places["nell's home"] == before.places["nell's home"]
    assert "Quince" in str(await memories(town, "nell", audiences=(SAM.id,)))
    await pass_time(town, 60)


async def test_edits_and_removals_stand_where_the_file_is_as_it_was(town, settle, read):
    await cast.edit(town, "Marta", name="Greta Kolb", job="mayor", home="Rose Villa")
    await remove(town, "Tom")
    before = town.rules.world
    await settle()
    for name in ("The Common", "The Lawn"):
        text = read(await replace_world(town, hamlet(new=name)))
        assert town.rules.world.residents == before.residents
        assert all(kept in text for kept in ("are kept", "Greta Kolb", "Tom Garrow has left"))
    assert town.rules.can("marta", "bake bread")


async def test_the_file_wins_where_it_has_changed_too_and_the_answer_says_so(town, read):
    await cast.edit(town, "Marta", voice="Whispers.", about="Marta is tall.")
    await remove(town, "Tom")
    asked = await warning(town, file := hamlet(marta={"voice": "Shouts."}, tom={"voice": "Hums."}))
    assert "no longer apply" in read(asked)
    text = read(await replace_world(town, file, asked))
    marta = town.rules.world.residents["marta"]
    assert (marta.voice, marta.about) == ("Shouts.", "Marta is tall.")
    assert all(said in text for said in ("which was: Whispers.", "New\nTom"))


async def test_a_newcomer_with_a_removed_residents_name_gets_none_of_their_past(town, settle):
    await remove(town, "Tom")
    await cast.add(town, "Tom Thumb", NELL)
    before = town.rules.world
    await settle()
    await replace_world(town, hamlet())
    assert town.rules.world.residents == before.residents


async def test_an_added_resident_gets_a_new_day_when_the_old_one_can_not_be_lived(town, model, pass_time):
    model.answers["Newcomer"] = {"job": "smith"}
    await cast.add(town, "Nell", NELL)
    file = hamlet('"forge"', '"smithy"')
    await replace_world(town, file, await warning(town, file))
    assert town.rules.world.residents["nell"].work == "smithy"
    await pass_time(town, 60)


async def test_a_file_that_drops_someone_needs_a_yes_to_just_that(town, read):
    await cast.add(town, "Nell", NELL)
    asked = await warning(town, file := without(HAMLET, "marta"))
    assert ("Marta Kolb" in read(asked), "Nell" in read(asked)) == (True, False)
    for other, agreed in ((file, None), (without(file, "tom"), asked)):
        with pytest.raises(TownError, match="nothing was done"):
            await replace_world(town, other, agreed)
    assert "Gone\nMarta Kolb" in read(await replace_world(town, file, asked))
    assert town.rules.world.residents["nell"].ties == {}


async def test_a_file_that_clashes_with_an_added_resident_changes_nothing(town):
    await cast.add(town, "Nell", NELL)
    before = town.rules.world
    with pytest.raises(TownError, match="same name"):
        await replace_world(town, hamlet(tom={"name": "Nell"}))
    assert town.rules.world == before


async def test_a_new_world_keeps_all_that_still_applies(town, pass_time, read):
    await say(town, "Marta, my goat is called Quince")
    await pass_time(town, 20)
    file = hamlet('"forge"', '"smithy"', marta={"biography": ["Marta was once a pirate."], "secrets": []})
    page = await replace_world(town, file, await warning(town, file))
    martas = [memory.text for memory in await memories(town, "marta")]
    assert {"Marta was once a pirate.", "Sam said: Marta, my goat is called Quince"} <= set(martas)
    assert HAMLET.residents["marta"].biography[0] not in martas
    assert await memories(town, "marta", audiences=(SECRET,)) == []
    assert "The Forge" in read(page)
    await pass_time(town, 30)
    assert town.state.residents["tom"].place == "smithy"


async def test_a_restore_checks_the_file_and_says_who_goes_before_it_acts(town, read):
    saved = await town.export()
    with pytest.raises(TownError, match="export"):
        await ask_to_restore(town, File("saved", saved[:50]))
    stale = await ask_to_restore(town, File("saved", saved))
    await cast.add(town, "Nell", NELL)
    await remove(town, "Tom")
    with pytest.raises(TownError, match="has changed"):
        await stale.proceed()
    question = await ask_to_restore(town, File("saved", saved))
    assert ("Nell" in read(question.page), "nell" in town.state.residents) == (True, True)
    await question.proceed()
    await replace_world(town, hamlet())
    assert town.rules.world == hamlet()


async def test_a_town_with_no_record_of_its_edits_asks_before_a_voice_is_replaced(town, read):
    await cast.edit(town, "Tom", voice="Squeaks.")
    await town.step(lambda turn: turn.state.__setitem__(HISTORY, History()))
    with pytest.raises(TownError, match="nothing was done"):
        await replace_world(town, hamlet())
    asked = await warning(town, hamlet())
    assert "Tom Garrow's voice, which was: Squeaks." in read(asked)
    await replace_world(town, hamlet(), asked)
    assert await warning(town, hamlet(tom={"voice": "Booms."})) is None
