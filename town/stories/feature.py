"""Stories, as the engine calls on them."""

from dataclasses import replace

from town.core.events import ChangeNews
from town.core.feature import Feature
from town.core.state import Pace
from town.core.trace import Trace
from town.core.turn import Turn
from town.memory.revisions import Untrue
from town.society import rumors
from town.society.stories import ENDED, OPEN, SCHEDULE
from town.stories import beats, drafts, endings, meetings, openings, quests
from town.world.channels import ADMIN
from town.world.schema import World

_NEW = (
    "The bot now has stories, which change things for good: jobs, homes, couples, who comes and who goes. "
    "You hear of such an ending a day ahead, and /story veto or /story undo stops it. "
    "/story pace off keeps things as they are."
)
_UNDONE = " (An admin has since undone what came of this.)"


def _found(turn: Turn) -> None:
    turn.state[SCHEDULE].began = turn.now


def _after_step(turn: Turn) -> None:
    if not turn.state[SCHEDULE].began:
        _found(turn)
        turn.post(ADMIN, "notice", _NEW, emoji="📖")
    for run in list(turn.state[OPEN]):
        beats.move_on(turn, run)
    if turn.state.options.pace != Pace.OFF:
        drafts.each_night(turn)
        openings.open_one(turn)


def _reconcile(turn: Turn, _: World) -> None:
    """A story goes on without a minor part, and ends with the loss of someone whom it turns on."""
    world, schedule = turn.rules.world, turn.state[SCHEDULE]
    schedule.cast = {key: moment for key, moment in schedule.cast.items() if key in world.residents}
    for run in list(turn.state[OPEN]):
        story, meeting = run.story, run.meeting
        leads = {
            story.climax.who,
            *story.climax.meets[:1],
            story.plan.who if story.plan else story.climax.who,
        }
        if not leads <= world.residents.keys():
            endings.call_off(turn, run, ", now that someone is gone")
            continue
        if run.place not in world.places:
            run.place = meetings.place_for(turn, (story.climax.who,), None)
        if meeting and not (meeting.place in world.places and {*meeting.people} <= world.residents.keys()):
            meetings.dismiss(turn, run)
        moves = story.plan.moves if story.plan else ()
        if any(m.name in run.progress.steps and m.other not in (None, *world.residents) for m in moves):
            meetings.dismiss(turn, run)
            quests.plan(turn, run)


def _erase(turn: Turn, trace: Trace) -> None:
    """The words go. What a story has changed stays."""
    state = turn.state
    for run in state[OPEN]:
        if trace.taints(run.origins) or any(trace.takes(run.origins, opening) for opening in run.told[:1]):
            meetings.dismiss(turn, run)
            state[OPEN] = [other for other in state[OPEN] if other is not run]
    for run in state[OPEN]:
        run.told = [text for text in run.told if not trace.takes(run.origins, text)]
        beats = tuple(
            beat.model_copy(update={"text": ("",)}) if trace.takes(run.origins, beat.text[0]) else beat
            for beat in run.story.beats[: run.beats_done]
        )
        run.story = run.story.model_copy(update={"beats": beats + run.story.beats[run.beats_done :]})
    state[ENDED] = [
        replace(ended, told=told)
        for ended in state[ENDED]
        if not (trace.taints(ended.origins) or trace.takes(ended.origins, ended.told[-1]))
        for told in [tuple(text for text in ended.told if not trace.takes(ended.origins, text))]
    ]


def _conclude(turn: Turn) -> None:
    drafts.from_whispers(turn)
    undone = {e.news.story for e in turn.events if isinstance(e.news, ChangeNews) and e.news.change == "undo"}
    for index, ended in enumerate(turn.state[ENDED] if undone else ()):
        if ended.id in undone and not ended.told[-1].endswith(_UNDONE):
            *before, last = ended.told
            rumors.drop(turn, last)
            turn.revisions.append(Untrue(last))
            turn.state[ENDED][index] = replace(ended, told=(*before, last + _UNDONE))


def _wake(turn: Turn) -> None:
    """The admins of a restored town have had no notice of what was about to happen in it."""
    for run in turn.state[OPEN]:
        if run.story.big and run.announced:
            beats.put_off(turn, run)


FEATURE = Feature(
    state=(OPEN, ENDED, SCHEDULE),
    thoughts={"story": drafts.DraftStory, "decision": endings.Decide, "quest": quests.PlanQuest},
    after_step=_after_step, conclude=_conclude, found=_found,
    wake=_wake, reconcile=_reconcile, erase=_erase,
)  # fmt: skip
