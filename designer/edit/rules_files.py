"""Edits to a rules file: its systems, what stops what, its prices and its bans.

A rules file holds only what differs from the rules beneath it. So each edit takes the rulebook,
whose `tree` has the values that are in force.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from designer.arithmetic import Number
from designer.files import writing
from designer.files.document import Document
from designer.files.model import FORMAT
from designer.files.splicing import Steps
from designer.files.tree import Map, as_list, plain, value_at
from designer.findings import input_error
from designer.rules.game_info import GameInfo
from designer.rules.house_rules import TARGET, HouseFire, gifts_of, own_figure_names
from designer.rules.rulebook import REPLACED_KEYS, Rulebook
from designer.text.spelling import free_name, key_name, slug
from designer.text.words import format_value, quoted
from designer.views.keys import find, keys_of
from designer.workspace.games import game_reference
from designer.workspace.workspace import Workspace

_SCALED = re.compile(r"round\((.+) \* ([\d.]+)\)")
_PLAIN_DEFENCE = {"mass": 1, "cost": 3, "symbol": "square"}


def new_rules(game: GameInfo, name: str, path: Path, workspace: Workspace) -> Document:
    """Return a rules file that changes nothing yet."""
    game_key = game_reference(game, workspace.folder_of(path), workspace)
    keys = {"format": FORMAT, "kind": "rules", "game": game_key, "name": name}
    return workspace.create(path, writing.block(keys))


def set_rule(document: Document, book: Rulebook, path: Steps, value: object) -> Document:
    """Give a key a value. None takes it out, along with any mapping that it leaves empty."""
    for depth, step in enumerate(path[:-1], start=1):
        whole = value_at(book.tree, path[:depth])
        is_all_or_nothing = isinstance(whole, list) or slug(str(step)) in REPLACED_KEYS
        if is_all_or_nothing and whole and document.get(path[:depth]) is None:
            document = document.set(path[:depth], plain(whole))
    if value is not None:
        return document.set(path, value)
    while len(path) > 1 and _holds_only(document.get(path[:-1]), path[-1]):
        path = path[:-1]
    return document.delete(path)


def _holds_only(holder: object, key: str | int) -> bool:
    return isinstance(holder, Map) and list(holder) == [slug(str(key))]


# Systems


def add_system(document: Document, book: Rulebook, name: str, like: str) -> tuple[Document, str]:
    """Add a system that is like another, or with no `like`, a defence. Return its key too."""
    kind = _new_kind(name, book, "systems")
    keys: dict[str, object] = {"name": name}
    if like:
        keys["like"] = like
    else:
        initials = "".join(word[0] for word in kind.split("-"))[:2].upper()
        keys |= _PLAIN_DEFENCE | {"label": initials, "gives": {_new_figure(kind, book): 1}}
        if not book.game.budget:
            del keys["mass"]
    return document.set(["systems", kind], keys), kind


def add_trait(document: Document, book: Rulebook, name: str, section: str) -> tuple[Document, str]:
    """Add an item to a game's table of what a weapon can have, with each required number at 1."""
    kind = _new_kind(name, book, section)
    table = find(keys_of(book.game.rules), [section, kind])
    keys = {part.name: 1 for part in table.parts if part.required} if table else {}
    return document.set([section, kind], keys), kind


def _new_kind(name: str, book: Rulebook, section: str) -> str:
    # A number at the end would be taken for a size, and other marks for arcs or options.
    kind = "-".join(re.findall(r"[^\W\d_]+|\d+(?=\D*[^\W\d_])", slug(name)))
    if not kind or kind[0].isdigit():
        raise input_error("bad-value", "a system's name should start with a letter.")
    is_taken = section == "systems" and book.systems.kind_called(kind)
    if is_taken or kind in getattr(book.rules, section):
        message = f"there is already something called {quoted(kind)}. Choose another name."
        raise input_error("bad-value", message)
    return kind


def _new_figure(kind: str, book: Rulebook) -> str:
    """It is plural, as in `target.rods`, which also keeps it from being a word such as `class`."""
    stem = f"{kind}s" if kind.isascii() else "defences"
    taken = {slug(name) for name in (*own_figure_names(book.rules), *book.rules.SYSTEM_TOTALS)}
    return re.sub("[()]", "", key_name(free_name(stem, taken)))


def remove_system(document: Document, book: Rulebook, section: str, kind: str) -> Document:
    """Take out all that the file says of a system, and its part in what it stops."""
    if section == "systems":
        figures = figures_given(book, kind)
        others = {
            name
            for each in book.rules.systems
            if each != kind
            for name in figures_given(book, each)
        }
        for weapon in stopped_by(book, kind) if not others & set(figures) else ():
            document = set_stopping(document, book, kind, weapon, is_stopped=False)
        if not book.has_beneath(section, kind):
            for key in ("only", "forbid", "allow"):
                document = _without_item(document, key, kind)
    return set_rule(document, book, [section, kind], None)


def set_cost(
    document: Document, book: Rulebook, kind: str, mass: Number, old: Number, new: int
) -> Document:
    """Make one form of a system cost `new`. Any other sizes and arcs change in proportion."""
    rule = book.rules.systems[kind]
    cost = str(new)
    if rule.mass.names and mass:
        cost = f"round(mass * {_decimal(Fraction(new) / mass)})"
    elif rule.cost.names - {"mass"} and old:
        scaled = _SCALED.fullmatch(rule.cost.text)
        formula, factor = scaled.groups() if scaled else (f"({rule.cost.text})", "1")
        cost = f"round({formula} * {_decimal(Fraction(factor) * new / old)})"
    return set_rule(document, book, ["systems", kind, "cost"], cost)


def _decimal(factor: Fraction) -> str:
    return format_value(factor).replace(",", "")


# Defences


def figures_given(book: Rulebook, kind: str) -> list[str]:
    """Return the figures of the author's own that a system adds to."""
    own = own_figure_names(book.rules)
    return [name for name in gifts_of(book.rules.systems[kind]) if name in own]


def trait_sections(book: Rulebook) -> list[str]:
    """Return the game's tables, other than its systems, whose items can have house rules."""
    tables = ((name, table) for name, table in book.rules if isinstance(table, dict))
    return [
        name
        for name, table in tables
        if name not in ("systems", "loadout")
        and any(isinstance(e, HouseFire) for e in table.values())
    ]


def firing_paths(book: Rulebook, section: str, kind: str) -> Iterator[tuple[str | int, ...]]:
    """Yield the path of each mapping that could hold a weapon's house rules."""
    rule = getattr(book.rules, section)[kind]
    fire = value_at(book.tree, [section, kind, "fire"])
    if isinstance(rule, HouseFire):
        yield section, kind
    elif isinstance(fire, list):
        yield from ((section, kind, "fire", index) for index in range(len(fire)))
    elif fire:
        yield section, kind, "fire"


def stopped_by(book: Rulebook, defence: str) -> list[tuple[str, str]]:
    """Return the section and name of each weapon that has a formula which reads a defence."""
    figures = "|".join(figures_given(book, defence))
    mention = re.compile(rf"\b{TARGET}\.({figures})\b")
    return [
        (section, kind)
        for section in (("systems", *trait_sections(book)) if figures else ())
        for kind in getattr(book.rules, section)
        if mention.search(str(plain(value_at(book.tree, [section, kind]))))
    ]


def set_stopping(
    document: Document, book: Rulebook, defence: str, weapon: tuple[str, str], is_stopped: bool
) -> Document:
    """Make a defence take its figure off each of a weapon's hits, or stop doing so."""
    term = f"{TARGET}.{figures_given(book, defence)[0]}"
    for path in firing_paths(book, *weapon):
        old = str(value_at(book.tree, [*path, "extra_damage"]) or "")
        new = re.sub(rf"\s*-\s*{re.escape(term)}\b(?=\s*(?:[-+]|$))", "", old).strip()
        if is_stopped:
            new = f"({new})" if " if " in new else new
            new = f"{new} - {term}" if new else f"-{term}"
        if new != old:
            document = set_rule(document, book, [*path, "extra_damage"], new or None)
    return document


# Bans


def set_ban(document: Document, book: Rulebook, kind: str, is_banned: bool) -> Document:
    """Ban a system, or allow it, whichever file banned it."""
    for key in ("forbid", "allow"):
        document = _without_item(document, key, kind)
    only = list(map(slug, as_list(document.get(["only"]))))
    if only:
        is_left_out = kind not in only and book.has_beneath("systems", kind)
    else:
        is_left_out = kind in book.forbidden_beneath
    if is_banned and not is_left_out:
        return document.append(["forbid"], [kind])
    if not is_banned and is_left_out:
        return document.append(["only" if only else "allow"], [kind])
    return document


def _without_item(document: Document, key: str, kind: str) -> Document:
    items = as_list(document.get([key]))
    kept = [str(item) for item in items if slug(item) != kind]
    if len(kept) == len(items):
        return document
    return document.set([key], kept) if kept else document.delete([key])
