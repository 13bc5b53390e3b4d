"""Export and restore."""

import gzip
import json
from dataclasses import replace

import pytest

from town.commands.admins import admin, cast, moderation, timing
from town.commands.members import overview, privacy
from town.core.messages import Member
from town.errors import TownError
from town.memory.record import SECRET
from town.mind.planning.lessons import LESSONS
from town.privacy import archive
from town.privacy.archive import MAX_BYTES
from town.society.commitments import AGENDA

ANN, BOB = Member("11", "Annika"), Member("22", "Bartek")


async def public_life(town):
    memories = [replace(m, id=0, rumor=None, evidence=()) for m in await town.engine.stream.export()]
    lives = {k: (life.feelings, [e.what for e in life[AGENDA]]) for k, life in town.state.residents.items()}
    rumor = await overview.rumor(town)
    events = await town.engine.chronicle.latest(10_000)
    return town.rules.world, memories, lives, rumor.sections, events, town.state[LESSONS], town.state.now


async def test_a_towns_public_life_moves_to_another_server(town, other_town, say, pass_time):
    message = await say(ANN, "My goat is called Quince")
    await cast.add(town, "Nell", "She keeps bees.")
    await timing.speed(town, 10)
    await pass_time(town, 20)
    await other_town.restore(await town.export())
    assert await public_life(other_town) == await public_life(town)
    secrets = await other_town.engine.stream.recent("pip", limit=9, audiences=[SECRET])
    assert {m.text for m in secrets} == set(town.rules.world.residents["pip"].secrets)
    await pass_time(other_town, 8)
    assert other_town.state.now == town.state.now + 8
    await other_town.retract(message)
    assert "Quince" not in str(await other_town.engine.stream.export())


async def test_a_long_past_is_exported_in_pieces_and_comes_back_whole(
    town, other_town, pass_time, monkeypatch
):
    await pass_time(town, 20)
    before = await public_life(town)
    monkeypatch.setattr(archive, "LINE_RECORDS", 7)
    monkeypatch.setattr("town.memory.stream.PAGE", 5)
    raw = await town.export()
    assert gzip.decompress(raw).count(b"\n") > 2
    await other_town.restore(raw)
    assert await public_life(other_town) == before


async def test_an_export_holds_nothing_private(town, say):
    await town.bind("webhook", b"hook-token")
    await say(ANN, "The key is under the zibeline", channel="talk:thread77")
    await town.whisper(ANN, "tom", "wear vicuna", "w1")
    await moderation.block(town, Member("987654", "Bartek"))
    text = gzip.decompress(await town.export()).decode()
    assert [
        w for w in ("hook-token", "zibeline", "thread77", "vicuna", "Annika", "987654") if w in text
    ] == []


async def test_a_restore_keeps_what_is_private_and_reuses_no_id(town, other_town, model, say, pass_time):
    await pass_time(other_town, 60)
    await say(ANN, "The key is under the zibeline", channel="talk:1")
    await say(ANN, "My goat is called Quince")
    await privacy.opt_out(town, BOB)
    await admin.content(town, block="swede")
    await admin.budget(town, 0.5)
    await town.bind("webhook", b"hook-token")
    last_id = town.state.pulse.last_id
    await town.restore(await other_town.export())
    assert min(memory.id for memory in await town.engine.stream.export()) > last_id
    await say(ANN, "Where is the key?", channel="talk:1")
    assert "zibeline" in model.prompts("Answer")[-1]
    assert "Quince" not in model.prompts("Answer")[-1]
    assert town.members[BOB.id].opted_out
    assert (town.state.options.blocklist, town.state.options.budget) == (["swede"], 0.5)
    assert await town.binding("webhook") == b"hook-token"


async def test_an_old_export_does_not_turn_the_clock_back_or_flood_the_feed(town, wall, pass_time):
    raw = await town.export()
    wall.now += 36 * 3600
    await pass_time(town, 4)
    now = town.state.now
    await town.restore(raw)
    posts = len(await town.outbox.waiting())
    await pass_time(town, 4)
    assert town.state.now == now + 4
    assert not any("calls off" in parcel.post.text for parcel in (await town.outbox.waiting())[posts:])


def damage(document, trail, value):
    *way, last = trail.split("/")
    for step in way:
        document = document[int(step) if isinstance(document, list) else step]
    document[last] = value


DAMAGE = [
    ("format", "a recipe", "not a town's export"),
    ("version", 99, "Upgrade"),
    ("world/residents/tom/home", "nowhere", "no place"),
    ("state/residents", {}, "its state"),
    ("state/pulse/now", 10**30, "its state"),
    ("state/residents/tom/levels/hunger", float("nan"), "damaged"),
    ("state/options/blocklist", [""], "can block"),
    ("state/options/mode", "chaos", "options > mode"),
    ("memories/0/audience", "11", "its memories"),
    ("memories/0/resident", "zed", "its memories"),
    ("memories/0/id", 10**30, "its memories"),
    ("memories/0/text", "x" * 5000, "its memories"),
    ("memories/0/origins", ["no slash"], "its memories"),
    ("events/0/time", -(10**30), "its events"),
    ("portraits/tom", "AAAA", "its portraits"),
]


async def test_a_bad_file_is_refused_before_anything_is_touched(town, monkeypatch):
    raw = await town.export()
    monkeypatch.setattr(archive, "MAX_UNPACKED", 10**6)
    files = [
        (b"", "not a town's export"),
        (b"name: Hamlet", "not a town's export"),
        (gzip.compress(gzip.decompress(raw) + b"\n{"), "one of its lines"),
        (raw[:-50], "not all of one"),
        (gzip.compress(b"[" * 10**5), "not a town's export"),
        (gzip.compress(b" " * (10**6 + 1)), "unpacks to over"),
        (bytes(MAX_BYTES + 1), "the limit"),
    ]
    for trail, value, cause in DAMAGE:
        damage(document := json.loads(gzip.decompress(raw)), trail, value)
        files.append((gzip.compress(json.dumps(document).encode()), cause))
    step = town.state.pulse.step
    for file, cause in files:
        with pytest.raises(TownError, match=cause):
            await town.restore(file)
    assert town.state.pulse.step == step
