import pytest

from benchmarks.citizens import replay
from tests.stories.conftest import APRON
from tests.support import ALEX, SAM, befriend, events, posts, say
from town.core.messages import Member
from town.errors import TownError
from town.society.citizens import sway
from town.world.channels import FEED

no_model = pytest.mark.parametrize("model", [None])
ADVICE = {
    "baker": APRON["endings"]["baker"] | {"choice": "take him on", "weight": 1},
    "no": {"text": "Marta says no.", "choice": "say no", "weight": 1},
}
BALLOT = {"red": {"text": "It is red.", "choice": "red"}, "no": {"text": "It is blue.", "choice": "blue"}}
PLAN = {
    "plan": {
        "who": "pip", "aim": "get a tin", "wants": "a tin",
        "moves": [{"name": "borrow a tin", "verb": "borrow", "other": "tom",
                   "gives": "a tin", "text": "Yes.", "fails": "No."}],
    },
    "endings": {"yes": {"text": "Pip bakes.", "success": True}, "no": {"text": "Pip does not."}},
}  # fmt: skip
FANS = [Member(str(100 + number), f"Fan{number}") for number in range(5)]


@no_model
@pytest.mark.parametrize(
    ("fields", "side"),
    [({"endings": ADVICE}, "no"), ({"endings": BALLOT, "vote": True}, "red"), (PLAN, sway.HINDER)],
)
async def test_five_members_swing_a_story_and_one_who_floods_it_does_not(town, begin, fields, side):
    run = await begin(**fields)
    nobody, one, flood, five = (
        replay(town.rules, town.state, run.id, side, crowd, 40)
        for crowd in ("nobody", "one member, once", "one member, 500 messages", "five members")
    )
    assert five >= nobody + 0.3
    assert flood == one < five


@no_model
async def test_the_room_is_asked_once(town, begin, pass_time):
    await begin(endings=ADVICE)
    await pass_time(town, 300)
    [asked] = [post for post in await posts(town, FEED) if post.offers]
    assert [offer.label for offer in asked.offers] == ["Take him on", "Say no"]


@no_model
async def test_a_member_has_one_vote_under_any_name_and_hears_the_result(town, begin, run, play_out):
    story = await begin(endings=BALLOT, vote=True)
    for name, choice in (("Sam", "blue"), ("Kit", "red"), ("Kat", "RED")):
        await run("town vote", "the apron", choice, member=Member(SAM.id, name))
    assert sway.support(town.state, story) == {"red": 1}
    assert not [event for event in await events(town) if event.origins]
    ended = await play_out()
    counts = [int(word) for word in ended.told[-1].partition("voting:")[2].split() if word.isdecimal()]
    assert sum(counts) == len(town.state.residents) + 1
    assert "You voted for Red" in (await run("town catch-up")).words
    with pytest.raises(TownError, match="settled"):
        await run("town vote", story.id, "1")


async def test_a_resident_says_whose_advice_they_took_and_a_model_cannot_overrule_it(
    town, model, begin, run, play_out, monkeypatch
):
    monkeypatch.setattr(sway, "PULL", 1)
    await begin(endings=ADVICE)
    for member, choice in ((SAM, "say no"), (FANS[0], "say no"), (ALEX, "take him on")):
        await run("town vote", "", choice, member=member)
    model.answers["Choice"] = {"choice": 1}
    ended = await play_out()
    assert ended.ending == "no"
    assert "took the advice of Sam and Fan0: “Say no”" in [
        event.text for event in await events(town, "credit")
    ]
    assert "did not take your advice" in (await run("town catch-up", member=ALEX)).words
    await say(town, "Marta, did you take my advice?", ALEX)
    assert "“Take him on”, and I did not take it" in model.prompts("Answer")[-1]
    assert "Sam" not in repr(ended)


@no_model
async def test_helping_with_a_plan_is_an_errand_and_is_credited(town, begin, run, play_out, monkeypatch):
    monkeypatch.setattr(sway, "PULL", 1)
    await begin(**PLAN)
    await run((await run("town errands")).offers[0])
    assert (await play_out()).ending == "yes"
    assert "could not have done it without Sam" in [event.text for event in await events(town, "credit")]


@no_model
async def test_a_confidant_is_asked_in_person_and_someone_unwelcome_is_not_heard(town, begin, run):
    story = await begin(endings=ADVICE)
    await befriend(town, "marta", 50)
    await befriend(town, "marta", -20, ALEX)
    assert "asks you, as a confidant" in (await run("town errands")).words
    assert "nothing to do with you" in (await run("town vote", story.id, "1", member=ALEX)).text
    assert not sway.support(town.state, story)


@no_model
async def test_a_vetoed_ending_is_no_choice(town, begin, run):
    story = await begin(endings=ADVICE | {"wait": {"text": "Marta waits.", "choice": "wait"}})
    await town.step(lambda _: setattr(story, "vetoed", True))
    assert "not one of the choices" in (await run("town vote", story.id, "1")).text
    assert [offer.values[1] for offer in sway.offers(town.rules, story)] == ["2", "3"]
