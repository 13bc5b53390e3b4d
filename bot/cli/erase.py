"""`town erase`: for requests that reach the operator after the bot has left a server."""

import shutil
from collections.abc import Callable
from pathlib import Path

from bot.cli.settings import Settings
from bot.discord.commands import drafts
from town.engine.backups import backup_folder, backups_of, delete_file
from town.engine.services import open_services
from town.errors import TownError
from town.memory.embedder import Encoders
from town.privacy.orders import OrderBook
from town.privacy.safeguards import Safeguards, at_rest
from town.store.database import claimed
from town.text.words import listed

# More names than this in an error are not read.
MAX_LISTED = 20


async def erase_stored(
    settings: Settings, name: str, member: str | None, agrees: Callable[[str], bool]
) -> str:
    path = _find(settings, name)
    if member is None:
        return _delete(path, agrees)
    if not path.exists():
        raise TownError(f"The server {name} has only a draft of a world. Leave out --member to delete that.")
    async with open_services(None, Encoders(None), None, 0) as services, at_rest(path, services) as engine:
        if member not in engine.members.records and not await engine.members.knows(member):
            raise TownError(
                f"The town {name} knows no member with the id {member[:40]!r}. Give their Discord id."
            )
        who = engine.members[member].name or "the member"
        if not agrees(
            f"This erases all that {who} ({member}) said, and all that came of it, "
            f"from {path} and {_backups(path)}."
        ):
            return "Nothing has changed."
        safeguards = Safeguards(engine)
        await safeguards.open()
        await safeguards.forget(member, services.real_time())
    return f"The member {member} is erased, from the backups too."


def _delete(path: Path, agrees: Callable[[str], bool]) -> str:
    with claimed(path):
        town, draft = path.exists(), drafts.path_for(path)
        going = [f"the town {path}", _backups(path)] * town + [f"the draft {draft}"] * draft.exists()
        if not agrees(f"This deletes {listed(going)}, for good."):
            return "Nothing has changed."
        drafts.delete_files(path)
        # The town's own file goes last, so that a deletion that is cut short can be run again.
        if backup_folder(path).exists():
            shutil.rmtree(backup_folder(path))
        OrderBook(path).path.unlink(missing_ok=True)
        delete_file(path)
    Path(f"{path}.lock").unlink(missing_ok=True)
    return f"The town {path.stem} is deleted, with its backups." if town else "The draft is deleted."


def _backups(path: Path) -> str:
    return f"its backups ({len(backups_of(path))})"


def _find(settings: Settings, name: str) -> Path:
    files = {path.stem: path for folder in (settings.played, settings.towns) for path in folder.glob("*.db")}
    files = {
        server: settings.towns / f"{server}.db" for server in drafts.servers_with_one(settings.towns)
    } | files
    if name not in files:
        known = ", ".join(sorted(files)[:MAX_LISTED]) or "none"
        raise TownError(
            f"There is no town {name[:80]!r} in {settings.home}. Give a server's id. Towns: {known}."
        )
    return files[name]
