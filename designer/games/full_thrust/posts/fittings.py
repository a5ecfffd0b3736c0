"""A post's phrase as systems or craft, under one set of rules: `2x C2-3`, or `x3 PDS`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import product
from typing import Any

from designer import limits
from designer.arithmetic import ceil_div
from designer.files.spelling import Number, listed, plural, quoted, shown
from designer.games.full_thrust.model import GameRules, rule_of
from designer.games.full_thrust.posts.ledgers import Form, Row
from designer.games.full_thrust.posts.lexicon import lexicon_of
from designer.rules.arcs import Compass
from designer.rules.catalogue import Catalogue
from designer.rules.formula import Formula
from designer.rules.model import SystemRule
from designer.rules.stack import Rulebook
from designer.rules.systems import Spec

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SALVO_MASS, _GROUP = 2, 6  # of a standard salvo, and the fighters in a group
_MOST_INFERRED = 24  # of a system whose number is worked out from its mass
_RESPELLINGS = tuple(
    (re.compile(pattern, re.IGNORECASE), meant)
    for pattern, meant in (
        (r"^\W*an?\s+(?!(?:beam\s+)?bat|/)", "1 "),
        (r"^(\D*[a-rt-z][ -]?\d)\s*[x×*]\s*(\d\d?)\b(?![\s-]*arc)", r"\2x \1"),  # Beam 2 x 3
        (r"\bsubs\b", "submunitions"),
        (r"\bstbd\b\.?|(?<=\()right\b", "starboard"),
        (r"(?<=\()left\b", "port"),
        (r"^(\d+) (?:reloads|loads|shots|rounds)\b", r"\1 salvoes"),
        (r"\bfwd\b\.?", "forward"),
        (r"\b(port|starboard)[\s-]*(?:broad)?side\b", r"\1"),
        (r"\bcatapults\b", "catapult"),
        (r"^(?:ftl\s+)?(?:with\s+)?(?:mass\s*(\d+)|(\d+)\s*mass)"
         r"\s+tow\w*(?:\s+(?:rating|capacity))?$",
         r"tug mass \1\2"),
        (r"^(?:tug\W+|can\s+)?tow(?:s|ing)?(?:\s+(?:rating|capacity))?\W+(?:mass\s*)?(\d+)(?:\s*mass)?\)?$",
         r"tug mass \1"),
        # The wording of fullthrust-tools. A mass of berths holds four passengers or three marines.
        (r"^quarters for (\d+) passengers$", lambda m: f"passengers mass {ceil_div(int(m[1]), 4)}"),
        (r"^quarters for (\d+) marines$", lambda m: f"troops mass {ceil_div(int(m[1]), 3)}"),
        (r"\(variant:\s*([^()]*?)(?: range)?\)", r"\1"),
        (r"\b(small|medium|large) \(\d+ mass\)", r"\1"),
        (r"\bextended(?:[\s-]range)?\b", "er"),
        (r"\b(pulse torpedo) \((s|l)r\)",
         lambda m: f"{'short' if m[2].lower() == 's' else 'long'} range {m[1]}"),
        (r"\((?:mr|standard)\)|\bturreted\b(?=\s+sub)", " "),
        (r"\b(firecon|adfc|graser) \((advanced|heavy)\)", r"\2 \1"),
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
        (r"\b(?:systems?|(?<!launch )tubes?|(?<!spinal )mounts?|each|ea|with|apiece)\b"
         r"|\bx(?=\s*$)|['’]s\b|\bstd\b\.?", " "),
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
    r"\b(?:mass|capacity|cap\.?)\s*[:=]?\s*(\d{1,5})|\b(\d{1,5})[\s-]*mass\b(?!\s*\d)", re.I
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
_DIRECTION = re.compile(r"\b(?:port|starboard|fore|forward|front|bow|aft|rear|stern)\b", re.I)
_HANGAR_WORDS = re.compile(r"\b(?:hang[ae]rs?|fighters?|bays?|decks?|group)\b|\W", re.IGNORECASE)
_FILLERS = re.compile(r"\b(?:standard|launchers?|bays?|group|generators?|packs?|of|at)\b", re.I)


@dataclass(frozen=True)
class Fitting:
    """So many of a system, or of something carried."""

    count: int
    spec: Spec
    is_carried: bool = False

    @property
    def is_store(self) -> bool:
        """Whether it is something that another system holds or draws on."""
        return self.is_carried or rule_of(self.spec).role == "magazine"


@dataclass
class Understood:
    """What a phrase comes to, and what had to be guessed."""

    fittings: list[Fitting] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    doubts: int = 0  # reasons to prefer another reading of the line


@dataclass(frozen=True)
class _Words:
    """A phrase with its numbers taken out."""

    name: str
    times: int | None = None  # as in 2x
    leading: int | None = None
    trailing: int | None = None
    arcs: int | None = None
    amount: int | None = None


def understood(row: Row, book: Rulebook[GameRules]) -> Understood | None:
    """A row's words as fittings, or None if they name none. Its numbers fill any gaps."""
    phrase = row.text
    if _BUILT_IN.fullmatch(phrase):
        return Understood()
    none = _NOTHING.fullmatch(phrase)
    if none and any(_kind(none[1] or none[2], each) for each in (book.systems, book.loadout)):
        return Understood()
    apart = _each_its_own_way(phrase, book)
    if apart:
        return apart
    words = _taken_apart(_with_arcs_spelt_out(phrase, book.compass))
    if row.quantity or row.arcs:
        words = replace(words, times=words.times or row.quantity, arcs=words.arcs or row.arcs)
    catalogues = [book.systems]
    if "launcher" not in phrase.lower():  # else it might be taken for what it launches
        catalogues.append(book.loadout)
    for name, guess in _spellings(words, book):
        for catalogue in catalogues:
            found = _read(replace(words, name=name), catalogue, row)
            if not found or any(each.count > limits.SYSTEMS for each in found.fittings):
                continue
            if catalogue is book.loadout:
                is_counted = bool(words.leading or words.trailing)
                found.fittings = [_carried(each, phrase, is_counted) for each in found.fittings]
            if guess:
                found.guesses.append(guess)
            _compare_with_row(found, row)
            return found
    return None


def may_name_a_system(phrase: str, books: Sequence[Rulebook[GameRules]]) -> bool:
    """Whether a phrase is worth reading under any of these rules. It is quicker than trying."""
    plain = _less_fillers(_taken_apart(phrase).name)
    lexicons = [lexicon_of(book) for book in books]
    return any(each.has_every_word_of(plain) or each.misspelt(plain) for each in lexicons)


def _less_fillers(name: str) -> str:
    return " ".join(_FILLERS.sub(" ", name).split())


def _compare_with_row(found: Understood, row: Row) -> None:
    """A number beside a system that is not its mass or its cost may be something else."""
    spec = found.fittings[0].spec
    for noun, posted, own in (("mass", row.mass, _mass), ("cost", row.cost, _cost)):
        each = own(spec, len(spec.arcs))
        total = each * sum(fitting.count for fitting in found.fittings)
        if not posted or not each or posted == total:
            continue
        if row.form == Form.LONE_NUMBER:
            found.doubts += 1
        if posted != each and spec.options.keys().isdisjoint({"tows", "carries"}):
            found.guesses.append(
                f"the post gives {spec.title} a {noun} of {posted}, not {shown(total)}."
            )
            return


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
        total = sum(int(each[1]) for each in counted if each)
        if (count.times or count.leading or total) != total:
            return None
    elif not re.sub(rf"{_ARC_LIST}|and|\W", "", group[1]):
        wanted = [f"{bare} {arcs}" for arcs in re.findall(_ARC_LIST, group[1])]
    elif (count.times or count.leading) == 2 and set(map(str.lower, items)) in _SIDES:
        wanted = [f"{bare} {item}" for item in items]
    else:
        return None
    parts = [part for each in wanted if (part := understood(Row(each), book))]
    if not 1 < len(parts) == len(wanted):
        return None
    guesses = dict.fromkeys(guess for part in parts for guess in part.guesses)
    return Understood([fitting for part in parts for fitting in part.fittings], list(guesses))


@lru_cache(maxsize=4096)  # a post is read under each of eight sets of rules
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


@lru_cache(maxsize=4096)  # a post is read under each of eight sets of rules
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
    lexicon = lexicon_of(book)
    plain = _less_fillers(name)
    if lexicon.has_every_word_of(plain):
        yield name, ""
        if re.search(r"\bclass\b", name, re.IGNORECASE):
            yield f"beam {name}", ""
        if plain != name:
            yield plain, ""
        if re.search(r"\bgroup\b", name, re.IGNORECASE):
            yield f"fighters {plain}", ""
    if re.search(r"\bhang[ae]r", name, re.IGNORECASE) and not _HANGAR_WORDS.sub("", name):
        yield "hangar", ""
    meant = lexicon.misspelt(plain)
    if meant:
        yield meant, f"{quoted(name)} was taken for {quoted(meant)}."


@lru_cache(maxsize=4096)  # a line's other readings ask for the same names
def _kind(name: str, catalogue: Catalogue) -> tuple[str, str] | None:
    """The kind of system that some words name, and those words in the notation."""
    if read := catalogue.read_or_none(name):
        return read[1].kind, str(read[1])
    restated = catalogue.vocabulary.restated(name)
    return (catalogue.vocabulary.kind_of(restated.entry), restated.entry) if restated else None


def _read(words: _Words, catalogue: Catalogue, row: Row) -> Understood | None:
    """The words as one kind of system, or None if that would leave one of their numbers over."""
    named = _kind(words.name, catalogue)
    if not named or named[0] not in catalogue.kinds:
        return None
    kind, entry = named
    rule = catalogue.kinds[kind]
    guesses = []
    options = catalogue.rules.options_of(rule)
    needed = [key for key, option in options.items() if option.default is None or key == "mass"]
    if needed and f"{needed[0]}=" not in entry:
        is_bare = not (words.amount or words.trailing or words.leading)
        if is_bare and needed[0] != "mass" and row.mass and row.cost:
            # The row gives a tug's own mass, and not the mass that it tows.
            words = replace(words, amount=_capacity_for(row.mass, needed[0], rule))
            row = row._replace(mass=None)
        amount, words = _amount_in(words, row)
        amount = amount or options[needed[0]].default
        row = row._replace(mass=None, cost=None)
        entry += f" {needed[0]}={amount}"
    elif rule.sizes and "size=" not in entry and entry.split()[0] == kind:
        size, words = _size_in(words, rule)
        if not size and rule.default_size is None:
            size = next(iter(rule.sizes))
            guesses.append(f"the post gives no size for {rule.noun(kind)}, so it is {size}.")
        if size:
            entry += f" size={size}"
    read = catalogue.read_or_none(entry)
    if not read:
        return None
    spec = read[1]
    doubts = len(guesses)

    counts = [number for number in (words.times, words.leading, words.trailing) if number]
    arcs = words.arcs
    if len(counts) == 2 and not arcs and words.trailing in list(rule.arcs.at(spec.size)):
        arcs = counts.pop()  # as in 2x Class 2 (3)
    if len(set(counts)) > 1 or 0 in (words.times, words.leading):
        return None
    count = counts[0] if counts else None
    is_count_last = count and not (words.times or words.leading or row.mass)
    if is_count_last and rule.sizes and rule.arcs.by_size:
        guesses.append(f"the {count} after {spec.title} was taken for how many there are.")
    row = row._replace(mass=row.mass or words.amount)
    if spec.arcs and _DIRECTION.search(words.name):
        found = _facing(spec, count or 1, arcs, catalogue.compass, row)
    else:
        found = _with_arcs(spec, count, arcs, catalogue.compass, row)
    found.guesses += guesses
    found.doubts = doubts
    return found


def _amount_in(words: _Words, row: Row) -> tuple[int | None, _Words]:
    """The capacity of a hold or a magazine, and the words without it."""
    if words.amount:
        return words.amount, replace(words, amount=None)
    if words.trailing and row.mass in (None, words.trailing):
        return words.trailing, replace(words, trailing=None)
    is_count = "mag" in words.name.lower() and row.mass is None  # "2 magazines", but "10 cargo"
    if words.leading and row.mass in (None, words.leading) and not is_count:
        return words.leading, replace(words, leading=None)
    if row.mass:
        return row.mass // (words.times or words.leading or 1), words
    return None, words


def _capacity_for(mass: int, option: str, rule: SystemRule) -> int | None:
    """The round capacity of a system that has this mass, such as a tug drive's."""
    if set(rule.mass.names) != {option}:
        return None
    mass_of_a_hundred = rule.mass.number({option: 100})
    return int(mass * 100 // mass_of_a_hundred)


def _size_in(words: _Words, rule: SystemRule) -> tuple[int | None, _Words]:
    """A system's size, and the words without it."""
    if words.trailing and words.trailing in rule.sizes:
        return words.trailing, replace(words, trailing=None)
    if rule.arcs.by_size:  # a number in front of a gun is how many there are
        return None, words
    if words.leading and words.leading in rule.sizes:  # but two screens are one of level 2
        return words.leading, replace(words, leading=None)
    if words.times and words.times in rule.sizes:
        return words.times, replace(words, times=None)
    return None, words


def _facing(spec: Spec, count: int, arcs: int | None, compass: Compass, row: Row) -> Understood:
    """A weapon that points one way, such as to port, with as many arcs as its mount must have."""
    allowed = [each for each in spec.rule.arcs.at(spec.size) if each >= len(spec.arcs)]
    weighed = [each for each in allowed if count * _mass(spec, each) == row.mass]
    width = arcs or next(iter(weighed or _likeliest(spec, allowed)), 0)
    if not len(spec.arcs) < width <= len(compass.names):
        return Understood([Fitting(count, spec)])

    def fit(run: tuple[str, ...]) -> tuple[bool, bool, bool]:
        is_centred = run[len(run) // 2] in spec.arcs and len(spec.arcs) == 1
        return set(spec.arcs) <= set(run), is_centred, compass.names[0] in run

    runs = [compass.run(first, width) for first in range(len(compass.names))]
    widened = compass.ordered(max(runs, key=fit))
    guess = (
        f"the post gives only a direction for {spec.title}, so its arcs are {' '.join(widened)}."
    )
    return Understood([Fitting(count, replace(spec, arcs=widened))], [guess])


def _with_arcs(
    spec: Spec, count: int | None, arcs: int | None, compass: Compass, row: Row
) -> Understood:
    """The system with arcs, if it needs them. What the post leaves out is told from its row."""
    allowed = list(spec.rule.arcs.at(spec.size))
    is_open = bool(allowed) and not spec.arcs
    choices = [len(spec.arcs)]
    if is_open:
        choices = [arcs] if arcs and arcs <= len(compass.names) else _likeliest(spec, allowed)
    count, chosen = _count_and_arcs(spec, count, choices, row)
    if not is_open:
        return Understood([Fitting(count, spec)])
    if chosen == len(compass.names):
        spread = [Fitting(count, replace(spec, arcs=compass.names))]
        return Understood(spread, [] if arcs else [f"{spec.title} was given all arcs."])
    starboard = compass.forward(chosen)
    port = compass.ordered(compass.names[-compass.names.index(arc)] for arc in starboard)
    sides = {starboard: count}
    if port != starboard:
        sides = {port: count // 2, starboard: ceil_div(count, 2)}
    spread = [Fitting(n, replace(spec, arcs=side)) for side, n in sides.items() if n]
    said = f"no arcs for {spec.title}"
    if arcs:
        said = f"only that {spec.title} has {plural(arcs, 'arc')}"
    given = listed((" ".join(each.spec.arcs) for each in spread), "and")
    return Understood(spread, [f"the post gives {said}, so its arcs are {given}."])


def _count_and_arcs(
    spec: Spec, count: int | None, choices: Sequence[int], row: Row
) -> tuple[int, int]:
    """The fewest, with the likeliest arcs, that come to a row's mass, or else to its cost."""
    counts = [count] if count else range(1, _MOST_INFERRED + 1)
    for posted, of_one in ((row.mass, _mass), (row.cost, _cost)):
        for number, arcs in product(counts, choices):
            if posted and number * of_one(spec, arcs) == posted:
                return number, arcs
    return count or 1, choices[0]


def _likeliest(spec: Spec, allowed: Sequence[int]) -> list[int]:
    """The lightest mounts first, and of those the widest."""
    mounts = sorted(allowed, key=lambda arcs: (_mass(spec, arcs), -arcs))
    if mounts[:2] == [2, 3]:  # a mount that is never narrower than two arcs is a special broadside
        mounts[:2] = [3, 2]
    return mounts


def _mass(spec: Spec, arcs: int) -> Number:
    """The mass of one, or 0 if that depends on the ship."""
    return _worked_out(spec.rule.mass, spec.scope | {"arcs": arcs})


def _cost(spec: Spec, arcs: int) -> Number:
    """The cost of one, or 0 if that depends on the ship."""
    return _worked_out(spec.rule.cost, spec.scope | {"arcs": arcs, "mass": _mass(spec, arcs)})


def _worked_out(formula: Formula, scope: dict[str, Any]) -> Number:
    if {"ship", "count"} & set(formula.names):
        return 0
    return formula.number(scope)


def _carried(fitting: Fitting, phrase: str, is_counted: bool) -> Fitting:
    """`12 fighters` are two groups."""
    counts_craft = is_counted and rule_of(fitting.spec).role == "bay"
    counts_groups = re.search(r"group|grp|sq|wing|flight", phrase, re.IGNORECASE)
    if counts_craft and not counts_groups and fitting.count % _GROUP == 0:
        fitting = replace(fitting, count=fitting.count // _GROUP)
    return replace(fitting, is_carried=True)
