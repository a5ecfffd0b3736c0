"""What sits in the stern of a Full Thrust ship: its drives and its core systems."""

from collections.abc import Iterator
from functools import lru_cache, partial

from designer.games.full_thrust.model import Vessel
from designer.layout.field import Fitting
from designer.layout.frame import OUTLINE, Frame, Shape, row
from designer.layout.look import Look
from designer.layout.shapes import rectangle
from designer.layout.symbols import Mount, Symbol
from designer.layout.text import centre_at
from designer.layout.tracks import Run
from designer.text.words import format_value

_LAST_DECK = 99


def stern_fittings(ship: Vessel) -> Iterator[Fitting]:
    """Yield the FTL drive, then the core systems, and last the main drive."""
    design, rules = ship.design, ship.rules
    if design.ftl:
        ftl = Symbol("square waves" if design.advanced_ftl else "square wave")
        yield Fitting(
            Mount(ftl, "ftl-1", ship.lost("ftl")), "ftl", deck=_LAST_DECK, source=("ftl",)
        )
    if rules.core_systems:
        core = tuple((str(name), ship.lost(name)) for name in rules.core_systems)
        yield Fitting(partial(_core, core), "core", key="core", stern=True)
    boxes = ship.appraisal.survey.tracks["drive"].boxes
    if boxes:
        thrust = format_value(ship.appraisal.survey.figures["thrust"])
        if rules.drive == "node":
            drive = Symbol("hexagon pentagram", scale=1.5)
        elif ship.appraisal.scope["ship"]["advanced_drive"]:
            drive = Symbol("hexagon", f"{thrust}A", scale=1.5)
        else:
            drive = Symbol("house", thrust, scale=1.5)
        labels = ("×2" if rules.drive == "node" else "½", "0")[-boxes:]
        piece = partial(_main_drive, drive, labels, ship.struck("drive"))
        yield Fitting(piece, "drive", deck=1, key="drive", stern=True, source=("thrust",))


@lru_cache(maxsize=128)
def _main_drive(
    drive: Symbol, labels: tuple[str, ...], struck: frozenset[int], look: Look
) -> Frame:
    """Draw the drive between its two boxes: half thrust, and then none."""
    hits = Run("drive", len(labels), struck=struck, labels=labels, labels_at="over")
    *first, last = (box(look) for box in hits.split(1))
    left = first or [Frame(last.width, 0)]  # a spacer keeps a one-box drive centred
    return row((*left, Mount(drive)(look), last), 0.5, 1)


@lru_cache(maxsize=32)
def _core(systems: tuple[tuple[str, bool], ...], look: Look) -> Frame:
    """Draw a box with its initial for each core system, all inside one border."""
    boxes = (Run(name, 1, struck=int(lost), labels=(name[0].upper(),)) for name, lost in systems)
    inner = row((box(look) for box in boxes), 0.4)
    width, height = inner.width + 1.4, inner.height + 1.4
    border = Shape(rectangle(width, height, 1.1), OUTLINE)
    return Frame(width, height, ((0, 0, border), centre_at(inner, width / 2, height / 2)))
