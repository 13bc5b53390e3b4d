from functools import partial

import pytest

from benchmarks.citizens import finish
from tests.support import SAM, events, memories, posts
from town.core.messages import Member
from town.society.citizens import errands
from town.society.citizens.lacks import MENDS, helping_hand
from town.society.citizens.outcome import ALWAYS_POSTED
from town.society.citizens.record import citizen_of
from town.society.rumors import RUMORS
from town.world.channels import FEED, GAZETTE

no_model = pytest.mark.parametrize("model", [None])


def offered(town, kind):
    """For some member, since each is offered their own."""
    lists = ((member, errands.on_offer(town.rules, town.state, member.id)) for member in crowd(60))
    return next((member, each) for member, listed in lists for each in listed if each.key.startswith(kind))


def crowd(count):
    return [Member(str(100 + number), f"Guest{number}") for number in range(count)]


@no_model
async def test_at_any_hour_every_listed_errand_can_be_finished_however_many_came_before(town, run, pass_time):
    for _ in range(8):
        for member in crowd(8):
            for place in range(len(errands.on_offer(town.rules, town.state, member.id))):
                errand = errands.on_offer(town.rules, town.state, member.id)[-place]
                pages = await finish(errand, partial(run, member=member))
                assert pages[-1].title == "Errand done", errand.text
        await pass_time(town, 180)


async def test_the_resident_thanks_a_member_in_their_own_words_and_remembers(town, model, run):
    model.answers["Answer"] = {"says": "Bless you."}
    errand = errands.on_offer(town.rules, town.state, SAM.id)[-1]
    await run(errand.offers[0])
    assert [post.resident for post in await posts(town) if post.text == "Bless you."] == [errand.resident]
    [event] = await events(town, "errand")
    assert event.text in [memory.text for memory in await memories(town, errand.resident, member=SAM.id)]


@no_model
async def test_pressing_twice_does_an_errand_once_and_the_gazette_gives_credit(town, run, pass_time):
    [offer] = errands.on_offer(town.rules, town.state, SAM.id)[-1].offers
    await run(offer)
    assert "no longer needs doing" in (await run(offer)).text
    [event] = await events(town, "errand")
    assert not [post for post in await posts(town) if "can't answer" in post.text]
    await pass_time(town, 13 * 60)
    assert event.text in (await posts(town, GAZETTE))[-1].words


@no_model
async def test_someone_hungry_who_is_brought_bread_has_it(town, run):
    member, errand = offered(town, "fetch")
    await finish(errand, partial(run, member=member))
    assert "has bread" in town.state.residents[errand.resident].facts


@no_model
async def test_word_that_is_carried_is_known(town, run):
    member, errand = offered(town, "news")
    _, rumor, to = errand.key.split()
    await run(errand.offers[0], member=member)
    assert to in town.state[RUMORS][int(rumor)].knowers


@no_model
async def test_a_good_word_mends_a_falling_out(town, run):
    await town.step(lambda turn: turn.state.residents["pip"].feelings.update(tom=-2))
    member, errand = offered(town, "peace pip tom")
    await run(errand.offers[0], member=member)
    assert town.state.residents["pip"].feelings["tom"] == -2 + MENDS


@no_model
async def test_no_errand_gives_away_a_secret(town):
    await town.step(lambda turn: [setattr(rumor, "secret", True) for rumor in turn.state[RUMORS].values()])
    with pytest.raises(StopIteration):
        offered(town, "news")


async def test_a_crowd_stays_out_of_the_feed_and_one_member_costs_a_few_calls(town, model, run):
    for member in [*crowd(10), *[SAM] * 20]:
        await run(errands.on_offer(town.rules, town.state, member.id)[-1].offers[0], member=member)
    assert len(model.prompts("Answer")) == 10 + ALWAYS_POSTED
    assert not [post for post in await posts(town, FEED) if post.origins]


@no_model
async def test_a_helping_hand_is_still_wanted_after_another_errand_for_the_same_resident(town, run):
    member, fetch = offered(town, "fetch")
    hand = helping_hand(town.rules, town.state, citizen_of(town.state, member.id), fetch.resident)
    for errand in (fetch, hand):
        assert (await finish(errand, partial(run, member=member)))[-1].title == "Errand done"
