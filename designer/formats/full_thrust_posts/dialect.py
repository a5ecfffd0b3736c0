"""Lends the reader of posts to spreadsheets, whose cells have the same words and the same gaps."""

from collections.abc import Iterable
from typing import Any

from designer.arithmetic import Number
from designer.files.tree import Map, as_list, plain
from designer.formats.base import Phrase
from designer.formats.full_thrust_posts.columns import Row
from designer.formats.full_thrust_posts.designs import (
    USUAL_HULL_ROWS,
    DesignBuilder,
    count_hull_rows,
)
from designer.formats.full_thrust_posts.items import Item
from designer.formats.full_thrust_posts.parsed import Fragment, Parse, ParsedLine
from designer.formats.full_thrust_posts.stats import Stats, parse_stats
from designer.formats.full_thrust_posts.systems import match_system
from designer.formats.posts.lines import Line
from designer.games.full_thrust.model import GameRules
from designer.rules.appraisal import Appraisal
from designer.rules.rulebook import Rulebook
from designer.rules.systems import format_entry
from designer.text.parsing import FLAGS
from designer.text.spelling import key_name

_GAPS = ("mass", "hull", "ftl", "systems")  # the keys that a guess may change


def read_phrase(text: str, rulebook: Rulebook[GameRules]) -> Phrase | None:
    """Return the systems or the figures that a phrase gives, or None if it is not understood."""
    match = match_system(Row(text), rulebook)
    if match:
        return Phrase(
            systems=_entries(item for item in match.items if not item.is_loadout),
            loadout=_entries(item for item in match.items if item.is_loadout),
            guesses=_about_a_sheet(match.guesses),
        )
    stats = parse_stats(text)
    keys = _design_keys(stats.stats, rulebook) if stats.is_complete else None
    return Phrase(keys=keys) if keys else None


def _design_keys(stats: Stats, rulebook: Rulebook[GameRules]) -> dict[str, Any] | None:
    """Return stats as a design's keys, or None if one of them has no key."""
    keys = dict(stats)
    rows = keys.pop("row_sizes", [])
    if rows:
        keys.setdefault("hull", sum(rows))
        if count_hull_rows(rows) != USUAL_HULL_ROWS:
            keys["hull_rows"] = count_hull_rows(rows)
    if "hull_grade" in keys:
        keys.setdefault("hull", keys.pop("hull_grade"))
    percent = keys.pop("hull_percent", None)
    for grade, share in rulebook.rules.grades.items():
        if percent == share:
            keys.setdefault("hull", grade)
    if rulebook.rules.drive != "standard":
        keys.pop("advanced_drive", None)
    return keys if keys.keys() <= rulebook.game.design.model_fields.keys() else None


def fill_gaps(design: Map, rulebook: Rulebook[GameRules], price: Number | None) -> Phrase | None:
    """Return the keys that a post would get for those that a design lacks, and the guesses."""
    try:
        stats = _stats_of(design)
    except ValueError:
        return None
    if not stats.keys() & {"mass", "hull", "hull_grade"}:
        return None
    items = [Item(*rulebook.systems.read(entry)) for entry in as_list(design.get("systems"))]
    for entry in as_list(design.get("loadout")):
        items.append(Item(*rulebook.loadout.read(entry), is_loadout=True))
    line = ParsedLine(Line("", design.place), Parse([Fragment("", {"ftl": True} | stats, items)]))
    builder = DesignBuilder([line], {"game": "full-thrust"}, rulebook)
    built = builder.build()
    keys = {key: built[key] for key in _GAPS if key in built}
    guesses = _about_a_sheet(builder.guesses)
    # With no column for FTL, a ship that is over its mass is likelier than one that has none.
    if "ftl" not in stats and _adds_up(builder.appraise({**built, "ftl": False}), price):
        keys["ftl"] = False
        guesses.append("the sheet does not mention an FTL drive, and the ship adds up without one.")
    return Phrase(keys=keys, guesses=guesses) if guesses else None


def _adds_up(design: Appraisal | None, price: Number | None) -> bool:
    """Return whether a design has the posted price, or with none, uses exactly its mass."""
    if design is None:
        return False
    return design.has_price(price) if price else design.mass == design.survey.limit


def _stats_of(design: Map) -> Stats:
    """Return a design's keys as a post's stats. Raises ValueError if a figure is no number."""
    stats: Stats = {"title": "Ship", "thrust": 0}
    for written, value in plain(design).items():
        key = key_name(written)
        if key in ("armour", "regenerating"):
            stats[key] = list(map(int, as_list(value)))
        elif key == "hull" and not value.isdecimal():
            stats["hull_grade"] = value
        elif key in ("mass", "hull", "hull_rows", "thrust", "stealth"):
            stats[key] = int(value.rstrip("Aa"))
        elif key in ("ftl", "civilian", "advanced_drive", "advanced_ftl"):
            stats[key] = FLAGS[value]
        elif key == "streamlining":
            stats[key] = value
    return stats


def _entries(items: Iterable[Item]) -> list[str]:
    return [format_entry(item.count, item.spec) for item in items]


def _about_a_sheet(guesses: Iterable[str]) -> list[str]:
    """Reword a post's guesses for display. No logic reads them."""
    return [guess.replace("the post ", "the sheet ") for guess in guesses]
