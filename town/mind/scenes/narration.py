"""A scene in a sentence or two, for when the model does not write it."""

from town.core.origins import Origins
from town.core.state import Entry
from town.core.turn import Turn
from town.mind.scenes import aftermath
from town.mind.scenes.subjects import Topic
from town.society import commitments
from town.society.calendar import GATHERINGS
from town.society.rumors import RUMORS, Rumor
from town.text.words import listed


def narrate(
    turn: Turn, cast: tuple[str, ...], topics: tuple[Topic, ...], errand: Entry | None, origins: Origins
) -> None:
    short, rumors = turn.rules.short, turn.state[RUMORS]
    opener, life = short[cast[0]], turn.state.residents[cast[0]]
    strangers = [short[other] for other in cast[1:] if other not in life.feelings]
    parts = [f"{opener} meets {listed(strangers)} for the first time."] if strangers else []
    if errand:
        parts.append(f"{opener} has come to {errand.what}.")
    # Narration is public, so a secret waits for a scene that is spoken.
    told = {
        t: rumors[t.rumor] for t in topics[:1] if t.rumor is not None and t.rumor in rumors and not t.secret
    }
    for topic, rumor in told.items():
        parts.append(_telling(turn, topic.speaker, cast, rumor))
        parts += [f"{short[guest]} says no, and {why}." for guest, why in topic.answers if why]
    importance = max(2 if parts else 1, 3 * bool(strangers or errand), 5 * any(map(_is_fresh, told.values())))
    text = " ".join(parts) or f"{opener} passes the time of day with {listed([short[o] for o in cast[1:]])}."
    turn.record(
        "narration", "", text, place=life.place, importance=importance, emoji="🗨️",
        origins=origins, asked_in=commitments.asked_in(turn, cast[0], errand),
    )  # fmt: skip
    turn.count("conversations_narrated")
    aftermath.part(turn, cast, errand, list(told), 0)


def _telling(turn: Turn, teller: str, cast: tuple[str, ...], rumor: Rumor) -> str:
    """Readers get news in full while it is fresh, and after that only that it is going round."""
    short = turn.rules.short
    listeners = listed([short[other] for other in cast if other != teller])
    if _is_fresh(rumor) or rumor.repute:
        return f"{short[teller]} tells {listeners} the news: {rumor.text}"
    if gathering := turn.state[GATHERINGS].get(rumor.id):
        return f"{short[teller]} tells {listeners} of the plans for {gathering.what}."
    about = (
        f"the latest about {short[rumor.about]}" if rumor.about in short.keys() - {teller} else "the latest"
    )
    return f"{short[teller]} gives {listeners} {about}."


def _is_fresh(rumor: Rumor) -> bool:
    return len(rumor.knowers) <= 2 and not rumor.repute
