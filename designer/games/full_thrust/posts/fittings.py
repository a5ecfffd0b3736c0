"""A post's phrase as systems or craft, under one set of rules: `2x C2-3`, or `x3 PDS`."""

import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from designer import limits
from designer.files.spelling import listed, plural, quoted
from designer.games.full_thrust.model import GameRules, rule_of
from designer.rules.arcs import Compass
from designer.rules.catalogue import Catalogue
from designer.rules.stack import Rulebook
from designer.rules.systems import Spec
from designer.rules.vocabulary import folded

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SALVO_MASS, _GROUP = 2, 6  # of a standard salvo, and the fighters in a group
_MOST_INFERRED = 24  # of a system whose number is worked out from its mass
_RESPELLINGS = tuple(
    (re.compile(pattern, re.IGNORECASE), meant)
    for pattern, meant in (
        (r"^\W*an?\s+(?!(?:beam\s+)?bat|/)", "1 "),
        (r"\bsubs\b", "submunitions"),
        (r"\b(?:single|1)[\s-]*arcs?\b", " 1 arc "),
        (r"\b(?:360|all[\s-]*(?:arcs?|a?round))\b\s*(?:°|deg\w*)?", " all "),
        (r"\b(60|120|180|240|300)\s*(?:°|deg\w*)", lambda m: f" {int(m[1]) // 60} arcs "),
        (r"\b(?:c|b|cl\.?|class|beam)[\s-]*(\d)\s*[-/]\s*([1-6])\b(?![\s-]*arc)",
         r"beam class \1 \2 arcs"),
        (r"\b(k|g)-?(\d)\s*[-/]\s*([1-6])\b(?![\s-]*arc)", r"\1\2 \3 arcs"),
        (r"\b(?:class|type)[\s-]*['\"]?([abc])\b['\"]?(?:[\s-]*(?:beam|bat)\w*)*", r"\1 battery"),
        (r"(?<![\w/])['\"]?([abc])['\"]?[\s-]*(?:beam\s+)?bat\w*", r"\1 battery"),
        (r"\b(?:type|cl\.|lvl?\.?|l)[\s-]*(\d)s?\b", r"class \1"),
        (r"\b(class[\s-]*\d)['’]?s\b", r"\1"),
        (r"\b(?:sq(?:ua)?d(?:ro)?ns?|sqns?|groups?|grps?|wings?|flights?)\b(?:\s+of\b)?",
         " group "),
        (r"\b(?:holding|for|carrying)\s+\d+\s+(?:fighters|groups?)\b", " hangar "),
        (r"\b(?:systems?|tubes?|mounts?|each|ea)\b|\bx(?=\s*$)|['’]s\b|\bstd\b\.?", " "),
        (r"\b(?:extra|additional)\s+(?=fire|f\.?c|pds|[pa]daf)", " "),
    )
)  # fmt: skip
_NOTHING = re.compile(r"(?:no|0)\s+(.*)|(.*?)\s*[:=-]?\s+(?:none|nil|no|0)", re.IGNORECASE)
_BUILT_IN = re.compile(
    r"(?:standard|std\.?|basic) sensors?|sensors?\W*(?:standard|std|basic)", re.I
)
_ARC_COUNT = re.compile(r"\b([1-6])[\s-]*arcs?\b|\barcs?\s*[:=]\s*([1-6])\b", re.IGNORECASE)
_SALVOES = re.compile(r"\b(\d\d?)[\s-]*(?:salvoe?s?|rounds?|loads?|shots?|reloads?)\b", re.I)
_AMOUNT = re.compile(
    r"\b(?:mass|capacity|cap\.?)\s*[:=]?\s*(\d{1,5})|\b(\d{1,5})[\s-]*mass\b", re.I
)
_TIMES = re.compile(r"(?:^|(?<=[\s(]))(?:(\d{1,3})\s?[x×*](?![a-z]\b)|[x×*]\s?(\d{1,3})\b)", re.I)
_LEADING = re.compile(r"^\W*(\d{1,4})\)?\s+(?=\D)")
_TRAILING = re.compile(
    r"(?<!class)(?<!level)(?<!size)(?:\s*[:=(\[]\s*|\s+-?\s*)(\d{1,5})\W*$", re.I
)
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*(?:[,;&]|\sand\s|\w\s+[A-Z]{1,2}[/-])[^()\[\]]*)[)\]]")
_ARC_LIST = r"[A-Z]{1,2}(?:[/-][A-Z]{1,2})+"
_SIDES = ({"p", "s"}, {"fp", "fs"}, {"ap", "as"}, {"port", "starboard"}, {"port", "stbd"})
_HALF = r"\b(?:(?:{0})[\s-]*(?:(?:3|three)[\s-]*arcs?|180°?(?:\s*deg\w*)?)|3\s*(?:{0})\s*arcs?)"
_FORE, _AFT = (re.compile(_HALF.format(w), re.I) for w in ("front|forward|fwd|fore", "aft|rear"))
_NOT_AFT = re.compile(r"\ball\s+(?:arcs\s+)?(?:but|except)\s+(?:the\s+)?(?:aft|rear|a)\b", re.I)
_FILLERS = re.compile(r"\b(?:standard|launchers?|bays?|group|generators?|packs?|of|at)\b", re.I)


@dataclass(frozen=True)
class Fitting:
    """So many of a system, or of something carried."""

    count: int
    spec: Spec
    is_carried: bool = False


@dataclass
class Understood:
    """What a phrase comes to, and what had to be guessed."""

    fittings: list[Fitting] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Words:
    """A phrase with its numbers taken out."""

    name: str
    times: int | None = None  # as in 2x
    leading: int | None = None
    trailing: int | None = None
    arcs: int | None = None
    amount: int | None = None


def understood(phrase: str, book: Rulebook[GameRules], mass: int | None) -> Understood | None:
    """The phrase as fittings, or None if it names none. `mass` is what a table gives for them."""
    if (none := _NOTHING.fullmatch(phrase)) and _kind(none[1] or none[2], book.systems):
        return Understood()
    if _BUILT_IN.fullmatch(phrase):
        return Understood()
    if apart := _each_its_own_way(phrase, book):
        return apart
    words = _taken_apart(_with_arcs_spelt_out(phrase, book.compass))
    for name, guess in _spellings(words, book):
        for catalogue in (book.systems, book.loadout):
            found = _read(replace(words, name=name), catalogue, mass)
            if found and all(each.count <= limits.SYSTEMS for each in found.fittings):
                if catalogue is book.loadout:
                    found.fittings = [_carried(each, phrase) for each in found.fittings]
                found.guesses += [guess] if guess else []
                return found
    return None


def _each_its_own_way(phrase: str, book: Rulebook[GameRules]) -> Understood | None:
    """Weapons with a list of where each points: `(FP/F, F/FS)`, `(1 port, 2 stbd)` or `(P, S)`."""
    if not (group := _BRACKETED.search(phrase)):
        return None
    rest = phrase.replace(group[0], "")
    bare, count = _LEADING.sub("", _TIMES.sub("", rest)), _taken_apart(rest)
    items = [each.strip() for each in re.split(r"[,;&]|\sand\s", group[1])]
    counted = [re.fullmatch(r"(\d)\s?x?\s+(?!arc)(\D+)", item) for item in items]
    if all(counted):
        wanted = [f"{each[1]}x {bare} {each[2]}" for each in counted if each]
    elif not re.sub(rf"{_ARC_LIST}|and|\W", "", group[1]):
        wanted = [f"{bare} {arcs}" for arcs in re.findall(_ARC_LIST, group[1])]
    elif (count.times or count.leading) == 2 and set(map(str.lower, items)) in _SIDES:
        wanted = [f"{bare} {item}" for item in items]
    else:
        return None
    parts = [part for each in wanted if (part := understood(each, book, None))]
    if not 1 < len(parts) == len(wanted):
        return None
    guesses = dict.fromkeys(guess for part in parts for guess in part.guesses)
    return Understood([fitting for part in parts for fitting in part.fittings], list(guesses))


def _with_arcs_spelt_out(phrase: str, compass: Compass) -> str:
    """`front 3 arcs` as the names of those arcs."""
    names, middle = compass.names, len(compass.names) // 2
    for pattern, arcs in (
        (_FORE, compass.forward(3)),
        (_AFT, names[middle - 1 : middle + 2]),
        (_NOT_AFT, (*names[middle + 1 :], *names[:middle])),
    ):
        phrase = pattern.sub(f" {'/'.join(arcs)} ", phrase)
    return phrase


def _taken_apart(phrase: str) -> _Words:
    text = re.sub(
        rf"\b({'|'.join(_WORDS)})\b(?![\s-]stage)",
        lambda found: str(_WORDS.index(found[1].lower()) + 1),
        phrase.replace("[", "(").replace("]", ")"),
        flags=re.IGNORECASE,
    )
    for pattern, meant in _RESPELLINGS:
        text = pattern.sub(meant, text)

    def taken(pattern: re.Pattern[str]) -> int | None:
        nonlocal text
        if not (found := pattern.search(text)):
            return None
        text = re.sub(r"\([\s,]*\)", "", pattern.sub(" ", text, count=1)).strip(" ,-")
        return int(next(filter(None, found.groups())))

    arcs, amount = taken(_ARC_COUNT), taken(_AMOUNT)
    if re.search(r"\bmag", text, re.IGNORECASE) and (salvoes := taken(_SALVOES)):
        amount = amount or salvoes * _SALVO_MASS
    times = taken(_TIMES)
    leading, trailing = taken(_LEADING), taken(_TRAILING)
    return _Words(" ".join(text.replace(":", " ").split()), times, leading, trailing, arcs, amount)


def _spellings(words: _Words, book: Rulebook[GameRules]) -> Iterator[tuple[str, str]]:
    """Names to try, each with a remark if it is a guess."""
    name = words.name
    yield name, ""
    if re.search(r"\bclass\b", name, re.IGNORECASE):
        yield f"beam {name}", ""
    plain = " ".join(_FILLERS.sub(" ", name).split())
    yield plain, ""
    if re.search(r"\bhang[ae]r\b", name, re.IGNORECASE):
        yield "hangar", ""
    if re.search(r"\bgroup\b", name, re.IGNORECASE):
        yield f"fighters {plain}", ""
    if len(folded(plain)) > 4:
        known = {folded(each): each for each in book.systems.vocabulary.spellings}
        for near in difflib.get_close_matches(folded(plain), known, n=1, cutoff=0.82):
            yield known[near], f"{quoted(name)} was taken for {quoted(known[near])}."


def _kind(name: str, catalogue: Catalogue) -> tuple[str, str] | None:
    """The kind of system that some words name, and those words in the notation."""
    if read := catalogue.read_or_none(name):
        return read[1].kind, str(read[1])
    restated = catalogue.vocabulary.restated(name)
    return (catalogue.vocabulary.kind_of(restated.entry), restated.entry) if restated else None


def _read(words: _Words, catalogue: Catalogue, mass: int | None) -> Understood | None:
    if not (named := _kind(words.name, catalogue)) or named[0] not in catalogue.kinds:
        return None
    (kind, entry), guesses = named, []
    rule, numbers = catalogue.kinds[kind], [n for n in (words.trailing, words.leading) if n]
    needed = [key for key, each in catalogue.rules.options_of(rule).items() if each.default is None]
    if needed and f"{needed[0]}=" not in entry:
        amount = words.amount or (numbers.pop(0) if numbers and not mass else mass)
        entry += f" {needed[0]}={amount}"
        numbers = [n for n in numbers if n != amount]
    elif rule.sizes and "size=" not in entry and entry.split()[0] == kind:
        # Of a screen, any number is its level. Of a gun, one in front is how many there are.
        levels = [words.trailing] if rule.arcs.by_size else [*numbers, words.times]
        if size := next((n for n in levels if n and n in rule.sizes), None):
            words = replace(words, times=words.times if size in numbers else None)
            numbers = [n for n in numbers if n != size] if len(set(numbers)) > 1 else numbers[1:]
        elif rule.default_size is None:
            size = next(iter(rule.sizes))
            guesses.append(f"the post gives no size for {rule.noun(kind)}, so it is {size}.")
        entry += f" size={size}" if size else ""
    if not (read := catalogue.read_or_none(entry)):
        return None
    spec, arcs = read[1], words.arcs
    if words.trailing in numbers and (words.times or words.leading) and len(numbers) <= 2:
        arcs = arcs or numbers.pop(0)  # as in 2x Class 2 (3)
    count = words.times or next(iter(numbers), None)
    if (
        rule.sizes
        and rule.arcs.by_size
        and count
        and count == words.trailing
        and not (words.times or mass)
    ):
        guesses.append(f"the {count} after {spec.title} was taken for how many there are.")
    found = _with_arcs(spec, count, arcs, catalogue.compass, mass)
    found.guesses += guesses
    return found


def _with_arcs(
    spec: Spec, count: int | None, arcs: int | None, compass: Compass, mass: int | None
) -> Understood:
    """The system with arcs, if it needs them. What the post leaves out is told from its mass."""
    allowed = list(spec.rule.arcs.at(spec.size))
    is_open = bool(allowed) and not spec.arcs
    choices = [len(spec.arcs)]
    if is_open:
        choices = [arcs] if arcs and arcs <= len(compass.names) else _likeliest(spec, allowed)
    counts = [count] if count else range(1, _MOST_INFERRED + 1)
    fits = ((n, each) for n in counts for each in choices if mass and n * _mass(spec, each) == mass)
    count, chosen = next(fits, (count or 1, choices[0]))
    if not is_open:
        return Understood([Fitting(count, spec)])
    if chosen == len(compass.names):
        spread = [Fitting(count, replace(spec, arcs=compass.names))]
        return Understood(spread, [] if arcs else [f"{spec.title} was given all arcs."])
    starboard = compass.forward(chosen)
    port = compass.ordered(compass.names[-compass.names.index(arc)] for arc in starboard)
    sides = (
        {starboard: count} if port == starboard else {port: count // 2, starboard: -(-count // 2)}
    )
    spread = [Fitting(n, replace(spec, arcs=side)) for side, n in sides.items() if n]
    said = (
        f"only that {spec.title} has {plural(arcs, 'arc')}" if arcs else f"no arcs for {spec.title}"
    )
    given = listed((" ".join(each.spec.arcs) for each in spread), "and")
    return Understood(spread, [f"the post gives {said}, so its arcs are {given}."])


def _likeliest(spec: Spec, allowed: Sequence[int]) -> list[int]:
    """The lightest mounts first, and of those the widest."""
    return sorted(allowed, key=lambda arcs: (_mass(spec, arcs), -arcs))


def _mass(spec: Spec, arcs: int) -> float:
    """The mass of one, or 0 if that depends on the ship."""
    if {"ship", "count"} & set(spec.rule.mass.names):
        return 0
    return float(spec.rule.mass.number(spec.scope | {"arcs": arcs}))


def _carried(fitting: Fitting, phrase: str) -> Fitting:
    """`12 fighters` are two groups."""
    counts_craft = rule_of(fitting.spec).role == "bay" and fitting.count % _GROUP == 0
    if counts_craft and not re.search(r"group|grp|sq|wing|flight|\d\s?x|x\s?\d", phrase, re.I):
        fitting = replace(fitting, count=fitting.count // _GROUP)
    return replace(fitting, is_carried=True)
