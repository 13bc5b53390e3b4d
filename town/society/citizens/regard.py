"""What each resident thinks of each member. Time alone never moves it."""

from town.core.events import EventKind
from town.core.messages import Message
from town.core.origins import Origins
from town.core.state import State
from town.core.turn import Turn
from town.society import rumors
from town.society.citizens.record import CITIZENS, Standing, called, citizen_of, mark, update_bond
from town.society.rumors import RUMORS
from town.world.moments import DAY
from town.world.rules import Rules

# What each thing is worth.
TALK, ADVICE, KEPT_WORD, GIFT, ERRAND = 1, 3, 3, 4, 5
HINDRANCE, RUDENESS, ABUSE = -2, -4, -15
HEARSAY = 3
# How far one resident's regard can move in a town day, and how much of that talk alone can bring.
DAILY_GAIN, DAILY_TALK, DAILY_LOSS = 8, 2, 15
HIGHEST = 70
# Hearsay makes someone known or doubted, and never a friend or unwelcome.
HEARSAY_LIMIT = 6
# Gossip about members gives way to the town's own news. One piece each way goes round for so many residents.
REPUTATION_IMPORTANCE, RESIDENTS_A_REPUTATION = 4, 8


_NEWS = {
    Standing.FRIEND: "counts {} as a friend now",
    Standing.CONFIDANT: "has come to trust {} with anything",
    Standing.UNWELCOME: "wants nothing more to do with {}",
}


def standing(state: State, member: str, resident: str) -> Standing:
    return citizen_of(state, member).standing(resident)


def confided(rules: Rules, state: State, member: str, resident: str) -> str:
    """The secret that a confidant is told."""
    trusted = standing(state, member, resident) == Standing.CONFIDANT
    return next(iter(rules.world.residents[resident].secrets), "") if trusted else ""


def move(
    turn: Turn,
    member: str,
    resident: str,
    by: float,
    origins: Origins,
    *,
    private: bool = False,
    most: float = DAILY_GAIN,
) -> float:
    """Returns how far it moved, within the day's limits. A new standing is news, if it came in public."""
    citizen, today = turn.state[CITIZENS][member], turn.now // DAY
    bond = citizen.bond(resident)
    gained, lost = (bond.gained, bond.lost) if bond.day == today else (0, 0)
    room = max(0, most - gained)
    regard = max(Standing.UNWELCOME, min(HIGHEST, bond.regard + max(lost - DAILY_LOSS, min(room, by))))
    moved = regard - bond.regard
    gained, lost = gained + max(0, moved), lost + max(0, -moved)
    update_bond(turn, member, resident, regard=regard, day=today, gained=gained, lost=lost)
    now = Standing.at(regard)
    if now != Standing.at(bond.regard) and now in _NEWS and (moved > 0) == (now > 0) and not private:
        news, name = _NEWS[now].format(called(turn.rules, citizen.name)), turn.rules.short[resident]
        spread(turn, member, resident, f"{name} {news}.", 1 if now > 0 else -1, origins)
        # The town's own voice holds nobody up to shame.
        if now > 0:
            kind: EventKind = "credit" if now == Standing.CONFIDANT else "deed"
            turn.record(kind, resident, news, importance=5, emoji="💛", origins=origins)
            mark(turn, member, f"{name} {_NEWS[now].format('you')}.", origins)
    return moved


def reward(turn: Turn, message: Message, resident: str, by: float) -> float:
    """For a gift or an errand, which counts for more if the member had given their word."""
    member = message.member.id
    if turn.state[CITIZENS][member].bond(resident).awaits(turn.now):
        by += KEPT_WORD
        update_bond(turn, member, resident, promised=0)
    return move(turn, member, resident, by, (message.origin,), private=message.private)


def spread(turn: Turn, member: str, resident: str, text: str, repute: int, origins: Origins) -> None:
    """Start gossip about a member, if there is room for more and none like it is going round."""
    going = [rumor.member for rumor in turn.state[RUMORS].values() if rumor.repute == repute]
    if member in going or len(going) > len(turn.state.residents) // RESIDENTS_A_REPUTATION:
        return
    rumor = rumors.start(turn, text, REPUTATION_IMPORTANCE, origins=origins, member=member)
    rumor.repute = repute
    rumors.learn(turn, resident, rumor)


def heed_gossip(turn: Turn) -> None:
    for memory in turn.memories:
        rumor = turn.state[RUMORS].get(memory.rumor or 0)
        if rumor and rumor.repute and memory.evidence and (citizen := turn.state[CITIZENS].get(rumor.member)):
            regard = citizen.bond(memory.resident).regard
            room = max(0, HEARSAY_LIMIT - regard * rumor.repute)
            update_bond(
                turn, rumor.member, memory.resident, regard=regard + rumor.repute * min(HEARSAY, room)
            )
