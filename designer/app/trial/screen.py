"""The trial screen. Showing it fights nothing: the page asks for each slice of battles apart."""

from typing import Any

from designer import limits
from designer.app.core import entrants
from designer.app.core.context import RequestContext, View
from designer.app.core.file_index import TEXT_SUFFIXES
from designer.app.core.running_trials import RunningTrial
from designer.app.trial.curve_chart import curve_chart
from designer.app.trial.opening import open_trial
from designer.app.trial.usual_sides import sensible_enemy, usual_first
from designer.app.trial.watching import watched_in
from designer.findings import HullboxError, errors_among
from designer.trials.schedule import USUAL_BATTLES
from designer.views import trials as words
from designer.views.trial_maps import LABEL_SIZE

_TRIAL_KEYS = (*entrants.SIDE_KEYS, "seed", "battles")  # the rest of the address is how it is seen


def show(context: RequestContext) -> View:
    """Return the screen. Whatever is wrong, its sides and its set-up can still be changed."""
    _complete_address(context)
    names = [context.query[key] for key in entrants.SIDE_KEYS]
    infos = [entrants.describe(context, name) for name in names]
    variables: dict[str, Any] = {
        "trial_query": {key: context.query[key] for key in _TRIAL_KEYS},
        "infos": infos,
        "game": next((info.game for info in infos if info and info.game), ""),
        "is_first_own": not entrants.is_sample(names[0]),
        "trial": None,
        "result": None,
        "faults": (),
    }
    try:
        variables |= _trial_variables(context, *open_trial(context))
    except HullboxError as error:
        variables["faults"] = errors_among(error.findings) or error.findings
        variables["own_files"] = context.index.names_ending(*TEXT_SUFFIXES)
    return View("trial.html", variables, title="Trial")


def _complete_address(context: RequestContext) -> None:
    """Put every choice in the address, so that a reload or a new file cannot change it."""
    first = context.query.get("first") or usual_first(context)
    context.update_query(
        first=first,
        second=context.query.get("second") or sensible_enemy(context, first),
        seed=context.query.get("seed", str(entrants.USUAL_SEED)),
        battles=context.query.get("battles", str(USUAL_BATTLES)),
    )


def _trial_variables(context: RequestContext, trial: RunningTrial, battles: int) -> dict[str, Any]:
    if trial.faults:
        raise HullboxError(trial.faults)
    result = trial.result
    is_finished = trial.is_finished(battles)
    ships = sum(len(side.ships) for side in trial.sides)
    return {
        "trial": trial,
        "battles": battles,
        "more": min(USUAL_BATTLES, limits.TRIAL_WORK // ships - battles),
        "is_finished": is_finished,
        "is_fighting": not is_finished and "stopped" not in context.query,
        "result": result,
        "words": words,
        "chart": curve_chart(result.curve) if result and result.curve else None,
        "watched": watched_in(context, trial),
        "label_size": LABEL_SIZE,
    }
