import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support import ALEX, BAKERY, SAM, befriend, events, lean, memories, posts, say
from town.core.messages import Member, Message
from town.errors import TownError
from town.society.citizens.possible import all_deeds
from town.society.citizens.reading import named
from town.society.citizens.record import citizen_of
from town.society.commitments import AGENDA
from town.society.rumors import RUMORS
from town.world.files.loading import load_world
from town.world.rules import Rules

no_model = pytest.mark.parametrize("model", [None])
TATTLEWICK = Rules(load_world("tattlewick"))


@pytest.mark.parametrize(
    ("way", "calls"), [("*buys some bread*", 1), ("one loaf of bread, please", 1), ("/do", 0)]
)
async def test_emoted_asked_for_or_commanded_it_is_one_deed_and_costs_no_extra_call(
    town, model, run, sam, way, calls
):
    model.answers["Answer"] = lambda request: {"deed": "buy bread"} if '"buy bread"' in request.prompt else {}
    before = len(model.requests)
    await (run("do", "buy bread") if way == "/do" else say(town, way))
    assert sam().facts == ("has bread",)
    assert len(await events(town, "deed")) == 1
    assert len(model.requests) - before == calls
    assert any(
        m.text.startswith("Sam ") and not m.source for m in await memories(town, "marta", member=SAM.id)
    )


@no_model
@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("eat bread", "you have no bread"),
        ("eat stew", "The Last Straw is closed until 11:00"),
        ("bake bread", "that is for Marta to do"),
        ("eat porridge", "you are only visiting"),
        ("give Tom the bread", "you have no bread"),
        ("give bread", "name the resident"),
    ],
)
async def test_a_refusal_says_why_in_the_worlds_terms(town, run, action, why):
    assert why in (await run("do", action)).text
    assert await events(town, "deed") == []


@no_model
async def test_bread_is_sold_only_while_the_baker_works(town, run, sam):
    await town.step(lambda turn: setattr(turn.state.residents["marta"], "place", "green"))
    assert (await run("do", "buy bread")).text == "You can't buy bread: Marta is not working."
    await say(town, "some bread please")
    assert "Marta is not working" in (await posts(town, BAKERY, "notice"))[-1].text
    assert sam().facts == ()


async def test_a_model_cannot_grant_a_deed_that_the_rules_refuse(town, model, run, sam):
    await run("do", "buy bread")
    model.answers["Answer"] = {"deed": "buy bread"}
    await say(town, "Marta, more bread")
    assert "you still have the bread" in model.prompts("Answer")[-1]
    assert len(await events(town, "deed")) == 1


@no_model
async def test_a_deed_changes_what_everyone_shares(town, run):
    await town.step(lambda turn: turn.state.objects.update(trough="empty"))
    await run("do", "fill the trough")
    assert town.state.objects["trough"] == "full"
    assert "the trough is not empty" in (await run("do", "fill trough")).text


@no_model
async def test_a_gift_changes_hands_once_and_earns_less_each_time(town, run, sam, pass_time):
    earned = []
    for _ in range(3):
        await town.step(lambda turn: setattr(turn.state.residents["tom"], "facts", ["has bread"]))
        before = sam().bond("tom").regard
        await run("do", "buy bread")
        await say(town, "*gives Tom the bread*")
        earned.append(sam().bond("tom").regard - before)
    assert earned == pytest.approx([4, 1, 0.44])
    assert sam().facts == ()
    assert not [post for post in await posts(town) if "can't answer" in post.text]
    await pass_time(town, 3 * 24 * 60)
    assert sam().bond("tom").regard >= sum(earned)


@no_model
async def test_an_edit_or_a_repost_does_not_give_twice(town, run, sam):
    await run("do", "buy bread")
    await say(town, "*gives Tom bread*", id="a")
    await town.retract("a")
    await say(town, "*gives Tom bread*", Member(SAM.id, "Kit"), id="b")
    await town.amend(Message("b", Member(SAM.id, "Kit"), BAKERY, "*gives Tom the bread*"))
    assert sam().bond("tom").gifts == {"has bread": 1}
    told = [event.text for event in await events(town) if "Tom the bread" in event.text]
    assert told == ["Kit gives Tom the bread."]


@no_model
async def test_only_a_friend_is_brought_away_from_work(town, run, pass_time):
    assert "only for a friend" in (await run("do", "bring along", "Marta", channel="place:green")).text
    await befriend(town, "marta", 20)
    await run("do", "bring along", "Marta", channel="place:green")
    await pass_time(town, 16)
    assert town.state.residents["marta"].place == "green"


async def test_a_place_named_after_one_resident_does_not_stop_another_being_brought_there(town, run):
    await befriend(town, "tom", 20)
    assert "fetches Tom" in (await run("do", "bring to Marta's Bakery", "Tom")).text


@pytest.mark.parametrize("way", ["*kills Tom*", "/do"])
async def test_what_is_decreed_is_an_attempt_that_gets_an_answer(town, model, run, way):
    model.answers["Answer"] = {"they_were": "sharing news", "says": "Put that down."}
    news = set(town.state[RUMORS])
    await (run("do", "kill", "Tom") if way == "/do" else say(town, way))
    assert "only an attempt" in model.prompts("Answer")[-1]
    assert [post.resident for post in await posts(town) if post.text == "Put that down."] == ["tom"]
    assert set(town.state[RUMORS]) == news


@no_model
async def test_with_no_model_an_attempt_is_told_what_can_be_done(run):
    with pytest.raises(TownError, match=r"nothing that can be done here.*buy bread"):
        await run("do", "kill Tom")


@lean
async def test_a_small_model_is_shown_a_deed_only_when_a_word_for_it_was_used(town, model):
    await say(town, "Marta, how are you?")
    await say(town, "Marta, one loaf please")
    assert ["buy bread" in prompt.partition("deed:")[2] for prompt in model.prompts("Answer")] == [
        False,
        True,
    ]


async def test_two_who_order_at_once_are_both_served(town, model):
    model.answers["Answer"] = {"deed": "buy bread"}
    await say(town, "Marta, bread please", wait=False)
    await say(town, "Marta, bread for me too", ALEX)
    assert [citizen_of(town.state, each.id).facts for each in (SAM, ALEX)] == [("has bread",)] * 2


@no_model
async def test_a_gift_in_a_private_talk_is_not_seen(town, run):
    await run("do", "buy bread")
    await say(town, "*gives bread*", channel="talk:1", to="tom")
    assert "has bread" in town.state.residents["tom"].facts
    assert {post.channel for post in await posts(town) if "gives Tom" in post.text} == {"talk:1"}
    assert not [m for m in await memories(town, "tom") if "gives Tom" in m.text]


@no_model
async def test_a_member_cannot_pass_for_a_resident_or_get_round_the_rate_limit(town, run, wall):
    assert (await run("do", "feed the goose", member=Member("9", "Tom"))).text.startswith(
        "Tom (the visitor) "
    )
    with pytest.raises(TownError, match="minute"):  # noqa: PT012
        for _ in range(20):
            wall.now -= 15
            await run("do", "grumble")
    assert not town.state.residents["tom"][AGENDA]


@pytest.mark.parametrize(
    "text",
    ["buys no bun", "Otis buys a bun", "watches Otis buy a bun", "gives Otis a look", "brings Otis a bun"],
)
def test_an_emote_is_a_deed_only_if_it_is_the_deeds_name(text):
    assert named(TATTLEWICK, text, "bakery", exactly=True) is None


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(all_deeds(TATTLEWICK)), st.sampled_from(sorted(TATTLEWICK.short)), st.text(max_size=30)
)
def test_every_deed_is_found_by_its_name_and_no_text_breaks_the_search(deed, resident, noise):
    found = named(TATTLEWICK, f"{deed.name} {TATTLEWICK.short[resident]}", "", exactly=False)
    assert (found.kind, found.what) == (deed.kind, deed.what)
    found = named(TATTLEWICK, noise, "", exactly=False)
    assert found is None or found.name in {each.name for each in all_deeds(TATTLEWICK)}


async def test_members_own_chat_draws_no_resident_in_and_emphasis_does_no_deed(town, model):
    before = len(model.requests)
    for text in ("that film was *so* good", "I never *grumble*", "lol same", "I swap news too"):
        assert await say(town, text) == []
    assert await say(town, "*sneezes*") == ["marta"]
    assert await say(town, "bless me") == []
    assert (len(model.requests) - before, await events(town, "deed")) == (1, [])


async def test_a_resident_who_says_no_is_not_brought_along(town, model):
    await befriend(town, "marta", 20)
    for agreed in (False, True):
        model.answers["Answer"] = {"deed": "bring to The Green", "agreed": agreed}
        await say(town, "Marta, come out here", channel="place:green")
        assert len(await events(town, "deed")) == agreed


async def test_an_order_is_served_once_however_long_rude_or_interrupted(town, model, sam):
    model.answers["Answer"] = {"deed": "buy bread", "they_were": "rude"}
    await say(town, "Marta and Tom, could one of you sloths get me some bread please?", wait=False)
    await say(town, "Morning, Marta", ALEX)
    assert sam().facts == ("has bread",)
    assert not [post for post in await posts(town) if post.emoji == "🚫"]


@pytest.mark.parametrize("channel", ["feed", "inner-voice", "talk:1"])
async def test_an_attempt_by_command_is_seen_and_answered_where_the_resident_is(town, run, channel):
    await run("do", "hug", "Marta", channel=channel)
    tried, answer = [post for post in await posts(town) if post.origins and "Welcome" not in post.text]
    assert (tried.text, tried.channel, answer.channel) == ("Sam tries to hug Marta Kolb.", BAKERY, BAKERY)


@no_model
async def test_a_near_name_is_not_another_deed_and_a_deed_from_a_private_talk_is_seen(town, run):
    with pytest.raises(TownError):
        await run("do", "burn bread")
    await run("do", "feed the goose", channel="talk:1")
    assert len(await events(town, "deed")) == 1


@no_model
@pytest.mark.parametrize("name", ["Ambrose", "Marta", "Pip"])
async def test_what_is_bought_for_someone_is_offered_to_them_first(run, name):
    assert (await run("do", "buy bread", name)).offers[0].label == f"Give {name} the bread"
