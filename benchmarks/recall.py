"""How often, and how fast, a resident recalls the turn that answers a question about a long conversation."""

import argparse
import asyncio
import json
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from pydantic import BaseModel, ValidationError

from town.errors import TownError
from town.memory.embedder import Encoder, Encoders
from town.memory.record import Memory
from town.memory.stream import Stream
from town.store.database import Database
from town.world.moments import DAY, to_moment

RESIDENT = "listener"
TOP = 10
# The file doesn't rate its turns, so all are of middling importance.
IMPORTANCE = 5


class Turn(BaseModel):
    id: str
    at: datetime
    speaker: str
    text: str


class Question(BaseModel):
    text: str
    evidence: set[str] = set()


class Conversation(BaseModel):
    turns: list[Turn]
    questions: list[Question]


class Dataset(BaseModel):
    conversations: list[Conversation]


@dataclass(frozen=True, slots=True)
class Answer:
    turns: list[str]
    found: float | None  # The share of the evidence, if the file gives any.
    seconds: float


def heard(number: int, turn: Turn) -> Memory:
    return Memory(
        number,
        RESIDENT,
        f"{turn.speaker} said: {turn.text}",
        "conversation",
        to_moment(turn.at),
        IMPORTANCE,
        source=turn.speaker,
        member=turn.speaker,
        origins=(f"{turn.speaker}/{number}",),
    )


async def answer(conversation: Conversation, encoder: Encoder) -> list[Answer]:
    async with AsyncExitStack() as held:
        database = await Database.open(Path(held.enter_context(TemporaryDirectory())) / "town.db")
        held.push_async_callback(database.close)
        stream = Stream(database, encoder)
        memories = [heard(number, turn) for number, turn in enumerate(conversation.turns)]
        async with database.transaction() as connection:
            await stream.add(connection, memories)
        await stream.index()
        now = max((memory.created for memory in memories), default=0) + DAY
        answers = []
        for question in conversation.questions:
            started = time.perf_counter()
            recalled = await stream.recall(RESIDENT, question.text, now, limit=TOP, hurried=True)
            seconds = time.perf_counter() - started
            turns = [conversation.turns[memory.id].id for memory in recalled]
            evidence = question.evidence
            answers.append(
                Answer(turns, len(evidence & {*turns}) / len(evidence) if evidence else None, seconds)
            )
        return answers


def summary(answers: list[Answer]) -> str:
    shares = [each.found for each in answers if each.found is not None]
    recall = f", recall@{TOP} {mean(shares):.1%}" if shares else ""
    took = f", median {median(each.seconds for each in answers) * 1000:.0f} ms" if answers else ""
    return f"{len(answers)} questions{recall}{took}"


async def run(dataset: Dataset, embedder: str | None) -> list[list[Answer]]:
    encoders = Encoders(embedder)
    try:
        await encoders.prepare("English")
        results = []
        for number, conversation in enumerate(dataset.conversations, 1):
            results.append(await answer(conversation, encoders.for_language("English")))
            print(f"Conversation {number}: {summary(results[-1])}", flush=True)
        return results
    finally:
        encoders.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="conversations and questions, as JSON")
    parser.add_argument("--answers", type=Path, help="write the ten turn ids for each question here")
    parser.add_argument("--embedder", help="a sentence-transformers model other than the default")
    options = parser.parse_args()
    try:
        dataset = Dataset.model_validate_json(options.file.read_bytes())
        results = asyncio.run(run(dataset, options.embedder))
        print(f"All: {summary([each for answers in results for each in answers])}")
        if options.answers:
            options.answers.write_text(json.dumps([[each.turns for each in answers] for answers in results]))
    except (OSError, ValidationError, TownError) as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()
