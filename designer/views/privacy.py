"""What a fleet keeps to itself when it is published, and how a copy says that it lacks that."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from designer.files.tree import as_list
from designer.fleet.fleet import Fleet
from designer.text.spelling import slug
from designer.text.words import join_words
from designer.views.portable import Data

OMISSIONS_COMMENT = "# This copy leaves out the fleet's "


def published(fleet: Fleet) -> Fleet:
    """The fleet as others may see it: with no log, no funds, and no design that no ship uses."""
    in_use = {ship.appraisal for ship in fleet.ships}
    designs = tuple(design for design in fleet.designs if design in in_use)
    return replace(fleet, log=(), funds=None, designs=designs)


def omissions(fleet: Fleet) -> list[str]:
    """A word or two for each thing that this fleet has, and its published copy lacks."""
    words = []
    if fleet.log:
        words.append("log")
    if fleet.funds is not None:
        words.append("funds")
    if len(published(fleet).designs) < len(fleet.designs):
        words.append("unused designs")
    return words


def omissions_comment(omitted: Sequence[str]) -> str:
    """The first line of a copy that lacks something, lest it be taken for the player's own file."""
    if not omitted:
        return ""
    return f"{OMISSIONS_COMMENT}{join_words(omitted, 'and')}.\n"


def remove_unshown_notes(data: Data, fleet: Fleet) -> bool:
    """Take out of a fleet's data the notes that no card prints, and say whether there were any.

    They are those of wrecks, of classes that only wrecks are of, and of rules files.
    """
    on_cards = {ship.appraisal for ship in fleet.afloat}
    holders = list(_rules_in(data))
    for ship, keys in zip(fleet.ships, data["ships"], strict=True):
        if ship.destroyed:
            holders.append(keys)
    for design, keys in zip(fleet.designs, data["designs"], strict=True):
        holders += _rules_in(keys)
        if design not in on_cards:
            holders.append(keys)
    notes = [(keys, key) for keys in holders for key in keys if slug(key) == "notes"]
    for keys, key in notes:
        keys.pop(key, None)
    return bool(notes)


def _rules_in(data: Data) -> Iterator[Data]:
    """Each rules file or game file that is written out inside a fleet, a design or another."""
    for key in ("game", "faction", "rules", "extends"):
        for rules in as_list(data.get(key)):
            if isinstance(rules, dict):
                yield rules
                yield from _rules_in(rules)
