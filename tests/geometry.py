"""Where a frame's ink is, as numbers, and what is wrong with it."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from designer.layout.fonts import CAP_HEIGHT, SHIPPED
from designer.layout.frame import flatten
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
