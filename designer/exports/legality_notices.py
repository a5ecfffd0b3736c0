"""The notices that a forced export carries when its ships or its fleet break a rule."""

from collections.abc import Iterable
from dataclasses import replace

from designer.findings import Finding, errors_among
from designer.fleet.ship import Ship
from designer.layout.card import Card
from designer.pack.card_maker import CardMaker
from designer.pack.forces import Force


def verdict(findings: Iterable[Finding]) -> str:
    """Return a notice such as `NOT LEGAL: over-limit`, or "" if no rule is broken.

    It names only the rules, since a message could reveal a fleet's private details.
    """
    broken = dict.fromkeys(error.rule for error in errors_among(findings))
    return f"NOT LEGAL: {', '.join(broken)}" if broken else ""


def force_verdict(force: Force) -> str:
    """Return the notice for a fleet and all of its ships."""
    findings = _fleet_findings(force)
    for ship in force.ships:
        findings += _ship_findings(ship)
    return verdict(findings)


def row_verdict(own: Iterable[Finding], fleets: Iterable[Finding]) -> str:
    """Return the notice for a row of a table: the rules that it breaks, and then its fleet's."""
    of_fleet = verdict(fleets)
    return ". ".join(filter(None, (verdict(own), of_fleet and f"The fleet is {of_fleet}")))


def as_comment(text: str) -> str:
    """Return a notice as a YAML comment, or "" if there is none."""
    return f"# Exported as {text}\n" if text else ""


def with_verdict_in_notes(ship: Ship, force: Force) -> Ship:
    """Return the ship with any notice added to its notes, for a format with no other place."""
    text = verdict([*_fleet_findings(force), *_ship_findings(ship)])
    if not text:
        return ship
    return replace(ship, notes=f"{ship.notes} Exported as {text}.".lstrip())


class LooseCardMaker(CardMaker):
    """Makes cards that are seen outside a pack, with no footer or roster to carry a notice."""

    def card(self, ship: Ship, force: Force, with_notes: bool = True) -> Card:
        """Return a ship's card, with a warning if its fleet breaks a rule."""
        card = super().card(ship, force, with_notes)
        text = verdict(finding for finding in _fleet_findings(force) if not finding.unreadable)
        if not text:
            return card
        notice = card.words.of("The fleet is NOT LEGAL") + text.removeprefix("NOT LEGAL")
        warnings = filter(None, (card.warning, notice))
        return replace(card, warning=". ".join(warnings))


def _fleet_findings(force: Force) -> list[Finding]:
    return list(force.fleet.findings) if force.fleet else []


def _ship_findings(ship: Ship) -> list[Finding]:
    return [*ship.appraisal.findings, *ship.findings]
