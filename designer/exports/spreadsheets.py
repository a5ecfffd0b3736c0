"""A roster and a table of classes as CSV. `formats/spreadsheets/` reads the classes back."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import Any

from designer.exports.legality_notices import row_verdict
from designer.files import writing
from designer.files.tree import as_list
from designer.findings import Finding
from designer.fleet.fleet import Fleet
from designer.fleet.ship import ship_of_design
from designer.formats.spreadsheets.values import LEGALITY_HEADING, protect
from designer.games.game import full_game
from designer.rules.appraisal import Appraisal
from designer.rules.catalogue import Catalogue
from designer.rules.keys import keys_of
from designer.rules.systems import format_entry
from designer.text.spelling import key_name, slug
from designer.text.words import format_value
from designer.views import portable
from designer.views.roster import remarks

Record = Mapping[str, object]  # a row's cells, by their headings

_RULES_KEYS = ("faction", "edition", "rules", "game")  # which may be long, and so come last
_LAST_KEYS = ("systems", "loadout", "price", "notes", "background", *_RULES_KEYS)


def roster(fleets: Sequence[Fleet]) -> bytes:
    """Return a row for each ship. `Cost` is what it counts for, and `Price` what it is worth."""
    records, verdicts = [], []
    for fleet in fleets:
        for ship in fleet.ships:
            verdicts.append(row_verdict([*ship.appraisal.findings, *ship.findings], fleet.findings))
            records.append(
                {
                    "Fleet": fleet.name,
                    "Id": ship.id,
                    "Ship": ship.name,
                    "Class": ship.design.name,
                    "Type": ship.design.type,
                    "Cost": ship.cost,
                    "Price": ship.price,
                    "State": remarks(ship),
                    "Notes": ship.notes,
                }
            )
    return _csv(list(records[0]), records, verdicts)


def classes(loose: Sequence[Appraisal], fleets: Sequence[Fleet], relink: portable.Relink) -> bytes:
    """Return a row for each loose design and each fleet's class, with all that it is built from."""
    verdicts = {design: row_verdict(design.findings, ()) for design in loose}
    for fleet in fleets:
        of_fleet = _findings_of_no_class(fleet)
        verdicts |= {design: row_verdict(design.findings, of_fleet) for design in fleet.designs}
    designs = list(verdicts)
    records = [_class_cells(design, relink) for design in designs]
    _write_rules_once(records)
    described = {key.name: key for key in keys_of(designs[0].game.design)}
    used = {key for record in records for key, value in record.items() if value not in ("", [])}
    order = [key for key in described if key not in _LAST_KEYS] + list(_LAST_KEYS)
    headings = {key: described[key].title if key in described else "Price" for key in order}
    for record in records:
        for key in used - record.keys():  # a blank would be read as "no", or as an oversight
            if described[key].kind in ("flag", "whole") and described[key].default is not None:
                record[key] = described[key].default
    rows = [{headings[key]: value for key, value in record.items()} for record in records]
    return _csv([headings[key] for key in order if key in used], rows, list(verdicts.values()))


def _findings_of_no_class(fleet: Fleet) -> list[Finding]:
    """Return the findings of a fleet itself, and of its ships' loadouts and damage."""
    return [*fleet.findings, *chain.from_iterable(ship.findings for ship in fleet.ships)]


def _class_cells(design: Appraisal, relink: portable.Relink) -> dict[str, Any]:
    game = full_game(design.game)
    data = portable.design_file_data(design, relink) | game.spelt_out(design)
    cells = {key_name(key): value for key, value in data.items() if key != "format"}
    cells["systems"] = list(_entries(design.node.get("systems"), design.book.systems))
    cells["loadout"] = list(_entries(design.node.get("loadout"), design.book.loadout))
    if game.assemblies:
        cells[game.assemblies.key] = "\n".join(game.assemblies.lines(ship_of_design(design)))
    for key in keys_of(game.design):
        items = cells.get(key.name)
        if key.kind == "list" and key.name != "rules" and isinstance(items, list):
            cells[key.name] = ", ".join(items) if all(isinstance(i, str) for i in items) else items
    cells["price"] = design.loaded_cost
    return cells


def _entries(written: object, catalogue: Catalogue) -> Iterator[str]:
    """Yield a design's systems in the notation, with each run of like ones as one entry."""
    fitted, _ = catalogue.fit(written)
    for _, run in groupby((item.spec for item in fitted), key=str):
        specs = list(run)
        yield format_entry(len(specs), specs[0])


def _write_rules_once(records: Sequence[dict[str, Any]]) -> None:
    """Leave house rules or a game file in full in their first row, and name them in the others."""
    in_full = {
        repr(rules): rules
        for record in records
        for key in _RULES_KEYS
        for rules in as_list(record.get(key))
        if isinstance(rules, dict)
    }
    names = Counter(slug(str(rules.get("name"))) for rules in in_full.values())
    written = set()

    def shortened(rules: object) -> object:
        if isinstance(rules, list):
            return list(map(shortened, rules))
        if not isinstance(rules, dict) or names[slug(str(rules.get("name")))] > 1:
            return rules
        is_repeat = repr(rules) in written
        written.add(repr(rules))
        return rules.get("name", rules) if is_repeat else rules

    for record in records:
        for key in record.keys() & _RULES_KEYS:
            record[key] = shortened(record[key])


def _csv(headings: Sequence[str], records: Sequence[Record], verdicts: Sequence[str]) -> bytes:
    """Return a table. If any row breaks a rule, the verdicts are its second column."""
    if any(verdicts):
        headings = [headings[0], LEGALITY_HEADING, *headings[1:]]
        records = [
            {**record, LEGALITY_HEADING: verdict}
            for record, verdict in zip(records, verdicts, strict=True)
        ]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(protect, headings))
    for record in records:
        writer.writerow(_cell(record.get(heading, "")) for heading in headings)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it as Windows-1252


def _cell(value: object) -> str:
    if isinstance(value, dict | list):
        return writing.inline(value) if value else ""
    if isinstance(value, str):
        return protect(value)
    return format_value(value).replace(",", "")
