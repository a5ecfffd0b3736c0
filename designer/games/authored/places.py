"""Where in the hull a game file puts a track's boxes."""

from typing import NamedTuple

from designer.files.model import one_line
from designer.text.words import join_words, quoted

# How far aft each is, as the bearing of the weapons that it stands among.
STATIONS = {"bow": 20.0, "fore": 70.0, "middle": 115.0, "aft": 160.0, "stern": 178.0}
SIDES = {"port": (-1,), "starboard": (1,), "sides": (-1, 1)}


class HullPlace(NamedTuple):
    """A station, and a side for each group of boxes: -1 port, 0 the centre line, 1 starboard."""

    station: float
    sides: tuple[int, ...]


def parse_place(value: object) -> HullPlace:
    """Parse words such as `fore`, `port` or `aft sides`."""
    words = one_line(value).casefold().replace("-", " ").split()
    stations = [STATIONS[word] for word in words if word in STATIONS]
    sides = [SIDES[word] for word in words if word in SIDES]
    if len(stations) > 1 or len(sides) > 1 or len(stations) + len(sides) != max(len(words), 1):
        raise ValueError(
            f"cannot be {quoted(value)}. Give {join_words(STATIONS)}, "
            f'and then any one of {join_words(SIDES)}, as in "aft sides"'
        )
    return HullPlace(stations[0] if stations else STATIONS["middle"], sides[0] if sides else (0,))
