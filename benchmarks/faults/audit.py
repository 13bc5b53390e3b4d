"""Holds a town's file against what stands in its server."""

import re
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import TypeAdapter
from simcord.backend.models import Message

from benchmarks.faults.loopback import TOKEN
from benchmarks.faults.process import Failed
from benchmarks.faults.provider import ERROR_TEXT, KEY
from benchmarks.faults.server import MEMBER_TEXT, SURE_DEED, Server
from town.core.origins import message_of
from town.core.posts import Post
from town.society.citizens.record import CITIZENS, Citizen
from town.world.channels import ADMIN, FEED

_POST_JSON, _CITIZEN_JSON = TypeAdapter(Post), TypeAdapter(Citizen)


@dataclass(frozen=True, slots=True)
class Row:
    post: Post
    status: str
    message: int  # 0 if it has none in Discord.


def read(file: Path, sql: str) -> list[Any]:
    """Read-only, so that the log of a killed bot is left for the bot to recover."""
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(sql).fetchall()


def outbox(server: Server) -> list[Row]:
    rows = read(server.file, "SELECT json, status, ref FROM outbox")
    return [
        Row(_POST_JSON.validate_json(raw), status, int(ref.partition("/")[2] or 0))
        for raw, status, ref in rows
    ]


def is_answered(server: Server, messages: list[int] | None = None) -> bool:
    """By default, all that is owed."""
    with suppress(sqlite3.OperationalError):  # The bot is opening or closing the file.
        answered = {int(each) for row in outbox(server) if row.message for each in row.post.answers}
        return answered.issuperset(server.owed if messages is None else messages)
    return False


def is_at_rest(server: Server) -> bool:
    return is_answered(server) and not read(server.file, "SELECT 1 FROM outbox WHERE status != 'sent'")


def check_wreck(file: Path) -> int:
    """Checks a copy of what a killed bot left. Returns how many posts it left in doubt."""
    with TemporaryDirectory() as folder:
        for part in (file, Path(f"{file}-wal")):
            with suppress(FileNotFoundError):
                shutil.copy(part, folder)
        with closing(sqlite3.connect(Path(folder, file.name))) as copy:
            if (verdict := copy.execute("PRAGMA integrity_check").fetchall()) != [("ok",)]:
                raise Failed(f"{file.name} is damaged: {verdict}")
            return int(copy.execute("SELECT count(*) FROM outbox WHERE status = 'sending'").fetchone()[0])


def discrepancies(server: Server) -> list[str]:
    """For a bot that has stopped. A post whose channel was deleted is not held against it."""
    standing, rows = {message.id: message for message in server.posts}, outbox(server)
    deleted = {
        int(ref.partition("/")[2])
        for (ref,) in read(server.file, "SELECT ref FROM outbox WHERE ref != ''")
        if int(ref.partition("/")[0]) not in server.backend.channels
    }
    found = []
    for row in (row for row in rows if row.status == "sent" and row.message not in deleted):
        message = standing.pop(row.message, None)
        if message is None or not _shows(message, row.post):
            found.append(f"Lost: {row}")
    # What was on its way when the bot stopped is settled at its next start.
    in_doubt = [row.post for row in rows if row.status == "sending"]
    for message in standing.values():
        if not (message in server.told or any(_shows(message, post) for post in in_doubt)):
            found.append(f"Doubled: {message.content or message.embeds}")
    once = [m.content for m in server.told if not any(_shows(m, p) for p in in_doubt if p.channel == ADMIN)]
    once += [row.post.page.title for row in rows if row.post.channel == FEED and row.post.page]
    found += [f"Said {times} times: {text}" for text, times in Counter(once).items() if times > 1]
    answers = Counter(int(each) for row in rows if row.message for each in row.post.answers)
    found += [f"{answers[each]} answers to the message {each}" for each in server.owed if answers[each] != 1]
    found += _miscounted_deeds(server)
    if ERROR_TEXT.encode() in server.file.read_bytes() or any(ERROR_TEXT in m.content for m in server.posts):
        found.append("The model's error was stored or posted")
    if server.file.stat().st_mode & 0o077:
        found.append("Others can read the town's file")
    return found


def _miscounted_deeds(server: Server) -> list[str]:
    events = read(server.file, "SELECT origins FROM events WHERE kind IN ('deed', 'errand') AND actor = ''")
    done = Counter(int(message_of(origins.split()[0])) for (origins,) in events)
    found = [
        f"{done[message]} deeds came of the message {message}"
        for message, deed in server.deeds.items()
        if done[message] > 1 or (deed == SURE_DEED and not done[message])
    ]
    rows = read(server.file, f"SELECT json FROM parts WHERE name LIKE '{CITIZENS.name} %'")
    citizens = [_CITIZEN_JSON.validate_json(raw) for (raw,) in rows]
    given = sum(count for each in citizens for bond in each.bonds.values() for count in bond.gifts.values())
    held = sum(len(each.facts) for each in citizens)
    bought = sum(done[message] for message, deed in server.deeds.items() if "buys" in deed)
    return found + [f"{bought} loaves were bought, {given} given and {held} kept"] * (bought != given + held)


def indiscretions(log: str, server: Server) -> list[str]:
    backend = server.backend
    # The formatter's stand-ins for a secret show that something did try to log it.
    secrets = [TOKEN, KEY, "[DISCORD_TOKEN]", "[OPENAI_API_KEY]", MEMBER_TEXT, ERROR_TEXT, "simcord_webhook"]
    unhandled = ("Ignoring exception", "never retrieved", "Traceback")
    barred = (*secrets, *backend.interaction_tokens, *unhandled)
    return [f"The log holds {each!r}" for each in barred if each in log]


def _shows(message: Message, post: Post) -> bool:
    def words(text: str) -> str:
        return " ".join(re.findall(r"[^\W_]+", text))

    shown = message.embeds[0]["title"] if message.embeds else message.content
    return words(post.page.title if post.page else post.text) in words(shown)
