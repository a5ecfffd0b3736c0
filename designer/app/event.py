"""The organiser's screen: an event's conditions in a form, beside its entries by player."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from designer.app.design import titles_of
from designer.app.forms import Control, Form
from designer.app.home import samples
from designer.app.listing import Listed, entries_of
from designer.app.messages import Reply
from designer.app.visit import View, Visit
from designer.edit.lists import as_a_list
from designer.edit.review import require_kind
from designer.files.naming import FileNames
from designer.files.shipped import SAMPLE
from designer.files.tree import Map, as_list
from designer.files.zips import zipped
from designer.findings import HullboxError
from designer.reading.inputs import Reading, read
from designer.reading.stock import stock_of
from designer.rules.stack import Rulebook
from designer.views import entrants
from designer.views.keys import Key, keys_of
from designer.views.sides import sides
from designer.workspace.workspace import Workspace

_SETTINGS = ("limit", "currency", "editions", "factions", "stock", "forbid", "strict", "notes")
_WORDING = {  # where a form needs other words than a file's manual does
    "limit": ("Limit", "Give several, and each player enters a fleet at each"),
    "stock": ("Classes", "The only ones allowed, unchanged"),
    "forbid": ("Banned systems", ""),
    "strict": ("Strict", "No house rules, waivers or printed figures of an entrant’s own"),
    "notes": ("Notes", "Players see these in the invitation"),
}


def entries(visit: Visit, event: Path) -> Reading:
    """All that has been sent in for an event, under its rules."""
    folders = [entries_of(event)] if _sent(visit, event) else []
    return read(folders, Workspace(visit.folder, [event]))


def _sent(visit: Visit, event: Path) -> list[Listed]:
    folder = entries_of(event)
    return [each for each in visit.listing.all() if Path(each.file).is_relative_to(folder)]


def show(visit: Visit) -> View:
    """The whole screen."""
    document, own = require_kind(visit.workspace.open(visit.file), "rules"), visit.read(visit.file)
    if (book := own.inputs[0].book) is None:
        raise HullboxError(own.findings)
    for name in ("most", "grant"):
        document = as_a_list(document, [name])
    form = Form(document, list(own.findings), offers=_offers(visit, book))
    keys = {key.name: key for key in keys_of(book.game.rules, book)}
    is_whole = not any(finding.unreadable for finding in own.findings)
    context = {
        "book": book,
        "name": book.layers[-1].name,
        "settings": [_setting(form, keys[name]) for name in _SETTINGS if keys[name].allowed],
        "most": _rows(form, keys["most"], book),
        "grants": _rows(form, keys["grant"], book),
        "grantable": _grantable(visit, book) if is_whole else {},
        "other_findings": form.findings,
        "unjudged": 0 if is_whole else len(_sent(visit, visit.file)),
        **_standing(entries(visit, visit.file) if is_whole else read([], visit.workspace)),
    }
    return View("event.html", context, book.layers[-1].name)


def _setting(form: Form, key: Key) -> Control:
    label, help_ = _WORDING.get(key.name, (key.label, key.help))
    control = form.control(replace(key, label=label, help=help_), (key.name,))
    if key.name != "stock":
        return control
    held = form.document.get(["stock"])
    is_written_in = held is not None and not isinstance(held, str)
    own = [("here", f"The {len(as_list(held))} in this file")] if is_written_in else []
    offered = [each for each in control.choices if each[0].strip(", ")]
    return replace(
        control, choices=[("", "Any"), *own, *offered], value="here" if own else control.value
    )


def _rows(form: Form, key: Key, book: Rulebook) -> list[dict[str, Any]]:
    """For each item of a list, a control for each of its parts that this game has a use for."""
    assert key.item
    sizes = [name for name in ("mass", "hull") if name in book.game.design.model_fields]
    parts = [p for p in key.item.parts if p.name not in ("mass", "hull") or p.name in sizes[:1]]
    rows = []
    for position, item in enumerate(as_list(form.document.get([key.name]))):
        controls = {p.name: form.control(p, (key.name, position, p.name)) for p in parts}
        design = item.get("design") if isinstance(item, Map) else None
        rows.append(
            {
                "controls": controls,
                "title": design.get("name") if isinstance(design, Map) else design,
                "findings": [f for each in controls.values() for f in each.findings]
                + form.claim((key.name, position)),
            }
        )
    return rows


def _offers(visit: Visit, book: Rulebook) -> dict[str, dict[str, str]]:
    """Where stock classes could come from, and which systems could be banned."""
    workspace, game, listing = visit.workspace, book.game.name, visit.listing
    here = workspace.folder_of(visit.file)
    own = [each for each in listing.all(game=game) if not listing.event_over(each.file)]
    folders = dict.fromkeys(Path(each.file).parent for each in own if each.kind == "design")
    stock = {
        workspace.reference(each, here): f"The designs in {each.as_posix()}"
        for each in folders
        if each.name
    }
    for fleet in (each for each in own if each.kind == "fleet"):
        stock[workspace.reference(Path(fleet.file), here)] = f"Those of {fleet.name}"
    for each in workspace.library.classes(game):
        stock[each.source] = f"The library’s {each.source}"
        stock[f"{each.source}: {each.short_navy}"] = (
            f"The library’s {each.short_navy or each.source}"
        )
    nouns = {name: rule.noun(name) for name, rule in book.rules.systems.items()}
    return {
        "stock": stock,
        "forbid": dict(sorted(nouns.items(), key=lambda each: each[1])),
        "currency": dict(book.game.currencies),
        "editions": titles_of(book.game, "edition"),
        "factions": titles_of(book.game, "faction"),
    }


def _grantable(visit: Visit, book: Rulebook) -> dict[str, str]:
    """What to call each class that could be given away, by how the event's file would name it."""
    workspace, game = visit.workspace, book.game.name
    if stock := [str(node["name"]) for node in stock_of(book, workspace)]:
        return dict(zip(stock, stock, strict=True))
    here = workspace.folder_of(visit.file)
    own = {
        workspace.reference(Path(e.file), here): e.name for e in visit.listing.all("design", game)
    }
    others = (e for e in samples("design") if e.game == game and e.name not in own.values())
    return own | {SAMPLE + Path(each.file).stem: f"{each.name} (sample)" for each in others}


def _standing(reading: Reading) -> dict[str, Any]:
    every, event = entrants.entrants(reading), entrants.event_name(reading)
    return {
        "entrants": [(each, entrants.letter(each, event)) for each in every],
        "legal": sum(each.is_legal for each in every),
        "clashes": sum(each.rule == "duplicate-id" for each in reading.findings),
        "sides": sides(reading.fleets),
        "strays": [held.path for held in reading.inputs if held.designs],
    }


def letters(visit: Visit) -> Reply:
    """Everyone's letter, in a zip."""
    data = zipped(entrants.letters(entries(visit, visit.file)))
    return Reply(data, "application/zip", f"{FileNames().claim(visit.file.stem)}-letters.zip")
