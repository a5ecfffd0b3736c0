"""A system's fair price, in words and as data."""

from typing import Any, Literal

from designer.findings import input_error
from designer.rules.appraisal import Appraisal
from designer.rules.rulebook import Rulebook
from designer.searches.price_questions import SHIPS_A_SIDE, Fitting
from designer.searches.pricing import Price
from designer.text.words import format_value, plural
from designer.trials.estimates import Estimate
from designer.views.systems import starter_design

Standing = Literal["too cheap", "too dear", "fairly priced", "not worth its mass", "hard to price"]
_JUDGMENTS: dict[Standing, str] = {
    "too cheap": ", which is too little",
    "too dear": ", which is too much",
    "fairly priced": ", which is fair, as far as these battles can tell",
    "hard to price": "",
}


def starter_for_prices(book: Rulebook) -> Appraisal:
    """Return the design that systems are tried on. Raises HullboxError if there is none."""
    starter = starter_design(book)
    if starter is None:
        problem = f"{book.game.title} has no starter design that these rules allow, to try it on."
        raise input_error("bad-trial", f"{problem} Compare two designs in a trial.")
    return starter


def verdict(price: Price) -> str:
    """Return what the system is worth beside the reference."""
    question = price.question
    worth = f"{max(price.ratio.value, 0):.2f} × {question.reference.title}"
    if price.is_at_least:
        return f"{question.system.title} is worth more than {worth}."
    return f"{question.system.title} is worth {worth} ({ratio_span(price.ratio)})."


def worth_rows(price: Price) -> list[tuple[str, str, str]]:
    """Return each kind of enemy, what the system is worth against it, and how surely."""
    rows = []
    for name, ratio in price.ratios.items():
        if ratio:
            rows.append((name, f"{max(ratio.value, 0):.2f}", f"({ratio_span(ratio)})"))
        else:
            rows.append((name, "–", "(no number would be a match)"))
    return rows


def cost_span(price: Price) -> str:
    """Return the fair cost's interval."""
    _, low, high = (format_value(round(each)) for each in price.fair_cost)
    return f"{low} or more" if price.is_at_least else f"{low} to {high}"


def standing(price: Price) -> Standing:
    """Return how the present cost stands to the fair one."""
    fair, cost = price.fair_cost, price.question.system.cost
    if cost < fair.low:
        return "too cheap"
    if price.is_at_least:
        return "hard to price"
    if not fair.high:
        return "not worth its mass"
    return "too dear" if cost > fair.high else "fairly priced"


def ratio_span(ratio: Estimate) -> str:
    """Return a ratio's interval."""
    return f"{max(ratio.low, 0):.2f} to {max(ratio.high, 0):.2f}"


def advice(price: Price) -> str:
    """Return the fair cost, and how the present one stands to it."""
    fair, system = price.fair_cost, price.question.system
    now = f"It costs {format_value(system.cost)} now"
    value = format_value(round(fair.value))
    if standing(price) == "not worth its mass":
        return f"It is not worth its mass of {format_value(system.mass)} at any cost. {now}."
    figure = f"more than {value}" if price.is_at_least else f"{value} ({cost_span(price)})"
    return f"A fair cost is {figure}. {now}{_JUDGMENTS[standing(price)]}."


def assumptions(price: Price) -> list[str]:
    """Return what the price takes for granted."""
    question = price.question
    system, reference = question.system, question.reference
    fit = _fit(system)
    if question.is_defence:
        fit += f" and {_fit(reference)}"
    sentences = [
        f"{plural(SHIPS_A_SIDE, 'ship')} with {fit} each met like hulls with {reference.entry}."
    ]
    sentences.append(f"{reference.title} is taken to be fair at {format_value(reference.cost)}.")
    if question.is_defence:
        sentences.append("Every enemy has that weapon. Against mixed fleets, it is worth less.")
    if question.overhead and (system.mass or reference.mass):
        needs = "of hull, drive and fire control"
        sentences.append(f"Each unit of mass needs {question.overhead:.3g} points {needs}.")
    return sentences


def _fit(fitting: Fitting) -> str:
    return f"{fitting.number}x {fitting.entry}"


def price_data(price: Price) -> dict[str, Any]:
    """Return the command's JSON. `interval` is the fair cost's."""
    question, fair = price.question, price.fair_cost
    return {
        "system": question.system.entry,
        "against": question.reference.entry,
        **_ratio_data(price.ratio),
        "is_at_least": price.is_at_least,
        "mass": question.system.mass,
        "cost": question.system.cost,
        "fair_cost": round(fair.value, 1),
        "interval": [round(fair.low, 1), round(fair.high, 1)],
        "enemies": [{"name": name, **_ratio_data(ratio)} for name, ratio in price.ratios.items()],
        "battles": price.battles,
        "seed": price.seed,
        "assumes": assumptions(price),
    }


def _ratio_data(ratio: Estimate | None) -> dict[str, Any]:
    if ratio is None:
        return {"ratio": None, "ratio_interval": None}
    value, low, high = (round(each, 3) for each in ratio)
    return {"ratio": value, "ratio_interval": [low, high]}
