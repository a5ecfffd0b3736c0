"""Report a font library's failure on a user's font as a finding."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from designer.findings import Argument, HullboxError, Place, input_error


@contextmanager
def report_font_errors(font: Path | None, problem: str) -> Iterator[None]:
    """Report any exception as a fault in `font`. If that is None, it is a bug and propagates."""
    try:
        yield
    except HullboxError:
        raise
    except Exception:  # the libraries raise many kinds of error on a damaged file
        if font is None:
            raise
        raise bad_font(font, problem) from None


def bad_font(font: Path, problem: str) -> HullboxError:
    """Return the error for a font that cannot be used."""
    message = f"{problem}. Name another font, in a .ttf file."
    return input_error("bad-font", message, Place(str(font)), argument=Argument("font"))
