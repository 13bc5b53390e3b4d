import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.instant import InstantEmbedder
from town.errors import TownError
from town.memory import embedder
from town.memory.arrays import ArrayCache
from town.memory.embedder import Encoder, Encoders
from town.memory.stream import REPLY_STRAGGLERS, Stream


class Watched(InstantEmbedder):
    def __init__(self, width=384):
        super().__init__(width)
        self.texts = []
        self.broken = False
        self.stuck = None  # The one text that waits for `open`, or None for all.
        self.open = asyncio.Event()
        self.open.set()

    async def embed(self, texts, *, query=False):
        if self.broken:
            raise OSError("no disk")
        if not query:
            self.texts += texts
        if self.stuck in (None, *texts):
            await self.open.wait()
        return await super().embed(texts)


@pytest.fixture(scope="module")
def real():
    encoders = Encoders()
    yield encoders
    encoders.close()


async def test_each_distinct_text_is_embedded_once(past):
    past.restart(Encoders.around(watched := Watched()))
    for resident in ("ada", "tom", "ivy"):
        await past.add("The bell rang", resident=resident)
    await asyncio.gather(past.stream.index(), past.recall("bell"), past.stream.recall("tom", "bell", 0))
    past.restart(Encoders.around(watched))
    await past.stream.index()
    await past.recall("bell")
    assert watched.texts == ["The bell rang"]


async def test_a_new_embedder_embeds_everything_again(past):
    goat = await past.hear("Sam", "my goat is Biscuit")
    await past.add("It rained", resident="tom")
    await past.stream.index()
    past.restart(Encoders.around(Watched(768)))
    assert await past.recall("goat") == [goat]
    await past.stream.index()
    assert await past.database.read("SELECT length(vector) FROM memory_vectors") == [(768,), (768,)]


async def test_a_text_forgotten_while_being_embedded_gets_no_vector(past):
    past.restart(encoders := Encoders.around(watched := Watched()))
    await encoders.prepare("English")
    await past.hear("Sam", "my goat is Biscuit")
    watched.open.clear()
    indexing = asyncio.create_task(past.stream.index())
    while not watched.texts:  # noqa: ASYNC110
        await asyncio.sleep(0)
    await past.forget(member="sam")
    await past.add("It rained")
    watched.open.set()
    await indexing
    assert await past.database.read("SELECT * FROM memory_vectors") == []


async def test_words_are_enough_while_the_embedder_downloads(past, monkeypatch):
    monkeypatch.setattr(embedder, "PATIENCE_SECONDS", 0)
    past.restart(encoders := Encoders.around(watched := Watched()))
    watched.open.clear()
    goat = await past.hear("Sam", "my goat is Biscuit", days_ago=3)
    await past.add("It rained")
    assert await past.recall("goat", limit=1) == [goat]
    watched.open.set()
    await encoders.prepare("English")
    assert await past.recall("goat", limit=1) == [goat]
    assert len(watched.texts) == 2


@pytest.mark.parametrize("loaded", [True, False])
async def test_words_are_enough_when_the_embedder_fails(past, loaded):
    past.restart(encoders := Encoders.around(watched := Watched()))
    if loaded:
        await encoders.prepare("English")
    watched.broken = True
    goat = await past.hear("Sam", "my goat is Biscuit", days_ago=3)
    await past.add("It rained")
    assert await past.recall("goat", limit=1) == [goat]
    with pytest.raises(TownError, match="memory model"):
        await past.stream.index()


async def test_a_reply_does_not_wait_for_a_backlog(past):
    past.restart(Encoders.around(watched := Watched()))
    goat = await past.hear("Sam", "my goat is Biscuit", days_ago=3)
    for number in range(2 * REPLY_STRAGGLERS):
        await past.add(f"I did chore {number}")
    assert await past.recall("goat", limit=1, hurried=True) == [goat]
    assert len(watched.texts) == REPLY_STRAGGLERS


async def test_in_a_crowd_a_reply_embeds_only_its_query(past):
    past.restart(encoders := Encoders.around(watched := Watched()))
    await encoders.prepare("English")
    goat = await past.hear("Sam", "my goat is Biscuit")
    encoder = encoders.for_language("English")
    watched.stuck = "busy"
    crowd = [asyncio.create_task(encoder.embed(["busy"], query=True)) for _ in range(embedder.CROWD)]
    watched.open.clear()
    assert await past.recall("goat", hurried=True) == [goat]
    assert watched.texts == []
    watched.open.set()
    await asyncio.gather(*crowd)


async def test_the_cache_stays_within_its_size(past):
    cache = ArrayCache(60_000)
    past.stream = Stream(past.database, Encoder(InstantEmbedder(), cache))
    memories = [await past.add("The bell rang", resident=f"r{number}") for number in range(8)]
    for memory in memories * 2:
        assert await past.stream.recall(memory.resident, "bell", past.now) == [memory]
        assert 0 < cache.size <= 60_000


@pytest.mark.parametrize(
    ("language", "english"),
    [("English", True), ("en-GB", True), ("British english", True), ("zh", False), ("Bengali", False)],
)
def test_the_language_picks_the_embedder(real, language, english):
    assert (real.for_language(language).embedder.name == embedder.ENGLISH_EMBEDDER) == english


async def test_a_folder_that_holds_no_model_is_named(tmp_path):
    encoders = Encoders(str(tmp_path))
    with pytest.raises(TownError, match="TOWN_EMBEDDER"):
        await encoders.prepare("Russian")
    encoders.close()


@pytest.mark.parametrize(
    ("language", "question", "texts"),
    [
        ("English", "Which pet lives at my house?", ["I keep a small dog", "Taxes are due", "It rained"]),
        ("Russian", "Какой у меня питомец?", ["Я держу собаку", "Пора платить налоги", "Шёл дождь"]),
        ("zh", "宠物是什么？", ["我养了一只小狗", "该交税了", "昨天下雨"]),
    ],
)
async def test_the_real_models_recall_by_meaning_in_silence(past, real, capfd, language, question, texts):
    await real.prepare(language)
    past.restart(real, language)
    memories = [await past.add(text) for text in texts]
    assert await past.recall(question, limit=1) == memories[:1]
    assert capfd.readouterr() == ("", "")


async def test_the_goat_is_recalled_after_a_month_of_chatter(past, real):
    await real.prepare("English")
    past.restart(real)
    goat = await past.hear("Sam", "my goat is called Biscuit", days_ago=30)
    await past.hear("Ann", "my goat is called Clover", days_ago=3)
    for day, topic in enumerate(["the rain", "my sister", "bread", "the mayor", "my job", "chess"] * 2):
        await past.hear("Sam", f"what do you think about {topic}, {day} days on?", days_ago=12 - day)
        await past.add(
            f"I told Sam: I often think of {topic}", kind="conversation", member="sam", days_ago=12 - day
        )
    question = "do you remember the name of my pet?"
    await past.hear("Sam", question)
    assert goat in await past.recall(question, member="sam")


async def test_the_embedder_leaves_the_language_model_its_threads(real):
    import torch

    await real.prepare("English")
    with ThreadPoolExecutor() as newcomer:
        assert newcomer.submit(torch.get_num_threads).result() == torch.get_num_threads()


async def test_a_query_goes_ahead_of_a_backlog(real):
    model = real.for_language("English").embedder
    backlog = asyncio.create_task(model.embed([f"chore {number}" for number in range(300)]))
    await asyncio.sleep(0.01)
    await model.embed(["goat"], query=True)
    assert backlog.cancel()


async def test_in_a_crush_a_reply_goes_by_words_and_does_not_queue(past):
    past.restart(encoders := Encoders.around(watched := Watched()))
    await encoders.prepare("English")
    goat = await past.hear("Sam", "my goat is Biscuit")
    watched.stuck = "goat"
    watched.open.clear()
    encoder = encoders.for_language("English")
    crush = [asyncio.create_task(encoder.embed(["goat"], query=True)) for _ in range(embedder.SWAMP)]
    await asyncio.sleep(0)
    assert await asyncio.wait_for(past.recall("goat", hurried=True), 30) == [goat]
    watched.open.set()
    await asyncio.gather(*crush)
