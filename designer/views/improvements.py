"""What a search for a better design, or a better fleet, has found: in words and as data."""

from collections.abc import Iterator, Sequence
from typing import Any

from designer.searches.differences import Difference
from designer.searches.fleet_choice import FleetChoice
from designer.searches.improving import Improvement, Proposal
from designer.searches.racing import Measure
from designer.text.words import format_value, join_words, plural
from designer.trials.estimates import Estimate
from designer.views.trials import percent, span

_WORTH_SAYING = 0.05  # the least gain in chance that says more than the gain in margin does


def verdict(found: Improvement) -> str:
    """Return the headline."""
    name, enemy = found.design.design.name, found.opponent.side.name
    if not found.proposals:
        return f"Nothing better than {name} was found against {enemy}"
    verb = "does" if len(found.proposals) == 1 else "do"
    return f"{plural(len(found.proposals), 'design')} {verb} better than {name} against {enemy}"


def baseline(found: Improvement) -> str:
    """Return how the design does as it is."""
    design = found.design
    cost = f"{format_value(design.loaded_cost)} {design.game.currency}"
    return f"As it is, {design.design.name} costs {cost} and wins {chance(found.measure)}."


def chance(measure: Measure) -> str:
    """Return a chance of winning, with its interval."""
    return f"{percent(measure.chance.value)} of battles ({span(measure.chance)})"


def gain(measure: Measure, old: Measure) -> str:
    """Return what a proposal gained. Where both nearly always win or lose, that is in losses."""
    words = f"Wins {chance(measure)}"
    if measure.chance.value - old.chance.value >= _WORTH_SAYING:
        return f"{words}, up from {percent(old.chance.value)}"
    better = percent(measure.margin.value - old.margin.value)
    return f"{words}, and trades losses better by {better} of a side's points"


def changes(proposal: Proposal) -> list[str]:
    """Return what was changed, as sentences."""
    figures = [each for each in proposal.differences if not each.entry]
    systems = [each for each in proposal.differences if each.entry]
    sentences = []
    for verb, is_more in (("Adds", True), ("Takes off", False)):
        named = [_systems(each) for each in systems if each.is_more == is_more]
        if named:
            sentences.append(f"{verb} {join_words(named, 'and')}.")
    if figures:
        steps = "; ".join(f"{each.subject} {each.old} → {each.new}" for each in figures)
        sentences.append(f"{steps[0].upper()}{steps[1:]}.")
    return sentences


def _systems(difference: Difference) -> str:
    count = abs(int(difference.new) - int(difference.old))
    _, _, details = difference.entry.partition(" ")
    return f"{count} × {difference.subject}" + (f" ({details})" if details else "")


def assumptions(found: Improvement) -> Iterator[str]:
    """Yield what the search takes for granted."""
    opponent = found.opponent
    enemy = opponent.side
    classes = join_words(dict.fromkeys(str(ship.design.name) for ship in enemy.ships), "and")
    ships = plural(opponent.own_ships, "ship")
    if opponent.share == 1:
        yield f"{ships} of each design met {plural(len(enemy.ships), 'ship')}: {classes}."
    else:
        yield f"{ships} of each design met about equal points, drawn each time from {classes}."
    yield "A ship that is tuned to one enemy may do worse against another."
    yield "Whatever a trial cannot judge, such as cargo or a jump drive, stays aboard."
    battles = plural(len(found.measure.outcomes), "battle")
    yield (
        f"{plural(found.tried, 'design')} raced. The figures are from {battles} more for each "
        f"of the best, with fresh dice and the usual doctrine. The seed was {found.seed}."
    )


def improvement_data(found: Improvement) -> dict[str, Any]:
    """Return the command's JSON."""
    return {
        "design": str(found.design.design.name),
        "against": found.opponent.side.name,
        "cost": found.design.loaded_cost,
        **_measure_data(found.measure),
        "proposals": list(map(_proposal_data, found.proposals)),
        "tried": found.tried,
        "seed": found.seed,
        "assumes": list(assumptions(found)),
    }


def _proposal_data(proposal: Proposal) -> dict[str, Any]:
    return {
        "cost": proposal.design.loaded_cost,
        **_measure_data(proposal.measure),
        "changes": [
            {"what": each.entry or each.subject, "from": each.old, "to": each.new}
            for each in proposal.differences
        ],
    }


def _measure_data(measure: Measure) -> dict[str, Any]:
    chance, *interval = _rounded(measure.chance)
    margin, *margin_interval = _rounded(measure.margin)
    return {
        "battles": len(measure.outcomes),
        "chance": chance,
        "interval": interval,
        "margin": margin,
        "margin_interval": margin_interval,
    }


def _rounded(estimate: Estimate) -> Sequence[float]:
    return [round(each, 3) for each in estimate]


def choice_sentences(choice: FleetChoice) -> list[str]:
    """Return how a fleet that was filled by trial does, beside one filled by points alone."""
    enemy = choice.enemy.name
    if choice.is_better:
        result = f"{gain(choice.measure, choice.by_points)}, beside a fleet chosen by points alone."
    else:
        result = f"Wins {chance(choice.measure)}. Points alone choose it, and none did better."
    battles = plural(len(choice.measure.outcomes), "battle")
    method = f"{plural(choice.tried, 'fleet')} raced. The figures are from {battles} more"
    return [f"Against {enemy}: {result}", f"{method}, with fresh dice. The seed was {choice.seed}."]


def choice_data(choice: FleetChoice) -> dict[str, Any]:
    """Return the JSON of a fleet that was filled by trial."""
    return {
        "against": choice.enemy.name,
        **_measure_data(choice.measure),
        "by_points": _measure_data(choice.by_points),
        "tried": choice.tried,
        "seed": choice.seed,
    }
