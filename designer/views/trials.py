"""A trial's result in words, and as JSON data."""

from collections.abc import Iterator
from typing import Any

from designer.text.words import format_value, join_words, plural
from designer.trials.balance import Curve
from designer.trials.estimates import Estimate
from designer.trials.results import TrialResult
from designer.trials.sides import Side
from designer.trials.trial import Trial

_CLOSE = 0.07  # from an even chance, within which a lead is a slight one
_FEWEST_BATTLES = 10  # to name a winner
_ENOUGH_BATTLES = 100  # to say that two sides are evenly matched
_MANY_DRAWS = 10  # in 100
_UNEQUAL = 0.1  # the difference in points that is worth a reminder
_CURVE_POINTS = 41
_FIRST_COLOUR, _SECOND_COLOUR = "#1c4e9c", "#b3261e"
_LEAST_CONTRAST = 120  # between two sides' colours, summed over red, green and blue

EARNS_MEANS = "its share of all the harm that was done, over its share of all the points"


def percent(share: float) -> str:
    """Return a share as a whole percentage."""
    return f"{round(100 * share)}%"


def span(estimate: Estimate) -> str:
    """Return an interval of shares, as `55 to 65%`."""
    return f"{max(0, round(100 * estimate.low))} to {percent(estimate.high)}"


def colours(trial: Trial) -> tuple[str, str]:
    """Return the sides' own colours; or blue and red, if those are too much alike."""
    first, second = (side.colour or _FIRST_COLOUR for side in trial.sides)
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=False)
    is_distinct = sum(abs(a - b) for a, b in channels) >= _LEAST_CONTRAST
    return (first, second) if is_distinct else (_FIRST_COLOUR, _SECOND_COLOUR)


def _leader(result: TrialResult) -> int:
    return 0 if result.chance.value >= 0.5 else 1


def verdict(result: TrialResult) -> str:
    """Return the headline. It names a winner only if the interval leaves no doubt."""
    chance = result.chance
    if not any(each.earns.value for each in result.classes):
        return "They never harm each other"
    if chance.low <= 0.5 <= chance.high or result.battles < _FEWEST_BATTLES:
        is_sure = result.battles >= _ENOUGH_BATTLES
        return "They are evenly matched" if is_sure else "It is too soon to say"
    name = result.trial.sides[_leader(result)].name
    is_slight = abs(chance.value - 0.5) < _CLOSE
    return f"{name} is a little stronger" if is_slight else f"{name} is the stronger"


def summary(result: TrialResult) -> str:
    """Return how often the leader wins, how surely, and how long a battle lasts."""
    leader = _leader(result)
    side, other = result.trial.sides[leader], result.trial.sides[1 - leader]
    wins = round(100 * (result.wins[leader] / result.battles))
    doubt = max(1, round(100 * (result.chance.high - result.chance.low) / 2))
    draws = round(100 * (result.draws / result.battles))
    drawn = f", and {draws} are drawn" if draws >= _MANY_DRAWS else ""
    turns = plural(round(result.turns.value), result.trial.rules.turn_name)
    sentences = [f"{side.name} wins {wins} battles in 100, give or take {doubt}{drawn}."]
    if 2 * result.draws > result.battles:
        sentences = [f"{draws} battles in 100 are drawn."]
    extra = float(side.points / other.points - 1)
    if abs(extra) >= _UNEQUAL:
        sentences.append(
            f"{side.name} has {percent(abs(extra))} {'more' if extra > 0 else 'fewer'} points."
        )
    return " ".join([*sentences, f"A battle lasts about {turns}."])


def even_advice(result: TrialResult) -> str:
    """Return what would make an even fight, as words that follow `For an even fight,`."""
    curve = result.curve
    assert curve
    second = result.trial.sides[1]
    currency = second.ships[0].currency
    if curve.even is None:
        fewest, most = map(rounded, curve.tried)
        need = f"more than {most}" if curve.factor > 1 else f"less than {fewest}"
        return f"{second.name} would need {need} {currency}, which is as far as this trial went"
    points, low, high = curve.even
    interval = f"{rounded(low)} to {rounded(high)}"
    if low <= curve.now <= high:
        return f"change nothing: {second.name} is even at {interval} {currency}"
    change = rounded(abs(points - curve.now), figures=2)
    way = "more" if points > curve.now else "less"
    return f"give {second.name} about {change} {currency} {way}: {interval} in all"


def rounded(points: float, figures: int = 3) -> str:
    """Return points with no more figures than a trial can vouch for."""
    return format_value(round(float(f"{points:.{figures}g}")))


def curve_points(curve: Curve) -> list[tuple[float, Estimate]]:
    """Return the first side's chance at a span of the second's points, which has now and even."""
    low, high = curve.tried
    if curve.even:
        even = curve.even.value
        low = max(min(curve.now, even) * 0.75, min(low, even))
        high = min(max(curve.now, even) * 1.25, max(high, even))
    step = (high - low) / (_CURVE_POINTS - 1)
    return [(low + n * step, curve.chance_at(low + n * step)) for n in range(_CURVE_POINTS)]


def assumptions(result: TrialResult) -> list[str]:
    """Return what the figures take for granted, as sentences."""
    trial = result.trial
    first, second = trial.sides
    table = f"{trial.size.real:g} by {trial.size.imag:g} {trial.movement.unit}".strip()
    turns = plural(trial.movement.turns, trial.rules.turn_name)
    doctrines = f"{first.name} by {result.doctrines[0]}, and {second.name} by {result.doctrines[1]}"
    if len(set(result.doctrines)) == 1:
        doctrines = f"each by {result.doctrines[0]}"
    return [
        f"A computer commands both sides, {doctrines}. Good players will do better with either.",
        f"They meet from the short edges of a table of {table}.",
        f"A side breaks off when half its points are lost. After {turns}, the higher score wins.",
        *(f"{side.name} starts with its present damage." for side in trial.sides if _is_hurt(side)),
        *trial.rules.assumptions([*first.ships, *second.ships]),
    ]


def _is_hurt(side: Side) -> bool:
    return any(ship.damage.as_data() for ship in side.ships)


def not_played(result: TrialResult) -> Iterator[str]:
    """Yield a sentence for each side that has systems which had no part."""
    for index, side in enumerate(result.trial.sides):
        own = [each for each in result.left_out if each.side == index]
        names = [f"{each.number} × {each.name}" if each.number > 1 else each.name for each in own]
        items = [f"{name} ({format_value(e.points)})" for name, e in zip(names, own, strict=True)]
        total = f"{format_value(sum(each.points for each in own))} {side.ships[0].currency}"
        if len(own) == 1:
            yield f"{side.name}: {names[0]}, {total}."
        elif own:
            yield f"{side.name}: {join_words(items, 'and')}; {total} in all."


def trial_data(result: TrialResult) -> dict[str, Any]:
    """Return the result as JSON data. Each interval is a 95% one."""
    trial = result.trial
    names = [side.name for side in trial.sides]
    even = result.curve.even if result.curve else None
    sides = [
        {"name": side.name, "ships": len(side.ships), "points": side.points, "wins": wins}
        | {"doctrine": doctrine}
        for side, wins, doctrine in zip(trial.sides, result.wins, result.doctrines, strict=True)
    ]
    classes = [
        {"side": names[each.side], "name": each.name, "ships": each.ships, "points": each.points}
        | _figure("earns", each.earns)
        | _figure("lives", each.lives)
        for each in result.classes
    ]
    left_out = [
        {"side": names[side], "name": name, "count": number, "points": points}
        for side, name, number, points in result.left_out
    ]
    return {
        "game": trial.game.name,
        "seed": trial.seed,
        "battles": result.battles,
        "verdict": verdict(result),
        **_figure("chance", result.chance, interval="interval"),
        "draws": result.draws,
        **_figure("turns", result.turns),
        **(_figure("even", even) if result.curve else {}),
        "sides": sides,
        "classes": classes,
        "left_out": left_out,
        "assumptions": assumptions(result),
    }


def _figure(name: str, estimate: Estimate | None, interval: str = "") -> dict[str, Any]:
    interval = interval or f"{name}_interval"
    if estimate is None:
        return {name: None, interval: None}
    value, low, high = (round(each, 4) for each in estimate)
    return {name: value, interval: [low, high]}
