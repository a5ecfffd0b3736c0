"""The values of FleetManager's JSON, each refused at its place if it is of the wrong kind."""

from designer import limits
from designer.files.model import within
from designer.files.spelling import quoted, whole
from designer.files.tree import Map, as_list, place_in, place_of
from designer.findings import Finding, Place, unreadable


def text_in(node: Map, key: str) -> str:
    """A key's text, or none."""
    value = node.get(key.replace("_", "-"))
    if isinstance(value, dict | list):
        message = f"{key} should be text, not {quoted(value)}."
        raise unreadable("bad-value", message, place_in(node, key))
    return " ".join(str(value or "").split())


def number_in(node: Map, key: str) -> int:
    """A key's whole number, or 0."""
    try:
        return within(whole(text_in(node, key) or 0), 0, limits.NUMBER)
    except ValueError as error:
        raise unreadable("bad-value", f"{key} {error}.", place_in(node, key)) from None


def is_on(node: Map, key: str) -> bool:
    """Whether a key is true, and not merely there."""
    return node.get(key.replace("_", "-")) == "true"


def words_in(node: Map, key: str) -> list[str]:
    """A key's list of names."""
    return [each for each in as_list(node.get(key.replace("_", "-"))) if isinstance(each, str)]


def objects_in(node: Map, key: str) -> list[Map]:
    """A key's objects, whether it has one or a list."""
    items = as_list(node.get(key.replace("_", "-")))
    for item in items:
        if not isinstance(item, Map):
            message = f"{key} should hold objects with keys, not {quoted(item)}."
            raise unreadable("bad-value", message, place_of(item, node.place))
    return items


def left_out(what: str, place: Place, advice: str = "") -> Finding:
    """The warning for something that Hullbox has no place for."""
    return Finding(
        "unused", f"{what} could not be carried over. {advice}".strip(), place, "warning"
    )
