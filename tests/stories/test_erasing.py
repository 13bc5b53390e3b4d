"""Open stories, when something is retracted, removed or restored."""

import pytest

from tests.support import posts
from town.commands.admins import cast, story
from town.core.state import Pace
from town.society.rumors import RUMORS
from town.society.stories import OPEN


@pytest.fixture
def retract(town):
    async def retract(words):
        [post] = [post for post in await posts(town, kind="narration") if words in post.text]
        await town.outbox.confirm(post.id, "ref")
        await town.retract_for_moderator("none", "ref", "9")

    return retract


async def test_residents_forget_an_opening_that_is_retracted(town, begin, retract):
    await begin()
    assert "cuffs" in str(await town.memories.export())
    await retract("cuffs")
    assert "cuffs" not in str([await town.memories.export(), town.state[RUMORS]])


async def test_removing_a_resident_names_the_stories_that_they_are_in(town, begin):
    await begin()
    assert "The Apron" in (await cast.remove(town, "Pip")).page.words
    assert "The Apron" not in (await cast.remove(town, "Yeva")).page.words


async def test_a_restore_does_not_turn_stories_on_again(town, begin, liven):
    await liven()
    await begin()
    saved = await town.export()
    await (await story.pace(town, Pace.OFF)).proceed()
    await town.restore(saved)
    assert (town.state.options.pace, town.state[OPEN]) == (Pace.OFF, [])
