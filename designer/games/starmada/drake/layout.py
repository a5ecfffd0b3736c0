"""How a post in Drake notation is laid out: its kinds of line, and where each ship begins."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from designer.games.posts import Line, is_sentence, names_a_class
from designer.games.starmada.drake.weapons import mounts_in, weapon_in

_TRACK_LABEL = r"(hull|engines?|shields?|weapons?)\s*(\[[^\]]*\]|\([^)]*\))?\s*:"
_SPECIALS_LABEL = r"(?:specials?(?: equipment)?|equipment|traits|munitions)\b[^:]{0,12}:"
TRACK = re.compile(rf"{_TRACK_LABEL}\s*(.*)", re.IGNORECASE)
SPECIALS = re.compile(rf"{_SPECIALS_LABEL}(.*)", re.IGNORECASE)
NAME_LINE = re.compile(r"(?:(?:ship|class) )?(name|class|type)\s*:\s*(.+)", re.IGNORECASE)
RATING_LINE = re.compile(r"(?:combat rating|crat|cr|points)\s*:?\s*(\d{1,6})\W*", re.IGNORECASE)
TECH_LEVEL = re.compile(r"[(\[]?\bTL\s*:?\s*([+-]?\d)[)\]]?")
_RATING = re.compile(
    r"[(\[]\s*(?:CR\s*:?\s*)?(\d,\d{3}|\d{1,6})\s*(?:CR|pts|points)?\s*[)\]]", re.I
)
_LABEL = re.compile(
    rf"\b(?:{_TRACK_LABEL}|(?:specials?(?: equipment)?|(?:(?:ship|class) )?name|class|type"
    r"|(?<![(\[])(?:combat rating|cr))\s*(?:\[[^\]]*\])?:)",
    re.IGNORECASE,
)
_OWN_LABELS = re.compile(
    r"(?:notes?|facets?|tech)\s*:|tech(?:nology)? levels?\b|tl\b", re.IGNORECASE
)
# Where another weapon may begin: at a battery's letter, or at a name and its ranges.
_NEXT_WEAPON = re.compile(
    r"(?<![\w\[])(?:[Bb]attery\s+)?(?:\[[a-zM-Z]\s?\]|[a-zA-Z]:)\s*(?=[A-Z][a-z])"
    r"|(?P<joint>(?:[;,]|\sand\s|(?<=[\])]))\s*)"
    r"(?=(?:\d+x\s)?[A-Z][a-z][^,;\[\]()]*[,:(\[\s]+\d+\s*[/-])"
)


def one_item_to_a_line(lines: Sequence[Line]) -> list[Line]:
    """The lines, with those that hold several tracks or weapons cut into one for each."""
    items = []
    for line in lines:
        if line.is_too_long or _OWN_LABELS.match(line.text):
            items.append(line)
            continue
        for labelled in _cut(line, [label.start() for label in _LABEL.finditer(line.text)]):
            items += _cut(labelled, _weapon_starts(labelled.text))
    return items


def _cut(line: Line, positions: Sequence[int]) -> list[Line]:
    edges = sorted({0, *positions, len(line.text)})
    if len(edges) <= 2:
        return [line]
    parts = [line.part(start, end) for start, end in pairwise(edges)]
    return [part._replace(text=re.sub(r"(?:[ ,;|]| and$)+$", "", part.text)) for part in parts]


def _weapon_starts(text: str) -> list[int]:
    """Where each weapon of a line begins, if it shares the line with a label or another weapon."""
    track = TRACK.fullmatch(text)
    first = track.start(3) if track else 0
    if not re.search(r"\d\+|/\d", text):
        return []
    starts = [first]
    for found in _NEXT_WEAPON.finditer(text, first + 1):
        if weapon_in(text[starts[-1] : found.start()]):
            starts.append(found.end() if found["joint"] is not None else found.start())
    if not weapon_in(text[starts[-1] :]):
        starts.pop()
    return starts


def track_name(track: re.Match[str]) -> str:
    """The design's name for the track on a line."""
    stem = track[1].lower().removesuffix("s")
    return stem if stem == "hull" else f"{stem}s"


def track_numbers(text: str) -> list[int]:
    """A track's numbers, without the marks that some players put among them."""
    bare = re.sub(r"\(\d+\)|[*\[\].]", " ", TECH_LEVEL.sub("", text))
    if not re.fullmatch(r"[\d\s,-]*", bare):
        return []
    return [int(number) for number in re.findall(r"\d{1,3}", bare)]


def is_empty_track(text: str) -> bool:
    """Whether what follows a track's label says that there is none."""
    return bool(re.fullmatch(r"\W*(?:none|nil|n/a)?\W*", TECH_LEVEL.sub("", text), re.IGNORECASE))


def rating_in(title: str) -> re.Match[str] | None:
    """The combat rating in a ship's title."""
    return _RATING.search(title)


def _track_on(line: Line) -> re.Match[str] | None:
    return None if line.is_too_long else TRACK.fullmatch(line.text)


def is_hull(line: Line) -> bool:
    """Whether a line is a hull track."""
    track = _track_on(line)
    return bool(track and track_name(track) == "hull" and track_numbers(track[3]))


def is_front_matter(line: Line) -> bool:
    """Whether a line could stand above a ship's tracks, being none of its fittings."""
    if line.is_too_long:
        return True
    if TRACK.fullmatch(line.text) or SPECIALS.match(line.text):
        return False
    return not (mounts_in(line.text) or weapon_in(line.text))


def heading_among(lines: Sequence[Line]) -> Line | None:
    """The line that names a ship, of those above its tracks."""
    named, labelled, rated, titles = [], [], [], []
    for line in lines:
        if line.is_too_long or _OWN_LABELS.match(line.text):
            continue
        label = NAME_LINE.fullmatch(line.text)
        if label and label[1].lower() == "name":
            named.append(line)
        elif label:
            labelled.append(line)
        elif rating_in(line.text):
            rated.append(line)
        elif line.may_be_a_title and ":" not in line.text and not RATING_LINE.fullmatch(line.text):
            titles.append(line)
    if named:
        return named[-1]
    if labelled:
        return labelled[0]
    # A title with a number in brackets may be a special of the ship above, as "Marines (4)" is.
    classed = [line for line in [*titles, *rated] if names_a_class(line.text)]
    rated = [line for line in rated if not is_sentence(line.text)] or rated
    likeliest = [line for line in rated if line in classed] or rated or classed or titles
    return likeliest[-1] if likeliest else None


def blocks(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """The lines shared out, so that no block has those of two ships."""
    starts = [0]
    tracks: set[str] = set()
    is_armed = False  # before any track, as a variant with none of its own is
    for index, line in enumerate(lines):
        track = _track_on(line)
        name = track_name(track) if track else "weapons"
        start = None
        if (tracks or is_armed) and _is_plainly_a_heading(line):
            start = index
        elif name in tracks:
            start = _start_above(lines, index)
        elif name != "weapons" and is_armed and not tracks:
            above = _start_above(lines, index)
            start = above if heading_among(lines[above:index]) else None
        if start is not None:
            starts.append(start)
            tracks, is_armed = set(), False
        if name != "weapons":
            tracks.add(name)
        elif not is_front_matter(line):
            is_armed = True
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _is_plainly_a_heading(line: Line) -> bool:
    """Whether a line starts another ship even if no tracks follow, as a variant's does."""
    if not line.may_be_a_title or not is_front_matter(line):
        return False
    if NAME_LINE.fullmatch(line.text):
        return line.text.lower().startswith(("name", "ship", "class"))
    title = _RATING.sub("", line.text).strip()
    if re.search(r"[;,]|\d\)", title):  # a list of specials
        return False
    if re.search(r"\w[\s-]class\b|\b(?:variant|refit)\b", title, re.IGNORECASE):
        return not is_sentence(title)
    return bool(_RATING.match(line.text))


def _start_above(lines: Sequence[Line], first_track: int) -> int:
    """Where a ship begins: at its heading, or else after the last gap above its tracks."""
    top = first_track
    while is_front_matter(lines[top - 1]):
        top -= 1
    above = range(top, first_track)
    filled = [index for index in above if lines[index].text]
    gaps = [index for index in above if filled and index < filled[-1] and not lines[index].text]
    for start in (*gaps[-1:], top):
        heading = heading_among(lines[start:first_track])
        if heading:
            return lines.index(heading, start)
    return gaps[-1] if gaps else first_track


def is_a_ship(block: Sequence[Line]) -> bool:
    """Whether a block is in Drake notation. Lists for other games have a `Hull:` too."""
    tracks: dict[str, list[int]] = {}
    for line in block:
        track = _track_on(line)
        if track:
            tracks.setdefault(track_name(track), track_numbers(track[3]))
    hull = tracks.get("hull")
    if not hull:
        return False
    if any(weapon_in(line.text) for line in block if not line.is_too_long):
        return True
    if len(hull) > 1:
        return len(tracks) > 1 or hull == list(range(hull[0], 0, -1))
    is_rated = any(rating_in(line.text) for line in takewhile(is_front_matter, block))
    return "shields" in tracks or (hull == [1] and is_rated)
