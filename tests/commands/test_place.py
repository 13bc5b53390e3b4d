import pytest

from tests.commands.test_world_update import HAMLET, hamlet
from tests.support import events, memories, say
from town.commands.admins import admin, cast, place
from town.commands.admins.story_undo import ask_to_undo
from town.commands.admins.world_update import ask_to_restore, download_world, replace_world, warning
from town.commands.registry import File
from town.errors import TownError
from town.world.changes.apply import Refused, changed
from town.world.changes.kinds.place_edits import RemovePlace
from town.world.checking.checker import check_world
from town.world.files.loading import load_world, parse_world
from town.world.moments import DAY


async def remove(town, name):
    return await (await place.remove(town, name)).proceed()


async def undo(town, number):
    await (await ask_to_undo(town, str(number))).proceed()


async def test_residents_hear_of_a_new_place_and_come_to_it(town, read, pass_time):
    page = await place.add(town, "The Pond", "Deep and green.", emoji="🦆", hours="6am-10pm", owner="Tom")
    pond = town.rules.world.places["the pond"]
    assert (str(pond.hours), pond.owner) == ("06:00-22:00", "tom")
    assert pond.at not in [each.at for each in HAMLET.places.values()]
    assert "Who takes to coming here" in read(page)
    assert "The Pond has opened" in str(await memories(town, "yeva"))
    await pass_time(town, 2 * DAY)
    assert [event for event in await events(town, "action") if event.place == "the pond"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"name": "the GREEN"}, "already a place called The Green"),
        ({"name": "!!"}, "needs a letter or digit"),
        ({"name": "x" * 101}, "at most 100"),
        ({"about": "x" * 601}, "`about`.*600"),
        ({"hours": "9-5"}, "morning or evening"),
        ({"days": "someday"}, "not a day"),
        ({"emoji": "<:duck:1>"}, "one standard emoji"),
        ({"owner": "Zed"}, "Nobody here is called"),
        ({"about": "Full of swedes."}, "blocked here"),
    ],
)
async def test_bad_input_is_refused_with_its_cause(town, given, cause):
    await admin.content(town, block="swede")
    with pytest.raises(TownError, match=cause):
        await place.add(town, **{"name": "The Pond", "about": "Deep."} | given)
    with pytest.raises(TownError, match=cause):
        await place.edit(town, "The Forge", **given)
    assert town.rules.world == HAMLET


async def test_an_edit_says_whose_routine_it_breaks_and_a_rename_reaches_the_wordings(town, read):
    assert "Whose routine changes" in read(await place.edit(town, "The Last Straw", hours="02:00-04:00"))
    await place.edit(town, "bakery", hours="always", days="daily")
    assert (town.rules.world.places["bakery"].hours, len(town.rules.world.places["bakery"].days)) == (None, 7)
    await place.add(town, "The Pond", "Deep.")
    await place.edit(town, "The Pond", name="The Mere")
    assert not [a for a in town.rules.world.actions.values() if "The Pond" in "".join(a.wordings)]
    with pytest.raises(TownError, match="nothing to change"):
        await place.edit(town, "The Mere")


async def test_removal_says_what_goes_waits_for_a_yes_and_can_be_undone(town, read, pass_time):
    await pass_time(town, 30)
    assert town.state.residents["tom"].place == "forge"
    with pytest.raises(TownError, match="If you mean The Forge"):
        await place.remove(town, "The Forg")
    question = await place.remove(town, "the forge")
    assert all(words in read(question.page) for words in ("Tom Garrow and Pip Kolb", "forge iron"))
    assert town.rules.world == HAMLET
    await question.proceed()
    assert (town.rules.world.residents["tom"].work, "forge" in town.rules.world.places) == (None, False)
    assert await say(town, "Tom, where has it gone?", channel="place:forge") == ["tom"]
    await pass_time(town, 120)
    parse_world((await download_world(town))[1].data, "world.yaml")
    await undo(town, 1)
    assert town.rules.world == HAMLET
    await pass_time(town, 60)


async def test_a_yes_counts_only_for_what_was_described(town):
    question = await place.remove(town, "The Forge")
    await (await cast.remove(town, "Pip")).proceed()
    with pytest.raises(TownError, match="has changed"):
        await question.proceed()


async def test_a_place_that_cannot_be_spared_is_refused_with_the_reason(town):
    with pytest.raises(TownError, match="home of Marta Kolb and Pip Kolb"):
        await place.remove(town, "Bakehouse Cottage")
    washing = {key: each for key, each in HAMLET.actions.items() if "not grubby" not in each.gives}
    one_bath = HAMLET.model_copy(update={"actions": washing | {"take a bath": HAMLET.actions["take a bath"]}})
    with pytest.raises(Refused, match=r"can't be spared.*will want to wash"):
        changed(one_bath, [RemovePlace(place="bathhouse")])


@pytest.mark.parametrize("name", ["hamlet", "tattlewick"])
def test_removing_place_after_place_leaves_a_sound_world_with_a_public_one(name):
    world, refusals = load_world(name), []
    for key in [key for key, each in world.places.items() if not each.home]:
        try:
            check_world(world := changed(world, [RemovePlace(place=key)]))
        except Refused as refusal:
            refusals.append(str(refusal))
    assert refusals
    assert all(each.routine or each.pastimes for each in world.residents.values())


async def test_the_changes_outlive_a_new_file_and_an_export_and_are_undone_in_turn(town, other_town, read):
    await place.add(town, "The Pond", "Deep.")
    await place.edit(town, "The Green", name="The Lawn", emoji="🌿", days="weekdays")
    await place.edit(town, "The Pond", about="Deeper.")
    await remove(town, "The Forge")
    await (await ask_to_restore(other_town, File("town.gz", await town.export()))).proceed()
    with pytest.raises(TownError, match="depends on it"):
        await undo(other_town, 1)
    for number in (4, 3, 2, 1):
        await undo(other_town, number)
    assert other_town.rules.world == HAMLET

    asked = await warning(town, file := hamlet())
    assert "changed part of that too" in read(asked)
    await replace_world(town, file, asked)
    places = town.rules.world.places
    assert (places["green"].name, places["green"].emoji, places["the pond"].about) == (
        "The Common",
        "🌿",
        "Deeper.",
    )
    assert "forge" not in places
