"""A weapon's own table, with a column for each range band. Its rows are rolls, or its figures."""

from collections.abc import Iterator, Sequence

from designer.arithmetic import Number
from designer.games.authored.model import Fire, in_band, title_of
from designer.games.authored.notation import Dash
from designer.games.authored.quantities import Banded, always, below, figure_cell
from designer.games.authored.words import times_over
from designer.layout.table import Table
from designer.layout.wide_table import WideTable
from designer.text.rolls import span_words
from designer.text.translation import (
    tr,
)

_NOTHING = "–"
_SHORT_CELL = 9

_Row = tuple[str, ...]


def has_own_table(fire: Fire) -> bool:
    """Return whether a weapon has more to show than one row of the weapons' table could."""
    has_dash = any(isinstance(each, Dash) for each in (*fire.dice, *fire.to_hit, *fire.hit))
    return bool(fire.by_die or fire.modes or fire.has_range_zero or has_dash)


def band_tables(title: str, usual: Banded, modes: dict[str, Banded]) -> list[Table]:
    """Return a weapon's table. A mode adds rows to it, unless either is read by the die."""
    rows = list(_rows(usual))
    others = []
    for name, mode in modes.items():
        mode_title = tr(title_of(name, usual.fire.modes[name].name))
        if usual.fire.by_die or mode.fire.by_die:
            if list(_rows(mode)) != list(_rows(usual)):
                others.append(_table(f"{title}, {mode_title}", mode, list(_rows(mode))))
        else:
            rows += _mode_rows(mode_title, mode, usual)
    return [_table(title, usual, rows), *others]


def _table(title: str, weapon: Banded, rows: Sequence[_Row]) -> Table:
    fire = weapon.fire
    if fire.by_die:
        title += ", " + (tr("by die") if fire.die == "d6" else tr("by {cause}", cause=fire.die))
    _, *bands = zip(*rows, strict=True)
    columns = "".join("w" if max(map(len, cells)) > _SHORT_CELL else "c" for cells in bands)
    return WideTable(f"l{columns}", (title, *band_headings(weapon.ends)), tuple(rows))


def band_headings(ends: Sequence[Number]) -> Iterator[str]:
    """Yield each band's ranges, such as `0`, `1–2` and `3–5`."""
    is_whole = all(isinstance(end, int) for end in ends)
    start: Number = 0
    for end in ends:
        yield span_words(start, end)
        start = end + 1 if is_whole else end


def _rows(weapon: Banded) -> Iterator[_Row]:
    dice, to_hit, damage = (_where_it_fires(weapon, cells) for cells in _figures(weapon))
    fire = weapon.fire
    if set(dice) - {"1", _NOTHING}:
        yield tr("Dice"), *dice
    if fire.by_die:
        for rolls, points in fire.by_die.rows:
            cells = [str(in_band(points, band) or _NOTHING) for band in range(len(weapon.ends))]
            yield span_words(rolls[0], rolls[-1]), *_where_it_fires(weapon, cells)
        return
    if set(to_hit) - {always(), _NOTHING}:
        yield tr("Hits on") + ("" if fire.die == "d6" else f", {fire.die}"), *to_hit
    yield tr("Damage"), *damage


def _mode_rows(title: str, mode: Banded, usual: Banded) -> Iterator[_Row]:
    """Yield a row for each figure that a mode changes. Its damage alone needs only its name."""
    dice, to_hit, damage = (_where_it_fires(mode, cells) for cells in _figures(mode))
    usual_dice, usual_to_hit, _ = _figures(usual)
    rows: list[_Row] = []
    if _differs(dice, usual_dice):
        rows.append((f"{title}: {tr('dice')}", *dice))
    if _differs(to_hit, usual_to_hit):
        rows.append((f"{title}: {tr('hits on')}", *to_hit))
    yield from rows
    yield f"{title}: {tr('damage')}" if rows else title, *damage


def _differs(cells: Sequence[str], usual: Sequence[str]) -> bool:
    return any(own not in (other, _NOTHING) for own, other in zip(cells, usual, strict=True))


def _figures(weapon: Banded) -> tuple[list[str], list[str], list[str]]:
    """Return its dice, its roll to hit and its damage, in each band."""
    fire = weapon.fire
    dice = [figure_cell(found, fire) for found in weapon.dice]
    to_hit = [_to_hit_cell(weapon, band) for band in range(len(weapon.ends))]
    damage = []
    for hit, times in zip(weapon.hits, weapon.times, strict=True):
        cells = figure_cell(hit, fire), figure_cell(times, fire)
        damage.append(below() if below() in cells else times_over(*cells))
    return dice, to_hit, damage


def _to_hit_cell(weapon: Banded, band: int) -> str:
    """A roll to get under is given as the rolls that hit, which is shorter than `4 or less`."""
    found = weapon.to_hit[band]
    cell = figure_cell(found, weapon.fire)
    if cell == below() or not weapon.fire.under or found.usual[0] < weapon.rolls[0]:
        return cell
    return span_words(weapon.rolls[0], min(found.usual[0], weapon.rolls[-1]))


def _where_it_fires(weapon: Banded, cells: Sequence[str]) -> list[str]:
    return [cell if weapon.fire.fires_in(band) else _NOTHING for band, cell in enumerate(cells)]
