from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.world.changes.test_any_changes import any_change, world_named
from town.world.changes.apply import Refused, changed
from town.world.changes.placement import updated, with_place
from town.world.fields import Span
from town.world.files.loading import parse_world, shipped_worlds
from town.world.files.writing import dump_world
from town.world.schema import World

QUICK = settings(
    max_examples=30, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
AWKWARD = st.sampled_from(
    ["no", "06:00", "a: b", "- a", "#a", "a #b", "[a", "{a}", "*a", "'", '"', "a, b", "<<"]
)
TEXT = (AWKWARD | st.text(st.characters(exclude_categories=["C", "Z"]) | st.just(" "), max_size=99)).filter(
    str.strip
)


def again(world):
    return parse_world(dump_world(world).encode(), "the dump")


def plain_hamlet():
    return world_named("hamlet").model_copy(update={"stories": {}})


@pytest.mark.parametrize("name", shipped_worlds())
def test_a_shipped_world_loads_back_the_same(name):
    assert again(world_named(name)) == world_named(name)


def test_the_file_is_written_as_people_write_one():
    text = dump_world(world_named("hamlet"))
    assert "      - {hours: 06:00-11:30, goal: run the bakery, place: bakery, days: mon-sat}\n" in text
    assert "    emoji: 🥖\n    at: [3, 6]\n" in text
    assert "\n\n# The cast." in text
    assert "locked" not in text
    assert "language" not in text


@QUICK
@given(st.data())
def test_a_world_with_any_changes_words_and_hours_loads_back_the_same(data):
    world = plain_hamlet()
    hours = Span(data.draw(st.integers(0, 1439)), data.draw(st.integers(1, 1440)))
    days = tuple(sorted(data.draw(st.sets(st.integers(0, 6), min_size=1))))
    for _ in range(8):
        with suppress(Refused):
            world = changed(world, [data.draw(any_change(world))])
    words = tuple(data.draw(st.lists(TEXT, max_size=3)))
    world = updated(world, next(iter(world.residents)), about=data.draw(TEXT), biography=words)
    world = with_place(world, "old toll house", name=data.draw(TEXT) + "!", hours=hours, days=days)
    world = World.model_validate(world.model_dump())
    assert again(world) == world


def test_a_long_night_that_ends_late_in_the_morning_is_not_taken_for_an_evening():
    world = with_place(plain_hamlet(), "old toll house", hours=Span(20 * 60, 14 * 60))
    assert again(world) == world == World.model_validate_json(world.model_dump_json())
