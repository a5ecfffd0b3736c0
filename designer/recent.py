"""A table that keeps only the few things that were last used."""

from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Recent(OrderedDict[str, T]):
    """Values by key, the least recently used first."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def use(self, key: str, make: Callable[[], T]) -> T:
        """Return the value of a key, making it if there is none."""
        if key not in self:
            self[key] = make()
        self.move_to_end(key)
        if len(self) > self._most:
            self.popitem(last=False)
        return self[key]
