"""Share links: a design, a fleet or an event, compressed into the fragment of an address."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from designer import limits
from designer.app.core import pictures
from designer.app.core.context import RequestContext, View
from designer.app.core.file_index import describe_file
from designer.app.core.messages import address
from designer.files import writing
from designer.findings import HullboxError, errors_among, input_error
from designer.fleet.ship import Ship, ship_of_design
from designer.pack.forces import Force, forces_in
from designer.reading.art import is_picture
from designer.reading.events import EventChecker
from designer.reading.inputs import Input, read
from designer.rules.rulebook import Rulebook
from designer.text.words import join_words
from designer.views.conditions import conditions
from designer.views.portable import self_contained_files
from designer.views.privacy import OMISSIONS_COMMENT, omissions, omissions_comment, public_copy
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace

_LINK = re.compile(r"#shared\?data=([\w-]*)")
_FILE = Path("shared.yaml")  # what the contents of a link are called while they are read
_MAX_CARDS = 12


def show_link(context: RequestContext) -> View:
    """Return the screen with the link to a file. By default it omits a log and funds."""
    reading = context.read(context.file)
    reading.require_readable()
    contents = reading.inputs[0]
    private_parts = omissions(contents.fleets[0]) if contents.fleets else []
    comment = ""
    if "private" not in context.query:
        contents = replace(contents, fleets=[public_copy(fleet) for fleet in contents.fleets])
        comment = omissions_comment(private_parts)
    files = self_contained_files(contents, context.workspace, relink=None)
    if not files:
        raise input_error("bad-file", "only a design, a fleet or an event can be shared by a link.")
    data = (comment + writing.block(files[0], "")).encode()
    payload = urlsafe_b64encode(zlib.compress(data, level=9)).decode().rstrip("=")
    fits = len(payload) <= limits.LINK_LETTERS and len(data) <= limits.LINK_BYTES
    variables = {
        "about": describe_file(context.file, context.workspace),
        "link": address("shared", data=payload) if fits else "",
        "has_art": any(map(_has_a_picture, _ships_in(contents))),
        "private_parts": join_words(private_parts, "and") if private_parts else "",
    }
    return View("share.html", variables, title="Share")


def find_payload(text: str) -> str | None:
    """Return the payload of a share link in pasted text, if it has one."""
    found = _LINK.search("".join(text.split()))
    return found[1] if found else None


def decode_payload(payload: str) -> bytes:
    """Return the file in a link's payload. Raise HullboxError if it is too large or cut short."""
    if len(payload) > limits.LINK_LETTERS:
        raise input_error("too-large", "that link is too long. Ask for the file itself.")
    decompressor = zlib.decompressobj()
    try:
        data = decompressor.decompress(urlsafe_b64decode(f"{payload}=="), limits.LINK_BYTES + 1)
    except (zlib.error, ValueError):
        data = b""
    if len(data) > limits.LINK_BYTES:
        raise input_error("too-large", "that link holds too much. Ask for the file itself.")
    if not decompressor.eof:
        message = "that link is not whole. It may have been cut short on its way: ask for it again."
        raise input_error("bad-link", message)
    return data


def show_contents(context: RequestContext) -> View:
    """Return the screen that a link opens. It neither reads nor changes the folder."""
    data = decode_payload(context.query.get("data", ""))
    workspace = Workspace(MemoryStore({str(_FILE): data}))
    reading = read([_FILE], workspace)
    contents = reading.inputs[0]
    book = contents.book or (contents.game and workspace.rulebooks.book(contents.game))
    if book:
        reading.require_readable()
        return _show_invitation(book, workspace)
    groups = forces_in(reading.inputs)
    if not groups:
        raise HullboxError(
            reading.findings or input_error("bad-link", "it holds no ship.").findings
        )
    force = groups[0]
    # The first ship of each class stands for it. Classes are in the order of their last ships.
    by_class = {ship.appraisal: ship for ship in reversed(force.ships)}
    variables = {
        "about": describe_file(_FILE, workspace),
        "force": force,
        "is_partial": data.startswith(OMISSIONS_COMMENT.encode()),
        "cards": _thumbnails(list(reversed(by_class.values())), force, workspace),
        "findings": errors_among(reading.findings),
    }
    return View("shared.html", variables, title=force.name)


def _show_invitation(book: Rulebook, workspace: Workspace) -> View:
    """Return the screen for a link to an event, to house rules or to a game."""
    info = describe_file(_FILE, workspace)
    referee = EventChecker(workspace)
    force = Force(
        [ship_of_design(design) for design in referee.stock(book) or referee.grants(book)]
    )
    variables = {
        "about": info,
        "notes": book.layers[-1].node.get("notes") or "",
        "conditions": list(conditions(book, workspace)),
        "cards": _thumbnails(force.ships, force, workspace),
    }
    return View("invitation.html", variables, title=info.name)


def _thumbnails(
    ships: Sequence[Ship], force: Force, workspace: Workspace
) -> list[tuple[Ship, str]]:
    return [(ship, pictures.thumbnail_url(ship, force, workspace)) for ship in ships[:_MAX_CARDS]]


def _ships_in(contents: Input) -> list[Ship]:
    in_fleets = (ship for fleet in contents.fleets for ship in fleet.ships)
    return [*map(Ship, contents.every_design), *in_fleets]


def _has_a_picture(ship: Ship) -> bool:
    return bool(ship.looks.art) or is_picture(ship.looks.silhouette)
