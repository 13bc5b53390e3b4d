"""The answers that have been paid for, so that a creation that was stopped goes on from where it was."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ValidationError

from town.llm.model import Usage
from town.store.database import OWNER_ONLY


class Entry(BaseModel):
    key: str  # A digest of the prompt.
    answer: str | None  # JSON, or None if the model gave nothing usable.
    used: Usage


class Journal:
    """One line for each answer. With no path it is kept in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.entries: dict[str, Entry] = {}
        self._path = path

    @classmethod
    async def open(cls, path: Path) -> Self:
        journal = cls(path)
        await asyncio.to_thread(journal._read, path)
        return journal

    async def add(self, entry: Entry) -> None:
        self.entries[entry.key] = entry
        if self._path:
            await asyncio.to_thread(_append, self._path, entry)

    def _read(self, path: Path) -> None:
        # Made now, so that a folder that can't be written to is found before anything is paid for.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(OWNER_ONLY)
        for line in path.read_bytes().splitlines():
            # A crash can leave half a line.
            with suppress(ValidationError):
                entry = Entry.model_validate_json(line)
                self.entries[entry.key] = entry


def _append(path: Path, entry: Entry) -> None:
    with path.open("ab") as file:
        file.write(b"\n" + entry.model_dump_json().encode())
