"""A model that answers any schema at random, to show that nothing depends on good answers."""

import json
from random import Random
from typing import Any

from town.llm.answers import Schema, schema_of, system_with_shape
from town.llm.model import Completion, Progress, Request, Usage
from town.text.tokens import tokens

_ODDITIES = (
    "", " ", "home", "work", "not", "null", "eat", "has snack", "a, b", "x: y # z", "{town}", "<<",
    "@everyone", "\x1b[31m", "'\"", "- - -", "0", "猫", "🙂", "Alex", "oven is lit", "line\nbreak", "ß" * 300,
)  # fmt: skip
# How often an answer is no JSON at all, and a text is one of the oddities.
GARBLED, ODD = 0.1, 0.15


class RandomModel:
    """Its texts are runs of words from the prompt, so that some of them name residents and places."""

    name = "random"
    slots = 8

    def __init__(self, seed: int = 0) -> None:
        self.requests: list[Request[Any]] = []
        self._seed = seed

    def most_dollars(self, request: Request[Any]) -> float:
        return 0

    async def prepare(self, progress: Progress) -> None:
        """There is nothing to load."""

    async def aclose(self) -> None:
        """There is nothing to close."""

    async def complete(self, request: Request[Any]) -> Completion:
        self.requests.append(request)
        random = Random(f"{self._seed} {request.attempt} {request.system} {request.prompt}")
        answer = _value(schema_of(request.answer), random, request.prompt.split())
        text = "No." if random.random() < GARBLED else json.dumps(answer, ensure_ascii=False)
        return Completion(
            text, Usage(1, tokens(system_with_shape(request) + request.prompt), tokens(text)), True
        )


def _value(node: Schema, random: Random, words: list[str]) -> object:
    if "enum" in node:
        return random.choice(node["enum"])
    match node["type"]:
        case "object":
            return {name: _value(part, random, words) for name, part in node["properties"].items()}
        case "array":
            size = random.randint(node.get("minItems", 0), node["maxItems"])
            return [_value(node["items"], random, words) for _ in range(size)]
        case "integer":
            return random.choice([random.randint(-6, 6), random.randint(0, 90), 10**12])
        case "boolean":
            return random.random() < 0.5
    start, length = random.randrange(len(words)), random.randint(1, max(1, node["maxLength"] // 14))
    return random.choice(_ODDITIES) if random.random() < ODD else " ".join(words[start : start + length])
