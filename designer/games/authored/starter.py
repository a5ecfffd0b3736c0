"""A design to start from: the one in a game's file, or else a generated one."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from designer.files import writing
from designer.files.model import FORMAT
from designer.files.tree import Map, place_in, place_of, plain, tree_at, with_keys
from designer.findings import HullboxError, input_error
from designer.games.authored.model import GameRules, KeyRule, names_in
from designer.rules.appraisal import Appraisal
from designer.rules.price_design import appraise
from designer.rules.rulebook import Rulebook
from designer.text.spelling import key_name

_OPEN_ENDED = 20  # how far up a range such as `1+` is tried


def starter_design(book: Rulebook[GameRules]) -> Appraisal[Any, Any]:
    """Return the first legal candidate, or else the first with a price. Raise if none has one."""
    priced, faults = [], []
    for node in _candidates(book):
        try:
            priced.append(appraise(node, book))
        except HullboxError as error:
            faults.append(error)
        else:
            if priced[-1].legal:
                return priced[-1]
    if not priced:
        raise faults[0]
    return min(priced, key=lambda design: not design.complete)


def starter_text(book: Rulebook[GameRules]) -> str:
    """Return the starter design as YAML, with each key's help as a comment."""
    design = starter_design(book)
    keys = {key_name(name): value for name, value in plain(design.node).items()}
    keys |= {name: flag for name, flag in design.design if name in keys and isinstance(flag, bool)}
    lines = [writing.block({"format": FORMAT, "game": book.game.name, "name": keys.pop("name")})]
    helps = {key_name(name): rule.about for name, rule in book.rules.keys.items()}
    for name, value in keys.items():
        first, _, rest = writing.block({name: value}).partition("\n")
        lines.append(f"{first}  # {helps[name]}\n{rest}" if helps.get(name) else f"{first}\n{rest}")
    return "".join(lines)


def _candidates(book: Rulebook[GameRules]) -> Iterator[Map]:
    """Yield the file's own starter, or else designs with middling, lowest and highest values."""
    rules, game = book.rules, book.layers[0].node
    if rules.starter is not None:
        if not isinstance(rules.starter, Map):
            message = "starter should be a design's keys, with their values."
            raise input_error("bad-value", message, place_of(rules.starter))
        yield with_keys(rules.starter, {"name": rules.starter.get("name") or "Starter"})
        return
    for share in (0.5, 0, 1):
        keys = {name: _value_along(share, key) for name, key in rules.keys.items()}
        for systems in (_one_weapon(book), []):
            yield tree_at({"name": "Starter", **keys, "systems": systems}, place_in(game, "keys"))


def _value_along(share: float, key: KeyRule) -> object:
    """Return a key's default, or else the value that lies `share` of the way along its range."""
    if key.default is not None:
        return plain(key.default)
    if key.several:
        return []
    choices = key.numbers(most_per_span=_OPEN_ENDED) or names_in(key.choices)
    return choices[int(share * (len(choices) - 1))]


def _one_weapon(book: Rulebook[GameRules]) -> list[str]:
    """Return a `systems` list with the first weapon that can be fitted, or an empty one."""
    for name, rule in book.rules.systems.items():
        size = next(iter(rule.sizes), None)
        arcs = book.compass.forward(max(rule.arcs.at(size or 1), default=0))
        entry = " ".join((name if size is None else f"{name}-{size}", *arcs))
        with suppress(HullboxError):
            if rule.fire and book.systems.read(entry):
                return [entry]
    return []
