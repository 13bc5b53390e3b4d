"""Whatever has happened, erasing a member takes all of theirs and nothing of another's private talk."""

import asyncio
import json
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.instant import InstantEmbedder
from benchmarks.scripted import ScriptedModel, default_answer, kind_of
from tests.conftest import Wall
from town.commands.members import privacy
from town.core.messages import Member, Message
from town.engine.backups import back_up
from town.engine.charter import Charter
from town.engine.services import open_services
from town.live.town import Town
from town.memory.embedder import Encoders
from town.world.files.loading import load_world

MARKERS = {
    Member("11", "Annika"): "zibeline",
    Member("22", "Bartek"): "vicuna",
    Member("33", "Csilla"): "quagga",
}
LABELS = ("chatting", "sharing news", "asking a favour", "gossiping about a visitor", "abusive")
WRITTEN = ("Answer", "Day", "Decision", "Dialogue", "Edition", "Insights", "Outcome")
HAMLET = load_world("hamlet")

happenings = st.tuples(
    st.sampled_from(
        "say say talk talk reply reply edit delete whisper export restore stop back_up wait wait".split()
    ),
    st.sampled_from(list(MARKERS)),
    st.sampled_from(["marta", "tom"]),
    st.sampled_from(LABELS),
    st.booleans(),
)


def echo(value, words):
    if isinstance(value, dict):
        return {key: echo(each, words) for key, each in value.items()}
    if isinstance(value, list):
        return [echo(each, words) for each in value]
    return f"{words} {value}".strip() if str(value).endswith(".") else value


class History:
    """A town on a model that repeats every marker and name in its prompt."""

    def __init__(self, folder):
        self.folder, self.wall, self.label = folder, Wall(), "chatting"
        self.model = ScriptedModel(**dict.fromkeys(WRITTEN, self.parrot))
        self.messages, self.exports = [], []

    def parrot(self, request):
        known = [word for member, marker in MARKERS.items() for word in (marker, member.name)]
        words = " ".join(word for word in known if word.lower() in request.prompt.lower())
        answer = echo(default_answer(kind_of(request), request.prompt, request.context), words)
        return json.dumps(
            answer | ({"they_were": self.label, "agreed": True} if "they_were" in answer else {})
        )

    async def start(self, services):
        self.services = replace(services, real_time=self.wall)
        self.town = await Town.open(self.folder / "town.db", self.services, Charter(HAMLET))

    async def say(self, member, resident, channel="place:bakery", text="", **details):
        text = text or f"What about the {MARKERS[member]}?"
        self.messages.append(Message(f"m{len(self.messages)}", member, channel, text, resident, **details))
        await self.town.hear(self.messages[-1])

    async def talk(self, member, resident):
        await self.say(member, resident, f"talk:{member.id}{resident}")

    async def reply(self, member, resident):
        public = [p.post for p in await self.town.outbox.waiting() if p.post.channel.startswith("place:")]
        for post in [post for post in public if post.origins and post.resident][-1:]:
            await self.say(
                member, resident, text="Is that so?", quoted=post.text, quoted_origins=post.origins
            )

    async def edit(self, member, _):
        for message in [message for message in self.messages if message.member == member][-1:]:
            await self.town.amend(replace(message, text=f"I meant the other {MARKERS[member]}"))

    async def delete(self, member, _):
        await self.town.retract(*[message.id for message in self.messages if message.member == member][:1])

    async def whisper(self, member, resident):
        await self.town.whisper(
            member, resident, f"tell Yeva of the {MARKERS[member]}", f"w{self.wall.now:.0f}"
        )

    async def export(self, *_):
        self.exports.append(await self.town.export())

    async def restore(self, *_):
        for raw in self.exports[:1]:
            await self.town.restore(raw)

    async def stop(self, *_):
        await self.town.close()
        await self.start(self.services)

    async def back_up(self, *_):
        await back_up(self.town.engine.database, self.wall.now)

    async def wait(self, *_):
        for _ in range(15):
            self.wall.now += 240
            await self.town.tick()
            await self.town.workers.idle()

    async def private_talks(self, but):
        others = [member.id for member in MARKERS if member != but]
        held = [
            await self.town.engine.stream.recent(key, limit=999, audiences=others) for key in ("marta", "tom")
        ]
        talks = tuple(f"talk:{member}" for member in others)
        return held, [p.post for p in await self.town.outbox.waiting() if p.post.channel.startswith(talks)]

    def holding(self, member):
        words = [word.lower().encode() for word in (MARKERS[member], member.name)]
        files = [path for path in self.folder.rglob("*") if path.is_file()]
        return [(path.name, word) for path in files for word in words if word in path.read_bytes().lower()]


async def live_through(history, happened, leaver):
    async with open_services(history.model, Encoders.around(InstantEmbedder()), None, 2) as services:
        await services.queue.prepare(lambda *_: None)
        await history.start(services)
        try:
            for what, member, resident, history.label, answered in happened:
                history.wall.now += 20
                await getattr(history, what)(member, resident)
                if answered:
                    await history.town.workers.idle()
            await history.town.workers.idle()
            before = await history.private_talks(but=leaver)
            await privacy.forget_me(history.town, leaver)
            assert history.holding(leaver) == []
            assert await history.private_talks(but=leaver) == before
            asked = len(history.model.requests)
            await history.restore()
            await history.wait()
            assert history.holding(leaver) == []
            assert MARKERS[leaver] not in " ".join(history.model.prompts()[asked:])
        finally:
            await history.town.close()


@settings(max_examples=25)
@given(st.lists(happenings, min_size=12, max_size=24), st.sampled_from(list(MARKERS)))
def test_erasing_a_member_leaves_no_byte_of_theirs_and_every_other_private_talk(happened, leaver):
    with TemporaryDirectory() as folder:
        asyncio.run(live_through(History(Path(folder)), happened, leaver))
