"""Ways to talk to a test town and to read what it did."""

from itertools import count

import pytest

from benchmarks.scripted import default_answer
from town.core.messages import Member, Message
from town.memory.record import PUBLIC
from town.mind.scenes.encounters import play
from town.mind.scenes.scene import Scene
from town.society.citizens.record import update_bond, visit

SAM, ALEX = Member("1", "Sam"), Member("2", "Alex")
BAKERY = "place:bakery"
_ids = count(1)


def dialogue(request):
    return default_answer("Dialogue", request.prompt, request.context)


async def say(town, text, member=SAM, channel=BAKERY, *, wait=True, **details):
    """Returns the residents who answer."""
    answering = await town.hear(
        Message(details.pop("id", f"m{next(_ids)}"), member, channel, text, **details)
    )
    if wait:
        await town.workers.idle()
    return answering


async def whisper(town, name, text, member=SAM):
    await town.whisper(member, name, text, f"w{next(_ids)}")
    await town.workers.idle()


async def posts(town, channel=None, kind=None):
    waiting = [parcel.post for parcel in await town.outbox.waiting()]
    return [post for post in waiting if channel in (None, post.channel) and kind in (None, post.kind)]


async def answers(town):
    return [post for post in await posts(town) if post.answers]


async def events(town, kind=None, actor=""):
    return [
        event
        for event in await town.engine.chronicle.latest(100_000, actor=actor)
        if kind in (None, event.kind)
    ]


async def memories(town, resident, audiences=(PUBLIC,), **filters):
    return await town.engine.stream.recent(resident, limit=10_000, audiences=audiences, **filters)


lean = pytest.mark.parametrize("profile", ["lean"])
both_profiles = pytest.mark.parametrize("profile", ["lean", "full"])


async def stage(town, *cast, topics=()):
    """A scene on the green, now."""

    def gather(turn):
        for key in cast:
            life = turn.state.residents[key]
            life.place, life.heading, life.asleep, life.plan = "green", None, False, None
        play(turn, Scene("green", cast, topics))

    await town.engine.step(gather)
    await town.workers.idle()


async def befriend(town, resident, regard, member=SAM):
    def change(turn):
        visit(turn, member, public=True)
        update_bond(turn, member.id, resident, regard=regard)

    await town.step(change)
