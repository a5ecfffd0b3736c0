"""Parse a phrase as a ship's stats: its mass, price, hull, armour and drives."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from designer.formats.common import single_spaced, without_empty
from designer.formats.full_thrust_posts.columns import NumberLayout, Row
from designer.formats.posts.titles import find_ship_type

# Most keys are a design's own. The others are:
#   mass_used, price      the post's totals
#   row_sizes, hull_grade, hull_percent, drive_mass, drive_node
#                         other ways to give the hull or the drive
#   parties               the number of damage control parties
#   title                 the text of a line such as "Class: Marten"
#   derived               words for something that Hullbox works out, such as the CPV
#   basic_hull            a table's row for the bare hull, with no number
Stats = dict[str, Any]

_N = r"(\d{1,5})"
_IS = r"\s*(?:[:=-]|of|is)?\s*"
_ROWS = r"(\d{1,3}(?:\s*[/-]\s*\d{1,3}){1,5})"
_LAYERS = r"(\d{1,3}(?:\s*/\s*\d{1,3})*)"
_GRADE = r"(fragile|weak|average|avg|strong|super)"
_HULL = (
    r"(?:hull\s*(?:integrity|boxes|box|points|pts|strength|hits|track)?|integrity|structure|hits"
    r"|dps?|damage\s*(?:points|pts|boxes|track)?|biomass)"
)
_ARMOUR = r"(?:armou?r(?:\s*(?:boxes|points|pts))?|carapace|shell)"
_DRIVE = r"(?:main\s*drives?|m-?drive|thrust|drives?|md|engines?)(?:\s*rating)?"
_PRICE = r"(?:npv|points?\s*(?:value|cost)|cost|points?|pts?|price|pv|value)"
_NONE = r"\s*(?:drive)?\s*[:=(-]?\s*(?:none|no|n|nil|n/a)\b"
_ADVANCED = r"(?:advanced|adv\.?)(?:\s*grav)?"
_IN_LAYERS = r"\d+\s*in\s*\d\s*(?:rows?|layers?)\s*\(([\d\s,/]*\d)\s*\)"
_COST_PER_BOX = 2  # of armour, or of a hull with four rows
_FILLER = re.compile(
    r"\b(?:yes|y|std|standard|normal|military|warship|drives?|engines?|main|thrust|rating|hull|type"
    r"|boxes|rows?|in|at|of|a|the|total|ship|capable|jump|factor|integrity|strength|base|basic"
    r"|crew|stars?|x|an|it|is|final|grand|overall)\b|[^\w]",
    re.IGNORECASE,
)


def _numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]


def _grade(word: str) -> str:
    return "average" if word.lower() == "avg" else word.lower()


def _thrust(found: re.Match[str]) -> Stats:
    if found[2]:  # the A of "4A"
        return {"thrust": int(found[1]), "advanced_drive": True}
    return {"thrust": int(found[1])}


def _hull_in_rows(found: re.Match[str]) -> Stats:
    return {"hull": int(found[1]), "hull_rows": int(found[2])}


def _derived(found: re.Match[str]) -> Stats:
    return {"derived": found[0]}


_Pattern = tuple[str, Callable[[re.Match[str]], Stats]]

# Each pattern takes its words out of the phrase. These are tried first.
_FIXED_FORMS: list[_Pattern] = [
    (rf"\bcpv{_IS}\d+|\d+\s*cpv\b|\b(?:crew\s*factors?|cfs?){_IS}\d+", _derived),
    (r"\bdisplacement\s*:?\s*[\d,]+\s*(?:tonnes|tons|t)\b", _derived),
    (r"\b(?:no|non|without)[\s-]*ftl\b|\bftl" + _NONE, lambda _: {"ftl": False}),
    (r"\b(?:advanced|adv\.?)\s*ftl\b|\bftl(?:\s*drive)?\W*advanced\b(?!\s*drive)",
     lambda _: {"ftl": True, "advanced_ftl": True}),
    (r"\bftl\b(?:\s*(?:node|drive\b(?!\s*\d)))?|\bjump\s*drive\b", lambda _: {"ftl": True}),
    (r"\b(?:main\s*)?drive\s*node\b", lambda _: {"drive_node": True}),
    (rf"\b{_ADVANCED}(?=\s*{_DRIVE})", lambda _: {"advanced_drive": True}),
    (r"\bstealth\s*hull\W*(?:level|lvl)?\W*([12])\b", lambda m: {"stealth": int(m[1])}),
    (rf"\bregen\w*\.?\s*{_ARMOUR}{_IS}(?:{_IN_LAYERS}|{_LAYERS})",
     lambda m: {"regenerating": _numbers(m[1] or m[2])}),
    (rf"\b{_ARMOUR}{_IS}{_IN_LAYERS}", lambda m: {"armour": _numbers(m[1])}),
    (rf"\b{_HULL}{_IS}{_N}\s*in\s*([3-6])\s*rows(?:\s*\([\d\s,/]*\))?", _hull_in_rows),
    (rf"\b(?:{_ARMOUR}){_NONE}|\b(?:no|un)\s*armou?r(?:ed)?\b", lambda _: {"armour": []}),
]  # fmt: skip
_WORD_FIRST: list[_Pattern] = [
    (rf"\b(?:total\s*mass|mass\s*used|used\s*mass){_IS}{_N}", lambda m: {"mass_used": int(m[1])}),
    (rf"\b(?:tmf|mass){_IS}(\d),(\d{{3}})\b", lambda m: {"mass": int(m[1] + m[2])}),
    (rf"\b(?:hull\s*)?(?:tmf|mass\s*factor|mass|size){_IS}{_N}(?:/\d+)?(?!\s*(?:pts|points|npv)\b(?!\W*\d))\b",
     lambda m: {"mass": int(m[1])}),
    (rf"\b{_ARMOUR}(?:\s*grade)?{_IS}\(?{_LAYERS}\)?", lambda m: {"armour": _numbers(m[1])}),
    (rf"\b{_DRIVE}{_IS}\(?(\d\d?)(a\b)?(?!\d)", _thrust),
    (rf"\b{_HULL}{_IS}{_ROWS}", lambda m: {"row_sizes": _numbers(m[1])}),
    (rf"\b{_HULL}{_IS}\(?{_N}\b(?!\s*%)", lambda m: {"hull": int(m[1])}),
    (rf"\b(?:{_PRICE}|total(?=\W*[\d,]+(?:\s*(?:pts|points))?$)){_IS}(\d{{1,2}},\d{{3}}|\d{{1,5}})(?:\s*(?:pts|points)$)?",
     lambda m: {"price": int(m[1].replace(",", ""))}),
]  # fmt: skip
_NUMBER_FIRST: list[_Pattern] = [
    (rf"\b(?:grade\s*)?{_LAYERS}\s*x?\s*(?:(?:points?|pts|boxes)\s*(?:of)?\s*)?{_ARMOUR}\b",
     lambda m: {"armour": _numbers(m[1])}),
    (r"\b(\d\d?)(a)?[\s-]*(?:thrust|md)\b", _thrust),
    (rf"\b{_N}\s*x?\s*(?:{_HULL}|boxes)\b", lambda m: {"hull": int(m[1])}),
    (rf"\b{_N}[\s-]*(?:mass|tmf)\b", lambda m: {"mass": int(m[1])}),
    (r"\b(\d{1,2},\d{3}|\d{1,5})\s*(?:pts?|points|npv|cost)\b",
     lambda m: {"price": int(m[1].replace(",", ""))}),
]  # fmt: skip
_OTHERS: list[_Pattern] = [
    (r"(?-i:\bT-?(\d)(A)?\b)", _thrust),
    (r"\b([3-6])[\s-]*rows?\b", lambda m: {"hull_rows": int(m[1])}),
    (rf"(?<=~)\W*{_ADVANCED}\W*$", lambda _: {"advanced_drive": True}),
    (r"\b(?:partial(?:ly)?|semi)[\s-]*streamlin\w*|\bstreamlin\w*\W*partial\w*",
     lambda _: {"streamlining": "partial"}),
    (r"\b(?:not?|un)\s*streamlin\w*|\bstreamlin\w*" + _NONE, lambda _: {"streamlining": "none"}),
    (r"\b(?:full?y?\s*)?streamlin\w*(?:\W*full\b)?", lambda _: {"streamlining": "full"}),
    (r"\b(?:merchant|civilian)(?=\s*(?:hull|$))", lambda _: {"civilian": True}),
]  # fmt: skip
# These mean something only in a phrase about the hull.
_HULL_ONLY: list[_Pattern] = [
    (rf"\b{_GRADE}\b", lambda m: {"hull_grade": _grade(m[1])}),
    (r"\b(\d\d)\s*%", lambda m: {"hull_percent": int(m[1])}),
    (_ROWS, lambda m: {"row_sizes": _numbers(m[1])}),
    (r"\((\d{1,4})\)", lambda m: {"hull": int(m[1])}),
]
_ABOUT_THE_HULL = re.compile(rf"\b{_HULL}\b|^{_GRADE}$", re.IGNORECASE)
_BASIC_HULL = re.compile(r"(?:basic|base) (?:hull|cost|ship)(?: cost)?\W*\d*\W*", re.IGNORECASE)
_NAME_LINE = re.compile(
    r"(?:(?:ship|class|design) )?(name|class|ship|design|type|classification|role)\s*:\s*(\D.*)",
    re.I,
)
_TOTAL = re.compile(
    r"(?:(?:grand|ship|final|sub)[\s-]*)?totals?(?: (?:cost|mass|points))?\W*", re.I
)
# Every pattern needs one of these, and most phrases of a thread have none.
_MAY_HOLD_STAT = re.compile(
    rf"\d|ftl|jump|node|adv|armo|carapace|shell|streamlin|merchant|civilian|{_GRADE}", re.IGNORECASE
)


class StatsMatch(NamedTuple):
    """The stats in a phrase, and the words of it that are left over."""

    stats: Stats
    rest: str

    @property
    def is_complete(self) -> bool:
        """Whether the phrase gives stats and nothing else."""
        return bool(self.stats) and not self.rest


@lru_cache(maxsize=4096)  # a post is read under each of eight rule sets
def parse_stats(phrase: str) -> StatsMatch:
    """Return the stats in a phrase. A number goes with the word before or after, as fits best."""
    if _BASIC_HULL.fullmatch(phrase):
        costs = _numbers(phrase)  # a bare hull's cost is the ship's mass
        return StatsMatch({"mass_used": costs[0]} if costs else {"basic_hull": True}, "")
    if not _MAY_HOLD_STAT.search(phrase):
        return _apply_patterns(phrase, [])
    last = [*_OTHERS, *_HULL_ONLY] if _ABOUT_THE_HULL.search(phrase) else _OTHERS
    word_first = _apply_patterns(phrase, [*_FIXED_FORMS, *_WORD_FIRST, *_NUMBER_FIRST, *last])
    if not word_first.stats or not word_first.rest:
        return word_first
    number_first = _apply_patterns(phrase, [*_FIXED_FORMS, *_NUMBER_FIRST, *_WORD_FIRST, *last])
    return min(word_first, number_first, key=lambda match: len(_numbers(match.rest)))


def merge_stats(all_stats: Iterable[Stats]) -> Stats:
    """Return all the stats together. Of several values for one, the first holds."""
    merged: Stats = {}
    for stats in all_stats:
        merged = stats | merged
    return merged


def _apply_patterns(phrase: str, patterns: list[_Pattern]) -> StatsMatch:
    stats: Stats = {}
    rest = phrase
    for pattern, to_stats in patterns:
        found = re.search(pattern, rest, re.IGNORECASE)
        if not found:
            continue
        new_stats = to_stats(found)
        if all(stats.get(key, value) == value for key, value in new_stats.items()):
            stats |= new_stats
            # The mark keeps the words on either side from being read as neighbours.
            rest = f"{rest[: found.start()]} ~ {rest[found.end() :]}"
    if not _FILLER.sub("", rest):
        return StatsMatch(stats, "")
    return StatsMatch(stats, single_spaced(rest.replace("~", "")))


def parse_name_line(text: str) -> Stats:
    """Return the title or the type in a line such as `Class: Marten` or `Type: Destroyer`."""
    found = _NAME_LINE.fullmatch(text)
    if not found:
        return {}
    label, value = found[1].lower(), found[2]
    is_only_a_type = label == "class" and find_ship_type(value).lower() == value.lower()
    if is_only_a_type or label in ("type", "classification", "role"):
        return {"type": value}
    return {"title": value}


def stats_from_row(row: Row) -> Stats:
    """Return the stats in a row's cells, as in `Armour  4  8` or `Total  40  135`."""
    text, mass, cost = row.text, row.mass, row.cost
    if row.layout in (NumberLayout.LONE_NUMBER, NumberLayout.LOOSE_NOTE):
        return {}
    is_in_columns = row.layout == NumberLayout.COLUMNS
    boxes = mass
    if is_in_columns and cost and not mass:
        boxes = cost // _COST_PER_BOX
    found: Stats = {}
    if _TOTAL.fullmatch(text):
        found = {"mass_used": mass, "price": cost}
    elif re.fullmatch(rf"{_ARMOUR}\W*", text, re.IGNORECASE):
        found = {"armour": [boxes] if boxes else None}
    elif re.fullmatch(r"(?:(?:hull |ship )?(?:tmf|mass|size)|(?:basic|base) hull)\W*", text, re.I):
        found = {"mass": mass or cost}
    elif re.fullmatch(r"hull\W*", text, re.IGNORECASE) and cost and mass in (None, 0, cost):
        found = {"mass": cost if is_in_columns else None}
    elif re.fullmatch(rf"{_DRIVE}\W*", text, re.IGNORECASE) and cost:
        found = {"drive_mass": mass}
    elif _ABOUT_THE_HULL.search(text) and not re.search(r"\d(?!\d*\s*%)", text):
        has_other_words = parse_stats(text).rest and not re.fullmatch(_HULL, text, re.IGNORECASE)
        found = {} if has_other_words else {"hull": boxes}
    return without_empty(found)
