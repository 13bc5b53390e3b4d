"""Where on the map each resident is, at any minute of a reel."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from itertools import count, groupby

from town.press.pictures.scenery.layout import Layout, Plot
from town.press.pictures.sheet import Point
from town.press.pictures.timelapse.reel import ASLEEP, Reel

# A real walk takes a few minutes, which would be one frame. These are drawn out so that the eye can follow.
_CELLS_A_MINUTE, _SHORTEST_WALK, _LONGEST_WALK = 1.5, 15, 45


@dataclass(frozen=True, slots=True)
class _Stay:
    arrives: int
    seat: Point
    road: list[Point]  # From the last seat to this one.


class Walks:
    def __init__(self, reel: Reel, layout: Layout, side: int) -> None:
        """`side` is that of a face."""
        self._tracks = reel.tracks
        self._stays: dict[str, list[_Stay]] = defaultdict(list)
        arrivals = [
            (next(stops).time, key, place)
            for key, track in reel.tracks.items()
            for place, stops in groupby(track, lambda stop: stop.place)
        ]
        # Each keeps their seat until they leave, so a crowd does not shuffle whenever someone joins it.
        seats: dict[str, tuple[str, int]] = {}
        for time, key, place in sorted(arrivals, key=lambda arrival: arrival[0]):
            taken, plot, road = set(seats.values()), layout.plots[place], []
            number = next(number for number in count() if (place, number) not in taken)
            seat = _seat(plot, number, side)
            if key in seats:
                lane = layout.roads.between(layout.plots[seats[key][0]].door, plot.door)
                road = [self._stays[key][-1].seat, *((x, y - side // 2) for x, y in lane[1:-1]), seat]
            seats[key] = place, number
            self._stays[key].append(_Stay(time, seat, road))

    def at(self, resident: str, moment: int) -> tuple[Point, str]:
        """Where their face is, and the emoji over it. On the way, that is of what they are going to do."""
        stays, track = self._stays[resident], self._tracks[resident]
        index = bisect_right(stays, moment, key=lambda stay: stay.arrives) - 1
        spot, setting_out = stays[index].seat, moment
        for onward in stays[index + 1 : index + 2]:
            minutes = max(_SHORTEST_WALK, min(_LONGEST_WALK, len(onward.road) / _CELLS_A_MINUTE))
            minutes = min(minutes, (onward.arrives - stays[index].arrives) * 0.75)
            if (left := (onward.arrives - moment) / minutes) < 1:
                spot, setting_out = onward.road[round((1 - left) * (len(onward.road) - 1))], onward.arrives
        emoji = track[bisect_right(track, setting_out, key=lambda stop: stop.time) - 1].emoji
        return spot, "🥱" if emoji == ASLEEP and setting_out != moment else emoji


def _seat(plot: Plot, number: int, side: int) -> Point:
    """In rows from the sign upwards. A crowd too large for that fills in the gaps."""
    step = side * 7 // 8
    across, pitch = max(1, plot.box.width // step), side * 3 // 2
    rows = max(1, round(plot.yard.height / pitch + 0.3))
    layer, number = divmod(number, across * rows)
    row, column = divmod(number, across)
    x = plot.door[0] + (2 * column - across + 1) * step // 2
    return x + layer % 2 * side // 3, plot.door[1] - side // 2 - row * pitch - layer % 4 * side // 4
