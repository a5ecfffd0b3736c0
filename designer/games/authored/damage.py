"""What a blow does to a ship: the tracks that absorb it, its charts, and all that they trigger.

`DamageResolver` has the rules, and marks their results on a `DamageTracker`. The tracker here
rolls real dice and updates a ship's damage. The one in `chains.py` counts only the boxes that
affect the ship's survival, and is played down every branch for the exact odds.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple, Protocol

from designer import limits
from designer.combat.events import EventCode
from designer.combat.stages import Blow
from designer.combat.wounds import Wounds
from designer.dice.expression import DiceExpression
from designer.dice.roller import Dice
from designer.games.authored.construction import scope_of
from designer.games.authored.model import (
    MAIN_CHART,
    ChartRow,
    GameRules,
    HitChart,
    Result,
    Vessel,
    as_authored_ship,
    title_of,
)
from designer.rules.formula import Formula
from designer.rules.text_formulas import fill_formulas
from designer.text.spelling import slug
from designer.text.translation import (
    tr,
    tr_each,
)


class _Event(EventCode):
    CHART_ROLLED = "rolled", "{chart}: rolled {dice:dice}: {result}"
    ROW_ROLLED = "rolled", "{chart}: rolled {dice:dice}"
    EFFECT_SUFFERED = "lost", "{effect}"


class DamageKind(NamedTuple):
    """How a weapon's damage differs from the usual."""

    pierces: bool = False
    marks: str | None = None

    @classmethod
    def of(cls, blow: Blow) -> "DamageKind":
        """Return a blow's kind. One that is marked by hand has the usual."""
        return blow.kind if isinstance(blow.kind, cls) else cls()


class AcrossEntry(NamedTuple):
    """A track, an effect or a kind of system, in a row that is read across."""

    name: str
    once: str = ""  # if a volley can use it only once, a name that no other entry has


def entries_across(chart_name: str, chart: HitChart, row: ChartRow) -> Iterator[AcrossEntry]:
    """Yield a row's entries from left to right, and then the chart's last resort."""
    for column, name in enumerate(row.across):
        once = f"{chart_name} {row.rolls} {column}" if name in row.once else ""
        yield AcrossEntry(name, once)
    if chart.then:
        yield AcrossEntry(chart.then)


class DamageTracker(Protocol):
    """Where damage is marked, and where its dice come from."""

    is_destroyed: bool

    def left(self, account: str) -> int:
        """Return the free boxes of a track or an effect, or 1 for a working system."""

    def mark(self, track: str, boxes: int) -> None:
        """Mark this many free boxes."""

    def lose(self, options: Sequence[str]) -> None:
        """Gain an effect, or lose one of these systems, which are listed cheapest first."""

    def use_once(self, entry: str) -> bool:
        """Use an entry that a volley can use only once. Return whether it was still unused."""

    def roll_chart(self, name: str, chart: HitChart) -> ChartRow:
        """Roll on a chart, and return the row."""

    def roll_count(self, dice: DiceExpression, what: str) -> int:
        """Roll for how many of something are lost."""

    def note(self, text: str, lead: str = "") -> None:
        """Report something to the players."""

    def destroy(self, cause: str) -> None:
        """Destroy the ship."""


class DamageResolver:
    """Applies a game file's damage rules to one ship."""

    def __init__(self, ship: Vessel) -> None:
        self.ship, self.rules, self.tracks = ship, ship.rules, ship.appraisal.survey.tracks
        self._box_count = cache(self._count_boxes)
        self.system_keys = cache(self._find_systems)
        self.account = cache(self._find_account)

    def strike(self, tracker: DamageTracker, blow: Blow) -> None:
        """Apply one blow."""
        rules, points, side = self.rules, blow.points, blow.side
        kind = DamageKind.of(blow)
        for name, track in rules.tracks.items():
            if track.absorbs and not kind.pierces:
                points -= self._fill(tracker, name, points, side)
        target = kind.marks or (MAIN_CHART if rules.chart else rules.vitals[0])
        if target in rules.tracks:
            self._mark_with_overflow(tracker, target, points, side)
        elif points:
            chart = rules.every_chart[target]
            for points_per_roll in [points] if chart.per == "hit" else [1] * points:
                self._roll_chart(tracker, target, points_per_roll, side)

    def apply_result(
        self, tracker: DamageTracker, result: Result, points: int = 1, side: str = ""
    ) -> None:
        """Apply a row of a chart, a threshold, or what an effect does in a turn."""
        if result.destroys and not tracker.is_destroyed:
            tracker.destroy(str(result.name) or "that is the end")
        for name in result.marks:
            count = self._count(tracker, result, name, points)
            bearing = side if result.this_side else ""
            had_room = self._hit(tracker, name, points, count, side=side, bearing=bearing)
            if result.then and not had_room:
                self._hit(tracker, result.then, points, count, side=side, bearing="")
        if result.roll:
            self._roll_chart(tracker, result.roll, points, side)

    def follow_marks(self, tracker: DamageTracker, account: str, boxes: range) -> None:
        """Apply whatever is triggered by these newly marked boxes."""
        rules = self.rules
        name = next(name for name in rules.tracks if account in rules.accounts_of(name))
        side = account.removeprefix(name).removeprefix("-")
        if rules.tracks[name].destroys and not tracker.left(account) and not tracker.is_destroyed:
            tracker.destroy(f"its {title_of(name, rules.tracks[name].name).lower()} is gone")
        triggered = []
        for word, special_boxes in self.tracks[account].marks.items():
            triggered += [(box, word) for box in special_boxes if box in boxes]
        for _, word in sorted(triggered):
            if tracker.is_destroyed:
                return
            if word in rules.thresholds:
                threshold = rules.thresholds[word]
                tracker.note(threshold.text, title_of(word, threshold.name))
                self.apply_result(tracker, threshold, 1, side)
            elif word in rules.charts:
                self._roll_chart(tracker, word, 1, side)
            else:
                tracker.note(f"a box is marked as {title_of(word).lower()}")

    def _roll_chart(self, tracker: DamageTracker, name: str, points: int, side: str) -> None:
        if tracker.is_destroyed:
            return
        chart = self.rules.every_chart[name]
        row = tracker.roll_chart(name, chart)
        if not row.across:
            self.apply_result(tracker, row, points, side)
            return
        bearing = side if row.this_side else ""
        for entry in entries_across(name, chart, row):
            is_left = any(map(tracker.left, self.pool(entry.name, side, bearing)))
            if is_left and (not entry.once or tracker.use_once(entry.once)):
                self._hit(tracker, entry.name, points, count=None, side=side, bearing=bearing)
                return
        tracker.note("nothing in that row is left to mark")

    def pool(self, name: str, side: str, bearing: str) -> Sequence[str]:
        """Return the accounts that a hit on a track, an effect or a kind of system could mark."""
        if name in self.rules.tracks:
            return (self.account(name, side),)
        return (name,) if name in self.rules.effects else self.system_keys(name, bearing)

    def _count(self, tracker: DamageTracker, result: Result, name: str, points: int) -> int | None:
        """Return how many of `name` a result takes, or None if it does not say."""
        if isinstance(result.boxes, str):
            return tracker.roll_count(DiceExpression.parse(result.boxes), title_of(name).lower())
        return self._box_count(result.boxes, points) if result.boxes else None

    def _hit(
        self,
        tracker: DamageTracker,
        name: str,
        points: int,
        count: int | None,
        side: str,
        bearing: str,
    ) -> bool:
        """Damage a track, an effect or a kind of system. Return whether any of it was left."""
        if tracker.is_destroyed:
            return True
        if name in self.rules.tracks:
            has_room = bool(tracker.left(self.account(name, side)) or self.rules.tracks[name].then)
            self._mark_with_overflow(tracker, name, points if count is None else count, side)
        else:
            pool = self.pool(name, side, bearing)
            has_room = any(map(tracker.left, pool))
            for _ in range(1 if count is None else count):
                options = list(filter(tracker.left, pool))
                if options:
                    tracker.lose(options)
        if not has_room:
            tracker.note(f"no {title_of(name).lower()} is left to mark")
        return has_room

    def _mark_with_overflow(
        self, tracker: DamageTracker, track: str | None, boxes: int, side: str
    ) -> None:
        while track and boxes:
            boxes -= self._fill(tracker, track, boxes, side)
            track = self.rules.tracks[track].then

    def _fill(self, tracker: DamageTracker, track: str, boxes: int, side: str) -> int:
        """Mark as many boxes as the track has room for, and return how many that was."""
        account = self.account(track, side)
        left = tracker.left(account)
        taken = min(boxes, left)
        if tracker.is_destroyed or not taken:
            return 0
        tracker.mark(account, taken)
        first = self.tracks[account].boxes - left + 1
        self.follow_marks(tracker, account, range(first, first + taken))
        return taken

    def _find_account(self, track: str, side: str) -> str:
        """Return a track's name in a damage record, when this side is struck."""
        accounts = self.rules.accounts_of(track)
        return f"{track}-{side}" if f"{track}-{side}" in accounts else accounts[0]

    def _count_boxes(self, boxes: Formula, points: int) -> int:
        return boxes.whole({**self.ship.appraisal.scope, "damage": points}, 0, limits.BOXES)

    def _find_systems(self, name: str, side: str) -> tuple[str, ...]:
        """Return the keys of the systems that match a name and bear on a side, cheapest first."""
        design, arcs = self.ship.appraisal, _arcs_in_facing(self.rules, side)
        keys = []
        for key, spec, _ in design.systems:
            matches = name in self.rules.names_of(spec)
            if matches and (not side or not spec.arcs or arcs.intersection(spec.arcs)):
                keys.append(key)
        return tuple(sorted(keys, key=lambda key: design.survey.worth[key]))


def _arcs_in_facing(rules: GameRules, side: str) -> set[str]:
    """Return the arcs whose centre lines lie in a facing."""
    if not side:
        return set()
    compass = rules.compass
    if not rules.facings:  # its sides are its arcs
        return {arc for arc in compass.names if slug(arc) == side}
    # Angles are in whole turns.
    facing = Fraction(1, len(rules.sides))
    centre = facing * list(rules.sides).index(side)
    gaps = {arc: (compass.middle(index) - centre) % 1 for index, arc in enumerate(compass.names)}
    return {arc for arc, gap in gaps.items() if min(gap, 1 - gap) <= facing / 2}


def all_results(rules: GameRules) -> Iterator[Result]:
    """Yield every chart row, every threshold, and what each effect does in a turn."""
    for chart in rules.every_chart.values():
        yield from chart.rows
    yield from rules.thresholds.values()
    yield from (effect.each_turn for effect in rules.effects.values() if effect.each_turn)


def row_title(row: Result, rules: GameRules) -> str:
    """Return a result's title on a card: its own name, or else what it does."""
    title = tr(row.name) or describe_hits(row, rules, with_roll=True)
    return title or ("" if row.text else tr("No effect"))


def describe_hits(result: Result, rules: GameRules, with_roll: bool) -> str:
    """Return what a result hits, such as `Hull, crew`. `with_roll` adds the chart that it rolls."""
    hits = [hit_title(name, rules) for name in result.marks]
    if with_roll and result.roll:
        hits.append(chart_title(result.roll, rules))
    if not hits:
        return tr("Destroyed") if result.destroys else ""
    return ", ".join(tr_each(hits[0], *map(str.lower, hits[1:])))


def hit_title(name: str, rules: GameRules) -> str:
    """Return the title of a track, an effect or a kind of system."""
    rule = (rules.tracks | rules.effects | rules.systems).get(name)
    return title_of(name, rule.name if rule else "")


def chart_title(name: str, rules: GameRules) -> str:
    """Return a chart's title on a card."""
    return title_of("damage" if name == MAIN_CHART else name, rules.every_chart[name].name)


class WoundsTracker:
    """A tracker that rolls real dice, and updates a ship's damage and events."""

    def __init__(self, wounds: Wounds, dice: Dice) -> None:
        self.wounds, self.dice, self.is_destroyed = wounds, dice, False
        self.ship = as_authored_ship(wounds.before)

    def left(self, account: str) -> int:
        if account in self.wounds.tracks:
            return self.wounds.left(account)
        boxes = self.ship.appraisal.survey.outs.get(account, 0)
        return boxes - self.wounds.damage.out.count(account)

    def mark(self, track: str, boxes: int) -> None:
        self.wounds.mark(track, boxes)

    def lose(self, options: Sequence[str]) -> None:
        effect = self.ship.rules.effects.get(options[0])
        if effect:
            words = (
                title_of(options[0], effect.name),
                fill_formulas(effect.text, scope_of(self.ship)),
            )
            self.wounds.lose(
                options[0], _Event.EFFECT_SUFFERED, effect=": ".join(filter(None, words))
            )
        else:
            self.wounds.lose(self.wounds.choose("the system to lose", options) or options[0])

    def use_once(self, entry: str) -> bool:
        was_unused = entry not in self.wounds.suffered_once
        self.wounds.suffered_once.add(entry)
        return was_unused

    def roll_chart(self, name: str, chart: HitChart) -> ChartRow:
        ship = self.ship
        title = chart_title(name, ship.rules).lower()
        faces = self.dice.rolls(chart.dice, f"the {title} chart", chart.die)
        row = next(row for row in chart.rows if sum(faces) in row.rolls)
        if row.across:  # what it hits is reported as that is marked
            self.wounds.events.append(_Event.ROW_ROLLED(dice=tuple(faces), chart=title))
            return row
        text = fill_formulas(row.text, scope_of(ship))
        # Text in lower case continues the row's title, as it does on the card.
        separator = " " if text[:1].islower() else ". "
        result = separator.join(filter(None, (row_title(row, ship.rules), text)))
        event = _Event.CHART_ROLLED(dice=tuple(faces), chart=title, result=result)
        self.wounds.events.append(event)
        return row

    def roll_count(self, dice: DiceExpression, what: str) -> int:
        return dice.roll(self.dice, f"the harm to its {what}")

    def note(self, text: str, lead: str = "") -> None:
        words = filter(None, (lead, fill_formulas(text, scope_of(self.wounds.ship))))
        self.wounds.tell(": ".join(words))

    def destroy(self, cause: str) -> None:
        self.is_destroyed = True
        self.wounds.destroy(cause)


def follow_marks(wounds: Wounds, track: str, boxes: range, dice: Dice) -> None:
    """Apply whatever is triggered by boxes that a player has marked by hand."""
    DamageResolver(as_authored_ship(wounds.before)).follow_marks(
        WoundsTracker(wounds, dice), track, boxes
    )


def strike(wounds: Wounds, blow: Blow, dice: Dice) -> None:
    """Apply one blow to a ship."""
    DamageResolver(as_authored_ship(wounds.before)).strike(WoundsTracker(wounds, dice), blow)
