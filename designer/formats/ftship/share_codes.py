"""Share codes: a ship's JSON, in LZ-String's URI encoding."""

from collections.abc import Iterable, Iterator

from designer.files.parsing import parse
from designer.files.tree import Map, Text, plain, tree_at
from designer.findings import HullboxError, input_error
from designer.formats.ftship import lz

CODE_LETTERS = 20_000
JSON_LETTERS = 1_000_000  # from all the codes in a file: one can unpack to the square of its length


def unpack_all(codes: Iterable[Text]) -> Iterator[Map]:
    """Yield the tree in each of a file's share codes."""
    letters_left = JSON_LETTERS
    for code in codes:
        tree, letters = _unpack(code, letters_left)
        letters_left -= letters
        yield tree_at(plain(tree), code.place)  # its lines are not the file's


def _unpack(code: Text, letters_left: int) -> tuple[Map, int]:
    """Return a code's tree, and the length of its JSON."""
    if not code:
        message = "there is no share code here. Copy the whole link from ftShipBuilder again."
        raise input_error("bad-share-code", message, code.place)
    if len(code) > CODE_LETTERS:
        message = f"a share code may have {CODE_LETTERS:,} letters at most. Save the ship as JSON."
        raise input_error("too-large", message, code.place)
    # A gap is either where the line was wrapped, or a + that a browser turned into a space.
    for attempt in dict.fromkeys((code.replace(" ", ""), code.replace(" ", "+"))):
        try:
            source = lz.unpack(attempt, letters_left)
            tree = parse(source, code.place.file)
        except lz.TooLongError:
            message = (
                f"this file's share codes unpack to over {JSON_LETTERS:,} letters. "
                "Copy this one again, or give it a file of its own."
            )
            raise input_error("too-large", message, code.place) from None
        except (lz.DamagedError, HullboxError):
            continue
        if isinstance(tree, Map):
            return tree, len(source)
    message = "this share code is cut off or damaged. Copy it from ftShipBuilder again."
    raise input_error("bad-share-code", message, code.place)
