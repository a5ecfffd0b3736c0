"""The app as a browser's worker runs it: on files that the worker keeps in the browser's storage.

The worker gives it all that is stored. After each request it stores whatever has changed, and only
then lets the page have the reply.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date

from designer import limits
from designer.app.application import App
from designer.app.keeping import Keeping
from designer.app.messages import Reply, Request
from designer.app.visit import Download, version_of
from designer.files.shipped import PACKAGE
from designer.files.zips import unzipped
from designer.workspace.addresses import failure, file_at
from designer.workspace.stored import StoredFolder

_HISTORY, _KEEPING = ".history", ".keeping"  # no file of a player's is hidden


class InBrowser:
    """`club` has the files that the site was built with, of which the player gets copies."""

    def __init__(
        self,
        stored: Mapping[str, bytes],
        club: Mapping[str, bytes],
        download: Download | None = None,
    ) -> None:
        files = {name: data for name, data in stored.items() if name not in (_HISTORY, _KEEPING)}
        self.keeping = Keeping()
        with suppress(KeyError, ValueError):
            self.keeping = Keeping.model_validate_json(stored[_KEEPING])
        self._noted = self.keeping.model_dump_json()
        delivered = self._deliver(club, files)
        self._folder = StoredFolder(files | delivered, stored.get(_HISTORY, b""))
        self._folder.unstored |= delivered
        self._app = App(self._folder, self.keeping, download)

    def respond(self, address: str, body: str | None = None) -> Reply:
        """Answer one request of the page's."""
        request = Request(address, None if body is None else body.encode(errors="replace"))
        before = dict(self._folder.unstored)
        reply = self._app.respond(request)
        self.keeping.edits += self._folder.unstored != before
        if request.route == "backup" and reply.name:
            self.keeping.backed_up, self.keeping.edits = date.today(), 0
        return reply

    def changes(self) -> dict[str, bytes | None]:
        """What to store, or to delete, since this was last asked."""
        changed, self._folder.unstored = self._folder.unstored, {}
        if changed:
            changed[_HISTORY] = self._folder.history()
        if (noted := self.keeping.model_dump_json()) != self._noted:
            changed[_KEEPING], self._noted = noted.encode(), noted
        return changed

    def _deliver(self, club: Mapping[str, bytes], files: Mapping[str, bytes]) -> dict[str, bytes]:
        """The club's files that are new, or newer than a copy that the player has left alone."""
        had = self.keeping.delivered
        self.keeping.delivered = had | {name: version_of(data) for name, data in club.items()}
        return {
            name: data
            for name, data in club.items()
            if had.get(name) != version_of(data)
            and (version_of(files[name]) if name in files else None) == had.get(name)
        }


def start(stored: Mapping[str, bytes], fetch: Callable[[str, int], bytes | str]) -> InBrowser:
    """What the worker calls. Given seconds to take, `fetch` gives a file or why it could not."""

    def download(address: str) -> bytes:
        data = fetch(file_at(address), limits.DOWNLOAD_SECONDS)
        if isinstance(data, str):
            raise failure(address, data)
        return data

    club = PACKAGE.with_name("club.zip")
    return InBrowser(stored, dict(unzipped(club.name, club.read_bytes())), download)
