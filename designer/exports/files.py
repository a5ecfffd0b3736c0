"""A reading as SVG, PNG, a site, a Tabletop Simulator deck, text, YAML or another tool's files.

The heavy renderers are imported when they are asked for, since most exports use none of them.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from designer import formats, limits
from designer.exports import legality_notices
from designer.exports.posts import post
from designer.exports.sources import Sources
from designer.files import writing
from designer.files.file_names import FileNames
from designer.files.output import Output
from designer.findings import Argument, Finding, HullboxError, bad_argument, input_error
from designer.fleet.ship import Ship
from designer.formats.base import ForeignFormat, Group
from designer.jobs import SINGLE_PROCESS, JobRunner
from designer.layout.fonts import Fonts
from designer.layout.illustration import Illustration
from designer.pack.card_maker import CardOptions, choice
from designer.pack.forces import Force, forces
from designer.pack.illustrations import illustrations
from designer.reading.inputs import Input, Reading
from designer.render.svg import svg
from designer.text.spelling import slug
from designer.views import portable
from designer.views.privacy import omissions, omissions_comment, published

Files = Iterator[Output]

_LEAST_DPI, _MOST_DPI = 10, 1200
_ONLY_CARDS = ("svg", "png")  # formats in which a design that is incomplete is plainly marked
_DRAWN = (*_ONLY_CARDS, "html", "tts")  # the formats that use a font


@dataclass(frozen=True, kw_only=True)
class ExportOptions(CardOptions):
    """What to make, and how its cards look.

    A fleet is published without what it keeps to itself, unless `private` asks for that too. YAML
    is the exception, being the player's own complete copy, unless it is to be `shared`.
    """

    to: str = "svg"
    outlines: bool = False
    dpi: int = 300
    private: bool = False
    shared: bool = False


class Export:
    """One export. Its files are made one at a time, as they are asked for.

    `folder` is where they will be kept, which a path inside one of them must start from.
    """

    def __init__(
        self,
        reading: Reading,
        options: ExportOptions,
        folder: Path = Path(),
        crew: JobRunner = SINGLE_PROCESS,
    ) -> None:
        self.reading, self.options, self.folder, self.crew = reading, options, folder, crew
        self.to = slug(options.to)
        if self.to not in _FORMATS and self.to not in formats.WRITABLE:
            choice("to", options.to, [*_FORMATS, *formats.WRITABLE])
        if not _LEAST_DPI <= options.dpi <= _MOST_DPI:
            message = f"dpi should be from {_LEAST_DPI} to {_MOST_DPI}, not {options.dpi}."
            raise bad_argument("dpi", message)
        if not options.force:
            reading.require_legal()
        elif self.to in _ONLY_CARDS:
            reading.require_drawable()
        elif any(each.unreadable for each in reading.findings):
            message = "what is incomplete can be forced only as SVG or PNG. Mend it, or use those."
            refusal = input_error("cannot-export", message, argument=Argument("to", "svg"))
            raise HullboxError([*reading.findings, *refusal.findings])
        if self.to not in _DRAWN:
            options = replace(options, font=None)
        self.maker = legality_notices.LooseCardMaker(options, reading.workspace)
        self.sources = Sources(reading)
        is_own_copy = self.to == "yaml" and not options.shared
        self.is_complete = options.private or is_own_copy
        self._omissions = {id(fleet.node): omissions(fleet) for fleet in reading.fleets}
        self.cautions: list[Finding] = []  # of what another tool will show otherwise

    def outputs(self) -> Files:
        """Each file, with the inputs that it shows. There are none if no ship is afloat."""
        return _FORMATS.get(self.to, _foreign)(self)

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Each file's name and bytes. Raises HullboxError if there are none."""
        any_made = False
        for output in self.outputs():
            any_made = True
            yield output.name, output.data
        if not any_made:
            raise nothing_to_export()

    @property
    def warnings(self) -> list[Finding]:
        """Those that came of the files made so far."""
        of_cards = self.maker.warnings if self.to in _DRAWN else []
        return [*of_cards, *dict.fromkeys(self.cautions)]

    def forces(self, inputs: Sequence[Input] | None = None) -> list[Force]:
        """The ships of some inputs, or of all, as they are to be shown."""
        shown = []
        for force in forces(inputs or self.reading.inputs):
            if force.fleet and not self.is_complete:
                shown.append(replace(force, fleet=published(force.fleet)))
            else:
                shown.append(force)
        return [self.maker.prepared(force) for force in shown]

    def omitted_from(self, force: Force) -> list[str]:
        """What one of its forces lacks of the fleet that was read."""
        if self.is_complete or force.fleet is None:
            return []
        return self._omissions[id(force.fleet.node)]

    def by_input(self) -> Iterator[tuple[str, Input]]:
        """Each file that held ships, and the stem of the file to make from it."""
        names = FileNames()
        for held in self.reading.inputs:
            if held.designs or held.fleets:
                yield names.claim(held.path.stem), held


def nothing_to_export() -> HullboxError:
    """The error for an export that has no file to make."""
    message = "there is no ship to export. Name a design, or a fleet with a ship afloat."
    return input_error("nothing-to-export", message)


def _cards(
    export: Export, suffix: str, draw: Callable[[Illustration], bytes], weight: int = 1
) -> Files:
    groups = export.forces()
    sources = export.sources.by_ship(groups)
    cards = illustrations(groups, export.maker, FileNames(), draw, export.crew, weight)
    for stem, ship, data in cards:
        yield Output(stem + suffix, data, sources[ship])


def _svg(export: Export) -> Files:
    draw = partial(_svg_file, fonts=export.maker.look.fonts, outlines=export.options.outlines)
    return _cards(export, ".svg", draw)


def _svg_file(card: Illustration, fonts: Fonts, outlines: bool) -> bytes:
    return svg(card, fonts, outlines).encode()


def _png(export: Export) -> Files:
    from designer.render import png  # it loads reportlab and PDFium

    draw = partial(_png_file, render=png.png, fonts=export.maker.look.fonts, dpi=export.options.dpi)
    return _cards(export, ".png", draw, png.WEIGHT)


def _png_file(card: Illustration, render: Callable[..., bytes], fonts: Fonts, dpi: int) -> bytes:
    _require_drawable_at(dpi, card)
    return render(card.frame, card.palette, dpi, fonts)


def _require_drawable_at(dpi: int, card: Illustration) -> None:
    def pixels(at: int) -> int:
        return math.ceil(card.frame.width * at / 25.4) * math.ceil(card.frame.height * at / 25.4)

    if pixels(dpi) > limits.PNG_PIXELS:
        most = next(at for at in range(int(dpi), 0, -1) if pixels(at) <= limits.PNG_PIXELS)
        message = (
            f"the card of {card.title} would have {pixels(dpi):,} pixels, and the limit is "
            f"{limits.PNG_PIXELS:,}. Use a lower resolution, or a smaller card."
        )
        raise input_error("too-large", message, argument=Argument("dpi", str(most)))


def _tts(export: Export) -> Files:
    from designer.exports.decks import decks  # it loads reportlab and PDFium

    return decks(export.forces(), export.maker, export.crew, export.sources)


def _html(export: Export) -> Files:
    from designer.exports.site import site  # it loads reportlab and Jinja

    return site(
        export.forces(),
        export.maker,
        export.crew,
        export.sources,
        omitted_from=export.omitted_from,
        private=export.is_complete,
    )


def _text(export: Export) -> Files:
    for stem, held in export.by_input():
        yield Output(f"{stem}.txt", post(export.forces([held])).encode(), [held.path])


def _yaml(export: Export) -> Files:
    names, relink = FileNames(), partial(export.reading.workspace.relink, folder=export.folder)
    inputs = export.reading.inputs
    has_ships = any(held.designs or held.fleets for held in inputs)  # which carry their own rules
    for held in (held for held in inputs if not (has_ships and (held.book or held.game))):
        groups = [force for force in export.forces([held]) if force.fleet]
        fleets = [force.fleet for force in groups if force.fleet]
        made = portable.files_of(replace(held, fleets=fleets), export.reading.workspace, relink)
        # A Hullbox file holds one fleet, so a list of presets becomes several. Fleets come first.
        comments = []
        for force in groups:
            omitted = omissions_comment(export.omitted_from(force))
            comments.append(
                omitted + legality_notices.as_comment(legality_notices.force_verdict(force))
            )
        for design in held.designs:
            comments.append(legality_notices.as_comment(legality_notices.verdict(design.findings)))
        comments += [""] * (len(made) - len(comments))  # for a file of rules
        for data, comment in zip(made, comments, strict=True):
            stem = held.path.stem if len(made) == 1 else f"{held.path.stem} {data['name']}"
            text = comment + writing.block(data)
            yield Output(f"{names.claim(stem)}.yaml", text.encode(), [held.path])


def _foreign(export: Export) -> Files:
    form = formats.WRITABLE[export.to]
    game = formats.game_of(form)
    for stem, held in export.by_input():
        groups = export.forces([held])
        for ship in (ship for force in groups for ship in force.ships if ship.game is not game):
            message = f"{form.name} holds {game.title} ships, and {ship.title} is not one."
            raise input_error("cannot-export", message, ship.place, argument=Argument("to", "yaml"))
        yield Output(stem + form.suffix, _written(form, groups), [held.path])
        export.cautions += form.export_warnings([_group(force, force.ships) for force in groups])


def _group(force: Force, ships: Sequence[Ship]) -> Group:
    return force.fleet.name if force.fleet else None, ships


def _written(form: ForeignFormat, groups: Sequence[Force]) -> bytes:
    """Another tool's file. Plain text ends with any verdict, and other files have it in notes."""
    assert form.write
    if form.suffix == ".txt":
        data = form.write([_group(force, force.ships) for force in groups])
        for force in groups:
            if force.fleet and not force.legal:
                data += f"\n{force.name} is {legality_notices.force_verdict(force)}\n".encode()
        return data
    noted = []
    for force in groups:
        ships = [legality_notices.with_verdict_in_notes(ship, force) for ship in force.ships]
        noted.append(_group(force, ships))
    return form.write(noted)


_FORMATS: dict[str, Callable[[Export], Files]] = {
    "svg": _svg,
    "png": _png,
    "html": _html,
    "tts": _tts,
    "text": _text,
    "yaml": _yaml,
}
