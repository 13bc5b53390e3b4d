"""The short version of `python -m benchmarks.faults`."""

import sys

import pytest

if sys.platform != "linux":
    pytest.skip("The scenarios fork, kill, and limit a running process's writes", allow_module_level=True)

from benchmarks.faults import audit
from benchmarks.faults.rig import open_rig
from benchmarks.faults.scenarios import run, scenarios

SCENARIOS = scenarios(times_killed=5)


@pytest.mark.parametrize("name", SCENARIOS)
async def test_the_real_bot_loses_nothing_and_doubles_nothing(name):
    figures = await run(SCENARIOS[name], seed=1)
    assert figures["posts"] > 0


async def test_the_audit_sees_a_lost_post_a_double_and_a_message_with_no_answer():
    async with open_rig(seed=0) as rig:
        server, bot, backend = rig.server(), rig.bot(), rig.discord.backend
        await rig.found(bot, server)
        await rig.answered(server, server.say(), server.say("homes"))
        await rig.finish()
        replies = {row.message for row in audit.outbox(server) if row.post.answers}
        lost, doubled = (post for post in server.posts if post.id in replies)
        backend.delete_message(lost.channel_id, lost.id)
        backend.create_message(doubled.channel_id, doubled.author_id, doubled.content)
        server.say()
        assert [each.split()[0] for each in audit.discrepancies(server)] == ["Lost:", "Doubled:", "0"]
