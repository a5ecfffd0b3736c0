"""From the screen's address to its trial, and the requests that fight it and print it."""

from contextlib import suppress

from designer.app.core.context import RequestContext
from designer.app.core.entrants import SIDE_KEYS, USUAL_SEED, key_of, read_entrant, workspace_for
from designer.app.core.messages import Reply
from designer.app.core.running_trials import RunningTrial
from designer.exports.trial_reports import draw_report
from designer.files.file_names import FileNames
from designer.findings import HullboxError, input_error
from designer.text.parsing import parse_int
from designer.text.spelling import slug
from designer.trials.schedule import USUAL_BATTLES
from designer.trials.sides import require_within_limits, sides_of


def open_trial(context: RequestContext) -> tuple[RunningTrial, int]:
    """Return the trial that the address names, and how many battles are wanted of it."""
    names = [context.query.get(key, "") for key in SIDE_KEYS]
    seed = _whole_number(context, "seed", "the seed", USUAL_SEED)
    battles = _whole_number(context, "battles", "the number of battles", USUAL_BATTLES)
    request = (*names, seed, context.index.scan())
    trials = context.state.trials
    trial = trials.keep(request, trials.find(request) or _read_trial(context, names, seed))
    require_within_limits(trial.sides, battles)
    return trial, battles


def _whole_number(context: RequestContext, key: str, title: str, default: int) -> int:
    try:
        return parse_int(context.query.get(key, default))
    except ValueError as error:
        raise input_error("bad-option", f"{title} {error}. Change it in Set-up.") from None


def _read_trial(context: RequestContext, names: list[str], seed: int) -> RunningTrial:
    workspace = workspace_for(context, names)
    first, second = (read_entrant(context, name, workspace) for name in names)
    return RunningTrial(key_of(names, seed, workspace), sides_of(first, second), seed)


def fight_slice(context: RequestContext) -> None:
    """Fight a few more battles. The page then asks for the screen again."""
    with suppress(HullboxError):  # the screen says what is wrong
        trial, battles = open_trial(context)
        trial.fight_slice(battles)


def download_report(context: RequestContext) -> Reply:
    """Return a PDF of the result that the screen shows, even if more battles are to come."""
    trial, battles = open_trial(context)
    if not trial.result:
        trial.fight_slice(battles)
    if not trial.result:
        raise HullboxError(trial.faults)
    first, second = trial.sides
    stem = FileNames().claim(slug(f"{first.name} v {second.name} trial"))
    return Reply(draw_report(trial.result, ".pdf"), "application/pdf", name=f"{stem}.pdf")
