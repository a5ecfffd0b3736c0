"""What a post's phrase says of a ship's size, price, hull and drives."""

import re
from collections.abc import Callable
from typing import Any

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
_NONE = r"\s*[:=-]?\s*(?:none|no|n|nil|n/a)\b"
_FILLER = re.compile(
    r"\b(?:yes|y|std|standard|normal|military|warship|drives?|engines?|main|thrust|rating|hull|type"
    r"|boxes|rows?|in|at|of|a|the|total|ship|capable|jump|factor|integrity|strength|base|basic"
    r"|sensors?|crew|stars?|x)\b|[^\w]",
    re.IGNORECASE,
)


def _numbers(text: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d+", text)]


def _grade(word: str) -> str:
    return "average" if word.lower() == "avg" else word.lower()


def _thrust(found: re.Match[str]) -> Facts:
    return {"thrust": int(found[1])} | ({"advanced_drive": True} if found[2] else {})


# In the order that they are tried. Each takes its words out of the phrase.
_PATTERNS: list[tuple[str, Callable[[re.Match[str]], Facts]]] = [
    (rf"\bcpv{_IS}\d+|\d+\s*cpv\b|\b(?:crew\s*factors?|cfs?){_IS}\d+", lambda _: {"derived": True}),
    (r"\bdisplacement\s*:?\s*[\d,]+\s*(?:tonnes|tons|t)\b", lambda _: {}),
    (r"\b(?:no|non|without)[\s-]*ftl\b|\bftl" + _NONE, lambda _: {"ftl": False}),
    (r"\b(?:advanced|adv\.?)\s*ftl\b", lambda _: {"ftl": True, "advanced_ftl": True}),
    (r"\bftl\b(?:\s*node)?|\bjump\s*drive\b", lambda _: {"ftl": True}),
    (r"\b(?:main\s*)?drive\s*node\b", lambda _: {"drive_node": True}),
    (rf"\b(?:total\s*mass|mass\s*used|used\s*mass){_IS}{_N}", lambda m: {"used": int(m[1])}),
    (rf"\b(?:hull\s*)?(?:tmf|mass\s*factor|mass|size){_IS}{_N}(?:/\d+)?(?!\s*(?:pts|points|npv))\b",
     lambda m: {"mass": int(m[1])}),
    (rf"\b(?:{_ARMOUR}){_NONE}|\b(?:no|un)\s*armou?r(?:ed)?\b", lambda _: {"armour": []}),
    (rf"\b{_ARMOUR}(?:\s*grade)?{_IS}\(?{_LAYERS}\)?", lambda m: {"armour": _numbers(m[1])}),
    (rf"\b{_DRIVE}{_IS}\(?(\d\d?)(a\b)?(?!\d)", _thrust),
    (rf"\b{_HULL}{_IS}{_ROWS}", lambda m: {"rows": _numbers(m[1])}),
    (rf"\b{_HULL}{_IS}\(?{_N}\b(?!\s*%)", lambda m: {"hull": int(m[1])}),
    (rf"\b{_PRICE}{_IS}(\d{{1,2}},\d{{3}}|\d{{1,5}})",
     lambda m: {"price": int(m[1].replace(",", ""))}),
    (rf"\b(?:grade\s*)?{_LAYERS}\s*x?\s*(?:(?:points?|pts|boxes)\s*(?:of)?\s*)?{_ARMOUR}\b",
     lambda m: {"armour": _numbers(m[1])}),
    (r"\b(\d\d?)(a)?\s*(?:thrust|md)\b", _thrust),
    (r"(?-i:\bT-?(\d)(A)?\b)", _thrust),
    (rf"\b{_N}\s*x?\s*(?:{_HULL}|boxes)\b", lambda m: {"hull": int(m[1])}),
    (rf"\b{_N}\s*(?:mass|tmf)\b", lambda m: {"mass": int(m[1])}),
    (rf"\b{_N}\s*(?:pts?|points|npv)\b", lambda m: {"price": int(m[1])}),
    (r"\b([3-6])[\s-]*rows?\b", lambda m: {"hull_rows": int(m[1])}),
    (r"\b(?:advanced|adv\.?)(?:\s*grav)?(?=\s*(?:drives?|engines?|$|\)))",
     lambda _: {"advanced_drive": True}),
    (r"\b(?:partial(?:ly)?|semi)[\s-]*streamlin\w*|\bstreamlin\w*\W*partial\w*",
     lambda _: {"streamlining": "partial"}),
    (r"\b(?:not?|un)\s*streamlin\w*|\bstreamlin\w*" + _NONE, lambda _: {"streamlining": "none"}),
    (r"\b(?:full?y?\s*)?streamlin\w*(?:\W*full\b)?", lambda _: {"streamlining": "full"}),
    (r"\b(?:merchant|civilian)(?=\s*(?:hull|$))", lambda _: {"civilian": True}),
]  # fmt: skip
# These mean something only in a phrase about the hull.
_OF_A_HULL: list[tuple[str, Callable[[re.Match[str]], Facts]]] = [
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


def facts_in(phrase: str) -> tuple[Facts, str]:
    """What a phrase says, and the words of it that are left over."""
    if _BASIC_HULL.fullmatch(phrase):
        return {"basic": True}, ""
    facts: Facts = {}
    rest = phrase
    for pattern, meaning in (*_PATTERNS, *(_OF_A_HULL if _ABOUT_THE_HULL.search(phrase) else ())):
        if found := re.search(pattern, rest, re.IGNORECASE):
            facts |= meaning(found)
            rest = f"{rest[: found.start()]} ~ {rest[found.end() :]}"
    return facts, " ".join(rest.replace("~", "").split()) if _FILLER.sub("", rest) else ""


def title_in(text: str) -> Facts:
    """What a line such as `Class: Marten` or `Type: Destroyer` says."""
    if not (found := _TITLES.fullmatch(text)):
        return {}
    return {"type" if found[1].lower() in ("type", "classification", "role") else "title": found[2]}


def from_columns(text: str, mass: int | None, cost: int | None) -> Facts:
    """What a table's row says by its numbers alone, such as `Armour  4  8` or `Total  40  135`."""
    found: Facts = {}
    if re.fullmatch(r"(?:grand )?totals?\W*", text, re.IGNORECASE):
        found = {"used": mass, "price": cost}
    elif re.fullmatch(rf"{_ARMOUR}\W*", text, re.IGNORECASE):
        found = {"armour": [mass] if mass else None}
    elif re.fullmatch(r"(?:tmf|mass|size|(?:basic|base) hull)\W*", text, re.IGNORECASE):
        found = {"mass": mass or cost}
    elif re.fullmatch(r"hull\W*", text, re.IGNORECASE) and cost and mass in (None, 0, cost):
        found = {"mass": cost}
    elif _ABOUT_THE_HULL.search(text) and not re.search(r"\d(?!\d*\s*%)", text):
        found = {"hull": mass}
    return {key: value for key, value in found.items() if value}
