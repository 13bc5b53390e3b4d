"""`serve` and `diagnose` over real HTTP, against a stand-in on loopback."""

import asyncio
import json
import logging
from types import SimpleNamespace

import discord
import pytest
import yarl
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.discord import chores
from bot.discord.diagnosis import diagnose
from bot.discord.permissions import NEEDED
from bot.discord.running import serve
from town.engine.host import Host
from town.errors import TownError

USER = {"id": "7", "username": "Tattlewick", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "7",
    "name": "Tattlewick",
    "description": "",
    "icon": None,
    "verify_key": "",
    "owner": USER,
}
APPLICATION |= {"bot_public": False, "bot_require_code_grant": False}
CONTENT_INTENT = discord.ApplicationFlags(gateway_message_content_limited=True).value


@pytest.fixture
async def portal(monkeypatch):
    portal = SimpleNamespace(flags=CONTENT_INTENT, servers=[], outages=0, identified=asyncio.Event())

    def answer(body, status=200):
        return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")

    async def rest(request):
        if request.headers["Authorization"] != "Bot right":
            return answer({"message": "401: Unauthorized", "code": 0}, 401)
        if portal.outages:
            portal.outages -= 1
            return answer({}, 503)
        known = {
            "users/@me": USER,
            "oauth2/applications/@me": APPLICATION | {"flags": portal.flags},
            "users/@me/guilds": portal.servers,
            "applications/7/commands": [],
        }
        return answer(known[request.match_info["path"]])

    async def gateway(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40000}})
        async for frame in socket:
            if frame.json()["op"] == 2:
                portal.identified.set()
                if not portal.flags:
                    await socket.close(code=4014)
        return socket

    app = web.Application()
    app.add_routes([web.route("*", "/api/{path:.*}", rest), web.get("/", gateway)])
    async with TestServer(app) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("/api")))
        address = yarl.URL(str(server.make_url("/"))).with_scheme("ws")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", address)
        portal.close = server.close
        yield portal


@pytest.fixture
async def host(tmp_path, services):
    host = Host(tmp_path, services)
    yield host
    await host.close()


async def test_the_bot_outlasts_an_outage_logs_its_invite_and_stops_when_cancelled(
    portal, host, caplog, monkeypatch
):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setattr(chores, "FIRST_RETRY", 0)
    portal.outages = 2
    serving = asyncio.create_task(serve("right", host, guilds="*", shard_count=1))
    await asyncio.wait_for(portal.identified.wait(), 30)
    serving.cancel()
    with pytest.raises(asyncio.CancelledError):
        await serving
    assert f"client_id=7&scope=bot+applications.commands&permissions={NEEDED.value}" in caplog.text
    assert "right" not in caplog.text


async def test_a_wrong_token_says_where_to_get_a_new_one(portal, host):
    with pytest.raises(TownError, match="Reset Token"):
        await serve("wrong", host, guilds="*", shard_count=1)
    [(passed, advice)] = await diagnose("wrong")
    assert (passed, "Reset Token" in advice) == (False, True)


async def test_a_missing_intent_says_where_to_switch_it_on(portal, host):
    portal.flags = 0
    with pytest.raises(TownError, match="Privileged Gateway Intents"):
        await serve("right", host, guilds="*", shard_count=1)
    [_, (passed, advice), (invited, invitation)] = await diagnose("right")
    assert (passed, "Privileged Gateway Intents" in advice) == (False, True)
    assert (invited, "oauth2/authorize" in invitation) == (False, True)


async def test_no_connection_is_said_plainly(portal, host):
    await portal.close()
    with pytest.raises(TownError, match="can't be reached"):
        await serve("right", host, guilds="*", shard_count=1)
    assert [passed for passed, _ in await diagnose("right")] == [False]


async def test_shard_ids_must_fit_the_count(portal, host):
    with pytest.raises(TownError, match="shard count"):
        await serve("right", host, guilds="*", shard_count=2, shard_ids=[2])


async def test_the_doctor_names_what_each_server_lacks(portal):
    held = {"Good": NEEDED, "Mighty": discord.Permissions(administrator=True)}
    held["Mean"] = NEEDED & ~discord.Permissions(view_channel=True, manage_webhooks=True)
    portal.servers = [
        {"id": "1", "name": name, "permissions": str(each.value)} for name, each in held.items()
    ]
    findings = await diagnose("right")
    assert [passed for passed, _ in findings] == [True, True, True, True, False]
    assert "In Mean, the bot lacks View Channel, Manage Webhooks." in findings[-1][1]
