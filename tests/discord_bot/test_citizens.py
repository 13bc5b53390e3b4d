from tests.citizens.test_sway import BALLOT
from tests.stories.conftest import APRON
from town.core.messages import Member
from town.society.citizens import sway
from town.society.citizens.record import citizen_of, update_bond
from town.society.stories import OPEN
from town.stories import openings
from town.world.stories.schema import Story


def labels(message):
    rows = (row if isinstance(row, dict) else row.to_dict() for row in message.components)
    return [button["label"] for row in rows for button in row["components"]]


async def open_ballot(server):
    story = Story.model_validate(APRON | {"endings": BALLOT, "vote": True})
    await server.do(server.town.step(lambda t: openings.begin(t, openings.cast_now(t, story, {}), "admin")))


async def test_a_vote_is_one_press_on_the_feeds_question_even_after_a_restart(server):
    await open_ballot(server)
    await server.live(70)
    [asked] = [message for message in server.feed.history() if labels(message) == ["Red", "Blue"]]
    await server.restart()
    for member, label in ((server.alice, "Blue"), (server.alice, "Red"), (server.bob, "Red")):
        answer = (await member.click(asked, label=label)).response
    assert "You vote for Red" in server.text(answer)
    assert answer.ephemeral
    assert sway.support(server.town.state, next(r for r in server.town.state[OPEN] if r.story.vote)) == {
        "red": 2
    }


async def test_a_newcomer_does_the_errand_in_their_greeting(server):
    await server.alice.send(server.green, "Marta, hello")
    [greeting] = [message for message in server.green.history() if "Welcome" in message.content]
    [label] = labels(greeting)
    assert "Errand done" in server.text((await server.alice.click(greeting, label=label)).response)


async def test_a_purchase_offers_someone_to_give_it_to(server):
    await server.live(8)
    bought = (await server.alice.slash(server.channel("place:bakery"), "do", action="buy bread")).response
    await server.alice.click(bought, label=labels(bought)[0])
    citizen = citizen_of(server.town.state, str(server.alice.id))
    assert (citizen.facts, [bond.gifts for bond in citizen.bonds.values()]) == ((), [{"has bread": 1}])


async def test_a_proxied_gift_is_given_once_under_the_characters_name(server):
    await server.live(8)
    await server.run(server.alice, "do", action="buy bread")
    original = await server.alice.send(server.green, "k: *gives Tom the bread*")
    await server.guild.create_webhook(server.green, "PluralKit").send("*gives Tom the bread*", username="Kit")
    await server.mod.delete(original)
    shown = "\n".join(
        m.content
        for each in server.guild.channels.values()
        if hasattr(each, "history")
        for m in each.history()
    )
    assert ("Kit gives Tom" in shown, "Alice gives Tom" in shown, "You can't" in shown) == (
        True,
        False,
        False,
    )
    assert citizen_of(server.town.state, str(server.alice.id)).bond("tom").gifts == {"has bread": 1}


async def test_a_letter_is_a_direct_message_to_someone_who_may_still_use_the_town(server):
    await open_ballot(server)
    role = server.guild.create_role("townsfolk")
    carol = server.guild.add_member(server.env.create_user("Carol"), roles=[role])
    for each in (server.alice, carol):
        await server.run(each, "town letters")
        member = Member(str(each.id), "")
        await server.do(server.town.step(lambda turn, m=member: update_bond(turn, m.id, "marta", regard=9)))
    server.bridge.server.layout.role = role.id
    await server.live(70)
    [letter] = server.direct(carol)
    assert "A letter from Marta Kolb" in letter
    assert "/town letters off" in letter
    assert server.direct(server.alice) == server.direct(server.bob) == []
