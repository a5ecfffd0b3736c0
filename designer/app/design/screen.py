"""The designer's screen: one design's keys and systems as controls, beside its card."""

from collections.abc import Iterator, Sequence
from typing import Any

from designer.analysis.fixes import is_fixed_by_resizing, with_searched_fixes
from designer.app.core import pictures
from designer.app.core.choices import file_choices
from designer.app.core.context import RequestContext, View
from designer.app.core.forms import Control, FormBuilder, common_keys, field_text
from designer.app.core.system_rows import SystemRow, row_for, system_settings
from designer.app.design.budget import budget_bar
from designer.app.fleet import refits
from designer.arithmetic import Number, exact
from designer.edit.systems import entries_in
from designer.edit.validation import require_kind
from designer.files.tree import Map, as_list
from designer.findings import HullboxError, KeyPath, errors_among
from designer.fleet.ship import Ship, ship_of_design
from designer.layout.frame import Spot
from designer.pack.forces import Force
from designer.reading.art import is_picture
from designer.rules.appraisal import Appraisal
from designer.rules.catalogue import Catalogue
from designer.rules.design import Design
from designer.rules.keys import Key, keys_of
from designer.rules.ledger_lines import price_all
from designer.views.ledger import ledger
from designer.views.systems import SECTIONS, Section

_ABOUT_KEYS = (
    "type",
    "faction",
    "edition",
    "rules",
    "silhouette",
    "look",
    "art",
    "notes",
    "background",
    "budget",
)
_PRINTED_KEYS = ("list_price", "waive", "stated")  # for copying a ship from a book as it stands


def current_design(context: RequestContext) -> Appraisal:
    """Return the screen's design. Raise HullboxError if it cannot be priced at all."""
    require_kind(context.open_document(), "design")
    reading = context.read(context.file)
    if not reading.inputs[0].designs:
        raise HullboxError(reading.findings)
    return reading.inputs[0].designs[0]


def catalogue_of(design: Appraisal, section: Section) -> Catalogue:
    """Return the catalogue for a design's systems, or for its loadout."""
    return design.book.systems if section == "systems" else design.book.loadout


def selected_path(context: RequestContext) -> KeyPath:
    """Return the path of the selected row, such as `("systems", 2)`, or `()` if there is none."""
    section, _, position = context.query.get("chosen", "").partition(".")
    return (section, int(position)) if position.isdecimal() and len(position) < 6 else ()


def show(context: RequestContext) -> View:
    """Return the screen. The palette and the firepower are loaded as parts."""
    design = current_design(context)
    document = context.open_document()
    ship = ship_of_design(design)
    findings = context.read(context.file).findings
    builder = FormBuilder(
        document,
        findings=list(findings),
        prices=_prices_by_key(design),
        extra_choices=_table_names(design) | file_choices(context, design.book),
    )
    keys = {
        key.name: key
        for key in keys_of(design.game.design, design.book)
        if key.allowed or document.has([key.name])
    }
    game_keys = [key for key in keys.values() if key.name not in Design.model_fields]
    group_lists = [key for key in game_keys if key.item and key.item.parts]
    simple_keys = [key for key in game_keys if key not in group_lists]
    common = common_keys(design.game)
    main_keys = [key for key in simple_keys if key.required or key.name in common]

    def controls(wanted: Sequence[Key]) -> list[Control]:
        return [
            builder.control(key, (key.name,), getattr(design.design, key.name)) for key in wanted
        ]

    rows = {section: list(_system_rows(builder, design, section)) for section in SECTIONS}
    selected = selected_path(context)
    shows_ledger = context.query.get("tab") == "ledger"
    variables = {
        "design": design,
        "ship": ship,
        "has_picture": is_picture(design.silhouette),
        "game": design.game,
        "text": document.source.text,
        **show_card(context).variables,
        "selected": _selected_system(design, rows, selected)
        or _selected_group(builder, design, group_lists, selected),
        "lists": [(key, list(_group_rows(builder, key))) for key in group_lists],
        "lines": rows,
        "has_loadout": bool(design.book.loadout.kinds),
        "main": controls(main_keys),
        "more": controls([key for key in simple_keys if key not in main_keys]),
        "about": controls([keys[name] for name in _ABOUT_KEYS if name in keys]),
        "printed": controls([keys[name] for name in _PRINTED_KEYS]),
        "other_findings": builder.findings,  # after the controls, which have taken their own
        "findings": findings,
        "errors": errors_among(findings),
        "budget": budget_bar(design),
        "ledger": ledger(design, ship.loadout_ledger) if shows_ledger else (),
        "figures": _computed_figures(ship),
        "fleets": context.index.files("fleet", design.game.name),
        "refits": refits.questions(context),
    }
    return View("design.html", variables, title=str(design.design.name))


def show_card(context: RequestContext) -> View:
    """Return the card alone. After an edit, the page shows it before the rest of the screen."""
    design = current_design(context)
    ship = ship_of_design(design)
    cards, faults = pictures.card_images(ship, Force([ship]), context.workspace)
    # A section with one system may have it in place of a list, so with no position: that is 0.
    system_paths = {system.key: (*system.place.key, 0)[:2] for system in design.systems}

    def source_of(spot: Spot) -> str:
        """Return the row that a symbol comes from, such as `systems.2`."""
        path = spot.source if len(spot.source) > 1 else system_paths.get(spot.key, ())
        return ".".join(str(step) for step in path)

    variables = {
        "cards": cards,
        "card_faults": faults,
        "source_of": source_of,
        "chosen": selected_path(context),
    }
    return View("parts/papers.html", variables)


def show_resize_fix(context: RequestContext) -> View:
    """Return the label of the button that fits the hull. It is a part, as it takes a search."""
    findings = with_searched_fixes(context.read(context.file))
    fixes = [finding.fix for finding in findings if is_fixed_by_resizing(finding)]
    return View("parts/resizing.html", {"fix": fixes[0] if fixes else None})


def _table_names(design: Appraisal) -> dict[str, dict[str, str]]:
    """Return the names that each table could have: the design's figures, or its tracks."""
    tables = {}
    for key in keys_of(design.game.design):
        if key.kind == "table" and key.item:
            names = design.survey.figures if key.item.kind == "any" else design.survey.tracks
            tables[key.name] = dict.fromkeys(names, "")
    return tables


def _prices_by_key(design: Appraisal) -> dict[KeyPath, tuple[Number, Number]]:
    prices: dict[KeyPath, tuple[Number, Number]] = {}
    for charge in design.ledger:
        mass, cost = prices.get(charge.key, (0, 0))
        prices[charge.key] = exact(mass + charge.mass), exact(cost + charge.cost)
    return prices


def _system_rows(builder: FormBuilder, design: Appraisal, section: Section) -> Iterator[SystemRow]:
    """Yield a row for each item of the design's systems or loadout, readable or not."""
    catalogue = catalogue_of(design, section)
    node = builder.document.get([section])
    entries = {entry.position: entry for entry in entries_in(node, catalogue)}
    fitted = design.systems if section == "systems" else design.loadout
    prices = design.system_prices
    if section == "loadout":
        _, prices = price_all(fitted, design.scope, catalogue.compass, extra={})
    priced = [system for system in fitted if system.key in prices]
    is_list = isinstance(node, list)
    for position, item in enumerate(node if is_list else as_list(node)):
        path: KeyPath = (section, position) if is_list else (section,)
        if position in entries:
            charges = [prices[system.key] for system in priced if system.place.key == path]
            yield row_for(entries[position], catalogue)._replace(
                mass=exact(sum(charge.mass for charge in charges)),
                cost=exact(sum(charge.cost for charge in charges)),
                findings=builder.take_findings(path),
            )
        elif item is not None:
            text = field_text(item) or "Not understood"
            yield SystemRow(position, text=text, findings=builder.take_findings(path))


def _group_rows(builder: FormBuilder, key: Key) -> Iterator[SystemRow]:
    """Yield a row for each item in a list of groups, such as batteries."""
    for position, item in enumerate(as_list(builder.document.get([key.name]))):
        group = item if isinstance(item, Map) else {}
        inner_lists = [value for value in group.values() if isinstance(value, list)]
        mass, cost = builder.prices.get((key.name, position), (None, None))
        yield SystemRow(
            position,
            text=field_text(group.get("name") or group.get("use")) or f"No. {position + 1}",
            detail=field_text(inner_lists[-1:]),
            mass=mass,
            cost=cost,
            findings=builder.take_findings((key.name, position)),
        )


def _selected_system(
    design: Appraisal, rows: dict[Section, list[SystemRow]], selected: KeyPath
) -> dict[str, Any] | None:
    """Return the variables of the panel beside the card, if the selected row is a system."""
    for section in SECTIONS:
        for row in rows[section]:
            if (section, row.position) == selected and row.spec:
                settings = system_settings(row.spec, catalogue_of(design, section), design)
                return {"section": section, "line": row, **settings}
    return None


def _selected_group(
    builder: FormBuilder, design: Appraisal, group_lists: Sequence[Key], selected: KeyPath
) -> dict[str, Any] | None:
    """Return the variables of the panel beside the card, if the selected row is a group."""
    document = builder.document
    for key in group_lists:
        if key.item and selected[:1] == (key.name,) and isinstance(document.get(selected), Map):
            parsed_items = getattr(design.design, key.name)
            # If any item was left out as unreadable, positions in the model are not the file's.
            is_complete = len(parsed_items) == len(document.get([key.name]))
            parsed = parsed_items[selected[1]] if is_complete else None
            # The group's findings and prices are shown at its row.
            plain = FormBuilder(document, findings=[], extra_choices=builder.extra_choices)
            return {"section": key.name, "group": plain.control(key.item, selected, parsed)}
    return None


def _computed_figures(ship: Ship) -> list[tuple[str, object]]:
    """Return the figures that the game works out, and not those that the design gives."""
    given = ship.game.design.model_fields
    return [
        (name.replace("_", " "), value)
        for name, value in ship.status.figures.items()
        if name not in given and value and isinstance(value, str | Number)
    ]
