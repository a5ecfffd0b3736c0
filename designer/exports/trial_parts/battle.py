"""The report's section on a typical battle: its map, the map's key, and what happened."""

from collections.abc import Iterable, Iterator

from designer.exports.trial_parts import map_marks
from designer.exports.trial_parts.map_drawing import draw_map
from designer.exports.trial_parts.names import shortened, with_short_names
from designer.exports.trial_parts.style import LOOK, Paints, heading, paragraph
from designer.layout.frame import Frame, Shape, Style, column, row
from designer.layout.shapes import line
from designer.layout.text import NO_BREAK, text_line
from designer.trials.results import TrialResult
from designer.views.trial_maps import MapShip, TurnMap, battle_map

_GAP = 1.3
_KEY_HEIGHT = 3.0
_MOST_LETTERS = 330  # in the list of one side's ships, which is about two lines


class BattleSection:
    """Making one fights the typical battle again. The map then takes what height it is given."""

    def __init__(self, result: TrialResult, paints: Paints, width: float) -> None:
        self._paints = paints
        self._width = width
        self._battle = battle_map(result.trial, result.examples["typical"])
        self._turn = self._battle.busiest
        turn_name = result.trial.rules.turn_name
        self._heading = heading("A typical battle", width, f"At its busiest {turn_name}")
        lead = f"{turn_name.capitalize()} {self._turn.number}."
        story = with_short_names(f"{self._turn.caption} {self._battle.ending}", result.trial)
        caption = paragraph(story, width, lead)
        self._words = column((caption, *_ship_names(self._turn, paints, width)), gap=0.6)

    @property
    def text_height(self) -> float:
        """The height of all but the map."""
        return self._heading.height + _KEY_HEIGHT + self._words.height + 3 * _GAP

    def draw(self, map_height: float) -> Frame:
        """Draw the whole section."""
        picture, scale = draw_map(self._battle, self._turn, self._paints, self._width, map_height)
        key = row(_key(self._turn, self._paints), gap=3.5)
        items = (0, 0, key), (self._width - scale.width, 0, scale)
        under = Frame(self._width, _KEY_HEIGHT, items)
        return column((self._heading, picture, under, self._words), _GAP)


def _key(turn: TurnMap, paints: Paints) -> Iterator[Frame]:
    """Yield an entry for each kind of mark that is on this map."""
    yield _entry(row((_line_sample(paint.trail()) for paint in paints), gap=1), "Trails")
    if any(shot.damage for shot in turn.shots):
        stub = _line_sample(map_marks.HIT, 2)
        yield _entry(row((stub, map_marks.damage_label(3), stub)), "Damage")
    if not all(shot.damage for shot in turn.shots):
        yield _entry(_line_sample(map_marks.MISS), "No damage")
    if not all(ship.is_alive for ship in turn.ships):
        yield _entry(_mark_sample(map_marks.cross()), "Lost")
    for is_craft, name in ((True, "Craft"), (False, "Marker")):
        sides = sorted({each.side for each in turn.tokens if bool(each.craft) == is_craft})
        if sides:
            marks = (map_marks.token(paints[side], is_craft) for side in sides)
            yield _entry(row(map(_mark_sample, marks), gap=0.4), name)


def _entry(sample: Frame, name: str) -> Frame:
    both = row((sample, text_line(name, LOOK.small, LOOK, colour="muted")), gap=1)
    return both._replace(height=_KEY_HEIGHT)


def _line_sample(style: Style, length: float = 4.5) -> Frame:
    return Frame(length, 0, ((0, 0, Shape(line(length), style)),))


def _mark_sample(mark: Shape) -> Frame:
    return Frame(3, 0, ((1.5, 0, mark),))


def _ship_names(turn: TurnMap, paints: Paints, width: float) -> Iterator[Frame]:
    """Say which ship has each id, since the map shows ids and the caption gives names."""
    for side, paint in enumerate(paints):
        ships = [ship for ship in turn.ships if ship.side == side and ship.label_at is not None]
        if len(_list_of(ships)) > _MOST_LETTERS:
            ships = [ship for ship in ships if ship.name in turn.caption]
        text = _list_of(ships)
        if text:
            yield row((paint.emblem(), paragraph(text, width - 4.2, aside=True)), 1.2, align=0)


def _list_of(ships: Iterable[MapShip]) -> str:
    names = (f"{map_marks.short_id(ship.id)} {shortened(ship.name)}" for ship in ships)
    return f"{NO_BREAK}· ".join(name.replace(" ", NO_BREAK) for name in names)
