"""Where a frame's ink is, as numbers, and what is wrong with it."""

from collections import defaultdict
from functools import cache
from itertools import cycle, pairwise
from typing import NamedTuple

from designer.layout.fonts import CAP_HEIGHT, SHIPPED
from designer.layout.frame import BOX, TINT, Path, flatten
from designer.layout.text import POINT, measure

TOUCH = 0.06  # millimetres by which two marks may meet


class Ink(NamedTuple):
    name: str
    points: tuple[tuple[float, float], ...]
    left: float
    top: float
    right: float
    foot: float

    def within(self, other, slack=TOUCH):
        over = other.left - self.left, other.top - self.top
        return max(*over, self.right - other.right, self.foot - other.foot) <= slack

    def overlaps(self, other):
        """By separating axes, so that round and slanted shapes may nestle."""
        edges = (pairwise((*each.points, each.points[0])) for each in (self, other))
        slants = ((b[1] - a[1], a[0] - b[0]) for each in edges for a, b in each if a != b)
        for x, y in ((1, 0), (0, 1), *slants):
            ours, theirs = ([x * a + y * b for a, b in each.points] for each in (self, other))
            shared = min(max(ours), max(theirs)) - max(min(ours), min(theirs))
            if shared <= TOUCH * abs(complex(x, y)):
                return False
        return True


def ink(name, points):
    across, down = zip(*points, strict=True)
    return Ink(name, tuple(points), min(across), min(down), max(across), max(down))


def oblong(name, x, y, width, height):
    return ink(name, [(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


@cache
def _outline(path):
    """The path's corners, and the middle of each curve."""
    points = []
    for verb, numbers in path.steps:
        if verb == "C":
            curve = [*points[-1], *numbers]
            points.append(
                tuple((a + 3 * b + 3 * c + d) / 8 for a, b, c, d in (curve[::2], curve[1::2]))
            )
        points += [numbers[-2:]] * bool(numbers)
    return points


def _traced(name, x, y, path):
    return ink(name, [(x + a, y + b) for a, b in _outline(path)])


def _lettered(x, y, label):
    height = label.size * POINT * CAP_HEIGHT
    width = measure(label.text, label.size, label.bold, SHIPPED)
    corners = (0, 0), (0, -height), (width, -height), (width, 0)
    turned = (complex(*corner) * 1j ** (label.turn // 90) for corner in corners)
    return ink(repr(label.text), [(x + each.real, y + each.imag) for each in turned])


def inks_of(frame):
    """The outline of every box, shape and word in a frame."""
    marks = flatten(frame)
    yield from (_traced(box.name, x, y, box.path) for x, y, box in marks.boxes)
    yield from (_traced("a shape", *each) for group in marks.shapes.values() for each in group)
    yield from (_lettered(*each) for each in marks.labels if each[2].text.strip())


def collisions(inks):
    inks = sorted(inks, key=lambda each: each.top)
    for index, one in enumerate(inks):
        for other in inks[index + 1 :]:
            if other.top >= one.foot:
                break
            if one.left < other.right and other.left < one.right and one.overlaps(other):
                yield one, other


def _lines_and_words(page):
    """A page's strokes, its filled outlines with their layers, and its texts."""
    strokes, covers, texts = [], [], []
    for placement in page.placements:
        marks = flatten(placement.frame)
        origin, turn = complex(*placement.origin), 1j ** (placement.turn // 90)
        drawn = [(style, *each) for style, group in marks.shapes.items() for each in group]
        for x, y, box in marks.boxes:
            drawn.append((box.style._replace(layer=BOX.layer + 0.5), x, y, box.path))
        drawn += _open_artwork(marks)
        for style, x, y, path in drawn:
            for run in _runs(path):
                points = [origin + turn * (complex(x, y) + point) for point in run]
                if style.stroke not in (None, "paper"):
                    strokes += [(a, b, style) for a, b in pairwise(points)]
                if style.fill:
                    covers.append((style.layer, points))
        for x, y, label in marks.labels:
            if label.text.strip():
                corners = _lettered(x, y, label).points
                points = [origin + turn * complex(*corner) for corner in corners]
                texts.append(ink(repr(label.text), [(each.real, each.imag) for each in points]))
    return strokes, covers, texts


def crossings(page):
    """Each text on a page that a line runs through. A line is hidden by a fill above it."""
    strokes, covers, texts = _lines_and_words(page)
    rows = defaultdict(list)  # by the millimetre, so that a stroke meets only the texts near it
    for text in texts:
        for level in range(int(text.top), int(text.foot) + 1):
            rows[level].append(text)
    crossed = set()
    for a, b, style in strokes:
        top, foot = sorted((a.imag, b.imag))
        near = {text for level in range(int(top) - 1, int(foot) + 2) for text in rows[level]}
        for text in near:
            point = _passage(a, b, text, style.weight / 2 - TOUCH)
            if point is None:
                continue
            if not any(
                layer > style.layer and _is_inside(point, outline) for layer, outline in covers
            ):
                crossed.add(f"{text.name} at {text.left:.0f}, {text.top:.0f}")
    return sorted(crossed)


def _open_artwork(marks):
    """Hulls and bearing rings. What is on deck has a clip, which keeps it off the symbols."""
    layer = TINT.layer
    for x, y, artwork in marks.artworks:
        for coat in () if artwork.clip else artwork.coats:
            layer += 1e-6
            across = -artwork.scale if coat.mirrored else artwork.scale
            for path in coat.paths:
                numbers = (n * by for n, by in zip(path.numbers, cycle((across, artwork.scale))))
                yield coat.style._replace(layer=layer), x, y, Path(path.verbs, numbers)


def _runs(path):
    """Each unbroken line of a path, as complex points."""
    runs = []
    for verb, numbers in path.steps:
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if verb == "M":
            runs.append(points)
        elif verb == "L":
            runs[-1] += points
        elif verb == "Z":
            runs[-1].append(runs[-1][0])
        else:
            a, b, c, d = runs[-1][-1], *points
            for t in (0.25, 0.5, 0.75, 1):
                s = 1 - t
                runs[-1].append(s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d)
    return runs


def _passage(a, b, text, reach):
    """The middle of the part of a line that comes within reach of a text, if any does."""
    enters, leaves = 0, 1
    for start, step, low, high in (
        (a.real, (b - a).real, text.left - reach, text.right + reach),
        (a.imag, (b - a).imag, text.top - reach, text.foot + reach),
    ):
        if step:
            first, last = sorted(((low - start) / step, (high - start) / step))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not low < start < high:
            return None
        if enters >= leaves:
            return None
    return a + (b - a) * (enters + leaves) / 2


def _is_inside(point, outline):
    inside = False
    for a, b in pairwise((*outline, outline[0])):
        if (a.imag > point.imag) != (b.imag > point.imag):
            along = (point.imag - a.imag) / (b.imag - a.imag)
            if point.real < (a + (b - a) * along).real:
                inside = not inside
    return inside


def _holds(box, content, texts):
    """A box may have words in it, and a magazine its salvoes."""
    return content in texts or (box.name.startswith("magazine") and "salvo" in content.name)


def faults(frame):
    """Whatever is off the frame, printed over something else, or too small."""
    marks, edge = flatten(frame), oblong("", 0, 0, frame.width, frame.height)
    boxes = [_traced(box.name, x, y, box.path) for x, y, box in marks.boxes]
    texts = [_lettered(*each) for each in marks.labels if each[2].text.strip()]
    pictures = [oblong("art", x, y, art.width, art.height) for x, y, art in marks.pictures]
    shapes = [_traced("a shape", *each) for group in marks.shapes.values() for each in group]
    shapes += [
        ink(
            "the hull",
            [
                (x + a * art.scale * (-1 if coat.mirrored else 1), y + b * art.scale)
                for a, b in _outline(path)
            ],
        )
        for x, y, art in marks.artworks
        for coat in art.coats * (art.clip is None)
        for path in coat.paths
    ]
    for each in (*boxes, *texts, *pictures, *shapes):
        if not each.within(edge, 0.3):
            yield f"{each.name} is off the edge"
    for one, other in collisions([*boxes, *texts, *pictures]):
        pairs = (one, other), (other, one)
        if not any(b in boxes and a.within(b) and _holds(b, a, texts) for a, b in pairs):
            yield f"{one.name} overlaps {other.name}"
    for each in boxes:
        if min(each.right - each.left, each.foot - each.top) < 2.5 - 1e-6:
            yield f"{each.name} is under 2.5 mm"
    for _, _, label in marks.labels:
        if label.size < 6:
            yield f"{label.text!r} is under 6 pt"
