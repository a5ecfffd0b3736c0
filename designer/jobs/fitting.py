"""What-ifs on a design: the smallest hull for it, what else would fit, and lucky roundings."""

from collections.abc import Iterator

from designer import games
from designer.files.spelling import Number, shown, slug
from designer.files.tree import as_list, tree_at
from designer.findings import HullboxError
from designer.games.game import AnyAppraisal, Game
from designer.reading.designs import Setting, appraise
from designer.reading.run import Run
from designer.rules.model import Rules, SystemRule

_NEARBY = 5


def variant(design: AnyAppraisal, run: Run, key: str, value: object) -> AnyAppraisal | None:
    """The design with one key changed, if that can be read."""
    node = tree_at({**design.node, slug(key): value}, design.node.place)
    try:
        return appraise(node, Setting(rules=run.imposed), run.shelf)
    except HullboxError:
        return None


def _spare(design: AnyAppraisal) -> Number:
    return (design.survey.limit or 0) - design.mass


def _faults(design: AnyAppraisal) -> set[str]:
    return {finding.rule for finding in design.findings if finding.severity == "error"}


def smallest(design: AnyAppraisal, run: Run) -> object | None:
    """The least size that holds the design: a legal one if there is any, else one that has room."""
    sizes = games.load(design.design.game).sizes
    if sizes is None:
        return None
    key, values = sizes
    roomy: list[tuple[int, int, object]] = []
    for value in values:
        trial = variant(design, run, key, value)
        if trial and _spare(trial) >= 0:
            if not _faults(trial):
                return value
            roomy.append((len(_faults(trial)), len(roomy), value))
            if len(roomy) > 60:  # whatever is wrong, a bigger hull is not mending it
                break
    return min(roomy)[2] if roomy else None


def examples(kind: str, rule: SystemRule, rules: Rules, game: Game) -> Iterator[str]:
    """The plainest way to write a system at each of its sizes."""
    needed = [
        f"{name}=6" for name, option in rules.options_of(rule).items() if option.default is None
    ]
    for size in rule.sizes or [1]:
        name = f"{kind}-{size}" if rule.sizes and size != rule.default_size else kind
        counts = list(rule.arcs.at(size))
        implied = rule.default_arcs or counts in ([], [len(game.compass.names)])
        count = next((n for n in counts if n != 2), counts[0]) if counts else 0
        yield " ".join((name, *(() if implied else game.compass.forward(count)), *needed))


def would_fit(design: AnyAppraisal, run: Run) -> list[str]:
    """The largest size of each system that could be added without breaking a rule."""
    if _spare(design) <= 0 or len(design.systems) > 200:
        return []
    game, fits = games.load(design.design.game), {}
    for kind, rule in design.rules.systems.items():
        for entry in examples(kind, rule, design.rules, game):
            trial = variant(design, run, "systems", [*as_list(design.node.get("systems")), entry])
            if trial and _faults(trial) <= _faults(design) and _spare(trial) >= 0:
                fits[kind] = entry.split()[0]
    return list(fits.values())


def bargains(design: AnyAppraisal, run: Run) -> list[str]:
    """Nearby sizes after which the next one up gives no more room, as something rounds up."""
    sizes = games.load(design.design.game).sizes
    if sizes is None or not isinstance(own := getattr(design.design, sizes[0]), int):
        return []
    trials = {n: variant(design, run, sizes[0], n) for n in range(own - _NEARBY, own + _NEARBY + 2)}
    found = []
    for size, trial in trials.items():
        following = trials.get(size + 1)
        if trial and following and _spare(following) <= _spare(trial):
            spare = _spare(trial)
            room = f"{shown(abs(spare))} {'over' if spare < 0 else 'spare'}"
            found.append(f"{sizes[0]} {size} ({room}, costs {shown(trial.cost)})")
    return found if len(found) < len(trials) - 1 else []
