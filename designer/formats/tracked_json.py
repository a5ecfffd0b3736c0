"""A JSON object that records which of its keys have been read."""

from collections.abc import Iterator
from typing import Any

from designer.files.tree import Map, Text, place_in, place_of
from designer.findings import Place, input_error
from designer.text.spelling import slug
from designer.text.words import quoted

_UNSET = ("none", "undefined", "")
_EMPTY_OR_FALSE: tuple[object, ...] = (None, [], {}, "false", "no")


class TrackedObject:
    """A reader takes its values from this and then reports the unread keys, so none is lost."""

    def __init__(self, node: object, label: str, default_place: Place) -> None:
        if not isinstance(node, Map):
            message = f"{label} should be an object with keys, not {quoted(node)}."
            raise input_error("bad-value", message, place_of(node, default_place))
        self.node = node
        self.place = node.place
        self.label = label  # what messages call it
        self._read_keys: set[str] = set()

    def place_of(self, key: str) -> Place:
        """Return where a key stands in the file."""
        return place_in(self.node, key)

    def peek(self, key: str) -> Any:
        """Return a key's value, or None if it is unset, without marking it as read."""
        value = self.node.get(slug(key))
        return None if value in _UNSET else value

    def get(self, key: str) -> Any:
        """Return a key's value, or None if it is unset, and mark it as read."""
        self.skip(key)
        return self.peek(key)

    def skip(self, *keys: str) -> None:
        """Mark keys as read, because they say nothing that the player would miss."""
        self._read_keys.update(slug(key) for key in keys)

    def unread_keys(self) -> Iterator[Text]:
        """Yield each key, as it was written, that is set but was never read."""
        for key, written in self.node.written.items():
            if key not in self._read_keys and self.peek(key) not in _EMPTY_OR_FALSE:
                yield written
