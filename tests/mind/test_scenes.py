import asyncio
import re
from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.scripted import intent
from tests.support import both_profiles, dialogue, events, lean, memories, posts, say, stage
from town.commands.members import overview
from town.core.state import Entry
from town.engine.charter import Charter
from town.live.town import Town
from town.llm.answers import system_with_shape
from town.memory.record import SECRET
from town.mind.scenes import encounters
from town.mind.scenes.scene import Scene
from town.mind.scenes.stances import stances
from town.mind.scenes.subjects import Topic
from town.privacy.erasure import trace_post
from town.society.commitments import schedule
from town.society.incidents import stage_incident
from town.society.rumors import CONFIDED, RUMORS
from town.text.sentences import sentences
from town.world.files.loading import load_world
from town.world.moments import DAY
from town.world.rules import Rules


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


@lean
async def test_a_residents_secret_enters_a_prompt_only_once_they_choose_to_confide_it(town, model, pass_time):
    await pass_time(town, 24 * 60)
    for key, life in town.state.residents.items():
        for secret in await memories(town, key, audiences=(SECRET,)):
            assert secret.text in life[CONFIDED] or not any(
                secret.text in prompt for prompt in model.prompts()
            )


@lean
async def test_notes_read_aloud_and_sentences_said_twice_are_cut_from_a_line(town, model, pass_time):
    def padded(request):
        lines = dialogue(request)["lines"]
        voice = re.search(r"Voice: \S.*?\. (.*)", request.prompt)[1]
        example = "The beans have grown attached to it."
        for line, padding in zip(lines[1:], (voice, example, lines[0]["says"]), strict=False):
            line["says"] = f"{padding} Well. {line['says']}"
        return {"lines": lines}

    model.answers["Dialogue"] = padded
    await pass_time(town, 120)
    spoken = [event.text for event in await events(town, "speech")]
    kept = [line for line in spoken if "Well." in line]
    assert len(kept) == 3 * town.state.pulse.tally["conversations"] > 0
    assert all(line.startswith("Well. ") for line in kept)


@given(st.text())
def test_splitting_into_sentences_loses_nothing(text):
    assert "".join(sentences(text)) == text


@lean
async def test_a_scene_has_one_subject_and_nobody_hears_the_same_one_twice(town, model, pass_time):
    await pass_time(town, 2 * DAY)
    prompts = model.prompts("Dialogue")
    assert max(len(re.findall("must tell|tells \\w+ this", prompt)) for prompt in prompts) == 1
    told = Counter(subject for prompt in prompts for subject in re.findall(r"tells \w+ this: .*", prompt))
    assert len(told) > 10
    assert set(told.values()) == {1}
    assert not any(re.match(r"tells (\w+) this: .*\1", subject) for subject in told)


@lean
async def test_a_secret_is_confided_once_and_spread_only_by_others(town, model, pass_time, monkeypatch):
    monkeypatch.setattr(encounters, "CONFIDE_CHANCE", 1)
    monkeypatch.setattr(encounters, "LEAK_CHANCE", 1)
    await pass_time(town, DAY)
    [secret] = town.state.residents["marta"][CONFIDED]
    tellers = re.findall(rf"line, (\w+).* must tell news 1: {secret}", "\n".join(model.prompts("Dialogue")))
    assert tellers.count("Marta") == 1 < len(tellers)
    model.requests.clear()
    await pass_time(town, DAY)
    await say(town, f"Marta, is it true? {secret[:20]}")
    assert not any(secret in prompt for prompt in model.prompts() if "You are Marta" in prompt)
    assert not any(re.search(f"Marta, speaking .*{secret}", prompt) for prompt in model.prompts())
    assert secret not in [memory.text for memory in await memories(town, "marta")]
    assert "Marta knew first-hand" in str(await overview.rumor(town, secret))
    await town.restore(await town.export())
    assert "Marta told" in str(await overview.rumor(town, secret))


async def test_a_denial_is_not_cut_as_a_repeat_of_the_accusation(town, model):
    said = ["You took the money from the chapel box.", "I never took the money from the chapel box."]
    model.answers["Dialogue"] = {
        "lines": [{"who": "Marta", "says": said[0]}, {"who": "Tom", "says": said[1]}]
    }
    script = await Scene("inn", ("marta", "tom"), ()).think(town.engine.mind())
    assert [says for _, says in script.lines] == said


@lean
@pytest.mark.parametrize(("what", "kept"), [("mend the oven door", True), ("fetch the ladder", False)])
async def test_a_small_models_promise_counts_only_if_it_was_spoken(town, model, what, kept):
    model.answers["Dialogue"] = {
        "lines": [{"who": "Marta", "says": "It sticks."}, {"who": "Tom", "says": "That oven door needs me."}],
        "promises": [{"who": "Tom", "intent": intent(what, where="bakery", at="15:00")}],
    }
    script = await Scene("inn", ("marta", "tom"), ()).think(town.engine.mind())
    assert bool(script.promises) == kept


@lean
async def test_a_world_in_chinese_passes_on_news_and_keeps_promises(town, model):
    world = town.rules.world.model_copy(update={"language": "Chinese"})
    town.state.options.language = "Chinese"
    lines = [
        ("Marta", "Marta：听说县里要把那条路永久封闭了。\nTom：什么？"),
        ("Tom", "明天我把梯子送到面包店。"),
    ]
    model.answers["Dialogue"] = {
        "lines": [{"who": who, "says": says} for who, says in lines],
        "promises": [{"who": "Tom", "intent": intent("把梯子送到面包店", where="bakery", day="tomorrow")}],
    }
    told, untold = Topic("marta", "县里打算永久封闭公路。", 1), Topic("marta", "鹅咬了铁匠。", 2)
    mind = replace(town.engine.mind(), rules=Rules(world))
    script = await Scene("inn", ("marta", "tom"), (told, untold)).think(mind)
    assert script.lines[0] == ("marta", "听说县里要把那条路永久封闭了。")
    assert script.told == [told]
    assert script.promises


async def test_a_listeners_stance_follows_from_their_feelings(town):
    def kinds(cast, topics=()):
        found = set()
        for _ in range(20):
            town.state.pulse.now += 1
            found.add(stances(town.rules, town.state, cast, topics, errand=False)[cast[1]].kind)
        return found

    road = next(rumor for rumor in town.state[RUMORS].values() if rumor.about == "ambrose")
    news = (Topic("tom", road.text, road.id),)
    assert kinds(("ambrose", "marta")) == {"hostile", "chatting"}
    assert kinds(("tom", "marta")) == {"chatting"}
    assert kinds(("tom", "marta"), news) == {"gleeful"}
    town.state.residents["marta"].feelings["ambrose"] = 4
    assert kinds(("tom", "marta"), news) == {"loyal"}


async def test_a_week_of_pleasant_talk_does_not_make_everyone_adore_everyone(town, pass_time):
    await pass_time(town, 7 * DAY)
    feelings = town.state.residents["ambrose"].feelings
    assert -3 < feelings["yeva"] < 1
    assert feelings["tom"] > 4


@both_profiles
async def test_a_pair_who_meet_again_remember_what_each_took_away(town, model):
    model.answers["Dialogue"] = {
        "memories": [{"who": "Marta", "remembers": "I refused to come to the supper."}]
    }
    await stage(town, "marta", "tom")
    await stage(town, "tom", "marta")
    await stage(town, "pip", "odile")
    told = [
        "With Tom: I refused to come to the supper." in prompt for prompt in model.prompts("Dialogue")[-3:]
    ]
    assert told == [False, True, False]


async def test_in_the_full_profile_a_secret_is_seen_by_its_holder_and_told_only_by_choice(
    town, model, pass_time
):
    secret = town.rules.world.residents["pip"].secrets[0]
    await pass_time(town, DAY)
    seen = [prompt for prompt in model.prompts("Dialogue") if secret in prompt]
    assert seen
    assert all("\nPip: " in prompt and f"SECRET of their own: {secret}" in prompt for prompt in seen)
    assert secret not in [rumor.text for rumor in town.state[RUMORS].values()]


async def test_a_secret_that_is_told_stays_out_of_the_gazette_and_nobody_is_ordered_to_spread_it(
    town, model, pass_time
):
    secret = town.rules.world.residents["pip"].secrets[0]
    model.answers["Dialogue"] = lambda r: {
        "told": [1],
        "lines": [{"who": "Pip", "says": secret}, *dialogue(r)["lines"]],
    }
    await stage(town, "pip", "tom", "odile", topics=(Topic("pip", secret, secret=True),))
    del model.answers["Dialogue"]
    await pass_time(town, 13 * 60)
    [rumor] = [rumor for rumor in town.state[RUMORS].values() if rumor.text == secret]
    assert set(rumor.knowers) == {"pip", "tom", "odile"}
    assert any(f"SECRET told in confidence: {secret}" in prompt for prompt in model.prompts("Dialogue"))
    [edition] = await posts(town, "gazette")
    assert secret not in edition.words


@both_profiles
async def test_witnesses_talk_about_what_they_have_just_seen(town, model):
    def strike(turn):
        for key in ("marta", "tom"):
            turn.state.residents[key].place, turn.state.residents[key].heading = "green", None
        stage_incident(turn, "green", "A meteorite lands")

    await town.engine.step(strike)
    await stage(town, "marta", "tom")
    assert "what has just happened: At The Green: A meteorite lands" in model.prompts("Dialogue")[-1]


@both_profiles
async def test_no_prompt_of_a_scene_draws_on_a_private_talk_or_gains_its_tag(town, model, pass_time):
    await say(town, "Marta, I keep a zebra.", channel="talk:1", to="marta")
    model.requests.clear()
    await pass_time(town, DAY)
    assert not any("zebra" in prompt for prompt in model.prompts())
    assert not any(event.origins for event in await events(town))


async def test_retracting_a_line_takes_what_the_speakers_remember_of_its_scene(town, model):
    model.answers["Dialogue"] = {
        "memories": [{"who": who, "remembers": f"{who} heard of a zebra."} for who in ("Marta", "Tom")]
    }
    await stage(town, "marta", "tom")
    line = (await posts(town, kind="speech"))[-1]
    trace = await trace_post(town.engine, line)
    taken = await town.engine.stream.get(trace.ids)
    assert {memory.resident for memory in taken if "zebra" in memory.text} == {"marta", "tom"}


async def test_a_crowded_scene_and_its_answer_fit_a_small_context(tmp_path, services, model):
    town = await Town.open(tmp_path / "t.db", services, Charter(load_world("tattlewick")))
    cast = tuple(town.state.residents)[:4]

    def crowd(turn):
        for key, other in permutations(cast * 2, 2):
            text = f"With {turn.rules.short[other]}: {turn.new_id()} " + "we talked of the bridge, " * 8
            turn.remember(key, text, "conversation", 5, source=turn.rules.short[other])
            schedule(turn, key, Entry(text[:100], "commitment", turn.now + DAY, 40, promised_to=other))
        return Scene("pub", cast, tuple(encounters.secrets_of(turn, cast)))

    await (await town.step(crowd)).think(town.mind())
    await town.close()
    request = next(each for each in model.requests if each.context.get("cast") == cast)
    assert len(system_with_shape(request) + request.prompt) / 3.5 + request.max_tokens < 4096
