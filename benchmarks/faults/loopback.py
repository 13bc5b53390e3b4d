"""Discord on loopback. simcord keeps the servers and answers the routes; this adds a wire and faults."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from typing import Any, Literal

import discord
from aiohttp import web
from aiohttp.test_utils import TestServer
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.http import dispatch

from benchmarks.faults.gateway import Gateway

TOKEN = "a-dummy-discord-token"
# Seconds.
RETRY_AFTER = 0.2
CONTENT_INTENT = discord.ApplicationFlags(gateway_message_content_limited=True).value

# The last two come after the request has taken effect.
Fault = Literal["429", "global 429", "503", "stored, then 502", "stored, then cut off"]


class _RealClock:
    def now(self) -> datetime:
        return datetime.now(UTC)


class Discord:
    def __init__(self, seed: int) -> None:
        self.backend = Backend(clock=_RealClock())  # type: ignore[arg-type]
        self.gateway = Gateway(self.backend)
        self.url = ""
        # Asked about each request's method and path.
        self.fault: Callable[[str, str], Fault | None] = lambda method, path: None
        self.faults = Counter[Fault]()
        self.lag = 0.0  # The most seconds that a request, and then its answer, are on their way.
        self.on_post: Callable[[], object] = lambda: None  # Called between storing a post and saying so.
        self._random = Random(seed)
        self._nonces: dict[tuple[str, str], Any] = {}

    async def serve(self, request: web.Request) -> web.Response:
        method, path = request.method, f"/{request.match_info['path']}"
        has_own_token = path.startswith(("/webhooks/", "/interactions/"))
        if not (has_own_token or request.headers.get("Authorization") == f"Bot {TOKEN}"):
            return _answer({"message": "401: Unauthorized", "code": 0}, 401)
        if request.content_type == "multipart/form-data":  # A post with a picture, which is not kept.
            body = json.loads(str((await request.post())["payload_json"])) | {"attachments": []}
        else:
            body = json.loads(await request.read() or "null")
        await asyncio.sleep(self._random.uniform(0, self.lag))
        if fault := self.fault(method, path):
            self.faults[fault] += 1
        if fault in ("429", "global 429"):
            return _answer({"message": "", "retry_after": RETRY_AFTER, "global": fault != "429"}, 429)
        if fault == "503":
            return _answer({}, 503)
        try:
            result = self._carry_out(method, path, body, dict(request.query))
        except BackendError as error:
            return _answer(error.to_json(), error.status)
        if is_post(method, path):
            self.on_post()
        await asyncio.sleep(self._random.uniform(0, self.lag))
        if fault == "stored, then cut off" and request.transport:
            request.transport.abort()
        if fault:
            return _answer({}, 502)
        return web.Response(status=204) if result is None else _answer(result)

    def _carry_out(self, method: str, path: str, body: Any, query: dict[str, str]) -> Any:
        """With what simcord leaves out: nonces, a webhook's thread, and two answers about the bot itself."""
        backend = self.backend
        if path == "/gateway/bot":
            return {"url": self.gateway.url, "shards": 1, "session_start_limit": _START_LIMIT}
        nonce = (path, body["nonce"]) if isinstance(body, dict) and body.get("enforce_nonce") else None
        if nonce in self._nonces:
            return self._nonces[nonce]
        webhook = backend.webhooks.get(int(path.split("/")[2])) if "thread_id" in query else None
        if webhook:
            backend.webhooks[webhook.id] = replace(webhook, channel_id=int(query["thread_id"]))
        try:
            result = dispatch(backend, method, path, json=body, params=query)
        finally:
            if webhook:
                backend.webhooks[webhook.id] = webhook
        if nonce:
            self._nonces[nonce] = result
        if path == "/oauth2/applications/@me":
            result["flags"] = CONTENT_INTENT * self.gateway.has_intent
        if path == "/users/@me/guilds":
            for guild in result:
                guild["permissions"] = str(backend.compute_permissions(int(guild["id"]), backend.bot_user.id))
        return result


_START_LIMIT = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}


def is_post(method: str, path: str) -> bool:
    return method == "POST" and (path.startswith("/webhooks/") or path.endswith("/messages"))


def _answer(body: object, status: int = 200) -> web.Response:
    # discord.py wants no charset, and takes a 429 with no Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


@asynccontextmanager
async def open_discord(seed: int = 0) -> AsyncIterator[Discord]:
    loopback, app = Discord(seed), web.Application(client_max_size=10 * 2**20)
    app.add_routes([web.route("*", "/api/{path:.*}", loopback.serve), web.get("/", loopback.gateway.serve)])
    async with TestServer(app) as server:
        loopback.url = str(server.make_url("/api"))
        loopback.gateway.url = str(server.make_url("/").with_scheme("ws"))
        try:
            yield loopback
        finally:
            await loopback.gateway.drop(resumable=False)
