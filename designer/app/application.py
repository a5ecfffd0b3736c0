"""The one function that answers the page: a request in, and a reply out."""

import json
from collections.abc import Callable, Mapping, Sequence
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
    history,
    home,
    library,
    palette,
    pictures,
    printing,
    sharing,
    staleness,
    starting,
    stock,
)
from designer.app.keeping import Keeping
from designer.app.listing import Listing, listed
from designer.app.messages import Reply, Request, misunderstood
from designer.app.pages import rendered, worded
from designer.app.visit import Download, Memory, View, Visit
from designer.findings import Finding, HullboxError
from designer.workspace.folder import Folder

Action = Callable[[Visit], None]


class _Screen(NamedTuple):
    """How to show a screen, and what can be done on it."""

    show: Callable[[Visit], View]
    actions: Mapping[str, Action] = {}
    merges: bool = False  # its actions suit any version of its file, and not just the one last seen


_FAILURES = ("cannot-write", "changed-file", "busy", "bad-history")
_MOST_TABS = 20  # whose last replies are kept
_ANYWHERE = files.ACTIONS | arrivals.ACTIONS | history.ACTIONS
# These add files, or look for themselves at what has changed since.
_SUIT_ANY_VERSION = (*arrivals.ACTIONS, *history.ACTIONS, "write-text")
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
    "odds": lambda visit: attack.odds(visit, battle.opened(visit).loaded.state),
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

    def fetch(self, request: Request) -> library.Fetched | None:
        """Make any download that a request needs. Unlike `respond`, any thread may call this."""
        return library.fetch(request, self._memory.download)

    def respond(self, request: Request, fetched: library.Fetched | None = None) -> Reply:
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
            if request.body is None:
                return _json(self._screen(visit))
            return self._edited(visit, request, fetched or self.fetch(request))
        except HullboxError as error:
            return _json({"refusal": worded(error.findings)}, status=422)

    def _part(self, visit: Visit) -> str:
        visit.recall(visit.query.get("at", "?"))
        try:
            return rendered(_PARTS[visit.route](visit), visit)
        except HullboxError as error:
            return rendered(View("parts/faults.html", {"faults": error.findings}), visit)

    def _edited(self, visit: Visit, request: Request, fetched: library.Fetched | None) -> Reply:
        """Make an edit, and show the screen. A request that comes twice is one act."""
        faults: Sequence[Finding] = ()
        replies = self._memory.replies
        try:
            visit.take(request.form() | {"fetched": fetched})
            origin, reply = replies.pop(visit.origin.tab, (None, None))
            if reply and origin == visit.origin:
                replies[visit.origin.tab] = visit.origin, reply
                return reply
            self._act(visit)
        except HullboxError as error:
            faults = error.findings
            visit.refresh()
        reply = _json(self._screen(visit, faults))
        replies[visit.origin.tab] = visit.origin, reply
        if len(replies) > _MOST_TABS:
            del replies[next(iter(replies))]
        return reply

    def _screen(self, visit: Visit, faults: Sequence[Finding] = ()) -> dict[str, Any]:
        refusal, listing = worded(faults), self._memory.listing
        visit.recall(stamp := listing.look())
        try:
            view = (files.show if "as_text" in visit.query else _SCREENS[visit.route].show)(visit)
            visit.hand_on(stamp)
        except HullboxError as error:
            if visit.form.get("do") == "write-text" and not refusal:  # the player is still typing
                caution = worded(error.findings, with_lines=True)
                version, text = staleness.version(visit), files.text_of(visit)
                return {"caution": caution, "stamp": stamp, "version": version, "text": text}
            view = files.instead(visit, error.findings)
        warnings = [*visit.warnings, *self._folder.take_warnings()]
        context = {**view.context, "stamp": stamp, "history": history.titles(visit)}
        return {
            "html": rendered(view._replace(context=context), visit),
            "address": visit.here(),
            "title": view.title,
            "stamp": stamp,
            "version": staleness.version(visit),
            "refusal": refusal,
            "hasFailed": any(each.rule in _FAILURES for each in faults),
            "notice": " ".join(filter(None, (visit.notice, worded(warnings)))),
            "undo": visit.can_undo,
            "text": files.text_of(visit)
            if visit.form.get("do") == "write-text" and not refusal
            else None,
        }

    def _rehearsed(self, visit: Visit, request: Request) -> str:
        """The card that an edit to a design would give. Saving, the slow part, is left out."""
        visit.take(request.form())
        visit.is_rehearsal = True
        action = designing.REHEARSED.get(visit.text("do"))
        if action is None or visit.text("version", "") != staleness.version(visit):
            return ""
        visit.recall(self._memory.readings[0])
        with suppress(HullboxError):  # which the edit itself will tell
            action(visit)
            return rendered(design.card(visit), visit)
        return ""

    def _act(self, visit: Visit) -> None:
        screen, name = _SCREENS[visit.route], visit.text("do")
        action = {**_ANYWHERE, **screen.actions}.get(name)
        if action is None:
            raise misunderstood()
        with self._folder.locked() as steps:
            if steps.has(visit.origin.step_id):
                return
            visit.refresh()
            visit.recall(self._memory.listing.look())
            if not (name in _SUIT_ANY_VERSION or (screen.merges and name in screen.actions)):
                if staleness.is_spent(visit):
                    return
                staleness.require_current(visit)
            action(visit)


def _json(data: Mapping[str, object], status: int = 200) -> Reply:
    return Reply(json.dumps(data).encode(), status=status)
