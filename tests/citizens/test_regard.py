import pytest

from tests.support import ALEX, SAM, befriend, posts, say, whisper
from town.society import rumors
from town.society.citizens import errands, regard
from town.society.citizens.record import Standing
from town.society.citizens.regard import standing
from town.society.rumors import RUMORS
from town.world.channels import DIRECT
from town.world.moments import DAY


async def test_someone_who_was_thrown_out_is_not_met_as_a_stranger(town, model, pass_time):
    model.answers["Answer"] = {"they_were": "abusive"}
    await say(town, "Tom, you oaf")
    del model.answers["Answer"]
    await pass_time(town, 12)
    await say(town, "Tom, hello")
    assert "is not welcome" in model.prompts("Answer")[-1]
    assert "not talked to before" not in model.prompts("Answer")[-1]
    await say(town, "Tom, hello", ALEX)
    assert "is not welcome" not in model.prompts("Answer")[-1]
    assert "Alex is a visitor whom you have not talked to before." in model.prompts("Answer")[-1]


async def test_talk_alone_earns_little_in_a_day(town, sam, wall):
    for number in range(30):
        wall.now += 15
        await say(town, f"Marta, what of number {number}?")
    assert sam().bond("marta").regard == regard.DAILY_TALK


async def test_errands_earn_a_bounded_amount_in_a_day(town, run, sam):
    for _ in range(40):
        await run(errands.on_offer(town.rules, town.state, SAM.id)[-1].offers[0])
    assert max(bond.regard for bond in sam().bonds.values()) == regard.DAILY_GAIN


async def test_a_word_that_is_kept_counts_for_more(town, model, run, sam):
    await town.step(lambda turn: setattr(turn.state.residents["tom"], "facts", ["has bread"]))
    model.answers["Answer"] = {"they_were": "promising"}
    await say(town, "Tom, I'll bring you something")
    assert "given your word to Tom" in (await run("town me")).words
    await run("do", "buy bread")
    await run("do", "give bread", "Tom")
    assert sam().bond("tom").regard == regard.TALK + regard.GIFT + regard.KEPT_WORD


@pytest.mark.parametrize(
    ("they_were", "before", "then"),
    [("abusive", 0, Standing.DOUBTED), ("chatting", 19, Standing.ACQUAINTANCE)],
)
async def test_gossip_carries_a_reputation(town, model, they_were, before, then):
    await befriend(town, "tom", before)
    model.answers["Answer"] = {"they_were": they_were}
    await say(town, "Tom, listen")
    [rumor] = [each for each in town.state[RUMORS].values() if each.repute]
    await town.step(lambda turn: rumors.learn(turn, "yeva", rumor, "conversation", "tom"))
    assert standing(town.state, SAM.id, "yeva") == then
    assert standing(town.state, SAM.id, "pip") == Standing.STRANGER


async def test_what_happens_in_private_starts_no_gossip(town, model):
    model.answers["Answer"] = {"they_were": "abusive"}
    await say(town, "you oaf", channel="talk:1", to="tom")
    assert standing(town.state, SAM.id, "tom") == Standing.UNWELCOME
    assert not [each for each in town.state[RUMORS].values() if each.repute]


async def test_regard_shapes_which_whispers_are_heeded(town, model):
    await befriend(town, "tom", -20)
    await whisper(town, "tom", "take a bath")
    assert "refuses the thought" in (await posts(town, DIRECT))[-1].text
    assert model.prompts("Decision") == []
    await befriend(town, "tom", 30)
    await whisper(town, "tom", "take a bath")
    assert "a friend's advice" in model.prompts("Decision")[-1]
    assert "Sam" not in model.prompts("Decision")[-1]


@pytest.mark.parametrize("model", [None])
async def test_a_daily_errand_makes_a_confidant_who_tells_a_secret(town, run, sam):
    pages = []
    for _ in range(10):
        pages.append(await run(errands.on_offer(town.rules, town.state, SAM.id)[-1].offers[0]))
        await town.step(lambda turn: setattr(turn.state.pulse, "now", turn.now + DAY))
    [friend] = [key for key, bond in sam().bonds.items() if bond.regard >= Standing.CONFIDANT]
    secret = town.rules.world.residents[friend].secrets[0]
    assert [secret in page.words for page in pages] == [False] * 9 + [True]
    assert secret in (await run("town me")).words
    assert secret not in (await run("town me", member=ALEX)).words
    assert not [post for post in await posts(town) if secret in post.words]
