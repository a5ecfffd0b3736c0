"""Edits to a rules file: its systems, what stops what, its prices and its bans.

A rules file holds only what differs from the rules beneath it. So each edit takes the rulebook,
whose `tree` has the values that are in force.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, dropwhile
from pathlib import Path

from designer.arithmetic import Number
from designer.files import writing
from designer.files.document import Document
from designer.files.edits import content_of
from designer.files.model import FORMAT
from designer.files.splicing import Steps
from designer.files.tree import Map, as_list, plain, value_at
from designer.findings import input_error
from designer.games.game import full_game
from designer.rules.game_info import GameInfo
from designer.rules.house_rules import TARGET, USUAL_LEAP, HouseFire, gifts_of, own_figure_names
from designer.rules.keys import find, keys_of
from designer.rules.rulebook import REPLACED_KEYS, Rulebook
from designer.text.spelling import free_name, key_name, slug
from designer.text.words import format_value, quoted
from designer.workspace.games import game_reference
from designer.workspace.workspace import Workspace

_MULTIPLE = re.compile(r"(\w+) \* (\d+(?:\.\d+)?)")  # mass * 3
_SCALED_MULTIPLE = re.compile(rf"round\({_MULTIPLE.pattern}\)")  # round(mass * 4.25)
_SCALED_FORMULA = re.compile(r"round\((\(.+\)) \* (\d+(?:\.\d+)?)\)")  # round((7 + arcs) * 1.5)
# The words of a name. A number at its end would be taken for a size, so that is left off.
_WORDS = re.compile(r"[^\W\d_]+|\d+(?=\D*[^\W\d_])")
_DAMAGE_KEYS = ("extra-damage", "leaps")
_PLAIN_DEFENCE = {"mass": 1, "cost": 3, "symbol": "square"}


def new_rules(game: GameInfo, name: str, path: Path, workspace: Workspace) -> Document:
    """Return a rules file that changes nothing yet."""
    game_key = game_reference(game, workspace.folder_of(path), workspace)
    keys = {"format": FORMAT, "kind": "rules", "game": game_key, "name": name}
    return workspace.create(path, writing.block(keys))


def set_rule(document: Document, book: Rulebook, path: Steps, value: object) -> Document:
    """Give a key a value. None puts back whatever it would be if the file did not set it."""
    whole = _replaced_whole(book, path)
    if not whole:
        return _without_key(document, path) if value is None else document.set(path, value)
    usual = value_at(book.tree_without(whole), whole)
    if document.get(whole) is None and usual:
        document = document.set(whole, plain(usual))
    if value is None:
        value = plain(value_at(usual, path[len(whole) :]))
    document = document.delete(path) if value is None else document.set(path, value)
    is_as_usual = content_of(document.get(whole)) == content_of(usual)
    return _without_key(document, whole) if is_as_usual else document


def _replaced_whole(book: Rulebook, path: Steps) -> Steps:
    """Return the start of a path that leads to what a file cannot change in part, if any does."""
    for depth, step in enumerate(path[:-1], start=1):
        if slug(str(step)) in REPLACED_KEYS or isinstance(value_at(book.tree, path[:depth]), list):
            return path[:depth]
    return []


def _without_key(document: Document, path: Steps) -> Document:
    """Take out a key, along with any mapping that it leaves empty."""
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
    assemblies = full_game(book.game).assemblies
    if assemblies and assemblies.parts in assemblies.read(f": {kind}"):
        raise input_error(
            "bad-value", f"{quoted(name)} would be read as arcs. Choose another name."
        )
    table = find(keys_of(book.game.rules), [section, kind])
    keys = {part.name: 1 for part in table.parts if part.required} if table else {}
    return document.set([section, kind], keys), kind


def _new_kind(name: str, book: Rulebook, section: str) -> str:
    kind = "-".join(dropwhile(str.isdecimal, _WORDS.findall(slug(name))))  # a count comes first
    if not kind:
        raise input_error("bad-value", "a system's name should have a letter in it.")
    is_taken = section == "systems" and book.systems.kind_called(kind)
    if is_taken or kind in getattr(book.rules, section):
        message = f"there is already something called {quoted(kind)}. Choose another name."
        raise input_error("bad-value", message)
    return kind


def require_free_name(book: Rulebook, kind: str, name: str) -> None:
    """Raise if a system other than this one is called that."""
    for other, rule in book.rules.systems.items():
        if other != kind and slug(rule.noun(other)) == slug(name):
            message = f"there is already something called {quoted(name)}. Choose another name."
            raise input_error("bad-value", message)


def _new_figure(kind: str, book: Rulebook) -> str:
    """It is plural, as in `target.rods`, which also keeps it from being a word such as `class`."""
    stem = f"{kind}s" if kind.isascii() else "defences"
    taken = {slug(name) for name in (*own_figure_names(book.rules), *book.rules.SYSTEM_TOTALS)}
    return re.sub("[()]", "", key_name(free_name(stem, taken)))


def remove_system(document: Document, book: Rulebook, section: str, kind: str) -> Document:
    """Take out all that the file says of a system, and its part in what it stops."""
    if section == "systems" and not book.has_beneath(section, kind):
        document = _without_its_part(document, book, kind)
        for key in ("only", "forbid", "allow"):
            document = _without_item(document, key, kind)
    return _without_key(document, [section, kind])


def _without_its_part(document: Document, book: Rulebook, defence: str) -> Document:
    """Take a defence out of the weapons' formulas, unless another system gives the same figure."""
    others = (kind for kind in book.rules.systems if kind != defence)
    figures = set(figures_given(book, defence))
    if not any(figures.intersection(figures_given(book, kind)) for kind in others):
        for weapon in stopped_by(book, defence):
            document = set_stopping(document, book, defence, weapon, is_stopped=False)
    return document


def set_cost(document: Document, book: Rulebook, kind: str, old: Number, new: int) -> Document:
    """Make one form of a system cost `new`. Any other sizes and arcs change in proportion."""
    rule = book.rules.systems[kind]
    varies = rule.cost.names - {"mass"} or ("mass" in rule.cost.names and rule.mass.names)
    cost = str(new)
    if varies and old:
        formula, factor = _as_a_multiple(rule.cost.text)
        cost = f"round({formula} * {_decimal(factor * new / old)})"
    return set_rule(document, book, ["systems", kind, "cost"], cost)


def _as_a_multiple(cost: str) -> tuple[str, Fraction]:
    """Split `mass * 3`, or a cost that was scaled before, so that scaling does not pile up."""
    for pattern in (_MULTIPLE, _SCALED_MULTIPLE, _SCALED_FORMULA):
        found = pattern.fullmatch(cost)
        if found and _brackets_match(found[1][1:-1]):
            return found[1], Fraction(found[2])
    return f"({cost})", Fraction(1)


def _brackets_match(text: str) -> bool:
    depths = accumulate({"(": 1, ")": -1}.get(letter, 0) for letter in text)
    return min(depths, default=0) >= 0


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
    """Make a defence take its figure off each of a weapon's hits and leaps, or stop doing so."""
    term = f"{TARGET}.{figures_given(book, defence)[0]}"
    for path in firing_paths(book, *weapon):
        way = plain(value_at(book.tree, path))
        formulas: dict[tuple[str, ...], str] = {
            ("extra_damage",): str(value_at(book.tree, [*path, "extra_damage"]) or "")
        }
        if value_at(book.tree, [*path, "leaps"]):
            leap = value_at(book.tree, [*path, "leaps", "damage"])
            formulas["leaps", "damage"] = str(leap or USUAL_LEAP)
        changed = {keys: _with_term(old, term, is_stopped) for keys, old in formulas.items()}
        rest = {key: value for key, value in way.items() if slug(key) not in _DAMAGE_KEYS}
        if not is_stopped and re.search(rf"{re.escape(term)}\b", str([rest, changed])):
            problem = f"{quoted(weapon[1])} reads {term} in a formula of its own."
            raise input_error("cannot-edit", f"{problem} Change that in its form first.")
        for keys, new in changed.items():
            if new != formulas[keys]:
                usual = value_at(book.tree_without(path[:3]), [*path, *keys])
                document = set_rule(document, book, [*path, *keys], new or (usual and "0"))
    return document


def _with_term(formula: str, term: str, is_wanted: bool) -> str:
    """Return a formula with a term taken off its result, or with that term gone."""
    # The term goes only where it stands alone, and not from `- target.rods * 2`.
    rest = re.sub(rf"\s*-\s*{re.escape(term)}\b(?=\s*(?:[-+]|$))", "", formula).strip()
    if not is_wanted:
        return rest
    rest = f"({rest})" if " if " in rest else rest
    return f"{rest} - {term}" if rest else f"-{term}"


def first_leap(book: Rulebook, way: Steps, within: object) -> dict[str, object]:
    """Return the `leaps` of a weapon that had none. Whatever stops its hits stops these too."""
    extra = str(value_at(book.tree, [*way, "extra_damage"]) or "")
    terms = re.findall(rf"-\s*({TARGET}\.\w+)(?=\s*(?:[-+]|$))", extra)
    return {"within": within} | ({"damage": " - ".join([USUAL_LEAP, *terms])} if terms else {})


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
