"""A file that Hullbox has made, before it is written anywhere."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple


class Recipe(NamedTuple):
    """What a card was made from, so that a later export need not draw it again."""

    fingerprint: str
    page: int  # which of the ship's cards it is, from 0
    pages: int
    omissions: str  # what gave way to make it fit, for the same warnings


class Output(NamedTuple):
    """`name` is its path within the output folder. `sources` are the inputs whose ships it shows.

    The sources let a later export tell its own stale files from those of another fleet.
    """

    name: str
    data: bytes
    sources: Sequence[Path] = ()
    recipe: Recipe | None = None
    needs_new_date: bool = False  # it is written even if the folder has the same bytes


# Gives the files that an earlier export made from a fingerprint, in order, or none.
FindEarlier = Callable[[str], Sequence[Output]]
