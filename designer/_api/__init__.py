"""The public Python API. `designer/__init__.py` exports its names."""

from designer._api.attacks import Attack, Fired, Odds, attack, attack_odds, fire, fire_odds
from designer._api.battles import Battle
from designer._api.campaigns import update_fleets
from designer._api.documents import Document
from designer._api.importing import import_files
from designer._api.paths import check, export, load, print_pdf, show
from designer._api.results import Design, Fleet, Report, Ship
from designer._api.searches import Improvement, Price, Proposal, improve, price
from designer._api.trials import Trial, trial
from designer.combat.events import Event
from designer.workspace.outputs import Written

__all__ = [
    "Attack",
    "Battle",
    "Design",
    "Document",
    "Event",
    "Fired",
    "Fleet",
    "Improvement",
    "Odds",
    "Price",
    "Proposal",
    "Report",
    "Ship",
    "Trial",
    "Written",
    "attack",
    "attack_odds",
    "check",
    "export",
    "fire",
    "fire_odds",
    "import_files",
    "improve",
    "load",
    "price",
    "print_pdf",
    "show",
    "trial",
    "update_fleets",
]
