"""The organiser's screen: an event's conditions in a form, beside its entries by player."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from designer.app.core.choices import names_by_reference, shipped_titles
from designer.app.core.context import RequestContext, View
from designer.app.core.file_index import FileInfo, entries_folder
from designer.app.core.forms import Control, FormBuilder, open_rules
from designer.app.core.messages import Reply
from designer.app.core.samples import sample_reference, samples
from designer.edit.lists import as_a_list
from designer.files.file_names import FileNames
from designer.files.tree import Map, as_list
from designer.files.zips import zip_files
from designer.findings import Finding
from designer.reading.inputs import Reading, read
from designer.reading.stock import stock_of
from designer.rules.keys import Key, keys_of
from designer.rules.rulebook import Rulebook
from designer.views import entrants
from designer.views.sides import side_totals
from designer.workspace.workspace import Workspace

_SETTINGS = ("limit", "currency", "editions", "factions", "stock", "forbid", "strict", "notes")
_LABELS_AND_HELP = {  # where a form needs other words than the manual has for a file
    "limit": ("Limit", "Give several, and each player enters a fleet at each"),
    "stock": ("Classes", "The only ones allowed, unchanged"),
    "forbid": ("Banned systems", ""),
    "strict": ("Strict", "No house rules, waivers or printed figures of an entrant’s own"),
    "notes": ("Notes", "Players see these in the invitation"),
}
_SIZE_KEYS = ("mass", "hull")


def read_entries(context: RequestContext, event: Path) -> Reading:
    """Return all that has been sent in for an event, read under its rules."""
    folders = [entries_folder(event)] if _entry_files(context, event) else []
    return read(folders, Workspace(context.folder, [event]))


def _entry_files(context: RequestContext, event: Path) -> list[FileInfo]:
    folder = entries_folder(event)
    return [info for info in context.index.files() if Path(info.file).is_relative_to(folder)]


def show(context: RequestContext) -> View:
    """Return the screen. While the conditions cannot be read, it judges no entries."""
    document, book = open_rules(context)
    reading = context.read(context.file)
    for name in ("most", "grant"):
        document = as_a_list(document, [name])
    builder = FormBuilder(
        document, findings=list(reading.findings), extra_choices=_setting_choices(context, book)
    )
    keys = {key.name: key for key in keys_of(book.game.rules, book)}
    is_readable = not any(finding.unreadable for finding in reading.findings)
    entries = read_entries(context, context.file) if is_readable else read([], context.workspace)
    variables = {
        "book": book,
        "name": book.layers[-1].name,
        "settings": [_setting(builder, keys[name]) for name in _SETTINGS if keys[name].allowed],
        "most": _list_rows(builder, keys["most"], book),
        "grants": _list_rows(builder, keys["grant"], book),
        "grantable": _grantable_classes(context, book) if is_readable else {},
        "other_findings": builder.findings,  # after the controls, which have taken their own
        "unjudged": 0 if is_readable else len(_entry_files(context, context.file)),
        **_entries_panel(entries),
    }
    return View("event.html", variables, title=book.layers[-1].name)


def _setting(builder: FormBuilder, key: Key) -> Control:
    label, help_text = _LABELS_AND_HELP.get(key.name, (key.label, key.help))
    control = builder.control(replace(key, label=label, help=help_text), (key.name,))
    if key.name != "stock":
        return control
    choices = [("", "Any")]
    stock = builder.document.get(["stock"])
    if stock is not None and not isinstance(stock, str):  # the classes are written in the file
        choices.append(("here", f"The {len(as_list(stock))} in this file"))
        control = replace(control, value="here")
    # As text, a list of written-in classes is only commas, and that is not a choice.
    choices += [(value, title) for value, title in control.choices if value.strip(", ")]
    return replace(control, choices=choices)


def _list_rows(builder: FormBuilder, key: Key, book: Rulebook) -> list[dict[str, Any]]:
    """Return a row for each item of a list, with a control for each part that suits the game."""
    assert key.item
    # Ships are banded by one size: their mass, or their hull in a game that has no mass.
    sizes = [name for name in _SIZE_KEYS if name in book.game.design.model_fields]
    parts = [
        part for part in key.item.parts if part.name not in _SIZE_KEYS or part.name in sizes[:1]
    ]
    rows = []
    for position, item in enumerate(as_list(builder.document.get([key.name]))):
        controls = {}
        findings: list[Finding] = []
        for part in parts:
            controls[part.name] = builder.control(part, (key.name, position, part.name))
            findings += controls[part.name].findings
        design = item.get("design") if isinstance(item, Map) else None
        rows.append(
            {
                "controls": controls,
                "title": design.get("name") if isinstance(design, Map) else design,
                "findings": findings + builder.take_findings((key.name, position)),
            }
        )
    return rows


def _setting_choices(context: RequestContext, book: Rulebook) -> dict[str, dict[str, str]]:
    nouns = {name: rule.noun(name) for name, rule in book.rules.systems.items()}
    return {
        "stock": _stock_sources(context, book.game.name),
        "forbid": {name: nouns[name] for name in sorted(nouns, key=lambda name: nouns[name])},
        "currency": dict(book.game.currencies),
        "editions": shipped_titles(book.game, "edition"),
        "factions": shipped_titles(book.game, "faction"),
    }


def _stock_sources(context: RequestContext, game: str) -> dict[str, str]:
    """Return the folders, fleets and parts of the library that stock classes could come from."""
    sources = {}
    designs = context.index.files_outside_events("design", game)
    for folder in dict.fromkeys(Path(info.file).parent for info in designs):
        if folder.name:
            sources[context.reference_to(folder)] = f"The designs in {folder.as_posix()}"
    for fleet in context.index.files_outside_events("fleet", game):
        sources[context.reference_to(fleet.file)] = f"Those of {fleet.name}"
    for each in context.workspace.library.classes(game):
        sources[each.source] = f"The library’s {each.source}"
        navy = each.short_navy or each.source
        sources[f"{each.source}: {each.short_navy}"] = f"The library’s {navy}"
    return sources


def _grantable_classes(context: RequestContext, book: Rulebook) -> dict[str, str]:
    """Return the title of each class that could be given free, by its reference."""
    stock = [str(node["name"]) for node in stock_of(book, context.workspace)]
    if stock:
        return {name: name for name in stock}
    own = names_by_reference(context, context.index.files("design", book.game.name))
    others = [info for info in samples("design", book.game.name) if info.name not in own.values()]
    return own | {sample_reference(info.file): f"{info.name} (sample)" for info in others}


def _entries_panel(entries: Reading) -> dict[str, Any]:
    players = entrants.entrants(entries)
    event_name = entrants.event_name(entries)
    return {
        "entrants": [(player, entrants.letter(player, event_name)) for player in players],
        "legal": sum(player.is_legal for player in players),
        "id_clashes": sum(finding.rule == "duplicate-id" for finding in entries.findings),
        "sides": side_totals(entries.fleets),
        "unused_designs": [file.path for file in entries.inputs if file.designs],
    }


def download_letters(context: RequestContext) -> Reply:
    """Return a zip of the letter to each entrant."""
    data = zip_files(entrants.letters(read_entries(context, context.file)))
    return Reply(
        data, "application/zip", name=f"{FileNames().claim(context.file.stem)}-letters.zip"
    )
