"""Reads and checks a design's appearance: its hull family, and the places of its symbols."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from designer.files import fixes
from designer.files.shipped import families
from designer.files.tree import Map, place_in, place_of
from designer.findings import Finding, HullboxError, input_error
from designer.fleet.part_names import resolve_name
from designer.fleet.ship import Ship, ship_of_design
from designer.reading import art
from designer.reading.art import is_picture
from designer.rules.appraisal import Appraisal
from designer.rules.price_design import tag_with_design_name
from designer.rules.silhouette import Family, read_family, shipped_family
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.workspace.workspace import Workspace


def with_appearance(design: Appraisal, workspace: Workspace) -> Appraisal:
    """Return the design with its custom hull family, if any, and findings about its appearance."""
    findings, family = list(_stray_places(design)), None
    try:
        family = own_family(design.silhouette, workspace)
    except HullboxError as error:
        findings += error.findings
    if not (findings or family):
        return design
    findings = [*design.findings, *tag_with_design_name(design.node, findings)]
    return replace(design, findings=tuple(findings), own_family=family)


def own_family(reference: object, workspace: Workspace) -> Family | None:
    """Return a `silhouette`'s own family, or None for a shipped one or a picture."""
    if (
        not reference
        or is_picture(reference)
        or (isinstance(reference, str) and slug(reference) in families())
    ):
        return None
    node, place = reference, place_of(reference)
    if isinstance(reference, str):
        path = workspace.beside(place, reference)
        if not workspace.is_file(path):
            advice = suggestion(reference, families())
            message = f"{quoted(reference)} is not a family of hulls, nor a file. {advice}"
            raise input_error("bad-value", message, place, fix=fixes.respell(reference, families()))
        node = workspace.tree(path, place)
    if not isinstance(node, Map):
        message = (
            "a silhouette is the name of a family, or a file like those in templates/silhouettes."
        )
        raise input_error("bad-silhouette", message, place)
    return read_family(node)


def family_of(ship: Ship, workspace: Workspace) -> Family:
    """Return the family of a ship's hull, which may not be its sisters'."""
    reference = ship.own_looks.silhouette
    if isinstance(reference, str) and slug(reference) in families():
        return shipped_family(slug(reference))
    return own_family(reference, workspace) or ship.appraisal.family


def picture_warnings(ships: Iterable[Ship], workspace: Workspace) -> Iterator[Finding]:
    """Yield a warning for each picture or hull that would stop a ship's card from being drawn."""
    tried = set()
    for ship in ships:
        silhouette, _, banner = ship.looks
        own = silhouette if ship.own_looks.silhouette or is_picture(silhouette) else None
        key = place_of(own), place_of(banner)
        if (own or banner) and key not in tried:
            tried.add(key)
            try:
                _load_looks(ship, workspace)
            except HullboxError as error:
                yield from art.as_warnings(error, ship, "Until then, it stops a print of {}.")


def _load_looks(ship: Ship, workspace: Workspace) -> None:
    from designer.reading.hull_pictures import hull_picture  # it loads the layout

    silhouette, bow, banner = ship.looks
    family_of(ship, workspace)
    if banner:
        art.picture(banner, workspace)
    if is_picture(silhouette):
        hull_picture(silhouette, bow, workspace)


def _stray_places(design: Appraisal) -> Iterator[Finding]:
    """Yield a warning for each entry in `places` that no symbol will use."""
    if not design.design.places or not design.complete:
        return
    # Imported here because it loads the layout, which few designs need.
    from designer.games.symbol_positions import placeable_keys

    keys, seen = placeable_keys(ship_of_design(design)), set()
    for name in design.design.places:
        key = resolve_name(name, keys, design)
        if key in seen:
            message = f"{key} has a place already, so this one is not used. Remove one of them."
        elif key in keys:
            seen.add(key)
            continue
        elif keys:
            message = f"the card has no symbol {quoted(name)} to place. {suggestion(name, keys)}"
        else:
            message = 'this card has no symbols to place. Remove "places".'
        yield Finding("unknown-place", message, place_in(design.node, "places", name), "warning")
