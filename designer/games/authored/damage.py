"""What a blow does to a ship: the tracks that absorb it, its charts, and all that they set off.

The rule is written once, against a `Board`. One board keeps a ship's record and rolls real dice.
The other counts only what bears on the ship's life, and is played out for its exact odds.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from designer import limits
from designer.combat.chain import PlayedChain
from designer.combat.events import EventCode
from designer.combat.stages import Blow
from designer.combat.wounds import Wounds
from designer.dice.distribution import Distribution, Odds
from designer.dice.enumeration import BranchDice
from designer.dice.expression import DiceExpression
from designer.dice.roller import Dice
from designer.fleet.ship import Ship
from designer.games.authored.construction import scope_of
from designer.games.authored.model import (
    ANY_SYSTEM,
    ANY_WEAPON,
    MAIN_CHART,
    ChartRow,
    GameRules,
    HitChart,
    Result,
    Vessel,
    as_authored_ship,
    fire_of,
    title_of,
)
from designer.rules.formula import Formula
from designer.rules.text_formulas import fill_formulas


class _Event(EventCode):
    CHART_ROLLED = "rolled", "{chart}: rolled {dice:dice}: {result}"
    EFFECT_SUFFERED = "lost", "{effect}"


class Kind(NamedTuple):
    """How a weapon's damage differs from the usual."""

    pierces: bool = False
    marks: str | None = None


class Board(Protocol):
    """Where harm is marked."""

    is_destroyed: bool

    def left(self, account: str) -> int:
        """How many boxes of a track or an effect are free; or 1, for a system that works."""

    def mark(self, track: str, boxes: int) -> None:
        """Mark so many free boxes."""

    def lose(self, options: Sequence[str]) -> None:
        """Suffer an effect, or lose one of some systems, of which the first is the least worth."""

    def roll(self, name: str, chart: HitChart) -> ChartRow:
        """The row that a roll leads to."""

    def throw(self, dice: DiceExpression, what: str) -> int:
        """How many of something are lost, by some dice."""

    def note(self, text: str, lead: str = "") -> None:
        """Say something that the players must know."""

    def destroy(self, cause: str) -> None:
        """End the ship."""


class Harm:
    """The rules of damage, for one ship."""

    def __init__(self, ship: Vessel) -> None:
        self.ship, self.rules, self.tracks = ship, ship.rules, ship.appraisal.survey.tracks
        self._boxes = cache(self._boxes_of)
        self.systems = cache(self._systems)

    def strike(self, board: Board, blow: Blow) -> None:
        """Apply one blow."""
        rules, (points, side, _) = self.rules, blow
        kind = blow.kind if isinstance(blow.kind, Kind) else Kind()
        for name in (n for n, track in rules.tracks.items() if track.absorbs and not kind.pierces):
            points -= self._fill(board, name, points, side)
        target = kind.marks or (MAIN_CHART if rules.chart else rules.vitals[0])
        if target in rules.tracks:
            self._mark(board, target, points, side)
        elif points:
            chart = rules.every_chart[target]
            for each in [points] if chart.per == "hit" else [1] * points:
                self._roll(board, target, each, side)

    def suffer(self, board: Board, result: Result, points: int = 1, side: str = "") -> None:
        """Apply a row of a chart, a threshold, or what an effect does in a turn."""
        if result.destroys and not board.is_destroyed:
            board.destroy(str(result.name) or "that is the end")
        for name in result.marks:
            if isinstance(result.boxes, str):
                wanted: int | None = board.throw(
                    DiceExpression.parse(result.boxes), title_of(name).lower()
                )
            else:
                wanted = self._boxes(result.boxes, points) if result.boxes else None
            bearing = side if result.this_side else ""
            if not self._hit(board, name, points, wanted, side, bearing) and result.then:
                self._hit(board, result.then, points, wanted, side, "")
        if result.roll:
            self._roll(board, result.roll, points, side)

    def follow(self, board: Board, account: str, boxes: range) -> None:
        """Apply whatever these boxes set off, now that they are marked."""
        rules = self.rules
        name = next(name for name in rules.tracks if account in rules.accounts_of(name))
        side = account.removeprefix(name).removeprefix("-")
        if rules.tracks[name].destroys and not board.left(account) and not board.is_destroyed:
            board.destroy(f"its {title_of(name, rules.tracks[name].name).lower()} is gone")
        marks = self.tracks[account].marks.items()
        for _, word in sorted((box, word) for word, own in marks for box in own if box in boxes):
            if board.is_destroyed:
                return
            if threshold := rules.thresholds.get(word):
                board.note(threshold.text, title_of(word, threshold.name))
                self.suffer(board, threshold, 1, side)
            elif word in rules.charts:
                self._roll(board, word, 1, side)
            else:
                board.note(f"a box is marked as {title_of(word).lower()}")

    def _roll(self, board: Board, name: str, points: int, side: str) -> None:
        if not board.is_destroyed:
            self.suffer(board, board.roll(name, self.rules.every_chart[name]), points, side)

    def _hit(
        self, board: Board, name: str, points: int, wanted: int | None, side: str, bearing: str
    ) -> bool:
        """Whether there was any of it to hit."""
        if board.is_destroyed:
            return True
        if name in self.rules.tracks:
            has_room = bool(board.left(self._account(name, side)) or self.rules.tracks[name].then)
            self._mark(board, name, points if wanted is None else wanted, side)
        else:
            pool = (name,) if name in self.rules.effects else self.systems(name, bearing)
            has_room = any(map(board.left, pool))
            for _ in range(1 if wanted is None else wanted):
                if options := list(filter(board.left, pool)):
                    board.lose(options)
        if not has_room:
            board.note(f"no {title_of(name).lower()} is left to mark")
        return has_room

    def _mark(self, board: Board, track: str | None, boxes: int, side: str) -> None:
        while track and boxes:
            boxes -= self._fill(board, track, boxes, side)
            track = self.rules.tracks[track].then

    def _fill(self, board: Board, track: str, boxes: int, side: str) -> int:
        """Mark as many as there is room for, and say how many that was."""
        account = self._account(track, side)
        left = board.left(account)
        if board.is_destroyed or not (taken := min(boxes, left)):
            return 0
        board.mark(account, taken)
        first = self.tracks[account].boxes - left + 1
        self.follow(board, account, range(first, first + taken))
        return taken

    def _account(self, track: str, side: str) -> str:
        accounts = self.rules.accounts_of(track)
        return f"{track}-{side}" if f"{track}-{side}" in accounts else accounts[0]

    def _boxes_of(self, boxes: Formula, points: int) -> int:
        return boxes.whole({**self.ship.appraisal.scope, "damage": points}, 0, limits.BOXES)

    def _systems(self, name: str, side: str) -> tuple[str, ...]:
        """The keys of the systems that a word stands for, the least worth first."""
        design, arcs = self.ship.appraisal, _arcs_on(self.rules, side)
        keys = (
            key
            for key, spec, _ in design.systems
            if name in (spec.kind, ANY_SYSTEM) or (name == ANY_WEAPON and fire_of(spec))
            if not (side and spec.arcs) or arcs.intersection(spec.arcs)
        )
        return tuple(sorted(keys, key=lambda key: design.survey.worth[key]))


def _arcs_on(rules: GameRules, side: str) -> set[str]:
    """The arcs whose middles lie in a facing."""
    if not side:
        return set()
    sides, arcs = len(rules.sides), len(rules.arcs)
    whole, middle = 2 * sides * arcs, 2 * arcs * list(rules.sides).index(side)
    gaps = {arc: (2 * sides * n - middle) % whole for n, arc in enumerate(rules.arcs)}
    return {arc for arc, gap in gaps.items() if min(gap, whole - gap) <= arcs}


def results(rules: GameRules) -> Iterator[Result]:
    """Every row of every chart, every threshold, and what each effect does in a turn."""
    for chart in rules.every_chart.values():
        yield from chart.rows
    yield from rules.thresholds.values()
    yield from (effect.each_turn for effect in rules.effects.values() if effect.each_turn)


def row_title(row: Result, rules: GameRules) -> str:
    """What a card calls a result: its own name, or else what it hits."""
    names = {n: each.name for n, each in (rules.tracks | rules.effects | rules.systems).items()}
    hit = [title_of(name, names.get(name, "")) for name in row.marks]
    hit += [chart_title(row.roll, rules)] if row.roll else []
    usual = "Destroyed" if row.destroys else "" if row.text else "No effect"
    return str(row.name) or ", ".join(hit[:1] + [each.lower() for each in hit[1:]]) or usual


def chart_title(name: str, rules: GameRules) -> str:
    """What a card calls a chart."""
    return title_of("damage" if name == MAIN_CHART else name, rules.every_chart[name].name)


class Record:
    """The board that is a ship's own record."""

    def __init__(self, wounds: Wounds, dice: Dice) -> None:
        self.wounds, self.dice, self.is_destroyed = wounds, dice, False
        self.ship = as_authored_ship(wounds.before)

    def left(self, account: str) -> int:
        wounds = self.wounds
        if account in wounds.tracks:
            return wounds.left(account)
        return wounds.before.appraisal.survey.outs.get(account, 0) - wounds.damage.out.count(
            account
        )

    def mark(self, track: str, boxes: int) -> None:
        self.wounds.mark(track, boxes)

    def lose(self, options: Sequence[str]) -> None:
        ship = self.ship
        if effect := ship.rules.effects.get(options[0]):
            words = (title_of(options[0], effect.name), fill_formulas(effect.text, scope_of(ship)))
            self.wounds.lose(
                options[0], _Event.EFFECT_SUFFERED, effect=": ".join(filter(None, words))
            )
        else:
            self.wounds.lose(self.wounds.choose("the system to lose", options) or options[0])

    def roll(self, name: str, chart: HitChart) -> ChartRow:
        ship = self.ship
        title = chart_title(name, ship.rules).lower()
        faces = self.dice.rolls(chart.dice, f"the {title} chart", chart.die)
        row = next(row for row in chart.rows if sum(faces) in row.rolls)
        words = filter(None, (row_title(row, ship.rules), fill_formulas(row.text, scope_of(ship))))
        event = _Event.CHART_ROLLED(dice=tuple(faces), chart=title, result=". ".join(words))
        self.wounds.events.append(event)
        return row

    def throw(self, dice: DiceExpression, what: str) -> int:
        return dice.roll(self.dice, f"the harm to its {what}")

    def note(self, text: str, lead: str = "") -> None:
        words = filter(None, (lead, fill_formulas(text, scope_of(self.wounds.ship))))
        self.wounds.tell(": ".join(words))

    def destroy(self, cause: str) -> None:
        self.is_destroyed = True
        self.wounds.destroy(cause)


_State = tuple[int, ...]


class _Sketch:
    """The board that counts only some accounts. The rest never fill."""

    def __init__(
        self, left: dict[str, int], dice: BranchDice, rows: dict[str, Distribution[int]]
    ) -> None:
        self.counts, self._dice, self._rows, self.is_destroyed = left, dice, rows, False

    def left(self, account: str) -> int:
        return self.counts.get(account, limits.BOXES)

    def mark(self, track: str, boxes: int) -> None:
        if track in self.counts:
            self.counts[track] -= boxes

    def lose(self, options: Sequence[str]) -> None:
        self.mark(options[0], 1)

    def roll(self, name: str, chart: HitChart) -> ChartRow:
        return chart.rows[self._dice.pick(self._rows[name])]

    def throw(self, dice: DiceExpression, what: str) -> int:
        return self._dice.pick(dice.odds())

    def note(self, text: str, lead: str = "") -> None:
        """Nobody is listening."""

    def destroy(self, cause: str) -> None:
        self.is_destroyed = True


def follow_marks(wounds: Wounds, track: str, boxes: range, dice: Dice) -> None:
    """Apply whatever these boxes set off, now that they are marked by hand."""
    Harm(as_authored_ship(wounds.before)).follow(Record(wounds, dice), track, boxes)


def damage_chain(ship: Ship) -> PlayedChain[_State]:
    """Play the rules on counts alone, since a whole record works out formulas at each mark."""
    harm = Harm(as_authored_ship(ship))
    accounts = list(dict.fromkeys(_that_matter(harm)))
    rows = {name: _row_odds(chart) for name, chart in harm.rules.every_chart.items()}

    def play(state: _State, blow: Blow, dice: BranchDice) -> _State | None:
        board = _Sketch(dict(zip(accounts, state, strict=True)), dice, rows)
        harm.strike(board, blow)
        return None if board.is_destroyed else tuple(board.counts.values())

    record = Record(Wounds(ship), Dice(given=()))
    return PlayedChain(tuple(map(record.left, accounts)), play)


def strike(wounds: Wounds, blow: Blow, dice: Dice) -> None:
    """Apply one blow to a ship's record."""
    Harm(as_authored_ship(wounds.before)).strike(Record(wounds, dice), blow)


def _row_odds(chart: HitChart) -> Distribution[int]:
    weights = Counter[int]()
    for roll, weight in Odds.die(chart.die).times(chart.dice).weights.items():
        weights[next(n for n, row in enumerate(chart.rows) if roll in row.rolls)] += weight
    return Distribution(dict(weights))


def _that_matter(harm: Harm) -> Iterator[str]:
    """The accounts whose filling changes what a later blow does."""
    rules = harm.rules
    with_fallback = {name for result in results(rules) if result.then for name in result.marks}
    live = {
        *rules.charts,
        *(n for n, t in rules.thresholds.items() if t.destroys or t.marks or t.roll),
    }
    for name, track in rules.tracks.items():
        for account in rules.accounts_of(name):
            sets_off = live.intersection(harm.tracks[account].marks)
            if track.destroys or track.absorbs or track.then or sets_off or name in with_fallback:
                yield account
    for name in sorted(with_fallback - rules.tracks.keys()):
        yield from [name] if name in rules.effects else harm.systems(name, "")
