import pytest

from benchmarks.citizens import press
from tests.stories.conftest import begin, liven, play_out  # noqa: F401
from tests.support import BAKERY, SAM
from town.core.posts import Offer
from town.society.citizens.record import citizen_of


@pytest.fixture(autouse=True)
async def _at_work(town, pass_time):
    """Marta is behind her counter."""
    await pass_time(town, 8)
    assert town.state.residents["marta"].place == "bakery"


@pytest.fixture
def run(town, wall):
    """`await run("do", "buy bread")` gives the command's page."""

    async def run(command, *values, member=SAM, channel=BAKERY, town=town):
        wall.now += 15
        offer = command if isinstance(command, Offer) else Offer("", command, values)
        page = await press(town, member, offer, channel)
        await town.workers.idle()
        return page

    return run


@pytest.fixture
def sam(town):
    return lambda: citizen_of(town.state, SAM.id)
