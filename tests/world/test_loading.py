"""Reading a world file: what is kept as typed, and what is refused."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from town.errors import TownError
from town.world.checking.checker import MAX_PARTS
from town.world.fields import EVERY_DAY, Span
from town.world.files.loading import MAX_WORLD_BYTES, load_world, parse_world
from town.world.schema import Tie, World

TINY = """\
name: Tiny
places:
  hut: {name: The Hut, at: [0, 0], home: yes}
  shop:
    name: Café Élodie
    at: [2, 0]
    hours: 06:00-17:00
    days: weekdays
    objects:
      lamp: [off, on]
actions:
  sit: {wordings: sits}
goals:
  rest: {do: sit}
residents:
  may:
    name: May
    home: hut
  no:
    name: null
    home: hut
"""


def parse(text):
    return parse_world(text.encode(), "town.yaml")


def refusal(text):
    with pytest.raises(TownError) as caught:
        parse_world(text if isinstance(text, bytes) else text.encode(), "town.yaml")
    return str(caught.value)


def shop(old, new):
    return parse(TINY.replace(old, new)).places["shop"]


def test_words_that_yaml_would_convert_stay_as_typed():
    world = parse(TINY)
    assert world.places["shop"].objects == {"lamp": ("off", "on")}
    assert world.places["shop"].hours == Span(6 * 60, 11 * 60)
    assert {key: resident.name for key, resident in world.residents.items()} == {"may": "May", "no": "null"}


@pytest.mark.parametrize(
    "saved",
    [
        TINY.encode("utf-8-sig"),
        TINY.encode("utf-16"),
        TINY.replace("\n", "\r\n").encode(),
        TINY.replace("\n", "  \n\n").encode(),
        TINY.rstrip().encode(),
        f"# My town\n---\n{TINY}---\n".encode(),
        TINY.replace("home: hut", "Home:   HUT").encode(),
        TINY.replace("The Hut", "The\N{NO-BREAK SPACE}Hut").encode(),
    ],
)
def test_a_file_as_people_save_it_is_the_same_town(saved):
    assert parse_world(saved, "town.yaml") == parse(TINY)


def test_an_empty_value_means_the_default():
    world = parse(TINY + "    pronouns:\n    routine:\n    news:\n      -\n    ties:\n      may:\nneeds:\n")
    resident = world.residents["no"]
    assert (resident.pronouns, resident.routine, resident.news) == ("they", (), ())
    assert resident.ties == {"may": Tie()}


def test_aliases_and_merges_save_typing():
    text = TINY.replace("  may:", "  may: &villager") + "  will: {<<: *villager, name: Will}\n"
    will = parse(text).residents["will"]
    assert (will.name, will.home) == ("Will", "hut")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("9am to 5:30 PM", "09:00-17:30"),
        ("9.00 – 17.00", "09:00-17:00"),
        ("22-6", "22:00-06:00"),
        ("9-5pm", "09:00-17:00"),
        ("noon-midnight", "12:00-00:00"),
        ("09:00-05:00", "09:00-05:00"),
        ("10:00-01:00", "10:00-01:00"),
    ],
)
def test_hours_are_read_as_people_write_them(typed, meant):
    assert str(shop("06:00-17:00", typed).hours) == meant


@pytest.mark.parametrize("typed", ["9-5", "9:00-5:00", "1-5pm"])
def test_hours_that_could_be_morning_or_evening_are_not_guessed(typed):
    message = refusal(TINY.replace("06:00-17:00", typed))
    assert "line 7, places > shop > hours" in message
    assert "24-hour clock" in message


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Mon, Tues", (0, 1)), ("fri-mon", (0, 4, 5, 6)), ("[Sundays, wed]", (2, 6)), ("every day", EVERY_DAY)],
)
def test_days_are_read_as_people_write_them(typed, meant):
    assert shop("weekdays", typed).days == meant


def test_a_list_without_its_brackets_is_still_a_list():
    assert shop("[off, on]", "off, on").objects == {"lamp": ("off", "on")}


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("hours:", "huors:", "line 7, places > shop > huors: is not a field; did you mean 'hours'?"),
        ("{wordings: sits}", "{cost: 2}", "line 12, actions > sit > wordings: is missing"),
        ("[2, 0]", "[2, nan]", "line 6, places > shop > at > item 2: should be a finite number"),
        ("weekdays", "someday", "line 8, places > shop > days: 'someday' is not a day"),
        ("weekdays", "[]", "line 8, places > shop > days: name at least one day"),
        ("17:00", "25:00", "'25:00' is not a time of day"),
        ("  no:", "  MAY:", "line 19, residents > may: already given on line 16"),
        ("The Hut", "Hut, sweet hut", "put quotes around text that holds a comma"),
        ("{wordings: sits}", "{wordings: [says: hello]}", "line 12, actions > sit > wordings > item 1"),
        ("{wordings: sits}", "{wordings: sits, minutes: a while}", "should be a whole number"),
        ("    name: May", "\tname: May", "replace the tabs with spaces"),
        ("name: Tiny", "name:\N{NO-BREAK SPACE}Tiny", "replace the non-breaking spaces"),
        ("name: Tiny", "```yaml\nname: Tiny", "remove the ``` lines"),
        ("{do: sit}", "sit", "line 14, goals > rest: should hold `name: value` entries"),
        ("[2, 0]", "[2, 0, 1]", "line 6, places > shop > at: has 3 items; give 2"),
        ("[2, 0]", "[2, 0", "starts on line 6"),
        ("name: May", "name: !!python/name:os.system", "line 17: tags, which start with '!', are not read"),
        ("name: May", "name: *star", "line 17: nothing above is marked &star"),
        ("name: May", 'name: "\\e[31mMay"', "line 17: the text holds the control character '\\x1b'"),
        ("goals:", "---\ngoals:", "line 14: a second document"),
    ],
)
def test_a_slip_is_named_with_its_line(old, new, told):
    message = refusal(TINY.replace(old, new))
    assert told in message
    assert "\n" not in message


def test_several_faults_come_in_one_message_in_the_order_of_the_file():
    message = refusal(TINY.replace("home: hut", "home: hutt").replace("do: sit", "do: sat"))
    assert [line.split(",")[0].strip() for line in message.splitlines()] == [
        "town.yaml has 3 faults:",
        "line 14",
        "line 18",
        "line 21",
    ]


def test_a_heap_of_faults_still_fits_one_discord_message():
    message = refusal(
        TINY + "".join(f"  {'x' * 90}{n}: {{name: {n}, home: {'y' * 90}}}\n" for n in range(50))
    )
    assert message.endswith("and 42 more")
    assert len(message) <= 2000


def test_a_file_in_an_old_encoding_is_refused_and_not_misread():
    message = refusal(TINY.encode("cp1252"))
    assert "line 5" in message
    assert "save the file as UTF-8" in message


@pytest.mark.parametrize("text", ["", "# nothing yet", "Dear diary", "- a list"])
def test_a_file_that_is_no_world_says_what_one_needs(text):
    assert "holds no world" in refusal(text)


def test_files_that_are_or_unfold_too_large_are_refused():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 12)]
    assert "aliases written out" in refusal("\n".join(["a0: &a0 [ha]", *levels]))
    assert "aliases written out" in refusal(f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1000}]")
    assert "levels deep" in refusal("[" * 50 + "]" * 50)
    assert "line 1" in refusal("[" * 100_000)
    assert "over 2 MB" in refusal(b"#" * (MAX_WORLD_BYTES + 1))


def test_a_town_may_be_large_but_not_endless():
    def town_of(count):
        return TINY + "".join(f"  r{n}: {{name: R{n}, home: hut}}\n" for n in range(count - 2))

    assert len(parse(town_of(250)).residents) == 250
    assert "at most 500" in refusal(town_of(MAX_PARTS["residents"] + 1))


def test_a_world_is_found_by_name_or_by_path(tmp_path):
    (tmp_path / "my town.yml").write_text(TINY, encoding="utf-8")
    assert load_world(str(tmp_path / "my town.yml")) == parse(TINY)
    assert load_world("Hamlet").name == "Hamlet"
    with pytest.raises(TownError, match=r"did you mean 'hamlet'\?"):
        load_world("hamlte")
    with pytest.raises(TownError, match="give the path of a YAML file"):
        load_world(str(tmp_path))


def loads_or_is_refused(raw):
    """Any other exception fails the test. What does load must survive being stored."""
    try:
        world = parse_world(raw, "town.yaml")
    except TownError as error:
        return str(error).startswith("town.yaml")
    return World.model_validate_json(world.model_dump_json()) == world


SCRAPS = st.sampled_from([*"[]{}:,-#&*!|>?'\"\n\t ", ": ", "- ", "<<: ", "&a ", "*a", "\n  ", "not ", " is "])


@given(st.integers(0, len(TINY)), st.integers(0, 30), st.lists(SCRAPS | st.text(max_size=3), max_size=4))
def test_a_mangled_file_loads_or_is_refused(start, length, scraps):
    assert loads_or_is_refused((TINY[:start] + "".join(scraps) + TINY[start + length :]).encode())


@given(st.binary(max_size=200))
def test_any_bytes_load_or_are_refused(raw):
    assert loads_or_is_refused(raw)


WORDS = st.sampled_from(["", "0", "hut", "may", "sit", "rest", "home", "ties", "needs", "lamp is on", "1-2"])
SHAPES = st.recursive(
    WORDS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2)
)


@given(st.data(), SHAPES)
def test_any_shape_in_any_field_loads_or_is_refused(data, shape):
    world = parse(TINY).model_dump(mode="json")
    parts = [
        world,
        *(part for kind in ("places", "actions", "goals", "residents") for part in world[kind].values()),
    ]
    for part in parts:
        part.update({field: "" for field, value in part.items() if value is None})
    part = data.draw(st.sampled_from(parts))
    part[data.draw(st.sampled_from(sorted(part)))] = shape
    assert loads_or_is_refused(yaml.safe_dump(world).encode())


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=30))
def test_any_name_comes_back_as_it_was_written(name):
    text = TINY.replace("name: May", yaml.safe_dump({"name": name}, width=1000).strip())
    assert parse(text.replace("name: null", f"name: {'x' * 40}")).residents["may"].name == name
