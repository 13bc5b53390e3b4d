"""`town`, with Discord on loopback and an embedder that takes no time to load."""

import os
import sys
from multiprocessing.connection import Connection
from unittest.mock import patch

import discord
import yarl

from benchmarks.instant import InstantEmbedder
from bot.cli import app, process
from town.memory.embedder import Encoders


def launch(arguments: list[str], settings: dict[str, str], rest: str, gateway: str, log: Connection) -> None:
    sys.stdout = sys.stderr = os.fdopen(os.dup(log.fileno()), "w", encoding="utf-8")
    # So that no real key or token is found, in the environment or in a `.env`.
    os.environ.clear()
    os.environ.update(settings)
    os.chdir(settings["TOWN_HOME"])
    discord.http.Route.BASE = rest
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
    sys.argv = ["town", *arguments]
    with patch.object(process, "Encoders", return_value=Encoders.around(InstantEmbedder())):
        app.main()
