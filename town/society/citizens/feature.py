"""Citizens, as the engine calls on them."""

from dataclasses import replace

from town.core.feature import Feature
from town.core.messages import Message
from town.core.trace import Trace
from town.core.turn import Turn
from town.society.citizens import errands, regard, sway
from town.society.citizens.lacks import Errand
from town.society.citizens.possible import OUTINGS
from town.society.citizens.record import CITIZENS, called, update
from town.world.schema import World


def greeting(turn: Turn, message: Message) -> tuple[str, Errand] | None:
    """Once for each member: a welcome, and the one errand that it offers."""
    if turn.state[CITIZENS][message.member.id].greeted:
        return None
    update(turn, message.member.id, greeted=True)
    errand, name = errands.standby(turn.rules, turn.state, message.member.id), message.member.name
    return f"Welcome to {turn.rules.world.name}, {called(turn.rules, name)}.", errand


def _new_day(turn: Turn) -> None:
    for life in turn.state.residents.values():
        if life[OUTINGS]:
            life[OUTINGS] = 0


def _reconcile(turn: Turn, _: World) -> None:
    """Someone who has only left may come back, and will still know the member."""
    for member, citizen in turn.state[CITIZENS].items():
        bonds = {
            key: bond
            for key, bond in citizen.bonds.items()
            if turn.rules.world.person(key) and key not in turn.forgotten
        }
        if len(bonds) < len(citizen.bonds):
            update(turn, member, bonds=bonds)


def _erase(turn: Turn, trace: Trace) -> None:
    """Erasing one message takes the record of its deed. What the deed brought about stays."""
    turn.state[CITIZENS].pop(trace.forgets, None)
    for member, citizen in turn.state[CITIZENS].items():
        marks = tuple(each for each in citizen.marks if not trace.takes(each.origins, each.text, each.time))
        if len(marks) < len(citizen.marks):
            update(turn, member, marks=marks)
        if trace.taints(citizen.latest.origins):
            update(turn, member, latest=replace(citizen.latest, origins=(), erased=True))


def _stop_hearing(turn: Turn, member: str) -> None:
    if member in turn.state[CITIZENS]:
        update(turn, member, stakes={})


FEATURE = Feature(
    state=(CITIZENS,), life=(OUTINGS,),
    new_day=_new_day, after_step=sway.ask_the_room, conclude=regard.heed_gossip,
    reconcile=_reconcile, erase=_erase, stop_hearing=_stop_hearing,
)  # fmt: skip
