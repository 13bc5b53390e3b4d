import asyncio
import re
from functools import partial

from benchmarks.scripted import default_answer
from tests.support import events, memories, posts, whisper
from town.memory.record import SECRET
from town.mind.perception import stage_incident
from town.world.moments import DAY


def dialogue(request):
    return default_answer("Dialogue", request.prompt)


async def test_news_is_known_only_through_a_chain_of_tellings(town, pass_time):
    await pass_time(town, 24 * 60)
    party = next(rumor for rumor in town.state.rumors.values() if rumor.gathering)
    carried = await town.engine.stream.carrying(party.id)
    by_id = {memory.id: memory for memory in carried}
    assert {memory.resident for memory in carried} == set(party.knowers)
    assert len(carried) > 2
    assert carried[0].resident == party.gathering.host
    for memory in carried[1:]:
        assert town.rules.short[by_id[memory.evidence[0]].resident] == memory.source


async def test_news_that_the_model_leaves_out_is_not_passed_on(town, model, pass_time):
    model.answers["Dialogue"] = lambda request: default_answer(
        "Dialogue", re.sub(".*must tell.*", "", request.prompt)
    )
    before = {key: len(rumor.knowers) for key, rumor in town.state.rumors.items()}
    await pass_time(town, 4 * 60)
    assert town.state.pulse.tally["conversations"] > 3
    assert "conversations_narrated" not in town.state.pulse.tally
    assert {key: len(town.state.rumors[key].knowers) for key in before} == before


async def test_an_incident_is_seen_by_those_there_spreads_and_rewrites_their_day(town, model, pass_time):
    await pass_time(town, 20)
    there = [key for key, life in town.state.residents.items() if life.place == "forge" and not life.heading]
    witnesses = await town.engine.step(partial(stage_incident, place="forge", text="The roof is on fire"))
    await town.workers.idle()
    assert witnesses == there != []
    assert sum("just learned: At The Forge: The roof is on fire" in p for p in model.prompts("Day")) == len(
        there
    )
    await pass_time(town, 10 * 60)
    fire = next(rumor for rumor in town.state.rumors.values() if "on fire" in rumor.text)
    assert set(fire.knowers) > set(there)


async def test_everyone_who_accepts_an_invitation_comes_or_calls_it_off(town, pass_time):
    await pass_time(town, 36 * 60)
    tally = town.state.pulse.tally
    assert (
        tally["invitations_accepted"]
        == tally["gatherings_attended"] + tally.get("gatherings_called_off", 0)
        > 1
    )


async def test_a_promise_becomes_a_commitment_that_is_kept_or_called_off_with_a_reason(
    town, model, pass_time
):
    def promising(place):
        def answer(request):
            model.answers.pop("Dialogue")
            lines = dialogue(request)["lines"]
            lines[0]["says"] = f"I shall bring the ladder to the {place}."
            promise = {
                "who": lines[0]["who"],
                "i_will": "bring the ladder",
                "place": place,
                "at": "19:00",
            }
            return {"lines": lines, "promises": [promise]}

        return answer

    for place, ending in (("green", "keeps a promise"), ("nowhere", None)):
        model.answers["Dialogue"] = promising(place)
        before = len(await events(town, "commitment"))
        await pass_time(town, 12 * 60 if ending else 14 * 60)
        texts = [
            event.text for event in (await events(town, "commitment"))[before:] if "ladder" in event.text
        ]
        assert [text.startswith(ending) for text in texts[1:]] == [True] if ending else texts == []


async def test_a_promise_to_be_somewhere_closed_is_called_off(town, model, pass_time):
    model.answers["Decision"] = {"i_could": "admire the shelves", "place": "bakery"}
    await whisper(town, "tom", "go to the bakery at 17:00")
    await pass_time(town, 11 * 60)
    [called_off] = [event for event in await events(town, "commitment", "tom") if "shelves" in event.text]
    assert called_off.text == "calls off the plan to admire the shelves: Marta's Bakery is closed"


async def test_the_same_greeting_is_posted_once_and_scenes_of_questions_end(town, model, pass_time):
    def greeting(request):
        lines = dialogue(request)["lines"]
        return {
            "lines": [
                {**lines[0], "says": "Good morning to you!"},
                *({**x, "says": x["says"] + "?"} for x in lines),
            ]
        }

    model.answers["Dialogue"] = greeting
    await pass_time(town, 6 * 60)
    assert town.state.pulse.tally["conversations"] >= 5
    assert [post.text for post in await posts(town)].count("Good morning to you!") == 1
    assert not any(life.in_scene for life in town.state.residents.values())


async def test_lines_for_people_who_are_not_there_are_dropped(town, model, pass_time):
    model.answers["Dialogue"] = lambda r: {
        "lines": [{"who": "Gandalf", "says": "Fly!"}, *dialogue(r)["lines"]]
    }
    await pass_time(town, 120)
    spoken = [event.text for event in await events(town, "speech")]
    assert spoken
    assert "Fly!" not in spoken


async def test_a_scene_that_comes_too_late_is_narrated_and_its_lines_never_appear(town, model, wall):
    async def never(request):
        await asyncio.Event().wait()

    model.answers["Dialogue"] = never
    for _ in range(45):
        wall.now += 240
        await town.tick()
    assert await events(town, "narration")
    assert await events(town, "speech") == []


async def test_feelings_move_both_ways_and_strangers_meet(town, model, pass_time):
    def total():
        return sum(sum(life.feelings.values()) for life in town.state.residents.values())

    start, known = total(), len(town.state.residents["yeva"].feelings)
    await pass_time(town, 5 * 60)
    warmer = total()
    model.answers["Dialogue"] = {"feeling": "angry"}
    await pass_time(town, 7 * 60)
    assert start < warmer > total()
    assert len(town.state.residents["yeva"].feelings) > known
    assert any("have never met" in prompt for prompt in model.prompts("Dialogue"))
    assert any("Last time, " in prompt for prompt in model.prompts("Dialogue"))


async def test_a_residents_secret_enters_a_prompt_only_once_they_choose_to_confide_it(town, model, pass_time):
    await pass_time(town, 24 * 60)
    for key, life in town.state.residents.items():
        for secret in await memories(town, key, audiences=(SECRET,)):
            assert secret.text in life.confided or not any(
                secret.text in prompt for prompt in model.prompts()
            )


async def test_reflections_cite_their_evidence_build_on_each_other_and_do_not_repeat(town, model, pass_time):
    def insight(request):
        numbered = re.findall(r"^(\d+)\. (.*)", request.prompt, re.MULTILINE)
        number, text = numbered[-1]
        fresh = default_answer("Insights", request.prompt)["insights"][0]["i_think"]
        built = {"i_think": f"{fresh} {' '.join(text.split()[-3:])}", "evidence": [int(number)]}
        return {"insights": [built, {"i_think": "Everyone here is a fool but me.", "evidence": [1]}]}

    model.answers["Insights"] = insight
    await pass_time(town, 3 * DAY)
    insights = await memories(town, "marta", kinds=["reflection"])
    assert sum(memory.text.startswith("Everyone here") for memory in insights) == 1
    cited = [await town.engine.stream.get(memory.evidence) for memory in insights]
    assert all(evidence and {memory.resident for memory in evidence} == {"marta"} for evidence in cited)
    assert any(memory.kind == "reflection" for evidence in cited for memory in evidence)
    assert 2 * 6 <= town.state.pulse.tally["reflections"] <= 4 * 6


async def test_an_agenda_keeps_near_names_and_drops_invented_ones(town, model, pass_time):
    model.answers["Day"] = {
        "entries": [
            {"i_will": "count the ducks", "place": "the GREEN", "at": "3 pm", "minutes": 30},
            {"i_will": "ride the dragon", "place": "Moon Base", "at": "16:00", "minutes": 30},
            {"i_will": "Take a bath", "place": "", "at": "teatime", "minutes": 30},
        ]
    }
    await pass_time(town, 23 * 60)
    own = [entry for entry in town.state.residents["marta"].agenda if entry.source == "model"]
    assert [(entry.what, entry.place) for entry in own] == [("count the ducks", "green")]
    assert "count the ducks" in (await memories(town, "marta", kinds=["plan"]))[0].text
    await pass_time(town, 9 * 60)
    assert "takes time to count the ducks" in [event.text for event in await events(town, "action", "marta")]


async def test_a_towns_language_is_asked_for_in_all_that_is_spoken(town, model, pass_time):
    await town.engine.step(lambda turn: setattr(turn.state.options, "language", "Russian"))
    model.requests.clear()
    await pass_time(town, 24 * 60)
    for kind in ("Dialogue", "Insights", "Edition"):
        assert model.prompts(kind)
        assert all("Write in Russian" in prompt for prompt in model.prompts(kind))


async def test_a_party_that_is_over_is_no_longer_on_anyones_mind_as_news(town, model, pass_time):
    party = next(rumor for rumor in town.state.rumors.values() if rumor.gathering)
    await pass_time(town, 36 * 60)
    model.requests.clear()
    await pass_time(town, 12 * 60)
    assert len(model.prompts("Day")) == 6
    assert not any(party.text in prompt for prompt in model.prompts("Day"))
