"""The numbers that ftShipBuilder's library, ftLibShip, works out differently from Hullbox."""

from fractions import Fraction
from math import ceil

from designer.arithmetic import Number
from designer.games.full_thrust.model import Appraised, rule_of
from designer.rules.systems import Spec

TOW_STEP = 5
MULTI_ROLE_EXCESS = 66  # ftLibShip adds a torpedo wing's CPV to a multi-role wing's own
_FLAWED_SHARE = Fraction(4, 5)


def totals(unflawed: Appraised, is_flawed: bool) -> dict[str, int]:
    """Return `points` and `cpv`. Their discount for a flawed design covers its craft too."""
    cpv: Number = unflawed.survey.figures["cpv"]
    for _, spec, _ in unflawed.loadout:
        if spec.kind == "fighters":  # gunboats count in points alone
            scope = {**unflawed.scope, **spec.scope}
            cpv += rule_of(spec).cpv.number(scope | {"cost": spec.rule.cost.number(scope)})
        if is_multi_role(spec):
            cpv += MULTI_ROLE_EXCESS
    share = _FLAWED_SHARE if is_flawed else 1
    return {"points": ceil(unflawed.loaded_cost * share), "cpv": ceil(cpv * share)}


def is_multi_role(spec: Spec) -> bool:
    """Return whether something in a loadout is a wing of multi-role fighters."""
    return spec.kind == "fighters" and spec.options["type"] == "multi-role"


def transfer_mass(appraisal: Appraised) -> int:
    """Return the mass that all of a design's tugs can tow, rounded up to a whole step."""
    tows = sum(spec.options["tows"] for _, spec, _ in appraisal.systems if spec.kind == "tug")
    return ceil(Fraction(tows, TOW_STEP)) * TOW_STEP


def is_rounded_alike(capacity: float, ratio: float) -> bool:
    """Return whether a bay has the same mass in floats, where 50 x 1.1 rounds up to 56."""
    return ceil(capacity * ratio) == ceil(Fraction(str(capacity)) * Fraction(str(ratio)))
