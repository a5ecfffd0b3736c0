"""The geometry of the workshop's chart of mean damage by range."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from designer.layout.ticks import round_step

_USUAL_BAND = 6  # long ranges are marked in multiples of it
_MOST_RANGE_TICKS, _MOST_DAMAGE_TICKS = 9, 5


class Line(NamedTuple):
    """A weapon's mean damage, as steps on a chart that is 100 wide and 100 high."""

    title: str
    points: str
    means: Sequence[float]  # from range 0


def step_chart(series: Mapping[str, Sequence[float]]) -> dict[str, object]:
    """Return a template's lines and ticks, for each series of means by range."""
    reach = max(map(len, series.values()), default=0)
    if not reach:
        return {"lines": []}
    unit = _USUAL_BAND if reach > 2 * _USUAL_BAND else 1
    across = unit * max(1, round(round_step(reach / unit, _MOST_RANGE_TICKS)))
    widest = math.ceil(reach / across) * across
    most = max(max(means, default=0) for means in series.values())
    up = round_step(most, _MOST_DAMAGE_TICKS)
    highest = math.ceil(most / up) * up

    def points(means: Sequence[float]) -> str:
        """A mean holds for all that is beyond the range before it, and up to its own."""
        corners = []
        for distance, mean in enumerate([*means[1:], 0]):
            height = 100 * (1 - mean / highest)
            ends = (distance, distance + 1) if distance < len(means) - 1 else (distance,)
            corners += [f"{100 * end / widest:.2f},{height:.2f}" for end in ends]
        return " ".join(corners)

    return {
        "lines": [Line(title, points(means), means) for title, means in series.items()],
        "ranges": [(each, 100 * each / widest) for each in range(0, widest + 1, across)],
        "amounts": [(n * up, 100 * (1 - n * up / highest)) for n in range(round(highest / up) + 1)],
    }
