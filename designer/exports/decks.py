"""Fleets as Tabletop Simulator decks: sheets of faces, a back, and the settings to import them."""

import math
from collections.abc import Callable, Iterator, Sequence

from designer.files.naming import FileNames
from designer.layout.blocks import Section
from designer.layout.card import Card, Part
from designer.layout.fitting import fixed
from designer.layout.frame import Frame, padded
from designer.layout.paper import Size
from designer.pack.forces import Force
from designer.pack.maker import CardMaker
from designer.render import png

_MOST_ACROSS, _MOST_DOWN, _MOST_PIXELS = 10, 7, 4096
_FACES = 23  # to a sheet: a 6 × 4 grid still has the pixels for 6 pt type
_CLOUD = (
    "When the game asks where to keep each image, choose Cloud, which uploads it to your",
    "Steam Cloud. With Local it stays on your disk, and other players cannot see the cards.",
)


def decks(
    forces: Sequence[Force], maker: CardMaker, advance: Callable[[], None]
) -> Iterator[tuple[str, bytes]]:
    """The name and bytes of each file that makes up each force's deck."""
    names = FileNames()
    for force in filter(lambda force: force.afloat, forces):
        faces = _faces(force, maker, advance)
        size = Size(max(f.width for f, _ in faces) + 2, max(f.height for f, _ in faces) + 2)
        cover = Card(force.name, force.fleet.side if force.fleet else "", [Part(Section(""))])
        fit = fixed(cover, size.width - 2, size.height - 2, maker.look)
        back = fit.frames[0] if fit else Frame(0, 0)
        stem = names.claim(force.name)
        settings = [
            f"Tabletop Simulator: Objects > Components > Custom > Deck, for {force.name}.",
            "",
        ]
        back_name = f"{names.claim(stem + ' back')}.png"
        for start in range(0, len(faces), _FACES):
            held = faces[start : start + _FACES]
            across, down = _grid(len(held) + 1, size)
            dots_per_mm = min(_MOST_PIXELS / across / size.width, _MOST_PIXELS / down / size.height)
            dpi = min(300, math.floor(25.4 * dots_per_mm))
            cell = int(size.width * dpi / 25.4), int(size.height * dpi / 25.4)
            *images, hidden = (
                png.pixels(padded(frame, *size), maker.palette(colour), dpi, maker.look.fonts)
                for frame, colour in (*held, (back, force.colour()))
            )
            name = f"{names.claim(stem) if start else stem}.png"
            sheet = png.tiled(images, last=hidden, across=across, down=down, cell=cell)
            yield name, png.encoded(sheet, dpi)
            if not start:
                yield back_name, png.encoded(hidden, dpi)
            settings += [
                f"Face: {name}",
                f"Back: {back_name}",
                f"Width: {across}",
                f"Height: {down}",
                f"Number: {len(held)}",
                "Unique backs: no",
                "Back is hidden: no",
                "",
            ]
        yield f"{stem}.txt", "\n".join([*settings, *_CLOUD, ""]).encode()


def _faces(force: Force, maker: CardMaker, advance: Callable[[], None]) -> list[tuple[Frame, str]]:
    """Each card of a deck with its colour, set again to fill the size of the largest."""
    own = []
    for ship in force.afloat:
        card = maker.card(ship, force)
        own.append((card, maker.frames(ship, card), force.colour(ship)))
        advance()
    width = max(frame.width for _, frames, _ in own for frame in frames)
    height = max(frame.height for _, frames, _ in own for frame in frames)
    faces = []
    for card, frames, colour in own:
        fit = fixed(card, width, height, maker.look) if len(frames) == 1 else None
        if (
            fit
            and (fit.look.type, fit.look.hull) == (maker.look.type, maker.look.hull)
            and not (fit.bare or fit.dropped(card))
        ):
            faces.append((fit.frames[0], colour))
        else:
            faces += [(frame, colour) for frame in frames]
    return faces


def _grid(cells: int, size: Size) -> tuple[int, int]:
    """The grid that gives each cell the most pixels. The game wants at least two each way."""
    grids = [
        (a, d)
        for a in range(2, _MOST_ACROSS + 1)
        for d in range(2, _MOST_DOWN + 1)
        if a * d >= cells
    ]
    return min(
        grids,
        key=lambda grid: (max(grid[0] * size.width, grid[1] * size.height), grid[0] * grid[1]),
    )
