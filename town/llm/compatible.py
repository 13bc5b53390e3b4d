"""Any server that speaks OpenAI's chat completions: OpenAI itself, Ollama, llama.cpp, vLLM."""

import asyncio
import ipaddress
import os
import re
from dataclasses import dataclass
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import urlsplit

from town.errors import TownError
from town.llm.answers import schema_of, system_with_shape
from town.llm.faults import Faults
from town.llm.model import Completion, Progress, Request, Usage
from town.llm.prices import OPENAI_URL, Prices
from town.llm.remote import PAID_SECONDS, PAID_SLOTS, THINKING_TOKENS, VERIFY_SECONDS

if TYPE_CHECKING:
    import httpx2
    from openai import AsyncOpenAI
    from openai.types import CompletionUsage

# A home server often answers one call at a time, so a member waits behind one background thought at most.
HOME_SLOTS = 2
# A CPU may need many minutes for a scene. This only frees the slot of a server that has hung.
HOME_SECONDS = 1800.0
_HOME_SUFFIXES = (".localhost", ".local", ".lan", ".internal", ".home.arpa")
# OpenAI's reasoning models refuse a temperature, and think out of the output limit.
_REASONS = re.compile(r"o\d|gpt-[5-9](?!.*chat)")


@dataclass(frozen=True)
class Endpoint:
    url: str
    host: str

    @classmethod
    def from_environment(cls) -> Self:
        url = os.environ.get("OPENAI_BASE_URL", "").strip() or OPENAI_URL
        try:
            parts = urlsplit(url)
            if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
                return cls(url, parts.hostname)
        except ValueError:
            pass
        raise TownError("OPENAI_BASE_URL is not a URL. Write it like http://localhost:11434/v1.")

    @property
    def at_home(self) -> bool:
        """On this machine or a private network, judging by the text alone."""
        try:
            return not ipaddress.ip_address(self.host).is_global
        except ValueError:
            return "." not in self.host or self.host.endswith(_HOME_SUFFIXES)

    @property
    def is_openai(self) -> bool:
        return self.host == urlsplit(OPENAI_URL).hostname

    @property
    def provider(self) -> str:
        if self.at_home:
            return "a model server on the operator's own network"
        return "OpenAI's API" if self.is_openai else f"the model service at {self.host}"


class CompatibleServer:
    def __init__(
        self, model: str, endpoint: Endpoint, http_client: "httpx2.AsyncClient | None" = None
    ) -> None:
        self.name = f"openai:{model}"
        self.slots = HOME_SLOTS if endpoint.at_home else PAID_SLOTS
        self._model = model
        self._endpoint = endpoint
        self._http_client = http_client
        self._client: AsyncOpenAI | None = None
        self._prices = Prices.at_home(model) if endpoint.at_home else Prices(model, endpoint.url)
        self._faults = Faults("OpenAI" if endpoint.is_openai else "The model server", "OPENAI", model)
        self._reasons = _REASONS.match(model) is not None

    def most_dollars(self, request: Request[Any]) -> float:
        return self._prices.most_dollars(request, self._max_tokens(request)) if self._prices else 0.0

    async def prepare(self, progress: Progress) -> None:
        self._client = self._client or await asyncio.to_thread(self._connect)
        with self._faults.explained(preparing=True):
            offered = await self._models_offered(self._client)
        # A server with one model, such as llama.cpp's, may answer to any name.
        if len(offered) > 1 and not any(self._model in (name, name.rpartition("/")[2]) for name in offered):
            raise TownError(self._faults.unknown_model())

    async def complete(self, request: Request[Any]) -> Completion:
        from openai import omit

        assert self._client is not None, "prepare comes first"
        system, limit = system_with_shape(request), self._max_tokens(request)
        schema = schema_of(request.answer)
        with self._faults.explained():
            reply = await self._client.chat.completions.create(
                model=self._model,
                messages=[
                    {"role": "system", "content": _as_text(system)},
                    {"role": "user", "content": _as_text(request.prompt)},
                ],
                response_format={
                    "type": "json_schema",
                    "json_schema": {"name": "answer", "schema": schema, "strict": True},
                },
                # OpenAI's newer models take only the new name, and some servers know only the old.
                max_completion_tokens=limit if self._endpoint.is_openai or self._reasons else omit,
                max_tokens=omit if self._endpoint.is_openai or self._reasons else limit,
                temperature=omit if self._reasons else request.temperature,
                reasoning_effort="low" if self._reasons else omit,
            )
            choice = reply.choices[0]
            finished = choice.finish_reason == "stop" and not choice.message.refusal
            return Completion(choice.message.content or "", self._usage(request, reply.usage), finished)

    async def aclose(self) -> None:
        if self._client is not None:
            await self._client.close()

    def _connect(self) -> "AsyncOpenAI":
        key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not (key or self._endpoint.at_home):
            raise TownError(
                f"{self.name} needs a key. Set OPENAI_API_KEY, or point OPENAI_BASE_URL at your own server, "
                "such as http://localhost:11434/v1."
            )
        from openai import AsyncOpenAI, Timeout

        if self._prices:
            self._prices.warn_if_unknown()
        return AsyncOpenAI(
            api_key=key or "unused",
            base_url=self._endpoint.url,
            max_retries=0,
            timeout=Timeout(PAID_SECONDS if self._prices else HOME_SECONDS, connect=VERIFY_SECONDS),
            http_client=self._http_client,
        )

    @staticmethod
    async def _models_offered(client: "AsyncOpenAI") -> list[str]:
        """Empty if the server keeps no list."""
        from openai import APIStatusError

        try:
            page = await client.models.list(timeout=VERIFY_SECONDS)
        except APIStatusError as error:
            if error.status_code in (
                HTTPStatus.NOT_FOUND,
                HTTPStatus.METHOD_NOT_ALLOWED,
                HTTPStatus.NOT_IMPLEMENTED,
            ):
                return []
            raise
        ids = [model.id for model in page.data or ()]
        # Ollama lists `name:latest` and takes `name`.
        return ids + [name.removesuffix(":latest") for name in ids if name.endswith(":latest")]

    def _max_tokens(self, request: Request[Any]) -> int:
        return request.max_tokens + (THINKING_TOKENS if self._reasons else 0)

    def _usage(self, request: Request[Any], counted: "CompletionUsage | None") -> Usage:
        if counted is None:
            return Usage(calls=1, dollars=self.most_dollars(request))
        if self._prices is None:
            return Usage(1, counted.prompt_tokens, counted.completion_tokens)
        cached = counted.prompt_tokens_details and counted.prompt_tokens_details.cached_tokens
        return self._prices.usage(counted.prompt_tokens, counted.completion_tokens, cached or 0)


def _as_text(text: str) -> str:
    """Open-model servers read `<|im_end|>` and its kind as the end of a turn, whoever typed it."""
    return text.replace("<|", "< |")
