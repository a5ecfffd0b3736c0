"""Exports a reading as SVG, PNG, a site, a deck, text, YAML, CSV or another tool's files.

The heavy renderers are imported when they are asked for, since most exports use none of them.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path

from designer import formats, limits
from designer.exports.legality_notices import (
    LooseCardMaker,
    as_comment,
    force_verdict,
    verdict,
    with_verdict_in_notes,
)
from designer.exports.posts import post
from designer.exports.sources import Sources
from designer.files import writing
from designer.files.file_names import FileNames
from designer.files.output import FindEarlier, Output
from designer.findings import Argument, Finding, HullboxError, bad_argument, input_error
from designer.fleet.ship import Ship, ship_of_design
from designer.formats.base import ForeignFormat, Group
from designer.jobs import SINGLE_PROCESS, JobRunner
from designer.layout.fonts import Fonts
from designer.layout.illustration import Illustration
from designer.pack.card_files import card_files
from designer.pack.card_maker import CardOptions, parse_choice
from designer.pack.forces import Force, forces_in
from designer.reading.inputs import Input, Reading
from designer.render.svg import svg
from designer.rules.rulebook import Rulebook
from designer.text.words import join_some
from designer.views import portable
from designer.views.privacy import omissions, omissions_comment, public_copy

Files = Iterator[Output]

_LEAST_DPI, _MOST_DPI = 10, 1200
_IMAGE_FORMATS = ("svg", "png")  # formats in which a design that is incomplete is plainly marked
_FORMATS_WITH_FONTS = (*_IMAGE_FORMATS, "html", "tts")  # the formats that use a font


@dataclass(frozen=True, kw_only=True)
class ExportOptions(CardOptions):
    """What to make, and how its cards look.

    A fleet's log, funds and unused designs are left out unless `private` is set. YAML is the
    player's own complete copy, so it leaves them out only if `shared` is set.
    """

    to: str = "svg"
    outlines: bool = False
    dpi: int = 300
    classes: bool = False  # one card for each class, with no sisters
    private: bool = False
    shared: bool = False


class Export:
    """One export. Its files are made one at a time, as they are asked for.

    `folder` is where they will be kept, which a path inside one of them must start from. With
    `find_earlier`, a card that is there already is not drawn again.
    """

    def __init__(
        self,
        reading: Reading,
        options: ExportOptions,
        folder: Path = Path(),
        runner: JobRunner = SINGLE_PROCESS,
        find_earlier: FindEarlier | None = None,
    ) -> None:
        self.find_earlier = find_earlier
        self.reading, self.options, self.folder, self.runner = reading, options, folder, runner
        self.to = parse_choice("to", options.to, [*_FORMATS, *formats.WRITABLE])
        if not _LEAST_DPI <= options.dpi <= _MOST_DPI:
            message = f"dpi should be from {_LEAST_DPI} to {_MOST_DPI}, not {options.dpi}."
            raise bad_argument("dpi", message)
        if options.classes and self.to not in _IMAGE_FORMATS:
            message = "a card for each class is a picture. Export it as SVG or PNG."
            raise input_error("bad-option", message, argument=Argument("to", "svg"))
        if not options.force:
            reading.require_legal()
        elif self.to in _IMAGE_FORMATS:
            reading.require_drawable()
        elif any(finding.unreadable for finding in reading.findings):
            message = "what is incomplete can be forced only as SVG or PNG. Mend it, or use those."
            refusal = input_error("cannot-export", message, argument=Argument("to", "svg"))
            raise HullboxError([*reading.findings, *refusal.findings])
        if self.to not in _FORMATS_WITH_FONTS:
            options = replace(options, font=None)
        self.maker = LooseCardMaker(options, reading.workspace)
        self.sources = Sources(reading)
        is_own_copy = self.to == "yaml" and not options.shared
        self.is_private = options.private or is_own_copy
        self._omissions = {id(fleet.node): omissions(fleet) for fleet in reading.fleets}
        self._format_warnings: list[Finding] = []  # of what another tool will show differently

    def outputs(self) -> Files:
        """Yield each file, with the inputs that it shows. There are none if no ship is left."""
        return _FORMATS.get(self.to, _foreign)(self)

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Yield each file's name and bytes. Raises HullboxError if there are none."""
        any_made = False
        for output in self.outputs():
            any_made = True
            yield output.name, output.data
        if not any_made:
            raise nothing_to_export()

    @property
    def warnings(self) -> list[Finding]:
        """The warnings from the files made so far."""
        of_cards = self.maker.warnings if self.to in _FORMATS_WITH_FONTS else []
        return [*of_cards, *dict.fromkeys(self._format_warnings)]

    def forces(self, inputs: Sequence[Input] | None = None) -> list[Force]:
        """Return the forces of some inputs, or of all, without whatever is not to be shown."""
        shown = []
        for force in forces_in(inputs or self.reading.inputs):
            if force.fleet and not self.is_private:
                force = replace(force, fleet=public_copy(force.fleet))
            shown.append(self.maker.prepare(force))
        return shown

    def omitted_from(self, force: Force) -> list[str]:
        """Return the names of what this export leaves out of a force's fleet."""
        if self.is_private or force.fleet is None:
            return []
        return self._omissions[id(force.fleet.node)]

    def by_input(self) -> Iterator[tuple[str, Input]]:
        """Yield an output file's stem and the input, for each input that has ships."""
        names = FileNames()
        for source in self.reading.inputs:
            if source.designs or source.fleets:
                yield names.claim(source.path.stem), source


def nothing_to_export() -> HullboxError:
    """Return the error for an export that has no file to make."""
    message = "there is no ship to export. Name a design, or a fleet with a ship for the table."
    return input_error("nothing-to-export", message)


def _cards(
    export: Export, suffix: str, draw: Callable[[Illustration], bytes], weight: int = 1
) -> Files:
    groups = export.forces()
    if export.options.classes:
        groups = _one_ship_for_each_class(groups)
    sources = export.sources.by_ship(groups)
    cards = card_files(groups, export.maker, draw, export.runner, weight, export.find_earlier)
    for ship, card in cards:
        yield card._replace(name=card.name + suffix, sources=sources[ship])


def _one_ship_for_each_class(forces: Sequence[Force]) -> list[Force]:
    """Return the forces with an unnamed, undamaged ship of each class that no earlier one has."""
    seen: set[tuple[int, Rulebook]] = set()
    result = []
    for force in forces:
        # Each fleet appraises a shared class for itself, but from the same tree.
        classes = {(id(design.node), design.book): design for design in force.classes}
        new = [design for key, design in classes.items() if key not in seen]
        seen.update(classes)
        recruit = force.fleet.recruit if force.fleet else ship_of_design
        result.append(replace(force, ships=[recruit(design) for design in new]))
    return [force for force in result if force.ships]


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
        most = max(at for at in range(1, int(dpi) + 1) if pixels(at) <= limits.PNG_PIXELS)
        message = (
            f"the card of {card.title} would have {pixels(dpi):,} pixels, and the limit is "
            f"{limits.PNG_PIXELS:,}. Use a lower resolution, or a smaller card."
        )
        raise input_error("too-large", message, argument=Argument("dpi", str(most)))


def _tts(export: Export) -> Files:
    from designer.exports.decks import decks  # it loads reportlab and PDFium

    return decks(export.forces(), export.maker, export.runner, export.sources)


def _html(export: Export) -> Files:
    from designer.exports.site import site  # it loads reportlab and Jinja

    return site(
        export.forces(),
        export.maker,
        export.runner,
        export.sources,
        omitted_from=export.omitted_from,
        private=export.is_private,
    )


def _text(export: Export) -> Files:
    for stem, source in export.by_input():
        yield Output(f"{stem}.txt", post(export.forces([source])).encode(), [source.path])


def _yaml(export: Export) -> Files:
    workspace, inputs = export.reading.workspace, export.reading.inputs
    names, relink = FileNames(), partial(workspace.relink, folder=export.folder)
    has_ships = any(source.designs or source.fleets for source in inputs)
    for source in inputs:
        if has_ships and (source.book or source.game):
            continue  # the ships' files have their rules written into them
        fleets, comments = [], []
        for force in export.forces([source]):
            if force.fleet:
                fleets.append(force.fleet)
                omitted = omissions_comment(export.omitted_from(force))
                comments.append(omitted + as_comment(force_verdict(force)))
        comments += [as_comment(verdict(design.findings)) for design in source.designs]
        # A Hullbox file holds one fleet, so a list of presets becomes several. Fleets come first,
        # then designs, and last any rules, which have no comment.
        documents = portable.self_contained_files(replace(source, fleets=fleets), workspace, relink)
        comments += [""] * (len(documents) - len(comments))
        for data, comment in zip(documents, comments, strict=True):
            stem = source.path.stem if len(documents) == 1 else f"{source.path.stem} {data['name']}"
            text = comment + writing.block(data)
            yield Output(f"{names.claim(stem)}.yaml", text.encode(), [source.path])


def _csv(export: Export) -> Files:
    from designer.exports import spreadsheets  # it loads the reader's words for cells

    relink = partial(export.reading.workspace.relink, folder=export.folder)
    names = FileNames()
    for stem, source in export.by_input():
        fleets = [force.fleet for force in export.forces([source]) if force.fleet]
        if any(fleet.ships for fleet in fleets):
            yield Output(f"{names.claim(stem)}.csv", spreadsheets.roster(fleets), [source.path])
        if source.designs or any(fleet.designs for fleet in fleets):
            table = spreadsheets.classes(source.designs, fleets, relink)
            yield Output(f"{names.claim(f'{stem}-classes')}.csv", table, [source.path])


def _foreign(export: Export) -> Files:
    foreign = formats.WRITABLE[export.to]
    game = formats.game_of(foreign)
    for stem, source in export.by_input():
        groups = export.forces([source])
        for ship in chain.from_iterable(force.ships for force in groups):
            if ship.game is not game:
                message = f"{foreign.name} holds {game.title} ships, and {ship.title} is not one."
                raise input_error(
                    "cannot-export", message, ship.place, argument=Argument("to", "yaml")
                )
        yield Output(stem + foreign.suffix, _foreign_file(foreign, groups), [source.path])
        export._format_warnings += _campaign_warnings(foreign, groups)
        export._format_warnings += foreign.export_warnings(
            [_group(force, force.ships) for force in groups]
        )


def _campaign_warnings(foreign: ForeignFormat, forces: Sequence[Force]) -> Iterator[Finding]:
    """Yield a warning for each fleet with a reserve or kills, which no other format has."""
    for force in forces:
        ships = [ship for ship in force.ships if ship.reserve or ship.kills]
        if ships:
            names = join_some([ship.title for ship in ships])
            message = f"{foreign.name} has no reserve and no kills, so {names} will show neither."
            yield Finding("not-exported", message, ships[0].place, "warning")


def _group(force: Force, ships: Sequence[Ship]) -> Group:
    return force.fleet.name if force.fleet else None, ships


def _foreign_file(foreign: ForeignFormat, groups: Sequence[Force]) -> bytes:
    """Write another tool's file. Broken rules are named at the end of text, or else in notes."""
    assert foreign.write
    if foreign.suffix == ".txt":
        data = foreign.write([_group(force, force.ships) for force in groups])
        for force in groups:
            if force.fleet and not force.legal:
                data += f"\n{force.name} is {force_verdict(force)}\n".encode()
        return data
    noted = []
    for force in groups:
        ships = [with_verdict_in_notes(ship, force) for ship in force.ships]
        noted.append(_group(force, ships))
    return foreign.write(noted)


_FORMATS: dict[str, Callable[[Export], Files]] = {
    "svg": _svg,
    "png": _png,
    "html": _html,
    "tts": _tts,
    "text": _text,
    "yaml": _yaml,
    "csv": _csv,
}
