"""Objects in another tool's JSON that note which of their keys were read."""

from collections.abc import Iterator
from typing import Any

from designer.files.spelling import quoted, slug
from designer.files.tree import Map, Text, place_of
from designer.findings import Place, unreadable

_UNSET = ("none", "undefined", "")
_OFF: tuple[object, ...] = (None, [], {}, "false", "no")


class TrackedObject:
    """A reader takes its values from this, and then reports the rest, so none is lost unseen."""

    def __init__(self, node: object, noun: str, otherwise: Place) -> None:
        if not isinstance(node, Map):
            message = f"{noun} should be an object with keys, not {quoted(node)}."
            raise unreadable("bad-value", message, place_of(node, otherwise))
        self.node = node
        self.place = node.place
        self.noun = noun  # what messages call it
        self._read_keys: set[str] = set()

    def peek(self, key: str) -> Any:
        """A key's value, or None if it is unset. This does not count as reading it."""
        value = self.node.get(slug(key))
        return None if value in _UNSET else value

    def get(self, key: str) -> Any:
        """A key's value, or None if it is unset. The key now counts as read."""
        self.skip(key)
        return self.peek(key)

    def skip(self, *keys: str) -> None:
        """Count keys as read, because they say nothing that the player would miss."""
        self._read_keys.update(slug(key) for key in keys)

    def unread_keys(self) -> Iterator[Text]:
        """Each key, as it was written, that is set but was never read."""
        for key, written in self.node.written.items():
            if key not in self._read_keys and self.peek(key) not in _OFF:
                yield written
