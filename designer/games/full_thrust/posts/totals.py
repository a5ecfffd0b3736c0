"""Where a post can be read in several ways, its own totals choose among them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from designer.files.spelling import quoted
from designer.games.full_thrust.posts.drafting import Draft
from designer.games.full_thrust.posts.statements import Part, Reading, Statement
from designer.games.posts import is_sentence

_MOST_TRIALS = 24  # of each kind, since each prices the whole ship


def with_best_readings(draft: Draft) -> Draft:
    """The draft with whichever readings of its doubtful lines come nearest to its totals."""
    best = draft
    for changes in list(_changes(draft.lines))[:_MOST_TRIALS]:
        if not any(best.shortfall):
            break
        lines = list(best.lines)
        for index, statement in changes.items():
            lines[index] = statement
        trial = Draft(lines, draft.setting)
        if trial.is_a_ship and trial.shortfall < best.shortfall:
            best = trial
    return best


def _changes(lines: Sequence[Statement]) -> Iterator[dict[int, Statement]]:
    """Other readings, by their lines. A writer is consistent, so all together are tried first."""
    doubtful = {index: line for index, line in enumerate(lines) if line.alternatives}
    if len(doubtful) > 1:
        yield {index: _remarked(line.alternatives[0]) for index, line in doubtful.items()}
    for index, line in doubtful.items():
        for alternative in line.alternatives:
            yield {index: _remarked(alternative)}


def _remarked(statement: Statement) -> Statement:
    text = quoted(" ".join(statement.line.text.split()))
    remark = Part("", guesses=[f"{text} was read in the way that suits the post's totals."])
    return replace(statement, reading=statement.reading + Reading([remark]))


def without_afterthoughts(draft: Draft) -> Draft:
    """The draft without systems that come after a break, if it adds up only without them."""
    best = draft
    for end in list(_breaks(draft.lines))[:_MOST_TRIALS]:
        trial = Draft(draft.lines[:end], draft.setting)
        if not trial.is_a_ship or trial.prices != draft.prices:
            continue
        follows_prose = is_sentence(draft.lines[end].line.text)
        if trial.shortfall < best.shortfall or (follows_prose and _fits(trial) and not _fits(best)):
            best = trial
    return best


def _breaks(lines: Sequence[Statement]) -> Iterator[int]:
    """Where a list stops for a gap or for prose, with systems both before and after."""
    listing = [index for index, line in enumerate(lines) if line.fittings]
    for before, after in pairwise(listing):
        between = range(before + 1, after)
        unused = [index for index in between if not lines[index].is_used]
        sentences = [index for index in unused if is_sentence(lines[index].line.text)]
        gaps = [index for index in unused if not lines[index].line.text]
        has_total = any("price" in lines[index].facts for index in between)
        if sentences:
            yield sentences[0]
        elif gaps and (has_total or len(unused) > len(gaps)):
            yield gaps[-1]


def _fits(draft: Draft) -> bool:
    assert draft.design
    return draft.design.mass <= (draft.design.survey.limit or 0)


def posted_price(draft: Draft) -> int:
    """The price to set beside Hullbox's. A ledger may give a subtotal before it."""
    assert draft.design
    own = draft.design.cost, draft.design.loaded_cost
    met = [price for price in draft.prices if price in own]
    return int((met or draft.prices)[0])
