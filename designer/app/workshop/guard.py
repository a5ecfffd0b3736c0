"""Refuses a value with which a rule could be read, but no ship could be priced or could fire."""

from collections.abc import Sequence
from dataclasses import replace

from designer.app.workshop.bench import Item
from designer.edit.rules_files import trait_sections
from designer.findings import Finding, HullboxError, Place, errors_among, input_error
from designer.rules.appraisal import Appraisal
from designer.rules.rulebook import Rulebook
from designer.searches.price_questions import fitting_of
from designer.searches.proving import proving_hulls
from designer.views.systems import starter_design


def require_playable(before: Rulebook, after: Rulebook, path: Sequence[str | int]) -> None:
    """Raise if an edit at this path makes the rules unplayable, unless they already were."""
    faults = _faults(after, path)
    if faults and not _faults(before, path):
        place = Place(after.layers[-1].node.place.file, key=tuple(path))
        message = f"{faults[0].message} Nothing was changed."
        raise HullboxError([replace(faults[0], message=message, place=place, fix=None)])


def _faults(book: Rulebook, path: Sequence[str | int]) -> Sequence[Finding]:
    try:
        starter = starter_design(book)
        if starter is None:
            raise input_error("bad-value", "with that, the game's own starter could not be built.")
        section = str(path[0])
        if section in ("systems", *trait_sections(book)) and path[1] in book.tree[section]:
            _try_out(Item(book, section, str(path[1])), starter)
    except HullboxError as error:
        return error.findings
    return [] if starter.complete else errors_among(starter.findings)


def _try_out(item: Item, starter: Appraisal) -> None:
    fitting = fitting_of(starter, item.entry())
    if fitting.mass < 0 or (item.is_weapon and fitting.cost < 0):
        raise input_error("bad-value", "a mass, or a weapon's cost, cannot be less than 0.")
    if item.is_weapon and item.book.game.combat_rules:
        proving_hulls(starter)[0].harm_from(fitting.entry)
