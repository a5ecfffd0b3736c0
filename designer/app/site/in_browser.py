"""The app as a browser's worker runs it, on files that the worker keeps in the browser's storage.

The worker passes in all that is stored. After each request it stores whatever has changed, and only
then lets the page have the reply.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from importlib import import_module
from typing import Any

from designer import limits
from designer.app.application import App
from designer.app.core.backup_reminder import BrowserState
from designer.app.core.context import Download, version_of
from designer.app.core.messages import Reply, Request
from designer.files.shipped import PACKAGE
from designer.files.zips import unzip_files
from designer.workspace.browser_folder import BrowserFolder
from designer.workspace.urls import download_error, raw_file_url

# Players' browsers have data under these keys. No file can clash, as none starts with a dot.
_HISTORY_KEY = ".history"
_STATE_KEY = ".keeping"


class InBrowser:
    """The app on stored files. The player gets copies of the `club`'s, which came with the site."""

    def __init__(
        self,
        stored: Mapping[str, bytes],
        club: Mapping[str, bytes],
        download: Download | None = None,
    ) -> None:
        files = {key: data for key, data in stored.items() if key not in (_HISTORY_KEY, _STATE_KEY)}
        self.state = BrowserState()
        with suppress(KeyError, ValueError):
            self.state = BrowserState.model_validate_json(stored[_STATE_KEY])
        self._stored_state = self.state.model_dump_json()
        updates = self._club_updates(club, files)
        self.state.delivered |= {name: version_of(data) for name, data in club.items()}
        self._folder = BrowserFolder(files | updates, stored.get(_HISTORY_KEY, b""))
        self._folder.unstored |= updates
        self._undecoded = b""
        self._app = App(self._folder, browser_state=self.state, download=download)

    def respond(self, address: str, body: str | None = None) -> Reply | bytes:
        """Return the reply to one of the page's requests, or a picture to decode first."""
        request = Request(address, None if body is None else body.encode(errors="replace"))
        before = dict(self._folder.unstored)
        try:
            reply = self._app.respond(request)
        except getattr(_pillow(), "NotYetDecoded", ()) as need:
            self._undecoded = bytes(need.args[0])
            return self._undecoded
        if self._folder.unstored != before:
            self.state.edits += 1
        if request.route == "backup" and reply.name:
            self.state.backed_up = date.today()
            self.state.edits = 0
        return reply

    def take_pixels(self, width: int, height: int, pixels: Any) -> None:
        """Keep the pixels of the picture that was asked for. With none, it cannot be decoded."""
        _pillow().remember(self._undecoded, (width, height, pixels.to_bytes()) if width else None)

    def changes(self) -> dict[str, bytes | None]:
        """Return what has changed since the last call, by its key. None means deleted."""
        changed = self._folder.unstored
        self._folder.unstored = {}
        if changed:
            changed[_HISTORY_KEY] = self._folder.history()
        state = self.state.model_dump_json()
        if state != self._stored_state:
            changed[_STATE_KEY] = state.encode()
            self._stored_state = state
        return changed

    def _club_updates(
        self, club: Mapping[str, bytes], files: Mapping[str, bytes]
    ) -> dict[str, bytes]:
        """Return the club's files that are new, or are newer than a copy that is unedited."""
        updates = {}
        for name, data in club.items():
            delivered = self.state.delivered.get(name)
            players = version_of(files[name]) if name in files else None
            if delivered != version_of(data) and players == delivered:
                updates[name] = data
        return updates


def _pillow() -> Any:
    """Return `PIL.Image`, which in a browser is the site's stand-in."""
    return import_module("PIL.Image")


def start(stored: Mapping[str, bytes], fetch: Callable[[str, int], bytes | str]) -> InBrowser:
    """Return the app for the worker.

    `fetch` takes a URL and a timeout in seconds. It returns the file, or the reason that it failed.
    """

    def download(url: str) -> bytes:
        result = fetch(raw_file_url(url), limits.DOWNLOAD_SECONDS)
        if isinstance(result, str):
            raise download_error(url, result)
        return result

    club = PACKAGE.with_name("club.zip")
    return InBrowser(
        stored, club=dict(unzip_files(club.name, club.read_bytes())), download=download
    )
