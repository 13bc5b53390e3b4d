import pytest

from benchmarks.scripted import ScriptedModel, intent
from tests.stories.test_running import BY_PLAN, QUEST
from tests.support import SAM, lean, say, whisper
from town.commands.admins import story
from town.commands.admins.world_update import download_world
from town.commands.members import privacy, residents
from town.errors import TownError
from town.llm.model import ModelError
from town.society.stories import OPEN, SCHEDULE
from town.world.moments import DAY


@pytest.fixture
def model():
    return ScriptedModel()


def pitch(word="apron", **effect):
    effect = {"change": "job", "who": "Pip", "other": "Marta", "kind": "", "detail": f"{word} boy"} | effect
    plot = {
        "title": f"The {word}",
        "question": f"Will Pip get the {word}?",
        "opening": "Pip {wants} it.",
        "days": 2,
        "beats": [
            {"who": "Pip", "with_whom": "Tom", "where": "the forge", "text": "Pip hands in his hammer."}
        ],
        "settled_by": "decision",
        "climax": {"who": "Marta", "with_whom": "Pip", "where": "bakery", "text": "Marta is to decide"},
        "endings": [{"label": "yes", "text": f"Pip gets the {word}.", "effects": [effect]}],
        "if_nothing_changes": "Marta puts it off.",
    }
    return {"stories": [plot]}


def choosing(text):
    def choice(request):
        [number] = [n for n, (ending, _) in enumerate(request.context["choices"], 1) if text in ending.text]
        return {"choice": number, "i_feel": "I have made up my mind."}

    return choice


async def test_the_decider_chooses_and_the_scene_is_written_to_fit(town, model, begin, play_out):
    model.answers["Choice"] = choosing("says no")
    await begin()
    ended = await play_out()
    assert ended.told[-1] == "Marta says no. Marta says: “I have made up my mind.”"
    assert sum("settled beyond it: Marta says no." in prompt for prompt in model.prompts("Dialogue")) == 1
    assert any(
        "nobody decides it here: Will Pip turn baker?" in prompt for prompt in model.prompts("Dialogue")
    )


async def test_a_story_ends_on_time_when_the_model_fails(town, model, begin, play_out):
    model.answers |= dict.fromkeys(("Choice", "Dialogue"), ModelError("Down.", passing=False))
    run = await begin()
    assert (await play_out()).time <= run.due + 60


async def test_the_model_writes_a_storys_plan(town, model, begin):
    await begin(plan=QUEST, endings=BY_PLAN)
    assert "Planned by the model. Verdict: sound." in (await residents.why(town, "Pip")).words


async def test_what_residents_did_opens_a_story_that_no_template_holds(town, model, liven, pass_time):
    model.answers |= {"Pitch": pitch(), "Choice": choosing("gets the")}
    await say(town, "Marta, I keep a zebra.")
    await liven()
    await pass_time(town, DAY)
    [run], [prompt] = town.state[OPEN], model.prompts("Pitch")
    assert (run.source, run.origins, run.told) == (
        "residents",
        (),
        ["Pip (wants) it. Will Pip get the apron?"],
    )
    assert "zebra" not in prompt
    model.answers["Pitch"] = {}
    await pass_time(town, 3 * DAY)
    assert town.rules.world.residents["pip"].job == "apron boy"
    assert "the apron" in town.state[SCHEDULE].ended


@lean
async def test_a_small_model_drafts_no_stories_by_itself(town, model, liven, pass_time):
    await liven()
    await pass_time(town, DAY)
    assert model.prompts("Pitch") == []


async def test_a_refused_draft_earns_a_comment_and_one_more_try(town, model):
    drafts = iter([pitch(change="tie", kind="spouse", who="Tom", other="Ambrose"), pitch()])
    model.answers["Pitch"] = lambda request: next(drafts)
    assert (await story.start(town, "Pip wants to bake")).title == "The apron"
    assert "too far apart in age" in model.prompts("Pitch")[1]
    model.answers["Pitch"] = pitch("ladle", who="Gandalf")
    with pytest.raises(TownError, match=r"refused twice.*Nobody here is called 'Gandalf'"):
        await story.start(town, "Gandalf wants to bake")


async def test_a_whisper_can_open_a_story_whose_changes_hold_none_of_its_words(
    town, model, liven, play_out, stored
):
    await liven()
    model.answers |= {"Pitch": pitch("quagga"), "Choice": choosing("gets the")}
    model.answers["Decision"] = {"idea": intent("bake a quagga"), "could_change_a_life": True}
    await whisper(town, "Pip", "quagga")
    model.answers["Pitch"] = {}
    assert [run.source for run in town.state[OPEN]] == ["whisper"]
    await play_out()
    assert b"quagga" not in (await download_world(town))[1].data
    await privacy.forget_me(town, SAM)
    assert (stored("quagga"), town.rules.world.residents["pip"].job) == ([], "baker")
