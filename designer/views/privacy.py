"""Removes a fleet's private details for publishing, and says what a copy leaves out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from designer.files.tree import as_list
from designer.fleet.fleet import Fleet
from designer.text.spelling import slug
from designer.text.words import join_words
from designer.views.portable import Data

OMISSIONS_COMMENT = "# This copy leaves out the fleet's "


def public_copy(fleet: Fleet) -> Fleet:
    """Return the fleet as others may see it: with no log, funds or unused designs.

    Kills stay, since the roster shows them, and each was made in front of an opponent.
    """
    in_use = {ship.appraisal for ship in fleet.ships}
    designs = tuple(design for design in fleet.designs if design in in_use)
    return replace(fleet, log=(), funds=None, designs=designs)


def omissions(fleet: Fleet) -> list[str]:
    """Return the names of the things that `published` would remove from this fleet."""
    words = []
    if fleet.log:
        words.append("log")
    if fleet.funds is not None:
        words.append("funds")
    if len(public_copy(fleet).designs) < len(fleet.designs):
        words.append("unused designs")
    return words


def omissions_comment(omitted: Sequence[str]) -> str:
    """Return a first line that says what a copy lacks, so it is not taken for the original."""
    if not omitted:
        return ""
    return f"{OMISSIONS_COMMENT}{join_words(omitted, 'and')}.\n"


def remove_unshown_notes(data: Data, fleet: Fleet) -> bool:
    """Remove from a fleet's data the notes that no card prints. Return whether there were any.

    They are those of wrecks and the reserve, of classes with no fielded ship, and of rules files.
    """
    on_cards = {ship.appraisal for ship in fleet.fielded_ships}
    holders = list(_rules_in(data))
    for ship, keys in zip(fleet.ships, data["ships"], strict=True):
        if not ship.is_fielded:
            holders.append(keys)
    for design, keys in zip(fleet.designs, data["designs"], strict=True):
        holders += _rules_in(keys)
        if design not in on_cards:
            holders.append(keys)
    removed = False
    for keys in holders:
        for key in list(keys):
            if slug(key) == "notes":
                del keys[key]
                removed = True
    return removed


def _rules_in(data: Data) -> Iterator[Data]:
    """Yield each rules file or game file that is written inline, at any depth."""
    for key in ("game", "faction", "rules", "extends"):
        for rules in as_list(data.get(key)):
            if isinstance(rules, dict):
                yield rules
                yield from _rules_in(rules)
