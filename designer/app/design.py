"""The designer: one design's keys as controls, beside its card."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from designer.analysis.fixes import is_mended_by_size, with_searched_fixes
from designer.app import aboard, pictures, refits
from designer.app.aboard import Line
from designer.app.backups import PICTURE_SUFFIXES
from designer.app.forms import Control, Form, written
from designer.app.visit import View, Visit
from designer.edit.review import require_kind
from designer.edit.systems import entries_in
from designer.files.document import Document
from designer.files.parsing import parse
from designer.files.spelling import Number, exact, slug
from designer.files.tree import Map, as_list
from designer.findings import HullboxError, KeyPath, errors_among
from designer.fleet.ship import Ship, loaded
from designer.games.game import Game
from designer.layout.frame import Spot
from designer.pack.forces import Force
from designer.rules.appraisal import Appraisal
from designer.rules.design import Design
from designer.rules.layers import Role, shipped_layer
from designer.rules.pricing import price_all
from designer.rules.stack import Rulebook
from designer.views.keys import Key, keys_of
from designer.views.ledger import ledger
from designer.views.systems import SECTIONS, Section

_ABOUT = ("type", "faction", "edition", "rules", "silhouette", "look", "art", "notes", "budget")
_PRINTED = ("list_price", "waive", "stated")  # for copying a ship from a book as it stands


def opened(visit: Visit) -> tuple[Document, Appraisal]:
    """The screen's document and its design. Raises HullboxError if that cannot be priced at all."""
    document, reading = (
        require_kind(visit.workspace.open(visit.file), "design"),
        visit.read(visit.file),
    )
    if not reading.inputs[0].designs:
        raise HullboxError(reading.findings)
    return document, reading.inputs[0].designs[0]


def show(visit: Visit) -> View:
    """The whole designer, but for its palette and its firepower."""
    document, design = opened(visit)
    ship, findings = loaded(design), visit.read(visit.file).findings
    form = Form(document, [*findings], _prices(design), offers(visit, design))
    keys = {
        key.name: key
        for key in keys_of(design.game.design, design.book)
        if key.allowed or document.has([key.name])
    }
    own = [key for name, key in keys.items() if name not in Design.model_fields]
    lists = [key for key in own if key.item and key.item.parts]
    chosen = selection(visit)

    def controls(wanted: Sequence[Key]) -> list[Control]:
        return [form.control(key, (key.name,), getattr(design.design, key.name)) for key in wanted]

    usual = usual_keys(design.game)
    lines = {section: list(_lines(form, design, section)) for section in SECTIONS}
    context = {
        "design": design,
        "ship": ship,
        "game": design.game,
        "text": document.source.text,
        **card(visit).context,
        "selected": _selected(form, design, lines, lists, chosen),
        "lists": [(key, list(_items(form, design, key))) for key in lists],
        "lines": lines,
        "has_loadout": bool(design.book.loadout.kinds),
        "main": controls(
            [key for key in own if key not in lists and (key.required or key.name in usual)]
        ),
        "more": controls(
            [key for key in own if key not in lists and not (key.required or key.name in usual)]
        ),
        "about": controls([keys[name] for name in _ABOUT if name in keys]),
        "printed": controls([keys[name] for name in _PRINTED]),
        "other_findings": form.findings,
        "findings": findings,
        "errors": errors_among(findings),
        "budget": _budget(design),
        "ledger": ledger(design, ship.loadout_ledger) if visit.query.get("tab") == "ledger" else (),
        "figures": _figures(ship),
        "fleets": visit.listing.all("fleet", design.game.name),
        "refits": refits.questions(visit),
    }
    return View("design.html", context, str(design.design.name))


def card(visit: Visit) -> View:
    """The card alone, which an edit shows before the rest of the screen."""
    _, design = opened(visit)
    ship, sources = loaded(design), _sources(design)
    cards, faults = pictures.cards_of(ship, Force([ship]), visit.workspace)

    def source_of(spot: Spot) -> str:
        own = ".".join(map(str, spot.source))
        return own if len(spot.source) > 1 else str(sources.get(spot.key, ""))

    context = {"cards": cards, "card_faults": faults, "source_of": source_of}
    return View("parts/papers.html", context | {"chosen": selection(visit)})


def resizing(visit: Visit) -> View:
    """What fitting the hull would do. That takes a search, so it is a part of its own."""
    findings = filter(is_mended_by_size, with_searched_fixes(visit.read(visit.file)))
    return View("parts/resizing.html", {"fix": next((each.fix for each in findings), None)})


def selection(visit: Visit) -> KeyPath:
    """The path of the line that is selected, if any is."""
    section, _, position = visit.query.get("chosen", "").partition(".")
    return (section, int(position)) if position.isdecimal() and len(position) < 6 else ()


def offers(visit: Visit, design: Appraisal) -> dict[str, dict[str, str]]:
    """The folder's files and the design's own names, as more choices for its keys."""
    survey = design.survey
    tables = {
        key.name: survey.figures if key.item.kind == "any" else survey.tracks
        for key in keys_of(design.game.design)
        if key.kind == "table" and key.item
    }
    names = {key: dict.fromkeys(found, "") for key, found in tables.items()}
    return names | file_offers(visit, design.book)


def titles_of(game: Game, role: Role) -> dict[str, str]:
    """What to call each of a game's own factions, editions or rule packs."""
    return {name: shipped_layer(path).title for name, path in game.shipped(role).items()}


def file_offers(visit: Visit, book: Rulebook) -> dict[str, dict[str, str]]:
    """What the keys that name other files can be set to, each with what to call it."""
    workspace, listing, game = visit.workspace, visit.listing, book.game
    folder = workspace.folder_of(visit.file)

    def reference(file: str) -> str:
        return workspace.reference(Path(file), folder)

    rules = {reference(each.file): each.name for each in listing.all("rules", game.name)}
    titles = titles_of(game, "faction")
    return {
        "faction": {name: titles[name] for name in book.factions} | rules,
        "edition": titles_of(game, "edition"),
        "rules": titles_of(game, "rule pack") | rules,
        "silhouette": {reference(each.file): each.name for each in listing.all("silhouette")},
        "art": {reference(file): file for file in listing.names(*PICTURE_SUFFIXES)},
    }


@lru_cache(maxsize=16)
def usual_keys(game: Game) -> frozenset[str]:
    """Those that the game's starter has, and so that most designs will."""
    starter = parse(game.starter() or "", "")
    return (
        frozenset(key.replace("-", "_") for key in starter)
        if isinstance(starter, Map)
        else frozenset(game.design.model_fields)
    )


def _prices(design: Appraisal) -> dict[KeyPath, tuple[Number, Number]]:
    prices: dict[KeyPath, tuple[Number, Number]] = {}
    for line in design.ledger:
        mass, cost = prices.get(line.key, (0, 0))
        prices[line.key] = exact(mass + line.mass), exact(cost + line.cost)
    return prices


def _lines(form: Form, design: Appraisal, section: Section) -> Iterator[Line]:
    catalogue = design.book.systems if section == "systems" else design.book.loadout
    node = form.document.get([section])
    listed = node if isinstance(node, list) else as_list(node)
    known = {each.position: each for each in entries_in(node, catalogue)}
    fitted, prices = design.systems, design.system_prices
    if section == "loadout":
        fitted = design.loadout
        prices = price_all(fitted, design.scope, catalogue.compass, {})[1]
    for position, item in enumerate(listed):
        path: KeyPath = (section, position) if isinstance(node, list) else (section,)
        if position in known:
            charges = [
                prices[each.key] for each in fitted if each.place.key == path and each.key in prices
            ]
            mass, cost = exact(sum(c.mass for c in charges)), exact(sum(c.cost for c in charges))
            yield aboard.line_of(known[position], catalogue)._replace(
                mass=mass, cost=cost, findings=form.claim(path)
            )
        elif item is not None:
            yield Line(position, text=written(item) or "Not understood", findings=form.claim(path))


def _items(form: Form, design: Appraisal, key: Key) -> Iterator[Line]:
    """A line for each of a list of groups, such as batteries."""
    for position, item in enumerate(as_list(form.document.get([key.name]))):
        values = (
            [value for value in item.values() if isinstance(value, list)]
            if isinstance(item, Map)
            else []
        )
        name = written(item.get("name") or item.get("use")) if isinstance(item, Map) else ""
        mass, cost = form.prices.get((key.name, position), (None, None))
        findings = form.claim((key.name, position))
        yield Line(
            position,
            text=name or f"No. {position + 1}",
            detail=written(values[-1:]),
            mass=mass,
            cost=cost,
            findings=findings,
        )


def _selected(
    form: Form,
    design: Appraisal,
    lines: dict[Section, list[Line]],
    lists: Sequence[Key],
    chosen: KeyPath,
) -> dict[str, Any] | None:
    """What the panel beside the card shows of the line that is selected."""
    for section, held in lines.items():
        for line in held:
            if (section, line.position) == chosen and line.spec:
                catalogue = design.book.systems if section == "systems" else design.book.loadout
                return {
                    "section": section,
                    "line": line,
                    **aboard.particulars(line.spec, catalogue, design),
                }
    for key in lists:
        items = getattr(design.design, key.name)
        if key.item and chosen[:1] == (key.name,) and isinstance(form.document.get(chosen), Map):
            inner = Form(form.document, [], offers=form.offers)
            understood = (
                items[chosen[1]] if len(items) == len(form.document.get([key.name])) else None
            )
            return {"section": key.name, "group": inner.control(key.item, chosen, understood)}
    return None


def _sources(design: Appraisal) -> dict[str, str]:
    """The line that each system on the card comes from."""
    return {key: ".".join(map(str, (*place.key, 0)[:2])) for key, _, place in design.systems}


def _budget(design: Appraisal) -> dict[str, Any]:
    """The shares of the mass; or of the cost, in a game that weighs nothing."""
    by_mass = design.survey.limit is not None
    titles = {key.name: key.title for key in keys_of(design.game.design)}
    shares: dict[str, Number] = defaultdict(int)
    for line in design.ledger:
        if line.key:
            shares[titles.get(slug(str(line.key[0])).replace("-", "_"), "Other")] += (
                line.mass if by_mass else line.cost
            )
    for key, spec, _ in design.systems:
        if price := design.system_prices.get(key):
            shares[design.game.heading(spec.rule)] += price.mass if by_mass else price.cost
    used = design.mass if by_mass else design.cost
    limit = design.survey.limit if by_mass else design.design.budget
    return {
        "by_mass": by_mass,
        "unit": design.game.budget if by_mass else design.game.currency,
        "used": used,
        "limit": limit,
        "spare": None if limit is None else exact(limit - used),
        "shares": [(name, exact(amount)) for name, amount in shares.items() if amount > 0],
    }


def _figures(ship: Ship) -> list[tuple[str, object]]:
    """The figures that the game works out, as against those that the design gives."""
    worked_out = {
        name: value
        for name, value in ship.status.figures.items()
        if name not in ship.game.design.model_fields
    }
    return [
        (name.replace("_", " "), value)
        for name, value in worked_out.items()
        if value and isinstance(value, str | Number)
    ]
