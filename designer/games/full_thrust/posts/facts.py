"""What a post's phrase says of a ship's size, price, hull and drives."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from designer.games.full_thrust.posts.ledgers import Form, Row
from designer.games.posts import type_in

Facts = dict[str, Any]

_N, _IS = r"(\d{1,5})", r"\s*(?:[:=-]|of|is)?\s*"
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
_COST_OF_A_BOX = 2  # of armour, or of a hull with four rows
_FILLER = re.compile(
    r"\b(?:yes|y|std|standard|normal|military|warship|drives?|engines?|main|thrust|rating|hull|type"
    r"|boxes|rows?|in|at|of|a|the|total|ship|capable|jump|factor|integrity|strength|base|basic"
    r"|crew|stars?|x|an|it|is|final|grand|overall)\b|[^\w]",
    re.IGNORECASE,
)


def _numbers(text: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d+", text)]


def _grade(word: str) -> str:
    return "average" if word.lower() == "avg" else word.lower()


def _thrust(found: re.Match[str]) -> Facts:
    return {"thrust": int(found[1])} | ({"advanced_drive": True} if found[2] else {})


def _hull_in_rows(found: re.Match[str]) -> Facts:
    return {"hull": int(found[1]), "hull_rows": int(found[2])}


def _derived(found: re.Match[str]) -> Facts:
    return {"derived": found[0]}


_Pattern = tuple[str, Callable[[re.Match[str]], Facts]]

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
    (rf"\b(?:total\s*mass|mass\s*used|used\s*mass){_IS}{_N}", lambda m: {"used": int(m[1])}),
    (rf"\b(?:tmf|mass){_IS}(\d),(\d{{3}})\b", lambda m: {"mass": int(m[1] + m[2])}),
    (rf"\b(?:hull\s*)?(?:tmf|mass\s*factor|mass|size){_IS}{_N}(?:/\d+)?(?!\s*(?:pts|points|npv)\b(?!\W*\d))\b",
     lambda m: {"mass": int(m[1])}),
    (rf"\b{_ARMOUR}(?:\s*grade)?{_IS}\(?{_LAYERS}\)?", lambda m: {"armour": _numbers(m[1])}),
    (rf"\b{_DRIVE}{_IS}\(?(\d\d?)(a\b)?(?!\d)", _thrust),
    (rf"\b{_HULL}{_IS}{_ROWS}", lambda m: {"rows": _numbers(m[1])}),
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
_OF_A_HULL: list[_Pattern] = [
    (rf"\b{_GRADE}\b", lambda m: {"grade": _grade(m[1])}),
    (r"\b(\d\d)\s*%", lambda m: {"share": int(m[1])}),
    (_ROWS, lambda m: {"rows": _numbers(m[1])}),
    (r"\((\d{1,4})\)", lambda m: {"hull": int(m[1])}),
]
_ABOUT_THE_HULL = re.compile(rf"\b{_HULL}\b|^{_GRADE}$", re.IGNORECASE)
_BASIC_HULL = re.compile(r"(?:basic|base) (?:hull|cost|ship)(?: cost)?\W*\d*\W*", re.IGNORECASE)
_TITLES = re.compile(
    r"(?:(?:ship|class|design) )?(name|class|ship|design|type|classification|role)\s*:\s*(\D.*)",
    re.I,
)
_TOTAL = re.compile(
    r"(?:(?:grand|ship|final|sub)[\s-]*)?totals?(?: (?:cost|mass|points))?\W*", re.I
)
# Every pattern needs one of these, and most phrases of a thread have none.
_MAY_HOLD_A_FACT = re.compile(
    rf"\d|ftl|jump|node|adv|armo|carapace|shell|streamlin|merchant|civilian|{_GRADE}", re.IGNORECASE
)


class Figures(NamedTuple):
    """What a phrase says, and the words of it that are left over."""

    facts: Facts
    rest: str

    @property
    def is_whole(self) -> bool:
        """Whether the phrase says this and nothing else."""
        return bool(self.facts) and not self.rest


@lru_cache(maxsize=4096)  # a post is read under each of eight sets of rules
def facts_in(phrase: str) -> Figures:
    """What a phrase says. Numbers go with the words before or after, to leave none over."""
    if _BASIC_HULL.fullmatch(phrase):
        costs = _numbers(phrase)  # which is the ship's mass
        return Figures({"used": costs[0]} if costs else {"basic": True}, "")
    if not _MAY_HOLD_A_FACT.search(phrase):
        return _matched(phrase, [])
    last = [*_OTHERS, *_OF_A_HULL] if _ABOUT_THE_HULL.search(phrase) else _OTHERS
    word_first = _matched(phrase, [*_FIXED_FORMS, *_WORD_FIRST, *_NUMBER_FIRST, *last])
    if not word_first.facts or not word_first.rest:
        return word_first
    number_first = _matched(phrase, [*_FIXED_FORMS, *_NUMBER_FIRST, *_WORD_FIRST, *last])
    return min(word_first, number_first, key=lambda figures: len(_numbers(figures.rest)))


def _matched(phrase: str, patterns: list[_Pattern]) -> Figures:
    facts: Facts = {}
    rest = phrase
    for pattern, meaning in patterns:
        found = re.search(pattern, rest, re.IGNORECASE)
        if not found:
            continue
        meant = meaning(found)
        if all(facts.get(key, value) == value for key, value in meant.items()):
            facts |= meant
            # The mark keeps the words on either side from being read as neighbours.
            rest = f"{rest[: found.start()]} ~ {rest[found.end() :]}"
    if not _FILLER.sub("", rest):
        return Figures(facts, "")
    return Figures(facts, " ".join(rest.replace("~", "").split()))


def title_in(text: str) -> Facts:
    """What a line such as `Class: Marten` or `Type: Destroyer` says."""
    found = _TITLES.fullmatch(text)
    if not found:
        return {}
    label, value = found[1].lower(), found[2]
    is_only_a_type = label == "class" and type_in(value).lower() == value.lower()
    if is_only_a_type or label in ("type", "classification", "role"):
        return {"type": value}
    return {"title": value}


def from_columns(row: Row) -> Facts:
    """What a row says by its numbers alone, such as `Armour  4  8` or `Total  40  135`."""
    text, mass, cost = row.text, row.mass, row.cost
    if row.form in (Form.LONE_NUMBER, Form.LOOSE_NOTE):
        return {}
    is_in_columns = row.form == Form.COLUMNS
    boxes = mass
    if is_in_columns and cost and not mass:
        boxes = cost // _COST_OF_A_BOX
    found: Facts = {}
    if _TOTAL.fullmatch(text):
        found = {"used": mass, "price": cost}
    elif re.fullmatch(rf"{_ARMOUR}\W*", text, re.IGNORECASE):
        found = {"armour": [boxes] if boxes else None}
    elif re.fullmatch(r"(?:(?:hull |ship )?(?:tmf|mass|size)|(?:basic|base) hull)\W*", text, re.I):
        found = {"mass": mass or cost}
    elif re.fullmatch(r"hull\W*", text, re.IGNORECASE) and cost and mass in (None, 0, cost):
        found = {"mass": cost if is_in_columns else None}
    elif re.fullmatch(rf"{_DRIVE}\W*", text, re.IGNORECASE) and cost:
        found = {"drive_mass": mass}
    elif _ABOUT_THE_HULL.search(text) and not re.search(r"\d(?!\d*\s*%)", text):
        found = (
            {} if facts_in(text).rest and not re.fullmatch(_HULL, text, re.I) else {"hull": boxes}
        )
    return {key: value for key, value in found.items() if value}
