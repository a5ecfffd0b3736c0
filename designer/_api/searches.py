"""The public ways to search by fighting: for a fair price, and for a better design."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from designer._api import keywords
from designer._api.attacks import read_dice
from designer._api.paths import Paths, as_paths
from designer._api.trials import entrant_at
from designer.edit.proposals import save_proposal
from designer.reading.free_paths import free_path
from designer.searches import improving
from designer.searches.opponents import opponent_for
from designer.searches.price_questions import question_of
from designer.searches.pricing import find_price
from designer.searches.rounds import run_search
from designer.views import improvements, prices
from designer.workspace.workspace import StrPath, Workspace


@dataclass(frozen=True)
class Price:
    """`ratio` is how many of the other weapon it is worth. `data` is the command's JSON."""

    verdict: str
    ratio: float
    fair_cost: float
    interval: tuple[float, float]
    data: Mapping[str, Any]


@dataclass(frozen=True)
class Proposal:
    """A better design. `text` is its file, to be saved beside the one that it was made from."""

    text: str
    changes: Sequence[str]
    chance: float
    interval: tuple[float, float]


@dataclass(frozen=True)
class Improvement:
    """`chance` is the old design's. The best proposal is first. `data` is the command's JSON."""

    verdict: str
    chance: float
    proposals: Sequence[Proposal]
    data: Mapping[str, Any]


def price(
    system: str,
    *,
    game: str,
    against: str | None = None,
    seed: int | None = None,
    rules: Paths = (),
) -> Price:
    """Find what a weapon or a defence is worth beside another weapon, and its fair cost."""
    workspace = Workspace(rules=as_paths(rules))
    book = workspace.rulebooks.book(workspace.game(keywords.read("game", game)))
    reference = None if against is None else keywords.read("against", against)
    question = question_of(
        prices.starter_for_prices(book), keywords.read("system", system), reference
    )
    found = run_search(find_price(question, read_dice(None, seed).seed))
    cost, low, high = found.fair_cost
    data = prices.price_data(found)
    return Price(prices.verdict(found), found.ratio.value, cost, (low, high), data)


def improve(
    design: StrPath, *, against: StrPath | None = None, seed: int | None = None, rules: Paths = ()
) -> Improvement:
    """Look for better legal designs at no more cost. No file is changed."""
    workspace = Workspace(rules=as_paths(rules))
    original = improving.require_design(entrant_at(design, workspace))
    enemy = None if against is None else entrant_at(against, workspace)
    opponent = opponent_for(original, enemy, workspace)
    found = run_search(improving.improve(original, opponent, read_dice(None, seed).seed))
    path = free_path(str(original.design.name), Path(design).parent, workspace, ".yaml")
    proposals = []
    for each in found.proposals:
        (document,) = save_proposal(original, each.design, path, workspace).documents
        chance, low, high = each.measure.chance
        changes = improvements.changes(each)
        proposals.append(Proposal(document.source.text, changes, chance, (low, high)))
    data = improvements.improvement_data(found)
    return Improvement(improvements.verdict(found), found.measure.chance.value, proposals, data)
