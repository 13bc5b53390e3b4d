"""`/town-mod` and Retract."""

from dataclasses import replace

from town.commands.pages import counted, page, some_of
from town.commands.retraction import retract
from town.commands.standing import change_standing
from town.engine.town import Town
from town.world.events import Member, Page

__all__ = ["block", "log", "retract", "unblock"]

# At their longest, this many whispers still fit in one Discord embed.
MAX_LOGGED = 10


async def block(town: Town, member: Member) -> Page:
    await change_standing(town, member.id, lambda standing: replace(standing, blocked=True))
    text = (
        "Residents no longer hear their messages or whispers. What they said before is still remembered: "
        "use Retract on a message to erase it."
    )
    return page(town, f"{member.name} is blocked", text)


async def unblock(town: Town, member: Member) -> Page:
    if not town.members[member.id].blocked:
        return page(town, f"{member.name} is not blocked", "Nothing has changed.")
    await change_standing(town, member.id, lambda standing: replace(standing, blocked=False))
    return page(town, f"{member.name} is no longer blocked", "They can take part again.")


async def log(town: Town, member: Member | None = None) -> Page:
    """Moderators must see what was really written, so this page skips the blocklist."""
    rows = await town.engine.database.read(
        """SELECT member, resident, text, real, count(*) OVER () FROM whispers
        WHERE ? IN ('', member) ORDER BY rowid DESC LIMIT ?""",
        (member.id if member else "", MAX_LOGGED),
    )
    now, short, standings = town.engine.services.real_time(), town.rules.short, town.members.standings

    def who(key: str) -> str:
        # Names can be copied; the id says who it really was.
        return f"{name} ({key})" if (name := town.members[key].name) else key

    sections = [
        (f"{who(author)} to {short.get(resident, resident)}, {_ago(now - real)}", text)
        for author, resident, text, real, _ in rows
    ]
    if blocked := [who(k) for k, s in standings.items() if s.blocked and (member is None or k == member.id)]:
        sections.append(("Blocked", some_of(blocked)))
    total = rows[0][-1] if rows else 0
    text = f"The latest {len(rows)} of {total:,}." if total > len(rows) else f"{counted(total, 'whisper')}."
    return Page(f"Whispers by {member.name}" if member else "Whispers", text, tuple(sections))


def _ago(seconds: float) -> str:
    for length, unit in ((86400, "day"), (3600, "hour"), (60, "minute")):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
