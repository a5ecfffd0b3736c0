"""The workshop's actions."""

from designer.app.core import key_actions
from designer.app.core.context import RequestContext
from designer.app.core.messages import bad_request
from designer.app.workshop import notation
from designer.app.workshop.bench import Bench, Item, chosen_size, open_bench
from designer.app.workshop.fields import key_at
from designer.app.workshop.guard import require_playable
from designer.edit import designs, rules_files, systems
from designer.edit.operation import Operation
from designer.edit.validation import preview
from designer.files.document import Document
from designer.files.tree import value_at
from designer.findings import input_error
from designer.reading.dependants import dependants_of
from designer.reading.designs import read_design
from designer.reading.inputs import read
from designer.rules.keys import Key, keys_of
from designer.searches.price_questions import fitting_of
from designer.text.words import join_some
from designer.views.prices import starter_for_prices


def _key_at(bench: Bench, path: list[str | int]) -> Key | None:
    return key_at(keys_of(bench.book.game.rules, bench.book), path)


def _requested_key(context: RequestContext) -> tuple[Bench, list[str | int], Key]:
    bench, path = open_bench(context), context.form_key_path()
    key = _key_at(bench, path)
    if key is None or key.parts:
        raise bad_request()
    return bench, path, key


def _requested_item(context: RequestContext, field: str = "item") -> tuple[Bench, Item]:
    bench = open_bench(context)
    item = bench.item(context.form_text(field))
    if item is None:
        raise bad_request()
    return bench, item


def _save_value(
    context: RequestContext, bench: Bench, path: list[str | int], value: object
) -> None:
    if path[-2:] == ["leaps", "within"] and value in (None, "0"):
        path, value = path[:-1], None
    elif path[-2:] == ["leaps", "within"] and not value_at(bench.book.tree, path[:-1]):
        path, value = path[:-1], rules_files.first_leap(bench.book, path[:-2], value)
    elif path[0] == "systems" and path[2:] == ["name"] and value:
        rules_files.require_free_name(bench.book, str(path[1]), str(value))
    document = rules_files.set_rule(bench.document, bench.book, path, value)
    _save_if_playable(context, bench, document, path, "Cleared" if value is None else "Changed")


def _save_if_playable(
    context: RequestContext, bench: Bench, document: Document, path: list[str | int], verb: str
) -> None:
    book = preview(document, context.workspace).inputs[0].book
    if book:  # or else the saving refuses it, and says why
        require_playable(bench.book, book, path)
    words = [str(step).replace("_", " ").replace("-", " ") for step in path[-2:]]
    context.save_document(f"{verb} {' '.join(words)}", document)


def _set(context: RequestContext) -> None:
    bench, path, key = _requested_key(context)
    text, way = context.form_text("value").strip(), path[:-1]
    if key.name == "hit" and text and _key_at(bench, [*way, "hit_dice"]):
        document = bench.document
        for name, value in notation.parts_of_hit(text).items():
            document = rules_files.set_rule(document, bench.book, [*way, name], value)
        _save_if_playable(context, bench, document, path, "Changed")
    else:
        _save_value(context, bench, path, notation.typed(text, key))


def _step(context: RequestContext) -> None:
    bench, path, key = _requested_key(context)
    current = value_at(bench.book.tree, path)
    value = key_actions.stepped(key, current, by=context.form_int("by"), fallback=0)
    _save_value(context, bench, path, "0" if value.startswith("-") else value)


def _new_system(context: RequestContext) -> None:
    """The form's `like` is a system, a table of traits, or nothing for a defence."""
    bench = open_bench(context)
    name, like = context.form_text("name").strip(), context.form_text("like")
    section = like if like in rules_files.trait_sections(bench.book) else "systems"
    if section == "systems":
        document, kind = rules_files.add_system(bench.document, bench.book, name, like)
    else:
        document, kind = rules_files.add_trait(bench.document, bench.book, name, section)
    context.save_document(f"Made {name}", document)
    context.redirect("rules", file=context.query["file"], item=f"{section}.{kind}", pane="form")


def _remove_system(context: RequestContext) -> None:
    bench, item = _requested_item(context)
    document = rules_files.remove_system(bench.document, bench.book, item.section, item.kind)
    carriers = _designs_spoilt_by(context, document)
    if carriers:
        names = join_some(carriers, most=3)
        raise input_error("in-use", f"{item.title} is aboard {names}. Take it off first.")
    title = f"Removed {item.title}" if item.is_new else f"Put {item.title} back as it was"
    context.save_and_notify(Operation(title, [document]))
    context.redirect("rules", file=context.query["file"])


def _designs_spoilt_by(context: RequestContext, rules: Document) -> list[str]:
    """Return the designs that can be read now, and could not be under these rules."""
    names: list[str] = []
    for user in dependants_of(context.file, context.workspace):
        after = read([user.path], context.workspace.including(rules)).designs
        whole = {design.node.place for design in after if design.complete}
        for design in context.read(user.path).designs:
            if design.complete and design.node.place not in whole:
                names.append(str(design.design.name))
    return list(dict.fromkeys(names))


def _set_stopping(context: RequestContext) -> None:
    bench, defence = _requested_item(context)
    _, weapon = _requested_item(context, "value")
    if not defence.is_defence:
        raise bad_request()
    is_stopped = "no_longer" not in context.form
    document = rules_files.set_stopping(
        bench.document, bench.book, defence.kind, (weapon.section, weapon.kind), is_stopped
    )
    verb = "work" if is_stopped else "no longer work"
    context.save_document(f"Made {defence.title} {verb} against {weapon.title}", document)


def _set_cost(context: RequestContext) -> None:
    bench, item = _requested_item(context)
    entry, cost = item.entry(chosen_size(context)), context.form_int("cost")
    now = fitting_of(starter_for_prices(bench.book), entry)
    document = rules_files.set_cost(bench.document, bench.book, item.kind, now.cost, cost)
    context.save_document(f"Made {now.title} cost {cost}", document)


def _set_ban(context: RequestContext) -> None:
    bench, item = _requested_item(context)
    is_banned = context.form_text("value") == "no"
    document = rules_files.set_ban(bench.document, bench.book, item.kind, is_banned)
    context.save_document(f"{'Banned' if is_banned else 'Allowed'} {item.title}", document)


def _put_on_a_ship(context: RequestContext) -> None:
    """Add a system to the design that the form names, or to a new one, under these rules."""
    bench, item = _requested_item(context)
    workspace = context.workspace
    is_new = not context.form_text("design", "")
    if is_new:
        name = f"{item.title} ship"
        document = designs.new_design(bench.book.game, name, context.free_path(name), workspace)
    else:
        document = workspace.open(context.form_file("design"))
    document = _under_these_rules(context, document)
    document = systems.add_system(document, item.entry(chosen_size(context)), workspace)
    if is_new:
        document = designs.made_legal(document, workspace)
    context.save_document(f"Added {item.title}", document)
    context.redirect("design", file=document.path.as_posix())


def _under_these_rules(context: RequestContext, design: Document) -> Document:
    workspace = context.workspace
    in_force = read_design(design.tree, workspace).book.layers
    files = {workspace.store.real(layer.node.place.file) for layer in in_force if not layer.shipped}
    if workspace.store.real(context.file) in files:
        return design
    reference = workspace.reference(context.file, workspace.folder_of(design.path))
    return design.append(["rules"], [reference])


ACTIONS = {
    **key_actions.ACTIONS,
    "set": _set,
    "step": _step,
    "new-system": _new_system,
    "remove-system": _remove_system,
    "stop": _set_stopping,
    "cost": _set_cost,
    "ban": _set_ban,
    "put-on-a-ship": _put_on_a_ship,
}
