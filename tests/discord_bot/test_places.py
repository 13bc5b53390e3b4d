"""Places and portraits that change while the bot runs."""

from bot.discord.guild.renaming import WINDOW
from tests.commands.test_uploads import picture
from town.society import changes
from town.world.changes.change import Change


def green(server):
    return server.env.bot.get_channel(server.bridge.server.address("place:green"))


async def rename(server, name):
    await server.run(server.admin, "place edit", place="green", name=name)


async def test_a_new_place_gets_a_channel_that_opens_with_the_news(server):
    await server.run(server.admin, "place add", name="The Pond", about="Deep and green.")
    channel = server.channel("place:the pond")
    assert channel.name == "the-pond"
    assert "The Pond has opened" in "".join(map(server.text, channel.history()))


async def test_a_channel_follows_its_place_at_discords_pace(server):
    for name in ("One", "Two", "Three", "Four"):
        await rename(server, name)
    assert green(server).name == "two"
    await server.wait(WINDOW)
    assert (green(server).name, green(server).topic[:7]) == ("four", "🌳 Four.")


async def test_a_rename_that_was_waiting_is_made_after_a_restart(server):
    for name in ("One", "Two", "Three"):
        await rename(server, name)
    await server.restart()
    assert green(server).name == "three"


async def test_a_story_changes_the_topic_and_leaves_a_name_that_an_admin_chose(server):
    await server.do(green(server).edit(name="hangout"))
    await server.run(server.admin, "town-admin content", block="swede")
    change = Change(change="place", place="green", about="A giant swede.")
    await server.do(server.town.step(lambda turn: changes.commit(turn, [change], story="s1")))
    assert (green(server).name, green(server).topic) == ("hangout", "🌳 The Green. A giant ▒▒▒.")


async def test_a_removed_place_keeps_its_channel_and_gets_it_back(server):
    forge = server.channel("place:forge").id
    asked = await server.run(server.admin, "place remove", place="The Forge")
    await server.admin.click(asked, label="Remove The Forge")
    assert "All in order" in await server.read(server.admin, "town-admin status")
    await server.admin.click(await server.run(server.admin, "story undo", change="1"), label="Undo change 1")
    assert ("forge" in server.town.rules.world.places, server.channel("place:forge").id) == (True, forge)


async def test_later_posts_show_a_new_portrait_and_then_the_drawn_one_again(server):
    async def face():
        await server.post("place:green", "speech", "Morning.", resident="tom")
        sent = [r.json for r in server.env.http_requests if r.json and "username" in r.json]
        return [each["avatar_url"] for each in sent if each["username"] == "Tom Garrow"][-1]

    drawn, file = await face(), picture()
    await server.run(server.admin, "cast edit", resident="Tom", portrait=(file.name, file.data))
    assert await face() != drawn
    asked = await server.run(server.admin, "cast edit", resident="Tom", drawn="yes")
    await server.admin.click(asked, label="Take it off")
    assert await face() == drawn


async def test_the_downloaded_world_can_be_given_back_to_setup(server):
    await server.run(server.admin, "place add", name="The Pond", about="Deep and green.")
    before = server.town.rules.world
    [file] = (await server.run(server.admin, "town-admin world")).attachments
    answer = await server.read(server.admin, "town-admin setup", file=(file.filename, await file.read()))
    assert ("Channels made\n0" in answer, server.town.rules.world) == (True, before)
