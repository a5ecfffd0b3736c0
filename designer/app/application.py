"""The app's entry point, `App.respond`, which takes a request and returns a reply."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from designer.app import routes
from designer.app.core import conflicts, undo
from designer.app.core.backup_reminder import BrowserState
from designer.app.core.context import AppState, Download, RequestContext, View
from designer.app.core.file_index import FileIndex, describe_file
from designer.app.core.messages import Reply, Request, bad_request
from designer.app.core.rendering import render, summarise
from designer.app.design.actions import DRY_RUN_ACTIONS
from designer.app.design.screen import show_card
from designer.app.files import text_editor
from designer.app.home import library
from designer.findings import Finding, HullboxError
from designer.workspace.folder import Folder

# The rules of findings which mean that saving failed, and not that the edit was invalid.
_SAVE_FAILURES = ("cannot-write", "changed-file", "busy", "bad-history")
_MAX_TABS = 20  # whose last replies are kept


class App:
    """Hullbox's app on one folder. It answers one request at a time."""

    def __init__(
        self,
        folder: Folder,
        browser_state: BrowserState | None = None,
        download: Download | None = None,
    ) -> None:
        self._folder = folder
        self._state = AppState(FileIndex(folder), browser_state=browser_state, download=download)
        self._state.index.scan()

    def fetch(self, request: Request) -> library.Fetched | None:
        """Download any file that a request needs. Unlike `respond`, any thread may call this."""
        return library.fetch(request, self._state.download)

    def respond(self, request: Request, fetched: library.Fetched | None = None) -> Reply:
        """Make the request's edit, if any. Return a screen, a part of one, or a file."""
        route = request.route
        try:
            if route == "stamp":
                return _json({"stamp": self._state.index.scan()})
            context = RequestContext(self._folder, self._state, route=route, query=request.query)
            if route == "dry-run":
                return _json({"html": self._dry_run(context, request)})
            if route in routes.PARTS:
                return _json({"html": self._render_part(context)})
            if route in routes.SLICES:
                routes.SLICES[route](context)
                return _json({})
            if route in routes.DOWNLOADS:
                return routes.DOWNLOADS[route](context)
            if route == "open":
                context.route = describe_file(context.file, context.workspace).route
            elif route not in routes.SCREENS:
                context.redirect("home")
            if request.body is None:
                return _json(self._render_screen(context))
            return self._edit(context, request, fetched or self.fetch(request))
        except HullboxError as error:
            return _json({"refusal": summarise(error.findings)}, status=422)

    def _render_part(self, context: RequestContext) -> str:
        context.load_cache(context.query.get("at", "?"))
        try:
            return render(routes.PARTS[context.route](context), context)
        except HullboxError as error:
            return render(View("parts/faults.html", {"faults": error.findings}), context)

    def _edit(
        self, context: RequestContext, request: Request, fetched: library.Fetched | None
    ) -> Reply:
        """Make an edit and return the screen. A request that is sent again gets the same reply."""
        faults: Sequence[Finding] = ()
        replies = self._state.last_replies
        try:
            context.set_form(request.form() | {"fetched": fetched})
            # Taking it out and putting it back keeps the tabs in order of their last use.
            origin, reply = replies.pop(context.origin.tab, (None, None))
            if reply and origin == context.origin:
                replies[context.origin.tab] = context.origin, reply
                return reply
            self._run_action(context)
        except HullboxError as error:
            faults = error.findings
            context.reload()
        reply = _json(self._render_screen(context, faults))
        replies[context.origin.tab] = context.origin, reply
        if len(replies) > _MAX_TABS:
            del replies[next(iter(replies))]
        return reply

    def _run_action(self, context: RequestContext) -> None:
        screen = routes.SCREENS[context.route]
        name = context.form_text("do")
        action = screen.actions.get(name) or routes.COMMON_ACTIONS.get(name)
        if action is None:
            raise bad_request()
        with self._folder.locked() as history:
            if history.has(context.origin.step_id):  # this press has been saved already
                return
            context.reload()
            context.load_cache(context.index.scan())
            is_merged = screen.merges_edits and name in screen.actions
            if not is_merged and name not in routes.UNCHECKED_ACTIONS:
                if conflicts.is_repeat_on_removed_row(context):
                    return
                conflicts.require_current(context)
            action(context)

    def _render_screen(
        self, context: RequestContext, faults: Sequence[Finding] = ()
    ) -> dict[str, Any]:
        """Return the data of the reply for a whole screen. `faults` say why an edit was refused."""
        refusal = summarise(faults)
        stamp = context.index.scan()
        context.load_cache(stamp)
        has_saved_text = context.form.get("do") == "write-text" and not refusal
        show = (
            text_editor.show if "as_text" in context.query else routes.SCREENS[context.route].show
        )
        try:
            view = show(context)
            context.store_cache(stamp)
        except HullboxError as error:
            if has_saved_text:  # the player is still typing, so the page keeps its last screen
                return {
                    "caution": summarise(error.findings, with_lines=True),
                    "stamp": stamp,
                    "version": conflicts.file_version(context),
                    "text": context.file_text(),
                }
            view = text_editor.show_fallback(context, error.findings)
        warnings = summarise([*context.warnings, *self._folder.take_warnings()])
        variables = {**view.variables, "stamp": stamp, "undo_titles": undo.button_titles(context)}
        return {
            "html": render(View(view.template, variables), context),
            "address": context.current_address(),
            "title": view.title,
            "stamp": stamp,
            "version": conflicts.file_version(context),
            "refusal": refusal,
            "hasFailed": any(fault.rule in _SAVE_FAILURES for fault in faults),
            "notice": " ".join(text for text in (context.notice, warnings) if text),
            "undo": context.undo_step_id,
            "text": context.file_text() if has_saved_text else None,
        }

    def _dry_run(self, context: RequestContext, request: Request) -> str:
        """Return the card that an edit to a design would give, or "". Nothing is saved."""
        context.set_form(request.form())
        context.is_dry_run = True
        action = DRY_RUN_ACTIONS.get(context.form_text("do"))
        if action is None or not conflicts.has_latest_version(context):
            return ""
        context.load_cache(self._state.readings_stamp)
        try:
            action(context)
            return render(show_card(context), context)
        except HullboxError:  # the real edit follows, and reports it
            return ""


def _json(data: Mapping[str, object], status: int = 200) -> Reply:
    return Reply(json.dumps(data).encode(), status=status)
