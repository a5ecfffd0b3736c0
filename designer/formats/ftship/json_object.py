"""Typed access to an object in ftShipBuilder's JSON."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from designer.files.tree import as_list
from designer.findings import Finding, HullboxError, Place, input_error
from designer.formats.ftship.names import Choice
from designer.formats.tracked_json import TrackedObject
from designer.text.parsing import parse_flag
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted, with_full_stop

T = TypeVar("T")


class JsonObject(TrackedObject):
    """An object in the file. A value that cannot be converted raises HullboxError at its key."""

    def __init__(self, node: object, label: str, default_place: Place) -> None:
        super().__init__(node, label, default_place)
        self.skip("name", "id", "uuid", "x", "y")

    def error(self, key: str, complaint: str) -> HullboxError:
        """Return the error to raise for a key with a bad value."""
        message = with_full_stop(f"{key} of {self.label} {complaint}")
        return input_error("bad-value", message, self.place_of(key))

    def value(self, key: str, convert: Callable[[Any], T], default: T | None = None) -> T:
        """Return a key's converted value. Without a default, the key is required."""
        value = self.get(key)
        if value is None:
            if default is None:
                raise self.error(key, "is missing. Add it")
            return default
        try:
            return convert(value)
        except ValueError as error:
            raise self.error(key, str(error)) from None

    def flag(self, key: str) -> bool:
        """Return whether a key is true."""
        return self.value(key, parse_flag, default=False)

    def choice(self, key: str, table: Mapping[str, T], default: T | None = None) -> T:
        """Return what a table has for a key's value. Without a default, the key is required."""
        return self.value(key, lambda value: look_up(value, table), default)

    def choices(self, key: str, table: Mapping[str, str]) -> list[str]:
        """Return what a table has for each item of a key's list, once each."""

        def convert(items: object) -> list[str]:
            return list(dict.fromkeys(look_up(item, table) for item in as_list(items)))

        return self.value(key, convert, default=[])

    def word(self, choice: Choice) -> str:
        """Return the Hullbox word for the value that the file gives to a choice."""
        if True in choice.words:
            return choice.words[self.flag(choice.key)]
        table = {value: word for value, word in choice.words.items() if isinstance(value, str)}
        return self.choice(choice.key, table, default="")

    def skip_if(self, key: str, usual: object) -> None:
        """Mark a key as read if it has the value that Hullbox takes for granted."""
        if self.node.get(slug(key)) == usual:
            self.skip(key)

    def unread_warnings(self) -> Iterator[Finding]:
        """Yield a warning for each key that is set but was never read."""
        for key in self.unread_keys():
            message = (
                f"Hullbox has no rule for {quoted(key)} of {self.label}, and leaves it out. "
                "Check that the ship is as you meant."
            )
            yield Finding("ignored-key", message, key.place, "warning")


def look_up(value: object, table: Mapping[str, T]) -> T:
    """Return what a table has for a value, however it is cased. Raise ValueError if nothing."""
    for name, meaning in table.items():
        if isinstance(value, str) and slug(name) == slug(value):
            return meaning
    raise ValueError(f"cannot be {quoted(value)}. {suggestion(str(value), table)}")
