"""Searches that are run a slice at a time, so that the app can answer other requests between.

They are kept only in memory. One that is lost is run again, and comes out the same.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from designer.app.core.running_trials import SLICE_SECONDS
from designer.findings import Finding, HullboxError
from designer.recent import Recent
from designer.searches.rounds import Search, SlicedSearch

T = TypeVar("T")

_MOST_SEARCHES = 12


class RunningSearch(SlicedSearch[T], Generic[T]):
    """A search, with its key: a hash of all that its answer depends on."""

    def __init__(self, key: str, search: Search[T]) -> None:
        super().__init__(search)
        self.key = key
        self.faults: Sequence[Finding] = ()  # why it has no answer

    def run_slice(self) -> None:
        """Run for a moment. A fault is kept, and ends the search."""
        try:
            self.run_for(SLICE_SECONDS)
        except HullboxError as error:
            self.faults, self.answer, self.is_finished = error.findings, None, True


class RunningSearches:
    """The last few searches, by key."""

    def __init__(self) -> None:
        self._by_key = Recent[RunningSearch[Any]](_MOST_SEARCHES)

    def open(self, key: str, begin: Callable[[], Search[T]]) -> RunningSearch[T]:
        """Return the search that has this key, or else a new one. Neither is run."""
        return self._by_key.use(key, lambda: RunningSearch(key, begin()))

    def run_slice(self, key: str) -> None:
        """Run a search for a moment. If it has been lost, its screen will open it again."""
        if key in self._by_key:
            self._by_key[key].run_slice()
