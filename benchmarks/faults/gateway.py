"""Discord's gateway on a real socket: shards, heartbeats, and sessions that can be resumed."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import WSMsgType, web
from simcord.backend import Backend, serializers
from simcord.backend.access import channel_accessible

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
HEARTBEAT_MILLISECONDS = 41_250
UNKNOWN_ERROR, DISALLOWED_INTENTS = 4000, 4014


@dataclass
class Session:
    shard: int
    shards: int
    frames: list[str] = field(default_factory=list)  # All that it was told. A resume replays the end.
    grown: asyncio.Event = field(default_factory=asyncio.Event)

    def serves(self, guild: int) -> bool:
        return (guild >> 22) % self.shards == self.shard

    def tell(self, event: str, data: Mapping[str, Any]) -> None:
        self.frames.append(json.dumps({"op": DISPATCH, "s": len(self.frames) + 1, "t": event, "d": data}))
        self.grown.set()


class Gateway:
    def __init__(self, backend: Backend) -> None:
        self.url = ""
        self.has_intent = True
        self.identified = self.resumed = 0
        self._backend = backend
        self._sessions: dict[int, Session] = {}  # By the number of its IDENTIFY.
        self._sockets: set[web.WebSocketResponse] = set()
        backend.subscribers.append(self._broadcast)

    async def drop(self, *, resumable: bool) -> None:
        """Whatever happens from this call on is replayed by a resume, and missed without one."""
        if not resumable:
            self._sessions.clear()
        await asyncio.gather(*(socket.close(code=UNKNOWN_ERROR) for socket in self._sockets))

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket, feeding = web.WebSocketResponse(), list[asyncio.Task[None]]()
        self._sockets.add(socket)
        try:
            await socket.prepare(request)
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": HEARTBEAT_MILLISECONDS}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and (joined := await self._obey(socket, frame.json())):
                    feeding.append(asyncio.create_task(_feed(socket, *joined)))
        except ConnectionError:
            pass  # The bot was killed.
        finally:
            self._sockets.discard(socket)
            for task in feeding:
                task.cancel()
        return socket

    async def _obey(self, socket: web.WebSocketResponse, frame: dict[str, Any]) -> tuple[Session, int] | None:
        """The session that the socket joins, and how many of its frames the bot already has."""
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            await socket.send_json({"op": ACK})
        elif op == IDENTIFY and not self.has_intent:
            await socket.close(code=DISALLOWED_INTENTS)
        elif op == IDENTIFY:
            return self._identify(Session(*data["shard"])), 0
        elif op == RESUME and (session := self._sessions.get(int(data["session_id"]))):
            self.resumed += 1
            session.tell("RESUMED", {})
            return session, data["seq"]
        elif op == RESUME:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        return None

    def _identify(self, session: Session) -> Session:
        backend = self._backend
        self.identified += 1
        self._sessions = {key: each for key, each in self._sessions.items() if each.shard != session.shard}
        self._sessions[self.identified] = session
        guilds = [
            guild
            for guild in backend.guilds.values()
            if session.serves(guild.id) and backend.bot_user.id in guild.members
        ]
        ready = {
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": str(self.identified),
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.shards],
        }
        session.tell("READY", ready)
        for guild in guilds:
            session.tell("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
        return session

    def _broadcast(self, event: str, data: Mapping[str, Any]) -> None:
        backend = self._backend
        guild = data["id"] if event in ("GUILD_CREATE", "GUILD_DELETE") else data.get("guild_id")
        if guild is None:
            return
        if backend.bot_user.id not in backend.guilds[int(guild)].members and event != "GUILD_DELETE":
            return
        if event.startswith("MESSAGE_") and not channel_accessible(
            backend, int(data["channel_id"]), backend.bot_user.id
        ):
            return
        for session in self._sessions.values():
            if session.serves(int(guild)):
                session.tell(event, data)


async def _feed(socket: web.WebSocketResponse, session: Session, sent: int) -> None:
    with suppress(ConnectionError):
        while not socket.closed:
            if sent < len(session.frames):
                await socket.send_str(session.frames[sent])
                sent += 1
            else:
                session.grown.clear()
                await session.grown.wait()
