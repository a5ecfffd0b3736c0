"""Reads a ship's `damage` from a fleet file, checking it against the ship, and writes it back."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from designer import limits
from designer.files import fixes
from designer.files.model import within
from designer.files.tree import Map, as_list, place_in, place_of, tree_at
from designer.findings import Finding, Fix, Place
from designer.fleet.boxes import box_counts, split_far_end_marks
from designer.fleet.damage import SECTIONS, UNHURT, Account, Damage, Section
from designer.fleet.part_names import box_names, exists_in_rules, resolve_name, stable_name
from designer.fleet.ship import Ship
from designer.rules.appraisal import Appraisal
from designer.text.parsing import parse_flag, parse_int
from designer.text.spelling import slug
from designer.text.suggestions import nearest, suggestion
from designer.text.words import plural, quoted

GONE = "gone"  # the rule of the warning for a loss of something that is no longer aboard

_RANGE = re.compile(r"(.* |)([0-9]{1,6})(?:\s*[-–]\s*([0-9]{1,6}))?")
_ONE_BOX = re.compile(r"(.*) box ([0-9]{1,6})", re.IGNORECASE)


class Count(NamedTuple):
    """A value in a record: the ship's own name for what it counts, and where it is written."""

    name: str
    path: tuple[str, ...]
    value: object


def counts_in(node: Map, known: Container[str], design: Appraisal) -> Iterator[Count]:
    """Yield each count in a mapping. A track `plate-front` may be written `plates: {front: 1}`."""
    for key, value in node.items():
        if isinstance(value, Map) and key not in SECTIONS:
            for part, count in value.items():
                name = resolve_name(f"{key.removesuffix('s')}-{part}", known, design)
                yield Count(name, (key, part), count)
        elif key not in SECTIONS:
            yield Count(resolve_name(key, known, design), (key,), value)


def out_item(item: object, design: Appraisal) -> tuple[str, int | None]:
    """Return the system that an item of `out` names, and which of its boxes if the item says."""
    one_box = _ONE_BOX.fullmatch(str(item))
    name = resolve_name(one_box[1] if one_box else str(item), design.survey.outs, design)
    return name, int(one_box[2]) if one_box else None


def damage_data(ship: Ship) -> dict[str, Any]:
    """Return the ship's `damage` for a file, under names that survive a change of design."""
    damage = ship.damage
    data: dict[str, Any] = {}
    out: list[str] = []
    spent: dict[str, object] = {}
    for account in damage.all_marks():
        if account.section == "out":
            out += out_data(ship, account.name)
        else:
            counts = data if account.section == "track" else spent
            counts[damage_key(ship, account)] = marks_data(ship, account)
    rest = {"out": out, "spent": spent, "destroyed": damage.destroyed}
    return data | {key: value for key, value in rest.items() if value}


def damage_key(ship: Ship, account: Account) -> str:
    """Return the key under which a file records an account."""
    return account.name if account.section == "spent" else stable_name(account.name, ship.appraisal)


def out_data(ship: Ship, name: str) -> list[str]:
    """Return the items of `out` for one system."""
    marks, text = sorted(ship.damage.marks("out", name)), stable_name(name, ship.appraisal)
    return [text if marks[-1] == len(marks) else f"{text} box {number}" for number in marks]


def marks_data(ship: Ship, account: Account) -> object:
    """Return an account's value for a file: a count if that is enough, or else its boxes."""
    marks = sorted(ship.damage.marks(*account))
    is_exact = len(ship.damage.which.get(account, ())) == len(marks)
    return box_labels(ship, account) if is_exact else len(marks)


def box_labels(ship: Ship, account: Account) -> int | list[str | int]:
    """Return an account's marked boxes by name, in runs such as `7-12`; or a count, if 1 to n."""
    marks, names = sorted(ship.damage.marks(*account)), box_names(account, ship)
    labels = [names[number - 1] if names else number for number in marks]
    if labels == list(range(1, len(marks) + 1)):
        return len(marks)
    joined: list[str | int] = []
    for _, run in groupby(enumerate(labels), _run_key):
        first, *rest = (label for _, label in run)
        joined.append(f"{first}-{str(rest[-1]).rpartition(' ')[2]}" if rest else first)
    return joined


def _run_key(numbered: tuple[int, str | int]) -> tuple[str, int]:
    """Return a key that is equal for consecutive labels, given a label and its index."""
    index, label = numbered
    match = _RANGE.fullmatch(str(label))
    return (match[1], int(match[2]) - index) if match else (str(label), index)


def read_damage(node: object, ship: Ship) -> tuple[Damage, list[Finding]]:
    """Parse the `damage` of a fleet's entry, and check it against what the ship has to lose."""
    if not isinstance(node, Map):
        return UNHURT, []
    reader = _Reader(ship)
    reader.read_counts(node, "track")
    reader.read_counts(node.get("spent"), "spent")
    for item in as_list(node.get("out")):
        reader.read_out_item(item)
    damage = split_far_end_marks(reader.damage, ship)
    return replace(damage, destroyed=reader.read_destroyed(node)), reader.findings


def read_plain(data: Mapping[str, Any] | None, ship: Ship) -> tuple[Damage, list[Finding]]:
    """Like `read_damage`, for a record that is plain data and in no YAML file."""
    return read_damage(tree_at(data, ship.place), ship)


class _Reader:
    def __init__(self, ship: Ship) -> None:
        self.ship, self.design = ship, ship.appraisal
        self.damage = UNHURT
        self.findings: list[Finding] = []

    def refuse(self, rule: str, message: str, place: Place, fix: Fix | None = None) -> None:
        understood = rule == "over-damage"
        self.findings.append(Finding(rule, message, place, unreadable=not understood, fix=fix))

    def warn_gone(self, what: str, place: Place) -> None:
        message = (
            f"this ship no longer has {quoted(what)}, so that loss is not shown. Delete it here."
        )
        self.findings.append(
            Finding(GONE, message, place, "warning", fix=fixes.remove(place, what), subject=what)
        )

    def read_destroyed(self, node: Map) -> bool:
        try:
            return parse_flag(node.get("destroyed") or "no")
        except ValueError as error:
            self.refuse("bad-value", f"destroyed {error}.", place_in(node, "destroyed"))
            return False

    def read_counts(self, node: object, section: Section) -> None:
        sizes, seen = box_counts(self.ship, section), set()
        if not isinstance(node, Map):
            if node is not None:
                example = f"{{{next(iter(sizes), 'name')}: 2}}"
                message = f"this should be names with numbers, such as {example}."
                self.refuse("bad-value", message, place_of(node))
            return
        for name, path, value in counts_in(node, sizes, self.design):
            if value is None:
                continue
            place = place_in(node, *path)
            if name not in sizes:
                self._report_unknown(Count(name, path, value), node, section)
            elif name in seen:
                self.refuse("duplicate-key", f"{name} is given twice. Delete one.", place)
            elif isinstance(value, list):
                boxes = self._read_boxes(Account(section, name), value, sizes[name])
                self.damage = self.damage.with_marks(section, name, boxes)
            else:
                self._read_count(Account(section, name), value, sizes[name], place)
            seen.add(name)

    def _report_unknown(self, count: Count, node: Map, section: Section) -> None:
        sizes, outs = box_counts(self.ship, section), self.design.survey.outs
        place, typed = place_in(node, *count.path), ".".join(count.path)
        system = resolve_name(count.name, outs, self.design)
        if system not in outs and exists_in_rules(str(node.written[count.path[0]]), self.design):
            self.warn_gone(typed, place)
            return
        sections = SECTIONS if section == "track" and nearest(count.name, SECTIONS) else ()
        advice = suggestion(count.name, [*sizes, *sections])
        if system in outs:
            advice = f'It is lost whole: list "{system}" under out.'
        noun = "track" if section == "track" else "ammunition"
        message = f"this ship has no {noun} called {quoted(typed)}. {advice}"
        self.refuse("unknown-track", message, place, fixes.rename(place, sizes, node))

    def _read_count(self, account: Account, value: object, size: int, place: Place) -> None:
        try:
            count = within(parse_int(value), 0, limits.NUMBER)
        except ValueError as error:
            self.refuse("bad-value", f"{account.name} {error}.", place)
            return
        if count > size:
            message = f"{account.name} has {plural(size, 'box')}, so it cannot lose {count}."
            fix = fixes.set_to(place, size)
            self.refuse("over-damage", f"{message} Write {size} or fewer.", place, fix)
        damage = self.damage.with_marks(*account, range(1, min(count, size) + 1))
        self.damage = replace(damage, which=self.damage.which)  # a count does not say which boxes

    def _read_boxes(self, account: Account, items: list[object], size: int) -> set[int]:
        """Return the boxes in a list of numbers, names and runs, such as `3` or `torpedo 1-2`."""
        names = [str(name) for name in box_names(account, self.ship)]
        numbers = {slug(name): number for number, name in enumerate(names, start=1)}
        boxes: set[int] = set()
        for item in items:
            text, place = str(item).strip(), place_of(item)
            run = _RANGE.fullmatch(text)
            if run:
                boxes.update(self._read_run(account, run, numbers, size, place))
            elif slug(text) in numbers:
                boxes.add(numbers[slug(text)])
            elif exists_in_rules(text, self.design):
                self.warn_gone(text, place)
            else:
                advice = suggestion(text, names) if names else "Write its number."
                message = f"{account.name} has no box called {quoted(item)}. {advice}"
                self.refuse("bad-value", message, place, fixes.respell(text, names))
        return boxes

    def _read_run(
        self, account: Account, run: re.Match[str], numbers: dict[str, int], size: int, place: Place
    ) -> Sequence[int]:
        """Return the boxes in a run. `numbers` has the number of each box that has a name."""
        text, prefix = run[0], run[1]
        first, last = sorted((int(run[2]), int(run[3] or run[2])))
        if not prefix:
            if first < 1 or last > size:
                message = f"{account.name} has boxes 1 to {size}, and no {text}. Correct it."
                self.refuse("over-damage", message, place)
            return range(max(first, 1), min(last, size) + 1)
        names = [slug(f"{prefix}{n}") for n in range(first, min(last, size + first) + 1)]
        boxes = [numbers[name] for name in names if name in numbers]
        if len(boxes) == len(names):
            return boxes
        if prefix == "standard ":  # those that come first are named by their numbers alone
            kinds = enumerate(self.ship.box_kinds.get(account.name, ()), start=1)
            standard = [number for number, kind in kinds if not kind][first - 1 : last]
            if standard:
                return standard
        self.warn_gone(text, place)
        return boxes

    def read_out_item(self, item: object) -> None:
        sizes, place = self.design.survey.outs, place_of(item)
        name, number = out_item(item, self.design)
        marks = self.damage.marks("out", name)
        boxes = range(1, sizes.get(name, 0) + 1)
        free = [box for box in boxes if box not in marks and number in (box, None)]
        if free:
            self.damage = self.damage.with_marks("out", name, marks | {free[0]})
            return
        unused = [key for key in sizes if self.damage.out.count(key) < sizes[key]]
        if name in sizes:
            others = [key for key in unused if key.startswith(f"{name.split('#')[0]}#")]
            advice = f'The next of its kind is "{others[0]}".' if others else "Remove one."
            message = f"{name} is listed too many times. {advice}"
            self.refuse("over-damage", message, place, fixes.remove(place, f"one {name}"))
            return
        track = resolve_name(str(item), self.design.survey.tracks, self.design)
        store = resolve_name(str(item), self.ship.stores, self.design)
        advice, fix = suggestion(name, unused), fixes.respell(item, unused)
        if track in self.design.survey.tracks:
            advice, fix = f"It is a track, so give {track} a number of its own.", None
        elif store in self.ship.stores:
            advice, fix = f"It is used up, and not lost: give spent.{store} a number.", None
        elif exists_in_rules(str(item), self.design):
            self.warn_gone(str(item), place)
            return
        message = f"this ship has no {quoted(item)} to lose. {advice}"
        self.refuse("unknown-system", message, place, fix)
