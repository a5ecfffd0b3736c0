"""One file fetched from the web, within bounds of size and time."""

import threading
import urllib.error
import urllib.request
from http.client import HTTPException

from designer import limits
from designer.workspace.addresses import failure, file_at


def download(address: str) -> bytes:
    """The bytes at an address. A server that drips them cannot keep it waiting."""
    outcome: list[bytes | str] = []
    thread = threading.Thread(
        target=lambda: outcome.append(_fetched(file_at(address))), daemon=True
    )
    thread.start()
    thread.join(limits.DOWNLOAD_SECONDS)
    data = outcome[0] if outcome else f"it took over {limits.DOWNLOAD_SECONDS} seconds"
    if isinstance(data, str):
        raise failure(address, data)
    return data


def _fetched(address: str) -> bytes | str:
    """The bytes, or why there are none. Only HTTP is spoken, even after a redirection."""
    opener = urllib.request.OpenerDirector()
    for handler in ("Proxy", "HTTP", "HTTPS", "HTTPDefaultError", "HTTPRedirect", "Unknown"):
        opener.add_handler(getattr(urllib.request, f"{handler}Handler")())
    opener.add_handler(urllib.request.HTTPErrorProcessor())
    try:
        with opener.open(address, timeout=limits.DOWNLOAD_SECONDS) as reply:
            data: bytes = reply.read(limits.FILE_BYTES + 1)
            is_cut_short = bool(reply.length)
    except urllib.error.HTTPError as error:
        return f"the server answered {error.code}"
    except (OSError, ValueError, HTTPException) as error:
        reason = getattr(error, "reason", error)
        return str(getattr(reason, "strerror", None) or reason).lower()[:200] or "no answer came"
    if len(data) > limits.FILE_BYTES:
        return f"it is over the limit of {limits.FILE_BYTES:,} bytes"
    return "it was cut short" if is_cut_short else data
