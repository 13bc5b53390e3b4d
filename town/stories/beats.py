"""Moving an open story on. It never waits for a model or a resident past a set time."""

from town.core.turn import Turn
from town.mind.scenes.encounters import play, secrets_of
from town.mind.scenes.scene import Scene
from town.society import commitments, gatherings
from town.society.calendar import Gathering
from town.society.stories import OPEN, Meeting, Run
from town.stories import endings, meetings, quests
from town.stories.endings import Decide
from town.stories.quests import PlanQuest
from town.stories.telling import announce, tell
from town.world.channels import ADMIN
from town.world.moments import DAY, HOUR, describe_time

# Minutes that a beat waits for its people, after which it is only told.
PATIENCE = 30


def move_on(turn: Turn, run: Run) -> None:
    # After downtime, all that is overdue happens at once. An ending can also close another story.
    while any(other is run for other in turn.state[OPEN]):
        if _is_too_soon(turn, run):
            put_off(turn, run)
        if not run.announced and turn.now >= run.due - DAY:
            _give_notice(turn, run)
        if not _next(turn, run):
            return


def _is_too_soon(turn: Turn, run: Run) -> bool:
    """Whether a life could change before admins have had a day in which to say no."""
    if turn.now < run.due - DAY or turn.attended or not run.fateful:
        return False
    behind = turn.state.clock.at(turn.state.pulse.real) - turn.now
    catching_up = turn.unseen and (behind > HOUR or not turn.state.pulse.dozing)
    if run.announced:
        return catching_up and turn.now >= run.due - HOUR
    return catching_up or run.due - turn.now < DAY - HOUR


def put_off(turn: Turn, run: Run) -> None:
    """To the same hour, over a day from now."""
    if run.meeting and run.meeting.kind == "climax":
        meetings.dismiss(turn, run)
    run.announced, run.ending, run.reason = False, "", ""
    run.due += DAY * max(0, (turn.now - run.due) // DAY + 2)


def _give_notice(turn: Turn, run: Run) -> None:
    story, fateful = run.story, run.fateful
    run.announced, when = True, describe_time(run.due, turn.now)
    where = turn.rules.world.places[run.place].name
    announce(
        turn, run, "turns", f"{story.climax.text[0].rstrip('.')}: {when}, at {where}.", run.place, run.due
    )
    if fateful and not turn.attended:
        text = f"“{story.title}” ends {when}, and may change a life: {' Or: '.join(fateful)}"
        turn.post(ADMIN, "notice", f"{text} /story veto rules that out.", emoji="📖", origins=run.origins)


def _next(turn: Turn, run: Run) -> bool:
    """Do the next thing that is due. False if there is none."""
    meeting = run.meeting
    if meeting is None:
        if any(thought.story == run.id for thought in turn.thinking(PlanQuest)) and turn.now < run.due:
            return False
        return _arrange(turn, run)
    if meeting.kind == "climax" and not run.ending and turn.now >= meeting.at - HOUR:
        endings.settle(turn, run)
    if turn.now < meeting.at or any(thought.story == run.id for thought in turn.thinking(Decide)):
        return False
    if not meeting.text:
        there = meetings.all_there(turn, meeting)
        if not there and turn.now < meeting.at + PATIENCE:
            return False
        _fix_text(turn, run, meeting)
        if there and turn.minded and len(meeting.people) > 1:
            secrets = tuple(secrets_of(turn, meeting.people)) if turn.profile.secrets else ()
            so_far = f"(So far: {' '.join(run.told[-3:])})"
            play(
                turn,
                Scene(
                    meeting.place,
                    meeting.people,
                    secrets,
                    None,
                    True,
                    f"{meeting.text} {so_far}",
                    run.origins,
                ),
            )
    if any(scene.beat.startswith(meeting.text) for scene in turn.thinking(Scene)):
        return False
    _conclude(turn, run, meeting)
    return True


def _arrange(turn: Turn, run: Run) -> bool:
    story, progress, here = run.story, run.progress, turn.state.residents
    beats, move = story.beats[run.beats_done :], quests.next_move(run)
    left = len(beats) + len(progress.steps)
    # Beats and moves are interleaved, each kind spread over the whole story.
    moves = len(progress.done) + len(progress.steps)
    if move and story.plan and not (beats and run.beats_done * moves < len(progress.done) * len(story.beats)):
        people = (story.plan.who, *filter(None, [move.other]))
        place = meetings.place_for(turn, people[::-1], move.at)
        meeting = Meeting("move", meetings.time_for_beat(turn, run, people, place, left), place, people)
    elif beats:
        people = tuple(dict.fromkeys((beats[0].who, *beats[0].meets)))
        if not all(key in here for key in people):
            run.beats_done += 1
            return True
        place = meetings.place_for(turn, people, beats[0].at)
        meeting = Meeting("beat", meetings.time_for_beat(turn, run, people, place, left), place, people)
        if beats[0].hosts and meeting.at >= turn.now + gatherings.NOTICE:
            occasion = Gathering(people[0], beats[0].hosts, place, meeting.at, gatherings.MINUTES)
            gatherings.host(turn, occasion, run.origins)
    elif run.announced:
        people = tuple(dict.fromkeys(key for key in (story.climax.who, *story.climax.meets) if key in here))
        meeting = Meeting("climax", run.due, run.place, people)
    else:
        return False
    meetings.summon(turn, run, meeting)
    return True


def _fix_text(turn: Turn, run: Run, meeting: Meeting) -> None:
    if meeting.kind == "climax":
        meeting.text = f"{endings.final_ending(turn, run).text} {run.reason}".strip()
    elif meeting.kind == "move" and (move := quests.next_move(run)):
        meeting.works = quests.comes_off(turn, run, move)
        meeting.text = move.text if meeting.works else move.fails
    else:
        meeting.text = run.story.beats[run.beats_done].text[0]


def _conclude(turn: Turn, run: Run, meeting: Meeting) -> None:
    if meeting.kind == "climax":
        endings.finish(turn, run)
        return
    meetings.dismiss(turn, run)
    tell(turn, run, "turns", meeting.text, meeting.place, meeting.people)
    if meeting.kind == "move" and (move := quests.next_move(run)):
        quests.note(turn, run, move, worked=meeting.works)
        return
    first, *others = meeting.people
    for other in others:
        for one, to in ((first, other), (other, first)):
            commitments.feel(turn.state.residents[one], to, run.story.beats[run.beats_done].feeling)
    run.beats_done += 1
