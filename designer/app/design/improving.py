"""The Improve screen: better designs near one, each of which can be opened as a variant."""

from typing import Any

from designer.app.core import entrants, pictures
from designer.app.core.context import RequestContext, View
from designer.app.core.dead_links import without_dead_links
from designer.app.core.messages import bad_request
from designer.app.core.running_searches import RunningSearch
from designer.edit.proposals import save_proposal, variant_name
from designer.findings import HullboxError, errors_among
from designer.fleet.ship import ship_of_design
from designer.pack.forces import Force
from designer.searches import improving
from designer.searches.improving import Improvement, Proposal
from designer.searches.opponents import opponent_for
from designer.searches.rounds import Search
from designer.views import improvements, trials


def show(context: RequestContext) -> View:
    """Return the screen. Showing it searches nothing: the page asks for each slice apart."""
    info = entrants.describe(context, context.query.get("file", ""))
    variables: dict[str, Any] = {
        "name": info.name if info else "",
        "enemies": entrants.enemies_for(context, info.game if info else ""),
        "search": None,
        "words": improvements,
        "percent": trials.percent,
    }
    try:
        search = _open_search(context)
        variables |= {"search": search, "faults": search.faults}
    except HullboxError as error:
        if not context.workspace.is_file(context.file):
            raise  # for the screen that leads home, since this one leads back to the design
        faults = errors_among(error.findings) or error.findings
        variables["faults"] = without_dead_links(context, faults)
    return View("improve.html", variables, title="Improve")


def _open_search(context: RequestContext) -> RunningSearch[Improvement]:
    names = list(filter(None, (context.file.as_posix(), context.query.get("against"))))
    seed = context.query_int("seed", entrants.USUAL_SEED)
    workspace = entrants.workspace_for(context, names)
    design, *enemy = (entrants.read_entrant(context, name, workspace) for name in names)

    def begin() -> Search[Improvement]:
        original = improving.require_design(design)
        opponent = opponent_for(original, enemy[0] if enemy else None, workspace)
        return (yield from improving.improve(original, opponent, seed))

    return context.state.searches.open(entrants.key_of(["improve", *names], seed, workspace), begin)


def _requested_proposal(context: RequestContext, place: int) -> tuple[Improvement, Proposal]:
    found = _open_search(context).answer
    if not found or not 0 <= place < len(found.proposals):
        raise bad_request()
    return found, found.proposals[place]


def show_card(context: RequestContext) -> View:
    """Return a proposal's card."""
    _, proposal = _requested_proposal(context, context.query_int("proposal", 0))
    ship = ship_of_design(proposal.design)
    cards, _ = pictures.card_images(ship, Force([ship]), context.workspace)
    return View("parts/proposal-card.html", {"cards": cards})


def _open_as_variant(context: RequestContext) -> None:
    found, proposal = _requested_proposal(context, context.form_int("proposal"))
    name = variant_name(found.design, context.file, context.workspace)
    path = context.free_path(name, context.file.parent)
    context.save_and_notify(save_proposal(found.design, proposal.design, path, context.workspace))
    context.redirect("design", file=path.as_posix())


ACTIONS = {"open-variant": _open_as_variant}
