"""Every scenario by name. One raises `Failed`, or returns what it counted."""

from collections.abc import Awaitable, Callable
from functools import partial

from benchmarks.faults import kills, outages
from benchmarks.faults.rig import Figures, Rig, open_rig

Scenario = Callable[[Rig], Awaitable[Figures]]


def scenarios(times_killed: int) -> dict[str, Scenario]:
    return {
        "requests": outages.failing_requests,
        "gateway": outages.gateway_drops,
        "deletions": outages.deletions_and_permissions,
        "kicks": outages.kicks,
        "disk": outages.full_disk,
        "model": outages.failing_model,
        "sigterm": outages.stop_in_mid_answer,
        "shards": outages.two_shards,
        "budget": kills.budget,
        "setup": kills.kills_during_setup,
        "kills": partial(kills.kills, times=times_killed),
    }


async def run(scenario: Scenario, seed: int) -> Figures:
    async with open_rig(seed) as rig:
        return await scenario(rig)
