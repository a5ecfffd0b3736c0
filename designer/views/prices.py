"""A system's fair price, in words and as data."""

from typing import Any

from designer.text.words import format_value, plural
from designer.trials.estimates import Estimate
from designer.trials.pricing import SHIPS_A_SIDE, Fitting, Price


def verdict(price: Price) -> str:
    """Return what the system is worth beside the reference."""
    question = price.question
    worth = f"{max(price.ratio.value, 0):.2f} × {question.reference.spec.title}"
    return f"{question.system.spec.title} is worth {worth} ({ratio_span(price.ratio)})."


def ratio_span(ratio: Estimate) -> str:
    """Return a ratio's interval."""
    return f"{max(ratio.low, 0):.2f} to {max(ratio.high, 0):.2f}"


def advice(price: Price) -> str:
    """Return the fair cost, and how the present one stands to it."""
    fair, system = price.fair_cost, price.question.system
    now = f"It costs {format_value(system.cost)} now"
    if fair.high < 0:
        return f"It is not worth its mass of {format_value(system.mass)} at any cost. {now}."
    judgment = "which is fair, as far as these battles can tell"
    if not fair.low <= system.cost <= fair.high:
        judgment = "which is too much" if system.cost > fair.high else "which is too little"
    value, low, high = (round(max(each, 0)) for each in fair)
    return f"A fair cost is {value} ({low} to {high}). {now}, {judgment}."


def assumptions(price: Price) -> list[str]:
    """Return what the price takes for granted."""
    question = price.question
    system, reference = question.system, question.reference
    fit = _fit(system)
    if question.is_defence:
        fit += f" and {_fit(reference)}"
    sentences = [
        f"{plural(SHIPS_A_SIDE, 'ship')} with {fit} each met like hulls with {reference.spec}."
    ]
    sentences.append(
        f"{reference.spec.title} is taken to be fair at {format_value(reference.cost)}."
    )
    if question.is_defence:
        sentences.append("Every enemy has that weapon. Against mixed fleets, it is worth less.")
    if question.overhead and (system.mass or reference.mass):
        needs = "of hull, drive and fire control"
        sentences.append(f"Each unit of mass needs {question.overhead:.3g} points {needs}.")
    return sentences


def _fit(fitting: Fitting) -> str:
    return f"{fitting.number}x {fitting.spec}"


def price_data(price: Price) -> dict[str, Any]:
    """Return the command's JSON. `interval` is the fair cost's."""
    question, fair = price.question, price.fair_cost
    return {
        "system": str(question.system.spec),
        "against": str(question.reference.spec),
        **_ratio_data(price.ratio),
        "mass": question.system.mass,
        "cost": question.system.cost,
        "fair_cost": round(fair.value, 1),
        "interval": [round(fair.low, 1), round(fair.high, 1)],
        "enemies": [{"name": name, **_ratio_data(ratio)} for name, ratio in price.ratios.items()],
        "battles": question.battles,
        "seed": price.seed,
        "assumes": assumptions(price),
    }


def _ratio_data(ratio: Estimate | None) -> dict[str, Any]:
    if ratio is None:
        return {"ratio": None, "ratio_interval": None}
    value, low, high = (round(each, 3) for each in ratio)
    return {"ratio": value, "ratio_interval": [low, high]}
