import re
from functools import partial

from benchmarks.scripted import default_answer, intent
from tests.support import events, posts, stage, whisper
from town.commands.admins import cast
from town.core.state import Entry
from town.society.calendar import GATHERINGS
from town.society.commitments import AGENDA, schedule
from town.society.incidents import stage_incident
from town.society.rumors import RUMORS
from town.world.moments import clock_face


async def test_news_is_known_only_through_a_chain_of_tellings(town, pass_time):
    await pass_time(town, 24 * 60)
    party = town.state[RUMORS][min(town.state[GATHERINGS])]
    carried = await town.engine.stream.carrying(party.id)
    by_id = {memory.id: memory for memory in carried}
    assert {memory.resident for memory in carried} == set(party.knowers)
    assert len(carried) > 2
    assert carried[0].resident == town.state[GATHERINGS][party.id].host
    for memory in carried[1:]:
        assert town.rules.short[by_id[memory.evidence[0]].resident] == memory.source


async def test_news_that_the_model_leaves_out_is_not_passed_on(town, model, pass_time):
    model.answers["Dialogue"] = lambda request: default_answer(
        "Dialogue", request.prompt, request.context | {"topics": ()}
    )
    before = {key: len(rumor.knowers) for key, rumor in town.state[RUMORS].items()}
    await pass_time(town, 4 * 60)
    assert town.state.pulse.tally["conversations"] > 3
    assert "conversations_narrated" not in town.state.pulse.tally
    assert {key: len(town.state[RUMORS][key].knowers) for key in before} == before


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
    fire = next(rumor for rumor in town.state[RUMORS].values() if "on fire" in rumor.text)
    assert set(fire.knowers) > set(there)


async def test_everyone_who_accepts_an_invitation_comes_or_calls_it_off(town, model, pass_time):
    await pass_time(town, 36 * 60)
    assert any(re.search("is here to (host|join).* supper", prompt) for prompt in model.prompts("Dialogue"))
    tally = town.state.pulse.tally
    assert (
        tally["invitations_accepted"]
        == tally["gatherings_attended"] + tally.get("gatherings_called_off", 0)
        > 1
    )


def promise(who, what, **fields):
    return {"who": who, "intent": intent(what, **fields)}


async def promised(town, word):
    return [event.text for event in await events(town, "commitment") if word in event.text]


async def test_every_promise_is_kept_or_called_off_in_the_open(town, model, pass_time):
    model.answers["Dialogue"] = {
        "promises": [
            promise("Tom", "bring the ladder", where="green", at="19:00"),
            promise("Tom", "oil the pump", where="green", at="19:00"),
            promise("Tom", "think hard", where="nowhere"),
            promise("Tom", "measure the shelves", where="bakery", at="17:00"),
        ]
    }
    await stage(town, "tom", "marta")
    del model.answers["Dialogue"]
    await pass_time(town, 14 * 60)
    outcomes = [(await promised(town, word))[1].split()[0] for word in ("ladder", "pump", "think", "shelves")]
    assert outcomes == ["keeps", "keeps", "keeps", "calls"]


async def test_a_meeting_takes_both_and_gets_them_out_of_bed(town, model, pass_time):
    meeting = {"kind": "visit", "where": "green", "day": "tomorrow", "at": "04:30"}
    model.answers["Dialogue"] = {
        "promises": [
            promise("Pip", "hear the ode", with_whom="Ambrose", **meeting),
            promise("Ambrose", "recite canto nine", with_whom="Pip", **meeting),
        ]
    }
    await stage(town, "pip", "ambrose")
    del model.answers["Dialogue"]
    await pass_time(town, 22 * 60)
    [scene] = [event for event in await events(town, "scene") if "came to" in event.text]
    assert (scene.place, clock_face(scene.time)[:2]) == ("green", "04")
    assert [(await promised(town, word))[1][:5] for word in ("the ode", "canto")] == ["keeps", "keeps"]


async def test_a_promise_made_again_is_one_promise_and_a_later_scene_can_call_it_off(town, model):
    model.answers["Dialogue"] = {"promises": [promise("Tom", "bring the ladder", where="green", at="19:00")]}
    await stage(town, "tom", "marta")
    await stage(town, "tom", "marta")
    assert "made already: Tom will bring the ladder, today at 19:00" in model.prompts("Dialogue")[-1]
    model.answers["Dialogue"] = {"called_off": [1]}
    await stage(town, "tom", "marta")
    assert [text.split()[0] for text in await promised(town, "ladder")] == ["promises", "calls"]


async def test_a_promise_to_be_somewhere_closed_is_called_off(town, model, pass_time):
    model.answers["Decision"] = {"idea": intent("admire the shelves", where="bakery", at="17:00")}
    await whisper(town, "tom", "go to the bakery at 17:00")
    await pass_time(town, 11 * 60)
    [called_off] = [event for event in await events(town, "commitment", "tom") if "shelves" in event.text]
    assert called_off.text == "calls off the plan to admire the shelves: Marta's Bakery is closed"


async def test_a_towns_language_is_asked_for_in_all_that_is_spoken(town, model, pass_time):
    await town.engine.step(lambda turn: setattr(turn.state.options, "language", "Russian"))
    model.requests.clear()
    await pass_time(town, 24 * 60)
    for kind in ("Dialogue", "Insights", "Edition"):
        assert model.prompts(kind)
        assert all("Write in Russian" in prompt for prompt in model.prompts(kind))


async def test_a_promise_that_a_scene_carries_out_early_is_kept_once(town, model, pass_time):
    model.answers["Dialogue"] = {"promises": [promise("Tom", "bring the ladder", where="green", at="19:00")]}
    await stage(town, "tom", "marta")
    model.answers["Dialogue"] = {"done": [1]}
    await stage(town, "tom", "marta")
    assert [text.split()[0] for text in await promised(town, "ladder")] == ["promises", "keeps"]
    assert not any("ladder" in entry.what for entry in town.state.residents["tom"][AGENDA])


async def test_what_happens_openly_in_a_scene_becomes_news(town, model, pass_time):
    model.answers["Dialogue"] = {"big_news": "Tom has lost a bet to Marta."}
    await stage(town, "tom", "marta")
    del model.answers["Dialogue"]
    await pass_time(town, 13 * 60)
    [rumor] = [rumor for rumor in town.state[RUMORS].values() if "lost a bet" in rumor.text]
    assert len(rumor.knowers) > 2
    assert "lost a bet" in (await posts(town, "gazette"))[0].words


async def test_one_scene_does_for_a_visit_that_was_planned_for_later(town, model):
    visit = Entry("ask Tom about the lock", "model", town.state.now + 300, 40, meet="tom")
    await town.step(lambda turn: schedule(turn, "marta", visit))
    await stage(town, "tom", "marta")
    assert "Marta has also been meaning to ask Tom about the lock." in model.prompts("Dialogue")[-1]
    assert not any(entry.meet for entry in town.state.residents["marta"][AGENDA])


async def test_the_same_promise_to_two_people_is_two_promises(town, model):
    for other, day in (("Tom", "tuesday"), ("Pip", "friday")):
        model.answers["Dialogue"] = {
            "promises": [promise("Marta", "bring a rye loaf", with_whom=other, day=day)]
        }
        await stage(town, "marta", other.lower())
    owed = [entry.promised_to for entry in town.state.residents["marta"][AGENDA] if "rye" in entry.what]
    assert owed == ["tom", "pip"]


async def test_what_was_arranged_with_someone_who_leaves_is_called_off_in_the_open(town, model):
    model.answers["Dialogue"] = {"promises": [promise("Tom", "mend the gate", day="friday")]}
    await stage(town, "tom", "odile")
    await (await cast.remove(town, "Odile")).proceed()
    assert (await promised(town, "gate"))[-1] == "calls off the plan to mend the gate: things have changed"
    assert (await events(town, "gathering"))[-1].text.startswith("With Odile gone, a sixth birthday")


async def test_a_keeper_opens_up_for_someone_she_is_to_meet(town, model, pass_time):
    visit = promise("Tom", "fit the lock", kind="visit", with_whom="Marta", where="bakery", at="20:00")
    model.answers["Dialogue"] = {"promises": [visit]}
    await stage(town, "tom", "marta")
    del model.answers["Dialogue"]
    await pass_time(town, 12 * 60)
    [kept] = [event for event in await events(town, "commitment") if event.text.startswith("keeps")]
    assert (kept.place, kept.text) == ("bakery", "keeps a promise to Marta: fit the lock")


async def test_a_promise_to_hold_the_party_that_is_planned_makes_no_second_one(town, model):
    model.answers["Dialogue"] = {"promises": [promise("Odile", "a supper", kind="host", day="tomorrow")]}
    await stage(town, "odile", "tom")
    assert len(town.state[GATHERINGS]) == 1
