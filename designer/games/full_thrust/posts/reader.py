"""A post's lines shared out among its ships, and each ship read under the rules that suit it."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from designer.files.tree import Map
from designer.findings import Finding
from designer.games.foreign import Imported, Surroundings
from designer.games.full_thrust.posts.drafting import Draft, Said, Setting, said_in
from designer.games.full_thrust.posts.phrases import Columns
from designer.games.posts import Line, guessed, lines_of, unused

# The rules that a post may be written under, the likeliest first, and words that name them.
_SETTINGS: tuple[tuple[dict[str, object], str, str], ...] = (
    ({}, "the Fleet Books", r"fleet ?book|\bfb ?[12]\b"),
    ({"edition": "second-edition"}, "the second edition", r"\bft ?2\b(?!\.5)|2nd ed|second ed"),
    ({"faction": "kravak"}, "Kra’Vak rules", r"kra.?vak"),
    ({"faction": "phalon"}, "Phalon rules", r"phalon"),
    ({"faction": "savasku"}, "Sa’Vasku rules", r"sa.?vasku"),
    ({"edition": "continuum"}, "Continuum", r"continuum"),
    (
        {"edition": "cross-dimensions"},
        "Cross Dimensions",
        r"cross.?dimensions|\bft ?:? ?(?:xd|cd)\b",
    ),
    ({"rules": ["arc-lightning"]}, "the Arc Lightning rules", r"arc.?lightning"),
)
_ONCE = ("mass", "thrust", "hull", "title")  # a second of any is another ship's
_CUT_SHORT = re.compile(r"[^\d\s], \d\d?\s?x?(?: class)?$", re.IGNORECASE)
_IS_A_LIST = re.compile(r"\b(?:mass|tmf|size|thrust|md ?\d|hull|npv)", re.IGNORECASE)


def read(data: bytes, file: str, around: Surroundings) -> Imported | None:
    """The ships that a post lists, or None if it lists none."""
    lines = _unwrapped(lines_of(data, file))
    return (
        _Post(lines, around).imported() if any(_IS_A_LIST.search(x.text) for x in lines) else None
    )


def _unwrapped(lines: Sequence[Line]) -> list[Line]:
    """The lines, with any that a mailer broke inside brackets or after a count made whole."""
    whole: list[Line] = []
    for line in lines:
        last = whole[-1].text if whole else ""
        is_open = last.count("(") > last.count(")") and line.text.count(")") > line.text.count("(")
        if line.text and (is_open or _CUT_SHORT.search(last)):
            whole[-1] = whole[-1]._replace(text=f"{last} {line.text}")
        else:
            whole.append(line)
    return whole


class _Post:
    def __init__(self, lines: Sequence[Line], around: Surroundings) -> None:
        self.lines, self.around, self.columns = lines, around, Columns.of(lines)

    @cached_property
    def settings(self) -> list[Setting]:
        """Each set of rules, with any that the post names first."""
        text, found = "\n".join(line.text for line in self.lines), []
        for own, title, words in _SETTINGS:
            keys = {"game": "full-thrust", **own}
            is_named = bool(re.search(words, text, re.IGNORECASE))
            found.append(Setting(keys, title, is_named, self.around.book(keys)))
        return sorted(found, key=lambda setting: not setting.is_named)

    def imported(self) -> Imported | None:
        nodes: list[Map] = []
        remarks: list[Finding] = []
        posted = {}
        for lines in self._ships():
            if not (draft := self._best(lines)):
                remarks += [unused(line) for line in lines if line.text]
                continue
            nodes.append(draft.node)
            remarks += draft.remarks
            if draft.setting.keys.keys() != {"game"}:
                message = f"{draft.node['name']} reads best under {draft.setting.title}."
                remarks.append(guessed(draft.node.place, message))
            if "price" in draft.facts:
                posted[id(draft.node)] = draft.facts["price"]
        return Imported(nodes, remarks=remarks, posted=posted) if nodes else None

    def _best(self, lines: Sequence[Line]) -> Draft | None:
        drafts = []
        for setting in self.settings:
            draft = Draft([said_in(line, setting.book, self.columns) for line in lines], setting)
            if draft.is_a_ship:
                drafts.append(draft)
                left, _, unsound, _ = draft.misfit
                if not (left or unsound):
                    break
        return min(drafts, key=lambda draft: draft.misfit, default=None)

    def _said(self, line: Line) -> Said:
        """A line under the first rules that understand any of it."""
        each = (said_in(line, setting.book, self.columns) for setting in self.settings)
        return next((said for said in each if said.is_used), Said(line))

    def _ships(self) -> Iterator[list[Line]]:
        ship: list[Said] = []
        for said in map(self._said, self.lines):
            has_systems = any(each.fittings for each in ship)
            if has_systems and _starts_another(said, ship):
                start = _start_of_next(ship, said)
                yield [each.line for each in ship[:start]]
                ship = ship[start:]
            ship.append(said)
        yield [each.line for each in ship]


def _starts_another(said: Said, ship: Sequence[Said]) -> bool:
    """A list may end by giving its mass again, but gives nothing else twice."""
    for key in (key for key in _ONCE if key in said.facts):
        earlier = [each.facts[key] for each in ship if key in each.facts]
        if earlier and (key != "mass" or said.facts[key] not in earlier or said.left):
            return True
    return False


def _start_of_next(ship: Sequence[Said], said: Said) -> int:
    """Where the next ship began: at a title, or after a gap, since the last of the systems."""
    since = range(max(n for n, each in enumerate(ship) if each.fittings) + 1, len(ship))
    titles = [n for n in since if ship[n].title]
    gaps = [n for n in since if not ship[n].line.text]
    if said.title:
        return len(ship)
    after_gap = [n for n in titles if gaps and n > gaps[-1]]
    return next(iter(after_gap or titles[-1:] or gaps[-1:]), len(ship))
