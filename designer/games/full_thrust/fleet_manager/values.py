"""The values of FleetManager's JSON. Each is used, or is named in a warning."""

from collections.abc import Iterator, Mapping

from designer import limits
from designer.files.model import within
from designer.files.spelling import quoted, slug, whole
from designer.files.tree import as_list, place_in
from designer.findings import NOWHERE, Finding, HullboxError, Place, unreadable
from designer.games.full_thrust.ftship.tracking import TrackedObject

# What a player would call the keys for which Hullbox is known to have no place.
_DESCRIPTIONS = {
    "campaign": "the campaign's map, forces and log",
    "portraits": "the portraits",
    "dummy-bogeys": "the dummy markers",
    "gunboat-squadrons": "the gunboats that have no carrier",
    "layout-hints": "the places of the symbols",
}


class Fields(TrackedObject):
    """One object of a file. A value of the wrong kind is refused at its place."""

    def __init__(self, node: object, noun: str, otherwise: Place = NOWHERE) -> None:
        super().__init__(node, noun, otherwise)
        self._children: dict[str, list[Fields]] = {}

    def place_of(self, key: str) -> Place:
        """Where a key stands."""
        return place_in(self.node, key)

    def text(self, key: str) -> str:
        """A key's text, or none."""
        self.skip(key)
        value = self.node.get(slug(key))  # and not `get`, since a ship may be called "none"
        if isinstance(value, dict | list):
            raise self._fault(key, f"should be text, not {quoted(value)}")
        return " ".join(str(value or "").split())

    def number(self, key: str) -> int:
        """A key's whole number, or 0."""
        try:
            return within(whole(self.text(key) or 0), 0, limits.NUMBER)
        except ValueError as error:
            raise self._fault(key, str(error)) from None

    def is_on(self, key: str) -> bool:
        """Whether a key is true. With any other value it stays unread."""
        return bool(self.choice(key, {"true": "on"}))

    def choice(self, key: str, meanings: Mapping[str, str]) -> str:
        """What a key's value means, or nothing. With a value that is not known it stays unread."""
        value = self.peek(key)
        if not isinstance(value, str) or value not in meanings:
            return ""
        self.skip(key)
        return meanings[value]

    def words(self, key: str) -> list[str]:
        """A key's list of names."""
        items = as_list(self.get(key))
        for item in items:
            if not isinstance(item, str):
                raise self._fault(key, f"should hold names, not {quoted(item)}")
        return items

    def children(self, key: str) -> list["Fields"]:
        """A key's objects, whether it has one or a list."""
        if key not in self._children:
            noun = f"the {key} of {self.noun}".replace("_", " ")
            items = as_list(self.get(key))
            self._children[key] = [Fields(item, noun, self.place) for item in items]
        return self._children[key]

    def child(self, key: str) -> "Fields | None":
        """A key's one object, if it has it."""
        children = self.children(key)
        return children[0] if children else None

    def skip_all(self) -> None:
        """Count all that it holds as read, because a warning names the whole of it."""
        self.skip(*self.node)
        self._children.clear()

    def left_out(self, key: str, value: str = "", advice: str = "") -> Finding:
        """The warning for a key that Hullbox has no place for, or for one of its values."""
        given = value or self.peek(key)
        setting = f"{key}: {given}" if isinstance(given, str) else key
        what = _DESCRIPTIONS.get(slug(key)) or quoted(setting)
        return left_out(f"{what} in {self.noun}", self.place_of(key), advice)

    def unread(self) -> Iterator[Finding]:
        """A warning for each key, at any depth, that is set but was never read."""
        for key in self.unread_keys():
            if self.peek(key) != "0":  # which FleetManager writes for every figure that is unused
                yield self.left_out(key)
        for children in self._children.values():
            for child in children:
                yield from child.unread()

    def _fault(self, key: str, complaint: str) -> HullboxError:
        return unreadable("bad-value", f"{key} {complaint}.", self.place_of(key))


def left_out(what: str, place: Place, advice: str = "") -> Finding:
    """The warning for something that Hullbox has no place for."""
    message = f"{what} could not be carried over. {advice}".strip()
    return Finding("unused", message, place, "warning")
