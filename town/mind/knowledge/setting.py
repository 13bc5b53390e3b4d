"""The start of a system prompt: the same for every resident, so that a provider can cache it."""

from itertools import chain, zip_longest

from town.core.thought import Mind
from town.mind.knowledge.almanac import almanac
from town.text.tokens import within

# By an estimate that runs high: about 600 real ones.
MAX_TOKENS = 700


def setting(mind: Mind) -> list[str]:
    """The world's name and tone and, as far as the profile has room, who is who and when places open."""
    world, common = mind.rules.world, almanac(mind.rules)
    opening = f"This is {world.the_tone}, set {world.in_town}. {world.about}".strip()
    if mind.profile.name == "lean":
        return [opening]
    # Taken by turns, so that a large cast doesn't crowd out the places.
    by_turns = filter(None, chain(*zip_longest(common.jobs.values(), common.hours)))
    kept = set(within(MAX_TOKENS, [opening, *(fact.text for fact in by_turns)]))
    return [opening, *(fact.text for fact in (*common.jobs.values(), *common.hours) if fact.text in kept)]
