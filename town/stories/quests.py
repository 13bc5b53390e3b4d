"""A story's plan: the model writes it, the planner supervises it, and any move may be refused."""

from collections.abc import Collection
from dataclasses import dataclass

from town.core.origins import Origins
from town.core.state import Mode
from town.core.thought import Mind, Thought
from town.core.turn import Turn
from town.mind.planning import schemes
from town.mind.planning.plans import model_plans
from town.mind.planning.schemes import Draft, Scheme
from town.society.citizens import sway
from town.society.stories import OPEN, Progress, Run
from town.world.moments import HOUR
from town.world.stories.schema import Move, Quest

# The chance that a move which can fail does, and what each point of the other's dislike adds to it.
RISK, RISK_A_POINT = 0.2, 0.04


@dataclass(frozen=True, slots=True)
class PlanQuest(Thought[Draft]):
    story: str
    scheme: Scheme
    origins: Origins = ()

    async def think(self, mind: Mind) -> Draft:
        return await schemes.draft(mind, self.scheme)

    def apply(self, turn: Turn, answer: Draft) -> None:
        schemes.learn(turn, answer)
        for run in turn.state[OPEN]:
            current = run.id == self.story and not run.meeting and _scheme(turn, run) == self.scheme
            if current and turn.state.options.mode == Mode.SUPERVISED:
                progress = run.progress
                progress.steps, progress.author, progress.verdict = (
                    list(answer.steps),
                    answer.author,
                    answer.verdict,
                )


def scheme_of(quest: Quest, progress: Progress, here: Collection[str]) -> Scheme:
    moves = tuple(
        schemes.Move(move.name, move.verb, move.needs, move.gives, move.spends, move.cost)
        for move in quest.moves
        if move.name not in progress.failed and move.other in (None, *here)
    )
    return Scheme(quest.who, quest.aim, quest.wants, tuple(progress.has), moves)


def _scheme(turn: Turn, run: Run) -> Scheme | None:
    return scheme_of(run.story.plan, run.progress, turn.state.residents) if run.story.plan else None


def plan(turn: Turn, run: Run) -> None:
    """The planner's plan stands until the model's comes."""
    if (scheme := _scheme(turn, run)) is None:
        return
    progress, steps = run.progress, schemes.cheapest(scheme)
    progress.steps, progress.author = list(steps or ()), "planner"
    progress.verdict = "there is no way left" if steps is None else "the cheapest way"
    if steps and turn.minded and model_plans(turn):
        turn.ask(PlanQuest(run.id, scheme, run.origins), deadline=turn.now + 2 * HOUR)


def next_move(run: Run) -> Move | None:
    moves = run.story.plan.moves if run.story.plan else ()
    return next((move for move in moves if [move.name] == run.progress.steps[:1]), None)


def comes_off(turn: Turn, run: Run, move: Move) -> bool:
    who = sway.lead_of(run)
    if move.fails and (side := sway.heeded(turn, run, (sway.HELP, sway.HINDER))):
        return side == sway.HELP
    feeling = turn.state.residents[move.other].feelings.get(who, 0) if move.other else 0
    return not move.fails or turn.random.random() >= RISK - RISK_A_POINT * min(feeling, 2)


def note(turn: Turn, run: Run, move: Move, *, worked: bool) -> None:
    progress = run.progress
    if worked:
        progress.done.append(progress.steps.pop(0))
        progress.has = [*(thing for thing in progress.has if thing not in move.spends), move.gives]
    else:
        progress.failed.append(move.name)
        plan(turn, run)


def succeeded(run: Run) -> bool:
    return run.story.plan is not None and {*run.story.plan.wants} <= {*run.progress.has}
