"""What members read of a story, and what residents keep of it."""

from typing import Literal

from town.core.events import StoryNews
from town.core.facts import present
from town.core.turn import Turn
from town.society import rumors
from town.society.stories import Run

Stage = Literal["begins", "turns", "ends"]

# Just short of an incident, which would have everyone drop what they are doing.
IMPORTANCE: dict[Stage, int] = {"begins": 7, "turns": 6, "ends": 8}


def announce(turn: Turn, run: Run, stage: Stage, text: str, place: str, due: int | None = None) -> None:
    world = turn.rules.world
    known = {**world.away, **world.residents}
    names = tuple(known[key].name for key in run.residents if key in known)
    template, ending = (run.template, run.ending) if stage == "ends" else ("", "")
    news = StoryNews(run.id, stage, names, run.story.title, "".join(run.told[-1:]), template, ending)
    turn.record(
        "story", "", text, place=turn.rules.place_or_another(place),
        importance=IMPORTANCE[stage], emoji="📖", due=due, origins=run.origins, news=news,
    )  # fmt: skip


def tell(turn: Turn, run: Run, stage: Stage, text: str, place: str, people: tuple[str, ...]) -> None:
    """How a story begins and ends is gossip. Its turns are known only to those who were in them."""
    announce(turn, run, stage, text, place)
    run.told.append(text)
    knowers = [key for key in people if key in turn.state.residents]
    if stage == "turns":
        for key in knowers:
            turn.remember(key, text, "observation", IMPORTANCE[stage], origins=run.origins)
        return
    rumor = rumors.start(turn, text, IMPORTANCE[stage], origins=run.origins)
    for key in dict.fromkeys([*knowers, *(present(turn.state, place) if stage == "ends" else ())]):
        rumors.learn(turn, key, rumor)
