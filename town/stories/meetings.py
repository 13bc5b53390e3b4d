"""Finding a time and a place for the people in a beat, and getting them there."""

from collections.abc import Iterable

from town.core.turn import Turn
from town.society import commitments
from town.society.commitments import AGENDA
from town.society.stories import OPEN, SCHEDULE, Meeting, Run
from town.text.words import listed
from town.world.moments import DAY, HOUR, midnight
from town.world.rules import is_open

SLOT = 30
# Each climax aims at an hour this much later than the last, so that readers in every time zone get some.
CLIMAX_DRIFT = 7


def place_for(turn: Turn, people: tuple[str, ...], wish: str | None) -> str:
    world = turn.rules.world
    if wish and wish in world.places:
        return wish
    roomy = [key for key, place in world.places.items() if not place.home and place.capacity is None]
    own = [work for key in people if (work := world.residents[key].work) and work in roomy]
    return turn.random.choice(own or roomy or [world.residents[people[0]].home])


def first_that_suits(turn: Turn, people: tuple[str, ...], place: str, moments: Iterable[int]) -> int:
    """The first moment at which all are up, free and let in. Failing that, the one that suits most."""
    rules = turn.rules
    climaxes = [run.due for run in turn.state[OPEN]]

    def drawbacks(moment: int) -> int:
        count = sum(abs(moment - due) < HOUR for due in climaxes)
        for key in people:
            sleeps = rules.world.residents[key].sleeps
            count += 4 * bool(sleeps and (moment - SLOT in sleeps or moment + SLOT in sleeps))
            count += 2 * (not is_open(rules, key, place, moment))
            count += bool(commitments.clash(turn.state.residents[key], moment, SLOT))
        return count

    return min(moments, key=drawbacks)


def time_for_climax(turn: Turn, people: tuple[str, ...], place: str, days: int) -> int:
    schedule = turn.state[SCHEDULE]
    schedule.climax_hour = aim = (schedule.climax_hour + CLIMAX_DRIFT) % 24
    hours = sorted(range(24), key=lambda hour: min((hour - aim) % 24, (aim - hour) % 24))
    return first_that_suits(turn, people, place, (midnight(turn.now) + days * DAY + h * HOUR for h in hours))


def time_for_beat(turn: Turn, run: Run, people: tuple[str, ...], place: str, left: int) -> int:
    """`left` things, this one among them, are spread evenly over the time before the climax."""
    gap = (run.due - turn.now) // (left + 1)
    moments = range(turn.now - turn.now % SLOT + 2 * SLOT, min(run.due - HOUR, turn.now + 2 * gap), SLOT)
    nearest = sorted(moments, key=lambda moment: abs(moment - turn.now - gap))
    return first_that_suits(turn, people, place, nearest or [turn.now])


def summon(turn: Turn, run: Run, meeting: Meeting) -> None:
    run.meeting = meeting
    for key in meeting.people:
        others = [turn.rules.short[other] for other in meeting.people if other != key]
        what = f"meet {listed(others)}" if others else f"see to “{run.story.title}”"
        commitments.wait_at(turn, key, meeting.place, meeting.at, what, run.origins)


def dismiss(turn: Turn, run: Run) -> None:
    meeting, run.meeting = run.meeting, None
    if meeting is None:
        return
    for key in turn.state.residents.keys() & meeting.people:
        life = turn.state.residents[key]
        # An entry that is begun has the time at which its resident came.
        life[AGENDA] = [
            entry
            for entry in life[AGENDA]
            if not (
                entry.waits and entry.place == meeting.place and (entry.begun or entry.start == meeting.at)
            )
        ]


def all_there(turn: Turn, meeting: Meeting) -> bool:
    lives = (turn.state.residents[key] for key in meeting.people)
    return all(
        life.place == meeting.place and not (life.asleep or life.heading or life.in_scene) for life in lives
    )
