"""Frames: a size and a list of placed marks. Layout ends here, and renderers start here."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Literal, NamedTuple, NewType, TypeAlias

from designer.arithmetic import ceil_div

_Role = Literal[
    "ink",
    "paper",
    "muted",
    "hair",
    "tint",
    "shade",
    "red",
    "yellow",
    "accent",
    "hull",
    "seam",
    "wedge",
]
FixedColour = NewType("FixedColour", str)  # as #rrggbb, for a frame that needs several accents
Colour: TypeAlias = _Role | FixedColour
Turn = Literal[0, 90, 270]  # degrees clockwise about where a label is placed
SLANT = 10  # of italic text, in degrees
_ARITY = {"M": 2, "L": 2, "C": 6, "Z": 0}  # how many numbers each verb takes


class Path:
    """An outline: a verb (M, L, C or Z) for each step, and a flat list of their coordinates.

    It hashes by identity, so renderers can cache its code.
    """

    __slots__ = ("numbers", "verbs")

    def __init__(self, verbs: str, numbers: Iterable[float]) -> None:
        self.verbs, self.numbers = verbs, tuple(numbers)

    @property
    def steps(self) -> tuple[tuple[str, tuple[float, ...]], ...]:
        """Each verb with its own numbers."""
        numbers = iter(self.numbers)
        return tuple([(verb, tuple(islice(numbers, _ARITY[verb]))) for verb in self.verbs])

    @property
    def ends(self) -> list[tuple[float, float]]:
        """The end point of each step."""
        return [(numbers[-2], numbers[-1]) for _, numbers in self.steps if numbers]


class Style(NamedTuple):
    """How a mark is painted. Lower layers go first, so marks of one style can be joined."""

    layer: float
    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = 0.2
    tone: float = 1  # the strength, from 0 to 1, of its fill, or of its stroke if it has no fill
    dash: tuple[float, ...] = ()


PAPER = Style(0, "paper")
TINT = Style(1, "tint")
HAIRLINE = Style(2, None, "hair", 0.15)
RULE = Style(2, None, "accent", 0.25)
WEDGE = Style(2, "wedge", "paper", 0.3)
WIRE = Style(2, None, "ink", 0.25)
WRITE_IN = Style(3, "paper", "ink", 0.15)
OUTLINE = Style(3, "paper", "ink", 0.2)
SHADED = Style(3, "shade", "ink", 0.2)
BOX = Style(4, "paper", "ink", 0.22)
HEAVY_BOX = Style(4, "paper", "ink", 0.5)
INSET = Style(5, "paper", "ink", 0.2)
SOLID = Style(6, "ink")
STROKE = Style(6, None, "ink", 0.25)
ACCENT = Style(6, None, "accent", 0.5)
EMBLEM = Style(6, "shade", "seam", 0.14)  # pale, so that a pencil shows over it
_HOLLOW = Style(6, None, "ink", 0.12)  # an emblem on a struck box, which lets the hatching through


class Shape(NamedTuple):
    """An outline, and the style that it is painted in."""

    path: Path
    style: Style


class Box(NamedTuple):
    """A shape that a player marks. `struck` is damage from an earlier battle, drawn hatched.

    Filled shapes that follow it in its frame, on a higher layer, are its emblem. If it is struck
    they are drawn hollow, since they would hide the hatching.
    """

    path: Path
    style: Style
    name: str
    struck: bool = False


class Label(NamedTuple):
    """One line of text, placed by the left end of its baseline."""

    text: str
    size: float
    bold: bool = False
    colour: Colour = "ink"
    turn: Turn = 0
    italic: bool = False  # the font has no such face, so its letters are slanted


class Coat(NamedTuple):
    """Outlines that are painted together in one style. `mirrored` flips them left to right."""

    paths: tuple[Path, ...]
    style: Style
    mirrored: bool = False


class Artwork(NamedTuple):
    """Coats painted in order, above a card's tints and below everything else."""

    coats: tuple[Coat, ...]
    clip: Path | None = None
    scale: float = 1


class Unpainted(NamedTuple):
    """Artworks that are built only when drawn, since most frames are only measured."""

    paint: Callable[[], Sequence[Artwork]]


class Spot(NamedTuple):
    """Where a symbol is, for a screen on which it can be chosen or dragged. It is not drawn."""

    key: str
    width: float
    height: float
    place: tuple[float, float] | None = None  # its entry for the design's `places`, if it can move
    source: tuple[str | int, ...] = ()  # what in the design it stands for, if not a system


class Picture(NamedTuple):
    """An image file's bytes, and the size to draw it at."""

    data: bytes
    media_type: str
    width: float
    height: float


class Compressed(NamedTuple):
    """All of a frame's marks as compressed PDF code, which takes little memory."""

    data: bytes


_Mark: TypeAlias = Shape | Box | Label | Artwork | Unpainted | Spot | Picture
Placed: TypeAlias = tuple[float, float, "_Mark | Compressed | Frame"]


class Frame(NamedTuple):
    """A rectangle of a known size, with marks and other frames placed in it."""

    width: float
    height: float
    items: tuple[Placed, ...] = ()
    corner: float = 0  # the radius by which its top corners can be rounded without cutting a mark


class Marks(NamedTuple):
    """A frame's contents without their nesting, in the order that they are painted."""

    shapes: dict[Style, list[tuple[float, float, Path]]]
    boxes: list[tuple[float, float, Box]]
    labels: list[tuple[float, float, Label]]
    pictures: list[tuple[float, float, Picture]]
    artworks: list[tuple[float, float, Artwork]]
    spots: list[tuple[float, float, Spot]]

    def styles(self) -> tuple[list[Style], list[Style], list[Style]]:
        """Return the shapes' styles in three groups: under artworks, under boxes, and over them."""
        ordered = sorted(self.shapes, key=lambda style: style.layer)
        return (
            [style for style in ordered if style.layer <= TINT.layer],
            [style for style in ordered if TINT.layer < style.layer <= BOX.layer],
            [style for style in ordered if style.layer > BOX.layer],
        )


def flatten(frame: Frame) -> Marks:
    """Collect the marks of a frame and of all nested frames, relative to its top left."""
    marks = Marks({}, [], [], [], [], [])
    _gather(marks, 0, 0, frame.items)
    return marks


def _gather(marks: Marks, left: float, top: float, items: tuple[Placed, ...]) -> None:
    # Not a closure: one that calls itself is a cycle, and would keep every card's marks alive.
    is_struck = False  # whether the last box seen in this frame was
    for x, y, item in items:
        x, y = left + x, top + y
        if type(item) is Frame:
            _gather(marks, x, y, item.items)
        elif type(item) is Label:
            marks.labels.append((x, y, item))
        elif type(item) is Box:
            marks.boxes.append((x, y, item))
            is_struck = item.struck
        elif type(item) is Shape:
            style = item.style
            if is_struck and style.fill and style.layer > BOX.layer:
                style = _HOLLOW
            marks.shapes.setdefault(style, []).append((x, y, item.path))
        elif type(item) is Spot:
            marks.spots.append((x, y, item))
        elif type(item) is Artwork:
            marks.artworks.append((x, y, item))
        elif type(item) is Unpainted:
            marks.artworks.extend((x, y, artwork) for artwork in item.paint())
        elif type(item) is Picture:
            marks.pictures.append((x, y, item))
        else:
            raise TypeError("a compressed frame can only go straight on a page")


def row(frames: Iterable[Frame], gap: float = 0, align: float = 0.5) -> Frame:
    """Place frames side by side. `align` is 0 for their tops, 0.5 for middles and 1 for bottoms."""
    frames = list(frames)
    height = max((frame.height for frame in frames), default=0)
    x, items = 0.0, []
    for frame in frames:
        items.append((x, (height - frame.height) * align, frame))
        x += frame.width + gap
    return Frame(max(x - gap, 0), height, tuple(items))


def column(frames: Iterable[Frame], gap: float = 0, align: float = 0) -> Frame:
    """Stack frames. `align` is 0 for left, 0.5 for centred and 1 for right."""
    frames = list(frames)
    width = max((frame.width for frame in frames), default=0)
    y, items = 0.0, []
    for frame in frames:
        items.append(((width - frame.width) * align, y, frame))
        y += frame.height + gap
    corner = min(frames[0].corner, frames[0].height) if frames and align == 0.5 else 0
    return Frame(width, max(y - gap, 0), tuple(items), corner)


def pad_to(frame: Frame, width: float, height: float, x: float = 0.5, y: float = 0.5) -> Frame:
    """Place a frame in a larger one. `x` and `y` are the shares of the spare room before it."""
    return Frame(width, height, (((width - frame.width) * x, (height - frame.height) * y, frame),))


def wrap_into_rows(frames: Sequence[Frame], width: float, gap: float) -> list[list[Frame]]:
    """Group frames into rows no wider than `width`. Raises TooNarrowError."""
    rows: list[list[Frame]] = []
    used = width
    for frame in frames:
        require_width(frame.width, width)
        if used + gap + frame.width > width + 1e-6:
            rows.append([])
            used = -gap
        rows[-1].append(frame)
        used += gap + frame.width
    return rows


def per_row(count: int, most: int) -> int:
    """Return the row length that spreads `count` items evenly over the fewest rows of `most`."""
    if not count:
        return 1
    rows = ceil_div(count, most)
    return ceil_div(count, rows)


class TooNarrowError(Exception):
    """A block does not fit the width that it was offered, so another layout must be tried."""


def require_width(needed: float, width: float) -> None:
    """Raise TooNarrowError unless what is needed fits the width."""
    if needed > width + 1e-6:
        raise TooNarrowError
