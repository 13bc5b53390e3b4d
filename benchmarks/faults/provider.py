"""An OpenAI-compatible server on loopback, which keeps a bill and can fail in each way."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib import import_module
from random import Random

from aiohttp import web
from aiohttp.test_utils import TestServer
from pydantic import BaseModel

from benchmarks.scripted import default_answer
from town.mind.replies.answer import DeedAnswer
from town.mind.scenes.dialogue import FullDialogue

KEY = "a-dummy-model-key"
# What the name gpt-4o is charged, in dollars a million tokens.
INPUT_PRICE, OUTPUT_PRICE = 2.5, 10.0
# Every error says this, and it must never be seen again.
ERROR_TEXT = "quagga"

STATUSES = ("400", "401", "402", "404", "429", "500", "529")
UNUSABLE = {"empty": "```json\n```", "half an answer": '{"says": "quagga', "prose": "No quagga, sorry."}
FAILURES = (*STATUSES, "cut off", "a web page", "too long", "refusal", *UNUSABLE)


class Provider:
    def __init__(self, seed: int) -> None:
        self.url = ""
        self.failure = ""  # One of FAILURES, or "hang".
        self.failed = Counter[str]()
        self.lag = 0.0  # The most seconds that an answer takes.
        self.billed = 0.0  # A call is billed when it arrives, whether or not its caller lives.
        self.calls = 0
        self._random = Random(seed)

    async def complete(self, request: web.Request) -> web.Response:
        body, failure = await request.json(), self.failure
        messages = body["messages"]
        if "json_schema" not in body.get("response_format", {}):  # Tried after a 400, and no better.
            return web.json_response({"error": {"message": ERROR_TEXT}}, status=400)
        kind = kinds()[frozenset(body["response_format"]["json_schema"]["schema"]["properties"])]
        text = UNUSABLE.get(failure) or json.dumps(default_answer(kind, messages[-1]["content"]))
        # As much as a provider could charge: a token for each character, and all the output allowed.
        tokens = sum(len(message["content"]) for message in messages), body["max_tokens"]
        self.calls += 1
        self.failed[failure] += 1
        self.billed += (tokens[0] * INPUT_PRICE + tokens[1] * OUTPUT_PRICE) / 1e6
        await asyncio.sleep(self._random.uniform(0, self.lag))
        if failure == "hang":
            await asyncio.Event().wait()
        if failure in STATUSES:
            # Real providers quote the key and the prompt too.
            error = {"message": f"{ERROR_TEXT} {KEY} {messages[-1]['content']}"}
            return web.json_response({"error": error}, status=int(failure))
        if failure == "cut off" and request.transport:
            request.transport.abort()
        if failure == "a web page":
            return web.Response(text=f"<html>{ERROR_TEXT}</html>", content_type="text/html")
        message = {"content": None, "refusal": ERROR_TEXT} if failure == "refusal" else {"content": text}
        choice = {"finish_reason": "length" if failure == "too long" else "stop", "message": message}
        usage = dict(zip(("prompt_tokens", "completion_tokens"), tokens, strict=True))
        return web.json_response({"choices": [choice], "usage": usage})


@cache
def kinds() -> dict[frozenset[str], str]:
    """The schema that is sent has no title, so an answer's type is told by its fields."""
    import_module("town.live.town")
    answers = (kind for kind in BaseModel.__subclasses__() if kind.__module__.startswith("town."))
    # The script is a running town's, and has no answers for the creation of a world.
    answers = (kind for kind in answers if not kind.__module__.startswith("town.creation."))
    named = {frozenset(kind.model_fields): kind.__name__ for kind in answers}
    return named | {
        frozenset(FullDialogue.model_fields): "Dialogue",
        frozenset(DeedAnswer.model_fields): "Answer",
    }


@asynccontextmanager
async def open_provider(seed: int) -> AsyncIterator[Provider]:
    provider, app = Provider(seed), web.Application()
    app.add_routes([web.post("/v1/chat/completions", provider.complete)])
    async with TestServer(app) as server:
        provider.url = str(server.make_url("/v1"))
        yield provider
