"""The slower stage of recall: a cross-encoder reads the best few beside the question."""

from collections.abc import Mapping

from town.memory.embedder import Encoder
from town.memory.record import Memory

# Little that is worth finding lies further down.
MOST = 24
# Time goes with the characters read: this many take about 150 ms on one core.
BUDGET = 4400
# The question is read again with every memory, so a long one would use up the budget.
QUESTION_CHARACTERS = 200
# Score for each logit. The reranker knows nothing of time, speakers or context, so it only advises.
WEIGHT = 0.05


async def reorder(
    encoder: Encoder, query: str, memories: list[Memory], scores: Mapping[int, float]
) -> list[Memory]:
    query = query[:QUESTION_CHARACTERS]
    read: list[Memory] = []
    left = BUDGET
    for memory in memories:
        left -= len(query) + len(memory.text)
        if left < 0:
            break
        read.append(memory)
    logits = await encoder.rerank(query, [memory.text for memory in read]) if len(read) > 1 else None
    if logits is None:
        return memories
    advice = {memory.id: WEIGHT * float(logit) for memory, logit in zip(read, logits, strict=True)}
    return sorted(read, key=lambda memory: -scores[memory.id] - advice[memory.id]) + memories[len(read) :]
