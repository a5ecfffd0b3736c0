"""The URLs from which a player adds classes to their library."""

import re
import string
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from designer.findings import HullboxError, Place, input_error

_GITHUB_PAGE = re.compile(r"https://github\.com/([^/]+/[^/]+)/blob/(.+)")
_CHECK_THE_ADDRESS = "Check the address, or save the file and add that."


def is_url(text: str) -> bool:
    """Return whether this is a web URL, and not a path."""
    return bool(re.match(r"https?://", text, re.IGNORECASE))


def raw_file_url(address: str) -> str:
    """Return the raw file's URL for a GitHub page. Any other URL is unchanged."""
    page = _GITHUB_PAGE.fullmatch(address)
    return f"https://raw.githubusercontent.com/{page[1]}/{page[2]}" if page else address


def to_ascii_url(address: str) -> str:
    """Encode a URL as ASCII for HTTP. Raises ValueError if its host name is invalid.

    Accents and spaces are escaped, as a browser would. What is escaped already stays so.
    """
    parts = urlsplit(address.strip())
    name, colon, port = parts.netloc.partition(":")
    host = name.encode("idna").decode() + colon + port
    return quote(parts._replace(netloc=host).geturl(), safe=string.punctuation)


def download_error(address: str, why: str, advice: str = _CHECK_THE_ADDRESS) -> HullboxError:
    """Return the error for a failed download."""
    message = f"this could not be fetched: {why}. {advice}"
    return input_error("cannot-fetch", message, Place(address))


def url_file_name(address: str) -> Path:
    """Return the name of the file at a URL."""
    path = re.split("[?#]", address.partition("//")[2])[0]
    return Path(PurePosixPath(unquote(path)).name.replace("\\", " ") or "classes")
