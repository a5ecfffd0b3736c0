"""The one function that answers the page: a request in, and a reply out."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from designer.app import (
    arrivals,
    attack,
    authoring,
    backups,
    battle,
    battle_edits,
    design,
    designing,
    event,
    event_edits,
    files,
    firepower,
    fleet,
    fleet_edits,
    home,
    library,
    palette,
    pictures,
    printing,
    sharing,
    starting,
    stock,
)
from designer.app.keeping import Keeping
from designer.app.listing import Listing, listed
from designer.app.messages import Reply, Request, misunderstood
from designer.app.pages import rendered, worded
from designer.app.visit import Download, Memory, View, Visit
from designer.findings import HullboxError, unreadable
from designer.workspace.folder import Folder

Action = Callable[[Visit], None]


class _Screen(NamedTuple):
    """How to show a screen, and what can be done on it."""

    show: Callable[[Visit], View]
    actions: Mapping[str, Action] = {}
    merges: bool = False  # its actions suit any version of its file, and not just the one last seen


_FAILURES = ("cannot-write", "changed-file", "busy", "bad-history")
_ANYWHERE = files.ACTIONS | arrivals.ACTIONS
_SCREENS = {
    "home": _Screen(home.show, starting.ACTIONS),
    "new-ship": _Screen(starting.show_new_ship, starting.ACTIONS),
    "new-fleet": _Screen(starting.show_new_fleet, starting.ACTIONS),
    "design": _Screen(design.show, designing.ACTIONS),
    "fleet": _Screen(fleet.show, fleet_edits.ACTIONS),
    "new-event": _Screen(starting.show_new_event, starting.ACTIONS),
    "event": _Screen(event.show, event_edits.ACTIONS),
    "new-game": _Screen(authoring.show_new, starting.ACTIONS),
    "game": _Screen(authoring.show),
    "library": _Screen(library.show, library.ACTIONS | starting.ACTIONS),
    "imported": _Screen(arrivals.show),
    "print": _Screen(printing.show),
    "new-battle": _Screen(battle.show_new, battle_edits.STARTING),
    "battle": _Screen(battle.show, battle_edits.ACTIONS, merges=True),
    "aftermath": _Screen(battle.show_end, battle_edits.ENDING),
    "share": _Screen(sharing.show_link),
    "shared": _Screen(sharing.show_shared),
    "text": _Screen(files.show),
    "help": _Screen(lambda _: View("help.html", {}, "Help")),
}
# Parts of screens that are slow to make. The page asks for each once it is in view.
_PARTS: Mapping[str, Callable[[Visit], View]] = {
    "tile": home.tile,
    "portrait": pictures.portrait_of,
    "resizing": design.resizing,
    "palette": palette.show,
    "firepower": firepower.show,
    "stock": stock.show,
    "stock-row": stock.row,
    "battle-card": battle.card,
    "odds": lambda visit: attack.odds(visit, battle.opened(visit)),
    "preview": printing.preview,
    "sheet": printing.sheet,
}
_DOWNLOADS: Mapping[str, Callable[[Visit], Reply]] = {
    "pdf": printing.pdf,
    "letters": event.letters,
    "backup": backups.backup,
    "export": printing.export,
}


class App:
    """Hullbox's app on one folder. It answers one request at a time."""

    def __init__(
        self, folder: Folder, keeping: Keeping | None = None, download: Download | None = None
    ) -> None:
        self._folder, self._memory = folder, Memory(Listing(folder), keeping, download)
        self._memory.listing.look()

    def respond(self, request: Request) -> Reply:
        """Show a screen or a part of one, first making any edit; or make a file."""
        route = request.route
        try:
            if route == "stamp":
                return _json({"stamp": self._memory.listing.look()})
            visit = Visit(self._folder, self._memory, route, request.query)
            if route == "rehearsal":
                return _json({"html": self._rehearsed(visit, request)})
            if route in _PARTS:
                return _json({"html": self._part(visit)})
            if route in _DOWNLOADS:
                return _DOWNLOADS[route](visit)
            if route == "open":
                visit.route = listed(visit.file, visit.workspace).route
            elif route not in _SCREENS:
                visit.go("home")
            return _json(self._screen(visit, request))
        except HullboxError as error:
            return _json({"refusal": worded(error.findings)}, status=422)

    def _part(self, visit: Visit) -> str:
        visit.recall(visit.query.get("at", "?"))
        try:
            return rendered(_PARTS[visit.route](visit), visit)
        except HullboxError as error:
            return rendered(View("parts/faults.html", {"faults": error.findings}), visit)

    def _screen(self, visit: Visit, request: Request) -> dict[str, Any]:
        refusal, has_failed, listing = "", False, self._memory.listing
        if request.body is not None:
            try:
                self._act(visit, request)
            except HullboxError as error:
                refusal = worded(error.findings)
                has_failed = any(each.rule in _FAILURES for each in error.findings)
                visit.refresh()
        visit.recall(stamp := listing.look())
        try:
            view = _SCREENS[visit.route].show(visit)
            visit.hand_on(stamp)
        except HullboxError as error:
            if visit.form.get("do") == "write-text" and not refusal:  # the player is still typing
                caution = worded(error.findings, with_lines=True)
                return {"caution": caution, "stamp": stamp, "version": files.version(visit)}
            view = files.instead(visit, error.findings)
        warnings = [*visit.warnings, *visit.workspace.notices]
        context = {**view.context, "stamp": stamp, "history": files.history(visit)}
        return {
            "html": rendered(view._replace(context=context), visit),
            "address": visit.here(),
            "title": view.title,
            "stamp": stamp,
            "version": files.version(visit),
            "refusal": refusal,
            "hasFailed": has_failed,
            "notice": " ".join(filter(None, (visit.notice, worded(warnings)))),
            "undo": visit.can_undo,
        }

    def _rehearsed(self, visit: Visit, request: Request) -> str:
        """The card that an edit to a design would give. Saving, the slow part, is left out."""
        visit.form, visit.is_rehearsal = request.form(), True
        action = designing.REHEARSED.get(visit.text("do"))
        if action is None or visit.text("version", "") != files.version(visit):
            return ""
        visit.recall(self._memory.readings[0])
        with suppress(HullboxError):  # which the edit itself will tell
            action(visit)
            return rendered(design.card(visit), visit)
        return ""

    def _act(self, visit: Visit, request: Request) -> None:
        visit.form = request.form()
        screen, name = _SCREENS[visit.route], visit.text("do")
        action = {**_ANYWHERE, **screen.actions}.get(name)
        if action is None:
            raise misunderstood()
        with self._folder.locked():
            visit.refresh()
            visit.recall(self._memory.listing.look())
            suits_any = name in arrivals.ACTIONS or (screen.merges and name in screen.actions)
            if not suits_any and visit.text("version", "") != files.version(visit):
                message = (
                    "this file has been changed outside this page, and is now shown as it stands. "
                    "Nothing was saved over it."
                )
                raise unreadable("changed-file", message)
            action(visit)


def _json(data: Mapping[str, object], status: int = 200) -> Reply:
    return Reply(json.dumps(data).encode(), status=status)
