"""The workshop's screen: a rules file's systems, its hulls and prices, and its bans."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from markupsafe import Markup

from designer.app.core import pictures
from designer.app.core.choices import names_by_reference, shipped_titles
from designer.app.core.context import RequestContext, View
from designer.app.core.forms import FormBuilder
from designer.app.workshop import fair_price
from designer.app.workshop.bench import Bench, Item, chosen_item, chosen_size, open_bench
from designer.app.workshop.fields import Fields, Part
from designer.edit.rules_files import figures_given, stopped_by, trait_sections
from designer.files.shipped import families
from designer.files.tree import Map, value_at
from designer.findings import errors_among
from designer.games.game import WEAPONS
from designer.rules.keys import Key, keys_of
from designer.rules.layers import FOLDERS
from designer.rules.model import Price, Rules

_MAIN_FORMULAS = 6  # a game lists those for its hulls first


class Row(NamedTuple):
    """A system in a list."""

    item: Item
    symbol: Markup | None


def show(context: RequestContext) -> View:
    """Return the screen. Its charts and cards are loaded as parts."""
    bench = open_bench(context)
    book = bench.book
    findings = context.read(context.file).findings
    builder = FormBuilder(
        bench.document, list(findings), extra_choices=_choices(context, bench), values=book.tree
    )
    fields = Fields(builder, book)
    tab = context.query.get("tab", "")
    variables: dict[str, Any] = {"book": book, "name": book.layers[-1].name}
    if tab == "hulls":
        variables["parts"] = list(_hull_parts(builder, fields, bench))
    elif tab == "bans":
        variables["headings"] = _by_heading(bench)
    elif tab == "yaml":
        variables["text"] = bench.document.source.text
    else:
        variables |= _systems_tab(context, bench, fields)
    variables["errors"] = errors_among(findings)
    variables["other_findings"] = builder.findings  # after the controls, which have taken their own
    return View("workshop.html", variables, title=book.layers[-1].name)


def _choices(context: RequestContext, bench: Bench) -> dict[str, dict[str, str]]:
    game = bench.book.game
    others = [
        info
        for info in context.index.files("rules", game.name)
        if info.file != context.query["file"]
    ]
    bases = {name: title for role in FOLDERS for name, title in shipped_titles(game, role).items()}
    return {
        "extends": bases | names_by_reference(context, others),
        "silhouette": {name: name.capitalize() for name in families()}
        | names_by_reference(context, context.index.files("silhouette")),
    }


def _row(item: Item) -> Row:
    spec = item.spec()
    return Row(item, pictures.symbol(spec) if spec else None)


def _systems_tab(context: RequestContext, bench: Bench, fields: Fields) -> dict[str, Any]:
    item, own = chosen_item(context, bench), bench.own_items()
    allowed = [each for each in bench.every_item() if each.kind not in bench.book.forbidden]
    changed = [each for each in own if not each.is_new]
    if item and item not in own:
        changed.append(item)
    variables: dict[str, Any] = {
        "item": item,
        "new_rows": [_row(each) for each in own if each.is_new],
        "changed_rows": list(map(_row, changed)),
        "others": [each for each in allowed if each not in own],
        "models": [each for each in bench.every_item() if not each.is_trait],
        "trait_sections": trait_sections(bench.book),
    }
    if item is None:
        return variables
    rule = getattr(bench.book.rules, item.section)[item.kind]
    like = getattr(rule, "like", None)
    path = (item.section, item.kind)
    return variables | {
        "row": _row(item),
        "is_own": item in own,
        "like": Item(bench.book, "systems", like).title if like else "",
        "form": list(fields.system_form(item.section, item.kind, item.is_weapon)),
        "label": None if item.is_trait else fields.control((*path, "label")),
        "text": fields.control((*path, "text")),
        "size": spec.size if (spec := item.spec(chosen_size(context))) else 0,
        "figures": _figures_on_offer(bench),
        "stops": _stops(bench, item, fields, allowed) if item.is_defence else None,
        "designs": context.index.files_outside_events("design", bench.book.game.name),
        "fair_price": fair_price.panel(context, item) if bench.book.game.combat_rules else None,
    }


def _figures_on_offer(bench: Bench) -> dict[str, str]:
    """Return the title of the system that gives each of the author's figures."""
    defences = (item for item in bench.every_item() if item.is_defence)
    return {name: item.title for item in defences for name in figures_given(bench.book, item.kind)}


def _stops(bench: Bench, defence: Item, fields: Fields, allowed: list[Item]) -> dict[str, Any]:
    stopped = [Item(bench.book, *each) for each in stopped_by(bench.book, defence.kind)]
    figure = figures_given(bench.book, defence.kind)[0]
    amount = fields.control(("systems", defence.kind, "gives", figure), "Takes off each hit")
    weapons = [each for each in allowed if each.is_weapon and each not in stopped]
    return {
        "amount": amount.as_stepper() if amount.value.isdecimal() else amount,
        "stopped": stopped,
        "weapons": sorted(weapons, key=lambda each: not each.is_new),
    }


def _hull_parts(builder: FormBuilder, fields: Fields, bench: Bench) -> Iterator[Part]:
    """Yield the look, the game's formulas for hulls, and the prices of the structure."""
    look = [fields.control(("colour",), "Colour of the cards")]
    look.append(
        builder.control(fields.key(("silhouette",)).labelled("Shape of the hulls"), ("silhouette",))
    )
    look.append(
        builder.own_values().control(fields.key(("extends",)).labelled("Builds on"), ("extends",))
    )
    about = [
        builder.own_values().control(fields.key((name,)), (name,)) for name in ("version", "notes")
    ]
    yield Part("Its look", look, about)
    keys = keys_of(bench.book.game.rules, bench.book)
    own_keys = [key for key in keys if key.name not in Rules.model_fields]
    if any(key.name == "patterns" for key in own_keys):
        formulas = fields.simple_controls(("patterns",))
        main = [each for each in formulas if each.key.required][:_MAIN_FORMULAS]
        yield Part("Hull formulas", main, [each for each in formulas if each not in main])
    for key in own_keys:
        yield from _prices_in(key, fields, bench)
    if not bench.book.game.source:  # the rest of a game file is for that file alone to set
        names = [key.name for key in own_keys]
        yield Part("", [], [each for each in fields.simple_controls(()) if each.key.name in names])


def _prices_in(table: Key, fields: Fields, bench: Bench) -> Iterator[Part]:
    """Yield the formulas of each price that a table has, such as those of hull and armour."""
    node = value_at(bench.book.tree, [table.name])
    names = ("mass", "cost") if bench.book.game.budget else ("cost",)
    controls = []
    for name in node if isinstance(node, Map) else ():
        key = fields.key((table.name, name)) if table.parts or table.item else table
        if {part.name for part in key.parts} == set(Price.model_fields):
            title = name.replace("-", " ").capitalize()
            controls += [fields.control((table.name, name, n), f"{title}: {n}") for n in names]
    if controls:
        yield Part("Prices of the structure", controls)


def _by_heading(bench: Bench) -> dict[str, list[Row]]:
    headings: dict[str, list[Row]] = defaultdict(list)
    for item in bench.every_item():
        if not item.is_trait:
            headings[bench.book.game.heading(bench.book.rules.systems[item.kind])].append(
                _row(item)
            )
    return dict(sorted(headings.items(), key=lambda each: each[0] != WEAPONS))
