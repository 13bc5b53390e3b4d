"""A world with a tone and words of its own."""

import re

import pytest

from benchmarks.scripted import ScriptedModel
from tests.support import SAM, posts, say, whisper
from town.commands.admins import admin, cast, place, story, timing
from town.commands.members import overview, privacy, residents
from town.commands.registry import Question
from town.core.state import Pace
from town.engine.charter import Charter
from town.live.town import Town
from town.society import changes
from town.society.stories import ENDED, OPEN
from town.world.changes.apply import changed
from town.world.changes.change import Change
from town.world.changes.wording import in_words
from town.world.files.loading import load_world, parse_world
from town.world.moments import DAY
from town.world.stories.mentions import PLACEHOLDER, mentions
from town.world.stories.templates import newcomers, templates, templates_for

STATION = """
name: Kepler Deep
about: Eight crew on a mining platform that has not heard from Earth in a year.
tone: a slow, dread-filled horror tale
mood: dark
words: {town: station, house: cabin, preposition: aboard}
map: {look: space}
places:
  - {name: The Mess, about: Long tables and one window.}
  - {name: Reactor Deck, about: Warm and loud.}
  - {name: Sick Bay, about: Four beds.}
  - {name: The Dock, about: One airlock and no shuttle.}
residents:
  - {name: Ines Okoro, age: 58, pronouns: she, job: commander, work: the dock, secrets: Ines cut the radio.}
  - {name: Tarek Lund, age: 41, pronouns: he, job: engineer, work: reactor deck}
  - {name: Mei Dallow, age: 36, pronouns: she, job: medic, work: sick bay, secrets: Mei hides a ninth file.}
  - {name: Osip Grey, age: 44, pronouns: he, job: cook, work: the mess}
  - {name: Wren Abara, age: 27, about: Wren drills ice.}
  - {name: Pavel Sato, age: 31, pronouns: he, about: Pavel drills ice.}
  - {name: Noor Vance, age: 33, pronouns: she, about: Noor keeps the logs.}
  - {name: Unit Nine, form: robot, about: Unit Nine cleans the ducts.}
"""
OTHER_WORDS = re.compile(r"(?<![/\w])(?:towns?(?:folk)?|villages?|house\w*|cottages?|funny)\b", re.IGNORECASE)


def station(old="", new=""):
    return parse_world(STATION.replace(old, new).encode(), "station.yaml")


@pytest.mark.parametrize(
    ("model", "profile"), [(ScriptedModel(), "full"), (ScriptedModel(), "lean"), (None, "full")]
)
async def test_nothing_on_a_station_speaks_of_a_town_or_a_house(tmp_path, services, model, pass_time, wall):
    town = await Town.open(tmp_path / "station.db", services, Charter(station(), pace=Pace.LIVELY))
    try:
        added = await cast.add(town, "Kira", "Kira is a pilot.")
        pages = [await added.proceed() if isinstance(added, Question) else added]
        pages += [await place.add(town, "Hydroponics", "Green and wet.")]
        await say(town, "Ines, any news?", channel="place:the mess")
        await whisper(town, "Tarek", "Check the seals")
        await pass_time(town, 3 * DAY)
        await town.step(
            lambda turn: changes.commit(turn, [Change(change="leave", who="kira")], by_admin=True)
        )
        await town.catch_up(town.state.now + 120)
        pages += [await (await cast.remove(town, "Pavel")).proceed(), await timing.pause(town)]
        for command in (overview.status, overview.guide, overview.gazette, privacy.notice, admin.status):
            pages.append(await command(town))
        pages += [
            await privacy.show(town, SAM),
            await residents.show(town, "Ines"),
            await residents.why(town, "Mei"),
        ]
        pages += [await story.pace(town, Pace.SLOW)]
        posted = await posts(town)
        pages += [post.page for post in posted if post.page]
        prompts = model.prompts() if model else []
        told = "\n".join([*(page.words for page in pages), *(post.text for post in posted), *prompts])
        assert not [line for line in told.splitlines() if OTHER_WORDS.search(line)]
        assert all(words in told for words in ("Kira's Cabin", "Kira has left the station."))
        assert {run.template for run in (*town.state[OPEN], *town.state[ENDED])} <= {*templates_for("dark")}
        for answer in (
            ("Dialogue", "Answer", "Day", "Decision", "Edition", "Insights", "Outcome") if model else ()
        ):
            assert "dread-filled horror tale" in model.prompts(answer)[0]
    finally:
        await town.close()


def test_no_template_or_newcomer_assumes_a_village():
    texts = [each.about + each.voice for each in newcomers().values()]
    for template in templates().values():
        texts += [text for _, kind, text in mentions(template) if kind == "text"]
        texts += [word for words in template.words.values() for word in words]
    rustic = re.compile(r"\b(?:towns?|villages?|house\w*|cottages?|goats?|cows?|horses?|marrows?)\b", re.I)
    assert not [text for text in texts if rustic.search(PLACEHOLDER.sub("", text))]


@pytest.mark.parametrize("mood", ["comic", "earnest", "dark"])
def test_every_mood_has_templates_for_every_kind_of_change_and_strangers_to_arrive(mood):
    suiting = templates_for(mood).values()
    assert sum(not each.big for each in suiting) >= 15
    assert len({change.change for each in suiting for change in each.changes}) == 9
    assert sum(mood in each.moods for each in newcomers().values()) >= 12


@pytest.mark.parametrize(
    ("fields", "mood", "tone"),
    [
        ({}, "comic", "a lively, sharp-eyed novel"),
        ({"tone": "a tender saga."}, "earnest", "a tender saga"),
        ({"mood": "dark"}, "dark", "a slow, dread-filled tale"),
    ],
)
def test_a_world_that_leaves_out_its_tone_or_mood_gets_one_that_agrees(fields, mood, tone):
    world = load_world("experiment-1").model_copy(update=fields)
    assert (world.the_mood, world.the_tone) == (mood, tone)


def test_a_word_of_another_language_is_not_put_into_english_grammar():
    world = station(
        "words: {town: station, house: cabin, preposition: aboard}",
        "language: Deutsch\nwords: {town: Raumstation, house: Kabine, preposition: auf}",
    )
    arrived = changed(world, [Change(change="arrive", name="Kira")])
    assert arrived.places[arrived.residents["kira"].home].name == "Kabine (Kira)"
    leave = Change(change="leave", who="kira")
    assert in_words(arrived, changed(arrived, [leave]), leave).text == "Kira has left Kepler Deep."
