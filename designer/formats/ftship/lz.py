"""Unpack LZ-String's URI encoding: a dictionary code, written six bits to a letter.

The bits are a run of numbers, each with its lowest bit first. 0 and 1 bring in a new UTF-16 unit
of 8 or 16 bits, 2 is the end, and any other names a phrase. Each new unit is a phrase, and so is
each piece of output with the first unit of the next. A number has as many bits as the highest
that could stand there.
"""

from string import ascii_lowercase, ascii_uppercase, digits

_LETTERS = ascii_uppercase + ascii_lowercase + digits + "+-"
_BITS = {letter: f"{value:06b}" for value, letter in enumerate(_LETTERS)}
_UNIT_WIDTHS = {0: 8, 1: 16}
_END = 2


class DamagedError(ValueError):
    """The code is cut off, or is not LZ-String's."""


class TooLongError(ValueError):
    """The code unpacks to more than was allowed."""


class _BitReader:
    """Reads the numbers in a code, one at a time."""

    def __init__(self, code: str) -> None:
        if not _BITS.keys() >= set(code):
            raise DamagedError
        self.bits = "".join(_BITS[letter] for letter in code)
        self.position = 0

    def read(self, width: int) -> int:
        bits = self.bits[self.position : self.position + width]
        if len(bits) < width:
            raise DamagedError
        self.position += width
        return int(bits[::-1], 2)


def unpack(code: str, max_length: int) -> str:
    """Return the text in a code. Raise as soon as it is found to be damaged or too long."""
    reader = _BitReader(code)
    phrases = ["", "", ""]  # the first three numbers name none
    pieces: list[str] = []
    length = 0
    while True:
        number = reader.read(len(phrases).bit_length())
        if number == _END:
            break
        if number in _UNIT_WIDTHS:
            piece = chr(reader.read(_UNIT_WIDTHS[number]))
            phrases.append(piece)
        elif number < len(phrases):
            piece = phrases[number]
        elif number == len(phrases) and pieces:  # the very phrase that this piece completes
            piece = pieces[-1] + pieces[-1][0]
        else:
            raise DamagedError
        if pieces:
            phrases.append(pieces[-1] + piece[0])
        pieces.append(piece)
        length += len(piece)
        if length > max_length:
            raise TooLongError
    return "".join(pieces).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
