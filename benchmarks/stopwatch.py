"""What a piece of work costs, and how long it keeps everything else waiting."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

# Seconds between looks at the event loop. Looking more often would itself show in the CPU time.
BEAT = 0.005


@dataclass(frozen=True, slots=True)
class Lap:
    """In milliseconds."""

    wall: float
    cpu: float  # Of all threads.
    stall: float  # The longest that the event loop went without a turn.


class Stopwatch:
    def __init__(self) -> None:
        self.laps: defaultdict[str, list[Lap]] = defaultdict(list)

    @asynccontextmanager
    async def timing(self, name: str) -> AsyncIterator[None]:
        marks = [_mark()]

        async def watch() -> None:
            while True:
                await asyncio.sleep(BEAT)
                marks.append(_mark())

        watcher = asyncio.create_task(watch())
        try:
            yield
        finally:
            watcher.cancel()
        walls, cpus = zip(*marks, _mark(), strict=True)
        # A gap counts only as far as this process was running, so another program's load is not a stall.
        stall = max(min(walls[n] - walls[n - 1], cpus[n] - cpus[n - 1]) for n in range(1, len(walls)))
        self.laps[name].append(Lap(walls[-1] - walls[0], cpus[-1] - cpus[0], stall))


def _mark() -> tuple[float, float]:
    return 1000 * time.perf_counter(), 1000 * time.process_time()
