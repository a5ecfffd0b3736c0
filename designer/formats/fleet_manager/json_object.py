"""Typed access to an object in FleetManager's JSON."""

from collections.abc import Iterator, Mapping

from designer import limits
from designer.files.model import within
from designer.files.tree import as_list
from designer.findings import NOWHERE, Finding, HullboxError, Place, input_error
from designer.formats.common import single_spaced
from designer.formats.tracked_json import TrackedObject
from designer.text.parsing import parse_int
from designer.text.spelling import slug
from designer.text.words import quoted

# What a player would call the keys for which Hullbox is known to have no place.
_DESCRIPTIONS = {
    "campaign": "the campaign's map, forces and log",
    "portraits": "the portraits",
    "dummy-bogeys": "the dummy markers",
    "gunboat-squadrons": "the gunboats that have no carrier",
    "layout-hints": "the places of the symbols",
}


class JsonObject(TrackedObject):
    """An object in the file. A value of the wrong type raises HullboxError at its key."""

    def __init__(self, node: object, label: str, default_place: Place = NOWHERE) -> None:
        super().__init__(node, label, default_place)
        self._children: dict[str, list[JsonObject]] = {}

    def text(self, key: str) -> str:
        """Return a key's text, or an empty string."""
        self.skip(key)
        value = self.node.get(slug(key))  # and not `get`, since a ship may be called "none"
        if isinstance(value, dict | list):
            raise self._error(key, f"should be text, not {quoted(value)}")
        return single_spaced(str(value or ""))

    def number(self, key: str) -> int:
        """Return a key's whole number, or 0."""
        try:
            return within(parse_int(self.text(key) or 0), 0, limits.NUMBER)
        except ValueError as error:
            raise self._error(key, str(error)) from None

    def flag(self, key: str) -> bool:
        """Return whether a key is true. With any other value it stays unread."""
        return bool(self.choice(key, {"true": "on"}))

    def choice(self, key: str, meanings: Mapping[str, str]) -> str:
        """Return what a key's value means. An unknown value gives "", and stays unread."""
        value = self.peek(key)
        if not isinstance(value, str) or value not in meanings:
            return ""
        self.skip(key)
        return meanings[value]

    def words(self, key: str) -> list[str]:
        """Return a key's list of names."""
        items = as_list(self.get(key))
        for item in items:
            if not isinstance(item, str):
                raise self._error(key, f"should hold names, not {quoted(item)}")
        return items

    def children(self, key: str) -> list["JsonObject"]:
        """Return a key's objects, whether it has one or a list."""
        if key not in self._children:
            label = f"the {key} of {self.label}".replace("_", " ")
            items = as_list(self.get(key))
            self._children[key] = [JsonObject(item, label, self.place) for item in items]
        return self._children[key]

    def child(self, key: str) -> "JsonObject | None":
        """Return a key's one object, if it has it."""
        children = self.children(key)
        return children[0] if children else None

    def skip_all(self) -> None:
        """Mark all that it holds as read, because a warning names the whole of it."""
        self.skip(*self.node)
        self._children.clear()

    def key_warning(self, key: str, value: str = "", advice: str = "") -> Finding:
        """Return the warning for a key that Hullbox has no place for, or for one of its values."""
        given = value or self.peek(key)
        setting = f"{key}: {given}" if isinstance(given, str) else key
        what = _DESCRIPTIONS.get(slug(key)) or quoted(setting)
        return left_out_warning(f"{what} in {self.label}", self.place_of(key), advice)

    def unread_warnings(self) -> Iterator[Finding]:
        """Yield a warning for each key, at any depth, that is set but was never read."""
        for key in self.unread_keys():
            if self.peek(key) != "0":  # which FleetManager writes for every figure that is unused
                yield self.key_warning(key)
        for children in self._children.values():
            for child in children:
                yield from child.unread_warnings()

    def _error(self, key: str, complaint: str) -> HullboxError:
        return input_error("bad-value", f"{key} {complaint}.", self.place_of(key))


def left_out_warning(what: str, place: Place, advice: str = "") -> Finding:
    """Return the warning for something that Hullbox has no place for."""
    message = f"{what} could not be carried over. {advice}".strip()
    return Finding("unused", message, place, "warning")
