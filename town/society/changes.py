"""Lasting changes in a running town: making them, undoing them, and letting residents know."""

from collections.abc import Sequence
from zlib import crc32

from town.core.events import ChangeNews
from town.core.facts import present
from town.core.feature import Feature
from town.core.parts import Part
from town.core.state import State
from town.core.turn import Turn
from town.memory.revisions import Past, Present, Untrue
from town.society import rumors
from town.world.changes.apply import AnyChange
from town.world.changes.history import History, Outcome, Record, extended
from town.world.rules import Rules
from town.world.schema import Snapshot, World

HISTORY = Part("changes", History, frozen=True)

BIG_NEWS, SMALL_NEWS = 8, 6
# Nobody needs to be told of these.
_KNOWN_TO_ALL = ("office", "leave", "remove", "add place", "remove place")
_EMOJI = {
    "tie": "🔗", "job": "🛠️", "home": "🏠", "habit": "🕰️", "office": "🎖️", "place": "🪧",
    "reveal": "📣", "arrive": "🏠", "leave": "🧳", "profile": "📝",
}  # fmt: skip


def history(state: State) -> tuple[Record, ...]:
    """The changes that stand, oldest first."""
    return state[HISTORY].records


def filed_world(state: State, world: World) -> World:
    """The town's world as its file has it, before any change."""
    past = state[HISTORY]
    return world if past.from_snapshot else past.filed or world


def snapshot(state: State) -> Snapshot:
    """The seed may be a server's id, so the town goes by a checksum."""
    town = crc32(f"{state.seed} {state.founded}".encode())
    return Snapshot(town=town, moment=state.now, change=state[HISTORY].last_id)


def commit(turn: Turn, changes: Sequence[AnyChange], *, story: str = "", by_admin: bool = False) -> None:
    """Make all the changes, or raise `Refused` and make none. The turn is then in the new world."""
    while changes:
        world, past = turn.rules.world, turn.state[HISTORY]
        if adopt(turn, extended(world, past, changes, time=turn.now, story=story, by_admin=by_admin)):
            return


def adopt(turn: Turn, outcome: Outcome) -> bool:
    """False if a thought that had to be let go first changed the world itself, so that this is stale."""
    old, new = turn.rules.world, outcome.world
    places = {key: life.place for key, life in turn.state.residents.items()}
    if not turn.enter(turn, Rules(new)):
        return False
    turn.state[HISTORY] = outcome.history
    if outcome.made or outcome.undone:
        _follow(turn, old)
    for record in outcome.made:
        if record.wording.public:
            _announce(turn, record, old, _scene_of(turn, record, places))
    for record in outcome.undone:
        _take_back(turn, record, old, _scene_of(turn, record, places))
    return True


def _follow(turn: Turn, old: World) -> None:
    """Bring feelings, tools and objects into line with what has changed."""
    for key, life in turn.state.residents.items():
        now = turn.rules.world.residents[key]
        was = old.residents.get(key, now)
        for other in [
            each for each in was.ties | now.ties if each in old.residents and each in life.feelings
        ]:
            before, after = was.ties.get(other), now.ties.get(other)
            if (before and (before.feeling, before.kind)) != (after and (after.feeling, after.kind)):
                life.feelings[other] = float(after.feeling if after else 0)
        life.facts += [fact for fact in now.has if fact not in was.has and fact not in life.facts]
    first = {thing: states[0] for place in old.places.values() for thing, states in place.objects.items()}
    for thing, states in turn.rules.object_states.items():
        if first.get(thing) != states[0]:
            turn.state.objects[thing] = states[0]


def _announce(turn: Turn, record: Record, old: World, place: str) -> None:
    wording, lives = record.wording, turn.state.residents
    importance = BIG_NEWS if record.life_changing or record.secret else SMALL_NEWS
    newcomer = turn.rules.world.residents.get(wording.residents[0]) if record.kind == "arrive" else None
    turn.record(
        "change", "", f"{wording.text} {newcomer.about}".strip() if newcomer else wording.text,
        place=place, importance=importance, emoji=_EMOJI[record.kind],
        news=ChangeNews(record.kind, record.story, _names(turn, record, old)),
    )  # fmt: skip
    if wording.outdates:
        turn.revisions.append(Past(wording.since, wording.outdates, frozenset(turn.rules.tie_sentences)))
    # Whoever had it in confidence is free to speak of it now.
    rumors.drop(turn, record.secret)
    own = [key for key in wording.residents if key in lives]
    close = [key for key, each in turn.rules.world.residents.items() if not each.ties.keys().isdisjoint(own)]
    if record.kind == "profile":
        close = [key for key, life in lives.items() if own[0] in life.feelings]
    knowers = dict.fromkeys([*own, *(lives if record.change.change in _KNOWN_TO_ALL else close)])
    # A rumor fades, and these are not to forget.
    for key in knowers if importance == BIG_NEWS else own:
        turn.remember(key, wording.text, "seed", importance)
    rumor = rumors.start(turn, wording.text, importance)
    for key in (*knowers, *present(turn.state, place)):
        rumors.learn(turn, key, rumor)


def _take_back(turn: Turn, record: Record, old: World, place: str) -> None:
    if not record.wording.public:
        return
    text = record.wording.text
    rumors.drop(turn, text)
    turn.memories = [memory for memory in turn.memories if memory.text != text]
    turn.revisions += [Untrue(text), *[Present(record.wording.since)] * bool(record.wording.since)]
    turn.record(
        "change", "", f"An admin has undone this: {text}", place=place, importance=SMALL_NEWS, emoji="↩️",
        news=ChangeNews("undo", record.story, _names(turn, record, old)),
    )  # fmt: skip


def _names(turn: Turn, record: Record, old: World) -> tuple[str, ...]:
    people = (turn.rules.world.person(key) or old.person(key) for key in record.wording.residents)
    return tuple(person.name for person in people if person)


def _scene_of(turn: Turn, record: Record, whereabouts: dict[str, str]) -> str:
    """A change is public, so it is told at a public place if the town has one."""
    places = turn.rules.world.places
    near = [getattr(record.change, "place", None), *map(whereabouts.get, record.wording.residents), *places]
    return min((key for key in near if key and key in places), key=lambda key: places[key].home)


def _found(turn: Turn) -> None:
    turn.state[HISTORY] = History(complete=True)


FEATURE = Feature(state=(HISTORY,), found=_found)
