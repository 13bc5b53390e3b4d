import pytest

from benchmarks.scripted import intent
from tests.support import events, memories
from town.commands.admins import cast
from town.core.state import Entry
from town.mind.acting.deeds import Deed
from town.mind.agenda import WriteAgenda
from town.society.calendar import GATHERINGS
from town.society.commitments import AGENDA
from town.society.rumors import RUMORS
from town.world.moments import DAY, clock_face


async def agenda(town, model, resident, *wishes):
    """What is kept of these wishes, each a deed and a time."""
    entries = [
        intent(what, where="green", at=at, kind="host" if what.startswith("host") else "do")
        for what, at in wishes
    ]
    model.answers["Day"] = {"entries": entries}
    written = await WriteAgenda(resident, town.state.now // DAY).think(town.engine.mind())
    del model.answers["Day"]
    return [(entry.what, clock_face(entry.start)) for entry, _ in written.entries]


async def test_an_agenda_keeps_near_names_and_drops_invented_ones(town, model, pass_time):
    model.answers["Day"] = {
        "entries": [
            intent("count the ducks", where="the GREEN", at="3 pm"),
            intent("ride the dragon", where="Moon Base", at="16:00"),
        ]
    }
    await pass_time(town, 23 * 60)
    own = [entry for entry in town.state.residents["marta"][AGENDA] if entry.source == "model"]
    assert [(entry.what, entry.place) for entry in own] == [("count the ducks", "green")]
    assert "count the ducks" in (await memories(town, "marta", kinds=["plan"]))[0].text
    model.answers["Outcome"] = {
        "outcome": "Marta gets to eleven before one of them turns out to be the goose."
    }
    await pass_time(town, 9 * 60)
    assert "gets to eleven" in " ".join(event.text for event in await events(town, "action", "marta"))
    assert any("gets to eleven" in memory.text for memory in await memories(town, "marta"))


async def test_a_party_that_is_over_is_no_longer_on_anyones_mind_as_news(town, model, pass_time):
    party = town.state[RUMORS][min(town.state[GATHERINGS])]
    await pass_time(town, 36 * 60)
    model.requests.clear()
    await pass_time(town, 12 * 60)
    assert len(model.prompts("Day")) == 6
    assert not any(party.text in prompt for prompt in model.prompts("Day"))


async def test_entries_for_the_same_time_come_one_after_another(town, model):
    wishes = ("count the ducks", "15:00"), ("fly a kite", "15:00"), ("whittle a spoon", "15:10")
    assert await agenda(town, model, "marta", *wishes) == [
        ("count the ducks", "15:00"),
        ("fly a kite", "15:40"),
        ("whittle a spoon", "16:20"),
    ]


@pytest.mark.parametrize(
    "muddled", ["confront Marta about the flour", "take Tom some soup and ask about his cough", "thank Hetty"]
)
async def test_nobody_plans_to_visit_themselves_or_the_prompts_example(town, model, muddled):
    kept = await agenda(town, model, "marta", (muddled, "15:00"), ("paint Marta's Bakery", "15:00"))
    assert kept == [("paint Marta's Bakery", "15:00")]


async def test_a_party_is_not_planned_twice_or_held_again_from_memory(town, model, pass_time):
    again = ("host the sixth birthday supper for the stew", "12:00")
    await pass_time(town, DAY)
    assert await agenda(town, model, "odile", again, ("fly a kite", "17:30")) == [("fly a kite", "19:00")]
    await pass_time(town, DAY)
    assert [event.text for event in await events(town, "gathering") if "planning the" in event.text] == []
    assert await agenda(town, model, "odile", again) == []


async def test_one_who_is_up_past_midnight_plans_the_day_on_waking(town, pass_time):
    await pass_time(town, DAY)
    assert clock_face((await events(town, "agenda", "odile"))[-1].time) >= "08:00"


async def test_a_deed_whose_outcome_is_not_written_is_still_done(town, model, pass_time):
    model.answers |= {
        "Day": {"entries": [intent("count the ducks", where="green", at="15:00")]},
        "Outcome": "?",
    }
    await pass_time(town, 32 * 60)
    assert "takes time to count the ducks" in [event.text for event in await events(town, "action", "marta")]


async def test_last_nights_aim_is_on_the_mind_that_plans_the_day(town, model, pass_time):
    model.answers["Insights"] = {"tomorrow": "I mean to set a trap of flour."}
    await pass_time(town, DAY)
    assert all("I mean to set a trap of flour." in prompt for prompt in model.prompts("Day")[-6:])


@pytest.mark.parametrize("locked", [False, True])
async def test_a_deed_can_turn_up_a_clue_to_a_secret_unless_its_keeper_is_locked(town, model, locked):
    if locked:
        await cast.edit(town, "Tom", locked=cast.YesOrNo.YES)
    secret = town.rules.world.residents["tom"].secrets[0]
    await town.step(lambda turn: turn.ask(Deed("marta", "green", Entry(secret[:-9], "model", turn.now, 30))))
    await town.workers.idle()
    assert (secret in model.prompts("Outcome")[-1]) != locked
