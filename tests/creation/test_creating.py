"""From a description to a world."""

import json
from dataclasses import replace
from itertools import count

import pytest

from benchmarks.chance import RandomModel
from benchmarks.scripted import kind_of
from benchmarks.worlds import briefs, kept, live, texts
from tests.creation.answers import ANSWERS, DESCRIPTION, bonds, pitch, profile, reading, roster
from town.core.state import Rating
from town.creation.journal import Journal
from town.creation.order import MAX_DESCRIPTION_BYTES, Order, check_order, lore_text, quote
from town.creation.writer import Stopped
from town.errors import TownError
from town.llm.answers import system_with_shape
from town.llm.queue import Account, ModelQueue
from town.text.tokens import tokens


def asked(model, kind):
    return [request for request in model.requests if kind_of(request) == kind]


@pytest.mark.parametrize("profile", ["full", "lean"])
async def test_a_description_becomes_a_whole_world(make):
    made = await make()
    world = made.world
    assert (world.name, world.tone, world.words.town) == ("Halcyon", "a wry space comedy", "station")
    assert [each.name for each in world.residents.values()] == ["Kira Vance", "Bolt", "Dov Okada", "Wren"]
    assert world.residents["kira"].ties["dov"].kind == "spouse"
    assert world.places[world.residents["dov"].home].name == "Kira's Cabin"
    assert world.actions["check seals"].wordings[:2] == ("does check seals well", "does check seals twice")
    assert world.actions["take space keepsake"].gives == ("has space keepsake",)
    assert world.actions["have a meal"].at == ("galley",)
    assert all("does" in wording for action in world.actions.values() for wording in action.wordings)
    assert [each.kind for each in world.map.terrain] == ["river", "bridge"]
    assert (len(world.stories), made.fell_back) == (3, [])


async def test_each_sentence_goes_to_whom_it_is_about(make):
    world = (await make()).world
    assert world.about.startswith("Halcyon is a space station. The supply ship is late.")
    assert world.residents["kira"].biography[:2] == (
        "Kira Vance is its pilot.",
        "About Kira: She hates soup.",
    )
    assert world.residents["bolt"].biography[0] == "Bolt is a robot."


async def test_no_later_prompt_and_nothing_public_has_the_owners_secret(make, model):
    world = (await make()).world
    assert "Bolt is a robot, and is building a submarine in secret." in world.residents["bolt"].secrets
    assert "submarine" not in texts(world, secrets=False)
    assert sum("submarine" in prompt for prompt in model.prompts()) == 1


async def test_a_page_that_could_not_be_read_is_kept_as_secret(make, model):
    model.answers["Reading"] = "No."
    made = await make()
    assert "submarine" in made.file
    assert "submarine" not in texts(made.world, secrets=False)
    assert "telling secrets apart" in made.report


async def test_whoever_the_owner_named_is_cast_whatever_the_model_says(make, model):
    invented = {"what": "cook", "name": "Gennady", "sentences": []}
    unnamed = {"what": "machine", "name": "robot", "sentences": []}
    model.answers["Reading"] = reading(characters=[*json.loads(reading())["characters"], invented, unnamed])
    model.answers["Roster"] = roster("Ann", "Ann Other")
    made = await make()
    assert [each.name for each in made.world.residents.values()] == [
        "Kira Vance",
        "Bolt",
        "Ann",
        "Ansel Brodsky",
    ]
    assert "the roster (names)" in made.report


async def test_a_name_that_the_model_misspells_keeps_the_owners_spelling(make, model):
    model.answers["Reading"] = reading(
        characters=[{"what": "pilot", "name": "Kira Vnce Esq", "sentences": []}]
    )
    model.answers["Roster"] = roster("Kira Vace", "Bolt")
    residents = (await make(residents=2)).world.residents
    assert [(each.name, each.job) for each in residents.values()] == [
        ("Kira Vance", "job0"),
        ("Bolt", "job1"),
    ]


async def test_the_language_is_the_descriptions_unless_one_is_given(make, model):
    model.answers["Reading"] = reading(language="spanish")
    assert (await make()).world.language == "Spanish"
    assert all("Write in Spanish" in prompt for prompt in model.prompts()[1:])
    assert (await make(language="Welsh")).world.language == "Welsh"


async def test_a_child_is_nobodys_lover_and_nobody_has_two(make, model):
    ties = (
        ("Kira", "Wren", "sweetheart"),
        ("Dov", "Wren", "former"),
        ("Kira", "Dov", "spouse"),
        ("Bolt", "Dov", "spouse"),
    )
    model.answers["Bonds"] = bonds(*ties)
    residents = (await make()).world.residents
    assert {key for key, each in residents.items() for tie in each.ties.values() if tie.kind} == {
        "kira",
        "dov",
    }
    assert "not known to be an adult" in asked(model, "Bonds")[1].prompt


@pytest.mark.parametrize("profile", ["lean"])
async def test_a_small_model_words_stories_whose_changes_code_has_chosen(make, model):
    stories = (await make()).world.stories.values()
    assert [change.change for story in stories for change in story.changes] == ["tie", "habit", "job"]
    assert not asked(model, "Pitch")


async def test_a_refused_story_is_mended_from_the_checkers_fault(make, model):
    model.answers["Pitch"] = lambda request: pitch(request, "Kira" if request.context["refusal"] else "Zork")
    made = await make()
    assert not made.fell_back
    assert sum("Nobody here is called 'Zork'" in each.prompt for each in asked(model, "Pitch")) == 3


async def test_a_model_that_writes_nothing_usable_gives_a_world_of_defaults_and_says_so(make, model):
    model.answers = dict.fromkeys(ANSWERS, "No.")
    made = await make()
    assert (len(made.world.residents), len(made.world.stories)) == (4, 3)
    assert made.fell_back == list(made.parts)
    assert f"{len(made.parts)} of {len(made.parts)} parts" in made.report


async def test_the_rating_is_asked_for_and_blocked_words_are_kept_out(make, model):
    model.answers["Profile"] = lambda request: profile(request, news="A Turnip exploded.")
    made = await make(rating=Rating.FAMILY, blocklist=("turnip",))
    assert "turnip" not in made.file.lower()
    assert all("fit for children" in prompt for prompt in model.prompts()[1:])
    assert "Do without these words: turnip" in asked(model, "Profile")[1].prompt


async def test_a_blocked_word_that_is_only_a_fields_name_costs_no_repair(make):
    assert (await make(blocklist=("emoji", "pronouns"))).used.calls == (await make()).used.calls


async def test_a_run_that_the_budget_stops_goes_on_without_paying_twice(make, model, services, tmp_path):
    whole, path = await make(), tmp_path / "journal.jsonl"
    model.requests.clear()
    model.most_dollars = lambda request: 0.01
    model._dollars = 0.01  # noqa: SLF001
    with pytest.raises(Stopped, match="budget is spent"):
        await make(journal=await Journal.open(path), account=Account("test", 0.105))
    assert services.budget.spent("test") == pytest.approx(0.1)
    path.write_bytes(path.read_bytes() + b'\n{"key": "half a li')
    made = await make(journal=await Journal.open(path))
    assert (made.file, len(model.requests), made.used.calls) == (whole.file, *[whole.used.calls] * 2)


@pytest.mark.parametrize(
    ("order", "told"),
    [
        (Order(" \n!", 4), "is empty"),
        (Order("é" * MAX_DESCRIPTION_BYTES, 4), "over 16,000 bytes"),
        (Order("A town", 31), "2 to 30 residents"),
        (Order("A town", 4, language="x\ny"), "Name a language"),
        (Order("A town of Turnips", 4, blocklist=("leek", "turnip")), "'turnip', which is on the blocklist"),
    ],
)
async def test_a_bad_order_is_refused_with_its_cause(services, order, told):
    with pytest.raises(TownError, match=told):
        check_order(order, services)


async def test_with_no_model_the_error_points_to_the_list(services):
    with pytest.raises(TownError, match="write a list"):
        check_order(Order(DESCRIPTION, 4), replace(services, queue=ModelQueue(None, services.budget)))


def test_lore_must_be_text():
    with pytest.raises(TownError, match="pdf is not plain text"):
        lore_text(b"%PDF\xff\xfe", "lore.pdf")


async def test_the_price_is_that_of_about_as_many_calls_as_it_takes(make, model, services):
    model.most_dollars = lambda request: 0.01
    order = Order(DESCRIPTION, 4)
    assert f"under ${order.calls / 100:.2f}" in quote(order, services, Account("test"))
    assert abs((await make()).used.calls - order.calls) <= 3


@pytest.mark.parametrize(("model", "brief"), [(RandomModel(n), each) for n, each in zip(count(), briefs())])
async def test_any_answers_give_a_world_that_lives_and_keeps_every_sentence(make, brief):
    made = await make(brief.description, 3)
    figures, life = kept(brief, made), await live(made.world, 1, 0)
    assert figures["sentences kept"] == figures["sentences"]
    assert life.minutes_starving < 60
    assert life.fewest_actions > 10


@pytest.mark.parametrize(
    "script",
    ["Orla Finch number {} keeps a long ledger of eels and salt. ", "千代{}は旅館の女将で、猫と暮らす。"],
)
@pytest.mark.parametrize("model", [RandomModel(1)])
async def test_every_prompt_fits_a_small_context_with_its_answer(make, model, script):
    lore = "".join(map(script.format, range(1000))).encode()[:MAX_DESCRIPTION_BYTES].decode(errors="ignore")
    await make(lore, 30)
    assert max(tokens(system_with_shape(r) + r.prompt) + r.max_tokens for r in model.requests) <= 4096


async def test_the_price_counts_every_page_of_lore_in_short_lines(make, model):
    lore = "\n".join(f"- Lamp {number} is out" for number in range(400))
    await make(lore)
    assert Order(lore, 4).calls - Order("A lamp.", 4).calls == len(model.prompts("Reading")) - 1 == 19
