"""A ship's `damage` as a fleet file holds it: read against the ship, and written for a person."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from designer import limits
from designer.files import fixes
from designer.files.model import within
from designer.files.tree import Map, as_list, place_in, place_of, tree_at
from designer.findings import Finding, Fix, Place
from designer.fleet.boxes import box_counts, with_far_ends_told_apart
from designer.fleet.damage import SECTIONS, UNHURT, Account, Damage, Section
from designer.fleet.part_names import box_names, could_be_fitted, resolve_name, stable_name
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
    """Each count in a mapping. A track `plate-front` may be written `plates: {front: 1}`."""
    for key, value in node.items():
        if isinstance(value, Map) and key not in SECTIONS:
            for part, count in value.items():
                name = resolve_name(f"{key.removesuffix('s')}-{part}", known, design)
                yield Count(name, (key, part), count)
        elif key not in SECTIONS:
            yield Count(resolve_name(key, known, design), (key,), value)


def out_item(item: object, design: Appraisal) -> tuple[str, int | None]:
    """The system that an item of `out` names, and which of its boxes if the item says."""
    one_box = _ONE_BOX.fullmatch(str(item))
    name = resolve_name(one_box[1] if one_box else str(item), design.survey.outs, design)
    return name, int(one_box[2]) if one_box else None


def damage_data(ship: Ship) -> dict[str, Any]:
    """The ship's `damage`, for a file. Each loss is named so as to outlast a change of design."""
    damage, data = ship.damage, dict[str, Any]()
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
    """What a file calls an account."""
    return account.name if account.section == "spent" else stable_name(account.name, ship.appraisal)


def out_data(ship: Ship, name: str) -> list[str]:
    """The items of `out` for one system."""
    marks, text = sorted(ship.damage.marks("out", name)), stable_name(name, ship.appraisal)
    return [text if marks[-1] == len(marks) else f"{text} box {number}" for number in marks]


def marks_data(ship: Ship, account: Account) -> object:
    """A count where that says it all, and else the boxes, by name or in runs such as `7-12`."""
    marks = sorted(ship.damage.marks(*account))
    is_exact = len(ship.damage.which.get(account, ())) == len(marks)
    return labelled(ship, account) if is_exact else len(marks)


def labelled(ship: Ship, account: Account) -> int | list[str | int]:
    """An account's marked boxes by name, in runs; or their count, if they are its first."""
    marks, names = sorted(ship.damage.marks(*account)), box_names(account, ship)
    labels = [names[number - 1] if names else number for number in marks]
    if labels == list(range(1, len(marks) + 1)):
        return len(marks)
    joined: list[str | int] = []
    for _, run in groupby(enumerate(labels), _run_of):
        first, *rest = (label for _, label in run)
        joined.append(f"{first}-{str(rest[-1]).rpartition(' ')[2]}" if rest else first)
    return joined


def _run_of(numbered: tuple[int, str | int]) -> tuple[str, int]:
    """What labels that follow on from one another have in common."""
    index, label = numbered
    found = _RANGE.fullmatch(str(label))
    return (found[1], int(found[2]) - index) if found else (str(label), index)


def read_damage(node: object, ship: Ship) -> tuple[Damage, list[Finding]]:
    """The `damage` of a fleet's entry, checked against what the ship has to lose."""
    if not isinstance(node, Map):
        return UNHURT, []
    reader = _Reader(ship)
    reader.counts(node, "track")
    reader.counts(node.get("spent"), "spent")
    for item in as_list(node.get("out")):
        reader.out(item)
    damage = with_far_ends_told_apart(reader.damage, ship)
    return replace(damage, destroyed=reader.destroyed(node)), reader.findings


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

    def gone(self, what: str, place: Place) -> None:
        message = (
            f"this ship no longer has {quoted(what)}, so that loss is not shown. Delete it here."
        )
        self.findings.append(
            Finding(GONE, message, place, "warning", fix=fixes.remove(place, what), subject=what)
        )

    def destroyed(self, node: Map) -> bool:
        try:
            return parse_flag(node.get("destroyed") or "no")
        except ValueError as error:
            self.refuse("bad-value", f"destroyed {error}.", place_in(node, "destroyed"))
            return False

    def counts(self, node: object, section: Section) -> None:
        most, seen = box_counts(self.ship, section), set()
        if not isinstance(node, Map):
            if node is not None:
                example = f"{{{next(iter(most), 'name')}: 2}}"
                message = f"this should be names with numbers, such as {example}."
                self.refuse("bad-value", message, place_of(node))
            return
        for name, path, value in counts_in(node, most, self.design):
            if value is None:
                continue
            place = place_in(node, *path)
            if name not in most:
                self._unknown(Count(name, path, value), node, section)
            elif name in seen:
                self.refuse("duplicate-key", f"{name} is given twice. Delete one.", place)
            elif isinstance(value, list):
                boxes = self._boxes(Account(section, name), value, most[name])
                self.damage = self.damage.with_marks(section, name, boxes)
            elif (count := self._count(name, value, most[name], place)) is not None:
                counted = self.damage.with_marks(section, name, range(1, count + 1))
                self.damage = replace(counted, which=self.damage.which)
            seen.add(name)

    def _unknown(self, count: Count, node: Map, section: Section) -> None:
        most, outs = box_counts(self.ship, section), self.design.survey.outs
        place, typed = place_in(node, *count.path), ".".join(count.path)
        system = resolve_name(count.name, outs, self.design)
        if system not in outs and could_be_fitted(str(node.written[count.path[0]]), self.design):
            self.gone(typed, place)
            return
        sections = SECTIONS if section == "track" and nearest(count.name, SECTIONS) else ()
        advice = suggestion(count.name, [*most, *sections])
        if system in outs:
            advice = f'It is lost whole: list "{system}" under out.'
        noun = "track" if section == "track" else "ammunition"
        message = f"this ship has no {noun} called {quoted(typed)}. {advice}"
        self.refuse("unknown-track", message, place, fixes.rename(place, most, node))

    def _count(self, name: str, value: object, most: int, place: Place) -> int | None:
        try:
            count = within(parse_int(value), 0, limits.NUMBER)
        except ValueError as error:
            self.refuse("bad-value", f"{name} {error}.", place)
            return None
        if count > most:
            message = f"{name} has {plural(most, 'box')}, so it cannot lose {count}."
            fix = fixes.set_to(place, most)
            self.refuse("over-damage", f"{message} Write {most} or fewer.", place, fix)
        return min(count, most)

    def _boxes(self, account: Account, items: list[object], most: int) -> set[int]:
        names = box_names(account, self.ship)
        numbers = {slug(str(name)): number for number, name in enumerate(names, start=1)}
        boxes: set[int] = set()
        for item in items:
            text, place = str(item).strip(), place_of(item)
            run = _RANGE.fullmatch(text)
            first, last = sorted((int(run[2]), int(run[3] or run[2]))) if run else (0, 0)
            each = (
                [slug(f"{run[1]}{n}") for n in range(first, min(last, most + first) + 1)]
                if run
                else [slug(text)]
            )
            if run and not run[1]:
                boxes.update(range(max(first, 1), min(last, most) + 1))
                if first < 1 or last > most:
                    message = f"{account.name} has boxes 1 to {most}, and no {text}. Correct it."
                    self.refuse("over-damage", message, place)
            elif all(name in numbers for name in each):
                boxes.update(numbers[name] for name in each)
            elif (
                run
                and run[1] == "standard "
                and account.name in self.ship.box_kinds
                and (usual := self._usual(account, first, last))
            ):
                boxes.update(usual)
            elif run or could_be_fitted(text, self.design):
                boxes.update(numbers[name] for name in each if name in numbers)
                self.gone(text, place)
            else:
                advice = suggestion(text, map(str, names)) if names else "Write its number."
                message = f"{account.name} has no box called {quoted(item)}. {advice}"
                self.refuse("bad-value", message, place, fixes.respell(text, list(map(str, names))))
        return boxes

    def _usual(self, account: Account, first: int, last: int) -> list[int]:
        """Standard craft or rounds by their numbers, wherever they now stand."""
        kinds = enumerate(self.ship.box_kinds[account.name], start=1)
        return [number for number, kind in kinds if not kind][first - 1 : last]

    def out(self, item: object) -> None:
        most, place = self.design.survey.outs, place_of(item)
        name, number = out_item(item, self.design)
        marks = self.damage.marks("out", name)
        free = [
            n for n in range(1, most.get(name, 0) + 1) if n not in marks and number in (n, None)
        ]
        if free:
            self.damage = self.damage.with_marks("out", name, marks | {free[0]})
            return
        unused = [each for each in most if self.damage.out.count(each) < most[each]]
        if name in most:
            sister = next((e for e in unused if e.startswith(f"{name.split('#')[0]}#")), None)
            advice = f'The next of its kind is "{sister}".' if sister else "Remove one."
            message = f"{name} is listed too many times. {advice}"
            self.refuse("over-damage", message, place, fixes.remove(place, f"one {name}"))
            return
        tracks: Mapping[str, object] = self.design.survey.tracks
        advice, fix = suggestion(name, unused), fixes.respell(item, unused)
        if (track := resolve_name(str(item), tracks, self.design)) in tracks:
            advice, fix = f"It is a track, so give {track} a number of its own.", None
        elif (store := resolve_name(str(item), self.ship.stores, self.design)) in self.ship.stores:
            advice, fix = f"It is used up, and not lost: give spent.{store} a number.", None
        elif could_be_fitted(str(item), self.design):
            self.gone(str(item), place)
            return
        message = f"this ship has no {quoted(item)} to lose. {advice}"
        self.refuse("unknown-system", message, place, fix)
