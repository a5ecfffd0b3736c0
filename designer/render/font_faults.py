"""A font library's failure on a player's font, as a finding."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from designer.findings import Argument, HullboxError, Place, input_error


@contextmanager
def blamed_on(font: Path | None, complaint: str) -> Iterator[None]:
    """Report an error as this font's. With no font of the player's, it is a bug, and goes on."""
    try:
        yield
    except HullboxError:
        raise
    except Exception:  # the libraries raise many kinds of error on a damaged file
        if font is None:
            raise
        raise bad_font(font, complaint) from None


def bad_font(font: Path, complaint: str) -> HullboxError:
    """The error for a font that cannot be used."""
    message = f"{complaint}. Name another font, in a .ttf file."
    return input_error("bad-font", message, Place(str(font)), argument=Argument("font"))
