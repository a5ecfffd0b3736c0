"""Share links: a design or a fleet, with its house rules, packed into an address's fragment."""

import binascii
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from pathlib import Path

from designer import limits
from designer.app import pictures
from designer.app.listing import listed
from designer.app.messages import address
from designer.app.visit import View, Visit
from designer.files import writing
from designer.files.spelling import listed as in_words
from designer.findings import HullboxError, unreadable
from designer.fleet.ship import loaded
from designer.pack.forces import Force, forces
from designer.reading.events import Referee
from designer.reading.inputs import read
from designer.rules.stack import Rulebook
from designer.views.conditions import conditions
from designer.views.portable import files_of
from designer.views.privacy import OMISSIONS_COMMENT, omissions, omissions_comment, published
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace

_LINK = re.compile(r"#shared\?data=([\w-]*)")
_FILE = Path("shared.yaml")
_MOST_SHOWN = 12  # cards


def show_link(visit: Visit) -> View:
    """The link to the screen's file. A fleet keeps its log and funds back, unless asked."""
    reading = visit.read(visit.file)
    reading.require_readable()
    held = reading.inputs[0]
    private_parts = omissions(held.fleets[0]) if held.fleets else []
    comment = ""
    if "private" not in visit.query:
        held = replace(held, fleets=[published(fleet) for fleet in held.fleets])
        comment = omissions_comment(private_parts)
    every = files_of(held, visit.workspace, None)
    if not every:
        raise unreadable("bad-file", "only a design, a fleet or an event can be shared by a link.")
    text = (comment + writing.block(every[0], "")).encode()
    data = urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
    fits = len(data) <= limits.LINK_LETTERS and len(text) <= limits.LINK_BYTES
    context = {
        "about": listed(visit.file, visit.workspace),
        "link": address("shared", data=data) if fits else "",
        "has_art": any(design.design.art for design in held.every_design),
        "private_parts": in_words(private_parts, "and") if private_parts else "",
    }
    return View("share.html", context, "Share")


def data_in(text: str) -> str | None:
    """What a pasted link holds, if the text is one of ours."""
    found = _LINK.search("".join(text.split()))
    return found[1] if found else None


def unpacked(data: str) -> bytes:
    """The file that a link holds."""
    if len(data) > limits.LINK_LETTERS:
        raise unreadable("too-large", "that link is too long. Ask for the file itself.")
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(f"{data}=="), limits.LINK_BYTES + 1)
    except (zlib.error, binascii.Error, ValueError):
        text = b""
    if len(text) > limits.LINK_BYTES:
        raise unreadable("too-large", "that link holds too much. Ask for the file itself.")
    if not unpacker.eof:
        message = "that link is not whole. It may have been cut short on its way: ask for it again."
        raise unreadable("bad-link", message)
    return text


def show_shared(visit: Visit) -> View:
    """What a link holds. It is read apart from the folder, and nothing is saved until asked."""
    data = unpacked(visit.query.get("data", ""))
    workspace = Workspace(MemoryStore({str(_FILE): data}))
    reading = read([_FILE], workspace)
    held = reading.inputs[0]
    if book := held.book or (held.game and workspace.rulebooks.book(held.game)):
        reading.require_readable()
        return _invitation(book, workspace)
    if not (groups := forces(reading.inputs)):
        raise HullboxError(reading.findings or unreadable("bad-link", "it holds no ship.").findings)
    force = groups[0]
    classes = list({ship.appraisal: ship for ship in reversed(force.ships)}.values())[::-1]
    context = {
        "about": listed(_FILE, workspace),
        "force": force,
        "is_partial": data.startswith(OMISSIONS_COMMENT.encode()),
        "cards": [(s, pictures.thumbnail(s, force, workspace)) for s in classes[:_MOST_SHOWN]],
        "findings": [each for each in reading.findings if each.severity == "error"],
    }
    return View("shared.html", context, force.name)


def _invitation(book: Rulebook, workspace: Workspace) -> View:
    about, referee = listed(_FILE, workspace), Referee(workspace)
    force = Force([loaded(each) for each in referee.stock(book) or referee.grants(book)])
    context = {
        "about": about,
        "notes": book.layers[-1].node.get("notes") or "",
        "conditions": list(conditions(book, workspace)),
        "cards": [(s, pictures.thumbnail(s, force, workspace)) for s in force.ships[:_MOST_SHOWN]],
    }
    return View("invitation.html", context, about.name)
