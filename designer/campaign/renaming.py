"""Matches up mounts when a design's assemblies, such as batteries, are renamed or reordered."""

from collections import Counter
from collections.abc import Callable, Sequence

from designer.games.assemblies import Assembly
from designer.games.game import full_game
from designer.rules.appraisal import Appraisal


def renamed_mounts(old: Appraisal, new: Appraisal) -> dict[str, str]:
    """Map the old key to the new key, for each mount that is still aboard under another name."""
    assemblies = full_game(old.game).assemblies
    if assemblies is None or not (old.complete and new.complete):
        return {}
    renamed = {}
    for before, after in _pair_assemblies(assemblies.built(old), assemblies.built(new)):
        unpaired = dict(after.mounts)
        for key, description in before.mounts.items():
            matches = [other for other in unpaired if unpaired[other] == description]
            if not matches:
                continue
            new_key = matches[0]
            del unpaired[new_key]
            if old.stable_names.get(key) != new.stable_names.get(new_key):
                renamed[key] = new_key
    return renamed


def is_only_renamed(old: Appraisal, new: Appraisal) -> bool:
    """Return whether two designs have the same assemblies in the same order, ignoring names."""
    assemblies = full_game(old.game).assemblies
    if assemblies is None:
        return False
    before = [assembly.figures for assembly in assemblies.built(old)]
    after = [assembly.figures for assembly in assemblies.built(new)]
    return before == after


def _pair_assemblies(
    old: Sequence[Assembly], new: Sequence[Assembly]
) -> list[tuple[Assembly, Assembly]]:
    """Pair each old assembly with a new one, trying the most reliable ways to match first."""
    match_keys: list[Callable[[int, Assembly], object]] = [
        lambda _, item: (item.name, item.figures),
        lambda _, item: item.figures,
        lambda _, item: item.name,
    ]
    is_reordered = Counter(item.name for item in old) == Counter(item.name for item in new)
    if len(old) == len(new) and not is_reordered:
        match_keys.insert(0, lambda index, item: (index, item.figures))
        match_keys.append(lambda index, _: index)
    before, after, pairs = dict(enumerate(old)), dict(enumerate(new)), []
    for match_key in match_keys:
        for index, assembly in list(before.items()):
            matches = [
                n for n, other in after.items() if match_key(n, other) == match_key(index, assembly)
            ]
            if matches:
                pairs.append((before.pop(index), after.pop(matches[0])))
    return pairs
