"""A world that is only a list of places and residents, or little more."""

from collections import Counter
from importlib.resources import files

import pytest

from town.engine.charter import Charter
from town.engine.simulation import START, open_simulation, simulate
from town.errors import TownError
from town.world.checking.checker import find_faults
from town.world.defaults.places import with_new_place
from town.world.files.loading import load_world, parse_world
from town.world.moments import DAY
from town.world.rules import Rules
from town.world.schema import Place, World
from town.world.stories.prospects import never_cast
from town.world.stories.templates import templates

LIST = """\
name: Halcyon
about: A station at the edge of the charts.
words: {town: station, house: cabin}
places:
  - name: The Canteen
    about: Nine tables and one recipe.
  - name: Docking Bay
    about: Where the pilots wait for ships.
  - name: McCoy's Clinic
    about: Two beds.
residents:
  - name: Kira Vance
    about: A pilot who owes Ode money.
  - name: McCoy
    about: The doctor.
  - name: Ode
    about: Cooks in the canteen.
  - name: R2-K9
    about: A robot.
"""
KIRA = "  - name: Kira Vance\n    about: A pilot who owes Ode money.\n"


def parse(old="", new="", more=""):
    assert old in LIST
    return parse_world((LIST.replace(old, new, 1) + more).encode(), "list.yaml")


def test_a_list_gets_homes_spots_and_days():
    world = parse()
    assert World.model_validate(world.model_dump()) == world
    assert len({place.at for place in world.places.values()}) == 7
    assert all(each.routine and each.pastimes and each.sleeps for each in world.residents.values())
    assert len({each.sleeps for each in world.residents.values()}) == 3
    assert min(len(action.wordings) for action in world.actions.values()) >= 3
    assert world.places[world.residents["kira vance"].home].name == "Kira's Cabin"


def test_work_and_ties_follow_the_names_in_the_list_and_no_age_is_made_up():
    world = parse()
    work = {key: resident.work for key, resident in world.residents.items()}
    assert work == {"kira vance": None, "mccoy": "mccoy's clinic", "ode": "the canteen", "r2-k9": None}
    assert world.places["mccoy's clinic"].owner == "mccoy"
    assert world.residents["ode"].ties["kira vance"].feeling == 2
    assert {resident.age for resident in world.residents.values()} == {None}
    assert len(never_cast(Rules(world))) < len(templates()) / 2


@pytest.mark.parametrize(
    "typed",
    [
        "  - Kira Vance: A pilot who owes Ode money.\n",
        "  - Kira Vance - A pilot who owes Ode money.\n",
        "  - Kira Vance — A pilot who owes Ode money.\n",
        "  - Kira Vance, A pilot who owes Ode money.\n",
        "  - Kira Vance (A pilot who owes Ode money.)\n",
        "  - Kira Vance（A pilot who owes Ode money.）\n",
        "  - kira vance:\n      description: A pilot who owes Ode money.\n",
        "  - Kira Vance: A pilot who owes Ode money.\n    pronouns: they\n",
    ],
)
def test_a_resident_may_be_one_line(typed):
    assert parse(KIRA, typed) == parse()


def test_bare_names_keep_their_capitals_and_need_no_places():
    world = parse_world(b"name: X\ncharacters: McCoy, ada, R2-K9", "list.yaml")
    assert [resident.name for resident in world.residents.values()] == ["McCoy", "Ada", "R2-K9"]
    pairs = parse_world(b"name: X\nplaces: [Home, Work]\nresidents:\n  McCoy: a doctor\n", "list.yaml")
    assert (pairs.residents["mccoy"].name, pairs.residents["mccoy"].about) == ("McCoy", "a doctor")
    assert pairs.places["the home"].name == "Home"


@pytest.mark.parametrize("mark", ["", "-", "1. ", "• ", "* "])
def test_lines_that_are_no_yaml_list_are_not_run_into_one_name(mark):
    with pytest.raises(TownError, match=r"a dash and a space|'- ' in place of"):
        parse_world(f"name: X\nresidents:\n  {mark}Ann\n  {mark}Bob\n".encode(), "list.yaml")


@pytest.mark.parametrize(
    ("about", "form"),
    [
        ("cat", "cat"),
        ("The ship's cat.", "cat"),
        ("A rusty maintenance robot who hums.", "robot"),
        ("The vicar's dog", "dog"),
        ("A cat.\n    form: human", "human"),
        ("Owns a cat.", "human"),
        ("A woman with a cat.", "human"),
        ("A cat burglar.", "human"),
        ("An old sea dog.", "human"),
    ],
)
def test_a_line_that_opens_with_a_form_gives_it(about, form):
    assert parse("A robot.", about).residents["r2-k9"].form == form


def test_two_who_share_a_first_name_go_by_their_whole_names():
    rules = Rules(parse_world(b"name: X\nresidents: [Tom Baker, Tom Price, Ann Lee]", "list.yaml"))
    assert list(rules.short.values()) == ["Tom Baker", "Tom Price", "Ann"]
    assert rules.world.places["tom price's home"].name == "Tom Price's House"
    assert (rules.people.mentioned("Is Tom Price in?"), rules.people.find("Tom")) == (
        ["tom price"],
        "tom baker",
    )


def test_what_the_file_gives_is_kept_and_used():
    own = KIRA + "    job: pilot\n    work: Docking Bay\n    sleeps: 09:00-16:00\n    home: Loft\n"
    actions = """\
actions:
  fly: {by: pilot, at: work, wordings: flies}
  sulk: {by: McCoy, wordings: sulks}
  wave: {at: Docking Bay, wordings: waves}
"""
    text = (LIST.replace(KIRA, own) + actions).replace("places:\n", "places:\n  - Loft\n")
    world = parse_world(text.encode(), "list.yaml")
    kira = world.residents["kira vance"]
    assert (kira.home, str(kira.sleeps), world.places["loft"].home) == ("loft", "09:00-16:00", True)
    shift = next(habit for habit in kira.routine if habit.goal == "work as pilot")
    assert (str(shift.hours), world.goals[shift.goal].do) == ("22:30-04:00", ("fly",))
    assert "sulk" in world.residents["mccoy"].pastimes
    assert "wave" in world.goals["spend time at docking bay"].do


def test_nobody_is_sent_to_a_place_while_it_is_shut():
    world = parse("one recipe.\n", "one recipe.\n    hours: 02:00-03:00\n")
    visitors = {k for k, each in world.residents.items() for h in each.routine if h.place == "the canteen"}
    assert visitors == {"ode"}


def test_a_hunger_of_the_files_own_is_fed():
    world = parse(more="needs: {appetite: {per_hour: 5, facts: {hungry: 50}}}\n")
    assert (list(world.needs), world.goals["eat"].when) == (["appetite"], ("hungry",))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (KIRA, KIRA + "    work: Dokking Bay\n", "work: there is no place 'dokking bay'; did you mean"),
        (KIRA, KIRA + "    home: Attic\n", "home: there is no place 'attic'"),
        (KIRA, KIRA + "    pastimes: fly\n", "there is no goal 'fly'"),
        (KIRA, KIRA + "    abuot: x\n", "did you mean 'about'"),
        (KIRA, KIRA + "  - Kira Vance\n", "is given twice"),
        (KIRA, "  - Crew:\n      - Kira\n      - Dov\n", "crew: holds a list of its own; if it is a heading"),
        (KIRA, "  - about: A pilot.\n", "residents > about: should hold"),
        ("Two beds.\n", "Two beds.\n    at: [9000, 0]\n", "is too far to walk"),
        (KIRA, "".join(f"  - N{n}\n" for n in range(600)), "a world can have at most 500"),
    ],
    ids=range(9),
)
def test_a_mistake_in_a_list_is_one_fault(old, new, fault):
    with pytest.raises(TownError, match=r"^list.yaml: line") as caught:
        parse(old, new)
    assert fault in str(caught.value)


def test_a_name_added_to_a_full_world_joins_its_daily_life():
    text = (files("tattlewick_data") / "worlds" / "hamlet.yaml").read_text("utf-8")
    text = text.replace("\nresidents:\n", "\nresidents:\n  Zed: A tinker.\n")
    world = parse_world(text.replace("\nplaces:\n", "\nplaces:\n  Pond: Wet.\n").encode(), "more.yaml")
    hamlet = load_world("hamlet")
    assert {habit.goal for habit in world.residents["zed"].routine} <= hamlet.goals.keys()
    assert world.residents["zed"].routine
    assert world.actions.keys() - hamlet.actions.keys() == {"look round pond"}


def test_a_new_place_gets_a_free_spot_and_visitors():
    hamlet = load_world("hamlet")
    world = with_new_place(hamlet, "pond", Place(name="The Pond", at=(5, 5)))
    assert not find_faults(world)
    assert min(Rules(world).distance("pond", other) for other in hamlet.places) >= 2
    assert sum("spend time at the pond" in each.pastimes for each in world.residents.values()) == 2


def test_there_is_something_to_pocket_at_any_hour_and_a_use_for_each_thing():
    actions = parse().actions.values()
    things = {fact for action in actions for fact in action.gives if fact.startswith("has ")}
    assert len(things) == 3
    assert all(any(f"not {thing}" in action.gives for action in actions) for thing in things)
    assert any(things.intersection(action.gives) and not action.at and not action.by for action in actions)


async def test_a_list_lives(services, tmp_path):
    events = []
    world = parse()
    async with open_simulation(tmp_path / "town.db", services, Charter(world, 1)) as engine:
        engine.listeners.append(lambda turn: events.extend(turn.events))
        await simulate(engine, START + 2 * DAY)
    done = Counter(event.actor for event in events if event.kind == "action")
    assert min(done[key] for key in world.residents) > 30
    assert {event.place for event in events} >= {"the canteen", "docking bay", "mccoy's clinic"}
    assert not [event for event in events if "starving" in event.text]
    assert not [e for e in events if e.actor == "r2-k9" and e.action in ("have a meal", "eat at home")]
