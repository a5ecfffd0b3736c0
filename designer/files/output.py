"""A file that Hullbox has made, before it is written anywhere."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Output(NamedTuple):
    """`name` is its path within the output folder. `sources` are the inputs whose ships it shows.

    The sources let a later export tell its own stale files from those of another fleet.
    """

    name: str
    data: bytes
    sources: Sequence[Path] = ()
