"""The layout of a post in Drake notation: its kinds of line, and where each ship begins."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from designer.formats.drake.weapons import parse_mounts, parse_weapon
from designer.formats.posts.lines import Line
from designer.formats.posts.titles import is_class_title, is_sentence, may_be_title

_TRACK_LABEL = r"(hull|engines?|shields?|weapons?)\s*(\[[^\]]*\]|\([^)]*\))?\s*:"
_SPECIALS_LABEL = r"(?:specials?(?: equipment)?|equipment|traits|munitions)\b[^:]{0,12}:"
_TRACK_LINE = re.compile(rf"{_TRACK_LABEL}\s*(.*)", re.IGNORECASE)
SPECIALS_LINE = re.compile(rf"{_SPECIALS_LABEL}(.*)", re.IGNORECASE)
NAME_LINE = re.compile(r"(?:(?:ship|class) )?(name|class|type)\s*:\s*(.+)", re.IGNORECASE)
RATING_LINE = re.compile(r"(?:combat rating|crat|cr|points)\s*:?\s*(\d{1,6})\W*", re.IGNORECASE)
TECH_LEVEL = re.compile(r"[(\[]?\bTL\s*:?\s*([+-]?\d)[)\]]?")
RATING_IN_TITLE = re.compile(
    r"[(\[]\s*(?:CR\s*:?\s*)?(\d,\d{3}|\d{1,6})\s*(?:CR|pts|points)?\s*[)\]]", re.I
)
_LABEL = re.compile(
    rf"\b(?:{_TRACK_LABEL}|(?:specials?(?: equipment)?|(?:(?:ship|class) )?name|class|type"
    r"|(?<![(\[])(?:combat rating|cr))\s*(?:\[[^\]]*\])?:)",
    re.IGNORECASE,
)
# The text after one of these may look like other labels, as "Tech: Engines: 1" does.
_WHOLE_LINE_LABEL = re.compile(
    r"(?:notes?|facets?|tech)\s*:|tech(?:nology)? levels?\b|tl\b", re.IGNORECASE
)
# Where another weapon may begin: at a battery's letter, or at a name and its ranges.
_NEXT_WEAPON = re.compile(
    r"(?<![\w\[])(?:[Bb]attery\s+)?(?:\[[a-zM-Z]\s?\]|[a-zA-Z]:)\s*(?=[A-Z][a-z])"
    r"|(?P<separator>(?:[;,]|\sand\s|(?<=[\])]))\s*)"
    r"(?=(?:\d+x\s)?[A-Z][a-z][^,;\[\]()]*[,:(\[\s]+\d+\s*[/-])"
)
_TRAILING_SEPARATOR = re.compile(r"(?:[ ,;|]| and$)+$")


class Track(NamedTuple):
    """A line such as `Engines [TL1]: 5 4 3 2 1`."""

    name: str  # as a design spells it
    note: str  # the brackets before the colon, if any
    text: str  # what follows the colon

    @property
    def numbers(self) -> list[int]:
        """Its numbers, without the marks that some players put among them."""
        bare = re.sub(r"\(\d+\)|[*\[\].]", " ", TECH_LEVEL.sub("", self.text))
        if not re.fullmatch(r"[\d\s,-]*", bare):
            return []
        return [int(number) for number in re.findall(r"\d{1,3}", bare)]

    @property
    def is_empty(self) -> bool:
        """Whether it says that the ship has no such track."""
        return bool(re.fullmatch(r"\W*(?:none|nil|n/a)?\W*", TECH_LEVEL.sub("", self.text), re.I))


def parse_track(line: Line) -> Track | None:
    """Return the track on a line, or None if it has none."""
    match = _TRACK_LINE.fullmatch(line.text)
    if line.is_too_long or not match:
        return None
    stem = match[1].lower().removesuffix("s")
    return Track(name=stem if stem == "hull" else f"{stem}s", note=match[2] or "", text=match[3])


def is_hull_track(line: Line) -> bool:
    """Return whether a line is a hull track with numbers."""
    track = parse_track(line)
    return bool(track and track.name == "hull" and track.numbers)


def is_front_matter(line: Line) -> bool:
    """Return whether a line could stand above a ship's tracks: no track, weapon or special."""
    if line.is_too_long:
        return True
    if parse_track(line) or SPECIALS_LINE.match(line.text):
        return False
    return not (parse_mounts(line.text) or parse_weapon(line.text))


def split_into_items(lines: Sequence[Line]) -> list[Line]:
    """Return the lines, with any that holds several tracks or weapons split into one for each."""
    items = []
    for line in lines:
        if line.is_too_long or _WHOLE_LINE_LABEL.match(line.text):
            items.append(line)
            continue
        label_starts = [label.start() for label in _LABEL.finditer(line.text)]
        for piece in _split_line(line, label_starts):
            items += _split_line(piece, _weapon_starts(piece.text))
    return items


def _split_line(line: Line, positions: Sequence[int]) -> list[Line]:
    pieces = line.split_at(positions)
    if len(pieces) <= 1:
        return [line]
    return [piece._replace(text=_TRAILING_SEPARATOR.sub("", piece.text)) for piece in pieces]


def _weapon_starts(text: str) -> list[int]:
    """Return the position at which each weapon on a line begins."""
    if not re.search(r"\d\+|/\d", text):
        return []
    track = _TRACK_LINE.fullmatch(text)
    starts = [track.start(3) if track else 0]
    for match in _NEXT_WEAPON.finditer(text, starts[0] + 1):
        if parse_weapon(text[starts[-1] : match.start()]):
            starts.append(match.start() if match["separator"] is None else match.end())
    if not parse_weapon(text[starts[-1] :]):
        starts.pop()
    return starts


def find_heading(lines: Sequence[Line]) -> Line | None:
    """Return the line that names a ship, given the lines above its tracks."""
    name_lines, class_lines, rated, titles = [], [], [], []
    for line in lines:
        if line.is_too_long or _WHOLE_LINE_LABEL.match(line.text):
            continue
        label = NAME_LINE.fullmatch(line.text)
        if label and label[1].lower() == "name":
            name_lines.append(line)
        elif label:
            class_lines.append(line)
        elif RATING_IN_TITLE.search(line.text):
            rated.append(line)
        elif (
            may_be_title(line.text)
            and ":" not in line.text
            and not RATING_LINE.fullmatch(line.text)
        ):
            titles.append(line)
    # A title with a number in brackets may be a special of the ship above, as "Marines (4)" is.
    rated = [line for line in rated if not is_sentence(line.text)] or rated
    rated_classes = [line for line in rated if is_class_title(line.text)]
    classes = [line for line in titles if is_class_title(line.text)]
    likeliest = name_lines or class_lines[:1] or rated_classes or rated or classes or titles
    return likeliest[-1] if likeliest else None


def split_into_blocks(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """Split a post so that no block has the lines of two ships. Some blocks are no ship."""
    starts = [0]
    seen_tracks: set[str] = set()  # other than "weapons", a label that may stand on many lines
    has_equipment = False  # a variant may list weapons, and no tracks of its own
    for index, line in enumerate(lines):
        track = parse_track(line)
        name = track.name if track else "weapons"
        start = None
        if (seen_tracks or has_equipment) and _is_certain_heading(line):
            start = index
        elif name in seen_tracks:
            start = _find_ship_start(lines, index)
        elif name != "weapons" and has_equipment and not seen_tracks:
            above = _find_ship_start(lines, index)
            start = above if find_heading(lines[above:index]) else None
        if start is not None:
            starts.append(start)
            seen_tracks, has_equipment = set(), False
        if name != "weapons":
            seen_tracks.add(name)
        elif not is_front_matter(line):
            has_equipment = True
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _is_certain_heading(line: Line) -> bool:
    """Return whether a line starts another ship even if no tracks follow, as a variant's does."""
    if not may_be_title(line.text) or not is_front_matter(line):
        return False
    if NAME_LINE.fullmatch(line.text):
        return line.text.lower().startswith(("name", "ship", "class"))
    title = RATING_IN_TITLE.sub("", line.text).strip()
    if re.search(r"[;,]|\d\)", title):  # a list of specials
        return False
    if re.search(r"\w[\s-]class\b|\b(?:variant|refit)\b", title, re.IGNORECASE):
        return not is_sentence(title)
    return bool(RATING_IN_TITLE.match(line.text))


def _find_ship_start(lines: Sequence[Line], first_track: int) -> int:
    """Return the index of a ship's heading, or else of the last gap above its front matter."""
    top = first_track
    while is_front_matter(lines[top - 1]):
        top -= 1
    last_text = max((index for index in range(top, first_track) if lines[index].text), default=top)
    gaps = [index for index in range(top, last_text) if not lines[index].text]
    for start in (*gaps[-1:], top):
        heading = find_heading(lines[start:first_track])
        if heading:
            return lines.index(heading, start)
    return gaps[-1] if gaps else first_track


def is_ship(block: Sequence[Line]) -> bool:
    """Return whether a block is in Drake notation. Lists for other games have a `Hull:` too."""
    tracks: dict[str, list[int]] = {}
    for track in filter(None, map(parse_track, block)):
        tracks.setdefault(track.name, track.numbers)
    hull = tracks.get("hull")
    if not hull:
        return False
    if any(parse_weapon(line.text) for line in block if not line.is_too_long):
        return True
    if len(hull) > 1:
        return len(tracks) > 1 or hull == list(range(hull[0], 0, -1))
    is_rated = any(RATING_IN_TITLE.search(line.text) for line in takewhile(is_front_matter, block))
    return "shields" in tracks or (hull == [1] and is_rated)
