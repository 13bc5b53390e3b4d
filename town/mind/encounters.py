"""Who falls into conversation with whom, and what each will bring up."""

from town.mind import gatherings, rumors
from town.mind.scene import Scene
from town.mind.script import Topic
from town.mind.turn import Turn
from town.world.moments import DAY, HOUR
from town.world.state import Life

MAX_SPEAKERS = 4
MAX_SCENES_A_DAY = 8
# The chance each minute that a resident of full sociability, in company, starts talking.
CHATTINESS = 0.035
# Minutes between two scenes of the same pair.
SAME_PAIR = 3 * HOUR
JOIN_CHANCE = 0.15
# A secret goes only to a friend this close, and rarely.
CONFIDANT, CONFIDE_CHANCE = 4, 0.04
# A scene holds its residents for this many real minutes, within these bounds in town minutes.
HOLD, SHORTEST_HOLD, LONGEST_HOLD = 8, 15, 90
# Real seconds for which a channel counts as watched after a member speaks there.
WATCHED_FOR = 1800


def meet(turn: Turn, minutes: int) -> None:
    company: dict[str, list[str]] = {}
    for key, life in turn.state.residents.items():
        if not (life.in_scene or life.asleep or life.heading):
            company.setdefault(life.place, []).append(key)
    for here in company.values():
        for opener in list(here):
            if opener in here and len(here) > 1 and (cast := _cast(turn, opener, here, minutes)):
                here[:] = [resident for resident in here if resident not in cast]
                _open(turn, cast)


def _errand(life: Life) -> str | None:
    """Whom a resident has come to see."""
    entry = life.plan.entry if life.plan else None
    return entry.meet if entry and any(other.id == entry.id for other in life.agenda) else None


def _is_free(turn: Turn, resident: str) -> bool:
    """The day's scenes are earned hour by hour, so that some are left for the evening, when members come."""
    life, sleeps = turn.state.residents[resident], turn.rules.world.residents[resident].sleeps
    awake_for = (turn.now - (sleeps.start + sleeps.minutes if sleeps else 0)) % DAY
    celebrating = life.plan is not None and life.plan.entry.gathering is not None
    allowed = min(MAX_SCENES_A_DAY, 2 + awake_for // (2 * HOUR)) + 2 * celebrating
    return life.free_to_talk <= turn.now and life.scenes_today < allowed


def _cast(turn: Turn, opener: str, here: list[str], minutes: int) -> list[str]:
    lives, random = turn.state.residents, turn.random
    life = lives[opener]
    if (sought := _errand(life)) and sought in here:
        return [opener, sought]
    eagerness = 0.3 + 0.7 * turn.rules.world.residents[opener].sociability
    if not _is_free(turn, opener) or random.random() > minutes * CHATTINESS * eagerness:
        return []
    others = [
        other
        for other in here
        if other != opener
        and _is_free(turn, other)
        and life.last_talked.get(other, 0) + SAME_PAIR <= turn.now
    ]
    # Strangers and people not seen for a while come first.
    others.sort(
        key=lambda other: (
            -random.random()
            * min(DAY, turn.now - life.last_talked.get(other, 0))
            * (1 if other in life.feelings else 3)
        )
    )
    joiners = [
        other
        for other in others[1 : MAX_SPEAKERS - 1]
        if random.random() < JOIN_CHANCE * min(3, len(others) - 1)
    ]
    return [opener, others[0], *joiners] if others else []


def _open(turn: Turn, cast: list[str]) -> None:
    state = turn.state
    opener = state.residents[cast[0]]
    topics: list[Topic] = []
    for speaker in cast:
        if len(topics) < 2 and (topic := _topic(turn, speaker, cast, topics)):
            topics.append(topic)
    errand = opener.plan.entry if opener.plan and _errand(opener) in cast else None
    channel = turn.rules.channel(opener.place)
    # A member is waiting to see what comes of their whisper.
    awaited = errand is not None and errand.source == "whisper"
    watched = (
        turn.attended
        or awaited
        or any(
            exchange.channel == channel and exchange.real + WATCHED_FOR > state.pulse.real
            for exchange in state.exchanges.values()
        )
    )
    scene = Scene(opener.place, tuple(cast), tuple(topics), errand, watched)
    if not turn.minded:
        scene.narrate(turn)
        return
    hold = max(SHORTEST_HOLD, min(LONGEST_HOLD, round(HOLD * state.clock.speed)))
    turn.ask(scene, deadline=turn.now + hold)
    for speaker in cast:
        state.residents[speaker].in_scene = True


def _topic(turn: Turn, speaker: str, cast: list[str], taken: list[Topic]) -> Topic | None:
    life, listeners = turn.state.residents[speaker], [other for other in cast if other != speaker]
    secrets = [s for s in turn.rules.world.residents[speaker].secrets if s not in life.confided]
    trusted = all(life.feelings.get(other, 0) >= CONFIDANT for other in listeners)
    if secrets and trusted and turn.random.random() < CONFIDE_CHANCE:
        return Topic(speaker, secrets[0])
    rumor = rumors.best_for(turn, speaker, listeners, {topic.rumor for topic in taken if topic.rumor})
    if rumor is None:
        return None
    answers = tuple(
        (guest, gatherings.reason_to_decline(turn, guest, rumor.gathering))
        for guest in listeners
        if rumor.gathering and guest not in rumor.knowers
    )
    return Topic(speaker, rumor.text, rumor.id, answers, rumor.origins)
