"""News, which travels only by being seen or told."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from town.core.feature import Feature
from town.core.origins import Origins
from town.core.parts import Part
from town.core.state import State
from town.core.trace import Trace
from town.core.turn import Turn
from town.memory.record import PUBLIC, Kind, Memory
from town.world.moments import DAY
from town.world.schema import World

# The town's live news. What falls out is still remembered, but no longer passed on.
MAX_RUMORS = 60
# From this importance up, a thing is worth passing on.
NEWSWORTHY = 6
# A secret stays one among this many, however small the town.
CONFIDANTS = 3
# Word of a member's character goes no further than this many.
MAX_HEARERS = 8


@dataclass(slots=True)
class Rumor:
    """News that is still worth telling. Each memory of it carries its id."""

    id: int
    text: str
    importance: int
    until: int
    knowers: dict[str, int] = field(default_factory=dict)  # Each one's own memory of it.
    origins: Origins = ()
    member: str = ""
    about: str = ""  # The first resident that it names.
    since: int = 0
    due: int = 0  # For news of something to come, when that is. It is told until then, and to anyone.
    secret: bool = False  # It is passed on in confidence, until most of the town knows it.
    repute: int = 0  # 1 if it speaks well of `member`, and -1 if ill.


def _are_sound(rumors: dict[int, Rumor]) -> bool:
    return len(rumors) <= MAX_RUMORS and all(k == r.id and 1 <= r.importance <= 10 for k, r in rumors.items())


RUMORS = Part("rumors", dict[int, Rumor], _are_sound)
# The secrets of their own that a resident has told, and to whom.
CONFIDED = Part("confided", dict[str, list[str]])


def start(
    turn: Turn,
    text: str,
    importance: int,
    *,
    origins: Origins = (),
    member: str = "",
    due: int = 0,
    until: int = 0,
) -> Rumor:
    rumors = turn.state[RUMORS]
    if len(rumors) >= MAX_RUMORS:
        del rumors[min(rumors.values(), key=lambda r: (bool(r.due), r.until)).id]
    until, about = (
        until or turn.now + importance * DAY // 2,
        next(iter(turn.rules.people.mentioned(text)), ""),
    )
    rumor = Rumor(turn.new_id(), text, importance, until, {}, origins, member, about, turn.now, due)
    rumors[rumor.id] = rumor
    return rumor


def learn(
    turn: Turn,
    resident: str,
    rumor: Rumor,
    kind: Kind = "observation",
    teller: str = "",
    *,
    audience: str = PUBLIC,
) -> None:
    """A listener's memory cites the teller's, which is how a rumor is traced."""
    if resident in rumor.knowers:
        return
    source = turn.rules.short[teller] if teller else ""
    rumor.knowers[resident] = turn.remember(
        resident,
        f"{source} told me{' in confidence' * rumor.secret}: {rumor.text}" if teller else rumor.text,
        kind,
        rumor.importance,
        source=source,
        audience=audience,
        member=rumor.member,
        rumor=rumor.id,
        evidence=(rumor.knowers[teller],) if teller else (),
        origins=rumor.origins,
    )
    # However many its owner tells, it takes someone else to let it out.
    if teller not in ("", next(iter(rumor.knowers))):
        rumor.secret &= len(rumor.knowers) <= max(CONFIDANTS, len(turn.state.residents) / 2)


def worth_telling(turn: Turn, cast: list[str]) -> list[tuple[str, Rumor]]:
    """Who could tell the others what, the best first. Nobody gossips about someone to their face."""

    def tellable(teller: str, rumor: Rumor) -> bool:
        if teller not in rumor.knowers or all(other in rumor.knowers for other in cast):
            return False
        if rumor.text in turn.state.residents[teller][CONFIDED]:
            return False  # It is the confidant who lets a secret out.
        if rumor.repute and len(rumor.knowers) >= MAX_HEARERS:
            return False
        if rumor.due:
            return rumor.due > turn.now
        return rumor.about == teller or rumor.about not in cast

    def appeal(teller: str, rumor: Rumor) -> float:
        own = next(iter(rumor.knowers)) == teller
        return rumor.importance + 2 * own + 2 * turn.random.random()

    news = [(who, rumor) for who in cast for rumor in turn.state[RUMORS].values() if tellable(who, rumor)]
    return sorted(news, key=lambda pair: -appeal(*pair))


def current(state: State, memories: list[Memory]) -> list[Memory]:
    """Without news that has gone stale, which still speaks in the present: "Odile is holding a party"."""
    return [memory for memory in memories if memory.rumor is None or memory.rumor in state[RUMORS]]


def _fade(turn: Turn) -> None:
    turn.state[RUMORS] = {key: rumor for key, rumor in turn.state[RUMORS].items() if rumor.until > turn.now}


def drop(turn: Turn, text: str) -> None:
    """It stops going round. The news of a gathering goes only with the gathering."""
    turn.state[RUMORS] = {
        key: rumor for key, rumor in turn.state[RUMORS].items() if rumor.text != text or rumor.due
    }


def _reconcile(turn: Turn, _: World) -> None:
    for rumor in turn.state[RUMORS].values():
        rumor.knowers = {key: memory for key, memory in rumor.knowers.items() if key in turn.state.residents}


def _erase(turn: Turn, trace: Trace) -> None:
    turn.state[RUMORS] = {
        key: rumor
        for key, rumor in turn.state[RUMORS].items()
        if not (key in trace.ids or trace.takes(rumor.origins, rumor.text, rumor.since))
    }


def _renumber(turn: Turn, ids: Mapping[int, int]) -> None:
    for rumor in turn.state[RUMORS].values():
        rumor.id = ids[rumor.id]
        rumor.knowers = {key: ids[memory] for key, memory in rumor.knowers.items() if memory in ids}
    turn.state[RUMORS] = {rumor.id: rumor for rumor in turn.state[RUMORS].values()}


FEATURE = Feature(
    state=(RUMORS,), life=(CONFIDED,),
    new_day=_fade, reconcile=_reconcile, erase=_erase, wake=_fade, renumber=_renumber,
)  # fmt: skip
