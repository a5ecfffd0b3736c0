"""A small chart of one or more series, told apart by their markers as well as by name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, cycle, product

from designer.arithmetic import ceil_div
from designer.layout import shapes
from designer.layout.frame import (
    ACCENT,
    HAIRLINE,
    INSET,
    SHADED,
    SOLID,
    STROKE,
    Frame,
    Placed,
    Shape,
    column,
    row,
    wrap_into_rows,
)
from designer.layout.look import Look
from designer.layout.text import centre_at, text_line, wrapped_text
from designer.layout.ticks import round_up

_HEIGHT, _AXIS_WIDTH, _MAX_LABELS = 42.0, 11.0, 16
_MARKERS = (
    shapes.circle(0.7),
    shapes.centred_rectangle(1.3, 1.3),
    shapes.regular_polygon(3, 1),
    shapes.regular_polygon(4, 0.95),
)


def _tick_interval(top: float) -> float:
    """Return the smallest round interval of which four reach `top`."""
    return round_up(top / 4, digits=(1, 2, 2.5, 5))


@dataclass(frozen=True)
class Plot:
    """A chart of numbers: bars for one series, and lines for several."""

    labels: Sequence[str]
    series: Mapping[str, Sequence[float]]
    unit: str = ""

    def least(self, look: Look) -> float:
        return 60

    def set(self, width: float, look: Look) -> list[Frame]:
        top = max(chain.from_iterable(self.series.values()), default=0) or 1
        tick = _tick_interval(top)
        scale, pitch = _HEIGHT / (4 * tick), (width - _AXIS_WIDTH) / max(len(self.labels), 1)
        items: list[Placed] = []
        for level in range(5):
            y = 2 + _HEIGHT * (1 - level / 4)
            text = text_line(f"{level * tick:.4g}{self.unit}", look.small, look, colour="muted")
            items += [
                (_AXIS_WIDTH, y, Shape(shapes.line(width - _AXIS_WIDTH), HAIRLINE)),
                centre_at(text, _AXIS_WIDTH - 1 - text.width / 2, y),
            ]
        label_step = ceil_div(len(self.labels), _MAX_LABELS) or 1
        for index in range(0, len(self.labels), label_step):
            label = text_line(self.labels[index], look.small, look)
            items.append(centre_at(label, _AXIS_WIDTH + (index + 0.5) * pitch, _HEIGHT + 4.5))
        fills = SOLID, INSET._replace(layer=7)
        markers = cycle(Shape(path, fill) for fill, path in product(fills, _MARKERS))
        styles = cycle((ACCENT, STROKE))
        legend_entries = []
        for (name, values), marker, style in zip(
            self.series.items(), markers, styles, strict=False
        ):
            points = [
                (_AXIS_WIDTH + (i + 0.5) * pitch, 2 + _HEIGHT - value * scale)
                for i, value in enumerate(values)
            ]
            if len(self.series) == 1:
                for x, y in points:
                    bar = shapes.rectangle(pitch * 0.8, 2 + _HEIGHT - y)
                    items.append((x - pitch * 0.4, y, Shape(bar, SHADED)))
            elif points:
                items.append((0, 0, Shape(shapes.polyline(*points), style)))
                items += [(x, y, marker) for x, y in points[:: len(points) // 30 + 1]]
                sample = Frame(5, 2, ((0, 1, Shape(shapes.line(5), style)), (2.5, 1, marker)))
                legend_entries.append(
                    row((sample, wrapped_text(name, width / 2, look.type, look)), 1)
                )
        legend = (row(part, 4) for part in wrap_into_rows(legend_entries, width, 4))
        return [column((Frame(width, _HEIGHT + 7, tuple(items)), *legend), 0.5)]
