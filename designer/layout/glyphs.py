"""The parts that symbols are made of: a body, and a glyph to go in it. Each has radius 1.

A rules file names them, as in `symbol: hexagon bolt`.
"""

from functools import cache

from designer.layout.frame import INSET, SOLID, STROKE, Path, Shape
from designer.layout.shapes import (
    arc,
    centred_rectangle,
    circle,
    cog,
    join_paths,
    polygon,
    polyline,
    regular_polygon,
    sector,
    star,
    transform,
)

FRAMING_GLYPHS = ("brow", "cheeks", "rim", "spikes", "flashes")  # a label can go inside these


@cache
def bodies() -> dict[str, Path]:
    """Return the outlines that a symbol can have, by name."""
    return {
        "circle": circle(1),
        "disc": circle(0.86),
        "square": centred_rectangle(1.7, 1.7, 0.2),
        "hexagon": regular_polygon(6, 1.06, 30),
        "octagon": regular_polygon(8, 1.04, 22.5),
        "pentagon": regular_polygon(5, 1.08),
        "diamond": regular_polygon(4, 1.16),
        "triangle": polygon((0, -1.1), (0.95, 1), (-0.95, 1)),
        "house": polygon((0, -1), (1, -0.25), (1, 1), (-1, 1), (-1, -0.25)),
        "shield": polygon((-0.8, -0.8), (0.8, -0.8), (0.8, 0.4), (0, 1.05), (-0.8, 0.4)),
        "cog": cog(10, 1.04, 0.84),
        "star": star(6, 1.12, 0.82),
    }


@cache
def glyphs() -> dict[str, tuple[Shape, ...]]:
    """Return the marks that can go inside a symbol, by name."""

    def solid(*paths: Path) -> tuple[Shape, ...]:
        return (Shape(join_paths(*paths), SOLID),)

    def stroked(*paths: Path) -> tuple[Shape, ...]:
        return (Shape(join_paths(*paths), STROKE),)

    def dot(radius: float, x: float = 0, y: float = 0) -> Path:
        return transform(circle(radius), dx=x, dy=y)

    def rotations(path: Path, times: int, first: float = 0) -> list[Path]:
        return [transform(path, turn=first + 360 * i / times) for i in range(times)]

    arrowhead = polygon((0, -0.68), (0.48, 0.52), (0, 0.24), (-0.48, 0.52))
    wave = Path("MCC", (-0.62, 0, -0.4, -0.62, -0.22, -0.62, 0, 0, 0.22, 0.62, 0.4, 0.62, 0.62, 0))
    domes = [transform(arc(radius, -48, 48), dy=0.36) for radius in (0.55, 0.86)]
    bolt = polygon(
        (0.26, -0.72), (-0.38, 0.12), (-0.04, 0.12), (-0.26, 0.72), (0.38, -0.14), (0.04, -0.14)
    )
    spoke = polyline((0, -0.3), (0, -0.68))
    chevron = polyline((-0.42, 0.18), (0, -0.24), (0.42, 0.18))
    return {
        "dot": solid(dot(0.4)),
        "dots": solid(*rotations(dot(0.19, 0, -0.38), 3)),
        "scatter": solid(*rotations(dot(0.13, 0, -0.5), 6), dot(0.13)),
        "target": stroked(circle(0.58)) + solid(dot(0.28)),
        "ring": stroked(circle(0.48)),
        "quarters": solid(*rotations(sector(0, 0.86, -45, 45), 2)),
        "corners": solid(*rotations(polygon((0, 0), (-0.66, -0.66), (0.66, -0.66)), 2)),
        "trefoil": solid(*rotations(sector(0, 0.8, -30, 30), 3)),
        "wedge": solid(transform(sector(0, 1.3, -26, 26), dy=0.6)),
        "arrowhead": solid(arrowhead),
        "hollow-arrowhead": (Shape(arrowhead, INSET),),
        "arrow": solid(
            polygon((0, -0.72), (0.36, -0.14), (-0.36, -0.14)),
            transform(centred_rectangle(0.18, 0.8), dy=0.24),
        ),
        "missile": solid(
            polygon(
                (0, -0.7),
                (0.17, -0.4),
                (0.17, 0.25),
                (0.38, 0.6),
                (-0.38, 0.6),
                (-0.17, 0.25),
                (-0.17, -0.4),
            )
        ),
        "torpedo": (
            Shape(centred_rectangle(0.5, 1.4, 0.1), INSET),
            *solid(transform(centred_rectangle(0.5, 0.7, 0.1), dy=-0.35)),
        ),
        "needle": solid(polygon((0, -0.8), (0.16, 0.66), (-0.16, 0.66))),
        "bolt": solid(bolt),
        "spark": solid(star(4, 0.72, 0.2)),
        "burst": solid(star(8, 0.72, 0.3)),
        "pentagram": solid(star(5, 0.66, 0.26)),
        "rays": stroked(*rotations(spoke, 8)),
        "wave": stroked(wave),
        "waves": stroked(transform(wave, 0.85, dy=-0.24), transform(wave, 0.85, dy=0.24)),
        "screen": stroked(*domes) + solid(dot(0.24, 0, 0.36)),
        "dish": stroked(transform(arc(0.6, 100, 260), dy=-0.14), polyline((0, 0.46), (0, -0.2)))
        + solid(dot(0.16, 0, -0.36)),
        "chevrons": stroked(transform(chevron, dy=-0.2), transform(chevron, dy=0.26)),
        "cross": stroked(*rotations(polyline((0, -0.66), (0, 0.66)), 2, 45)),
        "plus": solid(centred_rectangle(1.1, 0.3), centred_rectangle(0.3, 1.1)),
        "bars": solid(*(transform(centred_rectangle(0.18, 1), dx=x) for x in (-0.36, 0, 0.36))),
        "half": solid(sector(0, 0.62, 0, 180)) + stroked(circle(0.62)),
        "mine": solid(dot(0.34)) + stroked(*rotations(transform(spoke, 0.9), 6)),
        "down": solid(polygon((-0.48, -0.38), (0.48, -0.38), (0, 0.54))),
        "hook": stroked(polyline((0, -0.62), (0, -0.06)), transform(arc(0.32, 0, 290), dy=0.26)),
        "block": solid(centred_rectangle(0.8, 0.8)),
        "lozenge": solid(regular_polygon(4, 0.56)),
        # These leave the middle free for a label.
        "brow": solid(sector(0.68, 1, -52, 52)),
        "cheeks": solid(*rotations(sector(0.7, 1, -40, 40), 2, 90)),
        "rim": stroked(circle(0.76)),
        "spikes": solid(*rotations(polygon((0, -0.6), (0.3, -0.95), (-0.3, -0.95)), 3, 60)),
        "flashes": solid(
            transform(bolt, scale=0.62, dx=-0.62), transform(bolt, scale=0.62, dx=0.62)
        ),
    }
