"""The queue for a model's slots: strict by priority, and in rotation within one."""

import asyncio

from town.llm.asking import Priority

# One slot in this many is kept from background work, so a member seldom waits for one.
KEPT_ONE_IN = 3

_Ticket = asyncio.Future[None]


class Turns:
    def __init__(self, slots: int) -> None:
        self._slots = slots
        # A lone slot has to be shared, or no background work would ever be done.
        self._background_slots = max(1, slots - max(1, slots // KEPT_ONE_IN))
        self._in_background = 0
        self.running = 0
        # Tickets by priority, account and member. The order of a dictionary's keys is the rotation.
        self._lines: dict[Priority, dict[str, dict[str, list[_Ticket]]]] = {p: {} for p in Priority}

    async def take(self, priority: Priority, account: str, member: str) -> None:
        """Wait for a slot, which the caller must give back."""
        ticket: _Ticket = asyncio.get_running_loop().create_future()
        self._lines[priority].setdefault(account, {}).setdefault(member, []).append(ticket)
        self._hand_out()
        try:
            await ticket
        except asyncio.CancelledError:
            # A cancelled ticket is skipped when it comes up; one called just now already holds a slot.
            if not ticket.cancelled():
                self.give_back(priority)
            raise

    def give_back(self, priority: Priority) -> None:
        self.running -= 1
        self._in_background -= not priority.urgent
        self._hand_out()

    def _hand_out(self) -> None:
        for priority, line in self._lines.items():
            while line and self._has_room(priority):
                ticket = _next_in_rotation(line)
                if not ticket.cancelled():
                    self.running += 1
                    self._in_background += not priority.urgent
                    ticket.set_result(None)

    def _has_room(self, priority: Priority) -> bool:
        return self.running < self._slots and (
            priority.urgent or self._in_background < self._background_slots
        )


def _next_in_rotation(line: dict[str, dict[str, list[_Ticket]]]) -> _Ticket:
    """Take the first account's first member's oldest ticket, and send both to the back."""
    account = next(iter(line))
    members = line.pop(account)
    member = next(iter(members))
    ticket, *later = members.pop(member)
    if later:
        members[member] = later
    if members:
        line[account] = members
    return ticket
