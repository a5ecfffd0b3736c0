"""One design's tree, with the rules that apply to it, as an appraisal."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from designer import games, limits
from designer.files.model import attempt
from designer.files.spelling import slug
from designer.files.tree import Map, as_list, place_in, tree_at
from designer.findings import Finding, HullboxError, unreadable
from designer.fleet.ship import Ship
from designer.games.game import AnyAppraisal, AnyShip, Game
from designer.reading.shelf import Shelf
from designer.rules.systems import Fitted
from designer.rules.worksheet import Worksheet, check_all, price_all, settled


@dataclass(frozen=True)
class Setting:
    """What a design takes from its fleet and from the command line."""

    game: object = None
    faction: object = None
    edition: object = None
    rules: Sequence[object] = ()


def game_of(node: Map, otherwise: object = None) -> str:
    name = node.get("game") or otherwise
    if name is None:
        message = (
            "this does not say which game it is for. "
            f'Add "game:" with one of {", ".join(games.names())}.'
        )
        raise unreadable("missing-key", message, node.place)
    return games.canonical(name)


def appraise(node: Map, setting: Setting, shelf: Shelf) -> AnyAppraisal:
    """Raises HullboxError, with all that can be found, if any of the design is unreadable."""
    name = game_of(node, setting.game)
    game = games.load(name)
    if setting.game and name != games.canonical(setting.game):
        message = (
            f"this is a {game.title} design, in a {setting.game} fleet. A fleet holds one game."
        )
        raise unreadable("wrong-game", message, place_in(node, "game"))
    whole = tree_at({**node, "game": name}, node.place)
    whole.written |= node.written
    design, faults = attempt(game.design, whole)
    try:
        faction = node.get("faction") or setting.faction or game.faction
        more = [*as_list(node.get("rules")), *setting.rules]
        book = shelf.book(game, faction, node.get("edition") or setting.edition, more)
        systems, unread = shelf.catalogue(game, book).fit(node.get("systems"))
        loadout, unloaded = shelf.catalogue(game, book, "loadout").fit(node.get("loadout"))
        faults += [with_hint(fault, game, shelf) for fault in unread] + unloaded
        if design is None:
            raise HullboxError(())
        sheet = Worksheet(design, node, book, game.compass, systems)
        survey = game.survey(sheet)
        for track, boxes in survey.tracks.items():
            if boxes.boxes > limits.BOXES:
                message = (
                    f"{track} would have {boxes.boxes:,} boxes; the limit is {limits.BOXES:,}."
                )
                raise unreadable("too-large", message, place_in(node, track))
        flag = shelf.layer(game, faction, "faction").title if faction else ""
        appraisal = sheet.finish(survey, flag, loadout)
        findings = [*sheet.findings, *loaded(appraisal, loadout).findings]
    except HullboxError as error:
        raise HullboxError(_named([*faults, *error.findings], node)) from None
    settled_findings = settled(findings, str(design.name), design.waive)
    if faults:
        raise HullboxError(
            [*_named(faults, node), *(f for f in settled_findings if f.severity == "error")]
        )
    return replace(appraisal, findings=settled_findings)


def loaded(appraisal: AnyAppraisal, loadout: tuple[Fitted, ...] | None = None) -> AnyShip:
    """An unnamed ship of a design, with its usual loadout unless it is given another."""
    game = games.load(appraisal.design.game)
    loadout = appraisal.loadout if loadout is None else loadout
    stowage = game.stow(appraisal, loadout)
    findings = [
        *check_all(loadout, appraisal.scope, appraisal.book, game.compass),
        *stowage.findings,
    ]
    return Ship(
        appraisal,
        loadout,
        tuple(price_all(loadout, appraisal.scope, game.compass, {})[0]),
        {**appraisal.survey.stores, **stowage.stores},
        place=appraisal.node.place,
        findings=settled(findings, str(appraisal.design.name), appraisal.design.waive),
    )


def _named(findings: Sequence[Finding], node: Map) -> list[Finding]:
    name = node.get("name")
    return (
        [replace(f, design=str(name)) for f in findings]
        if isinstance(name, str)
        else list(findings)
    )


def with_hint(fault: Finding, game: Game, shelf: Shelf, remedy: str = "") -> Finding:
    """An unknown system's fault, saying which shipped file has it if one does."""
    typed = re.match(r'no system called "(.*?)(-\d+)?"\. ', fault.message)
    hint = typed and shelf.shipped_with(game, slug(typed[1]), remedy)
    return replace(fault, message=typed[0] + hint) if typed and hint else fault
