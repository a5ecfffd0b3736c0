"""Use a post's own totals to choose among the ways in which it can be read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from designer.formats.common import single_spaced
from designer.formats.full_thrust_posts.candidates import Candidate
from designer.formats.full_thrust_posts.parsed import Fragment, Parse, ParsedLine
from designer.formats.posts.titles import is_sentence
from designer.text.words import quoted

_MAX_TRIALS = 24  # in each search, since a trial prices the whole ship


def choose_alternatives(candidate: Candidate) -> Candidate:
    """Return the candidate with whichever parses of its ambiguous lines best suit its totals."""
    best = candidate
    for replacements in islice(_alternatives(candidate.lines), _MAX_TRIALS):
        if not any(best.mismatch):
            break
        lines = [replacements.get(index, line) for index, line in enumerate(best.lines)]
        trial = Candidate(lines, candidate.rule_set)
        if trial.is_ship and trial.mismatch < best.mismatch:
            best = trial
    return best


def _alternatives(lines: Sequence[ParsedLine]) -> Iterator[dict[int, ParsedLine]]:
    """Yield sets of other parses to try, by the indexes of their lines."""
    ambiguous = {index: line for index, line in enumerate(lines) if line.alternatives}
    if len(ambiguous) > 1:  # a writer is consistent, so try changing them all together first
        yield {index: _with_guess(line.alternatives[0]) for index, line in ambiguous.items()}
    for index, line in ambiguous.items():
        for alternative in line.alternatives:
            yield {index: _with_guess(alternative)}


def _with_guess(parsed: ParsedLine) -> ParsedLine:
    text = quoted(single_spaced(parsed.line.text))
    guess = Fragment("", guesses=[f"{text} was read in the way that suits the post's totals."])
    return replace(parsed, parse=parsed.parse + Parse([guess]))


def drop_trailing_systems(candidate: Candidate) -> Candidate:
    """Return the candidate without the systems after a break, if it adds up only without them."""
    best = candidate
    for end in islice(_breaks(candidate.lines), _MAX_TRIALS):
        trial = Candidate(candidate.lines[:end], candidate.rule_set)
        if not trial.is_ship or trial.prices != candidate.prices:
            continue
        follows_prose = is_sentence(candidate.lines[end].line.text)
        now_fits = best.is_heavier_than(1) and not trial.is_heavier_than(1)
        if trial.mismatch < best.mismatch or (follows_prose and now_fits):
            best = trial
    return best


def _breaks(lines: Sequence[ParsedLine]) -> Iterator[int]:
    """Yield each index at which a list stops for a gap or for prose, and later goes on."""
    with_items = [index for index, line in enumerate(lines) if line.items]
    for before, after in pairwise(with_items):
        between = range(before + 1, after)
        unused = [index for index in between if not lines[index].is_used]
        sentences = [index for index in unused if is_sentence(lines[index].line.text)]
        gaps = [index for index in unused if not lines[index].line.text]
        has_total = any("price" in lines[index].stats for index in between)
        if sentences:
            yield sentences[0]
        elif gaps and (has_total or len(unused) > len(gaps)):
            yield gaps[-1]
