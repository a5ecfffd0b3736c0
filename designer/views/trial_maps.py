"""One battle of a trial as a map for each turn, in the table's own units. A face only draws it."""

import cmath
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from designer.battle.log_entries import in_words
from designer.battle.state import side_of
from designer.combat.events import Event
from designer.combat.moves import direction
from designer.fleet.ship import Ship
from designer.text.words import join_words, plural
from designer.trials.replay import Replay, Shot, Token, Turn
from designer.trials.trial import Plan, Trial

_SMALLEST, _LARGEST = 1 / 110, 1 / 48  # half a ship's length, as a share of the table's
LABEL_SIZE = 1 / 62  # the height of a label, likewise
_HULL = (1, -0.7 + 0.62j, -0.35, -0.7 - 0.62j)  # an outline whose bow is at 1
_LABEL_BEARINGS = (90, 270, 150, 30, 210, 330)  # from its ship, the best first
_MOST_TOLD = 3  # sentences about a turn


class MapShip(NamedTuple):
    """A ship, or the place where it was lost."""

    side: int
    id: str
    name: str
    position: complex
    outline: Sequence[complex]
    is_alive: bool
    label_at: complex | None  # the middle of its id. A wreck of an earlier turn has none


class MapShot(NamedTuple):
    """All of one ship's attacks on another from one place."""

    side: int
    start: complex
    end: complex
    damage: int
    label_at: complex | None  # if it did damage


class Trail(NamedTuple):
    """Where a ship has been. `stops` are where it ended each turn."""

    side: int
    points: Sequence[complex]
    stops: Sequence[complex]


class TurnMap(NamedTuple):
    """The table as a turn ends. `tokens` are markers and groups of craft."""

    number: int
    ships: Sequence[MapShip]
    trails: Sequence[Trail]
    shots: Sequence[MapShot]
    tokens: Sequence[Token]
    caption: str


class BattleMap(NamedTuple):
    """A whole battle. `size` is the table's length and width."""

    size: complex
    scale: tuple[int, str]  # a round distance, and its words
    turns: Sequence[TurnMap]
    ending: str

    @property
    def busiest(self) -> TurnMap:
        """The turn with the most damage."""
        return max(self.turns, key=lambda turn: sum(shot.damage for shot in turn.shots))


def battle_map(trial: Trial, plan: Plan) -> BattleMap:
    """Fight a battle again, and return its maps."""
    outcome, replay = trial.replay(plan)
    turns = [_turn_map(trial, replay, number) for number in range(1, len(replay.turns) + 1)]
    winner = trial.sides[0 if outcome.result == 1 else 1].name
    length = plural(outcome.turns, trial.rules.turn_name)
    ending = f"{'Neither side' if outcome.result == 0.5 else winner} wins, after {length}."
    distance = max(1, round(trial.size.real / 6))
    return BattleMap(
        trial.size, (distance, f"{distance} {trial.movement.unit or 'units'}"), turns, ending
    )


def _turn_map(trial: Trial, replay: Replay, number: int) -> TurnMap:
    so_far = replay.turns[:number]
    turn = so_far[-1]
    length = trial.size.real
    dearest = max(float(each.ship.price) for each in turn.ships.values()) or 1
    labels = _Labels(trial.size, [each.motion.position for each in turn.ships.values()])
    ships = []
    for key, (ship, motion, is_alive) in turn.ships.items():
        half = length * (_SMALLEST + (_LARGEST - _SMALLEST) * math.sqrt(ship.price / dearest))
        outline = [motion.position + half * motion.heading * point for point in _HULL]
        gap = half + length * LABEL_SIZE * 0.8
        around = [motion.position + gap * direction(degrees) for degrees in _LABEL_BEARINGS]
        label_at = labels.place(around) if key in turn.paths else None
        ships.append(
            MapShip(side_of(key), ship.id, ship.name, motion.position, outline, is_alive, label_at)
        )
    shots = list(_shots(turn.shots, labels))
    return TurnMap(number, ships, list(_trails(so_far)), shots, turn.tokens, _caption(trial, turn))


class _Labels:
    """Puts each label where it is farthest from ships and from other labels."""

    def __init__(self, size: complex, ships: Sequence[complex]) -> None:
        self._size = size
        self._taken = list(ships)
        self.room = 1.7 * size.real * LABEL_SIZE

    def place(self, choices: Sequence[complex]) -> complex:
        def clearance(point: complex) -> float:
            far_corner = self._size - point
            to_edge = 2 * min(point.real, point.imag, far_corner.real, far_corner.imag)
            return min(self.room, to_edge, *(abs(point - other) for other in self._taken))

        best = max(choices, key=clearance)
        self._taken.append(best)
        return best


def _trails(turns: Sequence[Turn]) -> Iterator[Trail]:
    for key in turns[0].paths:
        paths = [turn.paths[key] for turn in turns if key in turn.paths]
        points = [point for path in paths for point in path]
        yield Trail(side_of(key), points, [path[0] for path in paths])


def _shots(shots: Sequence[Shot], labels: _Labels) -> Iterator[MapShot]:
    damage: Counter[tuple[int, complex, complex]] = Counter()
    for shot in shots:
        # Groups that attack together are drawn as one.
        start = complex(round(shot.source.real, 1), round(shot.source.imag, 1))
        damage[side_of(shot.firer), start, shot.end] += shot.damage
    for (side, start, end), points in damage.items():
        along = [start + (end - start) * share for share in (0.62, 0.5, 0.74, 0.38, 0.26)]
        aside = cmath.rect(labels.room, cmath.phase(end - start)) * 1j
        along += [along[1] + way * aside for way in (-1, 1)]
        yield MapShot(side, start, end, points, labels.place(along) if points else None)


def _caption(trial: Trial, turn: Turn) -> str:
    """Tell of the ships that were lost, and then of the hardest hit."""
    lost = [key for key in turn.paths if not turn.ships[key].is_alive]
    lost.sort(key=lambda key: -turn.ships[key].ship.price)
    sentences = [_loss(trial, turn, key) for key in lost[:_MOST_TOLD]]
    if len(lost) > _MOST_TOLD:
        sentences.append(
            f"{plural(len(lost) - _MOST_TOLD, 'more ship is', 'more ships are')} lost."
        )
    taken: Counter[str] = Counter()
    for shot in turn.shots:
        taken[shot.target] += 0 if shot.target in lost else shot.damage
    for key, damage in taken.most_common(max(0, _MOST_TOLD - len(sentences))):
        if damage:
            sentences.append(_hit(turn, key, damage))
    craft = sum(e.amount for e in _events(turn) if e.kind == "spent" and "group" in e.fields)
    if craft:
        sentences.append(f"{plural(craft, 'craft is', 'craft are')} shot down.")
    quiet = "Every shot misses." if turn.shots else "No ship fires."
    return " ".join(sentences) or quiet


def _loss(trial: Trial, turn: Turn, key: str) -> str:
    ship, motion, _ = turn.ships[key]
    hits = [shot for shot in turn.shots if shot.target == key and shot.damage]
    if not hits:
        x, y = motion.position.real, motion.position.imag
        is_on_table = 0 <= x <= trial.size.real and 0 <= y <= trial.size.imag
        return (
            f"{_called(ship)} is lost." if is_on_table else f"{_called(ship)} drifts off the table."
        )
    firer = turn.ships[hits[-1].firer]
    if hits[-1].source not in (firer.motion.position, *turn.paths.get(hits[-1].firer, ())):
        return f"A strike from {_called(firer.ship)} destroys {_called(ship)}."
    return f"{_called(firer.ship)} destroys {_called(ship)} at range {hits[-1].distance}."


def _hit(turn: Turn, key: str, damage: int) -> str:
    ship = turn.ships[key].ship
    events = _events(turn)
    parts = [each.name for each in events if each.kind == "lost" and each.ship == ship.title]
    if not parts:
        return f"{_called(ship)} takes {damage}."
    losses = plural(len(parts), "system")
    if len(parts) < 3 and all(part in ship.specs for part in parts):
        names = Counter(in_words(part, [ship]).partition(" no. ")[0] for part in parts)
        losses = join_words(
            (f"{count} × {name}" if count > 1 else f"its {name}" for name, count in names.items()),
            "and",
        )
    return f"{_called(ship)} takes {damage}, and loses {losses}."


def _events(turn: Turn) -> list[Event]:
    return [event for step in turn.steps for event in step.events]


def _called(ship: Ship) -> str:
    """Return a ship's name, with the id that the map shows."""
    return f"{ship.name} ({ship.id})"
