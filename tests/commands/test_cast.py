"""`/cast`."""

import asyncio
import base64
import json
from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin

from town.commands.admins import cast
from town.commands.admins.world_update import replace_world
from town.commands.members import overview
from town.commands.registry import File
from town.core.facts import FINISHED
from town.core.messages import Member
from town.errors import TownError
from town.live.town import Town
from town.llm.model import ModelError
from town.memory.record import PUBLIC, SECRET
from town.mind.scenes.scene import Scene
from town.society.commitments import AGENDA
from town.society.rumors import RUMORS
from town.world.changes.kinds.cast import without
from town.world.changes.placement import with_resident
from town.world.checking.checker import find_faults
from town.world.files.loading import load_world, shipped_worlds

ANN = Member("11", "Annika")
NELL = "She is Marta's sister and keeps bees. She secretly hates honey."


def card(**fields):
    info, out = PngImagePlugin.PngInfo(), BytesIO()
    info.add_text("chara", base64.b64encode(json.dumps(fields).encode()).decode())
    Image.new("RGB", (200, 300), "red").save(out, "PNG", pnginfo=info)
    return out.getvalue()


async def remembered(town, key, audience=PUBLIC):
    return [m.text for m in await town.engine.stream.recent(key, limit=500, audiences=[audience])]


async def test_a_newcomer_gets_a_home_a_routine_and_ties_from_one_call(town, model, pass_time):
    before = town.rules.world
    await cast.add(town, "Nell Kolb", NELL)
    world = town.rules.world
    nell = world.residents["nell"]
    assert len(model.prompts("Newcomer")) == 1
    assert (nell.job, nell.pronouns) == ("beekeeper", "she")
    assert {key: (tie.about, tie.feeling) for key, tie in nell.ties.items()} == {"marta": ("sister", 5)}
    assert "nell" in town.state.residents["marta"].feelings
    assert "spend the evening at the inn" in [habit.goal for habit in nell.routine]
    assert nell.home not in before.places
    assert world.places[nell.home].at not in [place.at for place in before.places.values()]
    await pass_time(town, 120)
    assert town.state.residents["nell"][FINISHED]


async def all_that_is_public(town, key):
    profile = town.rules.world.residents[key].model_dump(exclude={"secrets"})
    return str([profile, await town.outbox.waiting(), await remembered(town, key), town.state[RUMORS]])


@pytest.mark.parametrize(
    "leak",
    [
        {},
        {"about": "Nell runs the ferry. She sank the ferry."},
        {"about": "Nell is the one who sank it."},
        {"voice": "Guilty since she sank the ferry.", "job": "who sank it"},
        {"memories": ["Nell runs the ferry.", "Nell once sank the ferry."]},
        {"knows": [{"who": "Tom", "is_their": "saw that she sank it", "feeling": 1}]},
    ],
)
async def test_what_the_model_calls_a_secret_is_public_nowhere_even_if_it_slips(town, model, leak):
    sorting = {"about": "Nell runs the ferry.", "memories": ["Nell runs the ferry."]}
    model.answers["Newcomer"] = sorting | {"secrets": ["Nell sank the ferry."]} | leak
    await cast.add(town, "Nell", "She runs the ferry. Her secret is this. She sank the ferry.")
    assert "sank" not in await all_that_is_public(town, "nell")
    assert town.rules.world.residents["nell"].about == "Nell runs the ferry."
    assert "ferry" in str(await remembered(town, "nell", SECRET))


async def test_a_secret_that_the_model_reworded_is_withheld_in_its_first_words_too(town, model, read):
    model.answers["Newcomer"] = {"about": "Nell sank it.", "secrets": ["Nell made the old ferry sink."]}
    page = await cast.add(town, "Nell", "She runs the ferry. She sank the ferry.")
    assert "sank" not in await all_that_is_public(town, "nell")
    assert "was cut" in read(page)


async def test_someone_named_only_in_a_secret_is_no_public_tie(town, model):
    model.answers["Newcomer"] = model.answers["Newcomer"] | {"secrets": ["Nell is in love with Tom."]}
    await cast.add(town, "Nell", "She is Marta's sister. She is in love with Tom, and hides it.")
    assert list(town.rules.world.residents["nell"].ties) == ["marta"]


@pytest.mark.parametrize("as_card", [False, True])
async def test_with_no_model_only_the_line_that_the_admin_saw_is_public(town, model, read, as_card):
    model.answers["Newcomer"] = ModelError("Down.", passing=False)
    text = "Nell keeps bees. She sank the ferry with Tom."
    question = await (
        cast.import_card(town, File("nell.png", card(name="Nell", description=text)))
        if as_card
        else cast.add(town, "Nell", text)
    )
    assert "Public line\nNell keeps bees." in read(question.page)
    assert "nell" not in town.state.residents
    await question.proceed()
    assert "ferry" not in await all_that_is_public(town, "nell")
    assert town.rules.world.residents["nell"].ties == {}
    assert "ferry" in str(await remembered(town, "nell", SECRET))


async def test_the_model_rewrites_a_card_of_traits(town, model):
    rewritten = {
        "about": "Ivo is a wry ferryman.",
        "voice": "Slow.",
        "memories": ["Ivo is wry", "He is slow."],
    }
    model.answers["Newcomer"] = rewritten
    await cast.import_card(town, File("ivo.png", card(name="Ivo, PA", description='Ivo("wry" + "slow")')))
    ivo = town.rules.world.residents["ivo"]
    assert "wry" in model.prompts("Newcomer")[0]
    assert (ivo.about, ivo.voice) == ("Ivo is a wry ferryman.", "Slow.")
    assert ivo.biography == ("Ivo is wry.", "About Ivo: He is slow.")
    assert town.rules.world.places[ivo.home].name == "Ivo's House"


async def test_the_end_of_a_card_that_the_model_never_read_is_kept_secret(town, model):
    text = " ".join(f"Nell has hive number {number}." for number in range(300)) + " She sank the ferry."
    await cast.import_card(town, File("nell.png", card(name="Nell", description=text)))
    assert "ferry" not in model.prompts("Newcomer")[0] + await all_that_is_public(town, "nell")
    assert "ferry" in str(await remembered(town, "nell", SECRET))


async def test_a_newcomer_with_a_known_trade_works_beside_the_colleague(town, model):
    model.answers["Newcomer"] = {"job": "A smith."}
    await cast.add(town, "Nell", NELL)
    nell = town.rules.world.residents["nell"]
    assert nell.work == "forge"
    assert "work the forge" in [habit.goal for habit in nell.routine]


async def test_with_no_model_the_description_is_enough(town, model, read):
    model.answers["Newcomer"] = ModelError("Down.", passing=False)
    page = await (await cast.add(town, "Ольга", "A tinker who owes Tom money.")).proceed()
    olga = town.rules.world.residents["ольга"]
    assert (olga.about, list(olga.ties)) == ("A tinker who owes Tom money.", ["tom"])
    assert olga.routine
    assert "plain one" in read(page)


@pytest.mark.parametrize(
    ("name", "description", "cause"),
    [
        ("tom Baker", NELL, "already answers"),
        ("Smithy", NELL, "already answers"),
        (" ?! ", NELL, "needs a letter"),
        ("N" * 101, NELL, "100 characters"),
        ("Nell", " ", "Describe Nell"),
        ("Nell", "Bees. " * 400, "2,000"),
    ],
)
async def test_a_bad_newcomer_costs_no_call_and_changes_nothing(town, model, name, description, cause):
    with pytest.raises(TownError, match=cause):
        await cast.add(town, name, description)
    assert (len(town.state.residents), model.prompts("Newcomer")) == (6, [])


async def test_newcomers_with_awkward_names_can_arrive_at_once(town):
    names = ["everyone", "Baker", "Oven", "Not Sure", "X" * 100, "李白", "@Clyde **"]
    await asyncio.gather(*(cast.add(town, name, NELL) for name in names))
    world = town.rules.world
    assert [world.residents[town.resident(name)].name for name in names] == names
    assert len({place.at for place in world.places.values()}) == len(world.places)


async def test_a_cards_portrait_is_kept_and_travels_in_an_export(town, other_town):
    raw = card(name="", description="A red knight.", alternate_greetings="Hail!", personality=None)
    with pytest.raises(TownError, match="gives no name"):
        await cast.import_card(town, File("knight.png", raw))
    page = await cast.import_card(town, File("knight.png", raw), "Gawain")
    assert town.rules.world.residents["gawain"].locked
    assert Image.open(BytesIO(page.portrait)).convert("RGB").getpixel((5, 5)) == (255, 0, 0)
    await other_town.restore(await town.export())
    assert (await other_town.portraits())["gawain"] == page.portrait
    await (await cast.remove(town, "Gawain")).proceed()
    assert "gawain's home" not in town.rules.world.places
    assert (await cast.add(town, "Gawain", NELL)).portrait != page.portrait


async def test_renaming_keeps_the_id_the_memories_and_everyones_plans(town, say, pass_time):
    await say(ANN, "My goat is called Quince")
    await pass_time(town, 20)
    before = await remembered(town, "marta")
    lives = {
        key: (life.plan, life[AGENDA], dict(life.feelings)) for key, life in town.state.residents.items()
    }
    await cast.edit(town, "marta", name="Greta Kolb")
    assert town.resident("Greta") == "marta"
    assert town.rules.world.residents["marta"].about.startswith("Greta is")
    assert set(before) < set(await remembered(town, "marta"))
    assert "Marta Kolb now goes by the name Greta Kolb." in await remembered(town, "tom")
    assert lives == {
        key: (life.plan, life[AGENDA], life.feelings) for key, life in town.state.residents.items()
    }


async def test_a_new_job_or_home_leaves_the_town_working(town):
    await cast.edit(town, "marta", job="Mayor", home="Tom")
    await cast.edit(town, "pip", home="Rose Villa")
    world = town.rules.world
    assert town.rules.can("marta", "bake bread")
    assert world.residents["marta"].home == "cinder cottage"
    assert world.places[world.residents["pip"].home].name == "Rose Villa"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({}, "nothing to change"),
        ({"name": "Tom"}, "already answers"),
        ({"voice": "x" * 601}, "too long for `voice`"),
        ({"home": "Mara"}, "If you mean Marta"),
        ({"home": "The Forge"}, "public place"),
    ],
)
async def test_a_bad_edit_changes_nothing(town, change, cause):
    before = town.rules.world
    with pytest.raises(TownError, match=cause):
        await cast.edit(town, "marta", **change)
    assert town.rules.world == before


async def test_removing_a_resident_takes_only_what_needed_them(town, services, pass_time, read):
    await pass_time(town, 60)
    toms = await remembered(town, "tom")
    text = read(await (await cast.remove(town, "Marta")).proceed())
    world = town.rules.world
    assert all(name in text for name in ("bake bread", "buy bread", "run the bakery"))
    assert "forge iron" in world.actions
    assert (world.places["bakery"].owner, await remembered(town, "marta")) == (None, [])
    assert set(toms) < set(await remembered(town, "tom"))
    await pass_time(town, 240)
    assert "Marta has left" not in (await overview.rumor(town)).text
    await town.close()
    reopened = await Town.open(town.engine.database.path, services)
    town.engine, town.workers = reopened.engine, reopened.workers
    assert town.rules.world == world


async def test_talk_in_flight_is_settled_when_a_resident_leaves(town, model, say, wall):
    gate = asyncio.Event()

    async def held(request):
        await gate.wait()
        return {}

    model.answers.update(Answer=held, Dialogue=held)
    while not (scenes := [o.thought for o in town.engine.owed.values() if isinstance(o.thought, Scene)]):
        wall.now += 240
        await town.tick()
    leaver = scenes[0].cast[0]
    stayer = next(key for key in town.state.residents if key != leaver)
    lost, kept = [await say(ANN, "Are you there?", to=key, wait=False) for key in (leaver, stayer)]
    await (await cast.remove(town, leaver)).proceed()
    assert not any(life.in_scene for life in town.state.residents.values())
    gate.set()
    await town.workers.idle()
    settled = {p.post.answers: p.post.kind for p in await town.outbox.waiting() if p.post.answers}
    assert settled == {(lost,): "notice", (kept,): "speech"}


@pytest.mark.parametrize("name", [name for name in shipped_worlds() if not name.startswith("experiment")])
def test_a_shipped_world_stays_sound_as_everyone_leaves(name):
    world = load_world(name)
    for key in list(world.residents)[:-1]:
        world = without(world, key)
        assert find_faults(world) == []
    with pytest.raises(TownError, match="last resident"):
        without(world, *world.residents)


@pytest.mark.parametrize("name", ["Mara", "Marta Kolbe", "Smithy", "Kolb", "the Marta"])
async def test_a_near_miss_is_neither_removed_nor_edited(town, name):
    with pytest.raises(TownError, match="exactly"):
        await cast.remove(town, name)
    with pytest.raises(TownError, match="exactly"):
        await cast.edit(town, name, job="mayor")


async def test_a_first_name_that_two_share_removes_neither(town):
    world = town.rules.world
    namesake = world.residents["pip"].model_copy(update={"name": "Tom Thumb"})
    await replace_world(town, with_resident(world, "pip", namesake))
    with pytest.raises(TownError, match="Give the full name"):
        await cast.remove(town, "Tom")


async def test_removal_says_what_goes_and_waits_for_a_yes(town, read):
    await cast.add(town, "Mára Voss", NELL)
    first, second = [await cast.remove(town, name) for name in ("MARA", "mara  voss")]
    assert all(lost in read(first.page) for lost in ("private talks", "Mára's House"))
    assert len(town.state.residents) == 7
    await first.proceed()
    with pytest.raises(TownError, match="already left"):
        await second.proceed()
    await cast.add(town, "Mára Other", NELL)
    with pytest.raises(TownError, match="has changed"):
        await second.proceed()
    assert len(town.state.residents) == 7
