from itertools import combinations
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageStat
from pydantic import ValidationError

from tests.press.test_pictures import opened, someone, world_of
from town.press.blocklist import censor_names
from town.press.pictures.background import BACKGROUND_SIZE
from town.press.pictures.cast import draw_cast
from town.press.pictures.emoji import emoji_picture
from town.press.pictures.portraits import portrait
from town.press.pictures.scenery.landscape import landscape
from town.press.pictures.scenery.layout import plan
from town.press.pictures.scenery.terrain import WATER, cover
from town.press.pictures.townmap import draw_world
from town.world.files.loading import load_world
from town.world.scenery import Form, Ground, Look, Scenery, Terrain
from town.world.schema import World


@pytest.fixture(scope="module")
def tattlewick():
    return load_world("tattlewick")


@pytest.fixture(scope="module")
def hamlet():
    return load_world("hamlet")


def set_in(world, look="village", *terrain):
    return world.model_copy(update={"map": Scenery(look=look, terrain=terrain)})


def ground(world):
    return landscape(world, plan(world, BACKGROUND_SIZE))


def unlikeness(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


def assert_dry_and_apart(layout):
    water = cover([patch for patch in layout.patches if patch.kind in WATER], layout.size, 1, spare=-12)
    boxes = [plot.box for plot in layout.plots.values()]
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    for box in boxes:
        assert min(box.left, box.top, layout.size[0] - box.right, layout.size[1] - box.bottom) >= 0
        assert water.crop((box.left, box.top, box.right, box.bottom)).getbbox() is None


def test_no_two_looks_are_alike(hamlet):
    maps = [ground(set_in(hamlet, look)) for look in get_args(Look)]
    assert min(unlikeness(one, other) for one, other in combinations(maps, 2)) > 15


@pytest.mark.parametrize("look", get_args(Look))
def test_every_terrain_shows_in_every_look(hamlet, look):
    bare = ground(set_in(hamlet, look))
    for kind in get_args(Ground):
        assert ground(set_in(hamlet, look, Terrain(kind=kind, at=[11, 4.5]))) != bare, kind


def test_a_coast_has_a_sea_unasked(hamlet):
    assert [patch.kind for patch in plan(set_in(hamlet, "coast"), BACKGROUND_SIZE).patches] == ["sea"]


def test_tattlewicks_places_keep_to_their_banks_and_the_way_across_is_the_bridge(tattlewick):
    layout = plan(tattlewick, BACKGROUND_SIZE)
    (x, north), (_, south) = next(patch.line for patch in layout.patches if patch.kind == "bridge")
    assert_dry_and_apart(layout)
    for key, place in tattlewick.places.items():
        assert (layout.plots[key].door[1] < north) == (place.at[1] < 6.5), key
    way = layout.roads.between(layout.plots["oven yard"].door, layout.plots["houseboat"].door)
    assert {across for across, down in way if north + 12 < down < south - 12} == {x}


coordinates = st.floats(allow_nan=False, allow_infinity=False) | st.integers(0, 14) | st.just(0.0)
points = st.tuples(coordinates, coordinates)
terrain = st.builds(
    Terrain, kind=st.sampled_from(get_args(Ground)), at=st.lists(points, min_size=1, max_size=5),
    width=st.sampled_from([0.01, 1, 50]), name=st.sampled_from(["", "The Deep"]),
)  # fmt: skip


@settings(max_examples=30)
@given(
    st.lists(points, min_size=1, max_size=60), st.sampled_from(get_args(Look)), st.lists(terrain, max_size=5)
)
def test_places_stand_apart_on_dry_land_wherever_the_world_puts_things(hamlet, spots, look, features):
    world = set_in(world_of(hamlet, spots, 1), look, *features)
    assert_dry_and_apart(plan(world, BACKGROUND_SIZE))
    assert draw_world(world)


@pytest.mark.parametrize("at", [["1", "2"], "1, 2", "(1 2)", {"x": 1, "y": 2}, [[1, 2]], ["1, 2"]])
def test_terrain_is_read_as_people_type_it(at):
    scenery = Scenery.model_validate({"look": " Coast", "terrain": {"kind": "LAKE", "at": at}})
    assert scenery == Scenery(look="coast", terrain=(Terrain(kind="lake", at=((1, 2),)),))


def test_a_look_may_stand_alone_and_a_wrong_one_is_refused_with_the_choices():
    assert Scenery.model_validate("Space").look == "space"
    with pytest.raises(ValidationError, match="'village', 'city'"):
        Scenery.model_validate("jungle")


def test_a_world_with_terrain_can_be_stored_and_read_again(tattlewick):
    assert World.model_validate_json(tattlewick.model_dump_json()).map == tattlewick.map


def test_a_blocked_name_is_hidden_on_the_map(hamlet):
    shown = censor_names(hamlet, ["marta", "road"])
    assert shown.places["bakery"].name == "▒▒▒'s Bakery"
    assert shown.map.terrain[0].name == "The bad ▒▒▒"


def test_every_form_has_a_face_of_its_own_that_differs_between_residents():
    faces = [opened(portrait("ada", someone(form=form.upper()))) for form in get_args(Form)]
    assert min(unlikeness(one, other) for one, other in combinations(faces, 2)) > 15
    for form in get_args(Form):
        middles = {
            opened(portrait(key, someone(form=form))).crop((44, 44, 84, 92)).tobytes() for key in "abcdef"
        }
        assert len(middles) >= 4, form


def test_a_large_cast_still_fits_a_screen(hamlet):
    assert max(opened(draw_cast(world_of(hamlet, [(0, 0)], 250))).size) <= 2048


def test_every_emoji_of_the_shipped_worlds_has_a_picture_and_other_text_has_none(tattlewick, hamlet):
    used = [
        each.emoji
        for world in (tattlewick, hamlet)
        for each in (*world.actions.values(), *world.places.values())
    ]
    assert [each for each in used if not (picture := emoji_picture(each, 24)) or not picture.getbbox()] == []
    assert [emoji_picture(text, 24) for text in ("", "•", "x", "王")] == [None] * 4
