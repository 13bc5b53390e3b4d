import os
import subprocess
import sys
from io import BytesIO
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from town.press.pictures.lettering import clip, fit, legible, width_of
from town.press.pictures.portraits import portrait
from town.press.pictures.rumor import Telling, draw_rumor
from town.press.pictures.sheet import to_png
from town.press.pictures.ties import draw_ties
from town.press.pictures.townmap import Figure, draw_map
from town.world.files.loading import load_world
from town.world.moments import HOUR
from town.world.schema import Place, Resident

NOON = 12 * HOUR
MAGENTA = (255, 0, 255)
# A colour that nothing else in a picture has, so a test can find whoever wears it.
MARKED = to_png(Image.new("RGB", (300, 300), MAGENTA))


@pytest.fixture(scope="module")
def town():
    return load_world("tattlewick")


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


def where_marked(image):
    difference = ImageChops.difference(image, Image.new("RGB", image.size, MAGENTA))
    return difference.convert("L").point(lambda level: 0 if level else 255).getbbox()


def someone(**traits):
    return Resident(**{"name": "Ada", "home": "p0"} | traits)


def places_at(points):
    return {f"p{number}": Place(name=f"Place {number}", at=at) for number, at in enumerate(points)}


def world_of(town, points, residents):
    cast = {f"r{number}": someone() for number in range(residents)}
    return town.model_copy(update={"places": places_at(points), "residents": cast})


def test_no_two_residents_look_alike_as_small_avatars(town):
    faces = [opened(portrait(key, resident)) for key, resident in town.residents.items()]
    assert {face.size for face in faces} == {(128, 128)}
    for one, other in combinations([face.resize((40, 40)) for face in faces], 2):
        assert sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3 > 15


def test_a_resident_has_the_same_face_after_a_restart():
    script = (
        "import sys; from town.press.pictures.portraits import portrait, Resident;"
        "sys.stdout.buffer.write(portrait('ada', Resident(name='Ada', home='p0')))"
    )
    restarted = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert restarted == portrait("ada", someone())


@pytest.mark.parametrize("cue", ["has a beard", "wears an eyepatch", "wears a top hat", "has white hair"])
def test_what_the_profile_says_shows_in_the_face(cue):
    assert portrait("ada", someone(about=f"Ada {cue}.")) != portrait("ada", someone(about="Ada hates that."))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("E\u0301lodie", "Élodie"),
        ("Ольга", "Ольга"),
        ("Nguyễn", "Nguyễn"),
        ("Pip 🐐\nKolb", "Pip Kolb"),
        # No font that is looked for has Tangut.
        ("Mei (𗀀)", "Mei"),
        ("𗀀𗀁𗀂", "wang"),
    ],
)
def test_a_name_is_written_as_it_is_or_gives_way_to_the_id(name, shown):
    assert legible(name, "wang") == shown


@given(st.text(), st.integers(0, 300))
def test_no_label_outgrows_its_room(text, room):
    assert width_of(clip(legible(text), 22, room), 22) <= room


@pytest.mark.parametrize(
    "text",
    ["The Very Reverend Hildegard's Home for Retired Donkeys", "Donaudampfschifffahrtsgesellschaftskapitän"],
)
def test_a_long_label_is_made_smaller_or_broken_and_not_cut_off(text):
    lines = fit(text, 26, 160, 54)
    assert "".join(line.text for line in lines).replace(" ", "") == text.replace(" ", "")
    assert max(width_of(line.text, line.size) for line in lines) <= 160
    assert sum(line.size for line in lines) <= 54


def test_the_map_shows_a_resident_where_they_are(town):
    world = world_of(town, [(0, 0), (9, 9)], 1)
    first, second = (
        where_marked(opened(draw_map(world, [Figure("r0", at, "reads", False, None)], NOON, {"r0": MARKED})))
        for at in world.places
    )
    assert first[0] < second[0]
    assert first[3] < second[3]


def test_the_map_is_darker_at_night_and_the_same_when_drawn_again(town):
    figures = [Figure(key, resident.home, "sleeps", True, None) for key, resident in town.residents.items()]
    noon, again, night = (draw_map(town, figures, moment, {}) for moment in (NOON, NOON, 0))
    assert noon == again
    assert sum(ImageStat.Stat(opened(night)).mean) < 0.9 * sum(ImageStat.Stat(opened(noon)).mean)


@pytest.mark.parametrize("places", [1, 100])
def test_a_crowded_town_on_one_spot_still_gets_a_map(town, places):
    world = world_of(town, [(0, 0)] * places, 250)
    figures = [Figure(f"r{n}", f"p{n % places}", "waits " * 200, n % 3 == 1, "p0") for n in range(251)]
    assert where_marked(opened(draw_map(world, figures, NOON, {"r0": MARKED})))


@pytest.mark.parametrize(("feeling", "on_the_left"), [(5, True), (-5, False)])
def test_the_strongest_tie_is_drawn_with_friends_left_and_enemies_right(town, feeling, on_the_left):
    world = world_of(town, [(0, 0)], 250)
    feelings = dict.fromkeys(world.residents, (1, "neighbour")) | {"r99": (feeling, "rival " * 50)}
    graph = opened(draw_ties(world, "r0", feelings, {"r99": MARKED}))
    assert (where_marked(graph)[0] < graph.width / 2) == on_the_left


def test_a_newcomer_without_ties_stands_alone(town):
    assert where_marked(opened(draw_ties(world_of(town, [(0, 0)], 1), "r0", {}, {"r0": MARKED})))


def tellings(tellers):
    return [Telling(f"r{n}", "Ada", None if by is None else f"r{by}", "noon") for n, by in enumerate(tellers)]


def test_a_rumor_runs_from_its_source_on_the_left():
    lefts = [
        where_marked(opened(draw_rumor("News", tellings([None, 0, 1]), {f"r{n}": MARKED}))) for n in range(3)
    ]
    assert lefts[0][0] < lefts[1][0] < lefts[2][0]


@pytest.mark.parametrize("tellers", [[None, *range(249)], [None, *[0] * 249], [None] * 250])
def test_a_rumor_that_hundreds_know_still_fits_a_screen(tellers):
    tree = opened(draw_rumor("News " * 200, tellings(tellers), {"r0": MARKED}))
    assert where_marked(tree)
    assert max(tree.size) <= 2048


@settings(max_examples=15)
@given(st.lists(st.none() | st.integers(0, 7), min_size=1, max_size=6))
def test_a_listener_is_drawn_even_if_tellers_are_unknown_or_go_in_a_ring(tellers):
    assert where_marked(opened(draw_rumor("", tellings(tellers), {f"r{len(tellers) - 1}": MARKED})))
