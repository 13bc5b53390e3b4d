"""Which templates a world has no residents for."""

from random import Random

from town.world.rules import Rules
from town.world.stories.casting import cast
from town.world.stories.schema import Role, Story
from town.world.stories.templates import templates_for

# What other stories and daily life alter. The rest of a role is fixed by the world file.
_PASSING = {"single", "office", "tie", "feels_at_least", "feels_at_most", "lives_with", "works_with"}
# Casting draws at random, and can miss the only resident who fits.
TRIES = 5


def never_cast(rules: Rules) -> list[str]:
    """The templates of its mood that no turn of feelings, ties or offices would find a cast for."""
    return [
        key
        for key, story in templates_for(rules.world.the_mood).items()
        if not any(cast(_at_best(story), rules, {}, Random(seed)) for seed in range(TRIES))
    ]


def _at_best(story: Story) -> Story:
    """Without the conditions that time can meet, and the changes that depend on them."""
    roles = {
        name: Role.model_validate(role.model_dump(exclude=_PASSING | {"stranger"}))
        for name, role in story.roles.items()
    }
    endings = {
        key: ending.model_copy(update={"changes": tuple(c for c in ending.changes if c.change == "reveal")})
        for key, ending in story.endings.items()
    }
    return story.model_copy(update={"roles": roles, "endings": endings, "opening_changes": ()})
