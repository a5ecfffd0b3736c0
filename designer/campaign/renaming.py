"""Which mount is which when a design's assemblies, such as batteries, are renamed or reordered."""

from collections import Counter
from collections.abc import Callable, Sequence

from designer.games.assemblies import Assembly
from designer.games.game import full_game
from designer.rules.appraisal import Appraisal


def renamed_mounts(old: Appraisal, new: Appraisal) -> dict[str, str]:
    """The new key of each mount that is still aboard, but that a record must now call otherwise."""
    assemblies = full_game(old.game).assemblies
    if assemblies is None or not (old.complete and new.complete):
        return {}
    renamed = {}
    for before, after in _paired(assemblies.built(old), assemblies.built(new)):
        unpaired = dict(after.mounts)
        for key, description in before.mounts.items():
            same = next((k for k, other in unpaired.items() if other == description), None)
            if same is None:
                continue
            del unpaired[same]
            if old.lasting_names.get(key) != new.lasting_names.get(same):
                renamed[key] = same
    return renamed


def is_only_renamed(old: Appraisal, new: Appraisal) -> bool:
    """Whether the two have the same assemblies in the same order, whatever those are called."""
    assemblies = full_game(old.game).assemblies
    if assemblies is None:
        return False
    before, after = ([each.figures for each in assemblies.built(design)] for design in (old, new))
    return before == after


def _paired(old: Sequence[Assembly], new: Sequence[Assembly]) -> list[tuple[Assembly, Assembly]]:
    """Each assembly with what it has become, by the surest sign that the two share."""
    signs: list[Callable[[int, Assembly], object]] = [
        lambda _, each: (each.name, each.figures),
        lambda _, each: each.figures,
        lambda _, each: each.name,
    ]
    is_reordered = Counter(each.name for each in old) == Counter(each.name for each in new)
    if len(old) == len(new) and not is_reordered:
        signs.insert(0, lambda place, each: (place, each.figures))
        signs.append(lambda place, _: place)
    before, after, pairs = dict(enumerate(old)), dict(enumerate(new)), []
    for sign in signs:
        for place, assembly in list(before.items()):
            alike = [n for n, other in after.items() if sign(n, other) == sign(place, assembly)]
            if alike:
                pairs.append((before.pop(place), after.pop(alike[0])))
    return pairs
