"""Downloads one file, within limits of size and time."""

import queue
import ssl
import threading
import time
import urllib.error
import urllib.request
from http.client import HTTPException, HTTPMessage, HTTPResponse
from typing import IO

from designer import limits
from designer.findings import HullboxError
from designer.workspace.urls import download_error, raw_file_url, to_ascii_url

_TRY_AGAIN = "Try again later, or save the file and add that."


def download(address: str) -> bytes:
    """Return the bytes at a URL. Raises HullboxError, with the cause, on any failure."""
    outcomes: queue.SimpleQueue[bytes | HullboxError] = queue.SimpleQueue()

    def fetch() -> None:
        try:
            outcomes.put(_fetch(address))
        except HullboxError as error:
            outcomes.put(error)

    # A socket's timeout starts again at each byte, so it is no bound on a server that drips them.
    threading.Thread(target=fetch, daemon=True).start()
    try:
        outcome = outcomes.get(timeout=limits.DOWNLOAD_SECONDS)
    except queue.Empty:
        raise _timeout_error(address) from None
    if isinstance(outcome, HullboxError):
        raise outcome
    return outcome


class _RedirectHandler(urllib.request.HTTPRedirectHandler):
    """Drops the body of a redirect, which urllib would read whole however large it is."""

    def redirect_request(
        self,
        req: urllib.request.Request,
        fp: IO[bytes],
        code: int,
        msg: str,
        headers: HTTPMessage,
        newurl: str,
    ) -> urllib.request.Request | None:
        fp.close()
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def _opener() -> urllib.request.OpenerDirector:
    """Build an opener for HTTP and HTTPS only, so that no redirect can reach a local file."""
    opener = urllib.request.OpenerDirector()
    opener.add_handler(urllib.request.ProxyHandler())
    opener.add_handler(urllib.request.HTTPHandler())
    opener.add_handler(urllib.request.HTTPSHandler())
    opener.add_handler(urllib.request.HTTPDefaultErrorHandler())
    opener.add_handler(urllib.request.HTTPErrorProcessor())
    opener.add_handler(urllib.request.UnknownHandler())
    opener.add_handler(_RedirectHandler())
    return opener


def _fetch(address: str) -> bytes:
    deadline = time.monotonic() + limits.DOWNLOAD_SECONDS
    try:
        target = to_ascii_url(raw_file_url(address))
        with _opener().open(target, timeout=limits.DOWNLOAD_SECONDS) as reply:
            return _read_body(reply, address, deadline)
    except urllib.error.HTTPError as error:
        error.close()
        raise download_error(address, f"the server answered {error.code}") from None
    except urllib.error.URLError as error:
        raise _connection_error(address, error.reason) from None
    except (OSError, ValueError, HTTPException) as error:
        raise _connection_error(address, error) from None


def _read_body(reply: HTTPResponse, address: str, deadline: float) -> bytes:
    body = bytearray()
    for chunk in iter(lambda: reply.read1(limits.FILE_BYTES), b""):
        body += chunk
        if len(body) > limits.FILE_BYTES:
            problem = f"it is over the limit of {limits.FILE_BYTES:,} bytes"
            raise download_error(address, problem, advice="Add a smaller file.")
        if time.monotonic() > deadline:  # `download` has already given up
            raise _timeout_error(address)
    if reply.length:
        raise download_error(address, "it was cut short", advice=_TRY_AGAIN)
    return bytes(body)


def _connection_error(address: str, cause: BaseException | str) -> HullboxError:
    if isinstance(cause, TimeoutError):
        return _timeout_error(address)
    if isinstance(cause, ssl.SSLCertVerificationError):
        problem = f"the site's certificate is not trusted ({cause.verify_message.rstrip('.')})"
        advice = (
            "If your browser trusts the site, save the file there and add that. "
            "If not, tell the site's owner."
        )
        return download_error(address, problem, advice=advice)
    if isinstance(cause, ssl.SSLError):
        return download_error(address, "no secure connection could be made", advice=_TRY_AGAIN)
    reason = str(getattr(cause, "strerror", None) or cause)
    return download_error(address, reason.lower()[: limits.NAME_LETTERS] or "no answer came")


def _timeout_error(address: str) -> HullboxError:
    return download_error(
        address, f"it took over {limits.DOWNLOAD_SECONDS} seconds", advice=_TRY_AGAIN
    )
