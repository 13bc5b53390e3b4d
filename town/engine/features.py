"""Every feature of a town. Each hook is called on them in this order."""

from town.mind import agenda, letters, reflection, whispers
from town.mind.acting import steps
from town.mind.knowledge import diary
from town.mind.planning import plans
from town.mind.replies import hearing
from town.mind.scenes import encounters
from town.press import feed, gazette
from town.society import changes, commitments, gatherings, incidents, rumors
from town.society.citizens import feature as citizens
from town.stories import feature as stories

FEATURES = (
    changes.FEATURE,
    rumors.FEATURE,
    gatherings.FEATURE,
    incidents.FEATURE,
    commitments.FEATURE,
    steps.FEATURE,
    diary.FEATURE,
    agenda.FEATURE,
    plans.FEATURE,
    reflection.FEATURE,
    whispers.FEATURE,
    hearing.FEATURE,
    stories.FEATURE,  # Before encounters, so that a beat gets its people before an idle scene does.
    encounters.FEATURE,
    citizens.FEATURE,
    letters.FEATURE,
    gazette.FEATURE,
    feed.FEATURE,  # Last, as it publishes what the others have recorded.
)
